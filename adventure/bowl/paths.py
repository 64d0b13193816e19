"""The safest way to each square. The search ranks by floats; `forecast` gives the exact odds."""

from typing import NamedTuple

from adventure.bowl import moving, odds
from adventure.bowl.game import Game
from adventure.bowl.pitch import AROUND, GOAL, NOWHERE, SQUARES, X
from adventure.bowl.state import Player

LIKELY = tuple((7 - needs) / 6 for needs in range(7))
"""The chance of a die, by the face it needs."""
ROUNDING = 1e-9


class Route(NamedTuple):
    chance: float
    path: tuple[int, ...]
    unaided: float
    """The share of that chance in which the Dodge skill is still unspent."""


def routes(
    game: Game,
    player: Player,
    steps: int | None = None,
    floor: float = 0.0,
    after: tuple[int, ...] = (),
) -> dict[int, Route]:
    """Where he can get to with better than `floor` chance, having first walked `after`.

    No route crosses a loose ball, and a carrier's stops at the end zone.
    """
    grid, marked, match = game.grid, game.marked[player.side], game.match
    steps = player.steps_left if steps is None else steps
    free_steps = player.free_steps
    start = player.end_of(after)
    loose = match.ball if game.carrier is None and match.ball not in after else NOWHERE
    carrying = game.carrier is player or game.ball_lies_on(after)
    goal = GOAL[player.side] if carrying else NOWHERE
    has_dodge = "dodge" in player.skills and "dodge" not in player.used
    stunty = "stunty" in player.skills
    dodging = [LIKELY[odds.agility(player.ag, 1 if stunty else 1 - zones)] for zones in range(9)]
    hampered = _hampered(game, player, has_dodge)
    found = {start: Route(1.0, after, float(has_dodge))}
    best = [floor] * len(SQUARES)
    best[start] = 2.0  # Better than any chance, so that no route comes back.
    frontier = dict(found)
    for taken in range(len(after), steps):
        pace = 1.0 if taken < free_steps else LIKELY[odds.GO_FOR_IT]
        reached: dict[int, Route] = {}
        for square, (chance, path, unaided) in frontier.items():
            if square == loose or X[square] == goal:
                continue
            chance, unaided, pinned = chance * pace, unaided * pace, marked[square]
            for near in AROUND[square]:
                if chance <= best[near] or grid[near] is not None:
                    continue
                onward, fresh = chance, unaided
                if pinned:
                    roll, aided = dodging[marked[near]], True
                    if square in hampered:
                        needs, aided = moving.dodge_roll(game, player, square, near)
                        roll = LIKELY[needs]
                    second_try = unaided * (1 - roll) if aided else 0.0
                    onward, fresh = (chance + second_try) * roll, unaided * roll
                    if onward <= best[near]:
                        continue
                best[near] = onward + ROUNDING
                reached[near] = Route(onward, (*path, near), fresh)
        found.update(reached)
        frontier = reached
    return found


def _hampered(game: Game, player: Player, has_dodge: bool) -> set[int]:
    """The squares that an opponent's skill makes harder for him to leave."""
    return {
        square
        for rival in game.sides[1 - player.side]
        if rival.alert
        and ("prehensile_tail" in rival.skills or (has_dodge and "tackle" in rival.skills))
        for square in AROUND[rival.at]
    }

"""What a block is worth, and where to throw one from."""

from functools import cache
from typing import NamedTuple

from adventure.bowl import blocking, odds
from adventure.bowl.game import Game
from adventure.bowl.paths import LIKELY, Route
from adventure.bowl.pitch import AROUND, GOAL, X, distance, to_goal
from adventure.bowl.state import Order, Player

OWN_FALL = 10.0
"""A player of ours on the cobbles. Every other worth is on this scale."""
MARKER = 24.0
"""The threat of a man beside our carrier, whom even a push may shift."""


class Idea(NamedTuple):
    order: Order
    safety: float
    """The chance of no turnover."""
    worth: float
    """What it gains on average, less what it risks."""


@cache
def _chances(dice: int, clash: odds.Clash) -> tuple[float, float, float]:
    """That he falls, that he is pushed, and that we fall."""
    results = odds.block_chances(dice, clash)
    backfire = results["both_down"] + results["attacker_down"]
    return float(results["defender_down"]), float(results["push"]), float(backfire)


def threat(game: Game, rival: Player) -> float:
    """How much it matters that this opponent goes down."""
    carrier = game.carrier
    if carrier is rival:
        return 60.0
    gap = distance(rival.at, game.match.ball)
    if carrier is None or carrier.side == rival.side:
        return 13.0 if gap <= 1 else 9.0
    if gap == 1:
        return MARKER
    in_the_way = to_goal(rival.at, carrier.side) < to_goal(carrier.at, carrier.side)
    return 15.0 if in_the_way and gap <= carrier.ma else 9.0


def hit(game: Game, player: Player, verb: str, route: Route, rival: Player) -> Idea:
    square = player.end_of(route.path)
    bold = 0 < blocking.daunted_needs(player, rival) <= odds.EVENS
    dice = blocking.dice_for(game, player, square, rival, bold)
    down, pushed, backfire = _chances(dice, odds.Clash.between(player, rival))
    felling = threat(game, rival)
    room, meets = blocking.push_room(game, square, rival.at)
    shoving = 0.3 * felling if felling == MARKER else 1.0
    if meets == "crowd":
        felling = shoving = felling + 12
    elif meets == "wall":
        felling, shoving = felling + 3, 0.4 * felling
    elif game.carrier is rival and all(X[each] == GOAL[rival.side] for each in room):
        shoving = -100.0
    arrives = route.chance
    if verb == "blitz" and len(route.path) >= player.free_steps:
        arrives *= LIKELY[odds.GO_FOR_IT]
    safety = arrives * (1 - backfire)
    loss = 6 * OWN_FALL if game.carrier is player else OWN_FALL
    worth = arrives * (down * felling + pushed * shoving) - (1 - safety) * loss
    return Idea(Order(verb, player.id, route.path, rival.at), safety, worth - len(route.path) / 50)


def blitzes(game: Game, player: Player, reach: dict[int, Route], rival: Player) -> list[Idea]:
    """One for each square beside him that leaves a step in hand for the block."""
    return [
        hit(game, player, "blitz", route, rival)
        for square in AROUND[rival.at]
        if (route := reach.get(square)) and len(route.path) < player.steps_left
    ]

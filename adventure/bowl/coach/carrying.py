"""What to do with the ball: run it, hand it on, or throw it."""

from adventure.bowl import forecast, odds, orders, pitch
from adventure.bowl.coach.hitting import Idea
from adventure.bowl.game import Game
from adventure.bowl.paths import LIKELY, Route
from adventure.bowl.pitch import AROUND, NOWHERE, SQUARES, X, Y, to_goal
from adventure.bowl.state import TURNS_A_HALF, Order, Player

TOUCHDOWN = 150.0
LOST = -20.0
"""The prospects of a side that has just dropped the ball."""


def turns_after_this(game: Game) -> int:
    return TURNS_A_HALF - game.match.teams[game.match.side].turn


class Prospects:
    """What it is worth to end the turn with this player holding the ball on a given square."""

    def __init__(self, game: Game, player: Player) -> None:
        self.game, self.player = game, player
        self.turns = turns_after_this(game)
        fielded = [each for each in game.players if each.at != NOWHERE and each is not player]
        mates = [each for each in fielded if each.side == player.side]
        self.hunters = self._by_column(
            [
                (X[each.at], each.ma - each.rising - (2 if game.marked[each.side][each.at] else 0))
                for each in fielded
                if each.side != player.side and each.state != "stunned"
            ]
        )
        self.escorts = self._by_column(
            [
                (X[each.at], each.ma - each.rising - 2)
                for each in mates
                if each.able and not game.marked[each.side][each.at]
            ]
        )
        self.guards = [0] * len(SQUARES)
        for mate in mates:
            if mate.alert and mate.done:
                for square in AROUND[mate.at]:
                    self.guards[square] += 1

    def at(self, square: int) -> float:
        player = self.player
        left = to_goal(square, player.side)
        if not left:
            return TOUCHDOWN
        late = left - self.turns * player.ma
        worth = 2.5 * (pitch.LENGTH - left) - 5.0 * min(max(late, 0), 2 * self.turns + 2)
        out_of_time = not self.turns or late > 2 * self.turns
        if out_of_time and worth > 0:
            worth *= 0.3
        cover = min(self.escorts[X[square]] + self.guards[square], 4)
        danger = min(self.hunters[X[square]], 3) * 6.0 * (1 - 0.2 * cover)
        if danger and pitch.by_wall(square):
            danger += 3
        return worth - danger - 14.0 * self.game.marked[player.side][square]

    @staticmethod
    def _by_column(reaches: list[tuple[int, int]]) -> list[int]:
        """How many players can get to each column, given each one's column and steps."""
        counts = [0] * pitch.LENGTH
        for column, steps in reaches:
            for x in range(max(column - steps, 0), min(column + steps + 1, pitch.LENGTH)):
                counts[x] += 1
        return counts


def best_play(game: Game, player: Player, reach: dict[int, Route], greedy: bool = False) -> Idea:
    """Standing still is a move with no path. A `greedy` player will not part with the ball."""
    prospects = Prospects(game, player)
    now = prospects.at(player.at)
    # On the last turn of a half, there is nothing to lose by dropping it.
    lost = min(LOST, now - 10) if prospects.turns else now
    worth, _, route = max(
        (route.chance * prospects.at(square) + (1 - route.chance) * lost, -len(route.path), route)
        for square, route in reach.items()
    )
    ideas = [Idea(Order("move", player.id, route.path), route.chance, worth - now)]
    if greedy or worth >= 0.8 * TOUCHDOWN:
        return ideas[0]
    for mate in game.sides[player.side]:
        if mate is not player and mate.alert:
            promise = _promise(game, mate)
            if promise > worth + 5:
                for order, chance in deliveries(game, player, reach, mate):
                    ideas.append(Idea(order, chance, chance * promise + (1 - chance) * lost - now))
    return max(ideas, key=lambda idea: idea.worth)


def deliveries(
    game: Game, player: Player, reach: dict[int, Route], mate: Player
) -> list[tuple[Order, float]]:
    """A hand-off, and throws both straight and off the wall from the nearest clear square."""
    options: list[Order] = []
    beside = [reach[square] for square in AROUND[mate.at] if square in reach]
    if beside and orders.allows(game, player, "hand"):
        options.append(Order("hand", player.id, max(beside).path, mate.at))
    if orders.allows(game, player, "pass"):
        marked = game.marked[player.side]
        start = min(
            (square for square, route in reach.items() if route.chance > 0.95),
            key=lambda square: (marked[square], pitch.distance(square, mate.at)),
        )
        options += [
            Order("pass", player.id, reach[start].path, mate.at, wall)
            for wall in ("", *pitch.WALLS)
            if pitch.band(start, mate.at, wall)
        ]
    return [(order, float(forecast.forecast(game, order).chance)) for order in options]


def _promise(game: Game, mate: Player) -> float:
    """Roughly what a team-mate would make of the ball, without searching his routes."""
    prospects = Prospects(game, mate)
    if not mate.able:
        return prospects.at(mate.at)
    free = 0.65 if game.marked[mate.side][mate.at] else 0.95
    left = to_goal(mate.at, mate.side)
    if left <= mate.steps_left:
        return free * TOUCHDOWN * LIKELY[odds.GO_FOR_IT] ** max(left - mate.ma, 0)
    ahead = pitch.square_at(X[mate.at] + (mate.ma - 2) * pitch.FORWARD[mate.side], Y[mate.at])
    return max(prospects.at(mate.at), free * prospects.at(ahead))

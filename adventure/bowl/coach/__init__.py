"""The computer coach. It ranks with floats and rolls no dice; only the orders it gives are kept."""

from collections.abc import Sequence

from adventure.bowl import orders
from adventure.bowl.coach import answers, turn
from adventure.bowl.game import Game
from adventure.bowl.pitch import FORWARD, SCRIMMAGE, WIDTH, square_at
from adventure.bowl.state import Order, Player

KICK_DEPTH = 7
"""Deep enough that no kick can drift straight back over the line."""


def advise(game: Game, squad: Sequence[Player] | None = None) -> list[Order]:
    """Good orders for whoever must decide, best first. `squad` limits whom it may move."""
    match = game.match
    if match.question:
        return [Order("answer", how=option) for option in answers.ranked(game, match.question)]
    if match.phase == "setup":
        return [Order("ready")]
    if match.phase == "aim":
        return [Order("kick", square=kick_square(match.kicker, KICK_DEPTH))]
    actors = [each for each in orders.actors(game) if squad is None or each in squad]
    return [*turn.plan(game, actors), Order("end")]


def decide(game: Game) -> Order:
    return advise(game)[0]


def kick_square(kicker: int, depth: int) -> int:
    return square_at(SCRIMMAGE[kicker] + depth * FORWARD[kicker], WIDTH // 2)

"""Jobs that the player can ask for without saying who or where: fetching and guarding the ball."""

from collections.abc import Sequence

from adventure.bowl import orders
from adventure.bowl.coach import standing
from adventure.bowl.forecast import forecast
from adventure.bowl.game import Game
from adventure.bowl.paths import routes
from adventure.bowl.pitch import distance
from adventure.bowl.state import Order, Player

CERTAIN = 0.999
NEAR = 2
"""A guard further from the ball than this is guarding nothing."""


def fetch(game: Game, squad: Sequence[Player]) -> Order | None:
    """The likeliest pick-up, and of those the shortest. None if nobody can get there."""
    found = [
        Order("move", player.id, route.path)
        for player in _free(game, squad)
        if (route := routes(game, player).get(game.match.ball))
    ]
    return max(found, key=lambda each: (forecast(game, each).chance, -len(each.path)), default=None)


def chase(game: Game, squad: Sequence[Player]) -> Order | None:
    """The safe run that ends nearest a ball which is out of reach."""
    ball = game.match.ball
    found = [
        Order("move", player.id, route.path)
        for player in _free(game, squad)
        for square, route in routes(game, player, floor=CERTAIN).items()
        if distance(square, ball) < distance(player.at, ball)
    ]
    return min(
        found, key=lambda each: (distance(each.path[-1], ball), len(each.path)), default=None
    )


def guard(game: Game, squad: Sequence[Player]) -> Order | None:
    """The best post by the ball that anyone can take up with no roll at all."""
    match, carrier = game.match, game.carrier
    ours = carrier is None or carrier.side == match.side
    posts = standing.posts(game, match.side, match.ball, ours)
    found = [
        (posts[square], -len(route.path), Order("move", player.id, route.path))
        for player in _free(game, squad)
        if player is not carrier and player.id != match.active
        for square, route in routes(game, player, floor=CERTAIN).items()
        if posts[square] > posts[player.at] and 0 < distance(square, match.ball) <= NEAR
    ]
    ranked = (order for *_, order in sorted(found, reverse=True))
    return next((order for order in ranked if forecast(game, order).chance == 1), None)


def _free(game: Game, squad: Sequence[Player]) -> list[Player]:
    return [player for player in orders.actors(game) if player in squad]

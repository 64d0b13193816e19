"""Where the players without the ball should stand."""

from adventure.bowl import blocking
from adventure.bowl.game import Game
from adventure.bowl.pitch import AROUND, FORWARD, LENGTH, NOWHERE, SQUARES, X, Y, square_at

CAGE = {(1, 1): 11.0, (1, -1): 11.0, (-1, 1): 8.0, (-1, -1): 8.0, (2, 0): 5.0, (1, 0): 4.0}
"""Squares ahead of the carrier and to his side, and what a guard there is worth."""
SCREEN = {(-2, 0): 7.0, (-2, 2): 6.5, (-2, -2): 6.5, (-3, 4): 4.0, (-3, -4): 4.0, (-6, 0): 6.0}
"""The same for stopping theirs."""
DRIFT = 0.45
"""Lost for each column away from the play."""


def posts(game: Game, side: int, anchor: int, ours: bool) -> list[float]:
    """The worth of each square. `anchor` is where the ball is, or is about to be."""
    forward, marked = FORWARD[side], game.marked[side]
    centre = X[anchor] + (1 if ours else -3) * forward
    worth = [-DRIFT * abs(X[square] - centre) - 1.5 * marked[square] for square in SQUARES]
    for (ahead, aside), value in (CAGE if ours else SCREEN).items():
        column = min(max(X[anchor] + ahead * forward, 0), LENGTH - 1)
        square = square_at(column, Y[anchor] + aside)
        if square != NOWHERE:
            worth[square] += value
    if ours:
        worth[anchor] -= 20
    else:
        markers = sum(each.alert and each.done for each in game.around(anchor, side))
        for square in AROUND[anchor]:
            goal_side = (X[anchor] - X[square]) * forward
            worth[square] += (11.0 + 2 * goal_side) / (1 + markers / 2)
    _add_assists(game, side, worth)
    return worth


def _add_assists(game: Game, side: int, worth: list[float]) -> None:
    """A second man beside an opponent turns a team-mate's one die into two."""
    marked = game.marked[side]
    for mate in game.sides[side]:
        busy = mate.done or mate.id in (game.match.active, game.match.carrier)
        if busy or not mate.alert or not marked[mate.at]:
            continue
        for rival in game.around(mate.at, 1 - side):
            if rival.alert and blocking.dice_for(game, mate, mate.at, rival, dauntless=False) == 1:
                for square in AROUND[rival.at]:
                    if marked[square] == 1 and square != mate.at:
                        worth[square] += 6.0

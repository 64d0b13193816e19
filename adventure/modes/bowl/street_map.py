"""The street as a few lines of text, for front ends that do not draw it."""

from collections.abc import Sequence

from adventure.bowl_view import BALL, COLUMNS, ROWS, BowlView, ground, legend, token

LEFT_OUT = 2
"""The whole street is wider than a line of the story, so the player's own end is cut off."""


def draw(view: BowlView) -> str:
    marks = {view.ball: f" {BALL} "} if view.ball else {}
    marks |= {piece.spot: token(piece) for piece in view.pieces if piece.spot}

    def panel(columns: Sequence[int]) -> list[str]:
        lines = ["+" + "".join(f"{x + 1:>2} " for x in columns)]
        for y, letter in enumerate(ROWS):
            lines.append(letter + "".join(marks.get((x, y), ground(x)) for x in columns))
        return lines

    if all(x >= LEFT_OUT for x, _ in marks):
        lines = panel(range(LEFT_OUT, COLUMNS))
    else:
        lines = panel(range(COLUMNS // 2)) + panel(range(COLUMNS // 2, COLUMNS))
    return "\n".join([*map(str.rstrip, lines), legend(view)])

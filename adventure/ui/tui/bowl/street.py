"""Draws the street, three cells to a square. Brackets and marks say all that colour says."""

from textual.content import Content

from adventure.bowl_view import BALL, COLUMNS, ROWS, Piece, Spot, ground, token
from adventure.ui.tui.bowl.pointer import Pointer
from adventure.ui.tui.look import ink, join, link

WIDTH = 1 + 3 * COLUMNS
BRICK = "$chalk on $scarf"
SHIRTS = ("$primary", "$secondary")


def ruler(pointer: Pointer) -> Content:
    """The top wall, with the column numbers painted on it."""
    here = pointer.cursor[0] if pointer.cursor else -1
    numbers = (
        ink(f"{x + 1:>2} ", f"bold reverse {BRICK}" if x == here else BRICK) for x in range(COLUMNS)
    )
    return join(ink(" ", BRICK), *numbers)


def rows(pointer: Pointer) -> list[Content]:
    return [
        join(
            ink(letter, BRICK),
            *(link(_square(pointer, (x, y)), "square", x, y) for x in range(COLUMNS)),
        )
        for y, letter in enumerate(ROWS)
    ]


def _square(pointer: Pointer, spot: Spot) -> Content:
    view, x = pointer.view, spot[0]
    paving = "$panel" if x in (0, COLUMNS - 1) else "$surface"
    chance, aim = pointer.reach.get(spot), pointer.aim
    if piece := pointer.pieces.get(spot):
        text, style = token(piece), _kit(pointer, piece, paving)
    elif spot == view.ball:
        text, style = f" {BALL} ", f"bold $accent on {paving}"
    elif spot in view.choices:
        text, style = " ? ", f"bold $accent on {paving}"
    elif aim and spot in aim.path:
        text, style = " * ", f"bold $accent on {paving}"
    elif chance == "100%":
        text, style = " + ", f"$success on {paving}"
    elif chance:
        risk = "$warning" if int(chance.rstrip("%")) >= 50 else "$faded"
        text, style = f"{chance.rstrip('%'):>2} ", f"{risk} on {paving}"
    else:
        text, style = ground(x), f"$faded on {paving}"
    if spot == pointer.cursor:
        return ink(text if piece else f">{text[1]}<", "bold $board on $amber")
    return ink(text, style)


def _kit(pointer: Pointer, piece: Piece, paving: str) -> str:
    """Those with a move still to make, and their opponents, are solid; the rest are outlines."""
    colour = SHIRTS[piece.side]
    spent = not piece.side and pointer.ready and not piece.ready
    if piece == pointer.picked or piece.spot in pointer.view.choices:
        return "bold underline $background on $accent"
    if piece.state != "standing" or spent:
        return f"bold {colour} on {paving}"
    return f"bold $background on {colour}"

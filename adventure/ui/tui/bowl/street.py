"""Draws the street, three cells to a square. Brackets and marks say all that colour says."""

from textual.content import Content

from adventure.bowl_view import COLUMNS, ROWS, Piece, Spot
from adventure.ui.tui.bowl.pointer import Pointer
from adventure.ui.tui.look import ink, join, link

WIDTH = 1 + 3 * COLUMNS
BALL = "●"
MARKS = {"prone": "_", "stunned": "z", "confused": "?"}
BRICK = "$chalk on $scarf"
SHIRTS = ("$primary", "$secondary")
HALFWAY = COLUMNS // 2


def token(piece: Piece) -> str:
    opens, closes = "[]" if piece.side else "()"
    mark = BALL if piece.has_ball else MARKS.get(piece.state, "")
    if piece.number < 10:
        return f"{opens}{piece.number}{mark or closes}"
    return f"{opens}{piece.number % 10}{mark}" if mark else f"{opens}{piece.number}"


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
    ground = "$panel" if x in (0, COLUMNS - 1) else "$surface"
    chance, aim = pointer.reach.get(spot), pointer.aim
    if piece := pointer.pieces.get(spot):
        text, style = token(piece), _kit(pointer, piece, ground)
    elif spot == view.ball:
        text, style = f" {BALL} ", f"bold $accent on {ground}"
    elif spot in view.choices:
        text, style = " ? ", f"bold $accent on {ground}"
    elif aim and spot in aim.path:
        text, style = " * ", f"bold $accent on {ground}"
    elif chance == "100%":
        text, style = " + ", f"$success on {ground}"
    elif chance:
        risk = "$warning" if int(chance.rstrip("%")) >= 50 else "$faded"
        text, style = f"{chance.rstrip('%'):>2} ", f"{risk} on {ground}"
    else:
        marks = {0: " ░ ", COLUMNS - 1: " ░ ", HALFWAY - 1: " ·▕", HALFWAY: "▏· "}
        text, style = marks.get(x, " · "), f"$faded on {ground}"
    if spot == pointer.cursor:
        return ink(text if piece else f">{text[1]}<", "bold $board on $amber")
    return ink(text, style)


def _kit(pointer: Pointer, piece: Piece, ground: str) -> str:
    """Those with a move still to make, and their opponents, are solid; the rest are outlines."""
    colour = SHIRTS[piece.side]
    spent = not piece.side and pointer.ready and not piece.ready
    if piece == pointer.picked or piece.spot in pointer.view.choices:
        return "bold underline $background on $accent"
    if piece.state != "standing" or spent:
        return f"bold {colour} on {ground}"
    return f"bold $background on {colour}"

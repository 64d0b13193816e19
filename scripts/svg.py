"""Turns what is on a Textual screen into an SVG that needs nothing from outside.

Blocks and rules are drawn as shapes and every word is pinned to its cells, so the picture holds
together in whichever monospace font the reader has.
"""

import re
from collections.abc import Iterator
from html import escape

from rich.cells import cell_len
from rich.segment import Segment
from textual.app import App

CELL_WIDTH, CELL_HEIGHT, MARGIN = 10, 20, 10
FONTS = "'DejaVu Sans Mono',Menlo,Consolas,'Liberation Mono',monospace"
# Left, top, width and height within a cell.
SHAPES = {
    "█": (0, 0, 10, 20),
    "▀": (0, 0, 10, 10),
    "▄": (0, 10, 10, 10),
    "━": (0, 9, 10, 3),
    "─": (0, 10, 10, 1),
    "┃": (3, 0, 3, 20),
    "│": (4, 0, 1, 20),
} | {block: (0, 17.5 - 2.5 * n, 10, 2.5 + 2.5 * n) for n, block in enumerate("▁▂▃▄▅▆▇")}
_PIECES = re.compile(rf"([{''.join(SHAPES)}])\1*|[!-~]+(?: [!-~]+)*|\S")


def picture(app: App[None]) -> str:
    width, height = app.size.width * CELL_WIDTH, app.size.height * CELL_HEIGHT
    shapes, words = [], []
    for row, strip in enumerate(app.screen._compositor.render_strips()):
        column = 0
        for segment in strip.discard_meta().simplify():
            for element in _elements(segment, column * CELL_WIDTH, row * CELL_HEIGHT):
                (words if element.startswith("<text") else shapes).append(element)
            column += segment.cell_length
    outer = f'width="{width + 2 * MARGIN}" height="{height + 2 * MARGIN}"'
    box = f"{-MARGIN} {-MARGIN} {width + 2 * MARGIN} {height + 2 * MARGIN}"
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {outer} viewBox="{box}">',
            f'<rect x="{-MARGIN}" y="{-MARGIN}" {outer} rx="8" fill="#3a352d"/>',
            '<g shape-rendering="crispEdges">',
            *shapes,
            f'</g><g font-family="{FONTS}" font-size="16.6">',
            *words,
            "</g></svg>\n",
        ]
    )


def _elements(segment: Segment, x: int, y: int) -> Iterator[str]:
    text, style = segment.text, segment.style
    if not (style and style.bgcolor):
        return
    paper = style.bgcolor.get_truecolor().hex
    pen = style.color.get_truecolor().hex if style.color else paper
    if style.reverse:
        pen, paper = paper, pen
    length = segment.cell_length * CELL_WIDTH
    yield _box(x, y, length, CELL_HEIGHT, paper)
    if style.underline:
        yield _box(x, y + CELL_HEIGHT - 3, length, 1, pen)
    face = ' font-weight="bold"' * bool(style.bold) + ' font-style="italic"' * bool(style.italic)
    for piece in _PIECES.finditer(text):
        start = x + cell_len(text[: piece.start()]) * CELL_WIDTH
        span = cell_len(piece[0]) * CELL_WIDTH
        if piece[1]:
            left, top, across, down = SHAPES[piece[1]]
            yield _box(start + left, y + top, span - CELL_WIDTH + across, down, pen)
        else:
            place = f'x="{start}" y="{y + 15}" textLength="{span}"'
            yield f'<text {place} fill="{pen}"{face}>{escape(piece[0], quote=False)}</text>'


def _box(x: float, y: float, width: float, height: float, fill: str) -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" fill="{fill}"/>'

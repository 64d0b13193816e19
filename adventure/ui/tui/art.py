"""The masthead, the skyline and big figures, drawn in half blocks: two pixels to a cell."""

from collections.abc import Mapping, Sequence
from itertools import groupby, zip_longest

from textual.content import Content

MASTHEAD = """
#########.....######......######....#########.....########.
##########...########....########...##########...#########.
.###...###..####..####..####..####...###...###..####....##.
.###...###..###....###..###....###...###...###..####.......
.########...###....###..###....###...#########...#######...
.#########..###....###..###....###...########.....########.
.###....###.###....###..###....###...###..###..........####
.###....###.####..####..####..####...###...###..##.....####
###########..########....########...#####..####.##########.
##########....######......######....#####..####.#########..
"""
STRIPES = "1112233344"

# Floodlights and a stand, then whatever streets there is room for, then the station and its train.
STADIUM = """
.ooo...............ooo.
.ooo...............ooo.
..#.................#..
..#.................#..
..#...r....r....r...#..
..#...#....#....#...#..
#######################
.#####################.
..##..##..###..##..##..
..##..##..###..##..##..
"""
STREETS = """
.............#...............................
.............#....................#..........
............###..................###.........
....#.......###.......#.#.......#####........
..####......#o#......#####......#####...#....
.######..#..###......#o###..##..##o##..####..
.#o##o#.###.#######..#####.####.#####.######.
.######.#o#.########.###o#.#o##.#o###.##o#o#.
.##o###.###.##o##o##.#####.####.#####.######.
.######.###.########.#####.####.#####.######.
"""
STATION = """
....#...............................
...###...................ss..s......
..#ooo#.....................ss.s....
..#ooo#.......................s.....
..#####.............................
#########..............rrrr...r.....
#########..rrrrrrrrrrr.roor...r.....
##o###o##..rorororoorr.rrrrrrrrr....
####.####..rrrrrrrrrrrrrrrrrrrrr....
####.####...##.....##...##.##.##....
"""

FIGURE_NAMES = "0123456789,:"
FIGURES = """
###. .#.. ###. ###. #.#. ###. ###. ###. ###. ###. .. ..
#.#. ##.. ..#. ..#. #.#. #... #... ..#. #.#. #.#. .. #.
#.#. .#.. ###. .##. ###. ###. ###. ..#. ###. ###. .. ..
#.#. .#.. #... ..#. ..#. ..#. #.#. ..#. #.#. ..#. .. #.
###. ###. ###. ###. ..#. ###. ###. ..#. ###. ###. #. ..
.... .... .... .... .... .... .... .... .... .... #. ..
"""


def masthead(scale: int) -> list[Content]:
    rows = [row.replace("#", stripe) for row, stripe in zip(MASTHEAD.split(), STRIPES, strict=True)]
    big = ["".join(pixel * scale for pixel in row) for row in rows for _ in range(scale)]
    return _paint(big, {stripe: f"$stripe-{stripe}" for stripe in STRIPES})


def skyline(width: int) -> list[Content]:
    rows = []
    for start, streets, end in zip(STADIUM.split(), STREETS.split(), STATION.split(), strict=True):
        between = max(width - len(start) - len(end), 0)
        rows.append(start + (streets * width)[:between] + end)
    return _paint(rows, {"#": "$roofs", "o": "$stripe-1", "r": "$stripe-4", "s": "$rule"})


def figures(text: str, colour: str) -> list[Content]:
    """Digits, commas and colons, three rows high."""
    font = [line.split() for line in FIGURES.strip().splitlines()]
    rows = ["".join(row[FIGURE_NAMES.index(figure)] for figure in text) for row in font]
    return _paint(rows, {"#": colour})


def _paint(rows: Sequence[str], colours: Mapping[str, str]) -> list[Content]:
    def cell(pixels: tuple[str, str]) -> tuple[str, str]:
        top, bottom = map(colours.get, pixels)
        if top and bottom:
            return ("█", top) if top == bottom else ("▀", f"{top} on {bottom}")
        return ("▀", top) if top else ("▄", bottom) if bottom else (" ", "")

    return [
        Content.assemble(
            *(
                (glyph * len(list(run)), style)
                for (glyph, style), run in groupby(map(cell, zip_longest(top, bottom)))
            )
        )
        for top, bottom in zip(rows[::2], rows[1::2], strict=True)
    ]

"""The masthead, the skyline and big figures, drawn in half blocks: two pixels to a cell."""

from collections.abc import Mapping, Sequence
from functools import cache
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
STRIPES = "1122333344"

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

# The Boor in his bobble hat and scarf. Each capital is a pixel that his state decides.
BOOR = """
.......ww.......
.....rrwwrr.....
....rrrrrrrr....
...wwwwwwwwww...
...rrrrrrrrrr...
...PPPPPPPPXP...
..ffBKBffCkCff..
..ffBBBnnDDDXf..
...ffffnnfffX...
...fffkkkkfff...
...fffMMMMfff...
..rrwwrrwwrrww..
.cccccccwwccccc.
ccccccccrrcccccc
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
    return _paint(_enlarged(rows, scale), {stripe: f"$stripe-{stripe}" for stripe in STRIPES})


def skyline(width: int) -> list[Content]:
    rows = []
    for start, streets, end in zip(STADIUM.split(), STREETS.split(), STATION.split(), strict=True):
        between = max(width - len(start) - len(end), 0)
        rows.append(start + (streets * width)[:between] + end)
    return _paint(rows, {"#": "$roofs", "o": "$stripe-1", "r": "$stripe-4", "s": "$rule"})


@cache
def boor(hurt: bool, critical: bool, chanting: bool, alarmed: bool) -> list[Content]:
    skin, dark, bruise = "#b9c4a0" if critical else "#e8b088", "#2b1a14", "#7a5c8f"
    colours = {"r": "$scarf", "w": "#fffaf0", "f": skin, "n": "#d9705a", "k": dark, "c": "#6b5a3e"}
    eye = "#ffffff" if alarmed else skin
    face = {"B": bruise if hurt else eye, "K": dark, "M": dark if chanting else skin}
    face |= {"C": eye} | dict.fromkeys("PXD", skin)
    if critical:
        # One eye shut, the other blacked, and a bandage that is not keeping up.
        face |= dict.fromkeys("BKCD", bruise) | {"P": "#ffffff", "X": "#d01818"}
    return _paint(BOOR.split(), colours | face)


def figures(text: str, colour: str, scale: int = 1) -> list[Content]:
    """Digits, commas and colons, three rows high for each step of `scale`."""
    font = [line.split() for line in FIGURES.strip().splitlines()]
    rows = ["".join(row[FIGURE_NAMES.index(figure)] for figure in text) for row in font]
    return _paint(_enlarged(rows, scale), {"#": colour})


def _enlarged(rows: Sequence[str], scale: int) -> list[str]:
    return ["".join(pixel * scale for pixel in row) for row in rows for _ in range(scale)]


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

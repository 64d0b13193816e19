"""The two themes, and the one way that text gets onto the screen.

Styles here name theme variables, so text that has been inked follows a change of theme.
"""

import re
from functools import lru_cache

from textual.content import Content
from textual.style import Style
from textual.theme import Theme

# The departure board is black and amber whatever the weather.
_BOARD = {
    "board": "#0a0908",
    "flap": "#26221c",
    "amber": "#ffbe3d",
    "chalk": "#f4ecd8",
    "soot": "#a0957f",
    "siren": "#ff6b52",
    "scarf": "#b3281c",
}

DARK = Theme(
    name="floodlit",
    dark=True,
    background="#1b1814",
    surface="#24201a",
    panel="#322c23",
    foreground="#ece3cf",
    primary="#ff8463",
    secondary="#8fc7d6",
    accent="#ffbe3d",
    warning="#ffbe3d",
    success="#9ccc72",
    error="#ff7a63",
    variables=_BOARD
    | {
        "faded": "#a39a87",
        "rule": "#51483a",
        "stripe-1": "#ffd45e",
        "stripe-2": "#ffa630",
        "stripe-3": "#f26f21",
        "stripe-4": "#d43d24",
        "roofs": "#3b342a",
    },
)
LIGHT = Theme(
    name="programme",
    dark=False,
    background="#f4ecd8",
    surface="#eadfc4",
    panel="#dccfae",
    foreground="#241f18",
    primary="#a8241a",
    secondary="#1c5079",
    accent="#8a4500",
    warning="#8a4500",
    success="#2b6420",
    error="#a8241a",
    variables=_BOARD
    | {
        "faded": "#675d4b",
        "rule": "#b7a984",
        "stripe-1": "#eda514",
        "stripe-2": "#e27412",
        "stripe-3": "#c43c1a",
        "stripe-4": "#7d2a18",
        "roofs": "#8f7f60",
    },
)

FADED = "$faded"
RULE = "$rule"
HEADING = "bold $primary"
STRONG = "bold $accent"
GOOD = "bold $success"
BAD = "bold $error"
THING = "underline $accent"
# For text on the departure board.
AMBER = "bold $amber"
CHALK = "$chalk"
SOOT = "$soot"
CHOSEN = "bold $board on $amber"
ALARM = "bold $chalk on $scarf"

BLANK = Content()
TALL = 36
"""A screen with this many rows can afford white space."""

# Control codes, line separators, bidirectional overrides and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def ink(text: object, style: str = "") -> Content:
    """One line of text as it stands: never markup, and never an escape code."""
    line = printable(str(text))
    return Content.styled(line, style) if style else Content(line)


def link(text: Content, action: str, *arguments: object) -> Content:
    """Clicking this calls `action_<action>` on the widget that drew it, or on its screen."""
    return text.stylize(click(action, *arguments))


@lru_cache(maxsize=512)
def click(action: str, *arguments: object) -> Style:
    # Textual's own `@click` would restyle the text, and parse the arguments as Python.
    return Style.from_meta({"click": (action, arguments)})


def join(*parts: Content | str) -> Content:
    return Content.assemble(*parts)


def fit(text: Content, width: int, right: bool = False) -> Content:
    """Exactly `width` cells, padded or cut short."""
    if width < 1:
        return BLANK
    text = text.truncate(width, ellipsis=True)
    spare = width - text.cell_length
    return text.pad_left(spare) if right else text.pad_right(spare)


def spread(left: Content, right: Content, width: int, leader: str = " ") -> Content:
    """One text at each end of a line. The left one gives way."""
    left = left.truncate(max(width - right.cell_length - 1, 1), ellipsis=True)
    gap = width - left.cell_length - right.cell_length
    return join(left, ink(f" {leader * (gap - 2)} " if gap > 2 else " " * gap, RULE), right)


def centre(text: Content, width: int) -> Content:
    return text.pad_left(max(width - text.cell_length, 0) // 2)


def heading(title: str, width: int, aside: Content = BLANK) -> Content:
    name = ink(title.upper(), HEADING)
    if aside:
        return spread(name, aside, width, "━")
    return join(name, ink(" " + "━" * (width - name.cell_length - 1), RULE))


def wrap(text: Content, width: int, first: Content = BLANK, hang: bool = True) -> list[Content]:
    """Wrapped lines behind `first`, which the later lines either hang from or repeat."""
    room = max(width - first.cell_length, 8)
    lines = [text] if text.cell_length <= room else text.wrap(room)
    rest = Content.blank(first.cell_length) if hang else first
    return [(rest if index else first) + line for index, line in enumerate(lines)]


def beside(left: list[Content], right: list[Content], width: int, gap: int = 3) -> list[Content]:
    """Two columns, the first `width` wide."""
    rows = max(len(left), len(right))
    left, right = (column + [BLANK] * (rows - len(column)) for column in (left, right))
    return [fit(one, width).pad_right(gap) + two for one, two in zip(left, right, strict=True)]

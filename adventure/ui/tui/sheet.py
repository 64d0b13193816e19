"""The character sheet. The mode tells it in sentences, and lists and sums are set as tables."""

import re
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from adventure.session.session import Session
from adventure.ui.tui.look import BLANK, FADED, STRONG, heading, ink, spread, wrap
from adventure.ui.tui.page import PAGES, Page
from adventure.ui.tui.passages import prose

GAP = 3
# "Knacks: Timing 2 · Elbows 3. And the rest", and "Nick from a pocket 10 = Timing 2 + Elbows 8".
_TABLE = re.compile(r"(?:(?P<title>\w+): )?(?P<scores>\D+ \d+(?: · \D+ \d+)+)\. ?(?P<rest>.*)")
_SUM = re.compile(r"(?P<what>\D+) (?P<total>\d+) = (?P<terms>.+)")


class SheetScreen(Page):
    CSS_PATH = PAGES
    HEADING = "Team sheet"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f3", "back")]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.sheet = session.peek("sheet")

    def draw(self, width: int) -> list[Content]:
        lines: list[Content] = []
        sums: list[Content] = []
        for passage in self.sheet:
            text = passage.text
            if table := _TABLE.fullmatch(text):
                lines += [heading(table["title"] or "Attributes", width)]
                lines += [*_grid(table["scores"], width), *wrap(ink(table["rest"], FADED), width)]
                lines += [BLANK] * bool(table["rest"])
            elif total := _SUM.fullmatch(text):
                figure = spread(ink(total["what"]), ink(total["total"], STRONG), 30, "·")
                sums += wrap(ink(total["terms"], FADED), width, figure + ink(" = ", FADED))
            else:
                lines += _checks(sums, width) + prose([passage], width)
                sums = []
        return lines + _checks(sums, width)


def _checks(sums: list[Content], width: int) -> list[Content]:
    return [heading("Checks", width), *sums, BLANK] if sums else []


def _grid(scores: str, width: int) -> list[Content]:
    across = 6 if width >= 110 else 3
    cell = (width - GAP * (across - 1)) // across
    pairs = (score.rpartition(" ") for score in scores.split(" · "))
    cells = [spread(ink(name), ink(value, STRONG), cell, "·") for name, _, value in pairs]
    rows = range(0, len(cells), across)
    return [Content.blank(GAP).join(cells[start : start + across]) for start in rows]

"""The scrapbook: every tale there is, and how to earn those not yet told."""

from textual.content import Content

from adventure.session.records import Scrap
from adventure.ui.tui.look import (
    BLANK,
    FADED,
    GOOD,
    STRONG,
    beside,
    heading,
    ink,
    join,
    spread,
    wrap,
)
from adventure.ui.tui.page import PAGES, Page


class ScrapbookScreen(Page):
    CSS_PATH = PAGES
    HEADING = "Scrapbook"

    def __init__(self) -> None:
        super().__init__()
        scraps = self.boors.library.scrapbook()
        self.told = [scrap for scrap in scraps if scrap.times]
        self.untold = [scrap for scrap in scraps if not scrap.times]

    def aside(self) -> str:
        return f"{len(self.told)} of {len(self.told) + len(self.untold)} tales told"

    def draw(self, width: int) -> list[Content]:
        half = (width - 4) // 2
        lines: list[Content] = []
        for title, scraps in (("Told at the pub", self.told), ("Still to do", self.untold)):
            lines += [heading(title, width)] if scraps else []
            for start in range(0, len(scraps), 2):
                left, *right = (_cutting(scrap, half) for scrap in scraps[start : start + 2])
                lines += [*beside(left, right[0] if right else [], half, gap=4), BLANK]
        return lines


def _cutting(scrap: Scrap, width: int) -> list[Content]:
    mark = ink("■ ", GOOD) if scrap.times else ink("□ ", FADED)
    times = ink(f" ×{scrap.times}", GOOD) if scrap.times > 1 else ""
    title = join(mark, ink(scrap.title, "bold" if scrap.times else ""), times)
    points = ink(scrap.points, STRONG if scrap.times else FADED)
    return [spread(title, points, width, "·"), *wrap(ink(scrap.how, FADED), width, ink("  "))]

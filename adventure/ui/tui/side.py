"""The panels that a wide terminal has room for, on either side of the story."""

from collections.abc import Callable, Sequence

from textual.content import Content

from adventure.ui.tui.look import BLANK, FADED, ink
from adventure.ui.tui.panel import Panel

Section = Callable[[int], list[Content]]


class Side(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.sections: Sequence[Section] = ()

    def show(self, *sections: Section) -> None:
        self.sections = sections
        self.display = bool(sections)
        if sections:
            self.redraw()

    def draw(self, width: int) -> list[Content]:
        """When they do not all fit, the longest gives up its last rows."""
        drawn = [lines for section in self.sections if (lines := section(width))]
        kept = [len(lines) for lines in drawn]
        while sum(kept) + len(kept) - 1 > self.size.height and max(kept, default=0) > 2:
            kept[kept.index(max(kept))] -= 1
        rows: list[Content] = []
        for lines, count in zip(drawn, kept, strict=True):
            if count < len(lines):
                lines = [*lines[: count - 1], ink("and more: F2", f"italic {FADED}")]
            rows += [*lines, BLANK]
        return rows

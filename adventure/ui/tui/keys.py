"""The row of keys at the foot of every screen."""

from collections.abc import Sequence

from textual.content import Content

from adventure.ui.tui.look import AMBER, SOOT, ink, join, link
from adventure.ui.tui.panel import Panel


class Keys(Panel):
    """Each is a key and what it does. Those that do not fit are dropped, all but the last."""

    def __init__(self, *keys: tuple[str, str]) -> None:
        super().__init__()
        self.keys: Sequence[tuple[str, str]] = keys

    def draw(self, width: int) -> list[Content]:
        shown = [
            link(join(ink(key, AMBER), ink(f" {does}", SOOT)), "press", key)
            for key, does in self.keys
        ]
        while len(shown) > 1 and sum(key.cell_length + 2 for key in shown) > width + 2:
            del shown[-2]
        return [Content("  ").join(shown)]

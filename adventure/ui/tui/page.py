"""A page of the programme: a red band, a body, and its keys."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import Screen

from adventure.ui.tui.keys import Keys
from adventure.ui.tui.look import ink, spread
from adventure.ui.tui.panel import Panel

if TYPE_CHECKING:
    from adventure.ui.tui.app import BoorsApp


PAGES = "styles/pages.tcss"


class GameScreen(Screen[None]):
    @property
    def boors(self) -> "BoorsApp":
        return cast("BoorsApp", self.app)


class Page(GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back")]
    HEADING = ""
    KEYS: ClassVar[tuple[tuple[str, str], ...]] = (("↑↓", "scroll"), ("Esc", "back"))

    def compose(self) -> ComposeResult:
        yield Panel(self._band, id="band")
        yield from self.body()
        yield Keys(*self.keys())

    def body(self) -> ComposeResult:
        """Unless it is overridden, the body is whatever `draw` makes, and it scrolls."""
        yield VerticalScroll(Panel(self.draw), id="body")

    def draw(self, width: int) -> list[Content]:
        return []

    def keys(self) -> Sequence[tuple[str, str]]:
        return self.KEYS

    def aside(self) -> str:
        """What the band says at its right-hand end."""
        return "BOORS"

    def _band(self, width: int) -> list[Content]:
        return [spread(ink(self.HEADING.upper(), "bold"), ink(self.aside()), width)]

    def redraw(self) -> None:
        for panel in self.query(Panel):
            panel.redraw()

    def action_back(self) -> None:
        self.boors.back()

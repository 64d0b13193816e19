"""A page of the programme: a red band, a body, and its keys."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import Screen

from adventure.ui.tui import art
from adventure.ui.tui.keys import Keys
from adventure.ui.tui.look import TALL, ink, spread
from adventure.ui.tui.panel import Panel

if TYPE_CHECKING:
    from adventure.ui.tui.app import BoorsApp


PAGES = "styles/pages.tcss"


class GameScreen(Screen[None]):
    def __init__(self) -> None:
        # Textual's breakpoints would wait for the first frame, and then lay it out again.
        super().__init__(classes="-tall" if self.app.size.height >= TALL else "")

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # A screen is styled as it is mounted, and again at each change of theme.
        event.refresh_styles = False

    def on_resize(self) -> None:
        self.set_class(self.app.size.height >= TALL, "-tall")

    @property
    def boors(self) -> "BoorsApp":
        return cast("BoorsApp", self.app)

    def action_press(self, key: str) -> None:
        """A click on a key's name is as good as the key."""
        names = {"Esc": "escape", "↑↓": "down", "←→": "right", "←": "left", "→": "right"}
        self.app.simulate_key(names.get(key, key.lower()))


class Page(GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back")]
    HEADING = ""
    KEYS: ClassVar[tuple[tuple[str, str], ...]] = (("↑↓", "scroll"), ("Esc", "back"))

    def compose(self) -> ComposeResult:
        yield Panel(self._band, id="band")
        yield from self.body()
        if self.CSS_PATH == PAGES:
            yield Panel(art.skyline, id="skyline")
        yield Keys(*self.keys())

    def body(self) -> ComposeResult:
        """Unless it is overridden, the body is whatever `draw` makes, and it scrolls."""
        yield VerticalScroll(Panel(self.draw), id="body")

    def draw(self, width: int) -> list[Content]:
        return []

    @property
    def scale(self) -> int:
        """How large big figures can be."""
        return 2 if self.app.size.height >= TALL and self.app.size.width >= 120 else 1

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

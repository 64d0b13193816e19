"""The base of everything that is drawn a line at a time and can be clicked."""

from collections.abc import Callable

from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget


class Clickable(Widget, can_focus=False):
    """Follows `look.link`. It never takes the focus, so a click leaves the cursor where it was."""

    def on_click(self, event: events.Click) -> None:
        if target := event.style.meta.get("click"):
            event.stop()
            action, arguments = target
            owner = self if hasattr(self, f"action_{action}") else self.screen
            # A replay shows the same links as the game, and has nothing to do with them.
            if follow := getattr(owner, f"action_{action}", None):
                follow(*arguments)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.styles.pointer = "pointer" if "click" in event.style.meta else "default"


class Panel(Clickable):
    """Lines made to measure: pass `draw`, or override it."""

    ALLOW_SELECT = False

    def __init__(
        self,
        draw: Callable[[int], list[Content]] | None = None,
        *,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(id=id, classes=classes)
        self._draw = draw
        self._drawn: dict[int, list[Content]] = {}

    def draw(self, width: int) -> list[Content]:
        return self._draw(width) if self._draw else []

    def redraw(self) -> None:
        """Draw afresh, but paint only if it looks different and lay out only if it must."""
        width = self.size.width
        before = self._drawn.get(width)
        self._drawn = {}
        if before is None:
            self.refresh(layout=True)
            return
        after = self._lines(width)
        if len(after) != len(before):
            self.refresh(layout=bool(self.styles.auto_dimensions))
        elif not all(map(Content.is_same, before, after)):
            self.refresh()

    def _lines(self, width: int) -> list[Content]:
        if width not in self._drawn:
            self._drawn[width] = self.draw(width)
        return self._drawn[width]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def on_resize(self) -> None:
        # Some panels draw to their height as well.
        self.redraw()

    def render(self) -> Content:
        width = self.size.width
        return Content("\n").join(line.truncate(width) for line in self._lines(width))

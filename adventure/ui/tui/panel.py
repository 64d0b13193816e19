"""The base of everything that is drawn a line at a time and can be clicked."""

from collections.abc import Callable
from itertools import zip_longest

from textual import events
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from adventure.ui.tui.look import BLANK


class Clickable(Widget, can_focus=False):
    """Follows `look.link`. It never takes the focus, so a click leaves the cursor where it was."""

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._strips: dict[tuple[int, int], Strip] = {}
        """Lines ready to paint, by width and row."""

    def strip(self, line: Content) -> Strip:
        strip = Strip(line.render_segments(self.visual_style))
        return strip.adjust_cell_length(self.size.width, self.visual_style.rich_style)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._strips = {}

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
        """Draw afresh, but paint only the lines that differ and lay out only if it must."""
        width = self.size.width
        before = self._drawn.get(width)
        self._drawn = {}
        if before is None or not self.is_attached:
            self._strips = {}
            self.refresh(layout=True)
            return
        after = self._lines(width)
        if len(after) != len(before) and self.styles.auto_dimensions:
            self.refresh(layout=True)
        for y, (old, new) in enumerate(zip_longest(before, after, fillvalue=BLANK)):
            if not old.is_same(new):
                self._strips.pop((width, y), None)
                self.refresh(Region(0, y, width, 1))

    def _lines(self, width: int) -> list[Content]:
        if width not in self._drawn:
            self._drawn[width] = self.draw(width)
            if len(self._drawn) > 1:
                self._strips = {}
        return self._drawn[width]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def on_resize(self) -> None:
        # Some panels draw to their height as well.
        self.redraw()

    def render_line(self, y: int) -> Strip:
        width = self.size.width
        lines = self._lines(width)
        if (width, y) not in self._strips:
            self._strips[width, y] = self.strip(lines[y] if y < len(lines) else BLANK)
        return self._strips[width, y]

"""A list with a cursor, ruled into columns like a timetable. It draws only the rows in sight."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.message import Message

from adventure.ui.tui.look import AMBER, BLANK, CHALK, CHOSEN, SOOT, fit, ink, join, link, wrap
from adventure.ui.tui.panel import Panel


class Column(NamedTuple):
    title: str
    width: int = 0
    """0 shares out what the other columns leave."""
    style: str = CHALK
    right: bool = False
    needs: int = 0
    """The column is left out of a menu narrower than this."""
    wraps: bool = False


class Row(NamedTuple):
    cells: tuple[object, ...]
    choose: Callable[[], object]
    key: str = ""
    """A letter or digit that chooses this row from anywhere in the list."""


class Menu(Panel, can_focus=True):
    class Moved(Message):
        def __init__(self, menu: "Menu") -> None:
            super().__init__()
            self.menu = menu

    def __init__(
        self,
        columns: Sequence[Column],
        rows: Sequence[Row] = (),
        empty: str = "",
        *,
        loops: bool = False,
        shy: bool = False,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        """A `shy` menu shows its cursor only while it has the focus."""
        super().__init__(id=id, classes=classes)
        self.columns = columns
        self.empty = empty
        self.loops = loops
        self.shy = shy
        self.show(rows)

    def show(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.cursor = self._top = 0
        self._keys = {row.key: index for index, row in enumerate(rows) if row.key}
        self.redraw()

    @property
    def _room(self) -> int:
        if self.styles.is_auto_height:
            return len(self.rows)
        return max(self.size.height - 1, 1)

    def draw(self, width: int) -> list[Content]:
        self._top = min(max(self._top, self.cursor + 1 - self._room), self.cursor)
        margin = 5 if self._keys else 2
        columns = [column for column in self.columns if column.needs <= width]
        spare = width - margin - sum(column.width + 2 for column in columns) + 1
        share = spare // max(sum(not column.width for column in columns), 1)

        def ruled(cells: Sequence[object], style: str = "") -> list[Content]:
            texts = [
                wrap(ink(cell, style or column.style), column.width or share)
                if column.wraps
                else [ink(cell, style or column.style)]
                for cell, column in zip(cells, self.columns, strict=True)
                if column.needs <= width
            ]
            return [
                Content("  ").join(
                    fit(text, column.width or share, column.right)
                    for text, column in zip(line, columns, strict=True)
                )
                for line in zip_longest(*texts, fillvalue=BLANK)
            ]

        if not self.rows:
            return [BLANK, *wrap(ink(self.empty, CHALK), width, ink("  "))]
        titles = [column.title.upper() for column in self.columns]
        lines = [line.pad_left(margin) for line in ruled(titles, SOOT)]
        for index in range(self._top, min(self._top + self._room, len(self.rows))):
            row, chosen = (
                self.rows[index],
                index == self.cursor and (self.has_focus or not self.shy),
            )
            lead = ink(f"{'►' if chosen else ' '} {row.key.upper()}", AMBER)
            for text in ruled(row.cells):
                line, lead = fit(join(fit(lead, margin), text), width), BLANK
                if chosen:
                    line = ink(line.plain, CHOSEN if self.has_focus else f"{AMBER} on $flap")
                lines.append(link(line, "choose", index))
        return lines

    def on_focus(self) -> None:
        self.redraw()

    def on_blur(self) -> None:
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        if not self.rows:
            return
        last = len(self.rows) - 1
        moves = {"pageup": -self._room, "pagedown": self._room, "home": -last, "end": last}
        if event.key == "up" and self.cursor == 0 and not self.loops:
            return
        if event.key in ("up", "down"):
            index = self.cursor + (1 if event.key == "down" else -1)
            self.move(index % len(self.rows) if self.loops else index)
        elif event.key in moves:
            self.move(self.cursor + moves[event.key])
        elif event.key == "enter":
            self.action_choose(self.cursor)
        elif event.key.lower() in self._keys:
            self.action_choose(self._keys[event.key.lower()])
        else:
            return
        event.stop()

    def on_mouse_scroll_down(self) -> None:
        self.move(self.cursor + 1)

    def on_mouse_scroll_up(self) -> None:
        self.move(self.cursor - 1)

    def action_choose(self, index: int) -> None:
        self.move(index)
        self.rows[index].choose()

    def move(self, index: int) -> None:
        self.cursor = max(min(index, len(self.rows) - 1), 0)
        self.redraw()
        self.post_message(self.Moved(self))

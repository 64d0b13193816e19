"""The story pane. It paints only the rows in sight, so a long run costs no more than a short."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import Reactive
from textual.scroll_view import ScrollView
from textual.selection import Selection
from textual.strip import Strip

from adventure.ui.tui.look import BLANK, FADED, heading, ink
from adventure.ui.tui.panel import Clickable
from adventure.ui.tui.passages import set_in_type, wrapped

KEPT = 200
"""Paragraphs that can be scrolled back to. The session has the whole transcript."""
MEASURE = 96
"""The longest line that is still easy to read."""
BACKLOG = 3
"""The pages that the story may fall behind the game before it skips to the latest reply."""
TIGHT = 32
"""On a screen with fewer rows than this, fewer are spent on white space."""


class Paragraph(NamedTuple):
    role: str
    lines: list[Content]
    rows: list[Content]
    """The lines as now wrapped, after any blank row that comes before them."""


class Story(Clickable, ScrollView, can_focus=False):
    # Inherited, this lays out the whole screen at every reply. Only the scrollbar needs to know.
    virtual_size = Reactive(Size(0, 0), layout=False)

    class Scrolled(Message):
        """There is now more below the last row in sight, or there no longer is."""

    def __init__(self) -> None:
        super().__init__()
        self._paragraphs: list[Paragraph] = []
        self._rows: list[Content] = []
        self._set_for = Size(0, 0)
        self._tight = False
        self._first_fresh = 0
        """The first row that belongs to this place."""
        self._past = 0
        """How many paragraphs belong to places left behind."""
        self._latest = 0
        """The paragraph that the latest reply starts with."""
        self._read = 0
        """The rows of that paragraph that have been read already."""
        self._unseen: int | None = None
        """The last rows, which have never been in sight. None until a reply has been painted."""
        self.skipped = 0
        """How many unseen rows the latest reply jumped over."""
        self._following = True
        """False once the player has scrolled for themselves."""

    @property
    def more(self) -> int:
        """The rows there are to read below the pane."""
        return max(len(self._rows) - round(self.scroll_y) - self.size.height, 0)

    def tell(
        self,
        passages: Iterable[tuple[str, str]],
        things: Sequence[str] = (),
        keep_place: bool = False,
    ) -> None:
        """Add a reply, and show it from its top, or with `keep_place` from the first row that
        has not been seen. The role `place` starts a new scene."""
        self._latest, self._read = len(self._paragraphs), 0
        unseen, self._unseen = self._unseen or 0, None
        keep_place = keep_place and unseen <= BACKLOG * self.size.height
        self.skipped = 0 if keep_place else unseen
        while keep_place and unseen > 0 and self._latest:
            self._latest -= 1
            unseen -= len(self._paragraphs[self._latest].rows)
            self._read = -unseen
        for role, text in passages:
            if role == "place":
                self._past = self._latest
            lines = [ink(text)] if role == "place" else set_in_type(role, text, things)
            self._paragraphs.append(Paragraph(role, lines, []))
        surplus = max(len(self._paragraphs) - KEPT, 0)
        del self._paragraphs[:surplus]
        self._past = max(self._past - surplus, 0)
        self._latest = max(self._latest - surplus, 0)
        self._following = True
        self._set()

    def clear(self) -> None:
        self._paragraphs = []
        self._past, self._unseen = 0, None
        self.tell(())

    def page(self, pages: int) -> None:
        if pages < 0:
            self.skipped = 0
        self.scroll_to(y=self.scroll_y + pages * max(self.size.height - 1, 1), animate=False)

    def render_lines(self, crop: Region) -> list[Strip]:
        # The Resize event comes only after a frame has been painted at the new size.
        if self.size != self._set_for:
            self._reset()
        if self._unseen is None or self._following or self.more < self._unseen:
            self._unseen = self.more
        return super().render_lines(crop)

    def on_resize(self) -> None:
        if self.size != self._set_for:
            self._reset()

    def _reset(self) -> None:
        tight = self.app.size.height < TIGHT
        if (self.size.width, tight) != (self._set_for.width, self._tight):
            for paragraph in self._paragraphs:
                paragraph.rows.clear()
        self._tight = tight
        self._set_for = self.size
        self._set()

    def _set(self) -> None:
        """Wrap whatever is not yet wrapped, and scroll to the latest reply."""
        if not self._set_for:
            return
        width = min(self._set_for.width - 2, MEASURE)
        self._rows = []
        before = ""
        top = None
        for index, paragraph in enumerate(self._paragraphs):
            if not paragraph.rows:
                paragraph.rows.extend(self._wrap(paragraph, before, width))
            if index == self._past:
                self._first_fresh = len(self._rows)
            if index == self._latest:
                skip = min(self._read, len(paragraph.rows) - 1)
                top = len(self._rows) + (skip or not paragraph.rows[0])
            self._rows += paragraph.rows
            before = paragraph.role
        self._strips = {}
        self.virtual_size = Size(width, len(self._rows))
        self.vertical_scrollbar.window_virtual_size = len(self._rows)
        if self._following:
            foot = max(len(self._rows) - self.size.height, 0)
            # Rather than keep back one last row, lose the first: it is only the command.
            whole = top is None or (foot <= top + 1 and self._rows[top].plain.startswith(">"))
            self.scroll_target_y = self.scroll_y = foot if whole else min(top or 0, foot)
            self._following = True
        self.refresh()
        self.post_message(self.Scrolled())

    def _wrap(self, paragraph: Paragraph, before: str, width: int) -> list[Content]:
        """Paragraphs are parted by a blank row, or where rows are few by an indent."""
        role, lines, _ = paragraph
        tight = self._tight
        if role == "place":
            return [BLANK] * (before not in ("", "command")) + [heading(lines[0].plain, width)]
        if tight and before == role == "story":
            lines = [lines[0].pad_left(2), *lines[1:]]
        joined = tight or before in ("command", "place", "roll") or role in ("roll", "system")
        joined = joined or before == role == "hint"
        gap = bool(before) and (role == "command" or not joined)
        return [BLANK] * gap + wrapped(role, lines, width)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._following = not self.more
        self.post_message(self.Scrolled())

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        return selection.extract("\n".join(row.plain for row in self._rows)), "\n"

    def selection_updated(self, selection: Selection | None) -> None:
        self._strips = {}
        self.refresh()

    def render_line(self, y: int) -> Strip:
        index = y + round(self.scroll_y)
        key = (self.size.width, index)
        if key not in self._strips:
            self._strips[key] = self.strip(self._row(index)).apply_offsets(0, index)
        return self._strips[key]

    def _row(self, index: int) -> Content:
        row = self._rows[index] if index < len(self._rows) else BLANK
        if index < self._first_fresh:
            row = ink(row.plain, FADED)
        if self.text_selection and (span := self.text_selection.get_span(index)):
            row = row.stylize("reverse", span[0], None if span[1] < 0 else span[1])
        return row

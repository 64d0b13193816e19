"""What playing and watching have in common: the board, the story, the status and the sides."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widget import Widget

from adventure.reply import HomeView, JibView, Reply
from adventure.session.reports import counted
from adventure.session.story import PROMPT
from adventure.ui.tui import ledger
from adventure.ui.tui.board import board_for
from adventure.ui.tui.look import ALARM, BLANK, CHOSEN, RULE, STRONG, TALL, ink, join, link
from adventure.ui.tui.page import GameScreen
from adventure.ui.tui.panel import Panel
from adventure.ui.tui.side import Section, Side
from adventure.ui.tui.story import Story

ONE_SIDE, BESIDE, TWO_SIDES = 112, 120, 150
"""The widths at which a side panel appears, a board moves to the left, and a second panel comes."""


class Stage(GameScreen):
    CSS_PATH = "styles/play.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pageup", "page(-1)", priority=True),
        Binding("pagedown", "page(1)", priority=True),
    ]

    def __init__(self, reply: Reply) -> None:
        super().__init__()
        self.reply = reply
        self.board = board_for(reply.view)
        self.story = Story()
        self.status = Panel(self._status, id="status")
        self._sides = Side(), Side()

    def stage(self, *below: Widget) -> ComposeResult:
        left, right = self._sides
        desk = Widget(self.story, self.status, *below, id="desk")
        self._table = Widget(self.board, Widget(left, desk, right, id="middle"), id="table")
        self._arrange_sides()
        yield self._table

    def show(self, reply: Reply) -> None:
        """Bring everything but the story up to date."""
        if reply.view.mode == self.reply.view.mode:
            self.board.show(reply.view)
        else:
            self.board.display = False
            self.board.remove()
            self.board = board_for(reply.view)
            self._table.mount(self.board, before=0)
        self.reply = reply
        self._arrange_sides()
        self.status.redraw()

    def remarks(self) -> list[Content]:
        """What the right-hand end of the status line says."""
        return []

    def extra_sections(self) -> list[Section]:
        return []

    def on_resize(self) -> None:
        self._arrange_sides()

    def on_story_scrolled(self) -> None:
        self.status.redraw()

    def action_page(self, pages: int) -> None:
        self.story.page(pages)

    def _arrange_sides(self) -> None:
        view, width = self.reply.view, self.app.size.width
        self._table.set_class(self.board.beside and width >= BESIDE, "-beside")
        left: list[Section] = []
        right: list[Section] = []
        if isinstance(view, JibView) and width >= ONE_SIDE:
            right = [partial(ledger.departures, view), *self.extra_sections()]
            own: list[Section] = [partial(ledger.pockets, view), partial(ledger.tales, view)]
            if width >= TWO_SIDES:
                portrait = self.app.size.height >= TALL and not self.app.no_color
                left = [partial(ledger.boor, view)] if portrait else []
                left.append(own.pop(0))
                own.append(partial(ledger.things, view))
            right += own
        elif isinstance(view, HomeView) and width >= ONE_SIDE:
            right = [partial(ledger.fixtures, view)]
            (left if width >= TWO_SIDES else right).append(partial(ledger.accounts, view))
        self._sides[0].show(*left)
        self._sides[1].show(*right)

    def _status(self, width: int) -> list[Content]:
        """A rule under the story, with the state of play let into it."""
        words = () if self.board.shows_status else self.reply.view.status
        state = ink(" · ", RULE).join(
            ink(f" {word} ", ALARM) if word.isupper() else ink(word, STRONG) for word in words
        )
        remarks = self.remarks()
        if self.story.skipped:
            remarks.append(link(ink(" ▲ some unread: PgUp ", STRONG), "page", -1))
        if self.story.more:
            remarks.append(
                link(ink(f" ▼ {counted(self.story.more, 'more line')} ", CHOSEN), "page", 1)
            )
        right = join(*(part for remark in remarks for part in (" ", remark)))
        left = join(ink("─ ", RULE), state, " ") if state else BLANK
        left = left.truncate(max(width - right.cell_length, 1), ellipsis=True)
        return [join(left, ink("─" * (width - left.cell_length - right.cell_length), RULE), right)]


def passages(reply: Reply, command: str = "") -> Iterator[tuple[str, str]]:
    """A reply as the story pane takes it, with commands and street names told apart."""
    if command:
        yield "command", command
    street = reply.view.street if isinstance(reply.view, JibView) else reply.view.title
    for role, text in reply.passages:
        if role == "system" and text == street:
            yield "place", text
        elif role == "system" and text.startswith(PROMPT):
            yield "command", text.removeprefix(PROMPT)
        else:
            yield role, text

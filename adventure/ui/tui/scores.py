"""Every board: the contests down the left, and one of the chosen contest's boards beside them."""

import asyncio
import gc
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widget import Widget

from adventure.session.reports import clock, counted
from adventure.storage.boards import GRAND_TAKE, Board, Contest
from adventure.ui.tui.look import AMBER, CHALK, FADED, SOOT, ink, link, spread
from adventure.ui.tui.menu import Column, Menu, Row
from adventure.ui.tui.page import PAGES, Page
from adventure.ui.tui.panel import Panel

TOP = 1000
"""The rows of a board that can be scrolled through."""
RACES = {"Any%": "fastest aboard", "Grand": f"fastest with {GRAND_TAKE:,} taken"}
"""What the timed boards' names mean."""


class ScoresScreen(Page):
    CSS_PATH = PAGES
    HEADING = "Scores"
    KEYS = (
        ("↑↓", "choose"),
        ("←→", "board"),
        ("Tab", "contests or runs"),
        ("Enter", "watch"),
        ("Esc", "back"),
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "watch", priority=True),
        Binding("left", "turn(-1)"),
        Binding("right", "turn(1)"),
        Binding("f4", "back"),
    ]

    def __init__(self, seed: str = "") -> None:
        """It opens at the boards for `seed`, if there are any."""
        super().__init__()
        self.seed = seed
        self.contests: list[Contest] = []
        self.boards: list[Board] = []
        self.board = 0
        self.index = Menu([Column("Contest")], classes="long")
        self.table = Menu([], empty="Reading the boards…", classes="long")
        self.tabs = Panel(self._tabs)

    def aside(self) -> str:
        return "Classified results"

    def body(self) -> ComposeResult:
        league = Widget(Panel(), self.tabs, self.index, self.table, id="league")
        yield Widget(league, classes="sheet")

    def on_mount(self) -> None:
        self.run_worker(self._read())

    async def _read(self) -> None:
        # A long file takes a while, and Esc should work meanwhile.
        app = self.boors
        # None of the rows is rubbish, and looking for some would take half the time.
        gc.disable()
        try:
            self.contests = await asyncio.to_thread(lambda: app.attempt(app.library.contests) or [])
        finally:
            gc.freeze()
            gc.enable()
        self.table.empty = "No results yet. Get somebody home."
        focus = self.table.focus
        self.index.show([Row((contest.title,), focus) for contest in self.contests])
        own = (n for n, each in enumerate(self.contests) if self.seed and each.seed == self.seed)
        self.index.move(next(own, 0))

    def on_menu_moved(self, event: Menu.Moved) -> None:
        if event.menu is self.index:
            self._show_contest()

    def _show_contest(self) -> None:
        self.boards = self.contests[self.index.cursor].boards() if self.contests else []
        self.action_board(self.board if self.board < len(self.boards) else 0)

    def action_watch(self) -> None:
        if self.table.rows:
            self.table.action_choose(self.table.cursor)

    def action_turn(self, step: int) -> None:
        self.action_board((self.board + step) % max(len(self.boards), 1))

    def action_board(self, index: int) -> None:
        self.board = index
        board = self.boards[index] if self.boards else None
        timed = bool(board and board.timed)
        if board:
            self.table.empty = "Nobody has managed it yet."
        self.table.columns = [
            Column("No.", 4, SOOT, right=True),
            Column("Name"),
            Column("Score", 6, CHALK if timed else AMBER, right=True),
            Column("Time", 7, AMBER if timed else CHALK, right=True),
            Column("Acts", 4, SOOT, right=True),
            Column("Date", 6, SOOT, right=True),
            Column("Ending", 8, SOOT, needs=74),
            Column("Seed", 0, SOOT, needs=74),
        ]
        self.table.show(
            [
                Row(
                    (
                        place,
                        row.name,
                        f"{row.score:,}",
                        clock(row.seconds),
                        row.actions,
                        row.finished.strftime("%d %b"),
                        row.ending,
                        row.seed,
                    ),
                    partial(self.boors.replay, row.run_id),
                )
                for place, row in enumerate(board.rows[:TOP] if board else (), 1)
            ]
        )
        self.tabs.redraw()

    def _tabs(self, width: int) -> list[Content]:
        tabs = Content(" ").join(
            link(self._tab(board.title, index == self.board), "board", index)
            for index, board in enumerate(self.boards)
        )
        count = len(self.boards[self.board].rows) if self.boards else 0
        shown = f"top {TOP:,} of {count:,}" if count > TOP else counted(count, "run")
        if self.boards and (race := RACES.get(self.boards[self.board].title)):
            shown = race
        return [spread(tabs, ink(shown, FADED), width)]

    def _tab(self, title: str, chosen: bool) -> Content:
        return ink(f" ► {title} ", f"{AMBER} on $board") if chosen else ink(f" {title} ", FADED)

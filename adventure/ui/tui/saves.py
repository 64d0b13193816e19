"""The saves: who, where and how rich."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widget import Widget

from adventure.storage.shelf import Listing
from adventure.ui.tui.look import AMBER, BAD, FADED, SOOT, ink, join, wrap
from adventure.ui.tui.menu import Column, Menu, Row
from adventure.ui.tui.page import PAGES, Page
from adventure.ui.tui.panel import Panel

COLUMNS = (
    Column("Save", 10, AMBER),
    Column("Who", 15),
    Column("Where"),
    Column("Take", 5, AMBER, right=True),
    Column("When", 12, SOOT, right=True),
)
EMPTY = "Nothing has been handed in. Every run is kept here as you play it."


class SavesScreen(Page):
    CSS_PATH = PAGES
    HEADING = "Saves"
    KEYS = (("↑↓", "choose"), ("Enter", "resume"), ("W", "watch it"), ("Esc", "back"))
    BINDINGS: ClassVar[list[BindingType]] = [Binding("w,W", "watch")]

    def __init__(self) -> None:
        super().__init__()
        self.saves = self.boors.library.saves()
        self.details = Panel(self._details, id="details")
        self.menu = Menu(COLUMNS, [self._row(save) for save in self.saves], EMPTY, classes="long")

    def aside(self) -> str:
        return "Left luggage"

    def body(self) -> ComposeResult:
        yield Widget(self.menu, self.details, classes="sheet")

    def _row(self, save: Listing) -> Row:
        name = ("finished" if save.finished else "under way") if save.auto else save.name.upper()
        when = save.when.astimezone().strftime("%d %b %H:%M")
        cells = (name, save.who, save.where, f"{save.take:,}", when)
        if save.problem:
            cells = (save.name.upper(), "Cannot be read", "", "", when)
        return Row(cells, partial(self.boors.play, lambda: self.boors.library.load(save.name)))

    def _details(self, width: int) -> list[Content]:
        if not self.saves:
            return []
        save = self.saves[self.menu.cursor]
        if save.problem:
            return wrap(ink(save.problem, BAD), width)
        facts = (save.mode, f"seed {save.seed}", "ranked" if save.ranked else "unranked", save.name)
        return [
            join(ink(save.who, "bold"), ink(f", {save.where}")),
            ink(" · ".join(facts), FADED),
        ]

    def on_menu_moved(self) -> None:
        self.details.redraw()

    def action_watch(self) -> None:
        if self.saves:
            self.boors.replay(self.saves[self.menu.cursor].name)

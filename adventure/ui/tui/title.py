"""The title screen: the programme's cover, over a departure board."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widget import Widget

from adventure.ui.tui.cover import Cover
from adventure.ui.tui.look import AMBER, SOOT
from adventure.ui.tui.menu import Column, Menu, Row
from adventure.ui.tui.page import Page

COLUMNS = (Column("Departures", 12, AMBER), Column("Calling at"), Column("Remarks", 11, SOOT, True))


class TitleScreen(Page):
    CSS_PATH = "styles/title.tcss"
    HEADING = "Official programme"
    KEYS = (("↑↓", "choose"), ("Enter", "go"), ("F7", "light or dark"), ("Q", "quit"))
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q,Q", "app.quit"),
        Binding("f1", "help"),
    ]

    def aside(self) -> str:
        return "Away fixture · Price 10p"

    def body(self) -> ComposeResult:
        yield Cover()
        yield Widget(Menu(COLUMNS, self._rows(), loops=True), id="hall")

    def _rows(self) -> list[Row]:
        app, library = self.boors, self.boors.library
        daily = "CLOSED"
        if diary := app.attempt(library.diary):
            daily = {"open": "NOW OPEN", "begun": "UNDER WAY", "done": "PLAYED"}[diary.state]
        season = partial(app.play, library.season)
        bowl = partial(app.play, lambda: library.new("bowl"))

        def page(name: str) -> partial[None]:
            return partial(app.open, name)

        rows = [
            Row(
                ("NEW JIB", "A new Boor, a new city, one train home", "ON TIME"),
                page("new_jib"),
                "n",
            ),
            Row(
                ("DAILY", "The same city for everyone, and one go at it", daily), page("daily"), "d"
            ),
            Row(("SEASON", "Six fixtures, and the local in between", "ALL STOPS"), season, "e"),
            Row(("STREET BOWL", "Seven a side, in an alley", "DISRUPTION"), bowl, "b"),
            Row(("SAVES", "Runs you left somewhere", ""), page("saves"), "l"),
            Row(("SCORES", "The boards, and replays of what is on them", ""), page("scores"), "s"),
            Row(
                ("SCRAPBOOK", "Tales you have told, and tales you have not", ""),
                page("scrapbook"),
                "t",
            ),
            Row(("HOW TO PLAY", "Two minutes, and optional", ""), page("help"), "h"),
        ]
        if last := app.attempt(library.unfinished):
            resume = partial(app.play, lambda: library.load(last.name))
            who = "Street Bowl" if last.mode == "bowl" else last.who
            run = f"{who}, {last.where.partition(' · ')[0]}"
            rows.insert(0, Row(("CONTINUE", run, "BOARDING"), resume, "c"))
        return rows

    def action_back(self) -> None:
        """There is nothing behind the title."""

    def action_help(self) -> None:
        self.boors.open("help")

"""Everything carried, the tales so far and the trains, for terminals with no side panels."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from adventure.reply import HomeView, JibView, View
from adventure.session.session import Session
from adventure.ui.tui import ledger
from adventure.ui.tui.look import BLANK, beside
from adventure.ui.tui.page import PAGES, Page
from adventure.ui.tui.passages import prose


class PocketsScreen(Page):
    CSS_PATH = PAGES
    HEADING = "Pockets"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f2", "back")]

    def __init__(self, session: Session, view: View) -> None:
        super().__init__()
        self.session = session
        self.view = view
        if view.mode == "bowl":
            self.HEADING = "Teams"

    def draw(self, width: int) -> list[Content]:
        view, half = self.view, (width - 4) // 2
        if isinstance(view, HomeView):
            carried = prose(self.session.peek("inventory"), half)
            return beside(carried, ledger.fixtures(view, half), half, gap=4)
        if not isinstance(view, JibView):
            return prose(self.session.peek("inventory"), width)
        own = [*ledger.pockets(view, half), BLANK, *ledger.tales(view, half)]
        ahead = [*ledger.departures(view, half), BLANK, *ledger.boor(view, half)]
        return beside(own, ahead, half, gap=4)

"""The character sheet, as the mode tells it."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from adventure.session.session import Session
from adventure.ui.tui.page import PAGES, Page
from adventure.ui.tui.passages import prose


class SheetScreen(Page):
    CSS_PATH = PAGES
    HEADING = "Team sheet"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f3", "back")]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.sheet = session.peek("sheet")

    def draw(self, width: int) -> list[Content]:
        return prose(self.sheet, width)

"""The part of the play screen that belongs to the mode: a jib's header, or a pitch."""

from importlib import import_module
from typing import ClassVar

from textual.content import Content
from textual.message import Message

from adventure.reply import View
from adventure.ui.tui.look import AMBER, ink
from adventure.ui.tui.panel import Panel

BOARDS = {
    "jib": "adventure.ui.tui.header:JibHeader",
    "home": "adventure.ui.tui.home:HomeHeader",
    "bowl": "adventure.ui.tui.bowl:BowlBoard",
}
"""Each mode's own board, imported when it is first needed. Any other mode gets a `TitleBoard`."""


class Command(Message):
    """A line for the game, or with `send=False` some words for the prompt."""

    def __init__(self, text: str, send: bool = True) -> None:
        super().__init__()
        self.text = text
        self.send = send


class Board(Panel):
    beside: ClassVar[bool] = False
    """Whether it stands to the left of the story when the terminal is wide enough."""
    shows_status: ClassVar[bool] = False
    """Whether it draws `view.status` itself."""

    def show(self, view: View) -> None:
        """Called before it is mounted, and after every reply."""
        self.view = view
        self.redraw()

    def key(self, key: str) -> bool:
        """Offered arrows, Tab, Enter and Escape while the prompt is empty. True if it used one."""
        return False


class TitleBoard(Board):
    def draw(self, width: int) -> list[Content]:
        return [ink(self.view.title.upper(), AMBER)]


def board_for(view: View) -> Board:
    board: Board = TitleBoard()
    if view.mode in BOARDS:
        module, name = BOARDS[view.mode].split(":")
        board = getattr(import_module(module), name)()
    board.show(view)
    return board

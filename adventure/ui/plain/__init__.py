"""The plain front end: scrolling lines, with nothing redrawn and nothing that ticks."""

from adventure.ui.plain.console import Console, open_console
from adventure.ui.plain.menu import menu
from adventure.ui.plain.play import play, watch

__all__ = ["Console", "menu", "open_console", "play", "watch"]

"""The app: its themes, its signals, and the ways between its screens."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar, TypeVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import ANSIToTruecolor, LineFilter
from textual.screen import Screen

from adventure.session import Library, StorageError
from adventure.ui.launching import settle_in
from adventure.ui.tui.look import DARK, LIGHT, printable
from adventure.ui.tui.page import GameScreen

if TYPE_CHECKING:
    from adventure.session.replay import Replay
    from adventure.session.session import Session

T = TypeVar("T")


class BoorsApp(App[None]):
    TITLE = "Boors"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "copy_or_quit", priority=True),
        Binding("f7", "switch_theme"),
    ]

    def __init__(
        self, library: Library, session: "Session | None" = None, replay: "Replay | None" = None
    ) -> None:
        # Styles that arrive with a screen make Textual parse all the others again.
        first = "title" if session is None and replay is None else "play"
        styles = ["styles/app.tcss", f"styles/{first}.tcss"]
        # Textual's own answer to NO_COLOR is greyscale, in which red is as good as black.
        super().__init__(css_path=[*styles], ansi_color="NO_COLOR" in os.environ)
        self.library = library
        self.session = session
        self._replay = replay
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        theme = LIGHT if library.settings().get("theme") == "light" else DARK
        self.set_reactive(App.theme, theme.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Our themes have no ANSI colours for Textual to look for in every line."""
        filters = super().get_line_filters()
        return [each for each in filters if not isinstance(each, ANSIToTruecolor)]

    def get_default_screen(self) -> Screen[None]:
        return GameScreen()

    def on_mount(self) -> None:
        if self._replay is not None:
            self.open("replay", self._replay)
        elif self.session:
            self.open("play", self.session)
        else:
            self.open("title")
        if sys.platform != "win32" and not self.is_headless:
            handle = asyncio.get_running_loop().add_signal_handler
            handle(signal.SIGHUP, self._hang_up)
            # Left alone, these would leave the terminal raw and the run's clock unsaved.
            for number in (signal.SIGINT, signal.SIGTERM):
                handle(number, self.exit, None, 128 + number)

    def _hang_up(self) -> None:
        """The terminal has gone, and Textual's own exit could wait for ever to write to it."""
        try:
            self.close_session()
        finally:
            os._exit(128 + signal.SIGHUP)

    def on_ready(self) -> None:
        if not gc.isenabled():
            self.call_after_refresh(settle_in)

    def open(self, name: str, *arguments: object) -> None:
        """Show the screen in `name`.py over this one. Nothing of it is imported until now."""
        kind: Callable[..., Screen[None]] = getattr(
            import_module(f"adventure.ui.tui.{name}"), f"{name.title().replace('_', '')}Screen"
        )
        if screen := self.attempt(lambda: kind(*arguments)):
            self.push_screen(screen)
        elif len(self.screen_stack) == 1:
            self.title_screen()

    def back(self) -> None:
        """To the screen underneath, or to the title if the game was started past it."""
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.title_screen()

    def title_screen(self) -> None:
        self.close_session()
        self._only("title")

    def play(self, start: Callable[[], "Session"]) -> None:
        if session := self.attempt(start):
            self.close_session()
            self.session = session
            self._only("play", session)

    def replay(self, run: str) -> None:
        replay = self.attempt(lambda: self.library.replay(run))
        if replay is not None:
            self.open("replay", replay)

    def attempt(self, task: Callable[[], T]) -> T | None:
        """A file that cannot be used is a message to the player, and the screen stays as it is."""
        try:
            return task()
        except Exception as error:
            # Imported late: the title screen does without the catalogue.
            from adventure.catalog.loader import ContentError

            if not isinstance(error, StorageError | ContentError):
                raise
            self.notify(printable(str(error)), severity="error", timeout=10, markup=False)
            return None

    def copy(self, text: str) -> None:
        self.copy_to_clipboard(text)
        self.notify("Copied, if your terminal allows it. If not, hold Shift and select it.")

    def close_session(self) -> None:
        if self.session:
            self.session.close()
            self.session = None

    def _only(self, name: str, *arguments: object) -> None:
        with self.batch_update():
            while len(self.screen_stack) > 1:
                self.pop_screen()
            self.open(name, *arguments)

    def action_copy_or_quit(self) -> None:
        if selected := self.screen.get_selected_text():
            self.copy(selected)
            self.screen.clear_selection()
        else:
            self.exit()

    def action_switch_theme(self) -> None:
        light = self.theme == DARK.name
        self.theme = LIGHT.name if light else DARK.name
        self.library.remember(theme="light" if light else "dark")

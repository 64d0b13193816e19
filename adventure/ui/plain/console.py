"""Lines in and lines out, with no library behind them."""

import shutil
import sys
from collections.abc import Callable, Iterable
from typing import NamedTuple

from adventure.session.story import PROMPT, wrap
from adventure.storage.text import one_line, printable
from adventure.ui.lines import read_lines, write

MEASURE = 100
LONGEST_ECHO = 200

Completions = Callable[[str], list[str]]


class Line(NamedTuple):
    text: str
    pasted: bool = False


class Console:
    def __init__(self) -> None:
        self.attended = sys.stdin is not None and sys.stdin.isatty()
        """Somebody is there to press Enter, and the terminal shows what they type."""
        self._wraps = sys.stdout.isatty()
        self._lines = read_lines()
        self._unsent: list[str] = []

    def say(self, lines: Iterable[str]) -> None:
        """Held back until the next prompt or `flush`, so that a reply is a single write."""
        text = "\n".join(lines)
        if self._wraps:
            text = wrap(text, min(shutil.get_terminal_size().columns - 1, MEASURE) or 1)
        if text:
            self._unsent.append(f"{printable(text)}\n")

    def gap(self) -> None:
        self._unsent.append("\n")

    def flush(self, ending: str = "") -> None:
        write("".join(self._unsent) + ending)
        self._unsent.clear()

    def ask(self, complete: Completions | None = None) -> Line | None:
        """None at the end of input."""
        self.flush(f"\n{PROMPT}")
        line = next(self._lines, None)
        if line is None or not (self.attended and self._wraps):
            self._unsent.append(f"{one_line((line or '')[:LONGEST_ECHO])}\n")
        return None if line is None else Line(line)


def open_console(editing: bool) -> Console:
    if not editing:
        return Console()
    from adventure.ui.plain.editor import Editor

    return Editor()

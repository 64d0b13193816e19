"""The prompt on a real terminal: history, Tab completion, and knowing a paste from typing."""

from collections import deque
from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.shortcuts import CompleteStyle

from adventure.session.story import PROMPT
from adventure.ui.plain.console import Completions, Console, Line


class _Commands(Completer):
    source: Completions | None = None

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for command in self.source(typed) if self.source else ():
            yield Completion(command, -len(typed))


class Editor(Console):
    def __init__(self) -> None:
        super().__init__()
        self._commands = _Commands()
        self._pasted = False
        self._waiting: deque[str] = deque()
        keys = KeyBindings()
        keys.add(Keys.BracketedPaste)(self._paste)
        # Completions are listed as lines, since a screen reader cannot follow a pop-up menu.
        self._prompt: PromptSession[str] = PromptSession(
            PROMPT,
            completer=self._commands,
            complete_style=CompleteStyle.READLINE_LIKE,
            complete_while_typing=False,
            key_bindings=keys,
        )

    def _paste(self, event: KeyPressEvent) -> None:
        self._pasted = True
        event.current_buffer.insert_text(event.data.replace("\r\n", "\n").replace("\r", "\n"))

    def ask(self, complete: Completions | None = None) -> Line | None:
        self.flush("\n")
        if self._waiting:
            self.say([f"{PROMPT}{self._waiting[0]}"])
            return Line(self._waiting.popleft(), pasted=True)
        self._commands.source, self._pasted = complete, False
        try:
            first, *rest = self._prompt.prompt().split("\n")
        except (EOFError, KeyboardInterrupt):
            return None
        self._waiting += filter(str.strip, rest)
        return Line(first, self._pasted)

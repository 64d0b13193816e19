"""Where the player types: history, inline completion, and keys kept in the order they came."""

from collections import deque
from collections.abc import Callable

from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.reactive import Reactive
from textual.widgets import Input

from adventure.ui.tui.look import printable

HISTORY = 500
LONGEST = 2000
"""Past the longest line that the game reads, so that it is the game that says no."""
BOARD_KEYS = ("up", "down", "left", "right", "tab", "shift+tab", "enter", "escape")
_EDITS = {
    binding.key: binding.action
    for binding in Binding.make_bindings(Input.BINDINGS)
    if binding.action not in ("copy", "submit")
}


class Field(Input):
    """Textual inserts a letter at once and looks up other keys later, which jumbles fast typing."""

    # Inherited, this lays out the whole screen at every key.
    virtual_size = Reactive(Size(0, 0), layout=False)

    def __init__(self, value: str = "", placeholder: str = "", id: str | None = None) -> None:
        super().__init__(
            value,
            placeholder,
            id=id,
            compact=True,
            select_on_focus=False,
            validate_on=["submitted"],
        )
        self.cursor_blink = False

    async def on_key(self, event: events.Key) -> None:
        if not self.press(event.key):
            if event.key not in _EDITS:
                return
            await self.run_action(_EDITS[event.key])
        event.stop()
        event.prevent_default()

    def press(self, key: str) -> bool:
        """Take a key before the ordinary editing does."""
        return False

    def on_paste(self, event: events.Paste) -> None:
        event.text = printable(event.text[:LONGEST])


class Prompt(Field):
    def __init__(
        self,
        send: Callable[[str, bool], None],
        complete: Callable[[str], list[str]],
        steer: Callable[[str], bool],
    ) -> None:
        """`send` is given each line, and whether it was pasted. A message would arrive a frame
        late. `steer` is offered `BOARD_KEYS` while nothing is typed."""
        super().__init__()
        self._on_line = send
        self._complete = complete
        self._steer = steer
        self._history: deque[str] = deque(maxlen=HISTORY)
        self._back = 0
        self._draft = ""
        self._choices: list[str] = []
        self._pasted = False

    def fill(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)

    def press(self, key: str) -> bool:
        if key in BOARD_KEYS and not self.value and self._steer(key):
            return True
        if key != "tab":
            self._choices = []
        if key == "enter":
            self._send()
        elif key in ("up", "down"):
            self._recall(1 if key == "up" else -1)
        elif key == "tab":
            self._cycle()
        elif key == "escape" and self.value:
            self.fill("")
        else:
            return False
        return True

    def watch_value(self, value: str) -> None:
        # Completing takes microseconds, so the worker that a Suggester starts would only be slower.
        found = self._complete(value) if 0 < len(value) < 80 and not value.isspace() else []
        if found and found[0].lower().startswith(value.lower()):
            self._suggestion = value + found[0][len(value) :]
        if not value:
            self._pasted = False

    def on_paste(self, event: events.Paste) -> None:
        """Pasted lines become one chain of commands, which waits for Enter."""
        event.stop()
        event.prevent_default()
        lines = (printable(line).strip() for line in event.text[:LONGEST].splitlines())
        self.replace(". ".join(filter(None, lines)), *self.selection)
        self._pasted = bool(self.value)

    def _send(self) -> None:
        line, pasted = self.value, self._pasted
        if line.strip() and (not self._history or self._history[-1] != line):
            self._history.append(line)
        self._back = 0
        self.fill("")
        self._on_line(line, pasted)

    def _recall(self, step: int) -> None:
        if self._back == 0:
            self._draft = self.value
        self._back = min(max(self._back + step, 0), len(self._history))
        self.fill(self._history[-self._back] if self._back else self._draft)

    def _cycle(self) -> None:
        """Tab takes the completion, and again takes the next."""
        if self.value not in self._choices:
            self._choices = self._complete(self.value)
        if self.value in self._choices:
            self.fill(self._choices[(self._choices.index(self.value) + 1) % len(self._choices)])
        elif self._choices:
            self.fill(self._choices[0])

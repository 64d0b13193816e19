"""A mode with its log: whole turns, and taking them back."""

from collections.abc import Iterable

from adventure import modes
from adventure.actions import Action, Preview
from adventure.events import Happening
from adventure.mode import Mode, Setup
from adventure.reply import Ending, View
from adventure.storage.run import Log

UNDO_DEPTH = 50
MAX_AUTOMATIC = 20_000


def fast_forward(setup: Setup, actions: Iterable[Action]) -> Mode:
    mode = modes.create(setup)
    mode.begin()
    for action in actions:
        mode.apply(mode.preview(action))
    return mode


class Game:
    view: View
    ending: Ending | None

    def __init__(self, setup: Setup, undo: list[int], actions: Iterable[Action] = ()) -> None:
        self.setup = setup
        self.mode = modes.create(setup)
        self.log = Log(actions)
        self.undo_marks = undo
        self.snapshot = ""
        """The state after the last whole turn, which a fault goes back to."""
        self._settled = len(self.log)
        self._earlier: dict[int, str] = {}

    def begin(self) -> list[Happening]:
        happenings = [*self.mode.begin(), *self._let_the_computer_move()]
        self._settle()
        return happenings

    def restore(self, snapshot: str) -> None:
        self.mode.restore(snapshot)
        self._settle()

    def apply(self, preview: Preview) -> list[Happening]:
        """If the preview acts, follow it with `commit` or `roll_back`."""
        happenings = list(self.mode.apply(preview))
        if preview.acts:
            self.log.actions.append(preview.action)
            happenings += self._let_the_computer_move()
        return happenings

    def commit(self) -> None:
        mark, before = self._settled, self.snapshot
        self._settle()
        self.undo_marks.append(mark)
        self._earlier[mark] = before
        if len(self.undo_marks) > UNDO_DEPTH:
            self._earlier.pop(self.undo_marks.pop(0), None)

    def roll_back(self) -> None:
        self.log.cut(self._settled)
        self.restore(self.snapshot)

    def undo(self) -> None:
        """A turn from before the run was loaded is reached by playing the log again."""
        mark = self.undo_marks[-1]
        earlier = self._earlier.pop(mark, None)
        self.mode.restore(earlier or fast_forward(self.setup, self.log.actions[:mark]).snapshot())
        self.log.cut(self.undo_marks.pop())
        self._settle()

    def _let_the_computer_move(self) -> list[Happening]:
        happenings: list[Happening] = []
        for _ in range(MAX_AUTOMATIC):
            action = self.mode.automatic()
            if action is None:
                return happenings
            preview = self.mode.preview(action)
            happenings += self.mode.apply(preview)
            self.log.actions.append(preview.action)
        raise RuntimeError("The computer's turn does not end.")

    def _settle(self) -> None:
        """Accept the present state, but only once it has proved that it can be shown."""
        self.view, self.ending = self.mode.view(), self.mode.ending()
        self.snapshot, self._settled = self.mode.snapshot(), len(self.log)

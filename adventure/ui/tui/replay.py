"""Watching a run: it plays by itself, and can be paused and stepped either way."""

from math import ceil
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.timer import Timer

from adventure.ui.tui.keys import Keys
from adventure.ui.tui.look import BLANK, FADED, HEADING, RULE, ink, join, printable, spread
from adventure.ui.tui.panel import Panel
from adventure.ui.tui.stage import Stage, passages

if TYPE_CHECKING:
    from adventure.session.replay import Replay

SPEEDS = (1, 2, 4, 8)
READING = 15
"""Words a second at the slowest speed: a brisk skim."""
PAGEFUL = 45
"""The most words that are waited for. Anyone who wants them all can pause."""
TICK = 0.1
RETOLD = 12
"""The steps that are put back into the story after a jump."""
KEYS = (
    ("Space", "pause"),
    ("←", "back"),
    ("→", "step"),
    ("F", "faster"),
    ("End", "last"),
    ("W", "write it out"),
    ("Home", "first"),
    ("Esc", "leave"),
)


class ReplayScreen(Stage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "pause"),
        Binding("right,enter", "step(1)"),
        Binding("left", "step(-1)"),
        Binding("home", "jump(False)"),
        Binding("end", "jump(True)"),
        Binding("f,F", "faster"),
        Binding("w,W", "write"),
        Binding("escape,q,Q", "leave"),
    ]

    def __init__(self, replay: "Replay") -> None:
        self.replay = replay
        self.steps = list(replay)
        super().__init__(self.steps[0].reply)
        self.at = 0
        self.speed = SPEEDS[0]
        self.transport = Panel(self._transport, id="transport")
        self._timer: Timer | None = None
        self._waited = 0.0
        """How much of the wait for the next step has gone by, out of 1."""
        self.story.tell(passages(self.reply))
        self.board.disabled = True

    def compose(self) -> ComposeResult:
        yield from self.stage(self.transport)
        yield Keys(*KEYS)

    def on_mount(self) -> None:
        self._run(True)

    @property
    def _last(self) -> int:
        return len(self.steps) - 1

    def _run(self, playing: bool) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None
        if playing and (self.at < self._last or self.story.more):
            self._timer = self.set_interval(TICK, self._tick)
        self.transport.redraw()

    def _tick(self) -> None:
        words = sum(len(passage.text.split()) for passage in self.reply.passages)
        self._waited += TICK * self.speed / (1 + min(words, PAGEFUL) / READING)
        if self._waited >= 1:
            self._waited = 0
            if self.story.more:
                self.story.page(1)
            else:
                self._go(self.at + 1)
            self._run(True)
        self.transport.redraw()

    def _go(self, at: int) -> None:
        at = max(min(at, self._last), 0)
        if at == self.at:
            return
        first = at
        if at != self.at + 1:
            self.story.clear()
            first = max(at - RETOLD, 0)
        for command, reply in self.steps[first : at + 1]:
            self.story.tell(passages(reply, command))
        self.at, self._waited = at, 0
        self.show(self.steps[at].reply)
        self.board.disabled = True

    def _transport(self, width: int) -> list[Content]:
        ending = self.reply.ending
        state = f"► PLAYING ×{self.speed}" if self._timer else "■ PAUSED"
        if self.at == self._last:
            state = (
                f"■ {ending.title.upper()}: {ending.score:,}" if ending else "■ THE STORY SO FAR"
            )
        count = ink(f" {self.at} of {self._last}", FADED)
        track = width - count.cell_length
        done = track * self.at // max(self._last, 1)
        return [
            spread(ink(self.replay.title, FADED), ink(state, HEADING), width),
            join(ink("━" * done, "$accent"), ink("┄" * (track - done), RULE), count),
            self._coming(),
        ]

    def _coming(self) -> Content:
        """The next command is typed out while the last reply is read, so something always moves."""
        if self.story.more:
            return ink("reading on" + "." * int(self._waited * 12), FADED)
        if self.at == self._last:
            return BLANK
        command = self.steps[self.at + 1].command
        typed = ceil(len(command) * self._waited)
        return join(ink(f"> {command[:typed]}", HEADING), ink(command[typed:], FADED))

    def on_story_scrolled(self) -> None:
        self.transport.redraw()

    def action_pause(self) -> None:
        self._run(self._timer is None)

    def action_step(self, steps: int) -> None:
        self._go(self.at + steps)
        self._run(False)

    def action_jump(self, to_end: bool) -> None:
        self.action_step(self._last if to_end else -self._last)

    def action_faster(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
        self._run(True)

    def action_write(self) -> None:
        if path := self.boors.attempt(lambda: self.boors.library.write_story(self.replay)):
            self.notify(printable(f"The story is in {path}"), timeout=10, markup=False)

    def action_leave(self) -> None:
        self.boors.back()

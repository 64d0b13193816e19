"""The game itself, in any mode."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.timer import Timer
from textual.widget import Widget

from adventure.reply import Reply
from adventure.session.reports import clock
from adventure.session.session import Session
from adventure.ui.tui import splits
from adventure.ui.tui.board import Command
from adventure.ui.tui.keys import Keys
from adventure.ui.tui.look import ALARM, FADED, HEADING, ink
from adventure.ui.tui.panel import Panel
from adventure.ui.tui.prompt import Prompt
from adventure.ui.tui.side import Section
from adventure.ui.tui.stage import Stage, passages
from adventure.ui.tui.suggestions import Suggestions

KEYS = (
    ("F1", "help"),
    ("F2", "pockets"),
    ("F3", "sheet"),
    ("F4", "scores"),
    ("Esc", "title"),
    ("F5", "restart"),
    ("F6", "timer"),
    ("F7", "light or dark"),
    ("Ctrl+C", "save and quit"),
)
PITCH_KEYS = (KEYS[0], ("F2", "teams"), *KEYS[3:])
ECHO = 200
"""The most of a typed line that is repeated in the story."""
SETTLING = 0.5
"""The seconds that the opening has to itself, before the rest of the vocabulary is loaded."""


class PlayScreen(Stage):
    AUTO_FOCUS = "Prompt"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f1", "help"),
        Binding("f2", "pockets"),
        Binding("f3", "sheet"),
        Binding("f4", "scores"),
        Binding("f5,ctrl+r", "restart"),
        Binding("f6", "timer"),
        Binding("escape", "leave"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session.start())
        self.session = session
        self.suggestions = Suggestions()
        self.footing = Keys(*KEYS)
        self.prompt = Prompt(self._entered, session.complete, lambda key: self.board.key(key))
        self._timed = self.boors.library.settings().get("timer") is True
        self._ticker: Timer | None = None
        self._warning = ""
        self._warming = session.warm_up()
        self._begin(self.reply)

    def compose(self) -> ComposeResult:
        caret = Panel(lambda _: [ink(">", HEADING)], id="caret")
        yield from self.stage(self.suggestions, Widget(caret, self.prompt, id="entry"))
        yield self.footing

    def on_mount(self) -> None:
        self._wind_timer()
        self.set_timer(SETTLING, self._warm_up)

    def _warm_up(self) -> None:
        """A step at a time, so that keys are still answered."""
        if next(self._warming, None) is not None:
            self.set_timer(0.01, self._warm_up)

    def _wind_timer(self) -> None:
        if self._ticker:
            self._ticker.stop()
        self._ticker = self.set_interval(0.1, self.status.redraw) if self._timed else None

    def on_command(self, command: Command) -> None:
        (self.submit if command.send else self.action_offer)(command.text)

    def _entered(self, line: str, pasted: bool) -> None:
        if not line.strip() and self.story.more:
            self.story.page(1)
        elif not line.strip() and self.reply.ending:
            self.action_count()
        elif line.strip():
            self.submit(line, pasted)

    def submit(self, line: str, pasted: bool = False) -> None:
        echo = self._meant(line.strip())
        reply = self.session.submit(line, pasted=pasted)
        self._answer(reply, echo if len(echo) <= ECHO else echo[:ECHO] + "…")

    def _answer(self, reply: Reply, echo: str) -> None:
        self._warning = ""
        if self.session.closed:
            self.app.exit()
            return
        if "load" in reply.actions or "restart" in reply.actions:
            self._begin(reply)
        else:
            # Against the clock or under a pitch, the story must keep up with the game.
            unhurried = not self._timed and reply.view.mode != "bowl"
            self.story.tell(passages(reply, echo), reply.view.things, keep_place=unhurried)
            self._offer(reply)
        self.show(reply)
        if "timer" in reply.actions:
            self.action_timer()
        if "scores" in reply.actions:
            self.action_scores()
        elif "saves" in reply.actions:
            self.boors.open("saves")

    def restart(self) -> None:
        self._answer(self.session.restart(), "restart")

    def _meant(self, line: str) -> str:
        """A number goes into the story as the command that it stood for."""
        numbered = {str(n): each.command for n, each in enumerate(self.reply.view.suggestions, 1)}
        return numbered.get(line, line)

    def _begin(self, reply: Reply) -> None:
        """A new run is read from its top, and a resumed one from its last command."""
        self.story.clear()
        told = list(passages(reply))
        last = max((n for n, (role, _) in enumerate(told) if role == "command"), default=0)
        self.story.tell(told[:last], reply.view.things)
        self.story.tell(told[last:], reply.view.things)
        self._offer(reply)

    def _offer(self, reply: Reply) -> None:
        keys = PITCH_KEYS if reply.view.mode == "bowl" else KEYS
        if keys != self.footing.keys:
            self.footing.keys = keys
            self.footing.redraw()
        view = reply.view
        asked = reply.passages and view.question and view.question in reply.passages[-1].text
        self.suggestions.show(view.suggestions, "" if asked else view.question or "", reply.ending)
        self._prompt_for(reply)
        if reply.ending and self.is_mounted:
            # Par takes a moment to work out the first time: let that be while the story is read.
            self.set_timer(0.1, self.session.result)

    def _prompt_for(self, reply: Reply) -> None:
        if self._warning:
            self.prompt.placeholder = " Or type what you do, to play on"
        elif self.story.more:
            self.prompt.placeholder = " There is more to read: press Enter"
        elif reply.ending:
            self.prompt.placeholder = " Press Enter for the final score"
        else:
            self.prompt.placeholder = " Type what you do, or a number"

    def on_story_scrolled(self) -> None:
        self._prompt_for(self.reply)

    def remarks(self) -> list[Content]:
        if self._warning:
            return [ink(f" {self._warning} ", ALARM)]
        remarks = [] if self.reply.ranked else [ink("unranked", FADED)]
        if self._timed:
            remarks += splits.latest(self.session.splits())
            remarks.append(ink(f" {clock(self.session.seconds)} ", "bold $amber on $board"))
        return remarks

    def extra_sections(self) -> list[Section]:
        return [lambda width: splits.table(self.session.splits(), width)] if self._timed else []

    def _pressed_twice(self, warning: str) -> bool:
        sure = self._warning == warning
        self._warn("" if sure else warning)
        return sure

    def on_input_changed(self) -> None:
        if self._warning and self.prompt.value:
            self._warn("")

    def _warn(self, warning: str) -> None:
        self._warning = warning
        self._prompt_for(self.reply)
        self.status.redraw()

    def action_pick(self, index: int) -> None:
        if index < len(self.reply.view.suggestions):
            self.submit(str(index + 1))

    def action_thing(self, thing: str) -> None:
        """A click finishes a command that has been begun, and otherwise takes a closer look."""
        if begun := self.prompt.value.strip():
            self.prompt.fill(f"{begun} {thing}")
        else:
            self.submit(f"examine {thing}")

    def action_offer(self, text: str) -> None:
        self.prompt.fill(text)

    def action_count(self) -> None:
        self.boors.open("ending", self)

    def action_help(self) -> None:
        mode = self.reply.view.mode
        topic = {"bowl": "bowl", "home": "season"}.get(mode)
        self.boors.open("help", self.session.peek(f"help {topic}") if topic else (), mode == "bowl")

    def action_scores(self) -> None:
        self.boors.open("scores", self.session.run.setup.seed)

    def action_pockets(self) -> None:
        self.boors.open("pockets", self.session, self.reply.view)

    def action_sheet(self) -> None:
        self.boors.open("sheet", self.session)

    def action_restart(self) -> None:
        then = "practise, unranked" if self.session.is_daily else "start afresh"
        if self._pressed_twice(f"Press again to give up and {then}"):
            self.restart()

    def action_leave(self) -> None:
        kept = self.boors.library.saving
        if kept or self._pressed_twice("Not saved. Press Esc again to lose this run"):
            self.boors.title_screen()

    def action_timer(self) -> None:
        self._timed = not self._timed
        self.boors.library.remember(timer=self._timed)
        self._wind_timer()
        self.show(self.reply)

"""One run in play: a line of text goes in, and a `Reply` comes out.

The opening is on screen before anything that reads a command or a board is imported.
"""

import dataclasses
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from adventure.catalog.loader import ContentError, open_catalog
from adventure.dice import Roll
from adventure.events import Event, Fact, Happening
from adventure.narration.narrator import Narrator
from adventure.narration.sums import phrase
from adventure.parser import Parser
from adventure.reply import Error, Passage, Reply, Suggestion, View
from adventure.session import launch
from adventure.session.keeper import Keeper
from adventure.session.launch import Opening
from adventure.session.library import Library
from adventure.session.records import Result, Split
from adventure.session.story import echo
from adventure.session.turn import Question, Turn
from adventure.storage import files, notes
from adventure.storage.files import StorageError
from adventure.storage.text import one_line

RECENT_PASSAGES = 24
YES_OR_NO = (Suggestion("yes"), Suggestion("no"))


class Session:
    def __init__(self, library: Library, opening: Opening) -> None:
        self.library = library
        self.closed = False
        self.fault: Exception | None = None
        """The last exception that a turn was rolled back for."""
        self._busy = False
        self._take_up(opening)

    def _take_up(self, opening: Opening) -> None:
        self._opening: Opening | None = opening
        self.run, self.game, self.memory = opening.run, opening.game, opening.memory
        self.catalog = open_catalog(self.run.setup.packs)
        self.keeper = Keeper(self.library, opening)
        self.parser = Parser(self.catalog, self.memory.parser)
        folder = self.library.folder
        stale = notes.stale_lines(folder, self.run.run_id) if self.library.saving else frozenset()
        self.narrator = Narrator(self.catalog, self.run.setup.seed, self.memory.narrator, stale)
        self.question: Question | None = None
        self.story = self.memory.story.copy()
        self.story_is_whole = not opening.resumed
        self._best: list[float] | None = None

    @property
    def seed(self) -> str:
        return self.run.seed

    @property
    def is_daily(self) -> bool:
        return self.run.setup.daily

    @property
    def seconds(self) -> float:
        return self.keeper.stopwatch.seconds

    @property
    def view(self) -> View:
        """The mode's view, unless a question of ours has taken over its suggestions."""
        if self.question is None:
            return self.game.view
        text, answers, _ = self.question
        return dataclasses.replace(self.game.view, question=text, suggestions=answers)

    def start(self) -> Reply:
        """The opening scene, or for a resumed run the recent story."""
        turn = Turn()
        self._open(turn)
        return self._reply(turn)

    def submit(self, text: str, pasted: bool = False) -> Reply:
        from adventure.session import commands

        return self._turn(lambda turn: commands.read(self, text, turn), text, not pasted)

    def restart(self) -> Reply:
        """The same seed from the top, with no question asked."""
        return self._turn(self.start_again, "restart")

    def peek(self, text: str) -> tuple[Passage, ...]:
        """What a command that only looks would say. The story and its memory are left alone."""
        from adventure.session import commands

        memory = self.memory.narrator.model_copy(deep=True)
        narrator = Narrator(self.catalog, self.run.setup.seed, memory)
        return tuple(narrator.tell(commands.peek(self, text)))

    def complete(self, prefix: str) -> list[str]:
        offered = [each.command for each in self.view.suggestions]
        fitting = [command for command in offered if command.startswith(prefix.lower())]
        return [*dict.fromkeys(fitting + self.parser.complete(prefix, self.game.mode.scope()))]

    def warm_up(self) -> Iterator[object]:
        """Steps to take while the player reads. A faulty file is reported when it is needed."""
        with suppress(ContentError):
            yield from self.parser.warm_up(self.game.mode.scope())

    def splits(self) -> list[Split]:
        from adventure.session import results

        if self._best is None:
            self._best = results.best_splits(self.library, self.run)
        return results.splits_against(self.run, self._best)

    def result(self) -> Result | None:
        from adventure.session import results

        return results.result(self.keeper, self.catalog)

    def close(self) -> None:
        """Safe from a signal handler: a turn that is half done is not saved."""
        if not self.closed and not self._busy:
            self.keeper.close()
        self.closed = True

    # The rest is for commands.py and meta.py.

    def tell(self, turn: Turn, happenings: Sequence[Happening]) -> None:
        if not happenings:
            return
        passages = self.narrator.tell(happenings)
        self.parser.notice(happenings, passages)
        turn.passages += passages
        turn.rolls += [each for each in happenings if isinstance(each, Roll)]

    def say(self, turn: Turn, key: str, /, **facts: Fact) -> None:
        self.tell(turn, [Event(key, facts)])

    def refuse(self, turn: Turn, key: str, error: Error = "refused", /, **facts: Fact) -> None:
        self.say(turn, key, **facts)
        turn.error = error

    def confirm(self, turn: Turn, question: Event, on_yes: Callable[[Turn], object]) -> None:
        self.tell(turn, [question])
        self.question = Question(phrase(self.catalog, question), YES_OR_NO, on_yes)

    def start_again(self, turn: Turn) -> None:
        self.keeper.abandon()
        self.switch(turn, launch.again(self.library, self.run), "restart")

    def switch(self, turn: Turn, opening: Opening, verb: str) -> None:
        """Carry on in another run. The reply becomes its opening."""
        turn.passages.clear()
        turn.rolls.clear()
        turn.actions.append(verb)
        turn.changed, turn.stopped, turn.off_record = False, True, True
        self._take_up(opening)
        self._open(turn)

    def _open(self, turn: Turn) -> None:
        opening, self._opening = self._opening, None
        if opening is None or opening.resumed:
            turn.passages += self.story[-RECENT_PASSAGES:]
        if opening is not None:
            self.tell(turn, [Event("saves.resumed")] * opening.resumed + opening.happenings)
            if not opening.resumed:
                self._write_down(turn.passages)
            self.keeper.start()

    def _turn(self, play: Callable[[Turn], object], line: str, typed: bool = True) -> Reply:
        if self._opening:
            self.start()
        turn = Turn(line, typed and self.library.typed)
        # Left set if an interrupt cuts the turn short, so that `close` saves none of it.
        self._busy = True
        try:
            play(turn)
        except StorageError as error:
            self.refuse(turn, "saves.trouble", cause=one_line(str(error)))
        except Exception as fault:
            self._recover(turn, fault)
        if not turn.off_record or turn.changed:
            self._write_down([echo(one_line(turn.line.strip())), *turn.passages])
        if turn.changed:
            self.keeper.keep()
        self._busy = False
        if "quit" in turn.actions:
            self.close()
        return self._reply(turn)

    def _recover(self, turn: Turn, fault: Exception) -> None:
        self.fault, self.question = fault, None
        self.game.roll_back()
        cause = str(fault) if isinstance(fault, ContentError) else type(fault).__name__
        self.refuse(turn, "session.fault", "internal", cause=cause)
        if self.library.saving:
            with suppress(StorageError):
                report = "".join(traceback.format_exception(fault))
                files.write(self.library.folder.fault, report.encode(errors="replace"))

    def _write_down(self, passages: Sequence[Passage]) -> None:
        self.story += passages
        self.memory.story += passages
        del self.memory.story[:-RECENT_PASSAGES]

    def _reply(self, turn: Turn) -> Reply:
        if notices := self.keeper.notices:
            self.tell(turn, notices)
            notices.clear()
        return Reply(
            passages=tuple(turn.passages),
            view=self.view,
            ranked=not self.run.unranked,
            error=turn.error,
            corrected=turn.corrected,
            actions=tuple(turn.actions),
            rolls=tuple(turn.rolls),
            ending=self.game.ending,
        )

"""Keeps a run: its clock, its rank, its autosave, and at the end its row."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from adventure.events import Event
from adventure.reply import Ending, JibView
from adventure.session import clock, daily
from adventure.session.launch import Opening, is_at_stake, new_id
from adventure.session.library import Library
from adventure.storage import dailies, files, notes, saves, shelf, splits
from adventure.storage.dailies import ABANDONED, Day
from adventure.storage.files import StorageError
from adventure.storage.run import Unranked
from adventure.storage.saves import Summary


class Keeper:
    def __init__(self, library: Library, opening: Opening) -> None:
        self.library, self.folder = library, library.folder
        self.run, self.game, self.memory = opening.run, opening.game, opening.memory
        self.stopwatch = clock.Stopwatch(self.run.seconds)
        self.notices: list[Event] = []
        """What the player has yet to be told."""
        self.new_tales: tuple[str, ...] = ()
        self._went_back_on = opening.went_back_on
        self._may_have_row = opening.resumed
        self.failing = False
        self._stamp = files.stamp(self._path)
        self._kept = self.game.log.actions.copy()

    @property
    def _path(self) -> Path:
        return self.folder.autosave(self.run.run_id)

    @property
    def at_stake(self) -> bool:
        """Whether there is a rank still to lose."""
        return not self.run.unranked and not self.game.ending

    @property
    def who(self) -> str:
        return self.run.setup.name or str(getattr(self.game.view, "boor", "")) or "The Boor"

    def start(self) -> None:
        self.stopwatch.run(not self.game.ending)
        self.keep()

    def unrank(self, reason: Unranked) -> None:
        if not self.run.unranked:
            self.run.unranked = reason
            self.notices.append(Event(f"unranked.{reason}"))

    def moved(self, typed: bool, reopened_by: Unranked = "carried_on") -> None:
        """The state has changed."""
        run, view, ending = self.run, self.game.view, self.game.ending
        run.typed &= typed
        if self.memory.recorded:
            # The ending's row stands, so what comes after it is a run of its own.
            run.run_id, self.memory.recorded, self._stamp = new_id(), False, None
            self.unrank(reopened_by)
        if self._went_back_on:
            self._unrank_original()
        self.stopwatch.run(not ending)
        if run.distance and isinstance(view, JibView):
            aboard = ending is not None and ending.kind == "train"
            passed = splits.passed(run.distance, view.blocks, aboard)
            run.splits += [self.stopwatch.seconds] * (passed - len(run.splits))

    def keep(self) -> None:
        """Autosave, and record an ending. A run that only looks at an earlier save is not kept."""
        ending = self.game.ending
        if not self.library.saving or self._went_back_on:
            self.memory.recorded = ending is not None
            return
        with self._reporting():
            self._autosave()
            if ending and not self.memory.recorded:
                self._record(ending)
                self.memory.recorded = True
                self._autosave()
                shelf.tidy(self.folder)
            self.failing = False

    def overtaken(self) -> bool:
        """Whether another window has played this run on since we last saved it."""
        if not self.library.saving or files.stamp(self._path) in (self._stamp, None):
            return False
        try:
            other = saves.read(self._path)
        except StorageError:
            return False
        if other.unranked:
            self.unrank(other.unranked)
        return other.log != self._kept

    def write(self, path: Path) -> None:
        view, run = self.game.view, self.run
        run.seconds = self.stopwatch.seconds
        ending = self.game.ending
        summary = Summary(
            who=self.who,
            where=ending.title if ending else view.title,
            take=getattr(view, "take", 0),
            finished=ending is not None or run.unranked == "restarted",
        )
        saves.write(path, run, summary, self.game.snapshot, self.memory, self.game.log)

    def close(self) -> None:
        self.stopwatch.run(False)
        self.rest()

    def rest(self) -> None:
        """Save what has passed since the last action: the time, and the prose that was read."""
        if self.library.saving and not self.overtaken():
            self.keep()
            with self._reporting():
                if self.game.log:
                    notes.remember_lines(self.folder, self.run.run_id, [*self.memory.narrator.told])

    def abandon(self) -> None:
        """The same seed is about to be started again."""
        if not self.game.ending and not self.overtaken():
            self.run.unranked = "restarted"
            if self.library.saving and (day := self.run.day):
                with self._reporting():
                    dailies.settle(self.folder, day, Day(self.run.run_id, ABANDONED))
        self.close()
        if self.library.saving:
            with self._reporting():
                shelf.tidy(self.folder)

    def card(self, ending: Ending) -> str:
        day = self.run.day
        if day is None:
            return ""
        days = dailies.read_all(self.folder) if self.library.saving else {}
        return daily.card(day, ending, daily.streak(days, day), not self.run.unranked)

    def _autosave(self) -> None:
        self.write(self._path)
        self._stamp, self._kept = files.stamp(self._path), self.game.log.actions.copy()

    def _unrank_original(self) -> None:
        path, self._went_back_on = self.folder.autosave(self._went_back_on), ""
        if self.library.saving and files.stamp(path):
            with self._reporting():
                if is_at_stake(original := saves.read(path)):
                    original.unranked = "earlier_save"
                    saves.rewrite(path, original)

    def _record(self, ending: Ending) -> None:
        from adventure.session.row import row_for
        from adventure.storage import leaderboard

        folder, run = self.folder, self.run
        with folder.locked():
            # A game killed between the row and the autosave comes back here.
            if not (self._may_have_row and leaderboard.find(folder.leaderboard, run.run_id)):
                self._may_have_row = True
                leaderboard.append(
                    folder, [row_for(folder, run, self.who, ending, self.game.log.actions)]
                )
                if ending.tale_keys and not run.setup.packs:
                    known = notes.counts(folder, "scrapbook")
                    titles = zip(ending.tale_keys, ending.tales, strict=False)
                    self.new_tales = tuple(tale.label for key, tale in titles if key not in known)
                    notes.count(folder, "scrapbook", *ending.tale_keys)
        if day := run.day:
            dailies.settle(
                folder, day, Day(run.run_id, ending.kind, ending.score, self.card(ending))
            )

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """Play goes on without the disk. The player hears once, until it works again."""
        try:
            yield
        except StorageError as error:
            if not self.failing:
                self.notices.append(Event("saves.failing", {"cause": str(error)}))
            self.failing = True

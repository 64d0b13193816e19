"""The player's data folder, as every front end sees it.

The title screen is drawn from this, so whatever needs the rules or pydantic is imported on use.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from adventure.session.daily import Diary, diary, twist
from adventure.session.records import Course, Scrap
from adventure.storage import dailies, files, notes, shelf
from adventure.storage.files import StorageError
from adventure.storage.folder import Folder
from adventure.storage.shelf import Listing
from adventure.storage.text import fold

if TYPE_CHECKING:
    from adventure.session.launch import Opening
    from adventure.session.replay import Replay
    from adventure.session.session import Session
    from adventure.storage.boards import Contest
    from adventure.storage.leaderboard import Row


class Library:
    def __init__(
        self,
        folder: str | Path | None = None,
        saving: bool = True,
        typed: bool = True,
        name: str = "",
    ) -> None:
        self.folder = Folder(folder)
        self.saving = saving
        """False under --no-save: nothing is written, and a new run reads nothing."""
        self.typed = typed
        """Whether the commands come from a terminal."""
        self.name = name
        self._rows: tuple[object, list[Row]] = (None, [])

    def new(self, mode: str = "jib", seed: str | None = None, **options: Any) -> Session:
        """`options` are the other fields of a `Setup`."""
        from adventure.session import launch

        return self._play(launch.new(self, mode, seed, **options))

    def daily(self, day: date | None = None) -> Session:
        from adventure.session import launch

        return self._play(launch.daily(self, day))

    def season(self, seed: str | None = None) -> Session:
        """The unfinished season, on this seed if one is given, or else a new one."""
        for each in self._unfinished() if self.saving else ():
            if each.mode == "season" and (seed is None or fold(seed) == fold(each.seed)):
                return self.load(each.name)
        return self.new("season", seed)

    def load(self, name_or_path: str | Path | None = None) -> Session:
        from adventure.session import launch

        return self._play(launch.load(self, str(name_or_path or "")))

    def _play(self, opening: Opening) -> Session:
        from adventure.session.session import Session

        return Session(self, opening)

    def saves(self) -> list[Listing]:
        return list(shelf.listings(self.folder))

    def unfinished(self) -> Listing | None:
        """The run to continue."""
        return next(self._unfinished(), None)

    def _unfinished(self) -> Iterator[Listing]:
        autosaves = (each for each in shelf.listings(self.folder) if each.auto)
        return (each for each in autosaves if not each.finished and not each.problem)

    def how_to_play(self) -> str:
        from adventure.catalog.loader import open_catalog
        from adventure.catalog.prose import deck

        return deck(open_catalog(), "help.jib").plain

    def courses(self) -> list[Course]:
        from adventure.session.seeds import seed_book

        return list(seed_book().courses)

    def scrapbook(self) -> list[Scrap]:
        from adventure.catalog.book import Book
        from adventure.catalog.loader import open_catalog

        earned = notes.counts(self.folder, "scrapbook")
        tales = Book(open_catalog()).tales.items()
        return [Scrap(tale.title, tale.how, tale.points, earned.get(key, 0)) for key, tale in tales]

    def diary(self) -> Diary:
        return diary(self.folder)

    def twist(self, day: date) -> tuple[str, str]:
        return twist(day)

    def card(self, day: date) -> str:
        record = dailies.read(self.folder, day)
        return record.card if record else ""

    def rows(self) -> list[Row]:
        """The leaderboard, read again only when it has changed."""
        from adventure.storage import leaderboard

        stamp = files.stamp(self.folder.leaderboard)
        if stamp != self._rows[0]:
            self._rows = (stamp, leaderboard.rows(self.folder.leaderboard))
        return self._rows[1]

    def contests(self) -> list[Contest]:
        from adventure.storage import boards

        return boards.contests(self.rows())

    def replay(self, run_or_path: str | Path) -> Replay:
        from adventure.session import replay

        return replay.find(self.folder, str(run_or_path))

    def write_story(self, replay: Replay, path: Path | None = None) -> Path:
        from adventure.session.story import as_text

        path = path or self.folder.stories / f"{replay.run.run_id}.txt"
        files.write(path, as_text(replay.title, replay.story()).encode())
        return path

    def settings(self) -> dict[str, Any]:
        return notes.read(self.folder, "settings")

    def remember(self, **settings: object) -> None:
        if self.saving:
            with suppress(StorageError):
                notes.write(self.folder, "settings", self.settings() | settings)

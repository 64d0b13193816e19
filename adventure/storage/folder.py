"""Where everything lives in the data folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from adventure.storage.files import blaming

AUTO = "auto-"
LOCK_SECONDS = 30


class Folder:
    def __init__(self, root: str | Path | None = None) -> None:
        self.root = Path(os.path.expanduser(root or os.environ.get("BOORS_DATA_DIR") or _usual()))
        self.saves = self.root / "saves"
        self.dailies = self.root / "dailies"
        self.stories = self.root / "stories"
        self.leaderboard = self.root / "leaderboard.jsonl"
        self.fault = self.root / "last-fault.txt"

    def autosave(self, run_id: str) -> Path:
        return self.saves / f"{AUTO}{run_id}.json"

    def daily(self, day: date) -> Path:
        return self.dailies / f"{day}.json"

    def note(self, name: str) -> Path:
        return self.root / f"{name}.json"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other games out of the files that all runs share."""
        from filelock import FileLock  # 30 ms that a launch does not need

        with blaming(self.root):
            self.root.mkdir(parents=True, exist_ok=True)
            with FileLock(self.root / ".lock", timeout=LOCK_SECONDS):
                yield


def _usual() -> str:
    from platformdirs import user_data_dir

    return user_data_dir("boors", appauthor=False)

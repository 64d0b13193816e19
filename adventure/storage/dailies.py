"""The record of each day's one ranked attempt: a small file a day."""

import json
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from adventure.storage import files
from adventure.storage.files import StorageError
from adventure.storage.folder import Folder

ABANDONED = "abandoned"


class Day(NamedTuple):
    run_id: str
    ending: str = ""
    """Empty until the attempt is over."""
    score: int = 0
    card: str = ""


def read(folder: Folder, day: date) -> Day | None:
    """A record that cannot be read still shows that the attempt was made."""
    if not folder.daily(day).is_file():
        return None
    try:
        data = files.read_json(folder.daily(day))
        run_id, ending, card = (str(data[key]) for key in ("run_id", "ending", "card"))
        return Day(run_id, ending, int(data["score"]), card)
    except (StorageError, KeyError, TypeError, ValueError, OverflowError):
        return Day("", ABANDONED)


def read_all(folder: Folder) -> dict[date, Day]:
    days = {}
    for path in sorted(folder.dailies.glob("*.json")):
        with suppress(ValueError):
            day = date.fromisoformat(path.stem)
            if record := read(folder, day):
                days[day] = record
    return days


def write(folder: Folder, day: date, record: Day) -> None:
    files.write(folder.daily(day), json.dumps(record._asdict()).encode())


def claim(folder: Folder, day: date, run_id: str) -> Day:
    """The day's attempt, which is this run unless another got there first."""
    with folder.locked():
        record = read(folder, day)
        if record is None:
            record = Day(run_id)
            write(folder, day, record)
        return record


def settle(folder: Folder, day: date, result: Day) -> None:
    """Only the attempt that claimed the day gives it a result, and only once."""
    if read(folder, day) == Day(result.run_id):
        write(folder, day, result)

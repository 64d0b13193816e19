"""Small files that the game can do without: settings, the scrapbook, lines lately told."""

import json
from collections.abc import Mapping
from typing import Any

from adventure.storage import files
from adventure.storage.files import StorageError
from adventure.storage.folder import Folder

RUNS_REMEMBERED = 6


def read(folder: Folder, name: str) -> dict[str, Any]:
    try:
        return files.read_json(folder.note(name))
    except StorageError:
        return {}


def write(folder: Folder, name: str, note: Mapping[str, object]) -> None:
    files.write(folder.note(name), json.dumps(note).encode(), keep_previous=True)


def counts(folder: Folder, name: str) -> dict[str, int]:
    return {key: count for key, count in read(folder, name).items() if isinstance(count, int)}


def count(folder: Folder, name: str, *keys: str) -> None:
    tally = counts(folder, name)
    write(folder, name, tally | {key: tally.get(key, 0) + 1 for key in keys})


def stale_lines(folder: Folder, run_id: str) -> frozenset[int]:
    """The lines of prose told in the last few runs other than this one."""
    runs = [lines for key, lines in read(folder, "told").items() if key != run_id]
    lists = [lines for lines in runs if isinstance(lines, list)]
    return frozenset(line for lines in lists for line in lines if isinstance(line, int))


def remember_lines(folder: Folder, run_id: str, lines: list[int]) -> None:
    runs = read(folder, "told") | {run_id: lines}
    write(folder, "told", dict(list(runs.items())[-RUNS_REMEMBERED:]))

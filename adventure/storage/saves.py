"""The save file. docs/saves.md describes it."""

import itertools
import shutil
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json

from adventure.actions import Action
from adventure.narration.narrator import NarratorMemory
from adventure.parser import ParserMemory
from adventure.reply import Passage
from adventure.storage import files, shelf
from adventure.storage.files import Damaged, StorageError
from adventure.storage.run import Log, Run, first_fault
from adventure.storage.versions import FORMAT


class Summary(BaseModel, defer_build=True):
    """Enough to list a save without loading the rules."""

    who: str
    where: str
    take: int
    finished: bool


class Memory(BaseModel, defer_build=True):
    """What a resumed run needs beyond its state. None of it can change a result."""

    story: list[Passage] = []
    undo: list[int] = []
    """The lengths of the log that undo goes back to, the latest last."""
    recorded: bool = False
    """The ending has its row on the leaderboard."""
    narrator: NarratorMemory
    parser: ParserMemory


class Save(Run, defer_build=True):
    summary: Summary
    snapshot: dict[str, Any]
    memory: Memory
    log: list[Action]


def write(path: Path, run: Run, summary: Summary, snapshot: str, memory: Memory, log: Log) -> None:
    """Put together by hand, so that the log has a line for each action and is not encoded again."""
    head = {"format": FORMAT, **run.own_fields(), "summary": summary}
    opening = to_json(head | {"snapshot": from_json(snapshot)}, indent=1).removesuffix(b"\n}")
    actions = log.encode(",\n  ").encode()
    data = b'%s,\n "memory": %s,\n "log": [\n  %s\n ]\n}\n' % (opening, to_json(memory), actions)
    if len(data) > files.MAX_JSON_BYTES:
        raise StorageError(f"{path}: this run has grown too long to save")
    files.write(path, data, keep_previous=True)


def read(path: Path) -> Save:
    data = files.read_json(path)
    shelf.check_format(data, path)
    try:
        return Save.model_validate(data)
    except ValidationError as error:
        raise Damaged(f"{path}: damaged, or not a Boors save ({first_fault(error)})") from None


def rewrite(path: Path, save: Save) -> None:
    write(path, save, save.summary, to_json(save.snapshot).decode(), save.memory, Log(save.log))


def read_or_previous(path: Path) -> tuple[Save, bool]:
    """The save, and whether it was damaged so that the copy before it had to serve."""
    try:
        return read(path), False
    except Damaged as damage:
        try:
            return read(files.previous(path)), True
        except StorageError:
            raise damage from None


def mend(path: Path) -> None:
    """Set a damaged save aside, and put its previous copy in its place."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
    with files.blaming(path):
        shutil.copyfile(path, next(name for name in names if not name.exists()))
        files.write(path, files.previous(path).read_bytes())

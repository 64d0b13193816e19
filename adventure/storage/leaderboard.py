"""leaderboard.jsonl: a line for each finished run, only ever appended to."""

import codecs
import os
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from pydantic import AwareDatetime, Field, ValidationError

from adventure.actions import Action
from adventure.reply import EndingKind
from adventure.storage.files import MAX_JSON_BYTES, MEGABYTE, StorageError, blaming, check_size
from adventure.storage.folder import Folder
from adventure.storage.run import Log, Run, Text, first_fault

MAX_BROUGHT_BYTES = 500 * MEGABYTE
JUNK_ALLOWED = 100
"""Lines at the top of a file that may be something other than rows."""


class Row(Run, defer_build=True):
    """A result. The boards need no more, and leaving out the log makes them quick to read."""

    name: Text
    ending: EndingKind
    score: int = Field(gt=-(10**12), lt=10**12)
    take: int = Field(gt=-(10**12), lt=10**12)
    actions: int = Field(ge=0, lt=10**12)
    ranked: bool
    finished: AwareDatetime
    friend: bool = False
    """It came from somebody else's file."""


class LoggedRow(Row, defer_build=True):
    log: list[Action] = Field(exclude=True)

    def line(self) -> bytes:
        head = self.model_dump_json().removesuffix("}")
        # Some tools take these for the end of a line.
        for separator in "\x85\u2028\u2029":
            head = head.replace(separator, f"\\u{ord(separator):04x}")
        return f'{head},"log":[{Log(self.log).encode(",")}]}}\n'.encode()


R = TypeVar("R", bound=Row)


def lines(path: Path) -> Iterator[tuple[int, bytes]]:
    """Each line that is not blank, with its number. An overlong one is cut short."""
    if not os.path.exists(path):
        return
    with blaming(path), path.open("rb") as stream:
        for number, line in enumerate(iter(lambda: stream.readline(MAX_JSON_BYTES), b""), 1):
            rest = line
            while len(rest) == MAX_JSON_BYTES and not rest.endswith(b"\n"):
                rest = stream.readline(MAX_JSON_BYTES)
            if text := line.removeprefix(codecs.BOM_UTF8).strip():
                yield number, text


def parse(line: bytes, shape: type[R]) -> R | str:
    """The row, or what is wrong with the line."""
    try:
        return shape.model_validate_json(line)
    except ValidationError as error:
        return first_fault(error)


def rows(path: Path) -> list[Row]:
    """In the order they were added. A run counts once, and junk not at all."""
    found: dict[str, Row] = {}
    for _, line in lines(path):
        if isinstance(row := parse(_without_log(line), Row), Row):
            found.setdefault(row.run_id, row)
    return list(found.values())


def _without_log(line: bytes) -> bytes:
    """A log that closes its line is most of that line, and need not be parsed to be dropped."""
    head, log, _ = line.partition(b',"log":[[')
    return head + b"}" if log and line.endswith(b"]]}") else line


def find(path: Path, run_id: str) -> LoggedRow | None:
    wanted = run_id.encode(errors="replace")
    candidates = (parse(line, LoggedRow) for _, line in lines(path) if wanted in line)
    return next((row for row in candidates if isinstance(row, Row) and row.run_id == run_id), None)


def brought(path: Path) -> Iterator[tuple[int, LoggedRow | str]]:
    """Each line of somebody else's file. One that does not open like a leaderboard is refused."""
    check_size(path, MAX_BROUGHT_BYTES)
    parsed = ((number, parse(line, LoggedRow)) for number, line in lines(path))
    opening = list(islice(parsed, JUNK_ALLOWED))
    if not opening:
        raise StorageError(f"{path}: the file is empty")
    if not any(isinstance(row, Row) for _, row in opening):
        number, fault = opening[0]
        raise StorageError(f"{path}: not a Boors leaderboard in UTF-8 (line {number}: {fault})")
    return chain(opening, parsed)


def last(path: Path) -> LoggedRow | None:
    latest = deque((row for _, row in brought(path) if isinstance(row, Row)), maxlen=1)
    return latest[0] if latest else None


def append(folder: Folder, new: Iterable[LoggedRow]) -> None:
    """Call it inside `folder.locked()`. It reads one byte, however long the file is."""
    with blaming(folder.leaderboard), folder.leaderboard.open("a+b") as stream:
        if stream.seek(0, os.SEEK_END):
            stream.seek(-1, os.SEEK_END)
            if stream.read(1) != b"\n":
                stream.write(b"\n")  # A torn last line must not take this row with it.
        stream.writelines(row.line() for row in new)
        stream.flush()
        os.fsync(stream.fileno())

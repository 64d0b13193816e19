"""The saves folder: naming, finding and listing. The title screen needs no more than this."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from adventure.storage import files
from adventure.storage.files import Damaged, StorageError
from adventure.storage.folder import AUTO, Folder
from adventure.storage.text import MAX_NAME, fold, one_line
from adventure.storage.versions import FORMAT

NAME = re.compile(rf"\w[\w '’-]{{0,{MAX_NAME - 1}}}")
RESERVED = re.compile(rf"con|prn|aux|nul|(com|lpt)[\d¹²³]|{AUTO}.*")
"""Windows keeps these for devices, and we keep the last for autosaves."""
FINISHED_KEPT = 20
DRAFT_SECONDS = 3600
"""A half-written file as old as this was left by a game that was killed."""


class Listing(NamedTuple):
    name: str
    auto: bool
    when: datetime
    mode: str = ""
    who: str = ""
    where: str = ""
    take: int = 0
    seed: str = ""
    finished: bool = False
    ranked: bool = False
    run_id: str = ""
    problem: str = ""
    """Why it cannot be loaded, if it cannot."""


def may_name(name: str) -> bool:
    return bool(NAME.fullmatch(name)) and not RESERVED.fullmatch(fold(name))


def paths(folder: Folder) -> list[tuple[datetime, Path]]:
    """Newest first."""
    found = []
    for path in folder.saves.glob("*.json"):
        with suppress(OSError):  # Another game may be tidying up.
            found.append((path.stat().st_mtime_ns, path))
    return [(datetime.fromtimestamp(ns / 1e9, UTC), path) for ns, path in sorted(found)[::-1]]


def named(folder: Folder, name: str) -> Path | None:
    """Case is ignored everywhere, since some file systems ignore it."""
    wanted = (fold(name), fold(f"{name}.json"), fold(f"{AUTO}{name}.json"))
    present = {fold(path.name): path for path in folder.saves.glob("*.json")}
    return next((present[each] for each in wanted if each in present), None)


def find(folder: Folder, name_or_path: str) -> Path | None:
    path = Path(os.path.expanduser(name_or_path))
    return named(folder, name_or_path) or (path if os.path.exists(path) else None)


def listings(folder: Folder) -> Iterator[Listing]:
    for when, path in paths(folder):
        bare = Listing(one_line(path.stem), path.name.startswith(AUTO), when)
        try:
            yield _describe(bare, path)
        except Damaged as damage:
            try:
                yield _describe(bare, files.previous(path))
            except StorageError:
                yield bare._replace(problem=_cause(damage, path))
        except StorageError as error:
            yield bare._replace(problem=_cause(error, path))


def check_format(data: dict[str, object], path: Path) -> None:
    version = data.get("format")
    if not isinstance(version, int):
        raise Damaged(f"{path}: not a Boors save")
    if version > FORMAT:
        raise StorageError(
            f"{path}: saved by a newer Boors, in format {version}; this one reads format {FORMAT}"
        )


def _describe(bare: Listing, path: Path) -> Listing:
    data = files.read_json(path)
    check_format(data, path)
    try:
        summary = data["summary"]
        return bare._replace(
            mode=one_line(str(data["setup"]["mode"])),
            who=one_line(str(summary["who"])),
            where=one_line(str(summary["where"])),
            take=int(summary["take"]),
            seed=one_line(str(data["seed"])),
            finished=bool(summary["finished"]),
            ranked=not data["unranked"],
            run_id=one_line(str(data["run_id"])),
        )
    except (KeyError, TypeError, ValueError, OverflowError):
        raise Damaged(f"{path}: not a Boors save") from None


def _cause(error: StorageError, path: Path) -> str:
    return one_line(str(error).removeprefix(f"{path}: "))


def tidy(folder: Folder) -> None:
    """Drop the oldest autosaves of runs that are over. Named saves are the player's to drop."""
    over = [each for each in listings(folder) if each.auto and each.finished]
    for listing in over[FINISHED_KEPT:]:
        path = folder.saves / f"{listing.name}.json"
        with files.blaming(path):
            files.previous(path).unlink(missing_ok=True)
            path.unlink(missing_ok=True)
    for draft in folder.saves.glob(".*.tmp"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > DRAFT_SECONDS:
                draft.unlink()

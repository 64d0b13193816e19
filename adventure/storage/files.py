"""Reading with a limit, and writing all or nothing."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

MEGABYTE = 1_000_000
MAX_JSON_BYTES = 16 * MEGABYTE


class StorageError(Exception):
    """Its text is one line for the player, and names the file and the cause."""


class Damaged(StorageError):
    """The file is not what it should be, so an earlier copy is worth trying."""


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"{path}: {error.strerror or error}") from None


def check_size(path: Path, limit: int) -> None:
    with blaming(path):
        size = path.stat().st_size
    if not path.is_file():
        raise StorageError(f"{path}: not an ordinary file")
    if size > limit:
        raise StorageError(f"{path}: larger than the limit of {limit // MEGABYTE} MB")


def read_json(path: Path) -> dict[str, Any]:
    check_size(path, MAX_JSON_BYTES)
    try:
        with blaming(path):
            data = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise Damaged(f"{path}: damaged, or not a Boors file ({error})") from None
    if not isinstance(data, dict):
        raise Damaged(f"{path}: not a Boors file")
    return data


def stamp(path: Path) -> tuple[int, int, int] | None:
    """Differs whenever the file has been written since it was last taken."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def previous(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def write(path: Path, data: bytes, *, keep_previous: bool = False) -> None:
    """At every instant `path` is whole: it holds either what it did before, or `data`."""
    with blaming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
        try:
            with draft.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if keep_previous and path.exists():
                previous(path).unlink(missing_ok=True)
                shutil.copyfile(path, previous(path))
            os.replace(draft, path)
        except BaseException:
            with suppress(OSError):
                draft.unlink()
            raise

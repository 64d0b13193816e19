"""Looking after the leaderboard: verify it, merge a friend's, export it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from adventure import modes
from adventure.session.launch import unranked_by
from adventure.session.library import Library
from adventure.session.replay import play_back
from adventure.storage import boards, leaderboard, notes
from adventure.storage.files import StorageError
from adventure.storage.leaderboard import LoggedRow, Row
from adventure.storage.livesplit import encode
from adventure.storage.text import daily_seed, fold
from adventure.storage.versions import RULES


@dataclass
class Audit:
    verified: int = 0
    unchecked: int = 0
    """Rows that cannot be replayed here: other rules, a pack, or an edited save."""
    duplicates: int = 0
    failures: list[str] = field(default_factory=list)


def verify(library: Library) -> Audit:
    audit, path = Audit(), library.folder.leaderboard
    lines = (
        (number, leaderboard.parse(line, LoggedRow)) for number, line in leaderboard.lines(path)
    )
    for _ in _sound(lines, audit, known=None):
        pass
    return audit


def merge(library: Library, path: Path) -> Audit:
    audit, folder = Audit(), library.folder
    new = list(_sound(leaderboard.brought(path), audit, {row.run_id for row in library.rows()}))
    if new:
        with folder.locked():
            # Another merge may have finished while these were being replayed.
            known = {row.run_id for row in library.rows()}
            fresh = (row for row in new if row.run_id not in known)
            leaderboard.append(folder, (row.model_copy(update={"friend": True}) for row in fresh))
    return audit


def _sound(
    lines: Iterable[tuple[int, LoggedRow | str]], audit: Audit, known: set[str] | None
) -> Iterator[LoggedRow]:
    """The rows that hold up. With `known`, each run is looked at only once."""
    for number, row in lines:
        if isinstance(row, str):
            audit.failures.append(f"line {number}: not a row ({row})")
            continue
        if known is not None and row.run_id in known:
            audit.duplicates += 1
            continue
        replayable = row.rules == RULES and not row.setup.packs and row.unranked != "edited"
        if fault := _contradiction(row) or (replayable and _misreported(row)):
            audit.failures.append(f"line {number}: run {row.run_id} by {row.name}: {fault}")
            continue
        audit.verified += replayable
        audit.unchecked += not replayable
        if known is not None:
            known.add(row.run_id)
        yield row


def _contradiction(row: LoggedRow) -> str:
    if row.ranked and (row.unranked or unranked_by(row.setup)):
        return "it is marked ranked, but was not played for a rank"
    if row.setup.seed != (daily_seed(row.day) if row.day else fold(row.seed)):
        return "its seed is not the one it was played on"
    if row.setup.daily and row.seed != row.setup.seed:
        return "its date is not the one it was played on"
    if row.actions != len(row.log):
        return f"it claims {row.actions} actions, but its log has {len(row.log)}"
    if sorted(times := [*row.splits, row.seconds]) != times:
        return "its splits do not fit its time"
    return ""


def _misreported(row: LoggedRow) -> str:
    try:
        mode = modes.create(row.setup)
        mode.begin()
    except (ValueError, IndexError):
        return "its setup cannot be played"
    try:
        for number, _ in enumerate(play_back(mode, row.log), 1):
            if row.ranked and number < len(row.log) and mode.ending():
                return "it is marked ranked, but carries on after an ending"
    except StorageError as error:
        return str(error)
    ending = mode.ending()
    if ending is None:
        return "its log stops before the end"
    claims = {
        "an ending": (row.ending, ending.kind),
        "a score": (row.score, ending.score),
        "a take": (row.take, ending.take),
    }
    for what, (claimed, true) in claims.items():
        if claimed != true:
            return f"it claims {what} of {claimed}, but its log gives {true}"
    return ""


def livesplit(library: Library, rows: Sequence[Row]) -> bytes:
    """The player's splits on the last seed, among these rows, on which they got aboard."""
    aboard = [row for row in rows if boards.is_own_jib(row) and boards.is_timed(row)]
    if not aboard:
        raise StorageError("No splits to export: that takes a ranked jib, typed, that got aboard.")
    seed = aboard[-1].setup.seed
    started = notes.counts(library.folder, "attempts").get(seed, 0)
    return encode(boards.own_attempts(rows, seed), started)

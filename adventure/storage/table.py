"""The leaderboard as flat records, for JSON and for spreadsheets."""

import csv
import io
from collections.abc import Iterable
from datetime import UTC

from adventure.storage.leaderboard import Row

COLUMNS = (
    *("run_id", "name", "mode", "seed", "daily", "ending", "score", "take", "seconds", "actions"),
    *("ranked", "unranked", "first", "typed", "friend", "rules", "finished", "splits"),
)
FORMULA_STARTS = ("=", "+", "-", "@")


def record(row: Row) -> dict[str, object]:
    derived = {
        "mode": row.setup.mode,
        "daily": row.day and row.day.isoformat(),
        "finished": row.finished.astimezone(UTC).isoformat(),
    }
    return {name: derived[name] if name in derived else getattr(row, name) for name in COLUMNS}


def spreadsheet(rows: Iterable[Row]) -> bytes:
    """The byte order mark is what tells Excel that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    writer.writerows(map(_cell, record(row).values()) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, list):
        return " ".join(map(str, value))
    if isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS):
        return f"'{value}"
    return value

"""Which rows stand on which board, and in what order."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from adventure.storage.leaderboard import Row
from adventure.storage.versions import RULES

GRAND_TAKE = 1000

Kind = Literal["all_time", "daily", "seed", "season", "bowl", "unranked"]
KINDS: tuple[Kind, ...] = ("all_time", "daily", "seed", "season", "bowl", "unranked")
TITLES = {"all_time": "All-time", "season": "Season", "bowl": "Street Bowl", "unranked": "Unranked"}


class Board(NamedTuple):
    title: str
    rows: list[Row]
    """Best first. Of two equal results the earlier row keeps its place."""
    timed: bool = False


class Contest(NamedTuple):
    """Runs that can fairly be compared: those on one seed, say, under the same rules."""

    title: str
    rows: list[Row]
    kind: Kind
    seed: str = ""
    rules: str = RULES

    def boards(self) -> list[Board]:
        if self.kind == "unranked":
            return [Board("Latest", self.rows[::-1])]
        score = Board("Score", sorted(self.rows, key=lambda row: -row.score))
        if self.kind not in ("daily", "seed"):
            return [score]
        aboard = fastest(self.rows)
        grand = [row for row in aboard if row.take >= GRAND_TAKE]
        return [score, Board("Any%", aboard, timed=True), Board("Grand", grand, timed=True)]


def is_timed(row: Row) -> bool:
    return row.ending == "train" and row.typed


def fastest(rows: Iterable[Row]) -> list[Row]:
    return sorted(filter(is_timed, rows), key=lambda row: row.seconds)


def is_own_jib(row: Row) -> bool:
    """Ranked, by the player, and under today's rules."""
    return row.ranked and not row.friend and row.rules == RULES and row.setup.mode == "jib"


def own_attempts(rows: Iterable[Row], seed: str) -> list[Row]:
    return [row for row in rows if row.setup.seed == seed and is_own_jib(row)]


def contests(rows: Sequence[Row]) -> list[Contest]:
    """Today's rules first, and among dailies and seeds the last played first."""
    found: dict[tuple[str, Kind, str], Contest] = {}
    for row in rows:
        for kind, seed in _entered(row):
            rules = RULES if kind == "unranked" else row.rules
            # Taken out and put back, so that `found` ends with the last played.
            contest = found.pop((rules, kind, seed), None)
            if contest is None:
                title = TITLES.get(kind) or (row.seed if kind == "daily" else f"Seed {row.seed}")
                suffix = "" if rules == RULES else f" (rules {rules})"
                contest = Contest(title + suffix, [], kind, seed, rules)
            contest.rows.append(row)
            found[rules, kind, seed] = contest
    latest_first = [*found.values()][::-1]
    return sorted(latest_first, key=lambda each: (each.rules != RULES, KINDS.index(each.kind)))


def _entered(row: Row) -> list[tuple[Kind, str]]:
    setup = row.setup
    if not row.ranked:
        return [("unranked", "")]
    if setup.mode != "jib":
        return [(setup.mode, "")]
    own: tuple[Kind, str] = ("daily" if setup.daily else "seed", setup.seed)
    return [("all_time", ""), own] if row.first else [own]

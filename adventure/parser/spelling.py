"""Finds the words that a slip of the fingers might have been meant for."""

from collections.abc import Collection, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

KEY_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm")
KEYS = {key: (y, x + y / 2) for y, row in enumerate(KEY_ROWS) for x, key in enumerate(row)}
SOUND_ALIKE = ("aeiouy", "ck", "cs", "sz", "gj", "kq")
LONGEST_WORD = 24

LIKELY = 6
"""The cost of a slip that hands make all day: a swap, a doubled letter, the key next door."""
UNLIKELY = 12
"""The cost of changing a letter for one that has nothing to do with it."""


def near(word: str, known: Collection[str]) -> list[tuple[int, str]]:
    """Known words within reach of this one, each with the cost of believing it was meant."""
    if not 1 < len(word) <= LONGEST_WORD:
        return []
    reach = 1 if len(word) < 4 else 2
    close = process.extract(word, known, scorer=OSA.distance, score_cutoff=reach, limit=None)
    costs = {other: _cost(word, other) for other, distance, _ in close if distance}
    if len(word) > 3:
        for other in known:
            if other.startswith(word) and other != word:
                costs[other] = min(costs.get(other, 99), LIKELY + 3)
    return sorted((cost, other) for other, cost in costs.items())


def affordable(word: str, real: bool = False) -> int:
    """The dearest mend that is made unasked. Short words are too alike to stretch."""
    if real:
        return LIKELY + 3 * (len(word) > 3)
    return {2: 7, 3: 9, 4: 12, 5: 14, 6: 18}.get(len(word), 22)


def _cost(typed: str, meant: str) -> int:
    """Edit distance, with each edit priced by how often typists make it."""
    rows = [[8 * length for length in range(len(meant) + 1)]]
    for i, letter in enumerate(typed, 1):
        beside = typed[max(i - 2, 0) : i - 1] + typed[i : i + 1]
        extra = LIKELY + 1 if any(_touch(letter, other) for other in beside) else 9
        row = [rows[-1][0] + extra]
        for j, wanted in enumerate(meant, 1):
            dropped = LIKELY - 1 if meant[j - 2 : j - 1] == wanted else LIKELY + 1
            cost = min(
                rows[-1][j] + extra, row[-1] + dropped, rows[-1][j - 1] + _swap(letter, wanted)
            )
            if i > 1 and j > 1 and letter == meant[j - 2] and typed[i - 2] == wanted:
                cost = min(cost, rows[-2][j - 2] + LIKELY - 1)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]


def _swap(letter: str, wanted: str) -> int:
    if letter == wanted:
        return 0
    if _touch(letter, wanted):
        return LIKELY + 1
    return 9 if any(letter in group and wanted in group for group in SOUND_ALIKE) else UNLIKELY


def _touch(one: str, other: str) -> bool:
    first: Sequence[float] = KEYS.get(one, (9, 99))
    second: Sequence[float] = KEYS.get(other, (-9, -99))
    return abs(first[0] - second[0]) <= 1 and abs(first[1] - second[1]) <= 1

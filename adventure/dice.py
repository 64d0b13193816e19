"""Keyed rolls and their exact odds.

Every roll is a hash of (seed, purpose, subject, counter), so a roll never depends on what was
rolled for anything else, and undoing a turn cannot change it.
"""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from hashlib import blake2b
from typing import NamedTuple, TypeVar

T = TypeVar("T")

NOTATION = re.compile(r"(?:(\d*)d([1-9]\d*)(?:x(\d+))?(?:\+(\d+))?|(\d+))")
"""Dice as the rule book prints them: `3d6`, `d66+50`, `d20x100`, or a plain number."""


class Modifier(NamedTuple):
    name: str
    value: int


class Odds(NamedTuple):
    """A roll before it is made. Showing it and making it both start from here."""

    name: str
    sides: int
    needs: int
    chance: Fraction
    modifiers: tuple[Modifier, ...] = ()
    edge: int = 0
    """Extra dice: 1 is Advantage, 2 is double Advantage and -1 is Disadvantage."""
    style: str = "over"
    """`over`: die + bonus >= needs. `under`: bonus - die >= needs. `in`: die <= needs.
    `versus`: die + bonus against an opponent's die + needs, whose face is listed last."""
    parts: tuple[Modifier, ...] = ()
    """The knacks that a check's first modifier is the sum of."""

    @property
    def bonus(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)


class Roll(NamedTuple):
    odds: Odds
    faces: tuple[int, ...]
    kept: int
    total: int
    success: bool
    verdict: str = ""
    """The label of the result, where there are more results than success and failure."""


def over(
    name: str, sides: int, needs: int, modifiers: Iterable[Modifier] = (), edge: int = 0
) -> Odds:
    """Roll a die, add the modifiers, and reach `needs`."""
    counted = tuple(modifier for modifier in modifiers if modifier.value)
    winners = sides + 1 - needs + sum(modifier.value for modifier in counted)
    return Odds(name, sides, needs, _chance(winners, sides, edge), counted, edge)


def under(name: str, modifiers: Iterable[Modifier], edge: int = 0) -> Odds:
    """Sum the modifiers, subtract a d10, and have 1 or more left."""
    counted = tuple(modifier for modifier in modifiers if modifier.value)
    winners = sum(modifier.value for modifier in counted) - 1
    return Odds(name, 10, 1, _chance(winners, 10, edge), counted, edge, "under")


def in_six(name: str, chances: int) -> Odds:
    chances = min(max(chances, 0), 6)
    return Odds(name, 6, chances, _chance(chances, 6, 0), style="in")


@cache
def _chance(winners: int, sides: int, edge: int) -> Fraction:
    single = Fraction(min(max(winners, 0), sides), sides)
    return single ** (1 - edge) if edge < 0 else 1 - (1 - single) ** (1 + edge)


def kept_face_chances(sides: int, edge: int) -> dict[int, Fraction]:
    """The chance of each face being the one kept, where high is good."""
    return {
        face: _chance(sides + 1 - face, sides, edge) - _chance(sides - face, sides, edge)
        for face in range(1, sides + 1)
    }


class Dice:
    """`counts` belongs to the game's state. Left out, the same question gets the same answer."""

    def __init__(self, seed: str, counts: dict[str, int] | None = None) -> None:
        self.seed = seed
        self.counts = {} if counts is None else counts

    def die(self, sides: int, purpose: str, subject: str = "") -> int:
        key = f"{purpose}|{subject}"
        count = self.counts.get(key, 0)
        self.counts[key] = count + 1
        digest = blake2b(f"{self.seed}|{key}|{count}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides + 1

    def roll(self, notation: str, purpose: str, subject: str = "") -> int:
        parts = NOTATION.fullmatch(notation)
        if parts is None:
            raise ValueError(f"{notation!r} is not dice notation")
        number, sides, times, plus, flat = parts.groups()
        if flat:
            return int(flat)
        if len(sides) > 1 and set(sides) == {"6"}:
            total = int("".join(str(self.die(6, purpose, subject)) for _ in sides))
        else:
            total = sum(self.die(int(sides), purpose, subject) for _ in range(int(number or 1)))
        return total * int(times or 1) + int(plus or 0)

    def faces(self, odds: Odds, subject: str = "") -> tuple[tuple[int, ...], int]:
        """Roll the dice that the edge calls for, and say which one is kept."""
        faces = tuple(self.die(odds.sides, odds.name, subject) for _ in range(1 + abs(odds.edge)))
        keep_high = (odds.style in ("over", "versus")) == (odds.edge >= 0)
        return faces, max(faces) if keep_high else min(faces)

    def attempt(self, odds: Odds, subject: str = "") -> Roll:
        faces, kept = self.faces(odds, subject)
        if odds.style == "in":
            return Roll(odds, faces, kept, kept, kept <= odds.needs)
        total = odds.bonus + (-kept if odds.style == "under" else kept)
        return Roll(odds, faces, kept, total, total >= odds.needs)

    def pick(self, options: Sequence[T], purpose: str, subject: str = "") -> T:
        return options[self.die(len(options), purpose, subject) - 1]

    def draw(self, options: Iterable[T], count: int, purpose: str, subject: str = "") -> list[T]:
        """Up to `count` different options, in a random order."""
        left = list(options)
        return [
            left.pop(self.die(len(left), purpose, subject) - 1)
            for _ in range(min(count, len(left)))
        ]

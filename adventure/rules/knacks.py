"""Reading a Boor's sheet: his levels, and the knacks that he brings to a check."""

from functools import lru_cache
from typing import NamedTuple

from adventure.catalog.book import Book
from adventure.catalog.deeds import Skill
from adventure.catalog.knacks import ANY_MOMENT
from adventure.catalog.prose import label
from adventure.catalog.things import Stat
from adventure.dice import Modifier
from adventure.rules import pips
from adventure.rules.state import JibState, Sheet

NO_MOMENT = "street"

Counts = tuple[tuple[str, int], ...]


class Pick(NamedTuple):
    """A base and its supports."""

    keys: tuple[str, ...]
    terms: tuple[Modifier, ...]
    total: int


class Levels:
    """A sheet worked out. Every preview reads one, so they are shared and never change."""

    def __init__(self, book: Book, origin: str, bought: Counts, dents: Counts) -> None:
        self.rules = rules = book.knacks
        self._know_how = label(book.catalog, "sheet.adds")
        self.primaries = rules.primaries.get(origin) or rules.primaries["others"]
        self._bought, dented = dict(bought), dict(dents)
        self.attributes = {key: self.rank(key).level for key in rules.attributes}
        self.knacks = {
            key: max(self.rank(key).level - dented.get(key, 0), 0)
            for key in rules.knacks
            if self.rank(key).level
        }
        self.lent: dict[Stat, list[Modifier]] = {}
        for key, level in self.knacks.items():
            knack = rules.knacks[key]
            for stat, amount in knack.lends.items():
                lent = Modifier(knack.name, amount * (level // knack.per))
                self.lent.setdefault(stat, []).append(lent)
        self._picks: dict[tuple[Skill, str], Pick] = {}

    def opening(self, key: str) -> int:
        if key in self.rules.attributes:
            learning = self.rules.learning
            return learning.primary if key in self.primaries else learning.secondary
        levels = [self.attributes[each] for each in self.rules.knacks[key].attributes]
        return -(-sum(levels) // len(levels)) if levels else 1

    def rank(self, key: str) -> pips.Rank:
        """Of a knack or an attribute. What he was born with counts as its first pip."""
        born = key in self.rules.attributes or self.rules.knacks[key].known
        return pips.rank(born + self._bought.get(key, 0), self.opening(key))

    def name(self, key: str) -> str:
        return (self.rules.attributes.get(key) or self.rules.knacks[key]).name

    def pick(self, skill: Skill, moment: str) -> Pick:
        if (skill, moment) not in self._picks:
            self._picks[skill, moment] = self._pick(skill, moment)
        return self._picks[skill, moment]

    def _pick(self, skill: Skill, moment: str) -> Pick:
        known = {key: self.rules.knacks[key] for key in self.knacks}
        bases = [key for key, knack in known.items() if knack.base == skill]
        base = max(bases, key=lambda key: self.knacks[key] + known[key].adds)
        fitting = [
            key
            for key, knack in known.items()
            if not {moment, ANY_MOMENT}.isdisjoint(knack.supports.get(skill, ()))
        ]
        keys = (base, *sorted(fitting, key=lambda key: -self.knacks[key])[: self.rules.supports])
        terms = [Modifier(known[key].name, self.knacks[key]) for key in keys]
        terms.append(Modifier(self._know_how, known[base].adds))
        return Pick(keys, tuple(terms), sum(term.value for term in terms))


_levels = lru_cache(maxsize=256)(Levels)


def read(book: Book, sheet: Sheet, origin: str = "") -> Levels:
    bought, dents = tuple(sheet.pips.items()), tuple(sheet.dents.items())
    return _levels(book, sheet.origin or origin, bought, dents)


def of(book: Book, state: JibState) -> Levels:
    return read(book, state.boor.sheet, state.boor.background)


def add_pips(sheet: Sheet, key: str, count: int) -> None:
    sheet.pips[key] = sheet.pips.get(key, 0) + count


def pip_price(levels: Levels, key: str) -> int:
    """In History Points."""
    learning = levels.rules.learning
    if key in levels.rules.attributes:
        return learning.primary_pip if key in levels.primaries else learning.secondary_pip
    knack = levels.rules.knacks[key]
    factor = learning.power_factor if knack.nature == "power" else 1
    return learning.pip_prices[knack.difficulty] * factor

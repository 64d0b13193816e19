"""Cuts a typed Street Bowl order into words, using content/vocabulary/bowl.toml."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from adventure.catalog.loader import Catalog
from adventure.catalog.vocabulary import common, verbs
from adventure.parser.spelling import affordable, near
from adventure.parser.words import fold

GRAMMAR = "bowl"
MOST_WORDS = 40
WORD = re.compile(r"\w+")
COMPOUND = re.compile(r"\b(re|hand|kick|end|get|stand|set)[- ]?(roll|off|zone|up)", re.IGNORECASE)
"""`re-roll` and `end zone` are each one word."""


class Lexicon(NamedTuple):
    verbs: dict[str, str]
    """Each word for a verb, and the verb."""
    sets: dict[str, tuple[str, ...]]
    numbers: dict[str, int]
    known: frozenset[str]
    meta: frozenset[str]
    """The words that open `save`, `help` and the like."""

    def spelt(self, text: str) -> list[str]:
        joined = COMPOUND.sub(self._join, text).replace("'", "").replace("’", "")
        return [fold(word) for word in WORD.findall(joined)]

    def words(self, text: str) -> list[str]:
        """With its numbers in figures."""
        return [str(self.numbers.get(word, word)) for word in self.spelt(text)]

    def has(self, words: Collection[str], name: str) -> bool:
        return any(word in self.sets[name] for word in words)

    def verb(self, words: list[str]) -> str:
        return next((self.verbs[word] for word in words if word in self.verbs), "")

    def mend(self, word: str, names: Collection[str]) -> str:
        """The word as typed, unless it is plainly a slip for one that we know."""
        if word in self.known or word in names or not word.isalpha():
            return word
        best = next(iter(near(word, [*sorted(self.known), *names])), None)
        if best is None:
            return word
        cost, meant = best
        return meant if cost <= affordable(word) else word

    def _join(self, found: re.Match[str]) -> str:
        word = (found[1] + found[2]).lower()
        return word if word in self.known else found[0]


def as_number(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) < 7 else None


@cache
def lexicon(catalog: Catalog) -> Lexicon:
    grammar = verbs(catalog, GRAMMAR)
    by_word = {
        word: verb for verb, rules in grammar.verbs.items() for rule in rules for word in rule.say
    }
    known = frozenset(by_word).union(*grammar.sets.values())
    shared = common(catalog)
    meta = frozenset(say for rules in shared.verbs.values() for rule in rules for say in rule.say)
    return Lexicon(by_word, grammar.sets, shared.numbers, known, meta)

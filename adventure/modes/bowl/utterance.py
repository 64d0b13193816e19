"""A line of plain English, cut into words and sized up: does it ask, deny, or give a reason?"""

import re
from collections.abc import Collection
from functools import cache

from adventure.catalog.loader import Catalog
from adventure.catalog.vocabulary import common
from adventure.catalog.word_lists import padding
from adventure.modes.bowl.lexicon import lexicon
from adventure.modes.bowl.nouns import is_square
from adventure.modes.bowl.phrasebook import phrasebook
from adventure.parser.english import SUFFIXES, english, stripped
from adventure.parser.grammar import Grammar, Match, Sense
from adventure.parser.spelling import affordable, near
from adventure.parser.words import ARTICLES, singular

PAUSE = re.compile(r"[,.;:!?]+| - ")
ANYONE = "ones"
"""Stands for the `one` of `the big one`, which is nobody's number."""
ASIDE = "_"
"""Stands for a word that is to be left out of account."""


class Utterance:
    def __init__(self, catalog: Catalog, text: str, names: Collection[str]) -> None:
        """`names` are the words for whoever and whatever is on hand."""
        self.catalog, self.text, self.names = catalog, text, names
        self.lexicon, self.book = lexicon(catalog), phrasebook(catalog)
        self.sets = self.book.sets
        self.strange: list[str] = []
        """Words that are not English, nor a slip for anything."""
        self.respelt = False
        clauses = [self._clause(part) for part in PAUSE.split(text)]
        self.words = [word for clause in clauses for word in clause]
        self.clause_of = [number for number, clause in enumerate(clauses) for _ in clause]
        self.without_reasons = [word for clause in clauses for word in self._main(clause)]
        self.asks = "?" in text or any(map(self._opens_a_question, clauses))

    def wordings(self, words: list[str]) -> list[list[str]]:
        """As typed, and barer: `pick the damn thing up` is also `pick it up`."""
        bare = [self._barer(word) for word in words]
        return [words, ["" if bare[at : at + 2] == ["him"] * 2 else w for at, w in enumerate(bare)]]

    def _barer(self, word: str) -> str:
        if word in self.sets["colouring"]:
            return ""
        if word in self.sets["folk"] or word in self.names or singular(word) in self.names:
            return "him"
        if word in self.sets["thing"]:
            return "it"
        stems = stripped(word, SUFFIXES) if word.endswith("ing") else ()
        return next((stem for stem in stems if stem in self.book.stems), word)

    def has(self, name: str) -> bool:
        return any(word in self.sets[name] for word in self.words)

    def denies(self, places: Collection[int], excused: Collection[int] = ()) -> bool:
        """Whether a `not` comes before these words in their clause."""
        first = min(places)
        return any(
            word in self.sets["denying"] and self.clause_of[at] == self.clause_of[first]
            for at, word in enumerate(self.words[:first])
            if at not in excused
        )

    def joins(self, start: int, stop: int) -> bool:
        return any(word in self.sets["joining"] for word in self.words[start:stop])

    def unexplained(self, key: str, places: Collection[int]) -> list[str]:
        """The words elsewhere in the line that might have made it mean other than this entry."""
        own = self.book.vocabulary(key)
        idle = (ASIDE, *self.sets["idle"], *self.sets["folk"], *self.lexicon.sets["filler"])
        return [
            word
            for at, word in enumerate(self.without_reasons)
            if not (at in places or word in idle or word.endswith("ly") or self.is_noun(word))
            and singular(word) not in own
        ]

    def is_noun(self, word: str) -> bool:
        return word in self.names or word.isdigit() or is_square(word)

    def common_command(self) -> Match | None:
        """How the line reads as `save`, `hint` or another of the commands that every mode has."""
        for match in _common(self.catalog).match(tuple(self.words)) if self.words else ():
            open_ended = any(filled.start < filled.stop for filled in match.slots)
            if not open_ended or self.words[0] in self.sets["filing"]:
                return match
        return None

    def _clause(self, text: str) -> list[str]:
        spelt, words = self.lexicon.spelt(text), self.lexicon.words(text)
        for at, word in enumerate(spelt):
            if word == "one" and not self._counts(spelt[:at][-1:], spelt[at + 1 : at + 2]):
                words[at] = ANYONE
        return [self._recognised(word) for word in words if word not in ARTICLES]

    def _counts(self, before: list[str], after: list[str]) -> bool:
        sets = self.sets
        return any(w in sets["paces"] for w in after) or any(w in sets["numbering"] for w in before)

    def _recognised(self, word: str) -> str:
        """The word as the phrasebook has it. English is never taken for a slip."""
        stems, known = self.book.stems, self.lexicon.known
        if word in known or singular(word) in stems or self.is_noun(word) or not word.isalpha():
            if not word.isalpha() and not self.is_noun(word) and word not in stems:
                self.strange.append(word)
            return word
        if word in _common(self.catalog).openers:
            return word
        if singular(word) in self.names:
            return singular(word)
        bare = next((stem for stem in stripped(word, SUFFIXES) if stem in stems), None)
        if english(self.catalog).knows(word) or word in _padding(self.catalog):
            # `who tackled me` and `I passed it` give no orders.
            return bare if bare and word.endswith("ing") else word
        choices = sorted({*stems, *known, *self.names, *_common(self.catalog).openers})
        slips = [
            (c, w not in known, w)
            for c, w in near(word, choices)
            if c <= affordable(word, real=True)
        ]
        if meant := bare or (slips and min(slips)[2]):
            self.respelt = True
            return meant
        self.strange.append(word)
        return word

    def _main(self, clause: list[str]) -> list[str]:
        reasons = (at for at, word in enumerate(clause) if at and word in self.sets["reasoning"])
        end = next(reasons, len(clause))
        return clause[:end] + [ASIDE] * (len(clause) - end)

    def _opens_a_question(self, clause: list[str]) -> bool:
        """`could you pass` is an order, and so is `have Rudd pass`."""
        rest = [word for word in clause if word not in self.sets["leading"]]
        opener, second = [*rest, "", ""][:2]
        if opener in self.sets["inverting"]:
            return second in self.sets["subjects"]
        return opener in self.sets["asking"] and not (
            second == "you" and opener in self.sets["modal"]
        )


@cache
def _common(catalog: Catalog) -> Grammar:
    shared = common(catalog)
    senses = (Sense(verb, rule) for verb, rules in shared.verbs.items() for rule in rules)
    return Grammar(senses, shared.sets)


@cache
def _padding(catalog: Catalog) -> frozenset[str]:
    """The street's adverbs, oaths and small words, which its list of English leaves out."""
    lists = padding(catalog)
    phrases = (*lists.openings, *lists.anywhere, *lists.interjections, *lists.irregular)
    sets = (word for words in common(catalog).sets.values() for word in words)
    return frozenset((*lexicon(catalog).spelt(" ".join(phrases)), *sets))

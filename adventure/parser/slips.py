"""Finds the word of a failed command that may be a slip, and what it might have been here."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from adventure.parser.padding import padding
from adventure.parser.patience import Patience
from adventure.parser.reader import Reader
from adventure.parser.results import Failure
from adventure.parser.words import JOINS, Clause, singular

RESPELLING = 25
"""The patience that it takes to search for the words that one slip might be."""
RARE_VERB = 2
"""What any other verb costs over a staple, so that `lok` is `look` before it is `lock`."""


class Respelling(NamedTuple):
    cost: int
    start: int
    stop: int
    text: str


class Slips:
    def __init__(self, reader: Reader, patience: Patience) -> None:
        self.reader = reader
        self.language = reader.language
        self.lookup = reader.lookup
        self.padding = padding(reader.language)
        self.patience = patience

    def suspects(self, failure: Failure) -> list[int]:
        """The first word that means nothing here. A real word is suspected only as a verb."""
        words = failure.clause.words
        for at, word in enumerate(words):
            if word in self.language.sets["small"] and not (at == 0 and word == "get"):
                return []
            if at == 0 and failure.kind == "verb" and word not in self.padding.words:
                # `a poor man` begins with no misspelt verb.
                described = failure.clause.has_article(0) and self.lookup.english.knows(word)
                opens = (*self.lookup.thesaurus.adjectives, *self.language.sets["stating"])
                grammar = (*self.language.sets["questioning"], *self.language.prepositions)
                if described or word in opens or word in grammar:
                    return []
                return [0] if words[1:2] not in ((), (",",)) or not self._is_word(word) else []
            if at and not self._is_word(word) and word not in self._grammar_words(words[0]):
                cut_short = any(noun.startswith(word) for noun in self._nouns)
                return [at] if cut_short or not self.language.is_verb(word) else []
        return []

    def nearest(self, failure: Failure) -> str:
        """A word to offer for the one at fault, though the command was not mended with it."""
        word = failure.clause.words[failure.start]
        offers = [] if self._is_word(word) else self.respellings(failure.clause, failure.start)
        reach = 12 if self.lookup.english.knows(word) else max(12, 4 * len(word))
        fits = self.language.is_verb if failure.kind == "verb" else self._nouns.__contains__
        return next((each.text for each in offers if each.cost <= reach and fits(each.text)), "")

    def _is_word(self, word: str) -> bool:
        return (
            self.lookup.knows(word)
            or singular(word) in self.lookup.thesaurus.words
            or word in self.padding.words
            or singular(word) in self.language.function_words
            or not any(map(str.isalpha, word))
        )

    def _grammar_words(self, first: str) -> frozenset[str]:
        return self.language.core.words_after(first) | self.language.families.words_after(first)

    @cached_property
    def _nouns(self) -> frozenset[str]:
        return self.reader.names.spellings.union(*self.reader.answers)

    def respellings(self, clause: Clause, at: int) -> list[Respelling]:
        from adventure.parser.spelling import near

        if not self.patience.spend(RESPELLING):
            return []
        words, language = clause.words, self.language
        word = words[at]
        sources: list[tuple[int, frozenset[str] | set[str] | list[str]]] = []
        if at == 0 or words[at - 1] in JOINS or words[at - 1] == "to":
            sources += [
                (0, list(language.core.openers)),
                (1, list(language.families.openers)),
            ]
        if at or len(words) < 4:
            sources.append((0 if at else 1, self._nouns))
        if at:
            # A `viking helmet` is a helmet, whatever it is, and no `king helmet`.
            describing = bool(words[at + 1 :] and self.lookup.real(words[at + 1 : at + 2]))
            small_words = self._grammar_words(words[0]) | language.function_words | {"the", "then"}
            sources += [
                (1, set() if clause.has_article(at) and not words[at + 1 :] else small_words),
                (2 + 6 * describing, list(self.lookup.told.values())),
                (2 + 6 * describing, self.lookup.thesaurus.words),
            ]
        if len(words) > 1:
            sources.append((3, self.padding.words))
        costs: dict[str, int] = {}
        for extra, known in sources:
            for cost, other in near(word, known):
                if at == 0 and other not in language.staples and other not in self._nouns:
                    # With nothing else to go on, `blah` is no reason to `blag`.
                    cost += RARE_VERB * (3 if len(words) == 1 and len(word) < 5 else 1)
                costs[other] = min(costs.get(other, 99), cost + extra)
        polite = costs.keys() - language.sets["rude"]
        found = [Respelling(costs[other], at, at + 1, other) for other in polite]
        return sorted((*found, *self._respaced(clause, at)))

    def _respaced(self, clause: Clause, at: int) -> Iterator[Respelling]:
        """`nickwallet`, `wal let` and `nic kwallet`."""
        words = clause.words
        for start, stop in ((at, at + 1), (at, at + 2), (at - 1, at + 1)):
            if start < 0 or stop > len(words):
                continue
            run = "".join(words[start:stop])
            if len(run) > 30:
                continue
            if stop - start > 1 and self._fits(run, start):
                yield Respelling(4, start, stop, run)
            # `pickup` may be a verb in two words, but `offside` is one.
            whole = start and stop - start == 1 and self.lookup.english.knows(run)
            for middle in () if whole else range(1, len(run)):
                left, right = run[:middle], run[middle:]
                if left != words[start] and self._fits(left, start) and self._fits(right, 1, left):
                    short = min(len(left), len(right)) < 3
                    yield Respelling(6 + 2 * short, start, stop, f"{left} {right}")

    def _fits(self, word: str, at: int, verb: str = "") -> bool:
        if at == 0:
            return self.language.is_verb(word) or word in self._nouns
        return (
            word in self._nouns
            or word == "the"
            or (len(word) > 1 and self.lookup.knows(word))
            or any(word in head[1:] for head in self.language.core.phrases(verb))
        )

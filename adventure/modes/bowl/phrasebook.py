"""What plain English comes to in Street Bowl, by the phrases in it: content/bowl_english/."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from adventure.catalog.loader import Catalog, Schema
from adventure.catalog.prose import Lines, Tags
from adventure.catalog.vocabulary import Phrases
from adventure.events import holds
from adventure.modes.bowl.lexicon import lexicon
from adventure.parser.grammar import Grammar
from adventure.parser.words import ARTICLES, Words, singular

FOLDER = "bowl_english"
KINDS = ("answers", "orders", "questions", "remarks")
"""A file each, in the order that they are preferred for a line that asks nothing."""
KINDS_IF_ASKED = ("questions", "answers", "orders", "remarks")


class Entry(Schema):
    has: tuple[Phrases, ...]
    """The line must have a phrase from each of these groups."""
    when: Tags = ()
    vague: bool = False
    """It gives way to any entry that is not."""
    means: str = ""
    """A command in the notation. The line's own numbers, names and squares are added to it."""
    common: str = ""
    """In place of `means`, a command that every mode has, such as `undo`."""
    whom: Literal["", "ours", "theirs"] = ""
    """The command needs a player of this side, who is chosen if the line names none."""
    toward: str = ""
    """It is a run to a kind of place: one of `casting.PLACES`."""
    unsure: bool = False
    """The words only hint at the command, so it is offered and not done."""
    at_any_time: bool = False
    """It is an order that is heard even while the match waits for an answer."""
    picks: str = ""
    """The answer to the match's question: an option, or one of `answers.WAYS`."""
    shows: Tags = ()
    """What the reply reports of the position, from `reports.REPORTS`."""
    say: Lines = ()


class WordLists(Schema):
    sets: dict[str, Tags]
    descriptions: dict[str, Phrases]
    """The words for each way of singling out a player in `descriptions.MEASURES`."""


class Found(NamedTuple):
    key: str
    entry: Entry
    places: frozenset[int]
    """Which words of the line it accounts for."""

    @property
    def kind(self) -> str:
        return self.key.partition(".")[0]


class Phrasebook:
    def __init__(self, catalog: Catalog) -> None:
        self.lexicon = lexicon(catalog)
        lists = catalog.load(f"{FOLDER}/words", WordLists)
        self.sets = lists.sets
        self.entries = {
            f"{kind}.{name}": entry
            for kind in KINDS
            for name, entry in catalog.load(f"{FOLDER}/{kind}", dict[str, Entry]).items()
        }
        self._choices = Grammar((), self.sets).choices
        self._stem = cache(self._stems_of)
        self._groups = {
            key: [self._spelt_out(group) for group in entry.has]
            for key, entry in self.entries.items()
        }
        self._descriptions = {
            name: self._spelt_out(group) for name, group in lists.descriptions.items()
        }
        groups = [*self._descriptions.values(), *(g for gs in self._groups.values() for g in gs)]
        self.stems = frozenset(stem for group in groups for phrase in group for stem in phrase)
        self.stems |= {singular(word) for words in self.sets.values() for word in words}

    def find(
        self, wordings: Sequence[Sequence[str]], tags: frozenset[str], asks: bool
    ) -> list[Found]:
        """Every entry that fits, the likeliest first. `run` is no order in `run out the clock`."""
        runs = sorted((run for words in wordings for run in _runs(words)), key=lambda r: -len(r[1]))
        fitting = [
            Found(key, entry, places)
            for key, entry in self.entries.items()
            if holds(entry.when, tags) and (places := _places(self._groups[key], runs))
        ]
        if "question" in tags:
            # `push him` is an answer now, and an order could only be refused.
            fitting = [e for e in fitting if e.kind != "orders" or e.entry.at_any_time]
        firm = [each.places for each in fitting if not each.entry.vague]
        kinds = KINDS_IF_ASKED if asks else KINDS
        return sorted(
            (each for each in fitting if not any(each.places < other for other in firm)),
            key=lambda each: (
                each.entry.vague,
                kinds.index(each.kind),
                -len(each.places),
                min(each.places),
            ),
        )

    def vocabulary(self, key: str) -> set[str]:
        """Every word of an entry's phrases."""
        return {stem for group in self._groups.get(key, ()) for phrase in group for stem in phrase}

    def descriptions(self, words: Sequence[str]) -> dict[str, frozenset[int]]:
        """The ways in which the words single out a player, and where each stands."""
        runs = _runs(words)
        found = {name: _places([group], runs) for name, group in self._descriptions.items()}
        return {
            name: at for name, at in found.items() if at and not any(map(at.__lt__, found.values()))
        }

    def _spelt_out(self, group: Words) -> set[Words]:
        return {
            tuple(stem for part in parts for stem in self._stem(part))
            for phrase in group
            for parts in product(*map(self._choices, phrase.split()))
        } - {()}

    def _stems_of(self, part: str) -> Words:
        return tuple(singular(word) for word in self.lexicon.words(part) if word not in ARTICLES)


def _runs(words: Sequence[str]) -> list[tuple[Words, frozenset[int]]]:
    """Every run of words and where it stands, the longest first. Blanks are stepped over."""
    places = [at for at, word in enumerate(words) if word]
    stems = tuple(singular(words[at]) for at in places)
    return [
        (stems[at : at + length], frozenset(places[at : at + length]))
        for length in range(len(stems), 0, -1)
        for at in range(len(stems) - length + 1)
    ]


def _places(groups: list[set[Words]], runs: list[tuple[Words, frozenset[int]]]) -> frozenset[int]:
    """No word serves two groups. Empty if any group is missing."""
    taken: frozenset[int] = frozenset()
    for group in groups:
        free: Iterator[frozenset[int]] = (
            places for run, places in runs if run in group and taken.isdisjoint(places)
        )
        if (places := next(free, None)) is None:
            return frozenset()
        taken |= places
    return taken


phrasebook = cache(Phrasebook)

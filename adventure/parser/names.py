"""Nouns by their own words, and the shortest phrase that names each. Needs no vocabulary."""

from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from adventure.events import Name, holds
from adventure.mode import Noun, Scope
from adventure.parser.words import Words, singular, words_of

ITEM = ("held", "loose", "loot", "for_sale", "ware")
"""Every item has one of these tags."""


class Fit(IntEnum):
    """How well some words name a noun, the best first."""

    NAME = 0
    LISTED = 1
    PARTLY = 2
    SCENERY = 3
    SYNONYM = 4
    KIND = 5
    LOOSELY = 6
    TOLD = 7


class Candidate(NamedTuple):
    fit: Fit
    noun: Noun


class Found(NamedTuple):
    candidates: list[Candidate]
    number: int = 0
    every: bool = False
    """Each of the candidates is meant, and all that there is of it."""
    plural: bool = False
    limb: bool = False
    """A part of the player, which is no object at all in `wave hand` or `hit him with fist`."""
    vague: bool = False
    """Named by a pronoun."""
    some_kind: bool = False
    """ALL was of something named, as in `all the beer`."""


def found_as(nouns: list[Noun], fit: Fit) -> Found | None:
    return Found([Candidate(fit, noun) for noun in nouns]) if nouns else None


class Named(NamedTuple):
    """A noun's words, ready to compare."""

    noun: Noun
    name: Words
    listed: frozenset[Words]
    heads: frozenset[str]
    """The words that can name it alone, in the singular."""
    words: frozenset[str]
    """Those and its adjectives."""


@lru_cache(maxsize=2048)
def _named(noun: Noun) -> Named:
    name = words_of(noun.name.bare)
    listed = [words for phrase in noun.words if (words := words_of(phrase))]
    heads = [words[-1] for words in (name, *listed) if words]
    if "of" in name[1:]:
        heads.append(name[name.index("of", 1) - 1])
    stems = frozenset(singular(word) for phrase in (name, *listed) for word in phrase)
    return Named(noun, name, frozenset(listed), frozenset(map(singular, heads)), stems)


def scenery(word: str) -> Noun:
    """Something that only the prose has mentioned."""
    return Noun(f"~{word}", Name(f"the {word}"), (word,), frozenset({"scenery"}))


def goes_by(noun: Noun, pronouns: Words) -> bool:
    several = noun.count > 1 or not noun.tags.isdisjoint(("crowd", "police"))
    return noun.name.pronoun in pronouns or (several and "they" in pronouns)


def is_peopled(noun: Noun) -> bool:
    return "person" in noun.tags and noun.name.pronoun in ("it", "they")


def settle(candidates: Sequence[Candidate], prefer: Sequence[str] = ()) -> list[Noun]:
    """The nouns that are worth asking between. One means there is no doubt."""
    best = min(candidate.fit for candidate in candidates)
    nouns = [noun for fit, noun in candidates if fit == best]
    if len(nouns) == 1:
        return nouns
    for tag in prefer:
        nouns = [noun for noun in nouns if holds((tag,), noun.tags)] or nouns
    if all(noun.name == nouns[0].name for noun in nouns):
        # Yours can be called `my bottle`, so the bare word is left for the other.
        nouns = [noun for noun in nouns if "held" not in noun.tags] or nouns
        if all(noun.owner == nouns[0].owner and "person" not in noun.tags for noun in nouns):
            return nouns[:1]
    if all("scenery" in noun.tags for noun in nouns):
        return [min(nouns, key=lambda noun: bool(noun.owner))]
    return nouns


class Names(Mapping[str, str]):
    """The nouns of one scope. As a mapping, it gives each id the phrase to type for it."""

    def __init__(self, nouns: tuple[Noun, ...]) -> None:
        self.nouns = nouns
        self.by_id = {noun.id: noun for noun in nouns}
        self.named = list(map(_named, nouns))
        self._phrases: dict[tuple[str, Words], str] = {}

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset().union(*(named.words for named in self.named))

    @cached_property
    def _by_word(self) -> dict[str, list[Named]]:
        index: dict[str, list[Named]] = {}
        for named in self.named:
            for word in named.words:
                index.setdefault(word, []).append(named)
        return index

    @cached_property
    def spellings(self) -> frozenset[str]:
        """The words as they are written, plurals and all."""
        return frozenset(
            word for named in self.named for words in (named.name, *named.listed) for word in words
        )

    def has_tag(self, noun_id: str, *tags: str) -> bool:
        noun = self.by_id.get(noun_id)
        return noun is not None and not noun.tags.isdisjoint(tags)

    def is_scenery(self, noun_id: str) -> bool:
        """A word that only the prose has used is in no scope, and is scenery too."""
        return "~" in noun_id or self.has_tag(noun_id, "scenery")

    def literal(self, words: Words) -> list[Candidate]:
        """The nouns that these very words name."""
        stems = set(map(singular, words))
        found = []
        for named in self._by_word.get(singular(words[-1]), ()) if words else ():
            if stems <= named.words and not stems.isdisjoint(named.heads):
                if "scenery" in named.noun.tags:
                    fit = Fit.SCENERY
                elif words == named.name:
                    fit = Fit.NAME
                else:
                    fit = Fit.LISTED if words in named.listed else Fit.PARTLY
                # Any street is a `street`, so a way goes only by a whole name.
                if fit == Fit.PARTLY and "way" in named.noun.tags:
                    continue
                found.append(Candidate(fit, named.noun))
        return _own_names_first(found, words) if len(found) > 1 else found

    def phrase(self, noun_id: str, prefer: Words = ()) -> str:
        """`prefer` is what the verb favours: after `buy`, `beer` is the one for sale."""
        if noun_id not in self.by_id:
            return noun_id.removeprefix("~")
        if (noun_id, prefer) not in self._phrases:
            self._phrases[noun_id, prefer] = self._shortest(self.by_id[noun_id], prefer)
        return self._phrases[noun_id, prefer]

    def shown(self, noun_id: str, prefer: Words = ()) -> str:
        """The phrase, with the capitals of a proper name."""
        phrase, noun = self.phrase(noun_id, prefer), self.by_id.get(noun_id)
        return noun.name.text if noun and noun.name.text.lower() == phrase else phrase

    def _shortest(self, noun: Noun, prefer: Words) -> str:
        own = (*noun.words[:1], noun.name.bare.lower())
        for phrase in own:
            if _only(noun, self.literal(words_of(phrase)), prefer):
                return phrase
        for phrase in own:
            rivals = self.literal(words_of(phrase))
            if _only(noun, [each for each in rivals if "held" in each.noun.tags]):
                return f"my {phrase}"
            owner = self.by_id.get(noun.owner)
            if owner and _only(noun, [each for each in rivals if each.noun.owner == owner.id]):
                whose = self.phrase(owner.id)
                if not whose[-1].isdigit():
                    return f"{whose}'{'' if whose.endswith('s') else 's'} {phrase}"
        for phrase in noun.words[1:]:
            if _only(noun, self.literal(words_of(phrase)), prefer):
                return phrase
        twins = [each.noun for each in in_order(self.literal(words_of(own[0])))]
        return f"{own[0]} {twins.index(noun) + 1}" if noun in twins else own[0]

    def __getitem__(self, noun_id: str) -> str:
        return self.phrase(self.by_id[noun_id].id)

    def __iter__(self) -> Iterator[str]:
        return iter(self.by_id)

    def __len__(self) -> int:
        return len(self.by_id)


def _own_names_first(found: list[Candidate], words: Words) -> list[Candidate]:
    """A money bag will answer to `purse`, but not while there is a purse about."""
    listed = [each for each in found if each.fit == Fit.LISTED and "person" not in each.noun.tags]
    others = [each for each in listed if words[-1] not in _named(each.noun).name]
    if len(others) == len(listed):
        return found
    return [each._replace(fit=Fit.PARTLY) if each in others else each for each in found]


def in_order(candidates: Sequence[Candidate]) -> list[Candidate]:
    """The order that `second copper` and `copper 2` count in."""
    return sorted(candidates, key=lambda candidate: candidate.fit)


def _only(noun: Noun, candidates: Sequence[Candidate], prefer: Words = ()) -> bool:
    return bool(candidates) and [each.id for each in settle(candidates, prefer)] == [noun.id]


_names = lru_cache(maxsize=16)(Names)
_latest = [Names(())]


def phrases(scope: Scope) -> Names:
    """For each noun's id, the shortest phrase that names just that noun when typed back."""
    # Hashing every noun costs more than parsing `look`, so an unchanged scope skips it.
    names = _latest[0]
    if names.nouns is not scope.nouns:
        names = _latest[0] = _names(scope.nouns)
        names.nouns = scope.nouns
    return names

"""Finds the street that a line is bound for, wherever it says so and whatever it calls it."""

import re

from adventure.mode import Noun
from adventure.parser.lookup import Lookup
from adventure.parser.names import Fit
from adventure.parser.thesaurus import stems_of
from adventure.parser.words import Words, singular, words_of

VISITING = ("see", "visit", "find", "talk", "meet", "check", "look", "try")
_PARTS = re.compile(r"[,.;:!?]| (?:and|but|so) ", re.IGNORECASE)
_RATHER = re.compile(r" (?:instead of|rather than) ", re.IGNORECASE)
SHORTEST_ROOT = 4
ENDINGS = ("", "d", "ed", "ing", "ry", "er", "n")
"""`poetry` is down the street that has poets, and `the rope` where something is roped off."""


def way_in(words: Words, lookup: Lookup, partly: bool = False) -> Noun | None:
    """The way that these words name, or that leads to what they name."""
    named = (noun for word in words for _, noun in lookup.names.literal((word,)))
    way = next((noun for noun in named if "way" in noun.tags), None)
    way = way or lookup.glimpsed(tuple(word for word in words if word not in VISITING))
    return way or (sighted(words, lookup) if partly else None)


def errand(words: Words, lookup: Lookup) -> Noun | None:
    """The way that `go get a sausage` means, if there are some to be seen down it."""
    return lookup.glimpsed(words[2:]) or sighted(words[2:], lookup) if words[0] == "go" else None


def wanted_and_shunned(text: str, lookup: Lookup) -> tuple[Words, Words]:
    """The words of `no plague for me, thanks. The bar!`, by what he makes of each part."""
    sets, parts = lookup.language.sets, _PARTS.split(_RATHER.sub(", not ", text))
    wanted: Words = ()
    shunned: Words = ()
    for words in map(words_of, parts):
        against = not set(words).isdisjoint((*sets["negating"], *sets["shunning"]))
        wanted, shunned = (wanted, shunned + words) if against else (wanted + words, shunned)
    return wanted, shunned


def way_meant(words: Words, lookup: Lookup) -> Noun | None:
    """The one turning that they name or, if they name none, describe."""
    named = turnings(words, lookup)
    return named[0] if len(named) == 1 else None if named else sighted(words, lookup)


def other_way(shunned: Words, lookup: Lookup) -> Noun | None:
    way = way_meant(shunned, lookup)
    return way and lookup.names.by_id.get("right" if way.id == "left" else "left")


def turnings(words: Words, lookup: Lookup) -> list[Noun]:
    """Those that it names. There is none in `right, then`, `all right` or `right now`."""
    sets = lookup.language.sets
    called = [
        word
        for before, word, after in zip(words, words[1:], (*words[2:], ""), strict=False)
        if word in sets["turning"] and not _is_a_turn_of_phrase((before, word, after), lookup)
    ]
    if called[1:] and called[-1] == "side":  # `on the left side`
        called.pop()
    found = (noun for word in called for _, noun in lookup.names.literal((word,)))
    return [*dict.fromkeys(noun for noun in found if "way" in noun.tags)]


def _is_a_turn_of_phrase(words: Words, lookup: Lookup) -> bool:
    """Whether the turning amid these three words is none: `all right`, `the other side`."""
    sets, (before, word, after) = lookup.language.sets, words
    idiom = word == "side" and (before in sets["sides"] or after == "of")
    return idiom or not {before, after}.isdisjoint(sets["no_turning"])


def sighted(words: Words, lookup: Lookup) -> Noun | None:
    """It takes one noun that nothing here answers to, or any two words."""
    sights: dict[str, set[str]] = {}
    for way, sight in lookup.mode.sights():
        sights.setdefault(way, set()).update(stems_of(sight))
    sets, scores = lookup.language.sets, dict.fromkeys(sights, 0)
    bound = (words[at : at + 3] for at, word in enumerate(words) if word in sets["going"])
    goals = {each[-1] for each in bound if each[1:2] in (("to",), ("for",), ("toward",))}
    goals = {word for word in goals if not lookup.real((word,), Fit.PARTLY)}
    verbs = (word for word in sets["seeing"] if word not in lookup.thesaurus.words)
    going = (form for word in sets["going"] for form in (word, f"{word}ing"))
    for word in set(words).difference(going, verbs):
        ways = [way for way, seen in sights.items() if _is_among(singular(word), seen, lookup)]
        for way in () if lookup.is_idle(word) else ways:
            named = lookup.english.is_noun(word) or not lookup.english.knows(word)
            elsewhere = word in goals or not lookup.real((word,), Fit.SCENERY)
            scores[way] += 2 if named and elsewhere else 1
    best = [way for way, score in scores.items() if score == max(2, *scores.values())]
    return lookup.names.by_id.get(best[0]) if len(best) == 1 else None


def _is_among(stem: str, seen: set[str], lookup: Lookup) -> bool:
    roots = {stem.removesuffix(ending) for ending in (*ENDINGS, "e")}
    forms = {root + ending for root in roots if len(root) >= SHORTEST_ROOT for ending in ENDINGS}
    return not seen.isdisjoint((stem, *forms, *lookup.thesaurus.akin(stem)))

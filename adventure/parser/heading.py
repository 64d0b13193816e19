"""Finds the street that a line is bound for, wherever it says so and whatever it calls it."""

from adventure.mode import Noun
from adventure.parser.lookup import Lookup
from adventure.parser.names import Fit
from adventure.parser.thesaurus import stems_of
from adventure.parser.words import Words, singular

SHORTEST_ROOT = 4
ENDINGS = ("", "d", "ed", "ing", "ry", "er", "n")
"""`poetry` is down the street that has poets, and `the rope` where something is roped off."""


def turnings(words: Words, lookup: Lookup) -> list[Noun]:
    """Those that it names. At the start of a sentence, `right` only clears the throat."""
    called = [word for word in words[1:] if word in lookup.language.sets["turning"]]
    if called[1:] and called[-1] == "side":  # `on the left side`
        called.pop()
    found = (noun for word in called for _, noun in lookup.names.literal((word,)))
    return [*dict.fromkeys(noun for noun in found if "way" in noun.tags)]


def sighted(words: Words, lookup: Lookup) -> Noun | None:
    """It takes one word that nothing here answers to, or two that something might."""
    sights: dict[str, set[str]] = {}
    for way, sight in lookup.mode.sights():
        sights.setdefault(way, set()).update(stems_of(sight))
    sets, scores = lookup.language.sets, dict.fromkeys(sights, 0)
    for word in set(words).difference(sets["going"], sets["seeing"]):
        ways = [way for way, seen in sights.items() if _is_among(singular(word), seen, lookup)]
        for way in () if lookup.is_idle(word) else ways:
            scores[way] += 1 if lookup.real((word,), Fit.SCENERY) else 2
    best = [way for way, score in scores.items() if score == max(2, *scores.values())]
    return lookup.names.by_id.get(best[0]) if len(best) == 1 else None


def _is_among(stem: str, seen: set[str], lookup: Lookup) -> bool:
    roots = {stem.removesuffix(ending) for ending in (*ENDINGS, "e")}
    forms = {root + ending for root in roots if len(root) >= SHORTEST_ROOT for ending in ENDINGS}
    return not seen.isdisjoint((stem, *forms, *lookup.thesaurus.akin(stem)))

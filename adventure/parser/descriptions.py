"""Finds a noun that is described and not named: by a detail, a place, or a word of the prose."""

from __future__ import annotations

from typing import TYPE_CHECKING

from adventure.mode import Noun
from adventure.parser.names import Candidate, Fit, Found, found_as, is_peopled, scenery
from adventure.parser.padding import padding
from adventure.parser.words import JOINS, Words, singular

if TYPE_CHECKING:
    from adventure.parser.lookup import Lookup


def described(words: Words, lookup: Lookup) -> Found | None:
    ways = (_limb, _attendant, _placed, _loosely, _told)
    return next(filter(None, (way(words, lookup) for way in ways)), None)


def _limb(words: Words, lookup: Lookup) -> Found | None:
    if lookup.thesaurus.is_limb(words[-1]) and _describe(words[:-1], lookup):
        if any(lookup.thesaurus.is_anybody(singular(word)) for word in words[:-1]):
            return lookup.find(words[:-1])  # `the painted man's head`
        found = lookup.find(("me",))
        return found and found._replace(limb=True)
    return None


def _attendant(words: Words, lookup: Lookup) -> Found | None:
    """`the guy in the kiosk` and `the watch guy` are whoever is in charge of it."""
    named = [word for word in words if word not in lookup.language.prepositions]
    anybody = (singular(word) for word in named if word not in ("people", "person", "staff"))
    places = tuple(word for word in anybody if not _attends(word, lookup))
    if len(places) != len(named) - 1 or not places or words[0] in lookup.language.prepositions:
        return None
    if named == list(words) and singular(words[0]) not in places:
        return None  # `the guy's wallet`
    owners = (lookup.names.by_id.get(noun.owner, noun) for noun in lookup.real(places))
    return found_as([noun for noun in owners if is_peopled(noun)], Fit.SYNONYM)


def _attends(word: str, lookup: Lookup) -> bool:
    return lookup.thesaurus.is_anybody(word) or "vendor" in lookup.thesaurus.akin(word)


def _placed(words: Words, lookup: Lookup) -> Found | None:
    """`beer for sale`, `man with glasses`, `man selling pies`, `bottle of wine`."""
    for at in range(1, len(words) - 1):
        tag = lookup.thesaurus.places.get(words[at:])
        doing = words[at].endswith("ing") and lookup.thesaurus.is_anybody(words[at - 1])
        ties = tag or doing or words[at] in lookup.language.sets["qualifier"]
        if words[1] == "of" and not lookup.find(words[:1]) and lookup.english.is_noun(words[0]):
            # A `sniff of the tin` is not the tin.
            sampled = words[0] in lookup.language.sets["sampling"]
            return None if sampled else lookup.find(words[at + 1 :])
        if ties and (found := lookup.find(words[:at])):
            other = None if tag else lookup.find(words[-1:] if doing else words[at + 1 :])
            if not (tag or other):
                continue
            near = [each.noun for each in other.candidates] if other else []
            fitting = [
                each
                for each in found.candidates
                if tag in each.noun.tags or any(_go_together(each.noun, noun) for noun in near)
            ]
            if (
                other
                and words[at] == "of"
                and not fitting
                and words[at + 1 :] != ("me",)
                and not other.limb
            ):
                found = min(other, found, key=lambda f: min(c.fit for c in f.candidates) > 3)
            loose = [Candidate(max(Fit.LOOSELY, fit), noun) for fit, noun in found.candidates]
            return found._replace(candidates=fitting or loose)
    return None


def _go_together(one: Noun, other: Noun) -> bool:
    of_one_scene = "scenery" in one.tags & other.tags and one.owner == other.owner
    return of_one_scene or one.owner == other.id or other.owner == one.id


def _loosely(words: Words, lookup: Lookup) -> Found | None:
    """An adjective alone, or a noun with adjectives that its name lacks."""
    stems = set(map(singular, words))
    if stems <= lookup.names.words and lookup.language.function_words.isdisjoint(words):
        described = [each.noun for each in lookup.names.named if stems <= each.words]
        described = [noun for noun in described if "way" not in noun.tags]
        real = [noun for noun in described if "scenery" not in noun.tags]
        if found := found_as(real or described, Fit.LOOSELY):
            return found
    found = lookup.find(words[1:]) if _may_describe(words, lookup) else None
    if len(words) == 2 and not found and lookup.english.is_thing(words[1]):
        # A potted palm is a `palm tree`.
        parts = [each for each in lookup.names.literal(words[:1]) if each.fit == Fit.SCENERY]
        found = Found(parts) if parts and not lookup.knows(words[1]) else None
    if found:
        # However `sequined` is spelt, it tells one purse from the others.
        alike = [c for c in found.candidates if f" {words[0][:5]}" in f" {c.noun.name.text}"]
        found = found._replace(candidates=alike or found.candidates)
        best = min(each.fit for each in found.candidates)
        kept = [Candidate(max(fit, Fit.LOOSELY), n) for fit, n in found.candidates if fit == best]
        return found._replace(candidates=kept)
    return None


def _describe(words: Words, lookup: Lookup) -> bool:
    return all(w in lookup.thesaurus.adjectives or singular(w) in lookup.told for w in words)


def _may_describe(words: Words, lookup: Lookup) -> bool:
    """Whether the first word can be detail: a `chocolate cone`, but never a `hot dog`."""
    if len(words) < 2 or tuple(map(singular, words)) in lookup.thesaurus.synonyms:
        return False
    if words[0] in lookup.language.sets["small"] or words[0] in JOINS:
        return False
    if words[1] in (*lookup.language.common.possessives, *lookup.language.common.pronouns):
        return False  # `give the child my ice cream`
    if _describe(words[:1], lookup):
        return not lookup.glimpsed(words) or not lookup.find(words[1:])
    word = words[0]
    if lookup.knows(word) or word in padding(lookup.language).words or lookup.glimpsed(words):
        return False
    if word in lookup.language.core.openers or words[1] in lookup.language.function_words:
        return False
    return lookup.english.is_adjective(word) or lookup.english.is_noun(word)


def _told(words: Words, lookup: Lookup) -> Found | None:
    stem, thesaurus = singular(words[0]), lookup.thesaurus
    if len(words) > 1:
        return None
    here = lookup.told_here
    if stem not in here and stem not in thesaurus.ambient:
        # Any shop has a `guy` in it, and the carp in its window is a `fish`.
        if thesaurus.is_anybody(stem) and (staffed := list(filter(is_peopled, lookup.things()))):
            return found_as(staffed, Fit.TOLD)
        if seen := next((here[each] for each in thesaurus.akin(stem) if each in here), ""):
            return found_as([scenery(seen)], Fit.TOLD)
    if words[0] in lookup.names_told:
        return found_as([scenery(lookup.names_told[words[0]])], Fit.TOLD)
    if stem not in here and stem not in thesaurus.ambient and not _is_solid(stem, lookup):
        return None  # Only a thing can have been left in an earlier street.
    nameable = lookup.english.is_noun(stem) or not lookup.english.knows(stem)
    if stem in thesaurus.ambient or (
        stem in lookup.told and (nameable or words[0] in lookup.nouns_told)
    ):
        return found_as([scenery(lookup.told.get(stem, words[0]))], Fit.TOLD)
    return None


def _is_solid(stem: str, lookup: Lookup) -> bool:
    english = lookup.english
    known = stem in lookup.thesaurus.words or stem in lookup.language.sets["abiding"]
    return known or english.is_thing(stem) or not english.knows(stem)

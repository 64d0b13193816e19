"""Finds what each slot of a grammar match could refer to."""

from typing import NamedTuple

from adventure.actions import Action
from adventure.events import holds
from adventure.parser.context import is_somebody_else
from adventure.parser.grammar import Filled, Match
from adventure.parser.heading import sighted
from adventure.parser.lookup import Lookup
from adventure.parser.names import Candidate, Fit, Found, scenery, settle
from adventure.parser.results import Failure
from adventure.parser.words import JOINS, QUOTES, Clause, Words, singular, words_of

FIELDS = {"T": "target", "U": "using"}


class Draft(NamedTuple):
    """A match whose every slot refers to something."""

    match: Match
    action: Action
    nouns: tuple[tuple[Filled, list[Found]], ...]
    end: int

    @property
    def looseness(self) -> int:
        """Nothing if each noun went by a name of its own."""
        if not self.nouns:
            return 0
        fits = [
            min(c.fit for c in f.candidates) for _, fs in self.nouns for f in fs if f.candidates
        ]
        worst = max(fits, default=Fit.NAME)
        return 0 if worst < Fit.LOOSELY else worst

    @property
    def rank(self) -> tuple[int, ...]:
        """The likeliest is least. Any real noun is likelier than the same words as free text."""
        free = any(filled.slot.kind in "WA" for filled in self.match.slots)
        vagueness = max(2 * self.looseness, free * (2 * Fit.LOOSELY + 1))
        # In `ask the fortune teller if it will rain`, `teller` is no part of the question.
        named = sum(filled.stop - filled.start for filled, _ in self.nouns)
        return -self.match.fixed, vagueness, self.looseness, -named * free


def draft(match: Match, clause: Clause, lookup: Lookup, actor: str) -> Draft | Failure | None:
    """None means that the rule does not apply after all: `take T:way` to a wallet."""
    sense = match.sense
    words = " ".join(match.phrase) if sense.family else sense.rule.words
    count, end = 0, clause.end
    nouns = []
    failure = None
    for filled in match.slots:
        slot, start, stop = filled
        if slot.kind in "WA" and not _begins_well(clause.words[start:], slot.tags, lookup):
            return None
        if slot.kind == "W":
            words, end = _rest_of_line(clause, start)
        elif slot.kind == "A":
            words = words or clause.typed(start, stop)
        elif slot.kind == "N":
            count = stop - start == 1 and (lookup.number(clause.words[start]) or 0)
            # `give one to Rudd` is no sum of money.
            if not count or clause.words[start : start + 2] == ("one", "to"):
                return None
        elif slot.kind in FIELDS:
            # In `is that wallet real`, `that` is no pronoun.
            pointing = clause.words[stop - 1] in lookup.language.sets["determiner"]
            if (
                pointing
                and clause.words[stop:]
                and lookup.names.literal(clause.words[stop : stop + 1])
            ):
                return None
            found = lookup.find_all(clause.words[start:stop])
            if found and stop - start == 1 and sense.verb in lookup.language.sets["attending"]:
                found = [_as_the_story_has_it(found[0], clause.words[start], lookup)]
            if sense.rule.afar and slot.tags in ((), ("way",)) and _is_absent(found, sense.verb):
                vague = sense.verb == "go" and clause.words[stop - 1] in ("place", "one", "thing")
                called = clause.words[start:stop]
                way = lookup.glimpsed(called) or (sighted(called, lookup) if vague else None)
                found = [Found([Candidate(Fit.KIND, way)])] if way else found
            if found and slot.tags:
                found = [_having(each, slot.tags) for each in found]
            if slot.tags and not (found and all(each.candidates for each in found)):
                return None
            if found:
                nouns.append((filled, found))
            else:
                failure = failure or _blame(clause, start, stop, lookup)
    implied = lookup.names.literal(words_of(sense.rule.target)) if sense.rule.target else []
    if sense.rule.target and not implied:
        return Failure("not_here", clause, 0, len(clause.words))
    action = Action(sense.verb, settle(implied)[0].id if implied else "", "", words, count, actor)
    return failure or Draft(match, action, tuple(nouns), end)


def _as_the_story_has_it(found: Found, word: str, lookup: Lookup) -> Found:
    """To look at or speak to `the citizen`, he need not choose between two shops."""
    if found.every or found.vague or singular(word) not in lookup.thesaurus.people:
        return found
    real = [each.noun for each in found.candidates if "scenery" not in each.noun.tags]
    if not real or any(each.fit == Fit.SYNONYM for each in found.candidates):
        return found
    if not all(is_somebody_else(noun, word, lookup) for noun in real):
        return found
    parts = [each for each in found.candidates if "scenery" in each.noun.tags]
    return Found(parts or [Candidate(Fit.SCENERY, scenery(word))])


def _begins_well(words: Words, names: tuple[str, ...], lookup: Lookup) -> bool:
    sets = lookup.language.sets
    return all((bool(words) and words[0] in sets[n.lstrip("!")]) != (n[0] == "!") for n in names)


def _is_absent(found: list[Found] | None, verb: str) -> bool:
    """To a man on the move, a stall down the street is likelier than a kiosk beside him."""
    if not found or any(each.noun.id[0] == "~" for each in found[0].candidates):
        return True
    return verb in ("go", "enter") and all(
        "scenery" in noun.tags or (verb == "go" and fit == Fit.SYNONYM and "way" not in noun.tags)
        for fit, noun in found[0].candidates
    )


def _having(found: Found, tags: tuple[str, ...]) -> Found:
    fitting = [c for c in found.candidates if any(holds((tag,), c.noun.tags) for tag in tags)]
    # A real thing that lacks the tag is not passed over for a vaguer one that has it.
    best = min((c.fit for c in found.candidates if c.fit != Fit.SCENERY), default=Fit.SCENERY)
    return found._replace(candidates=[c for c in fitting if c.fit <= best])


def _rest_of_line(clause: Clause, start: int) -> tuple[str, int]:
    """The player's own words, untouched, and where they end."""
    text, begins = clause.text, clause.spans[start - 1][1]
    rest = text[begins:]
    if start == len(clause.words):
        following = rest.split(maxsplit=1)
        chained = not following or following[0].lower() in ("then", "and", "&", ".", ",", ";")
        if chained or not rest[0].isspace():
            return "", clause.end
    words = rest.lstrip(" \t,:")
    if words[:1] in QUOTES:
        for at, letter in enumerate(words[1:], 1):
            if letter in QUOTES:
                return words[1:at], len(text) - len(words) + at + 1
    return words.strip().lstrip(QUOTES), len(text)


def _blame(clause: Clause, start: int, stop: int, lookup: Lookup) -> Failure:
    """Points at the word that means nothing here or, if each does, at the whole phrase."""
    words = clause.words
    for at in range(start, stop):
        if not lookup.knows(words[at]):
            return Failure("noun", clause, at, at + 1)
    if stop - start == 1 and words[start] in lookup.language.common.pronouns:
        return Failure("pronoun", clause, start, stop)
    while words[start] in JOINS and start + 1 < stop:
        start += 1
    return Failure("noun", clause, start, stop)

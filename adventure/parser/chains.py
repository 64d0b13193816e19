"""Decides where one command ends and the next begins, when `and` or a comma is all there is."""

from adventure.parser.lookup import Lookup
from adventure.parser.names import Fit
from adventure.parser.padding import padding
from adventure.parser.words import JOINS, Clause, Words


def first_of_chain(clause: Clause, lookup: Lookup) -> Clause:
    """`take can and throw it` is two commands, and `take can and watch` is one."""
    words = clause.words
    joins = [at for at, word in enumerate(words) if word in JOINS]
    for at, stop in zip(joins, [*joins[1:], len(words)], strict=False):
        following = words[at + 1 : stop]
        before = words[: at - (words[at - 1] in JOINS)]
        verb = next((word for word in following if not _only_says_how(word, lookup)), "")
        if verb == "id":
            continue
        if verb == "i" and following[-1] != "i":
            # `, I have a train to catch` is a reason, and `and I run` a command.
            verb = following[following.index("i") + 1]
            verb = "" if verb in lookup.language.sets["grammatical"] else verb
        if (
            lookup.language.is_verb(verb)
            and lookup.language.is_verb(words[0]) | ("," in before)
            and not (len(before) > 1 and _is_noun(following, lookup))
            and not lookup.addressee(before[before[0] in lookup.language.sets["leads_on"] :])
            and not _leads_on(before, following, lookup)
            and not _to_and_fro(before, following, lookup)
            and not _one_question(words[0], words[at], verb, lookup)
        ):
            return clause.until(len(before))
    return clause


def _only_says_how(word: str, lookup: Lookup) -> bool:
    adverb = word.endswith("ly") and word in padding(lookup.language).adverbs
    return adverb or word in lookup.language.sets["next"]


def _leads_on(before: Words, following: Words, lookup: Lookup) -> bool:
    """`right, go left` is one move, and `right, left` is two."""
    if before[-2:] in ((",", "go"), (",", "try"), (",", "come")):
        return True  # `Rudd, go and distract him`
    both_ways = lookup.names.literal(before) and lookup.names.literal(following)
    return set(before) <= set(lookup.language.sets["leads_on"]) and not (
        both_ways or before[1:] == ("right",)
    )


def _one_question(opening: str, join: str, verb: str, lookup: Lookup) -> bool:
    """`what's the difference between nick and work` starts no work."""
    sets = lookup.language.sets
    asked = opening in sets["questioning"] and opening not in (*sets["enquiring"], "do", "have")
    return asked and join == "and" and verb not in sets["questioning"]


def _to_and_fro(before: Words, following: Words, lookup: Lookup) -> bool:
    """`jump up and down` is one command."""
    particles = lookup.language.sets["particle"]
    return len(before) > 1 and len(following) == 1 and {before[-1], *following} <= {*particles}


def _is_noun(words: Words, lookup: Lookup) -> bool:
    found = lookup.find(words)
    return found is not None and all(
        fit < Fit.SYNONYM and "way" not in noun.tags for fit, noun in found.candidates
    )

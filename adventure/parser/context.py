"""What the story says about a noun: which is likeliest meant, and what has been left behind."""

import re

from adventure.actions import Action
from adventure.mode import Noun
from adventure.parser.lookup import Lookup
from adventure.parser.names import Fit
from adventure.parser.thesaurus import stems_of
from adventure.parser.words import Words, singular

_NEW_SUBJECT = re.compile(r"(?<=[.!?])\s+(?!(?:He|She|They|It|His|Her|Their|Its)\b)")


def likeliest_of(options: list[Noun], named: Words, command: Words, lookup: Lookup) -> Noun | None:
    """`the man with the pie` is whoever was described with one. Failing any such detail, a word
    that would do for anybody means the one last dealt with, or last mentioned."""
    memory = lookup.memory
    anybody = set(filter(lookup.thesaurus.is_anybody, map(singular, named)))
    remarks = [set(stems_of(each)) for each in _NEW_SUBJECT.split(" ".join(memory.told_here()))]
    heads = {noun.id: {s for w in noun.words for s in stems_of(w)[-1:]} for noun in options}
    common = set.intersection(*heads.values())
    clues = set(map(singular, command[1:])) - lookup.language.function_words - anybody - common

    def likelihood(noun: Noun) -> tuple[int, ...]:
        own = heads[noun.id] - common
        described = set(stems_of(noun.name.bare)).union(*(told for told in remarks if told & own))
        if not anybody:
            return (len(described & clues - set(map(singular, named))),)
        recency = memory.mentioned.index(noun.id) if noun.id in memory.mentioned else -1
        latest = noun.id == memory.dealt_with
        return len(described & clues), latest, len(described & anybody), recency

    best, rival, *_ = sorted(options, key=likelihood, reverse=True)
    return best if likelihood(best) > likelihood(rival) else None


def picked_out(options: list[Noun], words: Words, lookup: Lookup) -> Noun | None:
    """`beer is fine` and `the one who is jeering`, in answer to a question."""
    named = {noun for word in words for noun in lookup.real((word,), Fit.PARTLY) if noun in options}
    if len(named) == 1:
        return named.pop()
    described = "one" in words and options[1:]
    return likeliest_of(options, ("one",), ("", *words), lookup) if described else None


def left_behind(action: Action, lookup: Lookup) -> str:
    """The word in this action that only the prose of an earlier street has used."""
    words = [noun[1:] for noun in (action.target, action.using) if noun.startswith("~")]
    if (
        action.said
        and not action.said.endswith("”")
        and action.verb not in lookup.language.sets["of_words"]
    ):
        words += _solid(action.said, lookup)
    if action.verb not in lookup.language.sets["in_earnest"]:
        words = [word for word in words if word.islower()]
    if not words or " like " in action.said or action.verb in lookup.language.sets["of_the_absent"]:
        return ""
    here = lookup.thesaurus.ambient.union(
        lookup.language.sets["abiding"], lookup.names.words, lookup.told_here
    ).difference(lookup.language.sets["never_scenery"])
    return next((word for word in words if singular(word.lower()) not in here), "")


def _solid(sentence: str, lookup: Lookup) -> list[str]:
    """The things that it speaks of as `the`, and that only the prose has mentioned."""
    named = re.findall(r"\bthe (\w+)", sentence)
    told = (word for word in named if singular(word) in lookup.told)
    return [
        word
        for word in told
        if lookup.english.is_thing(word) and not lookup.real((word,), Fit.LOOSELY)
    ]

"""What the story says about a noun: which is likeliest meant, and what has been left behind."""

import re

from adventure.actions import Action
from adventure.mode import Noun
from adventure.parser.lookup import Lookup
from adventure.parser.names import Fit, is_peopled
from adventure.parser.thesaurus import stems_of
from adventure.parser.words import Words, singular

_NEW_SUBJECT = re.compile(r"(?<=[.!?])\s+(?!(?:He|She|They|It|His|Her|Their|Its)\b)")


def likeliest_of(options: list[Noun], named: Words, command: Words, lookup: Lookup) -> Noun | None:
    """`the man with the pie` is whoever was described with one. Failing any such detail, a word
    that would do for anybody means the one last dealt with, or last mentioned."""
    memory, called = lookup.memory, set(map(singular, named))
    anybody = set(filter(lookup.thesaurus.is_anybody, called))
    abusive = not called.isdisjoint(lookup.language.sets["abusive"])
    common = set.intersection(*map(_heads, options))
    clues = set(map(singular, command[1:])) - lookup.language.function_words - anybody - common
    beside = [noun for clue in clues - called for noun in lookup.real((clue,), Fit.SCENERY)]
    remarks = _remarks(lookup)

    def likelihood(noun: Noun) -> tuple[int, ...]:
        name = set(stems_of(noun.name.bare))
        own = (_heads(noun) | _heads(lookup.names.by_id.get(noun.owner))) - common
        described = name.union(*(told for told in remarks if told & own))
        near = sum((noun.owner or noun.id) in (each.owner, each.id) for each in beside)
        if not (anybody or abusive):
            return len(described & clues - called) + near, len(described & called - name)
        recency = memory.mentioned.index(noun.id) if noun.id in memory.mentioned else -1
        latest = "game" in noun.tags if abusive else noun.id == memory.dealt_with
        somebody = not is_peopled(noun)
        return len(described & clues) + near, latest, len(described & anybody), somebody, recency

    best, rival, *_ = sorted(options, key=likelihood, reverse=True)
    return best if likelihood(best) > likelihood(rival) else None


def _heads(noun: Noun | None) -> set[str]:
    return {stem for words in (noun.words if noun else ()) for stem in stems_of(words)[-1:]}


def _remarks(lookup: Lookup) -> list[set[str]]:
    """The words of each thing that has been said about this street."""
    told = " ".join(lookup.memory.told_here())
    return [set(stems_of(each)) for each in _NEW_SUBJECT.split(told)]


def is_somebody_else(noun: Noun, word: str, lookup: Lookup) -> bool:
    """A stall may be kept by a woman, but `the woman` is the one whom the story called that."""
    stem = singular(word)
    hidden = is_peopled(noun) and lookup.thesaurus.is_anybody(stem)
    his_own = stem in _heads(noun) and (noun.id == lookup.memory.dealt_with or not hidden)
    if his_own or "person" not in noun.tags:
        return False
    spoken_of = [told for told in _remarks(lookup) if stem in told]
    name = set(stems_of(noun.name.bare)) | set(stems_of(noun.words[0]))
    return bool(spoken_of) and not any(told & name for told in spoken_of)


def picked_out(options: list[Noun], words: Words, lookup: Lookup) -> Noun | None:
    """`beer is fine` and `the one who is jeering`, in answer to a question."""
    mentioned = {noun for word in words for noun in lookup.real((word,), Fit.PARTLY)}
    named = mentioned.intersection(options)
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
    words = [word for word in words if word not in lookup.language.sets["intangible"]]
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
        if lookup.english.is_thing(word)
        and not (lookup.thesaurus.is_limb(word) or lookup.real((word,), Fit.LOOSELY))
    ]

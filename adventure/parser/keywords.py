"""Matches a line by the phrases in it, wherever they stand."""

from functools import cache

from adventure.events import holds
from adventure.parser.heading import other_way, turnings, way_meant
from adventure.parser.names import Fit, settle
from adventure.parser.reader import Reader
from adventure.parser.thesaurus import stems_of
from adventure.parser.words import Words, singular

LONGEST_PHRASE = 7
IN_SIGHT = ("glimpsed",)
"""In place of tags: the way down which something that the line names can be seen."""
ANY_OTHER = ("unshunned",)
"""Likewise, a way other than the one that it speaks against."""


class Keywords:
    def __init__(self, words: Words) -> None:
        stems = tuple(map(singular, words))
        lengths = range(1, LONGEST_PHRASE + 1)
        self.runs = {stems[at : at + length] for at in range(len(stems)) for length in lengths}

    def weight(self, groups: tuple[Words, ...]) -> int:
        """How many words the groups account for, or none if any group is missing."""
        wanted = spelt_out(groups)
        if any(map(self.runs.isdisjoint, wanted)):
            return 0
        return sum(max(map(len, self.runs & group)) for group in wanted)


@cache
def spelt_out(groups: tuple[Words, ...]) -> list[set[Words]]:
    return [set(map(stems_of, group)) for group in groups]


def filled(
    command: str, wanted: dict[str, Words], words: Words, reader: Reader, shunned: Words = ()
) -> str:
    """The command with nouns from the line in its slots, or nothing if it lacks one."""

    def noun(tags: Words) -> str:
        lookup = reader.lookup
        if tags == ("way",) and "side" in words and not turnings(("", *words), lookup):
            return ""
        if tags not in (IN_SIGHT, ANY_OTHER):
            return _named(tags, words, reader)
        way = other_way(shunned, lookup) if tags == ANY_OTHER else way_meant(words, lookup)
        return reader.names[way.id] if way else ""

    parts = [noun(wanted[part]) if part in wanted else part for part in command.split()]
    return " ".join(parts) if all(parts) else ""


def _named(tags: Words, words: Words, reader: Reader) -> str:
    """What to call the first thing in the line that has these tags."""
    lookup = reader.lookup
    # In `stuff the cape under my shirt`, the stuff is no loot.
    leads = words[1:] and (
        words[1] in reader.language.prepositions or not lookup.real(words[:1], Fit.PARTLY)
    )
    verb = leads and reader.language.is_verb(words[0])
    telling = [word for word in words[bool(verb) :] if not lookup.is_idle(word)]
    for word in (*telling, *filter(reader.language.common.pronouns.__contains__, words)):
        found = lookup.find((word,))
        named = [
            each
            for each in (found.candidates if found and not found.limb else ())
            if each.fit <= Fit.KIND and holds(tags, each.noun.tags)
        ]
        # The waiter's wallet is no other man's.
        before = lookup.real(words[: words.index(word)][-1:], Fit.PARTLY) if named else []
        owners = {noun.id for noun in before if "person" in noun.tags}
        named = [each for each in named if not owners or each.noun.owner in ("", *owners)]
        if named:
            return reader.names.phrase(settle(named)[0].id, tags)
    return ""

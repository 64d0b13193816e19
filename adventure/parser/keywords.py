"""Matches a line by the phrases in it, wherever they stand."""

from functools import cache

from adventure.parser.thesaurus import stems_of
from adventure.parser.words import Words, singular

LONGEST_PHRASE = 7


class Keywords:
    def __init__(self, words: Words) -> None:
        stems = tuple(map(singular, words))
        lengths = range(1, LONGEST_PHRASE + 1)
        self.runs = {stems[at : at + length] for at in range(len(stems)) for length in lengths}

    def weight(self, groups: tuple[Words, ...]) -> int:
        """How many words the groups account for, or none if any group is missing."""
        wanted = _spelt_out(groups)
        if any(map(self.runs.isdisjoint, wanted)):
            return 0
        return sum(max(map(len, self.runs & group)) for group in wanted)


@cache
def _spelt_out(groups: tuple[Words, ...]) -> list[set[Words]]:
    return [set(map(stems_of, group)) for group in groups]

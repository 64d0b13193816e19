"""Common English, which tells a word that names nothing here from a slip of the fingers."""

from collections.abc import Iterator
from functools import cache

from adventure.catalog import word_lists
from adventure.catalog.loader import Catalog
from adventure.parser.words import singular

SUFFIXES = (
    ("ing", ""),
    ("ing", "e"),
    ("ed", ""),
    ("ed", "e"),
    ("s", ""),
    ("es", ""),
    ("ied", "y"),
    ("ies", "y"),
)
LIKENESS = (("y", ""), ("y", "e"), ("ish", ""), ("less", ""))
DEGREES = (("er", ""), ("er", "e"), ("est", ""), ("est", "e"), ("ier", "y"), ("iest", "y"))


class English:
    def __init__(self, catalog: Catalog) -> None:
        lists = word_lists.english(catalog)
        self.things = frozenset(lists.things.split())
        self.notions = frozenset(lists.notions.split())
        self.verbs = frozenset(lists.verbs.split())
        self.adjectives = frozenset(lists.adjectives.split())
        self.others = frozenset(lists.others.split())

    def is_thing(self, word: str) -> bool:
        return word in self.things or singular(word) in self.things

    def is_noun(self, word: str) -> bool:
        return self.is_thing(word) or word in self.notions or singular(word) in self.notions

    def is_adjective(self, word: str) -> bool:
        coined = len(word) > 5 and any(map(self.is_noun, stripped(word, LIKENESS)))
        return coined or not self.adjectives.isdisjoint((word, *stripped(word, DEGREES)))

    def knows(self, word: str) -> bool:
        return (
            self.is_noun(word)
            or self.is_adjective(word)
            or word in self.others
            or any(map(self.is_verb, (word, *stripped(word, SUFFIXES))))
        )

    def is_verb(self, word: str) -> bool:
        """Anything that can be done can be undone, or done again."""
        return word in self.verbs or (
            word.startswith(("un", "re")) and len(word) > 5 and word[2:] in self.verbs
        )


def stripped(word: str, endings: tuple[tuple[str, str], ...]) -> Iterator[str]:
    """What the word might be without one of these endings: `running` gives `runn` and `run`."""
    for old, new in endings:
        if word.endswith(old):
            yield (stem := word.removesuffix(old) + new)
            if stem[-2:-1] == stem[-1:]:
                yield stem[:-1]


english = cache(English)

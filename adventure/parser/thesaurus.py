"""What players call things, beyond the things' own words."""

from functools import cache, lru_cache

from adventure.catalog import word_lists
from adventure.catalog.loader import Catalog
from adventure.parser.words import Words, singular, words_of


class Thesaurus:
    """The noun vocabulary, indexed. It is read only when a noun's own words do not serve."""

    def __init__(self, catalog: Catalog) -> None:
        nouns = word_lists.nouns(catalog)
        self.synonyms: dict[Words, list[Words]] = {}
        for group in nouns.synonyms:
            members = list(map(stems_of, group))
            for member in members:
                self.synonyms.setdefault(member, []).extend(members)
        self.kinds: dict[Words, list[str]] = {}
        for tag, names in nouns.kinds.items():
            for name in names:
                self.kinds.setdefault(stems_of(name), []).append(tag)
        self.sorts = nouns.sorts
        self.places = {words_of(p): tag for tag, each in nouns.places.items() for p in each}
        self.sought = {singular(w): need for need, each in nouns.sought.items() for w in each}
        self.people = frozenset().union(*nouns.people.values())
        self.questions = {w: command for command, each in nouns.questions.items() for w in each}
        self.adjectives = frozenset(nouns.adjectives)
        self.body = frozenset(nouns.body)
        self.ambient = frozenset(map(singular, nouns.ambient))
        self.words = self.adjectives.union(
            self.body, self.ambient, map(singular, nouns.absent), *self.synonyms, *self.kinds
        ).union(self.sought, self.people)
        self.akin = lru_cache(maxsize=4096)(self._akin)

    def is_anybody(self, stem: str) -> bool:
        """Whether it would do for any man, or any woman."""
        return not {"he", "she"}.isdisjoint(self.kinds.get((stem,), ()))

    def is_limb(self, word: str) -> bool:
        """`balls` is listed as it stands, so that a ball is still a ball."""
        return word in self.body or singular(word) in self.body

    def _akin(self, stem: str) -> Words:
        """The words that the prose may have used for it."""
        alike = (other[0] for other in self.synonyms.get((stem,), ()) if len(other) == 1)
        return (*self.sorts.get(stem, ()), *alike)


thesaurus = cache(Thesaurus)


@lru_cache(maxsize=256)
def stems_of(phrase: str) -> Words:
    return tuple(map(singular, words_of(phrase)))

"""The words that are to hand: those of the recent prose, of the streets ahead, and of English."""

from functools import cached_property, lru_cache
from itertools import chain

from adventure.actions import Action, Missing, Preview, Refusal
from adventure.mode import Mode, Noun
from adventure.parser.english import English, english
from adventure.parser.grammar import Language
from adventure.parser.memory import ParserMemory
from adventure.parser.names import Names
from adventure.parser.padding import padding
from adventure.parser.thesaurus import Thesaurus, stems_of, thesaurus
from adventure.parser.words import Words, after_articles, capitalised, fold, singular, words_of


class Surroundings:
    def __init__(self, language: Language, names: Names, memory: ParserMemory, mode: Mode) -> None:
        self.language = language
        self.names = names
        self.memory = memory
        self.mode = mode
        self._previews: dict[Action, Preview | Refusal] = {}

    def preview(self, action: Action) -> Preview | Refusal:
        """Nothing changes while one command is read, so each action is tried only once."""
        if action not in self._previews:
            try:
                self._previews[action] = self.mode.preview(action)
            except Refusal as refusal:
                self._previews[action] = refusal.with_traceback(None)
        return self._previews[action]

    def possible(self, action: Action) -> bool:
        return isinstance(self.preview(action), Preview | Missing)

    def acts(self, action: Action) -> bool:
        """Whether it can be done, and would change something."""
        return bool(self.comes_to(action))

    def comes_to(self, action: Action) -> str:
        """The verb that the rules would make of it, if it would change anything."""
        preview = self.preview(action)
        return preview.action.verb if isinstance(preview, Preview) and preview.acts else ""

    def is_risky(self, action: Action) -> bool:
        preview = self.preview(action)
        return isinstance(preview, Preview) and preview.risky

    @cached_property
    def thesaurus(self) -> Thesaurus:
        return thesaurus(self.language.catalog)

    @cached_property
    def english(self) -> English:
        return english(self.language.catalog)

    @cached_property
    def names_told(self) -> dict[str, str]:
        """The proper names of recent prose, with their capitals."""
        return _names(tuple(self.memory.told), self.language)

    @cached_property
    def told(self) -> dict[str, str]:
        """The words of recent prose, by their singular."""
        return _nameable(tuple(self.memory.told), self.language)

    @cached_property
    def nouns_told(self) -> frozenset[str]:
        return _nouns(tuple(self.memory.told))

    @cached_property
    def told_here(self) -> dict[str, str]:
        return _by_singular(tuple(self.memory.told_here()))

    def glimpsed(self, words: Words) -> Noun | None:
        """The way down which something can be seen."""
        wanted = [singular(w) for w in words if w not in self.language.function_words]
        synonyms = self.thesaurus.synonyms
        for name in [wanted, *synonyms.get(tuple(wanted), ())] if wanted else []:
            sights = self.mode.sights()
            for word in name:
                # A `fruit stall` is a fruit stand.
                alike = self._seen_as(word, loosely=bool(name[1:]))
                sights = [each for each in sights if not alike.isdisjoint(stems_of(each[1]))]
                if not sights:
                    break
            else:
                return self.names.by_id.get(sights[0][0])
        return None

    def _seen_as(self, word: str, loosely: bool) -> set[str]:
        """`the smoke` may be something that is smoking."""
        if not loosely:
            return {word}
        return {word, f"{word.removesuffix('e')}ing", *self.thesaurus.akin(word)}

    def number(self, word: str) -> int | None:
        if word.isascii() and word.isdigit() and len(word) < 10:
            return int(word) or None
        return self.language.common.numbers.get(word)


# Each command of a line has its own surroundings, and nearly always the same prose.


@lru_cache(maxsize=4)
def _names(passages: tuple[str, ...], language: Language) -> dict[str, str]:
    names = {fold(name): name for passage in passages for name in capitalised(passage)}
    common = language.function_words.union(
        language.sets["small"],
        language.sets["stating"],
        language.sets["subordinate"],
        padding(language).words,
    )
    known = english(language.catalog).knows
    return {word: name for word, name in names.items() if word not in common and not known(word)}


@lru_cache(maxsize=4)
def _nouns(passages: tuple[str, ...]) -> frozenset[str]:
    return frozenset().union(*map(after_articles, passages))


@lru_cache(maxsize=4)
def _nameable(passages: tuple[str, ...], language: Language) -> dict[str, str]:
    words = {word for passage in passages for word in words_of(passage)}
    words -= {*language.function_words, *padding(language).adverbs, "something", "anything"}
    # Only after an article is `well` or `back` a thing.
    words |= _nouns(passages)
    return {singular(word): word for word in sorted(words, reverse=True) if not word.isdigit()}


@lru_cache(maxsize=4)
def _by_singular(passages: tuple[str, ...]) -> dict[str, str]:
    return {singular(word): word for word in sorted(chain(*map(words_of, passages)))}

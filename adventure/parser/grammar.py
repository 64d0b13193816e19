"""Matches words against the verb phrases and frames of a mode. Needs no scope and no state."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from itertools import chain, product
from typing import NamedTuple

from adventure.catalog import vocabulary
from adventure.catalog.loader import Catalog, ContentError
from adventure.catalog.vocabulary import Rule
from adventure.parser.words import JOINS, Words, words_of

LONGEST_PHRASE = 9


class Slot(NamedTuple):
    kind: str
    """T target, U using, N number, W the rest of the line, A a topic, C a command."""
    tags: tuple[str, ...] = ()
    """A noun must have one of these tags. Free text must begin with a word of this set, or not."""


Frame = tuple[Slot | frozenset[str], ...]


class Sense(NamedTuple):
    """A rule, and the verb that it says."""

    verb: str
    rule: Rule
    family: bool = False


class Filled(NamedTuple):
    slot: Slot
    start: int
    stop: int


class Match(NamedTuple):
    sense: Sense
    phrase: Words
    """The verb as it was typed, with its particle."""
    slots: tuple[Filled, ...]
    fixed: int
    """How many words the rule itself accounts for. The more, the likelier the reading."""


class Grammar:
    """A set of rules. Phrases are spelt out only when their first word is typed."""

    def __init__(self, senses: Iterable[Sense], sets: Mapping[str, Words]) -> None:
        self.senses = tuple(senses)
        self.sets = sets
        self.match = lru_cache(maxsize=2048)(self._match)
        self.frames = cache(self._frames)
        self.words_after = cache(self._words_after)
        self._heads = cache(self._spell_out)

    @cached_property
    def openers(self) -> dict[str, list[tuple[str, Sense]]]:
        """Every first word, with the rest of each phrase that it begins."""
        openers: dict[str, list[tuple[str, Sense]]] = {}
        for sense in self.senses:
            for phrase in sense.rule.say:
                first, _, rest = phrase.replace("'", "").partition(" ")
                for word in self.choices(first):
                    openers.setdefault(word, []).append((rest, sense))
        return openers

    @cached_property
    def by_verb(self) -> dict[str, list[Sense]]:
        by_verb: dict[str, list[Sense]] = {}
        for sense in self.senses:
            by_verb.setdefault(sense.verb, []).append(sense)
        return by_verb

    def choices(self, part: str) -> list[str]:
        """The words that `up/off`, `$prep` or `[up]` stand for. An optional one may be empty."""
        if part[0] == "[":
            return ["", *self.choices(part[1:-1])]
        if "$" not in part:
            return part.split("/")
        try:
            groups = [self.sets[w[1:]] if w[0] == "$" else (w,) for w in part.split("/")]
        except KeyError as error:
            raise ContentError("vocabulary", part, f"no set is named {error}") from None
        return list(chain.from_iterable(groups))

    def phrases(self, first: str) -> dict[Words, list[Sense]]:
        return self._heads(first) if first in self.openers else {}

    def _words_after(self, first: str) -> frozenset[str]:
        """Every word that a rule for this first word could use."""
        heads = self.phrases(first)
        written = {sense.rule.then for senses in heads.values() for sense in senses}
        parts = (part for then in written for frame in self.frames(then) for part in frame)
        return frozenset().union(
            *(head[1:] for head in heads), *(part for part in parts if not isinstance(part, Slot))
        )

    def _spell_out(self, first: str) -> dict[Words, list[Sense]]:
        heads: dict[Words, list[Sense]] = {}
        for rest, sense in self.openers[first]:
            for tail in product(*map(self.choices, rest.split())):
                senses = heads.setdefault((first, *words_of(" ".join(tail))), [])
                if sense not in senses:
                    senses.append(sense)
        return heads

    def _frames(self, written: tuple[str, ...]) -> tuple[Frame, ...]:
        return tuple(
            tuple(part for part in parts if part)
            for frame in written
            for parts in product(*map(self._frame_part, frame.replace("'", "").split()))
        )

    def _frame_part(self, part: str) -> list[Slot | frozenset[str]]:
        if part[0].isupper():
            return [Slot(part[0], tuple(part[2:].split("/")) if part[1:] else ())]
        words = frozenset(self.choices(part))
        return [frozenset(), words - {""}] if "" in words else [words]

    def _match(self, words: Words) -> tuple[Match, ...]:
        """Every way that the words fit a rule, the likeliest first."""
        heads = self.phrases(words[0])
        matches = []
        # `pick up bottle` is also `pick bottle up`.
        for particle in dict.fromkeys(words[2:]):
            if particle in self.sets["particle"]:
                for sense in heads.get((words[0], particle), ()):
                    for frame in self.frames(sense.rule.then):
                        if frame and isinstance(frame[0], Slot) and frame[0].kind in "TU":
                            parted = (frame[0], frozenset({particle}), *frame[1:])
                            matches += _matches(sense, (words[0], particle), parted, words, 1)
        for length in range(min(len(words), LONGEST_PHRASE), 0, -1):
            for sense in heads.get(words[:length], ()):
                for frame in self.frames(sense.rule.then):
                    matches += _matches(sense, words[:length], frame, words, length)
        return tuple(sorted(matches, key=lambda match: (-match.fixed, not match.sense.rule.order)))


def _matches(sense: Sense, phrase: Words, frame: Frame, words: Words, at: int) -> list[Match]:
    return [
        Match(sense, phrase, slots, at + len(frame) - len(slots))
        for slots in _fit(frame, words, at)
    ]


def _fit(frame: Frame, words: Words, at: int) -> Iterator[tuple[Filled, ...]]:
    if not frame:
        if at == len(words):
            yield ()
        return
    part, rest = frame[0], frame[1:]
    if not isinstance(part, Slot):
        if at < len(words) and words[at] in part:
            yield from _fit(rest, words, at + 1)
    elif not rest:
        if at < len(words) or part.kind == "W":
            yield (Filled(part, at, len(words)),)
    else:
        for stop in range(at + 1, len(words) + 1):
            if words[stop - 1] not in JOINS:
                for slots in _fit(rest, words, stop):
                    yield (Filled(part, at, stop), *slots)


class Language:
    """All the words of one mode. Only those that the game itself says are read at launch."""

    def __init__(self, catalog: Catalog, name: str) -> None:
        self.catalog = catalog
        self.common = vocabulary.common(catalog)
        own = vocabulary.verbs(catalog, name)
        self._has_families = own.families
        self._name, self._borrowed = name, own.borrows
        self.sets = self.common.sets | own.sets
        rules = list(own.verbs.items())
        for lender, borrowed in own.borrows.items():
            theirs = vocabulary.verbs(catalog, lender)
            self.sets = theirs.sets | self.sets
            for verb in borrowed:
                if verb not in theirs.verbs:
                    raise ContentError(f"vocabulary/{name}.toml", "borrows", f"no verb {verb}")
                rules.append((verb, theirs.verbs[verb]))
        rules += self.common.verbs.items()
        self.main = Grammar((Sense(verb, rule) for verb, own in rules for rule in own), self.sets)
        self.prepositions = frozenset(self.sets["prep"] + self.sets["particle"])

    @cached_property
    def core(self) -> Grammar:
        """The mode's verbs, with their idioms. Between equals, the earlier verb wins."""
        idioms = vocabulary.idioms(self.catalog, self._name)
        for lender, borrowed in self._borrowed.items():
            theirs = vocabulary.idioms(self.catalog, lender)
            idioms |= {verb: idioms.get(verb, ()) + theirs.get(verb, ()) for verb in borrowed}
        more = [Sense(verb, rule) for verb, rules in idioms.items() for rule in rules]
        own = [sense for sense in self.main.senses if sense.verb not in self.common.verbs]
        common = [sense for sense in self.main.senses if sense.verb in self.common.verbs]
        by_verb = Grammar((*own, *more, *common), self.sets).by_verb
        return Grammar(chain(*by_verb.values()), self.sets)

    @property
    def senses(self) -> dict[str, list[Sense]]:
        return self.core.by_verb

    @cached_property
    def families(self) -> Grammar:
        rules = vocabulary.families(self.catalog) if self._has_families else {}
        shared = self.common.family_frames
        senses = (
            Sense(
                family,
                rule.model_copy(
                    update={
                        "then": (*dict.fromkeys(shared + rule.then),),
                        "prefer_target": rule.prefer_target or ("!for_sale",),
                    }
                ),
                family=True,
            )
            for family, rule in rules.items()
        )
        return Grammar(senses, self.sets)

    @cached_property
    def function_words(self) -> frozenset[str]:
        common = self.common
        return JOINS.union(
            self.prepositions,
            *(self.sets[name] for name in ("determiner", "all", "except", "grammatical")),
            *(common.numbers, common.ordinals, common.pronouns, common.possessives),
        )

    @cached_property
    def staples(self) -> frozenset[str]:
        """The verbs that are typed most: the first few ways to say each listed one."""
        listed = [sense.rule.say[:3] for sense in self.main.senses if sense.rule.group]
        return frozenset(phrase.split()[0].split("/")[0] for phrase in chain(*listed))

    def is_verb(self, word: str) -> bool:
        return word in self.core.openers or word in self.families.openers


language = cache(Language)

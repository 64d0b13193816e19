"""Finds what a noun phrase refers to: counts, owners, pronouns, synonyms, lists and ALL."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice, product
from typing import NamedTuple

from adventure.events import holds
from adventure.mode import Mode, Noun
from adventure.parser.english import English, english
from adventure.parser.grammar import Language
from adventure.parser.memory import ParserMemory
from adventure.parser.names import (
    Candidate,
    Fit,
    Names,
    goes_by,
    in_order,
    is_peopled,
    scenery,
    settle,
)
from adventure.parser.padding import padding
from adventure.parser.thesaurus import Thesaurus, stems_of, thesaurus
from adventure.parser.words import JOINS, Words, fold, singular

MAX_PHRASE_WORDS = 9
FOES = frozenset({"crowd", "police"})
SELF = frozenset({"me", "self"})


class Found(NamedTuple):
    candidates: list[Candidate]
    number: int = 0
    every: bool = False
    """Each of the candidates is meant, and all that there is of it."""
    plural: bool = False
    limb: bool = False
    """A part of the player, which is no object at all in `wave hand` or `hit him with fist`."""
    vague: bool = False
    """Named by a pronoun."""
    some_kind: bool = False
    """ALL was of something named, as in `all the beer`."""


class Lookup:
    def __init__(self, language: Language, names: Names, memory: ParserMemory, mode: Mode) -> None:
        self.mode = mode
        self.language = language
        self.names = names
        self.memory = memory
        self._found: dict[Words, Found | None] = {}

    @cached_property
    def thesaurus(self) -> Thesaurus:
        return thesaurus(self.language.catalog)

    @cached_property
    def english(self) -> English:
        return english(self.language.catalog)

    @cached_property
    def names_told(self) -> dict[str, str]:
        """The proper names of recent prose, with their capitals."""
        names = {fold(name): name for name in self.memory.told_names()}
        common = self.language.function_words.union(
            self.language.sets["small"],
            self.language.sets["stating"],
            self.language.sets["subordinate"],
            padding(self.language).words,
        )
        return {
            word: name
            for word, name in names.items()
            if word not in common and not self.english.knows(word)
        }

    @cached_property
    def told(self) -> dict[str, str]:
        """The words of recent prose, by their singular."""
        words = self.memory.told_words() - self.language.function_words - {"something", "anything"}
        # Only after an article is `well` or `back` a thing.
        words = words - padding(self.language).adverbs | self.memory.told_nouns()
        return {singular(word): word for word in sorted(words, reverse=True) if not word.isdigit()}

    @cached_property
    def told_here(self) -> dict[str, str]:
        return {singular(word): word for word in sorted(self.memory.words_here())}

    def knows(self, word: str) -> bool:
        """Whether the word can be part of a name here."""
        stem = singular(word)
        return (
            stem in self.names.words
            or word in self.language.function_words
            or word in self.thesaurus.adjectives
            or self.number(word) is not None
            or stem in self.told
            or self.find((word,)) is not None
        )

    def is_english(self, word: str) -> bool:
        return (
            self.knows(word)
            or self.english.knows(word)
            or self.language.is_verb(word)
            or singular(word) in self.thesaurus.words
            or word in padding(self.language).words
            or any(word in self.language.sets[name] for name in ("small", "stating", "questioning"))
        )

    def real(self, words: Words, worst: Fit = Fit.SYNONYM) -> list[Noun]:
        """What the words name, if they name it no more loosely than this."""
        found = self.find(words)
        fitting = [c for c in found.candidates if c.fit <= worst] if found else []
        return settle(fitting) if fitting and not (found and found.limb) else []

    def way_in(self, words: Words, partly: bool = False) -> Noun | None:
        """The way that these words name, or that leads to what they name."""
        for word in words:
            for _, noun in self.names.literal((word,)):
                if "way" in noun.tags:
                    return noun
        return self.glimpsed(words, partly)

    def glimpsed(self, words: Words, partly: bool = False) -> Noun | None:
        """The way down which something can be seen, going by what its suggestion says."""
        idle = self.language.function_words - {"bar"}
        wanted = [singular(w) for w in words if w not in idle]
        synonyms = self.thesaurus.synonyms
        names = [wanted, *synonyms.get(tuple(wanted), ())] if wanted else []
        for name in names + [[word] for word in reversed(wanted) if partly]:
            # A `fruit stall` is a fruit stand.
            alike = [{word, *(self.thesaurus.akin(word) if name[1:] else ())} for word in name]
            for _, note, action in self.mode.view().suggestions:
                way = self.names.by_id.get(action.target) if action else None
                if way and "way" in way.tags and all(each & {*stems_of(note)} for each in alike):
                    return way
        return None

    def number(self, word: str) -> int | None:
        if word.isascii() and word.isdigit() and len(word) < 10:
            return int(word) or None
        return self.language.common.numbers.get(word)

    def find_all(self, words: Words) -> list[Found] | None:
        """A phrase, or a list of them, or ALL with its exceptions."""
        if found := self.find(words):
            return [found]
        for at, word in enumerate(words):
            if word in self.language.sets["except"] and (whole := self.find(words[:at])):
                skip = 2 if words[at + 1 : at + 2] in (("for",), ("from",)) else 1
                excepted = self._listed(words[at + skip :])
                if not excepted or not whole.every:
                    return None
                left_out = {each.noun.id for found in excepted for each in found.candidates}
                kept = [each for each in whole.candidates if each.noun.id not in left_out]
                return [whole._replace(candidates=kept)]
        return self._listed(words)

    def _listed(self, words: Words) -> list[Found] | None:
        listed = []
        start = 0
        for at, word in enumerate((*words, ",")):
            if word in JOINS:
                if at > start:
                    found = self.find(words[start:at])
                    if found is None:
                        return None
                    listed.append(found)
                start = at + 1
        return listed or None

    def find(self, words: Words) -> Found | None:
        if not 0 < len(words) <= MAX_PHRASE_WORDS:
            return None
        if words not in self._found:
            self._found[words] = self._find(words)
        return self._found[words]

    def _find(self, words: Words) -> Found | None:
        if len(words) == 1 and words[0] in self.language.common.pronouns:
            return self._pronoun(words[0])
        named = self.names.literal(words)
        if any(candidate.fit < Fit.SCENERY for candidate in named):
            if named[0].noun.id == "cash":
                # `steal the money` is about somebody else's.
                named += [each for each in self._by_kind(words) if "held" not in each.noun.tags]
            return Found(named, plural=singular(words[-1]) != words[-1])
        if found := self._quantified(words) or self._numbered(words) or self._owned(words):
            return found
        # Scenery keeps its own word, but a real thing may suit the verb better.
        if candidates := named + (self._by_synonym(words) or self._by_kind(words)):
            return Found(candidates)
        vaguely = (self._limb, self._attendant, self._placed, self._loosely, self._told)
        return next(filter(None, (way(words) for way in vaguely)), None)

    def _pronoun(self, word: str) -> Found | None:
        pronouns = self.language.common.pronouns[word]
        if "me" in pronouns:
            return _found([n for n in self.names.nouns if SELF & {n.id, *n.tags}], Fit.NAME)
        for noun_id in reversed(self.memory.mentioned):
            noun = scenery(noun_id[1:]) if noun_id[0] == "~" else self.names.by_id.get(noun_id)
            if noun and goes_by(noun, pronouns) and not SELF & {noun.id, *noun.tags}:
                # In trouble, `them` is the trouble.
                if (
                    pronouns == ("they",)
                    and noun.tags & {"person", *FOES} == {"person"}
                    and self.mode.alarm()
                ):
                    noun = next((each for each in self._things() if each.tags & FOES), noun)
                return Found([Candidate(Fit.NAME, noun)], vague=True)
        fitting = [noun for noun in self._things() if goes_by(noun, pronouns)]
        fitting = [noun for noun in fitting if "friend" not in noun.tags] or fitting
        if not fitting and "they" in pronouns:
            latest = self._possessors(("he", "she", "it"))[:1]
            fitting = [noun for noun in latest if noun.id in self.memory.mentioned]
        elif not fitting and "it" not in pronouns:
            # A café or a patrol has somebody in it to be `him` or `her`.
            spoken_of = map(self.names.by_id.get, reversed(self.memory.mentioned))
            fitting = [noun for noun in spoken_of if noun and is_peopled(noun)][:1]
            fitting = fitting or [noun for noun in self._things() if self._includes(noun, pronouns)]
        found = _found(fitting, Fit.KIND)
        return found and found._replace(vague=True)

    def _includes(self, noun: Noun, pronouns: Words) -> bool:
        kinds = (self.thesaurus.kinds.get((word,), ()) for word in noun.words)
        return is_peopled(noun) and any(pronoun in kind for kind in kinds for pronoun in pronouns)

    def _things(self) -> list[Noun]:
        passed_over = SELF | {"scenery", "way"}
        return [n for n in self.names.nouns if passed_over.isdisjoint({n.id, *n.tags})]

    def _quantified(self, words: Words) -> Found | None:
        first, rest = words[0], words[1:]
        if rest[:1] == ("of",):
            rest = rest[1:]
        sets = self.language.sets
        if first in sets["all"]:
            if not rest:
                return Found([Candidate(Fit.NAME, noun) for noun in self._things()], every=True)
            found = self.find(rest)
            return found and found._replace(every=True, some_kind=True)
        if rest == ("all",) and first in self.language.common.pronouns:
            return self.find(rest if first == "it" else ("all", first))
        if first in sets["determiner"]:
            return self.find(rest)
        if count := 2 if words[:2] == ("couple", "of") else self.number(first):
            found = self.find(rest or (("it",) if first == "one" else ()))
            return found and found._replace(number=count * (found.number or 1))
        if words[-1] in ("one", "ones"):
            return self.find(words[:-1])
        return None

    def _numbered(self, words: Words) -> Found | None:
        """`second copper` and `copper 2`."""
        if place := self.language.common.ordinals.get(words[0]):
            found = self.find(words[1:])
        elif place := self.number(words[-1]):
            found = self.find(words[:-1])
        else:
            return None
        if found is None or place > len(found.candidates):
            return None
        return Found([in_order(found.candidates)[place - 1 if place > 0 else place]])

    def _owned(self, words: Words) -> Found | None:
        """`my bottle`, `his wallet`, `the geezer's wallet` and `geezer wallet`."""
        for at in range(1, len(words)):
            whose = words[:at]
            if whose[-1] in JOINS or whose[-1] in self.language.prepositions:
                break
            pronouns = self.language.common.possessives.get(whose[0]) if at == 1 else None
            owners = self._possessors(pronouns) if pronouns else self._owners(whose)
            thing = self.find(words[at:]) if owners or pronouns else None
            if thing is None:
                continue
            mine = pronouns is not None and "me" in pronouns
            if thing.limb and not mine:
                return _found(owners[:1] if pronouns else owners, Fit.NAME)
            ids = [owner.id for owner in owners]
            if mine:
                theirs = [each for each in thing.candidates if "held" in each.noun.tags]
            else:
                theirs = [each for each in thing.candidates if each.noun.owner in ids]
                if pronouns and theirs:
                    latest = min((each.noun.owner for each in theirs), key=ids.index)
                    if latest in self.memory.mentioned:
                        theirs = [each for each in theirs if each.noun.owner == latest]
            if theirs:
                return thing._replace(candidates=theirs)
            if pronouns or whose[-1].endswith("s"):
                # What was his a moment ago is still `his wallet`, but never another man's.
                shared = {
                    "",
                    *(noun.id for noun in self._things() if pronouns and is_peopled(noun)),
                }
                unowned = [each for each in thing.candidates if mine or each.noun.owner in shared]
                if unowned:
                    return thing._replace(candidates=unowned)
                if pronouns and len(thing.candidates) == 1 and self.memory.dealt_with not in ids:
                    return thing  # The only wallet here, whoever he took its owner for.
        return None

    def _possessors(self, pronouns: Words) -> list[Noun]:
        """Whoever `his` might mean, the latest mentioned first."""
        recency = {noun_id: at for at, noun_id in enumerate(self.memory.mentioned, 1)}
        fitting = [noun for noun in self._things() if noun.name.pronoun in pronouns]
        return sorted(fitting, key=lambda noun: (-recency.get(noun.id, 0), "friend" in noun.tags))

    def _owners(self, words: Words) -> list[Noun]:
        found = self.names.literal(words) or self._by_synonym(words) or self._by_kind(words)
        return [candidate.noun for candidate in found]

    def _by_synonym(self, words: Words) -> list[Candidate]:
        stems = tuple(map(singular, words))
        synonyms = self.thesaurus.synonyms
        found: dict[str, Noun] = {}
        for other in synonyms.get(stems) or self._word_for_word(stems):
            found |= {each.noun.id: each.noun for each in self.names.literal(other)}
        real = [noun for noun in found.values() if "scenery" not in noun.tags]
        if real or self._by_kind(words):
            return [Candidate(Fit.SYNONYM, noun) for noun in real]
        return [Candidate(Fit.LOOSELY, noun) for noun in found.values()]

    def _word_for_word(self, stems: Words) -> Iterator[Words]:
        choices = [
            [other for other in self.thesaurus.synonyms.get((stem,), [(stem,)]) if self._has(other)]
            for stem in stems
        ]
        return (sum(parts, ()) for parts in islice(product(*choices), 20))

    def _has(self, stems: Words) -> bool:
        return self.names.words.issuperset(stems)

    def _by_kind(self, words: Words) -> list[Candidate]:
        """`booze` is any drink, and `man` anyone called he. Neither is ever a friend."""
        kinds = self.thesaurus.kinds.get(tuple(map(singular, words)), ())
        # A boy whom the prose has pointed out is not just any man.
        if words[0] in self.language.sets["young"] and words[0] in self.told_here:
            return []
        return [
            Candidate(Fit.KIND, noun)
            for noun in (self._things() if kinds else ())
            if any(
                kind in noun.tags for kind in kinds if kind == "friend" or "friend" not in noun.tags
            )
            or (noun.name.pronoun in kinds and holds(("person", "!friend"), noun.tags))
        ]

    def _limb(self, words: Words) -> Found | None:
        if singular(words[-1]) in self.thesaurus.body and self._describe(words[:-1]):
            found = self._pronoun("me")
            return found and found._replace(limb=True)
        return None

    def _attendant(self, words: Words) -> Found | None:
        """`the guy in the kiosk` and `the watch guy` are whoever is in charge of it."""
        named = [word for word in words if word not in self.language.prepositions]
        anybody = (singular(word) for word in named if word not in ("people", "person", "staff"))
        places = tuple(word for word in anybody if not self.thesaurus.is_anybody(word))
        if len(places) != len(named) - 1 or not places or words[0] in self.language.prepositions:
            return None
        owners = (self.names.by_id.get(noun.owner, noun) for noun in self.real(places))
        return _found([noun for noun in owners if is_peopled(noun)], Fit.SYNONYM)

    def _placed(self, words: Words) -> Found | None:
        """`beer for sale`, `man with glasses`, `man selling pies`, `bottle of wine`."""
        for at in range(1, len(words) - 1):
            tag = self.thesaurus.places.get(words[at:])
            doing = words[at].endswith("ing") and self.thesaurus.is_anybody(words[at - 1])
            ties = tag or doing or words[at] in self.language.sets["qualifier"]
            if words[1] == "of" and not self.find(words[:1]) and self.english.is_noun(words[0]):
                return self.find(words[at + 1 :])
            if ties and (found := self.find(words[:at])):
                other = None if tag else self.find(words[-1:] if doing else words[at + 1 :])
                if not (tag or other):
                    continue
                near = [each.noun for each in other.candidates] if other else []
                fitting = [
                    each
                    for each in found.candidates
                    if tag in each.noun.tags
                    or any(each.noun.owner == n.id or n.owner == each.noun.id for n in near)
                ]
                if other and words[at] == "of" and not fitting and not other.limb:
                    found = min(other, found, key=lambda f: min(c.fit for c in f.candidates) > 3)
                loose = [Candidate(max(Fit.LOOSELY, fit), noun) for fit, noun in found.candidates]
                return found._replace(candidates=fitting or loose)
        return None

    def _loosely(self, words: Words) -> Found | None:
        """An adjective alone, or a noun with adjectives that its name lacks."""
        if self.language.function_words.isdisjoint(words):
            stems = set(map(singular, words))
            described = [each.noun for each in self.names.named if stems <= each.words]
            described = [noun for noun in described if "way" not in noun.tags]
            real = [noun for noun in described if "scenery" not in noun.tags]
            if found := _found(real or described, Fit.LOOSELY):
                return found
        found = self.find(words[1:]) if self._may_describe(words) else None
        if len(words) == 2 and not found and self.english.is_thing(words[1]):
            # A potted palm is a `palm tree`.
            parts = [each for each in self.names.literal(words[:1]) if each.fit == Fit.SCENERY]
            found = Found(parts) if parts and not self.knows(words[1]) else None
        if found:
            # However `sequined` is spelt, it tells one purse from the others.
            alike = [c for c in found.candidates if f" {words[0][:5]}" in f" {c.noun.name.text}"]
            found = found._replace(candidates=alike or found.candidates)
            best = min(each.fit for each in found.candidates)
            kept = [
                Candidate(max(fit, Fit.LOOSELY), n) for fit, n in found.candidates if fit == best
            ]
            return found._replace(candidates=kept)
        return None

    def _describe(self, words: Words) -> bool:
        return all(w in self.thesaurus.adjectives or singular(w) in self.told for w in words)

    def _may_describe(self, words: Words) -> bool:
        """Whether the first word can be detail: a `chocolate cone`, but never a `hot dog`."""
        if len(words) < 2 or tuple(map(singular, words)) in self.thesaurus.synonyms:
            return False
        if self._describe(words[:1]):
            return not self.glimpsed(words) or not self.find(words[1:])
        word = words[0]
        if self.knows(word) or word in padding(self.language).words or self.glimpsed(words):
            return False
        if word in self.language.core.openers or words[1] in self.language.function_words:
            return False
        return self.english.is_adjective(word) or self.english.is_noun(word)

    def _told(self, words: Words) -> Found | None:
        stem, thesaurus = singular(words[0]), self.thesaurus
        if len(words) > 1:
            return None
        here = self.told_here
        if stem not in here and stem not in thesaurus.ambient:
            # Any shop has a `guy` in it, and the carp in its window is a `fish`.
            if thesaurus.is_anybody(stem) and (staffed := list(filter(is_peopled, self._things()))):
                return _found(staffed, Fit.TOLD)
            if seen := next((here[each] for each in thesaurus.akin(stem) if each in here), ""):
                return _found([scenery(seen)], Fit.TOLD)
        if words[0] in self.names_told:
            return _found([scenery(self.names_told[words[0]])], Fit.TOLD)
        nameable = self.english.is_noun(stem) or not self.english.knows(stem)
        if stem in thesaurus.ambient or (
            stem in self.told and (nameable or words[0] in self.memory.told_nouns())
        ):
            return _found([scenery(self.told.get(stem, words[0]))], Fit.TOLD)
        return None


def _found(nouns: list[Noun], fit: Fit) -> Found | None:
    return Found([Candidate(fit, noun) for noun in nouns]) if nouns else None

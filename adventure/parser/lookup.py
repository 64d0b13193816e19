"""Finds what a noun phrase refers to: counts, owners, pronouns, synonyms, lists and ALL."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import filterfalse, islice, product

from adventure.events import holds
from adventure.mode import Mode, Noun
from adventure.parser.descriptions import described
from adventure.parser.grammar import Language
from adventure.parser.memory import ParserMemory
from adventure.parser.names import (
    Candidate,
    Fit,
    Found,
    Names,
    found_as,
    goes_by,
    in_order,
    is_peopled,
    scenery,
    settle,
)
from adventure.parser.padding import padding
from adventure.parser.surroundings import Surroundings
from adventure.parser.thesaurus import Thesaurus
from adventure.parser.words import JOINS, Clause, Words, singular

MAX_PHRASE_WORDS = 9
FOES = frozenset({"crowd", "police"})
SELF = frozenset({"me", "self"})


class Lookup(Surroundings):
    def __init__(self, language: Language, names: Names, memory: ParserMemory, mode: Mode) -> None:
        super().__init__(language, names, memory, mode)
        self._found: dict[Words, Found | None] = {}
        self._lists: dict[Words, list[Found] | None] = {}
        self._owning: dict[Words, list[Noun]] = {}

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

    def all_english(self, clause: Clause) -> bool:
        """A name counts, if it has its capital."""
        return all(
            self.is_english(word) or (at and clause.typed(at, at + 1)[0].isupper())
            for at, word in enumerate(clause.words)
        )

    def is_idle(self, word: str) -> bool:
        """Whether it says nothing about what a sentence is about."""
        sets = self.language.sets
        return (
            word in self.language.function_words
            or word in padding(self.language).adverbs
            or any(word in sets[name] for name in ("small", "questioning", "familiar"))
        )

    def real(self, words: Words, worst: Fit = Fit.SYNONYM) -> list[Noun]:
        """What the words name, if they name it no more loosely than this."""
        found = self.find(words)
        fitting = [c for c in found.candidates if c.fit <= worst] if found else []
        return settle(fitting) if fitting and not (found and found.limb) else []

    def addressee(self, words: Words) -> list[Noun]:
        counted = words and (self.number(words[0]) or words[0] in ("none", "neither"))
        found = None if counted else self.find(words)
        people = [
            each
            for each in (found.candidates if found and not found.every else ())
            if each.fit < Fit.LOOSELY and not each.noun.tags.isdisjoint(("person", "friend"))
        ]
        return settle(people) if people else []

    def find_all(self, words: Words) -> list[Found] | None:
        """A phrase, or a list of them, or ALL with its exceptions."""
        if words not in self._lists:
            found = self.find(words)
            self._lists[words] = [found] if found else self._several(words)
        return self._lists[words]

    def _several(self, words: Words) -> list[Found] | None:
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
            if named[0].noun.id == "cash" or words == ("money",):
                # `steal the money` is about somebody else's.
                named += [each for each in self._by_kind(words) if "held" not in each.noun.tags]
            named += self._in_hand_already(words, named)
            return Found(named, plural=singular(words[-1]) != words[-1])
        if found := self._quantified(words) or self._numbered(words) or self._owned(words):
            return found
        # Scenery keeps its own word, but a real thing may suit the verb better.
        if candidates := named + (self._by_synonym(words) or self._by_kind(words)):
            return Found(candidates)
        return described(words, self)

    def _in_hand_already(self, words: Words, named: list[Candidate]) -> list[Candidate]:
        """With a lager in his hand, `drink beer` need not buy one."""
        best = min(each.fit for each in named)
        if not all("for_sale" in noun.tags for fit, noun in named if fit == best):
            return []
        alike = (each.noun for each in self._by_synonym(words))
        return [Candidate(best, noun) for noun in alike if {"held", "drink"} <= noun.tags]

    def _pronoun(self, word: str) -> Found | None:
        pronouns = self.language.common.pronouns[word]
        if "me" in pronouns:
            return found_as([n for n in self.names.nouns if SELF & {n.id, *n.tags}], Fit.NAME)
        if asker := self._asker(pronouns):
            return Found([Candidate(Fit.NAME, asker)])
        for noun_id in filterfalse(self._only_tags_along, reversed(self.memory.mentioned)):
            noun = scenery(noun_id[1:]) if noun_id[0] == "~" else self.names.by_id.get(noun_id)
            if noun and goes_by(noun, pronouns) and not SELF & {noun.id, *noun.tags}:
                # In trouble, `them` is the trouble.
                if (
                    pronouns == ("they",)
                    and noun.tags & {"person", *FOES} == {"person"}
                    and self.mode.alarm()
                ):
                    noun = next((each for each in self.things() if each.tags & FOES), noun)
                return Found([Candidate(Fit.NAME, noun)], vague=True)
        anybody = [noun for noun in self.things() if goes_by(noun, pronouns)]
        fitting = [noun for noun in anybody if "friend" not in noun.tags]
        if not fitting and "they" in pronouns:
            latest = self._possessors(("he", "she", "it"))[:1]
            fitting = [
                noun
                for noun in latest
                if noun.id in self.memory.mentioned and "animal" not in noun.tags
            ]
        elif not fitting and "it" not in pronouns:
            # A café or a patrol has somebody in it to be `him` or `her`.
            spoken_of = map(self.names.by_id.get, reversed(self.memory.mentioned))
            fitting = [noun for noun in spoken_of if noun and is_peopled(noun)][:1]
            fitting = fitting or [noun for noun in self.things() if self._includes(noun, pronouns)]
        found = found_as(fitting or anybody, Fit.KIND)
        return found and found._replace(vague=True)

    def _asker(self, pronouns: Words) -> Noun | None:
        """While Rudd waits for an answer, he is `him`, unless somebody else has been dealt with."""
        waiting = (
            each.action for each in self.mode.scope().answers if each.action.verb == "answer"
        )
        noun = next((self.names.by_id.get(action.target) for action in waiting), None)
        dealt_with = self.memory.dealt_with
        other = self.names.has_tag(dealt_with, "person") and noun and noun.id != dealt_with
        fits = noun and "person" in noun.tags and noun.name.pronoun in set(pronouns) - {"it"}
        return noun if fits and ("they" in pronouns or not other) else None

    def _only_tags_along(self, noun_id: str) -> bool:
        """Rudd is mentioned at every turn, which does not make him the one who is meant."""
        return self.names.has_tag(noun_id, "friend") and noun_id != self.memory.dealt_with

    def _includes(self, noun: Noun, pronouns: Words) -> bool:
        kinds = (self.thesaurus.kinds.get((word,), ()) for word in noun.words)
        return is_peopled(noun) and any(pronoun in kind for kind in kinds for pronoun in pronouns)

    def things(self) -> list[Noun]:
        passed_over = SELF | {"scenery", "way"}
        return [n for n in self.names.nouns if passed_over.isdisjoint({n.id, *n.tags})]

    def _quantified(self, words: Words) -> Found | None:
        first, rest = words[0], words[1:]
        if rest[:1] == ("of",):
            rest = rest[1:]
        sets = self.language.sets
        if first in sets["all"]:
            if not rest:
                return Found([Candidate(Fit.NAME, noun) for noun in self.things()], every=True)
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
            if whose not in self._owning:
                self._owning[whose] = (
                    self._possessors(pronouns) if pronouns else self._owners(whose)
                )
            owners = self._owning[whose]
            thing = self.find(words[at:]) if owners or pronouns else None
            if thing is None or thing.vague or words[at] == "that":
                continue
            mine = pronouns is not None and "me" in pronouns
            if thing.limb and not mine:
                return found_as(owners[:1] if pronouns else owners, Fit.NAME)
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
            if whose != ("its",) and (pronouns or whose[-1].endswith("s")):
                # What was his a moment ago is still `his wallet`, but never another man's.
                shared = {
                    "",
                    *(noun.id for noun in self.things() if pronouns and is_peopled(noun)),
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
        fitting = [noun for noun in self.things() if noun.name.pronoun in pronouns]
        return sorted(fitting, key=lambda noun: (-recency.get(noun.id, 0), "friend" in noun.tags))

    def _owners(self, words: Words) -> list[Noun]:
        found = self.names.literal(words) or self._by_synonym(words) or self._by_kind(words)
        if not found and words[-1].endswith("ies"):  # `goalie's` is no plural of `goaly`.
            return self._owners((*words[:-1], words[-1][:-1]))
        return [candidate.noun for candidate in found]

    def _by_synonym(self, words: Words) -> list[Candidate]:
        stems = tuple(map(singular, words))
        found: dict[str, Noun] = {}
        for other in self._also_called(stems) or self._word_for_word(stems):
            found |= {each.noun.id: each.noun for each in self.names.literal(other)}
        real = [noun for noun in found.values() if "scenery" not in noun.tags]
        if real or not found or self._by_kind(words):
            return [Candidate(Fit.SYNONYM, noun) for noun in real]
        return [Candidate(Fit.LOOSELY, noun) for noun in found.values()]

    def _word_for_word(self, stems: Words) -> Iterator[Words]:
        if stems in self.thesaurus.synonyms:
            return iter(())  # A `hot dog` is no warm hound.
        choices = (self._also_called((stem,)) for stem in stems)
        return (sum(parts, ()) for parts in islice(product(*choices), 20))

    def _also_called(self, stems: Words) -> list[Words]:
        return _in_use(stems, self.names.words, self.thesaurus)

    def _by_kind(self, words: Words) -> list[Candidate]:
        """`booze` is any drink, and `man` anyone called he. Neither is ever a friend."""
        kinds = self.thesaurus.kinds.get(tuple(map(singular, words)))
        # A boy whom the prose has pointed out is not just any man.
        if not kinds or (words[0] in self.language.sets["young"] and words[0] in self.told_here):
            return []
        return [
            Candidate(Fit.KIND, noun)
            for noun in self.things()
            if any(
                kind in noun.tags for kind in kinds if kind == "friend" or "friend" not in noun.tags
            )
            or (noun.name.pronoun in kinds and holds(("person", "!friend"), noun.tags))
        ]


@lru_cache(maxsize=1024)
def _in_use(stems: Words, words: frozenset[str], thesaurus: Thesaurus) -> list[Words]:
    """The phrase or its synonyms, where they are made of these words."""
    return [*filter(words.issuperset, thesaurus.synonyms.get(stems, [stems]))]

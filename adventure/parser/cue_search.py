"""Finds the cue that accounts for most of a line."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from adventure.actions import Action
from adventure.mode import Cue
from adventure.parser.command import THEM
from adventure.parser.grammar import Language, Sense
from adventure.parser.names import Fit
from adventure.parser.padding import padding
from adventure.parser.reader import Reader
from adventure.parser.results import Parse, Result
from adventure.parser.sentences import asks_a_favour, is_a_question
from adventure.parser.thesaurus import stems_of
from adventure.parser.words import Clause, Words, cut, singular, words_of

ALIKE = {"nick": "take", "fight": "hit", "smash": "hit", "kick": "hit", "talk": "ask"}
"""A cue's verb stands for every way of saying it, and for these neighbours too."""
ASK = ("ask",)
SOMEBODY = frozenset({*THEM, "his", "their"})
SOMETHING = SOMEBODY | {"it", "this", "that"}
LEAVE = [{"i", word} for word in ("can", "could", "may", "might")]
VAGUE = frozenset(
    stems_of("good okay old want happened say one really going kind sort time long name hiding")
)
"""These are the subject of a question only if it has no other."""
LONGEST_VERB = 5
LEEWAY = 3
"""The words that a cue may leave unexplained, beyond two for each that it explains."""


class Split(NamedTuple):
    """One way to divide a line into a verb and the rest."""

    verb: Words
    rest: Words
    length: int = 0
    """The words of the verb, if it was typed just as the cue has it."""


class Tally(NamedTuple):
    """The telling words after the verb, by what a cue makes of them."""

    hits: set[str]
    """Its own nouns."""
    own: set[str]
    """Names for the thing that it was written for."""
    others: set[str]


@lru_cache(maxsize=4)
def _by_verb(cues: tuple[Cue, ...]) -> dict[Words, list[Cue]]:
    index: dict[Words, list[Cue]] = {}
    for cue in cues:
        for verb in cue.verbs:
            index.setdefault(words_of(verb), []).append(cue)
    return index


@lru_cache(maxsize=1024)
def _stems(nouns: Words) -> set[str]:
    return {stem for noun in nouns for stem in stems_of(noun)}


def first_command(words: Words, language: Language) -> Words:
    """`buy some and eat it` buys nothing called `eat`."""
    for at, (word, following) in enumerate(pairwise(words)):
        if at and word == "and" and following in language.sets["broad"]:
            return words[:at]
    return words


class CueSearch:
    def __init__(self, reader: Reader, typed: Clause, result: Result) -> None:
        """`result` is the plain reading, whose nouns and mended spelling are of use."""
        self.reader = reader
        self.lookup = reader.lookup
        self.language = reader.language
        self.typed = typed
        self.parsed = isinstance(result, Parse)
        self.mended = cut(result.text) if isinstance(result, Parse) else result.clause
        says = typed.words[0] == "say"
        self.spoken = (
            words_of(result.actions[0].words) if isinstance(result, Parse) and says else ()
        )
        self.aimed_at = [*filter(None, result.actions[0][1:3])] if isinstance(result, Parse) else []
        self.action = result.actions[0] if isinstance(result, Parse) else Action("")

    def best(self) -> Cue | None:
        cues = _by_verb(self.reader.mode.cues())
        rated = (
            (rating, cue)
            for split in (dict.fromkeys(self._splits()) if cues else ())
            for cue in self._within_reach(cues.get(split.verb, []), split)
            if (rating := self._rate(cue, split))
        )
        return max(rated, key=lambda each: each[0], default=(None, None))[1]

    def _within_reach(self, cues: list[Cue], split: Split) -> list[Cue]:
        """A street has scores of answers to `ask`, and few that share a word with the line."""
        if not cues or " ".join(split.verb) not in self.language.sets["broad"]:
            return cues
        stems = set(map(singular, split.rest))
        akin = (self.lookup.thesaurus.akin(stem) for stem in stems)
        words = stems.union(split.rest, self._scenery_aimed_at(), *akin)
        return [cue for cue in cues if cue.by_name or not words.isdisjoint(_stems(cue.nouns))]

    # What the verb may be.

    def _splits(self) -> Iterator[Split]:
        if self.spoken:  # `say bless you` is `bless you`.
            yield Split(self.spoken, self.typed.words[1 + len(self.spoken) :], len(self.spoken))
        for words in dict.fromkeys(first_command(w, self.language) for w in self._wordings()):
            if is_a_question(self.typed, self.language):
                yield Split(ASK, words)
            if self._only_asks():
                continue
            an_order = "please" in self.typed.words or self.lookup.number(words[0])
            if an_order and not self.language.is_verb(words[0]):
                yield Split(("buy",), words)
            for at in range(2, len(words)):  # `talk the broker down`
                if words[at] in self.language.sets["particle"]:
                    yield Split((words[0], words[at]), words[1:at] + words[at + 1 :], 2)
            for length in range(self._shortest_verb(words), min(len(words), LONGEST_VERB) + 1):
                verb, rest = words[:length], words[length:]
                yield Split(verb, rest, length)
                yield from (Split((each,), rest) for each in self._standing_for(verb, rest))

    def _only_asks(self) -> bool:
        """`is the cat all right?` lays no hand on it, whatever command it was read as."""
        sets, (first, *rest) = self.language.sets, self.typed.words
        requests = first in (*sets["enquiring"], "do", "have", "why") and first != "is"
        asks_of_him = first == "have" and rest[:1] == ["i"]
        favour = asks_a_favour(self.typed, self.language)
        return asks_of_him or favour or (first in sets["questioning"] and not requests)

    def _wordings(self) -> Iterator[Words]:
        words = self.typed.words
        yield words
        for text in padding(self.language).plainer(self.typed.text, self.reader.names.words):
            # `we have a train to catch` is no order to train.
            if words[0] in ("have", "take") or not cut(text).has_article(0):
                yield cut(text).words or words
        # A mended spelling keeps the length of a line, where a rewording does not.
        if len(self.mended.words) == len(words):
            yield self.mended.words
        # `help him fix the pipe` is a way of fixing it.
        for at in range(1, min(len(words) - 1, 4)) if words[0] == "help" else ():
            if words[at] in self.lookup.english.verbs:
                yield words[at:]

    def _shortest_verb(self, words: Words) -> int:
        """`take a picture of the rat` is no way of taking it, but `sit down` is one of sitting."""
        known = self.language.core.phrases(words[0])
        begun = (each for each in known if words[: len(each)] == each)
        phrase = max(
            (each for each in begun if any(map(self._is_listed, known[each]))), key=len, default=()
        )
        # `take the photos` may mean some that are lying here.
        if not self.parsed or (phrase == words and self.lookup.real(words[-1:], Fit.SCENERY)):
            return 1
        solid = (at for at, word in enumerate(phrase) if not self.lookup.is_idle(word))
        return 1 + max(solid, default=0)

    def _standing_for(self, verb: Words, rest: Words) -> Iterator[str]:
        """The verbs that this phrase says when it has only a noun after it."""
        bystander = len(rest) == 1 and any(n.startswith(("~", "place/")) for n in self.aimed_at)
        # `tell him I am Bruno` asks nothing about Bruno.
        if verb[0] in ("tell", "talk", "speak", "chat") and not ("about" in rest or bystander):
            return
        senses = self._senses(verb)
        plain = [sense for sense in senses if not {"T", "U", ""}.isdisjoint(sense.rule.then)]
        for sense in plain or senses:
            if self._is_synonym(sense, verb):
                yield ALIKE.get(sense.verb, sense.verb)

    def _senses(self, verb: Words) -> list[Sense]:
        grammars = (self.language.core, self.language.families)
        return [sense for each in grammars for sense in each.phrases(verb[0]).get(verb, ())]

    def _is_synonym(self, sense: Sense, verb: Words) -> bool:
        """`recycle` is of the family `clean`, and no way of saying it."""
        if sense.family:
            return not sense.rule.fits or verb[0] in sense.rule.fits
        if sense.verb == "help":  # `about` opens a page, and helps nobody.
            return verb == ("help",)
        return self._is_listed(sense) or sense.verb == "yes" or verb[0] in ("no", "nope", "nah")

    def _is_listed(self, sense: Sense) -> bool:
        return any(each.rule.group for each in self.language.senses[sense.verb])

    # How well the rest fits.

    def _rate(self, cue: Cue, split: Split) -> tuple[int, ...] | None:
        aimed = any(each.partition("/")[0] == cue.about for each in self.aimed_at)
        astray = not (aimed or all(map(self.reader.names.is_scenery, self.aimed_at)))
        hits, own, others = tally = self._tally(cue, split, astray)
        if self._is_about_something_else(cue, split, tally, astray):
            return None
        # A yes or a no is for whoever he is dealing with.
        if split.verb in (("yes",), ("no",)) and self._is_with_another(cue):
            return None
        if not split.length and split.verb != ASK and len(others) > 1:
            return None  # Neither its verb nor most of its nouns were typed.
        broad = " ".join(split.verb) in self.language.sets["broad"]
        if len(others) > self._leeway(split, hits, broad):
            return None
        pointed = aimed and not SOMETHING.isdisjoint(split.rest)
        more = any(map(self.lookup.english.is_thing, others))
        named = cue.by_name and bool(own or pointed) and not (more or self._says_more(split))
        if not (hits or named or (not broad and self._verb_is_enough(cue, split, tally, astray))):
            return None
        near = aimed or cue.about == self.reader.memory.dealt_with
        # `help them carry it` is for whoever has something to carry.
        misdirected = split.verb == ("help",) and not self.lookup.english.verbs.isdisjoint(others)
        score = 2 * len(hits) + split.length + named - 2 * misdirected
        return score, not cue.general, near, cue.conspicuous

    def _is_with_another(self, cue: Cue) -> bool:
        company = self.reader.memory.dealt_with
        return company != cue.about and self.reader.names.has_tag(company, "person")

    def _leeway(self, split: Split, hits: set[str], broad: bool) -> int:
        """A guess at a deed, or a request for leave, gives way only to a cue that fits it all."""
        guessed = self.action in self.reader.answers.values() or self.action.verb == "explain"
        begs = split.verb == ASK and any(set(two) in LEAVE for two in pairwise(self.typed.words))
        return 0 if guessed or begs else 2 * len(hits) + LEEWAY * (not broad)

    def _tally(self, cue: Cue, split: Split, astray: bool) -> Tally:
        nouns = _stems(cue.nouns)
        telling = {singular(word) for word in split.rest if not self.lookup.is_idle(word)}
        hits = {word for word in telling if nouns & {word, *self.lookup.thesaurus.akin(word)}}
        own = {word for word in telling if not astray and self._names(word, cue.about)}
        if split.verb == ASK:  # `ask the wife` is no question about her.
            opening = set(map(singular, split.rest[:2])) if split.rest[:1] != ("about",) else set()
            addressed = set(map(singular, split.rest[:1])) if telling - own - hits else set()
            hits = hits & nouns - addressed - (own & opening) - self._before_the_question(
                split.rest
            )
        own -= hits
        others = telling - hits - own - set(stems_of(" ".join(cue.verbs)))
        others -= {  # `the right note` is no turning.
            word
            for word, following in pairwise(map(singular, split.rest))
            if following in hits and self.lookup.english.is_adjective(word)
        }
        if telling == own:  # Then `why` and `it` are all that there is to go on.
            pointed = not SOMETHING.isdisjoint(split.rest)
            hits = nouns.intersection((*split.rest, *self._scenery_aimed_at() * pointed)) - own
        return Tally(hits, own, others)

    def _before_the_question(self, words: Words) -> set[str]:
        """`ask the man with the newspaper what he wants` asks nothing about the news."""
        begins = (*self.language.sets["asking"], "to", "for", "about", "if")
        at = next((at for at, word in enumerate(words) if word in begins), 0)
        asks_more = not all(map(self.lookup.is_idle, words[at:]))
        return (
            set(map(singular, words[:at])) - set(map(singular, words[at:])) if asks_more else set()
        )

    def _is_about_something_else(self, cue: Cue, split: Split, tally: Tally, astray: bool) -> bool:
        if any(self.lookup.real((word,), Fit.LISTED) for word in tally.others):
            return True
        # His own cards are not the ones on the stand.
        if astray and cue.conspicuous and self._is_spoken_for(split.rest):
            return True
        if self._is_a_theft(cue, split) or (split.verb == ASK and self._is_vague(cue, tally)):
            return True
        if not cue.conspicuous:  # What he asks a nun to do is not a question about himself.
            return split.verb == ASK and self.typed.words[0] == "ask" and "to" in split.rest[:3]
        return self._is_his_own(split, tally)

    def _is_vague(self, cue: Cue, tally: Tally) -> bool:
        """`any good pubs?` is about the pubs, and `what happened?` for whoever he is talking to."""
        if tally.hits <= VAGUE and not tally.own and self._is_with_another(cue):
            return True
        others = tally.others - {"tell", "excuse", "know"}
        subjects = (word for word in others if not self.lookup.thesaurus.is_anybody(word))
        return tally.hits <= VAGUE and any(map(self.lookup.english.is_thing, subjects))

    def _is_a_theft(self, cue: Cue, split: Split) -> bool:
        """A thief is better told what there is to steal than what came of picking it up."""
        steals = self.action.verb == "nick" and split.verb == ("take",) and not split.length
        nouns = self.reader.names.by_id.values() if steals else ()
        return any(noun.owner == cue.about and "loot" in noun.tags for noun in nouns)

    def _is_his_own(self, split: Split, tally: Tally) -> bool:
        """`lick my ice cream` wants no taste from the cart, nor `eat the chips` a menu."""
        after_my = split.rest[split.rest.index("my") :] if "my" in split.rest else ()
        if split.verb == ASK:
            return any(self.lookup.real((word,)) for word in after_my[1:2])
        owned = (
            after_my[1:3] if split.verb[0] not in self.language.sets["consuming"] else split.rest
        )
        named = (word for word in owned if singular(word) in tally.hits | tally.own)
        found = (self.lookup.find((word,)) for word in named)
        held = (c for each in found if each for c in each.candidates if "held" in c.noun.tags)
        return any(each.fit <= Fit.SYNONYM for each in held) and split.rest[0] in ("my", *owned[:1])

    def _verb_is_enough(self, cue: Cue, split: Split, tally: Tally, astray: bool) -> bool:
        foremost = split.verb in map(words_of, cue.verbs[:2])
        if not (cue.nouns or cue.by_name):
            return foremost or split.length > 1 or not tally.others
        another = astray and not SOMEBODY.isdisjoint(split.rest)
        bare = all(map(self.lookup.is_idle, split.rest)) and not self._says_more(split)
        # Any station has tracks, and `hop on` is not about them.
        incidental = cue.general and not cue.by_name and split.length != 1
        return cue.conspicuous and foremost and bare and not (another or incidental)

    def _says_more(self, split: Split) -> bool:
        """`cheer him up` is no cheer, and `get on the train` boards no barge."""
        if not split.length:
            return self.typed.words[-1] in self.language.sets["abiding"]
        alone = {sense.verb for sense in self._senses(split.verb)}
        particles = (word for word in self.typed.words if word in self.language.sets["particle"])
        longer = {sense.verb for w in particles for sense in self._senses((*split.verb, w))}
        return self.action.verb in longer - alone

    def _names(self, word: str, noun_id: str) -> bool:
        noun = self.reader.names.by_id.get(noun_id)
        if noun is None:
            return False
        found = self.lookup.find((word,))
        return word in stems_of(noun.name.bare) or (
            found is not None and any(each.noun.id == noun_id for each in found.candidates)
        )

    def _is_spoken_for(self, words: Words) -> bool:
        telling = tuple(word for word in words if not self.lookup.is_idle(word))
        named = self.lookup.real(telling, Fit.PARTLY) or self.lookup.real(telling[:1], Fit.LISTED)
        return any(noun.id in self.aimed_at and "for_sale" not in noun.tags for noun in named)

    def _scenery_aimed_at(self) -> Words:
        scenery = filter(self.reader.names.is_scenery, self.aimed_at)
        return stems_of(" ".join(each.rpartition("/")[2] for each in scenery))

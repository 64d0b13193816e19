"""Finds the answer written for just this line in just this street, where the rules have none."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from adventure.actions import Action, Preview
from adventure.mode import Cue
from adventure.parser.binding import Parse, preview_of
from adventure.parser.grammar import Sense
from adventure.parser.intent import has_a_page
from adventure.parser.names import Fit
from adventure.parser.padding import padding
from adventure.parser.reader import Reader, Result
from adventure.parser.thesaurus import stems_of
from adventure.parser.words import MAX_WORDS, Clause, Words, cut, singular, words_of

ALIKE = {"nick": "take", "fight": "hit", "smash": "hit", "kick": "hit", "talk": "ask"}
"""A cue's verb stands for every way of saying it, and for these neighbours too."""
SOMEBODY = frozenset({"him", "her", "them", "his", "their"})
SOMETHING = SOMEBODY | {"it", "this", "that"}
LONGEST_VERB = 5


class Split(NamedTuple):
    """One way to divide a line into a verb and the rest."""

    verb: Words
    rest: Words
    length: int
    """How many of the line's words the verb accounts for."""


def cued(result: Result, typed: Clause, reader: Reader) -> Parse | None:
    parse = result if isinstance(result, Parse) else None
    if not 0 < len(typed.words) <= MAX_WORDS or (parse and _stands(parse, typed, reader)):
        return None
    if "go" in typed.words and reader.lookup.glimpsed(typed.words[-1:]):
        return None
    cue = Search(reader, typed, result).best()
    if cue is None:
        return None
    if isinstance(cue.result, Action):
        end = parse.end if parse and parse.text == typed.text else typed.end
        return Parse((cue.result,), typed.text, end)
    meant = reader.shown_as(cue.result, typed)
    if meant is None or meant.loose:
        return None
    # A stray yes must not buy anything.
    return meant._replace(doubted=bool(parse and parse.actions[0].verb == "yes"))


def _stands(parse: Parse, typed: Clause, reader: Reader) -> bool:
    """Whether the rules have a real answer, which no cue may take the place of."""
    action, language, words = parse.actions[0], reader.language, typed.words
    if action.actor or parse.actions[1:]:
        return True
    if action.verb in ("examine", "look"):
        a_look = words[0] in ("x", "l", "examine", "inspect") or words[:2] == ("look", "at")
        a_look = a_look or (action.words == "price" and _has_tag(action.target, "loot", reader))
        return a_look or len(words) == 1 or (words[0] in ("what", "whats") and len(words) < 4)
    if action.verb in language.sets["informing"] or action.verb in language.common.verbs:
        # `help carry wardrobe` has no page, but any words at all may name a save.
        a_title = not action.words or (len(words) < 3 and has_a_page(action.words, reader))
        may_be_more = action.verb in ("yes", "no") or (words[0] == "help" and not a_title)
        return parse.text == typed.text and not may_be_more
    preview = preview_of(reader.mode, action)
    if not (isinstance(preview, Preview) and preview.acts):
        return False
    came_to = preview.action
    if came_to.verb == "distract" != action.verb:
        return bool(came_to.words) and action.verb in language.sets["of_words"]
    if came_to.verb == "patter" != action.verb:
        return action.verb in language.sets["of_words"]
    means = "" if action.verb in language.sets["thefts"] else action.using
    changed = parse.guessed and came_to.verb != action.verb
    return not any(_is_scenery(noun, reader) for noun in (means, action.target * changed))


def _has_tag(noun_id: str, tag: str, reader: Reader) -> bool:
    noun = reader.names.by_id.get(noun_id)
    return noun is not None and tag in noun.tags


def _is_scenery(noun_id: str, reader: Reader) -> bool:
    return "~" in noun_id or _has_tag(noun_id, "scenery", reader)


@lru_cache(maxsize=4)
def _by_verb(cues: tuple[Cue, ...]) -> dict[Words, list[Cue]]:
    index: dict[Words, list[Cue]] = {}
    for cue in cues:
        for verb in cue.verbs:
            index.setdefault(words_of(verb), []).append(cue)
    return index


class Search:
    def __init__(self, reader: Reader, typed: Clause, result: Result) -> None:
        self.reader = reader
        self.lookup = reader.lookup
        self.language = reader.language
        self.typed = typed
        self.parsed = isinstance(result, Parse)
        self.mended = cut(result.text) if isinstance(result, Parse) else result.clause
        self.aimed_at = [*filter(None, result.actions[0][1:3])] if isinstance(result, Parse) else []

    def best(self) -> Cue | None:
        cues = _by_verb(self.reader.mode.cues())
        rated = (
            (rating, cue)
            for split in (dict.fromkeys(self._splits()) if cues else ())
            for cue in cues.get(split.verb, ())
            if (rating := self._rate(cue, split))
        )
        return max(rated, key=lambda each: each[0], default=(None, None))[1]

    def _splits(self) -> Iterator[Split]:
        for words in dict.fromkeys(self._wordings()):
            if words[0] in self.language.sets["questioning"] or self.typed.text.endswith("?"):
                yield Split(("ask",), words, 0)
            if not self.language.is_verb(words[0]) and (
                "please" in self.typed.words or self.lookup.number(words[0])
            ):
                yield Split(("buy",), words, 0)
            for length in range(self._shortest_verb(words), min(len(words), LONGEST_VERB) + 1):
                verb, rest = words[:length], words[length:]
                yield Split(verb, rest, length)
                yield from (Split((each,), rest, 0) for each in self._standing_for(verb, rest))

    def _shortest_verb(self, words: Words) -> int:
        """`take a picture of the rat` is no way of taking it, but `sit down` is one of sitting."""
        phrases = (
            each for each in self.language.core.phrases(words[0]) if words[: len(each)] == each
        )
        phrase = max(phrases, key=len, default=())
        if phrase == words and self.lookup.real(words[-1:], Fit.SCENERY):
            return 1  # `take the photos` may mean some that are lying here.
        solid = (at for at, word in enumerate(phrase) if not self.lookup.is_idle(word))
        return 1 + max(solid, default=0) if self.parsed else 1

    def _standing_for(self, verb: Words, rest: Words) -> Iterator[str]:
        """The verbs that this phrase says when it has only a noun after it."""
        grammars = (self.language.core, self.language.families)
        senses = [sense for each in grammars for sense in each.phrases(verb[0]).get(verb, ())]
        plain = [sense for sense in senses if not {"T", "U", ""}.isdisjoint(sense.rule.then)]
        bystander = len(rest) == 1 and any(
            each.startswith(("~", "place/")) for each in self.aimed_at
        )
        for sense in plain or senses:
            if not self._is_synonym(sense, verb):
                continue
            # `tell him I am Bruno` asks nothing about Bruno.
            if verb[0] not in ("tell", "talk", "speak", "chat") or "about" in rest or bystander:
                yield ALIKE.get(sense.verb, sense.verb)

    def _is_synonym(self, sense: Sense, verb: Words) -> bool:
        """`recycle` is of the family `clean`, and no way of saying it."""
        if sense.family:
            return not sense.rule.fits or verb[0] in sense.rule.fits
        listed = any(each.rule.group for each in self.language.senses[sense.verb])
        return listed or sense.verb in ("yes", "no")

    def _wordings(self) -> Iterator[Words]:
        words = self.typed.words
        yield words
        for text in padding(self.language).plainer(self.typed.text, self.reader.names.words):
            yield cut(text).words or words
        # A mended spelling keeps the length of a line, where a rewording does not.
        if len(self.mended.words) == len(words):
            yield self.mended.words
        # `help him fix the pipe` is a way of fixing it.
        for at in range(1, min(len(words) - 1, 4)) if words[0] == "help" else ():
            if words[at] in self.lookup.english.verbs:
                yield words[at:]

    def _rate(self, cue: Cue, split: Split) -> tuple[int, ...] | None:
        """Nothing, unless the cue accounts for every real thing that the line names."""
        aimed = any(each.partition("/")[0] == cue.about for each in self.aimed_at)
        astray = not aimed and any(not _is_scenery(each, self.reader) for each in self.aimed_at)
        nouns = {stem for noun in cue.nouns for stem in stems_of(noun)}
        telling = {singular(word) for word in split.rest if not self.lookup.is_idle(word)}
        hits = {word for word in telling if nouns & {word, *self.lookup.thesaurus.akin(word)}}
        own = {word for word in telling if not astray and self._names(word, cue.about)}
        if split.verb == ("ask",):  # `ask the wife` is no question about her.
            addressed = set(map(singular, split.rest[:1])) if telling - own - hits else set()
            hits = hits & nouns - addressed - own.intersection(map(singular, split.rest[:2]))
        own -= hits
        others = telling - hits - own - set(stems_of(" ".join(cue.verbs)))
        if any(self.lookup.real((word,), Fit.LISTED) for word in others):
            return None
        # His own cards are not the ones on the stand.
        if astray and len(telling) == 1 and any(map(self._is_spoken_for, telling)):
            return None
        mine = {singular(word) for before, word in pairwise(split.rest) if before == "my"}
        if (
            cue.conspicuous
            and split.verb == ("ask",)
            and any(self.lookup.real((word,)) for word in mine)
        ):
            return None
        pointed = not SOMETHING.isdisjoint(split.rest)
        if telling == own:
            hits = nouns.intersection((*split.rest, *(self._scenery_aimed_at() * pointed))) - own
        broad = " ".join(split.verb) in self.language.sets["broad"]
        more = bool(others) and (broad or any(map(self.lookup.english.is_thing, others)))
        named = cue.by_name and bool(own or (aimed and pointed)) and not more
        another = astray and not SOMEBODY.isdisjoint(split.rest)
        foremost = split.verb in map(words_of, cue.verbs[:2])
        alone = cue.conspicuous and foremost and not (telling or broad or another)
        anyhow = not (nouns or cue.by_name or broad) and (
            foremost or split.length > 1 or not others
        )
        if not (hits or named or alone or anyhow) or (broad and len(others) > 2 * len(hits)):
            return None
        near = aimed or cue.about == self.reader.memory.dealt_with
        return 2 * len(hits) + split.length + named, not cue.general, near, cue.conspicuous

    def _names(self, word: str, noun_id: str) -> bool:
        noun = self.reader.names.by_id.get(noun_id)
        if noun is None:
            return False
        found = self.lookup.find((word,))
        return word in stems_of(noun.name.bare) or (
            found is not None and any(each.noun.id == noun_id for each in found.candidates)
        )

    def _is_spoken_for(self, word: str) -> bool:
        named = self.lookup.real((word,), Fit.PARTLY)
        return any(noun.id in self.aimed_at and "for_sale" not in noun.tags for noun in named)

    def _scenery_aimed_at(self) -> Words:
        scenery = (each for each in self.aimed_at if _is_scenery(each, self.reader))
        return stems_of(" ".join(each.rpartition("/")[2] for each in scenery))

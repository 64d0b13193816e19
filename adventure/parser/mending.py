"""Gets a meaning out of a command that failed: first without its padding, then respelt."""

from itertools import filterfalse, pairwise
from typing import NamedTuple

from adventure.parser import heading
from adventure.parser.gist import Gist
from adventure.parser.offered import offer_in
from adventure.parser.padding import padding
from adventure.parser.patience import Patience
from adventure.parser.reader import Reader
from adventure.parser.remarks import Remark
from adventure.parser.results import Failure, Parse, Result
from adventure.parser.sentences import (
    forswears,
    has_a_question_mark,
    is_a_question,
    wants_a_fact,
)
from adventure.parser.slips import Slips
from adventure.parser.words import Clause, cut, words_of

MAX_SLIPS = 3
LONGEST_BARE_NOUN = 3


class Outcome(NamedTuple):
    result: Result
    respelt: bool = False
    near: str = ""
    """A word that may have been meant, though the command fails with it or it is a stretch."""


class Mender:
    def __init__(self, reader: Reader, patience: Patience) -> None:
        self.reader = reader
        self.language = reader.language
        self.lookup = reader.lookup
        self.padding = padding(reader.language)
        self.patience = patience
        self.slips = Slips(reader, patience)

    def mend(self, failure: Failure) -> Outcome:
        fresh = self.patience.spend(len(failure.clause.words))
        shouted = words_of(failure.clause.text)
        if len(shouted) > 1 and len(set(shouted)) == 1 and "!" in failure.clause.text:
            return Outcome(self.reader.read(f"chant {failure.clause.text}"))
        result = self._unpadded(failure)
        if isinstance(result, Failure) and (errand := self._errand(failure.clause)):
            return Outcome(errand)
        if not isinstance(result, Failure) or result.final:
            return Outcome(result)
        if mended := self._respelt(result, MAX_SLIPS):
            guess = mended._replace(misspelt=True) if isinstance(mended, Parse) else mended
            return Outcome(guess, respelt=True)
        if answer := offer_in(failure.clause, self.reader):
            return Outcome(answer)
        gist = Gist(self.reader, result, self.patience)
        if not wants_a_fact(failure.clause, self.language) and (taken := gist.parse()):
            return Outcome(taken, respelt=True)
        if fresh and (remark := Remark(self.reader, failure.clause, result).parse()):
            return Outcome(remark)
        return Outcome(result, near=self.slips.nearest(result))

    def _errand(self, clause: Clause) -> Parse | None:
        return self.reader.going(heading.errand(clause.words, self.lookup), clause)

    def tighten(self, parse: Parse) -> Parse:
        """`go get bottle` is `get bottle`, though the prose may have used `get` as well."""
        for text in self.padding.plainer(parse.text, self.lookup.names.words):
            if self.patience.left > 0 and self.language.is_verb(cut(text).words[0]):
                result = self._reread(text)
                if isinstance(result, Parse) and not result.loose:
                    return parse if self._is_scrap(result, text, cut(parse.text)) else result
        return parse

    def _unpadded(self, failure: Failure) -> Result:
        """A reading of the command without its padding, or the failure that says most."""
        as_typed, opening = failure, failure.clause.words[:2]
        asked = opening in (("do", "you"), ("did", "you"), ("are", "you"), ("have", "you"))
        asked = asked or opening in (("got", "any"), ("any", "chance"), ("have", "i"))
        feeling = self.language.sets["feeling"]
        plain = filterfalse(self.padding.adverbs.__contains__, failure.clause.words[:5])
        felt = any(who == "i" and did in feeling for who, did in pairwise(plain))
        felt |= opening == ("i", "have") and has_a_question_mark(failure.clause)
        # `you asked for it` is no order to do so.
        deeds = (*self.language.sets["in_earnest"], *self.language.sets["going"], "can", "should")
        bidden = opening[-1] in deeds and opening[-1] != "look"
        told = opening[0] == "you" and not bidden
        if asked or felt or told or forswears(failure.clause):
            return failure
        # `I'm going left` is a command, and `I'm too hurt to fight` is not.
        pairs = pairwise(failure.clause.words)
        claims = {
            word
            for word, after in pairs
            if word == "im"
            and (
                after in self.language.sets["states"]
                or not after.endswith(("ing", "gonna", "about"))
            )
        }
        remark = opening[0] in self.language.sets["stating"] and not self.language.is_verb(
            opening[-1]
        )
        for text in self.padding.plainer(failure.clause.text, self.lookup.names.words):
            if self.patience.left <= 0 or not claims <= set(cut(text).words):
                break
            # `sorry about your pie` asks for no page about it.
            if cut(text).words[0] == "about" and not is_a_question(as_typed.clause, self.language):
                return as_typed
            result = self._reread(text)
            if isinstance(result, Parse) and self._is_scrap(result, text, as_typed.clause):
                return as_typed
            # Nor is `yell at qqq` a chant of “qqq”.
            if isinstance(result, Parse) and result.actions[0].words and opening[1:] == ("at",):
                continue
            if isinstance(result, Parse) or (
                result.final and not (remark and result.kind == "which")
            ):
                return result
            if self._says_more(result, failure):
                failure = result
        return failure

    def _is_scrap(self, parse: Parse, text: str, typed: Clause) -> bool:
        """Whether a sentence has been worn down to something that it never meant.

        `I'm a policeman` is no wish to look at one, nor `have a slice of cake` to slice it.
        """
        words, sets = cut(text).words, self.language.sets
        if words[0] == typed.words[0]:
            return False
        a_bare_noun = parse.actions[0].verb == "examine" and parse.text != text
        rambling = parse.loose or not {"for", "to", "at"}.isdisjoint(words)
        if a_bare_noun and rambling and len(typed.words) > LONGEST_BARE_NOUN:
            return True
        if words[0] in self.language.prepositions and typed.words[LONGEST_BARE_NOUN:]:
            return self.lookup.comes_to(parse.actions[0]) == "go" and not self._is_a_way(parse)
        if a_bare_noun or set(words) <= self.language.prepositions:
            return typed.words[0] in (*sets["subjects"], "have") and "want" not in typed.words
        everyday = parse.actions[0].verb in self.language.families.by_verb
        return everyday and (words[1:2] == ("of",) or bool(self.lookup.real(words[:1])))

    def _is_a_way(self, parse: Parse) -> bool:
        return self.reader.names.has_tag(parse.actions[0].target, "way")

    def _reread(self, text: str) -> Result:
        self.patience.spend(len(cut(text).words))
        return self.reader.read(text)

    def _says_more(self, plainer: Failure, failure: Failure) -> bool:
        first, verb = failure.clause.words[0], plainer.clause.words[0]
        if first == verb:
            return failure.clause.words[failure.start] in self.padding.words
        if first not in self.padding.words:
            return failure.kind == "verb" and self.padding.stem(first) is not None
        # `go qqq` is about a place, and `please qqq` about a verb.
        about_a_noun = failure.kind == "noun" and first in self.language.core.openers
        verbless = plainer.kind == "verb" or verb in self.language.prepositions
        return not (verbless and about_a_noun)

    def _respelt(self, failure: Failure, slips: int) -> Result | None:
        from adventure.parser.spelling import affordable

        clause = failure.clause
        options = [
            option
            for at in self.slips.suspects(failure)
            for option in self.slips.respellings(clause, at)
            if option.cost
            <= affordable(clause.words[at], self.lookup.english.knows(clause.words[at]))
        ]
        options.sort(key=lambda option: option.cost)
        unfinished = []
        for option in options[:6]:
            if self.patience.left <= 0:
                return None
            result = self._reread(clause.replaced(option.start, option.stop, option.text))
            if isinstance(result, Failure) and not result.final and result.clause.words:
                result = self._unpadded(result)
            real_word = self.lookup.english.knows(clause.words[option.start])
            if real_word and not (isinstance(result, Parse) and self._is_plain(result)):
                continue
            if isinstance(result, Parse) or result.final:
                return result
            unfinished.append(result)
        for result in unfinished[:2] if slips > 1 else ():
            if result.clause.words and (mended := self._respelt(result, slips - 1)):
                return mended
        # `nick the walet he dropped` needs both its spelling and its gist.
        past_the_slip = (each for each in unfinished[:1] if each.start > failure.start)
        return next(
            (Gist(self.reader, each, self.patience).parse() for each in past_the_slip), None
        )

    def _is_plain(self, parse: Parse) -> bool:
        """A real word is taken for a slip only if that makes a plain command of the game."""
        action = parse.actions[0]
        everyday = action.verb in self.language.families.by_verb
        return (
            not parse.loose
            and not (everyday and action.using)
            and not (action.words and not everyday)
        )

"""Gets a meaning out of a command that failed: first without its padding, then respelt."""

from collections.abc import Iterator
from functools import cached_property
from itertools import filterfalse, pairwise
from typing import NamedTuple

from adventure.parser import heading
from adventure.parser.gist import Gist
from adventure.parser.offered import is_plainly, offered
from adventure.parser.padding import padding
from adventure.parser.patience import Patience
from adventure.parser.reader import Reader
from adventure.parser.remarks import Remark
from adventure.parser.results import Failure, Parse, Result
from adventure.parser.sentences import (
    denies,
    forswears,
    has_a_question_mark,
    is_a_question,
    wants_a_fact,
)
from adventure.parser.words import JOINS, Clause, cut, singular, words_of

MAX_SLIPS = 3
LONGEST_BARE_NOUN = 3
RESPELLING = 25
"""The patience that it takes to search for the words that one slip might be."""
RARE_VERB = 2
"""What any other verb costs over a staple, so that `lok` is `look` before it is `lock`."""


class Outcome(NamedTuple):
    result: Result
    respelt: bool = False
    near: str = ""
    """A word that may have been meant, though the command fails with it or it is a stretch."""


class Respelling(NamedTuple):
    cost: int
    start: int
    stop: int
    text: str


class Mender:
    def __init__(self, reader: Reader, patience: Patience) -> None:
        self.reader = reader
        self.language = reader.language
        self.lookup = reader.lookup
        self.padding = padding(reader.language)
        self.patience = patience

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
        if answer := self._answer_in(failure.clause):
            return Outcome(answer)
        gist = Gist(self.reader, result, self.patience)
        if not wants_a_fact(failure.clause, self.language) and (taken := gist.parse()):
            return Outcome(taken, respelt=True)
        if fresh and (remark := Remark(self.reader, failure.clause, result).parse()):
            return Outcome(remark)
        word = result.clause.words[result.start]
        offers = [] if self._is_word(word) else self._respellings(result.clause, result.start)
        reach = 12 if self.lookup.english.knows(word) else max(12, 4 * len(word))
        close = [each.text for each in offers if each.cost <= reach]
        fits = self.language.is_verb if result.kind == "verb" else self._nouns.__contains__
        close = list(filter(fits, close))
        return Outcome(result, near=close[0] if close else "")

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
            for at in self._suspects(failure)
            for option in self._respellings(clause, at)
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

    def _suspects(self, failure: Failure) -> list[int]:
        """The first word that means nothing here. A real word is suspected only as a verb."""
        words = failure.clause.words
        for at, word in enumerate(words):
            if word in self.language.sets["small"] and not (at == 0 and word == "get"):
                return []
            if at == 0 and failure.kind == "verb" and word not in self.padding.words:
                # `a poor man` begins with no misspelt verb.
                described = failure.clause.has_article(0) and self.lookup.english.knows(word)
                opens = (*self.lookup.thesaurus.adjectives, *self.language.sets["stating"])
                grammar = (*self.language.sets["questioning"], *self.language.prepositions)
                if described or word in opens or word in grammar:
                    return []
                return [0] if words[1:2] not in ((), (",",)) or not self._is_word(word) else []
            if at and not self._is_word(word) and word not in self._grammar_words(words[0]):
                cut_short = any(noun.startswith(word) for noun in self._nouns)
                return [at] if cut_short or not self.language.is_verb(word) else []
        return []

    def _is_word(self, word: str) -> bool:
        return (
            self.lookup.knows(word)
            or singular(word) in self.lookup.thesaurus.words
            or word in self.padding.words
            or singular(word) in self.language.function_words
            or not any(map(str.isalpha, word))
        )

    def _grammar_words(self, first: str) -> frozenset[str]:
        return self.language.core.words_after(first) | self.language.families.words_after(first)

    @cached_property
    def _nouns(self) -> frozenset[str]:
        return self.reader.names.spellings.union(*self.reader.answers)

    def _respellings(self, clause: Clause, at: int) -> list[Respelling]:
        from adventure.parser.spelling import near

        if not self.patience.spend(RESPELLING):
            return []
        words, language = clause.words, self.language
        word = words[at]
        sources: list[tuple[int, frozenset[str] | set[str] | list[str]]] = []
        if at == 0 or words[at - 1] in JOINS or words[at - 1] == "to":
            sources += [
                (0, list(language.core.openers)),
                (1, list(language.families.openers)),
            ]
        if at or len(words) < 4:
            sources.append((0 if at else 1, self._nouns))
        if at:
            # A `viking helmet` is a helmet, whatever it is, and no `king helmet`.
            describing = bool(words[at + 1 :] and self.lookup.real(words[at + 1 : at + 2]))
            small_words = self._grammar_words(words[0]) | language.function_words | {"the", "then"}
            sources += [
                (1, set() if clause.has_article(at) and not words[at + 1 :] else small_words),
                (2 + 6 * describing, list(self.lookup.told.values())),
                (2 + 6 * describing, self.lookup.thesaurus.words),
            ]
        if len(words) > 1:
            sources.append((3, self.padding.words))
        costs: dict[str, int] = {}
        for extra, known in sources:
            for cost, other in near(word, known):
                if at == 0 and other not in language.staples and other not in self._nouns:
                    # With nothing else to go on, `blah` is no reason to `blag`.
                    cost += RARE_VERB * (3 if len(words) == 1 and len(word) < 5 else 1)
                costs[other] = min(costs.get(other, 99), cost + extra)
        polite = costs.keys() - language.sets["rude"]
        found = [Respelling(costs[other], at, at + 1, other) for other in polite]
        return sorted((*found, *self._respaced(clause, at)))

    def _respaced(self, clause: Clause, at: int) -> Iterator[Respelling]:
        """`nickwallet`, `wal let` and `nic kwallet`."""
        words = clause.words
        for start, stop in ((at, at + 1), (at, at + 2), (at - 1, at + 1)):
            if start < 0 or stop > len(words):
                continue
            run = "".join(words[start:stop])
            if len(run) > 30:
                continue
            if stop - start > 1 and self._fits(run, start):
                yield Respelling(4, start, stop, run)
            # `pickup` may be a verb in two words, but `offside` is one.
            whole = start and stop - start == 1 and self.lookup.english.knows(run)
            for middle in () if whole else range(1, len(run)):
                left, right = run[:middle], run[middle:]
                if left != words[start] and self._fits(left, start) and self._fits(right, 1, left):
                    short = min(len(left), len(right)) < 3
                    yield Respelling(6 + 2 * short, start, stop, f"{left} {right}")

    def _fits(self, word: str, at: int, verb: str = "") -> bool:
        if at == 0:
            return self.language.is_verb(word) or word in self._nouns
        return (
            word in self._nouns
            or word == "the"
            or (len(word) > 1 and self.lookup.knows(word))
            or any(word in head[1:] for head in self.language.core.phrases(verb))
        )

    def _answer_in(self, clause: Clause) -> Parse | None:
        """Something on offer, in part or in other words. `sorry, I must dash` is a no."""
        reader, words = self.reader, clause.words
        telling = set(words) - self.language.function_words - self.padding.words
        actions = {action for said, action in reader.answers.items() if telling <= set(said)}
        asked = words[0] in self.language.sets["questioning"]
        # `am I hurt?` is a question, though `I am hurt` may be a claim for damages.
        if asked:
            harmless = filterfalse(self.lookup.is_risky, actions)
            actions = {each for each in harmless if each.verb in ("answer", "ask")}
        if telling and len(actions) == 1 and not forswears(clause):
            return Parse(tuple(actions), clause.text, clause.end, guessed=True)
        denied = denies(clause, self.language)
        pays = any({"held", "loot"} <= noun.tags for w in words for noun in self.lookup.real((w,)))
        # `that lorry is a trap` and `wave to the lorry` want none of its beer.
        gesture = self.language.is_verb(words[0]) and words[0] not in self.language.core.openers
        by_name = not (gesture or words[0] in (*self.language.sets["determiner"], "no"))
        action = None if asked or denied or pays else offered(words, reader, by_name)
        if not action and words[0] in self.language.sets["declining"]:
            action = reader.answers.get(("no",))
        doubted = bool(action and not is_plainly(action, words, reader))
        return action and Parse((action,), clause.text, clause.end, guessed=True, doubted=doubted)

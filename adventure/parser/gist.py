"""The last resort for a sentence that fails as a whole: act on as much of it as makes sense."""

from collections.abc import Iterator

from adventure.mode import Noun
from adventure.parser.binding import Failure, Parse
from adventure.parser.names import Fit, settle
from adventure.parser.padding import padding
from adventure.parser.reader import Reader
from adventure.parser.words import JOINS, Clause, Words, cut, singular

MAX_TRIES = 8
SHORTEST_SENTENCE = 3
ADJECTIVE_ENDINGS = ("y", "ed", "ing", "ish", "ful", "ous", "en", "ic", "al", "ive", "est", "less")


class Gist:
    """Each rewording is a guess: it is shown to the player, and confirmed before a crime."""

    def __init__(self, reader: Reader, failure: Failure) -> None:
        self.reader = reader
        self.lookup = reader.lookup
        self.language = reader.language
        self.sets = reader.language.sets
        self.failure = failure
        self.clause = failure.clause
        self.words = failure.clause.words
        self.tries = MAX_TRIES

    def of_command(self) -> Parse | None:
        """`nick the shiny wallet while he jumps about` is `nick the wallet`."""
        if self.failure.kind == "verb" or not self.language.is_verb(self.words[0]):
            return None
        for stop in self._ends():
            parse = self._read(self.clause.typed(0, stop))
            if parse and self._stands_alone(parse, self.words[stop:]):
                return parse
        return self._first(self._rewordings())

    def of_remark(self, typed: Clause) -> Parse | None:
        """A question or a statement, judged by how it was first typed."""
        words = typed.words
        leads_on = JOINS.union(self.sets["leads_on"])
        opening = next((word for word in words if word not in leads_on), words[0])
        if len(words) < 2:
            return None
        if opening in self.sets["questioning"] and not self._is_command():
            return self._first(self._answers(words))
        pressed = self.reader.mode.alarm() and len(words) >= SHORTEST_SENTENCE
        if (
            (opening in self.sets["stating"] and not self._is_command())
            or (words[0] in self.sets["arguing"] and len(words) >= SHORTEST_SENTENCE)
            or (pressed and self.failure.kind == "verb" and self._is_english(self.words[0]))
        ):
            said = typed.text[: typed.spans[-1][1]].strip().replace('"', "")
            return self._read(f'say "{said}"')
        return None

    def _is_command(self) -> bool:
        """`I want to nick the qqq` is about a missing noun, however it opens."""
        verb = self.words[0]
        talk = (*self.sets["stating"], *self.sets["questioning"], *self.sets["arguing"])
        if verb in ("where", "wheres", "whats", "what", "who", "whos", "is"):
            return self.failure.kind == "noun" and self._is_plain_noun()
        if self.failure.kind == "verb":
            return not self._is_english(verb)
        return verb not in talk and verb in self.language.core.openers

    def _is_plain_noun(self) -> bool:
        blamed = self.words[self.failure.start]
        alone = set(self.words[1 : self.failure.start]) <= {"is", "are", "there", "any", "my"}
        sought = singular(blamed) in self.lookup.thesaurus.sought
        last = self.failure.stop == len(self.words)
        return sought or (alone and last and blamed not in self.lookup.thesaurus.questions)

    def _is_english(self, word: str) -> bool:
        return self.lookup.knows(word) or word in self.sets["small"] or word in self.sets["stating"]

    def _ends(self) -> Iterator[int]:
        """Where the detail may begin: the latest place first, and never after the fault."""
        links = self.language.prepositions | JOINS
        for at in range(min(self.failure.stop, len(self.words) - 1), 0, -1):
            word = self.words[at]
            if word in self.sets["subordinate"] or (at > 1 and word in links):
                yield at

    def _stands_alone(self, parse: Parse, detail: Words) -> bool:
        """`throw can at qqq` and `hit him with qqq` each lack a noun that matters."""
        action = parse.actions[0]
        if action.verb in self.language.common.verbs:
            return False
        if detail[0] in self.sets["subordinate"]:
            return True
        if detail[0] == "to" and len(detail) > 2 and self.language.is_verb(detail[1]):
            return bool(action.target or action.using)
        named = [word for word in detail[1:] if word not in self.language.function_words]
        needed = detail[0] in ("with", "using", *JOINS) or not all(map(self._is_known, named))
        return bool(action.target) and (len(named) > 1 or not needed)

    def _is_known(self, word: str) -> bool:
        return (
            self._is_english(word)
            or self.language.is_verb(word)
            or singular(word) in self.lookup.thesaurus.words
            or word in padding(self.language).words
        )

    def _rewordings(self) -> Iterator[str]:
        words, start = self.words, self.failure.start
        if words[0] in self.sets["going"] and (way := self.lookup.glimpsed(words[1:], partly=True)):
            yield f"go {self.reader.names[way.id]}"
        if self.failure.kind != "noun":
            return
        # With trouble in front of him, `praise their team` and `hide behind a bin` need no noun.
        facing = self.reader.mode.alarm() and words[0] in self.sets["facing"]
        if facing and self._is_known(words[start]):
            yield words[0]
        # What is shaped like an adjective, just before a thing in sight, is taken to describe it.
        for at in range(start, min(start + 3, len(words) - 1)):
            if not (words[at].endswith(ADJECTIVE_ENDINGS) and len(words[at]) > 3):
                break
            if self._real(words[at + 1 : at + 2]):
                yield f"{self.clause.typed(0, start)} {self.clause.typed(at + 1, len(words))}"
        # What follows a thing in sight is taken for comment: `kick him all night long`.
        while start > 2 and words[start - 1] in (*self.sets["all"], *self.sets["determiner"]):
            start -= 1
        follows = start > 1 and self._real(words[start - 1 : start])
        if follows and self._is_known(words[start]) and len(words) > start + 1:
            yield self.clause.typed(0, start)

    def _answers(self, words: Words) -> Iterator[str]:
        questions = self.lookup.thesaurus.questions
        yield from (questions[word] for word in words if word in questions)
        if "you" in words or "your" in words:
            yield f"ask about {' '.join(words[1:])}"
        idle = self.language.function_words.union(self.sets["questioning"])
        named = [word for word in words[1:] if word not in idle]
        yield from (f"examine {word}" for word in named if self._real((word,), Fit.KIND))
        told = self.reader.memory.told_nouns()
        yield from (f"examine {word}" for word in named if word in told)
        yield "talk" if self.reader.mode.alarm() else "why"

    def _real(self, words: Words, worst: Fit = Fit.SYNONYM) -> list[Noun]:
        found = self.lookup.find(words)
        fitting = [c for c in found.candidates if c.fit <= worst] if found else []
        return settle(fitting) if fitting and not (found and found.limb) else []

    def _first(self, commands: Iterator[str]) -> Parse | None:
        return next(filter(None, map(self._read, commands)), None)

    def _read(self, command: str) -> Parse | None:
        """Reads it in place of the failed command, keeping whatever was to follow."""
        self.tries -= 1
        if self.tries < 0:
            return None
        rest = self.clause.text[self.clause.end :]
        result = self.reader.read(f"{command}. {rest.lstrip()}" if cut(rest).words else command)
        return result if isinstance(result, Parse) else None

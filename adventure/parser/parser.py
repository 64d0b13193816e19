"""The parser's one door: a line goes in, and its commands come out one at a time."""

from collections.abc import Iterable, Iterator

from adventure.actions import Action, Missing
from adventure.catalog.loader import Catalog
from adventure.events import Event, Happening
from adventure.mode import Mode, Scope
from adventure.parser.binding import Failure, Parse
from adventure.parser.complaints import ask_for, complain, complain_of_absence
from adventure.parser.context import left_behind
from adventure.parser.grammar import language
from adventure.parser.intent import as_meant
from adventure.parser.memory import ParserMemory
from adventure.parser.mending import Mender, Outcome
from adventure.parser.reader import Reader
from adventure.parser.readings import Misread, Reading, Understood
from adventure.parser.wording import completions, verb_list
from adventure.parser.words import cut
from adventure.reply import Passage

MAX_COMMANDS = 40
MAX_RESPELT = 5
"""Commands respelt in one line. Past that, it is more likely noise than typing."""


class Parser:
    def __init__(self, catalog: Catalog, memory: ParserMemory) -> None:
        self.catalog = catalog
        self.memory = memory

    def read(self, line: str, mode: Mode) -> Iterator[Reading]:
        """Each command is read against the scope as it stands when it is asked for."""
        done, rest = "", "help" if line.strip() == "?" else line
        corrections = 0
        for _ in range(MAX_COMMANDS):
            reader = self._reader(mode)
            outcome = self._outcome(rest, reader, respell=corrections < MAX_RESPELT)
            if isinstance(outcome, Misread):
                yield outcome
                return
            result, respelt, near = outcome
            self.forget_question()
            if isinstance(result, Failure):
                yield complain(result, near, reader)
                return
            result = as_meant(result, reader)
            if gone := left_behind(result.actions[0], reader.lookup):
                yield complain_of_absence(gone, reader)
                return
            corrections += respelt
            corrected = " ".join(f"{done}{result.text}".split()) if corrections else None
            self._remember(result, rest if respelt else result.text, reader)
            yield Understood(result.actions, corrected, result.guessed or respelt)
            done, rest = done + result.text[: result.end], result.text[result.end :]
            if not rest or not cut(rest).words:
                return
        yield Misread("too_long", (Event("parser.too_many_commands", {"limit": MAX_COMMANDS}),))

    def peek(self, text: str, mode: Mode) -> Reading:
        """The first command of a text, leaving the memory as it was."""
        memory = self.memory.model_copy(deep=True, update={"question": None})
        return next(Parser(self.catalog, memory).read(text, mode))

    def ask(self, missing: Missing, action: Action, mode: Mode) -> Misread:
        """Asks for the noun that the rules would not guess. The next line may answer."""
        return ask_for(missing, action, self._reader(mode))

    def forget_question(self) -> None:
        if self.memory.question:
            self.memory.question = None

    def notice(self, happenings: Iterable[Happening], passages: Iterable[Passage] = ()) -> None:
        """Follows the story, so that `him` and the nouns of its prose can be typed."""
        for event in (each for each in happenings if isinstance(each, Event)):
            if event.about:
                self.memory.mention(event.about)
            if "street" in event.facts:
                self.memory.arrive(str(event.facts["street"]))
        for passage in passages:
            if passage.role in ("story", "speech"):
                self.memory.hear(passage.text)

    def complete(self, prefix: str, scope: Scope) -> list[str]:
        return completions(language(self.catalog, scope.grammar), prefix, scope)

    def verbs(self, scope: Scope) -> list[Event]:
        return verb_list(language(self.catalog, scope.grammar))

    def _reader(self, mode: Mode) -> Reader:
        scope = mode.scope()
        return Reader(language(self.catalog, scope.grammar), mode, scope, self.memory)

    def _outcome(self, text: str, reader: Reader, respell: bool) -> Outcome | Misread:
        """Reads a command, or the one that AGAIN or OOPS stands for."""
        outcome = _attempt(text, reader, respell)
        parse = outcome.result
        if isinstance(parse, Failure) or parse.actions[0].verb not in ("again", "oops"):
            return outcome
        verb, words = parse.actions[0].verb, parse.actions[0].words
        self.forget_question()
        slip = self.memory.slip
        if verb == "again" and self.memory.last:
            again = _attempt(self.memory.last, reader, respell)
        elif verb == "oops" and slip and words:
            again = _attempt(slip.filled(words), reader, respell)
        else:
            key = "parser.no_again" if verb == "again" else "parser.no_oops"
            return Misread("refused", (Event(key),))
        result = again.result
        if isinstance(result, Failure):
            return again
        if result.actions[0].verb in ("again", "oops"):
            return Misread("refused", (Event("parser.no_oops"),))
        result = result._replace(guessed=result.guessed or outcome.respelt)
        if rest := parse.text[parse.end :]:
            result = result._replace(text=f"{result.text}. {rest}")
        return again._replace(result=result)

    def _remember(self, parse: Parse, typed: str, reader: Reader) -> None:
        memory = self.memory
        if memory.errors or memory.slip:
            memory.errors, memory.slip = 0, None
        action = parse.actions[-1]
        if action.verb == "undo" or action.verb not in reader.language.common.verbs:
            # A respelt command is kept as typed, so that repeating it is still a guess.
            last = typed[: parse.end if typed is parse.text else cut(typed).end].strip()
            if last != memory.last:
                memory.last = last
        for noun_id in (action.actor, action.using, action.target):
            if noun_id:
                memory.mention(noun_id.partition("/~")[0])
        if action.target:
            memory.dealt_with = action.target.partition("/")[0]


def _attempt(text: str, reader: Reader, respell: bool) -> Outcome:
    result = reader.read(text)
    if isinstance(result, Parse):
        return Outcome(Mender(reader, respell).tighten(result) if result.loose else result)
    if result.final or not result.clause.words:
        return Outcome(result)
    return Mender(reader, respell).mend(result)

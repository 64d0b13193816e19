"""A command that has parsed, with what it takes to think again about it."""

from collections.abc import Callable
from functools import cached_property

from adventure.actions import Action, Preview, Refusal
from adventure.parser.names import Fit
from adventure.parser.reader import Reader
from adventure.parser.results import Parse
from adventure.parser.words import Clause, cut

THEM = ("him", "her", "them")


class Command:
    def __init__(self, parse: Parse, typed: Clause, reader: Reader) -> None:
        self.parse = parse
        self.action = parse.actions[0]
        self.typed = typed
        """As it stood before any padding was taken off."""
        self.reader = reader
        self.lookup = reader.lookup
        self.sets = reader.language.sets

    @cached_property
    def clause(self) -> Clause:
        return cut(self.parse.text[: self.parse.end])

    @cached_property
    def preview(self) -> Preview | Refusal:
        return self.lookup.preview(self.action)

    def target_is(self, *tags: str) -> bool:
        return self.reader.names.has_tag(self.action.target, *tags)

    def is_named_outright(self) -> bool:
        """Whether its target was called by a word of its own, and by no word that it lacks."""
        noun = self.reader.names.by_id.get(self.action.target)
        if noun is None or self.target_is("scenery", "way"):
            return False
        named = [word for word in self.typed.words[1:] if not self.lookup.is_idle(word)]
        while named and self.reader.language.is_verb(named[0]) and named[1:]:
            del named[0]
        phrases = (tuple(named), tuple(named[:1])) if named else (self.typed.words[-1:],)
        return any(noun in self.lookup.real(phrase, Fit.PARTLY) for phrase in phrases)

    def instead(self, action: Action, doubted: bool = False) -> Parse:
        return self.parse._replace(actions=(action,), guessed=True, doubted=doubted)


Thought = Callable[[Command], Parse | None]

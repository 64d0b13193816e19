"""What the parser makes of one command."""

from typing import NamedTuple

from adventure.actions import Action
from adventure.events import Event
from adventure.reply import Error, Suggestion


class Understood(NamedTuple):
    actions: tuple[Action, ...]
    """One, or several for ALL and lists. Each is still to be previewed, and may be refused."""
    corrected: str | None = None
    """The whole line as it was taken, when its spelling was mended."""
    guessed: bool = False
    """The meaning is a guess, so a risky action must be confirmed first."""
    doubted: bool = False
    """It may not be meant at all, so anything that has a cost must be confirmed first."""
    misspelt: bool = False
    """The guess is at its spelling."""


class Misread(NamedTuple):
    error: Error
    events: tuple[Event, ...]
    """To be told. The question, if there is one, is among them."""
    question: Event | None = None
    answers: tuple[Suggestion, ...] = ()
    """Whole commands that answer the question."""


Reading = Understood | Misread

"""A reply while it is being put together."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from adventure.dice import Roll
from adventure.reply import Error, Passage, Suggestion


class Question(NamedTuple):
    text: str
    answers: tuple[Suggestion, ...]
    on_yes: Callable[["Turn"], object] | None = None
    """Set when the answer is yes or no. Otherwise each answer is a whole command."""


@dataclass(eq=False, repr=False)
class Turn:
    line: str = ""
    """The command, as the story will show it."""
    typed: bool = False
    passages: list[Passage] = field(default_factory=list)
    actions: list[str] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)
    error: Error | None = None
    corrected: str | None = None
    changed: bool = False
    """There is something new to autosave."""
    stopped: bool = False
    """The rest of the line is not to be done."""
    interrupted: bool = False
    """Likewise, because of a new danger, and the player is told so."""
    off_record: bool = False
    """It is no part of the run's story."""

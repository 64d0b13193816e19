"""What reading one command comes to."""

from typing import NamedTuple

from adventure.actions import Action
from adventure.mode import Noun
from adventure.parser.words import Clause


class Parse(NamedTuple):
    actions: tuple[Action, ...]
    text: str
    end: int
    """Where in the text the next command begins."""
    guessed: bool = False
    loose: bool = False
    """It is a stretch, so other readings are worth a look."""
    doubted: bool = False
    shown: bool = False
    """Its text is a rewording, which the player should see."""
    misspelt: bool = False
    later: bool = False
    """It was found further on than the line's first words."""
    chatter: bool = False
    """It had no verb of the game's, and is only a remark or the name of something."""


class Failure(NamedTuple):
    kind: str
    """verb, noun, extra, pronoun, which, nothing, one_at_a_time, not_here or long."""
    clause: Clause
    start: int = 0
    stop: int = 1
    """The words at fault."""
    options: tuple[Noun, ...] = ()

    @property
    def final(self) -> bool:
        """Every word was understood, so rewording the command would not help."""
        return self.kind not in ("verb", "noun", "extra", "pronoun")


Result = Parse | Failure

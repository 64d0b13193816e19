"""What a player asks for, and the rules' answer before anything is spent."""

from collections.abc import Callable
from typing import NamedTuple

from adventure.dice import Odds
from adventure.events import Event, Fact


class Action(NamedTuple):
    """`throw three bottles at crowd` is verb, count, using and target. Nouns are given by id."""

    verb: str
    target: str = ""
    using: str = ""
    words: str = ""
    count: int = 0  # type: ignore[assignment]  # Hides tuple.count, which is never used.
    """0 when no number was given."""
    actor: str = ""
    """Who is being ordered to do it, if not the player."""
    said: str = ""
    """The command in the second person, for an answer that begins with it: `You {said}.`"""


class Preview(NamedTuple):
    """An action that can be done. Making one changes nothing; `run` carries it out."""

    action: Action
    """The action with every blank filled in. This is what the log keeps."""
    run: Callable[[], object]
    odds: Odds | None = None
    stakes: tuple[Event, ...] = ()
    """What it costs and risks, each a short phrase."""
    warning: Event | None = None
    """A question that the player must answer yes to first."""
    acts: bool = True
    """False for looking and the like: nothing changes, so nothing is logged."""
    risky: bool = False
    """A crime, a fight or a loss, which must never start on a guess."""
    costs_a_train: bool = False
    """It gets him no nearer and means a later train, which he may not have seen in its stakes."""


class Refusal(Exception):
    """The action was understood and cannot be done. `key` names the deck that says why."""

    def __init__(self, key: str, **facts: Fact) -> None:
        self.key = key
        self.facts = facts


class Missing(Refusal):
    """The action needs a noun that the rules will not guess. The deck asks for it."""

    def __init__(self, key: str, slot: str, options: tuple[str, ...], **facts: Fact) -> None:
        super().__init__(key, **facts)
        self.slot = slot
        """`target` or `using`."""
        self.options = options
        """The ids of the nouns that would do."""

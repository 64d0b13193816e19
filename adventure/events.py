"""What the rules report: facts, for the narrator to put into words."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple, Protocol

from adventure.dice import Roll

Pronoun = Literal["he", "she", "it", "they"]
Role = Literal["story", "speech", "roll", "hint", "system"]


class Name(NamedTuple):
    """A name with its article, as content writes it: `a wallet`, `some stones`, `Rudd`."""

    text: str
    pronoun: Pronoun = "it"

    @property
    def bare(self) -> str:
        article, _, rest = self.text.partition(" ")
        return rest if article in ("a", "an", "some", "the") else self.text

    @property
    def the(self) -> str:
        return self.text if self.bare == self.text else f"the {self.bare}"


class Tellable(Protocol):
    """A line of prose, and the tags that must hold (or, after `!`, must not) to tell it."""

    @property
    def text(self) -> str: ...
    @property
    def when(self) -> tuple[str, ...]: ...


Fact = str | int | Name
NO_FACTS: Mapping[str, Fact] = MappingProxyType({})


class Event(NamedTuple):
    key: str
    """`theft.got` is the deck `[got]` in content/prose/theft.toml."""
    facts: Mapping[str, Fact] = NO_FACTS
    """What fills the slots of the line."""
    tags: frozenset[str] = frozenset()
    """What was true at the time, for the lines' conditions."""
    lines: Sequence[Tellable] = ()
    """Lines written for this very thing, preferred to the deck's own."""
    about: str = ""
    """The id of the noun this brings to mind, which `it` and `him` then mean."""


Happening = Event | Roll


def holds(conditions: Sequence[str], tags: frozenset[str]) -> bool:
    for condition in conditions:
        if condition[1:] in tags if condition[0] == "!" else condition not in tags:
            return False
    return True

"""Deeds: what can be done to a thing, as data. Dialogue is made of them too."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, StringConstraints

from adventure.catalog.loader import Schema
from adventure.catalog.prose import Lines, Tags, split_words
from adventure.dice import NOTATION

Notation = Annotated[str, StringConstraints(pattern=f"^{NOTATION.pattern}$")]
Grade = Literal["C", "B", "A"]
Skill = Literal["nick", "patter", "legging"]

Trick = Literal[
    "clear",  # the thing no longer bars the way
    "vanish",  # the thing leaves the street
    "jinx",
    "ward",
    "sully",
    "cool",  # all Heat goes
    "drink",
    "unguard",
    "tip_off",  # you learn all that lies down each street
    "fight",
    "follow",  # a Crowd follows in your wake
    "rudd_joins",
    "rudd_leaves",
    "quench",  # Rudd has had his drink
    "old_chant",
    "promise",
    "settle",
]


class Outcome(Schema):
    """What follows from a deed. Every field is optional."""

    say: Lines = ()
    plain: str = ""
    """The bare report, for something done again once `say` is spent."""
    heat: int = 0
    juice: int = 0
    temper: int = 0
    """Rudd's, up or down."""
    cash: Notation | None = None
    gives: dict[str, Notation] = {}
    """Goods, and how many."""
    loot: Grade | None = None
    grabs: int = 0
    """Extra attempts on this mark."""
    tale: str = ""
    sets: Tags = ()
    """Flags, which later lines and deeds test as `flag:NAME`."""
    clears: Tags = ()
    does: Annotated[tuple[Trick, ...], BeforeValidator(split_words)] = ()
    minutes: int = 0
    provokes: int = 0
    """Chances in six that the thing, or its people, turn on you."""
    police: int = 0
    """Chances in six that police come."""
    opens: str = ""
    """The dialogue node that follows."""


class Deed(Outcome):
    """Its own effects always follow; then `won` or `lost`, if it has a check or a chance."""

    verbs: Tags = ()
    """The verbs that do it. `arrive` does it on sight."""
    after: Tags = ()
    """Verbs that it follows unasked, once they have been done to the thing or to nobody."""
    label: str = ""
    """How it is suggested, or offered as an answer. It can be typed as it stands."""
    phrases: tuple[str, ...] = ()
    """Other ways to say it."""
    topic: tuple[str, ...] = ()
    """The words that raise it, after `ask ... about`."""
    note: str = ""
    """What is at stake, where the effects do not show it."""
    hidden: bool = False
    """Never suggested, so left for the player to think of."""
    when: Tags = ()
    otherwise: str = ""
    """The refusal when its conditions fail. Left out, the next deed for that verb is tried."""
    again: bool = False
    costs: int = 0
    takes: Tags = ()
    """It uses up one carried item that has any of these tags."""
    needs: Tags = ()
    """The same, but the item is kept."""
    buys: Tags = ()
    """The same, but the item is on sale here, and is paid for and handed over at once."""
    check: Skill | None = None
    modifier: int = 0
    divides: bool = False
    """A near miss still wins part of the cash."""
    chance: int = 0
    """Chances in six of `won`."""
    hazard: str = ""
    """Names the chance where `won` is a mishap, so that it is shown as a risk and not as odds."""
    risky: bool = False
    won: Outcome | None = None
    lost: Outcome | None = None


class Node(Schema):
    """A point in a conversation where the game waits for an answer."""

    say: Lines = ()
    question: str
    choices: Tags
    """Deeds, offered in this order while their conditions hold and they are not yet done."""
    deals: int = 0
    """If set, how many of its once-only topics are offered at a time. Each city has its order."""

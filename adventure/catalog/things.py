"""What stands in a street (content/things/), how it is written (content/forms/), and items."""

from typing import Literal

from adventure.catalog.deeds import Deed, Grade, Node, Notation, Outcome
from adventure.catalog.loader import Schema
from adventure.catalog.prose import Lines, Tags
from adventure.events import Name, Pronoun

Stat = Literal[
    "nick",
    "patter",
    "legging",
    "save",
    "melee",
    "throw",
    "police",  # chances in six of drawing police
    "pursuit",
    "gate",
    "crowd",  # chances in six of drawing a Crowd
    "provoke",
    "heads",  # the size of a Crowd
    "pace",  # minutes a stretch
    "heat_weight",  # extra times that Heat counts against the save
    "drink_minutes",
    "price",  # per cent
    "wealth",  # per cent
    "cadge",  # per cent more from a hard-luck story
    "whip_round",  # cash a head from an out-chanted Crowd
    "steady",  # taken off what drink does to a check
    "speed",  # speed factor, in a season
    "tales",  # per cent more for his tales
]
Weakness = Literal["football", "flattery", "photograph", "drink", "food", "trousers", "hobby"]


class Named(Schema):
    name: str
    """With its article: `a wallet`, `some stones`."""
    pronoun: Pronoun = "it"
    words: tuple[str, ...] = ()
    """What a player may call it. The first is what suggestions call it."""
    look: Lines

    @property
    def called(self) -> Name:
        return Name(self.name, self.pronoun)


class Goods(Named):
    """A kind of item: drink, a missile, a tool or a piece of loot."""

    plural: str = ""
    tags: Tags = ()
    grade: Grade | None = None
    """Loot has one, and its worth is rolled from it."""
    got: Lines = ()
    count: Notation = "1"
    price: int = 0
    resale: int = 0
    doses: int = 0
    empty: str = ""
    hardness: int = 0
    weapon: int = 0
    prize: Notation | None = None
    """What each one pays at a kiosk, on one chance in `prize_odds`."""
    prize_odds: int = 1
    offends: Tags = ()
    """The tags of the listeners on whom a flyer backfires."""
    bonuses: dict[Stat, int] = {}
    """They count while it is carried or, if it is tagged `wear`, worn."""


class Kind(Schema):
    """The rules of one row of a table, or of anything else that can stand in a street."""

    words: tuple[str, ...] = ()
    tags: Tags = ()
    moment: str = ""
    """The kind of occasion it is, which decides the knacks that help."""
    grades: tuple[Grade, ...] = ()
    """It is a mark if it has any. One is rolled."""
    stock: tuple[str, ...] = ()
    """Goods that are its first loot, in place of its form's."""
    attempts: int = 1
    cover: int = 0
    heads: Notation = "1"
    mob: str = ""
    """The kind of Crowd that its people become."""
    touchy: int = 0
    """Chances in six that its people turn on you if they are disturbed."""
    variants: tuple[str, ...] = ()
    """One is rolled, and tested as `as:NAME`."""
    sells: tuple[str, ...] = ()
    supply: dict[str, Notation] = {}
    """Goods lying about it, free."""
    brings: tuple[str, ...] = ()
    drops: str = ""
    """What each of its fighters leaves when felled, in place of decent loot."""
    toll: str = ""
    """The deed that walking on does, while it bars the way."""
    parts: dict[str, str] = {}
    """Scenery that every one of its forms has, unless the form has its own by that word."""
    robbed: Outcome | None = None
    caught: Outcome | None = None
    """Takes the place of the usual cry for police."""
    deeds: dict[str, Deed] = {}
    nodes: dict[str, Node] = {}


class Form(Named):
    """One way that a kind is written, with its own people, weakness and loot."""

    glimpse: str = ""
    scene: Lines
    talk: Lines = ()
    weakness: Weakness | None = None
    hobby: tuple[str, ...] = ()
    """Asking about any of these words plays on a `hobby` weakness."""
    hooked: Lines = ()
    caught: Lines = ()
    loot: dict[str, Goods] = {}
    parts: dict[str, str] = {}
    """Scenery: its words, with commas between them, and what examining it shows."""
    says: dict[str, Lines] = {}
    """Its own telling of a deed: `wade`, or `wade_won` and `wade_lost`."""

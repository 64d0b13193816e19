"""The tables that a Boor and a city are rolled from."""

from typing import Literal

from adventure.catalog.deeds import Notation, Outcome
from adventure.catalog.loader import Schema
from adventure.catalog.prose import Lines, Tags
from adventure.catalog.things import Stat


class Tables(Schema):
    """Rows in dice order. A pack's rows go on the end, and the die grows to fit."""

    homes: tuple[str, ...]
    backgrounds: tuple[str, ...]
    features: tuple[str, ...]
    encounters: tuple[str, ...]
    forecourt: tuple[str, ...]
    station: tuple[str, ...]
    landmarks: tuple[str, ...]


class Background(Schema):
    """Its story is in content/prose/backgrounds.toml."""

    title: str
    effect: str
    min_age: int = 0
    bonuses: dict[Stat, int] = {}
    kit: dict[str, Notation] = {}
    juice: int = 0
    story: Tags
    """What must be true aboard the train for its story to end well."""


class Twist(Schema):
    """What is different about the city in a daily."""

    title: str
    effect: str
    bonuses: dict[Stat, int] = {}
    tags: Tags = ()
    feature: str = ""
    """Stands in every street."""
    weather: str = ""
    trains: int | None = None
    """Only this many run."""
    start: Outcome


class Tale(Schema):
    title: str
    how: str
    points: int
    style: Literal["dipper", "bruiser", "gobshite", "any"]
    tally: str = ""
    """It is earned when this count, by default its own key, reaches `reach`."""
    reach: int = 1
    aboard: Tags = ()
    """Or else by boarding while these hold."""
    boast: str = ""
    """How it will be told in the pub."""


class Home(Schema):
    name: str
    reputation: str
    chant: str


class Place(Schema):
    """A street's name and its opening line."""

    name: str
    scene: Lines
    parts: dict[str, str] = {}


class Club(Schema):
    name: str
    song: str


class Mood(Schema):
    """The weather, or a local obsession."""

    name: str
    opening: Lines
    rare: bool = False
    """Weather that comes only with a daily's twist or a season's fixture."""


class Cities(Schema):
    """What a city's character is drawn from."""

    boors: tuple[str, ...]
    name_starts: tuple[str, ...]
    name_ends: tuple[str, ...]
    clubs: dict[str, Club]
    weather: dict[str, Mood]
    obsessions: dict[str, Mood]
    districts: tuple[str, ...]
    """Each has a file of places in content/places/, as have `forecourt`, `approach`, `station`."""

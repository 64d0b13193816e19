"""The season as content: content/season.toml."""

from adventure.catalog.deeds import Notation
from adventure.catalog.knacks import Difficulty
from adventure.catalog.loader import Schema
from adventure.catalog.prose import Lines, Tags
from adventure.catalog.things import Named, Stat


class Modifiers(Schema):
    """Something with a name that adds to the Boor's numbers while it lasts."""

    title: str
    effect: str
    bonuses: dict[Stat, int] = {}


class Fixture(Modifiers):
    """`title` is the city's name."""

    club: str
    weather: str
    obsession: str
    distance: Notation
    feature: str = ""
    """Stands in every street."""
    coat: bool = True
    """Whether he is allowed in with it."""
    arrival: Lines
    rumour: Lines
    """What the local has heard of it."""


class Trouble(Modifiers):
    """What comes back with a flashback, and stays for the season."""

    memory: Lines


class Intent(Modifiers):
    """What the other side declares, and the opening that it gives a quicker Boor."""

    against: Tags
    """The dangers in which it is declared."""
    tell: Lines


class Ware(Schema):
    """Goods that the shop sells, by the same key."""

    price: int
    effect: str
    count: int = 1
    lasts: bool = True
    """It comes home with him if he still has it. The rest is for one jib."""
    from_fixture: int = 1
    """It is in stock once this many have been played."""
    pitch: Lines


class Fitting(Named):
    """Someone or something at the local."""

    tags: Tags = ()
    talk: Lines = ()


class Strain(Schema):
    power_pips: dict[Difficulty, int]
    second_wind: int
    detriment_levels: int
    voice_gone: int
    local_speed: Notation
    police_speed: Notation
    slower: dict[Stat, int]


class Terms(Schema):
    days: int
    best_save: int
    home_points: int
    tales_a_point: int
    flashback_points: int
    flashback_worth: int
    fine: int
    loan: int
    dukes_share: int
    interest: int
    dodge: int
    training_fee: int
    training: int
    rudd_fare: int
    rudd_bail: int
    rudd_bailed: int
    rudd_best: int
    backgrounds: Tags
    tips: Tags


class Season(Schema):
    terms: Terms
    strain: Strain
    fixtures: dict[str, Fixture]
    troubles: dict[str, Trouble]
    thumb: Modifiers
    intents: dict[str, Intent]


class Local(Schema):
    """content/local.toml"""

    fittings: dict[str, Fitting]
    wares: dict[str, Ware]

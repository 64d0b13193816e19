"""The Boor's sheet as content: content/knacks.toml."""

from typing import Literal, Self

from pydantic import Field, PositiveInt, model_validator

from adventure.catalog.deeds import Notation, Skill
from adventure.catalog.loader import Schema
from adventure.catalog.prose import Tags
from adventure.catalog.things import Stat

Difficulty = Literal["basic", "difficult", "extreme"]
Nature = Literal["skill", "condition", "power"]
Fluke = Literal["wonderful", "good", "harder", "bad", "disaster"]

ADDS = {"basic": range(1), "difficult": range(1, 5), "extreme": range(5, 10)}
ANY_MOMENT = "any"


class Attribute(Schema):
    name: str
    code: str
    about: str


class Knack(Schema):
    name: str
    about: str
    words: tuple[str, ...] = Field(min_length=1)
    difficulty: Difficulty = "basic"
    nature: Nature = "skill"
    attributes: Tags = ()
    known: bool = False
    """Every Boor starts with it."""
    taught: bool = False
    """Its first pip comes only from a teacher."""
    base: Skill | None = None
    adds: int = 0
    """What its difficulty adds, as a base."""
    supports: dict[Skill, Tags] = {}
    """The moments at which it helps each kind of check."""
    lends: dict[Stat, int] = {}
    """What it adds to other numbers for every `per` levels."""
    per: PositiveInt = 1

    @model_validator(mode="after")
    def _follows_the_rules(self) -> Self:
        if self.base and self.adds not in ADDS[self.difficulty]:
            raise ValueError(f"a {self.difficulty} base cannot add {self.adds}")
        if bool(self.attributes) == (self.nature == "condition"):
            raise ValueError("a skill or a power needs attributes, and a condition has none")
        return self


class Learning(Schema):
    primary: int
    secondary: int
    pip_prices: dict[Difficulty, int]
    power_factor: int
    primary_pip: int
    secondary_pip: int
    focused_days: dict[Difficulty, int]
    unfocused_factor: int


class Flukes(Schema):
    table: tuple[tuple[Fluke, int], ...]
    """By the second d10: what happens, and how many times harder."""
    windfall: Notation
    cash_a_time: int
    disaster_heat: int


class Knacks(Schema):
    attributes: dict[str, Attribute]
    primaries: dict[str, Tags]
    """By background. One that is not listed has those of `others`."""
    knacks: dict[str, Knack]
    learning: Learning
    flukes: Flukes
    supports: int
    kept_up: int

"""What a front end is shown besides a `Reply`."""

from typing import NamedTuple


class Course(NamedTuple):
    title: str
    seed: str
    about: str


class Scrap(NamedTuple):
    """A tale in the scrapbook."""

    title: str
    how: str
    points: int
    times: int


class Split(NamedTuple):
    name: str
    seconds: float | None
    """None until the Boor gets there."""
    best: float | None
    """The time there in the player's fastest run on this seed."""


class Place(NamedTuple):
    board: str
    place: int
    of: int


class Par(NamedTuple):
    score: int
    tales: int


class Result(NamedTuple):
    seconds: float
    actions: int
    unranked: str
    """Why, as a sentence. Empty if it is ranked."""
    places: tuple[Place, ...] = ()
    card: str = ""
    new_tales: tuple[str, ...] = ()
    par: Par | None = None

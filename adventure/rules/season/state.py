"""Everything about a season that can change, the present jib included."""

from typing import Literal

from adventure.reply import EndingKind
from adventure.rules.state import JibState, Record, Sheet

Menu = Literal["", "buy", "learn", "train"]


class Result(Record):
    """A fixture that has been banked."""

    fixture: str
    ending: EndingKind
    score: int
    take: int
    minute: int
    tales: list[str] = []
    best: str = ""
    """The key of the best thing that he brought home."""
    best_worth: int = 0
    flags: list[str] = []


class Study(Record):
    """A knack that has been paid for and is not yet learnt."""

    pips: int = 0
    effort: int = 0
    """In unfocused days."""


class Evening(Record):
    """One homecoming."""

    due: int = 0
    """What Big Duke still expects tonight."""
    untold: int = 0
    """History Points that are waiting for the story to be told."""
    tellings: int = 0
    done: list[str] = []
    menu: Menu = ""


class SeasonState(Record):
    seed: str
    rolled: dict[str, int] = {}
    jib: JibState
    """The one being played or, at the local, the one just played."""
    evening: Evening | None = None
    results: list[Result] = []
    over: bool = False
    sheet: Sheet = Sheet()
    save_needs: int
    bank: int = 0
    debt: int
    dodges: int = 0
    thumb: bool = False
    """Big Duke caught him, and it will hurt for one jib."""
    history: int = 0
    studies: dict[str, Study] = {}
    """In order: the first has his full attention."""
    kit: dict[str, int] = {}
    troubles: list[str] = []
    flags: list[str] = []
    """What the next jib starts with."""
    rudd_temper: int = 0
    rudd_levels: int = 0

"""All that a front end is shown. Every text here is plain, never markup."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from adventure.actions import Action
from adventure.dice import Roll
from adventure.events import Role

Error = Literal[
    "unknown_verb", "unknown_noun", "ambiguous", "incomplete", "refused", "too_long", "internal"
]
EndingKind = Literal["train", "arrested", "hospital", "dead", "stranded", "season", "match"]


class Passage(NamedTuple):
    role: Role
    text: str


class Suggestion(NamedTuple):
    command: str
    """Can be typed back as it stands."""
    note: str = ""
    """Its odds and stakes, or a glimpse of where it leads."""
    action: Action | None = None
    """What the command means, where it is a move in the game."""


class Entry(NamedTuple):
    """A row of the pockets, or of the final count."""

    label: str
    amount: int | None = None


class Ending(NamedTuple):
    kind: EndingKind
    score: int
    title: str = ""
    headline: str = ""
    """From the next morning's paper."""
    haul: tuple[Entry, ...] = ()
    tales: tuple[Entry, ...] = ()
    tale_keys: tuple[str, ...] = ()
    take: int = 0
    share: int = 100
    """The percentage of the score that the train kept."""
    minute: int = 0


@dataclass(frozen=True, kw_only=True)
class View:
    """What every mode shows. Each mode's subclass adds its own."""

    mode: str
    title: str
    status: tuple[str, ...] = ()
    """The state of play in a few plain words: `chanting`, `drunk`, `no coat`."""
    suggestions: tuple[Suggestion, ...] = ()
    question: str | None = None
    """What the game is waiting to hear. Its answers are the suggestions."""
    things: tuple[str, ...] = ()
    carrying: tuple[str, ...] = ()

    def public(self) -> dict[str, object]:
        """This mode's own fields in the JSON-lines protocol."""
        return {"things": self.things, "carrying": self.carrying}


@dataclass(frozen=True, kw_only=True)
class JibView(View):
    city: str
    street: str
    clock: str
    minute: int
    train_in: int
    """Minutes until the first train that he can still walk to, or else the last."""
    train_share: int
    blocks: int
    """Blocks left to the station, out of `distance`."""
    distance: int
    cash: int
    take: int
    tale_points: int
    heat: int
    max_heat: int
    injuries: int
    chanting: bool
    danger: bool
    """Police, a provoked Crowd or a fight: something that must be answered."""
    boor: str
    pockets: tuple[Entry, ...]
    tales: tuple[Entry, ...]
    trains: tuple[Entry, ...]
    """The departures still to come: time and share."""
    out_of_reach: int = 0
    """How many of those will have left before he could walk to the station."""
    critical: bool = False
    over: bool = False

    def public(self) -> dict[str, object]:
        shown = ("minute", "blocks", "cash", "take", "heat", "injuries", "chanting")
        return {name: getattr(self, name) for name in shown} | super().public()


@dataclass(frozen=True, kw_only=True)
class HomeView(View):
    """The local, between a season's fixtures."""

    boor: str
    bank: int
    debt: int
    due: int
    """What Big Duke still expects tonight."""
    history: int
    score: int
    """The fixtures so far, before any debt comes off."""
    fixtures: tuple[Entry, ...]
    """Each city, with its score once it has been played."""

    def public(self) -> dict[str, object]:
        shown = ("bank", "debt", "due", "history", "score")
        played = sum(fixture.amount is not None for fixture in self.fixtures)
        return {name: getattr(self, name) for name in shown} | {"played": played} | super().public()


class Reply(NamedTuple):
    passages: tuple[Passage, ...]
    view: View
    """Its suggestions and question are the live ones, the parser's included."""
    ranked: bool
    error: Error | None = None
    corrected: str | None = None
    actions: tuple[str, ...] = ()
    rolls: tuple[Roll, ...] = ()
    ending: Ending | None = None

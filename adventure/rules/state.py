"""Everything about a jib that can change. It is the whole of a save's snapshot."""

from typing import Literal

from pydantic import BaseModel

from adventure.catalog.deeds import Grade
from adventure.reply import EndingKind

CrowdStance = Literal["quiet", "provoked"]
PoliceStance = Literal["patrol", "called", "chase", "gate", "watching"]
Chant = Literal["", "plain", "old"]


class Record(BaseModel, extra="forbid", defer_build=True):
    pass


class Item(Record):
    id: str
    key: str
    """Its entry in the catalog; see `Book.item`."""
    count: int = 1
    worth: int = 0
    grade: Grade | None = None
    prize: int = 0
    """What a kiosk will pay for it. The player does not know until then."""
    sips: int = 0
    """Doses gone from the open bottle."""
    worn: bool = False


class Thing(Record):
    """A feature, an encounter, a Crowd or the police: anything that stands in the street."""

    id: str
    kind: str
    form: str
    variant: str = ""
    heads: int = 1
    grade: Grade | None = None
    loot: list[Item] = []
    shows: str = ""
    """The key of the loot that its description mentions."""
    attempts: int = 0
    setup: str = ""
    """What has been done to prepare the next theft or save, worth `setup_bonus`."""
    setup_bonus: int = 0
    impression: int = 0
    """What a flyer or a gift has added to Patter with it."""
    unguarded: bool = False
    barring: bool = False
    injuries: int = 0
    down: bool = False
    crowd: CrowdStance | None = None
    police: PoliceStance | None = None
    wagon: bool = False
    done: list[str] = []
    """Its deeds that have been done, and the once-only verbs tried on it."""

    @property
    def at_ease(self) -> bool:
        return not (self.down or "caught" in self.done or "roused" in self.done)


class Sheet(Record):
    """How his knacks differ from those of a new Boor."""

    origin: str = ""
    """The background that set his primary attributes, if it is not his present one."""
    pips: dict[str, int] = {}
    dents: dict[str, int] = {}
    """Levels lost for the rest of this jib."""


class Away(Record):
    """What a season brings to a jib."""

    fixture: str
    final: bool = False
    tour: str = ""
    """The season's own seed, and below, how many fixtures came before this one."""
    played: int = 0
    instalment: int = 0
    studies: dict[str, int] = {}
    """Each knack still being learnt, and the fixture it is ready for: 0 if none."""
    history: int = 0
    troubles: list[str] = []
    thumb: bool = False
    rudd_levels: int = 0
    fatigue: int = 0
    tested: int = 0
    """The level of fatigue that Stamina was last checked against."""
    held_off: int = 0
    hoarse: int = 0
    fed: bool = False
    watered: bool = False
    aching_until: int = 0
    scene: str = ""
    """The opponent who last declared, and below, what."""
    intent: str = ""


class Boor(Record):
    name: str
    age: int
    home: str
    background: str
    cash: int
    start_cash: int
    save_needs: int
    generation: int = 0
    """How many Boors have been rolled before him in this jib."""
    items: list[Item] = []
    exposures: int = 0
    debt: int = 0
    booking: int = 0
    """How many blocks from the stadium his table is, until he reaches it."""
    coat: bool = True
    injuries: int = 0
    critical: bool = False
    drunk_until: int = 0
    juice: int = 0
    jinxed: bool = False
    sheet: Sheet = Sheet()


class City(Record):
    name: str
    club: str
    weather: str
    obsession: str
    districts: list[str]
    distance: int
    won: bool
    goals: tuple[int, int]
    """Ortland's, then theirs."""
    twist: str = ""
    alley: int | None = None
    """The stretch whose side street has a game of Street Bowl."""


class Street(Record):
    key: str
    district: str
    place: str
    things: list[Thing] = []
    ground: list[Item] = []
    attempts: int = 0
    """How many times he has tried its marks."""
    once: list[str] = []
    """What may be done once a street, and has been."""


class Fight(Record):
    foe: str
    left: int
    """Fighters still willing, the present one included."""
    thrown: bool = False


class Rudd(Record):
    along: bool = False
    temper: int = 0
    thirst: int = 0
    helping: bool = False
    injuries: int = 0


class Visit(Record):
    """Time spent at the game in the alley."""

    fixture: str
    playing: bool
    stake: int = 0
    bottles: int = 0
    hurried: bool = False
    """He has asked to see the rest without stopping."""
    match: str = ""
    """The match's own snapshot, which only the mode can read."""


class JibState(Record):
    seed: str
    rolled: dict[str, int] = {}
    boor: Boor
    city: City
    street: Street
    rudd: Rudd = Rudd()
    minute: int = 0
    blocks: int
    """Left to the station."""
    walked: int = 0
    stretch: int = 0
    detour: int = 0
    """With `stretch`, this names the junction ahead."""
    set_downs: int = 0
    """Backtracks and rides, each of which comes out in a street of its own."""
    heat: int = 0
    lively: bool = False
    """Something has been done this turn that keeps Heat from falling."""
    chant: Chant = ""
    chant_held: bool = False
    chant_kept: bool = False
    """It has been held on from an earlier turn."""
    chanted: Chant = ""
    """The strongest chant of this turn, even if it has stopped."""
    encounters: list[str] = []
    encounter_due: int
    chase_until: int = 0
    followed_until: int = 0
    escorted: bool = False
    fight: Fight | None = None
    fare: int = 0
    visit: Visit | None = None
    talk: tuple[str, str] | None = None
    """The thing that is waiting for an answer, and its node."""
    cast: dict[str, list[str]] = {}
    """What has been done with each character, who remembers it from one meeting to the next."""
    flags: list[str] = []
    tally: dict[str, int] = {}
    tales: list[str] = []
    photos: list[tuple[str, str]] = []
    """The kind and form of each subject."""
    ending: EndingKind | None = None
    may_carry_on: bool = False
    away: Away | None = None

"""The schema of content/bowl.toml, and building a team from it."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from adventure.actions import Refusal
from adventure.bowl.pitch import CENTRE_ROWS, SCRIMMAGE, WIDE_ZONES, WIDTH
from adventure.bowl.state import FIELDED, Match, Player, Team
from adventure.catalog.loader import Catalog, Schema
from adventure.catalog.prose import Tags

BUDGET = 600_000
FAN_PRICE = 10_000
MOST_PLAYERS = 11
MOST_EXTRAS = {"reroll": 8, "fan": 9}


SquareName = Annotated[str, Field(pattern=r"^[a-g]([1-9]|1[0-9]|2[0-6])$")]
Positions = Annotated[
    dict[SquareName, Literal["standing", "prone", "stunned"]],
    Field(min_length=FIELDED, max_length=FIELDED),
]


class Position(Schema):
    title: str
    limit: int
    cost: int
    stats: tuple[Annotated[int, Field(ge=3)], int, int, int]
    """Movement, strength, agility, armour."""
    skills: Tags = ()


class Roster(Schema):
    name: str
    words: tuple[str, ...]
    blurb: str
    reroll: int
    names: Annotated[tuple[str, ...], Field(min_length=MOST_PLAYERS)]
    positions: dict[str, Position]
    ready: Tags
    """The purchases that make its ready-made team."""


class Potion(Schema):
    face: int
    name: str
    fate: Literal["dead", "sick", "cured"] = "cured"
    st: int = 0
    ag: int = 0
    skills: Tags = ()


class Skill(Schema):
    name: str
    does: str


class Rulebook(Schema):
    substitute: str
    """The position of anyone who comes on from the crowd."""
    late_on: tuple[Positions, Positions]
    """Where both sides are when a passer-by looks in. The first square has the ball."""
    teams: dict[str, Roster]
    potions: dict[str, Potion]
    skills: dict[str, Skill]
    formations: dict[str, tuple[tuple[int, int], ...]]
    """Squares back from the scrimmage line, and row. The ball-handler takes the last."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if sorted(potion.face for potion in self.potions.values()) != list(range(1, 9)):
            raise ValueError("there must be one potion for each face of a d8")
        positions = [each for roster in self.teams.values() for each in roster.positions.values()]
        granted = [each.skills for each in positions] + [p.skills for p in self.potions.values()]
        if unknown := sorted({skill for skills in granted for skill in skills} - set(self.skills)):
            raise ValueError(f"no such skill: {', '.join(unknown)}")
        for name, places in self.formations.items():
            if not _is_legal_formation(places):
                raise ValueError(f"the formation {name} breaks the set-up rules")
        for key, roster in self.teams.items():
            try:
                check_complete(roster, ready_made(self, key))
            except (Refusal, KeyError):
                raise ValueError(f"the ready-made {key} are not a legal team") from None
        return self


def _is_legal_formation(places: tuple[tuple[int, int], ...]) -> bool:
    """However few turn out, the first place is filled, so that one must be on the line."""
    rows = [row for _, row in places]
    return (
        len(set(places)) == len(places) == FIELDED
        and all(0 <= depth <= SCRIMMAGE[0] and 0 <= row < WIDTH for depth, row in places)
        and places[0] in [(0, row) for row in CENTRE_ROWS]
        and all(sum(row in zone for row in rows) <= 1 for zone in WIDE_ZONES)
    )


@dataclass(slots=True)
class Draft:
    team: str
    bought: list[str] = field(default_factory=list)
    """Positions, and `reroll` and `fan`."""


def open_rulebook(catalog: Catalog) -> Rulebook:
    return catalog.load("bowl", Rulebook)


def price(roster: Roster, item: str) -> int:
    if item in MOST_EXTRAS:
        return roster.reroll if item == "reroll" else FAN_PRICE
    return roster.positions[item].cost


def money_left(roster: Roster, draft: Draft) -> int:
    return BUDGET - sum(price(roster, item) for item in draft.bought)


def hired(roster: Roster, draft: Draft) -> list[Position]:
    return [roster.positions[item] for item in draft.bought if item not in MOST_EXTRAS]


def buy(roster: Roster, draft: Draft, item: str, count: int = 1) -> Draft:
    """The draft with the purchase added. It refuses whatever would leave no way to field seven."""
    limit = MOST_EXTRAS.get(item) or roster.positions[item].limit
    if draft.bought.count(item) + count > limit:
        raise Refusal("bowl_no.limit", limit=limit)
    after = Draft(draft.team, draft.bought + [item] * count)
    players = len(hired(roster, after))
    if players > MOST_PLAYERS:
        raise Refusal("bowl_no.squad_full", most=MOST_PLAYERS)
    if (left := money_left(roster, after)) < 0:
        cost = price(roster, item) * count
        raise Refusal("bowl_no.too_dear", cost=cost, left=money_left(roster, draft))
    for_hire = sorted(
        position.cost
        for key, position in roster.positions.items()
        for _ in range(position.limit - after.bought.count(key))
    )
    if sum(for_hire[: max(FIELDED - players, 0)]) > left:
        raise Refusal("bowl_no.no_seven")
    return after


def check_complete(roster: Roster, draft: Draft) -> None:
    if (players := len(hired(roster, draft))) < FIELDED:
        raise Refusal("bowl_no.short_handed", players=players)


def ready_made(book: Rulebook, team: str) -> Draft:
    draft = Draft(team)
    for item in book.teams[team].ready:
        draft = buy(book.teams[team], draft, item)
    return draft


def new_match(book: Rulebook, home: Draft, away: Draft) -> Match:
    players: list[Player] = []
    teams = []
    for side, draft in enumerate((home, away)):
        roster = book.teams[draft.team]
        # When a team plays its own kind, the visitors take their names from the other end.
        names = roster.names[::-1] if side and home.team == away.team else roster.names
        for index, post in enumerate(hired(roster, draft)):
            shirt = (len(players), side, index + 1, names[index], post.title)
            players.append(Player(*shirt, *post.stats, post.skills))
        rerolls = draft.bought.count("reroll")
        teams.append(Team(draft.team, roster.name, draft.bought.count("fan"), rerolls, rerolls))
    return Match((teams[0], teams[1]), players)

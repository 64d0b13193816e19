"""What is saved of a match: the rules' own state, who takes orders, and what has been told."""

from dataclasses import dataclass, field
from functools import cache

from pydantic import TypeAdapter

from adventure.bowl.state import Call, Match


@dataclass(slots=True)
class MatchState:
    seed: str
    match: Match
    guests: tuple[int, ...] = ()
    """The Boor and Rudd, if they have gone on. Then only they take orders."""
    shouting: bool = False
    """No guest can move this turn, so the whole side takes orders."""
    delegated: bool = False
    """The computer is playing the rest of the player's turn."""
    untold: list[Call] = field(default_factory=list)
    """The computer's turn so far, which is reported in one piece."""
    recent: list[Call] = field(default_factory=list)
    """The last few turns, for `recap`."""
    remarked: bool = False
    """The man on the chimney has had his one remark of this turn."""
    taught: list[str] = field(default_factory=list)


@cache
def _codec() -> TypeAdapter[MatchState]:
    return TypeAdapter(MatchState)


def load_state(snapshot: str) -> MatchState:
    return _codec().validate_json(snapshot)


def dump_state(state: MatchState) -> str:
    return _codec().dump_json(state).decode()

"""Everything about a match that is saved. Plain slotted classes, because play must be quick."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from adventure.bowl.pitch import NOWHERE, to_goal

NOBODY = -1
TURNS_A_HALF = 8
FIELDED = 7

Condition = Literal[
    "standing", "prone", "stunned", "reserve", "ko", "badly_hurt", "seriously_injured", "dead"
]
Phase = Literal["break", "setup", "aim", "kickoff", "turn", "closing", "over"]


class Order(NamedTuple):
    """One decision by a coach."""

    verb: str
    """In a turn: move, block, blitz, pass, hand, foul, done, end. Before one: formation, place,
    ready, kick. To a question: answer."""
    who: int = NOBODY
    path: tuple[int, ...] = ()
    """The squares he steps through first."""
    square: int = NOWHERE
    """What he hits, throws at or is placed on."""
    how: str = ""
    """The wall, the formation or the answer."""


class Step(NamedTuple):
    """A rule that is waiting to be applied."""

    rule: str
    who: int = NOBODY
    other: int = NOBODY
    square: int = NOWHERE
    how: str = ""
    needs: int = 0
    faces: tuple[int, ...] = ()
    """Dice already rolled for it."""
    chain: tuple[int, ...] = ()
    """Everyone being pushed, first to last."""
    answer: str = ""
    """A step that asked a question is applied again with the answer."""


class Question(NamedTuple):
    kind: str
    side: int
    options: tuple[str, ...]
    step: Step
    about: str = ""
    """The roll that may be made again."""


class Call(NamedTuple):
    """Something that happened, for the commentary."""

    key: str
    who: int = NOBODY
    other: int = NOBODY
    square: int = NOWHERE
    detail: str = ""
    side: int = NOBODY


@dataclass(slots=True)
class Player:
    id: int
    side: int
    number: int
    name: str
    position: str
    ma: int
    st: int
    ag: int
    av: int
    """Movement, strength, agility and armour."""
    skills: tuple[str, ...] = ()
    at: int = NOWHERE
    state: Condition = "reserve"
    confused: bool = False
    waking: bool = False
    """Stunned since before this turn, so he rolls over at the end of it."""
    done: bool = False
    moved: int = 0
    used: tuple[str, ...] = ()
    """His once-a-turn skills that are spent."""
    touchdowns: int = 0
    potion: str = ""
    sober: tuple[int, int, tuple[str, ...]] | None = None
    """His strength, agility and skills before the potion."""

    @property
    def alert(self) -> bool:
        """He has a tackle zone, and can catch and assist."""
        return self.state == "standing" and not self.confused

    @property
    def able(self) -> bool:
        """He can still take an order this turn."""
        return not self.done and (self.state == "standing" or self.state == "prone")

    @property
    def rising(self) -> int:
        """What getting up would cost him."""
        return 3 if self.state == "prone" and "jump_up" not in self.skills else 0

    @property
    def free_steps(self) -> int:
        """What he can move before he must go for it. Negative once he has."""
        return self.ma - self.moved - self.rising

    @property
    def steps_left(self) -> int:
        """Going for it included."""
        return self.ma + (3 if "sprint" in self.skills else 2) - self.moved - self.rising

    @property
    def could_score(self) -> bool:
        """Given the ball, he could reach the end zone this turn."""
        return self.able and to_goal(self.at, self.side) <= self.steps_left

    def end_of(self, path: tuple[int, ...]) -> int:
        """Where he stands after walking a path, which may be empty."""
        return path[-1] if path else self.at


@dataclass(slots=True)
class Team:
    key: str
    name: str
    fan_factor: int
    reroll_stock: int
    rerolls: int
    potions: int = 0
    score: int = 0
    turn: int = 0


@dataclass(slots=True)
class Match:
    teams: tuple[Team, Team]
    players: list[Player]
    dice: dict[str, int] = field(default_factory=dict)
    phase: Phase = "break"
    half: int = 1
    side: int = 0
    """Whose turn it is, to play or to set up."""
    kicker: int = 0
    first_kicker: int = 0
    ball: int = NOWHERE
    carrier: int = NOBODY
    spilled: bool = False
    """The ball bounces as soon as everyone has finished falling over."""
    turnover: bool = False
    active: int = NOBODY
    action: str = ""
    """What the active player has declared."""
    strayed: bool = False
    """The active player has left the square he started on."""
    spent: tuple[str, ...] = ()
    """What the side may do once a turn, and has: blitz, pass, hand, foul, reroll."""
    plan: list[Step] = field(default_factory=list)
    """The rest of the order, last step first. A turnover cancels it."""
    agenda: list[Step] = field(default_factory=list)
    """Consequences, last first. They come before the plan, and nothing cancels them."""
    question: Question | None = None
    forfeited: tuple[int, ...] = ()

    @property
    def decider(self) -> int:
        return self.question.side if self.question else self.side

    @property
    def winner(self) -> int | None:
        if self.forfeited:
            return 1 - self.forfeited[0] if len(self.forfeited) == 1 else None
        home, away = self.teams
        return None if home.score == away.score else int(away.score > home.score)

"""What a front end is shown of Street Bowl. The player's side is 0 and attacks to the right."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from adventure.reply import View

COLUMNS = 26
ROWS = "abcdefg"
BALL = "●"
BRACKETS = {
    "standing": ("()", "[]"),
    "prone": ("╰╯", "└┘"),
    "stunned": ("╭╮", "┌┐"),
    "confused": ("{}", "<>"),
}
"""Round for the player's side and square for the other, on their backs or on their faces."""

Spot = tuple[int, int]
"""Column and row, from 0 at the top left."""


class Piece(NamedTuple):
    side: int
    number: int
    name: str
    position: str
    stats: tuple[int, int, int, int]
    """Movement, strength, agility, armour."""
    skills: tuple[str, ...]
    state: str
    spot: Spot | None
    square: str | None
    ready: bool
    """The player can give him an order now."""
    has_ball: bool


class Side(NamedTuple):
    name: str
    score: int
    turn: int
    rerolls: int
    potions: int


class Aim(NamedTuple):
    """An order that points at one square."""

    command: str
    note: str
    path: tuple[Spot, ...] = ()


class Planner(Protocol):
    """Answers a pointer's questions about the present position, and changes nothing."""

    def reach(self, number: int) -> Mapping[Spot, str]:
        """Where this player can move to, and the chance of getting there."""

    def aims(self, number: int, at: Spot) -> list[Aim]:
        """What pointing here could mean, likeliest first. `number` is 0 if nobody is picked."""


@dataclass(frozen=True, kw_only=True)
class BowlView(View):
    phase: str
    """`teams` and `build` come before the match; then `break`, `setup`, `aim`, `turn`, `over`."""
    table: tuple[tuple[str, ...], ...] = ()
    """Before the match: the teams, or the players for hire, under a row of headings."""
    sides: tuple[Side, ...] = ()
    half: int = 0
    pieces: tuple[Piece, ...] = ()
    ball: Spot | None = None
    ball_square: str | None = None
    active: int = 0
    """The number of the player who is in the middle of his move."""
    unspent: tuple[str, ...] = ()
    """The once-a-turn actions still to be had."""
    choices: tuple[Spot, ...] = ()
    """Squares that would answer the question."""
    planner: Planner | None = field(default=None, compare=False)

    def public(self) -> dict[str, object]:
        return {
            "phase": self.phase,
            "half": self.half,
            "teams": [side._asdict() for side in self.sides],
            "ball": self.ball_square,
            "players": [
                {key: value for key, value in piece._asdict().items() if key != "spot"}
                for piece in self.pieces
            ],
        }


def token(piece: Piece) -> str:
    """A player, in the three cells of a square."""
    pair = BRACKETS.get(piece.state, BRACKETS["standing"])[piece.side]
    return f"{pair[0]}{BALL if piece.has_ball else piece.number}{pair[1]}"[:3]


def ground(column: int) -> str:
    """An empty square."""
    if column in (0, COLUMNS - 1):
        return " ░ "
    return " : " if column in (COLUMNS // 2 - 1, COLUMNS // 2) else " · "


def legend(view: BowlView, width: int = 74) -> str:
    """What the marks now on the street mean, as far as one line allows."""
    marks = {"ball": f"{BALL} ball"}
    for piece in view.pieces:
        if piece.has_ball:
            marks["ball"] = f"{token(piece)} {piece.number} with the ball"
        elif piece.spot and piece.state != "standing":
            state = piece.state.replace("prone", "down")
            marks.setdefault(state, f"{token(piece)} {state}")
    entries = ["(3) yours", "[3] theirs", *marks.values(), "░ end zone", ": halfway"]
    while len("  ".join(entries)) > width:
        entries.pop()
    return "  ".join(entries)

"""The street's geometry. A square is one number, `x * WIDTH + y`."""

from functools import cache
from typing import Literal

LENGTH, WIDTH = 26, 7
SQUARES = range(LENGTH * WIDTH)
NOWHERE = -1
ROWS = "abcdefg"

Heading = tuple[int, int]
Band = Literal["quick", "short", "long", "bomb"]

D8: tuple[Heading, ...] = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))
CLOCKWISE = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))

GOAL = (LENGTH - 1, 0)
"""The column that each side scores in."""
FORWARD = (1, -1)
SCRIMMAGE = (12, 13)
CENTRE_ROWS = (2, 3, 4)
WIDE_ZONES = ((0, 1), (5, 6))
CROSS_LINES = (0, 1, 12, 13, 24, 25)
"""The columns that touch a painted line."""
WALLS = ("top", "bottom")
BANDS: tuple[tuple[Band, int], ...] = (("quick", 10), ("short", 45), ("long", 104), ("bomb", 170))
"""Each range of a throw, and the square of its greatest distance."""
JUST_TOO_FAR = ({5, 12}, {7, 11})

X = tuple(square // WIDTH for square in SQUARES)
Y = tuple(square % WIDTH for square in SQUARES)


def square_at(x: int, y: int) -> int:
    return x * WIDTH + y if 0 <= x < LENGTH and 0 <= y < WIDTH else NOWHERE


def beside(square: int, heading: Heading) -> int:
    return square_at(X[square] + heading[0], Y[square] + heading[1])


# Straight steps come first, so that of two equal paths the straighter is found.
_STRAIGHT_FIRST = sorted(D8, key=lambda heading: abs(heading[0] * heading[1]))
AROUND = tuple(
    tuple(near for heading in _STRAIGHT_FIRST if (near := beside(square, heading)) != NOWHERE)
    for square in SQUARES
)
NAMES = tuple(f"{ROWS[Y[square]]}{X[square] + 1}" for square in SQUARES)
NAMED = {name: square for square, name in enumerate(NAMES)}


def distance(one: int, other: int) -> int:
    return max(abs(X[one] - X[other]), abs(Y[one] - Y[other]))


def half_of(square: int) -> int:
    """The side that defends this square."""
    return int(X[square] >= LENGTH // 2)


def by_wall(square: int) -> bool:
    return Y[square] in (0, WIDTH - 1)


def to_goal(square: int, side: int) -> int:
    return abs(GOAL[side] - X[square])


def fan(heading: Heading) -> tuple[Heading, Heading, Heading]:
    """Half left, straight on and half right: the shape of a push and of a throw-in."""
    index = CLOCKWISE.index(heading)
    return CLOCKWISE[index - 1], heading, CLOCKWISE[(index + 1) % 8]


@cache
def behind(pusher: int, pushed: int) -> tuple[tuple[int, ...], str]:
    """The squares that a push can reach, and `crowd` or `wall` if it can also meet one."""
    away = fan((X[pushed] - X[pusher], Y[pushed] - Y[pusher]))
    squares = tuple(near for heading in away if (near := beside(pushed, heading)) != NOWHERE)
    if any(beside(pushed, way) == NOWHERE and 0 <= Y[pushed] + way[1] < WIDTH for way in away):
        return squares, "crowd"
    return squares, "wall" if len(squares) < len(away) else ""


def band(start: int, target: int, wall: str = "") -> Band | None:
    """The range of a throw. Off a wall, it is measured to the target's reflection."""
    across, along = abs(_reflected(target, wall) - Y[start]), abs(X[target] - X[start])
    if {across, along} in JUST_TOO_FAR:
        return None
    return next((name for name, most in BANDS if across**2 + along**2 <= most), None)


def wall_square(start: int, target: int, wall: str) -> int:
    """The edge square nearest to where a throw meets the wall; a tie goes to the thrower's side."""
    edge = 0 if wall == "top" else WIDTH - 1
    along = X[target] - X[start]
    part = abs(along) * (2 * abs(Y[start] - edge) + 1)
    whole = 2 * abs(_reflected(target, wall) - Y[start])
    steps = (2 * part + whole - 1) // (2 * whole)
    return square_at(X[start] + (steps if along > 0 else -steps), edge)


def under_flight(start: int, target: int, square: int) -> bool:
    """Whether the range ruler passes over a square that lies between the two ends."""
    x, y = X[target] - X[start], Y[target] - Y[start]
    a, b = X[square] - X[start], Y[square] - Y[start]
    length = x * x + y * y
    if a * a + b * b >= length or (x - a) ** 2 + (y - b) ** 2 >= length:
        return False
    # The ruler is 1.74 squares wide. Both sides are squared to stay in whole numbers.
    clearance = 2 * abs(y * a - x * b) - abs(x) - abs(y)
    return clearance < 0 or (100 * clearance) ** 2 < 174**2 * length


def _reflected(square: int, wall: str) -> int:
    if not wall:
        return Y[square]
    return -1 - Y[square] if wall == "top" else 2 * WIDTH - 1 - Y[square]

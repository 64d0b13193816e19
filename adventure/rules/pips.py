"""Pips and levels: the arithmetic of knacks, fatigue and detriments alike."""

from typing import NamedTuple

LEVELS_A_BAND = 5


class Rank(NamedTuple):
    level: int
    spare: int
    """Pips towards the next level."""

    @property
    def short(self) -> int:
        """Pips still wanted for the next level."""
        return cost(self.level + 1) - self.spare


def cost(level: int) -> int:
    return -(-level // LEVELS_A_BAND)


def rank(pips: int, opening: int = 1) -> Rank:
    """The first pip buys the opening level."""
    if not pips:
        return Rank(0, 0)
    level, spare = opening, pips - 1
    while spare >= cost(level + 1):
        level += 1
        spare -= cost(level)
    return Rank(level, spare)

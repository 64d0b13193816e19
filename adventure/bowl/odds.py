"""What each roll needs, and its exact chance. The dice and the forecasts both start here."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from adventure.bowl.pitch import Band
from adventure.bowl.state import Condition, Player
from adventure.dice import Modifier, Odds

RANGE: dict[Band, int] = {"quick": 1, "short": 0, "long": -1, "bomb": -2}
GO_FOR_IT = 2
EVENS = 4
"""Waking from a knock-out, Regeneration, Loner and Pro."""
WHITE_LINE = 3
HEART = 2
FANS_AGILITY = 3
BLOCK_FACES = ("attacker_down", "both_down", "push", "push", "stumble", "pow")
BEST_FIRST = ("defender_down", "push", "nothing", "both_down", "attacker_down")
"""The results of a block as the attacker ranks them."""


class Clash(NamedTuple):
    """The skills that change what a block die means."""

    attacker_block: bool
    defender_block: bool
    slippery: bool
    """The defender has Dodge, and the attacker no Tackle."""

    @classmethod
    def between(cls, attacker: Player, defender: Player) -> "Clash":
        slippery = "dodge" in defender.skills and "tackle" not in attacker.skills
        return cls("block" in attacker.skills, "block" in defender.skills, slippery)

    def meaning(self, face: int) -> str:
        """One of `BEST_FIRST`, or `dropped`: the defender goes down where he stands."""
        shown = BLOCK_FACES[face - 1]
        if shown == "both_down":
            if self.attacker_block:
                return "nothing" if self.defender_block else "dropped"
            return "attacker_down" if self.defender_block else "both_down"
        if shown == "stumble" and self.slippery:
            return "push"
        return "defender_down" if shown in ("stumble", "pow") else shown


def rank(meaning: str) -> int:
    return BEST_FIRST.index("defender_down" if meaning == "dropped" else meaning)


def agility(ag: int, modifier: int) -> int:
    """The face needed. A 1 always fails and a 6 always succeeds."""
    return min(max(7 - min(ag, 6) - modifier, 2), 6)


def chance(needs: int, again: bool = False) -> Fraction:
    once = Fraction(7 - needs, 6)
    return once + (1 - once) * once if again else once


@cache
def d6(name: str, needs: int) -> Odds:
    return Odds(f"bowl.{name}", 6, needs, chance(needs))


def throw_result(face: int, ag: int, modifier: int) -> str:
    if face == 6:
        return "accurate"
    if face == 1 or face + modifier <= 1:
        return "fumble"
    return "accurate" if face >= agility(ag, modifier) else "inaccurate"


@cache
def throw_needs(ag: int, modifier: int) -> int:
    return next(face for face in range(2, 7) if throw_result(face, ag, modifier) == "accurate")


def block_dice(attack: int, defence: int) -> int:
    """How many dice; negative when the defender picks."""
    stronger, weaker = max(attack, defence), min(attack, defence)
    if stronger == weaker:
        return 1
    dice = 3 if stronger > 2 * weaker else 2
    return -dice if defence > attack else dice


@cache
def block_chances(dice: int, clash: Clash) -> dict[str, Fraction]:
    """How a block ends when whoever picks the die picks well."""
    ranks = [rank(clash.meaning(face)) for face in range(1, 7)]
    picked = Counter(map(min if dice > 0 else max, product(ranks, repeat=abs(dice))))
    return {name: Fraction(picked[place], 6 ** abs(dice)) for place, name in enumerate(BEST_FIRST)}


def dauntless_needs(gap: int) -> int:
    return gap + 1


def spotting_needs(fan_factor: int) -> int:
    return max(4 - (fan_factor + 2) // 3, 2)


def fans_need(band: Band) -> int:
    return agility(FANS_AGILITY, RANGE[band])


@cache
def two_dice(name: str, needs: int, modifiers: tuple[Modifier, ...]) -> Odds:
    bonus = sum(modifier.value for modifier in modifiers)
    winners = sum(sum(pair) + bonus >= needs for pair in product(range(1, 7), repeat=2))
    return Odds(f"bowl.{name}", 6, needs, Fraction(winners, 36), modifiers)


def armour(av: int, modifiers: tuple[Modifier, ...]) -> Odds:
    return two_dice("armour", av + 1, modifiers)


def injury_result(total: int, skills: tuple[str, ...]) -> Condition | None:
    """None is a casualty, which takes another die."""
    stunty = "stunty" in skills
    if total >= 10:
        return None
    if total == 9:
        return "badly_hurt" if stunty else "ko"
    if total == 8:
        return "stunned" if "thick_skull" in skills else "ko"
    return "ko" if total == 7 and stunty else "stunned"


def casualty(face: int) -> Condition:
    if face <= 3:
        return "badly_hurt"
    return "seriously_injured" if face <= 5 else "dead"

"""A plan is an action, perhaps with a set-up before it, and what each result is worth."""

from functools import cache
from typing import NamedTuple

from adventure.actions import Action, Preview, Refusal
from adventure.bots.policies import Way
from adventure.dice import NOTATION, Odds
from adventure.rules import fights, verbs
from adventure.rules.jib import Jib

FUSS = 10
"""The points that a command must promise to be worth typing."""
CERTAIN = 99
"""A bonus that no roll can fail with."""


class Lead(NamedTuple):
    """A step that changes the odds of the one after it."""

    preview: Preview
    why: str
    bonus: int
    penalty: int = 0
    """What is added instead, if its own roll fails."""
    win: float = 0
    lose: float = 0
    sure: float = 0
    lands: float = 1
    """The chance that it works even when its roll succeeds."""


class Plan(NamedTuple):
    preview: Preview
    why: str
    """Its deck in content/prose/advice.toml."""
    way: Way = "any"
    win: float = 0
    lose: float = 0
    sure: float = 0
    """The points that follow whichever way the roll goes."""
    rounds: float = 1
    """How many times running the roll must be won."""
    lead: Lead | None = None
    subject: str = ""
    """Plans with one subject are alternatives."""

    @property
    def step(self) -> Preview:
        """What to do now."""
        return self.lead.preview if self.lead else self.preview

    @property
    def reason(self) -> str:
        """The `why` of that step."""
        return self.lead.why if self.lead else self.why

    def value(self, edge: int = 0, nick: int = 0, *, forced: bool = False) -> float:
        """Expected points, given extra dice or a bonus to Nick. Unless forced, he can back out."""
        odds, lead = self.preview.odds, self.lead
        bonus = nick if odds and odds.name == "nick" else 0
        if lead is None:
            return self._rolled(bonus, edge)
        works = chance(lead.preview.odds, 0, edge) * lead.lands
        spoilt = self._rolled(bonus + lead.penalty, edge)
        return (
            works * (self._rolled(bonus + lead.bonus, edge) + lead.win)
            + (1 - works) * ((spoilt if forced else max(spoilt, 0)) + lead.lose)
            + lead.sure
            - FUSS
        )

    def _rolled(self, bonus: int, edge: int) -> float:
        odds = self.preview.odds
        wins = chance(odds, bonus, edge)
        if self.rounds > 1:
            wins *= chance(odds, 0 if bonus == CERTAIN else bonus, edge) ** (self.rounds - 1)
        return wins * self.win + (1 - wins) * self.lose + self.sure - FUSS


def chance(odds: Odds | None, bonus: int = 0, edge: int = 0) -> float:
    """The odds shown, as they would be with a further bonus, or with at least this edge."""
    if odds is None or bonus == CERTAIN:
        return 1
    if odds.style == "in":
        return odds.needs / odds.sides
    total = odds.bonus + bonus - odds.needs
    edge = max(edge, odds.edge) if edge else odds.edge
    if odds.style == "versus":
        return _melee(total, edge)
    single = total / odds.sides
    if odds.style == "over":
        single += 1 + 1 / odds.sides
    single = min(max(single, 0), 1)
    if edge < 0:
        return single ** (1 - edge)  # Every die must succeed.
    return 1 - (1 - single) ** (1 + edge)


@cache
def _melee(lead: int, edge: int) -> float:
    results = fights.melee_chances(lead, edge)
    return float(sum(share for result, share in results.items() if result.startswith("won")))


@cache
def average(notation: str) -> float:
    """The mean of a roll such as `2d6`. In `d66`, each die is a digit."""
    parts = NOTATION.fullmatch(notation)
    assert parts is not None
    number, sides, times, plus, flat = parts.groups()
    if flat:
        return int(flat)
    digits = len(sides) > 1 and set(sides) == {"6"}
    mean = 3.5 * int("1" * len(sides)) if digits else int(number or 1) * (int(sides) + 1) / 2
    return mean * int(times or 1) + int(plus or 0)


def offered(jib: Jib, action: Action) -> Preview | None:
    """The action's preview, if it can be done and would change something."""
    try:
        preview = verbs.preview(jib, action)
    except Refusal:
        return None
    return preview if preview.acts else None


def staked(preview: Preview, key: str) -> int:
    """The number in one of the stakes that a preview shows, or 0."""
    for stake in preview.stakes:
        if stake.key == key:
            number = stake.facts["n"]
            assert isinstance(number, int)
            return number
    return 0

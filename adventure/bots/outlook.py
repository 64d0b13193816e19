"""The shared valuation: what loot, time, Heat and trouble are worth just now, in points.

It knows the rules as a regular does, and of this jib only what is on the screen.
"""

from functools import cache, cached_property
from typing import NamedTuple

from adventure.bots.plans import average, chance
from adventure.bots.policies import Policy, Way
from adventure.catalog.book import Book
from adventure.catalog.deeds import Grade
from adventure.rules import arrivals, drink, harm, police, score, situation
from adventure.rules.jib import Jib
from adventure.rules.offers import walking_minutes

STREET = 200
"""What one more street tends to bring in."""
HAZARD = 0.012
"""The part of his winnings that one more street tends to cost a Boor who has a coat to lose."""
COAT = 0.04
"""The part of his prospects that a spare collar protects, for each street still to come."""
MEETINGS = 0.8
"""How many meetings with police a point of Heat tends to last for."""
CHASE = 50
"""What a chase costs in streets left unrobbed."""
JUICE = 12


class Goal(NamedTuple):
    """A tale that a tally leads to. With a reach of 0, it is a tale that the tally forfeits."""

    reach: int
    points: int
    way: Way
    unless: tuple[str, ...] = ()


@cache
def _goals(book: Book, background: str) -> dict[str, list[Goal]]:
    goals: dict[str, list[Goal]] = {}
    for key, tale in book.tales.items():
        conditions = book.backgrounds[background].story if key == "story" else tale.aboard
        if not conditions:
            goals.setdefault(tale.tally or key, []).append(
                Goal(tale.reach, tale.points, tale.style)
            )
        spoilers = tuple(
            each.removeprefix("!some:") for each in conditions if each.startswith("!some:")
        )
        for condition in conditions:
            test, _, tally = condition.partition(":")
            reach = {"some": 1, "flag": 1, "many": situation.MANY, "!some": 0}.get(test)
            if reach is not None:
                goals.setdefault(tally, []).append(Goal(reach, tale.points, tale.style, spoilers))
    return goals


class Outlook:
    def __init__(self, jib: Jib, policy: Policy, examined: set[str]) -> None:
        self.jib, self.state, self.policy = jib, jib.state, policy
        self.examined = examined
        self.danger = jib.danger
        self.caution = 1 if self.danger else policy.caution
        self.swag = [item.worth for item in situation.swag(jib.state)]
        self.bank = situation.take(jib.state) + score.tale_points(jib)
        self.lives = jib.state.boor.coat + jib.state.rudd.along
        """The collars that he can survive."""
        self.trains = situation.trains(jib.book, jib.state)
        self.pace = walking_minutes(jib, jib.printed.stretch_blocks)
        expected, self.train, self.share = self._best_train(0, 0)
        self.prospect = expected / self.share
        """All that he stands to lose."""
        self.turns = (self.train - jib.state.minute) // self.pace
        """The streets that he has time for."""
        self.slack = self.train - jib.state.minute - walking_minutes(jib, jib.state.blocks)
        """The minutes to spare, if he walked straight there."""
        outside = not jib.state.blocks and jib.state.street.district != "station"
        self.last_street = outside and self.slack < self.pace
        self._meetings: dict[tuple[int, float], float] = {}

    def _best_train(self, minutes: int, blocks: int) -> tuple[float, int, float]:
        """The score to expect, and the train and share that give it, after this time and gain."""
        now = self.state.minute + minutes
        walk = max(self.state.blocks - blocks, 0) * self.pace / self.jib.printed.stretch_blocks
        street = STREET - self.bank * HAZARD * self.policy.caution * (1 if self.lives else 3)
        choices = []
        for leaves, share in self.trains:
            if now + walk <= leaves:
                streets = (leaves - now) // self.pace
                choices.append(((self.bank + street * streets) * share / 100, leaves, share / 100))
        return max(choices, default=(0, now, 1))

    def time(self, minutes: int, blocks: int = 0) -> float:
        """The cost of these minutes, if they gain this many blocks."""
        if not minutes and not blocks:
            return 0
        return max(self.prospect - self._best_train(minutes, blocks)[0] / self.share, minutes)

    def hurry(self, minutes: int, blocks: int) -> float:
        """What a ride gains, which is nothing unless it catches a better train."""
        return self._best_train(minutes, blocks)[0] / self.share - self.prospect

    def tale(self, tally: str) -> float:
        """What one more of this exploit does for his tales. It is negative if it spoils one."""
        counts, total = self.state.tally, 0.0
        count = counts.get(tally, 0) + (tally in self.state.flags)
        for goal in _goals(self.jib.book, self.state.boor.background).get(tally, ()):
            if goal.unless and any(spoiler in counts for spoiler in goal.unless):
                continue
            points, left = goal.points * self.policy.appetite(goal.way), goal.reach - count
            if not goal.reach:
                total -= points / 2
            elif 0 < left <= self.turns + 1:
                total += points / left / (1 if left == 1 else 2)
        return total

    def loot(self, grade: Grade | None) -> float:
        """An item's class is on show, and not its worth. A rich one brings police to the gate."""
        worth = average(self.jib.printed.worth[grade]) if grade else 0
        if grade == "A":
            at_stake = worth if self.jib.carried("A") else worth + self.prospect
            worth -= self.caution * self.searched * at_stake
        return worth

    @cached_property
    def searched(self) -> float:
        """The chance of arrest at the gate with something rich, after a drink and a bribe."""
        jib, last = self.jib, self.last_street
        can_drink = not last or jib.carried("drink") or drink.for_sale(jib)
        dose = jib.printed.drink_save if can_drink and not situation.drunk(self.state) else 0
        heat = self.state.heat if last else 1
        return self.fails(heat - jib.tuning.rich_at_gate - jib.tuning.police_bribe - dose)

    def cash(self, amount: int) -> float:
        """The cost of paying this."""
        return amount - self.tale("spent") if amount else 0

    def juice(self, gained: int = 1) -> float:
        room = self.jib.tuning.max_juice - self.state.boor.juice
        return min(gained, room) * JUICE * self.policy.dipper * min(self.turns, 3)

    @cached_property
    def _faces_lost(self) -> int:
        odds = police.save_odds(self.jib)
        return odds.needs - 1 - odds.bonus - self.state.heat

    def fails(self, heat: int, margin: int = 0) -> float:
        """The chance of failing a save by more than this, when slinking at this Heat."""
        return min(max((self._faces_lost + heat - margin) / 20, 0), 1) ** 2

    def collar(self, haul: float = 0) -> float:
        """The cost of a collar, with this much more loot on him."""
        if not self.lives:
            return self.prospect + haul
        lost = sum(sorted([*self.swag, haul], reverse=True)[::2])
        spare = self.prospect * COAT * (self.turns + 1) / self.lives
        return lost + spare - self.tale("collars")

    def meeting(self, heat: int, haul: float = 0) -> float:
        """The cost of having to face the police at this Heat."""
        if (heat, haul) not in self._meetings:
            printed, tuning, fails = self.jib.printed, self.jib.tuning, self.fails(heat)
            pursuit = (printed.rowdy_pursuit if heat >= tuning.rowdy_heat else printed.pursuit) / 6
            chased = (1 - fails) * pursuit
            caught = fails + chased * self.fails(heat, tuning.chase_collar - 1) * 1.5
            self._meetings[heat, haul] = caught * self.collar(haul) + chased * CHASE
        return self._meetings[heat, haul]

    def police(self, chances: int, heat: int = 0, haul: float = 0) -> float:
        """The cost of these chances in six of police, after this much more Heat."""
        if not chances:
            return 0
        return self.caution * chances / 6 * self.meeting(self.jib.heat_after(heat), haul)

    def noise(self, chances: int, heat: int = 0) -> float:
        """The same, for a risk that the rules state and the street may change."""
        return self.police(arrivals.police_chances(self.jib, chances), heat)

    def heat(self, change: int, haul: float = 0) -> float:
        """The cost of this much more Heat, which is negative if it falls."""
        now, then = self.state.heat, self.jib.heat_after(change)
        if now == then:
            return 0
        worse = self.meeting(then, haul) - self.meeting(now, haul)
        return self.caution * MEETINGS * (worse + 5 * (then - now) * min(self.turns, 3))

    @cached_property
    def stir(self) -> float:
        """The cost of the first mischief in a turn, which keeps Heat from falling."""
        return 0 if self.state.lively else -self.heat(-1)

    @cached_property
    def down(self) -> float:
        """The cost of being put Down."""
        boor, turn = self.state.boor, self.jib.printed.turn_minutes
        if boor.critical:
            return self.caution * self.prospect
        out = chance(harm.out_odds(self.jib, boor.injuries + 1))
        lost = out * self.time(turn + self.jib.tuning.out_minutes) + (1 - out) * self.time(turn)
        return self.caution * (sum(self.swag[:1]) + lost + self.prospect * COAT * 2)

    @cached_property
    def glass(self) -> float:
        """The cost of one bottle thrown at him."""
        jib, thrown = self.jib, (21 - self.jib.printed.throw_needs) / 20
        hit = harm.hit_odds(jib, jib.book.goods["bottle"].hardness, self.state.boor.injuries)
        return thrown * chance(hit) * self.down

    @cached_property
    def crowd(self) -> float:
        """What a Crowd is worth: a nuisance to most, and an audience or an opponent to some."""
        heads = average(self.jib.book.kind("crowd").heads)
        hat = self.policy.gobshite * heads * self.jib.tuning.whip_round + self.tale("out_chants")
        return 0.6 * max(hat, self.tale("routs") / 2) - 40

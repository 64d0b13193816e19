"""A bot: it weighs every plan in front of it, and takes the next step of the best."""

from collections import Counter
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from adventure.actions import Action
from adventure.bots import brawls, deeds, errands, law, marks, route, tricks
from adventure.bots.outlook import Outlook
from adventure.bots.plans import FUSS, Lead, Plan, offered
from adventure.bots.policies import Policy, Way
from adventure.catalog.book import Book
from adventure.dice import Dice
from adventure.mode import Setup
from adventure.reply import EndingKind
from adventure.rules import fights, options, score, start, verbs
from adventure.rules.jib import Jib
from adventure.rules.situation import FACING_POLICE

MOST_COMMANDS = 2000
ALLEY = "alley"
"""Bots walk past Street Bowl, which is another game with its own computer coach."""


class Result(NamedTuple):
    ending: EndingKind
    score: int
    commands: int
    fights: int
    """Not counting any on the forecourt."""
    distance: int
    earned: Counter[Way]
    """Gains, before any loss and the train's share, by the way they were won."""
    steps: Counter[str]
    """The reason for each command."""
    tales: tuple[str, ...]


class Prelude(NamedTuple):
    """A step that helps every roll in the street."""

    action: Action
    why: str
    gain: float
    """What it is worth in itself."""
    edge: int = 0
    nick: int = 0


class Bot:
    """Good for one jib."""

    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self.examined: set[str] = set()
        self._whims: dict[str, int] = {}

    def choose(self, jib: Jib) -> Plan:
        if self.policy.random:
            suggested = [
                each for each in options.suggested(jib) if not each.action.target.startswith(ALLEY)
            ]
            return Plan(Dice(jib.state.seed, self._whims).pick(suggested, "whim"), "whim")
        view = Outlook(jib, self.policy, self.examined)
        if view.danger:
            plans = list(_answers(view))
            plan = _prelude(view, plans) or max(plans, key=lambda each: each.value(forced=True))
        else:
            plan = (_trick(view) if self.policy.trick else _best(view)) or route.onward(view)
        if plan.step.action.verb == "examine":
            self.examined.add(plan.step.action.target)
        return plan

    def play(self, jib: Jib) -> Result:
        """Play a jib that has begun, to its end."""
        state = jib.state
        earned: Counter[Way] = Counter()
        steps: Counter[str] = Counter()
        practice_fights = 0
        while not state.ending:
            if steps.total() > MOST_COMMANDS:
                raise RuntimeError(f"a bot is going round in circles on seed {state.seed!r}")
            plan, before = self.choose(jib), _wealth(jib)
            forecourt = state.street.district == "forecourt"
            verbs.apply(jib, plan.step)
            steps[plan.reason] += 1
            earned[plan.way] += max(_wealth(jib) - before, 0)
            if forecourt:
                practice_fights = state.tally.get("fights", 0)
        for key in state.tales:
            earned[jib.book.tales[key].style] += jib.book.tales[key].points
        return Result(
            state.ending,
            score.score(jib),
            steps.total(),
            state.tally.get("fights", 0) - practice_fights,
            state.city.distance,
            earned,
            steps,
            tuple(state.tales),
        )


def begin(book: Book, setup: Setup) -> Jib:
    """A jib on the forecourt, with nobody telling its story."""
    jib = Jib(book, start.new_state(book, setup))
    jib.muted = True
    verbs.change(jib, lambda: start.begin(jib, setup))
    return jib


def _wealth(jib: Jib) -> int:
    return jib.state.boor.cash + sum(item.worth for item in jib.state.boor.items)


def _trick(view: Outlook) -> Plan | None:
    """He heeds the game's warnings, as anybody would."""
    urges = options.possible(view.jib, tricks.urges(view))
    preview = next((each for each in urges if not each.warning), None)
    return Plan(preview, "trick", tricks.WAYS.get(preview.action.verb, "any")) if preview else None


def _answers(view: Outlook) -> Iterator[Plan]:
    jib = view.jib
    if view.danger == "fare":
        yield from law.fare(view)
    elif view.danger == "chase":
        yield from law.chase(view)
    elif view.danger in FACING_POLICE and jib.police:
        yield from law.meeting(view, jib.police)
        yield from errands.business(view)
        for thing in jib.things:
            yield from (plan for plan in deeds.plans(view, thing) if plan.value() > 0)
    elif foe := fights.foe_of(jib):
        yield from brawls.answers(view, foe)


def _best(view: Outlook) -> Plan | None:
    """What needs no roll comes first, and then the biggest prize, before the street gets wise."""
    things = [thing for thing in view.jib.things if thing.kind != ALLEY]
    plans = [
        *errands.business(view),
        *(plan for each in things for plan in deeds.plans(view, each)),
    ]
    if certain := _pick([plan for plan in plans if not plan.preview.odds]):
        return certain
    for thing in things:
        if thing.attempts and thing.grade:
            plans += marks.plans(view, thing)
        plans += brawls.picked(view, thing)
    return _prelude(view, plans) or _pick(plans) or _pick(list(route.rides(view)))


def _pick(plans: list[Plan]) -> Plan | None:
    best = max(plans, key=Plan.value, default=None)
    return best if best and best.value() > 0 else None


def _total(view: Outlook, plans: list[Plan], edge: int = 0, nick: int = 0) -> tuple[float, Plan]:
    """All that he can expect here, and the plan that most of it comes from."""
    forced = bool(view.danger)
    ranked = sorted(
        ((plan.value(edge, nick, forced=forced), plan) for plan in plans), key=itemgetter(0)
    )
    if forced:
        return ranked[-1]
    best_of_each = {plan.subject: value for value, plan in ranked if value > 0}
    return sum(best_of_each.values()), ranked[-1][1]


def _preludes(view: Outlook) -> Iterator[Prelude]:
    jib, state = view.jib, view.state
    if "old_chant" in state.flags:
        if state.chant != "old":
            howl = view.tale("dogs") if jib.thing_that_is("dog") else 0
            yield Prelude(Action("old_chant"), "chant", brawls.singing(view) + howl, edge=2)
    elif state.chant != "plain":
        yield Prelude(Action("chant"), "chant", brawls.singing(view), edge=1)
    if state.minute < state.boor.drunk_until and jib.carried("food") and not view.policy.drinks:
        yield Prelude(Action("eat"), "sober_up", -FUSS, nick=-jib.tuning.drunk["nick"])


def _prelude(view: Outlook, plans: list[Plan]) -> Plan | None:
    """A chant or a bite to eat, if all that it does for his plans is worth its cost."""
    if not view.policy.prepares or not plans:
        return None
    for action, why, gain, edge, nick in _preludes(view):
        total, plan = _total(view, plans, edge, nick)
        worthwhile = total + gain - FUSS > _total(view, plans)[0]
        # Facing a Crowd, a chant is a contest, which is a plan of its own.
        if worthwhile and (preview := offered(view.jib, action)) and not preview.odds:
            return plan._replace(lead=Lead(preview, why, 0)) if total else Plan(preview, "sing")
    return None

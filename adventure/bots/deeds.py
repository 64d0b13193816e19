"""Plans from the deeds that content gives a thing, valued by their effects."""

from collections.abc import Iterator
from functools import cache

from adventure.bots.marks import use_of
from adventure.bots.outlook import Outlook
from adventure.bots.plans import FUSS, Plan, average, offered
from adventure.bots.policies import Way
from adventure.catalog.book import Book
from adventure.catalog.deeds import Deed, Outcome, Trick
from adventure.events import holds
from adventure.rules import deeds, situation
from adventure.rules.state import Thing

JINX = 25
TIP_OFF = 20


def plans(view: Outlook, thing: Thing) -> Iterator[Plan]:
    """He does not chat: a deed that cannot be typed is weighed only when it is offered."""
    jib = view.jib
    promising = _promising(jib.book, thing.kind)
    if not promising:
        return
    waiting = [key for each, key, _ in deeds.choices(jib) if each is thing]
    tags, done = jib.tags(thing), jib.done(thing)
    for key, deed in promising:
        if (key in done and not deed.again) or not holds(deed.when, tags):
            continue
        win, lose, sure = _results(view, thing, deed)
        if max(win, lose) + sure <= FUSS:
            continue
        action = deeds.action_for(thing, key, deed)
        if preview := offered(jib, action._replace(verb="answer") if key in waiting else action):
            yield Plan(preview, "deed", _way(deed), win, lose, sure, subject=f"{thing.id} deed")


@cache
def _promising(book: Book, kind: str) -> list[tuple[str, Deed]]:
    """The deeds of this kind that he can choose, and that might do him some good."""
    return [
        (key, deed)
        for key, deed in book.kind(kind).deeds.items()
        if deed.label and (_gains(deed) or (deed.won and _gains(deed.won)))
    ]


def _gains(outcome: Outcome) -> bool:
    spoils = outcome.cash or outcome.loot or outcome.gives or outcome.grabs or outcome.juice
    return bool(spoils or outcome.tale or outcome.sets or outcome.does or outcome.heat < 0)


def _way(deed: Deed) -> Way:
    if "fight" in deed.does or "unguard" in deed.does:
        return "bruiser"
    if deed.check == "patter":
        return "gobshite"
    return "dipper" if deed.risky else "any"


def _results(view: Outlook, thing: Thing, deed: Deed) -> tuple[float, float, float]:
    """What a deed is worth when won, when lost, and either way."""
    appetite = view.policy.appetite(_way(deed))
    sure = _worth(view, thing, deed, appetite) - view.cash(deed.costs)
    if deed.risky:
        sure -= view.stir
    if deed.buys:
        sure -= view.cash(view.jib.book.goods["beer"].price)
    if deed.takes and (given := view.jib.carried(*deed.takes)):
        sure -= given[0].worth + view.jib.goods(given[0]).price
    win = _worth(view, thing, deed.won, appetite) if deed.won else 0
    lose = _worth(view, thing, deed.lost, appetite) if deed.lost else 0
    if deed.hazard:
        return 0, 0, sure + win * deed.chance / 6
    return win, lose, sure


def _worth(view: Outlook, thing: Thing, outcome: Outcome, appetite: float) -> float:
    jib = view.jib
    value = view.juice(outcome.juice) - view.heat(outcome.heat) - view.time(outcome.minutes)
    if outcome.loot or outcome.grabs:
        value += appetite * (view.loot(outcome.loot) + outcome.grabs * view.loot("C") / 2)
    if outcome.cash:
        value += appetite * average(outcome.cash)
    if outcome.police:
        value -= view.noise(outcome.police, outcome.heat)
    if outcome.provokes:
        value += min(view.crowd, 0) * outcome.provokes / 6
    for key, count in outcome.gives.items():
        value += use_of(view, jib.book.goods[key]) * average(count)
    for tally in filter(None, (outcome.tale, *outcome.sets)):
        value += view.tale(tally)
    for trick in outcome.does:
        value += _effect(view, thing, trick)
    return value


def _effect(view: Outlook, thing: Thing, trick: Trick) -> float:
    jib, state, kind = view.jib, view.state, view.jib.kind(thing)
    match trick:
        case "clear" if thing.barring:
            toll = kind.deeds[kind.toll]
            jinx = JINX if "jinx" in toll.does else 0
            return view.time(toll.minutes) + view.heat(toll.heat) + jinx
        case "vanish" if thing.police:
            return view.meeting(state.heat)
        case "jinx":
            return -JINX
        case "ward":
            return JINX if state.boor.jinxed else 0
        case "sully" if jib.held("suit"):
            return -jib.book.tales["story"].points
        case "cool":
            return -view.heat(-state.heat)
        case "drink":
            clumsiness = 0 if situation.drunk(state) else 40 * view.policy.dipper
            return view.tale("drinks") - clumsiness
        case "unguard":
            appetite = max(view.policy.dipper, view.policy.bruiser)
            marks = (each for each in jib.things if each.attempts and not each.unguarded)
            return sum(view.loot(mark.grade) for mark in marks) * appetite / 3
        case "tip_off" if "tipped_off" not in state.street.once:
            return TIP_OFF
        case "fight":
            gain = view.policy.bruiser * view.loot("B") + view.tale("felled") + view.tale("routs")
            cost = view.time(jib.printed.turn_minutes) + view.heat(jib.tuning.heat_violence)
            return 0.75 * gain - 0.25 * view.down - cost - view.noise(jib.printed.crime_police, 2)
        case "follow":
            return view.crowd
        case "rudd_joins" | "quench":
            return _rudds_company(view)
        case "rudd_leaves":
            return -jib.book.tales["rudd_home"].points
        case "old_chant" if "old_chant" not in state.flags:
            return view.tale("old_chant") + 15 * view.turns * view.policy.gobshite
        case "promise":
            return view.tale("promise_kept") - 2 * view.loot("B") - 40
        case "settle":
            owed = sum(item.worth for item in situation.promised_items(state))
            curse = view.prospect / 5 if view.danger == "gate" else 0
            return jib.book.tales["promise"].points + curse - owed
    return 0


def _rudds_company(view: Outlook) -> float:
    """He is a tale to get home and a collar to spare, and a drink keeps him."""
    state = view.state
    if state.rudd.along and state.rudd.thirst < view.jib.tuning.rudd_thirsty:
        return 0
    return view.jib.book.tales["rudd_home"].points + 50

"""Which way to go once a street has nothing more to offer."""

from collections.abc import Iterator

from adventure.actions import Action
from adventure.bots.outlook import Outlook
from adventure.bots.plans import Plan, average, offered, staked
from adventure.rules import city, streets, verbs

RESERVE = 40
"""How much better a side street must look to be worth time that could be kept in hand."""


def onward(view: Outlook) -> Plan:
    jib = view.jib
    ways = streets.ways(jib)
    if not ways:
        return Plan(verbs.preview(jib, Action("board")), "board")
    if view.slack < view.pace or view.policy.trick == "walk":
        ways = ways[:-1]  # The side street comes last.
    elif not view.state.blocks:
        ways = ways[-1:]
    way = max(ways, key=lambda way: _promise(view, way) - (RESERVE if way == "side" else 0))
    why = "onward" if view.slack else "hurry"
    if way in ("side", "station"):
        why = way
    return Plan(verbs.preview(jib, Action("go", way)), why)


def _promise(view: Outlook, way: str) -> float:
    """What the glimpse of a street suggests it is worth."""
    jib = view.jib
    tipped = "tipped_off" in view.state.street.once
    if way == "station" or (jib.twisted("blind") and not tipped):
        return 0
    kinds = city.kinds_down(jib, way)
    return sum(_appeal(view, kind) for kind in (kinds if tipped else kinds[:1]))


def _appeal(view: Outlook, key: str) -> float:
    jib, policy, kind = view.jib, view.policy, view.jib.book.kind(key)
    if "rudd" in kind.brings:
        return 0 if view.state.rudd.along else 150
    if "seer" in kind.tags:
        return view.tale("old_chant")
    worths = [min(average(jib.printed.worth[grade]), 300) for grade in kind.grades]
    value = sum(worths) / (len(worths) or 1) * max(policy.dipper, 0.5)
    if kind.mob:
        value += 80 * max(policy.bruiser, policy.gobshite) - 5 * kind.touchy
    if "enemy" in kind.tags:
        value += 80 * policy.bruiser + view.tale("stare")
    if kind.supply and policy.bruiser:
        value += 40 * policy.bruiser
    elif "ticket" in kind.supply:
        value += 40
    return value


def rides(view: Outlook) -> Iterator[Plan]:
    jib = view.jib
    vehicle = jib.thing_that_is("ride")
    if not vehicle or not (ride := offered(jib, Action("ride", vehicle.id))):
        return
    if ride.odds:
        gain = view.hurry(0, int(average(jib.printed.bus_blocks))) + view.tale("fares_dodged")
        win = gain - view.heat(staked(ride, "stakes.heat"))
        yield Plan(ride, "ride", win=win, sure=-RESERVE)
    else:
        # He may be thrown out on the way, so only part of the ride is counted on.
        blocks = staked(ride, "stakes.cab") * 2 // 3
        fare = blocks * jib.printed.cab_fare - view.tale("fares_dodged")
        gain = view.hurry(jib.printed.turn_minutes, blocks) - fare
        yield Plan(ride, "ride", sure=gain)

"""Junctions, and moving from one street to the next."""

from collections.abc import Sequence
from functools import partial

from adventure.actions import Action, Preview, Refusal
from adventure.catalog.things import Form
from adventure.dice import Odds
from adventure.events import Event
from adventure.rules import arrivals, checks, city, crowds, deeds, fights, items, police, station
from adventure.rules.jib import Jib
from adventure.rules.offers import offer, stake, walking_minutes
from adventure.rules.state import Street, Thing

CALLBACK_STRETCH = 2

SPELLS = {"half hour": 30, "hour": 60}
"""In minutes. He never waits longer than an hour at a time."""


def ways(jib: Jib) -> tuple[str, ...]:
    if jib.state.street.district == "station":
        return ()
    onward = ("left", "right") if jib.state.blocks else ("station",)
    return onward if jib.danger == "chase" else (*onward, "side")


def kinds_in_sight(jib: Jib, turning: str) -> Sequence[str]:
    """The first feature down a street, or all of them for a Boor who has been tipped off."""
    tipped = "tipped_off" in jib.state.street.once
    if jib.twisted("blind") and not tipped:
        return ()
    return city.kinds_down(jib, turning)[: None if tipped else 1]


def in_sight(jib: Jib, turning: str) -> dict[str, Form]:
    kinds = kinds_in_sight(jib, turning)
    return {kind: jib.book.forms(kind)[city.site(jib, turning, kind).form] for kind in kinds}


def glimpse(jib: Jib, turning: str) -> str:
    return "; ".join(form.glimpse for form in in_sight(jib, turning).values())


def _turning(jib: Jib, action: Action) -> str:
    open_ways = ways(jib)
    if action.target == "side" and jib.danger == "chase":
        raise Refusal("street.no_side")
    return action.target if action.target in open_ways else open_ways[0]


def _leg(jib: Jib, turning: str) -> tuple[int, int]:
    """The blocks that a move gains, and the minutes that it takes."""
    if turning == "side":
        return 0, walking_minutes(jib, jib.printed.stretch_blocks)
    if jib.held("scooter"):
        return min(jib.state.blocks, jib.tuning.scooter_blocks), jib.printed.turn_minutes
    blocks = min(jib.state.blocks, jib.printed.stretch_blocks)
    return blocks, walking_minutes(jib, blocks)


def go(jib: Jib, action: Action) -> Preview:
    if not ways(jib):
        return station.board(jib, action)
    if jib.danger not in ("", "chase"):
        raise Refusal(f"danger.{jib.danger}")
    turning = _turning(jib, action)
    if turning == "station":
        return station.enter(jib)
    blocks, minutes = _leg(jib, turning)
    resolved, sight = Action("go", turning), _sight(jib, turning)
    if (chasers := jib.police) and jib.danger == "chase":
        odds = police.save_odds(jib)
        run = partial(_flee, jib, chasers, odds, turning)
        return offer(jib, resolved, run, stake("stakes.escape"), odds=odds)
    barriers = [thing for thing in jib.things if thing.barring]
    tolls = [jib.kind(thing).deeds[jib.kind(thing).toll] for thing in barriers]
    delay = sum(toll.minutes for toll in tolls)
    stakes = []
    for thing, toll in zip(barriers, tolls, strict=True):
        price = [stake("stakes.delay", n=toll.minutes)] if toll.minutes else deeds.stakes(jib, toll)
        stakes += [stake("stakes.in_the_way", thing=jib.name(thing)), *price[:1]]
    run = partial(_push_on, jib, barriers, turning)
    return offer(jib, resolved, run, sight, *stakes, minutes=minutes + delay, progress=blocks)


def _sight(jib: Jib, turning: str) -> Event:
    seen = glimpse(jib, turning)
    return stake("stakes.note", note=seen) if seen else stake("stakes.unseen")


def _push_on(jib: Jib, barriers: list[Thing], turning: str) -> None:
    for thing in barriers:
        deeds.do_unasked(jib, thing, jib.kind(thing).toll)
    if not jib.danger:
        walk(jib, turning)


def _flee(jib: Jib, chasers: Thing, odds: Odds, turning: str) -> None:
    police.chase_turn(jib, chasers, odds, _leg(jib, turning)[1])
    if not jib.state.ending:
        walk(jib, turning, running=True)


def walk(jib: Jib, turning: str, *, running: bool = False) -> None:
    state = jib.state
    blocks, minutes = _leg(jib, turning)
    if blocks and (scooter := jib.held("scooter")):
        items.part_with(jib, scooter)
        jib.tell("street.scooter")
        jib.count("scooter")
    elif not running:
        jib.tell("street.walk", tags=[f"way:{turning}"])
    sites = city.sites_down(jib, turning)
    state.blocks -= blocks
    state.walked += blocks or jib.printed.stretch_blocks
    street = city.empty_street(jib, city.street_key(jib, turning))
    if turning == "side":
        state.detour += 1
    else:
        state.stretch, state.detour = state.stretch + 1, 0
        jib.count("stretches")
    arrive_in(jib, street, sites)
    _keep_appointments(jib)
    jib.spend(minutes)
    jib.moved = True


def _keep_appointments(jib: Jib) -> None:
    state = jib.state
    if state.boor.booking and (
        not state.blocks or state.city.distance - state.blocks >= state.boor.booking
    ):
        state.boor.booking = 0
        arrivals.show(jib, city.build_next(jib, "booked_table"))
    if "callback" not in state.flags and (state.stretch >= CALLBACK_STRETCH or not state.blocks):
        jib.flag("callback")
        jib.tell("backgrounds.callback")


def arrive_in(jib: Jib, street: Street, sites: list[city.Site]) -> None:
    new_district = street.district != jib.state.street.district
    city.move_to(jib, street)
    jib.tell("street.name")
    if new_district:
        jib.tell("street.district")
    built = [city.build(jib, site) for site in sites]
    arrivals.describe(jib, built)
    for thing in built:
        meet(jib, thing)
    if jib.state.rudd.along and built:
        jib.tell("rudd.remark", built[len(jib.state.encounters) % len(built)])


def meet(jib: Jib, thing: Thing) -> None:
    """Bring on whatever comes with a thing, and let each do what it does on sight."""
    deeds.arrive(jib, thing)
    for kind in jib.kind(thing).brings:
        present = any(other.kind == kind for other in jib.things)
        if not present and f"{kind}_nicked" not in jib.state.flags:
            companion = city.build_next(jib, kind)
            arrivals.show(jib, companion)
            deeds.arrive(jib, companion)


def set_down(jib: Jib, reason: str) -> None:
    """Come out in a bare street that leads to the same junction."""
    jib.state.set_downs += 1
    key = f"{reason}{jib.state.set_downs}"
    arrive_in(jib, city.empty_street(jib, key), [])


def backtrack(jib: Jib, action: Action) -> Preview:
    danger, officers = jib.danger, jib.police
    if jib.state.street.district in ("forecourt", "station") and not danger:
        raise Refusal("street.no_way_back")
    if danger in ("fight", "chase", "gate", "fare"):
        raise Refusal(f"danger.{danger}")
    if officers and danger == "police" and (officers.police == "called" or officers.wagon):
        raise Refusal("police.no_backtrack")
    minutes = jib.printed.turn_minutes

    def run() -> None:
        jib.tell("street.backtrack")
        jib.state.followed_until = 0
        set_down(jib, "back")
        jib.spend(minutes)

    safe = [stake("stakes.shakes_off")] if danger else []
    return offer(jib, Action("backtrack"), run, *safe, minutes=minutes)


def run_from_crowd(jib: Jib, action: Action) -> Preview:
    foe = fights.foe_of(jib)
    assert foe is not None
    odds = checks.check(jib, "legging", foe)
    turning = _turning(jib, action) if ways(jib) else ""

    def run() -> None:
        fighting = jib.state.fight is not None
        if not crowds.break_away(jib, foe, odds):
            return
        arrivals.disperse(jib, foe)
        if turning == "station":
            station.go_in(jib)
        elif turning:
            walk(jib, turning, running=True)
        if fighting:
            arrivals.risk_police(jib, jib.printed.crime_police, foe.id)

    bottles = foe.heads // jib.tuning.locals_per_fighter
    stakes = [stake("stakes.leaves")] + [stake("stakes.else_glass")] * bool(bottles)
    return offer(
        jib,
        Action("run", turning if turning in ("right", "side") else ""),
        run,
        *stakes,
        odds=odds,
        bloody=bool(bottles),
    )


def lie_low(jib: Jib, chasers: Thing) -> Preview:
    """Hiding from a chase trades ten minutes' progress for Advantage."""
    odds, minutes = police.save_odds(jib, slinking=True), jib.printed.turn_minutes

    def run() -> None:
        jib.tell("police.lie_low", chasers)
        police.chase_turn(jib, chasers, odds, minutes)
        jib.spend(minutes)

    return offer(jib, Action("slink"), run, stake("stakes.escape"), odds=odds, minutes=minutes)


def wait(jib: Jib, action: Action) -> Preview:
    """For as long as he says, in whole turns."""
    turn = jib.printed.turn_minutes
    wanted = action.count * (turn if action.words == "turns" else 1)
    minutes = min(-(-(wanted or SPELLS.get(action.words, turn)) // turn) * turn, SPELLS["hour"])

    def run() -> None:
        jib.tell("street.wait")
        if minutes > turn:
            jib.tell("street.long_wait", n=minutes)
        jib.spend(minutes)

    return offer(jib, Action("wait", count=minutes * (minutes > turn)), run, minutes=minutes)

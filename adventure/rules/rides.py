"""The bus and the cab, which change the distance left and use up none of the route."""

from functools import partial

from adventure.actions import Action, Preview, Refusal
from adventure.dice import Modifier, Odds
from adventure.rules import arrivals, checks, items, situation, streets
from adventure.rules.jib import Jib
from adventure.rules.offers import choose_thing, offer, stake
from adventure.rules.state import Thing


def ride(jib: Jib, action: Action) -> Preview:
    if jib.held("scooter") and action.target in ("", "scooter"):
        return streets.go(jib, Action("go"))
    if not (action.target or jib.thing_that_is("ride")):
        raise Refusal("refuse.no_wheels")
    vehicle = choose_thing(jib, action.target, lambda thing: jib.is_a(thing, "ride"), "ride")
    if not jib.is_a(vehicle, "ride") or "ridden" in vehicle.done:
        raise jib.refusal("rides.no_ride", vehicle)
    if not jib.state.blocks:
        raise Refusal("rides.here_already")
    resolved = Action("ride", vehicle.id)
    if vehicle.kind == "bus":
        odds = checks.check(jib, "patter", vehicle)
        stakes = stake("stakes.bus"), stake("stakes.heat", n=jib.tuning.heat_fare)
        return offer(jib, resolved, partial(_bus, jib, vehicle, odds), *stakes, odds=odds)
    blocks = min(jib.state.blocks, jib.tuning.cab_blocks)
    quote = stake("stakes.cab", n=blocks, fare=blocks * jib.printed.cab_fare)
    run = partial(_cab, jib, vehicle, blocks)
    return offer(jib, resolved, run, quote, minutes=jib.printed.turn_minutes, progress=blocks)


def _bus(jib: Jib, bus: Thing, odds: Odds) -> None:
    jib.mark_done(bus, "ridden")
    if not checks.attempt(jib, odds, bus.id).success:
        jib.tell("rides.put_off", bus)
        return
    state, blocks = jib.state, jib.dice.roll(jib.printed.bus_blocks, "bus", bus.id)
    jib.heat(jib.tuning.heat_fare)
    jib.count("fares_dodged")
    if jib.befalls("wrong_bus", jib.printed.wrong_bus, bus.id):
        state.blocks += blocks
        jib.tell("rides.wrong_bus", bus, n=blocks)
        jib.count("wrong_bus")
    else:
        blocks = min(blocks, state.blocks)
        state.blocks -= blocks
        jib.tell("rides.bus", bus, n=blocks)
    _alight(jib, "bus")


def _cab(jib: Jib, cab: Thing, blocks: int) -> None:
    if chair := jib.held("wheelchair"):
        jib.tell("rides.chair_left", cab, items.part_with(jib, chair))
    jib.tell("rides.cab", cab)
    travelled = 0
    while travelled < blocks:
        travelled = min(travelled + jib.printed.stretch_blocks, blocks)
        if travelled < blocks and jib.befalls("temper", jib.printed.cab_temper, cab.id):
            jib.tell("rides.thrown_out", cab, n=travelled)
            break
    jib.state.blocks -= travelled
    _alight(jib, "cab")
    jib.mark_done(cab, "ridden")
    jib.things.append(cab)
    jib.state.fare = travelled * jib.printed.cab_fare
    jib.tell("rides.fare", cab, n=jib.state.fare)
    jib.spend(jib.printed.turn_minutes)


def _alight(jib: Jib, vehicle: str) -> None:
    """The streets that he could see when he got on are not the ones ahead of him now."""
    jib.state.detour += 1
    streets.set_down(jib, vehicle)


def _waiting_cab(jib: Jib) -> Thing:
    if jib.danger != "fare":
        raise Refusal(f"danger.{jib.danger}" if jib.state.fare else "rides.no_fare")
    return next(thing for thing in jib.things if thing.kind == "cab" and "ridden" in thing.done)


def _settle(jib: Jib, cab: Thing) -> None:
    jib.state.fare = 0
    arrivals.disperse(jib, cab)


def pay(jib: Jib, action: Action) -> Preview:
    """In cash, or else with one piece of swag that covers it. He gives no change."""
    cab, fare = _waiting_cab(jib), jib.state.fare
    swag = jib.held(action.using)
    if swag is None and fare > jib.state.boor.cash:
        enough = [item for item in situation.swag(jib.state) if item.worth >= _shortfall(jib)]
        swag = enough[-1] if enough else None
        if swag is None:
            raise Refusal("rides.cannot_pay", n=fare)
    if swag and (not swag.worth or swag.worth < _shortfall(jib)):
        raise Refusal("rides.cannot_pay", n=fare)
    cash = max(fare - swag.worth, 0) if swag else fare

    def run() -> None:
        if swag:
            jib.tell("pockets.handed_over", None, items.part_with(jib, swag))
        items.pay(jib, cash)
        jib.tell("rides.paid", cab)
        _settle(jib, cab)

    stakes = [stake("stakes.item", item=jib.name(swag))] if swag else []
    stakes += [stake("stakes.cash", n=cash)] * bool(cash)
    return offer(jib, Action("pay", cab.id, swag.id if swag else ""), run, *stakes)


def _shortfall(jib: Jib) -> int:
    return jib.state.fare - jib.state.boor.cash


def haggle(jib: Jib, action: Action) -> Preview:
    """A success halves the fare, and a near miss wins part of that."""
    cab = _waiting_cab(jib)
    if "haggle" in cab.done:
        raise jib.refusal("crowds.tried", cab)
    odds = checks.check(jib, "patter", cab, Modifier("cadge", jib.tuning.cadge))

    def run() -> None:
        jib.mark_done(cab, "haggle")
        quarters = checks.quarters(checks.attempt(jib, odds, cab.id))
        jib.state.fare -= jib.state.fare * quarters // (2 * checks.WHOLE)
        jib.tell("rides.haggled", cab, tags=["success" if quarters else "failure"])
        jib.tell("rides.fare_now", n=jib.state.fare)

    return offer(jib, Action("haggle", cab.id), run, stake("stakes.halves"), odds=odds)


def do_a_runner(jib: Jib, action: Action) -> Preview:
    cab = _waiting_cab(jib)
    odds = checks.check(jib, "legging", cab)

    def run() -> None:
        jib.heat(jib.tuning.heat_fare)
        away = checks.attempt(jib, odds, cab.id).success
        jib.tell("rides.runner", cab, tags=["success" if away else "failure"])
        _settle(jib, cab)
        if away:
            jib.count("fares_dodged")
        else:
            arrivals.summon(jib, "called")

    stakes = stake("stakes.heat", n=jib.tuning.heat_fare), stake("stakes.else_police", n=6)
    return offer(jib, Action("run"), run, *stakes, odds=odds, risky=True)

"""The last scene: the concourse, the gate and the train."""

from functools import partial

from adventure.actions import Action, Preview, Refusal
from adventure.events import Event
from adventure.rules import arrivals, checks, city, police, score, situation
from adventure.rules.jib import Jib
from adventure.rules.offers import offer, stake


def gate_chances(jib: Jib) -> int:
    if jib.danger == "chase" or jib.carried("A"):
        return 6
    return min(max(jib.printed.gate_police + checks.perk(jib, "gate"), 0), 6)


def enter(jib: Jib) -> Preview:
    """The odds are shown from outside, where there is still time to cool off."""
    save = police.save_odds(jib, slinking=True, gate=True)
    stakes = (
        stake("stakes.gate", n=gate_chances(jib), save=round(100 * save.chance)),
        police.collar_stake(jib, gate=True),
    )
    return offer(jib, Action("go", "station"), partial(go_in, jib), *stakes)


def go_in(jib: Jib) -> None:
    held = city.gate_is_watched(jib, gate_chances(jib))
    if chasers := jib.police:
        arrivals.disperse(jib, chasers)
    city.move_to(jib, city.empty_street(jib, "station", "station"))
    jib.tell("street.name")
    arrivals.describe(jib, [city.build_next(jib, kind) for kind in jib.book.tables.station])
    if "promised" in jib.state.flags:
        jib.tell("teller.promise_due")
    if held:
        officers = city.build_next(jib, "police")
        officers.police = "gate"
        jib.tell("station.gate_held", officers)
    else:
        jib.tell("station.gate_clear")


def board(jib: Jib, action: Action) -> Preview:
    if jib.state.blocks:
        raise Refusal("station.too_far", n=jib.state.blocks)
    outside = jib.state.street.district != "station"
    if jib.danger and not (outside and jib.danger == "chase"):
        raise Refusal(f"danger.{jib.danger}")

    def run() -> None:
        if outside:
            go_in(jib)
        if not jib.danger and not (outside and _unfinished_business(jib)):
            score.finish(jib, "train")

    if outside:
        return offer(jib, Action("board"), run, *enter(jib).stakes)
    can_pay = "promised" in jib.state.flags and situation.promised_items(jib.state)
    reminder = "warn.promise" if can_pay else "warn.tickets" if jib.carried("ticket") else ""
    boarding = offer(jib, Action("board"), run, stake("stakes.keeps", n=score.share(jib)))
    return boarding._replace(warning=Event(reminder) if reminder else None)


def _unfinished_business(jib: Jib) -> bool:
    return bool(jib.carried("ticket")) or "promised" in jib.state.flags

"""The encounter table, which the clock calls on every twenty minutes."""

from adventure.dice import Odds, over
from adventure.rules import arrivals, checks, city, harm, police, streets
from adventure.rules.jib import Jib
from adventure.rules.state import Thing

IN_A_CHASE = ("squad_car", "horses")


def next_encounter(jib: Jib) -> None:
    kind = city.encounter_number(jib, len(jib.state.encounters))
    jib.state.encounters.append(kind)
    if jib.danger != "chase" or kind in IN_A_CHASE:
        stage(jib, kind)


def stage(jib: Jib, kind: str) -> None:
    if kind == "horses":
        _remark_on(jib, arrivals.summon(jib, "patrol", kind))
        return
    if any(thing.kind == kind for thing in jib.things):
        return
    thing = city.build_next(jib, kind)
    arrivals.show(jib, thing)
    if kind == "squad_car":
        _swerve(jib, thing.id)
    if not jib.state.ending:
        _remark_on(jib, thing)
        streets.meet(jib, thing)


def _remark_on(jib: Jib, thing: Thing) -> None:
    if jib.state.rudd.along:
        jib.tell("rudd.remark", thing)


def dodge_odds(jib: Jib) -> Odds:
    return over("dodge", 20, jib.printed.car_dodge, edge=checks.edge(jib))


def _swerve(jib: Jib, car: str) -> None:
    """It hits as Stone, but never leaves him Out, and its police allow a plain save."""
    if checks.attempt(jib, dodge_odds(jib), car).success:
        jib.tell("harm.car_dodged")
        return
    jib.tell("harm.car_hits")
    jib.count("run_over")
    if harm.take_hit(jib, jib.book.goods["stone"].hardness, car):
        harm.fall(jib)
        police.save(jib, arrivals.summon(jib, "called"), police.save_odds(jib))

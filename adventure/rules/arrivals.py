"""Crowds and police turning up, and going away again."""

from adventure.dice import in_six
from adventure.events import Event
from adventure.rules import checks, city
from adventure.rules.jib import Jib
from adventure.rules.state import PoliceStance, Thing


def show(jib: Jib, thing: Thing) -> None:
    jib.tell("street.arrives", thing, lines=jib.form(thing).scene)


def describe(jib: Jib, things: list[Thing]) -> None:
    """The street and its features, as one paragraph."""
    street = jib.state.street
    jib.tell("street.place", lines=jib.book.places(street.district)[street.place].scene)
    for thing in things:
        jib.tell("street.feature", thing, lines=jib.form(thing).scene)


def gather(jib: Jib) -> None:
    """A Crowd comes because of you. Two Crowds at once are one."""
    if jib.crowd:
        return
    crowd = city.build_next(jib, "crowd")
    crowd.heads = max(crowd.heads + checks.perk(jib, "heads"), 2)
    crowd.crowd = "quiet"
    show(jib, crowd)
    chances = jib.printed.crowd_provokes + checks.perk(jib, "provoke")
    if any(item.worn for item in jib.carried("rival")):
        jib.tell("crowds.fooled", crowd)
    elif not jib.police and jib.befalls("provokes", chances, crowd.id):
        provoke(jib, crowd)
    else:
        jib.tell("crowds.watches", crowd)


def rouse(jib: Jib, thing: Thing) -> Thing:
    """Make a Crowd of this thing's people, joining any that is already here."""
    if thing.crowd:
        return thing
    present, mob = jib.crowd, jib.kind(thing).mob
    if present and (mob or thing.heads > 1):
        present.heads += thing.heads
        return present
    if present:
        disperse(jib, present)
    crowd = thing
    if mob:
        crowd = city.build_next(jib, mob)
        crowd.heads = thing.heads
        jib.mark_done(thing, "roused")
        show(jib, crowd)
    crowd.crowd = "quiet"
    return crowd


def provoke(jib: Jib, thing: Thing) -> None:
    if "roused" in jib.done(thing) or thing.down:
        return
    crowd = rouse(jib, thing)
    crowd.crowd = "provoked"
    jib.state.talk = None
    jib.tell("crowds.provoked", crowd)


def disturb(jib: Jib, thing: Thing) -> None:
    if jib.befalls("touchy", jib.kind(thing).touchy, thing.id):
        provoke(jib, thing)


def disperse(jib: Jib, thing: Thing) -> None:
    if thing in jib.things:
        jib.things.remove(thing)


def part_from_rudd(jib: Jib) -> None:
    jib.state.rudd.along = jib.state.rudd.helping = False
    if rudd := jib.thing("rudd"):
        disperse(jib, rudd)


def police_chances(jib: Jib, chances: int) -> int:
    """How likely a crime is to bring police, here and now."""
    if jib.state.street.district == "forecourt" or not chances:
        return 0
    if jib.police:
        return 6
    return min(max(chances + checks.perk(jib, "police"), 0), 6)


def police_stake(jib: Jib, chances: int, key: str = "stakes.police") -> tuple[Event, ...]:
    actual = police_chances(jib, chances)
    return (Event(key, {"n": actual}),) if actual else ()


def risk_police(jib: Jib, chances: int, subject: str) -> None:
    actual = police_chances(jib, chances)
    if actual and not jib.state.ending and jib.roll(in_six("police", actual), subject).success:
        summon(jib, "called")


def summon(jib: Jib, stance: PoliceStance, kind: str = "police") -> Thing:
    """Police arrive, or those who were standing by step in."""
    police = jib.police
    if police and police.police == "chase":
        stance = "chase"
    elif police and police.police == "called":
        stance = "called"
    if police and kind != "police" and police.kind != kind:
        disperse(jib, police)
        police = None
    if police is None:
        police = city.build_next(jib, kind)
        police.wagon = kind == "police" and jib.befalls("wagon", jib.printed.wagon, police.id)
        show(jib, police)
    police.police, jib.state.talk = stance, None
    if crowd := jib.crowd:
        crowd.crowd = "quiet"
    if crowd and crowd.heads > 1 and stance == "patrol":
        police.police = "watching"
        jib.state.escorted = jib.befalls("escort", jib.printed.escort, police.id)
        if jib.state.escorted:
            jib.tell("police.escort", police)
            jib.count("escorted")
        else:
            jib.tell("police.stand_by", police)
    elif stance != "chase":
        jib.tell("police.confront", police, tags=["wagon"] * police.wagon)
    return police

"""Melee, and the course of a fight: one steps up at a time, until they break or you do."""

from fractions import Fraction
from functools import cache

from adventure.actions import Action, Preview
from adventure.dice import Modifier, Odds, Roll, kept_face_chances
from adventure.rules import arrivals, checks, harm, items, score, strain
from adventure.rules.jib import Jib
from adventure.rules.offers import offer, stake
from adventure.rules.situation import FACING_POLICE
from adventure.rules.state import Fight, Item, Thing

SIDES = 12
BARE_HANDED = "bare"
"""The words of a punch, a kick or a headbutt, which leave any weapon in its pocket."""


def melee_result(margin: int) -> str:
    if abs(margin) <= 1:
        return "both_down"
    return ("won" if margin > 0 else "lost") + ("_clean" if abs(margin) >= 4 else "_hurt")


@cache
def melee_chances(lead: int, edge: int) -> dict[str, Fraction]:
    """The chance of each result, for a Boor whose modifiers exceed his foe's by `lead`."""
    chances: dict[str, Fraction] = {}
    for face, chance in kept_face_chances(SIDES, edge).items():
        for theirs in range(1, SIDES + 1):
            result = melee_result(face + lead - theirs)
            chances[result] = chances.get(result, Fraction()) + chance / SIDES
    return chances


def weapon_for(jib: Jib, action: Action) -> Item | None:
    """The weapon that he names or, unless it is a punch or a kick, the best that he has."""
    weapons = jib.carried("weapon")
    if jib.held(action.using) or action.words == BARE_HANDED:
        weapons = [each for each in weapons if each.id == action.using]
    return max(reversed(weapons), key=lambda each: jib.goods(each).weapon, default=None)


def blow_modifiers(jib: Jib, weapon: Item | None) -> list[Modifier]:
    armed = [Modifier(weapon.key, jib.goods(weapon).weapon)] if weapon else []
    return [*armed, *checks.perks(jib, "melee"), checks.rudds_help(jib)]


def melee_odds(jib: Jib, foe: Thing, weapon: Item | None) -> Odds:
    theirs = jib.printed.police_melee if jib.is_a(foe, "police") else jib.tuning.local_melee
    modifiers = tuple(modifier for modifier in blow_modifiers(jib, weapon) if modifier.value)
    edge = checks.edge(jib)
    chances = melee_chances(sum(modifier.value for modifier in modifiers) - theirs, edge)
    standing = chances.get("won_clean", Fraction()) + chances.get("won_hurt", Fraction())
    return Odds("melee", SIDES, theirs, standing, modifiers, edge, "versus")


def foe_of(jib: Jib) -> Thing | None:
    """Whom he is fighting, or else the obvious enemy."""
    if jib.state.fight:
        return jib.thing(jib.state.fight.foe)
    if jib.danger in (*FACING_POLICE, "chase"):
        return jib.police
    standing = (thing for thing in jib.things if jib.is_a(thing, "enemy") and not thing.down)
    return jib.crowd or next(standing, None)


def fighters(jib: Jib, foe: Thing) -> int:
    if jib.is_a(foe, "police"):
        return min(foe.heads, jib.tuning.police_fighters)
    return max(foe.heads // jib.tuning.locals_per_fighter, 1)


def melee(jib: Jib, foe: Thing, weapon: Item | None) -> Preview:
    odds = melee_odds(jib, foe, weapon)
    stakes = [stake("stakes.arrest" if foe.police else "stakes.down")]
    if (left := jib.state.fight.left if jib.state.fight else fighters(jib, foe)) > 1:
        stakes.insert(0, stake("stakes.each", n=left))
    if not jib.state.fight:
        stakes.append(stake("stakes.heat", n=jib.tuning.heat_violence))

    def run() -> None:
        _exchange(jib, start(jib, foe), odds)

    minutes = 0 if jib.state.fight else jib.printed.turn_minutes
    action = Action("fight", foe.id)
    if weapon is not weapon_for(jib, action):
        action = action._replace(using=weapon.id if weapon else "", words=BARE_HANDED)
    return offer(
        jib,
        action,
        run,
        *stakes,
        odds=odds,
        minutes=minutes,
        risky=not jib.state.fight,
        bloody=True,
    )


def start(jib: Jib, thing: Thing) -> Thing:
    """Begin a fight with this thing's people, unless one is already on. Returns the foe."""
    if jib.state.fight:
        return thing
    foe = thing if thing.police else arrivals.rouse(jib, thing)
    if foe.crowd:
        foe.crowd = "provoked"
    jib.state.fight, jib.state.talk = Fight(foe=foe.id, left=fighters(jib, foe)), None
    jib.heat(jib.tuning.heat_violence)
    jib.count("fights")
    strain.tire(jib)
    jib.tell("fights.starts", foe, tags=_size(foe), n=jib.state.fight.left)
    return foe


def _size(foe: Thing) -> list[str]:
    return ["alone"] if foe.heads == 1 else []


def _exchange(jib: Jib, foe: Thing, odds: Odds) -> None:
    rudd, helped = jib.state.rudd, jib.state.rudd.helping
    jib.state.boor.jinxed = rudd.helping = False
    faces, kept = jib.dice.faces(odds, foe.id)
    theirs = jib.dice.die(SIDES, "their_melee", foe.id)
    total = kept + odds.bonus
    result = melee_result(total - theirs - odds.needs)
    won = result.startswith("won")
    jib.happenings.append(Roll(odds, (*faces, theirs), kept, total, won, f"melee.{result}"))
    armed = [f"weapon:{modifier.name}" for modifier in odds.modifiers]
    jib.tell("fights.exchange", foe, tags=[f"result:{result}", *armed, *_size(foe)])
    if result != "won_clean":
        harm.injure(jib)
        rudd.injuries += helped
    if won:
        fell(jib, foe)
        next_up(jib, foe)
    else:
        if result == "both_down":
            jib.count("double_knockout")
        lose(jib, foe)


def fell(jib: Jib, foe: Thing) -> None:
    """One of them goes down, and drops something."""
    jib.count("felled")
    foe.injuries, foe.down = 0, foe.heads == 1
    origin = f"{foe.id}.felled{foe.heads}"
    foe.heads = max(foe.heads - 1, 1)
    drops = jib.kind(foe).drops
    loot = items.make(jib, drops, origin) if drops else items.find(jib, "B", origin)
    jib.tell("fights.drops", foe, loot, lines=jib.goods(loot).got)
    items.gain(jib, loot)


def next_up(jib: Jib, foe: Thing) -> None:
    fight = jib.state.fight
    assert fight is not None
    fight.left, fight.thrown = fight.left - 1, False
    nerve = jib.tuning.police_break if foe.police else jib.tuning.crowd_scatters
    if fight.left and not jib.befalls("scatter", nerve, foe.id):
        jib.tell("fights.next", foe, n=fight.left)
        return
    at_gate = foe.police == "gate"
    if foe.police:
        jib.tell("fights.police_break", foe)
        jib.count("beat_police")
    elif not foe.down:
        jib.tell("fights.scatters", foe)
        jib.count("routs")
        unguard(jib)
    jib.tell("fights.afterwards")
    if at_gate:
        score.finish(jib, "train")
    else:
        end(jib, foe)


def unguard(jib: Jib) -> None:
    marks = [thing for thing in jib.things if thing.attempts]
    for mark in marks:
        mark.unguarded = True
    jib.state.street.attempts = 0
    if marks:
        jib.tell("fights.unguarded")


def lose(jib: Jib, foe: Thing) -> None:
    if foe.police and jib.state.street.district != "forecourt":
        score.finish(jib, "arrested")
        return
    harm.go_down(jib)
    if jib.state.ending:
        return
    if jib.state.fight:
        end(jib, foe)
    arrivals.disperse(jib, foe)


def end(jib: Jib, foe: Thing) -> None:
    jib.state.fight = None
    jib.spend(jib.printed.turn_minutes)
    if foe.down and not foe.police:
        foe.crowd = None
    else:
        arrivals.disperse(jib, foe)
    arrivals.risk_police(jib, jib.printed.crime_police, foe.id)

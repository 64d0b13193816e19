"""Verbs whose meaning depends on the trouble he is in: talk, flight and money."""

from functools import partial

from adventure.actions import Action, Preview, Refusal
from adventure.rules import (
    bystanders,
    crowds,
    deeds,
    distraction,
    drink,
    fights,
    loot,
    parts,
    pockets,
    police,
    rides,
    streets,
    talk,
    theft,
    topics,
)
from adventure.rules.jib import Jib
from adventure.rules.offers import choose_thing, remark, retort
from adventure.rules.situation import FACING_POLICE
from adventure.rules.state import Thing

PLEAS = {"sorry": "gestures.sorry", "innocent": "talk.said", "calm": "talk.soothed"}
"""The words of patter that asks for no money, and what comes of them when he is in no trouble."""


def calm(jib: Jib) -> None:
    if danger := jib.danger:
        raise Refusal(f"danger.{danger}")


def patter(jib: Jib, action: Action) -> Preview:
    danger, crowd = jib.danger, jib.crowd
    if danger in FACING_POLICE:
        return police.talk_round(jib, action)
    if danger == "fare":
        return rides.haggle(jib, action)
    named = jib.thing(action.target)
    if crowd and not jib.state.fight and danger != "chase" and named in (None, crowd):
        return crowds.calm(jib, crowd)
    calm(jib)
    if action.words in PLEAS:
        return (remark if action.words == "sorry" else retort)(jib, action, PLEAS[action.words])
    no_person = parts.is_scenery(jib, action.target) and not bystanders.adult(jib, action.target)
    if no_person or action.target.startswith(parts.MENTIONED):
        return retort(jib, action, "talk.said")
    if named and not (named.attempts and jib.is_a(named, "person")):
        return talk.talk(jib, action)
    if not action.target:
        mark = choose_thing(jib, "", partial(_soft_touch, jib), action.verb)
        action = action._replace(target=mark.id)
    return theft.cadge(jib, action)


def _soft_touch(jib: Jib, thing: Thing) -> bool:
    return loot.tempting(jib, thing) and jib.is_a(thing, "person")


def speak(jib: Jib, action: Action) -> Preview:
    """Whatever he says to those who have stopped him is patter."""
    if jib.danger == "fare" and action.words:
        return rides.haggle(jib, action)
    foe = jib.police if jib.danger in FACING_POLICE else jib.crowd if jib.danger else None
    if jib.danger == "chase" and action.target != "rudd":
        calm(jib)
    if foe and action.words and jib.thing(action.target) in (None, foe):
        curious = action.verb == "ask" and action.words.lower().startswith(("who", "what", "why"))
        if curious or (action.verb == "ask" and "patter" in foe.done):
            return talk.to_a_bystander(jib, action, foe)
        return patter(jib, Action("patter", foe.id))
    if action.target and topics.match(action.words, jib.book.topics["alms"]):
        return patter(jib, action._replace(verb="patter", words=""))
    return talk.say(jib, action) if action.verb == "say" else talk.ask(jib, action)


def flatter(jib: Jib, action: Action) -> Preview:
    return patter(jib, action) if jib.danger else distraction.flatter(jib, action)


def haggle(jib: Jib, action: Action) -> Preview:
    if action.count and jib.danger in FACING_POLICE:
        return police.bribe(jib, action)
    if jib.danger:
        return patter(jib, action)
    cab = jib.thing_that_is("ride")
    return remark(jib, action, "talk.fare_later" if cab and cab.kind == "cab" else "talk.no_haggle")


def brazen(jib: Jib, action: Action) -> Preview:
    if jib.danger == "crowd":
        return patter(jib, Action("patter"))
    if jib.police and not jib.danger:
        return remark(jib, action, "talk.unnoticed")
    if jib.danger == "fight":
        calm(jib)
    return police.plain_save(jib, action)


def leave(jib: Jib, action: Action) -> Preview:
    thing = jib.thing(action.target)
    if thing and not (jib.danger or thing.barring):
        return remark(jib, action, "talk.stepped_away", thing)
    if action.target in streets.ways(jib) and not jib.danger:
        return streets.go(jib, action)
    return slink(jib, action) if jib.danger == "police" else barge(jib, action)


def run(jib: Jib, action: Action) -> Preview:
    foe = fights.foe_of(jib)
    if jib.danger == "fare":
        return rides.do_a_runner(jib, action)
    if jib.danger in FACING_POLICE:
        return police.charge(jib, action)
    if jib.state.fight and foe and foe.police:
        raise Refusal("fights.no_running")
    if jib.danger in ("fight", "crowd"):
        return streets.run_from_crowd(jib, action)
    return streets.go(jib, action)


def slink(jib: Jib, action: Action) -> Preview:
    if jib.danger == "chase" and jib.police:
        return streets.lie_low(jib, jib.police)
    if jib.danger in FACING_POLICE:
        return police.plain_save(jib, action._replace(verb="slink"))
    if jib.danger == "crowd":
        return streets.backtrack(jib, action)
    calm(jib)
    thing = jib.thing(action.target)
    if thing and thing.barring and (detour := deeds.find(jib, thing, Action("avoid", thing.id))):
        return detour
    if action.words == "away":
        return streets.go(jib, Action("go"))
    if thing and jib.is_a(thing, "person"):
        return remark(jib, action, "talk.crept_up", thing)
    return remark(jib, action, "police.nobody_looking")


def avoid(jib: Jib, action: Action) -> Preview:
    if jib.danger == "crowd" and (action.words == "ignore" or parts.is_scenery(jib, action.target)):
        raise Refusal("danger.crowd")
    if jib.danger:
        return slink(jib, action)
    thing = jib.thing(action.target)
    if action.words == "ignore" or (action.target and not (thing and thing.barring)):
        return remark(jib, action, "talk.ignoring" if action.words else "talk.gone_by")
    return streets.go(jib, Action("go"))


def barge(jib: Jib, action: Action) -> Preview:
    return run(jib, Action("run"))


def pay(jib: Jib, action: Action) -> Preview:
    if jib.danger in FACING_POLICE:
        return police.bribe(jib, action)
    if jib.danger == "crowd":
        raise Refusal("gestures.buy_off")
    if jib.state.fare:
        return rides.pay(jib, action)
    payee = jib.thing(action.target)
    bus = next((each for each in jib.things if each.kind == "bus"), None)
    if bus and payee in (None, bus):
        return remark(jib, action, "talk.no_bus_fare")
    if action.words == "tip":
        return remark(jib, action, "talk.no_tip")
    if payee and not jib.is_a(payee, "ride"):
        return remark(jib, action, "talk.nothing_owed")
    return drink.buy(jib, action) if drink.for_sale(jib) else rides.pay(jib, action)


def bribe(jib: Jib, action: Action) -> Preview:
    if jib.danger == "crowd" and not jib.held(action.using):
        raise Refusal("gestures.buy_off")
    if action.target and not (jib.police or jib.held(action.using)):
        return remark(jib, action, "talk.no_bribe")
    if jib.danger in FACING_POLICE or not jib.held(action.using):
        return police.bribe(jib, action)
    return pockets.give(jib, action)

"""Verbs whose meaning depends on what they are aimed at, and on the trouble he is in."""

from collections.abc import Callable
from functools import partial

from adventure.actions import Action, Preview, Refusal
from adventure.rules import (
    arrivals,
    crowds,
    deeds,
    distraction,
    drink,
    fights,
    items,
    looking,
    loot,
    pockets,
    police,
    rides,
    station,
    streets,
    talk,
    theft,
    throwing,
)
from adventure.rules.jib import Jib
from adventure.rules.offers import choose_item, choose_thing, glance, offer, remark, stake
from adventure.rules.state import Thing

FACING_POLICE = ("police", "gate")
PLEAS = {"sorry": "gestures.sorry", "innocent": "talk.said"}
"""The words of patter that asks for no money, and what comes of them when he is in no trouble."""


def calm(jib: Jib) -> None:
    if danger := jib.danger:
        raise Refusal(f"danger.{danger}")


def fight(jib: Jib, action: Action) -> Preview:
    """Those who are game fight back. Hitting anyone else is a mugging."""
    foe = fights.foe_of(jib)
    noun = action.target or (foe.id if foe and jib.danger else "")
    thing = choose_thing(jib, noun, lambda each: jib.is_a(each, "person"), "fight", always_ask=True)
    if loot.harmless(jib, thing).down:
        raise jib.refusal("fights.already_down", thing)
    if thing is not foe:
        calm(jib)
    has_mob = jib.kind(thing).mob and "roused" not in jib.done(thing)
    if thing.crowd or thing.police or jib.is_a(thing, "enemy") or has_mob:
        armed = action.words != fights.BARE_HANDED or bool(jib.held(action.using))
        return fights.melee(jib, thing, armed=armed)
    if jib.is_a(thing, "person"):
        return theft.mug(jib, Action("mug", thing.id))
    if jib.is_a(thing, "glass"):
        return throwing.smash(jib, action)
    raise jib.refusal("fights.no_fight", thing)


def smash(jib: Jib, action: Action) -> Preview:
    thing = jib.thing(action.target)
    if thing and thing.id == action.target and (thing.crowd or jib.name(thing).pronoun != "it"):
        return fight(jib, action)
    return throwing.smash(jib, action)


def mug(jib: Jib, action: Action) -> Preview:
    thing = jib.thing(action.target)
    if thing and not thing.grade:
        return fight(jib, action)
    calm(jib)
    return theft.mug(jib, action)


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
        return remark(jib, action, PLEAS[action.words])
    if action.target.startswith(looking.MENTIONED):
        return remark(jib, action, "talk.said")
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
    foe = None if jib.danger == "chase" else foe
    if foe and action.words and jib.thing(action.target) in (None, foe):
        return patter(jib, Action("patter", foe.id))
    return talk.say(jib, action) if action.verb == "say" else talk.ask(jib, action)


def haggle(jib: Jib, action: Action) -> Preview:
    if jib.danger:
        return patter(jib, action)
    cab = jib.thing(action.target) or jib.thing_that_is("ride")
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
    if thing and jib.is_a(thing, "person"):
        return remark(jib, action, "talk.crept_up", thing)
    return remark(jib, action, "police.nobody_looking")


def avoid(jib: Jib, action: Action) -> Preview:
    return slink(jib, action) if jib.danger else streets.go(jib, Action("go"))


def barge(jib: Jib, action: Action) -> Preview:
    return run(jib, Action("run"))


def go(jib: Jib, action: Action) -> Preview:
    """Going to something in the street is going in, getting on, or having a look."""
    thing = jib.thing(action.target)
    if thing and jib.is_a(thing, "train"):
        return station.board(jib, action)
    if thing and jib.is_a(thing, "ride") and action.verb != "go":
        calm(jib)
        return rides.ride(jib, action)
    if action.target.removeprefix(looking.MENTIONED) in ("stadium", "ground"):
        return streets.backtrack(jib, action)
    if action.target in ("", "left", "right", "side", "station", "~train", "~home"):
        return streets.go(jib, action)
    if action.target in ("~left", "~right"):
        raise Refusal("refuse.no_turning" if streets.ways(jib) else "refuse.in_station")
    return looking.examine(jib, action)


def board(jib: Jib, action: Action) -> Preview:
    ride = jib.thing(action.target) or jib.thing_that_is("ride")
    if ride and jib.is_a(ride, "ride") and jib.state.blocks:
        return go(jib, Action("enter", ride.id))
    return station.board(jib, action)


def ride(jib: Jib, action: Action) -> Preview:
    thing = jib.thing(action.target)
    if thing and jib.is_a(thing, "train"):
        return station.board(jib, action)
    calm(jib)
    if action.target in ("station", "left", "right", "side"):
        if jib.held("scooter"):
            return streets.go(jib, Action("go", action.target))
        if not jib.thing_that_is("ride"):
            raise Refusal("refuse.no_wheels")
        action = Action("ride")
    if thing and thing.kind == "scooters" and not jib.held("scooter"):
        return theft.grab(jib, action)
    return rides.ride(jib, Action("ride") if thing and thing.kind == "scooters" else action)


def pay(jib: Jib, action: Action) -> Preview:
    if jib.danger in FACING_POLICE:
        return police.bribe(jib, action)
    if jib.danger == "crowd":
        raise Refusal("gestures.buy_off")
    if jib.state.fare or not drink.for_sale(jib):
        return rides.pay(jib, action)
    return drink.buy(jib, action)


def bribe(jib: Jib, action: Action) -> Preview:
    if jib.danger == "crowd" and not jib.held(action.using):
        raise Refusal("gestures.buy_off")
    if jib.danger in FACING_POLICE or not jib.held(action.using):
        return police.bribe(jib, action)
    return pockets.give(jib, action)


def give(jib: Jib, action: Action) -> Preview:
    item = jib.held(action.using)
    if not (item and jib.tagged(item, "flyer")):
        taker = jib.thing(action.target)
        if jib.danger in FACING_POLICE and (taker is None or taker.police):
            return police.bribe(jib, action)
        if jib.danger == "fare":
            return rides.pay(jib, action)
    if action.using == "cash":
        raise Refusal("pockets.no_charity")
    return pockets.give(jib, action)


def distract(jib: Jib, action: Action) -> Preview:
    if jib.danger:
        return patter(jib, action)
    if action.using == "rudd":
        raise Refusal("rudd.ask_him")
    if action.using == "camera":
        return distraction.photograph(jib, action)
    if jib.held(action.using):
        return pockets.give(jib, action)
    return distraction.distract(jib, action)


def use(jib: Jib, action: Action) -> Preview:
    noun, on = (action.using, action.target) if action.using else (action.target, "")
    if jib.thing(noun):
        return go(jib, Action("enter", noun))
    item = pockets.loose(jib, noun) or choose_item(jib, noun, "use")
    for tag, verb in USES.items():
        if jib.tagged(item, tag):
            return verb(jib, on, item.id)
    return glance(action, partial(jib.tell, "pockets.no_use", None, item))


USES: dict[str, Callable[[Jib, str, str], Preview]] = {
    "camera": lambda jib, on, item: distraction.photograph(jib, Action("photograph", on)),
    "ticket": lambda jib, on, item: pockets.redeem(jib, Action("redeem")),
    "flyer": lambda jib, on, item: pockets.give(jib, Action("give", on, item)),
    "weapon": lambda jib, on, item: fight(jib, Action("fight", on)),
    "missile": lambda jib, on, item: throwing.throw(jib, Action("throw", on, item)),
    "drink": lambda jib, on, item: drink.drink(jib, Action("drink", item)),
    "food": lambda jib, on, item: drink.eat(jib, Action("eat", item)),
    "smoke": lambda jib, on, item: drink.smoke(jib, Action("smoke", item)),
    "wear": lambda jib, on, item: pockets.wear(jib, Action("wear", item)),
    "scooter": lambda jib, on, item: streets.go(jib, Action("go")),
}


def drink_on_the_spot(jib: Jib, action: Action) -> Preview | None:
    """With no room to carry a bottle, he can still drink from it where it lies."""
    pile = pockets.loose(jib, action.target)
    if action.verb != "drink" or not pile or not jib.tagged(pile, "drink"):
        return None
    if items.room_for(jib, pile) or jib.danger in (*FACING_POLICE, "chase"):
        return None

    def run() -> None:
        bottle = items.split_off(jib.state.street.ground, pile)
        bottle.id = bottle.key
        jib.state.boor.items.append(bottle)
        drink.drink(jib, Action("drink", bottle.id)).run()
        if jib.held(bottle.id):
            items.put_down(jib, items.part_with(jib, bottle))

    return offer(jib, action, run, stake("stakes.drink"))


def search(jib: Jib, action: Action) -> Preview:
    if action.words == "fallen":
        fallen = [each for each in jib.things if each.down]
        if not fallen:
            return remark(jib, action, "talk.no_body")
        body = max(fallen, key=lambda each: each.attempts)
        calm(jib)
        return theft.grab(jib, Action("nick", body.id))
    thing = jib.thing(action.target)
    if thing and thing.down and thing.attempts:
        return pockets.take(jib, Action("nick", thing.id))
    return looking.examine(jib, action)


def enter(jib: Jib, action: Action) -> Preview:
    thing = jib.thing(action.target)
    if thing and jib.kind(thing).touchy and "entered" not in thing.done:
        calm(jib)

        def run() -> None:
            jib.mark_done(thing, "entered")
            jib.tell("crowds.entered", thing)
            arrivals.disturb(jib, thing)

        risk = stake("stakes.trouble", n=jib.kind(thing).touchy)
        return offer(jib, Action("enter", thing.id), run, risk)
    going = go(jib, action)
    premises = thing and thing.id == action.target and jib.name(thing).pronoun == "it"
    if premises and going.action.verb == "examine":

        def look_in() -> None:
            jib.tell("talk.looked_in", thing)
            going.run()

        return going._replace(run=look_in)
    return going


def flatter(jib: Jib, action: Action) -> Preview:
    return patter(jib, action) if jib.danger else distraction.flatter(jib, action)

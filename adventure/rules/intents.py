"""Verbs whose meaning depends on what they are aimed at."""

from collections.abc import Callable
from functools import partial

from adventure.actions import Action, Preview, Refusal
from adventure.events import Event
from adventure.rules import (
    arrivals,
    distraction,
    drink,
    fights,
    items,
    looking,
    loot,
    parts,
    pockets,
    police,
    rides,
    station,
    streets,
    theft,
    throwing,
    trouble,
)
from adventure.rules.jib import Jib
from adventure.rules.offers import choose_item, choose_thing, glance, offer, remark, stake
from adventure.rules.situation import FACING_POLICE
from adventure.rules.state import Thing


def fight(jib: Jib, action: Action) -> Preview:
    """Those who are game fight back. Hitting anyone else is a mugging."""
    foe = fights.foe_of(jib)
    noun = action.target or (foe.id if foe and jib.danger else "")
    place = jib.thing(noun)
    in_the_way = jib.state.fight and not (place and (place.kind == "rudd" or place.police))
    if foe and jib.danger and (noun.startswith(parts.MENTIONED) or in_the_way):
        noun = foe.id  # Anybody whom the story names in a brawl is one of them.
    thing = choose_thing(jib, noun, lambda each: jib.is_a(each, "person"), "fight", always_ask=True)
    if loot.harmless(jib, thing).down:
        raise jib.refusal("fights.already_down", thing)
    if thing is not foe:
        trouble.calm(jib)
    means = jib.held(action.using) or pockets.loose(jib, action.using)
    if means and jib.tagged(means, "missile"):
        return throwing.throw(jib, Action("throw", thing.id, means.id))
    has_mob = jib.kind(thing).mob and "roused" not in jib.done(thing)
    if thing.crowd or thing.police or jib.is_a(thing, "enemy") or has_mob:
        return fights.melee(jib, thing, fights.weapon_for(jib, action))
    if jib.is_a(thing, "person"):
        return theft.mug(jib, Action("mug", thing.id))
    if jib.is_a(thing, "glass"):
        return throwing.smash(jib, action)
    raise jib.refusal("fights.no_fight", thing)


def smash(jib: Jib, action: Action) -> Preview:
    if (swag := jib.held(action.target)) and swag.worth:
        return glance(action, partial(jib.tell, "pockets.better_whole", None, swag))
    thing = jib.thing(action.target)
    if thing and thing.id == action.target and (thing.crowd or jib.name(thing).pronoun != "it"):
        return fight(jib, action)
    return throwing.smash(jib, action)


def mug(jib: Jib, action: Action) -> Preview:
    thing = jib.thing(action.target)
    if thing and not thing.grade:
        return fight(jib, action)
    trouble.calm(jib)
    return theft.mug(jib, action)


def go(jib: Jib, action: Action) -> Preview:
    """Going to something in the street is going in, getting on, or having a look."""
    thing = jib.thing(action.target)
    if thing and jib.is_a(thing, "train"):
        return station.board(jib, action)
    if thing and jib.is_a(thing, "ride") and action.verb != "go":
        trouble.calm(jib)
        return rides.ride(jib, action)
    if action.target.removeprefix(parts.MENTIONED) in ("stadium", "ground"):
        return streets.backtrack(jib, action)
    if action.target in ("", "left", "right", "side", "station", "~train", "~home"):
        return streets.go(jib, action)
    if action.target in ("~left", "~right"):
        raise Refusal("refuse.no_turning" if streets.ways(jib) else "refuse.in_station")
    inside = (
        action.verb == "enter"
        and thing
        and thing.id == action.target
        and jib.name(thing).pronoun == "it"
    )
    return looking.closer_look(jib, action, "talk.looked_in" if inside else "talk.went_over")


def board(jib: Jib, action: Action) -> Preview:
    ride = jib.thing(action.target) or jib.thing_that_is("ride")
    if ride and jib.is_a(ride, "ride") and jib.state.blocks:
        return go(jib, Action("enter", ride.id))
    return station.board(jib, action)


def ride(jib: Jib, action: Action) -> Preview:
    thing = jib.thing(action.target)
    if not (action.target or jib.thing_that_is("ride") or jib.held("scooter")):
        thing = next((each for each in jib.things if each.kind == "scooters"), None)
        action = action._replace(target=thing.id if thing else "")
    if thing and jib.is_a(thing, "train"):
        return station.board(jib, action)
    trouble.calm(jib)
    if action.target in ("station", "left", "right", "side"):
        if jib.held("scooter"):
            return streets.go(jib, Action("go", action.target))
        if not jib.thing_that_is("ride"):
            raise Refusal("refuse.no_wheels")
        action = Action("ride")
    if thing and thing.kind == "scooters" and not jib.held("scooter"):
        return theft.grab(jib, action)
    return rides.ride(jib, Action("ride") if thing and thing.kind == "scooters" else action)


def give(jib: Jib, action: Action) -> Preview:
    item = jib.held(action.using)
    if not (item and jib.tagged(item, "flyer")):
        taker = jib.thing(action.target)
        if jib.danger in FACING_POLICE and (taker is None or taker.police):
            return police.bribe(jib, action)
        if jib.danger == "fare":
            return rides.pay(jib, action)
    if (
        item
        and jib.tagged(item, "ticket")
        and jib.thing(action.target) is jib.thing_that_is("kiosk")
    ):
        return pockets.redeem(jib, action)
    if action.using == "cash":
        raise Refusal("pockets.no_charity")
    return pockets.give(jib, action)


def distract(jib: Jib, action: Action) -> Preview:
    if jib.danger:
        return trouble.patter(jib, action)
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
        trouble.calm(jib)
        return theft.grab(jib, Action("nick", body.id))
    thing = jib.thing(action.target)
    within_reach = (
        action.words == "reach"
        and thing
        and (thing.id != action.target or not jib.is_a(thing, "person"))
    )
    if thing and thing.attempts and (thing.down or within_reach):
        return pockets.take(jib, Action("nick", thing.id))
    return looking.closer_look(jib, action, "talk.searched")


def enter(jib: Jib, action: Action) -> Preview:
    def has_a_door(thing: Thing) -> bool:
        return bool(jib.kind(thing).touchy) or jib.is_a(thing, "ride") or jib.is_a(thing, "train")

    if not action.target and "station" in streets.ways(jib):
        return streets.go(jib, Action("go", "station"))
    if not action.target and not jib.danger:
        if not any(map(has_a_door, jib.things)):
            raise Refusal("refuse.no_door")
        action = action._replace(target=choose_thing(jib, "", has_a_door, "go into").id)
    thing = jib.thing(action.target)
    if thing and jib.kind(thing).touchy and "entered" not in thing.done:
        trouble.calm(jib)

        def run() -> None:
            jib.mark_done(thing, "entered")
            jib.tell("crowds.entered", thing)
            arrivals.disturb(jib, thing)

        risk = stake("stakes.trouble", n=jib.kind(thing).touchy)
        entry = offer(jib, Action("enter", thing.id), run, risk)
        return entry._replace(warning=Event("warn.rough_house", risk.facts))
    return go(jib, action)

"""The game's own verbs, aimed at something that they have nothing real to work on."""

from adventure.actions import Action, Preview, Refusal
from adventure.rules import bystanders, drink, gestures, looking, streets, talk, topics
from adventure.rules.jib import Jib
from adventure.rules.offers import remark, retort
from adventure.rules.state import Thing

SPOKEN = ("talk", "ask", "say", "flatter", "insult", "threaten")
USING = ("wear", "eat", "drink", "smoke", "use")
DESTINATIONS = ("stadium", "ground", "train", "home")


def in_passing(jib: Jib, action: Action) -> Preview | None:
    """An answer in kind, or None if the verb's own rule should have it."""
    if action.verb == "assist":
        return _helping(jib, action)
    if action.verb in ("give", "show", "throw") and looking.is_scenery(jib, action.using):
        figurative = action.verb == "show" or action.said.startswith(("offer", "get", "buy"))
        if figurative and action.said and jib.thing(action.target):
            return gestures.improvise(jib, action)
        return gestures.answer(jib, action, "unowned", action.using)
    to_nobody = action.using == "me" or (action.using and not action.target and not jib.danger)
    if action.said and (action.verb == "stare" or (action.verb == "show" and to_nobody)):
        return gestures.improvise(jib, action)
    if action.verb in ("give", "sell", "drop") and "coat" in action[1:3] and jib.state.boor.coat:
        return remark(jib, action, "talk.keeps_coat")
    if action.verb == "enter":
        return _entering(jib, action)
    if not action.target:
        return None
    thing = jib.thing(action.target)
    if thing and any(item.id == action.target for item in thing.loot):
        key = "talk.no_price" if action.verb == "buy" else "talk.not_yours"
        return remark(jib, action, key) if action.verb in ("buy", *USING) else None
    if looking.is_scenery(jib, action.target):
        return _at_scenery(jib, action, thing)
    if action.verb in ("drink", "eat") and thing and not jib.kind(thing).sells:
        return gestures.answer(jib, action, action.verb)
    if action.verb == "take" and action.target == "coat" and not jib.state.boor.coat:
        return looking.examine(jib, action)
    if action.verb == "buy" and thing and not jib.kind(thing).sells and not drink.for_sale(jib):
        return gestures.answer(jib, action, "unserved")
    return None


def _helping(jib: Jib, action: Action) -> Preview | None:
    if action.target == "rudd" or not (action.target or action.words or not jib.thing("rudd")):
        return None
    if not action.target and not action.said:
        return gestures.answer(jib, action, "scream")
    return gestures.improvise(jib, action) if action.said else gestures.answer(jib, action, "help")


def _entering(jib: Jib, action: Action) -> Preview | None:
    target, thing = action.target, jib.thing(action.target)
    if not streets.ways(jib) and target.endswith("station"):
        raise Refusal("refuse.in_station")
    if not target or (thing and (jib.kind(thing).touchy or jib.is_a(thing, "ride"))):
        return None
    if action.words == "join":
        return gestures.answer(jib, action, "join")
    if looking.is_scenery(jib, target) and (
        thing or looking.scenery_word(target) not in DESTINATIONS
    ):
        return gestures.answer(jib, action, "enter")
    return None


def _at_scenery(jib: Jib, action: Action, owner: Thing | None) -> Preview | None:
    verb = action.verb
    if verb in ("ride", "take") and not (owner and _has_wheels(jib, owner)):
        transport = jib.book.words.sought["transport"]
        if not jib.danger and topics.match(action.target.rpartition("/")[2], transport):
            return remark(jib, action, "talk.wheels")
        if verb == "ride":
            return gestures.answer(jib, action, "ride")
    if verb in SPOKEN and not (owner and jib.is_a(owner, "person")):
        if verb == "insult" and action.said:
            return retort(jib, action, "talk.ignored")
        if action.said and bystanders.adult(jib, action.target):
            return talk.to_a_bystander(jib, action)
        return gestures.answer(jib, action, "address")
    if verb == "photograph" and not owner and jib.held("camera"):
        return remark(jib, action, "distract.only_a_view")
    if verb == "give" and not (owner and jib.is_a(owner, "person") and action.using):
        return gestures.answer(jib, action, "treat")
    if verb == "use" and action.said and not action.using:
        return None if owner and _has_wheels(jib, owner) else gestures.improvise(jib, action)
    if verb in ("take", "nick") and owner and not owner.loot and not jib.is_a(owner, "young"):
        return gestures.answer(jib, action, "untaken")
    if verb in ("use", "remove") and action.said and owner and jib.is_a(owner, "person"):
        return gestures.improvise(jib, action)
    if verb in ("buy", "eat", "wear", "remove", "drink", "smoke"):
        return gestures.answer(jib, action, "unsold" if verb == "buy" else verb)
    return None


def _has_wheels(jib: Jib, thing: Thing) -> bool:
    return thing.kind == "scooters" or jib.is_a(thing, "ride") or jib.is_a(thing, "train")

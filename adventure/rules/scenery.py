"""The game's own verbs, aimed at something that they have nothing real to work on."""

from adventure.actions import Action, Preview, Refusal
from adventure.rules import (
    bystanders,
    deeds,
    drink,
    gestures,
    items,
    looking,
    parts,
    pockets,
    replies,
    streets,
    talk,
    topics,
)
from adventure.rules.jib import Jib
from adventure.rules.offers import offer, remark, stake
from adventure.rules.state import Thing

SPOKEN = ("talk", "ask", "say", "flatter", "insult", "threaten")
BLOWS = ("fight", "mug", "throw", "kick")
USING = ("wear", "eat", "drink", "smoke", "use")
DESTINATIONS = ("stadium", "ground", "train", "home")


def in_passing(jib: Jib, action: Action) -> Preview | None:
    """An answer in kind, or None if the verb's own rule should have it."""
    if action.verb == "assist":
        return _helping(jib, action)
    if action.verb in ("give", "show", "throw") and parts.is_scenery(jib, action.using):
        figurative = action.verb == "show" or action.said.startswith(("offer", "get", "buy"))
        if figurative and action.said and jib.thing(action.target):
            return gestures.improvise(jib, action)
        return gestures.answer(jib, action, "unowned", action.using)
    if action.verb in ("give", "show", "throw") and _is_on_a_mark(jib, action.using):
        return remark(jib, action, "talk.not_yours")
    to_nobody = action.using == "me" or (action.using and not action.target and not jib.danger)
    to_nobody = to_nobody or (not action.using and action.said.count(" ") > 2)
    if action.said and (action.verb == "stare" or (action.verb == "show" and to_nobody)):
        return gestures.improvise(jib, action)
    if action.verb in ("give", "sell", "drop") and "coat" in action[1:3] and jib.state.boor.coat:
        return remark(jib, action, "talk.keeps_coat")
    if (action.verb, action.words) == ("use", "put") and action.said:
        into = jib.thing(action.target)
        if into and into.kind == "bins":
            return pockets.drop(jib, Action("drop", action.using))
        return gestures.improvise(jib, action)
    into = jib.thing(action.using) if action.verb == "drop" else None
    if into and (posted := deeds.find(jib, into, Action("drop", into.id, action.target))):
        return posted
    if action.verb == "enter":
        return _entering(jib, action)
    if not action.target:
        return None
    thing = jib.thing(action.target)
    if _is_on_a_mark(jib, action.target):
        key = "talk.no_price" if action.verb == "buy" else "talk.not_yours"
        return remark(jib, action, key) if action.verb in ("buy", "open", *USING) else None
    if parts.is_scenery(jib, action.target):
        return _at_scenery(jib, action, thing)
    if action.verb in ("drink", "eat") and thing and not jib.kind(thing).sells:
        return gestures.answer(jib, action, action.verb)
    if action.verb == "take" and action.target == "coat" and not jib.state.boor.coat:
        return looking.examine(jib, action)
    if action.verb == "buy" and thing and not jib.kind(thing).sells:
        return _instead_of_buying(jib, gestures.answer(jib, action, "unserved"))
    return None


def _is_on_a_mark(jib: Jib, noun: str) -> bool:
    owner = jib.thing(noun)
    return owner is not None and any(item.id == noun for item in owner.loot)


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
    if parts.is_scenery(jib, target) and (thing or parts.word(target) not in DESTINATIONS):
        return gestures.answer(jib, action, "enter")
    return None


def _at_scenery(jib: Jib, action: Action, owner: Thing | None) -> Preview | None:
    verb = action.verb
    if verb in BLOWS and not jib.danger and bystanders.is_a_child(jib, action.target):
        raise Refusal("refuse.young")
    if verb in BLOWS and not jib.danger and bystanders.is_a_beast(jib, action.target):
        raise Refusal("refuse.animal")
    if verb in ("ride", "take", "nick") and not (owner and _has_wheels(jib, owner)):
        transport = jib.book.words.sought["transport"]
        if not jib.danger and topics.match(action.target.rpartition("/")[2], transport):
            return remark(jib, action, "talk.not_his_way")
        if verb == "ride":
            return gestures.answer(jib, action, "ride")
    if verb in SPOKEN and not (owner and jib.is_a(owner, "person")):
        voice = replies.voice_of(jib, action)
        if verb == "insult" and action.said:
            return replies.in_kind(jib, action, "insulted" if voice else "ignored", voice)
        if action.said and not bystanders.is_a_beast(jib, action.target):
            return talk.to_a_bystander(jib, action, voice)
        return gestures.answer(jib, action, "address")
    if verb == "photograph" and not owner and jib.held("camera"):
        return gestures.answer(jib, action, "unphotographed")
    if verb == "give" and (
        bystanders.is_a_beast(jib, action.target)
        or not (owner and jib.is_a(owner, "person") and action.using)
    ):
        return _treating(jib, action) or gestures.answer(jib, action, "treat")
    if verb == "use" and action.said and not action.using:
        return None if owner and _has_wheels(jib, owner) else gestures.improvise(jib, action)
    if verb in ("take", "nick") and owner and not owner.loot:
        return gestures.answer(jib, action, "untaken")
    if verb in ("use", "remove") and action.said and owner and jib.is_a(owner, "person"):
        return gestures.improvise(jib, action)
    if verb == "buy":
        return _instead_of_buying(jib, gestures.answer(jib, action, "unsold"))
    if verb in ("eat", "wear", "remove", "drink", "smoke"):
        return gestures.answer(jib, action, verb)
    if verb in ("fight", "mug") and not (owner or jib.danger):
        return gestures.answer(jib, action, "unfought")
    return None


def _treating(jib: Jib, action: Action) -> Preview | None:
    """Anybody in the prose will take something to eat, for nothing but the pleasure of it."""
    morsel, name = jib.held(action.using), parts.name(action.target)
    eats = bystanders.is_a_beast(jib, action.target) or bystanders.adult(jib, action.target)
    if not (morsel and eats and jib.tagged(morsel, "food")) or morsel.worth or jib.danger:
        return None

    def run() -> None:
        items.give_up(jib, morsel)
        jib.tell("pockets.fed", None, morsel, eater=name)

    cost = stake("stakes.item", item=jib.name(morsel))
    return offer(jib, Action("give", action.target, morsel.id), run, cost)


def _instead_of_buying(jib: Jib, refusal: Preview) -> Preview:
    def run() -> None:
        refusal.run()
        if drink.for_sale(jib):
            jib.tell("look.sells", what=drink.price_list(jib))

    return refusal._replace(run=run)


def _has_wheels(jib: Jib, thing: Thing) -> bool:
    return thing.kind == "scooters" or jib.is_a(thing, "ride") or jib.is_a(thing, "train")

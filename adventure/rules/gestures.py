"""Everyday verbs. A few matter in a street, and the rest are answered and cost nothing."""

from functools import partial

from adventure.actions import Action, Preview, Refusal
from adventure.catalog import vocabulary, word_lists
from adventure.catalog.prose import label
from adventure.events import Name
from adventure.rules import (
    bystanders,
    crowds,
    distraction,
    drink,
    fights,
    habits,
    intents,
    looking,
    powers,
    situation,
    streets,
    talk,
    topics,
)
from adventure.rules.jib import Jib
from adventure.rules.offers import glance, offer, remark
from adventure.rules.state import Item, Thing

AT_SCENERY = {
    **dict.fromkeys(("talk", "ask", "flatter", "insult", "threaten"), "address"),
    "eat": "eat",
    "enter": "enter",
}
"""The answers for a verb aimed at something that is only part of the view."""

SET_ANSWERS = {
    "pamper": "talk.no_service",
    "wheels": "talk.wheels",
    "fences": "talk.fences",
    "tickets": "talk.tickets",
    "healing": "talk.healing",
    "sobering": "talk.sobering",
}
WAYS_OF_GOING = ("crawl", "push", "jump", "dance", "sail", "fly")
WAYS_OF_PLEADING = ("pretend", "beg", "joke", "boast", "complain", "contest")
USING = ("wear", "eat", "drink", "smoke", "use")
AS_TOLD = {"my": "your", "myself": "yourself", "me": "you", "i": "you"}


def in_passing(jib: Jib, action: Action) -> Preview | None:
    """An answer in kind, where one of the game's own verbs has nothing real to work on."""
    verb, target, thing = action.verb, action.target, jib.thing(action.target)
    if verb == "assist" and target not in ("", "rudd"):
        return _answer(jib, action, "help", target)
    if verb == "assist" and not target and action.words:
        return remark(jib, action, "talk.lent_a_hand")
    if verb == "enter" and not streets.ways(jib) and target.endswith("station"):
        raise Refusal("refuse.in_station")
    if verb in ("ride", "take") and not jib.danger and _is_talk_of_transport(jib, target):
        return remark(jib, action, "talk.wheels")
    if verb == "take" and target == "coat" and not jib.state.boor.coat:
        return looking.examine(jib, action)
    if verb == "ride" and _is_scenery(jib, target) and not (thing and _has_wheels(jib, thing)):
        return _answer(jib, action, "whim", target)
    if verb == "assist" and not target and not jib.thing("rudd"):
        return _answer(jib, action, "scream", "")
    if verb == "give" and _is_scenery(jib, target) and not (thing and action.using):
        return _answer(jib, action, "treat", target)
    if verb in ("give", "show", "throw") and _is_scenery(jib, action.using):
        return _answer(jib, action, "unowned", action.using)
    if answer := _about_goods(jib, action):
        return answer
    if verb == "enter" and target and not (thing and jib.kind(thing).touchy):
        if action.words == "join" and not (thing and jib.is_a(thing, "ride")):
            return _answer(jib, action, "join", target)
        if thing and _is_scenery(jib, target) and not jib.is_a(thing, "ride"):
            return _answer(jib, action, "enter", target)
    staffed = thing and jib.is_a(thing, "person")
    if verb in AT_SCENERY and _is_scenery(jib, target) and (verb == "eat" or not staffed):
        leads_somewhere = looking.scenery_word(target) in ("stadium", "ground", "train", "home")
        if not (verb == "enter" and (leads_somewhere or thing)):
            return _answer(jib, action, AT_SCENERY[verb], target)
    return None


def _about_goods(jib: Jib, action: Action) -> Preview | None:
    """Buying, using or taking what is not there to be had in that way."""
    verb, target, thing = action.verb, action.target, jib.thing(action.target)
    if thing and any(item.id == target for item in thing.loot) and not jib.held(target):
        key = "talk.no_price" if verb == "buy" else "talk.not_yours" if verb in USING else ""
        return remark(jib, action, key) if key else None
    if _is_scenery(jib, target):
        if verb == "buy":
            return _answer(jib, action, "unsold", target)
        if verb in ("wear", "drink", "smoke", "remove") or (verb == "use" and not thing):
            return _answer(jib, action, "whim", target)
        if verb in ("take", "nick") and thing and not thing.loot and not jib.is_a(thing, "young"):
            return _answer(jib, action, "untaken", target)
    elif verb == "buy" and thing and not jib.kind(thing).sells and not drink.for_sale(jib):
        return _answer(jib, action, "unserved", target)
    return None


def _is_talk_of_transport(jib: Jib, noun: str) -> bool:
    thing = jib.thing(noun)
    if not _is_scenery(jib, noun) or (thing and _has_wheels(jib, thing)):
        return False
    transport = word_lists.nouns(jib.book.catalog).sought["transport"]
    return bool(topics.match(noun.rpartition("/")[2], transport))


def _has_wheels(jib: Jib, thing: Thing) -> bool:
    return thing.kind == "scooters" or jib.is_a(thing, "ride") or jib.is_a(thing, "train")


def _is_scenery(jib: Jib, noun: str) -> bool:
    return noun.startswith(looking.MENTIONED) or noun in looking.parts_of(jib, jib.thing(noun))


def _answer(jib: Jib, action: Action, family: str, noun: str) -> Preview:
    return glance(action, partial(_tell_gesture, jib, Action(family, noun, words=action.verb)))


def gesture(jib: Jib, action: Action) -> Preview:
    thing, item, verb = jib.thing(action.target), looking.find_item(jib, action.target), action.verb
    whole = thing if thing and thing.id == action.target else None
    if verb in WAYS_OF_GOING and action.target in streets.ways(jib):
        return streets.go(jib, Action("go", action.target))
    if whole and verb == "kick" and jib.is_a(whole, "person"):
        return intents.fight(jib, action._replace(words=fights.BARE_HANDED))
    if thing and verb == "kick" and thing.police and bystanders.adult(jib, action.target):
        return intents.fight(jib, Action("fight", thing.id, words=fights.BARE_HANDED))
    if whole and verb == "why" and jib.is_a(whole, "person"):
        return talk.talk(jib, Action("talk", whole.id))
    if whole and verb == "spit" and jib.is_a(whole, "person"):
        return crowds.needle(jib, action)
    if whole and verb in ("dance", "wave") and distraction.distractable(jib, whole):
        intents.calm(jib)
        return distraction.play_on(jib, Action(verb, whole.id), whole, "")
    if verb in SET_ANSWERS:
        return remark(jib, action, SET_ANSWERS[verb])
    if verb == "smell" and not action.target and powers.can_sniff(jib):
        return powers.sniff(jib, action)
    if verb == "pray" and jib.state.boor.jinxed:
        return habits.ward(jib, action)
    if verb in WAYS_OF_PLEADING and jib.danger in ("police", "gate", "crowd"):
        return intents.patter(jib, Action("patter"))
    if verb == "climb" and jib.danger:
        return intents.run(jib, Action("run"))
    if verb == "pour" and item and jib.held(item.id) and jib.tagged(item, "drink"):
        return _pour(jib, item)
    if verb == "open" and item and jib.held(item.id):
        return (
            intents.use(jib, action) if jib.tagged(item, "drink") else looking.examine(jib, action)
        )
    return glance(action, partial(_tell_gesture, jib, action))


def _pour(jib: Jib, bottle: Item) -> Preview:
    if jib.state.boor.background == "dead_friend":
        return habits.toast(jib, Action("toast"))

    def run() -> None:
        jib.tell("drink.poured", None, bottle)
        drink.sip(jib, bottle)

    return offer(jib, Action("pour", bottle.id), run)


def _tell_gesture(jib: Jib, action: Action) -> None:
    verb, noun = action.words or action.verb, action.target
    family = vocabulary.families(jib.book.catalog).get(action.verb)
    key = f"gestures.{action.verb}"
    if family and family.fits and action.words and verb.split()[0] not in family.fits:
        key, verb = "gestures.whim", " ".join(AS_TOLD.get(word, word) for word in verb.split())
    if not noun:
        jib.tell(key, verb=verb)
        return
    thing, item = jib.thing(noun), looking.find_item(jib, noun)
    key += "_at"
    if item:
        tags = situation.prefixed("is", situation.item_tags(jib.book, item))
        held = ["is:held"] * bool(jib.held(noun))
        jib.tell(key, tags=[*tags, *held, "is:thing"], verb=verb, thing=jib.name(item))
    elif thing and thing.id == noun:
        # A stall has a person in it, but is not one.
        person = jib.is_a(thing, "person") and (
            jib.name(thing).pronoun != "it" or bool(thing.crowd)
        )
        minor = jib.is_a(thing, "young")
        facets = {
            "is:rudd": thing.kind == "rudd",
            "is:adult": person and not minor and thing.kind != "rudd",
            "is:thing": not person and not jib.is_a(thing, "animal"),
        }
        jib.tell(key, thing, tags=[tag for tag, true in facets.items() if true], verb=verb)
    elif someone := bystanders.adult(jib, noun):
        jib.tell(key, tags=["is:adult"], verb=verb, thing=someone)
    else:
        kind = "self" if noun == "me" else "way" if noun in streets.ways(jib) else "scenery"
        word = looking.scenery_word(noun)
        plural = word.endswith("s") and not word.endswith(("ss", "us", "is"))
        name = Name(f"the {word}", "they" if plural else "it")
        if kind != "scenery":
            name = Name(label(jib.book.catalog, f"noun.{word}"))
        jib.tell(key, tags=[f"is:{kind}", *["is:thing"] * (kind != "self")], verb=verb, thing=name)

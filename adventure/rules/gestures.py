"""Everyday verbs. A few matter in a street, and the rest are answered and cost nothing."""

from functools import partial

from adventure.actions import Action, Preview, Refusal
from adventure.catalog import vocabulary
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
    parts,
    pockets,
    powers,
    replies,
    situation,
    streets,
    topics,
    trouble,
)
from adventure.rules.jib import Jib
from adventure.rules.offers import glance, offer, remark
from adventure.rules.situation import FACING_POLICE
from adventure.rules.state import Item, Thing

SET_ANSWERS = {"pamper": "talk.no_service", "stow": "talk.stowed"}
WAYS_OF_GOING = ("crawl", "push", "jump", "dance", "sail", "fly")
SHOWS = frozenset(
    {"improvise", "assist", "dance", "wave", "pretend", "joke", "boast", "contest", "play"}
    | {"stunt", "strut", "hum", "bark", "magic", "pose", "faint", "juggle", "whistle"}
    | {"comfort", "sketch", "clap", "shoo", "blow", "sneeze", "highfive", "tickle"}
)
"""Put on for a mark, these are a distraction. So is anything that no family has a line for."""
PLEAS = (SHOWS - {"sneeze", "blow", "shoo", "tickle"}).union(
    ("beg", "complain", "arrest", "cry", "thank", "approve", "round", "bow", "salute", "handshake")
)
"""Put on for whoever has stopped him, these are patter."""
ROUGH = frozenset({"cut", "burn", "shoot", "squeeze", "tie", "kiss", "touch"})
"""Where their families have no line that fits, he thinks better of them."""
ABOARD = frozenset({"on", "onto", "in", "into", "aboard"})
ASKEW = frozenset({"out", "off", "from", "under", "through", "behind"})
"""No family's lines are about doing it in these directions."""


def gesture(jib: Jib, action: Action) -> Preview:
    if action.verb == "improvise" and action.words == "lewd":
        return answer(jib, action, "lewd", "")
    if action.verb == "improvise" and not action.said:
        return answer(jib, action, "improvise", "")
    if earnest := _in_earnest(jib, action):
        return earnest
    if action.verb in SET_ANSWERS:
        return _drawing_a_mark(jib, action, hobby_only=True) or remark(
            jib, action, SET_ANSWERS[action.verb]
        )
    if not _fits(jib, action):
        return improvise(jib, action)
    staged = _pleading(jib, action) if action.verb in PLEAS else None
    if action.verb in SHOWS:
        staged = staged or _drawing_a_mark(jib, action)
    return staged or answer(jib, action, action.verb)


def _in_earnest(jib: Jib, action: Action) -> Preview | None:
    """What the verb does here, where that is more than a gesture."""
    verb, thing, held = action.verb, jib.thing(action.target), jib.held(action.target)
    person = thing if thing and thing.id == action.target and jib.is_a(thing, "person") else None
    officer = thing and thing.police and bystanders.adult(jib, action.target)
    if verb in WAYS_OF_GOING and action.target in streets.ways(jib):
        return streets.go(jib, Action("go", action.target))
    if thing and jib.is_a(thing, "ride") and not ABOARD.isdisjoint(action.said.split()[1:2]):
        return intents.ride(jib, Action("ride", thing.id))
    if (
        verb == "kick"
        and thing
        and (person or officer)
        and (jib.held(action.using) or not action.using)
    ):
        return intents.fight(jib, Action(verb, thing.id, action.using, fights.BARE_HANDED))
    lying = pockets.loose(jib, action.target) or (thing and jib.kind(thing).supply and not person)
    if lying and {"out", "from"} & set(action.said.split()):
        return pockets.take(jib, Action("take", action.target))
    if verb == "lead" and action.target == "rudd" and not jib.state.rudd.along:
        raise Refusal("rudd.not_along")
    if verb == "why" and action.target:
        return looking.examine(jib, Action("examine", action.target))
    if verb == "spit" and person:
        return crowds.needle(jib, action)
    if verb == "smell" and not action.target and powers.can_sniff(jib):
        return powers.sniff(jib, action)
    if verb == "pray" and jib.state.boor.jinxed:
        return habits.ward(jib, action)
    if verb == "climb" and jib.danger and not person:
        return trouble.run(jib, Action("run"))._replace(risky=True)
    if verb in ("pour", "open") and held and jib.tagged(held, "drink"):
        return _pour(jib, held) if verb == "pour" else intents.use(jib, action)
    return looking.examine(jib, action) if verb == "open" and held else None


def _pleading(jib: Jib, action: Action) -> Preview | None:
    foe = jib.crowd if jib.danger == "crowd" else jib.police
    if jib.danger not in (*FACING_POLICE, "crowd") or not foe or foe.setup:
        return None
    other = jib.thing(action.target)
    if other not in (None, foe) and other and "roused" not in other.done:
        return None
    if action.target.startswith(parts.PLACE):  # A salute to a statue is no word with the police.
        return None
    # He gets one try at patter, and may not have meant this for it.
    unasked = action.verb in ("improvise", "assist", "pretend", "faint") or action.verb not in PLEAS
    return trouble.patter(jib, Action("patter"))._replace(risky=unasked)


def _drawing_a_mark(jib: Jib, action: Action, hobby_only: bool = False) -> Preview | None:
    """`play chess`, in front of a chess player, is as good a distraction as any."""
    mark = jib.thing(action.target) or bystanders.concerned(jib, action.said)
    if mark is None or not distraction.worth_it(jib, mark):
        return None
    angle, word = distraction.angle_in(jib, mark, action.said)
    # Nobody is drawn in by what is not meant for them, unless it is their hobby.
    at_them = mark.id == action.target or (
        mark is jib.thing(action.target) and bystanders.adult(jib, action.target)
    )
    at_them = at_them and not (action.said.split()[1:2] == ["it"] and action.verb != "assist")
    if (hobby_only or not at_them) and angle != "hobby":
        return None
    return distraction.in_his_own_way(jib, mark, action.said, angle, word)


def _fits(jib: Jib, action: Action) -> bool:
    """Whether its family's own lines would be true of it."""
    if action.verb == "improvise":
        return False
    if not action.said or action.said.endswith("”") or action.verb in ("lewd", "strip", "piss"):
        return True
    family = vocabulary.families(jib.book.catalog).get(action.verb)
    if action.using and action.verb not in ROUGH:
        return False
    if action.verb in SHOWS and bystanders.is_a_child(jib, action.target):
        return False
    words, typed = action.words.split(), action.said.split()
    askew = action.target and ASKEW.intersection(typed[1:3]).difference(words)
    if family is None:
        return True
    if askew or "like" in typed[1:] or (action.verb == "pretend" and len(typed) > 1):
        return False
    return not (family.fits and words and words[0] not in family.fits)


def improvise(jib: Jib, action: Action) -> Preview:
    """Whatever he said he would do. It is a ploy if there is anybody here to work it on."""
    thing = jib.thing(action.target)
    young = bool(topics.match(action.said, jib.book.topics["young"]))
    young |= bool(thing and thing.id == action.target and jib.is_a(thing, "young"))
    if (
        not action.said
        or ROUGH & {action.verb, action.words}
        or (young and action.verb not in SHOWS)
        or (
            action.verb == "push"
            and thing
            and thing.id == action.target
            and jib.is_a(thing, "person")
        )
    ):
        return answer(jib, action, "whim", "" if action.said else None, action.said)
    staged = _pleading(jib, action) or _drawing_a_mark(jib, action)
    if action.verb == "assist" and not jib.danger:
        return staged or answer(jib, action, "assisted", "", action.said)
    if not staged and (onlooker := replies.onlooker(jib, action)):
        return replies.in_kind(jib, action, "watching", onlooker)
    noun = "" if bystanders.is_a_child(jib, action.target) else None
    return staged or answer(jib, action, "improvised", noun, action.said)


def _pour(jib: Jib, bottle: Item) -> Preview:
    if jib.state.boor.background == "dead_friend":
        return habits.toast(jib, Action("toast"))

    def run() -> None:
        jib.tell("drink.poured", None, bottle)
        drink.sip(jib, bottle)

    return offer(jib, Action("pour", bottle.id), run)


def answer(
    jib: Jib, action: Action, family: str, noun: str | None = None, verb: str = ""
) -> Preview:
    """A line from the family's deck, chosen with regard to its object."""
    noun = action.target if noun is None else noun
    verb = verb or (action.words if family == action.verb and action.words else action.verb)
    if not noun:
        return glance(action, partial(jib.tell, f"gestures.{family}", verb=verb))
    return glance(action, partial(_tell_at, jib, f"gestures.{family}_at", verb, noun))


def _tell_at(jib: Jib, key: str, verb: str, noun: str) -> None:
    thing, item = jib.thing(noun), looking.find_item(jib, noun)
    if item:
        tags = situation.prefixed("is", situation.item_tags(jib.book, item))
        held = ["is:held"] * bool(jib.held(noun))
        jib.tell(key, tags=[*tags, *held, "is:thing"], verb=verb, thing=jib.name(item))
    elif thing and thing.id == noun:
        jib.tell(key, thing, tags=_facets(jib, thing), verb=verb)
    elif someone := bystanders.adult(jib, noun):
        jib.tell(key, tags=["is:adult"], verb=verb, thing=someone)
    else:
        kind = "self" if noun == "me" else "way" if noun in streets.ways(jib) else "scenery"
        name = (
            parts.name(noun) if kind == "scenery" else Name(label(jib.book.catalog, f"noun.{noun}"))
        )
        jib.tell(key, tags=[f"is:{kind}", *["is:thing"] * (kind != "self")], verb=verb, thing=name)


def _facets(jib: Jib, thing: Thing) -> list[str]:
    # A stall has a person in it, but is not one.
    person = jib.is_a(thing, "person") and (jib.name(thing).pronoun != "it" or bool(thing.crowd))
    facets = {
        "is:rudd": thing.kind == "rudd",
        "is:adult": person and not jib.is_a(thing, "young") and thing.kind != "rudd",
        "is:thing": not person and not jib.is_a(thing, "animal"),
    }
    return [tag for tag, true in facets.items() if true]

"""Talking to people who have no script of their own."""

from functools import partial

from adventure.actions import Action, Preview
from adventure.catalog.prose import Line
from adventure.rules import (
    bystanders,
    crowds,
    distraction,
    drink,
    habits,
    looking,
    loot,
    parts,
    topics,
)
from adventure.rules.jib import Jib
from adventure.rules.offers import choose_thing, glance, retort, tell_back
from adventure.rules.state import Thing

REQUEST = ("to ", "for ")
"""How the words of `ask` begin when they are something to be done."""
PERSONAL = frozenset(topics.stems("he she they his her their your"))
TONES = (
    "abuse",
    "flattery",
    "young",
    "fare",
    "ploy",
    "wares",
    "sterling",
    "passing",
    "declining",
    "alms",
)
"""Lists in content/topics.toml that are no subject of conversation."""


def _listener(jib: Jib, action: Action) -> Thing:
    def listens(thing: Thing) -> bool:
        return jib.is_a(thing, "person") and not thing.down

    about = None if action.target else bystanders.concerned(jib, action.words)
    return about or choose_thing(jib, action.target, listens, "talk to")


def talk(jib: Jib, action: Action) -> Preview:
    if action.words:
        return ask(jib, action)
    listener = _listener(jib, action)
    return glance(action, partial(jib.tell, "talk.chat", listener, lines=_own_lines(jib, listener)))


def _own_lines(jib: Jib, listener: Thing) -> tuple[Line, ...]:
    return () if listener.down or "caught" in listener.done else jib.form(listener).talk


def say(jib: Jib, action: Action) -> Preview:
    listener = jib.thing(action.target) or bystanders.concerned(jib, action.words)
    if not listener and topics.match(action.words, jib.book.topics["ploy"]):
        marks = (
            each
            for each in jib.things
            if distraction.worth_it(jib, each) and loot.tempting(jib, each)
        )
        listener = next(marks, None)
    if listener and action.words:
        return ask(jib, action._replace(target=listener.id), overheard=not action.target)
    return retort(jib, action, "talk.said")


def ask(jib: Jib, action: Action, *, overheard: bool = False) -> Preview:
    """A question is only answered, unless it finds a weakness. Anything bolder may distract."""
    if not action.words:
        return talk(jib, action)
    listener, words = _listener(jib, action), action.words
    action = action._replace(target=listener.id)
    if jib.is_a(listener, "ride") and topics.match(words, jib.book.topics["fare"]):
        return looking.examine(jib, Action("examine", listener.id, words="price"))
    touched = bystanders.touches(jib, listener, words)
    shopping = (
        action.verb == "ask" and not touched and topics.match(words, jib.book.topics["wares"])
    )
    if shopping and listener in drink.for_sale(jib).values():
        return glance(action, partial(jib.tell, "look.sells", what=drink.price_list(jib, listener)))
    if topics.match(words, jib.book.topics["sterling"]) and habits.may_lecture(jib, listener):
        return habits.lecture(jib, action)
    bold = action.verb == "say" or words.startswith(REQUEST)
    if bold and topics.match(words, jib.book.topics["abuse"]) and jib.is_a(listener, "person"):
        return crowds.needle(jib, action._replace(verb="insult", words=""))
    angle, word = distraction.angle_in(jib, listener, words)
    declines = topics.match(words, jib.book.topics["declining"])
    tries_it_on = topics.match(words if overheard else action.said, jib.book.topics["ploy"])
    ploy = bold and not declines and (touched or tries_it_on)
    finds = angle and (bold or angle == jib.form(listener).weakness)
    if (finds or ploy) and distraction.worth_it(jib, listener):
        return distraction.in_his_own_way(jib, listener, action.said, angle, word)
    if angle == "flattery":
        return retort(jib, action, "talk.flattered", listener)
    practical = len(topics.roots(words)) == 1 or not (bold or touched) or angle == "football"
    practical = practical or (words.startswith("for ") and _topic(jib, words) in ("way", "time"))
    asked = action.verb == "ask" and not words.startswith("to ")
    topic = _topic(jib, words) if practical and asked else ""
    if topic:
        return glance(action, partial(jib.tell, "talk.asked", listener, tags=[f"topic:{topic}"]))
    return glance(action, partial(_hear_out, jib, action, listener, touched))


def to_a_bystander(jib: Jib, action: Action) -> Preview:
    if topic := _topic(jib, action.words):
        return glance(action, partial(jib.tell, "talk.asked", tags=[f"topic:{topic}"]))
    return retort(jib, action, f"talk.{_manner(action)}")


def _manner(action: Action) -> str:
    if action.words.startswith(REQUEST):
        return "requested"
    return "puzzled" if action.verb == "ask" else "told"


def _topic(jib: Jib, words: str) -> str:
    """Something that anybody in the street has an answer to."""
    obsession = jib.book.cities.obsessions[jib.state.city.obsession].name.split()
    known = {key: phrases for key, phrases in jib.book.topics.items() if key not in TONES}
    # `me` is a subject in `ask about me`, and not in `why are you following me`.
    if len(words.split()) > 1:
        words = " ".join(
            w for w in words.split() if not topics.match(w, jib.book.topics["passing"])
        )
    found = (
        key
        for key, phrases in (known | {"obsession": obsession}).items()
        if topics.match(words, phrases)
    )
    return next(found, "")


def _hear_out(jib: Jib, action: Action, listener: Thing, touched: bool) -> None:
    manner = _manner(action)
    tell_back(jib, action)
    # Asked about themselves, people get on to their own subject sooner or later.
    personal = manner == "puzzled" and not PERSONAL.isdisjoint(topics.stems(action.said))
    drifts = personal and not touched and bool(_own_lines(jib, listener))
    key = "roundabout" if drifts else "warmed" if touched and manner != "requested" else manner
    jib.tell(f"talk.{key}", listener)
    about = [
        text
        for noun, text in parts.of(jib, listener).items()
        if topics.match(action.words, parts.words(noun))
    ]
    if about and manner == "puzzled":
        jib.tell("look.part", lines=[Line(text=about[0])])
    elif touched or drifts:
        jib.tell("talk.own_subject", listener, lines=_own_lines(jib, listener))

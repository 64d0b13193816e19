"""Talking to people who have no script of their own."""

from functools import partial

from adventure.actions import Action, Preview
from adventure.rules import (
    bystanders,
    crowds,
    distraction,
    drink,
    explaining,
    habits,
    looking,
    loot,
    replies,
    topics,
)
from adventure.rules.jib import Jib
from adventure.rules.offers import choose_thing, glance, retort
from adventure.rules.state import Thing

REQUEST = ("to ", "for ")
"""How the words of `ask` begin when they are something to be done."""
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
    "favour",
    "personal",
    "story",
    "idle",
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
    lines = () if listener.down or "caught" in listener.done else jib.form(listener).talk
    other = bystanders.adult(jib, action.target)

    def run() -> None:
        if other and not replies.speaks_for_it(jib, listener, action.target):
            jib.tell("talk.intercepted", thing=other)
        jib.tell("talk.chat", listener, lines=lines)

    return glance(action, run)


def say(jib: Jib, action: Action) -> Preview:
    listener = jib.thing(action.target) or bystanders.concerned(jib, action.words)
    if not listener and _is_a_ploy(jib, action.words):
        marks = (
            each
            for each in jib.things
            if distraction.worth_it(jib, each) and loot.tempting(jib, each)
        )
        listener = next(marks, None)
    if listener and action.words:
        return ask(jib, action._replace(target=listener.id), overheard=not action.target)
    if nearest := replies.nearest(jib):
        return replies.in_kind(jib, action, "told", nearest)
    return retort(jib, action, "talk.said")


def ask(jib: Jib, action: Action, *, overheard: bool = False) -> Preview:
    """A question is only answered, unless it finds a weakness. Anything bolder may distract."""
    if not action.words:
        return talk(jib, action)
    action = _in_full(action)
    if not action.target and not bystanders.concerned(jib, action.words):
        return to_a_bystander(jib, action, replies.nearest(jib), by_chance=True)
    listener, words = _listener(jib, action), action.words
    action = action._replace(target=listener.id)
    if business := _about_his_trade(jib, action, listener):
        return business
    bold = _manner(action) != "asked"
    if bold and topics.match(words, jib.book.topics["abuse"]) and jib.is_a(listener, "person"):
        return crowds.needle(jib, action._replace(verb="insult", words=""))
    angle, word = distraction.angle_in(jib, listener, words)
    declines = topics.match(words, jib.book.topics["declining"])
    # What he only says aloud is no attempt on anybody, unless it is an old trick.
    a_tale = action.said.startswith("tell") and not _topic(jib, words)
    pointed = not overheard and (a_tale or bystanders.touches(jib, listener, words))
    ploy = bold and not declines and (pointed or _is_a_ploy(jib, words))
    idle = not bold and action.said.endswith("”") and "you" not in topics.stems(words)[:4]
    flatters = bold and not overheard and angle == "flattery"
    finds = angle and not idle and (flatters or angle == jib.form(listener).weakness)
    if (finds or ploy) and distraction.worth_it(jib, listener):
        return distraction.in_his_own_way(jib, listener, action.said, angle, word)
    if angle == "flattery" and action.verb == "say":
        return replies.in_kind(jib, action, "flattered", listener)
    return to_a_bystander(jib, action, listener)


def _in_full(action: Action) -> Action:
    """The grammar leaves only `from` of `where are you from`."""
    quoted = action.said.partition("“")[2].removesuffix("”")
    question = next((part for part in quoted.split(", ") if action.words in part), "")
    return action._replace(words=question) if question and _manner(action) == "asked" else action


def _is_a_ploy(jib: Jib, words: str) -> bool:
    return bool(topics.match(words, jib.book.topics["ploy"]))


def _about_his_trade(jib: Jib, action: Action, listener: Thing) -> Preview | None:
    def about(topic: str) -> str:
        return topics.match(action.words, jib.book.topics[topic])

    if jib.is_a(listener, "ride") and about("fare"):
        return looking.examine(jib, Action("examine", listener.id, words="price"))
    shopping = action.verb == "ask" and not bystanders.touches(jib, listener, action.words)
    if shopping and about("wares") and listener in drink.for_sale(jib).values():
        return looking.examine(jib, Action("examine", listener.id, words="wares"))
    if about("sterling") and habits.may_lecture(jib, listener):
        return habits.lecture(jib, action)
    return None


def to_a_bystander(
    jib: Jib, action: Action, listener: Thing | None = None, *, by_chance: bool = False
) -> Preview:
    """Words that will change nothing. One who hears them `by_chance` has no part in them."""
    manner, words = _manner(action), action.words
    favour = manner == "asked" and bool(topics.match(words, jib.book.topics["favour"]))
    small_talk = partial(replies.small_talk, jib, action, listener)
    if manner != "told" and (chat := small_talk("small_talk", favour=favour)):
        return chat
    # `what is my score` is not about the match.
    topic = "" if "my" in topics.stems(words) else _topic(jib, words)
    if topic and (manner == "asked" or (manner == "requested" and topic in ("way", "time"))):
        return glance(action, partial(jib.tell, "talk.topic", listener, tags=[f"topic:{topic}"]))
    if favour or manner != "asked":
        return replies.in_kind(jib, action, "requested" if favour else manner, listener)
    personal = topics.match(words, (*jib.book.topics["personal"], *jib.book.topics["story"]))
    musing = by_chance and action.said.endswith("”") and not (personal or jib.danger)
    if story := replies.explain(jib, action, listener, musing=musing):
        return story
    if musing:
        return explaining.unanswered(jib, action)
    return small_talk("evasions") or replies.in_kind(jib, action, manner, listener)


def _manner(action: Action) -> str:
    if action.words.startswith(REQUEST):
        return "requested"
    return "asked" if action.verb == "ask" and not action.said.startswith("tell") else "told"


def _topic(jib: Jib, words: str) -> str:
    """Something that anybody in the street has an answer to, if the question is only that."""
    obsession = jib.book.cities.obsessions[jib.state.city.obsession].name.split()
    known = {key: phrases for key, phrases in jib.book.topics.items() if key not in TONES}
    # `me` is a subject in `ask about me`, and not in `why are you following me`.
    if len(words.split()) > 1:
        words = " ".join(
            w for w in words.split() if not topics.match(w, jib.book.topics["passing"])
        )
    asked = replies.telling(jib.book, words)
    found = (
        key
        for key, phrases in (known | {"obsession": obsession}).items()
        if topics.match(words, phrases) and asked <= topics.roots(" ".join(phrases))
    )
    return next(found, "")

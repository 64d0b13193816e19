"""Talking to people who have no script of their own."""

from functools import partial

from adventure.actions import Action, Preview
from adventure.rules import distraction, topics
from adventure.rules.jib import Jib
from adventure.rules.offers import choose_thing, glance, remark
from adventure.rules.state import Thing

REQUEST = "to "
"""How the words of `ask` begin when they are something to be done."""
ROOT = 5
"""The letters that `hypnotize` must share with `hypnosis`."""


def _listener(jib: Jib, action: Action) -> Thing:
    def listens(thing: Thing) -> bool:
        return jib.is_a(thing, "person") and not thing.down

    return choose_thing(jib, action.target, listens, "talk to")


def talk(jib: Jib, action: Action) -> Preview:
    if action.words:
        return ask(jib, action)
    listener = _listener(jib, action)
    cold = listener.down or "caught" in listener.done
    lines = () if cold else jib.form(listener).talk
    return glance(action, partial(jib.tell, "talk.chat", listener, lines=lines))


def ask(jib: Jib, action: Action) -> Preview:
    if not action.words:
        return talk(jib, action)
    listener = _listener(jib, action)
    angle, word = distraction.angle_in(jib, listener, action.words)
    request = action.words.startswith(REQUEST)
    if request and (hobby := _hobby_behind(jib, listener, action.words)):
        angle, word = "hobby", hobby
    if angle and distraction.distractable(jib, listener) and not jib.danger:
        return distraction.play_on(jib, Action("ask", listener.id, words=word), listener, angle)
    if angle == "flattery":
        return remark(jib, action, "talk.flattered", listener)
    if request and not angle:
        return remark(jib, action, "talk.requested", listener)
    known = {key: topics.match(action.words, words) for key, words in jib.book.topics.items()}
    known["obsession"] = topics.match(
        action.words, jib.book.cities.obsessions[jib.state.city.obsession].name.split()
    )
    topic = angle or next((key for key, word in known.items() if word), "other")
    return glance(action, partial(jib.tell, "talk.asked", listener, tags=[f"topic:{topic}"]))


def _hobby_behind(jib: Jib, listener: Thing, request: str) -> str:
    roots = {stem[:ROOT] for stem in topics.stems(request) if len(stem) >= ROOT}
    return next((word for word in jib.form(listener).hobby if word[:ROOT] in roots), "")


def say(jib: Jib, action: Action) -> Preview:
    if action.target and jib.thing(action.target):
        return ask(jib, action)
    for thing in jib.things:
        hooks = distraction.angle_in(jib, thing, action.words)[0] == "hobby"
        if hooks and distraction.distractable(jib, thing):
            return ask(jib, action._replace(target=thing.id))
    return remark(jib, action, "talk.said")

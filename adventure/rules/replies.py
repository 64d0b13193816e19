"""What people make of a line that has no answer of its own: each has a way of taking it."""

import re
from collections.abc import Iterable
from functools import cache, partial

from adventure.actions import Action, Preview
from adventure.catalog.book import Book
from adventure.catalog.prose import Line
from adventure.catalog.replies import Replies, replies
from adventure.catalog.world import Place
from adventure.rules import bystanders, explaining, parts, topics
from adventure.rules.jib import Jib
from adventure.rules.offers import glance, tell_back
from adventure.rules.state import Thing

SILENT = Replies()
_REPORTED = (
    ("s?he(?: is|['’]s)|they(?: are|['’]re)", "you are"),
    ("s?he has", "you have"),
    ("s?he|they", "you"),
    ("his|her|their", "your"),
)
_SPEECH = re.compile(r'"[^"]*"')


def of(jib: Jib, thing: Thing | None) -> Replies:
    """A thing's own, or the street's. A man who has caught him has no more small talk."""
    street = jib.state.street
    if thing is None:
        return replies(jib.book.catalog, f"places/{street.district}").get(street.place, SILENT)
    written = replies(jib.book.catalog, f"forms/{thing.kind}").get(thing.form, SILENT)
    return written if thing.at_ease else SILENT


def in_kind(jib: Jib, action: Action, manner: str, thing: Thing | None) -> Preview:
    return glance(action, partial(take, jib, action, manner, thing))


def take(jib: Jib, action: Action, manner: str, thing: Thing | None) -> None:
    """`manner` is a field of `Replies`, and the deck that stands in where none is written."""
    tell_back(jib, action)
    own: tuple[Line, ...] = getattr(of(jib, thing), manner) if thing and action.said else ()
    jib.tell(f"talk.{manner}", thing, tags=["own"] * bool(action.said), lines=own)


def to_a_ploy(jib: Jib, mark: Thing, said: str, angle: str) -> bool:
    """The mark's own way of being distracted by this, if he has one."""
    verb = said.partition(" ")[0]
    spoken = "told" if verb == "tell" or said.endswith("”") or " that " in said else "watching"
    manner = "flattered" if angle == "flattery" else "requested" if verb == "ask" else spoken
    if own := getattr(of(jib, mark), manner):
        jib.tell(f"talk.{manner}", mark, lines=own)
    return bool(own)


def onlooker(jib: Jib, action: Action) -> Thing | None:
    """Whoever has most to do with what he does, if they have a way of watching it."""
    thing = jib.thing(action.target)
    stranger = bystanders.adult(jib, action.target)
    if jib.danger or (stranger and not (thing and speaks_for_it(jib, thing, action.target))):
        return None
    if thing is None or not (of(jib, thing).watching or jib.is_a(thing, "person")):
        likeliest = (bystanders.concerned(jib, action.said), nearest(jib))
        thing = next((each for each in likeliest if each and of(jib, each).watching), None)
    return thing if thing and of(jib, thing).watching else None


def nearest(jib: Jib) -> Thing | None:
    """Who overhears what is said to nobody."""
    return next((thing for thing in jib.things if of(jib, thing).told), None)


def voice_of(jib: Jib, action: Action) -> Thing | None:
    """The thing whose replies are those of the person addressed: the critic's heap of bricks."""
    thing = jib.thing(action.target) or bystanders.concerned(jib, action.said)
    if not (thing and bystanders.adult(jib, action.target)) or jib.is_a(thing, "person"):
        return None
    return thing if of(jib, thing).told and of(jib, thing).insulted else None


def speaks_for_it(jib: Jib, thing: Thing, noun: str) -> bool:
    """Whether this is who answers for the thing: the head waiter, and not his duchess."""
    called, talk = bystanders.adult(jib, noun), jib.form(thing).talk
    speaker = bystanders.he_or_she(" ".join(_SPEECH.sub("", line.text) for line in talk))
    return not called or {called.pronoun, speaker} != {"he", "she"}


def small_talk(
    jib: Jib, action: Action, listener: Thing | None, file: str, *, favour: bool = False
) -> Preview | None:
    """What any stranger says to a common question, unless it touches on his hobby."""
    if listener and not _is_a_stranger(jib, listener):
        return None
    words = action.words if action.said.endswith("”") else _to_his_face(action.words)
    lines, matched = explaining.best_answer(jib, file, words)
    rest = telling(jib.book, words) - topics.roots(matched)
    if not lines or (listener and rest & _roots(jib.form(listener).hobby) and not favour):
        return None

    def run() -> None:
        tell_back(jib, action)
        jib.tell("talk.small", listener, lines=lines)

    return glance(action, run)


def _is_a_stranger(jib: Jib, thing: Thing) -> bool:
    return thing.at_ease and jib.is_a(thing, "person") and not jib.is_a(thing, "character")


def _to_his_face(reported: str) -> str:
    """`if she is all right` comes to `if you are all right`."""
    for pattern, direct in _REPORTED:
        reported = re.sub(rf"(?i)\b(?:{pattern})\b", direct, reported)
    return reported


def explain(jib: Jib, action: Action, listener: Thing | None, *, musing: bool) -> Preview | None:
    """The story of whatever the question is about, if it is about anything here."""
    asked = telling(jib.book, action.words)
    if invited := topics.match(action.words, jib.book.topics["story"]):
        asked -= topics.roots(invited)
    elif not asked and (musing or topics.match(action.words, ["me", "my", "yours"])):
        return None
    others = (each for each in (*jib.things, None) if asked & _roots(_names(jib, each)))
    subjects = [listener, *others, *[None] * (bool(asked) and action.said.endswith("”"))]
    subject = max(subjects, key=partial(_bearing, jib, asked))
    story = of(jib, subject).explains
    if not story or 2 * _bearing(jib, asked, subject) < len(asked):
        return None

    def run() -> None:
        tell_back(jib, action)
        jib.tell("talk.explains", subject, lines=story)
        for noun, text in parts.of(jib, subject).items():
            if topics.match(action.words, parts.words(noun)):
                return jib.tell("look.part", lines=[Line(text=text)])
        return None

    return glance(action, run)


def telling(book: Book, words: str) -> set[str]:
    """The roots of the words that say what a sentence is about."""
    return topics.roots(words) - _idle(book)


@cache
def _idle(book: Book) -> set[str]:
    return topics.roots(" ".join(book.topics["idle"]))


def _bearing(jib: Jib, asked: set[str], thing: Thing | None) -> int:
    """A name for any part of it counts for more than a word that its story happens to use."""
    form = thing and jib.form(thing)
    prose = (*form.scene, *form.look, *form.talk) if form else _place(jib).scene
    told = _roots(line.text for line in (*prose, *of(jib, thing).explains))
    return len(asked & told) + 2 * len(asked & _roots(_names(jib, thing)))


def _names(jib: Jib, thing: Thing | None) -> list[str]:
    if thing is None:
        return [*_place(jib).parts]
    form = jib.form(thing)
    loot = (word for goods in form.loot.values() for word in goods.words)
    return [form.name, *form.words, *form.parts, *form.hobby, *jib.kind(thing).words, *loot]


def _place(jib: Jib) -> Place:
    return jib.book.places(jib.state.street.district)[jib.state.street.place]


def _roots(texts: Iterable[str]) -> set[str]:
    return topics.roots(" ".join(texts))

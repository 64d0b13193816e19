"""Reads what is said to somebody by name: an order to Rudd, or a request to a stranger."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from adventure.actions import Action
from adventure.mode import Noun
from adventure.parser.lookup import FOES
from adventure.parser.names import Fit
from adventure.parser.results import Failure, Parse, Result
from adventure.parser.words import Clause, Words

if TYPE_CHECKING:
    from adventure.parser.reader import Reader

_HANDED = (("this",), ("these",), ("my",))


def addressed(reader: Reader, clause: Clause) -> Result | None:
    """`rudd, sing`, with or without its comma."""
    words = clause.words
    comma = words.index(",") if "," in words else 0
    if words[0] in reader.language.sets["nobody_in_particular"]:
        return None
    for stop in (comma,) if comma else range(1, min(len(words), 3)):
        bare = not (clause.has_article(0) or reader.leads(words[0]))
        if comma or (bare and reader.language.is_verb(words[stop])):
            people = reader.lookup.addressee(words[:stop])
            if comma and words[stop - 1] in reader.language.sets["vocative"] and people[1:]:
                people = [max(people, key=partial(_attention, reader))]
            if len(people) > 1:
                return Failure("which", clause, 0, stop, tuple(people))
            if people:
                return given_to(reader, people[0].id, clause.after(stop + bool(comma)))
    return None


def _attention(reader: Reader, noun: Noun) -> tuple[bool, int]:
    """`man` and `ladies` are whoever has stopped him, or else was last heard of."""
    mentioned = reader.memory.mentioned
    foe = bool(noun.tags & FOES and reader.mode.alarm())
    return foe, mentioned.index(noun.id) if noun.id in mentioned else -1


def given_to(reader: Reader, actor: str, clause: Clause) -> Result:
    # In `rudd, distract him`, he is somebody else.
    to_him = reader.remembering([each for each in reader.memory.mentioned if each != actor])
    while clause.words[1:] and _only_urges(reader, clause.words):
        clause = clause.after(1)
    if clause.words[:3] in (("tell", "me", "about"), ("tell", "us", "about")):
        topic = clause.text[clause.spans[2][0] :].replace("yourself", "himself")
        return reader.read(f"ask {reader.names[actor]} {topic}")
    if _hands_it_over(reader, clause.words):
        return reader.read(f"give {reader.names[actor]} my {clause.text[clause.spans[2][0] :]}")
    result = to_him.command(clause, actor)
    if isinstance(result, Parse):
        first = result.actions[0]
        # `rudd, hello` is said to Rudd, and asks nothing of him.
        if first.verb in reader.language.sets["spoken"] and not first.target:
            return result._replace(actions=(first._replace(target=actor, actor=""),))
        served = first.target == actor or not reader.names.has_tag(actor, "friend")
        if first.verb == "buy" and served:  # `teller, tell my fortune`
            return result._replace(actions=(first._replace(actor=""),))
        if first.verb in reader.language.common.verbs:
            said = Action("say", actor, words=clause.typed(0, len(clause.words)))
            return result._replace(actions=(said,))
    named = reader.lookup.real(clause.words, Fit.LOOSELY)
    if any("for_sale" in noun.tags for noun in named) and not reader.names.has_tag(actor, "friend"):
        return reader.read(f"buy {clause.text[clause.spans[0][0] :]}")  # `barman, a whisky`
    return _request(reader, actor, clause, result) or result


def _hands_it_over(reader: Reader, words: Words) -> bool:
    """`rudd, have this belt` is a gift, if there is one in his pockets to give."""
    offers = words[0] in ("have", "take") and words[1:2] in _HANDED
    found = (reader.lookup.find((word,)) for word in words[2:] if offers)
    return any("held" in noun.tags for each in found if each for _, noun in each.candidates)


def _only_urges(reader: Reader, words: Words) -> bool:
    """`rudd, go steal that`, `rudd, please sing` and `rudd, could you distract him`."""
    sets = reader.language.sets
    if words[0] in sets["proposing"] and words[1] == "you":
        return bool(words[2:]) and _only_urges(reader, words[1:])
    earnest = words[1] in (*sets["in_earnest"], "and", "go", "get", "distract", "sing", "help")
    earnest = earnest or (
        words[0] in ("go", "you") and words[1] in ("keep", "chat", "talk", "make")
    )
    return words[0] in sets["next"] or (words[0] in ("go", "try", "and", "you") and earnest)


def _request(reader: Reader, actor: str, clause: Clause, result: Result) -> Parse | None:
    """A stranger takes no orders, so `tell him to dance` is talk. A driver does take them."""
    tags = reader.names.by_id[actor].tags if actor in reader.names else frozenset()
    if "ask" not in reader.language.senses or not clause.words:
        return None
    remark = clause.words[0] in (
        *reader.language.sets["stating"],
        *reader.language.sets["questioning"],
    )
    obeys = tags & {"friend", "ride"}
    if obeys and not (
        remark
        and (clause.text.rstrip().endswith("?") or clause.words[0] in ("who", "whos", "why"))
        and clause.words[0] not in reader.language.sets["enquiring"]
    ):
        return None
    if isinstance(result, Failure) and not result.final:
        blamed = result.clause.words[result.start : result.stop]
        if not all(map(reader.lookup.is_english, blamed)):
            return None
    asked = Action("ask", actor, words=f"to {clause.typed(0, len(clause.words))}")
    if remark:
        verb = "say" if clause.words[0] in reader.language.sets["stating"] else "ask"
        asked = Action(verb, actor, words=clause.typed(0, len(clause.words)))
    return Parse((asked,), clause.text, clause.end, guessed=True)

"""Reads an answer that is waited for, by a character or by the parser's own question."""

from __future__ import annotations

from typing import TYPE_CHECKING

from adventure.actions import Action
from adventure.mode import Noun
from adventure.parser.context import picked_out
from adventure.parser.lookup import Lookup
from adventure.parser.memory import Gap, ParserMemory
from adventure.parser.names import Fit, Names, settle
from adventure.parser.results import Parse
from adventure.parser.words import Clause, Words, words_of

if TYPE_CHECKING:
    from adventure.parser.reader import Reader

LONGEST_ANSWER = 7
"""Any more words are a new command, even if they mention something that was asked about."""


def to_a_character(reader: Reader, clause: Clause) -> Parse | None:
    """A reply that a character is waiting for, which may hold full stops of its own."""
    text = clause.text
    for said, end in ((text, len(text)), (text[: clause.end], clause.end)):
        words = words_of(said)
        for reply in (words, words[1:] if words[0] in reader.language.sets["say"] else words):
            action = reader.answers.get(reply) or _same_verb(reader, reply)
            if action:
                return Parse((action,), text, end)
    if asked := _asked(reader, clause.words):
        return Parse((asked,), text, clause.end, guessed=True)
    # `join him` and `join the fight` will do for `join his fight`.
    verb, *rest = clause.words
    telling = set(rest).difference(reader.language.common.pronouns, ("in", "up"))
    begun = {
        action
        for words, action in reader.answers.items()
        if action.verb == "answer" and words[:1] == (verb,) and telling <= set(words)
    }
    if rest and len(begun) == 1 and reader.mode.view().question:
        return Parse(tuple(begun), text, clause.end, guessed=True)
    return None


def _asked(reader: Reader, words: Words) -> Action | None:
    """`what does it do` will do for `ask what it does`."""
    asking = reader.language.sets["asking"]
    if words[0] not in asking or len(words) < 2:
        return None
    telling = set(words).difference(asking, reader.language.function_words) or set(words) - {"do"}
    meant = {
        action
        for phrase, action in reader.answers.items()
        if action.verb in ("answer", "ask") and telling <= set(phrase) and phrase[0] in asking
    }
    # To a waiting question, `tell me about money` is the answer `money`.
    subject = tuple(
        word for word in words[1:] if word in telling and not reader.lookup.addressee((word,))
    )
    if (named := reader.answers.get(subject)) and named.verb == "answer":
        return None if reader.lookup.is_risky(named) else named
    if not meant and reader.lookup.addressee(words[-1:]):
        return _asked(reader, words[:-1])
    return meant.pop() if len(meant) == 1 else None


def _same_verb(reader: Reader, words: Words) -> Action | None:
    """`aye` will do where `yes` is waited for."""
    senses = reader.language.core.phrases(words[0]).get(words, ()) if words else ()
    verbs = [sense.verb for sense in senses if sense.verb in ("yes", "no", "leave")]
    return reader.answers.get((verbs[0],)) if verbs else None


def to_the_parser(reader: Reader, question: Gap, clause: Clause) -> str | None:
    """The command that the question was about, if this clause answers it."""
    words = clause.words
    if len(words) > 1 and words[0] in reader.language.prepositions:
        words = words[1:]
    if "," in words and all(map(reader.lookup.is_idle, words[words.index(",") + 1 :])):
        words = words[: words.index(",")] or words  # `the watch stall, obviously`
    rest = clause.text[clause.spans[-1][1] :]
    offered = [reader.names.by_id[each] for each in question.options if each in reader.names]
    if noun := _picked(reader, words, offered):
        return question.filled(reader.names[noun.id]) + rest
    among = Lookup(reader.language, Names(tuple(offered)), ParserMemory(), reader.mode).find(words)
    if among and not among.every and among.candidates[0].fit != Fit.TOLD:
        nouns = settle(among.candidates)
        if len(nouns) == 1 and not among.number:
            return question.filled(reader.names[nouns[0].id]) + rest
    elif among and among.every and question.closed:
        return question.filled(" and ".join(reader.names[noun.id] for noun in offered)) + rest
    elif reader.language.is_verb(words[0]) and (
        words[0] not in reader.language.function_words or words[0] in reader.lookup.english.verbs
    ):
        return None
    if among or reader.lookup.find_all(words):
        found = reader.lookup.find(words)
        ids = {each.noun.id for each in found.candidates} if found else set()
        if not question.closed or not ids.isdisjoint(question.options):
            return question.filled(" ".join(words)) + rest
    afresh = words[LONGEST_ANSWER:] or (words[0] == "i" and "mean" not in words and words[3:])
    described = None if afresh else picked_out(offered, words, reader.lookup)
    return described and question.filled(reader.names[described.id]) + rest


def _picked(reader: Reader, words: Words, offered: list[Noun]) -> Noun | None:
    """`2`, `the second` and `the last one`."""
    if words[1:] not in ((), ("one",)):
        return None
    place = reader.language.common.ordinals.get(words[0]) or reader.lookup.number(words[0])
    if place and abs(place) <= len(offered):
        return offered[place - 1 if place > 0 else place]
    return None

"""What sort of sentence a line is, by its form alone."""

import re
from itertools import pairwise

from adventure.parser.grammar import Language
from adventure.parser.words import JOINS, Clause

PURPOSE = re.compile(r"(?<= so )(?:i|we) (?:can|could)\b", re.IGNORECASE)
"""What follows is why he does a thing, and is not to be done yet."""


def opening(clause: Clause, language: Language) -> str:
    """The first word that does more than clear the throat."""
    leads_on = JOINS.union(language.sets["leads_on"])
    return next((word for word in clause.words if word not in leads_on), clause.words[0])


def has_a_question_mark(clause: Clause) -> bool:
    return "?" in clause.text[: clause.end]


def is_a_question(clause: Clause, language: Language) -> bool:
    """`have you a light` is one, and `have a look` is not."""
    first, words, sets = opening(clause, language), clause.words, language.sets
    if has_a_question_mark(clause):
        return True
    if first in ("do", "have"):
        following = words[words.index(first) + 1 :][:1]
        return not set(following).isdisjoint(("i", "we", "you", "they", "these", "those", "people"))
    return first in sets["questioning"]


def wants_a_fact(clause: Clause, language: Language) -> bool:
    """`do I get to keep it` proposes nothing, where `can I keep it` does."""
    first = opening(clause, language)
    asks = first in language.sets["questioning"] and is_a_question(clause, language)
    return asks and first not in (*language.sets["proposing"], "how", "where", "wheres")


def asks_a_favour(clause: Clause, language: Language) -> bool:
    words = clause.words
    of_somebody = words[0] in language.sets["proposing"] and words[1:2] == ("you",)
    shown = not {"show", "tell", "remind"}.isdisjoint(words[2:3])
    return of_somebody and not shown and not {"me", "my", "us"}.isdisjoint(words)


def forswears(clause: Clause) -> bool:
    """`no dawdling` and `no drink for me` want none, where `no go left` only lacks a comma."""
    words = clause.words
    if words[0] != "no" or words[1:2] in ((), (",",), ("thanks",)):
        return False
    for_himself = not {("for", "me"), ("for", "us")}.isdisjoint(pairwise(words[:5]))
    return (
        for_himself
        or words[1] in ("more", "time", "need")
        or (words[1].endswith("ing") and len(words[1]) > 5)
    )


def denies(clause: Clause, language: Language) -> bool:
    """Whether it may mean the opposite of its other words."""
    return forswears(clause) or not set(clause.words).isdisjoint(language.sets["negating"])

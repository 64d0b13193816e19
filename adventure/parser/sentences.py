"""What sort of sentence a line is, by its form alone."""

from adventure.parser.grammar import Language
from adventure.parser.words import JOINS, Clause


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

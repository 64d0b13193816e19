"""Answers to questions about the game and its words."""

import re
from functools import partial

from adventure.actions import Action, Preview, Refusal
from adventure.catalog import questions
from adventure.catalog.prose import Line
from adventure.rules import topics
from adventure.rules.jib import Jib
from adventure.rules.offers import glance


def explain(jib: Jib, action: Action) -> Preview:
    question = questions.questions(jib.book.catalog, "jib").get(action.words)
    if question is None:
        raise Refusal("refuse.not_here")
    return glance(action, partial(jib.tell, "talk.explained", lines=question.say))


def define(jib: Jib, action: Action) -> Preview:
    meaning = questions.meanings(jib.book.catalog).get(action.words)
    if meaning is None:
        raise Refusal("refuse.not_here")
    return glance(action, partial(jib.tell, "talk.explained", lines=[Line(text=meaning)]))


def unanswered(jib: Jib, action: Action) -> Preview:
    """A question that nothing bears on is still answered according to its form."""
    lines, _ = best_answer(jib, "unanswered", action.words)
    return glance(action, partial(jib.tell, "talk.unanswered", lines=lines))


def best_answer(jib: Jib, file: str, words: str) -> tuple[tuple[Line, ...], str]:
    """The lines of the question in this file that accounts for most words, and those words."""
    plain = re.sub(r"['’]|\b(the|an)\b", "", words.lower())
    found = (
        (question.say, [topics.match(plain, group) for group in question.has])
        for question in questions.questions(jib.book.catalog, file).values()
    )
    fitting = ((lines, " ".join(phrases)) for lines, phrases in found if all(phrases))
    return max(fitting, key=lambda each: len(each[1].split()), default=((), ""))

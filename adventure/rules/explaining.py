"""Answers to questions about the game and its words."""

from functools import partial

from adventure.actions import Action, Preview, Refusal
from adventure.catalog import questions
from adventure.catalog.prose import Line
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

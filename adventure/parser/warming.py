"""Loads ahead of time what would otherwise be loaded by the first line that needs it."""

from collections.abc import Iterator
from importlib import import_module

from adventure.catalog.loader import Catalog
from adventure.catalog.questions import questions
from adventure.catalog.word_lists import drifts
from adventure.parser.english import english
from adventure.parser.grammar import language
from adventure.parser.keywords import spelt_out
from adventure.parser.padding import padding
from adventure.parser.questions import terms
from adventure.parser.thesaurus import thesaurus


def warm_up(catalog: Catalog, grammar: str) -> Iterator[object]:
    """Each step is short, so that a front end can take them between key presses."""
    known = language(catalog, grammar)
    yield import_module("adventure.parser.line")
    yield known.core.openers
    yield known.families.openers
    yield thesaurus(catalog)
    yield english(catalog)
    yield padding(known)
    yield import_module("adventure.parser.spelling")
    yield terms(catalog)
    yield [spelt_out(each.has) for each in drifts(catalog, grammar).values()]
    for file in (grammar, "small_talk"):
        yield (written := questions(catalog, file))
        yield [spelt_out(each.has) for each in written.values()]

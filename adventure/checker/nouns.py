"""Every noun of a scene must have a description, for the player who examines it."""

import re
from collections.abc import Iterable, Iterator

from adventure.catalog.book import Book, split_commas
from adventure.catalog.loader import Schema
from adventure.catalog.prose import Line, Tags
from adventure.checker.faults import Fault
from adventure.narration.slots import SLOT
from adventure.rules.topics import stems


class NounPhrases(Schema):
    openers: Tags
    closers: Tags
    vague: Tags


def faults(book: Book) -> Iterator[Fault]:
    catalog = book.catalog
    grammar = catalog.load("noun_phrases", NounPhrases)
    everywhere = _heads([*book.scenery, *grammar.vague])
    for name in catalog.names("places"):
        for key, place in book.places(name).items():
            known = everywhere | _heads(place.parts)
            yield from _undescribed(f"places/{name}", key, place.scene, known, grammar)
    for name in sorted(set(catalog.names("things")) & set(catalog.names("forms"))):
        kind = book.kind(name)
        given = [key for deed in kind.deeds.values() for key in deed.gives]
        wares = [book.goods.get(key) for key in (*kind.supply, *kind.stock, *kind.sells, *given)]
        shared = _heads([*kind.words, *(word for each in wares if each for word in each.words)])
        for key, form in book.forms(name).items():
            loot = [word for item in form.loot.values() for word in item.words]
            known = everywhere | shared | _heads([*form.words, *form.parts, *loot, form.name])
            yield from _undescribed(f"forms/{name}", key, form.scene, known, grammar)


def _heads(entries: Iterable[str]) -> set[str]:
    """The last word of each name, which is the one that a scene must match."""
    return {word for entry in entries for name in split_commas(entry) for word in stems(name)[-1:]}


def _undescribed(
    file: str, key: str, scene: Iterable[Line], known: set[str], grammar: NounPhrases
) -> Iterator[Fault]:
    for line in scene:
        for phrase in _noun_phrases(line.text, grammar):
            if known.isdisjoint(stems(phrase)):
                yield Fault(file, f"{key}.scene", f"`{phrase}` has no description in `parts`")


def _noun_phrases(text: str, grammar: NounPhrases) -> Iterator[str]:
    phrase: list[str] | None = None
    # A slot is filled with a name, which has a description of its own.
    for token in [*re.findall(r"[\w'-]+|\S", SLOT.sub("@", text).lower()), "."]:
        if token == "@":
            phrase = None
        elif token in grammar.openers or token in grammar.closers or not token[0].isalnum():
            if phrase:
                yield " ".join(phrase)
            phrase = [] if token in grammar.openers else None
        elif phrase is not None:
            phrase.append(token)

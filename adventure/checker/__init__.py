"""`boors check`: finds what is wrong with content before a player does."""

from collections.abc import Iterator

from adventure.catalog.book import Book
from adventure.catalog.loader import Catalog, ContentError
from adventure.checker import dialogue, files, lines, nouns, references, season
from adventure.checker.faults import Fault


def check(packs: tuple[str, ...] = ()) -> list[str]:
    """Every fault in the shipped content and these packs, each naming its file and key."""
    try:
        catalog = Catalog(packs)
        if broken := files.load_everything(catalog):
            return broken
        return [fault.describe(catalog) for fault in _faults(Book(catalog))]
    except ContentError as error:
        return [str(error)]


def _faults(book: Book) -> Iterator[Fault]:
    yield from files.strays(book.catalog)
    yield from references.faults(book)
    yield from season.faults(book)
    yield from dialogue.faults(book)
    yield from lines.faults(book)
    yield from nouns.faults(book)

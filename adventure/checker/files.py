"""Every file must load, and must be one that the game reads."""

from collections.abc import Callable, Iterator
from functools import partial

from adventure.bowl.teams import open_rulebook
from adventure.catalog import business, prose, questions, replies, vocabulary, word_lists
from adventure.catalog.book import GRADE_FILES, Book
from adventure.catalog.loader import Catalog, ContentError, Schema
from adventure.checker.faults import Fault
from adventure.modes.bowl.phrasebook import phrasebook

OPEN_FOLDERS = (
    "things",
    "forms",
    "places",
    "scenery",
    "business/forms",
    "business/places",
    "replies/forms",
    "replies/places",
    "vocabulary/families",
    "vocabulary/jib",
)
"""A pack may add files of any name to these."""
LAZY_PARTS = ("tales", "twists", "topics", "scenery", "season", "local")
"""The parts of a `Book` that are not loaded until they are asked for."""


class Recorded(Schema):
    """content/tags.toml: the names that the rules use, which no other content would show."""

    flags: tuple[str, ...]
    tallies: tuple[str, ...]
    done: tuple[str, ...]
    kinds: tuple[str, ...]


def recorded(catalog: Catalog) -> Recorded:
    return catalog.load("tags", Recorded)


def load_everything(catalog: Catalog) -> list[str]:
    book = Book(catalog)
    loaders: list[Callable[[], object]] = [
        *(partial(getattr, book, name) for name in LAZY_PARTS),
        *(partial(book.kind, name) for name in catalog.names("things")),
        *(partial(book.forms, name) for name in catalog.names("forms")),
        *(partial(book.places, name) for name in catalog.names("places")),
        *(partial(book.loot, grade) for grade in GRADE_FILES),
        *(partial(prose.decks, catalog, name) for name in catalog.names("prose")),
        *(
            partial(vocabulary.verbs, catalog, name)
            for name in catalog.names("vocabulary")
            if name != "common"
        ),
        *(partial(business.business, catalog, name) for name in business.files(catalog)),
        *(partial(replies.replies, catalog, name) for name in replies.files(catalog)),
        partial(vocabulary.idioms, catalog, "jib"),
        *(partial(questions.questions, catalog, name) for name in catalog.names("questions")),
        partial(questions.meanings, catalog),
        partial(vocabulary.common, catalog),
        partial(word_lists.nouns, catalog),
        partial(word_lists.padding, catalog),
        partial(word_lists.english, catalog),
        partial(word_lists.drifts, catalog, "jib"),
        partial(vocabulary.families, catalog),
        partial(recorded, catalog),
        partial(open_rulebook, catalog),
        partial(phrasebook, catalog),
        partial(prose.label, catalog, "nick"),
    ]
    broken = []
    for load in loaders:
        try:
            load()
        except ContentError as error:
            broken.append(str(error))
    return broken


def strays(catalog: Catalog) -> Iterator[Fault]:
    """Files and decks in a pack that nothing would ever read."""
    shipped = Catalog()
    for pack in catalog.roots[1:]:
        for path in sorted(pack.rglob("[!.]*.toml")):
            name = path.relative_to(pack).with_suffix("").as_posix()
            folder, _, file = name.rpartition("/")
            if not shipped.sources(name):
                if folder not in OPEN_FOLDERS:
                    yield Fault(name, "", "the game reads no file of this name")
            elif folder == "prose":
                for key in prose.decks(catalog, file).keys() - prose.decks(shipped, file).keys():
                    yield Fault(name, key, "unreachable: the game never tells this deck")

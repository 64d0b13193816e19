"""Scenery: the parts of a thing or a street, and the nouns that only the prose has mentioned."""

from adventure.catalog.book import split_commas
from adventure.events import Name
from adventure.rules.jib import Jib
from adventure.rules.state import Thing

MENTIONED = "~"
"""Before a word, the id of a noun that only the prose has mentioned."""
PLACE = "place"


def of(jib: Jib, thing: Thing | None) -> dict[str, str]:
    """Descriptions by noun id: a thing's own scenery, or the street's."""
    street = jib.state.street
    if thing is None:
        parts = jib.book.places(street.district)[street.place].parts
        return {f"{PLACE}/{words}": text for words, text in parts.items()}
    parts = jib.book.parts(thing.kind, thing.form)
    return {f"{thing.id}/{words}": text for words, text in parts.items()}


def is_scenery(jib: Jib, noun: str) -> bool:
    owner, _, part = noun.rpartition("/")
    return part.startswith(MENTIONED) or (bool(owner) and noun in of(jib, jib.thing(noun)))


def words(noun: str) -> tuple[str, ...]:
    return split_commas(noun.rpartition("/")[2].removeprefix(MENTIONED))


def word(noun: str) -> str:
    return words(noun)[0]


def name(noun: str) -> Name:
    called = word(noun)
    plural = called.endswith("s") and not called.endswith(("ss", "us", "is"))
    return Name(f"the {called}", "they" if plural else "it")

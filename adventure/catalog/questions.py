"""What players ask the game itself: content/questions/ and content/meanings.toml."""

from adventure.catalog.business import Written
from adventure.catalog.loader import Catalog
from adventure.catalog.prose import Tags
from adventure.catalog.vocabulary import Phrases


class Question(Written):
    has: tuple[Phrases, ...]
    """The line must have a phrase from each of these groups."""
    target: Tags = ()
    """The line must also name a thing with these tags, which is T in `means`."""


def questions(catalog: Catalog, grammar: str) -> dict[str, Question]:
    return catalog.tables(f"questions/{grammar}", dict[str, Question])


def meanings(catalog: Catalog) -> dict[str, str]:
    """Each is filed under its words, with commas between them."""
    return catalog.load("meanings", dict[str, str])

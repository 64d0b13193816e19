"""The lists in content/vocabulary/words/, which are read only when a plain reading fails."""

from pydantic import Field

from adventure.catalog.loader import Catalog, Schema
from adventure.catalog.prose import Tags
from adventure.catalog.vocabulary import Phrases


class Nouns(Schema):
    """What players call things, whatever the things call themselves."""

    synonyms: tuple[Phrases, ...]
    kinds: dict[str, Phrases]
    """A tag, or a pronoun for people, and the words for anything that has it."""
    sorts: dict[str, Tags] = Field(default_factory=dict)
    """A general word, and the words of the prose that it may stand for: `fish` for `carp`."""
    places: dict[str, Phrases]
    """A tag, and the words after a noun that ask for it: `beer for sale`."""
    sought: dict[str, Phrases]
    """Things that players go looking for, by the answer they get when there is none."""
    people: dict[str, Tags] = Field(default_factory=dict)
    """Words for grown people, under `he`, `she`, `either` or `they`."""
    questions: dict[str, Tags] = Field(default_factory=dict)
    """A command, and the words that make it the answer to a question."""
    adjectives: Tags
    body: Tags
    ambient: Tags
    absent: Tags
    """Everyday nouns. They are never taken for a misspelling of something else."""


class Padding(Schema):
    """What can be left out of a command that failed as it stood."""

    openings: Phrases
    anywhere: Phrases
    interjections: Phrases
    """Before a comma, these go even if the command would pass with them."""
    narrating: Phrases
    """Before a verb, these say that he does it."""
    lead_ins: Phrases
    """Before a verb, these are no deed of their own."""
    diverting: Phrases
    """After a deed, these say that it is a distraction."""
    rephrased: dict[str, Phrases]
    """Words to open a sentence with, and the openings that they stand in for."""
    irregular: dict[str, str]
    """Forms of verbs that no suffix explains."""


class Drift(Schema):
    """What a line comes to if it has these words in it, and means nothing better."""

    has: tuple[Phrases, ...]
    means: str
    """A command, in which T and U stand for nouns of the line that have these tags."""
    target: Tags = ()
    using: Tags = ()
    stopped: bool = False
    """Only while trouble is waiting for an answer."""
    answering: bool = False
    """It is a reply to a character's question, and comes before any other reading."""
    anywhere: bool = False
    """Its words may be spread over several sentences."""
    sure: bool = False
    """The words leave no doubt, so a crime needs no confirming."""


class English(Schema):
    """Common words by part of speech, with white space between them. See scripts/lexicon.py."""

    things: str
    notions: str
    verbs: str
    adjectives: str
    others: str


def english(catalog: Catalog) -> English:
    return catalog.load("vocabulary/words/english", English)


def nouns(catalog: Catalog) -> Nouns:
    return catalog.load("vocabulary/words/nouns", Nouns)


def padding(catalog: Catalog) -> Padding:
    return catalog.load("vocabulary/words/padding", Padding)


def drifts(catalog: Catalog, grammar: str) -> dict[str, Drift]:
    return catalog.tables(f"vocabulary/drifts/{grammar}", dict[str, Drift])

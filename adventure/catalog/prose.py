"""Decks of lines, in content/prose/, and the short labels in content/labels/."""

from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, model_validator

from adventure.catalog.loader import Catalog, ContentError, Schema
from adventure.events import Role


def split_words(value: Any) -> Any:
    return value.split() if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | dict) else value


Tags = Annotated[tuple[str, ...], BeforeValidator(split_words)]
"""Written as one string: `"drunk !rudd"`."""


class Line(Schema):
    text: str
    when: Tags = ()

    @model_validator(mode="before")
    @classmethod
    def _from_bare_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value


Lines = Annotated[tuple[Line, ...], BeforeValidator(_listed)]
"""One line, or a list of them."""


class Deck(Schema):
    """Everything that can be said about one kind of event."""

    role: Role = "story"
    slots: Tags = ()
    """The facts that the event brings, beyond those that its mode always supplies."""
    tags: Tags = ()
    """Likewise, the tags that it may bring."""
    lines: Lines = ()
    plain: str = ""
    """The bare fact, for when every fitting line has been told. Empty means say nothing."""
    joins: bool = False
    """It runs on from the passage before, in one paragraph."""
    chapter: bool = False
    """It begins a new jib of a season, in which old lines may be told again if need be."""
    repeats: bool = False
    """Its lines may be told again: refusals, and anything the player asks to re-read."""


def decks(catalog: Catalog, file: str) -> dict[str, Deck]:
    return catalog.load(f"prose/{file}", dict[str, Deck])


@cache
def deck(catalog: Catalog, key: str) -> Deck:
    file, _, name = key.partition(".")
    found = decks(catalog, file).get(name)
    if found is None:
        raise ContentError(f"prose/{file}.toml", name, "no such deck")
    return found


@cache
def label(catalog: Catalog, key: str) -> str:
    """The words for a roll, a modifier or a status. Most keys already read as English."""
    return catalog.load("labels", dict[str, str]).get(key) or key.replace("_", " ")

"""Business, in content/business/: what comes of trying the things that the prose invites."""

from typing import Self

from pydantic import model_validator

from adventure.catalog.loader import Catalog, Schema
from adventure.catalog.prose import Lines, Tags
from adventure.catalog.vocabulary import Phrases

ANY = "any"
"""The table that serves every other in its file."""
ITSELF = "@"
"""Among the nouns of `to`, any name for the thing that the table is about."""


class Written(Schema):
    say: Lines = ()
    means: str = ""
    """A command that it comes to, in place of `say`."""

    @model_validator(mode="after")
    def _has_one_result(self) -> Self:
        if bool(self.say) == bool(self.means):
            raise ValueError("give `say` or `means`, and not both")
        return self


class Business(Written):
    do: Phrases
    """The verbs that do it."""
    to: Phrases = ()
    """The command must name one of these, if it names anything."""
    when: Tags = ()
    pleases: bool = False
    """It makes a good impression on the people that it is done for."""


Tables = dict[str, dict[str, Business]]


def business(catalog: Catalog, file: str) -> Tables:
    """What is written for one file of forms, places or items. A pack's own may have none."""
    return catalog.tables(f"business/{file}", Tables)


def files(catalog: Catalog) -> list[str]:
    folders = ("", "forms/", "places/", "loot/")
    return [folder + name for folder in folders for name in catalog.names(f"business/{folder}")]

"""Replies, in content/replies/: how each person takes what nobody foresaw."""

from adventure.catalog.loader import Catalog, Schema
from adventure.catalog.prose import Lines

FOLDERS = ("forms", "places")


class Replies(Schema):
    """Each line follows the player's own words, and must suit any words of its kind."""

    explains: Lines = ()
    """Who they are, what has happened and why, for any question about the scene."""
    asked: Lines = ()
    """For a question about anything else."""
    told: Lines = ()
    requested: Lines = ()
    insulted: Lines = ()
    flattered: Lines = ()
    watching: Lines = ()
    """For anything that he does in front of them."""


def replies(catalog: Catalog, file: str) -> dict[str, Replies]:
    return catalog.tables(f"replies/{file}", dict[str, Replies])


def files(catalog: Catalog) -> list[str]:
    return [f"{folder}/{name}" for folder in FOLDERS for name in catalog.names(f"replies/{folder}")]

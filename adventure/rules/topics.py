"""Finds a topic of conversation in the player's own words."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

IDLE = frozenset({"the", "and", "for", "you", "your", "man", "one", "way", "own", "old", "other"})

ROOT = 5
"""The letters that `hypnotize` must share with `hypnosis`."""


def roots(text: str) -> set[str]:
    words = (stem for stem in stems(text) if len(stem) > 2 and stem not in IDLE)
    return {re.sub(r"(?<=...)(ing|ed|e)$", "", word)[:ROOT] for word in words}


def stems(text: str) -> list[str]:
    """The words of a text, without case, accents or a final s."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    words = re.findall(r"\w\w+", plain.encode("ascii", "ignore").decode())
    return [word.removesuffix("s") if len(word) > 3 else word for word in words]


def match(words: str, phrases: Iterable[str]) -> str:
    """The longest of the phrases that the words contain, singular or plural."""
    said = _spaced(words)
    found = [phrase for phrase in phrases if (sought := _spaced(phrase)) and sought in said]
    return max(found, key=len, default="")


@lru_cache(maxsize=4096)
def _spaced(text: str) -> str:
    return "".join(f" {stem} " for stem in stems(text))

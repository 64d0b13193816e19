"""Finds a topic of conversation in the player's own words."""

import re
import unicodedata
from collections.abc import Iterable


def _stems(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()
    return "".join(f" {word.removesuffix('s')} " for word in re.findall(r"\w\w+", plain))


def match(words: str, phrases: Iterable[str]) -> str:
    """The longest of the phrases that the words contain, singular or plural."""
    said = _stems(words)
    found = [phrase for phrase in phrases if (stems := _stems(phrase)) and stems in said]
    return max(found, key=len, default="")

"""Players' own words: names, seeds, and anything read from somebody else's file."""

import re
import unicodedata
from datetime import date

MAX_NAME = 40
MAX_SEED = 200

UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
"""What a terminal would obey, or a file could not hold."""

DAILY = "Daily "
"""No folded seed has a capital letter, so none can be a daily's."""


def printable(text: str) -> str:
    return UNPRINTABLE.sub("\ufffd", text)


def one_line(text: str) -> str:
    return text if text.isprintable() else printable(" ".join(text.split()))


def fold(text: str) -> str:
    """One form for all the ways of typing a seed, or the name of a save."""
    return unicodedata.normalize("NFC", text.strip().casefold())


def daily_seed(day: date) -> str:
    return f"{DAILY}{day}"


def daily_date(seed: str) -> date:
    return date.fromisoformat(seed.removeprefix(DAILY))

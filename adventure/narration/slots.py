"""Fills the slots of a line: `{item.the}`, `{mark.he} turn{mark.s} round`."""

import re
from collections.abc import Callable, Mapping
from functools import cache

from adventure.events import Fact, Name

SLOT = re.compile(r"\{(\w+)(?:\.(\w+))?\}")
SENTENCE_START = re.compile(r"""(?:^|[.!?]["”]? |\n)["“]?$|[:,] ["“]$""")
UNITS = re.compile(r"^( (?:block|minute))s\b")
"""After a slot that holds 1, these lose their s."""

OBJECT = {"he": "him", "she": "her", "it": "it", "they": "them"}
POSSESSIVE = {"he": "his", "she": "her", "it": "its", "they": "their"}


def _agreeing(singular: str, plural: str) -> Callable[[Name], str]:
    return lambda name: plural if name.pronoun == "they" else singular


FORMS: dict[str, Callable[[Name], str]] = {
    "a": lambda name: name.text,
    "the": lambda name: name.the,
    "he": lambda name: name.pronoun,
    "him": lambda name: OBJECT[name.pronoun],
    "his": lambda name: POSSESSIVE[name.pronoun],
    "is": _agreeing("is", "are"),
    "was": _agreeing("was", "were"),
    "has": _agreeing("has", "have"),
    "s": _agreeing("s", ""),
    "es": _agreeing("es", ""),
}


@cache
def _pieces(template: str) -> tuple[list[tuple[str, str, str, bool]], str]:
    """For each slot: the text before it, its name, its form, and whether it opens a sentence."""
    slots, end = [], 0
    for slot in SLOT.finditer(template):
        opens = SENTENCE_START.search(template, max(0, slot.start() - 4), slot.start())
        slots.append((template[end : slot.start()], slot[1], slot[2], bool(opens)))
        end = slot.end()
    return slots, template[end:]


def fill(template: str, facts: Mapping[str, Fact]) -> str:
    """One pass only, so braces in a player's own words stay as they were typed."""
    slots, rest = _pieces(template)
    filled, just_one = "", False
    for before, name, form, opens_sentence in slots:
        fact = facts[name]
        if isinstance(fact, Name):
            text = FORMS[form](fact) if form else fact.bare
        else:
            text = f"{fact:,}" if isinstance(fact, int) else fact
        filled += UNITS.sub(r"\1", before) if just_one else before
        filled += text[:1].upper() + text[1:] if opens_sentence else text
        just_one = fact == 1
    return filled + (UNITS.sub(r"\1", rest) if just_one else rest)

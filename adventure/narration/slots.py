"""Fills the slots of a line: `{item.the}`, `{mark.he} turn{mark.s} round`."""

import re
from collections.abc import Callable, Mapping

from adventure.events import Fact, Name

SLOT = re.compile(r"\{(\w+)(?:\.(\w+))?\}")
SENTENCE_START = re.compile(r"""(?:^|[.!?]["”]? |\n)["“]?$|[:,] ["“]$""")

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


def fill(template: str, facts: Mapping[str, Fact]) -> str:
    """One pass only, so braces in a player's own words stay as they were typed."""

    def replace(slot: re.Match[str]) -> str:
        fact = facts[slot[1]]
        if isinstance(fact, Name):
            text = FORMS[slot[2]](fact) if slot[2] else fact.bare
        else:
            text = f"{fact:,}" if isinstance(fact, int) else fact
        opens_sentence = SENTENCE_START.search(template, max(0, slot.start() - 4), slot.start())
        return text[:1].upper() + text[1:] if opens_sentence else text

    return SLOT.sub(replace, template) if "{" in template else template

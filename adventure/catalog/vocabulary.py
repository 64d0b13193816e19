"""The words that the parser knows, in content/vocabulary/. See docs/parser.md for the format."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from adventure.catalog.loader import Catalog, Schema
from adventure.catalog.prose import Tags

FRAME_PART = re.compile(r"[TUAW](:!?\w+(/!?\w+)*)?|[NC]|[a-z0-9$/']+|\[[a-z0-9$/']+\]")


def _split_phrases(value: Any) -> Any:
    if isinstance(value, str):
        return [phrase for part in value.split(",") if (phrase := part.strip())]
    return value


def _checked_frame(frame: str) -> str:
    for part in frame.split():
        if not FRAME_PART.fullmatch(part):
            raise ValueError(f"`{part}` is neither a slot (T U N W A C) nor a lower-case word")
    return frame


def _checked_openings(phrases: tuple[str, ...]) -> tuple[str, ...]:
    if optional := next((phrase for phrase in phrases if phrase.startswith("[")), ""):
        raise ValueError(f"`{optional}` begins with an optional word; write it both ways")
    return phrases


Phrases = Annotated[tuple[str, ...], BeforeValidator(_split_phrases)]
"""Written as one string, with commas between them."""
Frames = tuple[Annotated[str, AfterValidator(_checked_frame)], ...]


class Rule(Schema):
    """Some ways to say a verb: any phrase of `say`, followed by any frame of `then`."""

    say: Annotated[Phrases, AfterValidator(_checked_openings)]
    then: Frames = ("",)
    target: str = ""
    """A noun that the phrase itself implies: `west` goes `left`."""
    words: str = ""
    """Words that the phrase itself implies: `how much is a bribe` asks for help on `police`."""
    prefer_target: Tags = ()
    prefer_using: Tags = ()
    all: Tags = ()
    """The tags of what ALL covers. Left out, the verb takes one thing at a time."""
    afar: bool = False
    """A thing glimpsed down a street may stand for that way: `go to the pub`."""
    order: bool = False
    """It means this only as an order to someone else."""
    fits: Tags = ()
    """The first words that a family's own lines are true of. Left out, they are true of all."""
    group: str = ""
    """The heading that `verbs` lists it under."""


class Verbs(Schema):
    """The verbs of one mode."""

    verbs: dict[str, tuple[Rule, ...]] = Field(default_factory=dict)
    sets: dict[str, Tags] = Field(default_factory=dict)
    """Sets of words, which phrases and frames use as `$name`."""
    borrows: dict[str, Tags] = Field(default_factory=dict)
    """Verbs taken over from another mode's file."""
    families: bool = False
    """Whether everyday verbs are understood too."""


class Common(Verbs):
    """What holds in every mode: the meta verbs and the function words."""

    family_frames: Frames
    placeholders: dict[str, str]
    """How `verbs` shows each kind of slot."""
    numbers: dict[str, int]
    ordinals: dict[str, int]
    pronouns: dict[str, Tags]
    possessives: dict[str, Tags]
    retold: dict[str, str]
    """The first person, and what it becomes when a command is told back."""


def common(catalog: Catalog) -> Common:
    return catalog.load("vocabulary/common", Common)


def verbs(catalog: Catalog, grammar: str) -> Verbs:
    return catalog.load(f"vocabulary/{grammar}", Verbs)


def idioms(catalog: Catalog, grammar: str) -> dict[str, tuple[Rule, ...]]:
    """A mode's rules beyond those that the game itself speaks in."""
    found: dict[str, tuple[Rule, ...]] = {}
    for name in catalog.names(f"vocabulary/{grammar}"):
        for verb, rules in verbs(catalog, f"{grammar}/{name}").verbs.items():
            found[verb] = found.get(verb, ()) + rules
    return found


def families(catalog: Catalog) -> dict[str, Rule]:
    """Everyday verbs, by family. Their own frames come on top of `family_frames`."""
    return {
        family: rule
        for name in catalog.names("vocabulary/families")
        for family, rule in catalog.load(f"vocabulary/families/{name}", dict[str, Rule]).items()
    }

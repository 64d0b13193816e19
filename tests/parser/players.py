"""What real players typed, and how much of it the parser follows."""

from pathlib import Path

from adventure.parser import Understood
from tests.parser.street import USUAL, Street, noun, said

OBJECTS = ("", " hat", " geezer", " hat to geezer")
# The typos that were not made in a noun, each in a command of its own.
NOT_NOUNS = {"out": "go {}", "towards": "go {} geezer", "x it": "{}", "x machine": "{}"}
VERBS = {"close", "get", "knock", "look", "fly", "take", "twist", "use", "smell", "write on"}


def rows(name):
    lines = (Path(__file__).parent / "data" / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def understood(phrase):
    """Whether the verb phrase is taken as it stands, alone or with an object."""
    for rest in OBJECTS:
        street = Street()
        street.read("look")
        street.read("x qqq")
        reading = street.read(phrase + rest)[0]
        if isinstance(reading, Understood) and not reading.corrected:
            return True
    return False


def fate(typed, meant):
    """`mended`, `offered` or `missed`, with the word meant in a street of other things."""
    things = [meant.split()[-1]]
    command = NOT_NOUNS.get(meant, "x {}")
    if meant in VERBS or meant == "open box":
        command, things = ("{}" if meant in ("look", "open box") else "{} box"), ["box"]
    elif meant in NOT_NOUNS:
        things = ["machine"]
    street = Street(*USUAL, *(noun(thing, f"a {thing}", thing) for thing in things))
    street.read(f"x {things[0]}")
    reading = street.one(command.format(typed))
    if isinstance(reading, Understood):
        return "mended" if reading.corrected == command.format(meant) else "missed"
    return "offered" if f"oops {meant}" in said(reading) else "missed"

"""A small street with just enough rules to choose between nouns, for testing the parser alone."""

from adventure.actions import Missing, Preview, Refusal
from adventure.catalog.loader import open_catalog
from adventure.events import Name
from adventure.mode import Mode, Noun, Scope
from adventure.narration.sums import phrase
from adventure.parser import Misread, Parser, ParserMemory
from adventure.reply import Suggestion, View

CATALOG = open_catalog()


def noun(noun_id, name, words, tags="", pronoun="it", **more):
    return Noun(
        noun_id, Name(name, pronoun), tuple(words.split(", ")), frozenset(tags.split()), **more
    )


ME = noun("me", "yourself", "me", "self person")
WAYS = (
    noun("left", "the left street", "left", "way"),
    noun("right", "the right street", "right", "way"),
    noun("side", "the side street", "side street, side", "way"),
)
RUDD = noun("rudd", "Rudd", "rudd", "person friend", "he")
GEEZER = noun("geezer", "a geezer", "geezer", "person", "he")
WALLET = noun("wallet", "a fat wallet", "wallet", "loot", owner="geezer")
CAFE = noun("cafe", "a café", "café")
TABLE = noun("table", "a table", "table", "scenery")
CROWD = noun("crowd", "a crowd", "crowd", "crowd", "they")
STONE = noun("stone", "a stone", "stone", "loose missile", count=6)
BOTTLE = noun("bottle", "a bottle", "bottle", "held missile", count=4)
CAN = noun("can", "a can of beer", "beer, can", "held missile drink")
HAT = noun("hat", "a straw hat", "hat", "held loot wear")
WINE = noun("wine", "a wine bottle", "wine, bottle", "held drink missile")
PIE = noun("pie", "a meat pie", "pie", "for_sale food")
COPPERS = tuple(noun(f"copper{n}", "a copper", "copper", "person police", "he") for n in (1, 2))
STALLS = tuple(noun(f"{w}_stall", f"a {w} stall", "stall") for w in ("watch", "fruit"))
USUAL = (RUDD, GEEZER, WALLET, CAFE, TABLE, CROWD, STONE, BOTTLE, CAN, HAT, PIE)


class Street(Mode):
    begin = snapshot = restore = apply = ending = None

    def __init__(self, *nouns, answers=()):
        self.here = Scope("jib", (ME, *WAYS, *(nouns or USUAL)), answers)
        self.parser = Parser(CATALOG, ParserMemory())

    def scope(self):
        return self.here

    def view(self):
        return View(mode="jib", title="", suggestions=(Suggestion("go left"), Suggestion("chant")))

    def preview(self, action):
        tags = {each.id: each.tags for each in self.here.nouns}
        if action.verb == "drop" and "held" not in tags.get(action.target, ()):
            raise Refusal("parser.no_again")
        if action.verb == "throw" and not action.target:
            raise Missing("parser.no_again", "target", ("geezer", "crowd"))
        return Preview(action, lambda: None, risky=action.verb in ("nick", "fight", "throw"))

    def read(self, line):
        """How a command is told back has tests of its own, so here it is left out."""
        return [
            each if isinstance(each, Misread) else each._replace(actions=unsaid(each.actions))
            for each in self.parser.read(line, self)
        ]

    def one(self, line):
        (reading,) = self.read(line)
        return reading

    def actions(self, line):
        readings = self.read(line)
        assert not isinstance(readings[-1], Misread), said(readings[-1])
        return [action for reading in readings for action in reading.actions]


def said(misread):
    return " ".join(phrase(CATALOG, event) for event in misread.events)


def unsaid(actions):
    return tuple(action._replace(said="") for action in actions)

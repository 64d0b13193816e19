"""A jib to experiment on: typed commands, loaded dice, and a street that the test dresses."""

from adventure import modes
from adventure.actions import Refusal
from adventure.dice import Dice, Roll
from adventure.events import Event
from adventure.mode import Setup
from adventure.narration.narrator import Narrator, NarratorMemory
from adventure.parser import Parser, ParserMemory, Understood
from adventure.rules import city, encounters, items, streets, verbs

NUISANCES = (
    *("crowd", "chant_crowd", "chant_police", "provokes", "touchy", "scatter"),
    *("police", "pursuit", "wagon", "escort", "trousers", "temper", "wrong_bus"),
)
WIN, LOSE = 1, 9
"""Faces of a check's d10. LOSE stops short of 10, which would bring a twist."""


class LoadedDice(Dice):
    """Rolls what it is told to. Otherwise no x-in-6 nuisance happens unless it is certain."""

    def __init__(self, seed, counts):
        super().__init__(seed, counts)
        self.loaded = {}

    def die(self, sides, purpose, subject=""):
        if queue := self.loaded.get(purpose):
            return queue.pop(0) if len(queue) > 1 else queue[0]
        return 6 if purpose in NUISANCES else super().die(sides, purpose, subject)


class Play:
    def __init__(self, background="spouse", *, seed="test", plain=True, **setup):
        """A sober Boor with 50 cash and only his background's kit, in a bare street, alone."""
        if background:
            row = modes.create(Setup(seed=seed)).book.tables.backgrounds.index(background)
            setup["background"] = 10 * (row // 6 + 1) + row % 6 + 1
        self.mode = modes.create(Setup(seed=seed, **setup))
        self.jib, self.state = self.mode.jib, self.mode.jib.state
        self.parser = Parser(self.jib.book.catalog, ParserMemory())
        self.narrator = Narrator(self.jib.book.catalog, seed, NarratorMemory())
        self.happenings = self.mode.begin()
        self.jib.dice = self.dice = LoadedDice(seed, self.state.rolled)
        if plain:
            self._clear_the_stage(background)

    def _clear_the_stage(self, background):
        state, kit = self.state, self.jib.book.backgrounds[background].kit
        state.city.won, state.encounter_due = False, 10_000
        state.city.distance = state.blocks = 60
        state.boor.items = [item for item in state.boor.items if item.key in kit]
        state.boor.cash = state.boor.start_cash = 50
        state.boor.juice = 0
        self.change(lambda: streets.set_down(self.jib, "test"))

    @property
    def boor(self):
        return self.state.boor

    def change(self, run):
        self.mode.forget()
        self.happenings = verbs.change(self.jib, run)
        self.text = " ".join(passage.text for passage in self.narrator.tell(self.happenings))

    def load(self, **faces):
        """Force the dice of each purpose. The last face of a list goes on being rolled."""
        for purpose, face in faces.items():
            self.dice.loaded[purpose] = list(face) if isinstance(face, list) else [face]
        return self

    def meet(self, kind, **wanted):
        """Stand a thing in the street, rolling again until it has the attributes wanted."""
        for _ in range(200):
            before = self.state.model_copy(deep=True)
            sample = city.build_next(self.jib, kind)
            self.state.street = before.street
            if all(getattr(sample, name) == value for name, value in wanted.items()):
                self.state.rolled.clear()
                self.state.rolled.update(before.rolled)
                self.change(lambda: encounters.stage(self.jib, kind))
                return self.jib.thing(sample.id)
        raise AssertionError(f"no {kind} with {wanted}")

    def carry(self, key, count=1, worth=0):
        """Hand him goods by key, or a piece of loot by grade."""
        origin = f"test{len(self.boor.items)}"
        loot = key in ("C", "B", "A")
        item = (
            items.find(self.jib, key, origin) if loot else items.make(self.jib, key, origin, count)
        )
        item.worth = worth or item.worth
        self.change(lambda: items.pocket(self.jib, item))
        return item

    def count(self, key):
        return sum(item.count for item in self.boor.items if item.key == key)

    def preview(self, line):
        self.mode.forget()
        self.jib.forget()
        reading = self.parser.peek(line, self.mode)
        assert isinstance(reading, Understood), (line, reading)
        return self.mode.preview(reading.actions[0])

    def chance(self, line):
        return self.preview(line).odds.chance

    def modifiers(self, line):
        return dict(self.preview(line).odds.modifiers)

    def do(self, *lines):
        for line in lines:
            self.happenings = self.mode.apply(self.preview(line))
            self.text = " ".join(passage.text for passage in self.narrator.tell(self.happenings))
        return self

    def refusal(self, line):
        try:
            self.preview(line)
        except Refusal as refusal:
            return refusal.key
        return None

    @property
    def told(self):
        return [each.key for each in self.happenings if isinstance(each, Event)]

    def rolls(self, name):
        return [
            each for each in self.happenings if isinstance(each, Roll) and each.odds.name == name
        ]

"""A season to experiment on: typed commands, and jibs that end as the test says."""

from adventure import modes
from adventure.actions import Refusal
from adventure.events import Event
from adventure.mode import Setup
from adventure.narration.narrator import Narrator, NarratorMemory
from adventure.parser import Parser, ParserMemory, Understood
from adventure.rules import score, verbs
from adventure.rules.state import Away
from tests.rules.support import LoadedDice, Play


def away(background="debt", fixture="grubnitz", history=0, **pips):
    """A bare street in a season's jib. The Boor has Cunning and Nose 3, and the rest 2."""
    play = Play(background)
    play.state.away = Away(fixture=fixture, history=history)
    play.boor.sheet.pips.update(pips)
    return play


class Season:
    def __init__(self, seed="test", **setup):
        self.mode = modes.create(Setup(mode="season", seed=seed, **setup))
        self.parser = Parser(self.mode.catalog, ParserMemory())
        self.narrator = Narrator(self.mode.catalog, seed, NarratorMemory())
        self._hear(self.mode.begin())

    def _hear(self, happenings):
        self.told = [each.key for each in happenings if isinstance(each, Event)]
        self.text = " ".join(passage.text for passage in self.narrator.tell(happenings))

    @property
    def state(self):
        return self.mode.state

    @property
    def jib(self):
        return self.mode.away.jib

    def end_jib(self, ending="train", take=0, tales=0):
        """End it here, on the first train, with exactly this many tales."""
        state = self.state.jib
        state.boor.cash = state.boor.start_cash + take
        verbs.change(self.jib, lambda: score.finish(self.jib, ending))
        state.tales = list(self.mode.book.tales)[:tales]
        self.mode.away.forget()
        return self

    def come_home(self, ending="train", take=0, tales=0):
        return self.end_jib(ending, take, tales).do("go home")

    def flush(self, history=0, fixtures=1):
        """At the local after this many fixtures, out of debt and with money to burn."""
        self.state.debt = 0
        for _ in range(fixtures - 1):
            self.come_home().do("set off")
        self.come_home(take=50_000)
        self.state.history = history
        return self

    def preview(self, line):
        reading = self.parser.peek(line, self.mode)
        assert isinstance(reading, Understood), (line, reading)
        return self.mode.preview(reading.actions[0])

    def do(self, *lines):
        for line in lines:
            self._hear(self.mode.apply(self.preview(line)))
        return self

    def roll(self, line, face):
        """Do something at the local with its d10 loaded."""
        self.mode.pub.dice = dice = LoadedDice(self.state.seed, self.state.rolled)
        dice.loaded[self.preview(line).odds.name] = [face]
        return self.do(line)

    def refusal(self, line):
        try:
            self.preview(line)
        except Refusal as refusal:
            self._hear([self.mode.explain(refusal)])
            return refusal.key
        return None

"""Plays a mode from typed lines, and keeps what is said."""

from adventure import modes
from adventure.actions import Refusal
from adventure.catalog.loader import open_catalog
from adventure.mode import Setup
from adventure.modes.bowl.match import MatchMode
from adventure.modes.bowl.match_state import MatchState
from adventure.narration.narrator import Narrator, NarratorMemory
from adventure.parser import Parser, ParserMemory

CATALOG = open_catalog()


class Table:
    def __init__(self, mode, seed="test"):
        self.mode = mode
        self.narrator = Narrator(CATALOG, seed, NarratorMemory())
        self.parser = Parser(CATALOG, ParserMemory())
        self.log = []

    @classmethod
    def new(cls, seed="test"):
        table = cls(modes.create(Setup(mode="bowl", seed=seed)), seed)
        table.mode.begin()
        return table

    @classmethod
    def of(cls, street):
        return cls(MatchMode(CATALOG, MatchState("test", street.match)))

    def preview(self, line):
        action = self.mode.shorthand(line) or self.parser.peek(line, self.mode).actions[0]
        return self.mode.preview(action)

    def happen(self, line):
        preview = self.preview(line)
        happenings = []
        while preview:
            self.log.append(preview.action)
            happenings += self.mode.apply(preview)
            move = self.mode.automatic()
            preview = move and self.mode.preview(move)
        return happenings

    def say(self, line):
        return "\n".join(passage.text for passage in self.narrator.tell(self.happen(line)))

    def refusal(self, line):
        """The reason given, once it is known to have cost nothing."""
        before = self.mode.snapshot()
        try:
            self.preview(line)
        except Refusal as refusal:
            assert self.mode.snapshot() == before
            return self.narrator.tell([self.mode.explain(refusal)])[0].text
        raise AssertionError(f"{line!r} was allowed")

    @property
    def suggested(self):
        return [suggestion.command for suggestion in self.mode.view().suggestions]

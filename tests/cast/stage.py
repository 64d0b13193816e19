"""A bare street for Rudd and the fortune teller, and a transcript of their parts alone."""

from adventure.events import Event, Name
from adventure.narration.narrator import Narrator, NarratorMemory
from adventure.rules import score, streets
from tests.rules.support import LOSE, WIN, Play

CAST = frozenset({"kind:rudd", "kind:rudd_pub", "kind:fortune_teller"})
OWN_DECKS = ("rudd.", "teller.")
SLOTS = [
    "name",
    "age",
    "home",
    "city",
    "club",
    "obsession",
    "left",
    "right",
    "take",
    "debt",
    "blocks",
    "time",
]
STAND_INS = {slot: slot.upper() for slot in SLOTS} | {"item": Name("an ITEM")}
"""What fills a slot is written or tuned elsewhere, so a transcript shows only the slot."""


def is_theirs(event):
    if event.key == "street.arrives":
        return "kind:rudd" in event.tags
    scripted = event.key.startswith("deeds.") and not CAST.isdisjoint(event.tags)
    return scripted or event.key.startswith(OWN_DECKS)


class Stage(Play):
    """Every check is won unless `losing` says otherwise."""

    def __init__(self, *flags, seed="cast"):
        self.script = []
        self.own_narrator = None
        super().__init__("pies", seed=seed)
        self.own_narrator = Narrator(self.jib.book.catalog, "cast", NarratorMemory())
        self.boor.items.clear()
        self.boor.cash = self.boor.start_cash = 100
        self.state.flags += flags
        self.load(patter=WIN, nick=WIN)

    def losing(self):
        return self.load(patter=LOSE, nick=LOSE)

    def change(self, run):
        super().change(run)
        if self.own_narrator:
            self._record(self.happenings)

    def _record(self, happenings):
        events = [
            each._replace(facts={**each.facts, **STAND_INS})
            for each in happenings
            if isinstance(each, Event) and is_theirs(each)
        ]
        passages = [passage.text for passage in self.own_narrator.tell(events)]
        self.script += passages
        return passages

    def do(self, *lines):
        for line in lines:
            super().do(line)
            self.script += ["", f"> {line}"]
            self._record(self.happenings)
            if question := self.mode.view().question:
                self.script.append(f"[{question} {' / '.join(self.choices)}]")
        return self

    @property
    def choices(self):
        return [each.command for each in self.mode.view().suggestions]

    def holding(self, *keys):
        for key in keys:
            self.carry(key)
        return self

    def at_pub(self):
        self.meet("rudd_pub")
        return self

    def at_booth(self, variant="fraud"):
        self.meet("fortune_teller", variant=variant)
        return self

    def further_on(self):
        self.script += ["", "(further on)"]
        self.change(lambda: streets.set_down(self.jib, "test"))
        return self

    def with_rudd(self, mood=0):
        """`mood` is -1 for sour, 0 for fair and 1 for warm."""
        self.at_pub().do("buy him a pint").further_on()
        self.change(lambda: setattr(self.state.rudd, "temper", mood * self.jib.tuning.rudd_mood))
        return self

    def end(self, kind):
        """Finish the jib, and record every epilogue of theirs that could have been told."""
        self.script += ["", f"(ending: {kind})"]
        self.change(lambda: score.finish(self.jib, kind))
        while self._record(self.happenings):
            pass
        return self

    @property
    def transcript(self):
        return "\n".join(self.script).strip() + "\n"

"""A season in progress: its state, its content, its dice, and what has just happened."""

from collections.abc import Callable, Iterable, Sequence

from adventure.actions import Action, Preview
from adventure.catalog.book import Book
from adventure.dice import Dice, Odds, Roll
from adventure.events import Event, Fact, Happening, Name, Tellable
from adventure.rules import knacks, situation
from adventure.rules.season.state import Evening, SeasonState

WARE, KNACK = "ware:", "knack:"
"""Before a key, the id of something to buy or to learn."""


class Pub:
    def __init__(self, book: Book, state: SeasonState) -> None:
        self.book = book
        self.season = book.season
        self.terms = book.season.terms
        self.state = state
        self.dice = Dice(state.seed, state.rolled)
        self.happenings: list[Happening] = []

    @property
    def evening(self) -> Evening:
        assert self.state.evening is not None
        return self.state.evening

    @property
    def levels(self) -> knacks.Levels:
        return knacks.read(self.book, self.state.sheet)

    @property
    def to_play(self) -> list[str]:
        """The fixtures not yet banked."""
        return list(self.season.fixtures)[len(self.state.results) :]

    @property
    def rudd_inside(self) -> bool:
        bailed = self.state.evening is not None and "bailed" in self.evening.done
        return "rudd_nicked" in self.state.jib.flags and not bailed

    @property
    def score(self) -> int:
        return max(sum(result.score for result in self.state.results) - self.state.debt, 0)

    def name(self, noun: str) -> Name:
        if noun.startswith(WARE):
            return self.book.goods[noun.removeprefix(WARE)].called
        if noun.startswith(KNACK):
            return Name(self.levels.name(noun.removeprefix(KNACK)))
        if noun in self.book.local.fittings:
            return self.book.local.fittings[noun].called
        return Name(f"the {noun.removeprefix('~')}")

    def roll(self, odds: Odds) -> Roll:
        roll = self.dice.attempt(odds, str(len(self.state.results)))
        self.happenings.append(roll)
        return roll

    def tags(self) -> frozenset[str]:
        """Those of the last jib as it ended, and the season's own."""
        state = self.state
        switches = {
            "owing": state.debt > 0,
            "broke": not state.bank,
            "dodger": state.dodges > 0,
            "rudd_inside": self.rudd_inside,
            "rudd_sour": state.rudd_temper <= -self.book.tuning.rudd_mood,
        }
        found = {name for name, on in switches.items() if on}
        found.update(f"played:{result.fixture}" for result in state.results[-1:])
        found.update(f"coming:{key}" for key in self.to_play[:1])
        found.update(f"kit:{key}" for key in state.kit)
        found.update(f"trouble:{key}" for key in state.troubles)
        found.update(f"ever:{flag}" for result in state.results for flag in result.flags)
        found.update(f"tonight:{done}" for done in (state.evening.done if state.evening else ()))
        return situation.tags(self.book, state.jib) | found

    def event(
        self,
        key: str,
        /,
        *,
        tags: Iterable[str] = (),
        lines: Sequence[Tellable] = (),
        about: str = "",
        **facts: Fact,
    ) -> Event:
        state = self.state
        own: dict[str, Fact] = {
            "bank": state.bank,
            "owed": state.debt,
            "due": state.evening.due if state.evening else 0,
            "history": state.history,
            "coming": self.season.fixtures[self.to_play[0]].title if self.to_play else "",
        }
        known = situation.facts(self.book, state.jib) | own | facts
        return Event(key, known, self.tags().union(tags), lines, about)

    def tell(
        self,
        key: str,
        /,
        *,
        tags: Iterable[str] = (),
        lines: Sequence[Tellable] = (),
        about: str = "",
        **facts: Fact,
    ) -> None:
        self.happenings.append(self.event(key, tags=tags, lines=lines, about=about, **facts))

    def remark(self, action: Action, key: str, tags: Iterable[str] = (), **facts: Fact) -> Preview:
        """An answer that changes nothing."""
        event = self.event(key, tags=tags)
        told = event._replace(facts={**event.facts, **facts})
        return Preview(action, lambda: self.happenings.append(told), acts=False)


def divide_up(amount: int, parts: int) -> int:
    """Division that rounds up, with no floats."""
    return (amount + parts - 1) // parts


def deal(
    action: Action,
    run: Callable[[], object],
    *stakes: Event,
    odds: Odds | None = None,
    warning: Event | None = None,
) -> Preview:
    """Nothing at the local is done on a guess, since all of it spends something."""
    return Preview(action, run, odds, stakes, warning, risky=True)

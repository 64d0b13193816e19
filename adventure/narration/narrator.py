"""Chooses a line for each event, and remembers what it has already said."""

from collections.abc import Iterable, Sequence, Set
from functools import cache
from zlib import crc32

from pydantic import BaseModel

from adventure.catalog.loader import Catalog
from adventure.catalog.prose import Deck, deck
from adventure.dice import Dice, Roll
from adventure.events import Event, Happening, Tellable, holds
from adventure.narration.slots import fill
from adventure.narration.sums import roll_line
from adventure.reply import Passage

TELLINGS = ("first", "second", "later")


class NarratorMemory(BaseModel):
    """Saved beside the state, and no part of a replay's result."""

    told: dict[int, int] = {}
    """How often each line, by `line_id`, has been told in this run."""
    tellings: dict[str, int] = {}
    """How often each deck has been drawn from."""
    earlier: list[int] = []
    """The lines of a season's earlier jibs, which wait for fresher ones."""


@cache
def line_id(text: str) -> int:
    return crc32(text.encode())


@cache
def _specificity(conditions: tuple[str, ...]) -> int:
    return sum(condition[0] != "!" for condition in conditions)


class Narrator:
    def __init__(
        self,
        catalog: Catalog,
        seed: str,
        memory: NarratorMemory,
        stale: Set[int] = frozenset(),
        script: Iterable[int] = (),
    ) -> None:
        """`stale` holds the lines of the player's recent runs, which wait for fresher ones.

        `script` is the lines that this run was first told in, in order, for a replay to follow.
        """
        self.precedence = {key: place for place, key in enumerate(reversed([*script]), 1)}
        self.catalog = catalog
        self.seed = seed
        self.memory = memory
        self.stale = {*stale, *memory.earlier} if memory.earlier else stale

    def tell(self, happenings: Iterable[Happening]) -> list[Passage]:
        passages: list[Passage] = []
        for happening in happenings:
            if isinstance(happening, Roll):
                passages.append(Passage("roll", roll_line(self.catalog, happening)))
                continue
            cards = deck(self.catalog, happening.key)
            if cards.chapter:
                self._turn_the_page()
            role, text = self._tell(happening, cards)
            if text and cards.joins and passages and passages[-1].role == role:
                text = f"{passages.pop().text} {text}"
            if text:
                passages.append(Passage(role, text))
        return passages

    def _turn_the_page(self) -> None:
        memory = self.memory
        memory.earlier = sorted({*memory.earlier, *memory.told})
        memory.told, memory.tellings = {}, {}
        self.stale = {*self.stale, *memory.earlier}

    def _tell(self, event: Event, cards: Deck) -> Passage:
        if not event.lines and not cards.lines:
            return Passage(cards.role, fill(cards.plain, event.facts))
        count = self.memory.tellings.get(event.key, 0)
        self.memory.tellings[event.key] = count + 1
        tags = event.tags | {TELLINGS[min(count, 2)]}
        fitting = self._fitting(event.lines, cards, tags) or self._fitting(cards.lines, cards, tags)
        if not fitting:
            # A story is never told twice, so what is left is a bare report.
            role = cards.role if cards.repeats else "system"
            return Passage(role, fill(cards.plain, event.facts))
        line = fitting[0]
        if len(fitting) > 1:
            line = Dice(self.seed).pick(fitting, event.key, str(count))
        key = line_id(line.text)
        self.memory.told[key] = self.memory.told.get(key, 0) + 1
        text = fill(line.text, event.facts)
        spoken = cards.role == "story" and text[0] in '"“'
        return Passage("speech" if spoken else cards.role, text)

    def _fitting(
        self, lines: Sequence[Tellable], cards: Deck, tags: frozenset[str]
    ) -> list[Tellable]:
        """The most specific of the lines that hold and have not been worn out."""
        told = self.memory.told
        best: tuple[int, ...] = ()
        fitting: list[Tellable] = []
        for line in lines:
            key = line_id(line.text)
            if (key in told and not cards.repeats) or not holds(line.when, tags):
                continue
            rank: tuple[int, ...] = (
                (_specificity(line.when), -told.get(key, 0))
                if cards.repeats
                else (self.precedence.get(key, 0), key not in self.stale, _specificity(line.when))
            )
            if rank > best:
                best, fitting = rank, []
            if rank == best:
                fitting.append(line)
        return fitting

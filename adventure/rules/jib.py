"""A jib in progress: its state, its content, its dice, and what has just happened."""

from collections.abc import Iterable, Sequence

from adventure.actions import Refusal
from adventure.catalog.book import Book
from adventure.catalog.things import Form, Goods, Kind
from adventure.dice import Dice, Odds, Roll, in_six
from adventure.events import Event, Fact, Happening, Name, Tellable
from adventure.rules import situation
from adventure.rules.state import Item, JibState, Thing


class Jib:
    def __init__(self, book: Book, state: JibState) -> None:
        self.book = book
        self.printed = book.printed
        self.tuning = book.tuning
        self.state = state
        self.dice = Dice(state.seed, state.rolled)
        self.happenings: list[Happening] = []
        self.muted = False
        """Bots set this, since nobody reads their story."""
        self.changing = False
        self.owed_minutes = 0
        """Time that the present action has spent, which passes when it is done."""
        self.moved = False
        self.floored = False
        self._tags: frozenset[str] | None = None
        self._facts: dict[str, Fact] | None = None

    def kind(self, thing: Thing) -> Kind:
        return self.book.kind(thing.kind)

    def form(self, thing: Thing) -> Form:
        return self.book.forms(thing.kind)[thing.form]

    def goods(self, item: Item) -> Goods:
        return self.book.item(item.key)

    def is_a(self, thing: Thing, tag: str) -> bool:
        return tag in self.book.kind(thing.kind).tags

    def tagged(self, item: Item, tag: str) -> bool:
        return tag in situation.item_tags(self.book, item)

    def name(self, subject: Thing | Item) -> Name:
        return (self.form(subject) if isinstance(subject, Thing) else self.goods(subject)).called

    @property
    def things(self) -> list[Thing]:
        return self.state.street.things

    @property
    def crowd(self) -> Thing | None:
        return next((thing for thing in self.things if thing.crowd), None)

    @property
    def police(self) -> Thing | None:
        return next((thing for thing in self.things if thing.police), None)

    @property
    def danger(self) -> str:
        return situation.danger(self.state)

    def thing(self, noun: str) -> Thing | None:
        """The thing with this id, or the one that this loot or scenery is part of."""
        owner = noun.partition("/")[0]
        for thing in self.state.street.things:
            if thing.id == owner:
                return thing
        return None

    def thing_that_is(self, tag: str) -> Thing | None:
        return next((thing for thing in self.things if self.is_a(thing, tag)), None)

    def held(self, noun: str) -> Item | None:
        return next((item for item in self.state.boor.items if item.id == noun), None)

    def carried(self, *tags: str) -> list[Item]:
        """What he has with any of these tags, least valuable first."""
        found = [
            item
            for item in self.state.boor.items
            if not situation.item_tags(self.book, item).isdisjoint(tags)
        ]
        return sorted(found, key=lambda item: (item.worth, self.goods(item).price))

    def done(self, thing: Thing) -> list[str]:
        return situation.done_with(self.book, self.state, thing)

    def mark_done(self, thing: Thing, deed: str) -> None:
        if self.is_a(thing, "character"):
            self.state.cast.setdefault(thing.kind, [])
        if deed not in self.done(thing):
            self.done(thing).append(deed)

    def flag(self, name: str) -> None:
        if name not in self.state.flags:
            self.state.flags.append(name)

    def unflag(self, name: str) -> None:
        if name in self.state.flags:
            self.state.flags.remove(name)

    def twisted(self, tag: str) -> bool:
        twist = self.state.city.twist
        return bool(twist) and tag in self.book.twists[twist].tags

    def spend(self, minutes: int) -> None:
        self.owed_minutes += minutes

    def heat(self, change: int) -> None:
        self.state.heat = self.heat_after(change)
        self.state.lively |= change > 0

    def heat_after(self, change: int) -> int:
        return min(max(self.state.heat + change, 0), self.tuning.max_heat)

    def count(self, tally: str) -> None:
        """Note an exploit, and earn the tale that it completes."""
        self.state.tally[tally] = total = self.state.tally.get(tally, 0) + 1
        if tale := self.book.tales_by_tally.get((tally, total)):
            self.earn(tale)

    def earn(self, key: str) -> None:
        tale = self.book.tales[key]
        self.state.tales.append(key)
        self.tell("score.tale", title=tale.title, points=tale.points, how=tale.how)

    def roll(self, odds: Odds, subject: str = "") -> Roll:
        """A roll made in the open."""
        roll = self.dice.attempt(odds, subject)
        self.happenings.append(roll)
        return roll

    def befalls(self, name: str, chances: int, subject: str = "") -> bool:
        """An x-in-6 chance, rolled behind the screen."""
        return self.dice.attempt(in_six(name, chances), subject).success

    def forget(self) -> None:
        """Drop what was worked out from a state that has now changed."""
        self._tags = self._facts = None

    def tags(self, thing: Thing | None = None, item: Item | None = None) -> frozenset[str]:
        if self._tags is None or self.changing:
            self._tags = situation.tags(self.book, self.state)
        tags = self._tags
        if thing:
            tags = tags.union(situation.thing_tags(self.book, self.state, thing))
        if item:
            tags |= situation.prefixed("item", situation.item_tags(self.book, item))
        return tags

    def event(
        self,
        key: str,
        thing: Thing | None = None,
        item: Item | None = None,
        /,
        *,
        tags: Iterable[str] = (),
        lines: Sequence[Tellable] = (),
        **facts: Fact,
    ) -> Event:
        if self._facts is None or self.changing:
            self._facts = situation.facts(self.book, self.state)
        known = self._facts.copy()
        if thing:
            known |= {"thing": self.name(thing), "heads": thing.heads}
            if thing.shows:
                known["loot"] = self.book.item(thing.shows).called
        if item:
            known |= {"item": self.name(item), "worth": item.worth}
        held = self.tags(thing, item)
        subject = item or thing
        about = subject.id if subject else ""
        return Event(key, known | facts, held.union(tags) if tags else held, lines, about)

    def tell(
        self,
        key: str,
        thing: Thing | None = None,
        item: Item | None = None,
        /,
        *,
        tags: Iterable[str] = (),
        lines: Sequence[Tellable] = (),
        **facts: Fact,
    ) -> None:
        if not self.muted:
            self.happenings.append(self.event(key, thing, item, tags=tags, lines=lines, **facts))

    def explain(self, refusal: Refusal) -> Event:
        event = self.event(refusal.key)
        return event._replace(facts={**event.facts, **refusal.facts})

    def refusal(self, key: str, subject: Thing | Item, **facts: Fact) -> Refusal:
        slot = "thing" if isinstance(subject, Thing) else "item"
        return Refusal(key, **{slot: self.name(subject)}, **facts)

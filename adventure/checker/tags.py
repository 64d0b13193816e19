"""The slots and tags that a line can count on, by what it is told about."""

from collections.abc import Iterable
from typing import NamedTuple, get_args

from adventure.catalog.book import GRADE_FILES, Book
from adventure.catalog.deeds import Outcome
from adventure.checker.faults import find_all
from adventure.checker.files import recorded
from adventure.mode import Setup
from adventure.narration.narrator import TELLINGS
from adventure.reply import EndingKind
from adventure.rules import situation, start
from adventure.rules.state import CrowdStance, PoliceStance

ONE_AT_A_TIME = frozenset(
    {"bg", "home", "weather", "obsession", "district", "light", "temper", "twist", "ending"}
    | {"kind", "grade", "stance", "as", "next"}
)
"""Families of tags, such as `weather:rain`, of which two never hold together."""


class Context(NamedTuple):
    slots: frozenset[str] = frozenset()
    tags: frozenset[str] = frozenset()

    def plus(self, slots: Iterable[str] = (), tags: Iterable[str] = ()) -> "Context":
        return Context(self.slots.union(slots), self.tags.union(tags))


def _prefixed(**families: Iterable[str]) -> set[str]:
    return {f"{prefix}:{name}" for prefix, names in families.items() for name in names}


def item_tags(book: Book) -> set[str]:
    everything = [*book.goods.values()]
    everything += [loot for grade in GRADE_FILES for loot in book.loot(grade).values()]
    for kind in book.catalog.names("forms"):
        everything += [loot for form in book.forms(kind).values() for loot in form.loot.values()]
    return {*book.goods, *GRADE_FILES, "loot", "gift"}.union(*(each.tags for each in everything))


class Contexts:
    """What holds anywhere in a jib, and what a thing, an item or a seer adds."""

    def __init__(self, book: Book) -> None:
        catalog, known = book.catalog, recorded(book.catalog)
        kinds = {name: book.kind(name) for name in catalog.names("things")}
        outcomes = [each for _, each in find_all(Outcome, (kinds, book.twists))]
        tallies = {*known.tallies, *(each.tale for each in outcomes)}
        tallies.update(f"gave_{key}" for key in book.goods)
        carried = item_tags(book)
        sample = start.new_state(book, Setup(seed="sample"))
        self.anywhere = Context().plus(
            situation.facts(book, sample),
            {*situation.switches(book, sample), *TELLINGS}
            | _prefixed(
                bg=book.backgrounds,
                home=book.homes,
                weather=book.cities.weather,
                obsession=book.cities.obsessions,
                district=catalog.names("places"),
                light=situation.LIGHTS,
                temper=situation.MOODS,
                twist=["", *book.twists],
                ending=get_args(EndingKind),
                has=carried,
                wearing=carried,
                flag=set(known.flags).union(*(each.sets for each in outcomes)),
                tale=book.tales,
                some=tallies,
                many=tallies,
            ),
        )
        self.brought_by = {
            "item": Context().plus(["worth"], _prefixed(item=carried)),
            "thing": Context().plus(
                ["heads"],
                {"down", "barring", "tried"}
                | _prefixed(
                    kind=kinds,
                    grade=GRADE_FILES,
                    stance=(*get_args(CrowdStance), *get_args(PoliceStance)),
                    did=set(known.done).union(*(kind.deeds for kind in kinds.values())),
                    **{
                        "is": {tag for kind in kinds.values() for tag in kind.tags},
                        "as": {tag for kind in kinds.values() for tag in kind.variants},
                    },
                ),
            ),
            "left": Context().plus(
                ["right"], {"gate_watched"} | _prefixed(next=book.tables.encounters)
            ),
        }

    def about(self, slots: Iterable[str], base: Context | None = None) -> Context:
        context = (base or self.anywhere).plus(slots)
        for slot in context.slots & self.brought_by.keys():
            context = context.plus(*self.brought_by[slot])
        return context

"""The jib's content by name. Each file is read the first time it is needed."""

from functools import cache, cached_property
from typing import TYPE_CHECKING

from adventure.catalog.knacks import Knacks
from adventure.catalog.loader import Catalog
from adventure.catalog.numbers import Printed, Tuning
from adventure.catalog.things import Form, Goods, Kind
from adventure.catalog.world import Background, Cities, Home, Place, Tables, Tale, Twist

if TYPE_CHECKING:
    from adventure.catalog.season import Local, Season
    from adventure.catalog.word_lists import Nouns


class Book:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.printed = catalog.load("printed", Printed)
        self.tuning = catalog.load("tuning", Tuning)
        self.tables = catalog.load("tables", Tables)
        self.backgrounds = catalog.load("backgrounds", dict[str, Background])
        self.goods = catalog.load("goods", dict[str, Goods])
        self.cities = catalog.load("cities", Cities)
        self.homes = catalog.load("homes", dict[str, Home])
        self.knacks = catalog.load("knacks", Knacks)
        self._items = dict(self.goods)
        self._kinds: dict[str, Kind] = {}
        self._parts: dict[tuple[str, str], dict[str, str]] = {}
        self._forms: dict[str, dict[str, Form]] = {}

    @cached_property
    def tales(self) -> dict[str, Tale]:
        return self.catalog.load("tales", dict[str, Tale])

    @cached_property
    def tales_by_tally(self) -> dict[tuple[str, int], str]:
        earned = {key: tale for key, tale in self.tales.items() if not tale.aboard}
        return {(tale.tally or key, tale.reach): key for key, tale in earned.items()}

    @cached_property
    def twists(self) -> dict[str, Twist]:
        return self.catalog.load("twists", dict[str, Twist])

    @cached_property
    def season(self) -> "Season":
        from adventure.catalog.season import Season

        return self.catalog.load("season", Season)

    @cached_property
    def local(self) -> "Local":
        from adventure.catalog.season import Local

        return self.catalog.load("local", Local)

    @cached_property
    def words(self) -> "Nouns":
        from adventure.catalog.word_lists import nouns

        return nouns(self.catalog)

    @cached_property
    def topics(self) -> dict[str, tuple[str, ...]]:
        return self.catalog.load("topics", dict[str, tuple[str, ...]])

    @cached_property
    def scenery(self) -> dict[str, str]:
        """What examining a passing noun shows, wherever the prose mentions it."""
        return {
            word: look
            for file in self.catalog.names("scenery")
            for words, look in self.catalog.load(f"scenery/{file}", dict[str, str]).items()
            for word in split_commas(words)
        }

    def kind(self, key: str) -> Kind:
        if key not in self._kinds:
            self._kinds[key] = self.catalog.load(f"things/{key}", Kind)
        return self._kinds[key]

    def forms(self, kind: str) -> dict[str, Form]:
        if kind not in self._forms:
            self._forms[kind] = self.catalog.load(f"forms/{kind}", dict[str, Form])
        return self._forms[kind]

    def parts(self, kind: str, form: str) -> dict[str, str]:
        """A form's scenery, and that of its kind for which it has no word of its own."""
        if (kind, form) not in self._parts:
            own = self.forms(kind)[form]
            loot = (word for goods in own.loot.values() for word in goods.words)
            taken = {*own.words, *loot}.union(*map(split_commas, own.parts))
            shared = self.kind(kind).parts.items()
            free = {words: look for words, look in shared if taken.isdisjoint(split_commas(words))}
            self._parts[kind, form] = own.parts | free
        return self._parts[kind, form]

    def places(self, district: str) -> dict[str, Place]:
        return self.catalog.load(f"places/{district}", dict[str, Place])

    def loot(self, grade: str) -> dict[str, Goods]:
        """Loot that belongs to no form: second helpings, and what the fallen drop."""
        return self.catalog.load(f"loot/{GRADE_FILES[grade]}", dict[str, Goods])

    def item(self, key: str) -> Goods:
        """Keys are `bottle` for goods, `B/locket` for loot, `geezer/racing/wallet` for a form's."""
        if key not in self._items:
            *owner, name = key.split("/")
            stock = self.loot(*owner) if len(owner) == 1 else self.forms(owner[0])[owner[1]].loot
            self._items[key] = stock[name]
        return self._items[key]


GRADE_FILES = {"C": "cheap", "B": "decent", "A": "rich"}


@cache
def split_commas(words: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in words.split(","))

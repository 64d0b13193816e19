"""Every name that the sheet and the season use must stand for something."""

from collections.abc import Iterator

from adventure.catalog.book import Book
from adventure.catalog.knacks import ANY_MOMENT
from adventure.checker.faults import Fault
from adventure.checker.references import unknown
from adventure.rules.knacks import NO_MOMENT
from adventure.rules.scene_order import SCENES


def faults(book: Book) -> Iterator[Fault]:
    rules, season, cities = book.knacks, book.season, book.cities
    kinds = book.catalog.names("things")
    moments = {ANY_MOMENT, NO_MOMENT, *(book.kind(kind).moment for kind in kinds)}
    for key, pair in rules.primaries.items():
        yield from unknown("knacks", f"primaries.{key}", pair, rules.attributes, "attribute")
        if len(pair) != 2:
            yield Fault("knacks", f"primaries.{key}", "a background has two primary attributes")
    for key, knack in rules.knacks.items():
        where = f"knacks.{key}"
        yield from unknown("knacks", where, knack.attributes, rules.attributes, "attribute")
        for supported in knack.supports.values():
            yield from unknown("knacks", f"{where}.supports", supported, moments, "moment")
    terms = season.terms
    yield from unknown("season", "terms", terms.backgrounds, book.backgrounds, "background")
    yield from unknown("season", "terms.tips", terms.tips, rules.knacks, "knack")
    for key, fixture in season.fixtures.items():
        for what, name, known in (
            ("club", fixture.club, cities.clubs),
            ("weather", fixture.weather, cities.weather),
            ("obsession", fixture.obsession, cities.obsessions),
            ("thing", fixture.feature, kinds),
        ):
            yield from unknown("season", f"fixtures.{key}", [name], known, what)
    for key, intent in season.intents.items():
        yield from unknown("season", f"intents.{key}.against", intent.against, SCENES, "danger")
    yield from unknown("local", "wares", book.local.wares, book.goods, "goods")

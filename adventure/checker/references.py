"""Every name that content uses must stand for something."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from adventure.catalog import business, replies
from adventure.catalog.book import GRADE_FILES, Book
from adventure.catalog.deeds import Deed, Outcome
from adventure.catalog.things import Kind
from adventure.checker.faults import Fault, find_all
from adventure.checker.files import recorded
from adventure.checker.tags import item_tags


def unknown(
    file: str, key: str, names: Iterable[str], known: Collection[str], what: str
) -> Iterator[Fault]:
    for name in names:
        if name and name not in known:
            yield Fault(file, key, f"unknown {what} `{name}`")


def faults(book: Book) -> Iterator[Fault]:
    catalog, tables = book.catalog, book.tables
    kinds, written = catalog.names("things"), catalog.names("forms")
    reached = set(recorded(catalog).kinds)
    for key in ("features", "encounters", "forecourt", "station", "landmarks"):
        reached.update(getattr(tables, key))
        yield from unknown("tables", key, getattr(tables, key), kinds, "thing")
    yield from unknown("tables", "homes", tables.homes, book.homes, "home")
    yield from unknown("tables", "backgrounds", tables.backgrounds, book.backgrounds, "background")
    districts = book.cities.districts
    yield from unknown("cities", "districts", districts, catalog.names("places"), "district")
    for key, background in book.backgrounds.items():
        yield from unknown("backgrounds", f"{key}.kit", background.kit, book.goods, "goods")
    for key, goods in book.goods.items():
        yield from unknown("goods", f"{key}.empty", [goods.empty], book.goods, "goods")
    for key, twist in book.twists.items():
        yield from unknown("twists", f"{key}.feature", [twist.feature], kinds, "thing")
        yield from unknown(
            "twists", f"{key}.weather", [twist.weather], book.cities.weather, "weather"
        )
        yield from unknown("twists", f"{key}.start", twist.start.gives, book.goods, "goods")
    for name in business.files(catalog):
        written_for = business.business(catalog, name)
        yield from unknown(f"business/{name}", "", written_for, _subjects(book, name), "subject")
    for name in replies.files(catalog):
        subjects = {each for each in _subjects(book, name) if "/" not in each} - {business.ANY}
        yield from unknown(
            f"replies/{name}", "", replies.replies(catalog, name), subjects, "subject"
        )
    carried = item_tags(book)
    for name in kinds:
        kind = book.kind(name)
        reached.update((kind.mob, *kind.brings))
        yield from _kind_faults(book, f"things/{name}", kind, kinds, carried)
        if name in written and book.forms(name):
            yield from _form_faults(book, name, kind)
        else:
            yield Fault(f"things/{name}", "", f"it needs at least one form in forms/{name}.toml")
    for name in sorted(set(kinds) - reached):
        yield Fault(f"things/{name}", "", "unreachable: it is in no table")
    for name in sorted(set(written) - set(kinds)):
        yield Fault(f"forms/{name}", "", f"unreachable: there is no things/{name}.toml")


def _subjects(book: Book, file: str) -> Collection[str]:
    """The tables that this file of business may have."""
    folder, _, name = file.rpartition("/")
    if folder and name not in book.catalog.names(folder):
        return ()
    if folder == "forms":
        forms = book.forms(name)
        loot = (f"{key}/{item}" for key, form in forms.items() for item in form.loot)
        return {business.ANY, *forms, *loot}
    if folder == "places":
        return {business.ANY, *book.places(name)}
    if folder == "loot":
        return next(book.loot(grade) for grade, each in GRADE_FILES.items() if each == name)
    if name == "backgrounds":
        return book.backgrounds
    return book.goods if name == "goods" else (business.ANY,)


def _kind_faults(
    book: Book, file: str, kind: Kind, kinds: Collection[str], carried: Collection[str]
) -> Iterator[Fault]:
    for key in ("stock", "sells", "supply"):
        yield from unknown(file, key, getattr(kind, key), book.goods, "goods")
    yield from unknown(file, "drops", [kind.drops], book.goods, "goods")
    yield from unknown(file, "mob", [kind.mob], kinds, "thing")
    yield from unknown(file, "brings", kind.brings, kinds, "thing")
    yield from unknown(file, "toll", [kind.toll], kind.deeds, "deed")
    for key, node in kind.nodes.items():
        yield from unknown(file, f"nodes.{key}.choices", node.choices, kind.deeds, "deed")
    for key, outcome in find_all(Outcome, kind):
        yield from unknown(file, f"{key}.gives", outcome.gives, book.goods, "goods")
        yield from unknown(file, f"{key}.opens", [outcome.opens], kind.nodes, "node")
        if isinstance(outcome, Deed):
            wanted = chain(outcome.takes, outcome.needs, outcome.buys)
            yield from unknown(file, key, wanted, carried, "item tag")
        if outcome.grabs and not kind.grades:
            yield Fault(file, f"{key}.grabs", "only a thing with `grades` can be grabbed at")


def _form_faults(book: Book, name: str, kind: Kind) -> Iterator[Fault]:
    file = f"forms/{name}"
    tellings = [key + result for key in kind.deeds for result in ("", "_won", "_lost")]
    for key, form in book.forms(name).items():
        yield from unknown(file, f"{key}.says", form.says, tellings, "deed")
        if not (kind.words or form.words):
            yield Fault(file, f"{key}.words", "nothing names it")
        if name in (*book.tables.features, *book.tables.landmarks) and not form.glimpse:
            yield Fault(file, f"{key}.glimpse", "a feature needs one, to be seen from a junction")
        if form.weakness == "hobby" and not form.hobby:
            yield Fault(file, f"{key}.hobby", "unreachable: a hobby needs words to ask about")
        for item, loot in form.loot.items():
            if loot.grade not in kind.grades:
                yield Fault(file, f"{key}.loot.{item}", "unreachable: its grade is never rolled")

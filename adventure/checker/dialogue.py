"""Every deed must be doable, and every conversation must have a way out."""

from collections.abc import Iterator

from adventure.catalog import vocabulary
from adventure.catalog.book import Book
from adventure.catalog.deeds import Deed, Outcome
from adventure.catalog.things import Kind
from adventure.checker.faults import Fault, find_all
from adventure.checker.references import unknown


def faults(book: Book) -> Iterator[Fault]:
    catalog = book.catalog
    verbs = {"arrive", *vocabulary.verbs(catalog, "jib").verbs, *vocabulary.families(catalog)}
    for name in catalog.names("things"):
        kind, file = book.kind(name), f"things/{name}"
        offered = {key for node in kind.nodes.values() for key in node.choices}
        for key, deed in kind.deeds.items():
            yield from unknown(file, f"deeds.{key}.verbs", deed.verbs, verbs, "verb")
            yield from unknown(file, f"deeds.{key}.after", deed.after, verbs, "verb")
            if not (deed.verbs or deed.after or deed.topic or key in offered or key == kind.toll):
                yield Fault(file, f"deeds.{key}", "unreachable: no verb, topic or node leads to it")
            if key in offered and not deed.label:
                yield Fault(file, f"deeds.{key}.label", "a choice needs one")
            if (deed.won or deed.lost) and not (deed.check or deed.chance):
                yield Fault(file, f"deeds.{key}", "unreachable: `won` and `lost` need a roll")
        opened = {outcome.opens for _, outcome in find_all(Outcome, kind)}
        for key in kind.nodes:
            if key not in opened:
                yield Fault(file, f"nodes.{key}", "unreachable: nothing opens it")
            if not _has_way_out(kind, key, frozenset()):
                yield Fault(file, f"nodes.{key}", "dead end: no free choice leads out of it")


def _free(deed: Deed) -> bool:
    return not (deed.when or deed.costs or deed.takes or deed.needs or deed.buys or deed.topic)


def _has_way_out(kind: Kind, node: str, visited: frozenset[str]) -> bool:
    if node in visited or node not in kind.nodes:
        return False
    choices = (kind.deeds[key] for key in kind.nodes[node].choices if key in kind.deeds)
    return any(
        all(
            not outcome.opens or _has_way_out(kind, outcome.opens, visited | {node})
            for _, outcome in find_all(Outcome, deed)
        )
        for deed in choices
        if _free(deed)
    )

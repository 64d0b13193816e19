"""Business: what the prose invites him to try, answered from content/business/."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from adventure.actions import Action, Preview, Refusal
from adventure.catalog.book import GRADE_FILES
from adventure.catalog.business import ANY, Business, business
from adventure.events import holds
from adventure.rules import distraction
from adventure.rules.jib import Jib
from adventure.rules.offers import glance, offer
from adventure.rules.state import Item, Thing


class Opening(NamedTuple):
    """A piece of business that can be done here."""

    action: Action
    written: Business
    subject: Thing | Item | None
    general: bool
    """It was written for all of a kind, so it gives way to anything more particular."""
    in_the_street: bool


def openings(jib: Jib) -> Iterator[Opening]:
    state = jib.state
    if state.ending:
        return
    for thing in jib.things:
        if thing.at_ease and (not jib.danger or (thing.police and not state.fight)):
            yield from _from(jib, f"forms/{thing.kind}", (thing.form, ANY), thing)
    if not jib.danger:
        yield from _from(jib, f"places/{state.street.district}", (state.street.place, ANY))
    for item in state.boor.items:
        file, table = _filed(item)
        yield from _from(jib, file, (table,), item)
    yield from _from(jib, "backgrounds", (state.boor.background,))
    yield from _from(jib, "anywhere", (ANY,))


def _filed(item: Item) -> tuple[str, str]:
    owner, _, name = item.key.partition("/")
    if not name:
        return "goods", owner
    return (f"loot/{GRADE_FILES[owner]}" if owner in GRADE_FILES else f"forms/{owner}"), name


def _from(
    jib: Jib, file: str, names: tuple[str, ...], subject: Thing | Item | None = None
) -> Iterator[Opening]:
    tables, thing = business(jib.book.catalog, file), _thing(subject)
    in_the_street = bool(thing) or file.startswith("places/")
    for name in names:
        for key, written in tables.get(name, {}).items():
            if not written.when or holds(written.when, jib.tags(thing)):
                action = Action(
                    "business", subject.id if subject else "", words=f"{file}.{name}.{key}"
                )
                yield Opening(action, written, subject, name == ANY, in_the_street)


def _thing(subject: Thing | Item | None) -> Thing | None:
    return subject if isinstance(subject, Thing) else None


def do(jib: Jib, action: Action) -> Preview:
    """Most of it is only told, but to humour a mark pleases him."""
    found = next((each for each in openings(jib) if each.action == action), None)
    if found is None or not found.written.say:
        raise Refusal("refuse.not_here")
    written, thing = found.written, _thing(found.subject)
    item = found.subject if isinstance(found.subject, Item) else None
    tell = partial(jib.tell, "talk.business", thing, item, lines=written.say)
    if not (thing and written.pleases and distraction.may_please(jib, thing)):
        return glance(action, tell)

    def run() -> None:
        tell()
        distraction.please(jib, thing)

    return offer(jib, action, run)

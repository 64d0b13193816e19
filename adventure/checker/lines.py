"""Every slot must get filled, and every line must be able to come up."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from adventure.catalog import business, questions, replies
from adventure.catalog.book import GRADE_FILES, Book
from adventure.catalog.deeds import Deed, Node
from adventure.catalog.prose import Line, decks
from adventure.catalog.things import Kind
from adventure.checker.faults import Fault, find_all
from adventure.checker.tags import ONE_AT_A_TIME, Context, Contexts
from adventure.narration.narrator import TELLINGS
from adventure.narration.slots import FORMS, SLOT

EVERY_DECK = "always"
"""A deck of this name declares the slots and tags that every deck in its file gets."""


def faults(book: Book) -> Iterator[Fault]:
    contexts = Contexts(book)
    yield from _deck_faults(book, contexts)
    written = book.catalog.names("forms")
    for name in book.catalog.names("things"):
        yield from _thing_faults(book, name, contexts)
        if name in written:
            yield from _form_faults(book, name, contexts)
    carried, anywhere = contexts.about(["item"]), contexts.anywhere
    yield from _all_lines("goods", "", book.goods, carried)
    for grade, file in GRADE_FILES.items():
        yield from _all_lines(f"loot/{file}", "", book.loot(grade), carried)
    for name in book.catalog.names("places"):
        yield from _all_lines(f"places/{name}", "", book.places(name), anywhere)
    yield from _all_lines("cities", "", book.cities, anywhere)
    yield from _all_lines("twists", "", book.twists, anywhere)
    homecoming = decks(book.catalog, "local")[EVERY_DECK]
    at_home = anywhere.plus(homecoming.slots, homecoming.tags)
    yield from _all_lines("local", "", book.local, at_home)
    yield from _all_lines("season", "fixtures", book.season.fixtures, at_home)
    yield from _all_lines("season", "troubles", book.season.troubles, anywhere)
    yield from _all_lines("season", "intents", book.season.intents, contexts.about(["thing"]))
    yield from _business_faults(book, contexts)
    for name in replies.files(book.catalog):
        yield from _all_lines(f"replies/{name}", "", replies.replies(book.catalog, name), anywhere)
    for name in book.catalog.names("questions"):
        asked = questions.questions(book.catalog, name)
        context = anywhere if name in ("jib", "unanswered") else contexts.about(["thing"])
        yield from _all_lines(f"questions/{name}", "", asked, context)
    for key, background in book.backgrounds.items():
        yield from _tag_faults("backgrounds", f"{key}.story", background.story, anywhere)
    for key, tale in book.tales.items():
        yield from _tag_faults("tales", f"{key}.aboard", tale.aboard, anywhere)
        if not tale.aboard and f"some:{tale.tally or key}" not in anywhere.tags:
            yield Fault("tales", key, "unreachable: nothing counts towards it")


def _deck_faults(book: Book, contexts: Contexts) -> Iterator[Fault]:
    for name in book.catalog.names("prose"):
        file, cards = f"prose/{name}", decks(book.catalog, name)
        shared = cards.get(EVERY_DECK)
        base = contexts.anywhere.plus(shared.slots, shared.tags) if shared else contexts.anywhere
        for key, deck in cards.items():
            context = contexts.about(deck.slots, base).plus(tags=deck.tags)
            yield from _slot_faults(file, f"{key}.plain", deck.plain, context)
            yield from _all_lines(file, f"{key}.lines", deck.lines, context)
            for line, count in Counter(deck.lines).items():
                if count > 1:
                    yield Fault(file, f"{key}.lines", f"written twice: {line.text}")


def _slots_of(kind: Kind) -> list[str]:
    return ["thing", "loot"] if kind.grades else ["thing"]


def _thing_faults(book: Book, name: str, contexts: Contexts) -> Iterator[Fault]:
    kind, file = book.kind(name), f"things/{name}"
    slots = _slots_of(kind)
    spoken = [*slots, "left"] if "seer" in kind.tags else slots
    for key, deed in kind.deeds.items():
        has_item = deed.takes or deed.needs or deed.buys
        context = contexts.about([*spoken, "item"] if has_item else spoken)
        yield from _all_lines(file, f"deeds.{key}", deed, context)
    for key, part in (("nodes", kind.nodes), ("robbed", kind.robbed), ("caught", kind.caught)):
        yield from _all_lines(file, key, part, contexts.about(spoken))
    for key, deed in find_all(Deed, kind):
        yield from _tag_faults(file, f"{key}.when", deed.when, contexts.about(slots))
    for key, node in find_all(Node, kind):
        yield from _slot_faults(file, f"{key}.question", node.question, contexts.anywhere)


def _form_faults(book: Book, name: str, contexts: Contexts) -> Iterator[Fault]:
    file, slots = f"forms/{name}", _slots_of(book.kind(name))
    for key, form in book.forms(name).items():
        without_loot = form.model_copy(update={"loot": {}})
        yield from _all_lines(file, key, without_loot, contexts.about(slots))
        yield from _all_lines(file, f"{key}.loot", form.loot, contexts.about(["item"]))
        for words, text in form.parts.items():
            yield from _slot_faults(file, f"{key}.parts.{words}", text, contexts.anywhere)


def _business_faults(book: Book, contexts: Contexts) -> Iterator[Fault]:
    for name in business.files(book.catalog):
        file, tables = f"business/{name}", business.business(book.catalog, name)
        context = contexts.about(["thing"] if name.startswith("forms/") else [])
        yield from _all_lines(file, "", tables, context)
        for key, entry in find_all(business.Business, tables):
            yield from _tag_faults(file, key, entry.when, context)


def _all_lines(file: str, key: str, content: object, context: Context) -> Iterator[Fault]:
    for where, line in find_all(Line, content, key):
        yield from _slot_faults(file, where, line.text, context)
        yield from _tag_faults(file, where, line.when, context)


def _slot_faults(file: str, key: str, text: str, context: Context) -> Iterator[Fault]:
    for slot, form in SLOT.findall(text):
        if slot not in context.slots:
            yield Fault(file, key, f"nothing fills the slot {{{slot}}}")
        if form and form not in FORMS:
            yield Fault(file, key, f"a name has no form `{form}`; it has {', '.join(FORMS)}")
    if re.search("[{}]", SLOT.sub("", text)):
        yield Fault(file, key, "a brace that is no part of a slot")


def _tag_faults(file: str, key: str, when: Sequence[str], context: Context) -> Iterator[Fault]:
    for condition in when:
        tag = condition.removeprefix("!")
        if tag not in context.tags and f"{tag.partition(':')[0]}:*" not in context.tags:
            yield Fault(file, key, f"unknown tag `{tag}`")
    if _is_impossible(when):
        yield Fault(file, key, f"unreachable: `{' '.join(when)}` can never all hold")


def _is_impossible(when: Sequence[str]) -> bool:
    """It needs a tag and its opposite, or two of a family that holds one at a time."""
    needed = {condition for condition in when if not condition.startswith("!")}
    if any(f"!{tag}" in when for tag in needed):
        return True
    families = [tag.partition(":")[0] for tag in needed if ":" in tag]
    if any(families.count(family) > 1 for family in ONE_AT_A_TIME):
        return True
    return len(needed.intersection(TELLINGS)) > 1

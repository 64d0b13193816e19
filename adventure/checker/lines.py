"""Every slot must get filled, and every line must be able to come up."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from adventure.catalog.book import GRADE_FILES, Book
from adventure.catalog.deeds import Deed, Node
from adventure.catalog.prose import Line, decks
from adventure.checker.faults import Fault, find_all
from adventure.checker.tags import ONE_AT_A_TIME, Context, Contexts
from adventure.narration.narrator import TELLINGS
from adventure.narration.slots import FORMS, SLOT

EVERY_DECK = "always"
"""A deck of this name declares the slots and tags that every deck in its file gets."""


def faults(book: Book) -> Iterator[Fault]:
    contexts = Contexts(book)
    yield from _deck_faults(book, contexts)
    yield from _thing_faults(book, contexts)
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


def _thing_faults(book: Book, contexts: Contexts) -> Iterator[Fault]:
    written = book.catalog.names("forms")
    for name in book.catalog.names("things"):
        kind, file = book.kind(name), f"things/{name}"
        slots = ["thing", *["loot"] * bool(kind.grades)]
        spoken = [*slots, *["left"] * ("seer" in kind.tags)]
        for key, deed in kind.deeds.items():
            context = contexts.about(spoken + ["item"] * bool(deed.takes + deed.needs + deed.buys))
            yield from _all_lines(file, f"deeds.{key}", deed, context)
        yield from _all_lines(file, "nodes", kind.nodes, contexts.about(spoken))
        yield from _all_lines(
            file, "", {"robbed": kind.robbed, "caught": kind.caught}, contexts.about(spoken)
        )
        for key, deed in find_all(Deed, kind):
            yield from _tag_faults(file, f"{key}.when", deed.when, contexts.about(slots))
        for key, node in find_all(Node, kind):
            yield from _slot_faults(file, f"{key}.question", node.question, contexts.anywhere)
        for key, form in book.forms(name).items() if name in written else ():
            own = form.model_copy(update={"loot": {}})
            yield from _all_lines(f"forms/{name}", key, own, contexts.about(slots))
            yield from _all_lines(
                f"forms/{name}", f"{key}.loot", form.loot, contexts.about(["item"])
            )
            for words, text in form.parts.items():
                yield from _slot_faults(
                    f"forms/{name}", f"{key}.parts.{words}", text, contexts.anywhere
                )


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
    needed = {condition for condition in when if condition[0] != "!"}
    families = Counter(
        "telling" if tag in TELLINGS else tag.partition(":")[0]
        for tag in needed
        if tag in TELLINGS or (":" in tag and tag.partition(":")[0] in ONE_AT_A_TIME)
    )
    if any(f"!{tag}" in when for tag in needed) or max(families.values(), default=0) > 1:
        yield Fault(file, key, f"unreachable: `{' '.join(when)}` can never all hold")

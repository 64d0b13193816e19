"""What the player can refer to in a jib."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import filterfalse

from adventure.actions import Action
from adventure.catalog.book import split_commas
from adventure.catalog.business import ITSELF, Business
from adventure.catalog.loader import Catalog
from adventure.catalog.prose import label
from adventure.events import Name
from adventure.mode import Answer, Cue, Noun, Scope
from adventure.rules import business, deeds, drink, loot, parts, situation, streets
from adventure.rules.jib import Jib
from adventure.rules.state import Item, Thing

SCENERY = frozenset({"scenery"})
FIXED_NOUNS = {"me": "self", "cash": "held", "coat": "scenery"}


def scope(jib: Jib) -> Scope:
    nouns = [_item(jib, item, "held") for item in jib.state.boor.items]
    nouns += [_item(jib, item, "loose") for item in jib.state.street.ground]
    for thing in jib.things:
        nouns += _thing(jib, thing)
    for key in drink.stocked(jib):
        nouns.append(_item(jib, Item(id=drink.SALE + key, key=key), "for_sale"))
    for noun, key in deeds.wares(jib).items():
        nouns.append(_item(jib, Item(id=noun, key=key), "ware", noun.partition("/")[0]))
    ways = streets.ways(jib)
    nouns += [
        _fixed(jib.book.catalog, way, "way") for way in (*ways, *["station"] * ("left" in ways))
    ]
    nouns += [_fixed(jib.book.catalog, noun, tag) for noun, tag in FIXED_NOUNS.items()]
    nouns += _scenery(jib, None)
    return Scope("jib", tuple(nouns), tuple(_answers(jib)), jib.state.boor.name)


def _item(jib: Jib, item: Item, where: str, owner: str = "") -> Noun:
    goods = jib.goods(item)
    # Suggestions use the first word, so it should be one that the story has used.
    words = tuple(
        sorted(goods.words or [goods.called.bare], key=lambda word: word not in goods.name)
    )
    tags = situation.item_tags(jib.book, item) | {where}
    return Noun(item.id, goods.called, words, tags, owner, item.count)


def _thing(jib: Jib, thing: Thing) -> Iterator[Noun]:
    kind, form = jib.kind(thing), jib.form(thing)
    yield Noun(thing.id, form.called, (*kind.words, *form.words), frozenset(kind.tags))
    for item in loot.on_show(jib, thing):
        yield _item(jib, item, "loot", thing.id)
    yield from _scenery(jib, thing)


def _scenery(jib: Jib, thing: Thing | None) -> Iterator[Noun]:
    return map(_part, parts.of(jib, thing))


@lru_cache(maxsize=256)
def _part(noun: str) -> Noun:
    owner, words = noun.partition("/")[0], parts.words(noun)
    return Noun(noun, Name(f"the {words[0]}"), words, SCENERY, owner * (owner != parts.PLACE))


@cache
def _fixed(catalog: Catalog, noun: str, tag: str) -> Noun:
    words = split_commas(label(catalog, f"words.{noun}"))
    return Noun(noun, Name(label(catalog, f"noun.{noun}")), words, frozenset({tag}))


def _answers(jib: Jib) -> Iterator[Answer]:
    for thing, key, deed in deeds.choices(jib):
        action = Action("answer", thing.id, words=deeds.BY_KEY + key)
        yield Answer((deed.label, *deed.phrases), action)
    for thing, key, deed in deeds.on_offer(jib):
        # A character's phrases are answers such as `go on`, which mean it only when it has asked.
        phrases = [
            each for each in deed.phrases if not jib.kind(thing).nodes or each.count(" ") > 1
        ]
        yield Answer((deed.label, *phrases), deeds.action_for(thing, key, deed))


def sights(jib: Jib) -> list[tuple[str, str]]:
    seen = [(way, streets.glimpse(jib, way)) for way in streets.ways(jib) if way != "station"]
    anybody = {word for kind in ("he", "she", "person") for word in jib.book.words.kinds[kind]}
    return seen + [
        (way, " ".join((glimpse, *jib.book.kind(kind).words, *sorted({*form.words} - anybody))))
        for way, glimpse in seen
        for kind, form in streets.in_sight(jib, way).items()
    ]


def cues(jib: Jib) -> Iterator[Cue]:
    openings = list(business.openings(jib))
    tables: dict[str, list[Business]] = {}
    for each in openings:
        tables.setdefault(each.action.target, []).append(each.written)
    parts_of = {each: [*map(parts.words, parts.of(jib, jib.thing(each)))] for each in tables}
    for action, written, subject, general, conspicuous in openings:
        scenery = filterfalse(set(written.to).isdisjoint, parts_of[action.target])
        alike = (w for words in scenery for w in _alike(words, written, tables[action.target]))
        nouns = tuple(noun for noun in (*written.to, *alike) if noun != ITSELF)
        by_name = ITSELF in written.to or (isinstance(subject, Item) and not written.to)
        result = written.means or action
        yield Cue(written.do, nouns, result, action.target, by_name, conspicuous, general)


def _alike(part: tuple[str, ...], written: Business, table: list[Business]) -> list[str]:
    """A part's words name one thing, unless business tells them apart: the rope is not the axe."""
    named = set(part).intersection(written.to)
    rivals = (each for each in table if not set(each.do).isdisjoint(written.do))
    mixed = any(named.isdisjoint(each.to) and set(part).intersection(each.to) for each in rivals)
    return [word for word in part if not mixed or any(each in word for each in named)]

"""Looking at things, and at yourself. None of it changes anything."""

from functools import partial

from adventure.actions import Action, Preview
from adventure.catalog.prose import Line, label
from adventure.rules import deeds, drink, items, loot, parts, score, situation, streets
from adventure.rules.jib import Jib
from adventure.rules.offers import glance, remark, walking_minutes
from adventure.rules.state import Item, Thing


def look(jib: Jib, action: Action) -> Preview:
    return glance(action, partial(_look, jib))


def _look(jib: Jib) -> None:
    street = jib.state.street
    jib.tell("street.name")
    jib.tell("look.place", lines=jib.book.places(street.district)[street.place].scene)
    for thing in jib.things:
        if _as_found(thing):
            jib.tell("look.feature", thing, lines=jib.form(thing).scene)
        else:
            jib.tell("look.changed", thing)
    if street.ground:
        jib.tell("look.ground", what=", ".join(items.counted(jib, item) for item in street.ground))


def _as_found(thing: Thing) -> bool:
    robbed = bool(thing.grade and not thing.attempts and not thing.barring)
    met = bool(thing.crowd or thing.police or thing.done or thing.kind in ("rudd", "squad_car"))
    return not (thing.down or robbed or met)


def find_item(jib: Jib, noun: str) -> Item | None:
    """An item wherever it is: carried, loose, on a mark, or for sale."""
    owner = jib.thing(noun)
    everywhere = [*jib.state.boor.items, *jib.state.street.ground, *(owner.loot if owner else ())]
    if noun.startswith(drink.SALE):
        return Item(id=noun, key=drink.key_of(noun))
    if ware := deeds.wares(jib).get(noun):
        return Item(id=noun, key=ware)
    return next((item for item in everywhere if item.id == noun), None)


def examine(jib: Jib, action: Action) -> Preview:
    if action.words == "pickings":
        return glance(action, partial(_pickings, jib))
    if action.words == "up":
        return remark(jib, action, "look.sky")
    if action == Action("examine", words="wares"):
        what = drink.price_list(jib)
        return glance(
            action, partial(jib.tell, "look.sells" if what else "look.no_shop", what=what)
        )
    if not action.target:
        return look(jib, action)
    if action.target == "me" and action.words.removesuffix("s") in jib.book.words.body:
        low = ["low"] * (action.words in ("foot", "feet", "leg", "ankle", "toes"))
        return glance(action, partial(jib.tell, "look.limb", tags=low, word=action.words))
    tell = {"price": _price, "whereabouts": _seek, "wares": _wares, "owned": _owned}.get(
        action.words, _examine
    )
    if (
        action.verb == "read"
        and parts.is_scenery(jib, action.target)
        and not _text_of(jib, action.target)
    ):
        return remark(jib, action, "look.unread")
    return glance(action._replace(verb="examine"), partial(tell, jib, action.target))


def closer_look(jib: Jib, action: Action, key: str) -> Preview:
    """For a verb that comes to no more than a look. The deck says what he did to get it."""
    seeing = examine(jib, action)
    if not action.target:
        return seeing

    def run() -> None:
        jib.tell(key)
        seeing.run()

    return seeing._replace(run=run)


def _pickings(jib: Jib) -> None:
    marks = sorted((thing for thing in jib.things if thing.attempts), key=lambda t: t.grade or "")
    for mark in marks:
        _tell_loot(jib, mark)
    if not any(item for mark in marks for item in loot.on_show(jib, mark)):
        jib.tell("look.no_pickings")


def _tell_loot(jib: Jib, mark: Thing) -> None:
    for item in loot.on_show(jib, mark):
        jib.tell("look.loot", None, item, grade=label(jib.book.catalog, f"grade.{mark.grade}"))


def _price(jib: Jib, noun: str) -> None:
    thing = jib.thing(noun)
    if thing and thing.kind == "cab" and not jib.state.fare:
        blocks = min(jib.state.blocks, jib.tuning.cab_blocks)
        jib.tell("talk.fare", n=blocks, fare=blocks * jib.printed.cab_fare)
    elif thing and thing.kind == "bus":
        jib.tell("talk.no_bus_fare")
    elif thing and thing.kind == "cab":
        jib.tell("rides.fare", thing, n=jib.state.fare)
    else:
        _examine(jib, noun)
        if thing and any(each.id == noun for each in thing.loot):
            jib.tell("talk.no_price")
        elif parts.is_scenery(jib, noun):
            jib.tell("talk.not_for_sale")


def _wares(jib: Jib, noun: str) -> None:
    thing = jib.thing(noun)
    if thing is None or not (jib.is_a(thing, "trader") or jib.kind(thing).sells):
        return _examine(jib, noun)
    if thing in drink.for_sale(jib).values():
        jib.tell("look.sells", what=drink.price_list(jib, thing))
    else:
        jib.tell("look.stock", thing)
    return _tell_loot(jib, thing) if thing.attempts else None


def _owned(jib: Jib, noun: str) -> None:
    item = jib.held(noun)
    if item:
        jib.tell("look.owned", what=listing(jib, item))
    return _examine(jib, noun)


def _seek(jib: Jib, noun: str) -> None:
    if noun.startswith(parts.MENTIONED):
        jib.tell("talk.not_found", word=parts.word(noun))
    else:
        _examine(jib, noun)


def _examine(jib: Jib, noun: str) -> None:
    thing = jib.thing(noun)
    if noun == "me":
        jib.tell("look.me", reputation=jib.book.homes[jib.state.boor.home].reputation)
    elif noun == "coat":
        jib.tell("look.coat" if jib.state.boor.coat else "talk.coat_gone")
    elif noun == "cash":
        jib.tell("look.cash")
    elif noun in streets.ways(jib) and noun != "station" and (seen := streets.glimpse(jib, noun)):
        jib.tell("look.way", what=seen)
    elif item := find_item(jib, noun):
        _examine_item(jib, item)
    elif thing and thing.id == noun:
        _examine_thing(jib, thing)
    elif text := _text_of(jib, noun):
        jib.tell("look.part", lines=[Line(text=text)])
    else:
        word = parts.word(noun)
        jib.tell("look.only_a_name" if word.istitle() else "look.nothing_special", word=word)


def _text_of(jib: Jib, noun: str) -> str:
    """A piece of scenery's own description, or the glossary's for its word."""
    word, glossary = parts.word(noun).lower(), jib.book.scenery
    own = parts.of(jib, jib.thing(noun))
    named = (text for part, text in own.items() if word in parts.words(part))
    return own.get(noun) or next(named, "") or glossary.get(word) or glossary.get(word[:-1], "")


def _examine_item(jib: Jib, item: Item) -> None:
    jib.tell("look.item", None, item, lines=jib.goods(item).look)
    if item.count > 1 and jib.held(item.id):
        jib.tell("look.how_many", what=items.counted(jib, item))
    if item.grade:
        grade = label(jib.book.catalog, f"grade.{item.grade}")
        jib.tell("look.worth" if jib.held(item.id) else "look.grade", None, item, grade=grade)
    elif item.id.startswith(drink.SALE):
        jib.tell("look.price", None, item, n=drink.price_of(jib, item.key))
    elif item.key == "camera":
        jib.tell("look.film", n=jib.state.boor.exposures)


def _examine_thing(jib: Jib, thing: Thing) -> None:
    jib.tell("look.thing", thing, lines=() if thing.down else jib.form(thing).look)
    if thing.heads > 1 and not jib.is_a(thing, "character"):
        jib.tell("look.heads", thing)
    if thing.attempts:
        _tell_loot(jib, thing)
    if thing in drink.for_sale(jib).values():
        jib.tell("look.sells", what=drink.price_list(jib, thing))


def inventory(jib: Jib, action: Action) -> Preview:
    def run() -> None:
        for key, carried in (("look.swag", True), ("look.kit", False)):
            listed = [
                listing(jib, item) for item in jib.state.boor.items if bool(item.worth) == carried
            ]
            if listed:
                jib.tell(key, what=", ".join(listed))
        jib.tell("look.money")
        if action.words:
            jib.tell("look.nothing_else")

    return glance(action, run)


def listing(jib: Jib, item: Item, *, priced: bool = True) -> str:
    notes = [str(item.worth)] if item.worth and priced else []
    notes += [label(jib.book.catalog, "worn")] * item.worn
    return items.counted(jib, item) + (f" ({', '.join(notes)})" if notes else "")


def where(jib: Jib, action: Action) -> Preview:
    def run() -> None:
        jib.tell("look.where", n=walking_minutes(jib, jib.state.blocks))
        for minute, share in situation.trains(jib.book, jib.state):
            leaves = situation.clock(jib.book, minute)
            jib.tell("look.train", leaves=leaves, n=minute - jib.state.minute, share=share)

    return glance(action, run)


def ways(jib: Jib, action: Action) -> Preview:
    def run() -> None:
        turnings = [way for way in streets.ways(jib) if way != "station"]
        for way in turnings:
            name = label(jib.book.catalog, f"noun.{way}")
            jib.tell("look.turning", way=name, what=streets.glimpse(jib, way) or "—")
        jib.tell("look.either_way" if "left" in turnings else "look.no_choice")

    return glance(action, run)


def condition(jib: Jib, action: Action) -> Preview:
    def run() -> None:
        if action.words == "police":
            jib.tell("talk.police_here" if jib.police else "talk.no_police")
        if jib.state.boor.critical:
            jib.tell("talk.critical")
        jib.tell(
            "talk.condition",
            heat=jib.state.heat,
            most=jib.tuning.max_heat,
            injuries=jib.state.boor.injuries,
            points=score.tale_points(jib),
        )

    return glance(action, run)


def tales(jib: Jib, action: Action) -> Preview:
    def run() -> None:
        for key in jib.state.tales:
            tale = jib.book.tales[key]
            jib.tell("look.tale", title=tale.title, points=tale.points, how=tale.how)
        jib.tell("look.tales", n=len(jib.state.tales), points=score.tale_points(jib))
        jib.tell("look.money")

    return glance(action, run)

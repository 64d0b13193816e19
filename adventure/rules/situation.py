"""The state of play as tags and facts, which deeds test and lines of prose draw on."""

from functools import cache

from adventure.catalog.book import Book
from adventure.events import Fact
from adventure.rules.state import Item, JibState, Thing

MANY = 3
LATE_MINUTES = 20
LIGHTS = ("day", "dusk", "night")
MOODS = ("sour", "fair", "warm")

FACING_POLICE = ("police", "gate")
"""The dangers in which they have stopped him, and he can still talk or pay."""


def drunk(state: JibState) -> bool:
    return state.minute < state.boor.drunk_until or state.boor.background == "birthday"


def rowdy(book: Book, state: JibState) -> bool:
    return bool(state.chant) or state.heat >= book.tuning.rowdy_heat


def swag(state: JibState) -> list[Item]:
    """The loot he carries, best first."""
    return sorted((item for item in state.boor.items if item.worth), key=lambda item: -item.worth)


def take(state: JibState) -> int:
    boor = state.boor
    return max(0, sum(item.worth for item in boor.items) + boor.cash - boor.start_cash)


def trains(book: Book, state: JibState) -> tuple[tuple[int, int], ...]:
    """The minute and share of each train that has not yet left."""
    running = book.twists[state.city.twist].trains if state.city.twist else None
    return tuple(train for train in book.tuning.trains[:running] if train[0] >= state.minute)


def clock(book: Book, minute: int) -> str:
    hours, minutes = divmod(book.tuning.final_whistle + minute, 60)
    return f"{hours % 24:02}:{minutes:02}"


def danger(state: JibState) -> str:
    """What must be answered before anything else, most pressing first."""
    if state.fight:
        return "fight"
    found = "fare" if state.fare else ""
    for thing in state.street.things:
        if thing.police in ("chase", "gate"):
            return thing.police
        if thing.police in ("patrol", "called"):
            return "police"
        if thing.crowd == "provoked":
            found = "crowd"
    return found


def promised_items(state: JibState) -> list[Item]:
    """The cheapest way to keep a promise of one rich item or two decent ones."""
    cheapest_first = swag(state)[::-1]
    decent = [item for item in cheapest_first if item.grade == "B"]
    rich = [item for item in cheapest_first if item.grade == "A"]
    return decent[:2] if len(decent) >= 2 else rich[:1]


def item_tags(book: Book, item: Item) -> frozenset[str]:
    return _item_tags(book, item.key, item.grade)


@cache
def _item_tags(book: Book, key: str, grade: str | None) -> frozenset[str]:
    tags = {*book.item(key).tags, *([key] if key in book.goods else [])}
    if grade:
        tags |= {grade, "loot"}
        if grade != "C" and tags.isdisjoint(("money", "bulky")):
            tags.add("gift")
    return frozenset(tags)


@cache
def prefixed(prefix: str, tags: frozenset[str] | tuple[str, ...]) -> frozenset[str]:
    return frozenset(f"{prefix}:{tag}" for tag in tags)


def done_with(book: Book, state: JibState, thing: Thing) -> list[str]:
    if "character" in book.kind(thing.kind).tags:
        return state.cast.get(thing.kind, [])
    return thing.done


def thing_tags(book: Book, state: JibState, thing: Thing) -> set[str]:
    tags = {f"kind:{thing.kind}", *prefixed("is", book.kind(thing.kind).tags)}
    tags.update(f"did:{deed}" for deed in done_with(book, state, thing))
    facets = {"as": thing.variant, "grade": thing.grade, "stance": thing.crowd or thing.police}
    tags.update(f"{facet}:{value}" for facet, value in facets.items() if value)
    states = {"down": thing.down, "barring": thing.barring, "tried": not thing.attempts}
    tags.update(name for name, true in states.items() if true)
    return tags


def switches(book: Book, state: JibState) -> dict[str, bool]:
    """The tags that are simply on or off."""
    boor, left = state.boor, trains(book, state)
    return {
        "drunk": drunk(state),
        "chanting": bool(state.chant),
        "old_chanting": state.chant == "old",
        "rowdy": rowdy(book, state),
        "hot": state.heat >= book.tuning.rowdy_heat,
        "juice": boor.juice > 0,
        "hurt": boor.injuries > 0,
        "critical": boor.critical,
        "jinxed": boor.jinxed,
        "coat": boor.coat,
        "expected": boor.booking > 0,
        "won": state.city.won,
        "lost": not state.city.won,
        "rudd": state.rudd.along,
        "thirsty": state.rudd.thirst >= book.tuning.rudd_thirsty,
        "danger": bool(danger(state)),
        "forecourt": state.street.district == "forecourt",
        "station": state.street.district == "station",
        "near": state.blocks <= 2 * book.printed.stretch_blocks,
        "late": bool(left) and left[0][0] - state.minute <= LATE_MINUTES,
        "missed_first": state.minute > book.tuning.trains[0][0],
        "skint": boor.cash < book.goods["beer"].price,
        "empty_handed": not take(state),
        "debt_covered": 0 < boor.debt <= take(state),
        "season": state.away is not None,
        "final": bool(state.away and state.away.final),
        "can_settle": bool(promised_items(state)),
        "dog": any(thing.kind == "dog" for thing in state.street.things),
    }


def tags(book: Book, state: JibState) -> frozenset[str]:
    boor, city, tuning = state.boor, state.city, book.tuning
    found = {name for name, on in switches(book, state).items() if on}
    light = (state.minute >= tuning.dusk_minute) + (state.minute >= tuning.night_minute)
    mood = (state.rudd.temper > -tuning.rudd_mood) + (state.rudd.temper >= tuning.rudd_mood)
    found.update(
        (
            f"bg:{boor.background}",
            f"home:{boor.home}",
            f"weather:{city.weather}",
            f"obsession:{city.obsession}",
            f"district:{state.street.district}",
            f"light:{LIGHTS[light]}",
            f"temper:{MOODS[mood]}",
            f"twist:{city.twist}",
            f"ending:{state.ending}",
        )
    )
    for item in boor.items:
        found |= prefixed("has", item_tags(book, item))
        if item.worn:
            found |= prefixed("wearing", item_tags(book, item))
    found.update(f"flag:{flag}" for flag in state.flags)
    found.update(f"tale:{tale}" for tale in state.tales)
    found.update(f"some:{name}" for name in state.tally)
    found.update(f"many:{name}" for name, count in state.tally.items() if count >= MANY)
    return frozenset(found)


def facts(book: Book, state: JibState) -> dict[str, Fact]:
    boor, city = state.boor, state.city
    club = book.cities.clubs[city.club]
    return {
        "name": boor.name,
        "age": boor.age,
        "home": book.homes[boor.home].name,
        "city": city.name,
        "club": club.name.replace("{city}", city.name),
        "song": club.song,
        "obsession": book.cities.obsessions[city.obsession].name,
        "street": book.places(state.street.district)[state.street.place].name,
        "time": clock(book, state.minute),
        "blocks": state.blocks,
        "cash": boor.cash,
        "take": take(state),
        "debt": boor.debt,
    }

"""The city, keyed by place: one seed has the same streets whatever is done in them."""

from functools import lru_cache
from typing import NamedTuple

from adventure.catalog.book import Book
from adventure.dice import Dice
from adventure.rules import items
from adventure.rules.jib import Jib
from adventure.rules.state import City, Street, Thing

TURNINGS = ("left", "right", "side")
STRETCHES_A_DISTRICT = 2


class Site(NamedTuple):
    """A thing as the city plans it, before it is built."""

    id: str
    kind: str
    form: str


def roll_city(book: Book, seed: str, *, daily: bool) -> City:
    dice, cities = Dice(seed), book.cities
    won = dice.die(6, "match") <= book.printed.match_won
    loser = dice.die(3, "goals") - 1
    winner = loser + dice.die(2 if won else 4, "goals")
    twist = dice.pick(list(book.twists), "twist") if daily else ""
    weathers = [key for key, weather in cities.weather.items() if not weather.rare]
    return City(
        name=dice.pick(cities.name_starts, "city") + dice.pick(cities.name_ends, "city"),
        club=dice.pick(list(cities.clubs), "club"),
        weather=(twist and book.twists[twist].weather) or dice.pick(weathers, "weather"),
        obsession=dice.pick(list(cities.obsessions), "obsession"),
        districts=dice.draw(cities.districts, len(cities.districts), "districts"),
        distance=dice.roll(book.tuning.daily_distance if daily else book.printed.distance, "walk"),
        won=won,
        goals=(winner, loser) if won else (loser, winner),
        twist=twist,
    )


@lru_cache(maxsize=1024)
def _shuffled(seed: str, subject: str, options: tuple[str, ...]) -> list[str]:
    return Dice(seed).draw(options, len(options), "shuffle", subject)


def form_for(jib: Jib, kind: str, index: int) -> str:
    """Each city deals a kind's forms in its own order, so a walk seldom meets one twice."""
    return _dealt(jib, kind, tuple(jib.book.forms(kind)), index)


def _dealt(jib: Jib, subject: str, options: tuple[str, ...], index: int) -> str:
    """A season's cities share one order, and each starts about a third further along it."""
    away, count = jib.state.away, len(options)
    seed, skipped = (away.tour, away.played * (count // 3 | 1)) if away else (jib.state.seed, 0)
    return _shuffled(seed, subject, options)[(index + skipped) % count]


def place_for(book: Book, seed: str, district: str, index: int) -> str:
    places = _shuffled(seed, district, tuple(book.places(district)))
    return places[index % len(places)]


def landmarks(jib: Jib) -> dict[int, str]:
    """Which stretch's first side street has each landmark."""
    kinds = jib.book.tables.landmarks
    stretches = range(jib.state.city.distance // jib.printed.stretch_blocks)
    return dict(
        zip(Dice(jib.state.seed).draw(stretches, len(kinds), "landmarks"), kinds, strict=False)
    )


def alley_stretch(jib: Jib, wanted: bool) -> int | None:
    """Where the game is, clear of the landmarks if there is room. Asked for, it comes first."""
    if wanted:
        return 0
    dice, taken = Dice(jib.state.seed), landmarks(jib)
    stretches = range(jib.state.city.distance // jib.printed.stretch_blocks)
    free = [stretch for stretch in stretches if stretch not in taken] or [0]
    if dice.die(6, "alley") <= jib.tuning.alley.cities:
        return dice.pick(free, "alley")
    return None


def street_key(jib: Jib, turning: str) -> str:
    return f"{jib.state.stretch}.{jib.state.detour}.{turning}"


def _rolled(jib: Jib, stretch: int, detour: int, turning: str) -> list[str]:
    """What the table gives a street. No two streets off one junction share a feature."""
    dealt = _shuffled(jib.state.seed, f"{stretch}.{detour}", jib.book.tables.features)
    start = TURNINGS.index(turning) * jib.tuning.street_features
    return dealt[start : start + jib.tuning.street_features]


def kinds_down(jib: Jib, turning: str) -> list[str]:
    """The features of a street off the junction ahead."""
    state = jib.state
    kinds = _rolled(jib, state.stretch, state.detour, turning)
    if turning == "side" and not state.detour and (landmark := landmarks(jib).get(state.stretch)):
        kinds[0] = landmark
    if turning == "side" and not state.detour and state.stretch == state.city.alley:
        # The first feature is the one glimpsed. A landmark keeps its place in the street.
        kinds[:2] = ["alley", kinds[int(state.stretch not in landmarks(jib))]]
    everywhere = state.city.twist and jib.book.twists[state.city.twist].feature
    if state.away:
        everywhere = jib.book.season.fixtures[state.away.fixture].feature
    if everywhere and everywhere not in kinds:
        kinds[-1] = everywhere
    return kinds


def _deal(jib: Jib, turning: str, kind: str) -> int:
    """How often a walk could already have met this kind, so that it gets a form not yet seen."""
    stretch, detour = jib.state.stretch, jib.state.detour
    if kind not in _rolled(jib, stretch, detour, turning):
        return 2 * stretch + detour + (turning != "side")
    earlier = sum(kind in _rolled(jib, stretch, each, "side") for each in range(detour))
    for passed in range(stretch):
        onward = (_rolled(jib, passed, each, way) for each in (0, 1) for way in TURNINGS[:2])
        earlier += (kind in _rolled(jib, passed, 0, "side")) + any(kind in row for row in onward)
    return earlier


def site(jib: Jib, turning: str, kind: str) -> Site:
    form = form_for(jib, kind, _deal(jib, turning, kind))
    return Site(f"{kind}@{street_key(jib, turning)}", kind, form)


def sites_down(jib: Jib, turning: str) -> list[Site]:
    kinds = kinds_down(jib, turning)
    if Dice(jib.state.seed).die(6, "dog", street_key(jib, turning)) <= jib.tuning.dogs:
        kinds.append("dog")
    return [site(jib, turning, kind) for kind in kinds]


def empty_street(jib: Jib, key: str, district: str = "") -> Street:
    """A street not yet walked in this jib, where the district has one left."""
    state = jib.state
    districts = state.city.districts
    stretches = state.city.distance // jib.printed.stretch_blocks
    span = max(STRETCHES_A_DISTRICT, -(-stretches // len(districts)))
    index = min(state.stretch // span, len(districts) - 1)
    district = district or (districts[index] if state.blocks else "approach")
    turning = key.rpartition(".")[2]
    if turning not in TURNINGS:
        number = -state.set_downs
    elif district == "approach":
        number = state.detour + 1 if turning == "side" else 0
    else:
        number = state.stretch % span + span * TURNINGS.index(turning) + 3 * span * state.detour
    place = _dealt(jib, district, tuple(jib.book.places(district)), number)
    return Street(key=key, district=district, place=place)


def move_to(jib: Jib, street: Street) -> None:
    """Only Rudd and a chase come along."""
    state = jib.state
    street.things = [
        thing
        for thing in jib.things
        if thing.police == "chase" or (thing.kind == "rudd" and state.rudd.along)
    ]
    state.street, state.talk, state.fare = street, None, 0


def build(jib: Jib, plan: Site) -> Thing:
    """Stand a thing in the street, with its loot and whatever lies about it."""
    kind, dice = jib.book.kind(plan.kind), Dice(jib.state.seed)
    thing = Thing(id=plan.id, kind=plan.kind, form=plan.form, barring=bool(kind.toll))
    thing.heads = dice.roll(kind.heads, "heads", plan.id)
    if kind.variants:
        thing.variant = dice.pick(kind.variants, "variant", plan.id)
    if kind.grades:
        thing.grade = grade = dice.pick(kind.grades, "grade", plan.id)
        thing.attempts = kind.attempts
        own = [
            f"{plan.kind}/{plan.form}/{key}"
            for key, loot in jib.form(thing).loot.items()
            if loot.grade == grade
        ]
        keys = [*kind.stock, *own]
        # Working a mark over can yield a second item, so it has one beyond what it shows.
        # Nobody has two rich things.
        while len(keys) <= max(len(kind.stock) + len(own), 1):
            spare = "B" if keys and grade == "A" else grade
            keys.append(items.common_loot(jib.book, jib.state.seed, spare, f"{plan.id}{len(keys)}"))
        for number, key in enumerate(keys):
            loot = items.make(jib, key, f"{plan.id}/{number}")
            loot.id = f"{plan.id}/{number}"
            thing.loot.append(loot)
        thing.shows = own[0] if own else keys[0]
    for key, notation in kind.supply.items():
        items.put_down(jib, items.make(jib, key, plan.id, dice.roll(notation, "supply", plan.id)))
    jib.things.append(thing)
    return thing


def build_next(jib: Jib, kind: str) -> Thing:
    """Build a thing that comes by order, not by place: an encounter, a Crowd, the police."""
    number = jib.state.rolled.get(f"built|{kind}", 0)
    name, form = kind if kind == "rudd" else f"{kind}#{number}", next_form(jib, kind)
    jib.state.rolled[f"built|{kind}"] = number + 1
    return build(jib, Site(name, kind, form))


def next_form(jib: Jib, kind: str) -> str:
    """Dealt from the far end, away from the forms that streets use first."""
    return form_for(jib, kind, -1 - jib.state.rolled.get(f"built|{kind}", 0))


def encounter_number(jib: Jib, number: int) -> str:
    return Dice(jib.state.seed).pick(jib.book.tables.encounters, "encounter", str(number))


def gate_is_watched(jib: Jib, chances: int) -> bool:
    return Dice(jib.state.seed).die(6, "gate") <= chances

"""Setting out for a fixture, and banking it."""

from functools import partial

from adventure.catalog.book import Book
from adventure.catalog.deeds import Outcome
from adventure.dice import Dice
from adventure.events import Event
from adventure.mode import Setup
from adventure.rules import city, items, outcomes, score, situation, start, verbs
from adventure.rules.jib import Jib
from adventure.rules.season import duke, learning
from adventure.rules.season.pub import Pub
from adventure.rules.season.state import Result, SeasonState
from adventure.rules.state import Away, JibState, Sheet

INTRODUCTIONS = ("opening.boor", "hints.opening")
"""Told in the first fixture only."""
LASTING_FLAGS = ("old_chant", "rudd_belted", "knows_rudd", "knows_teller")
RUDDS_FATES = ("rudd_nicked", "rudd_dismissed", "rudd_wandered", "rudd_betrayed")


def _months(book: Book, seed: str, age: int) -> list[str]:
    """What is going on in his life at each fixture. No anniversary follows a walking-out."""
    pool = [key for key in book.season.terms.backgrounds if age >= book.backgrounds[key].min_age]
    months = Dice(seed).draw(pool, len(pool), "months")
    if "anniversary" in months and "spouse" in months[: months.index("anniversary")]:
        months.remove("anniversary")
    return months


def new_jib(book: Book, setup: Setup, index: int) -> JibState:
    """The city of a fixture, and the season's Boor as he was before he learnt anything."""
    keys, born = list(book.season.fixtures), start.roll_boor(book, setup.seed)
    months, fixture = _months(book, setup.seed, born.age), book.season.fixtures[keys[index]]
    row = book.tables.backgrounds.index(months[index % len(months)])
    seed = f"{setup.seed}, fixture {index + 1}"
    state = start.new_state(book, Setup(mode="season", seed=seed, background=start.D36[row]))
    boor, town = state.boor, state.city
    state.street.place = city.place_for(book, setup.seed, "forecourt", index)
    boor.name, boor.age, boor.home = setup.name or born.name, born.age, born.home
    boor.sheet, boor.coat = Sheet(origin=months[0]), fixture.coat
    town.name, town.club = fixture.title, fixture.club
    town.weather, town.obsession = fixture.weather, fixture.obsession
    town.distance = state.blocks = Dice(seed).roll(fixture.distance, "walk")
    final = keys[index] == keys[-1]
    state.away = Away(fixture=keys[index], final=final, tour=setup.seed, played=index)
    return state


def new_season(book: Book, setup: Setup) -> SeasonState:
    jib = new_jib(book, setup, 0)
    return SeasonState(
        seed=setup.seed,
        jib=jib,
        sheet=jib.boor.sheet.model_copy(deep=True),
        save_needs=jib.boor.save_needs,
        debt=book.season.terms.loan,
    )


def set_out(pub: Pub, setup: Setup, *, with_rudd: bool = False) -> None:
    """Begin the next fixture, with all that he has become and bought."""
    season, number = pub.state, len(pub.state.results) + 1
    state = new_jib(pub.book, setup, number - 1)
    boor, away = state.boor, state.away
    assert away is not None
    boor.name, boor.save_needs = season.jib.boor.name, season.save_needs
    boor.sheet = season.sheet.model_copy(deep=True)
    away.history, away.troubles = season.history, list(season.troubles)
    away.thumb, away.rudd_levels = season.thumb, season.rudd_levels
    away.instalment = duke.instalment(pub, len(pub.to_play) - 1)
    away.studies = learning.timetable(pub, begun=True)
    state.flags, state.rudd.temper = list(season.flags), season.rudd_temper
    season.jib, season.evening = state, None
    fixture = pub.season.fixtures[away.fixture]
    pub.tell("season.fixture", n=number, of=len(pub.season.fixtures), effect=fixture.effect)
    if away.instalment:
        pub.tell("sheet.instalment", n=away.instalment)
    pub.tell("season.arrival", lines=fixture.arrival)
    jib = Jib(pub.book, state)
    opening = verbs.change(jib, partial(_begin, jib, setup, season.kit, with_rudd))
    pub.happenings += [
        each
        for each in opening
        if number == 1 or not (isinstance(each, Event) and each.key in INTRODUCTIONS)
    ]


def _begin(jib: Jib, setup: Setup, kit: dict[str, int], with_rudd: bool) -> None:
    for key, count in kit.items():
        item = items.pocket(jib, items.make(jib, key, "kit", count))
        item.worn = jib.tagged(item, "wear")
    if with_rudd:
        outcomes.carry_out(jib, Outcome(does=("rudd_joins",)))
    start.begin(jib, Setup(seed=jib.state.seed, alley=setup.alley))


def bank(pub: Pub) -> int:
    """Count the jib that has just ended. Returns the History Points that its tales earn."""
    season, state, terms = pub.state, pub.state.jib, pub.terms
    assert state.ending is not None
    assert state.away is not None
    home = state.ending == "train"
    told_before = sum(len(result.tales) for result in season.results)
    result = Result(
        fixture=state.away.fixture,
        ending=state.ending,
        score=score.score(Jib(pub.book, state)),
        take=situation.take(state) if home else 0,
        minute=state.minute,
        tales=list(state.tales),
        flags=_memories(state),
    )
    if home and (swag := situation.swag(state)):
        result.best, result.best_worth = swag[0].key, swag[0].worth
    season.results.append(result)
    season.bank += result.take
    season.history = state.away.history
    if home:
        season.history += terms.home_points
        season.save_needs -= 1
    season.save_needs = max(season.save_needs, terms.best_save)
    season.sheet.pips, season.troubles = dict(state.boor.sheet.pips), list(state.away.troubles)
    held, wares = {item.key for item in state.boor.items}, pub.book.local.wares
    season.kit = {key: 1 for key in season.kit if key in held and wares[key].lasts}
    season.thumb, season.flags = False, list(result.flags)
    season.rudd_temper = state.rudd.temper
    if "last_rudd_home" in result.flags and state.rudd.along:
        season.rudd_levels = min(season.rudd_levels + 1, terms.rudd_best)
    told = told_before + len(state.tales)
    return told // terms.tales_a_point - told_before // terms.tales_a_point


def _memories(state: JibState) -> list[str]:
    """What Rudd and the fortune teller will hold against him, or for him, at their next meeting."""
    flags = state.flags
    met_rudd, met_teller = "rudd" in state.cast, "fortune_teller" in state.cast
    remembered = {flag: flag in flags for flag in LASTING_FLAGS}
    remembered["knows_rudd"] = True
    remembered["knows_teller"] |= met_teller
    remembered["last_arrested"] = state.ending == "arrested"
    rudd = {f"last_{fate}": fate in flags for fate in RUDDS_FATES}
    rudd["last_rudd_home"] = state.rudd.along and state.ending == "train"
    teller = {
        "last_promise_kept": "promise_kept" in flags,
        "last_promise_broken": "promised" in flags,
    }
    for news, is_fresh in ((rudd, met_rudd), (teller, any(teller.values()))):
        # With nothing new to go on, each remembers what they did before this jib.
        remembered |= news if is_fresh else {flag: flag in flags for flag in news}
    return [flag for flag, holds in remembered.items() if holds]

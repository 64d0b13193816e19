"""Rolling a Boor and a city, and the opening scene."""

from adventure.actions import Action, Preview, Refusal
from adventure.catalog.book import Book
from adventure.dice import Dice
from adventure.mode import Setup
from adventure.rules import arrivals, city, encounters, items, outcomes, police, streets
from adventure.rules.jib import Jib
from adventure.rules.offers import offer, stake, walking_minutes
from adventure.rules.state import Boor, JibState, Rudd, Street

D36 = tuple(10 * tens + units for tens in (1, 2, 3) for units in range(1, 7))


def roll_boor(book: Book, seed: str, generation: int = 0, background: str = "") -> Boor:
    """A background too old for him is rolled again; if it was asked for, his age is."""
    dice, printed, who = Dice(seed), book.printed, f"boor{generation}"
    age = max(dice.roll(printed.age, "age", who), printed.youngest)
    chosen = background or dice.pick(book.tables.backgrounds, "background", who)
    while age < book.backgrounds[chosen].min_age:
        if background:
            age = dice.roll(printed.age, "age", who)
        else:
            chosen = dice.pick(book.tables.backgrounds, "background", who)
    cash = dice.roll(printed.pocket_cash, "cash", who)
    if chosen == "stipend":
        cash += dice.roll(printed.stipend, "stipend", who)
    return Boor(
        name=dice.pick(book.cities.boors, "name", who),
        age=age,
        home=dice.pick(book.tables.homes, "home", who),
        background=chosen,
        cash=cash,
        start_cash=cash,
        save_needs=printed.save_needs,
        generation=generation,
        debt=dice.roll(printed.debt, "debt", who) if chosen == "debt" else 0,
        booking=dice.roll(printed.booking_blocks, "booking", who) if chosen == "booking" else 0,
    )


def new_state(book: Book, setup: Setup) -> JibState:
    asked = book.tables.backgrounds[D36.index(setup.background)] if setup.background else ""
    boor = roll_boor(book, setup.seed, background=asked)
    boor.name = setup.name or boor.name
    town = city.roll_city(book, setup.seed, daily=setup.daily)
    place = city.place_for(book, setup.seed, "forecourt", 0)
    return JibState(
        seed=setup.seed,
        boor=boor,
        city=town,
        blocks=town.distance,
        street=Street(key="forecourt", district="forecourt", place=place),
        encounter_due=book.printed.encounter_minutes,
        may_carry_on=setup.mode == "jib" and not setup.daily,
    )


def begin(jib: Jib, setup: Setup) -> None:
    introduce(jib, setup.name)
    open_forecourt(jib, setup)


def introduce(jib: Jib, name: str = "") -> None:
    """Meet the Boor, and the next one too if the first never got out of the station."""
    state = jib.state
    while state.boor.background == "trouble":
        roll = jib.dice.attempt(police.save_odds(jib), f"prologue{state.boor.generation}")
        if not roll.success:
            # The player's own name is kept for the Boor who gets to play.
            state.boor.name = roll_boor(jib.book, state.seed, state.boor.generation).name
        jib.tell("backgrounds.trouble")
        jib.happenings.append(roll)
        if roll.success:
            break
        jib.tell("backgrounds.trouble_failed")
        _replace_boor(jib, name)
    boor, background = state.boor, jib.book.backgrounds[state.boor.background]
    jib.tell("opening.boor", reputation=jib.book.homes[boor.home].reputation)
    jib.tell("backgrounds.opening")
    jib.tell("opening.background", title=background.title, effect=background.effect)
    dice, who = Dice(state.seed), f"boor{boor.generation}"
    if dice.die(6, "camera", who) <= jib.printed.camera:
        items.pocket(jib, items.make(jib, "camera", who))
        boor.exposures = dice.roll(jib.printed.exposures, "exposures", who)
    if dice.die(6, "knife", who) <= jib.printed.knife:
        items.pocket(jib, items.make(jib, "knife", who))
    for key, notation in background.kit.items():
        kit = items.pocket(jib, items.make(jib, key, who, dice.roll(notation, key, who)))
        kit.worn = jib.tagged(kit, "wear")
    boor.juice = background.juice


def _replace_boor(jib: Jib, name: str = "") -> None:
    jib.state.boor = roll_boor(jib.book, jib.state.seed, jib.state.boor.generation + 1)
    jib.state.boor.name = name or jib.state.boor.name


def open_forecourt(jib: Jib, setup: Setup) -> None:
    town, tables = jib.state.city, jib.book.tables
    ours, theirs = town.goals
    margin = ["rout"] * (abs(ours - theirs) > 2) + ["nil"] * (not ours)
    town.alley = city.alley_stretch(jib, setup.alley)
    jib.tell("opening.match", tags=margin, ours=ours, theirs=theirs)
    jib.tell("opening.weather", lines=jib.book.cities.weather[town.weather].opening)
    jib.tell("opening.obsession", lines=jib.book.cities.obsessions[town.obsession].opening)
    first, walk = jib.tuning.trains[0][0], walking_minutes(jib, jib.state.blocks)
    pace = ["too_long"] * (walk > first) + ["no_slack"] * (walk == first)
    jib.tell("opening.goal", tags=pace, n=first, walk=walk)
    if town.won:
        jib.tell("hints.elated")
    if town.twist:
        twist = jib.book.twists[town.twist]
        jib.tell("opening.twist", title=twist.title, effect=twist.effect)
        outcomes.carry_out(jib, twist.start)
    jib.tell("street.name")
    asked = [tables.features[D36.index(setup.feature)]] if setup.feature else []
    built = [city.build_next(jib, kind) for kind in (*tables.forecourt, *asked)]
    arrivals.describe(jib, built)
    for thing in built:
        streets.meet(jib, thing)
    if setup.encounter:
        encounters.stage(jib, tables.encounters[setup.encounter - 1])
    jib.tell("hints.opening")


def carry_on(jib: Jib, action: Action) -> Preview:
    """After an arrest, a fresh Boor happens to be standing on the same corner."""
    state = jib.state
    if state.ending != "arrested" or not state.may_carry_on:
        raise Refusal("refuse.over")

    def run() -> None:
        _replace_boor(jib)
        state.ending, state.heat, state.fare = None, 0, 0
        state.tales, state.tally, state.photos, state.flags = [], {}, [], []
        state.chant, state.chanted, state.chant_held = "", "", False
        arrivals.part_from_rudd(jib)
        state.rudd, state.cast = Rudd(), {}
        state.street.things = [each for each in jib.things if not (each.police or each.crowd)]
        jib.tell("opening.carry_on")
        introduce(jib)

    return offer(jib, Action("carry_on"), run, stake("stakes.new_boor"))

"""The twist on a kept 10. None undoes a success, costs time or ends a run."""

from typing import assert_never

from adventure.catalog.knacks import Fluke
from adventure.catalog.prose import label
from adventure.dice import Roll
from adventure.rules import knacks, strain
from adventure.rules.jib import Jib


def befall(jib: Jib, roll: Roll, subject: str) -> None:
    table = jib.book.knacks.flukes.table
    face = jib.dice.die(len(table), "fluke", subject)
    fluke, times = table[face - 1]
    skill = roll.odds.name
    jib.tell("flukes.rolled", n=face, what=label(jib.book.catalog, f"fluke.{fluke}"))
    thing = jib.thing(subject)
    tags = ["success" if roll.success else "failure"]
    if thing:
        tags.append(f"moment:{jib.kind(thing).moment}")
    jib.tell(f"flukes.{skill}_{fluke}", thing, tags=tags)
    _take_effect(jib, fluke, times, roll, subject)


def _take_effect(jib: Jib, fluke: Fluke, times: int, roll: Roll, subject: str) -> None:
    boor, numbers = jib.state.boor, jib.book.knacks.flukes
    match fluke:
        case "wonderful":
            windfall = jib.dice.roll(numbers.windfall, "windfall", subject)
            boor.cash += windfall
            jib.tell("pockets.got_cash", n=windfall)
        case "good" | "bad":
            _shift(jib, roll, subject, up=fluke == "good")
        case "harder":
            _pay(jib, roll.odds.name, times)
        case "disaster":
            jib.heat(numbers.disaster_heat)
            jib.tell("flukes.heat", n=numbers.disaster_heat)
        case _:
            assert_never(fluke)


def _shift(jib: Jib, roll: Roll, subject: str, *, up: bool) -> None:
    """A level gained is his for good. One lost comes back with a night's sleep."""
    sheet, levels = jib.state.boor.sheet, knacks.of(jib.book, jib.state)
    named = {term.name for term in roll.odds.parts}
    key = jib.dice.pick(
        [key for key in levels.knacks if levels.name(key) in named], "knack", subject
    )
    if up:
        knacks.add_pips(sheet, key, levels.rank(key).short)
    else:
        sheet.dents[key] = sheet.dents.get(key, 0) + 1
    level = knacks.of(jib.book, jib.state).knacks[key]
    jib.tell("flukes.up" if up else "flukes.down", knack=levels.name(key), n=level)


def _pay(jib: Jib, skill: str, times: int) -> None:
    boor = jib.state.boor
    if jib.state.away:
        (strain.rasp if skill == "patter" else strain.tire)(jib, times)
    elif lost := min(times * jib.book.knacks.flukes.cash_a_time, boor.cash):
        boor.cash -= lost
        jib.tell("flukes.cash_lost", n=lost)
    else:
        jib.tell("flukes.dignity")

"""Each of the daily's twists changes play in the way that it announces."""

from functools import cache

import pytest

from adventure.rules import (
    arrivals,
    checks,
    city,
    drink,
    items,
    police,
    situation,
    station,
    streets,
    throwing,
)
from tests.rules.support import Play


@cache
def seeds():
    book = Play().jib.book
    return {city.roll_city(book, str(seed), daily=True).twist: str(seed) for seed in range(150)}


def patter(jib):
    return checks.check(jib, "patter", None).bonus


def nick(jib):
    return checks.check(jib, "nick", None).bonus


def throw(jib):
    return throwing.throw_odds(jib, 1, exposed=False).bonus


def hot_save(jib):
    jib.state.heat = 2
    return police.save_odds(jib).bonus


def crowd_size(jib):
    arrivals.gather(jib)
    return jib.crowd.heads


def streets_with(kind):
    return lambda jib: all(kind in city.kinds_down(jib, turning) for turning in city.TURNINGS)


CHANGES = [
    ("police_strike", lambda jib: arrivals.police_chances(jib, 4), -2),
    ("police_strike", station.gate_chances, -2),
    ("police_strike", nick, -2),
    ("derby_day", crowd_size, 6),
    ("downpour", nick, 2),
    ("downpour", throw, -3),
    ("pea_souper", hot_save, 3),
    ("pea_souper", lambda jib: bool(streets.glimpse(jib, "left")), -1),
    ("carnival", streets_with("costumes"), 1),
    ("carnival", patter, 1),
    ("payday", lambda jib: arrivals.police_chances(jib, 2), 1),
    ("heatwave", lambda jib: drink.price_of(jib, "beer"), 8),
    ("heatwave", lambda jib: streets.walking_minutes(jib, 10), 2),
    ("rail_strike", lambda jib: len(situation.trains(jib.book, jib.state)), -3),
    ("crackdown", hot_save, -2),
    ("crackdown", station.gate_chances, 2),
    ("dry_day", patter, -1),
    ("roadworks", streets_with("stones"), 1),
    ("roadworks", throw, 3),
]


@pytest.mark.parametrize(("twist", "measure", "change"), CHANGES)
def test_a_twist_moves_its_number(twist, measure, change):
    ordinary, twisted = Play(), Play()
    twisted.state.city.twist = twist
    assert measure(twisted.jib) - measure(ordinary.jib) == change


def test_payday_makes_loot_worth_half_as_much_again():
    play = Play()
    ordinary = items.find(play.jib, "A", "somewhere").worth
    play.state.city.twist = "payday"
    assert items.find(play.jib, "A", "somewhere").worth == ordinary * 1.5


def test_a_dry_day_sells_no_drink_and_starts_him_with_a_jug():
    play = Play(seed=seeds()["dry_day"], daily=True, plain=False)
    assert (list(drink.for_sale(play.jib)), play.count("liquor")) == (["scram"], 1)


def test_on_rudds_day_out_he_is_there_from_the_start():
    play = Play(seed=seeds()["rudds_day_out"], daily=True, plain=False)
    assert (play.state.rudd.along, play.state.heat) == (True, 2)


def test_dailies_are_sixty_to_ninety_blocks_and_every_twist_comes_up():
    book = Play().jib.book
    assert {city.roll_city(book, str(n), daily=True).distance for n in range(80)} == {
        60,
        70,
        80,
        90,
    }
    assert seeds().keys() == book.twists.keys()
    assert len(seeds()) >= 10

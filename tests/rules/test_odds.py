"""The odds that the rules show, and the dice that they roll, against figures worked out apart."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from adventure.dice import Dice, Modifier, under
from adventure.rules import (
    arrivals,
    city,
    encounters,
    fights,
    harm,
    offers,
    police,
    start,
    theft,
    throwing,
)
from tests.rules.support import Play

ROWS = [
    json.loads(line)
    for line in Path(__file__).with_name("exact_odds.jsonl").read_text().splitlines()
]
HARDNESS = {"plain": "pie", "glass": "bottle", "stone": "stone"}
WEAPONS = {"blunt": "tools", "knife": "knife"}


def rows(rule):
    found = [
        (row["given"], {outcome: Fraction(chance) for outcome, chance in row["chances"].items()})
        for row in ROWS
        if row["rule"] == rule
    ]
    assert found
    return found


class Scripted(Dice):
    def __init__(self, faces):
        super().__init__("")
        self.script = iter(faces)

    def die(self, sides, purpose, subject=""):
        return next(self.script)


def every_roll(odds):
    combinations = product(range(1, odds.sides + 1), repeat=1 + abs(odds.edge))
    return [Scripted(faces).attempt(odds) for faces in combinations]


def share(rolls, counts):
    return Fraction(sum(map(counts, rolls)), len(rolls))


def assert_shown_and_rolled(odds, expected):
    assert odds.chance == expected
    assert share(every_roll(odds), lambda roll: roll.success) == expected


def with_edge(play, edge):
    play.state.chant = {-1: "", 0: "", 1: "plain", 2: "old"}[edge]
    play.boor.jinxed = edge < 0
    return play.jib


def test_throwing():
    play = Play()
    for given, chances in rows("throw"):
        jib = with_edge(play, given["advantage"])
        odds = throwing.throw_odds(jib, given["extra_shots"] + 1, exposed=False)
        assert_shown_and_rolled(odds, chances["hit"])


def test_being_hit():
    jib = Play().jib
    for given, chances in rows("hit_result"):
        hardness = jib.book.goods[HARDNESS[given["missile"]]].hardness
        assert_shown_and_rolled(harm.hit_odds(jib, hardness, given["injuries"]), chances["down"])


def test_melee():
    names = {
        "a_wins_clean": "won_clean",
        "a_wins_injured": "won_hurt",
        "both_down": "both_down",
        "b_wins_injured": "lost_hurt",
        "b_wins_clean": "lost_clean",
    }
    for given, chances in rows("melee"):
        worked = fights.melee_chances(given["a_modifier_minus_b"], given["a_advantage"])
        assert {name: worked.get(ours, 0) for name, ours in names.items()} == chances


def test_fighting_the_police_shows_the_chance_of_staying_up_at_three_down():
    play = Play()
    play.change(lambda: arrivals.summon(play.jib, "called"))
    (chances,) = [
        c for given, c in rows("melee") if given == {"a_modifier_minus_b": -3, "a_advantage": 0}
    ]
    assert play.chance("fight police") == chances["a_wins_clean"] + chances["a_wins_injured"]


@pytest.mark.parametrize(("edge", "kept"), [(1, 12), (-1, 1)])
def test_a_melee_keeps_the_die_that_its_odds_counted_on(edge, kept):
    play = Play().load(melee=[1, 12])
    play.meet("sod")
    with_edge(play, edge)
    assert play.do("fight sod").rolls("melee")[0].kept == kept


def test_hitting_someone_who_does_not_fight_back():
    for weapon in ("none", "blunt", "knife"):
        play = Play()
        geezer = play.meet("geezer")
        if weapon in WEAPONS:
            play.carry(WEAPONS[weapon])
        for given, chances in rows("melee_unresisting"):
            if given["weapon"] == weapon:
                geezer.injuries = given["target_injuries"]
                odds = theft.mug_odds(with_edge(play, given["advantage"]), geezer)
                assert_shown_and_rolled(odds, chances["injured_and_down"])
                hurts = play.jib.printed.mug_hurts
                assert (
                    share(every_roll(odds), lambda roll, at=hurts: roll.total < at)
                    == chances["unhurt"]
                )


def test_the_out_roll():
    jib = Play().jib
    for given, chances in rows("out_roll"):
        assert_shown_and_rolled(harm.out_odds(jib, given["injuries"]), chances["out"])


def test_vs_arrest():
    play = Play()
    for given, chances in rows("vs_arrest"):
        play.boor.save_needs = given["target"]
        jib = with_edge(play, given["advantage"])
        odds = police.save_odds(jib, Modifier("bonus", given["bonus"]))
        assert odds.chance == chances["free"]
        if given["advantage"] < 2:
            assert_shown_and_rolled(odds, chances["free"])


def test_the_squad_car():
    play = Play()
    for given, chances in rows("squad_car"):
        jib = with_edge(play, given["advantage"])
        dodge = encounters.dodge_odds(jib)
        assert_shown_and_rolled(dodge, chances["dodged"])
        hit = harm.hit_odds(jib, jib.book.goods["stone"].hardness, given["injuries"])
        assert (1 - dodge.chance) * hit.chance == chances["down"]


def test_the_check():
    for given, chances in rows("borigon_check"):
        odds = under("nick", [Modifier("score", given["modified_score"])], given["advantage"])
        assert_shown_and_rolled(odds, chances["success"])


def spread(values):
    return {str(value): Fraction(count, len(values)) for value, count in Counter(values).items()}


def test_the_distance_and_whether_it_can_be_walked():
    play = Play("broken_foot")
    notation = play.jib.printed.distance
    distances = [Scripted(faces).roll(notation, "") for faces in product(range(1, 7), repeat=2)]
    assert spread(distances) == rows("distance_blocks")[0][1]
    for given, chances in rows("distance_walkable_in_90"):
        if given["minutes_per_10_blocks"] == 15:
            play.do("drop wheelchair")
        walks = [offers.walking_minutes(play.jib, blocks) <= 90 for blocks in distances]
        assert share(walks, bool) == chances["yes"]


def test_age():
    printed = Play().jib.printed
    rolled = [Scripted(faces).roll(printed.age, "") for faces in product(range(1, 21), repeat=3)]
    assert spread([max(age, printed.youngest) for age in rolled]) == rows("age")[0][1]


def test_rolled_boors_and_cities_follow_the_printed_dice():
    book, seeds = Play().jib.book, [str(number) for number in range(1500)]
    boors = [start.roll_boor(book, seed) for seed in seeds]
    cities = [city.roll_city(book, seed, daily=False) for seed in seeds]
    assert min(boor.age for boor in boors) == 16
    assert len({boor.home for boor in boors}) == len({boor.background for boor in boors}) == 18
    assert {boor.cash for boor in boors if boor.background != "stipend"} == {10, 20, 30, 40, 50, 60}
    assert {town.distance for town in cities} == set(range(20, 121, 10))
    assert share(cities, lambda town: town.won) == pytest.approx(1 / 3, abs=0.04)
    assert all(town.won == (town.goals[0] > town.goals[1]) for town in cities)


def test_dice_of_one_seed_are_independent_and_show_every_face():
    pairs = Counter((Dice(str(n)).die(20, "a"), Dice(str(n)).die(6, "b")) for n in range(12_000))
    chi_squared = sum((count - 100) ** 2 / 100 for count in pairs.values())
    assert len(pairs) == 120
    assert chi_squared < 173  # the 99.9th percentile at 119 degrees of freedom


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("d66+50", [3, 4], 84),
        ("d666", [1, 2, 3], 123),
        ("d20x100", [7], 700),
        ("3d6", [1, 2, 3], 6),
    ],
)
def test_dice_notation(notation, faces, total):
    assert Scripted(faces).roll(notation, "") == total

"""The exact odds, against a table worked out apart from this code.

Where the table is about what dice do, every face is put through the rules themselves.
"""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from adventure.bowl import engine, harm, moving, odds, pitch
from adventure.bowl.forecast import forecast
from adventure.dice import Dice, Modifier
from tests.bowl.street import BOOK, Street, order_for

TABLE = json.loads(Path(__file__).with_name("odds.json").read_text())


def fractions(row):
    return {key: Fraction(value) for key, value in row.items() if Fraction(value)}


def possible(chances):
    return {key: chance for key, chance in chances.items() if chance}


class Branching(Dice):
    def __init__(self, faces):
        super().__init__("")
        self.faces_left = list(faces)

    def die(self, sides, purpose, subject=""):
        if not self.faces_left:
            raise LookupError(sides)
        return self.faces_left.pop(0)


def every_way(play):
    """The exact chance of each result of `play(dice)`, by trying every run of faces."""
    chances, runs = Counter(), [((), Fraction(1))]
    while runs:
        faces, chance = runs.pop()
        try:
            chances[play(Branching(faces))] += chance
        except LookupError as wanted:
            sides = wanted.args[0]
            runs += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
    return dict(chances)


def throw_chances(ag, modifier, again):
    faces = Counter(odds.throw_result(face, ag, modifier) for face in range(1, 7))
    once = {result: Fraction(faces[result], 6) for result in ("accurate", "inaccurate", "fumble")}
    if not again:
        return once
    twice = {result: (1 - once["accurate"]) * share for result, share in once.items()}
    return twice | {"accurate": once["accurate"] + twice["accurate"]}


def test_agility():
    for row in TABLE["agility"]:
        needs = odds.agility(row["ag"], row["modifier"])
        assert odds.chance(needs) == Fraction(row["success"]), row
        assert odds.chance(needs, again=True) == Fraction(row["reroll"]), row
        once = odds.chance(needs)
        as_a_loner = once + (1 - once) * odds.chance(odds.EVENS) * once
        assert as_a_loner == Fraction(row["half_reroll"]), row


def test_passes():
    for row in TABLE["pass"]:
        ag, modifier = row["ag"], row["modifier"]
        for column, again in (("plain", False), ("with_pass_skill", True)):
            assert possible(throw_chances(ag, modifier, again)) == fractions(row[column]), row
            accurate = odds.chance(odds.throw_needs(ag, modifier), again)
            assert accurate == Fraction(row[column]["accurate"]), row


def test_blocks():
    for row in TABLE["block"]:
        street = Street(spares=False)
        skills = [
            " ".join(skill for skill in ("block", "tackle", "dodge") if row.get(f"{who}_{skill}"))
            for who in ("attacker", "defender")
        ]
        clash = odds.Clash.between(street.ours("d5", skills[0]), street.theirs("d6", skills[1]))
        chances = odds.block_chances(row["dice"], clash)
        assert possible(chances) == fractions(row["chosen"]), row
        assert chances["both_down"] + chances["attacker_down"] == Fraction(row["turnover"]), row
        throws = list(product(range(1, 7), repeat=abs(row["dice"])))
        shown = Counter(
            odds.BEST_FIRST[place]
            for faces in throws
            for place in {odds.rank(clash.meaning(face)) for face in faces}
        )
        offered = {key: Fraction(count, len(throws)) for key, count in shown.items()}
        assert offered == fractions(row["offered"]), row


def test_armour():
    for row in TABLE["armour"]:
        chance = odds.armour(row["av"], (Modifier("cobbles", row["bonus"]),)).chance
        assert chance == Fraction(row["broken"]), row


def hurt(dice, row, harm_him):
    street = Street(spares=False)
    skills = " ".join(skill for skill in ("thick_skull", "stunty") if row.get(skill))
    victim = street.theirs("d6", skills, state="prone", av=row.get("av", 8))
    street.game.dice = dice
    harm_him(street.game, victim, (Modifier("bonus", row["bonus"]),))
    return "unhurt" if victim.state == "prone" else victim.state


@pytest.mark.parametrize("row", TABLE["injury"])
def test_injury(row):
    assert every_way(lambda dice: hurt(dice, row, harm.injure)) == fractions(row["result"])


def test_knock_downs():
    """Each total of the armour dice is tried once and weighted, which keeps this quick."""
    for row in TABLE["knock_down"]:
        chances = Counter()
        for total in range(2, 13):
            armour = (total // 2, total - total // 2)

            def play(dice, armour=armour, row=row):
                dice.faces_left[:0] = armour
                return hurt(dice, row, lambda *blow: harm.wound(*blow, row["mighty_blow"]))

            for result, chance in every_way(play).items():
                chances[result] += chance * Fraction(6 - abs(total - 7), 36)
        assert chances == fractions(row["result"]), row


def test_fans():
    for row in TABLE["fans"]["spotted"]:
        assert odds.chance(odds.spotting_needs(row["fan_factor"])) == Fraction(row["spotted"])
    hits = {band: odds.chance(odds.fans_need(band)) for band, _ in pitch.BANDS}
    assert hits == fractions(TABLE["fans"]["hit"])


def test_the_rest():
    other, street = TABLE["other"], Street()
    alone, helped = street.ours("d5"), street.ours("b2")

    def acts(player, failing, action="move"):
        return str(odds.chance(moving.failing_needs(street.game, player, failing, action)))

    assert str(odds.chance(odds.GO_FOR_IT)) == other["go_for_it"]
    assert str(odds.chance(odds.EVENS)) == other["ko_recovery"] == other["regeneration"]
    assert acts(alone, "bone_head") == other["bone_head_acts"]
    stupid = {"alone": acts(alone, "really_stupid"), "helped": acts(helped, "really_stupid")}
    assert stupid == other["really_stupid_acts"]
    for action in ("block", "blitz"):
        assert acts(alone, "wild_animal", action) == other["wild_animal_acts"]["block_or_blitz"]
    assert acts(alone, "wild_animal") == other["wild_animal_acts"]["other"]
    for gap, chance in other["dauntless_by_strength_gap"].items():
        assert str(odds.chance(odds.dauntless_needs(int(gap)))) == chance
    assert str(Fraction(1, len(BOOK.potions))) == other["each_potion"]
    assert str(odds.chance(odds.HEART) ** 8) == other["fungus_beer_survives_8_rolls"]


def test_pass_ranges_follow_the_printed_ruler():
    furthest = {
        "quick": [3, 3, 2, 1],
        "short": [6, 6, 6, 6, 5, 4, 3],
        "long": [10, 10, 10, 9, 9, 8, 8],
        "bomb": [13, 13, 12, 12, 12, 11, 11],
    }
    found = {band: {} for band in furthest}
    for x, y in product(range(26), range(7)):
        if band := pitch.band(0, pitch.square_at(x, y)):
            found[band][y] = x
    assert {band: [rows[y] for y in sorted(rows)] for band, rows in found.items()} == furthest


@pytest.mark.parametrize("skills", ["", "dodge", "dodge sure_hands bone_head", "stunty"])
def test_the_odds_shown_for_a_path_are_the_odds_rolled(skills):
    def scene():
        street = Street()
        runner = street.ours("d5", skills, ma=2)
        street.theirs("c5")
        street.drop_ball("d8")
        return street, runner, order_for(runner, "move", path="d6 d7 d8")

    class Fell(Exception):
        pass

    def play(dice):
        street, runner, order = scene()
        roll = dice.die

        def die(sides, purpose, subject=""):
            if purpose in ("armour", "bounce"):
                raise Fell
            return roll(sides, purpose)

        dice.die, street.game.dice = die, dice
        try:
            engine.give(street.game, order)
        except Fell:
            return False
        return street.game.carrier is runner

    street, _, order = scene()
    assert forecast(street.game, order).chance == every_way(play)[True]


def test_the_odds_of_a_pass_count_the_interception_and_the_catch():
    street = Street()
    thrower, catcher = street.ours("d5", "pass", ball=True), street.ours("d11", "catch")
    street.theirs("d8")
    seen = forecast(street.game, order_for(thrower, "pass", catcher))
    assert seen.intercepted == Fraction(1, 6)
    assert seen.chance == Fraction(5, 6) * Fraction(3, 4) * Fraction(8, 9)


def test_the_odds_of_a_blitz_count_the_run_up():
    street = Street()
    attacker, defender = street.ours("d5", ma=1), street.theirs("d7")
    seen = forecast(street.game, order_for(attacker, "blitz", defender, "d6"))
    assert seen.chance == Fraction(5, 6) * Fraction(1, 3)
    assert seen.backfire == Fraction(1, 6) + Fraction(5, 6) * Fraction(1, 3)

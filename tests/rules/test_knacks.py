import json
from fractions import Fraction
from pathlib import Path

import pytest

from adventure.catalog.deeds import Outcome
from adventure.catalog.loader import open_catalog
from adventure.dice import Modifier, under
from adventure.modes.jib import open_book
from adventure.narration.sums import odds_line, roll_line
from adventure.rules import checks, knacks, outcomes, pips
from adventure.rules.state import Sheet
from tests.rules.support import WIN, LoadedDice, Play

BOOK = open_book(open_catalog())
MOMENTS = {BOOK.kind(kind).moment or "street" for kind in BOOK.catalog.names("things")}


def result(terms, face):
    dice = LoadedDice("example", {})
    dice.loaded["check"] = [face]
    return dice.attempt(under("check", [Modifier("term", value) for value in terms]))


def test_a_check_made_in_the_street_has_the_published_odds():
    rows = map(json.loads, Path(__file__).with_name("exact_odds.jsonl").read_text().splitlines())
    rows = [row for row in rows if row["rule"] == "borigon_check"]
    assert len(rows) == 39
    jib = Play("debt").jib
    for row in rows:
        occasion = Modifier("occasion", row["given"]["modified_score"] - 8)
        song = ("", "plain", "old")[row["given"]["advantage"]]
        odds = checks.check(jib, "patter", None, occasion, song=song)
        assert odds.chance == Fraction(row["chances"]["success"]), row


@pytest.mark.parametrize(
    ("terms", "face", "total", "success"),
    [
        ((2, 4, 4, -5, 1, -2), 4, 0, False),
        ((4, 5, 4, -10, 1), 2, 2, True),
        ((5, 5, 6, -5, -3), 4, 4, True),
        ((7, 3, 2, -7, -1), 9, -5, False),
    ],
)
def test_the_worked_checks(terms, face, total, success):
    roll = result(terms, face)
    assert (roll.total, roll.success) == (total, success)


@pytest.mark.parametrize(("face", "quarters"), [(4, 4), (5, 3), (6, 2), (7, 1), (8, 0), (9, 0)])
def test_a_near_miss_wins_part_of_a_prize_that_divides(face, quarters):
    assert checks.quarters(result([5], face)) == quarters


def test_a_level_costs_one_pip_for_each_five_or_part_of_five():
    assert [pips.cost(level) for level in range(1, 17)] == [1] * 5 + [2] * 5 + [3] * 5 + [4]


@pytest.mark.parametrize(
    ("count", "opening", "rank"),
    [(0, 1, (0, 0)), (1, 3, (3, 0)), (2, 1, (2, 0)), (8, 1, (6, 1)), (15, 1, (10, 0))],
)
def test_the_first_pip_buys_the_opening_level(count, opening, rank):
    assert pips.rank(count, opening) == rank


def test_the_price_table():
    levels = knacks.read(BOOK, Sheet(origin="tools"))
    prices = {
        "timing": 1,
        "hollow_legs": 1,
        "light_fingers": 2,
        "one_of_those_faces": 2,
        "the_big_job": 3,
        "the_chant": 2,
        "the_old_chant": 4,
        "beef": 10,
        "nose": 20,
    }
    assert {key: knacks.pip_price(levels, key) for key in prices} == prices
    assert 73 // prices["light_fingers"] == 36
    assert 63 // prices["the_big_job"] == 21
    assert pips.rank(4 // prices["the_chant"], opening=1).level == 2


def test_a_skill_opens_at_the_mean_of_its_attributes_rounded_up_and_a_condition_at_one():
    bought = {"bowling_arm": 1, "taste": 1, "hollow_legs": 1}
    levels = knacks.read(BOOK, Sheet(origin="bracelet", pips=bought))
    assert [levels.attributes[key] for key in ("beef", "hands", "nous", "cunning")] == [3, 2, 2, 2]
    assert [levels.knacks[key] for key in bought] == [3, 2, 1]


@pytest.mark.parametrize("background", BOOK.backgrounds)
def test_a_new_boor_is_within_one_of_the_flat_scores(background):
    levels = knacks.read(BOOK, Sheet(), background)
    assert sorted(levels.attributes.values()) == [2, 2, 2, 2, 3, 3]
    for skill, flat in {"nick": 10, "patter": 8, "legging": 8}.items():
        for moment in MOMENTS:
            pick = levels.pick(skill, moment)
            assert len(pick.keys) == 3
            assert abs(pick.total - flat) <= 1, (skill, moment)


def test_a_stall_and_a_table_draw_on_different_knacks():
    play = Play("debt")
    play.meet("watch_stall")
    play.meet("cafe")
    stall, table = (dict(play.preview(f"work {mark}").odds.parts) for mark in ("stall", "cafe"))
    assert stall == {"Light Fingers": 2, "Sharp Eye": 2, "Elbows": 2, "know-how": 3}
    assert table == {"Light Fingers": 2, "Timing": 3, "Sharp Eye": 2, "know-how": 3}


def test_the_roll_line_is_short_and_the_odds_show_the_whole_sum():
    play = Play("debt").load(nick=WIN)
    play.meet("geezer")
    shown = odds_line(BOOK.catalog, play.preview("nick geezer").odds)
    assert shown.startswith("Nick 10 (Light Fingers 2 + Timing 3 + Elbows 2 + know-how 3), ")
    rolled = roll_line(BOOK.catalog, play.do("nick geezer").rolls("nick")[0])
    assert rolled.startswith("Nick 10, decent")
    assert len(rolled) <= 76


def test_the_sheet_lists_attributes_knacks_and_sums():
    text = Play("debt").do("sheet").text
    assert "Beef 2 · Hands 2 · Nous 2 · Cunning 3 · Nose 3 · Faith 2" in text
    assert "Legging It 8 = Clean Heels 2 + Timing 3 + Back Doubles 2 + know-how 1" in text


def twisted(face, score=8, skill="patter"):
    """A check on this score that rolls a 10, and then this face."""
    play = Play("debt").load(**{skill: 10}, fluke=face, windfall=[3, 4])
    flat = checks.check(play.jib, skill, None).bonus
    odds = checks.check(play.jib, skill, None, Modifier("occasion", score - flat))
    play.change(lambda: checks.attempt(play.jib, odds, "test"))
    return play, play.rolls(skill)[0]


def patter(play):
    return checks.check(play.jib, "patter", None).bonus


def test_score_8_rolling_10_then_3_fails_and_raises_a_knack_that_was_used():
    play, roll = twisted(3)
    assert not roll.success
    assert patter(play) == 9


def test_score_13_rolling_10_then_10_succeeds_by_3_with_a_disaster():
    play, roll = twisted(10, score=13)
    assert (roll.success, roll.total, play.state.heat) == (True, 3, 2)


@pytest.mark.parametrize(
    ("face", "cash", "score"),
    list(
        zip(
            range(1, 11),
            [134, 50, 50, 46, 44, 42, 34, 50, 50, 50],
            [8, 9, 9, 8, 8, 8, 8, 7, 7, 8],
            strict=True,
        )
    ),
)
def test_the_twist_table(face, cash, score):
    play, _ = twisted(face)
    assert (play.boor.cash, patter(play)) == (cash, score)


@pytest.mark.parametrize("skill", ["nick", "patter", "legging"])
def test_every_twist_is_a_written_scene_that_costs_no_time_and_undoes_nothing(skill):
    scenes = set()
    for face in range(1, 11):
        play, roll = twisted(face, score=11, skill=skill)
        assert (roll.success, play.state.minute, play.state.ending) == (True, 0, None)
        scenes.update(key for key in play.told if key.startswith(f"flukes.{skill}_"))
    assert len(scenes) == 5


def test_a_ten_that_advantage_discards_has_no_twist():
    play = Play("debt").load(nick=[10, 2])
    play.meet("geezer")
    assert "flukes.rolled" not in play.do("chant", "nick geezer").told


def test_rudd_adds_his_knack_to_one_check():
    play = Play("debt").load(patter=WIN)
    play.change(lambda: outcomes.carry_out(play.jib, Outcome(does="rudd_joins")))
    play.meet("geezer")
    play.do("rudd, help")
    assert play.modifiers("distract geezer")["rudd"] == BOOK.tuning.rudd_help
    assert "rudd" not in play.do("distract geezer").modifiers("nick geezer")


def test_a_chant_kept_up_into_a_second_turn_gets_one_more():
    play = Play("debt").do("keep chanting")
    assert checks.check(play.jib, "patter", None, song="plain").bonus == 8
    assert checks.check(play.do("wait").jib, "patter", None, song="plain").bonus == 9


def test_a_single_jib_has_no_fatigue_powers_or_flashbacks():
    play = Play("debt").do("keep chanting", "wait", "wait", "wait")
    assert patter(play) == 8
    assert play.refusal("sniff for police") == "away.no_nose"
    assert play.refusal("flashback the nut") == "away.no_past"

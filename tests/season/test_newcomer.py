"""What somebody who has never played a jib needs from a season."""

import re

import pytest

from adventure.rules import checks, city
from tests.rules.support import LOSE
from tests.season.support import Season, away

JARGON = re.compile(r"\bpips?\b|\bscram\b|speed factor|difficult \d|\d\*", re.IGNORECASE)


def offered(season):
    return {each.command: each.note for each in season.mode.view().suggestions}


def test_a_take_of_480_pays_the_instalment_he_was_told_and_leaves_a_choice_every_night():
    season = Season()
    for _ in range(5):
        assert "Big Duke will want 200" in season.text
        assert "Big Duke will want 200" in season.do("sheet").text
        season.come_home(take=480)
        assert "wants 200 tonight" in season.text
        for line in ("buy plimsolls", "buy scarf", "train timing", "invite rudd", "buy pies"):
            assert not season.preview(line).warning
        season.do("pay duke").state.bank = 0
        season.do("set off")
    assert season.state.debt == 0
    assert "Duke will want" not in season.text


def test_a_lesson_that_fails_is_free_and_one_that_works_is_not():
    failed = Season().flush().roll("train nut", LOSE)
    assert (failed.state.bank, failed.refusal("train nut")) == (50_000, "local.trained_already")
    assert Season().flush().roll("train nut", 1).state.bank == 49_750


def test_the_dodge_says_that_its_penalty_is_debt():
    assert "owe 250 more" in offered(Season().come_home(take=500))["dodge duke"]


def test_a_story_that_has_paid_leaves_the_menu_and_says_that_it_is_only_talk():
    season = Season().come_home(take=500).do("tell the story")
    assert list(offered(season))[2:] == ["learn", "shop", "train", "invite Rudd", "set off"]
    assert "retelling.only_talk" in season.do("tell the story").told


def test_learn_explains_what_is_on_offer_and_learn_all_the_rest():
    season = Season().flush(history=3).do("learn")
    explained = season.told.count("local.to_raise") + season.told.count("local.to_learn")
    assert explained == len(offered(season)) - 1
    assert "Stamina" not in season.text
    assert all(name in season.do("learn all").text for name in ("Stamina", "Beef", "Taste"))


def test_the_big_job_gives_the_nick_it_promised_at_the_fixture_it_promised():
    season = Season().flush(history=3)
    promised = int(re.search(r"Nick \+(\d)", season.do("examine big job").text)[1])
    before = season.mode.pub.levels.pick("nick", "pocket").total
    season.do("learn big job")
    for _ in range(3):
        assert "Big Job: ready for fixture 5 of 6" in season.do("set off", "sheet").text
        assert "Big Job: ready for fixture 5 of 6" in season.come_home().do("sheet").text
    assert "Learning" not in season.do("set off", "sheet").text
    assert dict(checks.check(season.jib, "nick", None).parts)["The Big Job"]
    assert season.mode.pub.levels.pick("nick", "pocket").total == before + promised


@pytest.mark.parametrize(
    "line", ["what does lenny have", "what has lenny got?", "what is lenny selling"]
)
def test_asking_what_lenny_has_opens_the_shop(line):
    assert Season().flush().do(line).told[0] == "local.shop"


@pytest.mark.parametrize("line", ["sheet", "learn all", "train", "shop", "fixtures"])
def test_the_local_speaks_plainly(line):
    season = Season().flush(history=20)
    season.state.sheet.pips["timing"] = 4
    assert not JARGON.search(season.do(line).text)


def test_the_sheet_gives_strain_as_what_it_costs():
    play = away()
    play.state.away.fatigue, play.state.away.hoarse = 3, 2
    text = play.do("sheet").text
    assert "Winded: −3" in text
    assert "Hoarse: −1" in text
    assert "Headache" not in text


def test_each_city_leads_with_scenes_and_an_approach_that_the_others_did_not():
    season, bars, approaches = Season(), set(), set()
    for _ in range(4):
        bars |= {city.form_for(season.jib, "seedy_bar", 0)}
        approaches |= {city.empty_street(season.jib, "5.0.left", "approach").place}
        season.come_home().do("set off")
    assert (len(bars), len(approaches)) == (4, 4)


def test_scram_alone_is_running_even_beside_a_kiosk_that_sells_it():
    season = Season()
    lines = ("scram", "buy scram")
    read = [season.parser.peek(line, season.mode).actions[0].verb for line in lines]
    assert read == ["run", "buy"]

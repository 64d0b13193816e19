from fractions import Fraction

import pytest

from adventure.rules import situation
from tests.rules.support import LOSE, WIN, Play


def test_a_grab_is_quick_and_a_failure_brings_police_on_two_plus_the_new_heat():
    play = Play().load(nick=LOSE)
    play.meet("geezer")
    play.state.heat, play.boor.juice = 1, 1
    play.do("nick geezer")
    assert (play.state.minute, play.state.heat, play.boor.juice) == (0, 2, 0)
    assert play.rolls("police")[0].odds.chance == Fraction(4, 6)


@pytest.mark.parametrize(("margin", "items"), [(3, 2), (2, 1)])
def test_working_a_mark_is_long_and_a_good_result_takes_a_second_item(margin, items):
    play = Play()
    play.meet("geezer")
    play.load(nick=play.preview("work geezer").odds.bonus - margin).do("work geezer")
    assert (len(play.boor.items), play.state.minute) == (items, 10)
    assert play.rolls("police")[0].odds.chance == Fraction(2, 6)


def test_juice_builds_to_two_and_a_rich_haul_spends_it():
    play = Play().load(nick=WIN)
    for juice in (1, 2, 2):
        play.jib.things.clear()
        play.meet("geezer")
        assert play.do("nick geezer").boor.juice == juice
    play.state.street.attempts = 0
    play.meet("watch_stall", grade="A").unguarded = True
    assert (play.do("nick stall").boor.juice, play.state.heat) == (0, 2)


@pytest.mark.parametrize(("face", "items", "injuries"), [(9, 1, 1), (8, 0, 1), (5, 0, 0)])
def test_a_mugging_takes_the_item_only_if_they_go_down(face, items, injuries):
    play = Play().load(mug=face)
    geezer = play.meet("geezer")
    play.do("mug geezer")
    assert (len(play.boor.items), geezer.injuries, play.state.heat) == (items, injuries, 2)
    assert play.rolls("police")[0].odds.needs == 4


def test_playing_on_a_weakness_beats_a_plain_distraction():
    def bonus(command):
        play = Play().load(patter=WIN)
        forms = play.jib.book.forms("geezer")
        key = next(key for key, form in forms.items() if form.weakness == "hobby")
        geezer = play.meet("geezer", form=key)
        play.do(command.format(forms[key].hobby[0]))
        assert play.refusal("distract geezer") == "distract.spent"
        return geezer.setup_bonus

    assert bonus("ask geezer about {}") > bonus("distract geezer") == bonus("flatter geezer") > 0


def test_a_failed_distraction_is_heat_and_a_wary_mark():
    play = Play().load(patter=LOSE)
    play.meet("geezer")
    before = play.chance("nick geezer")
    assert play.do("distract geezer").chance("nick geezer") < before
    assert play.state.heat == 1


def test_cadging_pays_cash_uses_the_attempt_and_risks_police_only_on_failure():
    for face in (WIN, LOSE):
        play = Play().load(patter=face, police=1)
        play.meet("geezer")
        play.do("patter geezer")
        assert (play.boor.cash > 50, play.jib.police is None) == (face == WIN, face == WIN)
        assert play.jib.things[0].attempts == 0


def test_each_attempt_makes_the_rest_of_the_street_harder():
    play = Play().load(nick=WIN)
    play.meet("geezer")
    play.meet("couple")
    play.do("nick geezer")
    for line in ("nick couple", "patter couple", "distract couple"):
        assert play.modifiers(line)["noticed"] == -2
    play.do("go left").jib.things.clear()
    play.meet("couple")
    assert "noticed" not in play.modifiers("nick couple")


@pytest.mark.parametrize(("face", "rich"), [(WIN, 1), (LOSE, 0)])
def test_a_rich_mark_can_be_talked_out_of_the_thing_itself(face, rich):
    play = Play().load(patter=face)
    stall = play.meet("watch_stall", grade="A")
    stall.setup, stall.setup_bonus = "hooked", 4
    play.do("patter stall")
    assert (len(play.jib.carried("A")), play.boor.cash, play.state.heat) == (rich, 50, 2)


def test_the_second_item_of_a_rich_mark_is_only_decent():
    play = Play().load(nick=WIN)
    play.meet("watch_stall", grade="A").unguarded = True
    assert [item.grade for item in play.do("work stall").boor.items] == ["A", "B"]


def test_a_fence_pays_less_than_swag_is_worth():
    play = Play()
    item = play.carry("A", worth=1000)
    word = play.jib.goods(item).words[0]
    assert play.refusal(f"sell {word}") == "pockets.no_fence"
    play.meet("seedy_bar")
    assert 0 < situation.take(play.do(f"sell {word}").state) < 1000


def test_drink_helps_the_save_for_half_an_hour_and_leaves_glass():
    play = Play()
    play.meet("cafe", grade="C")
    play.do("buy wine", "drink wine")
    assert (play.boor.cash, play.count("bottle"), situation.take(play.state)) == (35, 0, 0)
    assert play.modifiers("nick cafe")["drunk"] < 0
    assert play.do("drink wine", "drink wine").count("bottle") == 1
    assert situation.drunk(play.do("wait", "wait").state)
    assert not situation.drunk(play.do("wait").state)


def test_food_sobers():
    play = Play()
    play.meet("cafe")
    assert not situation.drunk(play.do("buy beer", "drink beer", "buy scram", "eat scram").state)


def test_a_hopeless_theft_is_asked_about_first():
    play = Play()
    play.meet("watch_stall", grade="A").setup_bonus = -5
    assert play.preview("nick stall").warning.key == "warn.hopeless"


def test_asking_for_scenery_never_robs_its_owner():
    play = Play()
    geezer = play.meet("geezer")
    part = next(iter(play.jib.form(geezer).parts)).split(",")[0]
    assert play.refusal(f"take {part}") == play.refusal(f"nick {part}") == "theft.wrong_prize"


def test_only_glass_is_smashed_and_a_seller_who_has_caught_him_says_why_he_is_not_served():
    play = Play().load(nick=LOSE)
    play.meet("sausage_cart")
    play.carry("stone")
    assert play.refusal("smash cart") == "throw.no_glass"
    assert play.do("nick cart").refusal("buy beer") == "drink.barred"

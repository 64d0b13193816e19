"""Plain requests, put in ways that the grammar alone would get wrong."""

import pytest

from tests.parser.test_asides import done
from tests.parser.test_newcomers import stopped, street, surrounded


@pytest.mark.parametrize(
    ("line", "minutes"),
    [
        ("wait", 10),
        ("wait 5 minutes", 10),
        ("wait 25 minutes", 30),
        ("wait half an hour", 30),
        ("lie low for two turns", 20),
        ("wait 999 minutes", 60),
    ],
)
def test_he_waits_as_long_as_he_says(line, minutes):
    play = street()
    before = play.state.minute
    assert play.do(line).state.minute - before == minutes


def test_a_long_wait_cools_the_heat_of_every_turn_in_it():
    play = street().do("wait")
    play.state.heat = 4
    assert play.do("wait half an hour").state.heat == 1


@pytest.mark.parametrize(
    "line",
    [
        "slide the wallet out from under his arm",
        "slip the wallet up my sleeve",
        "take the wallet the punter dropped",
    ],
)
def test_any_way_of_getting_loot_away_is_theft(line):
    play = street()
    play.meet("punter", form="replay")
    assert play.preview(line).action.verb == "nick"


@pytest.mark.parametrize(
    "line", ["chant USA at the crowd", "chant USA as loud as I can", "sing USA louder than them"]
)
def test_the_audience_and_the_volume_are_no_part_of_a_chant(line):
    assert street("crowd").preview(line).action.words == "USA"


@pytest.mark.parametrize(
    ("trouble", "line", "verb"),
    [
        (surrounded, "bring it on!", "fight"),
        (surrounded, "join in the song", "chant"),
        (surrounded, "make a toast to the happy couple", "patter"),
        (stopped, "walk calmly past them to my table", "slink"),
        (stopped, "leg it before they change their minds", "run"),
    ],
)
def test_in_trouble_a_line_that_would_be_refused_is_read_for_its_drift(trouble, line, verb):
    assert trouble().preview(line).action.verb == verb


@pytest.mark.parametrize("line", ["I'm hungry, go left", "oops. go left", "no time, go l"])
def test_a_remark_before_a_move_is_not_acted_on(line):
    assert done(street("sausage_cart"), line) == [("go", "left")]


def test_to_get_a_beer_is_to_buy_one_but_to_take_one_is_not():
    play = street("mart")
    assert play.refusal("take a beer") == "pockets.for_sale"
    assert play.do("get a beer").count("beer") == 1


def test_to_mention_the_police_car_is_no_attempt_on_it():
    assert not street("squad_car").preview("think kindly of the car and its owners").risky


def test_he_can_ask_whether_he_has_a_thing():
    play = street(carrying=["bottle"])
    assert play.do("have I still got my bottle?").text.startswith("You have an empty bottle.")
    assert "you have not got it" in play.do("have I still got the gramophone?").text


def test_a_stall_says_what_it_has():
    assert "beer 4" in street("mart").do("what does the mart sell?").text


@pytest.mark.parametrize(
    ("line", "verb"),
    [
        ("I'll have a go for his wallet", "nick"),
        ("I get my hands on the wallet", "nick"),
        ("I take my time over the wallet", "work"),
        ("I put the squeeze on the punter", "mug"),
        ("let me get a good look at the punter", "examine"),
        ("I steal a glance at the punter", "examine"),
        ("I talk the punter's ear off", "distract"),
        ("tot up my loot", "inventory"),
        ("I go through my pockets", "inventory"),
        ("I go to ground", "wait"),
        ("left at the junction", "go"),
        ("let's go catch that train", "go"),
        ("U-S-A", "chant"),
    ],
)
def test_a_figure_of_speech_is_not_taken_by_its_first_word(line, verb):
    play = street()
    play.meet("punter", form="replay")
    assert play.preview(line).action.verb == verb


@pytest.mark.parametrize(
    ("line", "verb"),
    [("I floor it", "run"), ("I sort them out with some cash", "bribe"), ("I slope off", "slink")],
)
def test_a_figure_of_speech_starts_no_fight_with_the_police(line, verb):
    play = stopped()
    play.state.boor.cash = 100
    assert play.preview(line).action.verb == verb

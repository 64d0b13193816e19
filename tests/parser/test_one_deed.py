"""A sentence does the one thing that it is about, whatever colour surrounds it."""

import pytest

from adventure.parser import Misread
from adventure.parser.preamble import without_preamble
from adventure.parser.reader import reader_for
from tests.cast.stage import Stage
from tests.parser.test_asides import done, readings
from tests.parser.test_narrating import with_a_wallet
from tests.parser.test_newcomers import stopped, street, surrounded
from tests.parser.test_prose import verbs


@pytest.mark.parametrize(
    "line",
    [
        "Hang a left and sprint",
        "Duck down the street on the left and keep running",
        "Head left, I've got a train to catch",
    ],
)
def test_the_manner_of_going_is_no_second_street(line):
    assert done(street(), line) == [("go", "left")]


@pytest.mark.parametrize("line", ["go left and go right", "go left then run", "left. go"])
def test_two_moves_that_are_asked_for_are_both_made(line):
    assert len(done(street(), line)) == 2


@pytest.mark.parametrize(
    "line",
    [
        "I beat my chest and nick the wallet",
        "I get down and nick the wallet",
        "I'll stay put and nick the wallet",
        "I nick the wallet, tips and all",
        "I nick the wallet and refuse to blink",
        "I nick the wallet, for the bloke I hit",
    ],
)
def test_a_flourish_before_or_after_gets_no_answer_of_its_own(line):
    assert verbs(with_a_wallet(), line) == ["nick"]


def test_a_bare_list_keeps_its_gestures():
    assert verbs(street(), "dance and look") == ["dance", "look"]


def test_opening_a_can_and_necking_it_is_one_drink():
    assert verbs(street("mart", carrying=["beer"]), "I drink the beer and neck it") == ["drink"]


def test_a_purpose_is_not_done_yet():
    assert verbs(with_a_wallet(), "Create a diversion so I can get that wallet") == ["distract"]


@pytest.mark.parametrize(
    "line", ["I tie my shoelaces to distract him", "hop on one leg as a diversion"]
)
def test_what_is_said_to_be_a_distraction_is_one(line):
    assert with_a_wallet().preview(line).action.verb == "distract"


@pytest.mark.parametrize(
    "line",
    [
        "I have a peek down the right-hand street without going in",
        "The wallet passes over to the other side",
        "No time to hang about",
    ],
)
def test_a_move_that_is_only_mentioned_is_not_made(line):
    assert not {"go", "wait"} & set(verbs(with_a_wallet(), line))


def test_setting_off_for_somewhere_unknown_asks_first():
    reading = next(readings(street(), "Let's get out of here and go look at those zeppelins"))
    assert reading.doubted


def test_a_thing_may_be_picked_out_by_what_was_done_with_it():
    assert verbs(with_a_wallet(), "nick the wallet the punter left on his chair") == ["nick"]


def test_two_questions_get_two_answers():
    assert verbs(street(), "What does cadge mean, and what are crisps?") == ["define", "define"]


@pytest.mark.parametrize(
    "line",
    [
        "I want to call the embassy",
        "Look man, my wife just left me",
        "In my best local accent I explain that I am lost",
    ],
)
def test_a_plea_needs_none_of_the_things_that_it_names(line):
    assert stopped().preview(line).action.verb == "patter"


def test_only_a_thing_is_reported_as_left_behind():
    play = surrounded()
    play.parser.memory.hear("You have none of the language, and a trombone.")
    play.parser.memory.arrive("further on")
    assert play.preview("I explain in their own language").action.verb == "patter"
    assert isinstance(play.parser.peek("take the trombone", play.mode), Misread)


def test_playing_dead_asks_before_it_spends_his_patter():
    assert stopped().preview("play dead").risky


def test_a_maxim_does_not_dismiss_rudd():
    play = Stage().with_rudd().do("talk to rudd")
    assert verbs(play, "Never split the party") != ["answer"]


def test_up_i_go_leaves_no_street():
    assert verbs(street("ladders"), "Up I go") != ["go"]


def test_helping_himself_opens_no_page():
    play = street()
    assert isinstance(play.parser.peek("help myself to the trombone", play.mode), Misread)


def test_now_the_next_thing_takes_the_last_verb():
    play = street(carrying=["beer", "pie"])
    assert verbs(play, "drop the beer") + verbs(play, "Now the pie") == ["drop", "drop"]


def test_going_inside_a_shop_that_is_here_is_no_walk_to_another():
    assert verbs(street("mart"), "go inside the store") != ["go"]


@pytest.mark.parametrize(
    "line",
    [
        "I need some food, head left",
        "I could murder a pint, so off to the left",
        "I'll lay low and keep walking left",
    ],
)
def test_the_reason_for_a_walk_costs_nothing(line):
    assert done(street("mart"), line) == [("go", "left")]


def test_right_now_we_is_no_turning():
    assert done(street(), "Right, now we go left") == [("go", "left")]


@pytest.mark.parametrize("line", ["hang on", "Not yet, hang on a sec", "wait a sec"])
def test_hanging_on_a_second_is_not_ten_minutes(line):
    assert not street().preview(line).acts


def test_losing_them_drops_nothing():
    play = stopped().load(arrest=20)
    play.carry("C")
    assert verbs(play, "Duck into a doorway and lose them") == ["slink"]


def test_a_groan_before_a_question_does_not_spend_his_patter():
    play = surrounded()
    verbs(play, "Not again. What are my options?")
    assert "patter" not in play.jib.things[0].done


def test_climbing_on_something_to_sing_is_no_flight():
    assert verbs(surrounded(), "I climb up and belt out the anthem") == ["chant"]


def test_rudd_is_given_what_he_is_told_to_have():
    play = Stage().with_rudd().holding("pie")
    assert play.parser.peek("Here Rudd, have this pie", play.mode).actions[0].verb == "give"


def test_rudd_distracts_while_he_steals():
    play = Stage().with_rudd()
    play.meet("punter", form="replay")
    line = "I get Rudd to keep the punter talking while I pinch the wallet"
    assert verbs(play, line) == ["distract", "nick"]


def test_going_over_to_say_hello_leaves_no_street():
    assert verbs(street("couple"), "I go over and say hello to the couple") == ["talk"]


def test_barging_into_a_cafe_asks_before_it_walks_past():
    play = street("cafe")
    assert play.parser.peek("barge into the cafe", play.mode).doubted


def test_a_reason_does_not_swallow_the_next_command():
    line = "Drop the pie for safety and go left"
    assert verbs(street(carrying=["pie"]), line) == ["drop", "go"]


def test_shouting_up_to_somebody_is_no_chant():
    assert verbs(with_a_wallet(), "I shout over to the punter that he should go home") == ["say"]


def test_a_figure_of_speech_is_told_back():
    assert "You beat your chest." in street().do("beat my chest").text


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("You betcha", "yes"),
        ("Done, we shake on it", "yes"),
        ("Not if she's going to be like that", "no"),
        ("On second thoughts I'll stay in the doorway", "no"),
    ],
)
def test_a_yes_or_a_no_in_other_words(line, answer):
    play = street()
    assert play.parser.agreement(line, play.mode) == answer


def test_another_of_something_is_a_drink_only_if_it_is_one():
    assert verbs(street("lotto_ticket"), "Another ticket!") != ["drink"]
    assert verbs(street(carrying=["beer"]), "another beer") == ["drink"]


@pytest.mark.parametrize(
    "line",
    [
        "Hey wait, give me my ticket back!",
        "search the bins right here",
        "I'll save my special ability for later",
    ],
)
def test_a_stray_word_neither_waits_nor_walks_nor_saves(line):
    play = street("bins")
    readings = play.parser.read(line, play.mode)
    done = {each.actions[0].verb for each in readings if not isinstance(each, Misread)}
    assert done.isdisjoint(("wait", "go", "save"))


def test_getting_his_camera_out_is_no_way_out():
    play = surrounded()
    play.carry("camera")
    assert play.preview("get my camera out").action.verb != "run"


def test_have_a_pie_is_for_the_police_who_have_stopped_him():
    play = stopped()
    play.carry("pie")
    assert play.preview("Have a pie").action.verb == "bribe"


def test_cutting_the_glass_asks_before_it_mugs_the_jeweller():
    play = street("jeweller", carrying=["knife"])
    assert play.parser.peek("cut glass with knife", play.mode).guessed


def test_a_long_line_ends_when_too_much_of_it_has_needed_mending():
    play = with_a_wallet()
    plain = list(play.parser.read("x wallet. " * 40, play.mode))
    *mended, refusal = play.parser.read("x walet. " * 40, play.mode)
    assert [each.actions[0].verb for each in plain] == ["examine"] * 40
    assert len(mended) >= 4
    assert refusal.error == "too_long"


def test_a_remark_before_a_turning_does_not_spend_his_patter():
    play = stopped()
    assert next(play.parser.read("Too risky. Left", play.mode)).actions[0].verb == "go"


def test_a_weapon_between_commas_is_kept_where_a_tone_of_voice_is_not():
    play = street("geezer", carrying=["knife"])
    assert "knife" in without_preamble("hit him, with my knife, then run", reader_of(play))
    assert verbs(play, "I ask the geezer, in a loud voice, who he is") == ["ask"]


def test_rudd_may_still_be_told_to_take_what_is_not_yet_theirs():
    play = Stage().with_rudd()
    play.meet("punter", form="replay")
    assert play.parser.peek("Rudd, take this wallet", play.mode).actions[0].actor == "rudd"


def reader_of(play):
    return reader_for(play.parser.catalog, play.mode, play.parser.memory)

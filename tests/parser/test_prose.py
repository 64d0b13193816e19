"""A line written as people talk does the one thing that it is about."""

import pytest

from adventure.parser import Misread
from tests.parser.test_asides import done, readings
from tests.parser.test_narrating import with_a_wallet
from tests.parser.test_newcomers import stopped, street, surrounded


def verbs(play, line):
    return [verb for verb, _ in done(play, line)]


def only_to_the_right(play):
    seen = dict(reversed(play.mode.sights()))
    return max(set(seen["right"].split()) - set(f"{seen['left']} {seen['side']}".split()), key=len)


@pytest.mark.parametrize(
    "line",
    [
        "Moving on, I'll take a right",
        "I keep going, on the right side this time",
        "I hang a right and run for my life",
        "Discretion is the better part of valour. Right, please",
        "Time to get out of here, let's go right and keep walking",
        "I go right, no dawdling",
    ],
)
def test_one_move_said_twice_is_one_move(line):
    assert done(street(), line) == [("go", "right")]


def test_a_list_of_moves_is_still_several():
    assert done(street(), "go left. go right") == [("go", "left"), ("go", "right")]


@pytest.mark.parametrize(
    "line",
    ["That {} sounds good, let's go say hi", "We'll walk. On to the {}", "{}, here we come"],
)
def test_a_street_is_chosen_by_what_is_down_it(line):
    play = street()
    assert done(play, line.format(only_to_the_right(play))) == [("go", "right")]


def test_a_question_about_what_is_down_a_street_does_not_take_him_there():
    play = street()
    reading = play.parser.peek(f"Is it like a {only_to_the_right(play)}?", play.mode)
    assert isinstance(reading, Misread) or reading.actions[0].verb != "go" or reading.doubted


def test_what_he_tells_somebody_is_not_where_he_goes():
    line = "I stir things up by telling the punter that it was on the left"
    assert "go" not in verbs(with_a_wallet(), line)


@pytest.mark.parametrize(
    "line",
    [
        "Time for the big one. I pinch the wallet",
        "In the confusion I make off with the wallet",
        "Meanwhile I pinch the wallet",
        "Stealth check: I pinch the wallet",
        "I need the money, so I pinch the wallet",
        "I pinch the wallet and keep it",
        "I sidle over and pinch the wallet",
    ],
)
def test_what_leads_up_to_a_deed_or_trails_it_is_passed_over(line):
    assert verbs(with_a_wallet(), line) == ["nick"]


def test_a_gesture_on_the_way_to_a_chant_does_not_use_up_his_patter():
    assert verbs(surrounded(), "I link arms and chant") == ["chant"]


@pytest.mark.parametrize(
    "line", ["That wallet belongs to me", "A wallet! That is coming home with me"]
)
def test_coveting_a_thing_offers_the_theft_and_does_not_start_it(line):
    play = with_a_wallet()
    reading = play.parser.peek(line, play.mode)
    assert play.mode.preview(reading.actions[0]).action.verb == "nick"
    assert reading.doubted or reading.guessed


def test_a_refused_theft_is_not_turned_into_an_escape():
    play = stopped()
    play.meet("punter", form="replay")
    assert play.parser.peek("I pinch the wallet off him", play.mode).actions[0].verb == "nick"


def test_single_quotes_hold_speech_too():
    (reading,) = readings(with_a_wallet(), "I say 'Go on, go left'")
    assert reading.actions[0].words == "Go on, go left"


def test_keeping_a_bottle_for_later_saves_no_game():
    play = street("stones")
    assert verbs(play, "I pick up a stone and save it for later") == ["take"]


def test_a_remark_to_the_teenagers_is_banter():
    assert street("teenagers").preview("You kids sing like cats").action.words == "#banter"


def test_a_no_with_another_deed_after_it_is_that_deed():
    play = with_a_wallet()
    assert play.parser.agreement("No, hang on. I tell him he is a legend", play.mode) == ""


def test_what_could_be_in_no_street_is_not_looked_for():
    assert with_a_wallet().preview("give the punter some tips").action.said


@pytest.mark.parametrize("line", ["{} pinches the wallet", "{} sidles over and pinches the wallet"])
def test_he_may_be_spoken_of_by_name(line):
    play = with_a_wallet()
    assert verbs(play, line.format(play.boor.name.split()[0])) == ["nick"]


@pytest.mark.parametrize("line", ["No {} for me, I go the other way", "Not right. I go left"])
def test_a_street_that_he_shuns_is_not_taken(line):
    play = street()
    assert done(play, line.format(only_to_the_right(play))) == [("go", "left")]


@pytest.mark.parametrize("way", ["left", "right"])
def test_he_leaves_by_the_turning_that_he_names(way):
    assert street().preview(f"leave by the {way}").action[:2] == ("go", way)


def test_words_in_quotes_keep_their_speaker_out_of_them():
    (reading,) = readings(with_a_wallet(), '"Nice hat," I say to the punter, grinning')
    assert reading.actions[0].words.strip(",") == "Nice hat"


def test_a_bribe_is_found_in_a_later_sentence_and_offered():
    play = stopped()
    reading = play.parser.peek("I am a reasonable man. Would a donation settle this?", play.mode)
    assert (reading.actions[0].verb, reading.doubted) == ("bribe", True)


def test_a_song_about_something_gets_no_stock_verse():
    play = street()
    play.do("sing a song about the referee")
    assert "chant.sung" in play.told
    assert "chant.verse" not in play.told

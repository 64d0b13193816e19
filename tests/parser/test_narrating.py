"""A player who tells the game what he does, in whole sentences, is obeyed and not quoted."""

import pytest

from tests.parser.test_asides import done, readings
from tests.parser.test_newcomers import stopped, street


def with_a_wallet():
    play = street()
    play.meet("punter", form="replay")
    return play


@pytest.mark.parametrize(
    "line",
    [
        "While he's jumping I make off with the wallet",
        "Oh shoot, I should probably steal the wallet",
        "Aw man, I pocket the wallet",
        "That wallet would suit me, I'm taking it",
        "I wander over to the punter and lift his wallet",
    ],
)
def test_a_theft_that_is_narrated_is_tried(line):
    assert [verb for verb, _ in done(with_a_wallet(), line)] in (["nick"], ["take"])


@pytest.mark.parametrize(
    "line",
    [
        "I have a wallet?",
        "you dropped the wallet",
        "no more stealing",
        "Do I get to keep the wallet?",
    ],
)
def test_a_remark_about_a_theft_starts_none_unasked(line):
    play = with_a_wallet()
    reading = play.parser.peek(line, play.mode)
    starts = hasattr(reading, "actions") and play.mode.preview(reading.actions[0]).risky
    assert not starts or reading.doubted or reading.guessed


@pytest.mark.parametrize("line", ["I think it will rain", "I am a bishop", "I hate this place"])
def test_what_he_only_thinks_is_still_a_remark(line):
    assert street().preview(line).action.verb in ("say", "think", "business", "complain")


def test_an_action_narrated_before_the_police_is_not_spoken_to_them():
    assert stopped().preview("Right, I creep away").action.verb == "slink"


@pytest.mark.parametrize(
    "line", ["Right, I go left", "Blimey. Left", "None of that, I'm just going left"]
)
def test_an_interjection_is_no_command(line):
    assert done(street(), line) == [("go", "left")]


def test_right_under_is_no_turning():
    play = street("ladders")
    assert play.preview("walk right under the ladders").action.verb == "under"


def test_a_way_can_be_chosen_by_what_an_earlier_sentence_says_is_down_it():
    play = street()
    seen = dict(reversed(play.mode.sights()))
    word = max(set(seen["right"].split()) - set(f"{seen['left']} {seen['side']}".split()), key=len)
    (reading,) = readings(play, f"Did you say {word}? I go that way")
    assert (reading.actions[0][:2], reading.doubted) == (("go", "right"), False)


def test_to_see_what_happens_is_no_second_command():
    assert done(street("bins"), "search the bins and see if there's anything good") == [
        ("search", street("bins").jib.things[0].id)
    ]


def test_a_favour_is_asked_of_the_man_and_not_done_for_him():
    play = with_a_wallet()
    list(readings(play, "look at the punter"))
    assert play.preview("Will you sing me a song?").action.verb != "chant"


def test_a_slow_and_careful_theft_is_work():
    assert with_a_wallet().preview("steal the wallet slowly and carefully").action.verb == "work"


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Fine by me, in I go", "yes"),
        ("That's what I said, yes", "yes"),
        ("Ten bucks? Okay", "yes"),
        ("Please", "yes"),
        ("Not on your life", "no"),
        ("what? no", "no"),
        ("no, keep it", "no"),
        ("no, go left", ""),
    ],
)
def test_a_confirmation_is_answered_in_plain_words(line, answer):
    play = street()
    assert play.parser.agreement(line, play.mode) == answer

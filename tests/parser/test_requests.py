"""Requests to strangers, practical questions, and phrases that must not start the wrong thing."""

import pytest

from adventure.parser import Misread
from tests.parser.street import said
from tests.parser.test_intent import meant
from tests.parser.test_newcomers import street, surrounded
from tests.rules.support import WIN, Play


@pytest.mark.parametrize("line", ["ask the geezer to knight me", "geezer, give me the wallet"])
def test_a_request_to_a_stranger_is_talk(line):
    assert "talk.requested" in street("geezer").do(line).told


def test_a_request_plays_on_a_hobby_that_shares_its_root():
    play = street()
    play.meet("watch_stall", form="hypnotist")
    play.load(patter=WIN).do("ask the hypnotist to hypnotize me")
    assert "distract.hooked" in play.told


def test_a_request_to_an_angry_crowd_is_patter():
    assert surrounded().preview("tell them to go back to bed").action.verb == "patter"


@pytest.mark.parametrize(
    ("line", "word"),
    [("ask geezer to qqq", "qqq"), ("tell geezer to eat qqq", "qqq"), ("get a hot dog", "hot dog")],
)
def test_what_is_unknown_or_absent_is_named(line, word):
    play = street("geezer")
    reading = play.parser.peek(line, play.mode)
    assert isinstance(reading, Misread)
    assert f"“{word}”" in said(reading)


@pytest.mark.parametrize(
    ("line", "deck"),
    [
        ("how do I heal", "talk.explained"),
        ("how can I heal my injuries?", "talk.explained"),
        ("do I need a ticket for the train?", "talk.explained"),
        ("buy a train ticket", "talk.explained"),
        ("sober up", "talk.explained"),
        ("are there any bikes round here?", "talk.explained"),
        ("search the body", "talk.no_body"),
        ("drop my trousers in front of the geezer", "gestures.strip_at"),
    ],
)
def test_it_is_answered_and_nothing_happens(line, deck):
    play = street("geezer")
    assert not play.preview(line).acts
    assert play.do(line).told == [deck]


def test_the_body_is_whoever_is_down():
    play = street("geezer", "couple")
    fallen = play.jib.things[1]
    fallen.down = True
    assert play.jib.thing(play.preview("search the body").action.target) is fallen


@pytest.mark.parametrize(
    ("line", "verb"),
    [("join the party", "dance"), ("join the dancing", "dance"), ("enter party", "barge")],
)
def test_joining_a_party_is_not_barging(line, verb):
    assert street("party").preview(line).action.verb == verb


def test_up_and_down_is_not_a_chain():
    assert [each.verb for each in meant(street(), "jump up and down")] == ["jump"]


def test_a_box_that_is_not_there_starts_no_fight():
    play = street("geezer")
    assert isinstance(play.parser.peek("take a box", play.mode), Misread)
    assert meant(play, "box the geezer")[0].verb == "fight"


def test_searching_the_beaten_fan_does_not_pick_up_his_bottle():
    play = Play(plain=False)
    fan = play.jib.thing(play.preview("punch fan").action.target)
    fan.down = True
    assert play.refusal("search the body")

"""Commands whose likeliest meaning is not their plainest reading."""

import pytest

from adventure.actions import Action
from adventure.parser import Misread
from tests.parser.street import Street, noun
from tests.parser.test_newcomers import stopped, street, surrounded


def meant(play, line):
    return [action for reading in play.parser.read(line, play.mode) for action in reading.actions]


@pytest.mark.parametrize("line", ["save the drowning man", "save him", "help with the old man"])
def test_a_meta_verb_aimed_at_the_street_is_a_helping_hand(line):
    play = street("geezer")
    play.mode.cues = tuple  # This geezer has his own business with being saved.
    assert [each[:2] for each in meant(play, line)] == [("assist", play.jib.things[0].id)]


def test_help_may_be_with_something_in_the_prose():
    place = Street(noun("cafe/crossword", "the crossword", "crossword", "scenery"))
    assert place.actions("help with the crossword")[0][:2] == ("assist", "cafe/crossword")


@pytest.mark.parametrize(
    "line",
    ["save geezer", "save as the geezer", "save the game", "save the qqq", "help with the trains"],
)
def test_a_file_or_a_page_is_still_meta(line):
    assert meant(street("geezer"), line)[0].verb == line.split()[0]


@pytest.mark.parametrize(
    ("line", "verbs"),
    [
        ("ignore the geezer and walk on", ["go"]),
        ("ignore the geezer and carry on", ["carry_on"]),
        ("walk past the geezer and go left, then look", ["go", "look"]),
        ("ignore the geezer. walk on", ["avoid", "go"]),
        ("ignore the geezer and sing", ["avoid", "chant"]),
    ],
)
def test_passing_by_and_walking_on_is_one_move(line, verbs):
    assert [each.verb for each in meant(street("geezer"), line)] == verbs


def test_again_repeats_the_one_move():
    play = street("geezer")
    assert meant(play, "ignore the geezer, go right. again") == [Action("go", "right")] * 2


def test_a_thing_in_the_way_is_still_got_round_first():
    verbs = [each.verb for each in meant(street("party"), "go round the party and walk on")]
    assert verbs == ["avoid", "go"]


def test_selling_a_watch_he_has_not_got_asks_nothing():
    assert street("watch_stall", carrying=("knife",)).refusal("sell watch") == "refuse.not_held"


def test_everyone_is_the_crowd():
    play = surrounded()
    assert play.preview("say sorry to everyone").action[:2] == ("patter", play.jib.crowd.id)
    assert play.parser.peek("insult everyone", play.mode).guessed


@pytest.mark.parametrize(
    ("line", "verb"),
    [
        ("carry on to the station", "go"),
        ("make a dash for the station", "go"),
        ("follow the signs to the station", "go"),
        ("put the knife back on", "wear"),
        ("check my lottery numbers", "redeem"),
        ("duck into a doorway", "slink"),
        ("challenge the geezer to a game", "contest"),
        ("is there another train?", "where"),
        ("what happens if I get arrested?", "help"),
        ("help me I'm lost", "hint"),
        ("I never said anything about marrows", "say"),
    ],
)
def test_idioms(line, verb):
    assert meant(street("geezer", carrying=("knife",)), line)[0].verb == verb


def test_an_adjective_is_not_respelt_as_a_verb():
    assert stopped().preview("I'm just a poor man, officer").action.verb == "patter"
    play = street()
    assert isinstance(play.parser.peek("carry on to the qqq", play.mode), Misread)


def test_questions_get_their_own_answers():
    assert street().do("are there any cops around?").told[0] == "talk.no_police"
    assert stopped().do("are there any cops around?").told[0] == "talk.police_here"
    assert "look.grade" in street("geezer").do("is his loot worth anything?").told
    assert "look.money" in street().do("score").told


def test_a_lost_coat_is_not_described_as_worn():
    play = street()
    play.boor.coat = False
    assert play.do("examine my coat").told == ["talk.coat_gone"]


def test_a_cabby_does_take_orders_to_drive():
    play = street("cab")
    action = play.preview("tell the cabby to take me to the station").action
    assert action[:2] == ("ride", play.jib.things[0].id)

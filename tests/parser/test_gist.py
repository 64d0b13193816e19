"""Sentences that fit no rule as a whole, and people whom only the prose has mentioned."""

import pytest

from adventure.actions import Action
from adventure.catalog import vocabulary
from adventure.parser import Misread
from adventure.parser.grammar import language
from adventure.rules import bystanders
from tests.parser.street import CATALOG, Street, noun, said
from tests.parser.test_newcomers import stopped, street, surrounded


@pytest.mark.parametrize(
    ("line", "shown", "action"),
    [
        ("hit the geezer in a very rough way", "hit the geezer", Action("fight", "geezer")),
        (
            "bore the geezer with my views on currency",
            "bore the geezer",
            Action("lecture", "geezer"),
        ),
    ],
)
def test_the_gist_is_shown_and_counts_as_a_guess(line, shown, action):
    reading = Street().one(line)
    assert (reading.corrected, reading.actions, reading.guessed) == (shown, (action,), True)


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("nick the sparkly wallet", Action("nick", "wallet")),
        ("am I being followed?", Action("condition")),
        ("is that wallet real?", Action("examine", "wallet")),
        ("I can't afford it", Action("say", words="I can't afford it")),
    ],
)
def test_what_was_taken_whole_is_not_shown_as_a_correction(line, action):
    reading = Street().one(line)
    assert (reading.corrected, reading.actions) == (None, (action,))


def test_a_chain_goes_on_after_the_gist():
    actions = Street().actions("x wallet while he dozes. go left")
    assert actions == [Action("examine", "wallet"), Action("go", "left")]


@pytest.mark.parametrize(
    "line",
    [
        "nick qqq while he dozes",
        "throw can at qqq",
        "hit geezer with qqq",
        "give hat to qqq",
        "I want to nick the qqq",
        "where is the qqq",
        "qqq the geezer now",
        "buy qqq",
    ],
)
def test_an_unknown_word_that_matters_is_still_reported(line):
    reading = Street().one(line)
    assert isinstance(reading, Misread)
    assert "“qqq”" in said(reading)


def test_a_piece_of_a_sentence_is_not_quoted_as_a_thing():
    reply = said(Street().one("nick he's got"))
    assert "he's" not in reply
    assert "“nick”" in reply


def test_an_absent_thing_is_quoted_whole():
    assert "“brass trombone”" in said(Street().one("nick the brass trombone"))


@pytest.mark.parametrize(
    "line", ["he started it, officer", "deny everything", "explain that I'm only visiting"]
)
def test_any_protest_to_the_police_is_patter(line):
    assert stopped().preview(line).action.verb == "patter"


@pytest.mark.parametrize(
    "line", ["sorry, didn't see you there", "calm down everyone", "good game lads", "tell a joke"]
)
def test_any_appeal_to_a_crowd_is_patter(line):
    assert surrounded().preview(line).action.verb == "patter"


def test_her_purse_may_be_a_couples():
    couple = noun("couple", "a couple", "couple", "person", "they")
    purse = noun("purse", "a purse", "purse", "loot", owner="couple")
    assert Street(couple, purse).actions("steal her purse") == [Action("nick", "purse")]


def test_a_thing_is_not_mistaken_for_the_verb_of_the_same_name():
    assert isinstance(Street().one("take the key"), Misread)


@pytest.mark.parametrize("line", ["a pie please", "one pie", "yes please, a pie", "ask for a pie"])
def test_an_order_buys(line):
    assert Street().actions(line)[-1][:2] == ("buy", "pie")


def test_a_gesture_is_made_at_the_person_and_not_the_premises():
    play = street()
    play.meet("costumes", form="prompter")
    text = play.do("smile at the prompter").text
    assert "the prompter" in text
    assert "rack" not in text


def test_somebody_in_a_marks_description_is_part_of_it():
    play = street()
    rack = play.meet("costumes", form="prompter")
    assert bystanders.redirected(play.jib, Action("talk", "~customer")).target == rack.id
    assert bystanders.redirected(play.jib, Action("talk", "~bishop")).target == "~bishop"


@pytest.mark.parametrize(
    ("line", "words"),
    [("recycle my knife", "recycle your knife"), ("recalibrate knife", "recalibrate the knife")],
)
def test_a_verb_that_its_family_does_not_fit_is_answered_by_name(line, words):
    play = street("geezer", carrying=("knife",))
    assert words in play.do(line).text


def test_a_family_fits_only_its_own_verbs():
    openers = language(CATALOG, "jib").families.openers
    for name, rule in vocabulary.families(CATALOG).items():
        own = {word for word in rule.fits if name in {s.verb for _, s in openers.get(word, ())}}
        assert own == set(rule.fits), name


@pytest.mark.parametrize(
    ("line", "deck"),
    [
        ("buy wallet", "talk.no_price"),
        ("wear wallet", "talk.not_yours"),
        ("buy the clouds", "gestures.unsold_at"),
        ("haggle with geezer", "talk.no_haggle"),
        ("what's my heat", "talk.condition"),
        ("join the clouds", "gestures.join_at"),
        ("answer the phone", "gestures.pick_up_phone"),
    ],
)
def test_what_cannot_be_done_is_answered_for_what_it_is(line, deck):
    play = street("geezer")
    loot = play.jib.name(play.jib.things[0].loot[0]).bare
    assert play.do(line.replace("wallet", loot)).told == [deck]


@pytest.mark.parametrize(
    "line", ["turn left at the corner", "carry on left", "go left toward the pub"]
)
def test_a_direction_may_come_with_a_landmark(line):
    assert street().preview(line).action == Action("go", "left")


@pytest.mark.parametrize(
    ("line", "verb"), [("praise their team", "patter"), ("punch the ringleader", "fight")]
)
def test_trouble_stands_in_for_a_noun_that_is_not_there(line, verb):
    assert surrounded().preview(line).action.verb == verb

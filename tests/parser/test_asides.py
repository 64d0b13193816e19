"""A command is found among the talk around it, and the talk is not obeyed."""

import pytest

from adventure.actions import Action
from adventure.parser import Misread
from tests.parser.test_newcomers import stopped, street, surrounded


def readings(play, line):
    """Each command of the line is done before the next is read, as in a game."""
    play.mode.forget()
    for reading in play.parser.read(line, play.mode):
        yield reading
        if not isinstance(reading, Misread):
            play.mode.apply(play.mode.preview(reading.actions[0]))


def done(play, line):
    return [reading.actions[0][:2] for reading in readings(play, line)]


@pytest.mark.parametrize(
    "line",
    [
        "sweet. go left",
        "no time for dinner, go left",
        "no, we'll walk. go left",
        "let's get going, left",
        "wait, go left",
        "go left and lose the cops",
        "go left, not that I care",
        "go left because it smells better",
        "polish my nails and go left",
        "that's my kind of place! go left",
    ],
)
def test_one_move_among_talk_is_one_move(line):
    assert done(street(), line) == [("go", "left")]


@pytest.mark.parametrize("line", ["recite a limerick. go left", "recite a limerick then go left"])
def test_what_has_a_sentence_to_itself_is_done(line):
    assert [verb for verb, _ in done(street(), line)] == ["improvise", "go"]


def test_two_moves_with_then_between_them_are_two():
    assert done(street(), "walk on then go left") == [("go", ""), ("go", "left")]


@pytest.mark.parametrize("line", ["look and frobnicate the qqq", "look, then eat the banana"])
def test_an_unknown_word_or_a_missing_thing_is_not_passed_over_as_talk(line):
    assert isinstance(list(readings(street(), line))[-1], Misread)


@pytest.mark.parametrize("reason", ["while he's jumping", "so I can buy a drink", "to teach him"])
def test_a_theft_with_its_reason_is_shown_and_needs_no_confirming(reason):
    play = street("punter")
    (reading,) = readings(play, f"nick the wallet {reason}")
    assert (reading.corrected, reading.guessed) == ("nick the wallet", False)


def test_a_misspelt_theft_is_still_a_guess_when_it_has_a_reason():
    (reading,) = readings(street("punter"), "nick the walet while he's jumping")
    assert reading.guessed


def test_a_plea_in_two_halves_is_one_patter():
    assert [verb for verb, _ in done(stopped(), "calm down, I don't want trouble")] == ["patter"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("nah I'll live with it", "no"),
        ("better not", "no"),
        ("sure, I don't care about rankings", "yes"),
        ("of course I did", "yes"),
        ("no, go left instead", ""),
    ],
)
def test_a_yes_or_no_may_have_more_after_it(line, answer):
    play = street()
    assert play.parser.agreement(line, play.mode) == answer


@pytest.mark.parametrize(
    ("line", "verb"),
    [
        ("use stealth to get past the coppers", "slink"),
        ("crawl away", "slink"),
        ("roll away quietly", "slink"),
        ("get the heck out of there", "run"),
        ("grease their palms with forty quid", "bribe"),
    ],
)
def test_the_drift_of_a_line_answers_the_police(line, verb):
    assert stopped().preview(line).action.verb == verb


def test_a_drift_that_needs_trouble_is_not_followed_in_peace():
    assert not street().preview("crawl away").acts


def test_a_denial_is_not_taken_for_what_it_denies():
    assert stopped().preview("I would never run from the law").action.verb == "patter"


def test_the_drift_finds_its_noun():
    assert street().preview("scarper to the right").action == Action("go", "right")
    play = street("punter")
    assert play.preview("keep the wallet for myself").action.verb == "nick"


def test_a_challenge_to_sing_is_a_chant_at_the_crowd():
    play = surrounded()
    assert play.preview("challenge them to a sing-off").action[:2] == ("chant", play.jib.crowd.id)


def test_a_song_that_is_described_is_not_sung_word_for_word():
    assert street().preview("sing a rude song").action.words == ""
    assert street().preview("sing we hate mustard").action.words == "we hate mustard"


@pytest.mark.parametrize(
    ("line", "deed"),
    [
        ("tell him I'll stand him a pint on the train", "#lure_promise"),
        ("lure him away with a pint", "#lure_drink"),
        ("I've got your back, let's sort them out", "#join_fight"),
        ("sorry pal, you're on your own", "#leave"),
    ],
)
def test_rudd_is_answered_in_any_words(line, deed):
    assert street("rudd", carrying=("beer",)).preview(line).action.words == deed


def test_asking_rudd_about_the_fight_does_not_join_it():
    assert street("rudd").preview("what was the fight about, rudd?").action.verb == "ask"


def test_swag_is_not_thrown_away_without_a_question():
    play = street("geezer", carrying=("bottle",))
    swag = play.jib.name(play.carry("B")).bare
    assert play.preview(f"throw my {swag} at the geezer").warning.key == "warn.throw"
    assert play.preview("throw bottle at the geezer").warning is None


def test_an_excuse_is_not_taken_for_the_deed_that_it_mentions():
    assert stopped().preview("I was only running for my train").action.verb == "patter"


def test_what_follows_a_name_is_never_done_by_the_boor():
    play = street("home_fan")
    assert play.preview("fan, go away").action.target == play.jib.things[0].id


@pytest.mark.parametrize(
    ("line", "guessed", "misspelt"),
    [("pick up the wallet he dropped", False, False), ("pick up the walet he dropped", True, True)],
)
def test_only_the_spelling_can_put_a_named_theft_in_doubt(line, guessed, misspelt):
    play = street("punter")
    reading = play.parser.peek(line, play.mode)
    assert (reading.guessed, reading.misspelt) == (guessed, misspelt)


@pytest.mark.parametrize(
    "line", ["a dodgy tavern, that's where the fun is. Go right", "get out of here, go right"]
)
def test_a_remark_about_going_is_no_move_of_its_own(line):
    assert done(street(), line) == [("go", "right")]


def test_waiting_for_a_chance_takes_no_time():
    verbs = [verb for verb, _ in done(street("punter"), "wait till he turns and nick the wallet")]
    assert verbs == ["nick"]


def test_going_past_somebody_does_not_leave_the_street():
    assert not street("teenagers").preview("walk past the teenagers").acts

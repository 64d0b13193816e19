"""A stray word in a sentence spends no move and no money."""

import pytest

from adventure.parser import Misread
from tests.cast.stage import Stage
from tests.parser.test_asides import done, readings
from tests.parser.test_narrating import with_a_wallet
from tests.parser.test_newcomers import stopped, street, surrounded
from tests.parser.test_prose import verbs


@pytest.mark.parametrize(
    "line", ["That's a wallet, right?", "He has money, right?", "Hey, I'm walking here!"]
)
def test_a_turn_of_phrase_is_no_walk(line):
    assert "go" not in verbs(with_a_wallet(), line)


@pytest.mark.parametrize("opening", ["Go on then,", "Right then,", "All right then."])
def test_an_interjection_may_end_in_then(opening):
    assert verbs(with_a_wallet(), f"{opening} I pinch the wallet") == ["nick"]


def test_right_then_left_is_two_moves():
    assert done(street(), "right then left") == [("go", "right"), ("go", "left")]


@pytest.mark.parametrize("line", ["No drink for me, thanks", "no drinking", "no more beer"])
def test_what_he_forswears_is_not_done(line):
    assert verbs(street("seedy_bar"), line) == ["say"]


@pytest.mark.parametrize("line", ["no go left", "Left it is, no dawdling"])
def test_a_no_beside_a_move_leaves_it_one_move(line):
    assert done(street(), line) == [("go", "left")]


def test_a_guess_at_a_meaning_is_not_acted_on():
    assert verbs(with_a_wallet(), "What does nick mean? Is it stealing?") == ["define"]


def test_a_greeting_and_a_question_get_one_reply():
    assert verbs(with_a_wallet(), "Hello sir, where are you from?") == ["ask"]


def test_an_adverb_does_not_hide_the_next_command():
    line = "ask the punter about the match and quietly pocket the wallet"
    assert verbs(with_a_wallet(), line) == ["ask", "nick"]


def test_a_question_about_what_a_man_has_does_not_define_him():
    assert verbs(street("geezer"), "What's the geezer's weakness?") == ["explain"]


def test_the_crowd_can_be_counted():
    play = surrounded()
    assert done(play, "How many are still standing?") == [("examine", play.jib.things[0].id)]


@pytest.mark.parametrize(
    "line", ["Rudd, could you distract the geezer for me?", "Rudd, go keep the geezer busy"]
)
def test_rudd_takes_an_order_however_it_is_put(line):
    play = Stage().with_rudd()
    geezer = play.meet("geezer")
    action = play.parser.peek(line, play.mode).actions[0]
    assert (action.verb, action.target, action.actor) == ("distract", geezer.id, "rudd")


def test_one_hiding_place_said_twice_is_one_attempt():
    assert verbs(stopped(), "I dive into a doorway and hide in the shadows") == ["slink"]


def test_staying_put_to_do_something_is_no_wait():
    assert verbs(with_a_wallet(), "I'm staying put, I want to talk to the punter") == ["talk"]


def test_to_take_a_mans_side_is_not_to_take_the_side_street():
    assert verbs(with_a_wallet(), "I take the punter's side") == ["assist"]


@pytest.mark.parametrize("line", ["Have I lost them?", "I'm freezing"])
def test_a_sentence_is_not_worn_down_to_an_order(line):
    assert verbs(street(), line) in (["explain"], ["say"])


def test_lets_go_home_does_not_send_rudd_there():
    play = Stage().with_rudd()
    assert play.parser.peek("Let's go home, Rudd", play.mode).actions[0].verb == "go"


def test_a_correction_aims_the_last_command_elsewhere_and_asks():
    play = street("geezer", "punter", carrying=["bottle"])
    geezer = play.jib.things[0]
    list(play.parser.read("throw bottle at punter", play.mode))
    reading = play.parser.peek("No, I meant the geezer, not the punter", play.mode)
    assert (reading.actions[0][:2], reading.doubted) == (("throw", geezer.id), True)


@pytest.mark.parametrize(
    ("line", "robs"),
    [
        ("Tony pinches the wallet", True),
        ("Two Dinners Tony pinches the wallet", True),
        ("Tony goes and pinches the wallet", True),
        ("Tony is broke, so he pinches the wallet", True),
        ("two pinches", False),
    ],
)
def test_he_answers_to_his_name_but_not_to_every_word_of_it(line, robs):
    play = with_a_wallet()
    play.change(lambda: setattr(play.boor, "name", "Two Dinners Tony"))
    reading = play.parser.peek(line, play.mode)
    assert (not isinstance(reading, Misread) and reading.actions[0].verb == "nick") == robs


def test_go_on_before_a_sentence_is_no_move_but_in_a_list_it_is():
    assert verbs(with_a_wallet(), "Go on, I'll pinch the wallet") == ["nick"]
    assert verbs(street(), "go on. go on") == ["go", "go"]


def test_keeping_watch_steals_none():
    assert verbs(street("watch_stall"), "I'll keep watch") == ["improvise"]


def test_an_offer_put_as_a_question_to_the_police_is_a_bribe():
    play = stopped()
    reading = play.parser.peek("Officer, maybe a donation would clear this up?", play.mode)
    assert (reading.actions[0].verb, reading.doubted) == ("bribe", True)


@pytest.mark.parametrize("line", ["Uh huh", "Okay, that works for me"])
def test_a_yes_may_be_a_grunt(line):
    play = street()
    assert play.parser.agreement(line, play.mode) == "yes"


def test_a_real_word_is_not_split_into_a_turning():
    (reading,) = readings(with_a_wallet(), "argue about offside")
    assert not reading.misspelt


@pytest.mark.parametrize(
    ("line", "verb"),
    [
        ("thanks love", "thank"),
        ("cheers love", "thank"),
        ("thank you, darling", "thank"),
        ("hello love", "talk"),
    ],
)
def test_an_endearment_is_neither_a_verb_nor_a_thing(line, verb):
    (reading,) = readings(with_a_wallet(), line)
    assert (reading.actions[0].verb, reading.actions[0].target[:1] == "~") == (verb, False)


def test_a_kind_of_song_is_not_its_words():
    (reading,) = readings(street(), "sing something rude")
    assert (reading.actions[0].verb, reading.actions[0].words) == ("chant", "")

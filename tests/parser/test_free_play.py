"""Sentences that are no command of the game: how they are told back, and what comes of them."""

import pytest

from adventure.parser import Misread
from adventure.session import Library
from adventure.session.game import fast_forward
from tests.parser.street import said
from tests.parser.test_newcomers import stopped, street, surrounded
from tests.rules.support import LOSE, WIN


def told_back(play, line):
    return play.parser.peek(line, play.mode).actions[0].said


@pytest.mark.parametrize(
    ("line", "retold"),
    [
        ("Show my rash to geezer", "show your rash to the geezer"),
        (
            "tell geezer I am lost and I was robbed",
            "tell the geezer you are lost and you were robbed",
        ),
        ("tell me I'm lucky", "tell yourself you are lucky"),
        ("tell him I'm the King", "tell him you are the King"),
        ("PLEASE RECYCLE MY KNIFE", "recycle your knife"),
        ("it was never a penalty", "say “It was never a penalty.”"),
        ("why is the sky that colour?", "ask “Why is the sky that colour?”"),
        ("say {name} [b]", "say “{name} [b].”"),
    ],
)
def test_a_command_is_told_back_in_the_second_person(line, retold):
    assert told_back(street("geezer", carrying=("knife",)), line) == retold


def test_the_players_words_stay_text_in_the_answer():
    assert "“{name} [b].”" in street().do("say {name} [b]").text


def test_an_improvisation_with_nobody_to_work_on_changes_nothing():
    play = street()
    before = play.mode.snapshot()
    assert "recite a limerick backwards" in play.do("recite a limerick backwards").text
    assert play.mode.snapshot() == before


@pytest.mark.parametrize(("face", "bonus"), [(WIN, 2), (LOSE, -3)])
def test_in_front_of_a_mark_it_is_a_distraction(face, bonus):
    play = street()
    punter = play.meet("punter", form="director")
    play.load(patter=face).do("recite a limerick backwards to the punter")
    assert play.text.startswith("You recite a limerick backwards to the punter.")
    assert punter.setup_bonus == bonus


def test_one_that_touches_on_a_hobby_hooks_the_mark():
    play = street()
    punter = play.meet("punter", form="radio")
    play.load(patter=WIN).do("laminate the aerial")
    assert (punter.setup, punter.setup_bonus) == ("hooked", 4)


def test_a_question_is_only_answered_unless_it_finds_the_weakness():
    play = street()
    play.meet("punter", form="director")
    assert not play.preview("ask the punter about the car").acts


@pytest.mark.parametrize(
    "line", ["blame the referee", "do a little victory dance", "I love canaries"]
)
def test_in_front_of_an_angry_crowd_it_is_patter(line):
    assert surrounded().preview(line).action.verb == "patter"


@pytest.mark.parametrize("line", ["give them a beer", "show them my passport"])
def test_a_gift_that_he_has_not_got_never_turns_into_a_bribe(line):
    play = stopped()
    assert isinstance(play.parser.peek(line, play.mode), Misread)


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("juggle the qqq", "qqq"),
        ("blow out the candles", "candles"),
        ("steal a kiss quietly", "kiss"),
    ],
)
def test_nothing_is_improvised_with_a_strange_word_an_absent_thing_or_a_crime(line, word):
    play = street("geezer")
    assert f"“{word}”" in said(play.parser.peek(line, play.mode))


@pytest.mark.parametrize("line", ["dunk the teenagers in the canal", "dangle the teenagers"])
def test_nothing_rough_is_told_as_done_to_the_young(line):
    play = street("teenagers")
    reading = play.parser.peek(line, play.mode)
    assert isinstance(reading, Misread) or "gestures.improvised_at" not in play.do(line).told


def test_a_real_word_is_not_mended_into_another():
    play = street("geezer")
    assert play.parser.peek("thank the geezer for the win", play.mode).corrected is None


@pytest.mark.parametrize(
    ("kind", "line", "deed"),
    [
        ("seedy_bar", "fancy a drinking contest, lads", "#contest"),
        ("squad_car", "demand compensation", "#sue"),
        ("costumes", "get changed into something from the rack", "#disguise"),
    ],
)
def test_what_is_on_offer_can_be_asked_for_in_other_words(kind, line, deed):
    assert street(kind).preview(line).action.words == deed


def test_can_i_asks_before_it_spends():
    play = stopped()
    assert play.parser.peek("can I bribe them?", play.mode).doubted
    assert not play.parser.peek("bribe them", play.mode).doubted


def test_an_improvisation_replays_from_the_log(tmp_path):
    session = Library(tmp_path).new("jib", "free play")
    session.start()
    assert session.submit("recite a limerick backwards to the punter").rolls
    loaded = Library(tmp_path).load()
    assert not loaded.run.unranked
    assert loaded.game.log.actions[0].said == "recite a limerick backwards to the punter"
    replayed = fast_forward(loaded.run.setup, loaded.game.log.actions)
    assert replayed.snapshot() == session.game.snapshot


@pytest.mark.parametrize("line", ["option 1", "do number 1", "1 please", "Pick 1"])
def test_a_suggestion_can_be_picked_in_words(tmp_path, line):
    session = Library(tmp_path, saving=False).new("jib", "free play")
    first = session.start().view.suggestions[0]
    assert session.submit(line).actions == (first.action.verb,)


@pytest.mark.parametrize(
    ("line", "verb"),
    [
        ("crack open the can", "drink"),
        ("pay the fare", "pay"),
        ("stuff the wallet up my jumper", "nick"),
        ("try my luck with the wallet", "nick"),
        ("what are you looking at mate", "insult"),
        ("challenge the geezer to darts", "distract"),
    ],
)
def test_an_idiom_is_not_taken_word_for_word(line, verb):
    assert street("geezer", "bus", carrying=("beer",)).preview(line).action.verb == verb


def test_a_sum_of_money_is_bunged_and_not_thrown():
    assert stopped().preview("bung the police 40 quid").action.verb == "bribe"


def test_paying_with_a_cab_about_does_not_hire_it():
    assert street("cab").refusal("pay") == "rides.no_fare"


def test_ignoring_an_angry_crowd_is_not_a_retreat():
    assert surrounded().refusal("ignore the crowd") == "danger.crowd"


def test_a_turning_can_be_named_by_what_is_down_it_and_its_side():
    assert street().preview("go to the cafe on the right").action[:2] == ("go", "right")


def test_his_condition_says_when_he_is_critical():
    play = street()
    assert "talk.critical" not in play.do("am I badly hurt").told
    play.change(lambda: setattr(play.jib.state.boor, "critical", True))
    assert "talk.critical" in play.do("am I badly hurt").told


@pytest.mark.parametrize("word", ["look", "l", "inventory", "inv", "i"])
def test_a_word_that_is_looked_up_reads_as_it_would_if_parsed(word):
    play = street("geezer")
    assert play.parser.peek(word, play.mode) == play.parser.peek(word.upper(), play.mode)


def test_hiding_a_thing_on_himself_does_not_drop_it():
    play = street(carrying=("knife",))
    assert play.do("put the knife in my sock").told == ["talk.stowed"]
    assert play.jib.held("knife")


def test_a_typed_command_asks_before_it_costs_a_train(tmp_path):
    session = Library(tmp_path, saving=False).new("jib", "free play")
    spare = session.start().view.train_in - session.view.blocks
    for _ in range(spare // 10):
        assert session.submit("do nothing").actions == ("wait",)
    asked = session.submit("do nothing")
    assert not asked.actions
    assert "Will you?" in asked.view.question
    assert session.submit("yes").actions == ("wait",)

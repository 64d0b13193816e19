"""A line keeps its meaning: a sentence is not worn down to a command, nor a command misaimed."""

import pytest

from adventure.actions import Action
from adventure.parser import Misread
from adventure.reply import Passage
from adventure.rules import arrivals, streets
from tests.parser.test_newcomers import stopped, street, surrounded


def reading(play, line):
    play.mode.forget()
    return play.parser.peek(line, play.mode)


@pytest.mark.parametrize(
    "line",
    [
        "you can't arrest me, it's my birthday",
        "I'm an American citizen!",
        "I'm a cop too, guys",
        "sorry buddy I'm too hurt to fight",
        "blame it on Rudd",
        "remind them to love thy neighbour",
    ],
)
def test_a_protest_to_the_police_is_patter(line):
    assert stopped().preview(line).action.verb == "patter"


def test_something_odd_done_before_a_crowd_asks_before_it_spends_his_one_patter():
    play = surrounded()
    assert reading(play, "recite the alphabet").guessed
    assert play.preview("recite the alphabet").risky
    assert not play.preview("tell them I love it here").risky


@pytest.mark.parametrize("line", ["grease their palms", "pay the bribe", "offer the police 50"])
def test_a_bribe_is_a_bribe(line):
    assert stopped().preview(line).action.verb == "bribe"


@pytest.mark.parametrize("verb", ["slide", "ease", "wiggle", "slip"])
def test_getting_loot_out_of_somebody_by_any_verb_is_a_theft(verb):
    play = street("punter")
    loot = play.jib.things[0].loot[0]
    understood = reading(play, f"{verb} the {play.jib.name(loot).bare} out of his pocket")
    assert understood.actions[0][:2] == ("nick", loot.id)


def test_holding_a_ladder_is_no_theft():
    assert street("ladders").preview("hold the ladders").action.verb not in ("nick", "take")


def test_a_slip_after_get_is_mended():
    play = street("lotto_ticket")
    assert reading(play, "get tickte").corrected == "get ticket"


def test_a_turning_is_known_by_what_is_down_it_while_the_police_wait():
    play = street()
    seen = streets.glimpse(play.jib, "left")
    play.change(lambda: arrivals.summon(play.jib, "called"))
    assert reading(play, f"go to {seen}").actions == (Action("go", "left"),)
    assert play.refusal(f"go to {seen}") == "danger.police"


def test_a_thing_from_an_earlier_street_cannot_be_improvised_with():
    play = street()
    play.parser.notice([], [Passage("story", "Two men go by under a harmonium.")])
    play.parser.memory.arrive("the next street")
    misread = reading(play, "help them carry the harmonium")
    assert isinstance(misread, Misread)
    assert misread.events[0].key == "parser.left_behind"


def test_him_is_not_rudd_merely_because_rudd_has_spoken():
    play = street("geezer", "rudd")
    geezer = play.jib.things[0].id
    play.parser.memory.mentioned = [geezer, "rudd"]
    assert reading(play, "talk to him").actions[0].target == "rudd", "he is waiting for an answer"
    play.jib.state.talk = None
    assert reading(play, "talk to him").actions[0].target == geezer
    play.parser.memory.dealt_with = "rudd"
    assert reading(play, "talk to him").actions[0].target == "rudd"


def test_the_weapon_named_is_the_one_used_and_logged():
    play = street("sod", carrying=("knife", "tools"))
    assert "knife" in play.modifiers("hit sod")
    blow = play.preview("hit sod with spanners")
    assert [name for name, _ in blow.odds.modifiers] == ["tools"]
    assert play.mode.preview(blow.action).odds == blow.odds


def test_the_drink_in_his_hand_is_drunk_before_another_is_bought():
    assert street("mart", carrying=("lager",)).preview("drink beer").action.target == "lager"


def test_selling_rich_swag_asks_first():
    play = street("souvenirs")
    rich, cheap = (play.jib.name(play.carry(grade)).bare for grade in "AC")
    assert play.preview(f"sell my {rich}").warning.key == "warn.sale"
    assert play.preview(f"sell my {cheap}").warning is None


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("yeah go on then", "yes"),
        ("aye", "yes"),
        ("no, better not", "no"),
        ("never mind", "no"),
        ("why not", "yes"),
        ("why?", ""),
        ("my feet are killing me", "unclear"),
        ("No. I go left", ""),
        ("ok go left", ""),
    ],
)
def test_what_answers_a_question(line, answer):
    play = street("canvasser")
    assert play.parser.agreement(line, play.mode) == answer

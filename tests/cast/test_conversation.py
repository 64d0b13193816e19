from random import Random

import pytest

from adventure import modes
from adventure.events import Event
from adventure.rules import encounters, situation, streets
from tests.cast.scenes import WARM, booth, promised
from tests.cast.stage import Stage

CONVERSATIONS = {
    "pub": lambda: Stage().holding("smoke").at_pub(),
    "reunion": lambda: Stage().at_pub().further_on().at_pub(),
    "doorstep": lambda: Stage().with_rudd().at_pub(),
    "chat": lambda: Stage().with_rudd(WARM).do("talk to rudd", "ask about his belt"),
    "reading": lambda: booth().do("haggle", "buy a fortune"),
    "bargain": lambda: booth().holding("B", "C").do("ask about the old chant"),
    "gossip": lambda: booth().do("ask her something else", "ask about dogs"),
    "amends": lambda: booth().do("threaten teller", "talk to teller"),
    "question": lambda: booth().further_on().at_booth(),
    "rudds_palm": lambda: Stage().with_rudd().at_booth().do("introduce rudd"),
}


def restored(stage):
    mode = modes.create(stage.mode.setup)
    mode.restore(stage.mode.snapshot())
    return mode


@pytest.mark.parametrize("node", CONVERSATIONS)
def test_a_conversation_survives_a_snapshot(node):
    stage = CONVERSATIONS[node]()
    assert stage.state.talk[1] == node
    copy, before = restored(stage), stage.mode.view()
    assert (copy.view().question, copy.view().suggestions) == (before.question, before.suggestions)

    stage.jib.dice = type(copy.jib.dice)(stage.state.seed, stage.state.rolled)
    answer = before.suggestions[0].action
    assert copy.apply(copy.preview(answer)) == stage.mode.apply(stage.mode.preview(answer))
    assert copy.snapshot() == stage.mode.snapshot()


@pytest.mark.parametrize("node", CONVERSATIONS)
def test_the_last_choice_leads_out_even_with_empty_pockets(node):
    stage = CONVERSATIONS[node]()
    stage.change(stage.boor.items.clear)
    stage.boor.cash = 0
    for _ in range(2):
        if stage.state.talk:
            stage.do(stage.choices[-1])
    assert stage.state.talk is None


@pytest.mark.parametrize("seed", range(3))
def test_talk_gains_no_more_than_her_purse_a_refund_and_his_keepsake(seed):
    stage, pick = Stage(seed=str(seed)).with_rudd(WARM), Random(seed).choice
    stage.at_booth().further_on().at_booth()
    openers = ["talk to rudd", "talk to teller", "talk to teller", "rob teller"]
    for _ in range(200):
        answers = stage.choices if stage.state.talk else openers
        stage.do(pick([each for each in answers if each != "hunt for a belt"]))
        assert situation.take(stage.state) <= 66 + 4 + 66


@pytest.mark.parametrize(("variant", "true"), [("honest", True), ("fraud", False)])
@pytest.mark.parametrize("seed", range(8))
def test_only_an_honest_booth_foretells_the_next_encounter(seed, variant, true):
    stage = Stage(seed=str(seed)).at_booth(variant).do("pay teller", "the road ahead")
    fortunes = stage.jib.book.kind("fortune_teller").deeds["road"].say
    told = next(line for line in fortunes if line.text in stage.script)
    stage.change(lambda: encounters.next_encounter(stage.jib))
    assert (told.when == ("as:honest", f"next:{stage.state.encounters[0]}")) == true


def test_she_has_a_true_fortune_for_every_encounter():
    book = Stage().jib.book
    conditions = {line.when for line in book.kind("fortune_teller").deeds["road"].say}
    assert {("as:honest", f"next:{kind}") for kind in book.tables.encounters} <= conditions


@pytest.mark.parametrize("turning", ["left", "right"])
def test_what_she_sees_down_a_street_is_there(turning):
    stage = booth("honest").do("buy a fortune", "which way to turn")
    seen = next(each for each in stage.happenings if isinstance(each, Event)).facts[turning]
    stage.change(lambda: streets.walk(stage.jib, turning))
    assert seen in [stage.jib.form(thing).glimpse for thing in stage.jib.things]


def test_haggling_moves_the_price_either_way():
    assert booth().do("buy a fortune").boor.cash == 90
    assert booth().do("haggle", "buy a fortune").boor.cash == 96
    assert booth().losing().do("haggle", "buy a fortune").boor.cash == 85


def test_the_old_chant_takes_the_least_that_will_do():
    stage = booth().holding("A", "B", "C").do("ask about the old chant", "pay with swag")
    assert "old_chant" in stage.state.flags
    assert sorted(item.grade for item in stage.boor.items) == ["A", "C"]


def test_a_promise_is_owed_until_it_is_kept():
    stage = promised()
    assert {"promised", "old_chant"} <= set(stage.state.flags)
    stage.holding("B", "B").do("talk to teller", "keep promise")
    assert "promised" not in stage.state.flags
    assert stage.boor.items == []


@pytest.mark.parametrize("command", ["promise teller", "pay teller", "haggle with teller"])
def test_once_wronged_she_sells_nothing(command):
    stage = booth().do("threaten teller", command)
    assert (stage.state.talk[1], stage.boor.cash) == ("amends", 100)
    assert "old_chant" not in stage.state.flags


def test_swag_is_not_handed_over_unless_it_is_named():
    stage = booth().holding("B")
    assert stage.refusal("give to teller") == "refuse.what"


@pytest.mark.parametrize("command", ["kick", "spit"])
def test_she_is_not_wronged_unless_she_is_named(command):
    assert "teller_wronged" not in booth().do(command).state.flags

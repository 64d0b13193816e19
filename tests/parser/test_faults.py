"""Faults that other text games shipped, each tried against the real game."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adventure.parser import phrases
from adventure.session.library import Library
from tests.parser.test_any_text import lines
from tests.rules.support import Play

MISREADINGS = ("unknown_verb", "unknown_noun", "ambiguous", "incomplete", "too_long")


def start(seed="test", **setup):
    session = Library("unused", saving=False).new(seed=seed, **setup)
    session.start()
    return session


def staged(*things, carrying=()):
    """A session in a street that holds just these."""
    play = Play()
    for goods in carrying:
        play.carry(goods)
    for kind in things:
        play.meet(kind)
    session = start()
    session.game.restore(play.mode.snapshot())
    return session


def text(reply):
    return " ".join(passage.text for passage in reply.passages)


def state(session):
    return session.game.mode.snapshot()


def last_action(session):
    return session.game.log.actions[-1]


def test_a_question_between_bottle_and_wine_bottle_ends():
    session = staged(carrying=("bottle", "wine"))
    session.submit("drop bottle")
    reply = session.submit("bottle")
    assert (reply.error, reply.view.question) == (None, None)
    assert "wine" in reply.view.carrying
    assert "bottle" not in reply.view.carrying


def test_a_number_answers_which_one():
    session = staged("geezer", "sod", carrying=("bottle",))
    second = session.game.mode.jib.things[1].id
    asked = session.submit("throw bottle at somebody")
    assert (asked.error, len(asked.view.suggestions)) == ("ambiguous", 2)
    assert session.submit("2").actions == ("throw",)
    assert last_action(session).target == second


def test_watch_answers_the_question_and_is_no_verb():
    session = staged("watch_stall", "fruit_stand")
    assert session.submit("distract stall").error == "ambiguous"
    assert session.submit("watch").actions == ("distract",)
    assert last_action(session).target.startswith("watch_stall")


def test_hit_never_guesses_a_friend():
    session = staged("rudd_pub")
    session.submit("leave him to it")
    before = state(session)
    assert session.submit("hit").error in ("incomplete", "refused")
    assert state(session) == before


def test_a_pronoun_follows_the_prose():
    session = start(feature=25)
    assert session.submit("rob him").actions == ("nick",)
    assert last_action(session).target.startswith("geezer")


def test_take_all_at_a_cafe_takes_no_furniture_and_steals_nothing():
    session = staged("cafe")
    before = state(session)
    assert session.submit("take all").error == "refused"
    assert state(session) == before


@pytest.mark.parametrize("line", ["try again", "g", "undo", "g. g. g"])
def test_going_back_from_the_start_gets_a_message(line):
    session = start()
    reply = session.submit(line)
    assert (reply.error, session.fault) == ("refused", None)
    assert text(reply)


def test_oops_mends_the_second_noun():
    session = staged("crowd", carrying=("can",))
    assert session.submit("throw can at qqq").error == "unknown_noun"
    assert session.submit("oops crowd").actions == ("throw",)
    assert last_action(session).target.startswith("crowd")


def test_a_full_stop_needs_no_space():
    assert staged("stones").submit("take stone.go left").actions == ("take", "go")


def test_a_chain_stops_at_an_error():
    reply = start().submit("take bottle. x qqq. go left")
    assert (reply.actions, reply.error) == (("take",), "unknown_noun")


def test_a_chain_stops_at_a_new_danger():
    reply = staged("sod").submit("insult sod. look")
    assert reply.view.danger
    assert "look" not in reply.actions


@pytest.mark.parametrize("apostrophe", ["'", "’"])
def test_a_chant_is_one_utterance(apostrophe):
    words = f"we{apostrophe}re having it, then home."
    session = start()
    assert session.submit(f"chant {words}").actions == ("chant",)
    assert last_action(session).words == words


def test_both_forms_of_an_order_are_the_same():
    states = []
    for order in ("rudd, sing", "tell rudd to sing"):
        session = start(encounter=18)
        session.submit("give rudd a beer")
        assert session.submit(order).error is None
        assert last_action(session).actor == "rudd"
        states.append(state(session))
    assert states[0] == states[1]


@pytest.mark.parametrize("seed", "abcdef")
def test_every_noun_of_a_street_can_be_examined(seed):
    session = start(seed)
    session.submit("go left")
    scene = session.submit("look")
    story = " ".join(passage.text for passage in scene.passages if passage.role == "story")
    nouns = re.findall(r"\b(?:[Aa]n?|[Tt]he) ([^\W\d]{3,})\b", story)
    assert nouns
    for noun in nouns:
        reply = session.submit(f"x {noun}")
        assert reply.error in (None, "ambiguous"), noun
        assert text(reply)


@pytest.mark.parametrize("line", ["asdf", "look", "help"])
def test_the_clock_and_the_dice_do_not_move(line):
    session = start()
    before = state(session)
    assert text(session.submit(line))
    assert state(session) == before


@pytest.mark.parametrize(
    ("line", "verb"),
    [
        ("NICK  WALLET!", "nick"),
        ("x café", "examine"),
        ("x cafe", "examine"),
        ("please can I steal his wallet", "nick"),
    ],
)
def test_case_accents_and_manners_are_understood(line, verb):
    reply = start(feature=12).submit(line)
    assert (reply.actions, reply.error, reply.corrected) == ((verb,), None, None)


def test_a_guessed_spelling_asks_before_a_crime():
    session = start()
    before = state(session)
    asked = session.submit("nick walet")
    assert (asked.corrected, asked.actions, state(session)) == ("nick wallet", (), before)
    assert session.submit("yes").actions == ("nick",)


def test_what_is_seen_down_a_street_names_the_way():
    session = start()
    side = next(each for each in session.view.suggestions if each.action.target == "side")
    others = " ".join(each.note for each in session.view.suggestions if each is not side)
    here = phrases(session.game.mode.scope()).words
    word = next(w for w in re.findall(r"\w{4,}", side.note) if w not in others and w not in here)
    assert session.submit(f"go to the {word}").actions == ("go",)
    assert last_action(session).target == "side"


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(st.lists(lines, min_size=1, max_size=6))
def test_no_text_faults_and_a_misreading_changes_nothing(typed):
    session = start(encounter=18)
    for line in typed:
        before = state(session)
        reply = session.submit(line)
        assert session.fault is None
        if reply.error in MISREADINGS and not reply.actions:
            assert state(session) == before


@pytest.mark.parametrize("seed", ["happy-goalie-453", *map(str, range(12))])
def test_his_wallet_is_the_only_wallet_whoever_has_it(seed):
    assert start(seed).submit("please can I steal his wallet").actions == ("nick",)


@pytest.mark.parametrize("line", ["rapr the fan", "molesy punter", "buy a fagg"])
def test_a_spelling_is_never_mended_into_something_foul(line):
    assert not re.search(r"\b(rape|molest|fag)\b", start().submit(line).corrected or "")

"""Plain English in a match: what is done, what is only offered, and what is only answered."""

from contextlib import suppress

import pytest

from adventure.actions import Refusal
from adventure.modes.bowl import answers, casting, descriptions, reports
from adventure.modes.bowl.interpreter import reply
from adventure.modes.bowl.phrasebook import phrasebook
from adventure.session.library import Library
from tests.bowl.street import POW, PUSH
from tests.bowl.table import CATALOG, Table
from tests.bowl.test_alley import Alley
from tests.bowl.test_learning import blocked, kick_off, loose_ball, said
from tests.bowl.test_notation import scene

BOOK = phrasebook(CATALOG)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("ok I'm done with my turn", "end turn"),
        ("that's my go done", "end turn"),
        ("somebody block for me!", "protect the ball"),
        ("make a dash for the line", "2 run for the end zone"),
        ("run forward", "2 forward"),
        ("go two squares forward", "2 move d12"),
        ("Pavo, flatten Brisket because he is ugly", "3 block 2"),
        ("Pavo, hit the closest one", "3 block 2"),
        ("could you toss it to Pavo please", "pass to 3"),
    ],
)
def test_a_plain_order_is_done(line, meant):
    table = scene()
    assert table.preview(line).action == table.preview(meant).action
    assert not table.preview(line).warning
    assert not table.preview(meant).warning


def test_get_ball_needs_no_confirming():
    assert not Table.of(loose_ball()[0]).preview("get ball").warning


@pytest.mark.parametrize(
    ("line", "verb"),
    [
        ("run out the clock", "end"),
        ("knock him flat", "blitz"),
        ("can 3 block 2?", "block"),
        ("maybe pass to Pavo", "pass"),
        ("2 stagger d12", "move"),
    ],
)
def test_a_guess_is_only_offered(line, verb):
    preview = scene().preview(line)
    assert (preview.action.verb, preview.action.said) == (verb, "")
    assert preview.warning


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("how far can I run?", "6 more this turn, or 8"),
        ("can I still score?", "16 from the end zone"),
        ("who is open for a pass?", "pass to (3)"),
        ("how many turns are left", "this one and 7 more"),
        ("show me the field", "(3)"),
        ("don't pass to Pavo", "Nothing is done"),
        ("spike the ball", "You"),
        ("do a touchdown dance", "You"),
    ],
)
def test_questions_and_remarks_cost_nothing(line, told):
    table = scene()
    assert not table.preview(line).acts
    assert told in table.say(line)


@pytest.mark.parametrize(
    ("faces", "before", "line", "option"),
    [
        ((PUSH,), (), "smash him into the wall", "a12"),
        ((PUSH,), (), "away from me", "b12"),
        ((POW, PUSH), (), "just push him", "push"),
        ((POW, PUSH), (), "I don't care, the first one", "defender_down"),
        ((PUSH,), ("b12",), "stay where I am", "stay"),
        ((PUSH,), ("b12",), "don't stay", "follow"),
    ],
)
def test_a_question_is_answered_in_his_own_words(faces, before, line, option):
    table = blocked(*faces)
    for earlier in before:
        table.say(earlier)
    assert table.preview(line).action.target == option


def test_an_offer_waits_for_a_yes(tmp_path):
    session = Library(tmp_path).new("bowl", "dusty-bus-619")
    session.start()
    kick_off(session)
    before = session.game.snapshot
    assert "%" in said(session, "thump somebody")
    said(session, "no")
    assert session.game.snapshot == before
    said(session, "thump somebody", "yes")
    assert session.game.snapshot != before
    session.close()


def test_every_entry_can_be_told_or_carried_out_at_any_moment():
    substitute, spectator = Alley(rudd=True), Alley()
    substitute.say("join game"), spectator.say("bet 10")
    setting_up = Table.new()
    setting_up.say("play dockers")
    for table in (Table.new(), setting_up, scene(), blocked(PUSH), substitute, spectator):
        before = table.mode.snapshot()
        for key, entry in BOOK.entries.items():
            if (entry.say or entry.shows) and "teams" not in entry.shows:
                with suppress(Refusal):
                    table.narrator.tell(table.mode.apply(table.mode.preview(reply(key))))
            line = " ".join(group[0] for group in entry.has).replace("$", "")
            with suppress(Refusal):
                if action := table.mode.shorthand(line):
                    table.mode.preview(action)
        assert table.mode.snapshot() == before


def test_the_phrasebook_names_only_what_exists():
    for entry in BOOK.entries.values():
        assert set(entry.shows) <= {*reports.REPORTS, "teams"}
        assert entry.toward in ("", *casting.PLACES)
        if entry.picks in answers.WAYS:
            assert "asked:push" in entry.when
    assert set(BOOK.descriptions(["nearest", "strongest"])) <= descriptions.MEASURES.keys()

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adventure.actions import Refusal
from adventure.modes.bowl.lexicon import lexicon
from tests.bowl.street import Street
from tests.bowl.table import CATALOG, Table


def scene():
    """Shirt numbers start at 2 on each side, after the spare man."""
    street = Street()
    cast = {
        "Mott": street.ours("d10", ball=True),
        "Pavo": street.ours("b12"),
        "Hask": street.ours("f15"),
        "Brisket": street.theirs("c13"),
        "Suet": street.theirs("f16", state="prone"),
    }
    for name, player in cast.items():
        player.name = name
    return Table.of(street)


@pytest.mark.parametrize(
    ("meant", "lines"),
    [
        ("2 move d12", ["2 d12", "MOVE 2 TO D12", "mott, run to d12!", "2 go 12d", "2 mvoe d12"]),
        ("2 move d12", ["please move number two to square d12", "d10 to d12", "mvoe mott d12"]),
        ("2 move d12", ["2 forward 2", "move 2 right 2 squares", "mott east two"]),
        ("2 move b8", ["2 up left 2"]),
        ("3 block 2", ["block 2", "3 hit 2", "pavo tackle brisket", "hit their 2 with my 3"]),
        ("3 block 2", ["block 3 2", "3 block c13", "3 2", "my 3 blocks their 2"]),
        ("4 blitz 2", ["4 hit 2", "blitz brisket with hask", "4 blizt 2", "4 charge at #2"]),
        ("2 pass to 3", ["pass to 3", "throw the ball to pavo", "pass 3", "pass b12"]),
        ("2 pass to 3 off the top wall", ["pass to 3 off the wall", "wall pass to 3"]),
        ("2 pass to 3 from c11", ["2 move c11 and pass to 3", "pass to 3 via c11"]),
        ("2 hand to 3", ["hand off to 3", "hand-off 3", "give ball to pavo", "mott handoff pavo"]),
        ("4 foul 3", ["4 kick 3", "hask stamp on suet"]),
        ("end turn", ["end", "END MY TURN", "done", "end the turn."]),
    ],
)
def test_ways_to_say_one_order(meant, lines):
    table = scene()
    for line in lines:
        assert table.preview(line).action == table.preview(meant).action, line


def test_the_order_read_is_the_order_meant():
    table = scene()
    assert "Mott (2) throws to Pavo (3), off the wall." in table.say("pass to 3 off the wall")
    assert scene().preview("2 move d12 via e11").action.using == "e11 d12"


@pytest.mark.parametrize(
    "line", ["save", "save 3", "undo", "help saves", "odds 3 block 2", "quit", "3", "", "load d12"]
)
def test_other_commands_are_left_to_the_session(line):
    assert scene().mode.shorthand(line) is None


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("2 move d26", "too far"),
        ("2 move h3", "no h3"),
        ("2 move b12", "Pavo is on b12"),
        ("9 move d12", "no number 9"),
        ("2 block 2", "not next to Brisket"),
        ("4 block 3", "down already"),
        ("3 foul 2", "on his feet"),
        ("blitz 2", "More than one of them could: 2, 3, 4"),
        ("3 pass to 4", "has not got the ball"),
        ("pass to g26", "out of range"),
        ("brisket move c14", "other side"),
        ("3 block hask", "wrong side"),
        ("2 frobnicate d12", "frobnicate"),
        ("2 up 4", "through a wall"),
        ("2 done", "not in the middle"),
        ("2 move", "who and where"),
        ("score", "end zone is 16 away"),
        ("ready", "ball is in play"),
        ("2 move d12. 3 block 2", "One order at a time"),
        ("2 move d12 then 4 move f14", "One order at a time"),
    ],
)
def test_an_illegal_order_says_why_and_costs_nothing(line, reason):
    assert reason in scene().refusal(line)


def test_the_position_can_be_had_in_words():
    table = scene()
    position = table.say("look")
    assert "Mott (2) has the ball on d10, 16 from scoring." in position
    assert "Brisket [2] c13; Suet [3] f16, down" in position
    assert "He is marked by Brisket [2]." in table.say("x my 3")
    assert not table.preview("look").acts


def test_odds_are_exact_and_name_each_roll():
    (stake,) = scene().preview("3 move a11").stakes
    assert stake.facts["text"] == "67% (2/3), dodge 3+"


WORDS = [
    *sorted(lexicon(CATALOG).known),
    *[
        "1",
        "2",
        "3",
        "4",
        "0",
        "99",
        "d12",
        "c13",
        "f16",
        "a1",
        "z9",
        "mott",
        "suet",
        "²",
        ".",
        ",",
    ],
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.lists(
        st.sampled_from(WORDS) | st.sampled_from(WORDS[-16:]) | st.text(max_size=4), max_size=6
    )
)
def test_any_line_is_carried_out_refused_or_passed_on(words):
    for table in (scene(), Table.new()):
        before = table.mode.snapshot()
        with suppress(Refusal):
            if action := table.mode.shorthand(" ".join(words)):
                preview = table.mode.preview(action)
                assert table.mode.snapshot() == before
                table.narrator.tell(table.mode.apply(preview))

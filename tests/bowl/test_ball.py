import pytest

from adventure.actions import Refusal
from adventure.bowl import pitch
from adventure.bowl.pitch import NAMED, NAMES
from tests.bowl.street import NE, NW, E, N, S, Street, W


def muffed(start, square, **dice):
    """The ball is fumbled on `square`, and goes where the dice send it."""
    street = Street()
    player = street.ours(start)
    street.drop_ball(square)
    return street, lambda: street.move(player, square, pick_up=1, **dice)


def test_the_ball_bounces_twice():
    street, muff = muffed("d5", "d6", bounce=[E, S])
    muff()
    assert street.ball == "e7"


def test_a_dropped_bounce_starts_the_two_again():
    street, muff = muffed("d5", "d6", bounce=[E, E, E, E], catch=3)
    street.theirs("d8")
    muff()
    assert (street.ball, street.needed("catch")) == ("d10", [4])


def test_it_bounces_twice_more_off_a_man_on_the_ground():
    street, muff = muffed("d5", "d6", bounce=[E, E, E, E])
    street.theirs("d8", state="prone")
    muff()
    assert street.ball == "d10"


@pytest.mark.parametrize(("template", "square"), [(1, "d11"), (4, "d8"), (6, "d5")])
def test_a_wall_sends_it_d6_squares_over_everyone_and_then_it_bounces_twice(template, square):
    street, muff = muffed("a5", "a6", bounce=[N, E, E], template=template, rebound=3)
    street.theirs("c6")
    muff()
    assert street.ball == square


def test_a_throw_in_that_meets_a_wall_rebounds():
    dice = {"template": [1, 3], "throw_in": [6, 6], "rebound": 2}
    street, muff = muffed("c2", "c1", bounce=[W, E, E], **dice)
    muff()
    assert street.ball == "c5"


def test_leaving_through_a_corner_counts_as_the_end():
    street, muff = muffed("g2", "g1", bounce=[6, E, E], template=3, throw_in=[1, 2])
    muff()
    assert street.ball == "g6"


def passing(receiver="d11", skills="", catcher="", **options):
    street = Street(**options)
    return street, street.ours("d5", skills, ball=True), street.ours(receiver, catcher)


@pytest.mark.parametrize(
    ("square", "skills", "needs"),
    [
        ("d8", "", 3),
        ("d11", "", 4),
        ("d15", "", 5),
        ("d18", "", 6),
        ("d11", "accurate", 3),
        ("d11", "stunty", 5),
    ],
)
def test_an_accurate_pass_is_caught_at_plus_one(square, skills, needs):
    street, thrower, receiver = passing(square, skills)
    street.order(thrower, "pass", receiver, **{"pass": needs, "catch": 3})
    assert (street.needed("pass"), street.game.carrier) == ([needs], receiver)
    assert (thrower.done, street.turned_over) == (True, False)


def test_a_pass_beyond_the_ruler_is_refused():
    street, thrower, receiver = passing("d19")
    with pytest.raises(Refusal, match="out_of_range"):
        street.order(thrower, "pass", receiver)


def test_pass_and_catch_each_roll_again():
    street, thrower, receiver = passing("d11", "pass", "catch")
    street.order(thrower, "pass", receiver, **{"pass": [1, 4], "catch": [1, 3]})
    assert street.game.carrier is receiver


def test_an_inaccurate_pass_scatters_three_squares_and_only_the_last_counts():
    street, thrower, receiver = passing()
    street.theirs("d12")
    street.order(thrower, "pass", receiver, scatter=[E, E, S], bounce=[E, E], **{"pass": 3})
    assert (street.ball, street.turned_over) == ("e15", True)


def test_a_modified_one_is_a_fumble_at_the_throwers_feet():
    street, thrower, receiver = passing("d15")
    street.order(thrower, "pass", receiver, bounce=[W, W], **{"pass": 2})
    assert (street.ball, street.turned_over) == ("d3", True)


def test_a_drop_is_no_turnover_if_a_team_mate_holds_the_bounce():
    street, thrower, receiver = passing()
    friend = street.ours("d12")
    street.order(thrower, "pass", receiver, catch=[1, 4], bounce=E, **{"pass": 6})
    assert (street.game.carrier, street.turned_over) == (friend, False)


def test_the_other_coach_chooses_who_intercepts():
    street, thrower, receiver = passing()
    first, second = street.theirs("d7"), street.theirs("c9")
    street.theirs("f8"), street.theirs("d12"), street.theirs("d8", state="prone")
    street.order(thrower, "pass", receiver)
    assert (street.match.decider, street.match.question.options) == (
        1,
        (str(first.id), str(second.id)),
    )
    street.answer(second.id, intercept=6)
    assert (street.game.carrier, street.turned_over) == (second, True)


def test_safe_throw_cancels_an_interception_and_holds_on_to_a_fumble():
    street, thrower, receiver = passing("d15", "safe_throw")
    street.theirs("d8")
    street.order(thrower, "pass", receiver, intercept=6, safe_throw=4, **{"pass": 2})
    assert (street.game.carrier, thrower.done, street.turned_over) == (thrower, True, False)


def test_a_pass_off_the_wall_is_at_minus_one_and_cannot_be_intercepted():
    street = Street()
    thrower, receiver = street.ours("b5", ball=True), street.ours("b10")
    street.theirs("b8")
    street.order(thrower, "pass", receiver, wall="top", catch=3, **{"pass": 5})
    assert (street.needed("pass"), street.game.carrier) == ([5], receiver)


def test_a_wall_pass_is_measured_along_the_bent_ruler():
    start, target = NAMED["b5"], NAMED["b10"]
    bands = [pitch.band(start, target, wall) for wall in ("", "top", "bottom")]
    assert bands == ["short", "short", "bomb"]


def test_the_walls_minus_one_counts_towards_a_fumble():
    street = Street()
    thrower, receiver = street.ours("b5", ball=True), street.ours("b10")
    street.order(thrower, "pass", receiver, wall="top", bounce=[S, S], **{"pass": 2})
    assert street.ball == "d5"


def test_an_inaccurate_wall_pass_rebounds_from_the_wall_and_anyone_may_catch_it():
    street = Street()
    thrower, receiver, rival = street.ours("b5", ball=True), street.ours("b10"), street.theirs("e7")
    street.order(
        thrower, "pass", receiver, wall="top", template=3, rebound=4, catch=4, **{"pass": 4}
    )
    assert (street.game.carrier, street.turned_over) == (rival, True)


@pytest.mark.parametrize(
    ("start", "target", "wall", "square"),
    [("b5", "b10", "top", "a7"), ("b10", "b5", "top", "a8"), ("g5", "d13", "bottom", "g6")],
)
def test_where_a_pass_meets_the_wall(start, target, wall, square):
    assert NAMES[pitch.wall_square(NAMED[start], NAMED[target], wall)] == square


def test_a_hand_off_needs_only_the_catch_and_the_receiver_may_still_run():
    street, giver, receiver = passing("d7")
    street.order(giver, "hand", receiver, "d6", catch=3)
    street.move(receiver, "d8")
    assert (street.ball, street.match.spent) == ("d8", ("hand",))


def test_no_team_reroll_for_a_catch_in_the_other_sides_turn():
    street, muff = muffed("d5", "d6", bounce=[NE, NW, NW], catch=1)
    street.match.teams[1].rerolls = 1
    street.theirs("c7")
    muff()
    assert (street.ball, street.match.question) == ("a5", None)

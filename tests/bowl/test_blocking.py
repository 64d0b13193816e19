import pytest

from adventure.actions import Refusal
from adventure.bowl.blocking import dice_for
from tests.bowl.street import BOTH, HOLDS, POW, PUSH, SKULL, STUMBLE, E, Street, where


def facing(mine="", theirs="", **street_options):
    street = Street(**street_options)
    return street, street.ours("d5", mine), street.theirs("d6", theirs)


@pytest.mark.parametrize(("strength", "dice"), [(1, -3), (2, -2), (3, 1), (6, 2), (7, 3)])
def test_strength_decides_the_dice(strength, dice):
    street, attacker, defender = facing()
    attacker.st = strength
    assert dice_for(street.game, attacker, attacker.at, defender, False) == dice


def test_only_an_unmarked_standing_team_mate_assists():
    street, attacker, defender = facing()

    def dice():
        return dice_for(street.game, attacker, attacker.at, defender, False)

    street.ours("e7", state="prone")
    assert dice() == 1
    street.ours("c7")
    assert dice() == 2
    street.theirs("b8")
    assert dice() == 1
    street.theirs("e4")
    assert dice() == -2


@pytest.mark.parametrize(
    ("mine", "theirs", "face", "states"),
    [
        ("", "", SKULL, ("prone", "standing")),
        ("", "", BOTH, ("prone", "prone")),
        ("block", "", BOTH, ("standing", "prone")),
        ("", "block", BOTH, ("prone", "standing")),
        ("block", "block", BOTH, ("standing", "standing")),
    ],
)
def test_results_that_move_nobody(mine, theirs, face, states):
    street, attacker, defender = facing(mine, theirs)
    street.order(attacker, "block", defender, block=face, armour=HOLDS * states.count("prone"))
    assert (attacker.state, defender.state, where(defender)) == (*states, "d6")
    assert street.turned_over == (attacker.state == "prone")


@pytest.mark.parametrize(
    ("mine", "theirs", "face", "state"),
    [
        ("", "", PUSH, "standing"),
        ("", "", STUMBLE, "prone"),
        ("", "dodge", STUMBLE, "standing"),
        ("tackle", "dodge", STUMBLE, "prone"),
        ("", "dodge", POW, "prone"),
    ],
)
def test_results_that_push_with_the_follow_up_decided_before_armour(mine, theirs, face, state):
    street, attacker, defender = facing(mine, theirs)
    street.order(attacker, "block", defender, block=face)
    assert street.match.question.options == ("c7", "d7", "e7")
    street.answer("e7")
    street.answer("follow", armour=HOLDS * (state == "prone"))
    assert (where(attacker), where(defender), defender.state) == ("d6", "e7", state)


def test_the_stronger_defender_picks_after_the_attacker_has_had_his_reroll():
    street, attacker, defender = facing(rerolls=1)
    defender.st = 4
    street.order(attacker, "block", defender, block=[SKULL, POW])
    assert street.match.decider == 0
    street.answer("reroll", block=[PUSH, POW])
    assert (street.match.decider, street.match.question.options) == (1, ("defender_down", "push"))


def test_the_active_coach_picks_every_square_of_a_chain_push_and_nobody_falls():
    street, attacker, defender = facing()
    second = street.theirs("d7", state="prone")
    street.theirs("c7"), street.theirs("e7")
    street.order(attacker, "block", defender, block=PUSH)
    street.answer("d7")
    assert (street.match.decider, street.match.question.options) == (0, ("c8", "d8", "e8"))
    street.answer("e8")
    street.answer("stay")
    assert (where(defender), defender.state, where(second)) == ("d7", "standing", "e8")


def test_an_empty_square_comes_before_the_wall():
    street = Street()
    attacker, defender = street.ours("b5"), street.theirs("a6")
    street.order(attacker, "block", defender, block=PUSH)
    assert where(defender) == "a7"


@pytest.mark.parametrize(
    ("armour", "injury", "state"), [([3, 4], [], "standing"), ([4, 4], [4, 4], "ko")]
)
def test_a_push_into_the_wall_rolls_armour_at_plus_one_without_mighty_blow(armour, injury, state):
    street = Street()
    attacker, defender = street.ours("b5", "mighty_blow"), street.theirs("a5")
    street.order(attacker, "block", defender, block=PUSH, armour=armour, injury=injury)
    assert (defender.state, where(attacker), street.match.question) == (state, "b5", None)


@pytest.mark.parametrize(
    ("armour", "injury", "state"), [([3, 3], [], "prone"), ([3, 4], [1, 1], "stunned")]
)
def test_a_knock_down_against_the_wall_rolls_armour_at_plus_two(armour, injury, state):
    street = Street()
    attacker, defender = street.ours("b5"), street.theirs("a5")
    street.order(attacker, "block", defender, block=POW, armour=armour, injury=injury)
    assert (defender.state, where(defender)) == (state, "a5")


def test_a_wall_stops_the_whole_chain_and_only_the_last_man_hits_it():
    street = Street()
    attacker, defender, last = street.ours("c5"), street.theirs("b5"), street.theirs("a5")
    street.theirs("a4"), street.theirs("a6")
    street.order(attacker, "block", defender, block=POW)
    street.answer("a5", armour=[4, 4, 3, 4], injury=[1, 1])
    assert [where(each) for each in (attacker, defender, last)] == ["c5", "b5", "a5"]
    assert (defender.state, last.state) == ("prone", "stunned")


def test_the_crowd_injures_without_armour_and_throws_the_ball_back():
    street = Street()
    attacker, defender = street.ours("d25", "mighty_blow"), street.theirs("d26", ball=True)
    street.order(attacker, "block", defender, block=PUSH)
    street.answer("stay", injury=[3, 4], template=3, throw_in=[2, 3], bounce=[E, E])
    assert (defender.state, where(defender), street.ball) == ("reserve", None, "d23")
    assert not street.turned_over


@pytest.mark.parametrize(
    ("armour", "injury", "state"), [([3, 4], [3, 4], "stunned"), ([4, 4], [3, 4], "ko")]
)
def test_mighty_blow_goes_on_armour_if_needed_and_else_on_injury(armour, injury, state):
    street, attacker, defender = facing("mighty_blow")
    street.order(attacker, "block", defender, block=POW)
    street.answer("d7")
    street.answer("stay", armour=armour, injury=injury)
    assert defender.state == state


def test_mighty_blow_counts_for_a_defender_too():
    street, attacker, defender = facing("", "mighty_blow")
    street.order(attacker, "block", defender, block=SKULL, armour=[3, 4], injury=[1, 1])
    assert attacker.state == "stunned"


def test_frenzy_must_follow_and_hits_once_more():
    street, attacker, defender = facing("frenzy")
    street.order(attacker, "block", defender, block=PUSH)
    street.answer("d7", block=PUSH)
    street.answer("d8")
    assert (where(attacker), where(defender), attacker.done) == ("d7", "d8", True)


def test_frenzy_hits_again_a_man_who_stays_up_against_the_wall():
    street = Street()
    attacker, defender = street.ours("b5", "frenzy"), street.theirs("a5")
    street.order(attacker, "block", defender, block=[PUSH, POW], armour=HOLDS * 2)
    assert defender.state == "prone"


def test_frenzy_on_a_blitz_is_skipped_when_he_has_no_move_left():
    street = Street()
    attacker, defender = street.ours("d4", "frenzy", ma=0), street.theirs("d6")
    street.order(attacker, "blitz", defender, "d5", go_for_it=[2, 2], block=PUSH)
    street.answer("d7")
    assert (where(attacker), attacker.done) == ("d6", True)


@pytest.mark.parametrize(("face", "dice"), [(2, [PUSH, PUSH]), (3, [PUSH])])
def test_dauntless_matches_a_stronger_man(face, dice):
    street, attacker, defender = facing("dauntless")
    defender.st = 5
    street.order(attacker, "block", defender, dauntless=face, block=dice)
    assert street.match.question.kind == "push"


def test_only_jump_up_blocks_from_the_ground_and_a_failure_wastes_the_action():
    street, attacker, defender = facing()
    street.game.put(attacker, attacker.at, "prone")
    with pytest.raises(Refusal, match="block_prone"):
        street.order(attacker, "block", defender)
    attacker.skills = ("jump_up",)
    street.order(attacker, "block", defender, jump_up=1)
    assert street.needed("jump_up") == [2]
    assert (attacker.state, attacker.done, street.turned_over) == ("prone", True, False)


def test_a_push_onto_the_ball_bounces_it():
    street, attacker, defender = facing()
    street.drop_ball("d7")
    street.order(attacker, "block", defender, block=PUSH)
    street.answer("d7")
    street.answer("stay", bounce=[E, E])
    assert street.ball == "d9"


def test_the_ball_is_not_stranded_when_its_carrier_is_carried_off():
    street = Street()
    attacker, defender = street.ours("d5", "block"), street.theirs("d6", ball=True)
    dice = {"armour": [6, 6], "injury": [6, 6], "casualty": 6, "bounce": [E, E]}
    street.order(attacker, "block", defender, block=BOTH, **dice)
    assert (defender.state, street.ball, street.game.carrier) == ("dead", "d8", None)


@pytest.mark.parametrize(("face", "state"), [(3, "seriously_injured"), (4, "reserve")])
def test_regeneration(face, state):
    street, attacker, defender = facing("block", "regeneration")
    dice = {"armour": [6, 6], "injury": [5, 5], "casualty": 4, "regeneration": face}
    street.order(attacker, "block", defender, block=BOTH, **dice)
    assert defender.state == state


def test_a_foul_counts_assists_but_not_cobbles_or_mighty_blow():
    street = Street()
    fouler, victim = street.ours("d5", "mighty_blow"), street.theirs("d6", state="prone")
    street.order(fouler, "foul", victim, armour=[4, 4], spotted=3)
    assert victim.state == "prone"
    street.end(), street.end()
    street.ours("d7")
    street.order(fouler, "foul", victim, armour=[4, 4], injury=[3, 4], spotted=3)
    assert victim.state == "stunned"


@pytest.mark.parametrize(("square", "needs"), [("d3", 3), ("d7", 4), ("d16", 5), ("a14", 6)])
def test_fans_who_see_a_foul_throw_from_the_nearer_end_and_nobody_is_sent_off(square, needs):
    street = Street(fan_factor=4)
    fouler = street.ours(square)
    victim = street.theirs(square[0] + str(int(square[1:]) + 1), state="prone")
    street.order(fouler, "foul", victim, armour=HOLDS, spotted=2, bottles=needs - 1)
    assert street.needed("bottles") == [needs]
    assert (where(fouler), street.turned_over) == (square, False)


def test_a_bottle_knocks_the_fouler_down_and_no_reroll_helps():
    street = Street(rerolls=1)
    fouler, victim = street.ours("d5"), street.theirs("d6", state="prone")
    street.order(fouler, "foul", victim, armour=[1, 1, 4, 4], injury=[1, 1], spotted=4, bottles=6)
    assert (fouler.state, street.turned_over) == ("stunned", True)

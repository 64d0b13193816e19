import pytest

from adventure.actions import Refusal
from adventure.bowl.paths import routes
from adventure.bowl.pitch import NAMED
from adventure.bowl.state import Order
from tests.bowl.street import HOLDS, POW, PUSH, E, Street, where


def test_open_ground_needs_no_dice_until_he_goes_for_it():
    street = Street()
    runner = street.ours("d5", ma=2)
    street.move(runner, "d6 d7")
    street.move(runner, "d8 d9", go_for_it=[2, 2])
    assert (where(runner), runner.done) == ("d9", True)


@pytest.mark.parametrize(("skills", "most"), [("", 3), ("sprint", 4)])
def test_he_may_go_for_two_squares_or_three_with_sprint(skills, most):
    street = Street()
    runner = street.ours("d5", skills, ma=1)
    path = [f"d{6 + step}" for step in range(most + 1)]
    with pytest.raises(Refusal, match="too_far"):
        street.move(runner, " ".join(path))
    street.move(runner, " ".join(path[:-1]), go_for_it=[6] * (most - 1))


def test_a_fall_on_cobbles_adds_one_to_armour_and_is_a_turnover():
    street = Street()
    runner = street.ours("d5", ma=1)
    street.move(runner, "d6 d7 d8", go_for_it=1, armour=[4, 4], injury=[3, 4])
    assert (where(runner), runner.state) == ("d7", "stunned")
    assert street.turned_over
    assert street.match.side == 1


def test_a_dodge_counts_the_zones_where_he_lands():
    street = Street()
    runner = street.ours("d5")
    for square in ("d4", "c7", "e7"):
        street.theirs(square)
    street.theirs("d7", state="prone")
    street.move(runner, "d6", dodge=4, armour=HOLDS)
    assert street.needed("dodge") == [5]
    assert (where(runner), runner.state) == ("d6", "prone")


@pytest.mark.parametrize(
    ("mine", "theirs", "needs"), [("", "", 4), ("stunty", "", 3), ("", "prehensile_tail", 5)]
)
def test_skills_that_change_a_dodge(mine, theirs, needs):
    street = Street()
    runner = street.ours("d5", mine)
    street.theirs("c5", theirs)
    street.move(runner, "d6", dodge=6)
    assert street.needed("dodge") == [needs]


def test_dodge_rolls_again_only_once_a_turn():
    street = Street()
    runner = street.ours("d5", "dodge")
    street.theirs("c6")
    street.move(runner, "d6 d7", dodge=[1, 6, 1], armour=HOLDS)
    assert runner.state == "prone"


def test_tackle_cancels_dodge_for_those_who_leave_his_zone():
    street = Street()
    runner = street.ours("d5", "dodge")
    street.theirs("d4", "tackle")
    street.move(runner, "d6", dodge=1, armour=HOLDS)
    assert runner.state == "prone"


def test_a_team_reroll_never_follows_a_skill_reroll():
    street = Street(rerolls=1)
    runner = street.ours("d5", "dodge")
    street.theirs("d4")
    street.move(runner, "d6", dodge=[1, 1], armour=HOLDS)
    assert street.match.teams[0].rerolls == 1
    assert street.turned_over


def test_one_team_reroll_a_turn():
    street = Street(rerolls=2)
    runner = street.ours("d5", ma=1)
    street.move(runner, "d6 d7 d8", go_for_it=1)
    assert street.match.question.options == ("reroll", "accept")
    street.answer("reroll", go_for_it=[2, 1], armour=HOLDS)
    assert (where(runner), street.match.teams[0].rerolls) == ("d8", 1)


def test_a_reroll_may_be_declined():
    street = Street(rerolls=1)
    runner = street.ours("d5", ma=0)
    street.move(runner, "d6", go_for_it=1)
    street.answer("accept", armour=HOLDS)
    assert (runner.state, street.match.teams[0].rerolls) == ("prone", 1)


def test_a_loner_can_waste_the_reroll():
    street = Street(rerolls=1)
    runner = street.ours("d5", "loner", ma=0)
    street.move(runner, "d6", go_for_it=1)
    street.answer("reroll", loner=3, armour=HOLDS)
    assert (runner.state, street.match.teams[0].rerolls) == ("prone", 0)


def test_pro_works_on_a_four_and_once_a_turn():
    street = Street()
    runner = street.ours("d5", "pro", ma=0)
    street.move(runner, "d6 d7", go_for_it=1)
    street.answer("pro", pro=4, go_for_it=[2, 1], armour=HOLDS)
    assert (where(runner), runner.state) == ("d7", "prone")


@pytest.mark.parametrize(("skills", "moved"), [("", 3), ("jump_up", 0)])
def test_standing_up_needs_no_dodge(skills, moved):
    street = Street()
    player = street.ours("d5", skills, state="prone")
    street.theirs("d6")
    street.move(player, "")
    assert (player.state, player.moved) == ("standing", moved)


def test_go_for_it_comes_before_the_dodge_and_the_dodge_before_the_pick_up():
    street = Street()
    runner = street.ours("d5", ma=0)
    street.theirs("d4")
    street.drop_ball("d6")
    street.move(runner, "d6", go_for_it=2, dodge=3, pick_up=3)
    assert [call.odds.name for call in street.game.calls[:3]] == [
        "bowl.go_for_it",
        "bowl.dodge",
        "bowl.pick_up",
    ]
    assert street.game.carrier is runner


def test_a_failed_pick_up_is_a_turnover_even_if_a_friend_catches_it():
    street = Street()
    runner, friend = street.ours("d5", "sure_hands"), street.ours("d7")
    street.drop_ball("d6")
    street.move(runner, "d6", pick_up=[2, 2], bounce=E, catch=4)
    assert street.game.carrier is friend
    assert street.turned_over


def test_one_action_is_finished_when_the_next_begins():
    street = Street()
    first, second = street.ours("d5"), street.ours("f5")
    street.move(first, "d6")
    street.move(second, "f6")
    with pytest.raises(Refusal, match="done"):
        street.move(first, "d7")


def test_one_blitz_a_turn_and_a_fresh_one_the_next():
    street = Street()
    first, second, target = street.ours("d5"), street.ours("f8"), street.theirs("d7")
    street.order(first, "blitz", target, "d6", block=PUSH)
    street.answer("e8")
    street.answer("stay")
    assert first.moved == 2
    street.move(first, "d5")
    with pytest.raises(Refusal, match="spent_blitz"):
        street.order(second, "blitz", target)
    street.end()
    street.end()
    street.order(second, "blitz", target, block=POW)
    assert street.match.question.kind == "push"


def test_a_player_who_has_moved_may_blitz_but_not_block():
    street = Street()
    player, target = street.ours("d5"), street.theirs("d7")
    street.move(player, "d6")
    with pytest.raises(Refusal, match="has_moved"):
        street.order(player, "block", target)
    street.order(player, "blitz", target, block=PUSH)
    assert "blitz" in street.match.spent


def test_bone_head_loses_the_action_its_allowance_and_his_zone_until_he_passes():
    street = Street()
    crane, target = street.ours("d5", "bone_head"), street.theirs("d6")
    street.order(crane, "blitz", target, bone_head=1)
    assert (crane.done, street.match.spent, street.turned_over) == (True, ("blitz",), False)
    street.end()
    street.move(target, "d7")
    street.end()
    street.move(crane, "", bone_head=2)
    assert street.game.marked[1][NAMED["d6"]] == 1


def test_a_wild_animal_who_sulks_keeps_his_zone():
    street = Street()
    animal = street.ours("d5", "wild_animal")
    street.move(animal, "d6", wild_animal=3)
    assert (where(animal), animal.done, animal.alert) == ("d5", True, True)


def test_different_failings_are_each_rolled():
    street = Street()
    player = street.ours("d5", "bone_head really_stupid")
    street.move(player, "d6", bone_head=2, really_stupid=3)
    assert (where(player), player.confused) == ("d5", True)


@pytest.mark.parametrize(("face", "square"), [(2, "d5"), (3, "d6")])
def test_trousers_go_on_two_in_six(face, square):
    street = Street()
    rudd = street.ours("d5", "trousers")
    street.move(rudd, "d6", trousers=face)
    assert where(rudd) == square


def test_the_stunned_roll_over_after_their_own_next_turn():
    street = Street()
    runner = street.ours("d5", ma=0)
    street.move(runner, "d6", go_for_it=1, armour=[6, 6], injury=[1, 1])
    street.end()
    assert runner.state == "stunned"
    with pytest.raises(Refusal, match="stunned"):
        street.move(runner, "d7")
    street.end()
    assert runner.state == "prone"


def test_the_turn_ends_when_everyone_has_acted():
    street = Street()
    street.move(street.spare, "a2")
    street.give(Order("done"))
    assert (street.match.side, street.turned_over) == (1, False)


def test_the_path_found_goes_round_a_marker_when_there_is_time():
    street = Street()
    runner = street.ours("d5")
    street.theirs("d8")
    reach = routes(street.game, runner)
    assert reach[NAMED["d10"]].chance == 1
    assert reach[NAMED["d13"]].chance == pytest.approx(25 / 36)
    assert NAMED["d14"] not in reach

import pytest

from adventure.actions import Refusal
from adventure.bowl import drives, engine, harm
from adventure.bowl.pitch import NAMED, NOWHERE
from adventure.bowl.sparring import start_match
from adventure.bowl.state import Order, Step
from adventure.bowl.teams import ready_made
from tests.bowl.street import BOOK, HOLDS, POW, PUSH, E, N, Street, W, order_for, where


def new_drive(street, **dice):
    street.dice.script = {name: list(faces) for name, faces in dice.items()}
    street.game.then(Step("new_drive"))
    engine.run(street.game)


def lined_up(players=7, **options):
    street = Street(spares=False, **options)
    for side in (0, 1):
        for _ in range(players):
            street.add(side, "", state="reserve")
    new_drive(street)
    return street


def kicking(**options):
    street = lined_up(1, **options)
    street.give(Order("ready")), street.give(Order("ready"))
    return street


def kick(street, square, **dice):
    street.give(Order("kick", square=NAMED[square]), **dice)


def test_each_coach_has_one_to_three_potions_and_the_toss_winner_chooses():
    teams = ready_made(BOOK, "dockers"), ready_made(BOOK, "miners")
    games = [start_match(BOOK, *teams, str(seed)) for seed in range(20)]
    assert {team.potions for game in games for team in game.match.teams} == {1, 2, 3}
    assert {game.match.decider for game in games} == {0, 1}
    winner = games[0].match.decider
    engine.give(games[0], Order("answer", how="receive"))
    assert (games[0].match.kicker, games[0].match.side) == (1 - winner, 1 - winner)


@pytest.mark.parametrize("formation", BOOK.formations)
@pytest.mark.parametrize("players", [1, 2, 6, 7, 9])
def test_as_many_as_possible_set_up_to_a_limit_of_seven(players, formation):
    street = lined_up(players)
    for side in (0, 1):
        street.give(Order("formation", how=formation))
        street.give(Order("ready"))
        assert len(street.game.fielded(side)) == min(players, 7)
    assert street.match.phase == "aim"


def test_set_up_needs_one_on_the_line_and_allows_one_in_each_wide_zone():
    street = lined_up(2)
    first, second = street.game.sides[0]
    for squares, refusal in ((("b13", "d12"), "scrimmage"), (("c13", "d14"), "own_half")):
        with pytest.raises(Refusal, match=refusal):  # noqa: PT012
            street.give(order_for(first, "place", squares[0]))
            street.give(order_for(second, "place", squares[1]))
            street.give(Order("ready"))
    street = lined_up(7)
    street.give(order_for(street.game.sides[0][0], "place", "a2"))
    with pytest.raises(Refusal, match="wide_zone"):
        street.give(Order("ready"))


def test_a_reserve_comes_on_only_in_place_of_someone():
    street = lined_up(8)
    starter, reserve = street.game.sides[0][0], street.game.sides[0][7]
    with pytest.raises(Refusal, match="seven_on"):
        street.give(order_for(reserve, "place", "d2"))
    square = where(starter)
    street.give(order_for(reserve, "place", square))
    assert (where(reserve), where(starter), starter.state) == (square, None, "reserve")


def test_a_side_with_nobody_forfeits():
    street = Street()
    street.game.put(street.their_spare, NOWHERE, "dead")
    new_drive(street)
    assert (street.match.phase, street.match.winner) == ("over", 0)


def test_a_drive_starts_with_everyone_up_and_the_knocked_out_waking_on_a_four():
    street = Street()
    fallen = [street.ours("d5", state="prone"), street.ours("d6", state="stunned")]
    sleepers = [street.ours("", state="ko"), street.ours("", state="ko")]
    street.game.confuse(street.spare, True)
    new_drive(street, wake=[4, 3])
    assert all(player.alert for player in (street.spare, *fallen, sleepers[0]))
    assert sleepers[1].state == "ko"


def test_a_kick_drifts_and_bounces_twice_and_the_receivers_play_first():
    street = kicking()
    with pytest.raises(Refusal, match="kick_short"):
        kick(street, "d13")
    kick(street, "d18", kick=[E, 3], bounce=[E, N])
    assert (street.ball, street.match.side, street.match.phase) == ("c22", 1, "turn")


def test_a_kick_into_the_wall_is_no_touchback():
    street = kicking()
    kick(street, "b20", kick=[N, 6], template=3, rebound=2, bounce=[E, E])
    assert (street.ball, street.game.carrier) == ("c22", None)


@pytest.mark.parametrize(
    ("square", "dice"),
    [
        ("b24", {"kick": [E, 3]}),
        ("b15", {"kick": [W, 2]}),
        ("b15", {"kick": [W, 1], "bounce": W}),
        ("b24", {"kick": [E, 2], "bounce": E}),
        ("b15", {"kick": [N, 2], "template": 6, "rebound": 2}),
    ],
)
def test_touchbacks(square, dice):
    street = kicking()
    kick(street, square, **dice)
    assert street.game.carrier is street.game.sides[1][0]


def test_no_team_reroll_on_a_kick_off():
    street = kicking()
    street.match.teams[1].rerolls = 1
    kick(street, "d16", kick=[W, 2], catch=1, bounce=[E, E])
    assert (street.ball, street.match.question) == ("d16", None)


def test_a_touchdown_ends_the_drive_and_the_scorers_kick():
    street = Street()
    street.move(street.ours("d25", ball=True), "d26")
    assert [team.score for team in street.match.teams] == [1, 0]
    assert (street.match.phase, street.match.kicker) == ("setup", 0)


def test_a_carrier_who_falls_in_the_end_zone_has_not_scored():
    street = Street()
    street.move(
        street.ours("d25", ball=True, ma=0), "d26", go_for_it=1, armour=HOLDS, bounce=[W, W]
    )
    assert street.match.teams[0].score == 0


@pytest.mark.parametrize(("face", "score", "turn"), [(PUSH, 1, 1), (POW, 0, 0)])
def test_a_carrier_pushed_over_the_line_scores_if_he_stays_up_and_it_costs_a_turn(
    face, score, turn
):
    street = Street()
    attacker, carrier = street.ours("d3"), street.theirs("d2", ball=True)
    street.order(attacker, "block", carrier, block=face)
    street.answer("d1")
    street.answer("stay", **({} if score else {"armour": HOLDS, "bounce": [N, E]}))
    assert (street.match.teams[1].score, street.match.teams[1].turn) == (score, turn)


def test_half_time_swaps_the_kick_and_refills_the_rerolls_and_a_draw_stands():
    street = Street(rerolls=2)
    street.match.first_kicker, street.match.teams[0].rerolls = 1, 0
    for _ in range(16):
        street.end()
    assert (street.match.half, street.match.kicker, street.match.teams[0].rerolls) == (2, 0, 2)
    street.give(Order("ready")), street.give(Order("ready"))
    kick(street, "d25", kick=[E, 6])
    for _ in range(16):
        street.end()
    assert (street.match.phase, street.match.winner) == ("over", None)


def test_no_kick_off_follows_a_touchdown_when_the_others_have_no_turn_left():
    street = Street()
    street.match.half = 2
    for team in street.match.teams:
        team.turn = 8
    street.move(street.ours("d25", ball=True), "d26")
    assert (street.match.phase, street.match.winner) == ("over", 0)


def dosed(face, potions=1, **stats):
    street = Street()
    street.match.teams[0].potions = potions
    patient = street.ours("", state="badly_hurt", **stats)
    new_drive(street)
    street.answer(patient.id, potion=face)
    return street, patient


@pytest.mark.parametrize(
    ("face", "state", "strength", "agility", "skills"),
    [
        (1, "dead", 3, 3, ""),
        (2, "badly_hurt", 3, 3, ""),
        (3, "standing", 3, 1, "really_stupid thick_skull"),
        (4, "standing", 3, 2, "bone_head"),
        (5, "standing", 3, 3, ""),
        (6, "standing", 3, 3, "sprint jump_up restless"),
        (7, "standing", 3, 4, "pro fixated"),
        (8, "standing", 5, 3, "frenzy wild_animal weak_heart"),
    ],
)
def test_the_eight_potions(face, state, strength, agility, skills):
    street, patient = dosed(face)
    assert (patient.state, patient.st, patient.ag) == (state, strength, agility)
    assert (patient.skills, street.match.teams[0].potions) == (tuple(skills.split()), 0)


def test_potions_are_only_for_the_injured_and_may_be_kept():
    street = Street()
    street.match.teams[0].potions = 2
    hurt = [street.ours("", state=state) for state in ("seriously_injured", "dead", "ko")]
    new_drive(street, wake=[1])
    assert street.match.question.options == (str(hurt[0].id), "keep")
    street.answer("keep")
    assert (street.match.phase, street.match.teams[0].potions) == ("setup", 2)


def test_the_sick_man_may_try_again_at_the_next_kick_off_but_not_at_this_one():
    street, patient = dosed(2, potions=2)
    assert street.match.question is None
    new_drive(street)
    street.answer(patient.id, potion=5)
    assert patient.state == "standing"


def test_agility_stops_at_one_and_a_skill_counts_once():
    _, patient = dosed(3, ag=1, skills="really_stupid")
    assert (patient.ag, patient.skills) == (1, ("really_stupid", "thick_skull"))


@pytest.mark.parametrize(("state", "strength"), [("ko", 5), ("badly_hurt", 3)])
def test_only_a_casualty_ends_a_potion(state, strength):
    street, patient = dosed(8)
    harm.remove(street.game, patient, state)
    assert (patient.st, "frenzy" in patient.skills) == (strength, strength == 5)


def test_the_restless_must_act_first_unless_stunned():
    street = Street()
    restless, other = street.ours("d5", "restless"), street.ours("f5")
    with pytest.raises(Refusal, match="restless"):
        street.move(other, "f6")
    street.move(restless, "d6")
    street.move(other, "f6")
    street.end()
    street.game.put(restless, restless.at, "stunned")
    street.end()
    street.move(other, "f7")


def test_the_fixated_roll_before_leaving_a_line_and_lie_down_without_a_turnover():
    street = Street()
    player = street.ours("d13", "fixated")
    street.move(player, "d12", white_line=2)
    assert (where(player), player.state, street.turned_over) == ("d13", "stunned", False)


def test_the_fixated_roll_on_stopping_by_a_line_and_a_carrier_loses_the_ball():
    street = Street()
    player = street.ours("d12", "fixated", ball=True)
    street.move(player, "d13")
    street.give(Order("done"), white_line=2, bounce=[N, N])
    assert (player.state, street.ball, street.turned_over) == ("stunned", "b13", True)


def test_a_touchdown_comes_before_the_white_line():
    street = Street()
    street.move(street.ours("d24", "fixated", ball=True), "d25 d26")
    assert street.match.teams[0].score == 1


def test_a_weak_heart_is_rolled_after_his_own_turns_and_death_is_final():
    street = Street()
    player = street.ours("d5", "weak_heart regeneration", ball=True)
    street.end(heart=2)
    street.end()
    street.end(heart=1, bounce=[E, E])
    assert (player.state, street.ball) == ("dead", "d7")
    assert all(each is not player for each in drives.available(street.game, 0))

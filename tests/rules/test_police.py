import pytest

from adventure.rules import arrivals, police
from tests.rules.support import LOSE, WIN, Play


def stopped(stance="called", **dice):
    play = Play().load(**dice)
    play.change(lambda: arrivals.summon(play.jib, stance))
    return play


def test_heat_counts_against_the_save_and_slinking_is_advantage():
    play = stopped()
    play.state.heat = 3
    assert (play.modifiers("slink"), play.preview("slink").odds.edge) == ({"heat": -3}, 1)
    assert play.preview("brazen it out").odds.edge == 0


@pytest.mark.parametrize(("face", "bonus"), [(WIN, 2), (LOSE, -2)])
def test_patter_first_swings_the_save_once(face, bonus):
    play = stopped(patter=face).do("patter")
    assert (play.preview("slink").odds.bonus, play.refusal("patter")) == (
        bonus,
        "police.heard_enough",
    )


def test_no_drinking_once_they_are_on_you():
    play = stopped()
    play.carry("beer")
    assert play.refusal("drink beer") == "drink.police"


def test_only_a_patrol_without_the_wagon_can_be_backtracked_from():
    assert stopped("patrol").do("backtrack").jib.police is None
    assert stopped("patrol", wagon=1).refusal("backtrack") == "police.no_backtrack"
    assert stopped("called").refusal("backtrack") == "police.no_backtrack"


def test_collars_cost_the_coat_then_rudd_each_with_half_the_swag_then_the_jib():
    play = stopped(save=1)
    play.meet("rudd")
    play.state.rudd.along = True
    for worth in (100, 90, 80, 70, 65):
        play.carry("B", worth=worth)
    play.do("slink")
    assert (play.boor.coat, [item.worth for item in play.boor.items]) == (False, [90, 70])
    play.change(lambda: arrivals.summon(play.jib, "called"))
    play.do("slink")
    assert (play.state.rudd.along, [item.worth for item in play.boor.items]) == (False, [70])
    play.change(lambda: arrivals.summon(play.jib, "called"))
    assert (play.do("slink").mode.ending().kind, play.mode.ending().score) == ("arrested", 0)


def test_after_an_arrest_only_a_fresh_boor_can_carry_on():
    play = stopped(melee=1, their_melee=12).do("fight")
    assert (play.state.ending, play.refusal("go left")) == ("arrested", "refuse.over")
    play.do("carry on")
    assert (play.state.ending, play.state.boor.generation, play.state.blocks) == (None, 1, 60)


@pytest.mark.parametrize(
    ("heat", "face", "chased"), [(0, 2, True), (0, 3, False), (3, 4, True), (3, 5, False)]
)
def test_they_pursue_on_two_in_six_or_four_if_he_is_rowdy(heat, face, chased):
    play = stopped(save=20, pursuit=face)
    play.state.heat = heat
    assert (play.do("slink").jib.danger == "chase") == chased


@pytest.mark.parametrize(
    ("face", "danger", "coat"), [(9, "", True), (5, "chase", True), (4, "", False)]
)
def test_a_turn_of_a_chase_escapes_goes_on_or_is_a_collar(face, danger, coat):
    play = stopped(save=[20, 20, face], pursuit=1, stamina=6).do("slink")
    play.do("go left")
    assert (play.jib.danger, play.boor.coat, play.state.blocks) == (danger, coat, 50)


def test_police_on_foot_tire():
    play = stopped(save=[20, 20, 5], pursuit=1, stamina=2).do("slink", "go left")
    assert (play.jib.danger, play.do("go left").jib.danger) == ("chase", "")


@pytest.mark.parametrize(("face", "escorted"), [(2, True), (3, False)])
def test_with_a_crowd_present_a_patrol_escorts_or_stands_by(face, escorted):
    play = Play().load(provokes=1, escort=face)
    play.change(lambda: arrivals.gather(play.jib))
    play.change(lambda: arrivals.summon(play.jib, "patrol"))
    assert (play.jib.danger, play.state.escorted) == ("", escorted)
    play.state.walked = 120
    assert (play.do("go left").jib.crowd is None) == escorted


def test_anything_rich_counts_against_the_save_at_the_gate_and_nowhere_else():
    play = Play()
    play.carry("A")
    play.carry("A")
    assert police.save_odds(play.jib).bonus == 0
    assert police.save_odds(play.jib, gate=True).bonus == -4

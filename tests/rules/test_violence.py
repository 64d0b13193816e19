import pytest

from adventure.rules import arrivals
from tests.rules.support import LOSE, WIN, Play


def facing(heads=18, *, stance="provoked", **dice):
    play = Play().load(**dice)
    play.change(lambda: arrivals.gather(play.jib))
    play.jib.crowd.heads, play.jib.crowd.crowd = heads, stance
    return play


@pytest.mark.parametrize("seed", range(40))
def test_the_forecourt_teaches_three_commands_without_police(seed):
    play = Play(None, seed=str(seed), plain=False).load(police=1, chant_police=1)
    assert play.do("throw bottle").rolls("throw")
    assert play.do("chant").state.chant
    assert play.do("nick wallet").rolls("nick")
    assert play.do("go left").jib.police is None


def test_a_volley_adds_one_a_missile_and_those_that_land_are_resolved_in_order():
    play = Play().load(throw=13, landed=3, hit=[1, 1, 2])
    play.meet("sod")
    play.carry("stone", 4)
    play.do("throw four stones at sod")
    assert [roll.total for roll in play.rolls("hit")] == [5, 7, 10]
    assert (play.count("stone"), play.state.heat, play.jib.things[0].down) == (0, 1, True)


def test_one_throw_a_target_and_the_game_come_for_you():
    play = Play().load(throw=1)
    play.carry("stone", 3)
    play.meet("geezer")
    assert play.do("throw stone at geezer").refusal("throw stone at geezer") == "throw.once"
    play.meet("sod")
    assert play.do("throw stone at sod").jib.danger == "crowd"


def test_a_provoked_crowd_must_be_answered_and_each_talk_is_tried_once():
    play = facing(patter=LOSE)
    play.jib.crowd.impression = -3
    assert play.refusal("go left") == "danger.crowd"
    assert play.do("patter").refusal("patter") == "crowds.tried"
    assert play.preview("chant").odds.edge == 1
    assert play.do("chant").refusal("chant at crowd") == "crowds.tried"
    assert play.do("backtrack").jib.crowd is None
    assert (play.state.minute, play.state.blocks) == (10, 60)


def test_an_out_chanted_crowd_pays_and_goes():
    play = facing(patter=WIN).do("chant")
    assert (play.jib.crowd, play.boor.cash > 50, play.state.tales) == (None, True, ["out_chants"])


def test_running_always_ends_it_but_a_slow_start_draws_a_bottle_for_every_six():
    play = facing(legging=LOSE, their_throw=1).do("run")
    assert (len(play.rolls("their_throw")), play.jib.danger, play.state.blocks) == (3, "", 50)


def test_one_in_six_steps_up_each_drops_loot_and_a_rout_leaves_the_marks_unguarded():
    play = facing(melee=12, their_melee=1)
    play.meet("geezer")
    play.do("fight", "fight")
    assert (play.state.fight.left, play.state.minute) == (1, 0)
    play.do("fight")
    assert [item.grade for item in play.boor.items] == ["B"] * 3
    assert (play.state.minute, play.state.heat, play.rolls("police")[0].odds.needs) == (10, 2, 2)
    assert play.modifiers("nick geezer")["unguarded"] > 0


def test_one_throw_before_each_closes_and_the_crowd_throws_back():
    play = facing(throw=1, their_throw=1)
    play.carry("stone", 2)
    assert len(play.do("throw stone").rolls("their_throw")) == 1
    assert play.refusal("throw stone") == "throw.too_close"


def test_down_costs_the_best_item_and_leaves_him_critical():
    play = facing(melee=1, their_melee=12, out=7)
    play.carry("B", worth=100)
    play.carry("C", worth=20)
    play.do("fight")
    assert [item.worth for item in play.boor.items] == [20]
    assert (play.boor.critical, play.state.minute, play.jib.danger) == (True, 20, "")


def test_out_is_half_an_hour_more_with_a_bottle_and_some_change():
    play = facing(melee=1, their_melee=12, out=8, charity=4).do("fight")
    assert (play.state.minute, play.count("lager"), play.boor.cash) == (50, 1, 54)


def test_out_with_police_present_is_an_arrest():
    play = facing(melee=1, their_melee=12, out=8)
    play.change(lambda: arrivals.summon(play.jib, "patrol"))
    assert play.do("fight crowd").state.ending == "arrested"


@pytest.mark.parametrize(("out", "ending"), [(1, "hospital"), (17, "hospital"), (18, "dead")])
def test_a_critical_boor_is_warned_and_going_down_again_ends_the_jib(out, ending):
    play = facing(melee=1, their_melee=12, out=out)
    play.boor.critical = True
    assert play.preview("fight").warning.key == "warn.critical"
    assert (play.do("fight").mode.ending().kind, play.mode.ending().score) == (ending, 0)


def test_a_chant_lasts_the_turn_unless_it_is_kept_up_and_makes_both_attention_rolls():
    play = Play().do("chant", "wait")
    assert (play.state.chant, play.state.heat) == ("", 1)
    assert (play.do("keep chanting", "wait", "wait").state.chant, play.state.heat) == ("plain", 3)
    play.load(chant_crowd=3, chant_police=1).do("stop chanting", "wait")
    assert play.jib.crowd
    assert play.jib.police


def test_a_win_is_advantage_for_an_hour_and_it_never_stacks():
    play = Play()
    play.state.city.won = True
    play.meet("geezer")
    assert play.do("chant").preview("nick geezer").odds.edge == 1
    play.state.chant, play.state.minute = "", 59
    assert play.preview("nick geezer").odds.edge == 1
    play.state.minute = 60
    assert play.preview("nick geezer").odds.edge == 0


def test_advantage_in_a_melee_keeps_the_higher_die():
    play = facing(melee=[1, 12], their_melee=12)
    play.state.chant = "plain"
    (roll,) = play.do("fight").rolls("melee")
    assert (roll.faces, roll.kept, roll.success) == ((1, 12, 12), 12, True)


@pytest.mark.parametrize(("heads", "penalty"), [(5, None), (6, -1), (23, -3)])
def test_a_bigger_crowd_is_harder_to_calm_or_out_chant(heads, penalty):
    play = facing(heads)
    assert [play.modifiers(line).get("numbers") for line in ("patter", "chant")] == [penalty] * 2


def test_a_kick_leaves_the_knife_in_his_pocket():
    play = Play()
    play.meet("sod")
    play.carry("knife")
    assert (play.modifiers("kick sod"), play.modifiers("fight sod")) == ({}, {"knife": 3})


def test_no_encounter_falls_on_him_while_he_is_down():
    play = facing(melee=1, their_melee=12, out=20)
    play.state.encounter_due = 20
    assert (play.do("fight").state.encounters, play.state.encounter_due) == ([], 60)

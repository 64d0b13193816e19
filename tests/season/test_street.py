"""What a season adds to a jib: fatigue, powers, scene order and flashbacks."""

import pytest

from adventure.rules import arrivals, checks, encounters, strain
from tests.rules.support import LOSE, WIN
from tests.season.support import away


def score(play, skill):
    return checks.check(play.jib, skill, None).bonus


def status(play):
    play.mode.forget()
    return play.mode.view().status


def angry_crowd(play):
    def gather():
        arrivals.gather(play.jib)
        arrivals.provoke(play.jib, play.jib.crowd)

    play.change(gather)
    return play


def test_a_run_is_a_pip_of_fatigue_and_each_level_is_one_off_every_check():
    play = angry_crowd(away().load(legging=WIN, stamina=LOSE)).do("run")
    play.change(lambda: arrivals.disperse(play.jib, play.jib.crowd))
    assert play.state.away.fatigue == 1
    assert [score(play, skill) for skill in ("nick", "patter", "legging")] == [9, 7, 7]
    assert "winded" in status(play)


def test_a_fight_is_one_pip_however_many_blows_and_each_turn_of_a_chase_is_another():
    play = angry_crowd(away().load(melee=12, their_melee=1))
    while play.jib.danger:
        play.do("fight")
    assert play.state.away.fatigue == 1
    play.change(lambda: arrivals.summon(play.jib, "chase"))
    assert play.load(save=20).do("go left").state.away.fatigue == 2


def test_stamina_holds_the_penalty_off_until_the_next_level():
    play = away().load(stamina=[WIN, LOSE])
    play.change(lambda: strain.tire(play.jib))
    assert score(play, "nick") == 10
    assert not play.do("wait").rolls("stamina")
    play.change(lambda: strain.tire(play.jib))
    assert score(play, "nick") == 8


def test_scram_clears_a_pip_once_a_turn():
    play = away()
    play.change(lambda: strain.tire(play.jib, 3))
    play.carry("scram", 3)
    assert play.do("eat scram", "eat scram").state.away.fatigue == 2
    assert play.do("wait", "eat scram").state.away.fatigue == 1


def test_the_chant_is_a_pip_a_turn_and_every_second_level_is_one_off_patter():
    play = away().do("keep chanting")
    assert [score(play.do("wait"), "patter") for _ in range(4)] == [8, 7, 7, 6]
    assert "hoarse" in status(play)


def test_the_old_chant_is_two_pips_and_at_level_six_the_voice_goes_until_a_drink():
    play = away()
    play.state.flags.append("old_chant")
    for _ in range(3):
        play.do("old chant", "wait")
    assert play.state.away.hoarse == 6
    play.do("keep chanting", "wait")
    assert (play.state.chant, play.refusal("chant")) == ("", "away.no_voice")
    play.carry("liquor")
    assert play.do("drink liquor", "drink liquor").state.away.hoarse == 6
    assert play.refusal("chant") is None


@pytest.mark.parametrize(("skill", "paid_in"), [("nick", "fatigue"), ("patter", "hoarse")])
def test_a_harder_twist_is_paid_in_strain_and_not_in_cash(skill, paid_in):
    play = away().load(**{skill: 10}, fluke=6)
    play.change(lambda: checks.attempt(play.jib, checks.check(play.jib, skill, None), "test"))
    assert (getattr(play.state.away, paid_in), play.boor.cash) == (4, 50)


def test_smelling_coppers_reads_the_next_encounter_for_an_hour_of_headache():
    assert away().refusal("sniff for police") == "away.no_nose"
    play = away(smelling_coppers=1).do("sniff")
    smelt = next(each for each in play.happenings if each.key == "away.smelt").facts["what"]
    for _ in range(5):
        assert "headache" in status(play.do("wait"))
    assert "headache" not in status(play.do("wait"))
    play.change(lambda: encounters.next_encounter(play.jib))
    assert smelt == play.jib.name(play.jib.thing(f"{play.state.encounters[0]}#0"))


def test_a_second_level_of_headache_is_one_off_nick():
    play = away(smelling_coppers=1)
    assert [score(play.do("sniff"), "nick") for _ in range(2)] == [10, 9]


def test_a_quicker_boor_is_told_what_is_coming_and_a_slower_one_is_wrong_footed():
    quick, slow = away(beef=2, nous=2), away()
    told = {"quick": set(), "slow": set()}
    for name, play in (("quick", quick), ("slow", slow)):
        for _ in range(12):
            play.change(lambda play=play: arrivals.summon(play.jib, "called"))
            told[name].update(play.told)
            stats = ("save", "patter", "legging")
            gain = sum(checks.perk(play.jib, stat) for stat in stats)
            assert gain >= 2 if "away.declared" in play.told else gain == -1
            play.change(lambda play=play: arrivals.disperse(play.jib, play.jib.police))
            assert not any(checks.perk(play.jib, stat) for stat in stats)
    assert "away.too_quick" not in told["quick"]
    # Police are never slower than 2, so this Boor reads them only on a tie.
    assert {"away.declared", "away.too_quick"} <= told["slow"]


def test_a_flashback_buys_a_knack_on_the_spot_and_brings_a_trouble():
    assert away(history=7).refusal("flashback the nut") == "away.no_history"
    play = angry_crowd(away(history=9))
    assert play.refusal("flashback") == play.refusal("flashback timing") == "away.which_knack"
    assert "flashback nut" in [each.command for each in play.mode.view().suggestions]
    play.do("flashback to the nut")
    assert play.modifiers("fight")["The Nut"] == 7
    assert (play.state.away.history, len(play.state.away.troubles)) == (1, 1)


def test_every_trouble_changes_a_number():
    play = away()
    for key, trouble in play.jib.book.season.troubles.items():
        ((stat, amount),) = trouble.bonuses.items()
        play.state.away.troubles = [key]
        assert dict(checks.perks(play.jib, stat))[trouble.title] == amount

"""Streets, the clock, the station and the score."""

import pytest

from adventure.events import Event
from adventure.rules import city
from tests.rules.support import Play


def contents(play):
    placed = [thing for thing in play.jib.things if "@" in thing.id]
    return [(each.kind, each.form, [item.worth for item in each.loot]) for each in placed]


def outside(*, watched=False):
    plays = (Play(seed=str(seed)) for seed in range(50))
    play = next(each for each in plays if city.gate_is_watched(each.jib, 2) == watched)
    play.state.blocks = 0
    return play


def test_a_side_street_takes_ten_minutes_and_leads_to_a_fresh_junction():
    play = Play()
    before = [city.kinds_down(play.jib, turning) for turning in city.TURNINGS]
    play.do("go side street")
    assert (play.state.minute, play.state.blocks, play.state.walked) == (10, 60, 10)
    assert [city.kinds_down(play.jib, turning) for turning in city.TURNINGS] != before


def test_a_last_part_stretch_costs_pro_rata():
    play = Play()
    play.state.blocks = 4
    assert (play.do("go left").state.minute, play.state.blocks) == (4, 0)


def test_the_same_place_holds_the_same_things_however_it_is_reached():
    direct = Play().do("go left", "go right")
    roundabout = Play().do("chant", "wait", "go side street", "go right", "backtrack", "go right")
    assert len(contents(direct)) >= 3
    assert contents(direct) == contents(roundabout)


@pytest.mark.parametrize("seed", range(30))
def test_every_city_has_rudds_pub_and_the_fortune_teller_down_a_side_street(seed):
    play, glimpsed = Play(seed=str(seed), plain=False), []
    for stretch in range(play.state.blocks // 10):
        play.state.stretch = stretch
        glimpsed.append(city.kinds_down(play.jib, "side")[0])
    assert glimpsed.count("rudd_pub") == glimpsed.count("fortune_teller") == 1


@pytest.mark.parametrize(
    ("walked", "face", "comes"), [(0, 1, False), (10, 1, True), (70, 4, True), (70, 5, False)]
)
def test_a_crowd_comes_on_a_sixth_for_every_twenty_blocks_walked(walked, face, comes):
    play = Play().load(crowd=face)
    play.state.walked = walked
    assert bool(play.do("go left").jib.crowd) == comes


def test_heat_falls_only_after_a_quiet_turn():
    play = Play().load(nick=1)
    play.meet("geezer")
    play.state.heat = 3
    assert play.do("nick geezer", "wait").state.heat == 3
    assert play.do("wait").state.heat == 2


@pytest.mark.parametrize(
    ("minute", "share"), [(90, 100), (91, 80), (120, 80), (150, 60), (180, 40)]
)
def test_the_score_is_take_and_tales_times_the_trains_share(minute, share):
    play = outside()
    play.state.minute, play.boor.cash = minute, 30
    play.carry("B", worth=120)
    play.carry("stone", 3)
    ending = play.do("board").mode.ending()
    assert (ending.kind, ending.take) == ("train", 100)
    assert ending.score == (100 + sum(tale.amount for tale in ending.tales)) * share // 100


def test_he_is_warned_before_missing_the_last_train_and_then_stranded():
    play = outside()
    play.state.minute = 175
    assert play.preview("wait").warning.key == "warn.last_train"
    assert (play.do("wait").mode.ending().kind, play.mode.ending().score) == ("stranded", 0)


def test_failing_at_the_gate_costs_the_coat_and_he_boards():
    play = outside(watched=True).load(save=1).do("board")
    assert play.jib.danger == "gate"
    assert (play.do("slink").state.ending, play.boor.coat) == ("train", False)


def test_a_rich_item_always_brings_police_to_the_gate_and_failing_is_arrest():
    play = outside().load(save=1)
    play.carry("A")
    assert play.preview("go station").stakes[0].facts["n"] == 6
    assert play.do("board", "slink").state.ending == "arrested"


@pytest.mark.parametrize("approach", ["slink", "patter", "bribe", "barge"])
def test_each_way_past_the_gate_ends_in_one_save(approach):
    play = outside(watched=True).load(save=20).do("board", approach)
    assert (len(play.rolls("save")), play.state.ending, play.boor.coat) == (1, "train", True)


def test_a_promise_falls_due_at_the_station_and_breaking_it_is_a_curse():
    play = outside(watched=True)
    play.jib.flag("promised")
    play.carry("B")
    play.carry("B")
    assert play.do("board").preview("brazen it out").odds.edge == -1
    assert play.do("keep promise").preview("brazen it out").odds.edge == 0
    assert play.boor.items == []


def test_once_he_cannot_walk_to_the_last_train_he_is_told_and_one_cab_comes():
    play = Play()
    play.state.minute = 120
    assert play.mode.view().train_in == 60
    play.do("wait")
    assert "street.too_far" in play.told
    assert [thing.kind for thing in play.do("wait").jib.things] == ["cab"]


def test_a_detour_that_costs_a_train_says_so_before_and_after():
    play = Play()
    play.state.minute = 30
    assert play.preview("go left").stakes[-1].key != "stakes.later_train"
    assert play.preview("wait").stakes[-1] == Event("stakes.later_train", {"n": 80})
    assert "street.later_train" in play.do("wait").told


def test_boarding_with_a_promise_unkept_asks_first_and_forfeits_its_tale():
    play = outside()
    play.state.flags, play.state.tales = ["promised"], ["old_chant"]
    play.carry("B")
    play.carry("B")
    assert play.do("board").preview("board").warning.key == "warn.promise"
    assert "old_chant" not in play.do("board").mode.ending().tale_keys

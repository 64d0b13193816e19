"""Each of the eighteen backgrounds does what its row says."""

import pytest

from adventure.rules import arrivals, checks, police, score, situation, start
from tests.rules.support import WIN, Play


def save_bonus(play):
    return police.save_odds(play.jib).bonus


def story_ends_well(play):
    play.change(lambda: score.finish(play.jib, "train"))
    return "story" in play.state.tales


def test_debt_is_a_d6666_and_the_take_is_judged_against_it():
    short, flush = Play("debt"), Play("debt")
    assert len(str(short.boor.debt)) == 4
    assert set(str(short.boor.debt)) <= set("123456")
    short.carry("A", worth=short.boor.debt - 1)
    flush.carry("A", worth=flush.boor.debt)
    assert (story_ends_well(short), story_ends_well(flush)) == (False, True)


def test_bracelet_drinks_are_free_drunk_at_once_and_leave_no_empty():
    play = Play("bracelet")
    play.meet("cafe")
    play.do("buy wine")
    assert (play.boor.cash, play.boor.items, situation.drunk(play.state)) == (50, [], True)


def test_anniversary_needs_a_gift_that_is_not_money_and_a_boor_old_enough():
    book = Play().jib.book
    boors = [start.roll_boor(book, str(seed)) for seed in range(600)]
    assert min(boor.age for boor in boors if boor.background == "anniversary") >= 36
    for money in (True, False):
        play = Play("anniversary")
        play.carry(
            next(
                f"B/{key}"
                for key, loot in book.loot("B").items()
                if ("money" in loot.tags) == money
            )
        )
        assert story_ends_well(play) is not money


def test_a_broken_foot_costs_five_minutes_a_move_once_the_chair_is_gone():
    play = Play("broken_foot").do("go left")
    assert play.state.minute == 10
    assert play.do("drop wheelchair", "go left").state.minute == 25


def test_the_wheelchair_can_be_sold_thrown_or_left_for_a_cab():
    for kind, command in [
        ("souvenirs", "sell wheelchair"),
        ("sod", "throw wheelchair"),
        ("cab", "ride cab"),
    ]:
        play = Play("broken_foot")
        play.meet(kind)
        assert play.do(command).count("wheelchair") == 0


@pytest.mark.parametrize(
    ("kind", "command"),
    [("fountain", "wade in fountain"), ("ladders", "go under ladders"), ("sod", "fight sod")],
)
def test_the_suit_helps_until_it_is_spoilt(kind, command):
    play = Play("suit").load(hazard=1, melee=2, their_melee=5)
    play.meet(kind)
    assert dict(police.save_odds(play.jib).modifiers)["suit"] == 1
    play.do(command)
    assert "suit" not in dict(police.save_odds(play.jib).modifiers)


def test_the_sterling_bore_has_one_distraction_that_cannot_fail():
    play = Play("sterling")
    play.meet("geezer")
    play.meet("couple")
    assert play.preview("lecture geezer").odds is None
    assert play.do("lecture geezer").modifiers("nick geezer")["lectured"] > 0
    assert play.refusal("lecture couple") == "backgrounds.lectured"


def test_the_deserted_spouse_starts_on_a_roll():
    assert Play("spouse", plain=False).modifiers("nick wallet")["juice"] == 1


def test_first_aid_patches_one_injury_each_for_a_dose_and_ten_minutes():
    play = Play("first_aid")
    play.boor.injuries = 2
    assert play.refusal("patch me") == "backgrounds.no_liquor"
    liquor = play.carry("liquor")
    play.do("patch me")
    assert (play.boor.injuries, liquor.sips, play.state.minute) == (1, 1, 10)
    assert play.refusal("patch me") == "backgrounds.nothing_to_patch"
    play.meet("rudd")
    play.state.rudd.along, play.state.rudd.injuries, play.state.talk = True, 1, None
    assert play.do("patch rudd").state.rudd.injuries == 0


def test_pies_are_food_missiles_and_bribes():
    play = Play("pies").load(throw=20, hit=10)
    pies = play.count("pie")
    assert 3 <= pies <= 18
    play.meet("sod")
    play.do("eat pie", "throw pie at sod")
    assert "food_fight" in play.state.tales
    play.change(lambda: arrivals.summon(play.jib, "called"))
    assert play.do("bribe police with pie").count("pie") == pies - 3
    assert play.modifiers("slink")["bribed"] > 0


@pytest.mark.parametrize("background", ["officer", "fast_talker"])
def test_officers_and_fast_talkers_save_at_plus_one(background):
    assert (save_bonus(Play(background)), save_bonus(Play())) == (1, 0)


def test_trouble_at_the_station_is_rolled_first_and_a_failure_brings_a_new_boor():
    outcomes = set()
    for seed in range(12):
        play = Play("trouble", seed=str(seed), plain=False)
        saved = play.rolls("save")[0].success
        outcomes.add(saved)
        assert (play.boor.generation == 0) == saved
        assert play.state.ending is None
    assert outcomes == {True, False}


def test_a_booking_stands_on_the_way_and_clears_heat():
    play = Play("booking")
    assert play.boor.booking in (10, 20, 30)
    for _ in range(play.boor.booking // 10):
        assert not any(thing.kind == "booked_table" for thing in play.jib.things)
        play.do("go left")
    play.state.heat = 5
    assert play.do("sit at table").state.heat == 0


def test_a_booking_beyond_the_station_is_kept_on_the_last_stretch():
    play = Play("booking")
    play.state.blocks = play.state.city.distance = 20
    play.boor.booking = 30
    play.do("go left", "go left")
    assert "booked_table" in [thing.kind for thing in play.jib.things]


def test_the_polyglot_has_better_patter():
    assert dict(checks.check(Play("polyglot").jib, "patter", None).modifiers)["polyglot"] == 2


def test_tools_are_a_blunt_weapon_and_only_the_best_weapon_counts():
    play = Play("tools")
    play.meet("sod")
    assert play.modifiers("fight sod") == {"tools": 2}
    play.carry("knife")
    assert play.modifiers("fight sod") == {"knife": 3}


def test_a_toast_to_a_dead_friend_is_juice_once_a_street():
    play = Play("dead_friend")
    wine = play.carry("wine")
    play.do("toast")
    assert (play.boor.juice, wine.sips, play.refusal("toast")) == (1, 1, "backgrounds.toasted")
    assert play.do("go left", "toast").boor.juice == 2


def test_the_birthday_boy_is_drunk_all_jib_at_plus_four_with_steadier_hands():
    play = Play("birthday").load(nick=WIN)
    play.carry("beer")
    play.do("drink beer", "wait", "wait", "wait", "wait")
    play.meet("geezer")
    assert (save_bonus(play), play.modifiers("nick geezer")["drunk"]) == (4, -1)


def test_a_stipend_is_extra_cash_that_is_not_take():
    rich, plain = Play("stipend", plain=False), Play("spouse", plain=False)
    assert 111 <= rich.boor.cash - plain.boor.cash <= 166
    assert situation.take(rich.state) == 0

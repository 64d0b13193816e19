"""Each of the twenty encounters does what its row says."""

import pytest

from adventure.rules import checks, city, outcomes, situation
from tests.rules.support import LOSE, WIN, Play


@pytest.mark.parametrize("row", range(1, 21))
def test_a_row_can_be_asked_for_and_offers_something_to_do(row):
    play = Play(plain=False, encounter=row)
    kind = play.jib.book.tables.encounters[row - 1]
    assert f"built|{kind}" in play.state.rolled
    assert play.mode.view().suggestions
    assert play.state.ending is None


def test_encounters_come_every_twenty_minutes_in_the_seeds_own_order():
    play = Play()
    play.state.encounter_due = 20
    assert play.do("wait").state.encounters == []
    assert play.do("wait").state.encounters == [city.encounter_number(play.jib, 0)]


def test_the_squad_car_is_dodged_or_hits_as_stone():
    play = Play().load(dodge=10)
    play.meet("squad_car")
    assert play.boor.injuries == 0
    play = Play().load(dodge=9, hit=5)
    play.meet("squad_car")
    assert (play.boor.injuries, play.boor.critical) == (1, False)


def test_the_squad_car_allows_a_plain_save_and_never_finishes_him():
    play = Play().load(dodge=9, hit=6, save=9)
    play.boor.critical = True
    play.meet("squad_car")
    assert (play.state.ending, play.rolls("out"), play.boor.coat) == (None, [], True)
    assert play.rolls("save")[0].odds.edge == 0


def test_dirtbags_tell_you_the_streets_or_pester():
    play = Play()
    before = play.preview("go left").stakes[0].facts["note"]
    play.meet("dirtbags", variant="friendly")
    after = play.preview("go left").stakes[0].facts["note"]
    assert after.startswith(before + "; ")
    play = Play()
    play.meet("dirtbags", variant="pestering")
    assert play.jib.danger == "crowd"


def test_horses_cannot_be_slunk_past_and_never_tire():
    play = Play().load(save=[20, 8], pursuit=1, stamina=1)
    play.meet("horses")
    assert play.preview("slink").odds.edge == 0
    assert play.do("slink", "go left", "go left", "go left").jib.danger == "chase"


def test_a_scooter_is_a_rich_theft_and_covers_twenty_blocks_once():
    play = Play().load(nick=WIN)
    play.meet("scooters").unguarded = True
    assert "grade.A" in play.modifiers("nick scooters")
    play.do("nick scooters", "go left")
    assert (play.state.blocks, play.state.minute) == (40, 10)
    assert play.do("go left").state.blocks == 30


def test_a_party_is_gone_round_barged_or_wrecked():
    results = {}
    for command in ("go round party", "barge through party", "cause havoc"):
        play = Play().load(hazard=3)
        party = play.meet("party")
        play.do(command)
        results[command] = (
            play.state.minute,
            play.state.heat,
            party.attempts,
            bool(play.jib.crowd),
        )
    assert list(results.values()) == [(10, 0, 0, False), (0, 1, 0, False), (0, 1, 1, True)]
    assert play.state.followed_until in (10, 20, 30)


def test_rival_colours_keep_a_crowd_quiet_and_sour_rudd():
    play = Play().load(nick=WIN, crowd=1, provokes=1)
    play.meet("merchandise")
    play.meet("rudd")
    play.state.rudd.along, play.state.talk, play.state.walked = True, None, 40
    colours = play.do("nick stall").boor.items[0]
    play.do(f"wear {play.jib.goods(colours).words[0]}", "go left")
    assert play.jib.crowd.crowd == "quiet"
    assert "temper:sour" in play.jib.tags()


def test_scratch_cards_come_by_the_d66_and_one_in_twenty_pays_a_d6():
    play = Play().load(nick=WIN)
    stacks = [city.build_next(play.jib, "scratch_cards").loot[0] for _ in range(300)]
    assert all(11 <= stack.count <= 66 for stack in stacks)
    paid = sum(stack.prize for stack in stacks) / sum(stack.count for stack in stacks)
    assert paid == pytest.approx(3.5 / 20, rel=0.15)
    play.jib.things.clear()
    prize = play.meet("scratch_cards").loot[0].prize
    assert play.do("nick cards", "redeem cards").boor.cash == 50 + prize


@pytest.mark.parametrize(
    ("cause", "pleased", "offended"),
    [
        ("church", "geezer", "sod"),
        ("republican", "couple", "geezer"),
        ("communist", "couple", "souvenirs"),
        ("fascist", "punter", "couple"),
        ("job", "geezer", "cafe"),
    ],
)
def test_each_flyer_is_one_use_and_backfires_on_the_wrong_listener(cause, pleased, offended):
    for kind, sign in ((pleased, 1), (offended, -1)):
        play = Play()
        play.meet("canvasser", variant=cause)
        listener = play.do("take flyer").meet(kind)
        play.do(f"show flyer to {play.jib.kind(listener).words[0]}")
        assert dict(checks.check(play.jib, "patter", listener).modifiers)["impression"] * sign > 0
        assert play.boor.items == []


def test_the_knife_bin_gives_a_knife_or_keeps_your_hand():
    for face, knives, minute in ((WIN, 1, 0), (LOSE, 0, 10)):
        play = Play().load(nick=face, police=1)
        play.meet("knife_bin")
        play.do("nick knife")
        assert (play.count("knife"), play.state.minute, play.jib.police) == (knives, minute, None)


@pytest.mark.parametrize(("wrong", "blocks"), [(2, 56), (1, 64)])
def test_the_bus_is_quick_and_one_in_six_goes_the_wrong_way(wrong, blocks):
    play = Play().load(patter=WIN, bus=4, wrong_bus=wrong)
    play.meet("bus")
    play.do("ride bus")
    assert (play.state.blocks, play.state.minute, play.state.heat) == (blocks, 0, 2)


def test_the_jewellers_glass_can_be_smashed_whatever_is_behind_it():
    play = Play().load(throw=16)
    play.meet("jeweller", grade="A")
    play.carry("stone")
    assert play.modifiers("smash case") == {}
    play.do("smash case")
    assert ([item.grade for item in play.boor.items], play.state.heat) == (["A"], 2)


def test_the_dope_shop_sells_to_the_cool_and_a_smoke_sheds_heat():
    play = Play().load(patter=WIN)
    play.meet("dope_shop")
    assert "buy smoke" not in [each.command for each in play.mode.view().suggestions]
    play.do("pass as cool", "buy smoke")
    play.state.heat, play.state.lively = 3, True
    play.do("smoke smoke")
    assert (play.state.heat, play.state.minute) == (2, 10)


@pytest.mark.parametrize("kind", ["cat", "ladders"])
def test_bad_luck_spoils_the_next_roll_unless_you_go_round(kind):
    play = Play().load(nick=WIN)
    play.meet(kind)
    play.do("go left").jib.things.clear()
    play.meet("geezer")
    play.meet("couple")
    assert play.preview("nick geezer").odds.edge == -1
    assert play.do("nick geezer").preview("nick couple").odds.edge == 0
    play = Play()
    play.meet(kind)
    play.do(f"go round {kind}", "go left")
    assert (play.boor.jinxed, play.state.minute) == (False, 15)


def test_the_cat_can_be_warded_off_and_never_hurt():
    play = Play().load(luck=1)
    play.meet("cat")
    assert play.refusal("mug cat") == "refuse.animal"
    assert not play.do("ward off cat", "go left").boor.jinxed


def test_the_fountain_is_a_d666_once_for_time_heat_and_a_risk():
    play = Play().load(nick=WIN, cash=[3, 4, 5])
    play.meet("fountain")
    play.do("wade in fountain")
    assert (situation.take(play.state), play.state.minute, play.state.heat) == (345, 10, 1)
    assert play.rolls("police")[0].odds.needs == 2
    assert play.refusal("wade in fountain") == "deeds.done_already"


@pytest.mark.parametrize(("temper", "blocks", "fare"), [(3, 30, 150), (2, 50, 50)])
def test_the_cab_charges_five_a_block_however_far_it_gets(temper, blocks, fare):
    play = Play().load(temper=temper)
    play.meet("cab")
    play.do("ride cab")
    assert (play.state.blocks, play.state.minute, play.state.fare) == (blocks, 10, fare)
    assert play.refusal("go left") == "danger.fare"


def test_a_fare_is_paid_in_swag_or_run_from():
    def owing():
        play = Play()
        play.meet("cab")
        return play.do("ride cab")

    play = owing()
    assert play.refusal("pay") == "rides.cannot_pay"
    play.carry("B", worth=110)
    assert (play.do("pay").boor.cash, play.boor.items, play.jib.danger) == (10, [], "")
    assert owing().load(legging=WIN).do("run").state.heat == 2
    assert owing().load(legging=LOSE).do("run").jib.danger == "police"


def test_the_markets_ten_minutes_buy_three_cheap_grabs():
    play = Play().load(nick=WIN)
    play.meet("market")
    play.do("go through market", "nick market", "nick market", "nick market")
    assert (play.state.minute, [item.grade for item in play.boor.items]) == (10, ["C"] * 3)
    assert play.refusal("nick market") == "theft.tried"


def test_rudd_is_led_off_with_a_pint_and_his_trousers_go_on_two_in_six():
    for trousers, helping, heat in ((3, True, 0), (2, False, 1)):
        play = Play().load(trousers=trousers)
        play.carry("beer")
        play.meet("rudd_pub")
        assert play.do("give beer to rudd").state.rudd.along
        play.do("rudd, help")
        assert (play.state.rudd.helping, play.state.heat) == (helping, heat)


def test_the_old_chant_is_the_best_of_three_and_sets_off_dogs():
    play = Play()
    assert play.refusal("old chant") == "chant.unknown"
    teller = play.meet("fortune_teller")
    teaching = [deed for deed in play.jib.kind(teller).deeds.values() if "old_chant" in deed.does]
    play.change(lambda: outcomes.carry_out(play.jib, teaching[0], teller))
    play.meet("dog")
    play.meet("geezer")
    assert play.do("old chant").preview("nick geezer").odds.edge == 2
    assert "dogs" in play.state.tales


def test_the_beer_lorry_fills_your_arms_one_way_or_the_other():
    play = Play()
    play.meet("beer_lorry")
    assert play.do("take beer").count("lager") == 6
    play = Play()
    play.meet("beer_lorry")
    play.do("take box").meet("geezer")
    assert 61 <= situation.take(play.state) <= 116
    assert play.modifiers("nick geezer")["crate"] < 0

"""Each of the eighteen street features does what its row says."""

import pytest

from adventure.rules import city, situation
from tests.rules.support import LOSE, WIN, Play

WORTH = {"C": (11, 66), "B": (61, 116), "A": (100, 2000)}


def samples(kind, count=150):
    play = Play()
    return [city.build_next(play.jib, kind) for _ in range(count)]


def rob(play, kind, noun, **wanted):
    mark = play.meet(kind, **wanted)
    mark.unguarded = True
    play.load(nick=WIN).do(f"nick {noun}")
    return situation.swag(play.state)[0]


@pytest.mark.parametrize("row", [11, 16, 23, 36])
def test_a_row_can_be_asked_for_in_the_opening_scene(row):
    kind = {11: "seedy_bar", 16: "teenagers", 23: "stones", 36: "lotto_ticket"}[row]
    assert kind in [thing.kind for thing in Play(plain=False, feature=row).jib.things]


@pytest.mark.parametrize(("face", "danger"), [(4, "crowd"), (5, "")])
def test_a_seedy_bar_provokes_on_four_in_six_if_entered(face, danger):
    play = Play().load(touchy=face)
    bar = play.meet("seedy_bar")
    assert play.jib.danger == ""
    assert play.do("enter bar").jib.danger == danger
    assert not danger or play.jib.crowd.heads == bar.heads


@pytest.mark.parametrize(
    ("kind", "dice", "cover"), [("small_cafe", 2, 0), ("cafe", 3, 1), ("grand_cafe", 4, 2)]
)
def test_a_cafes_patrons_are_cover_and_become_the_crowd(kind, dice, cover):
    cafes = samples(kind)
    assert {cafe.grade for cafe in cafes} == {"C", "B", "A"}
    assert sum(cafe.heads for cafe in cafes) / len(cafes) == pytest.approx(3.5 * dice, abs=0.9)
    play = Play().load(nick=LOSE)
    cafe = play.meet(kind, grade="A")
    assert play.modifiers("nick cafe").get("cover", 0) == cover
    play.do("nick cafe")
    assert (play.jib.danger, play.jib.crowd.heads) == ("crowd", cafe.heads)


def test_a_costume_sheds_two_heat_once_a_rack():
    play = Play()
    play.meet("costumes")
    play.state.heat = 5
    assert play.do("wear a costume").state.heat == 3
    assert play.refusal("wear rack") == "deeds.done_already"


@pytest.mark.parametrize(
    ("kind", "noun", "grade"),
    [
        ("souvenirs", "stall", "C"),
        ("bag_stall", "stall", "C"),
        ("couple", "couple", "B"),
        ("geezer", "geezer", "B"),
        *(("watch_stall", "stall", grade) for grade in "CBA"),
    ],
)
def test_a_mark_yields_loot_of_its_class_once(kind, noun, grade):
    assert {mark.grade for mark in samples(kind)} == (
        set("CBA") if kind == "watch_stall" else {grade}
    )
    play = Play()
    item = rob(play, kind, noun, grade=grade)
    assert WORTH[grade][0] <= item.worth <= WORTH[grade][1]
    assert play.refusal(f"work {noun}") == "theft.tried"


def test_teenagers_trade_insults_and_cannot_be_hurt_or_robbed():
    play = Play().load(patter=WIN)
    play.meet("teenagers")
    play.carry("stone")
    for crime in ("hit teenagers", "rob teenagers", "mug teenagers", "throw stone at teenagers"):
        assert play.refusal(crime) == "refuse.young"
    assert "banter" in play.do("insult teenagers").state.tales


@pytest.mark.parametrize(
    ("kind", "key"),
    [("fruit_stand", "fruit"), ("ice_cream", "ice_cream"), ("sausage_cart", "sausage")],
)
def test_scram_is_bought_or_nicked_and_is_a_plain_missile(kind, key):
    play, word = Play().load(nick=WIN, throw=20), key.replace("_", " ")
    play.meet(kind)
    assert play.do(f"buy {word}").boor.cash == 47
    play.do(f"eat {word}", f"nick {word}")
    assert (play.count(key), play.boor.juice) == (1, 0)
    play.meet("sod")
    assert play.do(f"throw {word} at sod").rolls("hit")[0].odds.bonus == 0


def test_a_heap_gives_six_stones_once():
    play = Play()
    play.meet("stones")
    assert (play.do("take stones").count("stone"), play.state.street.ground) == (6, [])


def test_bins_hold_up_to_six_bottles_and_he_carries_six_missiles_at_most():
    counts = set()
    for seed in range(40):
        play = Play(seed=str(seed))
        play.meet("bins")
        counts.add(play.state.street.ground[0].count)
    assert counts == {1, 2, 3, 4, 5, 6}
    play.carry("stone", 5)
    assert play.do("take bottles").count("bottle") == 1


def test_the_sod_is_stared_out_or_fought_alone():
    play = Play().load(patter=WIN)
    play.meet("sod")
    assert (play.do("stare at sod").state.tales, play.jib.things) == (["stare"], [])
    play = Play().load(patter=LOSE, melee=12, their_melee=1)
    play.meet("sod")
    assert play.do("stare at sod").jib.danger == "crowd"
    play.do("fight sod")
    assert (play.jib.danger, [item.grade for item in play.boor.items]) == ("", ["B"])


def test_a_lotto_ticket_is_take_only_once_it_is_redeemed_at_the_mart():
    play = Play()
    play.meet("lotto_ticket")
    assert situation.take(play.do("take ticket").state) == 0
    assert situation.take(play.do("redeem ticket").state) in (20, 40, 60, 80, 100, 120)

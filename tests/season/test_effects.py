"""Every knack and every ware changes something that a player would see."""

import pytest

from adventure.catalog.loader import open_catalog
from adventure.modes.jib import open_book
from adventure.rules import arrivals, score, strain
from tests.rules.support import WIN
from tests.season.support import Season, away

BOOK = open_book(open_catalog())


def bonus(kind, line):
    def observe(play):
        play.meet(kind)
        return play.preview(line).odds.bonus

    return observe


def facing_crowd(line):
    def observe(play):
        play.change(lambda: arrivals.gather(play.jib))
        play.change(lambda: arrivals.provoke(play.jib, play.jib.crowd))
        play.state.away.intent = ""
        return play.preview(line).odds.bonus

    return observe


def save(play):
    play.change(lambda: arrivals.summon(play.jib, "called"))
    play.state.away.intent = ""
    return play.preview("slink").odds.bonus


def throw(play):
    play.carry("bottle")
    return bonus("sod", "throw bottle at sod")(play)


def cadged(play):
    play.load(patter=WIN).meet("geezer")
    return play.do("patter geezer").boor.cash


def whip_round(play):
    play.load(patter=WIN).change(lambda: arrivals.gather(play.jib))
    return play.do("chant at crowd").boor.cash


def loot(play):
    return play.carry("A").worth


def tale_points(play):
    play.state.tales.append("felled")
    return score.tale_points(play.jib)


def drunk_nick(play):
    play.boor.drunk_until = 30
    return bonus("geezer", "nick geezer")(play)


def stamina(play):
    play.change(lambda: strain.tire(play.jib))
    return play.rolls("stamina")[0].odds.bonus


def peace(play):
    play.load(provokes=2).change(lambda: arrivals.gather(play.jib))
    return not play.jib.danger


def time_saved(play):
    return -play.do("go left").state.minute


def police_kept_off(play):
    play.load(nick=WIN).meet("geezer")
    return -play.do("work geezer").rolls("police")[0].odds.chance


def drunk_until(play):
    play.carry("beer")
    return play.do("drink beer").boor.drunk_until


def wind_regained(play):
    play.state.away.fatigue = 1
    return not play.refusal("eat") and not play.do("eat").state.away.fatigue


pocket, stall = bonus("geezer", "nick geezer"), bonus("watch_stall", "work stall")
chat, mugging = bonus("geezer", "distract geezer"), bonus("geezer", "mug geezer")

KNACKS = {
    "light_fingers": pocket,
    "the_big_job": pocket,
    "timing": pocket,
    "elbows": stall,
    "sharp_eye": stall,
    "the_gob": chat,
    "straight_face": chat,
    "pointing": chat,
    "lungs": facing_crowd("patter crowd"),
    "the_chant": facing_crowd("chant at crowd"),
    "the_old_chant": facing_crowd("chant at crowd"),
    "clean_heels": facing_crowd("run"),
    "back_doubles": facing_crowd("run"),
    "stamina": stamina,
    "smelling_coppers": save,
    "one_of_those_faces": save,
    "the_nut": mugging,
    "bowling_arm": throw,
    "hard_luck_story": cadged,
    "taste": loot,
    "embroidery": tale_points,
    "hollow_legs": drunk_nick,
}
WARES = {
    "navy_rum": drunk_until,
    "pie": wind_regained,
    "plimsolls": facing_crowd("run"),
    "halved_scarf": peace,
    "toecaps": mugging,
    "loudhailer": whip_round,
    "kid_gloves": pocket,
    "sovereigns": mugging,
    "dog_collar": cadged,
    "guards_watch": time_saved,
    "club_blazer": save,
    "loupe": loot,
    "medallion": police_kept_off,
}


@pytest.mark.parametrize("key", BOOK.knacks.knacks)
def test_every_knack_does_him_some_good(key):
    assert KNACKS[key](away(**{key: 2})) > KNACKS[key](away())


@pytest.mark.parametrize("key", BOOK.local.wares)
def test_every_ware_can_be_bought_by_name_and_does_him_some_good_abroad(key):
    season = Season().flush(fixtures=5)
    bank = season.state.bank
    season.do(f"buy {BOOK.goods[key].words[0]}", "set off")
    assert season.state.bank == bank - BOOK.local.wares[key].price
    equipped = away(fixture="sankt_aal")
    equipped.boor.items += [item for item in season.state.jib.boor.items if item.key == key]
    assert WARES[key](equipped) > WARES[key](away(fixture="sankt_aal"))


def test_each_city_is_richer_than_the_last_and_no_safer():
    worths = [loot(away(fixture=key)) for key in BOOK.season.fixtures]
    saves = [save(away(fixture=key)) for key in BOOK.season.fixtures]
    assert worths == sorted(set(worths))
    assert saves == sorted(saves, reverse=True)
    assert saves[0] > saves[-1]

"""Fatigue, hoarseness and headache. They apply only in a season."""

from adventure.actions import Refusal
from adventure.dice import Modifier, under
from adventure.rules import knacks, pips
from adventure.rules.jib import Jib
from adventure.rules.state import Away, Chant

SONGS = {"plain": "the_chant", "old": "the_old_chant"}
HOUR = 60


def power_pips(jib: Jib, key: str) -> int:
    """The detriment for one use of a power."""
    return jib.book.season.strain.power_pips[jib.book.knacks.knacks[key].difficulty]


def fatigue(away: Away) -> int:
    """The levels that count against him: none while his Stamina holds."""
    level = pips.rank(away.fatigue).level
    return level if level > away.held_off else 0


def hoarseness(jib: Jib, away: Away) -> int:
    return pips.rank(away.hoarse).level // jib.book.season.strain.detriment_levels


def voiceless(jib: Jib) -> bool:
    away = jib.state.away
    return bool(away and pips.rank(away.hoarse).level >= jib.book.season.strain.voice_gone)


def headache(jib: Jib, away: Away) -> int:
    """In pips, of which one clears every hour."""
    return max(-((jib.state.minute - away.aching_until) // HOUR), 0)


def penalties(jib: Jib, skill: str) -> list[Modifier]:
    away = jib.state.away
    if away is None:
        return []
    aching = pips.rank(headache(jib, away)).level // jib.book.season.strain.detriment_levels
    return [
        Modifier("winded", -fatigue(away)),
        Modifier("headache", -aching * (skill == "nick")),
        Modifier("hoarse", -hoarseness(jib, away) * (skill == "patter")),
    ]


def statuses(jib: Jib) -> dict[str, bool]:
    away = jib.state.away
    if away is None:
        return {}
    return {
        "winded": fatigue(away) > 0,
        "hoarse": hoarseness(jib, away) > 0 and not voiceless(jib),
        "no_voice": voiceless(jib),
        "headache": headache(jib, away) > 0,
    }


def tire(jib: Jib, count: int = 1) -> None:
    if away := jib.state.away:
        away.fatigue += count


def catch_breath(jib: Jib, away: Away) -> None:
    """Once the action is over, a new level of fatigue calls for a Stamina check."""
    level = pips.rank(away.fatigue).level
    if level > away.tested:
        levels = knacks.of(jib.book, jib.state)
        terms = [
            Modifier("knack", levels.knacks["stamina"]),
            Modifier(levels.name("beef"), levels.attributes["beef"]),
            Modifier("second_wind", jib.book.season.strain.second_wind),
            Modifier("fatigue", -level),
        ]
        if jib.roll(under("stamina", terms), "boor").success:
            away.held_off = level
        else:
            jib.tell("away.winded")
            jib.tell("away.winded_by", n=level)
    away.tested, away.held_off = level, min(away.held_off, level)


def rasp(jib: Jib, count: int) -> None:
    state, away = jib.state, jib.state.away
    if away is None:
        return
    before = hoarseness(jib, away)
    away.hoarse += count
    if voiceless(jib):
        state.chant, state.chant_held = "", False
        jib.tell("away.voice_gone")
        jib.tell("away.silenced")
    elif hoarseness(jib, away) > before:
        jib.tell("away.hoarse")
        jib.tell("away.hoarse_by", n=hoarseness(jib, away))


def need_voice(jib: Jib) -> None:
    if voiceless(jib):
        raise Refusal("away.no_voice")


def end_turn(jib: Jib, chanted: Chant) -> None:
    if away := jib.state.away:
        away.fed = away.watered = False
        if chanted:
            rasp(jib, power_pips(jib, SONGS[chanted]))


def eat(jib: Jib) -> None:
    away = jib.state.away
    if away and away.fatigue and not away.fed:
        away.fatigue, away.fed = away.fatigue - 1, True
        jib.tell("away.fed")


def drink(jib: Jib) -> None:
    away = jib.state.away
    if away and away.hoarse and not away.watered:
        away.hoarse, away.watered = away.hoarse - 1, True
        jib.tell("away.watered")

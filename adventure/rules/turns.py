"""The clock: what happens once an action has spent its time."""

from adventure.rules import arrivals, checks, encounters, rudd, score, situation, strain
from adventure.rules.jib import Jib
from adventure.rules.offers import trains_in_reach


def settle(jib: Jib, *, sheltered: bool) -> None:
    """Pass the time that is owed. `sheltered` is for what was begun on the forecourt."""
    state = jib.state
    while not state.ending:
        if jib.owed_minutes:
            _pass_time(jib, sheltered)
        elif not jib.danger and "too_far" not in state.flags and not trains_in_reach(jib):
            _last_chance(jib)
        elif state.minute >= state.encounter_due and jib.danger in ("", "chase"):
            # One that falls due in any other trouble waits for its end.
            every = jib.printed.encounter_minutes
            state.encounter_due = (state.minute // every + 1) * every
            # He is spared the one that fell due while he was on the ground.
            if state.street.district != "station" and not jib.floored:
                encounters.next_encounter(jib)
        else:
            break
    jib.owed_minutes, jib.moved, jib.floored = 0, False, False


def _last_chance(jib: Jib) -> None:
    """Once no train can be reached on foot, one cab happens by."""
    jib.flag("too_far")
    jib.tell("street.too_far")
    encounters.stage(jib, "cab")


def _pass_time(jib: Jib, sheltered: bool) -> None:
    state = jib.state
    minutes, moved = jib.owed_minutes, jib.moved
    jib.owed_minutes, jib.moved = 0, False
    before, was_drunk = state.minute, situation.drunk(state)
    waiting = situation.trains(jib.book, state)
    state.minute += minutes
    left = situation.trains(jib.book, state)
    if not left:
        score.finish(jib, "stranded")
        return
    # The whistle names what the next train keeps, so it is heard only if he can make that one.
    if left != waiting and left[0] in trains_in_reach(jib):
        jib.tell("street.train_gone", n=score.share(jib))
    if before < jib.tuning.dusk_minute <= state.minute:
        jib.tell("street.dusk")
    elif before < jib.tuning.night_minute <= state.minute:
        jib.tell("street.night")
    if was_drunk and not situation.drunk(state):
        jib.tell("drink.wears_off")
    escorted = state.escorted
    for _ in range(max(minutes // jib.printed.turn_minutes, moved)):
        _end_turn(jib, quiet=escorted or state.street.district == "station", sheltered=sheltered)
    if moved:
        rudd.grow_thirsty(jib)
        if not escorted:
            _draw_crowd(jib)


def _end_turn(jib: Jib, *, quiet: bool, sheltered: bool) -> None:
    state = jib.state
    chanted, state.escorted = state.chanted, False
    if chanted:
        jib.heat(jib.tuning.heat_chant)
    elif not state.lively and jib.danger != "chase":
        jib.heat(-1)
    state.chant = state.chanted = state.chant if state.chant_held else ""
    state.lively, state.chant_kept = False, state.chant_held
    strain.end_turn(jib, chanted)
    if not chanted or quiet or jib.danger == "chase":
        return
    if jib.befalls("chant_crowd", jib.printed.chant_crowd + checks.perk(jib, "crowd")):
        arrivals.gather(jib)
    chances = 0 if sheltered else jib.printed.chant_police + checks.perk(jib, "police")
    if jib.befalls("chant_police", chances) and not jib.police and not state.fight:
        arrivals.summon(jib, "patrol")


def _draw_crowd(jib: Jib) -> None:
    state = jib.state
    chances = state.walked // jib.printed.crowd_blocks + checks.perk(jib, "crowd")
    drawn = jib.befalls("crowd", chances, state.street.key)
    if (drawn or state.minute <= state.followed_until) and jib.danger != "chase":
        arrivals.gather(jib)

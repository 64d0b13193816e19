"""The game behind the boards: going in, and what comes back out. The match itself is a mode's."""

from typing import Literal, NamedTuple

from adventure.actions import Action, Preview, Refusal
from adventure.dice import in_six
from adventure.events import Event
from adventure.rules import arrivals, deeds, harm, items
from adventure.rules.jib import Jib
from adventure.rules.offers import offer, stake
from adventure.rules.state import Thing, Visit

Damage = Literal["", "knocked_out", "hurt", "left_for_dead"]


class Result(NamedTuple):
    verdict: str
    """`won`, `lost` or `drawn`, for the side he backed or played for."""
    scored: bool
    boor: Damage
    rudd: Damage


def preview(jib: Jib, thing: Thing, deed: Preview, action: Action) -> Preview:
    """Adds the match to those of the alley's deeds that lead into it."""
    key, numbers = deed.action.words.removeprefix(deeds.BY_KEY), jib.tuning.alley
    if key not in ("bet", "watch", "play"):
        return deed
    visit = Visit(fixture=thing.form, playing=key == "play")
    terms = [stake("alley.purse", n=numbers.purse)] if visit.playing else []
    if key == "bet":
        if thing.form.partition("_v_")[2] in action.target.removeprefix(thing.id):
            raise Refusal("alley.wrong_side")
        cash = jib.state.boor.cash
        visit.stake = action.count or min(numbers.usual_stake, cash)
        if not 0 < visit.stake <= min(cash, numbers.top_stake):
            raise Refusal("alley.bad_stake", n=numbers.top_stake)
        terms = [stake("alley.terms", n=visit.stake, won=visit.stake * numbers.pays)]

    def run() -> None:
        deed.run()
        items.pay(jib, visit.stake)
        jib.state.visit = visit

    offered = offer(
        jib,
        deed.action._replace(count=visit.stake),
        run,
        *terms,
        *arrivals.police_stake(jib, numbers.raid),
        minutes=numbers.minutes,
        risky=True,
        bloody=visit.playing,
    )
    if visit.playing and not offered.warning:
        asked = Event("alley.ask_play", {"n": numbers.purse, "length": numbers.minutes})
        return offered._replace(warning=asked)
    return offered


def raid_chances(jib: Jib, bottles: int) -> int:
    return arrivals.police_chances(jib, jib.tuning.alley.raid + bottles)


def leave(jib: Jib, result: Result) -> None:
    """A substitute is paid on the spot, but a raid takes the bookmaker and the stakes with him."""
    visit, numbers = jib.state.visit, jib.tuning.alley
    assert visit is not None
    jib.state.visit = None
    if boards := jib.thing_that_is("alley"):
        arrivals.disperse(jib, boards)
    if visit.playing:
        jib.tell("alley.played", tags=[f"verdict:{result.verdict}", *["scored"] * result.scored])
        _patch_up(jib, result)
        if result.verdict == "won":
            items.gain_cash(jib, numbers.purse)
            jib.count("bowl_won")
        if result.scored:
            jib.count("bowl_scored")
    raided = jib.roll(in_six("police", raid_chances(jib, visit.bottles)), "alley").success
    if raided:
        jib.tell("alley.raid", tags=["bet"] * bool(visit.stake))
        arrivals.summon(jib, "called")
    elif visit.stake:
        jib.tell("alley.settled", tags=[f"verdict:{result.verdict}"])
        if result.verdict == "won":
            items.gain_cash(jib, visit.stake * (1 + numbers.pays))
            jib.count("bowl_bet")
    elif not visit.playing:
        jib.tell("alley.watched")
    jib.spend(numbers.minutes)


def _patch_up(jib: Jib, result: Result) -> None:
    if result.boor:
        jib.tell("alley.injured", tags=[result.boor])
        harm.injure(jib)
        jib.state.boor.critical |= result.boor != "knocked_out"
    if result.rudd:
        jib.tell("alley.rudd_injured", tags=[result.rudd])
        jib.state.rudd.injuries += 1

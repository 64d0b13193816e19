"""Grabbing, working a place over, mugging, cadging and conning. One attempt a mark, of any kind."""

from functools import partial

from adventure.actions import Action, Preview, Refusal
from adventure.dice import Modifier, Odds, over
from adventure.events import Event
from adventure.rules import arrivals, checks, fights, harm, items, loot, outcomes
from adventure.rules.jib import Jib
from adventure.rules.offers import offer, stake
from adventure.rules.state import Item, Thing


def nick_odds(jib: Jib, mark: Thing, *extras: Modifier) -> Odds:
    assert mark.grade is not None
    tuning = jib.tuning
    howling = jib.state.chant == "old" and jib.thing_that_is("dog") is not None
    return checks.check(
        jib,
        "nick",
        mark,
        Modifier("juice", jib.state.boor.juice),
        Modifier(mark.setup, mark.setup_bonus),
        Modifier("unguarded", tuning.unguarded * mark.unguarded),
        loot.noticed(jib),
        Modifier("cover", jib.kind(mark).cover),
        Modifier("howling", tuning.dog_chaos * howling),
        Modifier(f"grade.{mark.grade}", tuning.grades[mark.grade]),
        *extras,
    )


def _heat_for(jib: Jib, mark: Thing, *, success: bool) -> int:
    if mark.grade == "A":
        return jib.tuning.heat_rich
    return 0 if success else jib.tuning.heat_failure


def _prize_stakes(jib: Jib, mark: Thing, item: Item) -> list[Event]:
    stakes = [stake(f"stakes.grade_{item.grade}")] if item.grade else []
    if heat := _heat_for(jib, mark, success=True):
        stakes.append(stake("stakes.heat", n=heat))
    return stakes


def grab(jib: Jib, action: Action, *extras: Modifier) -> Preview:
    mark, item = loot.choose_mark(jib, action)
    odds = nick_odds(jib, mark, Modifier("grab", jib.tuning.grab), *extras)
    chances = jib.tuning.grab_police + jib.heat_after(_heat_for(jib, mark, success=False))
    if jib.kind(mark).caught:
        chances = 0

    def run() -> None:
        if not _try(jib, mark, item, odds):
            arrivals.risk_police(jib, chances, mark.id)

    risk = arrivals.police_stake(jib, chances, "stakes.else_police")
    stakes = (*_prize_stakes(jib, mark, item), *risk)
    return offer(jib, Action("nick", item.id), run, *stakes, odds=odds, risky=True)


def work(jib: Jib, action: Action) -> Preview:
    mark, item = loot.choose_mark(jib, action)
    odds, minutes = nick_odds(jib, mark), jib.printed.turn_minutes

    def run() -> None:
        jib.tell("theft.working", mark)
        _try(jib, mark, item, odds, thorough=True)
        jib.spend(minutes)
        arrivals.risk_police(jib, jib.printed.crime_police, mark.id)

    risk = arrivals.police_stake(jib, jib.printed.crime_police)
    stakes = (*_prize_stakes(jib, mark, item), *risk)
    resolved = Action("work", mark.id)
    return offer(jib, resolved, run, *stakes, odds=odds, minutes=minutes, risky=True)


def _try(jib: Jib, mark: Thing, item: Item, odds: Odds, *, thorough: bool = False) -> bool:
    loot.spend_attempt(jib, mark)
    roll = checks.attempt(jib, odds, mark.id)
    jib.heat(_heat_for(jib, mark, success=roll.success))
    # A handful of scratch cards divides, so a near miss still comes away with some.
    quarters = checks.quarters(roll) if item.count > 1 else checks.WHOLE * roll.success
    if quarters:
        loot.seize(jib, mark, item, quarters)
    if not roll.success:
        caught(jib, mark)
        return False
    if thorough and roll.total >= jib.tuning.second_item and mark.loot:
        loot.seize(jib, mark, mark.loot[0])
    if mark.grade != "A" and not jib.tagged(item, "food") and not jib.tagged(item, "drink"):
        loot.add_juice(jib, 1)
    if mark.setup == "hooked":
        jib.count("hooked_thefts")
    if robbed := jib.kind(mark).robbed:
        outcomes.carry_out(jib, robbed, mark)
    arrivals.disturb(jib, mark)
    return True


def caught(jib: Jib, mark: Thing) -> None:
    kind = jib.kind(mark)
    jib.state.boor.juice, mark.attempts = 0, 0
    jib.mark_done(mark, "caught")
    jib.count("caught")
    if kind.caught:
        outcomes.carry_out(jib, kind.caught, mark, jib.form(mark).caught)
        return
    jib.tell("theft.caught", mark, lines=jib.form(mark).caught)
    if kind.touchy:
        arrivals.disturb(jib, mark)
    elif kind.mob:
        arrivals.provoke(jib, mark)


def mug_odds(jib: Jib, victim: Thing) -> Odds:
    modifiers = [
        *fights.blow_modifiers(jib, fights.weapon_for(jib, Action("mug"))),
        harm.old_injuries(jib, victim.injuries),
    ]
    return over("mug", 12, jib.printed.mug_fells, modifiers, checks.edge(jib))


def mug(jib: Jib, action: Action) -> Preview:
    """The printed roll against someone who does not fight back."""
    mark, item = loot.choose_mark(jib, action)
    if not jib.is_a(mark, "person"):
        raise jib.refusal("theft.nobody_to_mug", mark)
    odds = mug_odds(jib, mark)

    def run() -> None:
        roll = checks.attempt(jib, odds, mark.id)
        mark.injuries += roll.total >= jib.printed.mug_hurts
        mark.down = roll.success and not jib.kind(mark).mob
        result = "down" if roll.success else "hurt" if mark.injuries else "unhurt"
        jib.tell("theft.mugging", mark, tags=[f"result:{result}"])
        if roll.success:
            jib.count("muggings")
        by_force(jib, mark, item, success=roll.success)

    return offer(jib, Action("mug", mark.id), run, *force_stakes(jib, item), odds=odds, risky=True)


def force_stakes(jib: Jib, item: Item) -> list[Event]:
    heat = jib.tuning.heat_violence
    grade = [stake(f"stakes.grade_{item.grade}")] if item.grade else []
    risk = arrivals.police_stake(jib, jib.tuning.grab_police + jib.heat_after(heat))
    return [*grade, stake("stakes.heat", n=heat), *risk]


def by_force(jib: Jib, mark: Thing, item: Item, *, success: bool) -> None:
    """What follows a mugging or a smash: the class does not matter, but the noise does."""
    loot.spend_attempt(jib, mark)
    jib.mark_done(mark, "caught")
    jib.heat(jib.tuning.heat_violence)
    if success:
        loot.seize(jib, mark, item)
    else:
        jib.state.boor.juice = 0
    if jib.kind(mark).mob:
        arrivals.provoke(jib, mark)
    arrivals.risk_police(jib, jib.tuning.grab_police + jib.state.heat, mark.id)


def cadge(jib: Jib, action: Action) -> Preview:
    """A hard-luck story. It pays less than theft, and a failure draws fewer police."""
    mark, item = loot.choose_mark(jib, action)
    if not jib.is_a(mark, "person"):
        raise Refusal("refuse.nobody", verb="talk round")
    if mark.grade == "A":
        return _con(jib, mark, item)
    assert mark.grade is not None
    extras = (
        Modifier(f"grade.{mark.grade}", jib.tuning.grades[mark.grade]),
        Modifier("cadge", jib.tuning.cadge),
        loot.noticed(jib),
    )
    odds = checks.check(jib, "patter", mark, *extras)
    worth = item.worth or mark.loot[-1].worth
    worth = worth * (100 + checks.perk(jib, "cadge")) // 100
    run = partial(_cadge, jib, mark, odds, worth * jib.tuning.cadge_share // 100)
    chances = jib.heat_after(jib.tuning.heat_failure)
    risk = arrivals.police_stake(jib, chances, "stakes.else_police")
    return offer(jib, Action("patter", mark.id), run, stake("stakes.cadge"), *risk, odds=odds)


def _cadge(jib: Jib, mark: Thing, odds: Odds, amount: int) -> None:
    loot.spend_attempt(jib, mark)
    mark.attempts = 0
    if checks.attempt(jib, odds, mark.id).success:
        jib.tell("theft.cadged", mark)
        items.gain_cash(jib, amount)
        jib.count("cadges")
    else:
        jib.tell("theft.not_cadged", mark)
        jib.heat(jib.tuning.heat_failure)
        arrivals.disturb(jib, mark)
        arrivals.risk_police(jib, jib.state.heat, mark.id)


def _con(jib: Jib, mark: Thing, item: Item) -> Preview:
    """The rich give nothing to the poor, but can be talked out of the thing itself."""
    extras = Modifier(mark.setup, mark.setup_bonus), Modifier("grade.A", jib.tuning.con)
    odds = checks.check(jib, "patter", mark, *extras, loot.noticed(jib))
    chances = jib.tuning.grab_police + jib.heat_after(jib.tuning.heat_rich)

    def run() -> None:
        loot.spend_attempt(jib, mark)
        success = checks.attempt(jib, odds, mark.id).success
        jib.heat(jib.tuning.heat_rich)
        if success:
            jib.tell("theft.conned", mark, item)
            mark.loot.remove(item)
            items.gain(jib, item)
            jib.count("cons")
        else:
            jib.tell("theft.not_conned", mark, item)
            jib.mark_done(mark, "caught")
            arrivals.risk_police(jib, chances, mark.id)

    risk = arrivals.police_stake(jib, chances, "stakes.else_police")
    stakes = (stake("stakes.con"), *_prize_stakes(jib, mark, item), *risk)
    return offer(jib, Action("patter", mark.id), run, *stakes, odds=odds, risky=True)

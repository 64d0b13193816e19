"""Vs Arrest: meeting the police, being chased, and being collared."""

from functools import partial

from adventure.actions import Action, Preview, Refusal
from adventure.catalog.deeds import Skill
from adventure.dice import Modifier, Odds, in_six, over
from adventure.events import Event
from adventure.rules import arrivals, checks, items, score, situation, strain
from adventure.rules.jib import Jib
from adventure.rules.offers import offer, stake
from adventure.rules.situation import FACING_POLICE
from adventure.rules.state import Item, Thing


def save_odds(jib: Jib, *extras: Modifier, slinking: bool = False, gate: bool = False) -> Odds:
    state, police = jib.state, jib.police
    modifiers = [*checks.perks(jib, "save"), *extras]
    if police:
        modifiers.append(Modifier(police.setup, police.setup_bonus))
    if state.boor.background == "birthday":
        modifiers.append(Modifier("birthday", jib.printed.birthday_save))
    elif situation.drunk(state):
        modifiers.append(Modifier("drunk", jib.printed.drink_save))
    modifiers.append(Modifier("heat", -state.heat * (1 + checks.perk(jib, "heat_weight"))))
    hidden = slinking and not (police and jib.is_a(police, "mounted"))
    gate = gate or jib.danger == "gate"
    if gate and jib.carried("A"):
        modifiers.append(Modifier("bulge", jib.tuning.rich_at_gate))
    cursed = gate and "promised" in state.flags
    edge = checks.edge(jib, favoured=hidden, hindered=cursed)
    return over("save", 20, state.boor.save_needs, modifiers, edge)


def collar_stake(jib: Jib, *, gate: bool = False) -> Event:
    state = jib.state
    if (gate or jib.danger == "gate") and jib.carried("A"):
        return stake("stakes.arrest")
    if state.boor.coat:
        return stake("stakes.coat")
    return stake("stakes.rudd" if state.rudd.along else "stakes.arrest")


def facing(jib: Jib) -> Thing:
    police = jib.police
    if police is None or jib.danger not in FACING_POLICE:
        raise Refusal("police.none")
    return police


def plain_save(jib: Jib, action: Action) -> Preview:
    """`slink` takes the printed Advantage for keeping out of their way; `brazen` does not."""
    police = facing(jib)
    odds = save_odds(jib, slinking=action.verb == "slink")

    def run() -> None:
        jib.tell("police.approach", police, tags=[f"verb:{action.verb}"])
        save(jib, police, odds)

    return offer(jib, Action(action.verb), run, collar_stake(jib), odds=odds)


def talk_round(jib: Jib, action: Action) -> Preview:
    return _set_up(jib, "patter", "patter", jib.tuning.police_patter)


def charge(jib: Jib, action: Action) -> Preview:
    return _set_up(jib, "barge", "legging", jib.tuning.police_charge)


def _set_up(jib: Jib, verb: str, skill: Skill, swing: int) -> Preview:
    police = _unprepared(jib) if skill == "patter" else facing(jib)
    odds = checks.check(jib, skill, police)

    def run() -> None:
        success = checks.attempt(jib, odds, police.id).success
        police.setup = f"{verb}_{'good' if success else 'bad'}"
        police.setup_bonus = swing if success else -swing
        jib.tell(
            "police.set_up", police, tags=[f"verb:{verb}", "success" if success else "failure"]
        )
        if success:
            jib.count(f"police_{verb}")
        if skill == "legging" or police.police == "gate":
            save(jib, police, save_odds(jib))
        else:
            jib.tell("police.still_there")

    in_street = skill == "legging" and police.police != "gate"
    action = Action("run") if in_street else Action(verb, police.id)
    stakes = [stake("stakes.swing", n=swing)]
    if skill == "legging" or police.police == "gate":
        good, bad = (save_odds(jib, Modifier(verb, sign * swing)).chance for sign in (1, -1))
        through = odds.chance * good + (1 - odds.chance) * bad
        stakes = [stake("stakes.then_save", n=round(100 * through)), collar_stake(jib)]
    return offer(jib, action, run, *stakes, odds=odds, risky=police.police == "gate")


def bribe(jib: Jib, action: Action) -> Preview:
    police = _unprepared(jib)
    gift, price = jib.held(action.using), jib.tuning.bribe_cash
    if gift is None and not action.count and jib.state.boor.cash < price:
        gift = next(iter(jib.carried("bribe")), None)
    if gift and not (jib.tagged(gift, "bribe") or gift.worth >= price):
        raise jib.refusal("police.poor_gift", gift, n=price)
    if gift is None and (jib.state.boor.cash < price or 0 < action.count < price):
        raise Refusal("police.poor_bribe", n=price)
    bonus = Modifier("bribed", jib.tuning.police_bribe)
    cost = stake("stakes.item", item=jib.name(gift)) if gift else stake("stakes.cash", n=price)
    resolved = Action("bribe", police.id, gift.id if gift else "")
    run = partial(_bribe, jib, police, gift, bonus)
    if police.police == "gate":
        return offer(
            jib, resolved, run, cost, collar_stake(jib), odds=save_odds(jib, bonus, slinking=True)
        )
    return offer(jib, resolved, run, cost, stake("stakes.save_bonus", n=bonus.value))


def _bribe(jib: Jib, police: Thing, gift: Item | None, bonus: Modifier) -> None:
    if gift:
        items.give_up(jib, gift)
        jib.tell("police.bribed_with", police, gift)
    else:
        items.pay(jib, jib.tuning.bribe_cash)
        jib.tell("police.bribed", police)
    jib.count("bribes")
    police.setup, police.setup_bonus = bonus
    if police.police == "gate":
        save(jib, police, save_odds(jib, slinking=True))
    else:
        jib.tell("police.still_there")


def _unprepared(jib: Jib) -> Thing:
    police = facing(jib)
    if police.setup:
        raise Refusal("police.heard_enough")
    return police


def save(jib: Jib, police: Thing, odds: Odds) -> None:
    """One save a meeting. Even a pass may leave them wanting a word."""
    at_gate = police.police == "gate"
    if not checks.attempt(jib, odds, police.id).success:
        collar(jib, police)
    else:
        jib.count("saves")
        if at_gate:
            jib.count("gate")
        jib.tell("police.passed", police)
        if at_gate or not _pursued(jib, police):
            arrivals.disperse(jib, police)
    if at_gate and not jib.state.ending:
        score.finish(jib, "train")


def _pursued(jib: Jib, police: Thing) -> bool:
    printed = jib.printed
    chances = printed.rowdy_pursuit if situation.rowdy(jib.book, jib.state) else printed.pursuit
    if jib.state.street.district in ("forecourt", "station"):
        return False
    pursuit = in_six("pursuit", chances + checks.perk(jib, "pursuit"))
    if not jib.roll(pursuit, police.id).success:
        return False
    police.police, police.setup, police.setup_bonus = "chase", "", 0
    minutes = jib.dice.roll(printed.pursuit_minutes, "stamina", police.id)
    jib.state.chase_until, jib.state.fare = jib.state.minute + minutes, 0
    jib.tell("police.pursue", police)
    return True


def chase_turn(jib: Jib, police: Thing, odds: Odds, minutes: int) -> None:
    """A pass escapes and a bad failure is a collar. Anything else goes on until they tire."""
    jib.state.lively = True
    strain.tire(jib)
    roll = checks.attempt(jib, odds, police.id)
    tired = jib.state.minute + minutes >= jib.state.chase_until
    if roll.success:
        jib.tell("police.escaped", police)
        jib.count("outran_horses" if jib.is_a(police, "mounted") else "outran")
        arrivals.disperse(jib, police)
    elif odds.needs - roll.total >= jib.tuning.chase_collar:
        collar(jib, police)
    elif tired and not jib.is_a(police, "mounted"):
        jib.tell("police.tired", police)
        arrivals.disperse(jib, police)
    else:
        jib.tell("police.still_coming", police)


def collar(jib: Jib, police: Thing) -> None:
    """The first collar costs the coat, and the next Rudd, each with half the swag."""
    state = jib.state
    price = collar_stake(jib).key
    jib.count("collars")
    if price == "stakes.arrest" and state.street.district != "forecourt":
        score.finish(jib, "arrested")
        return
    if price == "stakes.coat":
        state.boor.coat = False
        jib.tell("police.coat", police)
    elif price == "stakes.rudd":
        jib.tell("rudd.collared", police)
        jib.flag("rudd_nicked")
        arrivals.part_from_rudd(jib)
    lost = situation.swag(state)[::2]
    for item in lost:
        items.part_with(jib, item)
    if lost:
        what = ", ".join(jib.name(item).the for item in lost)
        jib.tell("police.swag_lost", what=what, n=sum(item.worth for item in lost))
    if price == "stakes.coat" and police.police != "gate":
        jib.tell("hints.last_chance")
    state.fare = 0
    arrivals.disperse(jib, police)

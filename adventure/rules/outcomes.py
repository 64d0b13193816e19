"""Carries out the effects that content asks for."""

from collections.abc import Sequence
from typing import assert_never

from adventure.catalog.deeds import Outcome, Trick
from adventure.events import Fact, Tellable
from adventure.rules import arrivals, checks, city, drink, fights, items, loot, situation
from adventure.rules.jib import Jib
from adventure.rules.state import Item, Thing


def carry_out(
    jib: Jib, outcome: Outcome, thing: Thing | None = None, lines: Sequence[Tellable] = ()
) -> None:
    take_effect(jib, outcome, thing, lines=lines)
    react(jib, outcome, thing)


def take_effect(
    jib: Jib,
    outcome: Outcome,
    thing: Thing | None,
    item: Item | None = None,
    lines: Sequence[Tellable] = (),
    quarters: int = checks.WHOLE,
) -> None:
    """`lines` are the form's own telling, and `quarters` the share of any cash."""
    if outcome.say or lines:
        say(jib, outcome.say, thing, item, own=lines, plain=outcome.plain)
    origin = thing.id if thing else "start"
    jib.heat(outcome.heat)
    _sway_rudd(jib, outcome.temper)
    if outcome.juice:
        loot.add_juice(jib, outcome.juice)
    if outcome.cash:
        items.gain_cash(jib, jib.dice.roll(outcome.cash, "cash", origin) * quarters // checks.WHOLE)
    for key, notation in outcome.gives.items():
        given = items.make(jib, key, origin, jib.dice.roll(notation, key, origin))
        given.worn = jib.tagged(given, "wear")
        items.gain(jib, given)
    if outcome.loot:
        number = jib.dice.die(10**6, "gift", origin)
        items.gain(jib, items.find(jib, outcome.loot, f"{origin}.gift{number}"))
    for flag in outcome.sets:
        jib.flag(flag)
    for flag in outcome.clears:
        jib.unflag(flag)
    if outcome.tale:
        jib.count(outcome.tale)
    jib.spend(outcome.minutes)
    for trick in outcome.does:
        _do(jib, trick, thing)
    if thing and outcome.grabs:
        thing.attempts += outcome.grabs
        jib.tell("deeds.grabs", thing, n=thing.attempts)


def _sway_rudd(jib: Jib, change: int) -> None:
    """Neither kindness nor spite can be banked, and once betrayed he is never warm again."""
    rudd, limit = jib.state.rudd, jib.tuning.rudd_mood + 1
    best = 0 if "rudd_betrayed" in jib.state.flags else limit
    rudd.temper = min(max(rudd.temper + change, -limit), best)


def react(jib: Jib, outcome: Outcome, thing: Thing | None) -> None:
    """What others do about it, which comes after any roll."""
    if thing is None:
        return
    if outcome.provokes and jib.befalls("provokes", outcome.provokes, thing.id):
        arrivals.provoke(jib, thing)
    arrivals.risk_police(jib, outcome.police, thing.id)
    if outcome.opens:
        open_node(jib, thing, outcome.opens)


def say(
    jib: Jib,
    lines: Sequence[Tellable],
    thing: Thing | None,
    item: Item | None = None,
    own: Sequence[Tellable] = (),
    *,
    deck: str = "deeds.told",
    plain: str = "",
) -> None:
    if jib.muted:
        return
    tags, facts = foresight(jib) if thing and jib.is_a(thing, "seer") else ([], {})
    jib.tell(deck, thing, item, tags=tags, lines=own or lines, plain=plain, **facts)


def foresight(jib: Jib) -> tuple[list[str], dict[str, Fact]]:
    """What a fortune can be built from: the next encounter, the streets ahead, the gate."""
    coming = city.encounter_number(jib, len(jib.state.encounters))
    tags = [f"next:{coming}"]
    if city.gate_is_watched(jib, jib.printed.gate_police + checks.perk(jib, "gate")):
        tags.append("gate_watched")
    ahead: dict[str, Fact] = {}
    for turning in ("left", "right"):
        last = city.site(jib, turning, city.kinds_down(jib, turning)[1])
        ahead[turning] = jib.book.forms(last.kind)[last.form].glimpse
    return tags, ahead


def open_node(jib: Jib, thing: Thing, key: str) -> None:
    if thing in jib.things and not jib.danger:
        jib.state.talk = (thing.id, key)
        if lines := jib.kind(thing).nodes[key].say:
            say(jib, lines, thing)


def _do(jib: Jib, trick: Trick, thing: Thing | None) -> None:
    state = jib.state
    match trick:
        case "clear" | "vanish" | "fight":
            if thing:
                _do_to(jib, trick, thing)
        case "jinx":
            state.boor.jinxed = True
        case "ward":
            state.boor.jinxed = False
        case "sully":
            items.sully(jib)
        case "cool":
            state.heat = 0
        case "drink":
            drink.take_dose(jib)
        case "unguard":
            fights.unguard(jib)
        case "tip_off":
            state.street.once.append("tipped_off")
        case "follow":
            minutes = jib.dice.roll(jib.printed.follow_minutes, "follow")
            state.followed_until = state.minute + minutes
            arrivals.gather(jib)
        case "rudd_joins":
            state.rudd.along, state.rudd.thirst = True, 0
            jib.mark_done(jib.thing("rudd") or city.build_next(jib, "rudd"), "joined")
        case "rudd_leaves":
            arrivals.part_from_rudd(jib)
        case "quench":
            state.rudd.thirst = 0
        case "old_chant":
            jib.flag("old_chant")
            state.boor.sheet.pips.setdefault("the_old_chant", 1)
            jib.count("old_chant")
            jib.tell("hints.old_chant")
        case "promise":
            jib.flag("promised")
        case "settle":
            for item in situation.promised_items(state):
                jib.tell("pockets.handed_over", None, items.part_with(jib, item))
            jib.unflag("promised")
            jib.flag("promise_kept")
        case _:
            assert_never(trick)


def _do_to(jib: Jib, trick: Trick, thing: Thing) -> None:
    if trick == "clear":
        thing.barring = False
    elif trick == "vanish":
        arrivals.disperse(jib, thing)
    else:
        fights.start(jib, thing)

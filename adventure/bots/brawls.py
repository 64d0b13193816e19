"""Plans for those who fight back: fists, missiles, songs, soft words and running away."""

from collections.abc import Iterator

from adventure.actions import Action, Preview
from adventure.bots.outlook import Outlook
from adventure.bots.plans import CERTAIN, FUSS, Lead, Plan, average, chance, offered, staked
from adventure.rules import checks, harm, throwing
from adventure.rules.state import Item, Thing

MARK_LEFT = 20
"""What it costs to leave a mark untried."""


def picked(view: Outlook, thing: Thing) -> Iterator[Plan]:
    """Trouble that he could start."""
    jib = view.jib
    has_mob = jib.kind(thing).mob and "roused" not in jib.done(thing) and thing.kind != "rudd"
    if thing.down or jib.police or not (thing.crowd or has_mob or jib.is_a(thing, "enemy")):
        return
    if view.policy.bruiser:
        yield from fight(view, thing)
    if not view.policy.gobshite or _whip_round(view, thing) <= 2 * FUSS:
        return
    if not has_mob:
        yield from _out_chant(view, thing)
    elif "chant" not in thing.done and (insult := offered(jib, Action("insult", thing.id))):
        numbers = int(_heads(view, thing)) // jib.tuning.locals_per_fighter
        wins = chance(checks.check(jib, "patter", thing, song="plain"), -numbers)
        sure = wins * _whip_round(view, thing) + singing(view) - (1 - wins) * view.glass
        sure -= view.heat(staked(insult, "stakes.heat")) + FUSS
        yield Plan(insult, "needle", "gobshite", sure=sure, subject=f"{thing.id} mob")


def answers(view: Outlook, foe: Thing) -> Iterator[Plan]:
    """A provoked Crowd, or a fight under way."""
    jib = view.jib
    yield from fight(view, foe)
    if foe.police:
        return
    if run := offered(jib, Action("run")):
        glass = view.glass * (foe.heads // jib.tuning.locals_per_fighter)
        yield Plan(run, "run", lose=-glass, sure=-_left_behind(view))
    if view.state.fight:
        return
    yield from _out_chant(view, foe)
    calm = offered(jib, Action("patter", foe.id))
    if calm and calm.odds:
        win = view.tale("calmed") + view.tale("patters")
        yield Plan(calm, "calm", "gobshite", win, -view.glass / 2)
    if back := offered(jib, Action("backtrack")):
        cost = view.time(staked(back, "stakes.minutes")) + _left_behind(view)
        yield Plan(back, "backtrack", sure=-cost)


def singing(view: Outlook) -> float:
    """What it costs or gains to have sung this turn, apart from the Advantage."""
    jib = view.jib
    if view.state.chanted:
        return 0
    value = view.tale("chants")
    if view.state.street.district == "station":
        return value
    value -= view.heat(jib.tuning.heat_chant) + view.stir
    if view.danger == "chase":
        return value
    return (
        value + view.crowd * jib.printed.chant_crowd / 6 - view.noise(jib.printed.chant_police, 1)
    )


def _left_behind(view: Outlook) -> float:
    return sum(MARK_LEFT for thing in view.jib.things if thing.attempts)


def _heads(view: Outlook, thing: Thing) -> float:
    """A Crowd is counted on screen. Other people are guessed at."""
    return thing.heads if thing.crowd or thing.police else average(view.jib.kind(thing).heads)


def _whip_round(view: Outlook, crowd: Thing) -> float:
    heads = _heads(view, crowd)
    cash = view.policy.gobshite * heads * view.jib.tuning.whip_round
    return cash + (view.tale("out_chants") if heads > 1 else 0) + view.tale("patters")


def _out_chant(view: Outlook, crowd: Thing) -> Iterator[Plan]:
    verb = "old_chant" if view.danger and "old_chant" in view.state.flags else "chant"
    preview = offered(view.jib, Action(verb, crowd.id))
    if preview and preview.odds:
        win, lose = _whip_round(view, crowd), -view.glass / 2
        yield Plan(preview, "out_chant", "gobshite", win, lose, singing(view), subject=crowd.id)


def fight(view: Outlook, foe: Thing) -> Iterator[Plan]:
    jib, tuning, under_way = view.jib, view.jib.tuning, view.state.fight
    melee = offered(jib, Action("fight", foe.id))
    if melee is None:
        return
    heads = _heads(view, foe)
    if foe.police:
        fighters, nerve = min(heads, tuning.police_fighters), 1 - tuning.police_break / 6
    else:
        fighters, nerve = heads // tuning.locals_per_fighter, 1 - tuning.crowd_scatters / 6
    rounds = sum(nerve**n for n in range(under_way.left if under_way else max(int(fighters), 1)))
    drop = view.policy.bruiser * view.loot("B") + view.tale("felled")
    win = drop + (rounds - 1) * view.policy.bruiser * view.loot("B")
    if foe.police:
        win += view.tale("beat_police")
    elif heads > 1:
        marks = (thing for thing in jib.things if thing.attempts and not thing.unguarded)
        plunder = sum(view.loot(mark.grade) for mark in marks)
        win += view.tale("routs") + view.policy.bruiser * plunder / 2
    heat = staked(melee, "stakes.heat")
    sure = view.tale("fights") - view.heat(heat) - view.time(staked(melee, "stakes.minutes"))
    noise = 0 if under_way else view.noise(jib.printed.crime_police, heat)
    sure -= noise + view.stir
    lose = -view.prospect if foe.police else -view.down
    plan = Plan(melee, "fight", "bruiser", win, lose, sure, rounds, subject=foe.id)
    yield plan
    if view.policy.prepares:
        yield from _with_help(view, foe, plan, drop)


def _with_help(view: Outlook, foe: Thing, plan: Plan, drop: float) -> Iterator[Plan]:
    """The same fight with Rudd or a missile to open it. `drop` is what felling one man brings."""
    jib, under_way, heads = view.jib, view.state.fight, _heads(view, foe)
    if view.state.rudd.along and (order := offered(jib, Action("assist"))):
        yield plan._replace(lead=Lead(order, "assist", jib.tuning.rudd_help))
    for missile in _missiles(view):
        throw = offered(jib, Action("throw", foe.id, missile.id, count=missile.count))
        if throw is None:
            continue
        lands = _fells(view, throw, missile, foe)
        tales = view.tale("missile_fells")
        if jib.tagged(missile, "food"):
            tales += view.tale("food_fight")
        if under_way or foe.police or (foe.crowd and heads > 1):
            answer = view.glass if heads > 1 and not foe.police else 0
            volley = Lead(throw, "volley", CERTAIN, win=tales, lose=-answer, lands=lands)
            yield plan._replace(lead=volley)
        elif heads == 1:
            heat = staked(throw, "stakes.heat")
            cost = view.heat(heat) + view.police(staked(throw, "stakes.police"), heat)
            win = lands * (drop + tales)
            # A miss still leaves the fight to be had, so this is no alternative to it.
            win += (1 - lands) * max(plan.value(), 0)
            yield Plan(throw, "throw", "bruiser", win, max(plan.value(), 0), -cost, subject=foe.id)


def _missiles(view: Outlook) -> list[Item]:
    best = throwing.best_missile(view.jib)
    food = view.jib.carried("food")[:1] if view.tale("food_fight") else []
    return [missile for missile in (best, *food) if missile]


def _fells(view: Outlook, throw: Preview, missile: Item, foe: Thing) -> float:
    """The chance that a volley which hits puts him down."""
    hit = chance(harm.hit_odds(view.jib, view.jib.goods(missile).hardness, foe.injuries))
    count = throw.action.count
    return 1 - sum((1 - hit) ** landed for landed in range(1, count + 1)) / count

"""Missiles: at people, at glass, and at nothing much."""

from functools import partial

from adventure.actions import Action, Missing, Preview, Refusal
from adventure.dice import Modifier, Odds, over
from adventure.rules import arrivals, checks, fights, harm, items, loot, theft
from adventure.rules.jib import Jib
from adventure.rules.offers import offer, parting_with, stake
from adventure.rules.state import Item, Thing


def throw_odds(jib: Jib, count: int, *, exposed: bool) -> Odds:
    """A target that stands in the open gives Advantage; one who comes out of a mob does not."""
    extra = Modifier("extra_shots", min(count - 1, jib.tuning.max_extra_shots))
    modifiers = [extra, *checks.perks(jib, "throw")]
    return over("throw", 20, jib.printed.throw_needs, modifiers, checks.edge(jib, favoured=exposed))


def best_missile(jib: Jib) -> Item | None:
    """The hardest thing to hand that is meant for throwing, carried before loose."""
    loose = [item for item in jib.state.street.ground if jib.tagged(item, "missile")]
    options = jib.carried("missile") + loose or jib.carried("food")
    return max(options, key=lambda item: jib.goods(item).hardness, default=None)


def _choose_missile(jib: Jib, noun: str) -> Item:
    loose = {item.id: item for item in jib.state.street.ground}
    missile = (jib.held(noun) or loose.get(noun)) if noun else best_missile(jib)
    if missile is None:
        raise Refusal("throw.not_held" if noun else "throw.nothing")
    if jib.tagged(missile, "fixed"):
        raise jib.refusal("pockets.fixed", missile)
    return missile


def _let_fly(jib: Jib, missile: Item, count: int) -> None:
    pile = jib.state.boor.items if jib.held(missile.id) else jib.state.street.ground
    items.split_off(pile, missile, count)
    jib.count("throws")


def throw(jib: Jib, action: Action) -> Preview:
    """Swag that is thrown is gone, so he is asked first."""
    missile = _choose_missile(jib, action.using)
    thrown = _throw(jib, action, missile)
    return thrown if thrown.warning else parting_with(jib, thrown, missile, "warn.throw")


def _throw(jib: Jib, action: Action, missile: Item) -> Preview:
    count = min(action.count or 1, missile.count, jib.tuning.max_extra_shots + 1)
    target = jib.thing(action.target) if action.target else fights.foe_of(jib)
    if target is None and not action.target:
        options = tuple(thing.id for thing in jib.things if _fair_game(jib, thing))
        raise Missing("throw.at_what", "target", options, item=jib.name(missile))
    resolved = Action("throw", action.target, missile.id, count=count)
    foe = fights.foe_of(jib)
    if jib.danger and jib.danger != "fare" and target is not foe:
        raise Refusal(f"danger.{jib.danger}")
    if target is None or not _fair_game(jib, loot.harmless(jib, target)):
        run = partial(_at_nothing, jib, missile, count)
        return offer(jib, resolved, run, stake("stakes.heat", n=jib.tuning.heat_throw), risky=True)
    resolved = resolved._replace(target=target.id)
    if target.down:
        raise jib.refusal("fights.already_down", target)
    if jib.is_a(target, "glass") and target.attempts:
        return _smash(jib, resolved, target, missile)
    if jib.state.fight or target.police or (target.crowd and target.heads > 1):
        return _in_fight(jib, resolved, target, missile)
    if "thrown_at" in target.done:
        raise jib.refusal("throw.once", target)
    odds = throw_odds(jib, count, exposed=True)
    heat = stake("stakes.heat", n=jib.tuning.heat_throw)
    risk = arrivals.police_stake(jib, jib.printed.crime_police)
    run = partial(_pot_shot, jib, target, missile, count, odds)
    return offer(jib, resolved, run, heat, *risk, odds=odds, risky=True)


def _fair_game(jib: Jib, thing: Thing) -> bool:
    tags = jib.kind(thing).tags
    return ("person" in tags or "glass" in tags) and not {"young", "friend"} & set(tags)


def _at_nothing(jib: Jib, missile: Item, count: int) -> None:
    _let_fly(jib, missile, count)
    jib.tell("throw.at_nothing", None, missile)
    jib.heat(jib.tuning.heat_throw)


def _volley(jib: Jib, target: Thing, missile: Item, count: int, odds: Odds) -> bool:
    """Throw, and resolve what lands in order. Whether the target goes down."""
    _let_fly(jib, missile, count)
    if not checks.attempt(jib, odds, target.id).success:
        jib.tell("throw.miss", target, missile)
        return False
    for _ in range(jib.dice.die(count, "landed", target.id)):
        hit = harm.hit_odds(jib, jib.goods(missile).hardness, target.injuries)
        if jib.roll(hit, target.id).success:
            jib.tell("throw.fells", target, missile)
            jib.count("missile_fells")
            if jib.tagged(missile, "food"):
                jib.count("food_fight")
            if missile.grade or missile.key == "wheelchair":
                jib.count("dear_throw")
            return True
        target.injuries += 1
    jib.tell("throw.hurts", target, missile)
    return False


def _pot_shot(jib: Jib, target: Thing, missile: Item, count: int, odds: Odds) -> None:
    """One throw a target. Anyone game who is left standing comes for you."""
    jib.mark_done(target, "thrown_at")
    jib.heat(jib.tuning.heat_throw)
    felled = _volley(jib, target, missile, count, odds)
    if felled and jib.is_a(target, "enemy") and target.heads == 1:
        fights.fell(jib, target)
        target.crowd = None
    elif jib.kind(target).mob or jib.is_a(target, "game"):
        arrivals.provoke(jib, target)
    elif felled:
        target.down = target.unguarded = True
    arrivals.risk_police(jib, jib.printed.crime_police, target.id)


def _in_fight(jib: Jib, action: Action, foe: Thing, missile: Item) -> Preview:
    """One throw before each fighter closes. A Crowd answers with glass unless he falls."""
    if jib.state.fight and jib.state.fight.thrown:
        raise Refusal("throw.too_close")
    odds = throw_odds(jib, action.count, exposed=foe.heads == 1 and not foe.police)
    answers = foe.heads > 1 and not foe.police

    def run() -> None:
        fights.start(jib, foe)
        assert jib.state.fight is not None
        jib.state.fight.thrown = True
        if _volley(jib, foe, missile, action.count, odds):
            fights.fell(jib, foe)
            fights.next_up(jib, foe)
        elif answers and harm.pelt(jib, 1, foe.id):
            fights.lose(jib, foe)

    stakes = [] if jib.state.fight else [stake("stakes.starts_fight")]
    stakes += [stake("stakes.thrown_back")] * answers
    return offer(jib, action, run, *stakes, odds=odds, risky=True, bloody=answers)


def smash(jib: Jib, action: Action) -> Preview:
    glass = jib.thing_that_is("glass")
    target = action.target or (glass.id if glass else "")
    if not target:
        raise Refusal("refuse.nobody", verb="smash")
    if held := jib.held(target):
        return throw(jib, Action("throw", "~ground", held.id))
    thing = jib.thing(target)
    if not (thing and jib.is_a(thing, "glass")):
        raise Refusal("throw.no_glass")
    using = "" if action.using in ("tools", "knife") else action.using
    if not using and not best_missile(jib):
        raise Refusal("throw.nothing_to_smash_with")
    return throw(jib, Action("throw", target, using, count=action.count))


def _smash(jib: Jib, action: Action, mark: Thing, missile: Item) -> Preview:
    _, item = loot.choose_mark(jib, Action("smash", mark.id))
    odds = throw_odds(jib, action.count, exposed=True)

    def run() -> None:
        _let_fly(jib, missile, action.count)
        hit = checks.attempt(jib, odds, mark.id).success
        if hit:
            jib.tell("throw.smashes", mark, missile)
            jib.count("smashes")
        else:
            jib.tell("throw.bounces", mark, missile)
        theft.by_force(jib, mark, item, success=hit)

    stakes = theft.force_stakes(jib, item)
    return offer(jib, action._replace(verb="smash"), run, *stakes, odds=odds, risky=True)

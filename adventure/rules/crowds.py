"""Answering a Crowd without hitting it, and needling one that has not yet been provoked."""

from functools import partial

from adventure.actions import Action, Preview
from adventure.dice import Modifier, Odds
from adventure.rules import arrivals, checks, fights, harm, items, replies
from adventure.rules.jib import Jib
from adventure.rules.offers import choose_thing, offer, retort, stake
from adventure.rules.state import Chant, Thing


def _first_try(jib: Jib, crowd: Thing, verb: str) -> None:
    if verb in crowd.done:
        raise jib.refusal("crowds.tried", crowd)


def _numbers(jib: Jib, crowd: Thing) -> Modifier:
    """The bigger the Crowd, the harder it is to win over."""
    return Modifier("numbers", -(crowd.heads // jib.tuning.locals_per_fighter))


def calm(jib: Jib, crowd: Thing) -> Preview:
    _first_try(jib, crowd, "patter")
    odds = checks.check(jib, "patter", crowd, _numbers(jib, crowd))

    def run() -> None:
        jib.mark_done(crowd, "patter")
        if checks.attempt(jib, odds, crowd.id).success:
            jib.tell("crowds.calmed", crowd)
            jib.count("calmed")
            arrivals.disperse(jib, crowd)
        else:
            jib.tell("crowds.unmoved", crowd)

    return offer(jib, Action("patter", crowd.id), run, stake("stakes.calms"), odds=odds)


def out_chant_odds(jib: Jib, crowd: Thing, song: Chant) -> Odds:
    _first_try(jib, crowd, "chant")
    return checks.check(jib, "patter", crowd, _numbers(jib, crowd), song=song)


def out_chant(jib: Jib, crowd: Thing, odds: Odds) -> None:
    """Beaten fairly, they pass a hat round for the singer."""
    jib.mark_done(crowd, "chant")
    if checks.attempt(jib, odds, crowd.id).success:
        jib.tell("crowds.out_chanted", crowd)
        items.gain_cash(jib, crowd.heads * (jib.tuning.whip_round + checks.perk(jib, "whip_round")))
        if crowd.heads > 1:
            jib.count("out_chants")
        arrivals.disperse(jib, crowd)
    else:
        jib.tell("crowds.out_sung", crowd)
        if crowd.crowd == "quiet" and not jib.police:
            arrivals.provoke(jib, crowd)


def break_away(jib: Jib, foe: Thing, odds: Odds) -> bool:
    """Running always ends it, but a slow start draws glass. Whether he is still on his feet."""
    if checks.attempt(jib, odds, foe.id).success:
        jib.tell("crowds.outrun", foe)
        jib.count("runs")
    else:
        jib.tell("crowds.pelted", foe)
        if harm.pelt(jib, foe.heads // jib.tuning.locals_per_fighter, foe.id):
            fights.lose(jib, foe)
            return False
    jib.state.fight = None
    return True


def needle(jib: Jib, action: Action) -> Preview:
    """Insults and threats. Those who are game rise to them, and the rest are merely hurt."""
    foe = fights.foe_of(jib)
    game = (each for each in jib.things if jib.is_a(each, "enemy") and not each.down)
    likeliest = foe or next(game, None)
    noun = action.target or (likeliest.id if likeliest else "")
    thing = choose_thing(jib, noun, lambda each: jib.is_a(each, "person"), action.verb)
    rises = thing.crowd == "quiet" or jib.kind(thing).mob or jib.is_a(thing, "game")
    if thing.police == "watching":
        run = partial(arrivals.summon, jib, "called")
        return offer(jib, Action("insult", thing.id), run, stake("stakes.police", n=6), risky=True)
    if not rises or thing.down or jib.danger or jib.police or "roused" in jib.done(thing):
        if action.verb == "threaten":
            return retort(jib, action, "talk.threatened", thing)
        return replies.in_kind(jib, action, "insulted", thing)

    def provoke() -> None:
        jib.tell("crowds.stung" if action.said else "crowds.needled", thing)
        jib.heat(jib.tuning.heat_insult)
        arrivals.provoke(jib, thing)

    stakes = stake("stakes.provokes"), stake("stakes.heat", n=jib.tuning.heat_insult)
    return offer(jib, Action("insult", thing.id), provoke, *stakes, risky=True)

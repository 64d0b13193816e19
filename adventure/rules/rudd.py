"""Rudd as a companion: orders, thirst and trousers. His part is written in content/."""

from collections.abc import Callable
from functools import partial

from adventure.actions import Action, Preview, Refusal
from adventure.dice import Modifier
from adventure.events import Event
from adventure.rules import arrivals, chant, checks, distraction, fights, theft
from adventure.rules.jib import Jib
from adventure.rules.offers import glance, offer, stake

JOBS = {
    **dict.fromkeys(("assist", "fight", "throw", "mug", "kick", "smash", "threaten"), "assist"),
    **dict.fromkeys(("nick", "take", "work"), "nick"),
    **dict.fromkeys(("distract", "dance", "wave"), "distract"),
    **dict.fromkeys(("chant", "keep_chanting", "old_chant"), "chant"),
}
"""The four things that he can do, by the verbs that ask for them."""
LEAVES = ("dismiss", "leave")


def order(jib: Jib, action: Action) -> Preview:
    rudd = jib.thing("rudd")
    if action.actor != "rudd" or rudd is None:
        listener = jib.thing(action.actor)
        raise jib.refusal("talk.no_orders", listener) if listener else Refusal("rudd.absent")
    if not jib.state.rudd.along:
        raise Refusal("rudd.not_along")
    if action.verb in LEAVES:
        return dismiss(jib, action)
    job = JOBS.get(action.verb, action.verb)
    if jib.state.rudd.temper <= -jib.tuning.rudd_mood:
        return glance(action, partial(jib.tell, "rudd.refuses", rudd, tags=[f"verb:{job}"]))
    task = _task(jib, job, action._replace(actor=""))
    if task is None:
        tags = [f"verb:{action.verb}"]
        return glance(action, partial(jib.tell, "rudd.humours", rudd, tags=tags))
    if _errand(jib) in jib.state.street.once:
        raise Refusal("rudd.busy")
    run = partial(_obey, jib, job, task.run)
    risk = () if _belted(jib) else (stake("stakes.trousers", n=jib.printed.trousers),)
    resolved = task.action._replace(actor="rudd")
    return task._replace(action=resolved, run=run, stakes=task.stakes + risk, acts=True)


def _task(jib: Jib, job: str, action: Action) -> Preview | None:
    """What would come of the order, if anything could."""
    if job == "chant":
        return chant.chant(jib, action)
    if job == "assist":
        return offer(jib, Action("assist"), partial(_help, jib), _help_stake(jib))
    if job == "nick" and not (jib.danger or jib.held(action.target)):
        return theft.grab(jib, action, Modifier("rudds_hands", jib.tuning.rudd_nick))
    if job == "distract" and not jib.danger and (action.target or action.verb == job):
        mark = distraction.choose(jib, action)
        return distraction.play_on(jib, Action("distract", mark.id), mark, "trousers")
    return None


def _errand(jib: Jib) -> str:
    """He does one thing a street, and one more against each opponent."""
    foe = fights.foe_of(jib) if jib.state.fight else None
    return f"rudd {foe.id} {foe.heads}" if foe else "rudd"


def _help_stake(jib: Jib) -> Event:
    return stake("stakes.rudd_help", n=checks.rudds_knack(jib))


def _help(jib: Jib) -> None:
    jib.state.rudd.helping = True


def _obey(jib: Jib, job: str, task: Callable[[], object]) -> None:
    jib.state.street.once.append(_errand(jib))
    rudd, tags = jib.thing("rudd"), [f"verb:{job}"]
    if not _belted(jib) and jib.befalls("trousers", jib.printed.trousers):
        jib.tell("rudd.bungles", rudd, tags=tags)
        jib.count("trousers")
        jib.heat(jib.tuning.heat_trousers)
    else:
        jib.tell("rudd.obeys", rudd, tags=tags)
        task()


def dismiss(jib: Jib, action: Action) -> Preview:
    if not jib.state.rudd.along:
        raise Refusal("rudd.absent")

    def run() -> None:
        jib.tell("rudd.dismissed", jib.thing("rudd"))
        jib.flag("rudd_dismissed")
        arrivals.part_from_rudd(jib)

    return offer(jib, Action("dismiss", "rudd"), run, risky=True)


def grow_thirsty(jib: Jib) -> None:
    """He wants a drink every few streets, and puts up with one more for a friend."""
    rudd, tuning = jib.state.rudd, jib.tuning
    if not rudd.along:
        return
    rudd.thirst += 1
    if rudd.thirst >= tuning.rudd_wanders + (rudd.temper >= tuning.rudd_mood):
        jib.tell("rudd.wanders", jib.thing("rudd"))
        jib.flag("rudd_wandered")
        arrivals.part_from_rudd(jib)
    elif rudd.thirst >= tuning.rudd_thirsty:
        jib.tell("rudd.thirsty", jib.thing("rudd"))


def see_colours(jib: Jib) -> None:
    """He will not forgive the other side's colours."""
    if jib.state.rudd.along and "rudd_betrayed" not in jib.state.flags:
        jib.flag("rudd_betrayed")
        jib.state.rudd.temper = min(jib.state.rudd.temper, 0) - jib.tuning.rudd_mood
        jib.tell("rudd.betrayed", jib.thing("rudd"))


def react(jib: Jib, verb: str, result: str) -> None:
    """He has an opinion on one thing you do in each street."""
    once = jib.state.street.once
    if jib.state.rudd.along and not jib.state.ending and "opinion" not in once:
        once.append("opinion")
        jib.tell("rudd.opinion", jib.thing("rudd"), tags=[f"verb:{verb}", result])


def _belted(jib: Jib) -> bool:
    return "rudd_belted" in jib.state.flags

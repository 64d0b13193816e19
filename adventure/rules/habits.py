"""What only some Boors can do, and what all of them do for luck."""

from adventure.actions import Action, Preview, Refusal
from adventure.dice import in_six
from adventure.rules import distraction, drink, loot
from adventure.rules.jib import Jib
from adventure.rules.offers import offer, remark, stake
from adventure.rules.state import Thing

LONGEST_NAME = 40


def may_lecture(jib: Jib, listener: Thing) -> bool:
    unspent = jib.state.boor.background == "sterling" and "lectures" not in jib.state.tally
    return unspent and distraction.worth_it(jib, listener)


def lecture(jib: Jib, action: Action) -> Preview:
    """A distraction that cannot fail, once a jib."""
    if jib.state.boor.background != "sterling":
        raise Refusal("backgrounds.no_opinions")
    if "lectures" in jib.state.tally:
        raise Refusal("backgrounds.lectured")
    mark = distraction.choose(jib, action)

    def run() -> None:
        jib.tell("backgrounds.lecture", mark)
        jib.count("lectures")
        mark.setup, mark.setup_bonus = "lectured", jib.tuning.hooked
        jib.tell("distract.bonus", mark, n=mark.setup_bonus)

    sure = stake("stakes.sure_distraction", n=jib.tuning.hooked)
    return offer(jib, Action("lecture", mark.id), run, sure)


def toast(jib: Jib, action: Action) -> Preview:
    if jib.state.boor.background != "dead_friend":
        return drink.drink(jib, Action("drink"))
    if "toast" in jib.state.street.once:
        raise Refusal("backgrounds.toasted")
    bottle = next(iter(jib.carried("drink")), None)
    if bottle is None:
        raise Refusal("backgrounds.dry_toast")

    def run() -> None:
        jib.state.street.once.append("toast")
        jib.tell("backgrounds.toast", None, bottle)
        drink.sip(jib, bottle)
        loot.add_juice(jib, 1)
        jib.count("toasts")

    return offer(jib, Action("toast"), run, stake("stakes.juice"))


def patch(jib: Jib, action: Action) -> Preview:
    """One Injury each, for the Boor and for Rudd."""
    state = jib.state
    if state.boor.background != "first_aid":
        raise Refusal("backgrounds.untrained")
    for_rudd = action.target == "rudd" and state.rudd.along
    patient, flag = (state.rudd, "patched_rudd") if for_rudd else (state.boor, "patched")
    if not patient.injuries or flag in state.flags:
        raise Refusal("backgrounds.nothing_to_patch")
    liquor, minutes = jib.held("liquor"), jib.printed.turn_minutes
    if liquor is None:
        raise Refusal("backgrounds.no_liquor")

    def run() -> None:
        drink.sip(jib, liquor)
        patient.injuries -= 1
        jib.flag(flag)
        jib.tell("backgrounds.patched", tags=["is:rudd"] * for_rudd)
        jib.count("patches")
        jib.spend(minutes)

    return offer(jib, Action("patch", "rudd" if for_rudd else ""), run, minutes=minutes)


def ward(jib: Jib, action: Action) -> Preview:
    if not jib.state.boor.jinxed or "ward" in jib.state.street.once:
        return remark(jib, action, "backgrounds.touch_wood")
    odds = in_six("luck", jib.tuning.ward)

    def run() -> None:
        jib.state.street.once.append("ward")
        lifted = jib.roll(odds, "ward").success
        jib.state.boor.jinxed = not lifted
        jib.tell("backgrounds.warded", tags=["success" if lifted else "failure"])

    return offer(jib, Action("ward"), run, stake("stakes.lifts_jinx"), odds=odds)


def rename(jib: Jib, action: Action) -> Preview:
    name = " ".join(action.words.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal("backgrounds.bad_name", n=LONGEST_NAME)

    def run() -> None:
        jib.state.boor.name = name
        jib.tell("backgrounds.named")

    return offer(jib, Action("name", words=name), run)

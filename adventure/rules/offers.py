"""Builds the preview of an action: its stakes, and the question to ask before a rash one."""

from collections.abc import Callable
from functools import partial

from adventure.actions import Action, Missing, Preview, Refusal
from adventure.dice import Odds
from adventure.events import Event, Fact
from adventure.rules import checks, situation
from adventure.rules.jib import Jib
from adventure.rules.state import Item, Thing


def offer(
    jib: Jib,
    action: Action,
    run: Callable[[], object],
    *stakes: Event,
    odds: Odds | None = None,
    minutes: int = 0,
    progress: int = 0,
    risky: bool = False,
    bloody: bool = False,
) -> Preview:
    """`progress` is the blocks it gains, and `bloody` means that he could go Down."""
    warning, later = None, False
    if odds and not odds.chance:
        warning = Event("warn.hopeless")
    elif bloody and jib.state.boor.critical:
        warning = Event("warn.critical")
    if minutes and not progress:
        stakes = (stake("stakes.minutes", n=minutes), *stakes)
    if (
        minutes
        and (share := share_in_reach(jib, minutes, progress)) < jib.tuning.trains[0][1]
        and share < share_in_reach(jib)
    ):
        if share:
            stakes += (stake("stakes.later_train", n=share),)
            later = not progress
        else:
            warning = warning or Event("warn.last_train")
    return Preview(action, run, odds, stakes, warning, risky=risky, costs_a_train=later)


def parting_with(jib: Jib, gift: Preview, item: Item, key: str = "warn.gift") -> Preview:
    """Swag that is given away is gone, which a man who only wants it carried should hear."""
    if not item.worth:
        return gift
    return gift._replace(warning=Event(key, {"item": jib.name(item), "n": item.worth}))


def glance(action: Action, run: Callable[[], object]) -> Preview:
    """An action that only tells something."""
    return Preview(action, run, acts=False)


def remark(jib: Jib, action: Action, key: str, thing: Thing | None = None) -> Preview:
    return glance(action, partial(jib.tell, key, thing))


def retort(jib: Jib, action: Action, key: str, thing: Thing | None = None) -> Preview:
    """A remark that follows his own words. Its lines tagged `own` put none into his mouth."""

    def run() -> None:
        tell_back(jib, action)
        jib.tell(key, thing, tags=["own"] * bool(action.said))

    return glance(action, run)


def tell_back(jib: Jib, action: Action, *, goes_on: bool = False) -> None:
    if action.said:
        jib.tell("talk.quoted" if action.said.endswith("”") else "talk.retold", said=action.said)
        if goes_on:
            jib.tell("talk.goes_on")


def stake(key: str, **facts: Fact) -> Event:
    return Event(key, facts)


def walking_minutes(jib: Jib, blocks: int) -> int:
    pace = jib.printed.turn_minutes + checks.perk(jib, "pace")
    if jib.state.boor.background == "broken_foot" and not jib.held("wheelchair"):
        pace += jib.printed.limp_minutes
    return -(-pace * blocks // jib.printed.stretch_blocks)


def trains_in_reach(jib: Jib, minutes: int = 0, progress: int = 0) -> list[tuple[int, int]]:
    """Those that he could still walk to, after spending these minutes on these blocks."""
    state = jib.state
    arrival = state.minute + minutes + walking_minutes(jib, state.blocks - progress)
    return [train for train in situation.trains(jib.book, state) if train[0] >= arrival]


def share_in_reach(jib: Jib, minutes: int = 0, progress: int = 0) -> int:
    return next((share for _, share in trains_in_reach(jib, minutes, progress)), 0)


def choose_thing(
    jib: Jib, noun: str, fits: Callable[[Thing], bool], verb: str, *, always_ask: bool = False
) -> Thing:
    """The thing named, fitting or not. With none named, the only one that fits, or a question."""
    if noun:
        thing = jib.thing(noun)
        if thing is None:
            raise Refusal("refuse.not_that", verb=verb)
        return thing
    options = [thing for thing in jib.things if fits(thing)]
    if not options:
        raise Refusal("refuse.nobody", verb=verb)
    if len(options) > 1 or always_ask:
        raise Missing("refuse.whom", "target", tuple(thing.id for thing in options), verb=verb)
    return options[0]


def choose_item(jib: Jib, noun: str, verb: str, slot: str = "target") -> Item:
    """The carried item named, or a question."""
    if not noun and jib.state.boor.items:
        options = tuple(item.id for item in jib.state.boor.items)
        raise Missing("refuse.what", slot, options, verb=verb)
    item = jib.held(noun)
    if item is None:
        raise Refusal("refuse.not_held", verb=verb)
    return item

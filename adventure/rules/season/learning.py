"""History Points, training, and the days that a new knack takes."""

from adventure.actions import Action, Preview, Refusal
from adventure.catalog.knacks import Knacks
from adventure.dice import Modifier, under
from adventure.events import Event
from adventure.rules import knacks, sheet
from adventure.rules.season import shop
from adventure.rules.season.pub import KNACK, Pub, deal, divide_up
from adventure.rules.season.state import Study


def focused_days(rules: Knacks, key: str, pips: int) -> int:
    """Every pip bought divides the time."""
    return divide_up(rules.learning.focused_days[rules.knacks[key].difficulty], pips)


def study(rules: Knacks, studies: dict[str, Study], days: int) -> dict[str, int]:
    """Let the days pass, with his mind on one knack at a time. Returns the pips now learnt."""
    factor, learnt = rules.learning.unfocused_factor, {}
    for _ in range(days):
        for place, (key, each) in enumerate(list(studies.items())):
            each.effort += factor if place == 0 else 1
            if each.effort >= factor * focused_days(rules, key, each.pips):
                learnt[key] = studies.pop(key).pips
    return learnt


def pass_the_month(pub: Pub) -> None:
    for key, count in study(pub.book.knacks, pub.state.studies, pub.terms.days).items():
        knacks.add_pips(pub.state.sheet, key, count)
        pub.tell("local.learnt", what=sheet.level_of(pub.levels, key))


def ready_for(pub: Pub, key: str, extra: int = 0, *, begun: bool = False) -> int:
    """The number of the first fixture with this knack, given `extra` more pips. 0 if none.

    Once the next fixture has `begun`, the month before it has been spent.
    """
    studies = {name: each.model_copy() for name, each in pub.state.studies.items()}
    studies.setdefault(key, Study()).pips += extra
    first = len(pub.state.results) + (2 if begun else 1)
    for number in range(first, len(pub.season.fixtures) + 1):
        if key in study(pub.book.knacks, studies, pub.terms.days):
            return number
    return 0


def timetable(pub: Pub, *, begun: bool = False) -> dict[str, int]:
    return {key: ready_for(pub, key, begun=begun) for key in pub.state.studies}


def is_known(pub: Pub, key: str) -> bool:
    return pub.levels.rank(key).level > 0


def can_learn(pub: Pub, key: str) -> bool:
    return is_known(pub, key) or not pub.book.knacks.knacks[key].taught


def next_step(pub: Pub, key: str) -> tuple[int, int]:
    """The pips that raise it a level or else begin it, and their price."""
    count = pub.levels.rank(key).short if is_known(pub, key) else 1
    return count, count * knacks.pip_price(pub.levels, key)


def _chosen(pub: Pub, action: Action) -> str:
    key = action.target.removeprefix(KNACK)
    if not action.target.startswith(KNACK):
        raise Refusal("local.no_such_knack")
    if not can_learn(pub, key):
        raise Refusal("local.needs_teacher", what=pub.name(action.target))
    return key


def _gain(pub: Pub, key: str, count: int) -> None:
    if is_known(pub, key):
        before = pub.levels.rank(key).level
        knacks.add_pips(pub.state.sheet, key, count)
        deck = "local.raised" if pub.levels.rank(key).level > before else "local.part_way"
        pub.tell(deck, what=sheet.level_of(pub.levels, key), n=next_step(pub, key)[1])
    else:
        pub.state.studies.setdefault(key, Study()).pips += count
        tell_study(pub, key)


def tell_study(pub: Pub, key: str) -> None:
    pub.happenings.append(sheet.studying(pub.book, key, ready_for(pub, key)))


def learn(pub: Pub, action: Action) -> Preview:
    key = _chosen(pub, action)
    count, price = next_step(pub, key)
    if price > pub.state.history:
        raise Refusal("local.no_history", what=pub.name(action.target), n=price)

    def run() -> None:
        pub.state.history -= price
        if key not in pub.state.studies:
            pub.tell("local.lesson", tags=[f"knack:{key}"], about=action.target)
        _gain(pub, key, count)
        pub.tell("local.points_left")

    warning = None
    if is_known(pub, key):
        gain = Event("local.stake_level", {"n": pub.levels.rank(key).level + 1})
    elif number := ready_for(pub, key, count):
        soon = number == len(pub.state.results) + 1
        step = "local.stake_more" if key in pub.state.studies else "local.stake_new"
        gain = Event(step if soon else "local.stake_ready", {"n": number})
    else:
        gain, warning = Event("local.stake_late"), Event("local.warn_late")
    cost = Event("local.stake_points", {"n": price})
    return deal(Action("learn", action.target), run, cost, gain, warning=warning)


def train(pub: Pub, action: Action) -> Preview:
    """A check whose result is History Points, all spent on this one knack. Failing is free."""
    key, levels, fee = _chosen(pub, action), pub.levels, pub.terms.training_fee
    if "trained" in pub.evening.done:
        raise Refusal("local.trained_already")
    if key in levels.attributes:
        raise Refusal("local.born_with", what=pub.name(action.target))
    shop.check_affordable(pub, fee)
    price = knacks.pip_price(levels, key)
    terms = [Modifier("knack", levels.opening(key)), Modifier("Wilf", pub.terms.training)]
    # The price comes off first, so that a success is always at least one pip.
    odds = under("training", [*terms, Modifier("hard_to_learn", 1 - price)])

    def run() -> None:
        pub.evening.done.append("trained")
        roll = pub.roll(odds)
        pub.tell("local.training", tags=["success" if roll.success else "failure"], about="wilf")
        if roll.success:
            pub.state.bank -= fee
            pub.tell("local.spent", n=fee)
            _gain(pub, key, divide_up(roll.total, price))
        else:
            pub.tell("local.no_fee")

    cost, warning = Event("local.stake_cash", {"n": fee}), shop.dips_into_dukes(pub, fee)
    return deal(Action("train", action.target), run, cost, odds=odds, warning=warning)

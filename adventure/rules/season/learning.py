"""History Points, training, and the days that a new knack takes."""

from adventure.actions import Action, Preview, Refusal
from adventure.catalog.knacks import Knacks
from adventure.dice import Modifier, under
from adventure.events import Event
from adventure.rules import knacks, sheet
from adventure.rules.season import shop
from adventure.rules.season.pub import KNACK, Pub, deal
from adventure.rules.season.state import Study


def focused_days(rules: Knacks, key: str, pips: int) -> int:
    """Every pip bought divides the time."""
    return -(-rules.learning.focused_days[rules.knacks[key].difficulty] // pips)


def study(rules: Knacks, studies: dict[str, Study], days: int) -> dict[str, int]:
    """Let the days pass, with his mind on one knack at a time. Returns the pips now learnt."""
    factor, learnt = rules.learning.unfocused_factor, {}
    for _ in range(days):
        for place, (key, each) in enumerate(list(studies.items())):
            each.effort += 1 if place else factor
            if each.effort >= factor * focused_days(rules, key, each.pips):
                learnt[key] = studies.pop(key).pips
    return learnt


def pass_the_month(pub: Pub) -> None:
    for key, count in study(pub.book.knacks, pub.state.studies, pub.terms.days).items():
        knacks.add_pips(pub.state.sheet, key, count)
        pub.tell("local.learnt", what=sheet.level_of(pub.levels, key))


def ready_for(pub: Pub, key: str, extra: int = 0) -> str:
    """The city where he will first have this knack, given `extra` more pips. Empty if none."""
    studies = {name: each.model_copy() for name, each in pub.state.studies.items()}
    studies.setdefault(key, Study()).pips += extra
    for fixture in pub.to_play:
        if key in study(pub.book.knacks, studies, pub.terms.days):
            return pub.season.fixtures[fixture].title
    return ""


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
        knacks.add_pips(pub.state.sheet, key, count)
        pub.tell("local.raised", what=sheet.level_of(pub.levels, key))
    else:
        pub.state.studies.setdefault(key, Study()).pips += count
        tell_study(pub, key)


def tell_study(pub: Pub, key: str) -> None:
    place = ready_for(pub, key)
    deck = "local.studying" if place else "local.studying_late"
    pub.tell(deck, what=pub.levels.name(key), place=place)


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
    elif place := ready_for(pub, key, count):
        soon = place == pub.season.fixtures[pub.to_play[0]].title
        step = "local.stake_more" if key in pub.state.studies else "local.stake_new"
        gain = Event(step if soon else "local.stake_ready", {"place": place})
    else:
        gain, warning = Event("local.stake_late"), Event("local.warn_late")
    cost = Event("local.stake_points", {"n": price})
    return deal(Action("learn", action.target), run, cost, gain, warning=warning)


def train(pub: Pub, action: Action) -> Preview:
    """A check whose result is History Points, all of them spent on this one knack."""
    key, levels, fee = _chosen(pub, action), pub.levels, pub.terms.training_fee
    if "trained" in pub.evening.done:
        raise Refusal("local.trained_already")
    if key in levels.attributes:
        raise Refusal("local.born_with", what=pub.name(action.target))
    shop.need(pub, fee)
    price = knacks.pip_price(levels, key)
    terms = [Modifier("knack", levels.opening(key)), Modifier("Wilf", pub.terms.training)]
    # The price comes off first, so that a success is always at least one pip.
    odds = under("training", [*terms, Modifier("hard_to_learn", 1 - price)])

    def run() -> None:
        pub.state.bank -= fee
        pub.evening.done.append("trained")
        roll = pub.roll(odds)
        pub.tell("local.training", tags=["success" if roll.success else "failure"], about="wilf")
        if roll.success:
            _gain(pub, key, (roll.total + price - 1) // price)

    cost, warning = Event("local.stake_cash", {"n": fee}), shop.dips_into_dukes(pub, fee)
    return deal(Action("train", action.target), run, cost, odds=odds, warning=warning)


def show(pub: Pub) -> None:
    levels, rules = pub.levels, pub.book.knacks

    def priced(keys: dict[str, int]) -> str:
        listed = (f"{sheet.level_of(levels, key)} ({next_step(pub, key)[1]})" for key in keys)
        return sheet.SEPARATOR.join(listed)

    pub.tell("local.to_raise", what=priced(levels.knacks | levels.attributes))
    for key, knack in rules.knacks.items():
        if can_learn(pub, key) and not is_known(pub, key):
            pub.tell("local.to_learn", what=knack.name, n=next_step(pub, key)[1], does=knack.about)
    pub.tell("local.points_left")


def describe(pub: Pub, key: str) -> None:
    levels, rules = pub.levels, pub.book.knacks
    what = sheet.level_of(levels, key) if is_known(pub, key) else levels.name(key)
    entry = rules.attributes.get(key) or rules.knacks[key]
    pub.tell("local.knack", what=what, does=entry.about, n=next_step(pub, key)[1])
    if key in pub.state.studies:
        tell_study(pub, key)

"""The one door into the homecoming, and what is worth doing there."""

from collections.abc import Callable, Iterator
from itertools import islice

from adventure.actions import Action, Preview, Refusal
from adventure.catalog import vocabulary
from adventure.events import Event, Happening
from adventure.mode import Setup
from adventure.rules.offers import glance
from adventure.rules.season import company, duke, evenings, learning, looking, shop, syllabus
from adventure.rules.season.pub import KNACK, WARE, Pub
from adventure.rules.season.state import Menu

Rule = Callable[[Pub, Action], Preview]

MOST_LISTED = 8

LOOKING: dict[str, Rule] = {
    "look": looking.examine,
    "examine": looking.examine,
    "read": looking.examine,
    "search": looking.examine,
    "inventory": looking.inventory,
    "sheet": looking.show_sheet,
    "syllabus": syllabus.everything,
    "where": looking.table,
    "tales": looking.table,
}
"""These work even when the season is over."""

DOING: dict[str, Rule] = {
    "retell": company.retell,
    "talk": company.talk,
    "ask": company.talk,
    "give": company.stand_a_pint,
    "invite": company.invite,
    "bail": company.bail,
    "pay": duke.pay,
    "settle": duke.pay,
    "dodge": duke.dodge,
    "sell": shop.sell,
}

AIMED = {("buy", "pint"): "give", ("pay", "maureen"): "give", ("pay", "rudd"): "bail"}
"""Verbs that mean another when they are aimed at this noun."""
ONLY_FOR = {"pay": "duke", "dodge": "duke", "bail": "rudd"}

MENUS: dict[Menu, tuple[Rule, Callable[[Pub], None]]] = {
    "learn": (learning.learn, lambda pub: syllabus.shortlist(pub, _on_offer(pub))),
    "buy": (shop.buy, shop.show),
    "train": (learning.train, lambda pub: pub.tell("local.gym", n=pub.terms.training_fee)),
}
"""Verbs that, with no noun, lay out the choices: the rule, and how the choices are told."""


def preview(pub: Pub, action: Action, setup: Setup) -> Preview:
    verb = _meant(action)
    if verb in LOOKING:
        return LOOKING[verb](pub, action)
    if pub.state.over:
        raise Refusal("season.finished")
    if action.actor:
        raise Refusal("local.no_orders")
    if verb == "leave":
        return evenings.leave(pub, setup)
    if verb == "back":
        return _open(pub, "")
    for menu, (rule, _) in MENUS.items():
        if verb == menu:
            return rule(pub, action) if action.target else _open(pub, menu)
    if verb in DOING:
        return DOING[verb](pub, action)
    if verb in vocabulary.families(pub.book.catalog):
        return looking.gesture(pub, action)
    return pub.remark(action, "local.not_here", [f"verb:{verb}"])


def _meant(action: Action) -> str:
    """A few verbs mean another, or nothing, according to whom they are aimed at."""
    if action.verb == "buy" and action.target.startswith(KNACK):
        return "learn"
    verb = AIMED.get((action.verb, action.target), action.verb)
    if verb in ONLY_FOR and action.target not in ("", ONLY_FOR[verb]):
        return "not_here"
    if verb == "give" and action.using not in ("", "pint"):
        return "not_here"
    return verb


def _open(pub: Pub, menu: Menu) -> Preview:
    action = Action(menu or "back")

    def run() -> None:
        if menu:
            MENUS[menu][1](pub)
        else:
            pub.tell("local.back")
        pub.evening.menu = menu if _has_choices(pub, menu) else ""

    if menu == pub.evening.menu:
        return glance(action, run)
    return Preview(action, run, stakes=(Event(f"local.stake_{action.verb}"),) if menu else ())


def apply(pub: Pub, chosen: Preview) -> list[Happening]:
    pub.happenings = []
    chosen.run()
    evening = pub.state.evening
    if chosen.acts and evening and evening.menu:
        stays = chosen.action.verb == evening.menu and _has_choices(pub, evening.menu)
        evening.menu = evening.menu if stays else ""
    return pub.happenings


def _possible(pub: Pub, rule: Rule, actions: list[Action]) -> Iterator[Preview]:
    for action in actions:
        try:
            found = rule(pub, action)
        except Refusal:
            continue
        if found.acts:
            yield found


def _choices(pub: Pub, menu: Menu) -> Iterator[Preview]:
    if not menu:
        return iter(())
    if menu == "buy":
        nouns = [WARE + key for key in reversed(shop.stock(pub))]
    else:
        keys = [*pub.terms.tips, *pub.state.studies, *pub.book.knacks.knacks]
        nouns = [KNACK + key for key in dict.fromkeys(keys)]
    return _possible(pub, MENUS[menu][0], [Action(menu, noun) for noun in nouns])


def _has_choices(pub: Pub, menu: Menu) -> bool:
    return next(_choices(pub, menu), None) is not None


def _on_offer(pub: Pub) -> list[str]:
    listed = islice(_choices(pub, "learn"), MOST_LISTED)
    return [each.action.target.removeprefix(KNACK) for each in listed]


def suggested(pub: Pub, setup: Setup) -> list[Preview]:
    if pub.state.over:
        return []
    evening = pub.evening
    if evening.menu:
        return [*islice(_choices(pub, evening.menu), MOST_LISTED), _open(pub, "")]
    actions = [] if evening.tellings else [Action("retell")]
    if evening.due:
        actions += [Action("pay"), Action("dodge")]
    actions += [Action(menu) for menu in MENUS if _has_choices(pub, menu)]
    actions += [Action("bail"), Action("invite")]
    if "rudd_sour" in pub.tags():
        actions.append(Action("give", "rudd"))
    found = _possible(pub, lambda pub, action: preview(pub, action, setup), actions)
    return [*found, evenings.leave(pub, setup)]

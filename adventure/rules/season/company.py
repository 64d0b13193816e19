"""The people at the local: telling them the last jib, talking, and treating Rudd."""

from adventure.actions import Action, Missing, Preview, Refusal
from adventure.catalog.prose import label
from adventure.events import Event
from adventure.rules.offers import glance
from adventure.rules.season import shop
from adventure.rules.season.pub import Pub, deal

GROWTH = (2, 5, 20)
"""How much bigger the numbers are at each telling."""
EXPLOITS_A_TELLING = 2


def retell(pub: Pub, action: Action) -> Preview:
    """The first telling turns the jib's tales into History Points. The rest are for pleasure."""
    evening = pub.evening
    if evening.tellings == len(GROWTH):
        return pub.remark(action, "retelling.worn_out")

    def run() -> None:
        result, times = pub.state.results[-1], GROWTH[evening.tellings]
        evening.tellings += 1
        tags = [f"telling:{evening.tellings}"]
        many = label(pub.book.catalog, f"many.{evening.tellings}")
        pub.tell("retelling.opens", tags=tags)
        for _ in range(EXPLOITS_A_TELLING):
            pub.tell("retelling.exploit", tags=tags, many=many)
        if result.best:
            prize = pub.book.item(result.best).called
            pub.tell("retelling.haul", tags=tags, prize=prize, n=result.best_worth * times)
        pub.tell("retelling.closes", tags=tags, n=result.take * times, many=many)
        if evening.tellings > 1:
            pub.tell("retelling.only_talk")
        enter_history(pub)

    stakes = (Event("local.stake_history", {"n": evening.untold}),) if evening.untold else ()
    return Preview(Action("retell"), run, stakes=stakes)


def enter_history(pub: Pub) -> None:
    if points := pub.evening.untold:
        pub.state.history += points
        pub.evening.untold = 0
        pub.tell("local.history", n=points)


def bail(pub: Pub, action: Action) -> Preview:
    if not pub.rudd_inside:
        raise Refusal("local.rudd_free")
    return _treat(pub, Action("bail", "rudd"), "bailed", pub.terms.rudd_bail, pub.terms.rudd_bailed)


def stand_a_pint(pub: Pub, action: Action) -> Preview:
    if action.target == "duke":
        raise Refusal("local.duke_wants_cash")
    if action.target != "rudd":
        return pub.remark(action, "local.slate")
    _need_rudd(pub, "pint")
    return _treat(pub, Action("give", "rudd", "pint"), "pint", pub.book.goods["beer"].price, 1)


def invite(pub: Pub, action: Action) -> Preview:
    if action.target not in ("", "rudd"):
        raise Refusal("local.stays_here", what=pub.name(action.target))
    _need_rudd(pub, "invited")
    if "rudd_sour" in pub.tags():
        raise Refusal("local.rudd_sulks")
    return _treat(pub, Action("invite", "rudd"), "invited", pub.terms.rudd_fare, 0)


def _need_rudd(pub: Pub, favour: str) -> None:
    if pub.rudd_inside:
        raise Refusal("local.rudd_away", n=pub.terms.rudd_bail)
    if favour in pub.evening.done:
        raise Refusal(f"local.{favour}_already")


def _treat(pub: Pub, action: Action, favour: str, price: int, cheer: int) -> Preview:
    shop.check_affordable(pub, price)

    def run() -> None:
        pub.state.bank -= price
        pub.state.rudd_temper += cheer
        pub.evening.done.append(favour)
        pub.tell(f"local.{favour}", about="rudd")
        pub.tell("local.spent", n=price)

    stakes = Event("local.stake_cash", {"n": price}), Event(f"local.stake_{favour}")
    return deal(action, run, *stakes, warning=shop.dips_into_dukes(pub, price))


def talk(pub: Pub, action: Action) -> Preview:
    fittings = pub.book.local.fittings
    if not action.target:
        people = tuple(key for key, each in fittings.items() if each.talk)
        raise Missing("refuse.whom", "target", people, verb="talk to")
    listener = fittings.get(action.target)
    if not (listener and listener.talk):
        return pub.remark(action, "local.no_answer", what=pub.name(action.target))

    def run() -> None:
        pub.tell("local.said", lines=listener.talk, about=action.target)
        if "gossip" in listener.tags and pub.to_play:
            fixture = pub.season.fixtures[pub.to_play[0]]
            pub.tell("local.said", lines=fixture.rumour)
            pub.tell("sheet.burden", title=fixture.title, effect=fixture.effect)

    return glance(action, run)

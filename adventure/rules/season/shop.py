"""Lenny's suitcase: clothes, jewellery, kit and drink, each with an effect."""

from adventure.actions import Action, Preview, Refusal
from adventure.catalog.season import Ware
from adventure.events import Event
from adventure.rules.season.pub import WARE, Pub, deal

RESALE_DIVISOR = 2


def stock(pub: Pub) -> dict[str, Ware]:
    played = len(pub.state.results)
    return {
        key: ware
        for key, ware in pub.book.local.wares.items()
        if ware.from_fixture <= played and key not in pub.state.kit
    }


def show(pub: Pub) -> None:
    pub.tell("local.shop", about="lenny")
    for key, ware in stock(pub).items():
        pub.tell("local.ware", what=pub.name(WARE + key), n=ware.price, effect=ware.effect)


def check_affordable(pub: Pub, price: int) -> None:
    if price > pub.state.bank:
        raise Refusal("local.cannot_afford", n=price)


def dips_into_dukes(pub: Pub, price: int) -> Event | None:
    """The question to ask before spending what Big Duke is waiting for."""
    due = pub.evening.due
    crosses = pub.state.bank - price < due <= pub.state.bank
    return Event("local.warn_short", {"n": due}) if crosses else None


def buy(pub: Pub, action: Action) -> Preview:
    key, name = action.target.removeprefix(WARE), pub.name(action.target)
    if key not in stock(pub):
        raise Refusal("local.got_one" if key in pub.state.kit else "local.not_sold", what=name)
    ware = stock(pub)[key]
    if action.count > ware.count:
        raise Refusal("local.only_one", what=name)
    check_affordable(pub, ware.price)

    def run() -> None:
        pub.state.bank -= ware.price
        pub.state.kit[key] = ware.count
        pub.tell("local.pitch", lines=ware.pitch, about=WARE + key)
        pub.tell("local.bought", what=name, n=ware.price, effect=ware.effect)

    cost = Event("local.stake_cash", {"n": ware.price})
    return deal(Action("buy", WARE + key), run, cost, warning=dips_into_dukes(pub, ware.price))


def sell(pub: Pub, action: Action) -> Preview:
    key = action.target.removeprefix(WARE)
    if key not in pub.state.kit:
        raise Refusal("local.not_yours")
    price = pub.book.local.wares[key].price // RESALE_DIVISOR

    def run() -> None:
        del pub.state.kit[key]
        pub.state.bank += price
        pub.tell("local.sold", what=pub.name(WARE + key), n=price)

    return deal(Action("sell", WARE + key), run, Event("local.stake_gain", {"n": price}))

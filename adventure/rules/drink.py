"""Buying, drinking, eating and smoking."""

from functools import partial

from adventure.actions import Action, Missing, Preview, Refusal
from adventure.rules import checks, items, strain
from adventure.rules.jib import Jib
from adventure.rules.offers import offer, stake
from adventure.rules.state import Item, Thing

SALE = "sale:"
"""Before a key, the id of goods that are for sale here."""
MOST_BOUGHT = 24


def stocked(jib: Jib) -> dict[str, Thing]:
    """The key of everything sold in this street, and who sells it: by choice, one who will."""
    dry = jib.twisted("dry")
    return {
        key: thing
        for thing in sorted(jib.things, key=_serves_him)
        for key in jib.kind(thing).sells
        if not (dry and jib.book.goods[key].doses)
    }


def for_sale(jib: Jib) -> dict[str, Thing]:
    return {key: seller for key, seller in stocked(jib).items() if _serves_him(seller)}


def _serves_him(seller: Thing) -> bool:
    return "roused" not in seller.done and "caught" not in seller.done


def price_of(jib: Jib, key: str) -> int:
    return jib.book.goods[key].price * (100 + checks.perk(jib, "price")) // 100


def _stood_a_drink(jib: Jib, key: str) -> bool:
    return jib.state.boor.background == "bracelet" and jib.book.goods[key].doses > 0


def _no_police(jib: Jib) -> None:
    if jib.danger in ("police", "chase", "gate"):
        raise Refusal("drink.police")


def key_of(noun: str) -> str:
    """The goods meant, whether they are for sale, carried or lying about."""
    return noun.removeprefix(SALE).removeprefix(items.LOOSE)


def buy(jib: Jib, action: Action, *, as_gift: bool = False) -> Preview:
    stock, key = for_sale(jib), key_of(action.target)
    if key not in stock and (seller := stocked(jib).get(key)):
        raise jib.refusal("drink.barred", seller)
    if not stock:
        raise Refusal("drink.no_shop")
    if key not in stock:
        if key and not jib.thing(key):
            raise Refusal("drink.not_sold", what=price_list(jib))
        raise Missing("refuse.what", "target", tuple(SALE + each for each in stock), verb="buy")
    count = min(action.count or 1, MOST_BOUGHT)
    bought = Item(id=key, key=key, count=count)
    resolved = Action("buy", SALE + key, count=count)
    if _stood_a_drink(jib, key) and not as_gift:
        return offer(jib, resolved, partial(_be_treated, jib, stock[key], bought))
    cost = price_of(jib, key) * count
    if cost > jib.state.boor.cash:
        raise jib.refusal("drink.cannot_afford", bought, n=cost)

    def run() -> None:
        items.pay(jib, cost)
        jib.tell("drink.bought", stock[key], bought)
        jib.tell("pockets.paid", n=cost)
        items.gain(jib, bought)

    return offer(jib, resolved, run, stake("stakes.cash", n=cost))


def price_list(jib: Jib, seller: Thing | None = None) -> str:
    stock = [key for key in for_sale(jib) if not seller or key in jib.kind(seller).sells]
    return ", ".join(f"{jib.book.goods[key].called.bare} {price_of(jib, key)}" for key in stock)


def _be_treated(jib: Jib, seller: Thing, drink: Item) -> None:
    jib.tell("backgrounds.free_drink", seller, drink)
    take_dose(jib)


def choose(jib: Jib, action: Action, tag: str) -> Item:
    """What is to be drunk, eaten or smoked. Something for sale must be bought first."""
    key = key_of(action.target)
    carried = jib.carried(tag)
    item = jib.held(key)
    if item is None and carried and not key:
        item = carried[0]
    if item is None:
        sold = key in for_sale(jib) or (not key and tag == "drink" and "beer" in for_sale(jib))
        raise Refusal("drink.buy_first" if sold else "drink.none", verb=action.verb)
    if not jib.tagged(item, tag):
        raise jib.refusal("drink.unfit", item, verb=action.verb)
    return item


def drink(jib: Jib, action: Action) -> Preview:
    _no_police(jib)
    item = choose(jib, action, "drink")

    def run() -> None:
        jib.tell("drink.drunk", None, item)
        sip(jib, item)
        take_dose(jib)

    return offer(jib, Action("drink", item.id), run, stake("stakes.drink"))


def sip(jib: Jib, item: Item) -> None:
    """Use one dose. The last leaves an empty."""
    goods = jib.goods(item)
    item.sips += 1
    if item.sips >= goods.doses:
        left_over = item.sips - goods.doses
        items.part_with(jib, item)
        item.sips = left_over
        items.pocket(jib, Item(id=goods.empty, key=goods.empty))


def take_dose(jib: Jib) -> None:
    minutes = jib.tuning.drink_minutes + checks.perk(jib, "drink_minutes")
    jib.state.boor.drunk_until = jib.state.minute + minutes
    jib.count("drinks")
    strain.drink(jib)
    if jib.state.tally["drinks"] == 1 and jib.state.boor.background != "birthday":
        jib.tell("hints.drunk", n=minutes)


def eat(jib: Jib, action: Action) -> Preview:
    """Scram soaks up the drink: the way to steady your hands before a theft."""
    item = choose(jib, action, "food")

    def run() -> None:
        jib.tell("drink.eaten", None, items.part_with(jib, item))
        jib.count("meals")
        strain.eat(jib)
        if jib.state.boor.drunk_until > jib.state.minute:
            jib.state.boor.drunk_until = 0
            jib.tell("drink.sobered")

    return offer(jib, Action("eat", item.id), run)


def smoke(jib: Jib, action: Action) -> Preview:
    item, minutes = choose(jib, action, "smoke"), jib.printed.turn_minutes

    def run() -> None:
        jib.tell("drink.smoked", None, items.part_with(jib, item))
        jib.count("smoked")
        jib.heat(jib.tuning.heat_smoke)
        jib.spend(minutes)

    cools = stake("stakes.cools", n=-jib.tuning.heat_smoke)
    return offer(jib, Action("smoke", item.id), run, cools, minutes=minutes)

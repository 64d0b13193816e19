"""Picking up, dropping, wearing, giving, selling and redeeming."""

from functools import partial

from adventure.actions import Action, Missing, Preview, Refusal
from adventure.events import Event
from adventure.rules import distraction, drink, items, rudd, theft
from adventure.rules.jib import Jib
from adventure.rules.offers import choose_item, choose_thing, glance, offer, parting_with, stake
from adventure.rules.situation import FACING_POLICE
from adventure.rules.state import Item, Thing


def loose(jib: Jib, noun: str) -> Item | None:
    return next((item for item in jib.state.street.ground if item.id == noun), None)


def take(jib: Jib, action: Action) -> Preview:
    """Pick up what is loose. Taking what is somebody's is a grab."""
    ground = jib.state.street.ground
    owner = jib.thing(action.target)
    noun = action.target
    if owner and noun == owner.id and jib.kind(owner).supply and not jib.is_a(owner, "person"):
        noun = items.LOOSE + next(iter(jib.kind(owner).supply))
    if not noun and ground and action.verb == "take":
        if len(ground) > 1:
            raise Missing("refuse.what", "target", tuple(each.id for each in ground), verb="take")
        noun = ground[0].id
    item = loose(jib, noun) or loose(jib, items.LOOSE + noun)
    if item is None:
        if noun.startswith(drink.SALE) and action.verb == "take":
            wanted = Item(id=noun, key=drink.key_of(noun))
            raise jib.refusal("pockets.for_sale", wanted, n=drink.price_of(jib, wanted.key))
        if jib.danger:
            raise Refusal(f"danger.{jib.danger}")
        return theft.grab(jib, action if action.target else Action("nick"))
    count = min(action.count or item.count, items.room_for(jib, item))
    if not count:
        raise Refusal("pockets.full", n=jib.tuning.max_missiles)

    def run() -> None:
        taken = items.split_off(ground, item, count)
        jib.tell("pockets.picked_up", None, taken)
        items.gain(jib, taken)

    return offer(jib, Action("take", item.id, count=count), run)


def _movable(jib: Jib, noun: str, verb: str, slot: str = "target") -> Item:
    item = choose_item(jib, noun, verb, slot)
    if jib.tagged(item, "fixed"):
        raise jib.refusal("pockets.fixed", item)
    return item


def drop(jib: Jib, action: Action) -> Preview:
    item, count = _movable(jib, action.target, "drop"), action.count or 1
    if item.worth and jib.danger in FACING_POLICE:
        raise Refusal("pockets.watched")

    def run() -> None:
        dropped = items.part_with(jib, item, count)
        what = items.counted(jib, dropped)
        key = "pockets.dropped_several" if dropped.count > 1 else "pockets.dropped"
        jib.tell(key, None, items.put_down(jib, dropped), what=what)

    return offer(jib, Action("drop", item.id, count=count), run, risky=bool(item.worth))


def wear(jib: Jib, action: Action) -> Preview:
    item = choose_item(jib, action.target, action.verb)
    wanted = action.verb == "wear"
    if not jib.tagged(item, "wear"):
        raise jib.refusal(
            "pockets.to_hand" if jib.tagged(item, "weapon") else "pockets.unwearable", item
        )
    if jib.tagged(item, "fixed"):
        raise jib.refusal("pockets.fixed", item)
    if item.worn == wanted:
        raise jib.refusal("pockets.already_on" if wanted else "pockets.already_off", item)

    def run() -> None:
        item.worn = wanted
        jib.tell("pockets.worn" if wanted else "pockets.removed", None, item)
        if wanted and jib.tagged(item, "rival"):
            rudd.see_colours(jib)

    return offer(jib, Action(action.verb, item.id), run)


def give(jib: Jib, action: Action) -> Preview:
    item = _movable(jib, action.using, "give", "using")
    robbed = (thing.id for thing in jib.things if item.id.startswith(thing.id))
    whom = action.target or (next(robbed, "") if "back" in action.said.split() else "")
    taker = choose_thing(jib, whom, lambda thing: jib.is_a(thing, "person"), "give it to")
    if not jib.is_a(taker, "person") or taker.down:
        raise jib.refusal("pockets.no_taker", taker)
    resolved = Action("give", taker.id, item.id)
    if jib.tagged(item, "flyer"):
        return _leaflet(jib, resolved, taker, item)
    hand_over = partial(_hand_over, jib, taker, item)
    treat = next((tag for tag in ("drink", "food") if jib.tagged(item, tag)), "")
    if treat and distraction.distractable(jib, taker) and not jib.danger:
        return distraction.play_on(jib, resolved, taker, treat, hand_over)
    cost, dear = stake("stakes.item", item=jib.name(item)), not treat or bool(item.worth)
    gift = offer(jib, resolved, hand_over, cost, risky=dear)
    return parting_with(jib, gift, item)


def _hand_over(jib: Jib, taker: Thing, item: Item) -> None:
    items.give_up(jib, item)
    jib.tell("pockets.given", taker, item)
    if item.worth or jib.goods(item).price or jib.tagged(item, "food"):
        distraction.please(jib, taker)


def _leaflet(jib: Jib, action: Action, reader: Thing, flyer: Item) -> Preview:
    offended = any(jib.is_a(reader, tag) for tag in jib.goods(flyer).offends)

    def run() -> None:
        items.part_with(jib, flyer)
        reader.impression = jib.tuning.flyer * (-1 if offended else 1)
        jib.tell("pockets.flyer_backfires" if offended else "pockets.flyer_works", reader, flyer)
        jib.tell("pockets.impression", reader, change=f"{reader.impression:+}")
        if not offended:
            jib.count("converts")

    return offer(jib, action, run)


def show(jib: Jib, action: Action) -> Preview:
    item = choose_item(jib, action.using, "show", "using")
    if jib.tagged(item, "flyer"):
        return give(jib, action)
    viewer = choose_thing(jib, action.target, lambda thing: jib.is_a(thing, "person"), "show it to")
    return glance(action, partial(jib.tell, "pockets.shown", viewer, item))


def sell(jib: Jib, action: Action) -> Preview:
    """A fence pays half, but cash is safe from a collar and passes the gate unremarked."""
    to_whom = any(thing.id == action.target for thing in jib.things)
    item = _movable(jib, action.using if to_whom else action.target, "sell")
    if jib.tagged(item, "ticket") and jib.thing_that_is("kiosk"):
        return redeem(jib, action)
    price = jib.goods(item).resale or item.worth * jib.tuning.fence_share // 100
    fence = next(
        (each for each in jib.things if jib.is_a(each, "fence") and "caught" not in each.done), None
    )
    if fence is None:
        raise Refusal("pockets.no_fence")
    if not price:
        raise jib.refusal("pockets.worthless", item)

    def run() -> None:
        jib.tell("pockets.sold", fence, items.part_with(jib, item))
        items.gain_cash(jib, price)
        jib.count("fenced")
        if item.id.startswith(fence.id):
            jib.count("sold_back")

    sale = offer(jib, Action("sell", item.id), run, stake("stakes.fetches", n=price))
    loss = Event("warn.sale", {"item": jib.name(item), "n": item.worth, "price": price})
    return sale._replace(warning=loss) if item.grade == "A" else sale


def redeem(jib: Jib, action: Action) -> Preview:
    tickets, kiosk = jib.carried("ticket"), jib.thing_that_is("kiosk")
    if not tickets:
        raise Refusal("pockets.no_ticket")
    if kiosk is None:
        raise Refusal("pockets.no_kiosk")
    if jib.danger not in ("", "gate"):
        raise Refusal(f"danger.{jib.danger}")

    def run() -> None:
        for ticket in tickets:
            items.part_with(jib, ticket, ticket.count)
            jib.tell(
                "pockets.redeemed", kiosk, ticket, tags=["success" if ticket.prize else "failure"]
            )
            if ticket.prize:
                items.gain_cash(jib, ticket.prize)
                jib.count("lottery")

    return offer(jib, Action("redeem", tickets[0].id), run, stake("stakes.winnings"))

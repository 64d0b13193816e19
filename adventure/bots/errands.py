"""Plans for small business: picking up, cashing in, keepsakes and drink."""

from collections.abc import Iterator

from adventure.actions import Action
from adventure.bots.deeds import JINX
from adventure.bots.marks import use_of
from adventure.bots.outlook import Outlook
from adventure.bots.plans import FUSS, Plan, offered, staked
from adventure.rules import drink, items, situation


def business(view: Outlook) -> Iterator[Plan]:
    jib, boor = view.jib, view.state.boor
    if jib.carried("ticket") and (redeem := offered(jib, Action("redeem"))):
        yield Plan(redeem, "redeem", sure=view.prospect + 2 * FUSS, subject="ticket")
    if view.danger:
        return
    for item in view.state.street.ground:
        if item.grade == "A":
            continue  # If it is lying there, he put it there.
        value = (item.worth or use_of(view, jib.goods(item))) * items.room_for(jib, item)
        if value > FUSS and (take := offered(jib, Action("take", item.id))):
            yield Plan(take, "pick_up", sure=value, subject=item.id)
    if boor.jinxed and (ward := offered(jib, Action("ward"))):
        yield Plan(ward, "ward", win=JINX, subject="jinx")
    if boor.background == "dead_friend" and (toast := offered(jib, Action("toast"))):
        yield Plan(toast, "toast", sure=view.tale("toasts") + view.juice(), subject="toast")
    yield from _disposals(view)
    yield from _keepsakes(view)
    yield from _drinks(view)


def _disposals(view: Outlook) -> Iterator[Plan]:
    """Selling swag back for the tale, and shedding a rich item that is not worth the gate."""
    jib = view.jib
    fence, rich = jib.thing_that_is("fence"), jib.carried("A")
    cut = 1 - jib.tuning.fence_share / 100
    wishes = []
    if fence and (tale := view.tale("sold_back")):
        stolen = (item for item in view.state.boor.items if item.id.startswith(fence.id))
        wishes += [("sell", "sell_back", item, tale - item.worth * cut) for item in stolen]
    if len(rich) == 1 and view.turns <= 1:
        relief = view.caution * view.searched * view.prospect
        wishes.append(("sell", "ditch", rich[0], relief - rich[0].worth * cut))
        if view.last_street:
            wishes.append(("drop", "ditch", rich[0], relief - rich[0].worth))
    for verb, why, item, gain in wishes:
        if gain > FUSS and (preview := offered(jib, Action(verb, item.id))):
            yield Plan(preview, why, sure=gain, subject="swag")


def _keepsakes(view: Outlook) -> Iterator[Plan]:
    """Things done to a bystander for the tale alone."""
    jib, state = view.jib, view.state
    flyers = jib.carried("flyer")
    for thing in jib.things:
        wishes = []
        if state.boor.exposures and (thing.kind, thing.form) not in state.photos:
            wishes.append(("photos", Action("photograph", thing.id)))
        if jib.is_a(thing, "person") and thing.kind != "rudd":
            if jib.held("pie"):
                wishes.append(("gave_pie", Action("give", thing.id, "pie")))
            if flyers and not set(jib.goods(flyers[0]).offends) & set(jib.kind(thing).tags):
                wishes.append(("converts", Action("give", thing.id, flyers[0].id)))
        for tally, action in wishes:
            if (value := view.tale(tally)) > FUSS and (preview := offered(jib, action)):
                lose = -view.heat(jib.tuning.heat_failure) - 2 * FUSS
                yield Plan(preview, "tale", lose=lose, sure=value, subject=tally)


def _drinks(view: Outlook) -> Iterator[Plan]:
    jib, state = view.jib, view.state
    can_carry_out = state.boor.background != "bracelet"
    if can_carry_out and not jib.carried("drink"):
        if state.rudd.along and view.turns > 2:
            yield from _buy(view, "beer", 3 * FUSS, "round")
        if jib.carried("A"):
            yield from _buy(view, "beer", view.searched * view.prospect / 4, "stock_up")
    if view.last_street:
        value = _dutch_courage(view)
    elif view.policy.drinks:
        value = 40
    else:
        value = -40
    value = view.tale("drinks") + (0 if situation.drunk(state) else value)
    if value > FUSS and (sip := offered(jib, Action("drink"))):
        yield Plan(sip, "drink", sure=value, subject="drink")
    elif not jib.carried("drink"):
        regular = view.policy.drinks or state.boor.background == "dead_friend"
        if regular and view.turns > 3 and can_carry_out:
            yield from _buy(view, "wine", 120 + view.tale("toasts"), "stock_up")
        yield from _buy(view, "beer", value - FUSS, "stock_up")


def _dutch_courage(view: Outlook) -> float:
    """What a drink adds to the save at the gate, where anything rich is sure to be met."""
    jib, heat = view.jib, view.state.heat
    if jib.carried("A"):
        met, stake, heat = 1.0, view.prospect, heat - jib.tuning.rich_at_gate
    else:
        met, stake = jib.printed.gate_police / 6, view.collar()
    safer = view.fails(heat) - view.fails(heat, jib.printed.drink_save)
    return met * safer * stake


def _buy(view: Outlook, key: str, value: float, why: str) -> Iterator[Plan]:
    if value > FUSS and (buy := offered(view.jib, Action("buy", drink.SALE + key))):
        yield Plan(buy, why, sure=value - view.cash(staked(buy, "stakes.cash")), subject="drink")

"""Plans from content's own deeds, and small business: shopping, picking up, cashing in."""

from collections.abc import Iterator

from adventure.actions import Action
from adventure.bots.marks import use_of
from adventure.bots.outlook import Outlook
from adventure.bots.plans import FUSS, Plan, average, chance, offered, staked
from adventure.bots.policies import Way
from adventure.catalog.deeds import Deed, Outcome, Trick
from adventure.rules import checks, deeds, drink, items, situation
from adventure.rules.state import Thing

TALK_DEPTH = 3
JINX = 25
TIP_OFF = 20


def deeds_of(view: Outlook, thing: Thing) -> Iterator[Plan]:
    jib = view.jib
    waiting = [key for each, key, _ in deeds.choices(jib) if each is thing]
    for key, deed in jib.kind(thing).deeds.items():
        typed = deed.topic or (deed.verbs and deed.verbs[0] != "arrive") or deed.opens
        if not (key in waiting or (typed and not waiting)):
            continue
        win, lose, sure = _results(view, thing, deed, TALK_DEPTH)
        if max(win, lose) + sure <= FUSS and not view.danger:
            continue
        if not deeds.is_open(jib, thing, key, deed):
            continue
        action = deeds.action_for(thing, key, deed)
        if key in waiting:
            action = action._replace(verb="answer")
        elif action.verb == "arrive":
            action = action._replace(verb=deed.verbs[-1])
        if preview := offered(jib, action):
            yield Plan(preview, "deed", _way(deed), win, lose, sure, subject=f"{thing.id} deed")


def _way(deed: Deed) -> Way:
    if "fight" in deed.does or "unguard" in deed.does:
        return "bruiser"
    return "gobshite" if deed.check == "patter" else "dipper" if deed.risky else "any"


def _results(view: Outlook, thing: Thing, deed: Deed, depth: int) -> tuple[float, float, float]:
    """What a deed is worth when won, when lost, and either way."""
    appetite = view.policy.appetite(_way(deed))
    sure = _worth(view, thing, deed, appetite, depth) - view.cash(deed.costs)
    sure -= view.stir * deed.risky
    if deed.takes and (given := view.jib.carried(*deed.takes)):
        sure -= given[0].worth + view.jib.goods(given[0]).price
    win = _worth(view, thing, deed.won, appetite, depth) if deed.won else 0
    lose = _worth(view, thing, deed.lost, appetite, depth) if deed.lost else 0
    return win, lose, sure


def _expected(view: Outlook, thing: Thing, deed: Deed, depth: int) -> float:
    win, lose, sure = _results(view, thing, deed, depth)
    odds = checks.check(view.jib, deed.check, thing) if deed.check else None
    wins = chance(odds, deed.modifier) if odds else deed.chance / 6
    return wins * win + (1 - wins) * lose + sure


def _worth(view: Outlook, thing: Thing, outcome: Outcome, appetite: float, depth: int) -> float:
    jib = view.jib
    gain = view.loot(outcome.loot) + outcome.grabs * view.loot("C") / 2
    gain += average(outcome.cash) if outcome.cash else 0
    value = appetite * gain + view.juice(outcome.juice) - view.heat(outcome.heat)
    value -= view.time(outcome.minutes) + view.noise(outcome.police, outcome.heat)
    for key, count in outcome.gives.items():
        value += use_of(view, jib.book.goods[key]) * average(count)
    for tally in (outcome.tale, *outcome.sets):
        value += view.tale(tally)
    for trick in outcome.does:
        value += _trick(view, thing, trick, outcome)
    if outcome.provokes:
        value += min(view.crowd, 0) * outcome.provokes / 6
    if outcome.opens and depth:
        value += _best_answer(view, thing, outcome.opens, depth - 1)
    return value


def _best_answer(view: Outlook, thing: Thing, node: str, depth: int) -> float:
    jib, best = view.jib, 0.0
    for key in jib.kind(thing).nodes[node].choices:
        deed = jib.kind(thing).deeds[key]
        wanted = deed.takes or deed.needs
        able = deed.costs <= view.state.boor.cash and (not wanted or jib.carried(*wanted))
        if able and deed.opens != node and deeds.is_open(jib, thing, key, deed):
            best = max(best, _expected(view, thing, deed, depth) - FUSS)
    return best


def _trick(view: Outlook, thing: Thing, trick: Trick, outcome: Outcome) -> float:
    jib, state, kind = view.jib, view.state, view.jib.kind(thing)
    match trick:
        case "clear" if thing.barring:
            toll = kind.deeds[kind.toll]
            jinx = JINX * ("jinx" in toll.does)
            return view.time(toll.minutes) + view.heat(toll.heat) + jinx
        case "vanish" if thing.police:
            return view.meeting(state.heat)
        case "jinx":
            return -JINX
        case "ward":
            return JINX * state.boor.jinxed
        case "sully" if jib.held("suit"):
            return -jib.book.tales["story"].points
        case "cool":
            return -view.heat(-state.heat)
        case "drink":
            return view.tale("drinks") - 40 * view.policy.dipper * (not situation.drunk(state))
        case "unguard":
            marks = (each for each in jib.things if each.attempts and not each.unguarded)
            return sum(view.loot(mark.grade) for mark in marks) * view.policy.bruiser / 3
        case "tip_off" if "tipped_off" not in state.street.once:
            return TIP_OFF
        case "fight":
            gain = view.policy.bruiser * view.loot("B") + view.tale("felled") + view.tale("routs")
            cost = view.time(jib.printed.turn_minutes) + view.heat(jib.tuning.heat_violence)
            return 0.75 * gain - 0.25 * view.down - cost - view.noise(jib.printed.crime_police, 2)
        case "follow":
            return view.crowd
        case "rudd_joins" | "rudd_leaves":
            return rudds_company(view) * (1 if trick == "rudd_joins" else -1)
        case "old_chant" if "old_chant" not in state.flags:
            return view.tale("old_chant") + 15 * view.turns * view.policy.gobshite
        case "promise":
            return view.tale("promise_kept") - 2 * view.loot("B") - 40
        case "settle":
            owed = sum(item.worth for item in situation.promised_items(state))
            curse = view.prospect / 5 * (view.danger == "gate")
            return jib.book.tales["promise"].points + curse - owed
    return 0


def rudds_company(view: Outlook) -> float:
    """He is a tale to get home and a collar to spare, and a drink keeps him."""
    state = view.state
    if state.rudd.along and state.rudd.thirst < view.jib.tuning.rudd_thirsty:
        return 0
    return view.jib.book.tales["rudd_home"].points + 50


def business(view: Outlook) -> Iterator[Plan]:
    jib, boor = view.jib, view.state.boor
    if jib.carried("ticket") and (redeem := offered(jib, Action("redeem"))):
        yield Plan(redeem, "redeem", sure=view.prospect + 2 * FUSS, subject="ticket")
    if view.danger:
        return
    for item in view.state.street.ground:
        value = (item.worth or use_of(view, jib.goods(item))) * items.room_for(jib, item)
        if value > FUSS and (take := offered(jib, Action("take", item.id))):
            yield Plan(take, "pick_up", sure=value, subject=item.id)
    for item in jib.carried("loot"):
        fence = jib.thing(item.id.partition("+")[0])
        gain = view.tale("sold_back") - item.worth * (1 - jib.tuning.fence_share / 100)
        if fence and gain > FUSS and (sell := offered(jib, Action("sell", item.id))):
            yield Plan(sell, "sell_back", sure=gain, subject="fence")
    if boor.jinxed and (ward := offered(jib, Action("ward"))):
        yield Plan(ward, "ward", win=JINX, subject="jinx")
    if boor.background == "dead_friend" and (toast := offered(jib, Action("toast"))):
        yield Plan(toast, "toast", sure=view.tale("toasts") + view.juice(), subject="toast")
    yield from _keepsakes(view)
    yield from _drinks(view)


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
    if jib.thing("rudd") and not jib.carried("drink") and can_carry_out:
        yield from _buy(view, "beer", rudds_company(view) - FUSS, "round")
    if not state.blocks and view.slack < view.pace:
        gate = 1 if jib.carried("A") else jib.printed.gate_police / 6
        stake = view.prospect if jib.carried("A") else view.collar()
        safer = view.fails(state.heat) - view.fails(state.heat, jib.printed.drink_save)
        value = gate * safer * stake * (state.street.district != "station")
    else:
        value = 40 * view.policy.drinks - 40 * (not view.policy.drinks)
    value = view.tale("drinks") + (0 if situation.drunk(state) else value)
    if value > FUSS and (sip := offered(jib, Action("drink"))):
        yield Plan(sip, "drink", sure=value, subject="drink")
    elif not jib.carried("drink"):
        regular = view.policy.drinks or state.boor.background == "dead_friend"
        if regular and view.turns > 3 and can_carry_out:
            yield from _buy(view, "wine", 120 + view.tale("toasts"), "stock_up")
        yield from _buy(view, "beer", value - FUSS, "stock_up")


def _buy(view: Outlook, key: str, value: float, why: str) -> Iterator[Plan]:
    if value > FUSS and (buy := offered(view.jib, Action("buy", drink.SALE + key))):
        yield Plan(buy, why, sure=value - view.cash(staked(buy, "stakes.cash")), subject="drink")

"""Finds and performs the deeds that content gives a thing, dialogue included."""

from collections.abc import Iterator
from functools import partial

from adventure.actions import Action, Preview, Refusal
from adventure.catalog.deeds import Deed
from adventure.dice import Dice, Modifier, Odds, in_six
from adventure.events import Event, holds
from adventure.rules import arrivals, checks, drink, items, outcomes, topics
from adventure.rules.jib import Jib
from adventure.rules.offers import glance, offer, parting_with, stake
from adventure.rules.situation import FACING_POLICE
from adventure.rules.state import Item, Thing

BY_KEY = "#"
"""Before a deed's key in `Action.words`, so that the log does not depend on its wording."""
ANYTHING = "anything"
"""The key of a character's answer to whatever it has no script for."""
FETCHING = ("take", "nick", "buy", "work")


def action_for(thing: Thing, key: str, deed: Deed, using: str = "") -> Action:
    verb = "ask" if deed.topic else next(iter(deed.verbs), "answer")
    return Action(verb, thing.id, using, BY_KEY + key)


def is_open(jib: Jib, thing: Thing, key: str, deed: Deed) -> bool:
    fresh = deed.again or key not in jib.done(thing)
    stocked = not deed.buys or bool(_on_sale(jib, deed))
    return fresh and stocked and (not deed.when or holds(deed.when, jib.tags(thing)))


def _on_sale(jib: Jib, deed: Deed) -> list[Item]:
    """What could be bought here for this deed, cheapest first."""
    keys = sorted(drink.for_sale(jib), key=partial(drink.price_of, jib))
    wares = (Item(id=drink.SALE + key, key=key) for key in keys)
    return [item for item in wares if any(jib.tagged(item, tag) for tag in deed.buys)]


def _usable(jib: Jib, deed: Deed) -> list[Item]:
    return _on_sale(jib, deed) if deed.buys else jib.carried(*deed.takes, *deed.needs)


def _price(jib: Jib, deed: Deed, item: Item | None) -> int:
    return deed.costs + (drink.price_of(jib, item.key) if deed.buys and item else 0)


def in_reach(jib: Jib, thing: Thing) -> bool:
    """In danger he can deal only with its source, and at the gate with the kiosk too."""
    danger = jib.danger
    if danger in ("fight", "chase"):
        return False
    source = thing.police if danger in FACING_POLICE else thing.crowd
    return not danger or bool(source) or danger == "gate"


def choices(jib: Jib) -> list[tuple[Thing, str, Deed]]:
    """The answers that a conversation is waiting for."""
    thing = jib.thing(jib.state.talk[0]) if jib.state.talk else None
    if thing is None or jib.state.talk is None:
        return []
    kind = jib.kind(thing)
    node = kind.nodes[jib.state.talk[1]]
    keys = [key for key in node.choices if is_open(jib, thing, key, kind.deeds[key])]
    if node.deals:
        pack = [key for key in keys if kind.deeds[key].topic and not kind.deeds[key].again]
        pack.sort(key=partial(Dice(jib.state.seed).die, 1000, "topic"))
        keys = [key for key in keys if key not in pack[node.deals :]]
    return [(thing, key, kind.deeds[key]) for key in keys]


def on_offer(jib: Jib) -> Iterator[tuple[Thing, str, Deed]]:
    """The deeds that could be typed by their label, the latest arrival's first."""
    for thing in reversed(jib.things):
        for key, deed in jib.kind(thing).deeds.items():
            if deed.label and deed.verbs and is_open(jib, thing, key, deed):
                yield thing, key, deed


def wares(jib: Jib) -> dict[str, str]:
    """The goods that deeds hand out, by noun id, so that they can be looked at and asked for."""
    return {
        f"{thing.id}/{BY_KEY}{key}": goods
        for thing, key, deed in on_offer(jib)
        for goods in list(deed.gives)[:1]
    }


def find(jib: Jib, thing: Thing, action: Action) -> Preview | None:
    """The deed that this action means for this thing, if it has one."""
    deeds = jib.kind(thing).deeds
    if action.words.startswith(BY_KEY) and (deed := deeds.get(key := action.words[1:])):
        spoken = action.verb == "answer" and (thing, key, deed) in choices(jib)
        typed = action.verb in deed.verbs or (action.verb == "ask" and deed.topic)
        candidates = [key] if spoken or typed else []
    elif (ware := action.target.partition(f"/{BY_KEY}")[2]) and action.verb in FETCHING:
        candidates = [ware]
    else:
        candidates = _topics(deeds, action) + [
            key for key, deed in deeds.items() if action.verb in deed.verbs and not deed.topic
        ]
    for key in candidates:
        deed = deeds[key]
        offered = next((item for item in _usable(jib, deed) if item.id == action.using), None)
        if action.using and (deed.takes or deed.needs or deed.buys) and not offered:
            continue
        if action.verb == "pay" and jib.held(action.using) and deed.costs:
            continue
        if _too_rash_to_guess(jib, thing, deed, action):
            continue
        if is_open(jib, thing, key, deed):
            found = preview(jib, thing, key, offered)
            unprompted = action.verb == "give" and not action.words and not deed.label
            return (
                parting_with(jib, found, offered)
                if unprompted and offered and deed.takes
                else found
            )
        if key in jib.done(thing) and not deed.again:
            if deed.topic:
                again = partial(outcomes.say, jib, deed.say, thing, deck="deeds.asked_again")
                return glance(action, again)
        elif deed.otherwise:
            raise Refusal("deeds.refused", why=deed.otherwise)
    return None


def spent(jib: Jib, thing: Thing, action: Action) -> bool:
    """Whether this verb had a deed here, which has been done. Another gift is another matter."""
    own = jib.kind(thing).deeds
    done = (own[key] for key in jib.done(thing) if key in own)
    return any(action.verb in deed.verbs and not (deed.takes and action.using) for deed in done)


def _too_rash_to_guess(jib: Jib, thing: Thing, deed: Deed, action: Action) -> bool:
    """A character is not wronged unless named, nor handed swag unless it is."""
    if not jib.is_a(thing, "character") or action.words.startswith(BY_KEY):
        return False
    return deed.risky and not (action.using if deed.takes else action.target)


def _topics(deeds: dict[str, Deed], action: Action) -> list[str]:
    if action.verb not in ("ask", "say", "talk") or not action.words:
        return []
    # The parser leaves out these two words, but `about work` may be a topic where `work` is not.
    asked = f"about {action.words}, the {action.words}"
    matched = {key: topics.match(asked, deed.topic) for key, deed in deeds.items()}
    return sorted((key for key in matched if matched[key]), key=lambda key: -len(matched[key]))


def preview(jib: Jib, thing: Thing, key: str, item: Item | None = None) -> Preview:
    deed = jib.kind(thing).deeds[key]
    if not in_reach(jib, thing):
        raise Refusal(f"danger.{jib.danger}")
    item = item or next(iter(_usable(jib, deed)), None)
    if (price := _price(jib, deed, item)) > jib.state.boor.cash:
        raise Refusal("deeds.cannot_afford", n=price)
    if deed.takes or deed.needs:
        if item is None and deed.otherwise:
            raise Refusal("deeds.refused", why=deed.otherwise)
        if item is None:
            raise Refusal("deeds.lacking")
    odds = _odds(jib, thing, deed)
    return offer(
        jib,
        action_for(thing, key, deed, item.id if item else ""),
        partial(perform, jib, thing, key, item, odds),
        *stakes(jib, deed, item),
        odds=None if deed.hazard else odds,
        minutes=deed.minutes,
        risky=deed.risky,
        bloody="fight" in deed.does,
    )


def _odds(jib: Jib, thing: Thing, deed: Deed) -> Odds | None:
    if deed.check:
        return checks.check(jib, deed.check, thing, Modifier("occasion", deed.modifier))
    return in_six("hazard" if deed.hazard else "luck", deed.chance) if deed.chance else None


def stakes(jib: Jib, deed: Deed, item: Item | None = None) -> list[Event]:
    found = [stake("stakes.note", note=deed.note)] if deed.note else []
    if price := _price(jib, deed, item):
        found.append(stake("stakes.cash", n=price))
    if deed.takes and item:
        found.append(stake("stakes.item", item=jib.name(item)))
    if deed.heat:
        found.append(stake("stakes.heat" if deed.heat > 0 else "stakes.cools", n=abs(deed.heat)))
    if deed.hazard:
        found.append(stake("stakes.hazard", hazard=deed.hazard, n=deed.chance))
    if deed.provokes:
        found.append(stake("stakes.trouble", n=deed.provokes))
    found += arrivals.police_stake(jib, deed.police)
    if deed.lost:
        found += arrivals.police_stake(jib, deed.lost.police, "stakes.else_police")
    return found


def perform(jib: Jib, thing: Thing, key: str, item: Item | None, odds: Odds | None) -> None:
    deed, own = jib.kind(thing).deeds[key], jib.form(thing).says
    if not deed.topic and "ask" not in deed.verbs:
        jib.state.talk = None
    items.pay(jib, _price(jib, deed, item))
    if deed.takes and item:
        items.give_up(jib, item)
    jib.state.lively |= deed.risky
    outcomes.take_effect(jib, deed, thing, item, own.get(key, ()))
    jib.mark_done(thing, key)
    if odds:
        roll = checks.attempt(jib, odds, thing.id) if deed.check else jib.roll(odds, thing.id)
        share = checks.quarters(roll) if deed.divides else checks.WHOLE * roll.success
        if result := deed.won if share else deed.lost:
            lines = own.get(f"{key}_{'won' if share else 'lost'}", ())
            outcomes.take_effect(jib, result, thing, item, lines, share or checks.WHOLE)
            outcomes.react(jib, result, thing)
    outcomes.react(jib, deed, thing)


def do_unasked(jib: Jib, thing: Thing, key: str) -> None:
    perform(jib, thing, key, None, _odds(jib, thing, jib.kind(thing).deeds[key]))


def respond(jib: Jib, action: Action) -> None:
    """Let each thing do the first of its deeds that follow what has just been done."""
    for thing in list(jib.things):
        if action.target in ("", thing.id) and not jib.state.ending and not jib.danger:
            for key, deed in jib.kind(thing).deeds.items():
                if action.verb in deed.after and is_open(jib, thing, key, deed):
                    do_unasked(jib, thing, key)
                    break


def arrive(jib: Jib, thing: Thing) -> None:
    """Do the first of its deeds that happen on sight."""
    for key, deed in jib.kind(thing).deeds.items():
        if "arrive" in deed.verbs and is_open(jib, thing, key, deed):
            do_unasked(jib, thing, key)
            return

"""What every way of robbing a mark has in common."""

from functools import partial

from adventure.actions import Action, Refusal
from adventure.dice import Modifier
from adventure.rules import checks, drink, items, parts
from adventure.rules.jib import Jib
from adventure.rules.offers import choose_thing
from adventure.rules.state import Item, Thing


def on_show(jib: Jib, mark: Thing) -> list[Item]:
    """The loot that can be seen and named. The last of it is found only by working the mark."""
    return mark.loot[:-1]


def tempting(jib: Jib, thing: Thing) -> bool:
    """A mark that is open and obvious. Kiosks and the like are robbed only when named."""
    return thing.attempts > 0 and not jib.is_a(thing, "unassuming")


def harmless(jib: Jib, thing: Thing) -> Thing:
    """Refuse any crime against the young, an animal or a friend."""
    if jib.is_a(thing, "young"):
        raise jib.refusal("refuse.young", thing)
    if jib.is_a(thing, "animal"):
        raise jib.refusal("refuse.animal", thing)
    if jib.is_a(thing, "friend"):
        raise jib.refusal("refuse.friend", thing)
    return thing


def choose_mark(jib: Jib, action: Action) -> tuple[Thing, Item]:
    """The mark meant, and the piece of its loot."""
    if held := jib.held(action.target):
        raise jib.refusal("theft.already_yours", held)
    goods = drink.key_of(action.target)
    seller = drink.for_sale(jib).get(goods) if goods != action.target else None
    if action.target and not (seller or jib.thing(action.target)):
        raise Refusal("theft.not_worth_it")
    mark = seller or choose_thing(jib, action.target, partial(tempting, jib), action.verb)
    if not harmless(jib, mark).grade:
        raise jib.refusal("theft.no_mark", mark)
    if not mark.attempts:
        raise jib.refusal("theft.tried", mark)
    particular = action.verb in ("nick", "take")
    if seller and particular:
        return mark, Item(id=drink.SALE + goods, key=goods)
    shown = on_show(jib, mark)
    named = [item for item in shown if particular and item.id == action.target]
    prize = (named or [item for item in shown if item.key == mark.shows] or mark.loot)[0]
    # Asking for a piece of scenery, or to "get" a whole stall, is no request to rob it.
    if particular and not named and (action.verb == "take" or "/" in action.target):
        asked = jib.name(mark) if action.target == mark.id else parts.name(action.target)
        raise jib.refusal("theft.wrong_prize", prize, thing=asked)
    return mark, prize


def noticed(jib: Jib) -> Modifier:
    """A street gets wise to him, so the best mark is the one to try first."""
    return Modifier("noticed", jib.tuning.noticed * jib.state.street.attempts)


def spend_attempt(jib: Jib, mark: Thing) -> None:
    mark.attempts -= 1
    jib.state.street.attempts += 1
    jib.state.lively, jib.state.rudd.helping = True, False


def seize(jib: Jib, mark: Thing, item: Item, quarters: int = checks.WHOLE) -> None:
    mark.loot = [each for each in mark.loot if each is not item]
    if not mark.loot:
        mark.attempts = 0
    item.count = max(item.count * quarters // checks.WHOLE, 1)
    item.prize = item.prize * quarters // checks.WHOLE
    item.id = item.id.replace("/", "+")
    jib.tell("theft.got", mark, item, lines=jib.goods(item).got)
    items.gain(jib, item)
    jib.count("thefts")
    if item.grade == "A":
        jib.state.boor.juice = 0
        if "rich_haul" not in jib.state.tally:
            jib.tell("hints.rich", n=-jib.tuning.rich_at_gate)
        jib.count("rich_haul")


def add_juice(jib: Jib, amount: int) -> None:
    boor = jib.state.boor
    boor.juice = min(max(boor.juice + amount, 0), jib.tuning.max_juice)
    if boor.juice == jib.tuning.max_juice:
        jib.count("full_juice")

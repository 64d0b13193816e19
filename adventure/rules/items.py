"""Making items, and moving them into and out of the Boor's pockets."""

from adventure.catalog.book import Book
from adventure.catalog.deeds import Grade
from adventure.dice import Dice
from adventure.rules import checks
from adventure.rules.jib import Jib
from adventure.rules.state import Item

LOOSE = "loose:"
"""Before a key, the id of goods on the ground. Carried goods go by the key alone."""


def make(jib: Jib, key: str, origin: str, count: int = 0) -> Item:
    """The item that this origin yields: the same one, whatever was done before."""
    goods, dice = jib.book.item(key), Dice(jib.state.seed)
    item = Item(id=key, key=key, count=count or dice.roll(goods.count, "count", origin))
    if goods.grade:
        worth = dice.roll(jib.printed.worth[goods.grade], "worth", origin)
        item.id, item.grade = origin.replace("/", "+"), goods.grade
        item.worth = worth * (100 + checks.perk(jib, "wealth")) // 100
    if goods.prize:
        winners = sum(dice.die(goods.prize_odds, "wins", origin) == 1 for _ in range(item.count))
        item.prize = sum(dice.roll(goods.prize, "prize", origin) for _ in range(winners))
    return item


def common_loot(book: Book, seed: str, grade: Grade, origin: str) -> str:
    return f"{grade}/{Dice(seed).pick(list(book.loot(grade)), 'loot', origin)}"


def find(jib: Jib, grade: Grade, origin: str) -> Item:
    return make(jib, common_loot(jib.book, jib.state.seed, grade, origin), origin)


def room_for(jib: Jib, item: Item) -> int:
    """How many of these he can carry: only missiles have a limit."""
    if not jib.tagged(item, "missile"):
        return item.count
    carried = sum(each.count for each in jib.carried("missile"))
    return min(item.count, max(jib.tuning.max_missiles - carried, 0))


def pocket(jib: Jib, item: Item) -> Item:
    """What he has no room for is left on the ground."""
    spare = item.count - room_for(jib, item)
    if spare:
        put_down(jib, item.model_copy(update={"count": spare}))
        item.count -= spare
    return _stack(jib.state.boor.items, item, item.key) if item.count else item


def put_down(jib: Jib, item: Item) -> Item:
    item.worn = False
    return _stack(jib.state.street.ground, item, LOOSE + item.key)


def _stack(pile: list[Item], item: Item, goods_id: str) -> Item:
    item.id = item.id.replace("/", "+") if item.grade else goods_id
    for other in pile:
        if other.id == item.id:
            other.count += item.count
            other.prize += item.prize
            other.sips += item.sips
            return other
    pile.append(item)
    return item


def split_off(pile: list[Item], item: Item, count: int = 1) -> Item:
    """Take some of a stack out of its pile. An open bottle goes first."""
    if count >= item.count:
        pile.remove(item)
        return item
    prize = item.prize * count // item.count
    taken = item.model_copy(update={"count": count, "prize": prize, "worn": False})
    item.count, item.prize, item.sips = item.count - count, item.prize - prize, 0
    return taken


def part_with(jib: Jib, item: Item, count: int = 1) -> Item:
    return split_off(jib.state.boor.items, item, count)


def give_up(jib: Jib, item: Item) -> None:
    part_with(jib, item)
    jib.count(f"gave_{item.key}" if item.key in jib.book.goods else "gave_loot")


def gain(jib: Jib, item: Item) -> None:
    """Pocket an item, and report it."""
    count = item.count
    held = pocket(jib, item)
    if item.grade:
        jib.tell("pockets.got_loot", None, held)
    else:
        jib.tell("pockets.got_goods", None, held, what=counted(jib, item, count))


def gain_cash(jib: Jib, amount: int) -> None:
    jib.state.boor.cash += amount
    jib.tell("pockets.got_cash", n=amount)


def pay(jib: Jib, amount: int) -> None:
    if amount:
        jib.state.boor.cash -= amount
        jib.count("spent")


def counted(jib: Jib, item: Item, count: int = 0) -> str:
    goods, count = jib.goods(item), count or item.count
    return goods.name if count == 1 else f"{count} {goods.plural or goods.called.bare}"


def sully(jib: Jib) -> None:
    if suit := jib.held("suit"):
        suit.id = suit.key = "ruined_suit"
        jib.tell("backgrounds.suit_spoilt")

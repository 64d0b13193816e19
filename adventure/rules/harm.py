"""Being hit, and what Down, Out and Critical do to the Boor."""

from adventure.dice import Modifier, Odds, over
from adventure.rules import items, score, situation
from adventure.rules.jib import Jib
from adventure.rules.state import Item


def old_injuries(jib: Jib, injuries: int) -> Modifier:
    return Modifier("injuries", jib.printed.injury_bonus * injuries)


def hit_odds(jib: Jib, hardness: int, injuries: int) -> Odds:
    """Each old injury and a harder missile make going down likelier."""
    modifiers = [Modifier("hardness", hardness), old_injuries(jib, injuries)]
    return over("hit", 20, jib.printed.down_needs, modifiers)


def out_odds(jib: Jib, injuries: int) -> Odds:
    return over("out", 20, jib.printed.out_needs, [old_injuries(jib, injuries)])


def injure(jib: Jib) -> None:
    jib.state.boor.injuries += 1
    items.sully(jib)


def take_hit(jib: Jib, hardness: int, subject: str) -> bool:
    """Whether the blow puts the Boor down."""
    if jib.roll(hit_odds(jib, hardness, jib.state.boor.injuries), f"boor {subject}").success:
        return True
    injure(jib)
    jib.tell("harm.injured")
    return False


def pelt(jib: Jib, bottles: int, subject: str) -> bool:
    """A Crowd throws glass. Whether it puts the Boor down."""
    for _ in range(bottles):
        if not jib.roll(over("their_throw", 20, jib.printed.throw_needs), subject).success:
            jib.tell("harm.bottle_misses")
        elif take_hit(jib, jib.book.goods["bottle"].hardness, subject):
            return True
    return False


def fall(jib: Jib) -> None:
    """Down costs his best item, his Juice and ten minutes, and leaves him Critical."""
    boor = jib.state.boor
    jib.tell("harm.down")
    jib.count("downs")
    for best in situation.swag(jib.state)[:1]:
        _lose(jib, best)
    boor.juice, boor.critical, jib.floored = 0, True, True
    jib.state.chant, jib.state.chant_held = "", False
    jib.spend(jib.printed.turn_minutes)


def go_down(jib: Jib) -> None:
    """Beaten by other people, who may not have known when to stop."""
    state = jib.state
    finished = state.boor.critical and state.street.district != "forecourt"
    fall(jib)
    roll = jib.roll(out_odds(jib, state.boor.injuries))
    if finished:
        score.finish(jib, "dead" if roll.total >= jib.tuning.dead_on else "hospital")
    elif not roll.success:
        jib.tell("harm.critical")
    elif jib.police:
        score.finish(jib, "arrested")
    else:
        jib.tell("harm.out")
        jib.spend(jib.tuning.out_minutes)
        items.gain(jib, items.make(jib, "lager", "first aid"))
        items.gain_cash(jib, jib.dice.die(6, "charity"))


def _lose(jib: Jib, item: Item) -> None:
    items.part_with(jib, item)
    jib.tell("harm.robbed", None, item)

"""Searches for a loop of quick actions that gains without limit.

The search is a ratchet. It tries short random runs of actions in one street, keeps each that
takes no time and leaves the Boor no poorer, and undoes the rest. An honest street runs dry.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from adventure.actions import Action
from adventure.bots.plans import offered
from adventure.dice import Dice
from adventure.rules import deeds, drink, loot, score, verbs
from adventure.rules.jib import Jib
from adventure.rules.state import JibState

LONGEST_RUN = 4
DRY_AFTER = 6
"""No honest street pays for the same verb on the same kind of thing more often than this."""
VERBS = (*verbs.ANY_TIME, *verbs.IN_PEACE)


class Loop(NamedTuple):
    action: Action
    """The step that keeps paying."""
    gained: int


def find_loop(jib: Jib, tries: int) -> Loop | None:
    """Try this many runs, starting from where the Boor stands."""
    dice, minute, start = Dice(jib.state.seed), jib.state.minute, _riches(jib)
    kept, best = jib.state.model_dump_json(), start
    paid: Counter[tuple[str, str, str]] = Counter()
    for _ in range(tries):
        jib = Jib(jib.book, JibState.model_validate_json(kept))
        jib.muted = True
        for _ in range(LONGEST_RUN):
            action = _try_something(jib, dice)
            if action is None or jib.state.ending or jib.state.minute > minute:
                break
            riches = _riches(jib)
            if riches > best:
                step = action.verb, action.target.partition("#")[0], action.words
                paid[step] += 1
                if paid[step] > DRY_AFTER:
                    return Loop(action, riches - start)
            if riches >= best:
                kept, best = jib.state.model_dump_json(), riches
                break
    return None


def _riches(jib: Jib) -> int:
    """All that is worth gaining. Goods count at their price, so buying them gains nothing."""
    state = jib.state
    owned = sum(
        item.worth + item.prize + jib.goods(item).resale + jib.goods(item).price * item.count
        for item in state.boor.items + state.street.ground
    )
    lasting = state.boor.juice + min(state.rudd.temper, jib.tuning.rudd_mood) - state.blocks
    return state.boor.cash + owned + score.tale_points(jib) + lasting


def _try_something(jib: Jib, dice: Dice) -> Action | None:
    for action in _guesses(jib, dice):
        if preview := offered(jib, action):
            verbs.apply(jib, preview)
            return preview.action
    return None


def _guesses(jib: Jib, dice: Dice) -> Iterator[Action]:
    """Content's own deeds half the time, and otherwise any verb with any nouns."""
    held = [item.id for item in jib.state.boor.items]
    nouns = ["", *held, *(item.id for item in jib.state.street.ground)]
    nouns += [drink.SALE + key for key in drink.for_sale(jib)]
    scripted = [
        Action("answer", thing.id, words=deeds.BY_KEY + key) for thing, key, _ in deeds.choices(jib)
    ]
    for thing in jib.things:
        nouns += [thing.id] * 3 + [item.id for item in loot.on_show(jib, thing)]
        scripted += [deeds.action_for(thing, *each) for each in jib.kind(thing).deeds.items()]
    for _ in range(200):
        if scripted and dice.die(2, "scripted") == 1:
            yield dice.pick(scripted, "deed")
        else:
            using = dice.pick(["", dice.pick(["", *held], "using")], "bare")
            actor = "rudd" if jib.state.rudd.along and dice.die(6, "order") == 1 else ""
            yield Action(dice.pick(VERBS, "verb"), dice.pick(nouns, "noun"), using, actor=actor)

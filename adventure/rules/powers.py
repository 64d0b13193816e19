"""What only a season's Boor can do in the street: smell coppers, and have a flashback."""

from collections.abc import Iterator

from adventure.actions import Action, Preview, Refusal
from adventure.dice import Dice
from adventure.rules import checks, city, knacks, scene_order, sheet, strain, topics
from adventure.rules.jib import Jib
from adventure.rules.offers import offer, stake
from adventure.rules.state import Away

SMELLING = "smelling_coppers"
COPPERS = ("squad_car", "horses")
RESCUES = {"fight": "the_nut", "crowd": "the_nut", "police": "one_of_those_faces"}
"""The knack that each danger brings to mind."""


def can_sniff(jib: Jib) -> bool:
    return SMELLING in knacks.of(jib.book, jib.state).knacks


def sniff(jib: Jib, action: Action) -> Preview:
    """It reads the next encounter, and the gate."""
    state, away = jib.state, jib.state.away
    if away is None or not can_sniff(jib):
        raise Refusal("away.no_nose")

    def run() -> None:
        ache = strain.HOUR * strain.power_pips(jib, SMELLING)
        away.aching_until = max(away.aching_until, state.minute) + ache
        kind = city.encounter_number(jib, len(state.encounters))
        watched = city.gate_is_watched(jib, jib.printed.gate_police + checks.perk(jib, "gate"))
        tags = [f"next:{kind}", *["coppers"] * (kind in COPPERS), *["watched"] * watched]
        coming = jib.book.forms(kind)[city.next_form(jib, kind)].called
        jib.tell("away.sniff", tags=tags)
        jib.tell("away.smelt", what=coming, n=max(state.encounter_due - state.minute, 0))
        jib.tell("away.gate_held" if watched else "away.gate_clear")

    return offer(jib, Action("sniff"), run, stake("away.stake_sniff"))


def _unlearnt(jib: Jib) -> dict[str, tuple[str, ...]]:
    known = knacks.of(jib.book, jib.state).knacks
    return {
        key: (knack.name, *knack.words)
        for key, knack in jib.book.knacks.knacks.items()
        if key not in known and not knack.taught
    }


def flashback(jib: Jib, action: Action) -> Preview:
    """A knack that he turns out to have learnt long ago, and the trouble that came with it."""
    away = jib.state.away
    if away is None:
        raise Refusal("away.no_past")
    season, unlearnt = jib.book.season, _unlearnt(jib)
    price, troubles = season.terms.flashback_points, season.troubles.keys() - away.troubles
    if away.history < price:
        raise Refusal("away.no_history", n=price, history=away.history)
    if not (unlearnt and troubles):
        raise Refusal("away.nothing_left")
    key = max(unlearnt, key=lambda key: len(topics.match(action.words, unlearnt[key])))
    if not topics.match(action.words, unlearnt[key]):
        names = ", ".join(words[0] for words in unlearnt.values())
        raise Refusal("away.which_knack", what=names, n=price)

    def run() -> None:
        away.history -= price
        count = season.terms.flashback_worth // knacks.pip_price(
            knacks.of(jib.book, jib.state), key
        )
        knacks.add_pips(jib.state.boor.sheet, key, count)
        away.troubles.append(Dice(jib.state.seed).pick(sorted(troubles), "trouble", key))
        trouble = season.troubles[away.troubles[-1]]
        jib.tell("away.flashback", tags=[f"knack:{key}"])
        jib.tell("away.trouble", lines=trouble.memory)
        learnt = sheet.level_of(knacks.of(jib.book, jib.state), key)
        jib.tell("sheet.burden", title=learnt, effect=jib.book.knacks.knacks[key].about)
        jib.tell("sheet.burden", title=trouble.title, effect=trouble.effect)

    resolved = Action("flashback", words=unlearnt[key][1])
    return offer(jib, resolved, run, stake("away.stake_flashback", n=price), risky=True)


def worth_trying(jib: Jib) -> Iterator[Action]:
    away = jib.state.away
    if away is None:
        return
    rich = any(thing.grade == "A" and thing.attempts for thing in jib.things)
    if key := RESCUES.get(jib.danger) or ("the_big_job" if rich and not jib.danger else ""):
        yield Action("flashback", words=jib.book.knacks.knacks[key].name)
    if not jib.danger and not strain.headache(jib, away) and jib.state.blocks:
        yield Action("sniff")
    if strain.fatigue(away) and not away.fed:
        yield Action("eat") if jib.carried("food") else Action("buy", "sale:scram")


def after_acting(jib: Jib, away: Away) -> None:
    """Fatigue tells on him, and whoever he now faces declares."""
    if not jib.state.ending:
        strain.catch_breath(jib, away)
    speed = scene_order.speed_factor(knacks.of(jib.book, jib.state)) + checks.perk(jib, "speed")
    scene_order.declare(jib, away, speed)

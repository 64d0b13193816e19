"""The one door into the rules: preview an action, then apply it."""

from collections.abc import Callable

from adventure.actions import Action, Preview, Refusal
from adventure.dice import Roll
from adventure.events import Happening
from adventure.rules import (
    alley,
    business,
    bystanders,
    chant,
    crowds,
    deeds,
    distraction,
    drink,
    explaining,
    gestures,
    habits,
    intents,
    looking,
    pockets,
    powers,
    rudd,
    scenery,
    sheet,
    start,
    streets,
    talk,
    theft,
    throwing,
    trouble,
    turns,
)
from adventure.rules.jib import Jib
from adventure.rules.offers import share_in_reach, tell_back
from adventure.rules.state import Thing

Rule = Callable[[Jib, Action], Preview]

LOOKING: dict[str, Rule] = {
    "look": looking.examine,
    "examine": looking.examine,
    "inventory": looking.inventory,
    "sheet": sheet.sheet,
    "where": looking.where,
    "tales": looking.tales,
    "condition": looking.condition,
    "ways": looking.ways,
    "explain": explaining.explain,
    "define": explaining.define,
}
"""These work even when the jib is over."""

IN_PEACE: dict[str, Rule] = {
    "work": theft.work,
    "buy": drink.buy,
    "sell": pockets.sell,
    "smoke": drink.smoke,
    "wait": streets.wait,
    "lecture": habits.lecture,
    "toast": habits.toast,
    "patch": habits.patch,
}
"""These are refused while a danger waits for its answer."""

ANY_TIME: dict[str, Rule] = {
    "go": intents.go,
    "leave": trouble.leave,
    "enter": intents.enter,
    "backtrack": streets.backtrack,
    "run": trouble.run,
    "barge": trouble.barge,
    "avoid": trouble.avoid,
    "cross": trouble.avoid,
    "board": intents.board,
    "ride": intents.ride,
    "take": pockets.take,
    "nick": pockets.take,
    "drop": pockets.drop,
    "wear": pockets.wear,
    "remove": pockets.wear,
    "give": intents.give,
    "show": pockets.show,
    "use": intents.use,
    "read": looking.examine,
    "search": intents.search,
    "redeem": pockets.redeem,
    "pay": trouble.pay,
    "haggle": trouble.haggle,
    "drink": drink.drink,
    "eat": drink.eat,
    "mug": intents.mug,
    "smash": intents.smash,
    "throw": throwing.throw,
    "fight": intents.fight,
    "chant": chant.chant,
    "keep_chanting": chant.chant,
    "old_chant": chant.chant,
    "stop_chanting": chant.stop,
    "distract": intents.distract,
    "photograph": distraction.photograph,
    "flatter": trouble.flatter,
    "patter": trouble.patter,
    "talk": talk.talk,
    "ask": trouble.speak,
    "say": trouble.speak,
    "insult": crowds.needle,
    "threaten": crowds.needle,
    "stare": looking.examine,
    "slink": trouble.slink,
    "brazen": trouble.brazen,
    "bribe": trouble.bribe,
    "ward": habits.ward,
    "name": habits.rename,
    "dismiss": rudd.dismiss,
    "assist": lambda jib, action: rudd.order(jib, action._replace(actor="rudd")),
    "carry_on": lambda jib, action: streets.go(jib, Action("go")),
    "sniff": powers.sniff,
    "flashback": powers.flashback,
}

DEEDS_ONLY = ("under", "havoc", "wade", "introduce", "promise", "bet", "answer")
"""Verbs that mean nothing unless a thing in the street gives them a meaning."""

SEEK_DEEDS = (*DEEDS_ONLY, "avoid", "cross", "barge", "ward", "stare", "haggle", "pay", "enter")
"""With no target, these and the everyday verbs look for a thing that has a deed for them."""

NOTHING_DOING = ("refuse.not_here", "refuse.no_bet", "refuse.not_held", "theft.no_mark")

NEEDS_IN_HAND = {"drink": "target", "eat": "target", "wear": "target", "give": "using"}

IN_HIS_WORDS = ("distract", "flatter", "insult", "patter", "haggle", "chant")
"""These begin by telling back what was typed, so the log keeps it."""

NOTEWORTHY = ("nick", "work", "mug", "smash", "throw", "fight", "chant", "patter", "wear", "slink")
"""What Rudd has opinions about."""


def preview(jib: Jib, action: Action) -> Preview:
    verb = action.verb
    if verb in LOOKING and not action.actor:
        return LOOKING[verb](jib, action)
    if jib.state.ending:
        if verb != "carry_on":
            raise Refusal("refuse.over")
        return start.carry_on(jib, action)
    if verb == "business":
        return business.do(jib, action)
    action = bystanders.redirected(jib, action)
    if action.actor and action.verb in NEEDS_IN_HAND and jib.held(action.target):
        action = Action("give", action.actor, action.target)  # `Rudd, put this belt on`
    if action.actor:
        return rudd.order(jib, action)
    if not action.words.startswith(deeds.BY_KEY) and (fetched := _fetching_first(jib, action)):
        return fetched
    if deed := _deed(jib, action):
        unscripted = deed.action.words == deeds.BY_KEY + deeds.ANYTHING
        return _in_his_words(deed, action.said) if unscripted else deed
    try:
        usual = _usual(jib, action)
    except Refusal as refusal:
        spent = [thing for thing in _addressed(jib, action) if deeds.spent(jib, thing, action)]
        if spent and refusal.key in NOTHING_DOING:
            raise jib.refusal("deeds.done_already", spent[0]) from None
        raise
    if usual.action.verb in IN_PEACE:
        trouble.calm(jib)
    if not usual.acts:
        return usual
    # Filling in the blanks may have named a thing that has its own way with the verb.
    if usual.action != action and (deed := _deed(jib, usual.action)):
        return deed
    if not action.said or usual.action.verb == "distract":
        return usual
    return _in_his_words(usual, action.said * (usual.action.verb in IN_HIS_WORDS))


def _in_his_words(chosen: Preview, said: str) -> Preview:
    return chosen._replace(action=chosen.action._replace(said=said))


def _deed(jib: Jib, action: Action) -> Preview | None:
    for thing in () if action.actor else _addressed(jib, action):
        if found := deeds.find(jib, thing, action):
            return alley.preview(jib, thing, found, action) if thing.kind == "alley" else found
    return None


def _usual(jib: Jib, action: Action) -> Preview:
    if action.verb in IN_PEACE:
        trouble.calm(jib)
        return scenery.in_passing(jib, action) or IN_PEACE[action.verb](jib, action)
    if action.verb in DEEDS_ONLY:
        if action.said:
            return gestures.improvise(jib, action)
        trouble.calm(jib)
        raise Refusal("refuse.no_bet" if action.verb == "bet" else "refuse.not_here")
    rule = ANY_TIME.get(action.verb, gestures.gesture)
    return scenery.in_passing(jib, action) or rule(jib, action)


def _fetching_first(jib: Jib, action: Action) -> Preview | None:
    """`drink beer` at a bar buys it first, and `wear hat` picks it up."""
    slot = NEEDS_IN_HAND.get(action.verb)
    noun: str = getattr(action, slot) if slot else ""
    if action == Action("drink") and not jib.carried("drink") and "beer" in drink.for_sale(jib):
        noun = drink.SALE + "beer"
    if not slot or not (noun.startswith(drink.SALE) or pockets.loose(jib, noun)):
        return None
    key = drink.key_of(noun)
    then = action._replace(using=key) if slot == "using" else action._replace(target=key)
    if jib.held(key):
        return preview(jib, then)
    if swig := intents.drink_on_the_spot(jib, action):
        return swig
    fetch = Action("buy" if noun.startswith(drink.SALE) else "take", noun, count=1)
    first = (
        drink.buy(jib, fetch, as_gift=True)
        if fetch.verb == "buy" and slot == "using" and not jib.danger
        else preview(jib, fetch)
    )

    def run() -> None:
        first.run()
        if jib.held(key):
            try:
                preview(jib, then).run()
            except Refusal as refusal:
                jib.happenings.append(jib.explain(refusal))

    return first._replace(action=action._replace(said=""), run=run)


def _addressed(jib: Jib, action: Action) -> list[Thing]:
    """The things whose deeds this action could mean."""
    if action.verb == "introduce" and not action.words.startswith(deeds.BY_KEY):
        # It takes two, in either order, and Rudd answers for anyone who has nothing to say.
        named = {action.target, action.using} - {"", "rudd"}
        others = [thing for thing in jib.things if not named or thing.id in {*named, "rudd"}]
        return sorted(others, key=lambda thing: thing.kind == "rudd")
    if thing := jib.thing(action.target):
        is_loot = any(item.id == action.target for item in thing.loot)
        return [] if is_loot and action.verb not in deeds.FETCHING else [thing]
    everyday = action.verb not in ANY_TIME and action.verb not in IN_PEACE
    if not action.target and (everyday or action.verb in SEEK_DEEDS):
        near = (thing for thing in jib.things if deeds.in_reach(jib, thing))
        return sorted(near, key=lambda thing: thing.kind == "rudd")
    partner = jib.thing(jib.state.talk[0]) if jib.state.talk else None
    if not partner and action.verb in ("ask", "talk") and jib.state.rudd.along:
        partner = None if bystanders.concerned(jib, action.words) else jib.thing("rudd")
    return [partner] if partner and not action.target else []


def apply(jib: Jib, chosen: Preview) -> list[Happening]:
    if not chosen.acts:
        return tell_only(jib, chosen.run)
    return change(jib, lambda: _act(jib, chosen))


def _act(jib: Jib, chosen: Preview) -> None:
    action = chosen.action
    if not action.words.startswith(deeds.BY_KEY):
        jib.state.talk = None
    tell_back(jib, action, goes_on=action.verb in ("patter", "haggle"))
    chosen.run()
    deeds.respond(jib, action)
    if action.verb in NOTEWORTHY and "rudd" not in (action.actor, action.target):
        rolls = [each for each in jib.happenings if isinstance(each, Roll)]
        rudd.react(jib, action.verb, "failure" if rolls and not rolls[0].success else "success")


def tell_only(jib: Jib, run: Callable[[], object]) -> list[Happening]:
    jib.happenings = []
    run()
    return jib.happenings


def change(jib: Jib, run: Callable[[], object]) -> list[Happening]:
    """Run something that changes the world, then let the time that it spent pass."""
    sheltered = jib.state.street.district == "forecourt"
    share = share_in_reach(jib)
    jib.happenings, jib.changing = [], True
    try:
        run()
        turns.settle(jib, sheltered=sheltered)
        if not jib.state.ending and 0 < (reduced := share_in_reach(jib)) < share:
            jib.tell("street.later_train", n=reduced)
        if jib.state.away:
            powers.after_acting(jib, jib.state.away)
        if jib.danger or not deeds.choices(jib):
            jib.state.talk = None
    finally:
        jib.changing = False
        jib.forget()
    return jib.happenings

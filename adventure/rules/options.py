"""What is worth doing now. Suggestions show the first few, and bots weigh them all."""

from collections.abc import Iterable, Iterator

from adventure.actions import Action, Preview, Refusal
from adventure.rules import (
    checks,
    deeds,
    distraction,
    loot,
    powers,
    situation,
    streets,
    throwing,
    verbs,
)
from adventure.rules.jib import Jib
from adventure.rules.state import Chant

MOST_SUGGESTED = 8


def possible(jib: Jib, actions: Iterable[Action]) -> Iterator[Preview]:
    """The previews of those actions that can be done, and would change something."""
    for action in actions:
        try:
            preview = verbs.preview(jib, action)
        except Refusal:
            continue
        if preview.acts:
            yield preview


def suggested(jib: Jib) -> list[Preview]:
    state = jib.state
    if state.ending:
        return list(possible(jib, [Action("carry_on")]))
    if state.talk:
        answers = (
            Action("answer", each.id, words=deeds.BY_KEY + key)
            for each, key, _ in deeds.choices(jib)
        )
        offered = list(possible(jib, answers))
        if offered:
            # The last choice is the way out, so a long list is cut from the middle.
            return offered[:-1][: MOST_SUGGESTED - 1] + offered[-1:]
    if jib.danger:
        ways_out = [*answers_to_danger(jib), *open_deeds(jib), *powers.worth_trying(jib)]
        return list(possible(jib, ways_out))[:MOST_SUGGESTED]
    moves = list(
        possible(jib, [Action("go", way) for way in streets.ways(jib)] or [Action("board")])
    )
    here: dict[Action, Preview] = {}
    for preview in possible(jib, _temptations(jib)):
        if not (preview.odds and not preview.odds.chance):
            here.setdefault(preview.action, preview)
        if len(here) + len(moves) == MOST_SUGGESTED:
            break
    return [*here.values(), *moves]


def answers_to_danger(jib: Jib) -> list[Action]:
    missile = throwing.best_missile(jib)
    throw = [Action("throw", using=missile.id, count=missile.count)] if missile else []
    sing = [] if jib.state.chant else [Action("chant")]
    slink, patter, run, fight = map(Action, ("slink", "patter", "run", "fight"))
    match jib.danger:
        case "fight":
            return [fight, *throw, *sing, Action("assist"), run]
        case "chase":
            return [*(Action("go", way) for way in streets.ways(jib)), slink, *sing]
        case "police":
            return [slink, patter, Action("bribe"), Action("backtrack"), run, fight]
        case "gate":
            return [slink, patter, Action("bribe"), Action("barge"), Action("redeem")]
        case "fare":
            return [Action("pay"), Action("haggle"), run]
        case _:
            contest = Action("chant", jib.crowd.id if jib.crowd else "")
            return [patter, contest, fight, *throw, run, Action("backtrack")]


def open_deeds(jib: Jib, *, hidden: bool = False) -> Iterator[Action]:
    for thing, key, deed in deeds.on_offer(jib):
        if hidden or not deed.hidden:
            yield deeds.action_for(thing, key, deed)


def _temptations(jib: Jib) -> Iterator[Action]:
    """Most pressing first. They never list everything, so typing is rewarded."""
    state, crowd = jib.state, jib.crowd
    marks = [thing for thing in reversed(jib.things) if loot.tempting(jib, thing)]
    marks.sort(key=lambda mark: mark.grade == "C")
    teaching = state.street.district == "forecourt"
    yield from (Action("nick", mark.id) for mark in marks[:2])
    if teaching:
        yield from (Action("throw"), Action("chant"))
    if jib.carried("ticket"):
        yield Action("redeem")
    yield from (
        Action("take", item.id) for item in state.street.ground if jib.tagged(item, "ticket")
    )
    yield from (Action("ride", thing.id) for thing in jib.things if jib.is_a(thing, "ride"))
    yield from open_deeds(jib)
    yield from powers.worth_trying(jib)
    if state.rudd.along and state.rudd.thirst >= jib.tuning.rudd_thirsty:
        yield Action("buy", "sale:beer")
    if crowd:
        yield from (Action("chant", crowd.id), Action("fight", crowd.id))
    for mark in marks[:1]:
        if mark.grade == "A":
            yield Action("smash" if jib.is_a(mark, "glass") else "mug", mark.id)
            yield Action("patter", mark.id)
        yield Action("work", mark.id)
    yield from (Action("nick", mark.id) for mark in marks[2:])
    yield from _habits(jib, [mark.id for mark in marks if distraction.distractable(jib, mark)])
    if not teaching:
        yield from (
            Action("take", item.id) for item in state.street.ground if jib.tagged(item, "missile")
        )
    yield from (Action("fight", thing.id) for thing in jib.things if jib.is_a(thing, "game"))
    if not situation.drunk(state):
        yield Action("drink") if jib.carried("drink") else Action("buy", "sale:beer")
    song: Chant = "old" if "old_chant" in state.flags else "plain"
    if state.street.district != "station" and checks.edge(jib, song=song) > checks.edge(jib):
        yield Action("old_chant" if song == "old" else "chant")


def _habits(jib: Jib, listeners: list[str]) -> Iterator[Action]:
    boor = jib.state.boor
    if boor.jinxed:
        yield Action("ward")
    if boor.background == "dead_friend":
        yield Action("toast")
    if boor.injuries:
        yield Action("patch")
    yield from (Action("wear", item.id) for item in jib.carried("rival"))
    for listener in listeners[:1]:
        yield Action("lecture", listener)
        # Taking turns teaches both without filling the list.
        yield Action(("distract", "patter")[jib.state.stretch % 2], listener)

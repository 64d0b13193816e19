"""The one-trick policies: each does its one thing wherever it can, whatever the odds."""

from collections.abc import Iterator

from adventure.actions import Action
from adventure.bots.outlook import Outlook
from adventure.bots.policies import Way
from adventure.rules import drink, loot, situation

WAYS: dict[str, Way] = {
    "nick": "dipper",
    "work": "dipper",
    "mug": "bruiser",
    "fight": "bruiser",
    "patter": "gobshite",
    "chant": "gobshite",
}


def urges(view: Outlook) -> Iterator[Action]:
    """The singer, the drinker and the loiterer also grab, or they would have nothing to score."""
    jib, state, trick = view.jib, view.state, view.policy.trick
    if trick == "walk" or state.street.district == "station":
        return
    if trick == "chant":
        yield Action("keep_chanting")
        if jib.crowd:
            yield Action("chant", jib.crowd.id)
    if trick == "drink" and not situation.drunk(state):
        yield Action("drink")
        yield from (Action("buy", drink.SALE + key) for key in ("wine", "beer"))
    for thing in jib.things:
        if trick == "fight":
            if thing.crowd or jib.is_a(thing, "enemy") or (thing.grade and jib.kind(thing).mob):
                yield Action("fight", thing.id)
        elif loot.tempting(jib, thing):
            verb = {"work": "work", "cadge": "patter", "mug": "mug"}.get(trick, "nick")
            yield Action(verb, thing.id)
    if trick == "stay" and view.slack >= jib.printed.turn_minutes:
        yield Action("wait")

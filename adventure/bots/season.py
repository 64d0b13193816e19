"""A bot for a whole season: a policy for the streets, and a career for the evenings."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from adventure.actions import Action, Preview, Refusal
from adventure.bots.bot import MOST_COMMANDS, Bot
from adventure.bots.policies import POLICIES
from adventure.modes.season import GO_HOME, SeasonMode
from adventure.rules.season import shop
from adventure.rules.season.pub import KNACK, WARE


class Career(NamedTuple):
    policy: str
    first: tuple[str, ...] = ()
    """Knacks to buy a step of, once each and in this order."""
    then: tuple[str, ...] = ()
    """Knacks to go on raising in turn."""
    spends: bool = False
    """Whether he also shops, trains and takes Rudd along."""


CAREERS = {
    "fingers": Career("dipper", ("the_big_job",), ("timing", "sharp_eye", "elbows")),
    "fists": Career("bruiser", then=("the_nut", "one_of_those_faces", "embroidery")),
    "mouth": Career("gobshite", then=("straight_face", "hard_luck_story", "pointing")),
}


def steps(mode: SeasonMode, career: Career) -> Iterator[Preview]:
    """Each move of a season that has begun. The caller applies one before asking for the next."""
    lessons = iter((*career.first, *islice(cycle(career.then), MOST_COMMANDS)))
    wanted = next(lessons, "")
    while not mode.state.over:
        if mode.away:
            yield from _jib(mode, Bot(POLICIES[career.policy]))
            continue
        yield mode.preview(Action("retell"))
        yield from _if_able(mode, Action("settle" if len(mode.pub.to_play) == 1 else "pay"))
        if mode.pub.evening.due:
            yield mode.preview(Action("pay"))
        while wanted and (lesson := list(_if_able(mode, Action("learn", KNACK + wanted)))):
            yield from lesson
            wanted = next(lessons, "")
        if career.spends:
            yield from _spree(mode, wanted)
        yield mode.preview(Action("leave"))


def _jib(mode: SeasonMode, bot: Bot) -> Iterator[Preview]:
    for _ in range(MOST_COMMANDS):
        if mode.away is None:
            return
        jib = mode.away.jib
        if mode.away.match:
            move = mode.automatic() or mode.view().suggestions[0].action
            assert move is not None
            yield mode.preview(move)
        else:
            yield mode.preview(GO_HOME) if jib.state.ending else bot.choose(jib).step
    raise RuntimeError(f"a bot is going round in circles on seed {mode.state.jib.seed!r}")


def _spree(mode: SeasonMode, knack: str) -> Iterator[Preview]:
    yield from _if_able(mode, Action("train", KNACK + (knack or "timing")))
    yield from _if_able(mode, Action("bail"))
    yield from _if_able(mode, Action("invite"))
    for key in reversed(shop.stock(mode.pub)):
        yield from _if_able(mode, Action("buy", WARE + key))


def _if_able(mode: SeasonMode, action: Action) -> Iterator[Preview]:
    try:
        preview = mode.preview(action)
    except Refusal:
        return
    yield preview

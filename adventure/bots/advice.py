"""The bots at the player's service: what a good Boor would do here, and what he would score."""

from adventure.actions import Preview
from adventure.bots.bot import Bot, Result, begin
from adventure.bots.plans import Plan
from adventure.bots.policies import ALL_ROUNDER, STYLES
from adventure.catalog.loader import open_catalog
from adventure.events import Event
from adventure.mode import Mode, Setup
from adventure.modes import jib_view
from adventure.modes.jib import JibMode, open_book
from adventure.modes.season import SeasonMode
from adventure.narration.sums import phrase
from adventure.reply import Suggestion
from adventure.rules.deeds import BY_KEY


def advise(mode: Mode) -> list[Event]:
    """The next step and why, in voice and then in plain words. Nothing, outside the streets."""
    streets = mode.away if isinstance(mode, SeasonMode) else mode
    if not isinstance(streets, JibMode) or streets.match or streets.jib.state.ending:
        return []
    plan = next_step(streets)
    why = Event(f"advice.{plan.reason}")
    reason = phrase(streets.book.catalog, why)
    command, note, _ = as_typed(streets, plan.step)
    step = f"{command} ({note})" if note else command
    told = [why, Event("advice.try", {"command": step, "reason": reason})]
    if plan.lead and streets.jib.danger != "gate":
        told.append(Event("advice.then", {"command": as_typed(streets, plan.preview).command}))
    return told


def next_step(mode: JibMode) -> Plan:
    """Examining is free, so the adviser does his own, and tells what he saw."""
    bot = Bot(ALL_ROUNDER)
    plan = bot.choose(mode.jib)
    while not plan.step.acts:
        plan = bot.choose(mode.jib)
    return plan


def as_typed(mode: JibMode, preview: Preview) -> Suggestion:
    """A topic's label is an answer in a conversation. Outside one, it is asked about."""
    jib, action = mode.jib, preview.action
    asks_by_key = action.verb == "ask" and action.words.startswith(BY_KEY)
    if asks_by_key and (who := jib.thing(action.target)):
        topic = jib.kind(who).deeds[action.words.removeprefix(BY_KEY)].topic[0]
        preview = preview._replace(action=action._replace(words=topic))
    return jib_view.suggestion(jib, mode.scope(), preview)


def par(setup: Setup) -> Result | None:
    """How the adviser does on this seed or, if he is caught, the first style to get home."""
    book = open_book(open_catalog(setup.packs))
    policies = (ALL_ROUNDER, *STYLES.values())
    results = (Bot(each).play(begin(book, setup)) for each in policies)
    return next((result for result in results if result.score), None)

"""Asking the game without playing it: help, odds and hints."""

from __future__ import annotations

from typing import TYPE_CHECKING

from adventure.actions import Action, Preview, Refusal
from adventure.catalog.prose import decks
from adventure.events import Event
from adventure.narration.sums import odds_line, phrase
from adventure.parser import Misread
from adventure.parser.words import cut, singular

if TYPE_CHECKING:
    from adventure.session.session import Session


def understand(session: Session, text: str) -> Action | list[Event]:
    """The action that a command or a number stands for, or else what to tell the player."""
    mode = session.game.mode
    for number, suggestion in enumerate(session.game.view.suggestions, 1):
        if text.lower() in (str(number), suggestion.command.lower()):
            if suggestion.action:
                return suggestion.action
            text = suggestion.command
            break
    try:
        if action := mode.shorthand(text):
            return action
    except Refusal as refusal:
        return [mode.explain(refusal)]
    reading = session.parser.peek(text, mode)
    return list(reading.events) if isinstance(reading, Misread) else reading.actions[0]


def odds(session: Session, preview: Preview) -> list[Event]:
    catalog = session.catalog
    told = []
    if preview.odds:
        told.append(Event("session.odds", {"sum": odds_line(catalog, preview.odds)}))
    if preview.stakes:
        stakes = ", ".join(phrase(catalog, stake) for stake in preview.stakes)
        told.append(Event("session.stakes", {"stakes": stakes}))
    return told or [Event("session.no_odds")]


def help_on(session: Session, words: str) -> list[Event]:
    """A topic is a deck of help.toml, and its tags are the words that ask for it."""
    if own := session.game.mode.manual("help", words):
        return own
    topics = decks(session.catalog, "help")
    if not words:
        here = session.game.view.mode
        return [Event(f"help.{here if here in topics else 'jib'}"), Event("help.topics")]
    asked = [form for word in cut(words).words for form in (word, singular(word))]
    for word in asked:
        if pages := [name for name, deck in topics.items() if word in (name, *deck.tags)]:
            return [Event(f"help.{name}") for name in pages]
    return [Event("session.no_help"), Event("help.topics")]


def verbs(session: Session) -> list[Event]:
    mode = session.game.mode
    return mode.manual("verbs", "") or session.parser.verbs(mode.scope())


def hint(session: Session) -> list[Event]:
    """What a bot would do here. Where none plays, the first suggestion is the sound one."""
    from adventure.bots.advice import advise

    if told := advise(session.game.mode):
        return told
    first = session.game.view.suggestions[0]
    key = "session.hint" if first.note else "session.bare_hint"
    return [Event(key, {"command": first.command, "note": first.note})]

"""From a line of text to actions carried out: answers, suggestions, shorthand, then the parser."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING

from adventure.actions import Action, Missing, Preview, Refusal
from adventure.events import Event, Happening
from adventure.narration.sums import note, phrase
from adventure.parser import Misread, Understood, command_for
from adventure.reply import Suggestion
from adventure.session import advice, meta
from adventure.session.turn import Question, Turn
from adventure.storage.text import UNPRINTABLE

if TYPE_CHECKING:
    from adventure.session.session import Session

MAX_LINE = 1000
NUMBER = re.compile(
    r"(?:(?:do|pick|choose|try) )?(?:(?:option|number|choice) )?#?([0-9]{1,9})[.)]?(?:,? please)?",
    re.IGNORECASE,
)
FILE_COMMAND = re.compile(r"(save|load|restore|transcript) +(\S*(?:[/\\]|\.\w).*)", re.IGNORECASE)
"""The parser would take the dots of a path for the ends of commands."""


def read(session: Session, text: str, turn: Turn) -> None:
    text = text.rstrip("\r\n")
    if len(text) > MAX_LINE:
        turn.off_record = True
        return session.refuse(turn, "session.too_long", "too_long", limit=MAX_LINE)
    if UNPRINTABLE.search(text):
        turn.off_record = True
        return session.refuse(turn, "session.unprintable", "unknown_verb")
    line, offered = " ".join(text.split()), session.view.suggestions
    if number := NUMBER.fullmatch(line):
        if not 1 <= int(number[1]) <= len(offered):
            key = "session.no_such_number" if offered else "session.no_numbers"
            return session.refuse(turn, key, last=len(offered))
        line = turn.line = offered[int(number[1]) - 1].command
    question, session.question = session.question, None
    if question and question.on_yes and (answer := _yes_or_no(session, line)):
        if answer == "yes":
            question.on_yes(turn)
            return None
        turn.off_record = True
        session.question = question if answer == "unclear" else None
        return session.say(turn, "session.yes_or_no" if session.question else "session.cancelled")
    lowered = line.lower()
    taken = next((each for each in offered if each.command.lower() == lowered), None)
    return _obey(session, line, taken, turn)


def _yes_or_no(session: Session, line: str) -> str:
    if line.lower() in ("n", "no", "y", "yes"):  # Left to the parser, `n` is north.
        return "yes" if line[0] in "yY" else "no"
    return session.parser.agreement(line, session.game.mode)


def _obey(session: Session, line: str, taken: Suggestion | None, turn: Turn) -> None:
    parser, mode = session.parser, session.game.mode
    if named := FILE_COMMAND.fullmatch(line):
        verb = named[1].lower().replace("restore", "load")
        return perform(session, Action(verb, words=named[2]), turn)
    try:
        action = (taken and taken.action) or mode.shorthand(line)
    except Refusal as refusal:
        return _refused(session, refusal, turn)
    if action:
        parser.memory.forget_question()
        parser.memory.last = line
        for noun_id in filter(None, (action.using, action.target)):
            parser.memory.mention(noun_id)
        return perform(session, action, turn)
    alarm, ended = mode.alarm(), session.game.ending
    for reading in parser.read(line, mode):
        if turn.interrupted:
            return session.say(turn, "session.interrupted")
        if isinstance(reading, Misread):
            return _misread(session, reading, turn)
        if reading.corrected:
            turn.corrected = reading.corrected
        done = len(turn.actions)
        for action in reading.actions:
            turn.error = None
            perform(session, action, turn, reading)
            if turn.stopped or session.question or (session.game.ending and not ended):
                return None
            alarm, before = mode.alarm(), alarm
            if alarm and alarm != before:
                turn.interrupted = True
                break
        if turn.error:
            if len(turn.actions) == done:
                return None
            turn.error = None  # Part of a list was done, so the command did change something.
    return None


def perform(
    session: Session,
    action: Action,
    turn: Turn,
    reading: Understood | None = None,
    sure: bool = False,
) -> None:
    if handler := meta.VERBS.get(action.verb):
        turn.off_record = True
        return handler(session, action.words.strip(), turn)
    game = session.game
    try:
        preview = game.mode.preview(action)
    except Missing as missing:
        return _misread(session, session.parser.ask(missing, action, game.mode), turn)
    except Refusal as refusal:
        return _refused(session, refusal, turn)
    if not sure and (question := preview.warning or _doubt(session, preview, reading)):
        return session.confirm(turn, question, partial(perform, session, action, sure=True))
    if preview.acts and meta.catch_up(session, turn):
        return None
    told = Turn()
    session.tell(told, game.apply(preview))
    if not told.passages:  # Its lines have all been told before.
        session.say(told, "session.as_before")
    if preview.acts:
        game.commit()
        session.keeper.moved(turn.typed)
        turn.changed = True
    # Nothing of a command is shown until it is certain not to be rolled back.
    turn.passages += told.passages
    turn.rolls += told.rolls
    turn.actions.append(preview.action.verb)
    return None


def _doubt(session: Session, preview: Preview, reading: Understood | None) -> Event | None:
    """What to ask before a guess starts a crime, or a typed command has a hidden cost."""
    if reading is None:
        return None
    said, matters = reading.actions[0].said, preview.risky or preview.action.verb != "talk"
    leaves = preview.acts and preview.action.verb == "go"
    if reading.guessed and preview.risky:
        # Nothing is in doubt but what the rules will make of it.
        counts_as = said and not said.endswith("”") and not reading.corrected
        key = "session.counts_as" if counts_as else "session.did_you_mean"
        key = "session.misspelt" if reading.misspelt else key
    elif preview.costs_a_train or (
        reading.doubted and matters and (preview.stakes or preview.risky or leaves)
    ):
        key = "session.did_you_mean" if preview.action.verb == "answer" else "session.shall_you"
    else:
        return None
    action, mode = preview.action._replace(said=""), session.game.mode
    command = mode.wording(action) or command_for(session.catalog, action, mode.scope())
    stakes = note(session.catalog, preview)
    return Event(key, {"said": said, "command": command, "note": stakes and f" ({stakes})"})


def _refused(session: Session, refusal: Refusal, turn: Turn) -> None:
    session.tell(turn, [session.game.mode.explain(refusal)])
    turn.error = "refused"


def _misread(session: Session, misread: Misread, turn: Turn) -> None:
    session.tell(turn, misread.events)
    turn.error = misread.error
    if misread.question:
        answers = misread.answers or session.game.view.suggestions
        session.question = Question(phrase(session.catalog, misread.question), answers)


def peek(session: Session, text: str) -> list[Happening]:
    found = advice.understand(session, text)
    if isinstance(found, list):
        return list(found)
    if found.verb == "help":
        return list(advice.help_on(session, found.words))
    if found.verb == "verbs":
        return list(advice.verbs(session))
    mode = session.game.mode
    try:
        preview = mode.preview(found)
    except Refusal as refusal:
        return [mode.explain(refusal)]
    return [] if preview.acts else list(mode.apply(preview))

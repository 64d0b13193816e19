"""The verbs that are about the game, and mean the same in every mode."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from adventure.actions import Action, Refusal
from adventure.events import Event
from adventure.narration.sums import phrase
from adventure.reply import Passage, Suggestion
from adventure.session import advice, launch, replay, reports
from adventure.session.story import as_text
from adventure.session.turn import Question, Turn
from adventure.storage import files, shelf
from adventure.storage.text import MAX_NAME

if TYPE_CHECKING:
    from adventure.session.session import Session

Handler = Callable[["Session", str, Turn], None]
SAVES_OFFERED = 9
QUOTES = "\"'“”‘’"


def _help(session: Session, words: str, turn: Turn) -> None:
    session.tell(turn, advice.help_on(session, words))
    turn.actions.append("help")


def _verbs(session: Session, words: str, turn: Turn) -> None:
    session.tell(turn, advice.verbs(session))
    turn.actions.append("verbs")


def _odds(session: Session, words: str, turn: Turn) -> None:
    if not words:
        return session.refuse(turn, "session.odds_of_what", "incomplete")
    found, mode = advice.understand(session, words), session.game.mode
    if isinstance(found, Action) and found.verb == "examine" and found.target:
        found = Action("nick", found.target)  # `odds on the locket`
    if not isinstance(found, list):
        try:
            free = found.verb in VERBS
            told = [Event("session.no_odds")] if free else advice.odds(session, mode.preview(found))
        except Refusal as refusal:
            found = [mode.explain(refusal)]
        else:
            turn.actions.append("odds")
            return session.tell(turn, told)
    turn.error = "refused"
    return session.tell(turn, found)


def _hint(session: Session, words: str, turn: Turn) -> None:
    def give(turn: Turn) -> None:
        if catch_up(session, turn):
            return
        session.tell(turn, advice.hint(session))
        session.keeper.unrank("hint")
        turn.actions.append("hint")
        turn.changed = True

    if session.game.ending:
        return session.refuse(turn, "session.over")
    return _at_a_price(session, turn, "session.ask_hint", give)


def _undo(session: Session, words: str, turn: Turn) -> None:
    def take_back(turn: Turn) -> None:
        if catch_up(session, turn):
            return
        session.game.undo()
        session.say(turn, "session.undone", where=session.game.view.title)
        session.keeper.unrank("undo")
        session.run.splits.clear()
        session.keeper.moved(turn.typed)
        turn.actions.append("undo")
        turn.changed = True

    if not session.game.undo_marks:
        return session.refuse(turn, "session.nothing_to_undo")
    return _at_a_price(session, turn, "session.ask_undo", take_back)


def _at_a_price(session: Session, turn: Turn, question: str, then: Callable[[Turn], None]) -> None:
    if session.keeper.at_stake:
        session.confirm(turn, Event(question), then)
    else:
        then(turn)


def _restart(session: Session, words: str, turn: Turn) -> None:
    if session.is_daily and session.keeper.at_stake:
        session.confirm(turn, Event("session.ask_give_up_daily"), session.start_again)
    elif session.game.undo_marks and not session.game.ending:
        session.confirm(turn, Event("session.ask_restart"), session.start_again)
    else:
        session.start_again(turn)


def _quit(session: Session, words: str, turn: Turn) -> None:
    kept = session.library.saving and not session.game.ending and not session.keeper.failing
    session.say(turn, "session.quit_kept" if kept else "session.quit")
    turn.actions.append("quit")
    turn.stopped = True


def _unasked(key: str) -> Handler:
    return lambda session, words, turn: session.refuse(turn, key)


def _save(session: Session, words: str, turn: Turn) -> None:
    folder = session.library.folder
    spare = (f"save-{number}" for number in itertools.count(1))
    name = _unquoted(words, ".json") or next(
        each for each in spare if not shelf.named(folder, each)
    )
    if not shelf.may_name(name):
        return session.refuse(turn, "saves.bad_name", limit=MAX_NAME)

    def write(path: Path, turn: Turn) -> None:
        session.keeper.write(path)
        session.say(turn, "saves.kept", name=path.stem)
        turn.actions.append("save")
        turn.off_record = True

    existing = shelf.named(folder, name)
    if existing and shelf.may_name(existing.stem):
        question = Event("saves.ask_replace", {"name": existing.stem})
        return session.confirm(turn, question, partial(write, existing))
    return write(folder.saves / f"{name}.json", turn)


def _load(session: Session, words: str, turn: Turn) -> None:
    if not words:
        return _ask_which_save(session, turn)
    name = _unquoted(words)

    def switch(turn: Turn) -> None:
        # Saved first, since the run that is asked for may be this one.
        session.keeper.rest()
        session.switch(turn, launch.load(session.library, name), "load")

    if launch.load(session.library, name).costs_a_rank:
        return session.confirm(turn, Event("saves.ask_go_back"), switch)
    return switch(turn)


def _ask_which_save(session: Session, turn: Turn) -> None:
    here = session.library.folder.autosave(session.run.run_id).stem
    usable = (each for each in session.library.saves() if each.name != here and not each.problem)
    listings = sorted(usable, key=lambda each: each.auto)[:SAVES_OFFERED]
    if not listings:
        return session.refuse(turn, "saves.none")
    answers = tuple(Suggestion(f"load {each.name}", reports.gist(each)) for each in listings)
    session.question = Question(phrase(session.catalog, Event("saves.which")), answers)
    return session.refuse(turn, "saves.which", "incomplete")


def catch_up(session: Session, turn: Turn) -> bool:
    """If another window has played this run on, go to where it stands now instead of acting."""
    if not session.keeper.overtaken():
        return False
    path = session.library.folder.autosave(session.run.run_id)
    session.switch(turn, launch.load(session.library, path.stem), "load")
    session.refuse(turn, "saves.overtaken")
    return True


def _saves(session: Session, words: str, turn: Turn) -> None:
    _show(turn, "saves", reports.saves(session.library.saves()))


def _scores(session: Session, words: str, turn: Turn) -> None:
    contests = session.library.contests()
    mode, seed = session.run.setup.mode, session.run.setup.seed
    wanted = [("all_time", ""), ("daily", seed), ("seed", seed)] if mode == "jib" else [(mode, "")]
    _show(turn, "scores", reports.scores([c for c in contests if (c.kind, c.seed) in wanted]))


def _timer(session: Session, words: str, turn: Turn) -> None:
    if session.library.saving:
        _show(turn, "timer", reports.timer(session.seconds, session.splits()))
    else:
        session.say(turn, "session.untimed")
        turn.actions.append("timer")


def _transcript(session: Session, words: str, turn: Turn) -> None:
    name = _unquoted(words, ".txt") or session.run.run_id
    if not shelf.may_name(name):
        return session.refuse(turn, "saves.bad_name", limit=MAX_NAME)
    path = session.library.folder.stories / f"{name}.txt"
    retold = replay.Replay(
        session.run, session.game.log.actions, session.keeper.who, session.memory.narrator.told
    )

    def write(turn: Turn) -> None:
        as_played = session.story_is_whole or not replay.can_replay(session.run)
        files.write(
            path, as_text(retold.title, session.story if as_played else retold.story()).encode()
        )
        session.say(turn, "saves.story_written", path=str(path))
        turn.actions.append("transcript")

    if words and files.stamp(path):
        return session.confirm(turn, Event("saves.ask_replace", {"name": path.name}), write)
    return write(turn)


def _unquoted(words: str, ending: str = "") -> str:
    return words.strip(QUOTES).strip().removesuffix(ending)


def _show(turn: Turn, verb: str, lines: Iterable[str]) -> None:
    turn.passages.append(Passage("system", "\n".join(lines)))
    turn.actions.append(verb)


def _on_disk(handler: Handler) -> Handler:
    def guarded(session: Session, words: str, turn: Turn) -> None:
        if session.library.saving:
            handler(session, words, turn)
        else:
            session.refuse(turn, "saves.off")

    return guarded


VERBS: dict[str, Handler] = {
    "help": _help,
    "verbs": _verbs,
    "odds": _odds,
    "hint": _hint,
    "undo": _undo,
    "restart": _restart,
    "quit": _quit,
    "yes": _unasked("session.nobody_asked"),
    "no": _unasked("session.nothing_to_decline"),
    "timer": _timer,
    "save": _on_disk(_save),
    "load": _on_disk(_load),
    "saves": _on_disk(_saves),
    "scores": _on_disk(_scores),
    "transcript": _on_disk(_transcript),
}

"""How a run is opened, and whether it is ranked: new, daily, restarted or loaded."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from adventure.catalog.loader import ContentError
from adventure.events import Event, Happening
from adventure.mode import Setup
from adventure.narration.narrator import NarratorMemory
from adventure.parser import ParserMemory
from adventure.reply import JibView
from adventure.session import clock
from adventure.session.daily import refuse_future, refuse_scouting
from adventure.session.game import Game, fast_forward
from adventure.session.library import Library
from adventure.session.seeds import fresh_seed
from adventure.storage import dailies, notes, saves, shelf
from adventure.storage.dailies import ABANDONED, Day
from adventure.storage.files import StorageError
from adventure.storage.run import Run, Unranked
from adventure.storage.saves import Memory, Save
from adventure.storage.text import MAX_NAME, MAX_SEED, daily_seed, fold, one_line
from adventure.storage.versions import RULES


@dataclass(eq=False, repr=False)
class Opening:
    run: Run
    game: Game
    memory: Memory
    happenings: list[Happening] = field(default_factory=list)
    """To be told before the first command."""
    resumed: bool = False
    went_back_on: str = ""
    """The run that this is an earlier point of. Its rank goes once this one is played."""
    costs_a_rank: bool = False


def new_id() -> str:
    return os.urandom(5).hex()


def new(library: Library, mode: str, seed: str | None, **options: Any) -> Opening:
    typed = fresh_seed() if seed is None else one_line(seed).strip()
    if not 0 < len(typed) <= MAX_SEED:
        raise StorageError(f"A seed is from 1 to {MAX_SEED} characters long.")
    packs = tuple(os.path.abspath(pack) for pack in options.pop("packs", ()))
    setup = Setup.model_validate(
        {"mode": mode, "seed": fold(typed), "name": _name(library), "packs": packs, **options}
    )
    run = Run(run_id=new_id(), seed=typed, setup=setup, first=seed is None)
    return _begin(library, run, unranked_by(setup))


def again(library: Library, old: Run) -> Opening:
    run = Run(run_id=new_id(), seed=old.seed, setup=old.setup)
    return _begin(library, run, "repeat" if old.setup.daily else unranked_by(old.setup))


def unranked_by(setup: Setup) -> Unranked:
    if setup.packs:
        return "pack"
    return "practice" if setup.background or setup.feature or setup.encounter or setup.alley else ""


def daily(library: Library, day: date | None) -> Opening:
    folder, today = library.folder, clock.today()
    day = day or today
    refuse_future(day)
    setup = Setup(seed=daily_seed(day), daily=True, name=_name(library))
    run = Run(run_id=new_id(), seed=setup.seed, setup=setup)
    if not library.saving:
        refuse_scouting(folder, day)
        return _begin(library, run, "repeat" if day == today else "past_daily")
    try:
        record = (
            dailies.claim(folder, day, run.run_id) if day == today else dailies.read(folder, day)
        )
    except StorageError:
        return _begin(library, run, "unrecorded")
    if record is None:
        return _begin(library, run, "past_daily")
    if record.run_id == run.run_id:
        run.first = True
        return _begin(library, run, "")
    if not record.ending:
        if folder.autosave(record.run_id).exists():
            return _resume(library, folder.autosave(record.run_id))
        with suppress(StorageError):
            dailies.settle(folder, day, Day(record.run_id, ABANDONED))
    return _begin(library, run, "repeat")


def load(library: Library, name_or_path: str) -> Opening:
    if name_or_path:
        path = shelf.find(library.folder, name_or_path)
        if path is None:
            raise StorageError(f"There is no save or file called “{name_or_path}”.")
        return _resume(library, path)
    latest = next((each for each in shelf.listings(library.folder) if each.auto), None)
    if latest is None:
        raise StorageError("There is no run to resume. Start one with: boors play")
    return _resume(library, library.folder.saves / f"{latest.name}.json")


def _name(library: Library) -> str:
    name = one_line(library.name).strip()
    if len(name) > MAX_NAME:
        raise StorageError(f"A name is at most {MAX_NAME} characters long.")
    return name


def _begin(library: Library, run: Run, unranked: Unranked) -> Opening:
    memory = Memory(narrator=NarratorMemory(), parser=ParserMemory())
    game = Game(run.setup, memory.undo)
    heading = Event(
        "session.daily" if run.setup.daily else "session.seed", {"seed": run.setup.seed}
    )
    happenings = [heading, *standing(unranked), *game.begin()]
    run.unranked = unranked
    if run.setup.mode == "jib" and isinstance(game.view, JibView):
        run.distance = game.view.distance
        if library.saving and not run.first:
            # If the folder cannot be written, the first autosave will say so.
            with suppress(StorageError):
                notes.count(library.folder, "attempts", run.setup.seed)
    return Opening(run, game, memory, happenings)


def standing(unranked: Unranked) -> list[Happening]:
    return [Event(f"unranked.{unranked}")] if unranked else []


def _resume(library: Library, path: Path) -> Opening:
    told: list[Happening] = []
    save, behind = _place(library, _read(library, path, told), path, told)
    refuse_scouting(library.folder, save.day, save.run_id if library.saving and not behind else "")
    run, memory = Run.model_validate(save.own_fields()), save.memory
    game = _restore(save, path)
    if run.rules != RULES:
        memory.undo.clear()
        run.unranked = "old_rules"
    elif not run.unranked and not _follows_from_its_log(game):
        memory.undo.clear()
        run.unranked = "edited"
    memory.parser.question = None
    opening = Opening(run, game, memory, told, resumed=True)
    if behind:
        opening.went_back_on, run.run_id = run.run_id, new_id()
        run.unranked = run.unranked or "earlier_save"
        if (live := _newest(library, opening.went_back_on, [])) and is_at_stake(live):
            opening.costs_a_rank = True
            told.append(Event("saves.going_back", {"newest": live.run_id}))
            return opening
    told += standing(run.unranked)
    return opening


def is_at_stake(save: Save) -> bool:
    return not save.unranked and not save.summary.finished


def _place(library: Library, save: Save, path: Path, told: list[Happening]) -> tuple[Save, bool]:
    """The copy to play from, and whether the run has since gone beyond it."""
    folder = library.folder
    if path == folder.autosave(save.run_id):
        return save, False
    newest = _newest(library, save.run_id, told)
    if newest is None:
        from adventure.storage import leaderboard

        return save, leaderboard.find(folder.leaderboard, save.run_id) is not None
    if newest.log == save.log:
        newest.unranked = newest.unranked or save.unranked
        return newest, False
    if newest.log != save.log[: len(newest.log)] or newest.summary.finished:
        return save, True
    # It has been played further somewhere else.
    save.unranked = save.unranked or newest.unranked
    return save, False


def _newest(library: Library, run_id: str, told: list[Happening]) -> Save | None:
    try:
        return _read(library, library.folder.autosave(run_id), told)
    except StorageError:
        return None


def _read(library: Library, path: Path, told: list[Happening]) -> Save:
    save, damaged = saves.read_or_previous(path)
    if damaged:
        told.append(Event("saves.recovered", {"name": one_line(path.name)}))
        if library.saving and path.parent.resolve() == library.folder.saves.resolve():
            with suppress(StorageError):
                saves.mend(path)
    return save


def _restore(save: Save, path: Path) -> Game:
    try:
        game = Game(save.setup, save.memory.undo, save.log)
        game.restore(json.dumps(save.snapshot))
    except ContentError as error:
        raise StorageError(f"{path}: cannot be opened without {error}") from None
    except Exception as error:  # A snapshot from elsewhere can upset the rules in any way.
        cause = "is damaged" if save.rules == RULES else f"needs rules {save.rules}"
        raise StorageError(f"{path}: its snapshot {cause} ({type(error).__name__})") from None
    return game


def _follows_from_its_log(game: Game) -> bool:
    try:
        replayed = fast_forward(game.setup, game.log.actions).snapshot()
    except Exception:
        return False
    return bool(json.loads(replayed) == json.loads(game.snapshot))

"""Playing a log back: to watch it, to retell it, or to see that it gives the score it claims."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from adventure import modes
from adventure.actions import Action
from adventure.catalog.loader import ContentError, open_catalog
from adventure.dice import Roll
from adventure.events import Happening
from adventure.mode import Mode
from adventure.narration.narrator import Narrator, NarratorMemory
from adventure.parser import command_for
from adventure.reply import Passage, Reply
from adventure.session.daily import refuse_scouting
from adventure.session.story import echo
from adventure.storage import leaderboard, saves, shelf
from adventure.storage.files import StorageError
from adventure.storage.folder import Folder
from adventure.storage.leaderboard import LoggedRow
from adventure.storage.run import Run
from adventure.storage.text import one_line
from adventure.storage.versions import RULES


class Step(NamedTuple):
    command: str
    reply: Reply


def can_replay(run: Run) -> bool:
    return run.rules == RULES and run.unranked != "edited"


def play_back(mode: Mode, log: Sequence[Action]) -> Iterator[list[Happening]]:
    """Apply each action of a log to a game that has begun. The computer's must be its own."""
    for number, action in enumerate(log, 1):
        try:
            preview = mode.preview(mode.automatic() or action)
            happenings = list(mode.apply(preview)) if preview.action == action else None
        except ContentError:
            raise
        except Exception:  # A log from elsewhere can upset the rules in any way.
            happenings = None
        if happenings is None:
            verb = one_line(action.verb[:20])
            raise StorageError(f"action {number} of the log ({verb}) cannot be played")
        yield happenings


class Replay:
    def __init__(
        self, run: Run, log: Sequence[Action], who: str, script: Iterable[int] = ()
    ) -> None:
        """`script` is the ids of the lines that the player read, where a save has kept them."""
        self.run, self.log, self.script = run, log, tuple(script)
        self.title = f"{one_line(who)}, {run.seed if run.setup.daily else f'seed {run.seed}'}"

    def __iter__(self) -> Iterator[Step]:
        """The opening, then each command. The computer's moves are told with the one before."""
        setup = self.run.setup
        catalog, mode = open_catalog(setup.packs), modes.create(setup)
        narrator = Narrator(catalog, setup.seed, NarratorMemory(), script=self.script)
        happenings, command = list(mode.begin()), ""
        verbs: tuple[str, ...] = ()
        moves = play_back(mode, self.log)
        done = 0
        while True:
            while done < len(self.log) and mode.automatic():
                happenings += next(moves)
                done += 1
            view = mode.view()
            reply = Reply(
                passages=tuple(narrator.tell(happenings)),
                view=view,
                ranked=not self.run.unranked,
                actions=verbs,
                rolls=tuple(each for each in happenings if isinstance(each, Roll)),
                ending=mode.ending(),
            )
            yield Step(command, reply)
            if done == len(self.log):
                return
            action = self.log[done]
            offered = (each.command for each in view.suggestions if each.action == action)
            worded = next(offered, "") or mode.wording(action)
            command = one_line(worded or command_for(catalog, action, mode.scope()))
            happenings, verbs, done = next(moves), (action.verb,), done + 1

    def story(self) -> list[Passage]:
        told: list[Passage] = []
        for command, reply in self:
            told += [echo(command), *reply.passages] if command else reply.passages
        return told


def find(folder: Folder, run_or_path: str) -> Replay:
    """By a save's name, a run's id, or the path of a save or of a file of one row."""
    path = shelf.find(folder, run_or_path)
    if path is None:
        found: saves.Save | LoggedRow | None = leaderboard.find(folder.leaderboard, run_or_path)
    elif path.suffix == ".jsonl":
        found = leaderboard.last(path)
    else:
        found = saves.read_or_previous(path)[0]
    if found is None:
        raise StorageError(f"There is no run to replay in or called “{run_or_path}”.")
    if found.rules != RULES:
        raise StorageError(f"That run was played under rules {found.rules}; these are {RULES}.")
    refuse_scouting(folder, found.day, found.run_id)
    if isinstance(found, LoggedRow):
        return Replay(found, found.log, found.name)
    return Replay(found, found.log, found.summary.who, found.memory.narrator.told)

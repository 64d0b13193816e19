"""A finished run as its row on the leaderboard."""

from pathlib import Path

from adventure.actions import Action
from adventure.reply import Ending
from adventure.session import clock
from adventure.storage import notes
from adventure.storage.folder import Folder
from adventure.storage.leaderboard import LoggedRow
from adventure.storage.run import Run


def row_for(folder: Folder, run: Run, who: str, ending: Ending, log: list[Action]) -> LoggedRow:
    rehearsed = run.first and run.setup.seed in notes.counts(folder, "attempts")
    # The file is for sharing, so it names a pack without saying where it is kept.
    packs = tuple(Path(pack).name for pack in run.setup.packs)
    return LoggedRow.model_validate(
        run.own_fields()
        | {
            "setup": run.setup.model_copy(update={"packs": packs}),
            "first": run.first and not rehearsed,
            "name": who,
            "ending": ending.kind,
            "score": ending.score,
            "take": ending.take,
            "actions": len(log),
            "ranked": not run.unranked,
            "finished": clock.now().replace(microsecond=0),
            "log": log,
        }
    )

"""What each command does. Each returns the exit code."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from adventure.session import Library, StorageError, reports
from adventure.storage import files
from adventure.storage.text import fold, printable
from adventure.ui.launching import settle_in

if TYPE_CHECKING:
    from adventure.session.replay import Replay
    from adventure.session.session import Session

CONTESTS_SHOWN = 8
ROWS_SHOWN = 10


def run(arguments: Namespace) -> int:
    typed = sys.stdin is not None and sys.stdin.isatty() and not arguments.json
    library = Library(arguments.data_dir, not arguments.no_save, typed, arguments.name)
    return COMMANDS[arguments.command](library, arguments)


def _front_end(
    library: Library,
    arguments: Namespace,
    session: Session | None = None,
    replay: Replay | None = None,
) -> int:
    """Chosen before it is imported: on a pipe, neither terminal library is loaded."""
    terminal = library.typed and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    if terminal and not arguments.plain:
        from adventure.ui import tui

        return tui.run(library, session, replay)
    from adventure.ui import lines

    settle_in()
    lines.exit_on_signals()
    if arguments.json:
        from adventure.ui import jsonl

        if session:
            jsonl.play(session)
        elif replay:
            jsonl.watch(replay)
        return 0
    from adventure.ui import plain

    console = plain.open_console(editing=terminal)
    if session:
        plain.play(console, session)
    elif replay:
        plain.watch(console, replay)
    else:
        plain.menu(console, library)
    return 0


def _play(library: Library, arguments: Namespace) -> int:
    practice = {
        key: vars(arguments)[key] for key in ("background", "feature", "encounter", "alley")
    }
    session = library.new("jib", arguments.seed, packs=arguments.pack, **practice)
    return _front_end(library, arguments, session)


def _daily(library: Library, arguments: Namespace) -> int:
    if not arguments.status:
        return _front_end(library, arguments, library.daily(arguments.date))
    diary = library.diary()
    card = library.card(arguments.date or diary.today)
    return _print([*reports.diary(diary), *(["", card] if card else [])])


def _season(library: Library, arguments: Namespace) -> int:
    return _front_end(library, arguments, library.season(arguments.seed))


def _bowl(library: Library, arguments: Namespace) -> int:
    return _front_end(library, arguments, library.new("bowl", arguments.seed))


def _load(library: Library, arguments: Namespace) -> int:
    return _front_end(library, arguments, library.load(arguments.save))


def _saves(library: Library, arguments: Namespace) -> int:
    saves = library.saves()
    if arguments.json:
        return _print([json.dumps([s._asdict() | {"when": s.when.isoformat()} for s in saves])])
    return _print(reports.saves(saves))


def _replay(library: Library, arguments: Namespace) -> int:
    replay = library.replay(arguments.run)
    if not arguments.text:
        return _front_end(library, arguments, replay=replay)
    return _print([f"Wrote {library.write_story(replay, _output(library, arguments.text))}"])


def _scrapbook(library: Library, arguments: Namespace) -> int:
    scraps = library.scrapbook()
    if arguments.json:
        return _print([json.dumps([scrap._asdict() for scrap in scraps])])
    return _print(reports.scrapbook(scraps))


def _scores(library: Library, arguments: Namespace) -> int:
    from adventure.storage import boards, table

    if arguments.task in ("verify", "merge"):
        return _audit(library, arguments)
    rows, seed = library.rows(), arguments.seed
    if seed:
        rows = [row for row in rows if fold(row.seed) == fold(seed)]
    if arguments.task == "export":
        from adventure.session.scores import livesplit

        path = _output(library, arguments.csv or arguments.lss)
        files.write(path, table.spreadsheet(rows) if arguments.csv else livesplit(library, rows))
        return _print([f"Wrote {path}"])
    if arguments.json:
        return _print([json.dumps([table.record(row) for row in rows])])
    contests = [each for each in boards.contests(rows) if not (seed and each.kind == "all_time")]
    _print(reports.scores(contests[:CONTESTS_SHOWN], ROWS_SHOWN))
    if len(contests) > CONTESTS_SHOWN:
        _print(["", f"{len(contests) - CONTESTS_SHOWN:,} more. See one with --seed."])
    return 0


def _audit(library: Library, arguments: Namespace) -> int:
    from adventure.session import scores

    settle_in()
    merging = arguments.task == "merge"
    if merging and not library.saving:
        raise StorageError("Merging writes to the leaderboard, which --no-save forbids.")
    audit = scores.merge(library, arguments.file) if merging else scores.verify(library)
    _print([json.dumps(vars(audit))] if arguments.json else reports.audit(audit, merging))
    if audit.failures:
        more = f" (and {len(audit.failures) - 1:,} more)" if audit.failures[1:] else ""
        raise StorageError(audit.failures[0] + more)
    return 0


def _simulate(library: Library, arguments: Namespace) -> int:
    from adventure.ui import simulation

    settle_in()
    return simulation.run(
        arguments.policy, arguments.runs, arguments.seed or "sim", as_json=arguments.json
    )


def _check(library: Library, arguments: Namespace) -> int:
    from adventure.checker import check

    faults = check(tuple(arguments.folders))
    if not faults:
        return _print(["The content is sound."])
    if faults[1:]:
        _print(faults)
    raise StorageError(faults[0] + (f" (and {len(faults) - 1:,} more)" if faults[1:] else ""))


def _output(library: Library, path: Path) -> Path:
    """A slip of the Tab key must not export over the very things that are being exported."""
    path, folder = Path(os.path.expanduser(path)), library.folder
    if path.suffix in (".json", ".jsonl") or path.resolve() == folder.leaderboard.resolve():
        raise StorageError(f"{path}: that is the name of a save or a leaderboard; choose another")
    if path.exists() and not path.is_file():
        raise StorageError(f"{path}: not an ordinary file")
    return path


def _print(lines: Iterable[str]) -> int:
    print(printable("\n".join(lines)))
    return 0


COMMANDS: dict[str | None, Callable[[Library, Namespace], int]] = {
    None: _front_end,
    "play": _play,
    "daily": _daily,
    "season": _season,
    "bowl": _bowl,
    "load": _load,
    "saves": _saves,
    "replay": _replay,
    "scrapbook": _scrapbook,
    "scores": _scores,
    "simulate": _simulate,
    "check": _check,
}

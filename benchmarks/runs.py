"""What it costs to play, load, replay, verify and merge each mode: python -m benchmarks.runs"""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from adventure.session import Library, scores
from benchmarks.storage import compare, seconds
from scripts.regenerate import good_move

FEW, MANY = 20, 400


def time_mode(root: Path, mode: str) -> None:
    library = Library(root / mode)
    session, times = library.new(mode, "benchmark"), []
    session.start()
    while not session.game.ending:
        move, start = good_move(session), perf_counter()
        session.submit(move)
        times.append(perf_counter() - start)
    run, actions = session.run.run_id, len(session.game.log)
    tasks = {
        "load": lambda: library.load(run).start(),
        "replay": lambda: library.replay(run).story(),
        "verify": lambda: scores.verify(library),
    }
    costs = ", ".join(f"{name} {seconds(task, 3) * 1000:,.0f} ms" for name, task in tasks.items())
    print(
        f"A {mode} of {actions:,} actions: a command and its autosave {median(times) * 1000:.1f} ms"
        f" (slowest {max(times) * 1000:.0f}); {costs}"
    )


def time_files(root: Path) -> None:
    row = json.loads(Library(root / "jib").folder.leaderboard.read_bytes())

    def cost(rows: int) -> tuple[float, float]:
        theirs, ours = Library(root / f"theirs{rows}"), Library(root / f"ours{rows}")
        theirs.folder.root.mkdir()
        copies = (json.dumps(row | {"run_id": f"run{number}"}) for number in range(rows))
        theirs.folder.leaderboard.write_text("\n".join(copies) + "\n")
        verifying = seconds(lambda: scores.verify(theirs))
        merging = seconds(lambda: scores.merge(ours, theirs.folder.leaderboard))
        assert len(ours.rows()) == rows
        return verifying / rows, merging / rows

    for what, few, many in zip(("Verify", "Merge"), cost(FEW), cost(MANY), strict=True):
        compare(f"{what}, for each row of {FEW} and of {MANY}", few, many)


def main() -> None:
    with TemporaryDirectory() as scratch:
        for mode in ("jib", "season", "bowl"):
            time_mode(Path(scratch), mode)
        time_files(Path(scratch))


if __name__ == "__main__":
    main()

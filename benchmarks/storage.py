"""Times saves and the leaderboard: python -m benchmarks.storage"""

import asyncio
import json
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from adventure.session import Library
from adventure.session.session import Session
from adventure.storage import leaderboard
from adventure.ui.tui.app import BoorsApp
from scripts.regenerate import good_move

LONG_RUN = 5_000


def seconds(task: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        task()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def compare(what: str, small: float, large: float) -> None:
    print(f"{what}: {small * 1000:,.1f} ms and {large * 1000:,.1f} ms, {large / small:.2f}x")


def long_runs(root: Path) -> None:
    """Every command acts. The two runs take turns, so that a busy machine slows both alike."""

    def fidget(session: Session) -> None:
        reply = session.submit("stop chanting" if len(session.game.log) % 2 else "keep chanting")
        assert reply.actions, reply

    def after(actions: int) -> Session:
        library = Library(root, saving=False)
        session = library.new(seed="cup-tie")
        for _ in range(actions):
            fidget(session)
        library.saving = True
        return session

    short, long = after(100), after(LONG_RUN)
    pairs = [(seconds(lambda: fidget(short)), seconds(lambda: fidget(long))) for _ in range(200)]
    compare(
        "Action and autosave, after 100 and 5,000",
        *map(statistics.median, zip(*pairs, strict=True)),
    )
    loads = (
        seconds(lambda run=each.run: Library(root).load(run.run_id), 3) for each in (short, long)
    )
    compare("Load, likewise", *loads)


def filled(root: Path, model: dict[str, object], rows: int) -> Library:
    """Copies of one real row, log and all, spread over a seed for every four."""
    library = Library(root / str(rows))
    library.folder.root.mkdir()
    with library.folder.leaderboard.open("w") as stream:
        for number in range(rows):
            seed = f"seed-{number // 4}"
            own = {"run_id": f"r{number}", "seed": seed, "setup": {"seed": seed}}
            own |= {"score": number * 7919 % 5000, "first": number % 4 == 0}
            stream.write(json.dumps(model | own, separators=(",", ":")) + "\n")
    return library


async def scores_screen(library: Library) -> float:
    app = BoorsApp(library)
    async with app.run_test() as pilot:
        start = time.perf_counter()
        app.open("scores")
        while not getattr(app.screen, "contests", None):
            await asyncio.sleep(0.005)
        await pilot.pause()
        return time.perf_counter() - start


def leaderboards(root: Path) -> None:
    library = Library(root)
    session = library.new(seed="cup-tie")
    while not session.submit(good_move(session)).ending:
        pass
    row = leaderboard.last(library.folder.leaderboard)
    assert row is not None
    model = json.loads(row.line())

    def record(library: Library) -> float:
        def append() -> None:
            with library.folder.locked():
                leaderboard.append(library.folder, [row])

        return seconds(append, 50)

    small, large = filled(root, model, 10_000), filled(root, model, 100_000)
    opened = (asyncio.run(scores_screen(each)) for each in (small, large))
    compare("Scores screen, 10,000 and 100,000 rows", *opened)
    compare("Record a result, 1 and 100,000 rows", record(library), record(large))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        long_runs(Path(scratch, "long"))
        leaderboards(Path(scratch, "boards"))

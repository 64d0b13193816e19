"""Times the full-screen game on a real pseudo-terminal, against an empty Textual app.

    python -m benchmarks.tui [--rounds 11] [--commands 5000]

The programs take turns, so a busy machine slows both sides of each ratio. Figures are medians.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager
from statistics import median
from tempfile import TemporaryDirectory

from adventure.session import Library
from benchmarks.terminal import Terminal, launch
from scripts.screenshots import finish

EMPTY = [sys.executable, "-m", "benchmarks.empty_app"]
BOORS = [sys.executable, "-m", "adventure"]
# Both change the world, so both are autosaved, and they can go on for ever on any forecourt.
SHUTTLE = ("take bottle", "drop bottle")
SAMPLES = 40
BATCH = 25


def play(
    folder: str, size: tuple[int, int] = (80, 24), seed: str = "benchmark"
) -> AbstractContextManager[Terminal]:
    return launch([*BOORS, "play", "--seed", seed], {"BOORS_DATA_DIR": folder}, *size)


def launches(rounds: int, size: tuple[int, int]) -> Iterator[tuple[str, float, float, float]]:
    """The prompt counts as usable when it has echoed what was typed at it."""
    empty, title, painted, usable = [], [], [], []
    for turn in range(rounds + 1):
        with TemporaryDirectory() as folder:
            with launch(EMPTY, {}, *size) as terminal:
                empty.append(terminal.until("ready"))
            with play(folder, size, seed=f"launch-{turn}") as terminal:
                painted.append(terminal.until("save and quit"))
                terminal.type("zq")
                usable.append(painted[-1] + terminal.until("zq"))
            with launch(BOORS, {"BOORS_DATA_DIR": folder}, *size) as terminal:
                title.append(terminal.until("CONTINUE"))
    # The first round only warms the caches.
    against, at = median(empty[1:]), f"{size[0]}x{size[1]}"
    yield f"Launch to the title screen, {at}", median(title[1:]), against, 1.5
    yield f"Launch to a painted prompt, {at}", median(painted[1:]), against, 1.9
    yield f"Launch to a usable prompt, {at}", median(usable[1:]), against, 1.9


def answer(terminal: Terminal, command: str) -> float:
    terminal.type(command)
    terminal.until(command)
    terminal.settle()
    terminal.type("\r")
    return terminal.until(f"> {command}")


def hurry(terminal: Terminal, commands: int) -> None:
    """Play on quickly, by recalling the last command but one."""
    for command in SHUTTLE:
        answer(terminal, command)
    for _ in range(commands // (2 * BATCH)):
        terminal.type("\x1b[A\x1b[A\r" * 2 * BATCH + "zq")
        terminal.until("zq")
        terminal.type("\x15")
    terminal.settle(0.5)


def side_by_side(one: Terminal, other: Terminal) -> tuple[float, float]:
    pairs = [(answer(one, SHUTTLE[n % 2]), answer(other, SHUTTLE[n % 2])) for n in range(SAMPLES)]
    return median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)


def replies(size: tuple[int, int]) -> tuple[str, float, float, float]:
    with (
        TemporaryDirectory() as folder,
        play(folder, size) as game,
        launch([*EMPTY, "story"], {}, *size) as empty,
    ):
        game.until("save and quit")
        empty.until("ready")
        for terminal in (game, empty):
            for n in range(30):
                answer(terminal, SHUTTLE[n % 2])
        return f"Enter to painted reply, {size[0]}x{size[1]}", *side_by_side(game, empty), 2.0


def long_run(commands: int) -> tuple[float, float, int]:
    """Seconds to a reply late in a long run and early in another, and the long run's memory."""
    with (
        TemporaryDirectory() as one,
        TemporaryDirectory() as two,
        play(one) as old,
        play(two) as new,
    ):
        for terminal, count in ((old, commands), (new, 100)):
            terminal.until("save and quit")
            hurry(terminal, count)
        return *side_by_side(old, new), old.memory()


def scores(rows: int) -> float:
    """Seconds from the key on the title screen to the top row of the board."""
    with TemporaryDirectory() as folder:
        library = Library(folder)
        finish(library.new())
        row = json.loads(library.folder.leaderboard.read_bytes())
        with library.folder.leaderboard.open("w", encoding="utf-8") as file:
            for n in range(1, rows + 1):
                own = {"run_id": f"run{n}", "name": f"Boor {n}", "score": n, "seed": f"seed {n}"}
                print(json.dumps(row | own | {"setup": {"seed": own["seed"]}}), file=file)
        with launch(BOORS, {"BOORS_DATA_DIR": folder}) as terminal:
            terminal.until("NEW JIB")
            terminal.settle(0.2)
            terminal.type("s")
            return terminal.until(f"Boor {rows}")


def report(name: str, seconds: float, against: float, aim: float) -> None:
    times = f"{seconds * 1000:6.1f} ms against {against * 1000:6.1f} ms"
    print(f"{name:<40}{times}  {seconds / against:.2f}x (aim {aim}x)", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=21, help="launches of each program")
    parser.add_argument("--commands", type=int, default=5000, help="length of the long run")
    options = parser.parse_args()
    for size in ((80, 24), (160, 50)):
        for row in launches(options.rounds, size):
            report(*row)
        report(*replies(size))
    report("Scores, 100,000 rows against 10,000", scores(100_000), scores(10_000), 10.0)
    late, early, memory = long_run(options.commands)
    report(f"Reply after {options.commands:,}, against after 100", late, early, 1.0)
    print(f"Memory after {options.commands:,} commands: {memory / 1e6:.0f} MB (aim under 100)")


if __name__ == "__main__":
    main()

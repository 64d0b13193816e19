"""Plain mode against the demo story of Tale, on pipes: python -m benchmarks.plain

Each program is sent a line only when it has answered the last. They take turns, in rounds.
"""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from statistics import median
from time import perf_counter

BOORS = [sys.executable, "-m", "adventure", "play", "--seed", "benchmark", "--no-save"]
TALE = [sys.executable, "-m", "tale.demo.story", "--delay", "0"]
ROUNDS, LINES = 7, 1000
CONTESTS = {
    "look and inventory": (("look", "inventory"), ("look", "inventory")),
    "take and drop": (("take bottle", "drop bottle"), ("take elastic", "drop elastic")),
}


class Program:
    def __init__(self, process: subprocess.Popen[bytes], prompt: bytes) -> None:
        assert process.stdin
        assert process.stdout
        self.keys, self.screen = process.stdin.fileno(), process.stdout.fileno()
        self.prompt = prompt

    def answer(self, line: str | None) -> None:
        if line is not None:
            os.write(self.keys, f"{line}\n".encode())
        output = b""
        while not output.endswith(self.prompt):
            if not (more := os.read(self.screen, 65536)):
                raise EOFError(output.decode())
            output += more

    def rate(self, commands: Sequence[str]) -> float:
        start = perf_counter()
        for line in islice(cycle(commands), LINES):
            self.answer(line)
        return LINES / (perf_counter() - start)


@contextmanager
def running(command: Sequence[str], prompt: bytes, first: str | None) -> Iterator[Program]:
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            program = Program(process, prompt)
            program.answer(first)
            yield program
        finally:
            process.kill()


def main() -> None:
    # Tale opens by asking whether to load a saved game.
    with running(BOORS, b"\n> ", None) as boors, running(TALE, b">> ", "n") as tale:
        for name, (ours, theirs) in CONTESTS.items():
            rounds = [(boors.rate(ours), tale.rate(theirs)) for _ in range(ROUNDS)]
            fast, peer = map(median, zip(*rounds, strict=True))
            print(f"{name}: {fast:,.0f} a second against Tale's {peer:,.0f}, {fast / peer:.2f}x")


if __name__ == "__main__":
    main()

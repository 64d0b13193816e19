"""Standard input and output, for the front ends that work a line at a time."""

import io
import signal
import sys
from collections.abc import Iterator
from types import FrameType

LONGEST_READ = 4096
"""Well past the longest line that the game takes, so that it can still say why not."""


def read_lines() -> Iterator[str]:
    """A line of any length costs no more memory than a short one."""
    if sys.stdin is None:
        return
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline="\n")
    while line := sys.stdin.readline(LONGEST_READ):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_READ)
        yield line.rstrip("\r\n")


def write(text: str) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()


def exit_on_signals() -> None:
    """Unwind on a hang-up or a polite kill, so that the run's clock is saved."""

    def leave(number: int, frame: FrameType | None) -> None:
        raise SystemExit(128 + number)

    for name in ("SIGHUP", "SIGTERM"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), leave)

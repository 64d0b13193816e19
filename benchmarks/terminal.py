"""Runs a program on a real pseudo-terminal, types at it, and times what it paints."""

import fcntl
import os
import pty
import re
import selectors
import signal
import struct
import termios
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

_CONTROL = re.compile(r"\x1b(?:\[[^@-~]*[@-~]|\].*?(?:\x07|\x1b\\))")


class Terminal:
    def __init__(self, pid: int, line: int) -> None:
        self.pid = pid
        self.line = line
        self.exit_code: int | None = None
        self._since = time.perf_counter()
        self._painted = bytearray()
        self._selector = selectors.DefaultSelector()
        self._selector.register(line, selectors.EVENT_READ)

    @property
    def painted(self) -> str:
        """The text that has been painted since the last keys were typed."""
        return _CONTROL.sub("", self._painted.decode(errors="ignore"))

    @property
    def restored(self) -> bool:
        """Whether the program has since left the alternate screen."""
        return b"\x1b[?1049l" in self._painted

    def type(self, keys: str) -> None:
        self._painted.clear()
        self._since = time.perf_counter()
        os.write(self.line, keys.encode())

    def until(self, text: str, patience: float = 60) -> float:
        """Seconds from the launch, or from the last keys typed, until `text` is painted."""
        now = time.perf_counter()
        while text not in self.painted:
            if not self._listen(patience):
                raise TimeoutError(f"{text!r} was not painted. This was: {self.painted[-2000:]}")
            now = time.perf_counter()
        return now - self._since

    def settle(self, quiet: float = 0.05) -> None:
        while self._listen(quiet):
            pass

    def memory(self) -> int:
        """The most bytes that it has had resident. Linux only."""
        with open(f"/proc/{self.pid}/status", encoding="ascii") as status:
            return next(int(row.split()[1]) for row in status if row.startswith("VmHWM")) * 1024

    def wait(self, patience: float = 30) -> int:
        """Its exit code, or minus the signal that killed it."""
        deadline = time.monotonic() + patience
        while self.exit_code is None:
            if time.monotonic() > deadline:
                raise TimeoutError("The program is still running.")
            if not self._listen(0.01):
                time.sleep(0.01)
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            if pid:
                self.exit_code = os.waitstatus_to_exitcode(status)
        return self.exit_code

    def hang_up(self) -> None:
        """Close the window."""
        if self._selector.get_map():
            self._selector.unregister(self.line)
            os.close(self.line)

    def _listen(self, seconds: float) -> bool:
        output = b""
        if self._selector.select(seconds):
            with suppress(OSError):  # Linux reports the far end closing as an error.
                output = os.read(self.line, 65536)
        self._painted += output
        return bool(output)


@contextmanager
def launch(
    command: Sequence[str], env: Mapping[str, str], columns: int = 80, rows: int = 24
) -> Iterator[Terminal]:
    """`env` is added to this process's own environment."""
    environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor", **env}
    for name in ("PYTHONDONTWRITEBYTECODE", "COLUMNS", "LINES"):
        environment.pop(name, None)
    pid, line = pty.fork()
    if pid == 0:
        try:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
            os.execvpe(command[0], list(command), environment)
        finally:
            os._exit(127)
    terminal = Terminal(pid, line)
    try:
        yield terminal
    finally:
        if terminal.exit_code is None:
            os.kill(pid, signal.SIGKILL)
            terminal.wait()
        terminal.hang_up()

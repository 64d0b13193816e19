"""The only place that the game looks at a real clock."""

import time
from datetime import UTC, date, datetime


def now() -> datetime:
    return datetime.fromtimestamp(time.time(), UTC)


def today() -> date:
    return now().date()


class Stopwatch:
    """Time in play. Setting the computer's clock does not move it."""

    def __init__(self, seconds: float) -> None:
        self._banked = seconds
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        running = 0 if self._since is None else time.monotonic() - self._since
        return round(self._banked + running, 3)

    def run(self, running: bool) -> None:
        if running != (self._since is not None):
            self._banked = self.seconds
            self._since = time.monotonic() if running else None

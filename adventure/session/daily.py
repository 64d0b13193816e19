"""The daily challenge: the diary, who may see which day, and the card to share."""

from __future__ import annotations

from datetime import UTC, date, datetime, time, timedelta
from typing import TYPE_CHECKING, NamedTuple

from adventure.session import clock
from adventure.storage import dailies
from adventure.storage.dailies import Day
from adventure.storage.files import StorageError
from adventure.storage.folder import Folder
from adventure.storage.text import daily_seed

if TYPE_CHECKING:
    from adventure.reply import Ending

ONE_DAY = timedelta(days=1)


class Diary(NamedTuple):
    today: date
    seconds_to_next: int
    streak: int
    """Days in a row attempted. Today does not break it until it is over."""
    days: dict[date, Day]

    @property
    def state(self) -> str:
        if self.today not in self.days:
            return "open"
        return "done" if self.days[self.today].ending else "begun"


def diary(folder: Folder) -> Diary:
    now, days = clock.now(), dailies.read_all(folder)
    midnight = datetime.combine(now.date() + ONE_DAY, time(), UTC)
    last = now.date() if now.date() in days else now.date() - ONE_DAY
    return Diary(now.date(), int((midnight - now).total_seconds()), streak(days, last), days)


def streak(days: dict[date, Day], last: date) -> int:
    count = 0
    while last - count * ONE_DAY in days:
        count += 1
    return count


def refuse_future(day: date) -> None:
    if day > clock.today():
        raise StorageError(f"The daily for {day} is not out yet: it is {clock.today()} in UTC.")


def refuse_scouting(folder: Folder, day: date | None, run_id: str = "") -> None:
    """Until its ranked attempt is over, today's daily can be seen only through that attempt."""
    if day is None or day < clock.today():
        return
    refuse_future(day)
    record = dailies.read(folder, day)
    if record is None or not (record.ending or record.run_id == run_id):
        raise StorageError(
            "That would show today's daily before your ranked attempt is over. "
            "Play it first, with saving on: boors daily"
        )


def twist(day: date) -> tuple[str, str]:
    """Its title and effect, which everyone is told beforehand."""
    from adventure.catalog.book import Book
    from adventure.catalog.loader import open_catalog
    from adventure.rules.city import roll_city

    refuse_future(day)
    book = Book(open_catalog())
    rolled = book.twists[roll_city(book, daily_seed(day), daily=True).twist]
    return rolled.title, rolled.effect


def card(day: date, ending: Ending, days_running: int, ranked: bool) -> str:
    """Whole sentences, and nothing of the city, the loot or which tales were to be had."""
    from adventure.catalog.loader import open_catalog
    from adventure.events import Event, Fact
    from adventure.narration.sums import phrase

    facts: dict[str, Fact] = {
        "date": f"{day.day} {day:%B %Y}",
        "twist": twist(day)[0],
        "score": ending.score,
        "take": ending.take,
        "tales": len(ending.tales),
        "minutes": ending.minute,
        "days": days_running,
    }
    keys = ["card.heading", f"card.{ending.kind}"]
    keys += ["card.score"] * (ending.kind == "train")
    keys += ["card.streak"] * (days_running > 1) if ranked else ["card.practice"]
    return "\n".join(phrase(open_catalog(), Event(key, facts)) for key in keys)

"""Saves, boards, splits and the diary as lines of text that read well aloud."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from adventure.session.daily import Diary
from adventure.session.records import Result, Scrap, Split
from adventure.storage.shelf import Listing

if TYPE_CHECKING:
    from adventure.reply import Ending
    from adventure.session.scores import Audit
    from adventure.storage.boards import Contest
    from adventure.storage.leaderboard import Row

TOP = 5
DAYS_SHOWN = 14


def clock(seconds: float) -> str:
    whole, tenths = divmod(int(seconds * 10), 10)
    hours, minutes = divmod(whole // 60, 60)
    return f"{f'{hours}:{minutes:02}' if hours else minutes}:{whole % 60:02}.{tenths}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def gist(save: Listing) -> str:
    if save.problem:
        return save.problem
    parts = [save.where] if save.mode == "bowl" else [save.who, save.where, f"take {save.take:,}"]
    parts += ["over" * save.finished, "unranked" * (not save.ranked)]
    return ", ".join(filter(None, parts))


def saves(listings: Sequence[Listing]) -> list[str]:
    lines = [f"{s.name}: {gist(s)} ({s.when.astimezone():%d %b %Y, %H:%M})" for s in listings]
    return lines or ["No saves yet."]


def scores(contests: Sequence[Contest], top: int = TOP) -> list[str]:
    lines: list[str] = []
    for contest in contests:
        for board in contest.boards():
            if board.rows:
                lines += [""] * bool(lines) + [f"{contest.title}, {board.title}"]
                for place, row in enumerate(board.rows[:top], 1):
                    lines.append(f"{place}. {_row(row, board.timed, not contest.seed)}")
    return lines or ["No results yet. Finish a run and it will be here."]


def _row(row: Row, timed: bool, with_seed: bool) -> str:
    time = f"{clock(row.seconds)} in {counted(row.actions, 'action')}"
    score = f"{row.score:,}"
    parts = [time, f"score {score}"] if timed else [score, row.ending, time]
    return f"{row.name}: {', '.join(parts + [row.seed] * with_seed)} (run {row.run_id})"


def audit(found: Audit, merging: bool) -> Iterator[str]:
    yield from found.failures
    done = "verified and added" if merging else "verified"
    yield f"{counted(found.verified, 'row')} {done}."
    if found.unchecked:
        why = "other rules, a pack or an edited save"
        yield f"{counted(found.unchecked, 'row')} kept without a replay ({why})."
    if found.duplicates:
        yield f"{counted(found.duplicates, 'row')} already here."
    if found.failures:
        yield f"{counted(len(found.failures), 'line')} {'left out' if merging else 'failed'}."


def timer(seconds: float, splits: Sequence[Split]) -> Iterator[str]:
    yield f"Time: {clock(seconds)}"
    for name, time, best in splits:
        if time is not None and best is not None:
            lead = f"{abs(best - time):.1f} s {'up' if time <= best else 'down'} on your best"
            yield f"{name}: {clock(time)}, {lead}"
        elif time is not None:
            yield f"{name}: {clock(time)}"
        elif best is not None:
            yield f"{name}: your best is {clock(best)}"


def diary(book: Diary) -> Iterator[str]:
    state = {"open": "not yet played", "begun": "begun", "done": "played"}[book.state]
    hours, minutes = divmod(book.seconds_to_next // 60, 60)
    yield f"The daily for {book.today} is {state}. Streak: {counted(book.streak, 'day')}."
    yield f"The next comes in {counted(hours, 'hour')} and {counted(minutes, 'minute')}."
    for day, record in sorted(book.days.items(), reverse=True)[:DAYS_SHOWN]:
        yield f"{day}: {f'{record.score:,}, {record.ending}' if record.ending else 'unfinished'}"


def scrapbook(scraps: Sequence[Scrap]) -> Iterator[str]:
    yield f"Scrapbook: {sum(scrap.times > 0 for scrap in scraps)} of {len(scraps)} tales."
    for scrap in sorted(scraps, key=lambda scrap: not scrap.times):
        told = f"told {counted(scrap.times, 'time')}" if scrap.times else "not yet"
        yield f"{scrap.title} ({scrap.points}, {told}): {scrap.how}"


def count(ending: Ending) -> Iterator[str]:
    """The final reckoning."""
    yield f"{ending.title}."
    for heading, entries in (("Haul", ending.haul), ("Tales", ending.tales)):
        if entries:
            items = (f"{label} {amount:,}" if amount else label for label, amount in entries)
            yield f"{heading}: {'; '.join(items)}."
    if ending.kind == "match":
        yield ending.headline
    elif ending.kind == "train":
        tales = sum(tale.amount or 0 for tale in ending.tales)
        yield f"Take {ending.take:,}, plus tales {tales:,}, at {ending.share}% for this train."
    yield f"Score: {ending.score:,}."


def standing(result: Result, timed: bool) -> Iterator[str]:
    if result.par is not None:
        score, tales = result.par
        yield f"Par for this seed: {score:,}, the computer's, with {counted(tales, 'tale')}."
    if timed:
        yield f"Time: {clock(result.seconds)} in {counted(result.actions, 'action')}."
    if result.unranked:
        yield result.unranked
    for board, place, of in result.places:
        yield f"{board}: number {place:,} of {of:,}."
    if result.new_tales:
        yield f"New in your scrapbook: {', '.join(result.new_tales)}."
    if result.card:
        yield f"\nTo share:\n{result.card}"

"""The speedrun timer's splits, against the best on this seed."""

from collections.abc import Sequence

from textual.content import Content

from adventure.session.records import Split
from adventure.session.reports import clock
from adventure.ui.tui.look import BAD, BLANK, FADED, GOOD, fit, heading, ink, join, spread


def latest(splits: Sequence[Split]) -> list[Content]:
    """How far ahead or behind the last split was, if there is a best to compare it with."""
    return [gap for split in splits if (gap := _gap(split))][-1:]


def table(splits: Sequence[Split], width: int) -> list[Content]:
    lines = [heading("Splits", width)] if splits else []
    for split in splits:
        seconds = split.best if split.seconds is None else split.seconds
        style = FADED if split.seconds is None else ""
        time = fit(ink("-" if seconds is None else clock(seconds), style), 8, right=True)
        lines.append(spread(ink(split.name, style), join(_gap(split), time), width))
    return lines


def _gap(split: Split) -> Content:
    if split.seconds is None or split.best is None:
        return BLANK
    gap = split.seconds - split.best
    return ink(f"+{gap:.1f}", BAD) if gap > 0 else ink(f"−{-gap:.1f}", GOOD)

"""The numbered suggestions. Odds and stakes are never cut short: the list takes another row."""

import re
from collections.abc import Sequence

from textual.content import Content

from adventure.reply import Ending, Suggestion
from adventure.ui.tui.look import (
    BAD,
    CHOSEN,
    FADED,
    GOOD,
    RULE,
    STRONG,
    TALL,
    beside,
    fit,
    ink,
    join,
    link,
    wrap,
)
from adventure.ui.tui.panel import Panel

GAP = 2
NARROWEST = 24
GAUGE = 17
_CHANCE = re.compile(r"(\d+)%(?:, |$)")


class Suggestions(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.offered: Sequence[Suggestion] = ()
        self.question = ""
        self.ending: Ending | None = None

    def show(self, offered: Sequence[Suggestion], question: str, ending: Ending | None) -> None:
        if (offered, question, ending) != (self.offered, self.question, self.ending):
            self.offered, self.question, self.ending = offered, question, ending
            self.redraw()

    def draw(self, width: int) -> list[Content]:
        lines = wrap(ink(self.question, "bold italic"), width) if self.question else []
        if self.ending:
            lines.append(link(ink(f" ► {self.ending.title}: the final score ", CHOSEN), "count"))
        if not self.offered:
            return lines
        if self.app.size.height >= TALL and len(self.offered) <= 10:
            return lines + self._table(width)
        cells = [self._cell(index, each) for index, each in enumerate(self.offered)]
        return lines + (_even_columns(cells, width) or _two_columns(cells, width))

    def _number(self, index: int) -> Content:
        # Street Bowl's orders start with numbers of their own.
        bracket = ")" * any(each.command[:1].isdigit() for each in self.offered)
        return ink(f"{index + 1}{bracket} ", "bold $primary")

    def _cell(self, index: int, suggestion: Suggestion) -> Content:
        chance, stakes = _odds(suggestion)
        cell = join(
            self._number(index),
            ink(suggestion.command, "bold"),
            ink(":", FADED) if stakes and chance is None else "",
            ink(f" {chance}%", _tone(chance)) if chance is not None else "",
            ink(f" {stakes}", FADED) if stakes else "",
        )
        return link(cell, "pick", index)

    def _table(self, width: int) -> list[Content]:
        widest = min(max(len(each.command) for each in self.offered), width // 2)
        odds = [_odds(each) for each in self.offered]
        gauged = any(chance is not None for chance, _ in odds)
        ruled = gauged and widest + GAUGE + max(len(stakes) for _, stakes in odds) + 5 <= width
        rows = []
        for index, (suggestion, (chance, stakes)) in enumerate(
            zip(self.offered, odds, strict=True)
        ):
            head = join(self._number(index), fit(ink(suggestion.command, "bold"), widest), "  ")
            if chance is not None:
                head += _gauge(chance)
            elif ruled:
                head += Content.blank(GAUGE)
            rows += [link(row, "pick", index) for row in wrap(ink(stakes, FADED), width, head)]
        return rows


def _odds(suggestion: Suggestion) -> tuple[int | None, str]:
    chance = _CHANCE.match(suggestion.note)
    return (int(chance[1]), suggestion.note[chance.end() :]) if chance else (None, suggestion.note)


def _tone(chance: int) -> str:
    return GOOD if chance >= 70 else STRONG if chance >= 40 else BAD


def _gauge(chance: int) -> Content:
    full = round(chance / 10)
    tone = _tone(chance)
    return join(ink(f"{chance:>3}% " + "━" * full, tone), ink("┄" * (10 - full) + "  ", RULE))


def _even_columns(cells: list[Content], width: int) -> list[Content]:
    """Short suggestions go in four or three columns, numbered downwards."""
    for count in (4, 3):
        depth = -(-len(cells) // count)
        columns = [cells[start : start + depth] for start in range(0, len(cells), depth)]
        widths = [max(cell.cell_length for cell in column) + 2 * GAP for column in columns]
        if sum(widths) - 2 * GAP <= width:
            rows = columns.pop()
            while columns:
                rows = beside(columns.pop(), rows, widths[len(columns)], gap=0)
            return rows
    return []


def _two_columns(cells: list[Content], width: int) -> list[Content]:
    """Break the list and place the gutter where that takes fewest rows and least wrapping."""
    lengths = [cell.cell_length for cell in cells]

    def cost(plan: tuple[int, int]) -> tuple[int, int, int]:
        split, left = plan
        right = width - left - GAP
        one = split + sum(length > left for length in lengths[:split])
        two = len(cells) - split + sum(length > right for length in lengths[split:])
        return max(one, two), one + two, abs(left - right)

    gutters = {width // 2, *lengths, *(width - GAP - length for length in lengths)}
    plans = [
        (split, left)
        for split in range(len(cells) // 2, len(cells))
        for left in sorted(gutters)
        if split and NARROWEST <= left <= width - GAP - NARROWEST
    ]
    if not plans or cost(best := min(plans, key=cost))[0] >= len(cells):
        return _column(cells, width)
    split, left = best
    return beside(
        _column(cells[:split], left), _column(cells[split:], width - left - GAP), left, GAP
    )


def _column(cells: list[Content], width: int) -> list[Content]:
    rows: list[Content] = []
    for cell in cells:
        hang = cell.plain.index(" ") + 1
        rows += [cell] if cell.cell_length <= width else wrap(cell[hang:], width, cell[:hang])
    return rows

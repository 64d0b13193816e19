"""The numbered suggestions, set so as to leave the story as many rows as they can."""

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
NARROWEST = 28
GAUGE = 17
COMMAND = 20
"""Where rows are few, a longer command than this pushes its own note along and no other."""
SPOKEN_FOR = 15
"""The rows of the header, the status, the prompt and the keys, and ten for the story."""
EXITS = ("go left", "go right", "go side street", "go station")
_CHANCE = re.compile(r"(\d+)%(?:, |$)")
# In "10 min, a small café, flag flying; bins": the flag, and then the "a".
_TRIMMINGS = (re.compile(r"(?<!min), [^,;\d]+(?=;|$)"), re.compile(r"(?:^|(?<=[,;] ))an? "))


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
        return lines + self._list(width, self.app.size.height - SPOKEN_FOR - len(lines))

    def _list(self, width: int, room: int) -> list[Content]:
        """The roomiest setting that fits."""
        count = len(self.offered)
        if self.app.size.height >= TALL and len(table := self._table(width)) <= room - 6:
            return table
        cells = [self._cell(index, each) for index, each in enumerate(self.offered)]
        if columns := _columns(cells, width):
            return columns
        rows = self._rows(width, wraps=True)
        # One column is easier to read, but the story can use the rows.
        if 0 < len(paired := _two_columns(cells, width)) <= len(rows) - 2:
            rows = paired
        if len(rows) <= room:
            return rows
        if count <= room:
            return self._rows(width, wraps=False)
        half, depth = (width - GAP) // 2, -(-count // 2)
        return beside(cells[:depth], [fit(cell, half) for cell in cells[depth:]], half, GAP)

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

    def _heads(self, longest: int) -> list[Content]:
        """Numbers and commands, padded alike."""
        commands = [each.command for each in self.offered]
        column = max((len(each) for each in commands if len(each) <= longest), default=0)
        return [
            join(self._number(index), ink(command.ljust(column), "bold"), "  ")
            for index, command in enumerate(commands)
        ]

    def _rows(self, width: int, wraps: bool) -> list[Content]:
        rows = []
        for index, head in enumerate(self._heads(COMMAND)):
            chance, stakes = _odds(self.offered[index])
            glimpse = self.offered[index].command in EXITS
            scene, past, hazard = stakes.partition(", past ")
            if chance is not None:
                head += ink(f"{chance}% ", _tone(chance))
            elif glimpse:
                room = width - head.cell_length - len(past + hazard)
                stakes = _trimmed(scene, room) + past + hazard
            note = ink(stakes, FADED)
            # Stakes are worth a second row, and scenery is not.
            whole = wraps and (not glimpse or hazard)
            lines = wrap(note, width, head) if whole else [fit(head + note, width)]
            rows += [link(line, "pick", index) for line in lines]
        return rows

    def _table(self, width: int) -> list[Content]:
        odds = [_odds(each) for each in self.offered]
        gauged = any(chance is not None for chance, _ in odds)
        rows = []
        for index, head in enumerate(self._heads(width // 3)):
            chance, stakes = odds[index]
            head += Content.blank(GAUGE * gauged) if chance is None else _gauge(chance)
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


def _trimmed(glimpse: str, room: int) -> str:
    """A look down a street loses its ornaments before it loses any of its things."""
    for trimming in _TRIMMINGS:
        for _ in trimming.findall(glimpse):
            if len(glimpse) > room:
                glimpse = trimming.sub("", glimpse, count=1)
    return glimpse


def _columns(cells: list[Content], width: int) -> list[Content]:
    """As many columns as fit with nothing wrapped, numbered downwards. Or none."""
    for count in (4, 3, 2):
        depth = -(-len(cells) // count)
        columns = [cells[start : start + depth] for start in range(0, len(cells), depth)]
        widths = [max(cell.cell_length for cell in column) for column in columns]
        gap = min((width - sum(widths)) // max(len(columns) - 1, 1), 2 * GAP)
        if gap >= GAP:
            rows = columns.pop()
            while columns:
                rows = beside(columns.pop(), rows, widths[len(columns)], gap)
            return rows
    return []


def _two_columns(cells: list[Content], width: int) -> list[Content]:
    """Break the list and place the gutter where that takes fewest rows and least wrapping."""
    lengths = [cell.cell_length for cell in cells]

    def cost(plan: tuple[int, int]) -> tuple[int, int, int]:
        split, left = plan
        right = width - left - GAP
        one = sum(-(-length // left) for length in lengths[:split])
        two = sum(-(-length // right) for length in lengths[split:])
        return max(one, two), one + two, abs(left - right)

    gutters = {width // 2, *lengths, *(width - GAP - length for length in lengths)}
    plans = [
        (split, left)
        for split in range(1, len(cells))
        for left in sorted(gutters)
        if NARROWEST <= left <= width - GAP - NARROWEST
    ]
    if not plans:
        return []
    split, left = min(plans, key=cost)
    return beside(
        _column(cells[:split], left), _column(cells[split:], width - left - GAP), left, GAP
    )


def _column(cells: list[Content], width: int) -> list[Content]:
    rows: list[Content] = []
    for cell in cells:
        hang = cell.plain.index(" ") + 1
        rows += [cell] if cell.cell_length <= width else wrap(cell[hang:], width, cell[:hang])
    return rows

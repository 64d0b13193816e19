"""Lists of things and their worth, as the side panels, the pockets and the ending show them."""

from collections.abc import Sequence

from textual.content import Content

from adventure.reply import Entry, HomeView, JibView
from adventure.ui.tui import art
from adventure.ui.tui.look import (
    AMBER,
    BAD,
    BLANK,
    CHALK,
    FADED,
    SOOT,
    STRONG,
    THING,
    centre,
    fit,
    heading,
    ink,
    join,
    link,
    spread,
    wrap,
)


def entries(rows: Sequence[Entry], width: int, empty: str = "") -> list[Content]:
    """A long label takes another line, and the amount goes on the last."""
    lines: list[Content] = []
    for label, amount in rows:
        figure = BLANK if amount is None else ink(f"{amount:,}".replace("-", "−"), STRONG)
        *first, last = wrap(ink(label), width - figure.cell_length - 2)
        lines += [line.pad_left(bool(index)) for index, line in enumerate(first)]
        last = last.pad_left(bool(first))
        lines.append(spread(last, figure, width, "·") if figure else last)
    return lines or wrap(ink(empty, f"italic {FADED}"), width)


def boor(view: JibView, width: int) -> list[Content]:
    hurt = [f"Injuries: {view.injuries}"] * bool(view.injuries) + ["critical"] * view.critical
    state = ink(
        ", ".join(hurt).capitalize() or "Not a mark on him", BAD if view.critical else FADED
    )
    face = art.boor(view.injuries > 0, view.critical, view.chanting, view.danger)
    return [heading(view.boor, width), *(centre(line, width) for line in [*face, state])]


def things(view: JibView, width: int) -> list[Content]:
    """What the story may have scrolled past."""
    names = (link(ink(thing, THING), "thing", thing) for thing in view.things)
    return [heading("Here", width), *wrap(ink(", ", FADED).join(names), width)] * bool(view.things)


def card(text: str, width: int) -> list[Content]:
    """The daily's share card, as a ticket."""
    lines = [row for line in text.splitlines() for row in wrap(ink(line), width - 2)]
    return [fit(line.pad_left(1), width).stylize_before(f"{CHALK} on $board") for line in lines]


def pockets(view: JibView, width: int) -> list[Content]:
    return [
        heading("Pockets", width, ink(f"take {view.take:,}", STRONG)),
        *entries([*view.pockets, Entry("cash", view.cash)], width),
    ]


def tales(view: JibView, width: int) -> list[Content]:
    return [
        heading("Tales", width, ink(f"{view.tale_points:,}", STRONG)),
        *entries(view.tales, width, "Nothing to tell the pub yet."),
    ]


def fixtures(view: HomeView, width: int) -> list[Content]:
    total = ink(f"{view.score:,}", STRONG)
    return [heading("Fixtures", width, total), *entries(view.fixtures, width)]


def accounts(view: HomeView, width: int) -> list[Content]:
    rows = [
        Entry("In the bank", view.bank),
        Entry("Owed to Big Duke", view.debt),
        Entry("Due tonight", view.due),
        Entry("History Points", view.history),
    ]
    return [heading(view.boor, width), *entries(rows, width)]


def departures(view: JibView, width: int) -> list[Content]:
    def row(left: Content, right: Content = BLANK) -> Content:
        return fit(spread(left, right, width - 2).pad_left(1), width).stylize_before("on $board")

    lines = [row(ink("DEPARTURES", AMBER), ink("SCORE KEPT", SOOT))]
    for index, (time, share) in enumerate(view.trains):
        ahead = index - view.out_of_reach
        tone = SOOT if ahead < 0 else CHALK if ahead else AMBER
        remark = "LAST" if index == len(view.trains) - 1 else "" if ahead else "YOURS"
        flap = ink(f" {time} ", f"{tone} on $flap")
        to = ink(" TOO FAR", "$siren") if ahead < 0 else ink(" ORTLAND", CHALK)
        lines.append(row(join(flap, to), join(ink(remark, SOOT), ink(f"{share:>4}%", tone))))
    return lines if view.trains else [*lines, row(ink("NO FURTHER SERVICES", CHALK))]

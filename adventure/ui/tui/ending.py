"""The morning after: the paper, the count, how it compares, and the ways on."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from adventure.reply import EndingKind, Entry, JibView
from adventure.ui.tui import art, ledger, verdict
from adventure.ui.tui.look import (
    BLANK,
    CHOSEN,
    FADED,
    STRONG,
    beside,
    centre,
    fit,
    heading,
    ink,
    link,
    spread,
    wrap,
)
from adventure.ui.tui.page import PAGES, Page
from adventure.ui.tui.play import PlayScreen

NEWSPRINT = "#241f18 on #e3d7b8"
TICKS, TICK = 20, 0.04
"""The score is counted up like a till."""
CARRY_ON = "carry on"


class EndingScreen(Page):
    CSS_PATH = PAGES
    HEADING = "Full time"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n,N", "again"),
        Binding("s,S", "same_seed"),
        Binding("c,C", "carry_on"),
        Binding("y,Y", "copy_card"),
        Binding("t,T", "title"),
        Binding("f4", "scores"),
    ]

    def __init__(self, play: PlayScreen) -> None:
        super().__init__()
        result = play.session.result()
        assert play.reply.ending
        assert result
        self.play = play
        self.ending = play.reply.ending
        self.result = result
        self._may_go_on = any(each.command == CARRY_ON for each in play.reply.view.suggestions)
        self._ticks = TICKS if self.app.animation_level == "none" else 0

    def keys(self) -> list[tuple[str, str]]:
        return [
            ("N", f"new {_mode(self.ending.kind).replace('bowl', 'match')}"),
            ("S", "practise (unranked)" if self.play.session.is_daily else "same seed"),
            *[("C", CARRY_ON)] * self._may_go_on,
            *[("Y", "copy card")] * bool(self.result.card),
            *[("↑↓", "scroll")] * (self.scale == 1),
            ("Esc", "story"),
            ("F4", "scores"),
            ("T", "title"),
        ]

    def aside(self) -> str:
        session = self.play.session
        return "The daily" if session.is_daily else f"Seed: {session.seed[:40]}"

    def on_mount(self) -> None:
        self._count_on()

    def _count_on(self) -> None:
        if self._ticks < TICKS:
            self.set_timer(TICK, self._tick)

    def _tick(self) -> None:
        """Each sets the next: a repeating timer drops ticks when busy, and would stop short."""
        self._ticks += 1
        self.redraw()
        self._count_on()

    def draw(self, width: int) -> list[Content]:
        half = (width - 4) // 2
        score = self._score(half)
        standing = verdict.standing(self.result, self.ending, self.play.session, half)
        card = ledger.card(self.result.card, half)
        # The card comes before the lists, which can be any length.
        right = [*card, *[BLANK] * bool(card), *self._count(half)]
        columns = ([*score, BLANK, *standing], right) if right else (score, standing)
        lines = [*self._paper(width), *beside(*columns, half, gap=4)]
        if self.scale > 1:
            buttons = (
                link(ink(f" {key}  {does} ", CHOSEN), "press", key) for key, does in self.keys()
            )
            lines += [BLANK, BLANK, centre(Content("  ").join(buttons), width)]
        return lines

    def _paper(self, width: int) -> list[Content]:
        if not self.ending.headline:
            return []
        inner, view = width - 4, self.play.reply.view
        city = view.city if isinstance(view, JibView) else "Late"
        banner = wrap(ink(self.ending.headline.upper(), "bold"), inner)
        lines = [
            spread(ink("The Morning After", "bold italic"), ink(f"{city} edition"), inner),
            ink("━" * inner),
            *(centre(line, inner) for line in banner),
            ink("─" * inner),
        ]
        return [*(fit(line.pad_left(2), width).stylize_before(NEWSPRINT) for line in lines), BLANK]

    def _score(self, width: int) -> list[Content]:
        ending = self.ending
        so_far = max(ending.score, 0) * min(self._ticks, TICKS) // TICKS
        return [
            heading(ending.title or ending.kind, width, ink(f"score {ending.score:,}", FADED)),
            *[BLANK] * (self.scale > 1),
            *art.figures(f"{so_far:,}", "$primary", self.scale),
            *verdict.reckoning(ending, width),
        ]

    def _count(self, width: int) -> list[Content]:
        ending, lines = self.ending, []
        tales = [
            Entry(f"{title} (new)" if title in self.result.new_tales else title, points)
            for title, points in ending.tales
        ]
        titles = ("Haul, lost", "Tales, untold") if verdict.lost(ending) else ("The haul", "Tales")
        if ending.kind == "season":
            titles = ("Fixtures", "Tales")
        for title, rows in zip(titles, (ending.haul, tales), strict=True):
            if rows:
                total = ink(f"{sum(row.amount or 0 for row in rows):,}", STRONG)
                lines += [heading(title, width, total), *ledger.entries(rows, width), BLANK]
        return lines[:-1]

    def action_again(self) -> None:
        self.boors.play(lambda: self.boors.library.new(_mode(self.ending.kind)))

    def action_same_seed(self) -> None:
        self.action_back()
        self.play.restart()

    def action_carry_on(self) -> None:
        if self._may_go_on:
            self.action_back()
            self.play.submit(CARRY_ON)

    def action_copy_card(self) -> None:
        if self.result.card:
            self.boors.copy(self.result.card)

    def action_title(self) -> None:
        self.boors.title_screen()

    def action_scores(self) -> None:
        self.play.action_scores()


def _mode(kind: EndingKind) -> str:
    return {"match": "bowl", "season": "season"}.get(kind, "jib")

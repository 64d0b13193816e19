"""The morning after: the paper, the count, how it compares, and the ways on."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from adventure.reply import Entry, JibView
from adventure.session.reports import clock, counted
from adventure.ui.tui import art, ledger
from adventure.ui.tui.look import (
    BAD,
    BLANK,
    CHOSEN,
    FADED,
    GOOD,
    STRONG,
    beside,
    centre,
    fit,
    heading,
    ink,
    join,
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
            ("N", "play again"),
            ("S", "same seed"),
            *[("C", CARRY_ON)] * self._may_go_on,
            *[("Y", "copy card")] * bool(self.result.card),
            ("Esc", "story"),
            ("F4", "scores"),
            ("T", "title"),
        ]

    def aside(self) -> str:
        session = self.play.session
        return "The daily" if session.is_daily else f"Seed: {session.seed[:40]}"

    def on_mount(self) -> None:
        if self._ticks < TICKS:
            self.set_interval(TICK, self._tick, repeat=TICKS - 1)

    def _tick(self) -> None:
        self._ticks += 1
        self.redraw()

    def draw(self, width: int) -> list[Content]:
        half = (width - 4) // 2
        verdict = [*self._score(half), BLANK, *self._standing(half)]
        count = self._count(half)
        card = ledger.card(self.result.card, half if count else width)
        columns = (verdict + card, count) if count else (self._score(half), self._standing(half))
        lines = [*self._paper(width), *beside(*columns, half, gap=4), *([] if count else card)]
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
        tales = sum(tale.amount or 0 for tale in ending.tales)
        total = ""
        if ending.kind == "train":
            total = f"Take {ending.take:,} + tales {tales:,}"
            if ending.share < 100:
                total += f", of which the late train keeps {ending.share}%"
        return [
            heading(ending.title or ending.kind, width, ink(f"score {ending.score:,}", FADED)),
            BLANK,
            *art.figures(f"{so_far:,}", "$primary", self.scale),
            *(wrap(ink(total, FADED), width) if total else ()),
        ]

    def _standing(self, width: int) -> list[Content]:
        result, lines = self.result, []
        if result.par is not None:
            over = self.ending.score - result.par
            against = ink(f"{over:,} above", GOOD) if over > 0 else ink(f"{-over:,} short", BAD)
            par = ink(f"Par {result.par:,}")
            lines.append(spread(par, against if over else ink("level", GOOD), width, "·"))
        time = f"{clock(result.seconds)}, {counted(result.actions, 'action')}"
        lines.append(spread(ink("Time"), ink(time, STRONG), width, "·"))
        for board, place, of in result.places:
            rank = join(ink(f"No. {place:,}", GOOD if place == 1 else STRONG), f" of {of:,}")
            name = board.replace(f"Seed {self.play.session.seed},", "This seed,")
            lines.append(spread(ink(name), rank, width, "·"))
        if result.unranked:
            lines += wrap(ink(result.unranked, f"italic {FADED}"), width)
        return lines

    def _count(self, width: int) -> list[Content]:
        ending, lines = self.ending, []
        tales = [
            Entry(f"{title} (new)" if title in self.result.new_tales else title, points)
            for title, points in ending.tales
        ]
        for title, rows in (("The haul", ending.haul), ("Tales", tales)):
            if rows:
                total = ink(f"{sum(row.amount or 0 for row in rows):,}", STRONG)
                lines += [heading(title, width, total), *ledger.entries(rows, width), BLANK]
        return lines[:-1]

    def action_again(self) -> None:
        mode = {"match": "bowl", "season": "season"}.get(self.ending.kind, "jib")
        self.boors.play(lambda: self.boors.library.new(mode))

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

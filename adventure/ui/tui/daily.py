"""The daily: today's twist, the streak, the time to the next one, and a calendar of results."""

from calendar import Calendar, day_abbr
from datetime import date, timedelta
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widget import Widget

from adventure.session.reports import counted
from adventure.ui.tui import art, ledger
from adventure.ui.tui.look import (
    BAD,
    BLANK,
    CHOSEN,
    FADED,
    GOOD,
    RULE,
    STRONG,
    beside,
    fit,
    heading,
    ink,
    join,
    link,
    wrap,
)
from adventure.ui.tui.page import PAGES, Page
from adventure.ui.tui.panel import Panel

CELL = 6
GAP = 3


class DailyScreen(Page):
    CSS_PATH = PAGES
    HEADING = "The daily"
    KEYS = (
        ("Enter", "play"),
        ("←→", "day"),
        ("↑↓", "week"),
        ("W", "watch"),
        ("Y", "copy card"),
        ("Esc", "back"),
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "play"),
        Binding("left", "step(-1)"),
        Binding("right", "step(1)"),
        Binding("up", "step(-7)"),
        Binding("down", "step(7)"),
        Binding("w,W", "watch"),
        Binding("y,Y", "copy_card"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.diary = self.boors.library.diary()
        self._choose(self.diary.today)

    def aside(self) -> str:
        return f"Streak: {counted(self.diary.streak, 'day')}"

    def body(self) -> ComposeResult:
        yield Widget(Panel(self.draw), classes="sheet")

    def on_mount(self) -> None:
        self.set_interval(1, self._tick)

    def _tick(self) -> None:
        was, self.diary = self.diary, self.boors.attempt(self.boors.library.diary) or self.diary
        if self.day == was.today != self.diary.today:
            self._choose(self.diary.today)
        self.redraw()

    def _choose(self, day: date) -> None:
        self.day = day
        self.twist = self.boors.library.twist(day)
        self.card = self.boors.library.card(day)

    def draw(self, width: int) -> list[Content]:
        left = width - 7 * CELL - GAP
        return beside(self._fixture(left), self._calendar(), left, GAP)

    def _fixture(self, width: int) -> list[Content]:
        today, played = self.day == self.diary.today, self.diary.days.get(self.day)
        if today and not played:
            button, terms = (
                "Kick off",
                "One ranked attempt, and it counts from the moment it starts.",
            )
        elif today and played and not played.ending:
            button, terms = "Carry on", "Your attempt is under way."
        else:
            button, terms = "Practise", "Only the first attempt, on the day, is ranked."
        minutes, seconds = divmod(int(self.diary.seconds_to_next), 60)
        countdown = f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
        title, effect = self.twist
        return [
            heading("Today" if today else f"{self.day:%A} {self.day.day} {self.day:%B}", width),
            *wrap(ink(title, STRONG), width),
            *wrap(ink(effect), width),
            BLANK,
            link(ink(f" ► {button} ", CHOSEN), "play"),
            *wrap(ink(terms, FADED), width),
            BLANK,
            heading("Next", width, ink(f"in {countdown}", FADED)),
            BLANK,
            *art.figures(countdown, "$primary", self.scale),
        ]

    def _calendar(self) -> list[Content]:
        lines = [
            heading(f"{self.day:%B %Y}", 7 * CELL),
            ink("".join(f"{name[:2]:>{CELL - 1}} " for name in day_abbr), FADED),
        ]
        for week in Calendar().monthdatescalendar(self.day.year, self.day.month):
            numbers, results = zip(*map(self._square, week), strict=True)
            lines += [join(*numbers), join(*results)]
        return lines + ledger.card(self.card, 7 * CELL)

    def _square(self, day: date) -> tuple[Content, Content]:
        if day.month != self.day.month:
            return Content.blank(CELL), Content.blank(CELL)
        played = self.diary.days.get(day)
        if played is None:
            result = ink("" if day > self.diary.today else "·", RULE)
        elif played.ending == "train":
            result = ink(played.score, GOOD)
        else:
            result = ink("lost", BAD) if played.ending else ink("begun", STRONG)
        number = ink(day.day, RULE if day > self.diary.today else "")
        if day == self.day:
            number, result = ink(f"► {day.day}"), ink(result.plain)
        top, bottom = (
            link(fit(text, CELL - 1, right=True).pad_right(1), "step", (day - self.day).days)
            for text in (number, result)
        )
        return (top.stylize(CHOSEN), bottom.stylize(CHOSEN)) if day == self.day else (top, bottom)

    def action_step(self, days: int) -> None:
        day = min(self.day + timedelta(days), self.diary.today)
        self.boors.attempt(lambda: self._choose(day))
        self.redraw()

    def action_play(self) -> None:
        self.boors.play(lambda: self.boors.library.daily(self.day))

    def action_watch(self) -> None:
        if played := self.diary.days.get(self.day):
            self.boors.replay(played.run_id)

    def action_copy_card(self) -> None:
        if self.card:
            self.boors.copy(self.card)

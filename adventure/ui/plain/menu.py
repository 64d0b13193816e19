"""The title screen's menu, as a numbered list."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from adventure.session import Library, StorageError, reports
from adventure.ui.plain.console import Console
from adventure.ui.plain.play import play, watch

BACK = ("q", "quit", "back", "exit")
CONTESTS_OFFERED = 20
ROWS_SHOWN = 10


class Choice(NamedTuple):
    label: str
    about: str
    then: Callable[[], object]
    also: tuple[str, ...] = ()
    """Other words that pick it."""


class EndOfInput(Exception):
    pass


def menu(console: Console, library: Library) -> None:
    console.say(["BOORS", "Rob, chant and brawl from the stadium to the train."])
    pages = Pages(console, library)
    try:
        while not pages.played and pages.choose(pages.title(), leave="Quit"):
            pass
    except EndOfInput:
        pass
    console.flush()


class Pages:
    def __init__(self, console: Console, library: Library) -> None:
        self.console, self.library = console, library
        self.played = False

    def ask(self) -> str:
        line = self.console.ask()
        if line is None:
            raise EndOfInput
        return line.text.strip()

    def choose(self, choices: Sequence[Choice], leave: str = "Back") -> bool:
        """Carry out the choice picked by number or by name. False if none was wanted."""
        labels = [f"{label}: {about}" if about else label for label, about, *_ in choices]
        self.console.gap()
        self.console.say(f"{number}. {label}" for number, label in enumerate([*labels, leave], 1))
        while (answer := self.ask().lower()) not in (*BACK, str(len(choices) + 1)):
            for number, choice in enumerate(choices, 1):
                label = choice.label.lower()
                if answer in (str(number), label, *label.split()[:2], *choice.also):
                    try:
                        choice.then()
                    except StorageError as error:
                        self.console.say([str(error)])
                    return True
            self.console.say([f"Type a number from 1 to {len(choices) + 1}, or its name."])
        return False

    def start(self, opener: str, *arguments: object) -> Callable[[], None]:
        def run() -> None:
            play(self.console, getattr(self.library, opener)(*arguments))
            self.played = True

        return run

    def title(self) -> list[Choice]:
        last = self.library.unfinished()
        resume = (
            [Choice("Continue", reports.gist(last), self.start("load", last.name))] if last else []
        )
        return [
            *resume,
            Choice("New jib", "a fresh Boor in a fresh city", self.start("new"), ("play",)),
            Choice("Seeds", "a standard course, or a seed of your own", self.seeds),
            Choice("Daily", "the same city for everyone today", self.daily),
            Choice("Season", "six fixtures with one Boor", self.start("season")),
            Choice("Street Bowl", "a match against the computer", self.start("new", "bowl")),
            Choice("Saves", "", self.saves),
            Choice("Scores", "the boards, and replays", self.scores),
            Choice("Scrapbook", "every tale you have earned", self.scrapbook),
            Choice("How to play", "", self.help, ("help", "?")),
        ]

    def seeds(self) -> None:
        def own() -> None:
            self.console.say(["Type any text. The same seed is always the same city."])
            self.start("new", "jib", self.ask() or None)()

        courses = [
            Choice(course.title, course.about, self.start("new", "jib", course.seed))
            for course in self.library.courses()
        ]
        self.choose([*courses, Choice("Your own", "", own)])

    def daily(self) -> None:
        diary = self.library.diary()
        self.console.say(reports.diary(diary))
        self.console.say(["Today's twist is {}. {}".format(*self.library.twist(diary.today))])
        self.console.say([self.library.card(diary.today)])
        about = {"open": "your one ranked go", "begun": "carry on", "done": "practice"}[diary.state]
        self.choose([Choice("Play", about, self.start("daily"))])

    def saves(self) -> None:
        saves = self.library.saves()
        if saves:
            self.choose(
                [Choice(s.name, reports.gist(s), self.start("load", s.name)) for s in saves]
            )
        else:
            self.console.say(reports.saves(saves))

    def scores(self) -> None:
        contests = self.library.contests()[:CONTESTS_OFFERED]

        def show(index: int) -> None:
            self.console.say(reports.scores([contests[index]], ROWS_SHOWN))
            self.console.say(["", "Type a run's code to replay it, or press Enter to go back."])
            if (run_id := self.ask()) and run_id.lower() not in BACK:
                watch(self.console, self.library.replay(run_id))

        if not contests:
            return self.console.say(reports.scores(contests))
        self.choose(
            [
                Choice(
                    contest.title, reports.counted(len(contest.rows), "run"), partial(show, index)
                )
                for index, contest in enumerate(contests)
            ]
        )
        return None

    def scrapbook(self) -> None:
        self.console.say(reports.scrapbook(self.library.scrapbook()))

    def help(self) -> None:
        self.console.say([self.library.how_to_play()])

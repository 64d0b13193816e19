"""Before a jib: an optional name, and a seed or one of the standard courses."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widget import Widget

from adventure.ui.tui.look import AMBER, BLANK, FADED, heading, ink, wrap
from adventure.ui.tui.menu import Column, Menu, Row
from adventure.ui.tui.page import PAGES, Page
from adventure.ui.tui.panel import Panel
from adventure.ui.tui.prompt import Field

COURSES = "Or press ↓ for a fixed city to learn, with boards of its own."


class NewJibScreen(Page):
    CSS_PATH = PAGES
    HEADING = "New jib"
    KEYS = (("Enter", "kick off"), ("↑↓", "move"), ("Esc", "back"))
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "app.focus_next"),
        Binding("up", "app.focus_previous"),
    ]

    def __init__(self) -> None:
        super().__init__()
        library = self.boors.library
        name = library.name or str(library.settings().get("name", ""))
        self._name_field = Field(name, " Leave it blank to be called what the lads call you")
        self._seed_field = Field("", " Any words. Leave it blank for a city nobody has seen")
        self._courses = library.courses()

    def aside(self) -> str:
        return "Just press Enter for a new city"

    def body(self) -> ComposeResult:
        rows = [
            Row((course.title.upper(), course.about), partial(self._start, course.seed))
            for course in self._courses
        ]
        widest = max(len(course.title) for course in self._courses)
        yield Widget(
            Panel(partial(_label, "Name", self._name_field)),
            self._name_field,
            Panel(partial(_label, "Seed", self._seed_field)),
            self._seed_field,
            Panel(
                lambda width: [heading("Courses", width), *wrap(ink(COURSES, FADED), width), BLANK]
            ),
            Menu((Column("Course", widest, AMBER), Column("Going", wraps=True)), rows, shy=True),
            classes="sheet",
        )

    def on_descendant_focus(self) -> None:
        self.redraw()

    def on_input_submitted(self) -> None:
        self._start(self._seed_field.value.strip() or None)

    def _start(self, seed: str | None) -> None:
        library = self.boors.library
        library.name = self._name_field.value.strip()
        library.remember(name=library.name)
        self.boors.play(lambda: library.new(seed=seed))


def _label(name: str, field: Field, width: int) -> list[Content]:
    return [heading(f"► {name}" if field.screen.focused is field else name, width)]

"""How to play, on one page."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from adventure.reply import Passage
from adventure.ui.tui.look import BLANK, FADED, STRONG, beside, fit, heading, ink, wrap
from adventure.ui.tui.page import PAGES, Page
from adventure.ui.tui.passages import prose

AIM = (
    "The match is over and the train home is a long walk off. Fill your pockets on the way, do"
    " things worth telling the pub, and be aboard when it goes. Your score is the take plus the"
    " tales. The first train keeps all of it, and each later one keeps less. The header's"
    " train is the first that you can still walk to."
)
SECTIONS = {
    "Say what you do": {
        "go left": "Walk on. Long things take ten minutes.",
        "x geezer": "Look closely. Everyone has a weakness.",
        "nick wallet": "A quick grab. Distract him first.",
        "work cafe": "Slower, surer, and pays twice.",
        "throw bottle": "At someone, for preference.",
        "chant": "With words of your own, if you have any.",
        "board": "At the station, and that is the jib.",
    },
    "Ask the game": {
        "odds mug sod": "The exact chance, without trying it.",
        "hint": "What a good player would do. Unranked.",
        "undo": "Take it back. Unranked.",
        "verbs": "More things to try.",
        "save pub": "Keep a named copy. Every turn is saved.",
    },
    "Watch out": {
        "Heat": "Crime raises it and a quiet street lowers it. It counts against you with police.",
        "Your coat": "The first collar costs it, and half the swag. The next is an arrest.",
        "The clock": "After the last train you score nothing.",
    },
    "Keys": {
        "1 2 3": "With Enter, takes a suggestion. So does a click.",
        "Tab  ↑ ↓": "Complete a command; earlier commands.",
        "PgUp PgDn": "Scroll the story. Enter alone reads on.",
        "Click": "Examine an underlined thing.",
        "F2 F3 F4": "Pockets, your sheet, the scores.",
        "F5": "Twice: this seed again from the start.",
        "F6 F7": "The speedrun timer; light or dark.",
        "Esc": "Back to the title. The run is kept.",
        "Ctrl+C": "Save and quit, or copy what is selected.",
    },
}
PITCH = {
    "Tab": "With nothing typed, picks your next player. So does a click.",
    "Arrows": "Aim at a square, and see the odds.",
    "Enter": "Gives the order. So does a second click.",
    "Esc": "Lets go of him.",
}
TWO_COLUMNS = 110


class HelpScreen(Page):
    CSS_PATH = PAGES
    HEADING = "How to play"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f1", "back")]

    def __init__(self, instead: Sequence[Passage] = (), pitch: bool = False) -> None:
        """At the local and on the pitch, their own page takes the place of the jib's."""
        super().__init__()
        self.instead = instead
        self.pitch = pitch

    def draw(self, width: int) -> list[Content]:
        if self.instead:
            pointing = _section("On the pitch", PITCH, width) * self.pitch
            return prose(self.instead, width) + pointing + _section("Keys", SECTIONS["Keys"], width)
        column = (width - 4) // 2 if width >= TWO_COLUMNS else width
        say, ask, watch, keys = (_section(*section, column) for section in SECTIONS.items())
        aim = [*wrap(ink(AIM), width), BLANK]
        if column == width:
            return aim + say + ask + watch + keys
        return aim + beside(say + ask, watch + keys, column, gap=4)


def _section(title: str, rows: dict[str, str], width: int) -> list[Content]:
    lines = [heading(title, width)]
    for term, meaning in rows.items():
        lines += wrap(ink(meaning, FADED), width, fit(ink(term, STRONG), 14))
    return [*lines, BLANK]

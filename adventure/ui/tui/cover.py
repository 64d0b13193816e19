"""The front of the programme: the masthead, and as much of the city as there is room for."""

from textual.content import Content

from adventure.ui.tui import art
from adventure.ui.tui.look import BLANK, FADED, centre, ink
from adventure.ui.tui.panel import Panel

MOTTO = "Rob, chant and brawl from the stadium to the train."
BILLING = "THE BOORS OF ORTLAND   v   ABROAD"


class Cover(Panel):
    def draw(self, width: int) -> list[Content]:
        height = self.size.height
        scale = 2 if height >= 24 and width >= 124 else 1
        title = art.masthead(scale) if width >= 60 and height >= 6 else [ink("B O O R S", "bold")]
        city = art.skyline(width) if height >= len(title) + 6 else []
        spare = height - len(title) - len(city) - 1
        if spare >= 5:
            title = [ink(BILLING, "bold $primary"), BLANK, *title]
        title += [BLANK] * (spare >= 2) + [ink(MOTTO, f"italic {FADED}")]
        spare = max(height - len(title) - len(city), 0)
        above, below = [BLANK] * (spare - spare // 2), [BLANK] * (spare // 2)
        return [*above, *(centre(line, width) for line in title), *below, *city]

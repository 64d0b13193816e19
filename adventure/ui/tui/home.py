"""The homecoming's header: the accounts, and the fixture card."""

from textual.content import Content

from adventure.reply import HomeView
from adventure.ui.tui.board import Board
from adventure.ui.tui.look import ALARM, AMBER, CHALK, CHOSEN, SOOT, ink, join, spread


class HomeHeader(Board):
    view: HomeView

    def draw(self, width: int) -> list[Content]:
        view = self.view
        figures = {"bank": view.bank, "owed": view.debt, "History": view.history}
        accounts = join(*(_figure(name, amount) for name, amount in figures.items()))
        if view.due:
            accounts = join(accounts, " ", ink(f" {view.due:,} due ", ALARM))
        score = _figure("scored", view.score)
        return [
            spread(ink(view.title.upper(), AMBER), accounts, width),
            spread(_card(view, width - score.cell_length - 1), score, width),
        ]


def _figure(name: str, amount: int) -> Content:
    return join(ink(f"  {name} ", SOOT), ink(f"{amount:,}", AMBER))


def _card(view: HomeView, width: int) -> Content:
    """Each city played shows its score, with its name too where there is room."""
    played = [each for each in view.fixtures if each.amount is not None]
    coming = view.fixtures[len(played) :]
    number = f"{len(played) + 1} of {len(view.fixtures)}"
    ahead = [ink(f" next: {each.label}, {number} ", CHOSEN) for each in coming[:1]]
    ahead += [ink(each.label, SOOT) for each in coming[1:]]
    named = [ink(f"{each.label} {each.amount:,}", CHALK) for each in played]
    bare = [ink(f"{each.amount:,}", CHALK) for each in played]
    cards = [ink(" · ", SOOT).join(cells) for cells in (named + ahead, bare + ahead)]
    later = [ink("–", SOOT)] * len(coming[1:])
    cards += [ink(" · ", SOOT).join(cells + ahead[:1] + later) for cells in (named, bare)]
    return next((card for card in cards if card.cell_length <= width), cards[-1])

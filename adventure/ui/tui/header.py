"""A jib's header: the place, the clock, the train, Heat, and the way to the station."""

from textual.content import Content

from adventure.reply import JibView
from adventure.ui.tui.board import Board
from adventure.ui.tui.look import ALARM, AMBER, BLANK, CHALK, SOOT, ink, join, spread

HURRY = 20
"""Minutes to the train at which the board starts to shout."""


class JibHeader(Board):
    view: JibView

    def draw(self, width: int) -> list[Content]:
        view = self.view
        place = ink(view.street, CHALK)
        times = join(
            ink(f" {view.clock} ", f"{AMBER} on $flap"), " ", _train(view), "  ", _heat(view)
        )
        if len(view.city) + 3 + place.cell_length + times.cell_length < width:
            place = join(ink(view.city.upper(), AMBER), ink(" · ", SOOT), place)
        purse = join(*_figure("take", view.take), *_figure("tales", view.tale_points))
        purse = join(purse, *_figure("cash", view.cash))
        return [
            spread(place, times, width),
            spread(_route(view, width - purse.cell_length - 1), purse, width),
        ]


def _figure(name: str, amount: int) -> tuple[Content, Content]:
    return ink(f"  {name} ", SOOT), ink(f"{amount:,}", AMBER)


def _train(view: JibView) -> Content:
    if view.over:
        return BLANK
    if not view.trains:
        return ink(" no more trains ", ALARM)
    if view.out_of_reach == len(view.trains):
        return ink(f" last train {view.trains[-1].label}, out of reach ", ALARM)
    time, *later = (train.label for train in view.trains[view.out_of_reach :])
    name = "train" if later else "last train"
    when = f"in {view.train_in} min" if view.train_in else "now"
    share = ink(f" ({time}, {view.train_share}%)" * (view.train_share < 100), SOOT)
    if view.train_in <= HURRY:
        return ink(f" {name} {when}! ", ALARM) + share
    return ink(f"{name} {when}", CHALK) + share


def _heat(view: JibView) -> Content:
    tone = "$siren" if view.heat * 2 > view.max_heat else "$amber"
    cool = "□" * (view.max_heat - view.heat)
    return join(ink("Heat ", SOOT), ink("■" * view.heat, tone), ink(cool, SOOT))


def _route(view: JibView, width: int) -> Content:
    left = f" {view.blocks} block{'s' * (view.blocks != 1)}" if view.blocks else ""
    track = max(width - len(f"STADIUM  STATION {view.distance} blocks"), 4)
    walked = (track - 1) * max(view.distance - view.blocks, 0) // max(view.distance, 1)
    return join(
        ink("STADIUM ", SOOT),
        ink("━" * walked + "●", "$amber"),
        ink("┄" * (track - 1 - walked), SOOT),
        ink(" STATION", SOOT if view.blocks else AMBER),
        ink(left, CHALK),
    )

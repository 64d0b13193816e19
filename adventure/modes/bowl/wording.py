"""What every description of a match needs: its prose, and how a player is named."""

from adventure.bowl.game import Game
from adventure.bowl.state import Player
from adventure.catalog.loader import Catalog
from adventure.catalog.prose import label
from adventure.events import Event, Fact
from adventure.narration.sums import phrase


class Wording:
    def __init__(self, catalog: Catalog, game: Game) -> None:
        self.catalog = catalog
        self.game = game

    def say(self, key: str, **facts: Fact) -> str:
        return phrase(self.catalog, Event(key, facts))

    def note(self, key: str, **facts: Fact) -> str:
        return self.say(f"bowl_notes.{key}", **facts)

    def label(self, key: str) -> str:
        return label(self.catalog, f"bowl.{key}")


def line(text: str) -> Event:
    return Event("bowl_notes.line", {"text": text})


def number_of(player: Player) -> str:
    """As on the board: round brackets for the player's side, square for the other."""
    return f"[{player.number}]" if player.side else f"({player.number})"


def shirt(player: Player) -> str:
    return f"{player.name} {number_of(player)}"


def condition(player: Player) -> str:
    return "confused" if player.confused and player.state == "standing" else player.state

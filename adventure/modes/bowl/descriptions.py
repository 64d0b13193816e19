"""Players picked out by description: `the nearest miner`, `whoever is free`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from adventure.bowl.game import Game
from adventure.bowl.pitch import distance, to_goal
from adventure.bowl.state import Player
from adventure.modes.bowl.lexicon import Lexicon, as_number
from adventure.modes.bowl.nouns import Nouns
from adventure.modes.bowl.utterance import Utterance
from adventure.parser.words import singular

MEASURES: dict[str, Callable[[Game, Player, int], int]] = {
    "carrier": lambda game, player, _: player is not game.carrier,
    "fallen": lambda game, player, _: player.state == "standing",
    "free": lambda game, player, _: game.marked[player.side][player.at],
    "strongest": lambda game, player, _: -player.st,
    "weakest": lambda game, player, _: player.st * 20 + player.av,
    "fastest": lambda game, player, _: -player.ma,
    "handiest": lambda game, player, _: -player.ag,
    "foremost": lambda game, player, _: to_goal(player.at, player.side),
    "ahead": lambda game, player, here: player.at <= here,
    "behind": lambda game, player, here: player.at >= here,
    "nearest": lambda game, player, here: distance(player.at, here),
}
"""The least fits best, as seen from a square. Each narrows what the ones above it have left."""


def labels(game: Game, lexicon: Lexicon) -> dict[str, list[Player]]:
    """The words for a team or a position, and who goes by them."""
    found: dict[str, list[Player]] = {}
    for player in game.players:
        team = game.book.teams[game.match.teams[player.side].key]
        for word in {*map(singular, (*team.words, *lexicon.words(player.position)))}:
            found.setdefault(word, []).append(player)
    return found


class Description(NamedTuple):
    game: Game
    measures: list[str]
    labelled: list[list[Player]]

    @classmethod
    def of(cls, said: Utterance, nouns: Nouns) -> Self:
        used, known = said.book.descriptions(said.words), labels(nouns.game, nouns.lexicon)
        labelled = [known[stem] for stem in map(singular, said.words) if stem in known]
        return cls(nouns.game, [name for name in MEASURES if name in used], labelled)

    def narrow(self, players: Sequence[Player], here: int) -> list[Player]:
        left = list(players)
        for group in self.labelled:
            left = [player for player in left if player in group] or left
        for name in self.measures:
            measured = [MEASURES[name](self.game, player, here) for player in left]
            left = [
                each for each, size in zip(left, measured, strict=True) if size == min(measured)
            ]
        return left


def mentioned(said: Utterance, nouns: Nouns, lead: Player | None) -> list[Player]:
    """Who is named, numbered or described. A description is of theirs unless it says `our`."""
    game, lexicon = nouns.game, nouns.lexicon
    phrased = frozenset[int]().union(*said.book.descriptions(said.words).values())
    plain = [word for at, word in enumerate(said.words) if at not in phrased]
    ours, theirs = (any(word in said.sets[side] for word in plain) for side in ("us", "them"))
    sides = [0] if ours and not theirs else [1] if theirs else [0, 1]
    named = [nouns.named[w] for w in said.words if w in nouns.named.keys() - lexicon.sets["self"]]
    numbers = set(map(as_number, said.words))
    named += [each for side in sides for each in game.sides[side] if each.number in numbers]
    if named:
        return named
    description = Description.of(said, nouns)
    here = lead.at if lead else game.match.ball
    pool = game.fielded(sides[-1])
    if "carrier" in description.measures and game.carrier:
        return [game.carrier]
    if description.labelled:
        return description.narrow([p for p in description.labelled[0] if p.side in sides], here)
    if description.measures:
        return description.narrow([player for player in pool if player is not lead], here)
    return Description(game, ["nearest"], []).narrow(pool, here) if said.has("him") else []

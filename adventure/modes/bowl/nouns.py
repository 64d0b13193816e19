"""The player or the square that a word stands for."""

import re

from adventure.actions import Refusal
from adventure.bowl.game import Game
from adventure.bowl.pitch import NAMED, NAMES, NOWHERE
from adventure.bowl.state import NOBODY, Player
from adventure.modes.bowl.lexicon import Lexicon, as_number

SQUARE = re.compile(r"([a-z])(\d+)|(\d+)([a-z])")


def is_square(word: str) -> bool:
    return SQUARE.fullmatch(word) is not None


class Nouns:
    def __init__(self, game: Game, lexicon: Lexicon, me: int = NOBODY) -> None:
        """`me` is the player that the Boor is, if he has gone on."""
        self.game = game
        self.lexicon = lexicon
        # The Boor's name is the player's own, and must not get in the way of any other word.
        self.named = {
            word: player
            for player in game.players
            for word in lexicon.words(player.name)
            if word.isalpha() and word not in lexicon.known and word not in lexicon.meta
        }
        self.me = None if me == NOBODY else game.players[me]
        if self.me:
            self.named |= dict.fromkeys(lexicon.sets["self"], self.me)

    def is_noun(self, word: str) -> bool:
        return word in self.named or as_number(word) is not None or is_square(word)

    def is_filler(self, word: str) -> bool:
        return word in self.lexicon.sets["filler"] and word not in self.named

    def player(self, noun: str, side: int) -> Player:
        if noun in self.named:
            return self.named[noun]
        for player in self.game.sides[side]:
            if player.number == as_number(noun):
                return player
        raise Refusal("bowl_no.no_such_player", team=self.game.match.teams[side].name, shirt=noun)

    def square(self, noun: str, side: int) -> str:
        if found := SQUARE.fullmatch(noun):
            name = f"{found[1] or found[4]}{(found[2] or found[3]).lstrip('0')}"
            if name not in NAMED:
                raise Refusal("bowl_no.no_such_square", square=noun[:30])
            return name
        player = self.player(noun, side)
        if player.at == NOWHERE:
            raise Refusal("bowl_no.off_street", who=player.name)
        return NAMES[player.at]

    def occupant(self, square: str) -> Player | None:
        return self.game.grid[NAMED[self.square(square, 0)]]

    def loose_ball(self) -> list[str]:
        """Its square, as a place to go by, or nothing if it is not lying in the street."""
        ball = self.game.match.ball
        return [] if self.game.carrier or ball == NOWHERE else [NAMES[ball]]

"""Sets a scene on the street, with dice that fall as the test says."""

from adventure.bowl import engine
from adventure.bowl.game import Game
from adventure.bowl.pitch import NAMED, NAMES, NOWHERE
from adventure.bowl.state import Call, Match, Order, Player, Team
from adventure.bowl.teams import open_rulebook
from adventure.catalog.loader import open_catalog
from adventure.dice import Dice, Roll

BOOK = open_rulebook(open_catalog())
NW, N, NE, W, E, SW, S, SE = range(1, 9)
"""The faces of the scatter die."""
SKULL, BOTH, PUSH, STUMBLE, POW = 1, 2, 3, 5, 6
HOLDS = [1, 1]
"""An armour roll that does not get through."""


class Loaded(Dice):
    """A die that was not scripted is an error, so a test also proves what is not rolled."""

    def __init__(self):
        super().__init__("")
        self.script = {}

    def die(self, sides, purpose, subject=""):
        assert self.script.get(purpose), f"an unexpected {purpose} roll"
        face = self.script[purpose].pop(0)
        assert 1 <= face <= sides
        return face


class Street:
    """Side 0 is in its first turn. Each side has a spare man in a far corner, to keep it open."""

    def __init__(self, rerolls=0, fan_factor=0, spares=True):
        teams = (
            Team("dockers", "us", 0, rerolls, rerolls, turn=1),
            Team("miners", "them", fan_factor, 0, 0),
        )
        self.match = Match(teams, [], phase="turn")
        self.dice = Loaded()
        self.game = Game(BOOK, self.match, self.dice)
        if spares:
            self.spare, self.their_spare = self.ours("a1"), self.theirs("a26")
            self.match.ball = NAMED["g1"]

    def add(self, side, square, skills="", state="standing", ball=False, ma=6, st=3, ag=3, av=8):
        players = self.match.players
        number = 1 + sum(each.side == side for each in players)
        player = Player(len(players), side, number, f"P{len(players)}", "", ma, st, ag, av)
        player.skills, player.state = tuple(skills.split()), state
        player.at = NAMED[square] if square else NOWHERE
        players.append(player)
        self.game = Game(BOOK, self.match, self.dice)
        if ball:
            self.game.hold(player)
        return player

    def ours(self, *arguments, **options):
        return self.add(0, *arguments, **options)

    def theirs(self, *arguments, **options):
        return self.add(1, *arguments, **options)

    def give(self, order, **dice):
        self.dice.script = {
            name: [faces] if isinstance(faces, int) else list(faces) for name, faces in dice.items()
        }
        engine.give(self.game, order)
        assert not any(self.dice.script.values()), f"dice left over: {self.dice.script}"

    def order(self, player, verb, target="", path="", wall="", **dice):
        self.give(order_for(player, verb, target, path, wall), **dice)

    def move(self, player, path, **dice):
        self.order(player, "move", path=path, **dice)

    def answer(self, option, **dice):
        self.give(Order("answer", how=str(option)), **dice)

    def end(self, **dice):
        self.give(Order("end"), **dice)

    def drop_ball(self, square):
        self.match.ball = NAMED[square]

    @property
    def ball(self):
        return NAMES[self.match.ball]

    @property
    def turned_over(self):
        return self.called("turnover")

    def called(self, key):
        return any(isinstance(call, Call) and call.key == key for call in self.game.calls)

    def needed(self, name):
        """What each roll of this kind has needed."""
        rolls = [call for call in self.game.calls if isinstance(call, Roll)]
        return [roll.odds.needs for roll in rolls if roll.odds.name == f"bowl.{name}"]


def order_for(player, verb, target="", path="", wall=""):
    square = target.at if isinstance(target, Player) else NAMED.get(target, NOWHERE)
    return Order(verb, player.id, tuple(NAMED[name] for name in path.split()), square, wall)


def where(player):
    return NAMES[player.at] if player.at != NOWHERE else None

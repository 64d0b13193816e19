"""A match in play: its state, who stands where, its dice, and what has just happened."""

from adventure.bowl import odds
from adventure.bowl.pitch import AROUND, NOWHERE, SQUARES
from adventure.bowl.state import NOBODY, Call, Condition, Match, Player, Question, Step
from adventure.bowl.teams import Rulebook
from adventure.dice import Dice, Roll


class Ask(Exception):
    """Stops a step until a coach has answered. A step asks before it changes anything."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Game:
    def __init__(self, book: Rulebook, match: Match, dice: Dice) -> None:
        self.book = book
        self.match = match
        self.dice = dice
        self.players = match.players
        self.sides = tuple([each for each in self.players if each.side == side] for side in (0, 1))
        self.calls: list[Call | Roll] = []
        self.grid: list[Player | None] = [None] * len(SQUARES)
        self.marked = ([0] * len(SQUARES), [0] * len(SQUARES))
        """For each side, the number of opposing tackle zones on each square."""
        for player in self.players:
            self._enter(player)

    @property
    def carrier(self) -> Player | None:
        return None if self.match.carrier == NOBODY else self.players[self.match.carrier]

    def occupant(self, square: int) -> Player:
        player = self.grid[square]
        assert player is not None
        return player

    def around(self, square: int, side: int) -> list[Player]:
        """That side's players next to a square."""
        grid = self.grid
        return [each for near in AROUND[square] if (each := grid[near]) and each.side == side]

    def fielded(self, side: int) -> list[Player]:
        return [player for player in self.sides[side] if player.at != NOWHERE]

    def ball_lies_on(self, path: tuple[int, ...]) -> bool:
        return self.carrier is None and self.match.ball in path

    def put(self, player: Player, square: int, state: Condition | None = None) -> None:
        """The one way that a player moves or changes condition, so the zones stay true."""
        self._leave(player)
        player.at = square
        player.state = state or player.state
        self._enter(player)
        if self.match.carrier == player.id and square != NOWHERE:
            self.match.ball = square

    def confuse(self, player: Player, confused: bool) -> None:
        self._leave(player)
        player.confused = confused
        self._enter(player)

    def hold(self, player: Player) -> None:
        self.match.carrier, self.match.ball = player.id, player.at

    def spill(self, square: int) -> None:
        """If the ball is on this square, held or not, it will bounce."""
        if self.match.ball == square:
            self.match.carrier, self.match.spilled = NOBODY, True

    def then(self, *steps: Step) -> None:
        """Add consequences, ahead of any that are waiting. A turnover does not cancel them."""
        self.match.agenda.extend(reversed(steps))

    def plan(self, *steps: Step) -> None:
        """Add to the front of the order under way. A turnover cancels these."""
        self.match.plan.extend(reversed(steps))

    def abandon(self, player: Player) -> None:
        """His action ends here, with no turnover."""
        player.done = True
        self.match.active = NOBODY
        self.match.plan = [step for step in self.match.plan if step.who != player.id]

    def call(self, key: str, who: Player, other: Player | None = None, detail: str = "") -> None:
        self.calls.append(Call(key, who.id, other.id if other else NOBODY, who.at, detail))

    def choose(self, step: Step, kind: str, side: int, options: tuple[str, ...]) -> str:
        if step.answer:
            return step.answer
        if len(options) == 1:
            return options[0]
        raise Ask(Question(kind, side, options, step))

    def die(self, name: str, player: Player, sides: int = 6) -> int:
        return self.dice.die(sides, name, str(player.id))

    def roll(self, name: str, player: Player, needs: int) -> int:
        face = self.die(name, player)
        self.calls.append(Roll(odds.d6(name, needs), (face,), face, face, face >= needs))
        return face

    def test(self, step: Step, name: str, needs: int, skill: str = "") -> bool:
        return self.attempt(step, name, needs, skill) >= needs

    def attempt(self, step: Step, name: str, needs: int, skill: str = "") -> int:
        """Roll for the step's player. A failure is rolled again once, by skill or by choice."""
        player = self.players[step.who]
        if step.answer:
            again = self.buys_reroll(player, step.answer)
            return self.roll(name, player, needs) if again else step.faces[0]
        face = self.roll(name, player, needs)
        if face >= needs:
            return face
        if skill in player.skills and skill not in player.used:
            if skill == "dodge":
                player.used += (skill,)
            self.call("skill", player, detail=skill)
            return self.roll(name, player, needs)
        if offers := self.rerolls(player):
            failed = step._replace(faces=(face,), needs=needs)
            raise Ask(Question("reroll", player.side, (*offers, "accept"), failed, name))
        return face

    def rerolls(self, player: Player) -> tuple[str, ...]:
        match = self.match
        if match.phase != "turn":
            return ()
        pro = ("pro",) if "pro" in player.skills and "pro" not in player.used else ()
        team = player.side == match.side and match.teams[player.side].rerolls
        return ("reroll", *pro) if team and "reroll" not in match.spent else pro

    def buys_reroll(self, player: Player, answer: str) -> bool:
        """Pay for the chosen re-roll, and say whether it may be taken."""
        if answer == "pro":
            player.used += ("pro",)
            return self.roll("pro", player, odds.EVENS) >= odds.EVENS
        if answer != "reroll":
            return False
        self.match.teams[player.side].rerolls -= 1
        self.match.spent += ("reroll",)
        self.call("reroll", player)
        return "loner" not in player.skills or self.roll("loner", player, odds.EVENS) >= odds.EVENS

    def _enter(self, player: Player) -> None:
        if player.at != NOWHERE:
            self.grid[player.at] = player
            self._mark(player, 1)

    def _leave(self, player: Player) -> None:
        if player.at != NOWHERE:
            self.grid[player.at] = None
            self._mark(player, -1)

    def _mark(self, player: Player, change: int) -> None:
        if player.alert:
            zones = self.marked[1 - player.side]
            for near in AROUND[player.at]:
                zones[near] += change

"""The view of a match, its suggestions, and the planner behind a pointer."""

from collections.abc import Iterator, Sequence

from adventure.actions import Action, Refusal
from adventure.bowl import coach, orders
from adventure.bowl.coach import carrying
from adventure.bowl.forecast import forecast
from adventure.bowl.paths import routes
from adventure.bowl.pitch import NAMED, NAMES, NOWHERE, X, Y, square_at
from adventure.bowl.state import NOBODY, Order, Player
from adventure.bowl_view import Aim, BowlView, Piece, Side, Spot
from adventure.modes.bowl import errands, look, notes, questions
from adventure.modes.bowl.intent import resolve
from adventure.modes.bowl.notation import Notation
from adventure.modes.bowl.wording import Wording, condition
from adventure.modes.bowl.writing import action_for, command_for
from adventure.narration.sums import percent
from adventure.reply import Suggestion

ADVICE = 4
"""Orders suggested in a turn, besides ending it."""
KICK_DEPTHS = (coach.KICK_DEPTH, 10, 4)


def spot(square: int) -> Spot:
    return X[square], Y[square]


def _aim(order: Order) -> tuple[int, ...]:
    """What two orders share when either would do. Each man's getting up is a job of its own."""
    if order.verb != "move":
        return (order.square,)
    return (order.path[-1],) if order.path else (NOWHERE, order.who)


class Dugout:
    """The match as the player's side sees it. `squad` is who takes the player's orders."""

    def __init__(self, words: Wording, notation: Notation, squad: Sequence[Player]) -> None:
        self.game = words.game
        self.words = words
        self.notation = notation
        self.squad = squad

    def view(self, suggestions: Sequence[Suggestion]) -> BowlView:
        game, match = self.game, self.game.match
        ready = self._ready()
        mid_move = match.active != NOBODY and game.players[match.active] in ready
        in_play = match.ball != NOWHERE
        return BowlView(
            mode="bowl",
            title=look.score(self.words).rstrip("."),
            suggestions=tuple(suggestions),
            question=questions.ask(self.words),
            phase={"kickoff": "break", "closing": "turn"}.get(match.phase, match.phase),
            half=match.half,
            sides=tuple(Side(t.name, t.score, t.turn, t.rerolls, t.potions) for t in match.teams),
            pieces=tuple(self._piece(player, player in ready) for player in game.players),
            ball=spot(match.ball) if in_play else None,
            ball_square=NAMES[match.ball] if in_play else None,
            active=game.players[match.active].number if mid_move else 0,
            unspent=look.unspent(self.words) if match.phase == "turn" and ready else (),
            choices=tuple(map(spot, self._choices())),
            planner=self,
        )

    def suggestions(self) -> list[Suggestion]:
        game, match = self.game, self.game.match
        if match.phase == "over":
            return []
        advice = coach.advise(game, self.squad)
        if match.phase == "setup":
            advice += [Order("formation", how=name) for name in game.book.formations]
        elif match.phase == "aim":
            advice = [Order("kick", square=coach.kick_square(0, depth)) for depth in KICK_DEPTHS]
        elif not match.question:
            advice = [*self._shortlist(advice[:-1]), advice[-1]]
        return [self.suggestion(order) for order in advice]

    def _shortlist(self, advice: list[Order]) -> list[Order]:
        """The coach's best few, among which there is always something to do with the ball."""
        game, carrier = self.game, self.game.carrier
        distinct: dict[tuple[int, ...], Order] = {}
        for order in advice:
            distinct.setdefault(_aim(order), order)
        best = list(distinct.values())[:ADVICE]
        if carrier is None and not any(game.match.ball in order.path for order in best):
            errand = errands.fetch(game, self.squad) or errands.chase(game, self.squad)
            if errand and errand not in best:
                best[ADVICE - 1 :] = [errand]
        for index, order in enumerate(best):
            if order.verb in ("pass", "hand") and (run := self._safer_run(order)):
                return [*best[:index], run, order, *best[index + 1 : ADVICE - 1]]
        return best

    def _safer_run(self, delivery: Order) -> Order | None:
        """A run with no dice goes ahead of parting with the ball, unless that could score."""
        game, mate = self.game, self.game.occupant(delivery.square)
        if mate.could_score:
            return None
        carrier = game.players[delivery.who]
        reach = routes(game, carrier, floor=errands.CERTAIN)
        run = carrying.best_play(game, carrier, reach, greedy=True).order
        return run if run.path else None

    def reach(self, number: int) -> dict[Spot, str]:
        player = self.game.sides[0][number - 1]
        if self.game.match.phase != "turn" or player not in self._ready():
            return {}
        return {
            spot(square): percent(forecast(self.game, Order("move", player.id, route.path)).chance)
            for square, route in routes(self.game, player).items()
            if route.path
        }

    def aims(self, number: int, at: Spot) -> list[Aim]:
        found: dict[Order, Aim] = {}
        for action in self._meanings(number, square_at(*at)):
            try:
                order = resolve(self.game, action, self.squad)
            except Refusal:
                continue
            note = notes.for_order(self.words, order, rolls=True)
            found[order] = Aim(command_for(self.words, order), note, tuple(map(spot, order.path)))
        return list(found.values())

    def _meanings(self, number: int, square: int) -> Iterator[Action]:
        game, name = self.game, NAMES[square]
        if game.match.question:
            if option := self._choices().get(square):
                yield Action("answer", option)
        elif game.match.phase == "aim":
            yield Action("kick", name)
        elif number:
            player, other = game.sides[0][number - 1], game.grid[square]
            if other is None:
                verbs = ["place", "move", "pass"]
            elif other is player:
                verbs = ["stand"]
            else:
                verbs = ["block", "blitz", "foul"] if other.side else ["place", "hand", "pass"]
            for verb in verbs:
                yield Action(verb, name, actor=str(player.id))
            if "pass" in verbs:
                yield Action("pass", name, "wall", actor=str(player.id))

    def _choices(self) -> dict[int, str]:
        """The options of the question that can be pointed at, by square."""
        question, players = self.game.match.question, self.game.players
        options = question.options if question else ()
        squares = {players[int(o)].at if o.isdigit() else NAMED.get(o, NOWHERE): o for o in options}
        return {square: option for square, option in squares.items() if square != NOWHERE}

    def _ready(self) -> list[Player]:
        match = self.game.match
        if match.question or match.side != 0 or match.phase not in ("setup", "turn"):
            return []
        able = self.game.fielded(0) if match.phase == "setup" else orders.actors(self.game)
        return [player for player in able if player in self.squad]

    def suggestion(self, advice: Order) -> Suggestion:
        """The shortest command that comes to the same thing, with that command's own odds."""
        order, command = advice, command_for(self.words, advice)
        if advice.who != NOBODY:
            end = self.game.players[advice.who].end_of(advice.path)
            for start in (NOWHERE, end):
                command = command_for(self.words, advice, start)
                try:
                    action = self.notation.read(command)
                    assert action is not None
                    order = resolve(self.game, action, self.squad)
                except Refusal:
                    continue
                if order.path[-1:] == advice.path[-1:]:
                    break
        return Suggestion(command, notes.for_order(self.words, order), action_for(order))

    def _piece(self, player: Player, ready: bool) -> Piece:
        fielded = player.at != NOWHERE
        return Piece(
            side=player.side,
            number=player.number,
            name=player.name,
            position=player.position,
            stats=(player.ma, player.st, player.ag, player.av),
            skills=tuple(self.game.book.skills[skill].name for skill in player.skills),
            state=condition(player),
            spot=spot(player.at) if fielded else None,
            square=NAMES[player.at] if fielded else None,
            ready=ready,
            has_ball=self.game.carrier is player,
        )

"""Chooses what plain English leaves open in an order: who does it, to whom, and where."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from adventure.actions import Action, Refusal
from adventure.bowl import orders
from adventure.bowl.forecast import forecast
from adventure.bowl.game import Game
from adventure.bowl.paths import routes
from adventure.bowl.pitch import NAMED, NAMES, NOWHERE, Y, distance, to_goal
from adventure.bowl.state import Order, Player
from adventure.modes.bowl import look
from adventure.modes.bowl.descriptions import Description
from adventure.modes.bowl.intent import TURN_VERBS, resolve
from adventure.modes.bowl.phrasebook import Entry
from adventure.modes.bowl.wording import Wording, number_of
from adventure.modes.bowl.writing import command_for

CAST = (*TURN_VERBS, "bottle")
WHO = {"strongest", "weakest", "fastest", "handiest", "free"}
"""In an order that is aimed at nobody, these describe the man who is to do it."""
PLACES: dict[str, Callable[[Game, int, int], tuple[int, ...]]] = {
    "beside": lambda game, at, other: (distance(at, other), -to_goal(at, 0)),
    "top": lambda game, at, _: (max(Y[at], 1), to_goal(at, 0)),
    "bottom": lambda game, at, _: (-min(Y[at], 5), to_goal(at, 0)),
    "wing": lambda game, at, _: (-min(abs(Y[at] - 3), 2), game.marked[0][at], to_goal(at, 0)),
    "safety": lambda game, at, _: (len(look.hunters(game, at)), game.marked[0][at], to_goal(at, 0)),
}
"""How far a square is from being that kind of place, given the square of whoever is named."""


def is_open(action: Action) -> bool:
    """Whether it still lacks a man or a square to be aimed at."""
    return action.verb in CAST and action.verb != "stand" and not action.target


class Cast(NamedTuple):
    action: Action
    command: str
    chosen: bool
    """Something else would have fitted the words as well."""


class Casting:
    def __init__(self, words: Wording, squad: Sequence[Player], lead: Player | None) -> None:
        """`lead` does it if he can, when the order names nobody."""
        self.words, self.game, self.squad, self.lead = words, words.game, squad, lead

    def complete(self, action: Action, entry: Entry, description: Description) -> Cast:
        """The likeliest order that fits. If none can be given, the nearest is refused."""
        if action.verb == "bottle":
            return self._bottle(action, description)
        if not self.squad:
            raise Refusal("bowl_no.watching")
        orders.check_moment(self.game, "move")
        if not (action.actor or self._guests()) and self._fetches(action):
            return Cast(action, self._command(resolve(self.game, action, self.squad)), False)
        refusals = []
        for rank, actors in enumerate(self._actors(action, entry, description)):
            legal: dict[Order, Action] = {}
            for actor in actors:
                for option in self._options(action, actor, entry, description):
                    try:
                        option = self._placed(option, actor, entry.toward)
                        legal[resolve(self.game, option, self.squad)] = option
                    except Refusal as refusal:
                        refusals.append(refusal)
            if legal:
                best = max(legal, key=self._merit)
                chosen = len(legal) > 1 or rank > 0 or bool(entry.toward)
                return Cast(legal[best], self._command(best), chosen)
        raise next(iter(refusals), Refusal("bowl_no.nobody_can"))

    def _guests(self) -> bool:
        return len(self.squad) < len(self.game.sides[0])

    def _fetches(self, action: Action) -> bool:
        game = self.game
        return not game.carrier and NAMES[game.match.ball] in (action.target, *action.using.split())

    def _command(self, order: Order) -> str:
        game, command = self.game, command_for(self.words, order)
        by_the_ball = game.ball_lies_on(order.path[:-1] if order.verb == "move" else order.path)
        return f"{command} via {NAMES[game.match.ball]}" if by_the_ball else command

    def _actors(
        self, action: Action, entry: Entry, description: Description
    ) -> Iterator[Sequence[Player]]:
        game, carrier = self.game, self.game.carrier
        if action.actor:
            yield [game.players[int(action.actor)]]
        elif action.verb in ("pass", "hand") and (carrier or action.using in ("", "wall")):
            if carrier is None or carrier.side != 0:
                raise Refusal("bowl_no.not_our_ball")
            yield [carrier]
        elif not entry.whom and (description.labelled or WHO & set(description.measures)):
            yield description.narrow([each for each in self.squad if each.able], game.match.ball)
        else:
            # A coach does not send his ball carrier into a fight unasked.
            if self.lead and self.lead in self.squad and (self._guests() or action.verb == "move"):
                yield [self.lead]
                if action.verb == "move" and self.lead is carrier:
                    return
            yield sorted(
                (each for each in self.squad if each.able),
                key=lambda each: distance(each.at, game.match.ball),
            )

    def _options(
        self, action: Action, actor: Player, entry: Entry, description: Description
    ) -> list[Action]:
        action = action._replace(actor=str(actor.id))
        if action.target or not entry.whom:
            return [action]
        side = 0 if entry.whom == "ours" else 1
        fielded = [each for each in self.game.fielded(side) if each is not actor]
        fit = [each for each in fielded if (each.state != "standing") == (action.verb == "foul")]
        pool = fielded if {"carrier", "fallen"} & set(description.measures) else fit or fielded
        here = self.game.match.ball if actor.at == NOWHERE else actor.at
        nearest_first = sorted(description.narrow(pool, here), key=lambda p: distance(p.at, here))
        return [action._replace(target=NAMES[each.at]) for each in nearest_first]

    def _placed(self, action: Action, actor: Player, toward: str) -> Action:
        """A run to the best such place that he can reach by his safest routes."""
        if not toward:
            return action
        game = self.game
        orders.check_actor(game, actor, "move")
        reach = {at: route for at, route in routes(game, actor).items() if route.path}
        if not reach:
            raise Refusal("bowl_no.no_way_forward", who=actor.name)
        other = NAMED.get(action.target, game.match.ball)
        square = min(
            reach, key=lambda at: (-round(reach[at].chance, 6), PLACES[toward](game, at, other))
        )
        return Action("move", NAMES[square], actor=action.actor)

    def _merit(self, order: Order) -> tuple[float, ...]:
        seen, ball = forecast(self.game, order), self.game.match.ball
        end = self.game.players[order.who].end_of(order.path)
        if order.verb == "move":
            return float(seen.chance), -distance(end, ball)
        return order.square == ball, float(seen.chance - seen.backfire), -len(order.path)

    def _bottle(self, action: Action, description: Description) -> Cast:
        game, ball = self.game, self.game.match.ball
        standing = [each for each in game.fielded(1) if each.state == "standing"]
        if "carrier" in description.measures and game.carrier:
            standing = [game.carrier]
        named = game.grid[NAMED[action.target]] if action.target in NAMED else None
        fitting = [named] if named else description.narrow(standing, ball)
        if not fitting:
            raise Refusal("bowl_no.bottle_whom")
        target = min(fitting, key=lambda each: distance(each.at, ball))
        whom = number_of(target) if target.side else target.name
        return Cast(Action("bottle", NAMES[target.at]), f"throw at {whom}", not named)

"""Fills in what a typed order leaves open: who does it, by which path, off which wall."""

from collections.abc import Sequence
from fractions import Fraction

from adventure.actions import Action, Refusal
from adventure.bowl import coach, orders, pitch
from adventure.bowl.coach import hitting
from adventure.bowl.forecast import forecast
from adventure.bowl.game import Game
from adventure.bowl.paths import Route, routes
from adventure.bowl.pitch import AROUND, NAMED, NAMES, to_goal
from adventure.bowl.state import NOBODY, Order, Player
from adventure.modes.bowl import errands
from adventure.modes.bowl.writing import HERE

TURN_VERBS = ("move", "stand", "block", "blitz", "hit", "pass", "hand", "foul")


def resolve(game: Game, action: Action, squad: Sequence[Player]) -> Order:
    """A legal order, or a `Refusal`. `squad` is who may be given one."""
    order = _order(game, action, squad)
    orders.check(game, order)
    return order


def _order(game: Game, action: Action, squad: Sequence[Player]) -> Order:
    verb, match = action.verb, game.match
    if verb == "end" and match.phase == "setup":
        verb = "ready"
    if verb == "leave":
        raise Refusal("bowl_no.leave")
    orders.check_moment(game, verb)
    if verb == "formation" and action.target not in game.book.formations:
        raise Refusal("bowl_no.formation", names=", ".join(game.book.formations))
    if verb in ("answer", "formation"):
        return Order(verb, how=action.target)
    if verb == "done" and action.actor != str(match.active):
        raise Refusal("bowl_no.nobody_active")
    if verb in ("ready", "end", "done"):
        return Order(verb)
    if verb == "kick":
        middle = coach.kick_square(match.kicker, coach.KICK_DEPTH)
        return Order(verb, square=NAMED.get(action.target, middle))
    if verb == "place":
        if not action.actor or action.target not in NAMED:
            raise Refusal("bowl_no.place_how")
        return Order(verb, int(action.actor), square=NAMED[action.target])
    if verb not in TURN_VERBS:
        raise Refusal("bowl_no.in_turn")
    if not action.target and verb != "stand":
        raise Refusal("bowl_no.move_where" if verb == "move" else "bowl_no.at_whom", verb=verb)
    player = game.players[int(action.actor)] if action.actor else _obvious(game, action, squad)
    if player.side == match.side and player not in squad:
        raise Refusal("bowl_no.not_listening", who=player.name)
    return _for_player(game, player, action)


def _obvious(game: Game, action: Action, squad: Sequence[Player]) -> Player:
    """The one player that it could mean. Only a loose ball is given to the best of several."""
    carrier = game.carrier
    if carrier is None and NAMES[game.match.ball] in (action.target, *action.using.split()):
        if errand := errands.fetch(game, squad):
            return game.players[errand.who]
        raise Refusal("bowl_no.ball_too_far")
    if action.verb in ("pass", "hand") or action.target in ("goal", "goalward"):
        if carrier is None or carrier.side != game.match.side:
            raise Refusal("bowl_no.not_our_ball")
        return carrier
    if len(squad) == 1:
        return squad[0]
    if action.verb == "move" and game.match.active != NOBODY:
        return game.players[game.match.active]
    return _only_one_who_could(game, action, squad)


def _only_one_who_could(game: Game, action: Action, squad: Sequence[Player]) -> Player:
    could, refusal = {}, Refusal("bowl_no.nobody_can")
    for player in orders.actors(game):
        try:
            if player in squad:
                orders.check(game, order := _for_player(game, player, action))
                could[player.number] = forecast(game, order).chance
        except Refusal as why:
            if why.key.startswith("bowl_no.spent") or why.key == "bowl_no.down":
                refusal = why
    if len(could) > 1:
        best = max(could, key=could.__getitem__)
        raise Refusal("bowl_no.who", numbers=", ".join(map(str, could)), best=best)
    if not could:
        raise refusal
    return next(player for player in squad if player.number in could)


def _for_player(game: Game, player: Player, action: Action) -> Order:
    verb, using = action.verb, action.using.split()
    square = NAMED.get(action.target, player.at)
    if verb == "hit":
        in_place = square in AROUND[player.at] and not using and not player.rising
        verb = "block" if in_place and orders.allows(game, player, "block") else "blitz"
    orders.check_actor(game, player, "move" if verb == "stand" else verb)
    if verb == "stand":
        return Order("move", player.id)
    if verb != "move" and action.target not in NAMED:
        raise Refusal("bowl_no.at_whom", verb=verb)
    orders.check_target(game, player, verb, square)
    path: tuple[int, ...] = ()
    for name in using:
        if name in NAMED and (path or NAMED[name] != player.at):
            adjacent = NAMED[name] in AROUND[player.end_of(path)]
            path = (*path, NAMED[name]) if adjacent else _walk(game, player, path, NAMED[name])
    if verb == "move":
        if action.target not in NAMED:
            return Order(verb, player.id, _advance(game, player, path, action.target))
        return Order(verb, player.id, _walk(game, player, path, square))
    if verb == "pass":
        return _pass(game, Order(verb, player.id, path, square), using)
    if verb == "block" or any(name == HERE or name in NAMED for name in using):
        return Order(verb, player.id, path, square)
    return _approach(game, player, verb, game.occupant(square))


def _walk(game: Game, player: Player, after: tuple[int, ...], square: int) -> tuple[int, ...]:
    if player.end_of(after) == square:
        return after
    if blocker := game.grid[square]:
        raise Refusal("bowl_no.taken", who=blocker.name, square=NAMES[square])
    if route := routes(game, player, after=after).get(square):
        return route.path
    if pitch.distance(player.at, square) > player.steps_left:
        raise Refusal("bowl_no.too_far", who=player.name, steps=player.steps_left)
    raise Refusal("bowl_no.no_way", who=player.name, square=NAMES[square])


def _advance(game: Game, player: Player, after: tuple[int, ...], aim: str) -> tuple[int, ...]:
    """`forward` is as far as the safest first step allows, and `goal` is the end zone by the
    safest way. `goalward` is the end zone if he can get there, and otherwise forward."""
    left = to_goal(player.end_of(after), player.side)
    reach = routes(game, player, after=after)
    ahead = [route for at, route in reach.items() if to_goal(at, player.side) < left]
    scoring = [route for route in ahead if not to_goal(route.path[-1], player.side)]
    if aim == "goal" and not scoring:
        steps = player.steps_left - len(after)
        key = "bowl_no.short_of_line" if left > steps else "bowl_no.way_round"
        raise Refusal(key, who=player.name, left=left, steps=steps)
    if not ahead:
        raise Refusal("bowl_no.no_way_forward", who=player.name)
    if aim != "forward":
        ahead = scoring or ahead

    def merit(route: Route) -> tuple[float, int, int]:
        end = route.path[-1]
        return round(route.chance, 6), -game.marked[player.side][end], -to_goal(end, player.side)

    return max(ahead, key=merit).path


def _pass(game: Game, order: Order, using: list[str]) -> Order:
    start = game.players[order.who].end_of(order.path)
    walls = [wall for wall in pitch.WALLS if wall in using or "wall" in using]
    ranges = [name for name, _ in pitch.BANDS] + [None]
    walls.sort(key=lambda wall: ranges.index(pitch.band(start, order.square, wall)))
    return order._replace(how=walls[0] if walls else "")


def _approach(game: Game, player: Player, verb: str, other: Player) -> Order:
    """From the best square beside him."""
    reach = routes(game, player)
    if game.carrier is None:
        reach.pop(game.match.ball, None)
    if verb == "blitz":
        ideas = hitting.blitzes(game, player, reach, other)
        found = [idea.order for idea in sorted(ideas, key=lambda idea: -idea.worth)]
    else:
        paths = sorted((reach[at].path for at in AROUND[other.at] if at in reach), key=len)
        found = [Order(verb, player.id, path, other.at) for path in paths]
        found.sort(key=lambda order: -_net_chance(game, order))
    if not found:
        raise Refusal("bowl_no.cannot_reach", who=player.name, other=other.name)
    return found[0]


def _net_chance(game: Game, order: Order) -> Fraction:
    seen = forecast(game, order)
    return seen.chance - seen.backfire

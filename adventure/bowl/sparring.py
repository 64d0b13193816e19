"""Opponents to measure the coach against, and a loop that plays a match out."""

from collections.abc import Callable, Iterator

from adventure.bowl import coach, engine, orders, pitch
from adventure.bowl.game import Game
from adventure.bowl.paths import routes
from adventure.bowl.pitch import AROUND, distance, to_goal
from adventure.bowl.state import NOBODY, Order, Player
from adventure.bowl.teams import Draft, Rulebook, new_match
from adventure.dice import Dice

Bot = Callable[[Game], Order]


def start_match(book: Rulebook, home: Draft, away: Draft, seed: str) -> Game:
    match = new_match(book, home, away)
    game = Game(book, match, Dice(seed, match.dice))
    engine.start(game)
    return game


def play_out(game: Game, home: Bot, away: Bot) -> Iterator[Order]:
    """Yields each order once it has been carried out."""
    while game.match.phase != "over":
        game.calls.clear()
        order = (home, away)[game.match.decider](game)
        engine.give(game, order)
        yield order


def single_steps(game: Game, player: Player) -> list[Order]:
    """His legal orders of one square or one blow, and his throws to team-mates."""
    who, found = player.id, []
    carrying, stepping = game.carrier is player, player.steps_left > 0
    for square in AROUND[player.at]:
        other = game.grid[square]
        if other is None:
            if stepping:
                found.append(Order("move", who, (square,)))
            continue
        if other.side == player.side:
            verbs = ["hand"] if carrying and other.state == "standing" else []
        elif other.state == "standing":
            verbs = ["blitz"] if stepping else []
            if not player.rising:
                verbs.append("block")
        else:
            verbs = ["foul"]
        found += [
            Order(verb, who, (), square) for verb in verbs if orders.allows(game, player, verb)
        ]
    if carrying and orders.allows(game, player, "pass"):
        found += [
            Order("pass", who, (), mate.at, wall)
            for mate in game.fielded(player.side)
            for wall in ("", *pitch.WALLS)
            if mate is not player and pitch.band(player.at, mate.at, wall)
        ]
    return found


def at_random(game: Game) -> Order:
    """Picks a player, or the end of the turn, and then any of his single steps."""
    match, pick = game.match, game.dice.pick
    if match.question:
        return Order("answer", how=pick(match.question.options, "bot"))
    if match.phase == "setup":
        forms = [Order("formation", how=name) for name in game.book.formations]
        return pick([*forms, Order("ready")], "bot")
    if match.phase == "aim":
        half = [square for square in pitch.SQUARES if pitch.half_of(square) != match.kicker]
        return Order("kick", square=pick(half, "bot"))
    actors = orders.actors(game)
    if match.active != NOBODY:
        player = game.players[match.active]
        steps = single_steps(game, player) if any(each is player for each in actors) else []
        return pick([*steps, Order("done")], "bot")
    chosen = pick([*actors, None], "bot")
    steps = single_steps(game, chosen) if chosen else []
    return pick(steps or [Order("end")], "bot")


def chaser(game: Game) -> Order:
    """Runs at the ball by the safest way, hits whoever has it, and then runs at the line."""
    match, carrier = game.match, game.carrier
    if match.question or match.phase != "turn":
        return coach.decide(game)
    for player in sorted(orders.actors(game), key=lambda each: distance(each.at, match.ball)):
        reach = routes(game, player, max(player.free_steps, 0))
        if carrier is player:
            goal = min(reach, key=lambda at: (to_goal(at, player.side), -reach[at].chance))
        else:
            goal = min(reach, key=lambda at: (distance(at, match.ball), -reach[at].chance))
        path = reach[goal].path
        if carrier and carrier.side != player.side and distance(goal, carrier.at) == 1:
            if not path and player.state == "standing" and orders.allows(game, player, "block"):
                return Order("block", player.id, (), carrier.at)
            if len(path) < player.steps_left and orders.allows(game, player, "blitz"):
                return Order("blitz", player.id, path, carrier.at)
        if path or player.state == "prone":
            return Order("move", player.id, path)
    return Order("end")

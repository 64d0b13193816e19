"""Finds each player's best job, and then puts the safe ones first."""

from adventure.bowl import forecast, moving, orders
from adventure.bowl.coach import carrying, hitting, standing
from adventure.bowl.coach.hitting import OWN_FALL, Idea
from adventure.bowl.game import Game
from adventure.bowl.paths import LIKELY, Route, routes
from adventure.bowl.pitch import AROUND, distance
from adventure.bowl.state import Order, Player

STILL = Route(1.0, (), 0.0)
TOO_RISKY = 0.6
"""No route worse than this is searched, unless the ball is at the end of it."""
LOOSE_BALL = 55.0


def plan(game: Game, actors: list[Player]) -> list[Order]:
    match, carrier = game.match, game.carrier
    reaches = {player.id: _reach(game, player) for player in actors}
    jobs: dict[int, Idea] = {}
    anchor = match.ball
    ours = carrier is not None and carrier.side == match.side
    if carrier and carrier.id in reaches:
        play = carrying.best_play(game, carrier, reaches[carrier.id])
        if play.order.verb != "move":
            anchor = play.order.square
        elif play.order.path:
            anchor = play.order.path[-1]
        if anchor != match.ball:
            jobs[carrier.id] = play
    elif carrier is None and (fetch := _fetch(game, actors, reaches)):
        jobs[fetch.order.who] = fetch
        ours = fetch.safety > 0.6 and not game.marked[match.side][anchor]
    free = [player for player in actors if player.id not in jobs and player is not carrier]
    posts = standing.posts(game, match.side, anchor, ours)
    kept_clear = {square for job in jobs.values() for square in job.order.path}
    for player in free:
        ideas = _blocks(game, player) + _moves(game, player, reaches[player.id], posts, kept_clear)
        if ideas:
            jobs[player.id] = max(ideas, key=lambda idea: idea.worth)
    if blitz := _blitz(game, actors, reaches, jobs):
        jobs[blitz.order.who] = blitz
    for player in free:
        if player.id not in jobs and (foul := _foul(game, player)):
            jobs[player.id] = foul
    worthwhile = [job for job in jobs.values() if job.worth > 0 and not _fidgets(game, job)]
    return [job.order for job in sorted(worthwhile, key=lambda job: -_urgency(game, job))]


def _reach(game: Game, player: Player) -> dict[int, Route]:
    ball_in_reach = distance(player.at, game.match.ball) <= player.steps_left
    carrier = game.carrier
    if ball_in_reach and (carrier is None or carrier is player or carrier.side != player.side):
        return routes(game, player, floor=0.25 if carrying.turns_after_this(game) else 0.02)
    return routes(game, player, max(player.free_steps, 0), TOO_RISKY)


def _fidgets(game: Game, job: Idea) -> bool:
    """A player who has acted goes on only with the ball, or for a clear and safe gain."""
    match = game.match
    if job.order.who != match.active or job.order.who == match.carrier:
        return False
    fetching = match.ball in job.order.path
    return job.order.verb == "move" and not fetching and (job.worth < 2 or job.safety < 0.85)


def _urgency(game: Game, job: Idea) -> float:
    """Gain for each unit of risk. Whoever is mid-move goes on, or loses the rest of it."""
    if job.order.who == game.match.active:
        return 1e9
    risk = 1.002 - job.safety
    if job.order.who == game.match.carrier:
        if job.worth > carrying.TOUCHDOWN / 3 and job.safety > 0.95:
            return 1e8
        # He waits for the good blocks, which may open the street for him.
        return min(job.worth / risk, 60.0) if job.safety < 0.95 else 1e7
    if job.order.verb == "blitz" and game.carrier and job.safety > 0.96:
        return 2e7
    return job.worth / risk


def _fetch(game: Game, actors: list[Player], reaches: dict[int, dict[int, Route]]) -> Idea | None:
    ball, ideas = game.match.ball, []
    for player in actors:
        if route := reaches[player.id].get(ball):
            hands = LIKELY[moving.handling_needs(game, player, ball, 1)]
            if "sure_hands" in player.skills:
                hands += (1 - hands) * hands
            safety = route.chance * hands
            worth = safety * LOOSE_BALL - (1 - route.chance) * OWN_FALL
            spare = player.free_steps - len(route.path)
            ideas.append(Idea(Order("move", player.id, route.path), safety, worth + spare / 2))
    return max(ideas, key=lambda idea: idea.worth, default=None)


def _blocks(game: Game, player: Player) -> list[Idea]:
    if player.state != "standing" or not orders.allows(game, player, "block"):
        return []
    rivals = game.around(player.at, 1 - player.side)
    return [
        hitting.hit(game, player, "block", STILL, each)
        for each in rivals
        if each.state == "standing"
    ]


def _moves(
    game: Game, player: Player, reach: dict[int, Route], posts: list[float], kept_clear: set[int]
) -> list[Idea]:
    here = posts[player.at]
    if game.marked[player.side][player.at]:
        here += 1.5 if player.alert else -3.0
    if not player.alert:
        here -= 3
    best = Idea(Order("move", player.id), 1.0, 0.0 if player.alert else posts[player.at] - here)
    for square, (chance, path, _) in reach.items():
        worth = chance * (posts[square] - here) - (1 - chance) * 1.5 * OWN_FALL - 0.3
        if worth > best.worth and path and square not in kept_clear and square != game.match.ball:
            best = Idea(Order("move", player.id, path), chance, worth)
    return [best] if best.worth > 0 else []


def _blitz(
    game: Game, actors: list[Player], reaches: dict[int, dict[int, Route]], jobs: dict[int, Idea]
) -> Idea | None:
    """The turn's one blitz goes to whoever it improves most."""
    best, margin = None, 0.0
    rivals = [each for each in game.sides[1 - game.match.side] if each.state == "standing"]
    for player in actors:
        if not orders.allows(game, player, "blitz"):
            continue
        job = jobs.get(player.id)
        # A plain move is mostly still there to be made afterwards.
        forgone = job.worth * (0.4 if job.order.verb == "move" else 1.0) if job else 0.0
        reach = reaches[player.id]
        if game.carrier is None:
            reach = {square: route for square, route in reach.items() if square != game.match.ball}
        for rival in rivals:
            if distance(player.at, rival.at) <= player.steps_left:
                for idea in hitting.blitzes(game, player, reach, rival):
                    if idea.worth - forgone > margin:
                        best, margin = idea, idea.worth - forgone
    return best


def _foul(game: Game, player: Player) -> Idea | None:
    if player.state != "standing" or not orders.allows(game, player, "foul"):
        return None
    ideas = []
    for square in AROUND[player.at]:
        victim = game.grid[square]
        if victim and victim.side != player.side and victim.state != "standing":
            order = Order("foul", player.id, square=square)
            odds = forecast.forecast(game, order)
            worth = 8 * float(odds.chance) - OWN_FALL * float(odds.backfire)
            ideas.append(Idea(order, 1 - float(odds.backfire), worth))
    return max(ideas, key=lambda idea: idea.worth, default=None)

"""The ball when nobody has it: bounces, rebounds, throw-ins, catches and passes."""

from fractions import Fraction

from adventure.bowl import odds, pitch
from adventure.bowl.game import Game
from adventure.bowl.moving import handling_needs
from adventure.bowl.pitch import D8, LENGTH, NOWHERE, Heading, X, Y, beside, fan
from adventure.bowl.state import NOBODY, Call, Player, Step

BOUNCES = 2
"""On cobbles the ball bounces twice."""
SCATTERS = 3
"""The squares that a wayward pass wanders."""


def any_heading(game: Game, purpose: str) -> Heading:
    return D8[game.dice.die(8, purpose) - 1]


def bounce(game: Game, left: int = BOUNCES) -> None:
    if _travel(game, any_heading(game, "bounce"), 1):
        land(game, left - 1)


def fly(game: Game, heading: Heading, squares: int) -> None:
    """Over everyone's head."""
    if _travel(game, heading, squares):
        land(game)


def land(game: Game, left: int = BOUNCES, modifier: int = 0) -> None:
    match = game.match
    player = game.grid[match.ball]
    if match.phase == "kickoff" and pitch.half_of(match.ball) == match.kicker:
        game.then(Step("touchback"))
    elif player and player.alert:
        game.then(Step("catch", player.id, needs=handling_needs(game, player, player.at, modifier)))
    elif player or left:
        bounce(game, BOUNCES if player else left)
    else:
        game.calls.append(Call("rests", square=match.ball))


def catch(game: Game, step: Step) -> None:
    player = game.players[step.who]
    if game.test(step, "catch", step.needs, "catch"):
        game.hold(player)
        game.call("catches", player)
    else:
        game.call("drops", player)
        bounce(game)


def throw_in(game: Game, step: Step) -> None:
    game.match.ball = step.square
    game.calls.append(Call("throw_in"))
    heading = _template(game, (1 if X[step.square] == 0 else -1, 0))
    fly(game, heading, game.dice.die(6, "throw_in") + game.dice.die(6, "throw_in"))


def rebound(game: Game, step: Step) -> None:
    game.match.ball = step.square
    game.calls.append(Call("rebound"))
    heading = _template(game, (0, 1 if Y[step.square] == 0 else -1))
    fly(game, heading, game.dice.die(6, "rebound"))


def touchback(game: Game, step: Step) -> None:
    side = 1 - game.match.kicker
    options = tuple(str(player.id) for player in game.fielded(side))
    player = game.players[int(game.choose(step, "touchback", side, options))]
    game.hold(player)
    game.call("touchback", player)


def throw_modifier(game: Game, thrower: Player, start: int, target: int, wall: str) -> int:
    band = pitch.band(start, target, wall)
    assert band is not None
    modifier = odds.RANGE[band] - game.marked[thrower.side][start]
    if "accurate" in thrower.skills:
        modifier += 1
    if "stunty" in thrower.skills:
        modifier -= 1
    if wall:
        modifier -= 1
    return modifier


def interceptors(game: Game, side: int, start: int, target: int, wall: str) -> list[Player]:
    """Those who could cut out a pass by `side`. Off the wall, nobody can."""
    if wall:
        return []
    opponents = game.sides[1 - side]
    return [each for each in opponents if each.alert and pitch.under_flight(start, target, each.at)]


def interception_needs(game: Game, player: Player) -> int:
    return handling_needs(game, player, player.at, -2)


def interception_chance(game: Game, player: Player) -> Fraction:
    return odds.chance(interception_needs(game, player), again="catch" in player.skills)


def aim(game: Game, step: Step) -> None:
    thrower = game.players[step.who]
    rivals = interceptors(game, thrower.side, thrower.at, step.square, step.how)
    options = tuple(str(rival.id) for rival in rivals)
    rival = int(game.choose(step, "intercept", 1 - thrower.side, options)) if rivals else NOBODY
    receiver = game.grid[step.square]
    key = "wall_pass" if step.how else "pass"
    game.calls.append(Call(key, thrower.id, receiver.id if receiver else NOBODY, step.square))
    game.then(step._replace(rule="throw", answer=""))
    if rivals:
        game.then(Step("intercept", rival, thrower.id))


def intercept(game: Game, step: Step) -> None:
    if game.test(step, "intercept", interception_needs(game, game.players[step.who]), "catch"):
        game.then(Step("intercepted", step.other, step.who))


def intercepted(game: Game, step: Step) -> None:
    thrower, rival = game.players[step.who], game.players[step.other]
    needs = odds.agility(thrower.ag, 0)
    if "safe_throw" in thrower.skills and game.test(step, "safe_throw", needs):
        game.call("safe_throw", thrower, rival)
    else:
        game.hold(rival)
        game.call("intercepts", rival)


def throw(game: Game, step: Step) -> None:
    thrower, match = game.players[step.who], game.match
    if game.carrier is not thrower:
        return
    modifier = throw_modifier(game, thrower, thrower.at, step.square, step.how)
    face = game.attempt(step, "pass", odds.throw_needs(thrower.ag, modifier), "pass")
    result = odds.throw_result(face, thrower.ag, modifier)
    if result == "fumble" and face > 1 and "safe_throw" in thrower.skills:
        game.call("holds_on", thrower)
    elif result == "fumble":
        game.call("fumbles", thrower)
        game.spill(thrower.at)
        match.turnover = True
    else:
        match.carrier, match.ball = NOBODY, step.square
        if result == "accurate":
            land(game, modifier=1)
            return
        game.call("wayward", thrower)
        if step.how:
            game.then(Step("rebound", square=pitch.wall_square(thrower.at, step.square, step.how)))
        elif all(_travel(game, any_heading(game, "scatter"), 1) for _ in range(SCATTERS)):
            land(game)


def hand_off(game: Game, step: Step) -> None:
    game.call("hands", game.players[step.who], game.grid[step.square])
    game.match.carrier, game.match.ball = NOBODY, step.square
    land(game, modifier=1)


def settle(game: Game, step: Step) -> None:
    """After a pass or a hand-off, the side must be holding the ball."""
    carrier = game.carrier
    game.match.turnover = carrier is None or carrier.side != game.match.side


def _template(game: Game, inward: Heading) -> Heading:
    return fan(inward)[(game.dice.die(6, "template") - 1) // 2]


def _travel(game: Game, heading: Heading, squares: int) -> bool:
    """Move the ball. If a wall or an end gets in the way, that takes over and this is False."""
    match = game.match
    for _ in range(squares):
        if (onward := beside(match.ball, heading)) == NOWHERE:
            if 0 <= X[match.ball] + heading[0] < LENGTH:
                rule = "rebound"
            else:
                rule = "touchback" if match.phase == "kickoff" else "throw_in"
            game.then(Step(rule, square=match.ball))
            return False
        match.ball = onward
    return True

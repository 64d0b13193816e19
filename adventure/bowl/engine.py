"""Carries out orders, a step at a time, until a coach has something to decide."""

from collections.abc import Callable

from adventure.bowl import ball, blocking, drives, harm, moving, orders
from adventure.bowl.game import Ask, Game
from adventure.bowl.pitch import GOAL, X
from adventure.bowl.state import NOBODY, Order, Step

RULES: dict[str, Callable[[Game, Step], None]] = {
    rule.__name__: rule
    for group in (
        (moving.declare, moving.concentrate, moving.rise, moving.jump_up, moving.finish),
        (moving.stride, moving.exert, moving.go_for_it, moving.dodge, moving.pick_up),
        (moving.arrive, moving.white_line, harm.foul, harm.regenerate),
        (blocking.block, blocking.block_result, blocking.pick_die, blocking.push),
        (blocking.follow, blocking.fall, blocking.crowd, blocking.frenzy),
        (ball.aim, ball.intercept, ball.intercepted, ball.throw, ball.hand_off, ball.settle),
        (ball.catch, ball.throw_in, ball.rebound, ball.touchback),
        (drives.toss, drives.new_drive, drives.potions, drives.line_up),
        (drives.next_turn, drives.upkeep, drives.restart),
    )
    for rule in group
}


def start(game: Game) -> None:
    for side, team in enumerate(game.match.teams):
        team.potions = game.dice.die(3, "potions", str(side))
    game.match.side = game.dice.die(2, "toss") - 1
    game.then(Step("toss"))
    run(game)


def give(game: Game, order: Order) -> None:
    """Carry out an order, or raise a `Refusal` with nothing changed."""
    orders.check(game, order)
    match = game.match
    if match.question:
        game.then(match.question.step._replace(answer=order.how))
        match.question = None
    elif order.verb == "formation":
        drives.form_up(game, match.side, order.how)
    elif order.verb == "place":
        drives.place(game, game.players[order.who], order.square)
    elif order.verb == "ready":
        drives.ready(game)
    elif order.verb == "kick":
        drives.kick_off(game, order.square)
    elif order.verb == "end":
        drives.close_turn(game)
    elif order.verb == "done":
        game.plan(Step("finish"))
    else:
        game.plan(*orders.steps(game, order))
    run(game)


def run(game: Game) -> None:
    try:
        while _advance(game):
            pass
    except Ask as ask:
        game.match.question = ask.question


def _advance(game: Game) -> bool:
    """Consequences come first, then the ball, a touchdown, a turnover, and only then the plan."""
    match = game.match
    in_turn = match.phase == "turn"
    if match.phase == "over":
        return False
    if match.agenda:
        step = match.agenda.pop()
        RULES[step.rule](game, step)
    elif match.spilled:
        match.spilled = False
        ball.bounce(game)
    elif (carrier := game.carrier) and X[carrier.at] == GOAL[carrier.side]:
        drives.touchdown(game, carrier)
    elif in_turn and match.turnover:
        drives.close_turn(game)
    elif match.plan:
        step = match.plan.pop()
        RULES[step.rule](game, step)
    elif in_turn and match.active != NOBODY:
        if game.players[match.active].steps_left:
            return False
        game.plan(Step("finish"))
    elif in_turn and not any(player.able for player in game.sides[match.side]):
        drives.close_turn(game)
    else:
        return False
    return True

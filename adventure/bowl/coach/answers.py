"""How the coach answers a question."""

from adventure.bowl import ball, drives, odds
from adventure.bowl.game import Game
from adventure.bowl.pitch import GOAL, NAMED, X, by_wall, distance, to_goal
from adventure.bowl.state import TURNS_A_HALF, Question

BAD_DICE = ("both_down", "attacker_down")


def ranked(game: Game, question: Question) -> list[str]:
    return sorted(question.options, key=lambda option: -_worth(game, question, option))


def _worth(game: Game, question: Question, option: str) -> float:
    step = question.step
    if option in ("reroll", "pro"):
        return _reroll_worth(game, question, option)
    match question.kind:
        case "die":
            attacking = game.players[step.who].side == question.side
            return -odds.rank(option) / 10 if attacking else odds.rank(option)
        case "push":
            return _push_worth(game, question, NAMED[option])
        case "follow":
            return _follow_worth(game, question) if option == "follow" else 0.0
        case "touchback":
            player = game.players[int(option)]
            return sum(drives.handling(player)) - 5 * game.marked[player.side][player.at]
        case "intercept":
            return float(ball.interception_chance(game, game.players[int(option)]))
        case "potion":
            return 0.0 if option == "keep" else 1.0
    return 0.0


def _reroll_worth(game: Game, question: Question, option: str) -> float:
    """Above 0 to roll again. A team re-roll is kept for the ball until the half grows short."""
    step, match = question.step, game.match
    player = game.players[step.who]
    vital = player.id == match.carrier or question.about in ("pick_up", "catch", "pass")
    if step.rule == "block_result":
        clash = odds.Clash.between(player, game.players[step.other])
        meanings = sorted(map(clash.meaning, step.faces), key=odds.rank)
        result = meanings[0 if step.needs > 0 else -1]
        at_carrier = step.other == match.carrier
        wasted_chance = at_carrier and step.needs > 1 and odds.rank(result) > 0
        if result not in BAD_DICE and not wasted_chance:
            return -1.0
        vital |= at_carrier
    if option == "pro":
        return 1.0
    team = match.teams[player.side]
    spare = team.rerolls * 3 > TURNS_A_HALF - team.turn
    return 2.0 if (vital or spare) and not match.turnover else -1.0


def _push_worth(game: Game, question: Question, square: int) -> float:
    pushed = game.players[question.step.chain[-1]]
    if game.carrier is pushed:
        if X[square] == GOAL[pushed.side]:
            return 100.0 if pushed.side == question.side else -100.0
        return to_goal(square, pushed.side) + 2 * game.marked[pushed.side][square]
    wall = 1 if by_wall(square) else 0
    away = min(distance(square, game.match.ball), 3)
    return 2 * away + wall + game.marked[pushed.side][square] / 2


def _follow_worth(game: Game, question: Question) -> float:
    step, carrier = question.step, game.carrier
    player, marked = game.players[step.who], game.marked[question.side]
    if carrier is player:
        gain = to_goal(player.at, player.side) - to_goal(step.square, player.side)
        return gain + 2 * (marked[player.at] - marked[step.square])
    if carrier and carrier.side == player.side and distance(player.at, carrier.at) == 1:
        return -1.0
    nearer = distance(player.at, game.match.ball) - distance(step.square, game.match.ball)
    return 1.5 + nearer - marked[step.square]

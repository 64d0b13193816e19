"""Which orders are legal, and the steps that each one stands for."""

from adventure.actions import Refusal
from adventure.bowl import drives, moving, pitch
from adventure.bowl.game import Game
from adventure.bowl.pitch import AROUND, NAMES, NOWHERE
from adventure.bowl.state import FIELDED, NOBODY, Order, Player, Step

PHASE_OF = {"formation": "setup", "place": "setup", "ready": "setup", "kick": "aim"}
"""Every other order belongs in a turn."""


def check(game: Game, order: Order) -> None:
    """Raise a `Refusal` that says why, unless the order is legal. Changes nothing."""
    check_moment(game, order.verb)
    match = game.match
    if match.question:
        if order.how not in match.question.options:
            raise Refusal("bowl_no.answer_first")
    elif order.verb == "place":
        _check_place(game, game.players[order.who], order.square)
    elif order.verb == "ready":
        drives.check_set_up(game, match.side)
    elif order.verb == "kick":
        if pitch.half_of(order.square) == match.kicker:
            raise Refusal("bowl_no.kick_short")
    elif order.verb == "done":
        if match.active == NOBODY:
            raise Refusal("bowl_no.nobody_active")
    elif order.verb not in ("formation", "end"):
        player = game.players[order.who]
        check_actor(game, player, order.verb)
        check_target(game, player, order.verb, order.square)
        _check_route(game, player, order)


def check_moment(game: Game, verb: str) -> None:
    match = game.match
    if match.question:
        if verb != "answer":
            raise Refusal("bowl_no.answer_first")
    elif verb == "answer":
        raise Refusal("bowl_no.no_question")
    elif match.phase != PHASE_OF.get(verb, "turn"):
        raise Refusal(f"bowl_no.in_{match.phase}")


def actors(game: Game) -> list[Player]:
    """Who may be given an order now. The restless must go before anyone else."""
    able = [player for player in game.sides[game.match.side] if player.able]
    if any("restless" in each.skills and each.id != game.match.active for each in able):
        return [player for player in able if "restless" in player.skills]
    return able


def allows(game: Game, player: Player, verb: str) -> bool:
    """Whether this action is still open to one of the `actors`."""
    match = game.match
    if player.id != match.active:
        return verb not in match.spent
    if verb == "move":
        return True
    return verb != "block" and match.action == "move" and verb not in match.spent


def check_actor(game: Game, player: Player, verb: str) -> None:
    match, who = game.match, player.name
    if player.side != match.side:
        raise Refusal("bowl_no.not_yours", who=who)
    if player.at == NOWHERE:
        raise Refusal("bowl_no.off_street", who=who)
    if not player.able:
        raise Refusal("bowl_no.stunned" if player.state == "stunned" else "bowl_no.done", who=who)
    if all(each is not player for each in actors(game)):
        raise Refusal("bowl_no.restless", who=actors(game)[0].name)
    if not allows(game, player, verb):
        if verb in match.spent:
            raise Refusal(f"bowl_no.spent_{verb}")
        raise Refusal("bowl_no.has_moved" if match.action == "move" else "bowl_no.busy", who=who)
    if verb == "block" and player.rising:
        raise Refusal("bowl_no.block_prone", who=who)


def check_target(game: Game, player: Player, verb: str, square: int) -> None:
    if verb in ("move", "pass"):
        return
    target = game.grid[square]
    if target is None:
        raise Refusal("bowl_no.nobody_there", square=NAMES[square])
    wanted_side = player.side if verb == "hand" else 1 - player.side
    if target.side != wanted_side or target is player:
        raise Refusal("bowl_no.wrong_side", who=target.name)
    if verb == "foul" and target.state == "standing":
        raise Refusal("bowl_no.foul_standing", who=target.name)
    if verb != "foul" and target.state != "standing":
        raise Refusal("bowl_no.hand_down" if verb == "hand" else "bowl_no.down", who=target.name)


def steps(game: Game, order: Order) -> list[Step]:
    match, player, verb = game.match, game.players[order.who], order.verb
    who, fresh = player.id, match.active != player.id
    planned = [Step("finish")] if fresh else []
    if fresh or verb != "move":
        planned.append(Step("declare", who, how=verb))
    if order.path and moving.tempted_setting_off(game, player):
        planned.append(Step("white_line", who))
    if player.state == "prone":
        planned.append(Step("jump_up" if verb == "block" else "rise", who))
    planned += [Step("stride", who, square=square) for square in order.path]
    if order.path:
        planned.append(Step("arrive", who))
    if verb == "blitz":
        planned.append(Step("exert", who))
    if verb in ("block", "blitz"):
        planned.append(Step("block", who, game.occupant(order.square).id, how=verb))
    elif verb == "foul":
        planned.append(Step("foul", who, square=order.square))
    elif verb != "move":
        rule = "aim" if verb == "pass" else "hand_off"
        planned += [Step(rule, who, square=order.square, how=order.how), Step("settle", who)]
    return planned if verb in ("move", "blitz") else [*planned, Step("finish")]


def _check_place(game: Game, player: Player, square: int) -> None:
    if player.side != game.match.side:
        raise Refusal("bowl_no.not_yours", who=player.name)
    if player.state not in ("reserve", "standing"):
        raise Refusal("bowl_no.off_street", who=player.name)
    if pitch.half_of(square) != player.side:
        raise Refusal("bowl_no.own_half")
    if player.at == NOWHERE and not game.grid[square] and len(game.fielded(player.side)) >= FIELDED:
        raise Refusal("bowl_no.seven_on", who=player.name)


def _check_route(game: Game, player: Player, order: Order) -> None:
    verb, who, end = order.verb, player.name, player.at
    cost = len(order.path) + (1 if verb == "blitz" else 0)
    if cost > (0 if verb == "block" else player.steps_left):
        raise Refusal("bowl_no.too_far", who=who, steps=player.steps_left)
    for square in order.path:
        if square not in AROUND[end] or game.grid[square] not in (None, player):
            raise Refusal("bowl_no.no_way", who=who, square=NAMES[square])
        end = square
    if verb == "move":
        if not order.path and player.state == "standing" and not player.confused:
            raise Refusal("bowl_no.there_already", who=who)
        return
    if verb in ("pass", "hand") and not (game.carrier is player or game.ball_lies_on(order.path)):
        raise Refusal("bowl_no.no_ball", who=who)
    if verb != "pass":
        if order.square not in AROUND[end]:
            raise Refusal("bowl_no.not_adjacent", who=who, other=game.occupant(order.square).name)
    elif order.square == end:
        raise Refusal("bowl_no.pass_self", who=who)
    elif pitch.band(end, order.square, order.how) is None:
        raise Refusal("bowl_no.out_of_range", square=NAMES[order.square])

"""The exact odds of an order, before it is given. Skills count; team re-rolls do not."""

from fractions import Fraction
from typing import NamedTuple

from adventure.bowl import ball, blocking, harm, moving, odds
from adventure.bowl.game import Game
from adventure.bowl.state import Order, Player


class Hurdle(NamedTuple):
    name: str
    needs: int
    skill: str = ""
    """The skill that would roll it again."""


class Forecast(NamedTuple):
    chance: Fraction
    """That it all comes off: he gets there, the man goes down, the ball is caught."""
    hurdles: tuple[Hurdle, ...]
    dice: int = 0
    """Of a block; negative when the defender picks."""
    backfire: Fraction = Fraction(0)
    """That a blocker or a fouler ends on the cobbles himself."""
    intercepted: Fraction = Fraction(0)
    meets: str = ""
    """`wall` or `crowd`, if that is what lies behind the man."""


def forecast(game: Game, order: Order) -> Forecast:
    player = game.players[order.who]
    end = player.end_of(order.path)
    nerve = _before_moving(game, player, order)
    hurdles = [*nerve, *_on_the_way(game, player, order)]
    acts, arrives = clears(nerve), clears(hurdles)
    if order.verb == "move":
        return Forecast(arrives, tuple(hurdles))
    if order.verb in ("block", "blitz"):
        defender = game.occupant(order.square)
        dice, results = block_outlook(game, player, end, defender)
        upright = arrives * (1 - results["both_down"] - results["attacker_down"])
        _, behind = blocking.push_room(game, end, order.square)
        meets = "" if behind == "chain" else behind
        felled = arrives * results["defender_down"]
        return Forecast(felled, tuple(hurdles), dice, acts - upright, meets=meets)
    if order.verb == "foul":
        victim = game.occupant(order.square)
        hurts = odds.armour(victim.av, harm.foul_modifiers(game, player, end, victim)).chance
        spotted = odds.chance(odds.spotting_needs(game.match.teams[victim.side].fan_factor))
        punished = spotted * odds.chance(odds.fans_need(harm.fans_range(end)))
        return Forecast(arrives * hurts, tuple(hurdles), backfire=acts - arrives * (1 - punished))
    delivery, cut_out = deliver(game, player, end, order)
    receiver = game.grid[order.square]
    cannot_catch = receiver is not None and receiver is not player and not receiver.alert
    chance = Fraction(0) if cannot_catch else arrives * (1 - cut_out) * clears(delivery)
    return Forecast(chance, (*hurdles, *delivery), intercepted=cut_out)


def clears(hurdles: list[Hurdle]) -> Fraction:
    """Dodge helps only once, so the chance is kept in two parts: with it unspent, and spent."""
    unspent, spent = Fraction(1), Fraction(0)
    for _, needs, skill in hurdles:
        once = odds.chance(needs, again=skill not in ("", "dodge"))
        saved = unspent * (1 - once) * once if skill == "dodge" else 0
        unspent, spent = unspent * once, spent * once + saved
    return unspent + spent


def block_outlook(
    game: Game, attacker: Player, square: int, defender: Player
) -> tuple[int, dict[str, Fraction]]:
    clash = odds.Clash.between(attacker, defender)
    dice = blocking.dice_for(game, attacker, square, defender, dauntless=False)
    results = odds.block_chances(dice, clash)
    if needs := blocking.daunted_needs(attacker, defender):
        bold_dice = blocking.dice_for(game, attacker, square, defender, dauntless=True)
        bold = odds.block_chances(bold_dice, clash)
        share = odds.chance(needs)
        results = {key: share * bold[key] + (1 - share) * results[key] for key in results}
    return dice, results


def deliver(game: Game, player: Player, start: int, order: Order) -> tuple[list[Hurdle], Fraction]:
    """The rolls of a pass or hand-off from `start`, and the best chance of an interception."""
    hurdles, cut_out = [], Fraction(0)
    if order.verb == "pass":
        modifier = ball.throw_modifier(game, player, start, order.square, order.how)
        hurdles.append(_hurdle(player, "pass", odds.throw_needs(player.ag, modifier), "pass"))
        for rival in ball.interceptors(game, player.side, start, order.square, order.how):
            cut_out = max(cut_out, ball.interception_chance(game, rival))
        if "safe_throw" in player.skills:
            cut_out *= 1 - odds.chance(odds.agility(player.ag, 0))
    receiver = game.grid[order.square]
    if receiver and receiver is not player and receiver.alert:
        needs = moving.handling_needs(game, receiver, receiver.at, 1)
        hurdles.append(_hurdle(receiver, "catch", needs, "catch"))
    return hurdles, cut_out


def _hurdle(player: Player, name: str, needs: int, skill: str) -> Hurdle:
    return Hurdle(name, needs, skill if skill in player.skills and skill not in player.used else "")


def _before_moving(game: Game, player: Player, order: Order) -> list[Hurdle]:
    fresh = game.match.active != player.id
    hurdles = [
        Hurdle(failing, moving.failing_needs(game, player, failing, order.verb))
        for failing in moving.FAILINGS
        if fresh and failing in player.skills
    ]
    if order.path and moving.tempted_setting_off(game, player):
        hurdles.append(Hurdle("white_line", odds.WHITE_LINE))
    if order.verb == "block" and player.state == "prone":
        hurdles.append(Hurdle("jump_up", odds.agility(player.ag, 2)))
    return hurdles


def _on_the_way(game: Game, player: Player, order: Order) -> list[Hurdle]:
    hurdles, here = [], player.at
    loose = game.carrier is None
    for taken, square in enumerate(order.path):
        if taken >= player.free_steps:
            hurdles.append(Hurdle("go_for_it", odds.GO_FOR_IT))
        if game.marked[player.side][here]:
            needs, aided = moving.dodge_roll(game, player, here, square)
            hurdles.append(_hurdle(player, "dodge", needs, "dodge" if aided else ""))
        if loose and square == game.match.ball:
            needs, loose = moving.handling_needs(game, player, square, 1), False
            hurdles.append(_hurdle(player, "pick_up", needs, "sure_hands"))
        here = square
    if order.verb == "blitz" and len(order.path) >= player.free_steps:
        hurdles.append(Hurdle("go_for_it", odds.GO_FOR_IT))
    return hurdles

"""The note beside an order: its odds, and what it is for."""

from fractions import Fraction

from adventure.bowl import pitch
from adventure.bowl.forecast import Forecast, forecast
from adventure.bowl.game import Game
from adventure.bowl.pitch import to_goal
from adventure.bowl.state import NOBODY, Order, Player
from adventure.modes.bowl import look, questions
from adventure.modes.bowl.errands import NEAR
from adventure.modes.bowl.wording import Wording
from adventure.narration.sums import percent


def for_order(words: Wording, order: Order, *, rolls: bool = False, exact: bool = False) -> str:
    """`rolls` lists its dice, and `exact` adds fractions."""
    game, verb = words.game, order.verb
    if game.match.question:
        return questions.option_note(words, game.match.question, order.how)
    if order.who == NOBODY or verb == "place":
        return words.note(f"formation_{order.how}" if order.how else f"order_{verb}")
    seen, player = forecast(game, order), game.players[order.who]

    def shown(chance: Fraction) -> str:
        if exact and chance.denominator > 1:
            return f"{percent(chance)} ({chance})"
        return percent(chance)

    parts = [words.note(_gain(game, order, player), chance=shown(seen.chance))]
    if why := _why(words, order, player, seen, rolls):
        parts.append(why)
    if seen.backfire:
        parts.append(words.note("backfire", chance=shown(seen.backfire)))
    if seen.meets:
        parts.append(words.note(f"meets_{seen.meets}"))
    if seen.intercepted:
        parts.append(words.note("intercepted", chance=shown(seen.intercepted)))
    if rolls:
        parts += _hurdles(words, seen)
        if seen.dice:
            parts.append(words.note(_block_dice(seen.dice), dice=abs(seen.dice)))
    return ", ".join(parts)


def _block_dice(dice: int) -> str:
    if dice == 1:
        return "dice_one"
    return "dice_ours" if dice > 0 else "dice_theirs"


def _gain(game: Game, order: Order, player: Player) -> str:
    if order.verb != "move":
        empty = order.verb == "pass" and game.grid[order.square] is None
        return "gain_throw" if empty else f"gain_{order.verb}"
    end = player.end_of(order.path)
    fetches = game.ball_lies_on(order.path)
    if (game.carrier is player or fetches) and not to_goal(end, player.side):
        return "gain_score"
    return "gain_fetch" if fetches else "gain_move"


def _why(words: Wording, order: Order, player: Player, seen: Forecast, rolls: bool) -> str:
    """What an order is for, or what it leaves him open to, where its odds do not say."""
    game = words.game
    end = player.end_of(order.path)
    if order.verb in ("pass", "hand") and (mate := game.grid[order.square]):
        return "" if rolls or mate.side != player.side else words.note(_receiving(player, mate))
    if order.verb != "move":
        return ""
    if game.ball_lies_on(order.path):
        skills = [game.book.skills[each.skill].name for each in seen.hurdles if each.skill]
        return skills[-1] if skills and not rolls else ""
    if game.carrier is player:
        hunters = len(look.hunters(game, end))
        key = "why_exposed" if hunters else "why_clear"
        return words.note(key, n=hunters) if to_goal(end, player.side) else ""
    return "" if rolls else words.note(_post(game, player, end))


def _receiving(player: Player, mate: Player) -> str:
    if mate.could_score:
        return "why_scorer"
    if to_goal(mate.at, mate.side) < to_goal(player.at, player.side):
        return "why_upfield"
    if mate.ma > player.ma:
        return "why_faster"
    return "why_fresh" if mate.able else "why_other"


def _post(game: Game, player: Player, end: int) -> str:
    ball = game.match.ball
    carrier, gap = game.carrier, pitch.distance(end, ball)
    if end == player.at:
        return "why_stand"
    if gap == 1 and carrier and carrier.side != player.side:
        return "why_mark"
    if gap <= NEAR and (carrier is None or carrier.side == player.side):
        return "why_guard" if carrier else "why_cover"
    for rival in game.around(end, 1 - player.side):
        mates = [each for each in game.around(rival.at, player.side) if each is not player]
        if rival.alert and any(each.able for each in mates):
            return "why_assist"
    if carrier is None:
        return "why_chase" if gap < pitch.distance(player.at, ball) else "why_room"
    if carrier.side == player.side:
        return "why_escort"
    goal_side = to_goal(end, carrier.side) < to_goal(ball, carrier.side)
    return "why_screen" if goal_side else "why_chase"


def _hurdles(words: Wording, seen: Forecast) -> list[str]:
    rolls = [
        words.note("hurdle", roll=words.label(name), needs=needs).lower()
        for name, needs, _ in seen.hurdles
    ]
    skills = dict.fromkeys(hurdle.skill for hurdle in seen.hurdles if hurdle.skill)
    return rolls + [words.note("aided", skill=words.game.book.skills[s].name) for s in skills]

"""The question that a match is waiting on, in words: asking it, its options, and the answer."""

from fractions import Fraction

from adventure.bowl import ball, odds, pitch
from adventure.bowl.pitch import NAMED, NAMES, to_goal
from adventure.bowl.state import Order, Question, Step
from adventure.events import Event, Fact
from adventure.modes.bowl.wording import Wording, shirt
from adventure.narration.sums import percent


def ask(words: Wording) -> str | None:
    game, question = words.game, words.game.match.question
    if question is None:
        return None
    step, players = question.step, game.players
    facts: dict[str, Fact] = {"potions": game.match.teams[question.side].potions}
    if question.kind in ("reroll", "reroll_dice", "die", "follow", "intercept"):
        facts["who"] = shirt(players[step.who])
    if question.kind in ("reroll_dice", "die"):
        facts["other"] = shirt(players[step.other])
    elif question.kind == "push":
        facts["who"] = shirt(players[step.chain[-1]])
    elif question.kind == "follow":
        facts["square"] = NAMES[step.square]
    elif question.kind == "reroll":
        facts["roll"] = words.label(question.about).lower()
    return words.note(f"ask_{question.kind}", **facts)


def answered(words: Wording, order: Order) -> Event:
    """An answer in a sentence, to be made before it is given."""
    question, players = words.game.match.question, words.game.players
    assert question is not None
    step = question.step
    if question.kind == "die":
        detail = option_note(words, question, order.how)
        return Event("bowl.chose_die", {"detail": detail[0].upper() + detail[1:]})
    if question.kind == "push":
        facts = {"who": shirt(players[step.chain[-1]]), "square": order.how}
        return Event("bowl.chose_push", facts)
    if order.how in ("follow", "stay"):
        facts = {"who": shirt(players[step.who]), "square": NAMES[step.square]}
        return Event(f"bowl.chose_{order.how}", facts)
    return Event("bowl.chose")


def option_note(words: Wording, question: Question, option: str) -> str:
    game, step = words.game, question.step
    if option in NAMED:
        return _push_note(words, question, NAMED[option])
    if option.isdigit():
        player = game.players[int(option)]
        if question.kind == "intercept":
            return f"{player.name}, {percent(ball.interception_chance(game, player))}"
        return f"{player.name}, {player.position}"
    if option in ("reroll", "pro"):
        gain = _reroll_gain(words, step, option)
        return words.note(f"option_{option}", gain=gain, left=game.match.teams[0].rerolls)
    if question.kind == "die":
        attacker, defender = game.players[step.who], game.players[step.other]
        return words.note(f"option_{option}", who=attacker.name, other=defender.name)
    return words.note(f"option_{option}")


def _reroll_gain(words: Wording, step: Step, option: str) -> str:
    players = words.game.players
    player = players[step.who]
    must_be_won = option == "pro" or "loner" in player.skills
    allowed = odds.chance(odds.EVENS) if must_be_won else Fraction(1)
    if step.rule != "block_result":
        return percent(allowed * odds.chance(step.needs))
    clash = odds.Clash.between(player, players[step.other])
    fells = odds.block_chances(step.needs, clash)["defender_down"]
    return words.note("gain_block", chance=percent(allowed * fells))


def _push_note(words: Wording, question: Question, square: int) -> str:
    game = words.game
    pushed = game.players[question.step.chain[-1]]
    if other := game.grid[square]:
        return words.note("push_chain", who=shirt(other))
    if game.carrier is pushed and not to_goal(square, pushed.side):
        return words.note("push_scores")
    if square == game.match.ball:
        return words.note("push_ball")
    return words.note("push_wall") if pitch.by_wall(square) else ""

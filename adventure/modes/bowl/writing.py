"""Writes an order out: as a command for the player, or as an action for the log."""

from adventure.actions import Action
from adventure.bowl.game import Game
from adventure.bowl.pitch import NAMES, NOWHERE
from adventure.bowl.state import NOBODY, Order, Question
from adventure.modes.bowl.lexicon import lexicon
from adventure.modes.bowl.wording import Wording, number_of

HERE = "here"
"""In place of squares to go by: he does it from where he stands."""
ABOUT_PLAYERS = {"touchback": "give", "intercept": "intercept", "potion": "dose"}
"""The questions that are answered with a player, and how that is said."""


def command_for(words: Wording, order: Order, start: int = NOWHERE) -> str:
    """`start` is the square to act from, where that needs saying."""
    game, verb = words.game, order.verb
    if question := game.match.question:
        return _answer(words, question, order.how)
    if verb == "kick":
        return f"kick {NAMES[order.square]}"
    if verb == "end":
        return "end turn"
    if order.who == NOBODY:
        return f"{verb} {order.how}".strip()
    number = number_of(game.players[order.who])
    if verb == "move":
        return f"{number} move {NAMES[order.path[-1]]}" if order.path else f"{number} stand"
    parts = [number, f"{verb} to" if verb in ("pass", "hand") else verb, _target(game, order)]
    if order.how:
        parts.append(f"off the {order.how} wall")
    if start != NOWHERE:
        parts.append(f"from {NAMES[start]}")
    return " ".join(parts)


def _answer(words: Wording, question: Question, option: str) -> str:
    if option.isdigit():
        return f"{ABOUT_PLAYERS[question.kind]} {number_of(words.game.players[int(option)])}"
    said = lexicon(words.catalog).sets.get(f"answer_{option}")
    return said[0] if said else f"push {option}"


def _target(game: Game, order: Order) -> str:
    """A shirt number, unless it would be read as somebody else's."""
    other = game.grid[order.square]
    if other is None or order.verb == "place" or (order.verb == "pass" and other.side != 0):
        return NAMES[order.square]
    return number_of(other)


def action_for(order: Order) -> Action:
    """An order in full, as the log keeps it: nothing is left to be chosen again."""
    if order.verb in ("answer", "formation"):
        return Action(order.verb, order.how)
    actor = "" if order.who == NOBODY else str(order.who)
    if order.verb == "move" and not order.path:
        return Action("stand", actor=actor)
    square = order.path[-1] if order.verb == "move" else order.square
    route = [NAMES[each] for each in order.path]
    if actor and not route:
        route = [HERE]
    using = " ".join([order.how, *route]).strip()
    return Action(order.verb, "" if square == NOWHERE else NAMES[square], using, actor=actor)

"""Reads a typed line as the answer to the question that a match is waiting on."""

from collections.abc import Mapping

from adventure.bowl import pitch
from adventure.bowl.game import Game
from adventure.bowl.pitch import NAMED, NAMES, NOWHERE, X, Y
from adventure.bowl.state import Player, Question
from adventure.modes.bowl.lexicon import Lexicon


def answer(game: Game, lexicon: Lexicon, named: Mapping[str, Player], words: list[str]) -> str:
    """The option meant, or nothing unless every word fits."""
    question, sets = game.match.question, lexicon.sets
    if question is None:
        return ""
    meanings = _directions(game, lexicon, question) if question.kind == "push" else {}
    for option in question.options:
        if option.isdigit():
            player = game.players[int(option)]
            said = [str(player.number), *(name for name, each in named.items() if each is player)]
        else:
            said = list(sets.get(f"answer_{option}", (option,)))
        meanings |= dict.fromkeys(said, option)
    spare = (*sets["filler"], *sets["answering"], *sets["ball"], *sets["straight"], "down")
    if not all(word in meanings or word in spare for word in words):
        return ""
    chosen = [meanings[word] for word in words if word in meanings]
    if question.kind == "toss" and lexicon.has(words, "ball"):
        chosen.append("receive")
    if question.kind == "push" and lexicon.has(words, "straight") and not chosen:
        straight = _straight_back(game, question)
        return straight if straight in question.options else ""
    return next(iter(chosen), "")


def _straight_back(game: Game, question: Question) -> str:
    line = (question.step.who, *question.step.chain)
    pusher, pushed = (game.players[each].at for each in line[-2:])
    square = pitch.beside(pushed, (X[pushed] - X[pusher], Y[pushed] - Y[pusher]))
    return "" if square == NOWHERE else NAMES[square]


def _directions(game: Game, lexicon: Lexicon, question: Question) -> dict[str, str]:
    """`up` and `down` name a square only where one alone lies furthest that way."""
    meanings: dict[str, str] = {}
    for name, furthest in (("northward", min), ("southward", max)):
        row = furthest(Y[NAMED[option]] for option in question.options)
        there = [option for option in question.options if Y[NAMED[option]] == row]
        if len(there) == 1:
            by_wall = lexicon.sets["wall"] if pitch.by_wall(NAMED[there[0]]) else ()
            meanings |= dict.fromkeys((*lexicon.sets[name], *by_wall), there[0])
    return meanings

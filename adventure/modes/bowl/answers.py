"""Reads a typed line as the answer to the question that a match is waiting on."""

from collections.abc import Callable, Mapping

from adventure.bowl import coach, pitch
from adventure.bowl.game import Game
from adventure.bowl.pitch import NAMED, NAMES, NOWHERE, X, Y
from adventure.bowl.state import Player, Question
from adventure.modes.bowl.descriptions import Description
from adventure.modes.bowl.lexicon import Lexicon
from adventure.modes.bowl.nouns import Nouns
from adventure.modes.bowl.utterance import Utterance

WAYS: dict[str, Callable[[Game, Question, int], int]] = {
    "wall": lambda game, question, at: min(Y[at], pitch.WIDTH - 1 - Y[at]),
    "middle": lambda game, question, at: abs(Y[at] - pitch.WIDTH // 2),
    "top": lambda game, question, at: Y[at],
    "bottom": lambda game, question, at: -Y[at],
    "forward": lambda game, question, at: -X[at],
    "straight": lambda game, question, at: NAMES[at] != _straight_back(game, question),
    "clear": lambda game, question, at: -pitch.distance(at, game.match.ball),
    "crowded": lambda game, question, at: -len(game.around(at, question.side)),
}
"""Ways of saying where a pushed man goes. The square that measures least is meant."""
PLACES_IN_LIST = {"best": 0, "first": 0, "second": 1, "third": 2, "last": -1}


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
    away = lexicon.has(words, "straight") and not lexicon.has(words, "ball")
    if question.kind == "push" and away and not chosen:
        straight = _straight_back(game, question)
        return straight if straight in question.options else ""
    return next(iter(chosen), "")


def pick(game: Game, wish: str, denied: bool) -> str:
    """The option that a phrasebook entry picks, if it is on offer. `wish` may give several."""
    question = game.match.question
    assert question is not None
    listed = [order.how for order in coach.advise(game)]
    if wish in WAYS:
        listed.sort(key=lambda option: WAYS[wish](game, question, NAMED[option]))
        return listed[-1 if denied else 0]
    if wish in PLACES_IN_LIST:
        wanted = listed[PLACES_IN_LIST[wish] :][:1]
    else:
        wanted = [option for option in wish.split() if option in listed]
    return next((each for each in listed if (each in wanted) != denied), "")


def described(said: Utterance, nouns: Nouns) -> str:
    """The square or the player that a line names or describes, among those on offer."""
    game, question = nouns.game, nouns.game.match.question
    if question is None or said.has("denying"):
        return ""
    for word in filter(said.is_noun, said.words):
        if option := answer(game, nouns.lexicon, nouns.named, [word]):
            return option
    description = Description.of(said, nouns)
    players = [game.players[int(o.how)] for o in coach.advise(game) if o.how.isdigit()]
    if players and (description.measures or description.labelled):
        return str(description.narrow(players, game.match.ball)[0].id)
    return ""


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

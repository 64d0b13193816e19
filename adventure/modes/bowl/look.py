"""The position in words: the score, the sides, a player or a square."""

from adventure.bowl import pitch
from adventure.bowl.game import Game
from adventure.bowl.moving import ONCE_A_TURN
from adventure.bowl.paths import routes
from adventure.bowl.pitch import NAMES, NOWHERE, to_goal
from adventure.bowl.state import TURNS_A_HALF, Player
from adventure.events import Event
from adventure.modes.bowl.wording import Wording, condition, line, shirt


def score(words: Wording) -> str:
    home, away = words.game.match.teams
    return words.note("score", home=home.name, ours=home.score, away=away.name, theirs=away.score)


def _clock(words: Wording) -> str:
    match = words.game.match
    turn = max(match.teams[match.side].turn, 1)
    return words.note("clock", half=match.half, turn=turn, turns=TURNS_A_HALF)


def ball(words: Wording) -> str:
    carrier, square = words.game.carrier, words.game.match.ball
    if square == NOWHERE:
        return ""
    if carrier is None:
        return words.note("ball_loose", square=NAMES[square])
    left = to_goal(square, carrier.side)
    return words.note("ball_held", who=shirt(carrier), square=NAMES[square], left=left)


def _headline(words: Wording) -> Event:
    return line(" ".join(filter(None, (_clock(words), score(words), ball(words)))))


def new_turn(words: Wording) -> Event:
    """The headline, cut down to one line of a small screen."""
    home, away = words.game.match.teams
    clock = words.note("turn", turn=home.turn, ours=home.score, theirs=away.score)
    return line(f"{clock} {ball(words)}")


def line_up(words: Wording, side: int) -> Event:
    fielded = sorted(words.game.fielded(side), key=lambda player: player.at)
    players = "; ".join(_whereabouts(words, each) for each in fielded) or words.note("not_out")
    team, column = words.game.match.teams[side].name, pitch.GOAL[side] + 1
    return line(words.note("side", team=team, column=column, players=players))


def position(words: Wording) -> list[Event]:
    match, told = words.game.match, [_headline(words), line_up(words, 0), line_up(words, 1)]
    if match.phase == "turn":
        left = ", ".join(unspent(words)) or words.note("none")
        told.append(line(words.note("unspent", unspent=left)))
    return told


def unspent(words: Wording) -> tuple[str, ...]:
    spent = words.game.match.spent
    actions = [each for each in ONCE_A_TURN if each not in spent]
    return tuple(words.note(f"name_{each}") for each in actions)


def teams(words: Wording) -> list[Event]:
    told = []
    for team, players in zip(words.game.match.teams, words.game.sides, strict=True):
        stock = {"rerolls": team.rerolls, "potions": team.potions, "fans": team.fan_factor}
        told.append(line(words.note("team", team=team.name, **stock)))
        told += [line(_card(words, player)) for player in players]
    return told


def examine(words: Wording, player: Player) -> list[Event]:
    game = words.game
    skills = [game.book.skills[skill] for skill in player.skills]
    text = [_card(words, player), *(words.note("skill", name=s.name, does=s.does) for s in skills)]
    if player.at != NOWHERE:
        if rivals := [each for each in game.around(player.at, 1 - player.side) if each.alert]:
            text.append(words.note("marked", rivals=", ".join(map(shirt, rivals))))
        if game.match.phase == "turn" and player.side == game.match.side and player.able:
            safe = [at for at, route in routes(game, player).items() if route.chance == 1]
            span = {"first": pitch.X[min(safe)] + 1, "last": pitch.X[max(safe)] + 1}
            key = "reach" if len(safe) > 1 else "pinned"
            text.append(words.note(key, steps=player.steps_left, **span))
    return [line(" ".join(text))]


def examine_square(words: Wording, square: int) -> list[Event]:
    who = ", ".join(map(shirt, hunters(words.game, square)))
    return [line(words.note("exposed" if who else "clear", square=NAMES[square], who=who))]


def hunters(game: Game, square: int) -> list[Player]:
    """The opponents who are near enough to blitz a man here on their next turn."""
    return [
        rival
        for rival in game.fielded(1)
        if rival.state != "stunned"
        and pitch.distance(rival.at, square) <= rival.steps_left + rival.moved
    ]


def _whereabouts(words: Wording, player: Player) -> str:
    marks = [] if player.alert else [words.label(condition(player))]
    if player.done and player.side == words.game.match.side:
        marks.append(words.note("acted"))
    square = [NAMES[player.at]] if player.at != NOWHERE else []
    return " ".join([shirt(player), ", ".join(square + marks)])


def _card(words: Wording, player: Player) -> str:
    skills = [words.game.book.skills[skill].name for skill in player.skills]
    stats = {"ma": player.ma, "st": player.st, "ag": player.ag, "av": player.av}
    return words.note(
        "card",
        who=_whereabouts(words, player),
        position=", ".join([player.position, *skills]),
        **stats,
    )

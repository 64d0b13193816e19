"""Answers to questions about the position. The phrasebook asks for them by name."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from adventure.actions import Action, Refusal
from adventure.bowl import coach
from adventure.bowl.forecast import forecast
from adventure.bowl.pitch import NAMES, NOWHERE, distance, to_goal
from adventure.bowl.state import TURNS_A_HALF, Order, Player
from adventure.events import Event, Fact
from adventure.modes.bowl import errands, look, notes, questions
from adventure.modes.bowl.intent import resolve
from adventure.modes.bowl.wording import Wording, condition, line, shirt
from adventure.modes.bowl.writing import command_for

LISTED = 3


class Asker(NamedTuple):
    words: Wording
    lead: Player | None
    """Whom he means by `I`."""
    squad: Sequence[Player]
    named: Sequence[Player]
    """Whom he asked about."""

    @property
    def men(self) -> list[Player]:
        """Whom the question is about: those named, or himself, or the whole side."""
        asked = self.named or ([self.lead] if self.lead else self.words.game.sides[0])
        return [each for each in asked if each.at != NOWHERE]

    def legal(self, actions: Sequence[Action]) -> list[Order]:
        """Those that can be given now, the likeliest first."""
        game, found = self.words.game, []
        for action in actions if self.squad else ():
            try:
                found.append(resolve(game, action, self.squad))
            except Refusal:
                continue
        return sorted(found, key=lambda order: -forecast(game, order).chance)

    def listed(self, key: str, orders: Sequence[Order]) -> list[Event]:
        words = self.words
        each = [f"“{command_for(words, o)}” ({notes.for_order(words, o)})" for o in orders]
        each = [text.removesuffix(" ()") for text in each[:LISTED]]
        return [_say(key, orders="; ".join(each))] if each else [_say(f"no_{key}")]


def _say(key: str, **facts: Fact) -> Event:
    return Event(f"bowl_replies.{key}", facts)


def _shirts(players: Sequence[Player]) -> str:
    return ", ".join(map(shirt, players))


def _turns_left(asker: Asker) -> list[Event]:
    match = asker.words.game.match
    playing = asker.squad and match.phase == "turn" and match.side == 0
    left = TURNS_A_HALF - match.teams[0].turn
    key = "turns_now" if playing else "turns"
    return [_say(key, left=left, half=match.half)]


def _ball(asker: Asker) -> list[Event]:
    text = look.ball(asker.words)
    return [line(text) if text else _say("no_ball")]


def _cards(asker: Asker) -> list[Event]:
    asked = asker.named or asker.men
    if not asked or len(asked) > LISTED:
        return [look.line_up(asker.words, asked[0].side if asked else 0)]
    return [told for player in asked for told in look.examine(asker.words, player)]


def _reach(asker: Asker) -> list[Event]:
    ours = [each for each in asker.men if each.side == 0] or asker.men
    return [
        _say("reach", who=shirt(each), free=max(each.free_steps, 0), steps=each.steps_left)
        if each.able and each.side == 0
        else _say("reach_later", who=shirt(each), ma=each.ma)
        for each in ours
    ]


def _scoring(asker: Asker) -> list[Event]:
    carrier = asker.words.game.carrier
    if carrier is None or carrier.side != 0:
        return [_say("cannot_score"), *_ball(asker)]
    if runs := asker.legal([Action("move", "goal")]):
        return asker.listed("scoring", runs)
    left = to_goal(carrier.at, 0)
    return [_say("no_scoring", who=shirt(carrier), left=left, ma=carrier.ma), *_turns_left(asker)]


def _receivers(asker: Asker) -> list[Event]:
    game = asker.words.game
    if game.carrier is None or game.carrier.side != 0:
        return [Event("bowl_no.not_our_ball"), *_ball(asker)]
    mates = [each for each in game.fielded(0) if each.alert and each is not game.carrier]
    mates = [each for each in mates if each in asker.named] or mates
    return asker.listed("passes", asker.legal([Action("pass", NAMES[each.at]) for each in mates]))


def _victims(asker: Asker) -> list[Event]:
    rivals = asker.words.game.fielded(1)
    hits = [
        Action("hit", NAMES[rival.at], actor=str(player.id))
        for player in asker.squad
        for rival in rivals
    ]
    return asker.listed("hits", asker.legal(hits))


def _fetcher(asker: Asker) -> list[Event]:
    game = asker.words.game
    others = [each for each in game.fielded(0) if each is not game.carrier]
    if game.match.ball == NOWHERE or not others:
        return _ball(asker)
    nearest = min(others, key=lambda each: distance(each.at, game.match.ball))
    told = [_say("nearest", who=shirt(nearest), gap=distance(nearest.at, game.match.ball))]
    if game.carrier is None and game.match.phase == "turn" and not game.match.question:
        errand = errands.fetch(game, asker.squad)
        told += asker.listed("fetching", [errand] if errand else [])
    return [*_ball(asker), *told]


def _danger(asker: Asker) -> list[Event]:
    game, told = asker.words.game, []
    for player in [each for each in asker.men if each.side == 0] or asker._replace(named=()).men:
        markers = [each for each in game.around(player.at, 1) if each.alert]
        hunters = look.hunters(game, player.at)
        key = "marked" if markers else "hunted" if hunters else "safe"
        told.append(_say(key, who=shirt(player), rivals=_shirts(markers or hunters)))
    return told


def _casualties(asker: Asker) -> list[Event]:
    words = asker.words
    hurt = [
        f"{shirt(each)}, {words.label(condition(each))}"
        for each in words.game.players
        if each.state not in ("standing", "reserve")
    ]
    return [_say("hurt", players="; ".join(hurt)) if hurt else _say("unhurt")]


def _stock(asker: Asker) -> list[Event]:
    team = asker.words.game.match.teams[0]
    return [_say("stock", rerolls=team.rerolls, potions=team.potions)]


def _unmoved(asker: Asker) -> list[Event]:
    words, able = asker.words, [each for each in asker.squad if each.able]
    left = ", ".join(look.unspent(words)) or words.note("none")
    who = _shirts(able) or words.note("none")
    return [_say("unmoved", players=who), line(words.note("unspent", unspent=left))]


def _advice(asker: Asker) -> list[Event]:
    words, game = asker.words, asker.words.game
    if not asker.squad or game.match.phase == "over":
        return []
    advice = coach.advise(game, asker.squad)
    if asked := questions.ask(words):
        return [line(asked), *asker.listed("options", advice)]
    return asker.listed("advice", advice)


REPORTS: dict[str, Callable[[Asker], list[Event]]] = {
    "score": lambda asker: [line(look.score(asker.words))],
    "ours": lambda asker: [look.line_up(asker.words, 0)],
    "theirs": lambda asker: [look.line_up(asker.words, 1)],
    "turns": _turns_left,
    "ball": _ball,
    "cards": _cards,
    "reach": _reach,
    "scoring": _scoring,
    "receivers": _receivers,
    "victims": _victims,
    "fetcher": _fetcher,
    "danger": _danger,
    "casualties": _casualties,
    "stock": _stock,
    "unmoved": _unmoved,
    "advice": _advice,
    "question": lambda asker: _advice(asker) if asker.words.game.match.question else [],
}

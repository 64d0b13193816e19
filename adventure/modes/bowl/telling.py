"""Paces a match: when a report is told, and whether a remark or a lesson goes with it."""

from collections.abc import Sequence

from adventure.bowl.state import Call, Match
from adventure.dice import Roll
from adventure.events import Event, Happening
from adventure.modes.bowl import look, story
from adventure.modes.bowl.match_state import MatchState
from adventure.modes.bowl.wording import Wording

TURN_LESSONS = (
    "orders",
    "turnover",
    "blocks",
    "zones",
    "terms",
    "passing",
    "risk",
    "walls",
    "auto",
)
"""One is taught at each decision of the player's first turns."""
TURNS_RECALLED = 3
LONG_REPORT = 150
"""Characters. After more than this, a lesson would fall off a small screen."""


def opens_a_turn(calls: Sequence[Call | Roll]) -> bool:
    return any(isinstance(call, Call) and call.key == "turn" for call in calls)


def result(match: Match) -> str:
    return {0: "won", 1: "lost", None: "drawn"}[match.winner]


def tell(
    words: Wording,
    state: MatchState,
    calls: Sequence[Call | Roll],
    *,
    watched: bool,
    lead: str,
    players_move: bool,
    lessons: Sequence[str],
) -> list[Happening]:
    """What the player only watched waits for a pause. `lessons` are those that suit the moment."""
    match, new_turn = state.match, opens_a_turn(calls)
    over = match.phase == "over"
    fresh = [call for call in calls if isinstance(call, Call)]
    _recall(state, fresh)
    if watched:
        state.untold += fresh
        if not (new_turn or players_move or over):
            return []
        calls, state.untold = state.untold, []
    told = story.report(words, calls, watched, lead)
    lesson = _lesson(state, lessons, new_turn, told) if players_move and not over else None
    # A small screen has no room for both small talk and a lesson, or two whole turns.
    another_turn_follows = watched and new_turn and not players_move
    chatty = not (state.remarked or lesson or another_turn_follows)
    if remark := story.remark(words, calls, chatty, state.guests):
        told.append(remark)
        state.remarked = True
    elif new_turn and watched and chatty:
        told.append(Event("bowl_chimney.lull"))
    if new_turn:
        state.remarked = False
    if over:
        tags = frozenset({result(match)})
        told.append(Event("bowl_chimney.full_time", {"team": match.teams[0].name}, tags))
    elif players_move and new_turn:
        told.append(look.new_turn(words))
    if lesson:
        told.append(lesson)
    return told


def _recall(state: MatchState, calls: list[Call]) -> None:
    recent = state.recent + calls
    starts = [index for index, call in enumerate(recent) if call.key == "turn"]
    state.recent = recent[starts[-TURNS_RECALLED] :] if len(starts) >= TURNS_RECALLED else recent


def _lesson(
    state: MatchState, lessons: Sequence[str], new_turn: bool, report: Sequence[Happening]
) -> Event | None:
    match = state.match
    if new_turn and state.shouting:
        return Event("bowl.sidelined")
    length = sum(len(str(each.facts.get("text", ""))) for each in report if isinstance(each, Event))
    can_wait = match.phase == "turn" and not match.question and "orders" in state.taught
    if can_wait and length > LONG_REPORT:
        return None
    for lesson in lessons:
        if lesson not in state.taught:
            state.taught.append(lesson)
            return Event(f"bowl_hints.{lesson}")
    return None

"""Why a score is what it is, and how it compares."""

from textual.content import Content

from adventure.reply import Ending
from adventure.session.records import Result
from adventure.session.reports import clock, counted
from adventure.session.session import Session
from adventure.ui.tui.look import BAD, FADED, GOOD, STRONG, ink, join, spread, wrap
from adventure.ui.tui.scores import RACES

SUMS = {"season": "The fixtures added up, less any debt", "match": "A point for each touchdown"}


def lost(ending: Ending) -> bool:
    return ending.kind not in ("train", *SUMS)


def reckoning(ending: Ending, width: int) -> list[Content]:
    tales = sum(tale.amount or 0 for tale in ending.tales)
    if lost(ending):
        worth = ending.take + tales
        waste = f" The {worth:,} he had made stays behind." if worth > 0 else ""
        return wrap(ink(f"A Boor scores only if he gets on a train.{waste}", BAD), width)
    if ending.kind in SUMS:
        return wrap(ink(SUMS[ending.kind], FADED), width)
    total = f"Take {ending.take:,} + tales {tales:,}"
    if ending.share < 100:
        total += f", of which the late train keeps {ending.share}%"
    return wrap(ink(total, FADED), width)


def standing(result: Result, ending: Ending, session: Session, width: int) -> list[Content]:
    lines = []
    if result.par is not None:
        over = ending.score - result.par.score
        against = ink(f"{over:,} above", GOOD) if over > 0 else ink(f"{-over:,} short", BAD)
        par = ink(f"Par {result.par.score:,}")
        lines.append(spread(par, against if over else ink("level", GOOD), width, "·"))
        lines += _note(f"the computer's, with {counted(result.par.tales, 'tale')}", width)
    time = f"{clock(result.seconds)}, {counted(result.actions, 'action')}"
    lines.append(spread(ink("Time"), ink(time, STRONG), width, "·"))
    for board, place, of in result.places:
        contest, _, title = board.rpartition(", ")
        if contest in (session.seed, f"Seed {session.seed}"):
            contest = "This daily" if session.is_daily else "This seed"
        rank = join(ink(f"No. {place:,}", GOOD if place == 1 else STRONG), f" of {of:,}")
        lines.append(spread(ink(f"{contest}, {title}"), rank, width, "·"))
        if title in RACES:
            lines += _note(RACES[title], width)
    return lines + wrap(ink(result.unranked, f"italic {FADED}"), width) * bool(result.unranked)


def _note(text: str, width: int) -> list[Content]:
    return wrap(ink(text, f"italic {FADED}"), width, ink("  "))

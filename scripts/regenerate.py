"""Play the golden catalogue and the example saves again: python -m scripts.regenerate"""

import argparse
import json
import sys
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from adventure.bots.advice import as_typed, next_step
from adventure.dice import Dice
from adventure.mode import Setup
from adventure.modes.jib import JibMode
from adventure.rules.start import D36
from adventure.session import Library
from adventure.session.clock import Stopwatch
from adventure.session.daily import twist
from adventure.session.game import Game
from adventure.session.session import Session
from adventure.storage import files
from adventure.storage.text import daily_seed
from adventure.storage.versions import RULES
from tests.session import catalogue

EXAMPLES = Path(__file__).parents[1] / "saves"
MOST_MOVES = {"jib": 120, "season": 400, "bowl": 80}


def setups() -> Iterator[Setup]:
    """Every background, feature, encounter and twist, the courses, and each other mode."""
    for number in range(20):
        row = D36[number % len(D36)]
        yield Setup(seed=f"golden-{number}", background=row, feature=row, encounter=number + 1)
    yield from (Setup(seed=f"golden-{number}") for number in range(20, 34))
    yield from (Setup(seed=course.seed) for course in Library().courses())
    days = [date(2024, 1, 1) + timedelta(days=count) for count in range(100)]
    for day in {twist(day): day for day in days}.values():
        yield Setup(seed=daily_seed(day), daily=True)
    yield Setup(seed="golden", alley=True)
    yield Setup(seed="golden", mode="season")
    yield Setup(seed="golden", mode="bowl")


def entry(setup: Setup) -> dict[str, Any]:
    """Suggestions taken at random, leaning to the first few since those do the most."""
    game, dice = Game(setup, []), Dice(setup.seed)
    game.begin()
    for _ in range(MOST_MOVES[setup.mode]):
        offered = [each.action for each in game.view.suggestions if each.action]
        if game.ending or not offered:
            break
        preview = game.mode.preview(dice.pick(offered + offered[:2], "golden"))
        game.apply(preview)
        if preview.acts:
            game.commit()
    plain = setup.model_dump(exclude_defaults=True)
    log = json.loads(f"[{game.log.encode(',')}]")
    return {"setup": plain, "outcome": catalogue.outcome(plain, log), "log": log}


def unchanged() -> bool:
    try:
        entries = catalogue.read()[1]
        return all(catalogue.outcome(e["setup"], e["log"]) == e["outcome"] for e in entries)
    except Exception:
        return False


def good_move(session: Session) -> str:
    mode = getattr(session.game.mode, "away", session.game.mode)
    if session.question or not isinstance(mode, JibMode) or mode.match or mode.ending():
        return "1"
    return as_typed(mode, next_step(mode).step).command


def example(name: str, mode: str, seed: str, moves: int) -> None:
    session = Library(saving=False, typed=False).new(mode, seed)
    session.run.run_id, session.run.unranked = f"example-{name}", "example"
    session.start()
    for _ in range(moves):
        at_the_local = session.view.mode == "home" and session.view.public()["played"]
        if session.game.ending or at_the_local:
            break
        session.submit(good_move(session))
    session.run.splits.clear()
    session.keeper.stopwatch = Stopwatch(0)
    path = EXAMPLES / f"{name}.json"
    session.keeper.write(path)
    files.previous(path).unlink(missing_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--unreleased", action="store_true", help="nobody has rows under this rules version yet"
    )
    same_version = catalogue.PATH.exists() and catalogue.read()[0] == RULES
    if not parser.parse_args().unreleased and same_version and not unchanged():
        sys.exit("Outcomes have changed: change RULES in adventure/storage/versions.py first.")
    lines = [{"rules": RULES}, *map(entry, setups())]
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
    catalogue.PATH.write_bytes(text.encode())
    example("jib", "jib", "cup-tie", 16)
    example("finished", "jib", "pub-crawl", 200)
    example("season", "season", "example", 200)
    example("match", "bowl", "example", 12)


if __name__ == "__main__":
    main()

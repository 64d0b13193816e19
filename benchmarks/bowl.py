"""Street Bowl's rules and coach: speed, strength, and legality over many matches.

Run from the repository's root: python -m benchmarks.bowl [speed] [strength] [legality]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import product
from time import process_time

from adventure.bowl import coach, engine
from adventure.bowl.game import Game
from adventure.bowl.sparring import Bot, at_random, chaser, play_out, start_match
from adventure.bowl.teams import open_rulebook, ready_made
from adventure.catalog.loader import open_catalog
from tests.bowl.legality import assert_legal

BOOK = open_rulebook(open_catalog())
PAIRINGS = list(product(BOOK.teams, repeat=2))


def matches(count: int, seed: str) -> Iterator[Game]:
    """The ready-made teams, through every pairing in turn."""
    for number in range(count):
        home, away = PAIRINGS[number % len(PAIRINGS)]
        yield start_match(BOOK, ready_made(BOOK, home), ready_made(BOOK, away), f"{seed} {number}")


def speed(count: int) -> None:
    began = process_time()
    decisions = sum(
        1 for game in matches(count, "speed") for _ in play_out(game, at_random, at_random)
    )
    print(f"random play: {decisions / (process_time() - began):,.0f} decisions a second")
    thinking, turns = 0.0, set()
    for number, game in enumerate(matches(len(PAIRINGS), "speed")):
        match = game.match
        while match.phase != "over":
            if match.phase == "turn":
                turns.add((number, match.half, match.side, match.teams[match.side].turn))
            began = process_time()
            engine.give(game, coach.decide(game))
            thinking += process_time() - began
    print(f"coach: {1000 * thinking / len(turns):.1f} ms a team turn, rules included")


def record(count: int, name: str, opponent: Bot) -> None:
    results: Counter[str] = Counter()
    for number, game in enumerate(matches(count, name)):
        side = number // len(PAIRINGS) % 2
        bots = (opponent, coach.decide) if side else (coach.decide, opponent)
        for _ in play_out(game, *bots):
            pass
        winner = game.match.winner
        results["drawn" if winner is None else "won" if winner == side else "lost"] += 1
    print(f"against {name}: won {results['won']}, drawn {results['drawn']}, lost {results['lost']}")


def strength(count: int) -> None:
    record(count, "random", at_random)
    record(count, "chaser", chaser)


def legality(count: int) -> None:
    orders = touchdowns = 0
    for game in matches(count, "legality"):
        for _ in play_out(game, coach.decide, coach.decide):
            assert_legal(game)
            orders += 1
        touchdowns += sum(team.score for team in game.match.teams)
    print(
        f"{count} matches, {orders:,} orders, all legal; {touchdowns / count:.1f} touchdowns each"
    )


PARTS = {"speed": (speed, 100), "strength": (strength, 200), "legality": (legality, 500)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--matches", type=int, help="how many, in place of each part's own number")
    arguments = parser.parse_args()
    if unknown := [part for part in arguments.parts if part not in PARTS]:
        parser.error(f"no such part: {', '.join(unknown)}")
    for part in arguments.parts or PARTS:
        run, count = PARTS[part]
        run(arguments.matches or count)

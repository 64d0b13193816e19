"""Bots play whole seasons: python -m benchmarks.season [--seasons N] [--only soak|careers]

The soak narrates every move, spends money as well as History Points, and saves and restores at
every homecoming. The careers each play the same seeds twice, with and without their knacks.
"""

import argparse
from collections import Counter
from statistics import mean

from adventure.bots.season import CAREERS, Career, steps
from adventure.catalog.loader import open_catalog
from adventure.mode import Setup
from adventure.modes.season import SeasonMode
from adventure.narration.narrator import Narrator, NarratorMemory
from adventure.rules.season.state import Result


def play(seed: str, career: Career, *, narrated: bool = False) -> SeasonMode:
    mode = SeasonMode(open_catalog(), Setup(mode="season", seed=seed))
    narrator = Narrator(open_catalog(), seed, NarratorMemory())
    narrator.tell(mode.begin())
    for step in steps(mode, career):
        if mode.away:
            mode.away.jib.muted = not narrated
        happenings = mode.apply(step)
        if narrated:
            narrator.tell(happenings)
            if mode.away is None:
                mode.view()
                mode.restore(mode.snapshot())
    return mode


def home_rate(results: list[Result]) -> str:
    return f"{mean(result.ending == 'train' for result in results):.0%}"


def finals(seasons: list[SeasonMode]) -> list[Result]:
    return [each.state.results[-1] for each in seasons if not each.pub.to_play]


def soak(count: int) -> None:
    careers = [career._replace(spends=True) for career in CAREERS.values()]
    seasons = [play(f"soak {n}", careers[n % len(careers)], narrated=True) for n in range(count)]
    endings = Counter(result.ending for each in seasons for result in each.state.results)
    print(f"{count} seasons with no fault; mean score {mean(s.pub.score for s in seasons):,.0f}")
    print(f"  jibs: {dict(endings)}")
    for key, fixture in seasons[0].pub.season.fixtures.items():
        played = [r for each in seasons for r in each.state.results if r.fixture == key]
        take = mean(result.take for result in played)
        print(f"  {fixture.title:10} home {home_rate(played):>4}, mean take {take:,.0f}")


def compare(count: int) -> None:
    print(f"History Points alone, {count} seasons each: mean score, and home from the final")
    for name, career in CAREERS.items():
        spent, saved = (
            [play(f"career {n}", each) for n in range(count)]
            for each in (career, Career(career.policy))
        )
        learnt, plain = (mean(each.pub.score for each in runs) for runs in (spent, saved))
        print(
            f"  {name:8} {learnt:7,.0f} {home_rate(finals(spent)):>4}"
            f" | spending none {plain:7,.0f} {home_rate(finals(saved)):>4}"
            f" | {learnt / plain - 1:+.0%}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=200)
    parser.add_argument("--only", choices=("soak", "careers"))
    arguments = parser.parse_args()
    if arguments.only != "careers":
        soak(arguments.seasons)
    if arguments.only != "soak":
        compare(arguments.seasons)

"""Plays many jibs across the cores, and sums them up."""

import signal
from collections import Counter
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from statistics import fmean, median
from typing import NamedTuple

from adventure.bots.bot import Bot, Result, begin
from adventure.bots.policies import POLICIES, Way
from adventure.catalog.loader import open_catalog
from adventure.mode import Setup
from adventure.modes.jib import open_book

BATCH = 10
SHORT_WALK, LONG_WALK = 50, 90
WAYS: tuple[Way, ...] = ("dipper", "bruiser", "gobshite", "any")


class Summary(NamedTuple):
    """Its fields are those of `boors simulate --json`."""

    policy: str
    runs: int
    home_rate: float
    mean_score: float
    median_commands: float
    mean_fights: float
    earned: dict[Way, float]
    """Each way's part of what was won, in the jibs that got home."""
    endings: dict[str, int]
    short_walk_score: float | None
    long_walk_score: float | None
    steps: dict[str, float]
    """The commands of a mean jib, by their reason."""
    tales: dict[str, float]
    """The part of the jibs in which each tale was earned."""


def play(job: tuple[str, str]) -> Result:
    policy, seed = job
    return Bot(POLICIES[policy]).play(begin(open_book(open_catalog()), Setup(seed=seed)))


def simulate(
    policies: Sequence[str], runs: int, seed: str, progress: Callable[[int, int], None]
) -> dict[str, list[Result]]:
    """Every policy plays the same seeds: `SEED-1`, `SEED-2` and so on."""
    jobs = [(policy, f"{seed}-{n}") for policy in policies for n in range(1, runs + 1)]
    results: dict[str, list[Result]] = {policy: [] for policy in policies}
    # Ctrl+C is for the parent, which ends the workers on its way out.
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        for done, result in enumerate(pool.imap(play, jobs, BATCH)):
            results[jobs[done][0]].append(result)
            progress(done + 1, len(jobs))
    return results


def summarise(policy: str, results: Sequence[Result]) -> Summary:
    home = [result for result in results if result.ending == "train"]
    earned = {way: sum(result.earned[way] for result in home) for way in WAYS}
    return Summary(
        policy,
        runs=len(results),
        home_rate=len(home) / len(results),
        mean_score=fmean(result.score for result in results),
        median_commands=median(result.commands for result in results),
        mean_fights=fmean(result.fights for result in results),
        earned={way: points / (sum(earned.values()) or 1) for way, points in earned.items()},
        endings=dict(sorted(Counter(result.ending for result in results).items())),
        short_walk_score=_mean([each.score for each in results if each.distance <= SHORT_WALK]),
        long_walk_score=_mean([each.score for each in results if each.distance >= LONG_WALK]),
        steps=_per_jib([result.steps for result in results]),
        tales=_per_jib([Counter(result.tales) for result in results]),
    )


def _mean(scores: list[int]) -> float | None:
    return fmean(scores) if scores else None


def _per_jib(counts: list[Counter[str]]) -> dict[str, float]:
    return {key: n / len(counts) for key, n in sum(counts, Counter[str]()).most_common()}

"""`boors simulate`: a progress bar, then a table and either a histogram or the targets."""

import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf

from adventure.bots.policies import POLICIES
from adventure.bots.simulate import Summary, simulate, summarise
from adventure.bots.targets import Target, targets

EVERY = "all"
BAR = 40
BAND = 500
"""The points that one row of the histogram covers."""


def run(policy: str, runs: int, seed: str, *, as_json: bool) -> int:
    results = simulate(list(POLICIES) if policy == EVERY else [policy], runs, seed, _progress)
    found = {name: summarise(name, each) for name, each in results.items()}
    if as_json:
        print(json.dumps(_report(found) if policy == EVERY else found[policy]._asdict()))
        return 0
    print(f"{runs:,} jibs a policy, on the seeds {seed}-1 to {seed}-{runs}", end="\n\n")
    print(*table(list(found.values())), "", sep="\n")
    if policy == EVERY:
        print(*map(_verdict, targets(found)), sep="\n")
    else:
        print(*histogram([result.score for result in results[policy]]), sep="\n")
        print("\nEndings:", ", ".join(f"{n:,} {kind}" for kind, n in found[policy].endings.items()))
    return 0


def _progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        bar = f"[{'#' * (BAR * done // total):{BAR}}] {done:,}/{total:,}"
        print(f"\r{bar}" if done < total else f"\r{' ' * len(bar)}\r", end="", file=sys.stderr)
        sys.stderr.flush()


def _report(found: dict[str, Summary]) -> dict[str, object]:
    return {
        "policies": [summary._asdict() for summary in found.values()],
        "targets": [
            {"aim": each.aim, "found": each.found, "wanted": _wanted(each), "met": each.met}
            for each in targets(found)
        ],
    }


def table(summaries: Sequence[Summary]) -> Iterator[str]:
    yield f"{'':25}{'mean score by walk':^21}{'':16}{'earned by, %':^17}".rstrip()
    yield "policy             home    any  short   long  commands fights  dip bruise gob"
    for each in summaries:
        scores = (each.mean_score, each.short_walk_score, each.long_walk_score)
        dip, bruise, gob, _ = (100 * part for part in each.earned.values())
        yield (
            f"{each.policy:17}{each.home_rate:6.0%}"
            + "".join(f"{'-':>7}" if score is None else f"{score:7,.0f}" for score in scores)
            + f"{each.median_commands:10.0f}{each.mean_fights:7.2f}"
            + f"{dip:5.0f}{bruise:7.0f}{gob:4.0f}"
        )


def histogram(scores: Sequence[int]) -> Iterator[str]:
    """Nothing at all has a row of its own, since that is what not getting home scores."""
    bands = Counter(-(-score // BAND) for score in scores)
    for band in range(max(bands) + 1):
        span = f"{(band - 1) * BAND + 1:,} to {band * BAND:,}" if band else "0"
        bar = "#" * -(-BAR * bands[band] // max(bands.values()))
        yield f"{span:>16} {bands[band]:6,} {bar}".rstrip()


def _verdict(target: Target) -> str:
    mark = "met" if target.met else "MISSED"
    return f"{mark:7}{target.aim:50}{target.found:6.2f}  {_wanted(target)}"


def _wanted(target: Target) -> str:
    return (
        f"{target.least:g} or more"
        if target.most == inf
        else f"{target.least:g} to {target.most:g}"
    )

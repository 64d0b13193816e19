"""What a balanced game must show, and whether a simulation shows it."""

from collections.abc import Iterator, Mapping
from math import inf
from typing import NamedTuple

from adventure.bots.policies import ONE_TRICKS, STYLES
from adventure.bots.simulate import Summary


class Target(NamedTuple):
    aim: str
    found: float
    least: float
    most: float = inf

    @property
    def met(self) -> bool:
        return self.least <= self.found <= self.most


def targets(found: Mapping[str, Summary]) -> Iterator[Target]:
    for style in STYLES:
        yield Target(f"{style} gets home, %", 100 * found[style].home_rate, 65, 90)
    scores = [found[style].mean_score for style in STYLES]
    weakest = min(scores)
    yield Target(
        "weakest style's score, % of the strongest", _ratio(100 * weakest, max(scores)), 70
    )
    yield Target("bruiser's fights a jib", found["bruiser"].mean_fights, 2)
    yield Target("dipper's fights a jib", found["dipper"].mean_fights, 0, 0.1)
    for style in STYLES:
        yield Target(f"{style} earns his own way, %", 100 * found[style].earned[style], 50)
    yield Target("reckless gets home, %", 100 * found["reckless"].home_rate, 25, 50)
    trick = max(ONE_TRICKS, key=lambda name: found[name].mean_score)
    lead = _ratio(weakest, found[trick].mean_score)
    yield Target(f"weakest style over best trick, {trick}", lead, 1.5)
    for style in STYLES:
        yield Target(f"{style}'s median commands", found[style].median_commands, 35, 70)


def _ratio(score: float, other: float) -> float:
    return score / max(other, 1)

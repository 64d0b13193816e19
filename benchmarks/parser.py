"""Times the parser alone, and counts how much of what real players typed it follows.

Run from the repository's root: python -m benchmarks.parser
"""

import gc
import time
import timeit
from collections import Counter
from itertools import cycle, islice, pairwise, product

from adventure import modes
from adventure.catalog import vocabulary
from adventure.mode import Setup
from adventure.narration.narrator import Narrator, NarratorMemory
from adventure.parser import Parser, ParserMemory, Reading
from adventure.parser.grammar import language
from tests.parser.players import fate, rows, understood
from tests.parser.street import CATALOG

LINE_LIMIT = 1000
COMMANDS = ("look", "inventory", "nick wallet", "throw bottle at fan", "x billfold", "nick walet")
UNITS = {
    "one word": "abcdefghij",
    "nonsense words": "qzx wvk jjq ",
    "a chain": "look. ",
    "a chain of typos": "thorw botle at puntre. ",
    "a chain of padding": "please can i just quickly nick the bloody wallet. ",
    "a chain of detail": "x wallet while qzx in wvk at jjq. ",
    "a chain of questions": "why is qzx by the wvk? ",
    "a list": "beer and wine, ",
    "prepositions": "bottle at fan with wallet in ",
    "possessives": "punter's rudd's his my ",
    "orders": "tell rudd to ",
    "politeness": "please i want to ",
    "combining marks": "e\u0301\u0302\u0303 ",
}
OPENINGS = ("", "give ", "dance ", "chant ")
LENGTHS = (6, 12, 20, 29, LINE_LIMIT)


class Scene:
    """A real opening scene, with a café and Rudd's pub in it. Commands are read and not obeyed."""

    def __init__(self) -> None:
        self.mode = modes.create(Setup(seed="benchmark", feature=12, encounter=18))
        self.parser = Parser(CATALOG, ParserMemory())
        opening = self.mode.begin()
        self.parser.notice(opening, Narrator(CATALOG, "", NarratorMemory()).tell(opening))
        self.mode.scope()

    def read(self, line: str) -> list[Reading]:
        return list(self.parser.read(line, self.mode))


def long_lines(unit: str) -> list[str]:
    """The unit repeated, both without a break and cut into commands of several lengths."""
    lines = []
    for opening, length in product(OPENINGS, LENGTHS):
        command = opening + " ".join(islice(cycle(unit.split()), length))
        lines.append((f"{command}. " * LINE_LIMIT)[:LINE_LIMIT])
    return [*lines, (unit * LINE_LIMIT)[:LINE_LIMIT]]


def first_time(line: str) -> float:
    here = Scene()
    gc.collect()  # Or the scenes before it are swept up on its time.
    start = time.process_time()
    here.read(line)
    return time.process_time() - start


def warming_steps() -> list[float]:
    here = Scene()
    times = [time.process_time()]
    times += (time.process_time() for _ in here.parser.warm_up(here.mode.scope()))
    return [after - before for before, after in pairwise(times)]


def main() -> None:
    steps = warming_steps()
    print(f"Loading the rest of the vocabulary: {sum(steps) * 1e3:.0f} ms", end=", ")
    print(f"in steps of at most {max(steps) * 1e3:.0f} ms")
    print("\nOne command, repeated (best of 5)")
    for command in COMMANDS:
        read = Scene().read
        best = min(timeit.repeat(f"read({command!r})", globals={"read": read}, number=200))
        print(f"  {command:24}{best / 200 * 1e6:8.0f} µs")
    print(f"\nThe slowest {LINE_LIMIT:,}-character line of each kind, seen for the first time")
    for kind, unit in UNITS.items():
        print(f"  {kind:24}{max(map(first_time, long_lines(unit))) * 1e3:8.1f} ms")

    spoken = language(CATALOG, "jib")
    grammars = (spoken.core, spoken.families)
    firsts = {first for grammar in grammars for first in grammar.openers}
    phrases = {p for grammar in grammars for f in grammar.openers for p in grammar.phrases(f)}
    sizes = [len(rule.say) for rule in vocabulary.families(CATALOG).values()]
    print(f"\n{len(firsts):,} first words and {len(phrases):,} verb phrases")
    print(f"{len(sizes)} families; the largest has {max(sizes) / sum(sizes):.1%} of their entries")
    verbs = rows("player-verbs.tsv")
    print(f"Players' verb phrases known: {sum(understood(row[0]) for row in verbs)}/{len(verbs)}")
    print(f"Players' typos: {dict(Counter(fate(*row) for row in rows('player-typos.tsv')))}")


if __name__ == "__main__":
    main()

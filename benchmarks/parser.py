"""Times the parser alone, and counts how much of what real players typed it follows.

Run from the repository's root: python -m benchmarks.parser
"""

import time
import timeit
from collections import Counter
from itertools import cycle, islice, product

from adventure.catalog import vocabulary
from adventure.parser.grammar import language
from tests.parser.players import fate, rows, understood
from tests.parser.street import CATALOG, COPPERS, STALLS, USUAL, Street

LINE_LIMIT = 1000
COMMANDS = ("look", "inventory", "nick wallet", "throw bottle at crowd", "x old man", "nick walet")
UNITS = {
    "one word": "abcdefghij",
    "nonsense words": "qzx wvk jjq ",
    "a chain": "look. ",
    "a chain of typos": "thorw botle at corwd. ",
    "a chain of padding": "please can i just quickly nick the bloody wallet. ",
    "a list": "hat and can, ",
    "prepositions": "bottle at copper with hat in ",
    "possessives": "geezer's rudd's his my ",
    "orders": "tell rudd to ",
    "politeness": "please i want to ",
    "combining marks": "e\u0301\u0302\u0303 ",
}
OPENINGS = ("", "give ", "dance ", "chant ")
LENGTHS = (6, 12, 20, 29, LINE_LIMIT)


def street() -> Street:
    return Street(*USUAL, *COPPERS, *STALLS)


def long_lines(unit: str) -> list[str]:
    """The unit repeated, both without a break and cut into commands of several lengths."""
    lines = []
    for opening, length in product(OPENINGS, LENGTHS):
        command = opening + " ".join(islice(cycle(unit.split()), length))
        lines.append((f"{command}. " * LINE_LIMIT)[:LINE_LIMIT])
    return [*lines, (unit * LINE_LIMIT)[:LINE_LIMIT]]


def first_time(line: str) -> float:
    here = street()
    start = time.process_time()
    here.read(line)
    return time.process_time() - start


def main() -> None:
    print(f"First command, loading the core verbs: {first_time('look') * 1e3:.1f} ms")
    print(f"First typo, loading everything else:   {first_time('nick walet') * 1e3:.1f} ms")
    print("\nOne command, repeated (best of 5)")
    for command in COMMANDS:
        read = street().read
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

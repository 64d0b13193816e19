"""How much prose there is, and how fresh it stays: `python -m benchmarks.prose`."""

import re
import statistics
from collections import Counter
from pathlib import Path

import tomli

import content
from adventure.bots.bot import Bot
from adventure.bots.policies import POLICIES
from adventure.catalog.loader import open_catalog
from adventure.mode import Setup
from adventure.modes.jib import JibMode
from adventure.narration.narrator import Narrator, NarratorMemory

STYLES = ("dipper", "bruiser", "gobshite")
PLAYERS, JIBS = 60, 5
SENTENCE_END = re.compile(r"""(?<=[.!?])\s+(?=[A-Z"])|(?<=[.!?]")\s+(?=[A-Z"])""")


def story_of(
    seed: str, style: str, stale: frozenset[int] = frozenset()
) -> tuple[list[str], set[int]]:
    """The story sentences of a bot's jib, looking aside, and the ids of the lines told."""
    catalog, memory = open_catalog(), NarratorMemory()
    mode, bot = JibMode(catalog, Setup(seed=seed)), Bot(POLICIES[style])
    narrator = Narrator(catalog, seed, memory, stale)
    passages = narrator.tell(mode.begin())
    while not mode.jib.state.ending:
        step = bot.choose(mode.jib).step
        happenings = mode.apply(step)
        if step.acts:
            passages += narrator.tell(happenings)
    told = [passage.text for passage in passages if passage.role in ("story", "speech")]
    return [each for text in told for each in SENTENCE_END.split(text)], set(memory.told)


def repeats(sentences: list[str]) -> list[str]:
    return [sentence for sentence, count in Counter(sentences).items() if count > 1]


def fifth_jib(player: int, *, remembered: bool) -> tuple[float, list[str]]:
    """The share of a player's fifth jib that is new, and anything said twice in one jib."""
    read: set[str] = set()
    stale: frozenset[int] = frozenset()
    twice: list[str] = []
    for number in range(JIBS):
        sentences, lines = story_of(f"player {player} jib {number}", STYLES[player % 3], stale)
        fresh = sum(sentence not in read for sentence in sentences) / len(sentences)
        read.update(sentences)
        twice += repeats(sentences)
        stale |= lines if remembered else set()
    return fresh, twice


def words_in(value: object) -> int:
    """Counts whole sentences only, so that vocabulary, names and tags are left out."""
    if isinstance(value, dict):
        return sum(map(words_in, value.values()))
    if isinstance(value, list):
        return sum(map(words_in, value))
    return len(value.split()) if isinstance(value, str) and re.search(r'[.!?]"?$', value) else 0


def main() -> None:
    files = Path(content.__file__).parent.rglob("*.toml")
    print(f"Words of prose: {sum(words_in(tomli.loads(f.read_text('utf-8'))) for f in files):,}")
    for remembered, title in ((True, "with a data folder"), (False, "with --no-save")):
        results = [fifth_jib(player, remembered=remembered) for player in range(PLAYERS)]
        shares = [share for share, _ in results]
        twice = Counter(sentence for _, found in results for sentence in found)
        print(
            f"New in a fifth jib, {title}: mean {statistics.mean(shares):.0%},"
            f" least {min(shares):.0%}; sentences told twice in a jib: {twice.total()}"
        )
        for sentence, count in twice.most_common(20):
            print(f"  {count:3} {sentence}")


if __name__ == "__main__":
    main()

"""Writes content/vocabulary/words/english.toml from SCOWL and WordNet.

    python -m scripts.lexicon /usr/share/dict/scowl /usr/share/wordnet

Those are the folders of Debian's `scowl` and `wordnet-base`. SCOWL says which words are common
enough to be typed, and WordNet what parts of speech they are.
"""

import sys
import textwrap
from pathlib import Path

import content

LISTS = [
    f"{dialect}-words.{size}"
    for dialect in ("english", "british", "american")
    for size in (10, 20, 35, 40, 50)
]
SOLID = {5, 6, 8, 13, 15, 17, 18, 20, 27}
"""WordNet's animals, artefacts, bodies, food, places, objects, people, plants, stuff."""
HEADING = """\
# Common English words, by part of speech. Written by scripts/lexicon.py from SCOWL and WordNet,
# whose notices are in NOTICE. `things` are nouns that can be touched, and `notions` the rest.
"""


def entries(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="latin-1").splitlines()
    return [line.split() for line in lines if not line.startswith(" ")]


def main(scowl: Path, wordnet: Path) -> None:
    listed = (word for name in LISTS for word, *_ in entries(scowl / name))
    common = {word for word in listed if word.isascii() and word.isalpha() and len(word) > 2}
    # Swiss and Victorian have capitals, and players type neither.
    proper = {
        word.lower()
        for size in (35, 40, 50)
        for word, *_ in entries(scowl / f"english-upper.{size}")
        if word.isascii() and word.isalpha()
    }
    index = {
        part: {row[0]: row for row in entries(wordnet / f"index.{part}") if row[0] in common}
        for part in ("noun", "verb", "adj", "adv")
    }
    solid = {row[0] for row in entries(wordnet / "data.noun") if int(row[1]) in SOLID}
    # A row ends with its senses, the commonest first.
    things = {word for word, row in index["noun"].items() if row[-int(row[2])] in solid}
    irregular = {row[0] for part in index for row in entries(wordnet / f"{part}.exc")} & common
    groups = {
        "things": things,
        "notions": index["noun"].keys() - things,
        "verbs": index["verb"],
        "adjectives": index["adj"].keys()
        | (proper & {row[0] for row in entries(wordnet / "index.adj")}),
        "others": index["adv"].keys()
        | {w for w in irregular if not w.endswith(("ing", "ed", "s"))},
    }
    tables = (
        f'{name} = """\n{textwrap.fill(" ".join(sorted(words)), 100)}"""\n'
        for name, words in groups.items()
    )
    target = Path(content.__file__).parent / "vocabulary/words/english.toml"
    target.write_text("\n".join((HEADING, *tables)), encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

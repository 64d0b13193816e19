"""Cuts typed text into words and commands."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

Words = tuple[str, ...]

MAX_WORDS = 30
ARTICLES = frozenset({"a", "an", "the"})
JOINS = frozenset({",", "and"})
QUOTES = '"“”'

_LETTERS = r"(?:[^\W_][\u0300-\u036f]*)+"
_WORD = re.compile(rf"(?<!\S)-[0-9]+|{_LETTERS}(?:['’‘`]{_LETTERS})*")
_TOKEN = re.compile(rf"({_WORD.pattern})|[.;!?,&\n{QUOTES}]")


@lru_cache(maxsize=8192)
def fold(word: str) -> str:
    """Drops case, accents and apostrophes, so that `Café's` and `cafes` are one word."""
    bare = unicodedata.normalize("NFKD", word).casefold()
    return "".join(letter for letter in bare if letter.isalnum() or letter == "-") or word


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    return tuple(word for raw in _WORD.findall(text) if (word := fold(raw)) not in ARTICLES)


@lru_cache(maxsize=256)
def after_articles(text: str) -> Words:
    words = map(fold, _WORD.findall(text))
    return tuple(word for before, word in pairwise(words) if before in ARTICLES)


@lru_cache(maxsize=256)
def capitalised(text: str) -> Words:
    return tuple(word for word in re.findall(r"\w+", text) if word.istitle() and len(word) > 2)


@lru_cache(maxsize=8192)
def singular(word: str) -> str:
    """Rough, but applied to both sides of every comparison."""
    if word.endswith("men") and len(word) != 4:
        return f"{word[:-3]}man"
    if len(word) < 4 or not word.endswith("s") or word.endswith("ss"):
        return word
    if word.endswith("ies") and len(word) > 4:
        return f"{word[:-3]}y"
    if word.endswith("ives"):
        return f"{word[:-3]}fe"
    # `glasses` keeps its ending, or spectacles would be something to drink from.
    if word.endswith(("ches", "shes", "xes", "atoes", "buses", "esses")):
        return word[:-2]
    return word[:-1]


def plural(phrase: str) -> str:
    """Rough too, and only ever what `singular` will undo."""
    word = phrase.rpartition(" ")[2]
    forms = (f"{word[:-2]}ves", f"{word[:-1]}ies", f"{word}s", f"{word}es")
    if word.endswith(("ch", "sh", "x")):
        forms = forms[::-1]
    fitting = next((form for form in forms if singular(form) == word), word)
    return phrase if " of " in phrase else phrase.removesuffix(word) + fitting


class Clause(NamedTuple):
    """The first command of a text, without its articles."""

    text: str
    words: Words
    spans: tuple[tuple[int, int], ...]
    """Where each word stands in the text."""
    end: int
    """Where the next command begins."""

    def typed(self, start: int, stop: int) -> str:
        return self.text[self.spans[start][0] : self.spans[stop - 1][1]]

    def has_article(self, at: int) -> bool:
        gap = self.text[self.spans[at - 1][1] if at else 0 : self.spans[at][0]]
        return not ARTICLES.isdisjoint(gap.lower().split()[-1:])

    def around(self, start: int, stop: int) -> tuple[str, str]:
        """The text before some words, and after them."""
        return self.text[: self.spans[start][0]], self.text[self.spans[stop - 1][1] :]

    def replaced(self, start: int, stop: int, text: str) -> str:
        return text.join(self.around(start, stop))

    def after(self, start: int) -> "Clause":
        return Clause(self.text, self.words[start:], self.spans[start:], self.end)

    def until(self, stop: int) -> "Clause":
        return Clause(self.text, self.words[:stop], self.spans[:stop], self.spans[stop][1])


@lru_cache(maxsize=512)
def cut(text: str) -> Clause:
    """Reads up to the first full stop or `then`, and never far past `MAX_WORDS`."""
    words: list[str] = []
    spans: list[tuple[int, int]] = []
    end = len(text)
    quoted = False
    for token in _TOKEN.finditer(text):
        word = fold(token[1]) if token[1] else token[0].replace("&", "and")
        if word in QUOTES:
            quoted = not quoted
        elif word in ARTICLES or (quoted and not token[1]):
            continue
        elif word == "," or word == "and":
            if words:
                words.append(word)
                spans.append(token.span())
        elif token[1] and (quoted or word != "then"):
            words.append(word)
            spans.append(token.span())
            if len(words) > MAX_WORDS:
                break
        elif words:
            end = token.end()
            break
    while words and words[-1] in JOINS and len(words) <= MAX_WORDS:
        del words[-1], spans[-1]
    return Clause(text, tuple(words), tuple(spans), end)

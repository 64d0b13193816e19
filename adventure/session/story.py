"""A run's story as plain text."""

import textwrap
from collections.abc import Iterable

from adventure.reply import Passage
from adventure.storage.text import printable

WIDTH = 78
PROMPT = "> "


def echo(command: str) -> Passage:
    return Passage("system", f"{PROMPT}{command}")


def wrap(text: str, width: int) -> str:
    lines = printable(text).split("\n")
    return "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in lines)


def as_text(title: str, story: Iterable[Passage]) -> str:
    paragraphs = [title, *(passage.text for passage in story)]
    return "\n\n".join(wrap(paragraph, WIDTH) for paragraph in paragraphs) + "\n"

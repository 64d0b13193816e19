"""How each kind of passage is set in type. Each has a mark of its own as well as a colour."""

import re
from collections.abc import Iterable

from textual.content import Content

from adventure.ui.tui.look import BLANK, FADED, STRONG, THING, click, ink, printable, wrap

STYLES = {
    "command": "bold $primary",
    "story": "",
    "speech": "italic $secondary",
    "roll": FADED,
    "hint": "$success",
    "system": "",
}
MARKS = {
    "command": ink("> ", "bold $primary"),
    "speech": ink("┃ ", "$secondary"),
    "roll": ink("◆ ", "$accent"),
    "hint": ink("» ", "bold $success"),
    "system": ink("· ", FADED),
}

_FACES = re.compile(r"(?<=rolls )\d+(?:, \d+)*")
_QUOTED = re.compile(r"“[^”]*”|\"[^\"]*\"")
_FIGURE = re.compile(r"(?<![\w-])[+−]?\d(?:[\d,:]*\d)?(?![\w-])%?")
_TYPED = re.compile(r"[`“]([^`“”]+)[`”]")
# "my bottle", "geezer's wallet" and "copper 2" are in the prose as a bottle, a wallet, a copper.
_TWIN = re.compile(r"^my |^.*['’]s | \d+$")


def set_in_type(role: str, text: str, things: Iterable[str] = ()) -> list[Content]:
    """A passage as unwrapped lines, with its things picked out."""
    names = {_TWIN.sub("", thing).lower(): thing for thing in reversed(list(things))}
    return [_line(role, printable(line), names) for line in text.split("\n")]


def wrapped(role: str, lines: Iterable[Content], width: int) -> list[Content]:
    mark = MARKS.get(role, BLANK)
    rows: list[Content] = []
    for line in lines:
        first = Content.blank(mark.cell_length) if rows and role != "speech" else mark
        rows += wrap(line, width, first, hang=role != "speech")
    return rows


def prose(passages: Iterable[tuple[str, str]], width: int) -> list[Content]:
    """Passages as a page of their own, where plain reports need no mark."""
    rows: list[Content] = []
    for role, text in passages:
        rows += [*wrapped(role.replace("system", ""), set_in_type(role, text), width), BLANK]
    return rows


def _line(role: str, text: str, names: dict[str, str]) -> Content:
    if role == "roll":
        return _dice(text)
    if role == "command":
        return ink(text, STYLES[role])
    if role in ("hint", "system"):
        return _with_commands(text, STYLES[role]).highlight_regex(_FIGURE, style="bold")
    line = ink(text, STYLES[role])
    if role == "story":
        for quote in _QUOTED.finditer(text):
            line = line.stylize(STYLES["speech"], *quote.span())
    return _with_things(line, names)


def _dice(text: str) -> Content:
    """The faces stand out like dice on a table, and the verdict after them."""
    faces = _FACES.search(text)
    if not faces:
        return ink(text, FADED)
    dice = Content(" ").join(ink(f" {face} ", "bold on $panel") for face in faces[0].split(", "))
    rest, dot, verdict = text[faces.end() :].rpartition("· ")
    return ink(text[: faces.start()], FADED) + dice + ink(rest + dot, FADED) + ink(verdict, STRONG)


def _with_commands(text: str, style: str) -> Content:
    """A quoted command can be clicked into the prompt."""
    parts = _TYPED.split(text)
    return Content().join(
        ink(f"“{part}”", STRONG).stylize(click("offer", part)) if index % 2 else ink(part, style)
        for index, part in enumerate(parts)
    )


def _with_things(line: Content, names: dict[str, str]) -> Content:
    """Each thing is marked once a paragraph, the longest name wins, and “you watch” is none."""
    lower = line.plain.lower()
    taken: list[range] = []
    for name in sorted(names, key=len, reverse=True):
        if name and name in lower:
            found = re.search(rf"(?<![\w-])(?<!you ){re.escape(name)}(?:e?s)?(?![\w-])", lower)
            if found and not any(found.start() in span for span in taken):
                taken.append(range(*found.span()))
                line = line.stylize(THING, *found.span())
                line = line.stylize(click("thing", names[name]), *found.span())
    return line

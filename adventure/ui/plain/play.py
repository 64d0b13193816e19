"""A run, or a replay of one, as lines."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from adventure.reply import HomeView, JibView, Reply, View
from adventure.session import reports
from adventure.session.story import PROMPT
from adventure.ui.plain.console import Console

if TYPE_CHECKING:
    from adventure.session.replay import Replay
    from adventure.session.session import Session

FRESH_START = frozenset({"look", "load", "restart", "undo"})


class Teller:
    """Says the status and the suggestions only when they change, or on `look`."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self._view: View | None = None
        self._status = ""
        self._ended = False

    def passages(self, reply: Reply) -> bool:
        """Whether this reply is the one that ends the run."""
        console = self.console
        if reply.corrected:
            console.say([f"({reply.corrected})"])
        before = ""
        for role, text in reply.passages:
            kind = "command" if role == "system" and text.startswith(PROMPT) else role
            if before not in ("", "roll", "command") and not before == kind == "system":
                console.gap()
            console.say([text])
            before = kind
        ends, self._ended = reply.ending and not self._ended, reply.ending is not None
        if ends and reply.ending:
            console.gap()
            console.say(reports.count(reply.ending))
        return bool(ends)

    def footer(self, reply: Reply, suggest: bool = True) -> None:
        view, last = reply.view, self._view
        afresh = last is None or not FRESH_START.isdisjoint(reply.actions)
        if view is last and not afresh:
            return
        lines = []
        now = "" if reply.ending else status(view)
        if now and (afresh or now != self._status):
            lines.append(now)
        if suggest and (afresh or last is None or view.suggestions != last.suggestions):
            if view.question and not any(view.question in text for _, text in reply.passages):
                lines.append(view.question)
            lines += _suggestions(view)
        if lines:
            self.console.gap()
            self.console.say(lines)
        self._view, self._status = view, now


def status(view: View) -> str:
    parts = [view.title]
    if isinstance(view, JibView):
        distance = f"{view.blocks} blocks to go" if view.blocks else "At the station"
        share = f", keeping {view.train_share}%" * (view.train_share < 100)
        parts += [
            f"{view.clock}, train in {view.train_in} minutes{share}",
            distance,
            f"Heat {view.heat} of {view.max_heat}",
            f"Take {view.take:,}, cash {view.cash:,}",
        ]
    elif isinstance(view, HomeView):
        due = f", {view.due:,} of it tonight" if view.due else ""
        parts += [f"Bank {view.bank:,}, owing {view.debt:,}{due}", f"History Points {view.history}"]
    words = ", ".join(view.status)
    return f"[{'. '.join(filter(None, [*parts, words[:1].upper() + words[1:]]))}]"


def _suggestions(view: View) -> Iterator[str]:
    for number, (command, note, _) in enumerate(view.suggestions, 1):
        yield f"{number}. {command}: {note}" if note else f"{number}. {command}"


def play(console: Console, session: Session) -> None:
    teller = Teller(console)
    try:
        reply = session.start()
        while True:
            if teller.passages(reply) and (result := session.result()):
                console.say(reports.standing(result, timed=session.library.saving))
                console.say(["Type “restart” for the same seed again, or “quit”."])
            if session.closed:
                break
            teller.footer(reply)
            line = console.ask(session.complete)
            if line is None:
                break
            reply = session.submit(*line)
    finally:
        session.close()
    console.flush()


def watch(console: Console, replay: Replay) -> None:
    teller, stepping = Teller(console), console.attended
    console.say([f"Replay: {replay.title}."])
    if stepping:
        console.say(["Enter shows the next move, “all” shows the rest, and “quit” stops."])
    for command, reply in replay:
        if command and stepping:
            line = console.ask()
            answer = "quit" if line is None else line.text.strip().lower()
            if answer in ("q", "quit"):
                break
            stepping = answer not in ("a", "all")
        console.gap()
        console.say([f"{PROMPT}{command}"] if command else [])
        teller.passages(reply)
        teller.footer(reply, suggest=False)
        console.flush()
    console.flush()

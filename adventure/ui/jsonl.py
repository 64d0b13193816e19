"""JSON lines, for bots and tests: one object at the start, then one for each line read."""

import json
from collections.abc import Iterable

from adventure.dice import Roll
from adventure.reply import Passage, Reply
from adventure.session.replay import Replay
from adventure.session.session import Session
from adventure.ui.lines import read_lines, write


def play(session: Session) -> None:
    ended = False

    def send(reply: Reply) -> None:
        nonlocal ended
        if reply.ending and not ended and (card := session.keeper.card(reply.ending)):
            reply = reply._replace(passages=(*reply.passages, Passage("system", card)))
        ended = reply.ending is not None
        write(json.dumps(encode(reply)) + "\n")

    try:
        send(session.start())
        for line in read_lines():
            send(session.submit(line))
            if session.closed:
                break
    finally:
        session.close()


def watch(replay: Replay) -> None:
    for command, reply in replay:
        write(json.dumps({"command": command} | encode(reply)) + "\n")


def encode(reply: Reply) -> dict[str, object]:
    view, ending = reply.view, reply.ending
    return {
        "passages": [{"role": role, "text": text} for role, text in reply.passages],
        "error": reply.error,
        "corrected": reply.corrected,
        "question": view.question,
        "actions": reply.actions,
        "rolls": _rolls(reply.rolls),
        "view": {
            "mode": view.mode,
            **view.public(),
            "ranked": reply.ranked,
            "title": view.title,
            "status": view.status,
            "suggestions": [each.command for each in view.suggestions],
            "notes": [each.note for each in view.suggestions],
        },
        "ending": ending and {"kind": ending.kind, "score": ending.score},
    }


def _rolls(rolls: Iterable[Roll]) -> list[dict[str, object]]:
    return [
        {
            "name": roll.odds.name,
            "dice": f"d{roll.odds.sides}",
            "faces": roll.faces,
            "chance": float(roll.odds.chance),
            "success": roll.success,
        }
        for roll in rolls
    ]

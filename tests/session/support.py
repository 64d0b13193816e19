"""Ways to drive a Session that do not depend on what any seed holds."""

import json
from datetime import datetime
from functools import cache

from adventure.session import Library

ONWARD = ("yes", "board", "go home", "go left", "go right", "go station")


def text(reply):
    return "\n".join(passage.text for passage in reply.passages)


def begun(session):
    session.start()
    return session


def send(session, *lines):
    assert len(session.story) < 20_000, "this run is going round in circles"
    for line in lines:
        reply = session.submit(line)
        if session.fault:
            raise session.fault
    return reply


def onward(session):
    """The suggestion that heads for the train, or else the first."""
    offered = [each.command for each in session.view.suggestions]
    return next((command for command in ONWARD if command in offered), rash(session))


def rash(session):
    """The first suggestion, except in talk or at the local, where the last is the way out."""
    view = session.view
    talking = view.mode == "home" or (view.mode == "jib" and view.question)
    return view.suggestions[-1 if talking and not session.question else 0].command


def move(session, times=1):
    for _ in range(times):
        before = len(session.game.log)
        reply = send(session, onward(session))
        if len(session.game.log) == before:
            reply = send(session, "yes")
        assert reply.error is None, text(reply)
    return reply


def finish(session):
    while (reply := move(session)).ending is None:
        pass
    return reply


@cache
def seed_that_ends(kind):
    """A seed, and the lines that bring it to this ending in more than three moves."""
    for number in range(500):
        session, lines = begun(Library(saving=False).new(seed=f"{kind}-{number}")), []
        while not session.game.ending:
            lines.append(onward(session) if kind == "train" else rash(session))
            send(session, lines[-1])
        if session.game.ending.kind == kind and len(session.game.log) > 3:
            return session.seed, tuple(lines)
    raise AssertionError(f"no seed ends in {kind}")


def play_to(library, kind="train"):
    seed, lines = seed_that_ends(kind)
    session = begun(library.new(seed=seed))
    send(session, *lines)
    return session


def state(session):
    return json.loads(session.game.mode.snapshot())


def autosave(session):
    return session.library.folder.autosave(session.run.run_id)


def edit(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data))


class Clocks:
    """Stands in for the `time` module: a wall clock and a steady one, each set by hand."""

    def __init__(self):
        self.steady = 5000.0
        self.set("2031-03-14T12:00:00Z")

    def set(self, instant):
        self.wall = datetime.fromisoformat(instant).timestamp()

    def wait(self, seconds):
        self.steady += seconds
        self.wall += seconds

    def time(self):
        return self.wall

    def monotonic(self):
        return self.steady

"""Lets a typist play from a shell, and counts their misses. Their brief is typists.md.

python -m benchmarks.typists LOG start SEED
python -m benchmarks.typists LOG type LINE...
python -m benchmarks.typists LOG miss "NUMBER why"...
python -m benchmarks.typists LOG count
"""

import contextlib
import io
import json
import sys
from pathlib import Path

from adventure.session.library import Library
from adventure.ui.plain.console import Console
from adventure.ui.plain.play import Teller

MOST_AT_ONCE = 4


class Seat:
    """A game as the plain front end shows it."""

    def __init__(self, seed):
        self.session = Library(saving=False).new(seed=seed)
        self.teller = Teller(Console())
        self.opening = self.shown(self.session.start())

    def shown(self, reply):
        self.teller.passages(reply)
        self.teller.footer(reply)
        with contextlib.redirect_stdout(io.StringIO()) as text:
            self.teller.console.flush()
        return text.getvalue().strip()

    def type(self, line):
        return self.shown(self.session.submit(line))

    def situation(self):
        view = self.session.view
        return view.title, view.question, self.session.game.mode.alarm(), self.session.game.ending


def is_counted(line):
    return not line.strip().isdigit() and line.lower().strip(" .!") not in ("y", "n", "yes", "no")


def read(log):
    return [json.loads(row) for row in log.read_text().splitlines()] if log.exists() else []


def add(log, **row):
    with log.open("a") as file:
        print(json.dumps(row), file=file)


def start(log, seed):
    opening = Seat(seed).opening
    add(log, seed=seed, reply=opening)
    print(opening)


def type_lines(log, *lines):
    rows = read(log)
    first = max(at for at, row in enumerate(rows) if "seed" in row)
    seat, number = Seat(rows[first]["seed"]), sum("number" in row for row in rows)
    for row in rows[first:]:
        if "line" in row:
            seat.type(row["line"])
    for at, line in enumerate(lines[:MOST_AT_ONCE], 1):
        before, reply, counted = seat.situation(), seat.type(line), is_counted(line)
        number += counted
        add(log, line=line, reply=reply, **({"number": number} if counted else {}))
        print(f"\n#{number if counted else '-'} > {line}\n{reply}")
        # Nobody types on blind when the scene has changed under them.
        if lines[at:] and (seat.situation() != before or at == MOST_AT_ONCE):
            print(f"\n(Not typed: {' | '.join(lines[at:])})")
            break


def miss(log, *labels):
    for label in labels:
        number, _, why = label.partition(" ")
        add(log, miss=int(number.strip("#:")), why=why)
    count(log)


def count(log):
    rows = read(log)
    typed = sum("number" in row for row in rows)
    missed = len({row["miss"] for row in rows if "miss" in row})
    print(f"{typed - missed} of {typed} lines had a sensible first reply.")


if __name__ == "__main__":
    path, command, *arguments = sys.argv[1:]
    commands = {"start": start, "type": type_lines, "miss": miss, "count": count}
    commands[command](Path(path), *arguments)

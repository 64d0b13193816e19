"""A real process, a real data folder, and SIGKILL."""

import os
import random
import signal
import time

import pytest

from adventure.session import Library
from adventure.storage import saves
from tests.session.support import begun, finish, move

KILLS = 200


def play_until_killed(folder, seed, pipe):
    """Reports each action once it has been answered."""
    try:
        library = Library(folder)
        session = begun(library.load())
        if session.game.ending:
            session = begun(library.new(seed=seed))
        while True:
            os.write(pipe, f"{session.run.run_id} {len(session.game.log)}\n".encode())
            if session.game.ending:
                session.restart()
            else:
                move(session)
    finally:
        os._exit(1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_game_killed_at_200_random_moments_loses_no_answered_action(library):
    chance, answered = random.Random(1), {}
    finish(begun(library.new(seed="warm")))
    for kill in range(KILLS):
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            play_until_killed(library.folder.root, f"kill-{kill}", writing)
        os.close(writing)
        with open(reading) as reports:
            first, since = reports.readline(), time.monotonic()
            second = reports.readline()
            # Somewhere in the next action or so, however fast the machine is.
            time.sleep(chance.uniform(0, time.monotonic() - since))
            os.kill(child, signal.SIGKILL)
            assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
            latest = dict(map(str.split, [first, second, *reports]))
        for run_id, actions in latest.items():
            save = saves.read(library.folder.autosave(run_id))
            assert len(save.log) - int(actions) in (0, 1)
            assert not save.unranked
            answered[run_id] = int(actions)
    assert sum(answered.values()) > KILLS // 4
    for run_id in list(answered)[-10:]:
        assert library.load(run_id).start().ranked
    lines = library.folder.leaderboard.read_bytes().splitlines()
    assert len(lines) == len(library.rows()) > 1

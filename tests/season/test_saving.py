"""A season through the Session, as the front ends play it."""

from datetime import date
from shutil import copytree

import pytest

from adventure.session import Library


def play_until(session, reply, reached):
    """Walk on where he can, and otherwise take the last suggestion."""
    while not reached(reply):
        commands = [each.command for each in reply.view.suggestions]
        onward = [each for each in ("yes", "go left", "board", "slink") if each in commands]
        reply = session.submit((onward or commands[::-1])[0])
        assert reply.error is None
    return reply


def at_full_time(reply):
    return [each.command for each in reply.view.suggestions] == ["go home"]


@pytest.mark.parametrize("lines_before_the_kill", [[], ["go home"]])
def test_a_season_that_is_never_closed_resumes_and_banks_once(tmp_path, lines_before_the_kill):
    session = Library(tmp_path).new("season", "kill")
    reply = play_until(session, session.start(), at_full_time)
    assert reply.ending is None
    for line in lines_before_the_kill:
        session.submit(line)
    copy = tmp_path / "after the kill"
    copytree(tmp_path / "saves", copy / "saves")
    resumed = Library(copy).season()
    resumed.start()
    views = [each.submit("go home").view for each in (session, resumed)]
    assert views[0] == views[1]
    assert views[1].public()["played"] == 1


def test_a_finished_season_has_a_board_of_its_own_and_leaves_the_daily_alone(tmp_path):
    def daily(folder):
        return Library(folder).daily(date(2026, 5, 1)).start().view

    library = Library(tmp_path / "played")
    session = library.new("season", "whole")
    reply = play_until(session, session.start(), lambda reply: reply.ending)
    session.close()
    assert reply.ending.kind == "season"
    assert [contest.title for contest in library.contests() if contest.rows] == ["Season"]
    assert daily(tmp_path / "played") == daily(tmp_path / "fresh")

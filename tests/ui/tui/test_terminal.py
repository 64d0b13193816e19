"""The real command, on a real pseudo-terminal."""

import os
import signal
import subprocess
import sys

import pytest

from adventure.session import Library

launch = pytest.importorskip("benchmarks.terminal", reason="needs a Unix terminal").launch
PLAY = [sys.executable, "-m", "adventure", "play", "--seed", "any"]


@pytest.mark.parametrize(("how", "code"), [("ctrl+c", 0), ("SIGTERM", 143), ("closed", 129)])
def test_lines_typed_ahead_are_played_and_any_way_out_keeps_them(tmp_path, how, code):
    with launch(PLAY, {"BOORS_DATA_DIR": str(tmp_path)}) as terminal:
        terminal.until("save and quit")
        terminal.type("take bottle\rdrop bottel\x7f\x7fle\rtake bottle\rzq")
        terminal.until("zq")
        if how == "closed":
            terminal.hang_up()
        elif how == "SIGTERM":
            os.kill(terminal.pid, signal.SIGTERM)
        else:
            terminal.type("\x03")
        assert terminal.wait() == code
        assert how == "closed" or terminal.restored
    verbs = [
        step.reply.actions for step in Library(tmp_path).replay(Library(tmp_path).unfinished().name)
    ]
    assert verbs == [(), ("take",), ("drop",), ("take",)]


def test_a_crash_in_the_screen_is_a_failing_exit(tmp_path):
    broken = (
        "from adventure.cli import main; from adventure.ui.tui.cover import Cover;"
        "Cover.draw = lambda *_: 1 / 0; raise SystemExit(main([]))"
    )
    with launch([sys.executable, "-c", broken], {"BOORS_DATA_DIR": str(tmp_path)}) as terminal:
        assert terminal.wait() == 1
        assert "ZeroDivisionError" in terminal.painted


def test_the_title_screen_loads_neither_the_rules_nor_pydantic(library):
    library.new(seed="any").submit("take bottle")
    script = """
import sys
from adventure.session import Library
from adventure.ui.tui.app import BoorsApp

async def look(pilot):
    await pilot.pause()
    pilot.app.exit(pilot.app.screen.query_one("Menu").rows[0].cells[0])

print(BoorsApp(Library(sys.argv[1])).run(headless=True, auto_pilot=look), *sys.modules)
"""
    command = [sys.executable, "-c", script, library.folder.saves.parent]
    shown, *modules = subprocess.check_output(command, text=True).split()
    assert shown == "CONTINUE"
    assert not [name for name in modules if name.startswith(("pydantic", "adventure.rules"))]

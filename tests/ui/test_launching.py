import subprocess
import sys
from textwrap import dedent

import pytest

from adventure.ui.launching import Postponed


@pytest.fixture
def slow(tmp_path, monkeypatch):
    (tmp_path / "slow.py").write_text("class Tap:\n    size = 3\n\nother = 7\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(sys.modules, "slow", Postponed("slow", ["Tap"]))


def test_a_postponed_name_is_imported_only_when_it_is_used(slow):
    from slow import Tap

    assert isinstance(sys.modules["slow"], Postponed)
    assert Tap.size == 3
    assert isinstance(Tap(), sys.modules["slow"].Tap)


def test_a_name_that_was_not_listed_brings_in_the_real_module(slow):
    from slow import other

    assert other == 7


def test_a_crash_before_the_first_frame_still_prints_its_traceback():
    program = """
        from adventure.ui.launching import travel_light
        travel_light()
        from textual.app import App

        class Broken(App):
            def on_mount(self):
                raise LookupError("the cause")

        Broken().run(headless=True)
    """
    done = subprocess.run([sys.executable, "-c", dedent(program)], capture_output=True, text=True)
    assert "in on_mount" in done.stderr
    assert "LookupError: the cause" in done.stderr

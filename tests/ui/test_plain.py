import sys

import pytest

from tests.command import BOORS, boors
from tests.session.support import play_to, seed_that_ends


def test_status_and_suggestions_are_said_when_they_change_and_on_look():
    out = boors("play", "--seed", "any", lines=["i", "look", "go left"]).out
    opening, inventory, look, walk, _ = out.split("\n> ")
    for reply in (opening, look, walk):
        assert "blocks to go. Heat " in reply
        assert "\n1. " in reply
    assert "Heat" not in inventory
    assert "\n1. " not in inventory


def test_the_ending_is_counted_once_with_its_places(library):
    seed, lines = seed_that_ends("train")
    out = boors("play", "--seed", seed, lines=[*lines, "look"]).out
    assert out.count(f"\nScore: {library.rows()[0].score:,}.\n") == 1
    assert f"Seed {seed}, Score: number 1 of 1." in out


def test_the_menu_offers_everything_and_continues_a_run():
    boors("play", "--name", "Big Keith", lines=["chant we are ortland"])
    out = boors(lines=["99", "continue"]).out
    for entry in ("New jib", "Daily", "Season", "Street Bowl", "Saves", "Scores", "How to play"):
        assert f". {entry}" in out
    assert "1. Continue: Big Keith" in out
    assert "Type a number from 1 to" in out
    assert "> chant we are ortland" in out


@pytest.mark.parametrize(
    ("lines", "shown"),
    [
        (["daily"], "Today's twist is"),
        (["daily", "play"], "Everyone gets this Boor"),
        (["seeds", "1"], "20 blocks to go"),
        (["seeds", "own", "Zoë"], "Seed: zoë"),
        (["bowl"], "Seven a side"),
        (["scrapbook"], "Scrapbook: "),
        (["help"], "Say what you do"),
        (["saves", "1"], "Score: "),
        (["scores", "1"], "Any%"),
    ],
)
def test_each_page_of_the_menu_opens(library, lines, shown):
    play_to(library)
    ran = boors("--plain", lines=lines)
    assert ran.code == 0
    assert shown in ran.out.partition("\n> ")[2]


def test_no_escape_code_reaches_the_screen_from_a_name_or_a_line():
    out = boors("play", "--name", "\x1b[2J[/]", lines=["chant \x1b[2J", "sheet"]).out
    assert "\x1b" not in out
    assert "[2J[/]" in out


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_on_a_terminal_it_completes_remembers_and_knows_a_paste(library):
    from benchmarks.terminal import launch

    with launch([*BOORS, "play", "--plain"], {"PROMPT_TOOLKIT_NO_CPR": "1"}, 120) as terminal:

        def enter(keys, reply):
            terminal.settle(0.2)
            terminal.type(keys)
            terminal.until(reply, 20)

        terminal.until("\n>")
        enter("nick wal\t", "wallet")
        enter("\r", "d10")
        assert library.load().run.typed
        enter("help heat\r", "describe you")
        enter("\x1b[A\r", "describe you")
        enter("\x1b[200~chant\rhelp heat\x1b[201~\r", "describe you")
        assert not library.load().run.typed
        terminal.settle(0.2)
        terminal.type("\x03")
        assert terminal.wait() == 0

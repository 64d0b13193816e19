import json

import pytest

from tests.command import boors, spawn
from tests.session.support import seed_that_ends

FIELDS = {"passages", "error", "corrected", "question", "actions", "rolls", "view", "ending"}
JIB_VIEW = {
    "minute",
    "blocks",
    "cash",
    "take",
    "heat",
    "injuries",
    "chanting",
    "things",
    "carrying",
}


def test_a_reply_has_the_published_shape():
    start, nicked = boors("play", "--json", "--seed", "any", lines=["nick wallet"]).objects
    assert set(start) == set(nicked) == FIELDS
    assert set(start["view"]) >= JIB_VIEW | {"mode", "ranked", "suggestions"}
    assert "wallet" in start["view"]["things"]
    roll = nicked["rolls"][0]
    assert (nicked["actions"], roll["name"], roll["dice"]) == (["nick"], "nick", "d10")
    shown = start["view"]["notes"][start["view"]["suggestions"].index("nick wallet")]
    assert shown.startswith(f"{round(roll['chance'] * 100)}%")


@pytest.mark.parametrize("command", ["daily", "season", "bowl"])
def test_every_mode_speaks_it(command):
    objects = boors(command, "--json", lines=["1", "help", "1"]).objects
    assert [each["error"] for each in objects] == [None] * 4
    assert all(each["view"]["suggestions"] and each["view"]["ranked"] for each in objects)


def test_there_is_exactly_one_object_for_each_line_whatever_is_in_it():
    lines = [b"\xef\xbb\xbflook\r", b"", b"x" * 100_000, b"\xff\xfe", b"a\rb", b"i\xe2\x80\xa8"]
    with spawn("play", "--json", "--no-save") as game:
        out, err = game.communicate(b"\n".join(lines))
    errors = [json.loads(line)["error"] for line in out.splitlines()]
    assert errors == [None, None, "unknown_verb", "too_long", "unknown_verb", "unknown_verb", None]
    assert (game.returncode, err) == (0, b"")


def test_the_same_seed_and_lines_give_the_same_bytes_anywhere():
    seed, lines = seed_that_ends("train")
    typed = "\n".join(["x fan", "verbs", "timer", "nick qqq", *lines, "scores", "hint"]).encode()
    outputs = set()
    for hash_seed, locale in (("1", "C"), ("2", "C.UTF-8")):
        arguments = ("play", "--json", "--no-save", "--seed", seed)
        with spawn(*arguments, PYTHONHASHSEED=hash_seed, LC_ALL=locale) as game:
            outputs.add(game.communicate(typed)[0])
    [output] = outputs
    assert json.loads(output.splitlines()[-1])["ending"]["kind"] == "train"

import json
import signal
import subprocess
import sys

import pytest

from adventure.session import Library
from tests.command import boors, spawn
from tests.session.support import play_to, seed_that_ends


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ("dance", 2, "dance"),
        ("play --feature 17", 2, "11-16"),
        ("play --encounter 21", 2, "1 to 20"),
        ("play --plain --json", 2, "--plain"),
        (f"play --seed {'x' * 201}", 2, "200"),
        ("daily --date 14/03/2031", 2, "14/03/2031"),
        ("scores export", 2, "--csv"),
        ("simulate --policy saint", 2, "dipper"),
        ("daily --date 2999-01-01", 1, "not out yet"),
        ("daily --no-save", 1, "ranked attempt"),
        ("load", 1, "no run"),
        ("load nothing", 1, "nothing"),
        ("replay nothing", 1, "nothing"),
        ("play --pack nowhere", 1, "nowhere"),
        ("check nowhere", 1, "nowhere"),
        ("scores merge nothing.jsonl", 1, "nothing.jsonl"),
        ("scores export --lss splits.lss", 1, "No splits"),
        ("scores export --csv leaderboard.jsonl", 1, "choose another"),
    ],
)
def test_a_failure_is_one_line_that_names_the_cause(arguments, code, cause):
    ran = boors(*arguments.split())
    [line] = ran.err.splitlines()
    assert (ran.code, ran.out) == (code, "")
    assert cause in line


def test_options_work_on_either_side_of_the_command(tmp_path, data_dir):
    assert boors("--data-dir", tmp_path, "play", "--name", "Big Keith").code == 0
    assert "Big Keith" in boors("saves", "--data-dir", tmp_path).out
    assert list(data_dir.iterdir()) == []


def test_a_piped_jib_reaches_the_scores_and_can_be_verified_exported_and_retold(tmp_path):
    seed, lines = seed_that_ends("train")
    ending = boors("play", "--json", "--seed", seed, "--name", "Zoë", lines=lines).objects[-1]
    [row] = json.loads(boors("scores", "--json").out)
    assert (row["name"], row["seed"], row["score"]) == ("Zoë", seed, ending["ending"]["score"])
    assert (row["ranked"], row["typed"]) == (True, False)
    assert row["run_id"] in boors("scores", "--seed", seed.upper()).out
    assert boors("scores", "verify")[:2] == (0, "1 row verified.\n")
    assert boors("replay", row["run_id"], "--json").objects[-1]["view"] == ending["view"]
    boors("replay", row["run_id"], "--text", tmp_path / "story.txt")
    assert "> go left" in (tmp_path / "story.txt").read_text("utf-8")
    boors("scores", "export", "--csv", tmp_path / "all.csv")
    assert row["run_id"] in (tmp_path / "all.csv").read_text("utf-8")


def test_merge_adds_a_friends_row_once_and_verify_exits_1_on_a_bad_one(tmp_path, library):
    friend = Library(tmp_path)
    run_id = play_to(friend).run.run_id
    assert "1 row verified and added" in boors("scores", "merge", friend.folder.leaderboard).out
    assert "1 row already here" in boors("scores", "merge", friend.folder.leaderboard).out
    assert boors("scores", "export", "--lss", tmp_path / "mine.lss").code == 1
    assert boors("scores", "export", "--lss", tmp_path / "x.lss", "--data-dir", tmp_path).code == 0
    path = library.folder.leaderboard
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"score": 123_456}))
    ran = boors("scores", "verify")
    assert ran.code == 1
    assert run_id in ran.err


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("how", ["EOF", "SIGINT", "SIGHUP", "SIGTERM", "SIGKILL"])
def test_however_it_stops_it_resumes_at_the_last_action(library, how):
    # Encounter rows are tried until one opens a conversation.
    for encounter in range(1, 21):
        session = Library(saving=False).new(seed="any", encounter=encounter)
        if "rudd" in [thing.lower() for thing in session.view.things]:
            break
    with spawn("play", "--json", "--seed", "any", "--encounter", str(encounter)) as game:
        game.stdin.write(b"chant\ntalk to rudd\n")
        game.stdin.flush()
        last = [json.loads(game.stdout.readline()) for _ in range(3)][-1]
        if how != "EOF":
            game.send_signal(getattr(signal, how))
            game.wait()
        assert game.communicate() == (b"", b"")
    assert (game.returncode == 0) == (how == "EOF")
    [resumed] = boors("load", "--json").objects
    assert last["question"]
    assert (resumed["view"], resumed["question"]) == (last["view"], last["question"])


def test_a_pipe_loads_no_terminal_library_and_the_title_needs_no_rules():
    script = """
import sys
from adventure.cli import main
from adventure.session import Library
Library().unfinished(), Library().diary(), Library().settings()
assert not {"pydantic", "filelock", "adventure.rules"} & set(sys.modules)
main(["play"])
assert not {"textual", "prompt_toolkit"} & set(sys.modules)
"""
    ran = subprocess.run([sys.executable, "-c", script], input=b"look\n", capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"")


def test_a_reader_that_leaves_early_causes_no_traceback():
    with spawn("play", "--no-save") as game:
        game.stdout.close()
        game.stdin.write(b"look\n")
        game.stdin.close()
        assert game.stderr.read() == b""

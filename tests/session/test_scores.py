import json
import shutil

import pytest

from adventure.session import Library, StorageError, scores
from adventure.session.keeper import Keeper
from tests.session.support import (
    autosave,
    begun,
    finish,
    move,
    play_to,
    rash,
    seed_that_ends,
    send,
    state,
)


def boards(library):
    return {
        (contest.kind, board.title): [row.run_id for row in board.rows]
        for contest in library.contests()
        for board in contest.boards()
    }


def test_a_finished_run_is_one_row_that_verifies(library):
    session = play_to(library)
    send(session, "look", "quit")
    begun(library.load()).close()
    [row] = [json.loads(line) for line in library.folder.leaderboard.read_bytes().splitlines()]
    assert (row["score"], len(row["log"])) == (session.game.ending.score, len(session.game.log))
    assert scores.verify(library) == scores.Audit(verified=1)


def test_replaying_finishing_a_copy_and_merging_twice_leave_one_ranked_row(library, tmp_path):
    session = begun(library.new(seed=seed_that_ends("train")[0]))
    move(session)
    copy = shutil.copy(autosave(session), tmp_path / "copy.json")
    finish(session)
    list(library.replay(session.run.run_id))
    finish(begun(library.load(copy)))
    autosave(session).unlink()
    finish(begun(library.load(copy)))
    theirs = shutil.copy(library.folder.leaderboard, tmp_path / "theirs.jsonl")
    assert [scores.merge(library, theirs).duplicates for _ in range(2)] == [3, 3]
    assert [row.ranked for row in library.rows()] == [True, False, False]


@pytest.mark.parametrize("row_was_written", [False, True])
def test_a_kill_at_the_ending_records_it_exactly_once(library, monkeypatch, row_was_written):
    record = Keeper._record

    def killed(keeper, ending):
        if row_was_written:
            record(keeper, ending)
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(Keeper, "_record", killed)
        with pytest.raises(SystemExit):
            play_to(library)
    begun(library.load())
    assert len(library.folder.leaderboard.read_bytes().splitlines()) == 1


def test_verify_names_junk_a_torn_line_and_an_edited_score(library):
    path = library.folder.leaderboard
    good = play_to(library).run.run_id
    row = json.loads(path.read_bytes())
    forged = json.dumps(row | {"run_id": "forged", "score": row["score"] + 1})
    with path.open("a") as stream:
        stream.write(f"junk\n{forged}\n{forged[:80]}")
    after = play_to(library).run.run_id
    assert [each.run_id for each in library.rows()] == [good, "forged", after]
    audit = scores.verify(library)
    assert [failure.split(":")[0] for failure in audit.failures] == ["line 2", "line 3", "line 4"]
    assert "forged" in audit.failures[1]
    assert audit.verified == 2


@pytest.mark.parametrize(
    "forgery",
    [
        lambda row: {"take": row["take"] + 1000},
        lambda row: {"ending": "dead"},
        lambda row: {"seed": "another"},
        lambda row: {"actions": 1},
        lambda row: {"unranked": "undo"},
        lambda row: {"seconds": 0.5, "splits": [9]},
        lambda row: {"log": row["log"][:-1], "actions": row["actions"] - 1},
        lambda row: {"log": [["board"], *row["log"][1:]]},
        lambda row: {"setup": row["setup"] | {"background": 99}, "ranked": False},
    ],
)
def test_merge_takes_a_friends_true_rows_and_leaves_the_forged(library, tmp_path, forgery):
    friend = Library(tmp_path)
    true = play_to(friend).run.run_id
    row = json.loads(friend.folder.leaderboard.read_bytes())
    with friend.folder.leaderboard.open("a") as stream:
        stream.write(json.dumps(row | forgery(row) | {"run_id": "forged"}))
    [failure] = scores.merge(library, friend.folder.leaderboard).failures
    assert "forged" in failure
    assert [(each.run_id, each.friend) for each in library.rows()] == [(true, True)]


def test_rows_from_other_rules_are_kept_on_boards_of_their_own(library, tmp_path):
    play_to(library)
    row = json.loads(library.folder.leaderboard.read_bytes())
    old = tmp_path / "old.jsonl"
    old.write_text(json.dumps(row | {"run_id": "old", "rules": "0", "score": 10**6}))
    assert scores.merge(library, old) == scores.Audit(unchecked=1)
    assert scores.verify(library) == scores.Audit(verified=1, unchecked=1)
    assert [[r.run_id for r in each.rows] for each in library.contests()] == [
        [row["run_id"]],
        ["old"],
    ]
    with pytest.raises(StorageError, match="rules 0"):
        library.replay("old")


def test_a_file_that_is_no_leaderboard_is_refused_by_name(library, tmp_path):
    (tmp_path / "list.txt").write_text("eggs\nmilk\n")
    (tmp_path / "empty.txt").touch()
    for name in ("list.txt", "empty.txt", "absent.txt"):
        with pytest.raises(StorageError, match=name):
            scores.merge(library, tmp_path / name)
    assert not library.folder.leaderboard.exists()


def test_a_shared_row_does_not_say_where_a_pack_is_kept(library, tmp_path):
    (tmp_path / "extras").mkdir()
    finish(begun(library.new(seed="any", packs=[tmp_path / "extras"])))
    assert json.loads(library.folder.leaderboard.read_bytes())["setup"]["packs"] == ["extras"]
    assert scores.verify(library) == scores.Audit(unchecked=1)


def test_only_a_first_attempt_at_a_chosen_seed_is_on_the_all_time_board(library):
    first = begun(library.new())
    finish(first)
    chosen = first.run.run_id
    first.restart()
    finish(first)
    assert boards(library)["seed", "Score"] == [chosen, first.run.run_id]
    scouted = begun(library.new())
    begun(library.new(seed=scouted.seed))
    finish(scouted)
    assert boards(library)["all_time", "Score"] == [chosen]


def test_the_speed_boards_take_only_typed_runs(library):
    seed, lines = seed_that_ends("train")
    typed = play_to(library)
    play_to(Library(library.folder.root, typed=False))
    pasted = begun(library.new(seed=seed))
    pasted.submit(lines[0], pasted=True)
    pasted.close()
    send(begun(library.load(autosave(pasted))), *lines[1:])
    assert len(boards(library)["seed", "Score"]) == 3
    assert boards(library)["seed", "Any%"] == [typed.run.run_id]


def test_time_is_play_only_and_ignores_the_wall_clock(library, clocks):
    session = begun(library.new(seed="any"))
    clocks.wait(60)
    session.close()
    clocks.wait(4000)
    resumed = begun(library.load())
    clocks.wait(30)
    clocks.wall -= 3600
    finish(resumed)
    clocks.wait(500)
    assert resumed.seconds == library.rows()[0].seconds == 90


def test_splits_are_set_against_the_fastest_earlier_run(library, clocks):
    seed, lines = seed_that_ends("train")

    def race(pace):
        session = begun(library.new(seed=seed))
        first_ten = None
        for count, line in enumerate(lines, 1):
            clocks.wait(pace)
            view = send(session, line).view
            first_ten = first_ten or (view.blocks <= view.distance - 10 and count)
        return session, first_ten

    race(3)
    race(2)
    session, first_ten = race(5)
    splits = session.splits()
    assert splits[0] == ("10 blocks", 5 * first_ten, 2 * first_ten)
    assert splits[-1] == ("Aboard", 5 * len(lines), 2 * len(lines))
    assert len(splits) == session.view.distance // 10 + 1
    assert (f"Seed {seed}, Any%", 3, 3) in session.result().places


def test_the_scrapbook_counts_tales_across_runs(library):
    for number in range(100):
        session = begun(library.new(seed=str(number)))
        while not send(session, rash(session)).ending:
            pass
        if session.game.ending.tales:
            break
    titles = tuple(tale.label for tale in session.game.ending.tales)
    assert session.result().new_tales == titles
    assert {scrap.title: scrap.times for scrap in library.scrapbook() if scrap.times} == (
        dict.fromkeys(titles, 1)
    )
    session.restart()
    while not send(session, rash(session)).ending:
        pass
    assert session.result().new_tales == ()
    assert {scrap.times for scrap in library.scrapbook()} == {0, 2}


def test_a_replay_steps_through_the_same_views_and_dice(library):
    session = library.new(seed="any")
    replies = [session.start(), send(session, "nick wallet"), send(session, "chant oi")]
    steps = list(library.replay(session.run.run_id))
    assert [step.command for step in steps] == ["", "nick wallet", "chant oi"]
    assert [(s.reply.view, s.reply.rolls) for s in steps] == [(r.view, r.rolls) for r in replies]


@pytest.mark.parametrize(("mode", "ending"), [("bowl", "match"), ("season", "season")])
def test_a_match_and_a_season_finish_resume_verify_and_replay(library, mode, ending):
    session = begun(library.new(mode, "any"))
    while not session.game.ending:
        in_turn = getattr(session.view, "phase", "") == "turn" and not session.view.question
        if not in_turn or send(session, "auto").error:
            move(session)
    resumed = library.load()
    assert resumed.start().ranked
    assert state(resumed) == state(session)
    assert [(each.kind, each.rows[0].ending) for each in library.contests()] == [(mode, ending)]
    assert scores.verify(library) == scores.Audit(verified=1)
    assert list(library.replay(session.run.run_id))[-1].reply.ending == session.game.ending


def test_a_saves_replay_tells_the_lines_that_were_read_whatever_came_before(library):
    play_to(library).close()
    session = play_to(library)
    assert session.narrator.stale

    def prose(passages):
        return [passage.text for passage in passages if passage.role == "story"]

    assert prose(library.replay(session.run.run_id).story()) == prose(session.story)


def test_a_replay_words_a_question_as_it_could_be_typed(library):
    session = begun(library.new(seed="chat", encounter=19))
    send(session, "ask teller about dogs")
    (command,) = [step.command for step in library.replay(session.run.run_id) if step.command]
    assert command.startswith("ask ")
    assert "#" not in command

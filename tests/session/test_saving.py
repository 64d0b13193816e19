import errno
import json
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from adventure.session import Library, StorageError
from adventure.session.game import fast_forward
from adventure.storage import files, shelf
from tests.session.support import (
    autosave,
    begun,
    edit,
    finish,
    move,
    play_to,
    send,
    state,
    text,
)

EXAMPLES = Path(__file__).parents[2] / "saves"


@pytest.fixture
def session(library):
    session = begun(library.new(seed="any"))
    send(session, "nick wallet")
    return session


def test_resuming_shows_the_recent_story_and_keeps_the_rank(library, session):
    last = send(session, "chant come on ortland")
    reply = library.load().start()
    assert "> chant come on ortland" in text(reply)
    assert text(last) in text(reply)
    assert (reply.view, reply.ranked) == (last.view, True)


LINES = ["1", "2", "3", "4", "5", "go left", "go right", "look", "x it", "g", "undo", "yes", "zzq"]


@settings(max_examples=20, phases=[Phase.generate])
@given(
    mode=st.sampled_from(["jib", "jib", "season", "bowl"]),
    seed=st.text(min_size=1, max_size=5).filter(str.isalnum),
    lines=st.lists(st.tuples(st.sampled_from(LINES), st.booleans()), min_size=8, max_size=20),
)
def test_saving_and_loading_at_any_point_changes_nothing_that_follows(
    tmp_path_factory, mode, seed, lines
):
    straight = begun(Library(saving=False).new(mode, seed))
    library = Library(tmp_path_factory.mktemp("broken"))
    broken = begun(library.new(mode, seed))
    for line, reload in lines:
        # A question that has not been answered is not an action, and is not kept.
        if reload and not broken.question:
            broken.close()
            broken = begun(library.load(autosave(broken)))
        assert send(broken, line) == send(straight, line)
        if broken.game.ending:
            break
    assert state(broken) == state(straight)


def test_live_reloaded_and_replayed_states_agree_after_every_verb(library):
    from adventure.rules import verbs

    tried = [*verbs.IN_PEACE, *verbs.ANY_TIME, *verbs.DEEDS_ONLY, "kick", "dance"]
    session, done = begun(library.new(seed="verbs")), set()
    for turn, verb in enumerate(tried * 2):
        if session.game.ending:
            session = begun(library.new(seed=f"verbs-{turn}"))
        things = session.view.things + session.view.carrying or ("",)
        line = verb.replace("_", " ")
        for attempt in (f"{line} {things[turn % len(things)]}", line, "1"):
            before = len(session.game.log)
            reply = send(session, attempt)
            if session.question and session.question.on_yes:
                reply = send(session, "yes")
            if len(session.game.log) > before:
                done.update(reply.actions)
                saved = json.loads(autosave(session).read_bytes())
                replayed = fast_forward(session.run.setup, session.game.log.actions)
                assert saved["snapshot"] == state(session) == json.loads(replayed.snapshot())
                assert library.load(autosave(session)).view == session.view
                break
    assert len(done) >= 15


@pytest.mark.parametrize("step", ["write", "fsync", "copy", "replace"])
def test_a_full_disk_is_reported_once_and_the_old_save_still_loads(
    library, session, monkeypatch, step
):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before, opener = state(session), Path.open
    with monkeypatch.context() as patch:
        if step == "write":
            patch.setattr(Path, "open", lambda p, m="r": full() if "w" in m else opener(p, m))
        elif step == "copy":
            patch.setattr(shutil, "copyfile", full)
        else:
            patch.setattr(os, step, full)
        first, second = send(session, "chant"), move(session)
    assert (first.error, first.actions) == (None, ("chant",))
    assert "No space left" in text(first)
    assert "No space left" not in text(second)
    assert state(library.load()) == before
    assert not list(library.folder.saves.glob(".*.tmp"))
    session.close()
    assert state(library.load()) == state(session)


def test_a_whole_jib_can_be_played_without_a_usable_data_folder(tmp_path):
    (tmp_path / "file").touch()
    session = Library(tmp_path / "file" / "data").new(seed="any")
    assert "cannot save" in text(session.start())
    assert send(session, "save pub").error == "refused"
    assert "cannot save" not in text(finish(session))
    assert session.result().places == ()


@pytest.mark.parametrize("damage", [lambda data: data[:300], lambda data: bytes(len(data))])
def test_a_damaged_save_gives_way_to_the_previous_copy_and_is_kept(library, session, damage):
    before, path = state(session), autosave(session)
    send(session, "chant")
    path.write_bytes(damaged := damage(path.read_bytes()))
    assert library.unfinished().name == path.stem
    resumed = library.load()
    reply = resumed.start()
    assert (state(resumed), reply.ranked) == (before, True)
    assert "damaged" in text(reply)
    send(resumed, "chant")
    assert [each.read_bytes() for each in path.parent.glob("*.damaged-*")] == [damaged]


@pytest.mark.parametrize("seed", ["0", "18446744073709551615", "Zoë"])
def test_seeds_round_trip_unchanged(library, seed):
    before = state(begun(library.new(seed=seed)))
    assert (library.load().seed, state(library.load())) == (seed, before)


def test_case_outer_spaces_and_how_an_accent_is_typed_do_not_change_a_seed(library):
    assert state(library.new(seed="Zoë")) == state(library.new(seed="  ZOE\u0308 "))


def test_a_newer_format_is_refused_and_left_alone(library, session):
    path = autosave(session)
    edit(path, lambda data: data.update(format=99))
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer Boors"):
        library.load()
    assert path.read_bytes() == before
    assert "newer" in library.saves()[0].problem


def test_a_save_from_older_rules_plays_on_unranked(library, session):
    edit(autosave(session), lambda data: data.update(rules="0"))
    resumed = library.load()
    assert state(resumed) == state(session)
    assert not resumed.start().ranked
    finish(resumed)
    assert [(row.rules, row.ranked) for row in library.rows()] == [("0", False)]


def test_an_edited_save_plays_on_unranked(library, session):
    edit(autosave(session), lambda data: data["snapshot"]["boor"].update(cash=9999))
    reply = library.load().start()
    assert (reply.view.cash, reply.ranked) == (9999, False)


@pytest.mark.parametrize(
    "content",
    [b"", b"hello", b"[]", b"{}", b'{"format": 1}', b"\x89PNG\r\n\x1a\n\xff", b"[" * 100_000],
    ids=lambda content: repr(content[:13]),
)
def test_a_file_that_is_no_save_is_refused_by_name(library, tmp_path, content):
    path = tmp_path / "holiday.json"
    path.write_bytes(content)
    with pytest.raises(StorageError, match=r"holiday\.json"):
        library.load(path)
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, content)]


def test_a_snapshot_that_the_rules_cannot_use_is_refused_by_name(library, session):
    edit(autosave(session), lambda data: data["snapshot"]["street"].update(place="nowhere"))
    with pytest.raises(StorageError, match=autosave(session).name):
        library.load()


def test_an_oversized_file_and_a_folder_are_refused_unread(library, tmp_path):
    with (tmp_path / "big.json").open("wb") as stream:
        stream.truncate(files.MAX_JSON_BYTES + 1)
    with pytest.raises(StorageError, match="limit of 16 MB"):
        library.load(tmp_path / "big.json")
    with pytest.raises(StorageError, match="not an ordinary file"):
        library.load(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_from_a_windows_editor_loads_still_ranked(library, session, encoding):
    path = autosave(session)
    tidied = json.dumps(json.loads(path.read_bytes()), indent=4, sort_keys=True)
    path.write_text(tidied, encoding, newline="\r\n")
    resumed = library.load()
    assert (state(resumed), resumed.start().ranked) == (state(session), True)


@pytest.mark.parametrize("name", ["../x", "/tmp/x", "..\\x", "CON", "auto-1", "a:b", "x" * 41])
def test_a_name_that_could_leave_the_folder_or_clash_is_refused(data_dir, session, name):
    before = set(data_dir.rglob("*"))
    assert send(session, f"save {name}").error == "refused"
    assert set(data_dir.rglob("*")) == before


def test_nothing_is_overwritten_unasked_whatever_its_case(library, session):
    send(session, "save Pub", "chant")
    path = library.folder.saves / "Pub.json"
    before = path.read_bytes()
    assert "Replace" in send(session, "save pub").view.question
    send(session, "no", "save", "save")
    assert path.read_bytes() == before
    send(session, "save pub", "yes")
    assert files.previous(path).read_bytes() == before
    named = {each.name for each in library.saves() if not each.auto}
    assert named == {"Pub", "save-1", "save-2"}


def test_a_save_at_the_newest_state_loads_ranked_with_no_question(session):
    reply = send(session, "save pub", "look", "restore pub")
    assert (reply.actions, reply.ranked) == (("load",), True)


def test_load_with_no_name_offers_the_saves_by_number(session):
    assert send(session, "load").error == "refused"
    assert send(session, "save outside the pub", "load").view.question
    assert send(session, "1").actions == ("load",)


def test_going_back_is_asked_first_and_unranks_both_copies(library, session):
    earlier, original = state(session), session.run.run_id
    asked = send(session, "save pub", "chant", "load pub")
    assert asked.ranked
    assert "unranked" in asked.view.question
    assert not send(session, "yes").ranked
    assert state(session) == earlier
    move(session)
    reply = library.load(original).start()
    assert (reply.view.chanting, reply.ranked) == (True, False)


def test_only_looking_at_an_earlier_save_costs_nothing(library, session):
    send(session, "save pub", "chant", "quit")
    earlier = library.load("pub")
    assert f"load {session.run.run_id}" in text(earlier.start())
    send(earlier, "look", "quit")
    reply = library.load().start()
    assert (reply.view.chanting, reply.ranked) == (True, True)


def test_a_save_from_before_a_hint_does_not_win_the_rank_back(session):
    assert not send(session, "save pub", "hint", "yes", "load pub").ranked


def test_a_run_carried_to_another_machine_and_back_stays_ranked(library, session, tmp_path):
    away = begun(Library(tmp_path).load(autosave(session)))
    send(away, "chant")
    reply = library.load(autosave(away)).start()
    assert (reply.view.chanting, reply.ranked) == (True, True)


def test_a_new_jib_and_a_second_window_lose_no_other_run(library, session):
    other = begun(library.new(seed="other"))
    move(other)
    send(session, "chant")
    assert state(library.load(autosave(other))) == state(other)
    assert state(library.load(autosave(session))) == state(session)


def test_one_run_in_two_windows_catches_up_and_never_forks(library, session):
    second = begun(library.load())
    send(second, "chant")
    reply = send(session, "go left")
    assert (reply.error, reply.ranked, state(session)) == ("refused", True, state(second))
    move(session)
    second.close()
    assert state(library.load()) == state(session)


def test_only_old_finished_autosaves_are_tidied_away(library, session, monkeypatch):
    monkeypatch.setattr(shelf, "FINISHED_KEPT", 2)
    finished = [play_to(library) for _ in range(2)]
    send(finished[0], "save trophy")
    stray, fresh = (library.folder.saves / f".{name}.tmp" for name in ("stray", "fresh"))
    stray.touch()
    fresh.touch()
    os.utime(stray, (0, 0))
    finished += [play_to(library) for _ in range(2)]
    assert (stray.exists(), fresh.exists()) == (False, True)
    kept = {autosave(each).stem for each in (session, *finished[2:])}
    assert {each.name for each in library.saves()} == {"trophy", *kept}


def test_a_season_is_resumed_until_another_seed_is_asked_for(library):
    season = begun(library.season())
    move(season)
    assert state(library.season()) == state(season)
    assert library.season("other").seed == "other"


def test_a_transcript_holds_the_whole_story_even_after_a_resume(library, session, monkeypatch):
    monkeypatch.setattr("adventure.session.session.RECENT_PASSAGES", 1)
    send(session, "x fan", "chant", "transcript live", "quit")
    send(begun(library.load()), "transcript later")
    live, later = (
        (library.folder.stories / f"{n}.txt").read_text("utf-8") for n in ("live", "later")
    )
    assert "> nick wallet" in live
    assert "> x fan" in live
    assert later.index("> nick wallet") < later.index("> chant")


@pytest.mark.parametrize("name", ["jib", "finished", "season", "match"])
def test_each_example_opens_and_replays_to_its_snapshot(library, name):
    path = EXAMPLES / f"{name}.json"
    before = path.read_bytes()
    session = library.load(path)
    assert not session.start().ranked
    assert list(library.replay(path))[-1].reply.view == session.view
    assert send(session, "look" if session.game.ending else "1").error is None
    assert path.read_bytes() == before


def test_a_run_dropped_in_mid_fight_resumes_in_it(library):
    for number in range(50):
        session = begun(library.new(seed=f"brawl {number}", feature=32))
        if "IN A FIGHT" in send(session, "fight cafe").view.status:
            break
    resumed = library.load(session.run.run_id)
    assert "IN A FIGHT" in resumed.start().view.status
    assert state(resumed) == state(session)

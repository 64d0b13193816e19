import pytest

from adventure.actions import Action
from adventure.events import Event
from adventure.modes.jib import JibMode
from adventure.narration.narrator import Narrator
from adventure.session import Library
from tests.session.support import autosave, begun, move, play_to, send, state, text


@pytest.fixture
def session(library):
    return begun(library.new(seed="any"))


def test_a_number_a_suggestion_and_english_are_the_same_move(library):
    games = [begun(library.new(seed="any")) for _ in range(3)]
    offered = [each.command for each in games[0].view.suggestions]
    lines = [str(offered.index("nick wallet") + 1), "Nick Wallet", "please steal the wallet"]
    replies = [send(game, line) for game, line in zip(games, lines, strict=True)]
    assert [reply.actions for reply in replies] == [("nick",)] * 3
    assert state(games[0]) == state(games[1]) == state(games[2])


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("", "unknown_verb"),
        ("zzxqj", "unknown_verb"),
        ("nick zzxqj", "unknown_noun"),
        ("chant \x1b[2J", "unknown_verb"),
        ("go\x00 left", "unknown_verb"),
        ("chant \ud800", "unknown_verb"),
        ("[/]{zzxqj}", "unknown_verb"),
        ("chant " + "a" * 995, "too_long"),
        ("0", "refused"),
        ("99", "refused"),
        ("undo", "refused"),
        ("oops", "refused"),
        ("odds", "incomplete"),
    ],
)
def test_bad_input_gets_a_reply_and_changes_nothing(session, line, error):
    before = state(session)
    reply = send(session, line)
    assert (reply.error, reply.actions) == (error, ())
    assert text(reply)
    assert state(session) == before


def test_typos_help_and_cancelled_questions_leave_the_same_log(library):
    clean, noisy = begun(library.new(seed="any")), begun(library.new(seed="any"))
    for _ in range(3):
        send(noisy, "asdf", "help", "look", "i", "odds 1", "hint", "no", "timer", "verbs")
        move(clean)
        move(noisy)
        send(noisy, "undo", "n", "restart", "look")
    assert noisy.game.log.actions == clean.game.log.actions
    assert state(noisy) == state(clean)
    assert not noisy.run.unranked


def test_odds_are_the_ones_then_rolled_and_cost_nothing(session):
    before = state(session)
    told = text(send(session, "odds nick wallet"))
    assert state(session) == before
    chance = send(session, "nick wallet").rolls[0].odds.chance
    assert f"{round(chance * 100)}%" in told


def test_a_suggestion_taken_by_number_is_what_again_will_repeat(session):
    offered = [each.command for each in session.view.suggestions]
    send(session, str(offered.index("go left") + 1))
    assert session.memory.parser.last == "go left"


def test_a_chain_stops_at_an_error(session):
    reply = send(session, "chant. nick zzxqj. go left")
    assert (reply.actions, reply.error, reply.view.minute) == (("chant",), "unknown_noun", 0)


def test_a_chain_stops_at_a_new_danger(session, monkeypatch):
    monkeypatch.setattr(JibMode, "alarm", lambda mode: "police" if mode.jib.state.chant else "")
    reply = send(session, "look. chant. go left")
    assert (reply.actions, reply.error) == (("look", "chant"), None)
    assert "was not done" in text(reply)


def test_a_crime_is_never_begun_on_a_guess(session):
    before = state(session)
    reply = send(session, "nick walelt")
    assert "nick wallet" in reply.view.question
    assert state(session) == before
    assert send(session, "1").actions == ("nick",)


def test_a_warning_is_asked_first_and_any_other_command_drops_it(session, monkeypatch):
    preview = JibMode.preview

    def warning_of_chants(mode, action):
        found = preview(mode, action)
        return found._replace(warning=Event("warn.hopeless")) if action.verb == "chant" else found

    monkeypatch.setattr(JibMode, "preview", warning_of_chants)
    assert [each.command for each in send(session, "chant").view.suggestions] == ["yes", "no"]
    assert send(session, "look").view.question is None
    assert send(session, "yes").actions == ()
    assert send(session, "chant", "aye").view.chanting


@pytest.mark.parametrize("broken", [(JibMode, "apply"), (JibMode, "view"), (Narrator, "_tell")])
def test_a_fault_rolls_the_turn_back_and_spares_the_autosave(session, monkeypatch, broken):
    before, saved = state(session), autosave(session).read_bytes()
    real = getattr(*broken)

    def fails_once(*arguments):
        monkeypatch.setattr(*broken, real)
        real(*arguments)
        raise ZeroDivisionError

    monkeypatch.setattr(*broken, fails_once)
    reply = session.submit("nick wallet")
    assert (reply.error, reply.actions, reply.rolls) == ("internal", (), ())
    assert (state(session), session.game.log.actions) == (before, [])
    assert autosave(session).read_bytes() == saved
    assert "ZeroDivisionError" in session.library.folder.fault.read_text()
    assert session.submit("nick wallet").actions == ("nick",)


def test_an_interrupted_turn_is_not_saved_on_the_way_out(library, session, monkeypatch):
    before = state(session)
    with monkeypatch.context() as patch:
        patch.setattr(Narrator, "tell", lambda *_: (_ for _ in ()).throw(KeyboardInterrupt))
        with pytest.raises(KeyboardInterrupt):
            session.submit("chant")
    session.close()
    resumed = library.load()
    assert (state(resumed), resumed.game.log.actions) == (before, [])


@pytest.mark.parametrize("verb", ["undo", "hint"])
def test_the_player_is_asked_before_a_rank_is_lost_and_only_once(library, session, verb):
    send(session, "nick wallet", "chant")
    asked = send(session, verb)
    assert asked.ranked
    assert "unranked" in asked.view.question
    assert not send(session, "yes").ranked
    assert not library.load().start().ranked
    assert send(session, verb).actions == (verb,)


def test_undo_goes_back_a_move_at_a_time_and_cannot_change_the_dice(session):
    start = state(session)
    first = send(session, "nick wallet")
    after_one = state(session)
    send(session, "chant", "undo", "yes")
    assert state(session) == after_one
    send(session, "undo")
    assert (state(session), session.game.log.actions) == (start, [])
    assert send(session, "undo").error == "refused"
    assert send(session, "nick wallet").rolls == first.rolls


def test_practice_options_and_packs_are_unranked(library, tmp_path):
    for option in ({"background": 11}, {"feature": 11}, {"encounter": 1}, {"packs": [tmp_path]}):
        reply = library.new(seed="any", **option).start()
        assert not reply.ranked
        assert "Unranked" in text(reply)


def test_after_the_ending_the_world_is_closed(library):
    session = play_to(library)
    reply = send(session, "chant")
    assert (reply.error, reply.ending.kind) == ("refused", "train")


def test_carrying_on_after_an_arrest_is_a_new_unranked_run(library):
    session = play_to(library, "arrested")
    reply = send(session, "carry on")
    assert (reply.ending, reply.ranked) == (None, False)
    [row] = library.rows()
    assert (row.ending, row.ranked) == ("arrested", True)
    assert row.run_id != session.run.run_id


def test_restart_is_the_same_seed_afresh_and_still_ranked(library, session):
    start = state(session)
    reply = send(session, "chant", "restart", "yes")
    assert (reply.actions, reply.ranked, state(session)) == (("restart",), True, start)
    assert sorted(each.finished for each in library.saves()) == [False, True]


def test_peeking_leaves_no_trace_and_never_acts(session):
    memory, before = session.memory.model_dump(), state(session)
    assert all(session.peek(line) for line in ("sheet", "inventory", "help", "look"))
    assert session.peek("chant") == ()
    assert (session.memory.model_dump(), state(session)) == (memory, before)


def test_every_help_topic_that_is_listed_has_a_page(session):
    listed = send(session, "help").passages[-1].text.split("help ")[1].split(".")[0].split(", ")
    pages = {text(send(session, f"help {topic}")) for topic in listed}
    assert len(pages) == len(listed)
    assert text(send(session, "help zzxqj")) not in pages


def test_no_save_leaves_the_data_folder_alone(data_dir):
    session = play_to(Library(data_dir, saving=False))
    for line in ("save pub", "load pub", "scores", "transcript"):
        assert send(session, line).error == "refused"
    session.close()
    assert list(data_dir.iterdir()) == []


def test_a_second_run_prefers_prose_that_the_first_did_not_use(library):
    def story(library):
        session = play_to(library)
        session.close()
        return session.story, session.game.log.actions

    (first, moves), (second, same_moves) = story(library), story(library)
    assert moves == same_moves
    assert second != first
    assert story(Library(library.folder.root, saving=False))[0] == first


def test_the_computers_moves_are_logged_and_undone_with_the_players(library):
    session = begun(library.new("bowl", "any"))
    while len(session.game.log) == len(session.game.undo_marks):
        before = state(session)
        send(session, "1")
    assert session.game.mode.automatic() is None
    send(session, "undo", "yes")
    assert state(session) == before


def test_each_course_is_as_long_as_it_says(library):
    courses = library.courses()
    assert len({course.seed for course in courses}) == 5
    for course in courses:
        blocks = library.new(seed=course.seed).start().view.blocks
        assert course.about.startswith(f"{blocks} blocks")


def test_the_log_holds_resolved_actions_and_no_looking(session):
    send(session, "look", "x wallet", "chant ortland for ever")
    assert session.game.log.actions == [Action("chant", words="ortland for ever")]

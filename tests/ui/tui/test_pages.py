"""The title and the pages behind it, on a real data folder."""

import re
from datetime import UTC, date, datetime

import pytest

from adventure.session import clock
from adventure.session.reports import clock as stopwatch
from tests.ui.tui.player import play_out


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(*moment):
        monkeypatch.setattr(clock, "now", lambda: datetime(*moment, tzinfo=UTC))

    return set_to


def finish(library, name, seed):
    library.name = name
    session = library.new(seed=seed)
    ending = play_out(session).ending
    session.close()
    return ending


async def test_a_new_jib_takes_a_name_and_a_seed_and_the_title_then_continues_it(play):
    async with play() as player:
        assert "CONTINUE" not in player.text
        await player.press("n")
        await player.rattle("Zoe[/]")
        await player.press("down")
        await player.rattle("wet tuesday\r")
        assert player.app.session.seed == "wet tuesday"
        await player.say("take bottle")
        view = player.app.screen.reply.view
        assert view.boor == "Zoe[/]"
        await player.press("ctrl+c")
        assert player.app.return_code == 0
    async with play() as player:
        assert "Zoe[/]" in player.row("CONTINUE")
        await player.press("enter")
        assert "> take bottle" in player.text
        assert player.app.screen.reply.view == view


async def test_enter_twice_starts_a_jib_and_quit_ends_the_app(play):
    async with play() as player:
        await player.press("enter", "enter")
        assert "STADIUM" in player.text
        await player.say("quit")
        assert player.app.return_code == 0


async def test_the_cursor_on_the_new_jib_page_is_where_enter_will_act(play, library):
    first = library.courses()[0]
    async with play() as player:
        await player.press("n")
        assert re.findall("► +([A-Z ]+[A-Z])", player.text) == ["NAME"]
        await player.press("down", "down")
        assert re.findall("► +([A-Z ]+[A-Z])", player.text) == [first.title.upper()]
        await player.press("enter")
        assert player.app.session.seed == first.seed


async def test_the_first_enter_on_the_scores_watches_the_marked_run(play, library):
    finish(library, "Terry", "one")
    async with play() as player:
        await player.press("s")
        await player.press("enter")
        assert "Terry, seed one" in player.text


async def test_each_standard_course_is_listed_and_a_click_starts_it(play, library):
    courses = library.courses()
    async with play() as player:
        await player.click("NEW JIB")
        assert all(course.title.upper() in player.text for course in courses)
        await player.click(courses[-1].title.upper())
        assert player.app.session.seed == courses[-1].seed


@pytest.mark.parametrize(("key", "mode"), [("b", "bowl"), ("e", "season")])
async def test_the_other_games_start_from_the_title(play, key, mode):
    async with play() as player:
        await player.press(key)
        assert player.app.session.run.setup.mode == mode
        assert player.app.screen.reply.view.suggestions[0].command in player.text


async def test_pages_with_nothing_on_them_say_so(play):
    async with play() as player:
        for key, words in (("l", "Nothing has been"), ("s", "No results yet"), ("t", "0 of")):
            await player.press(key, "down", "right", "w", "enter")
            assert words in player.text
            await player.press("escape")


async def test_saves_show_who_where_and_how_rich_and_a_bad_one_is_named(play, library):
    library.name = "Big Terry"
    session = library.new(seed="any")
    view = session.submit("save pub").view
    session.close()
    (library.folder.saves / "torn.json").write_text('{"[/]')
    async with play(size=(160, 50)) as player:
        await player.press("l")
        assert re.search(f"Big Terry.*{view.city}.* {view.take} ", player.row("PUB"))
        await player.click("TORN")
        assert "torn.json" in player.text
        assert player.app.session is None
        await player.click("PUB")
        assert player.app.screen.reply.view.boor == "Big Terry"


async def test_scores_show_each_board_of_each_contest_and_lead_to_a_replay(play, library):
    ending = finish(library, "[/]=1+1", "one")
    finish(library, "Second Sid", "two")
    async with play() as player:
        await player.press("s")
        await player.click("Seed one")
        assert f" {ending.score:,} " in player.row("[/]=1+1")
        assert "Second Sid" not in player.text
        await player.press("right")
        assert ("[/]=1+1" in player.text) == (ending.kind == "train")
        await player.click("Grand")
        assert "[/]=1+1" not in player.text, "he stole nothing"
        await player.press("right", "enter")
        assert "[/]=1+1, seed one" in player.text
        await player.press("escape")
        assert "Seed two" in player.text


async def test_a_long_board_shows_its_best_first_and_says_how_many_there_are(play, library):
    finish(library, "Terry", "one")
    row = library.rows()[0]
    rows = [
        row.model_copy(update={"run_id": f"r{n}", "name": f"Boor {n}", "score": n, "seconds": 75})
        for n in range(1, 5001)
    ]
    library.rows = lambda: rows
    async with play() as player:
        await player.press("s")
        assert re.search(f" 1 +Boor 5000 +5,000 +{stopwatch(75)}", player.text)
        assert "top 1,000 of 5,000" in player.text
        await player.press("tab", "end")
        assert re.search("1000 +Boor 4001", player.text)


async def test_the_scrapbook_marks_what_has_been_told(play, library):
    first, second, *rest = library.scrapbook()
    library.scrapbook = lambda: [first, second._replace(times=3), *rest]
    async with play(size=(160, 50)) as player:
        await player.press("t")
        assert f"1 of {len(rest) + 2} tales told" in player.text
        assert f"■ {second.title} ×3" in player.text
        assert f"□ {first.title}" in player.text


async def test_the_daily_page_has_twist_streak_countdown_and_calendar(play, library, set_clock):
    for day in (8, 9):
        set_clock(2027, 3, day, 12)
        ending = play_out(library.daily()).ending
    set_clock(2027, 3, 10, 21, 15, 30)
    async with play() as player:
        await player.press("d", "right")
        assert library.twist(date(2027, 3, 10))[0] in player.text
        for fact in ("Streak: 2 days", "MARCH 2027", "in 02:44:30", "Kick off"):
            assert fact in player.text
        assert player.find("► 10")[1] == player.find(" 14 ")[1], "a Wednesday, in Sunday's week"
        await player.press("left", "y")
        x, y = player.find("► 9")
        result = str(ending.score) if ending.kind == "train" else "lost"
        assert player.rows[y + 1][x - 2 : x + 3].strip() == result
        assert player.app.clipboard == library.card(date(2027, 3, 9)) != ""
        assert "Practise" in player.text
        await player.press("right", "enter")
        assert player.app.session.is_daily
        assert player.app.screen.reply.ranked


async def test_a_replay_plays_by_itself_pauses_and_steps_both_ways(play, library):
    session = library.new(seed="any")
    for line in ("take bottle", "drop bottle", "take bottle", "save three"):
        session.submit(line)
    session.close()
    async with play(replay=library.replay("three")) as player:
        await player.press("space")
        assert "PAUSED" in player.text
        await player.press("right", "right")
        assert "2 of 3" in player.text
        assert "> drop bottle" in player.text
        await player.press("left")
        assert "1 of 3" in player.text
        assert player.text.count("> drop bottle") == 1
        assert "> drop bottle" in player.rows[-3] + player.rows[-2], "only as what comes next"
        await player.press("f", "f", "f")
        for _ in range(200):
            await player.pilot.pause(0.05)
            if "3 of 3" in player.text:
                break
        assert "3 of 3" in player.text
        await player.press("w")
        (story,) = library.folder.stories.iterdir()
        assert "> drop bottle" in story.read_text("utf-8")
        await player.press("escape")
        assert "NEW JIB" in player.text

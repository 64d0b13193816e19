"""The play screen, fed with replies made by hand."""

import asyncio
import re

import pytest

from adventure.reply import Entry, Suggestion, View
from tests.ui.tui.player import SUGGESTIONS, Scripted, reply

SCENE = "A geezer dozes by the watch stall, and his wallet is taking the air."


async def test_the_header_gives_place_clock_train_heat_route_and_money(play):
    async with play(Scripted()) as player:
        place, route = player.rows[:2]
        for fact in ("VARNESSE", "Tanners' Row", "18:10", "train in 50 min", "Heat ■■□□□"):
            assert fact in place
        assert "STATION 30 blocks" in route
        assert re.search("take 212 +tales 150 +cash 26", route)
        assert abs(route.count("━") - route.count("┄")) <= 1, "30 of 60 blocks is half way"
        assert "drunk · on a roll" in player.text


async def test_the_last_train_is_announced_in_words(play):
    async with play(Scripted(reply(trains=(Entry("20:30", 40),), train_in=10))) as player:
        assert "last train in 10 min!" in player.rows[0]


async def test_header_and_departures_pass_over_trains_that_he_cannot_walk_to(play, library):
    # 110 blocks are 110 minutes on foot, and the first two trains go after 90 and 120.
    async with play(library.new(seed=library.courses()[-1].seed), (160, 50)) as player:
        assert "train in 120 min (19:10, 80%)" in player.text
        assert re.search(r"18:40 +TOO FAR +100%", player.text)
        assert re.search(r"19:10 +ORTLAND +YOURS +80%", player.text)
        await player.resize(80, 24)
        assert "110 blocks" in player.rows[1]


async def test_with_every_train_out_of_reach_none_is_counted_down(play):
    async with play(Scripted(reply(out_of_reach=2, train_in=80)), (160, 50)) as player:
        assert "last train 19:30, out of reach" in player.text
        assert "80 min" not in player.text
        assert player.text.count("TOO FAR") == 2


async def test_wordy_suggestions_leave_the_story_ten_rows_and_the_exits_their_things(play):
    glimpse = "a small café, flag flying; a lotto ticket, folded small; a very proper fruit stand"
    wordy = [Suggestion(f"nick hat {n}", "60%, decent, +2 Heat, else police 6in6") for n in "abcde"]
    wordy += [Suggestion(f"go {way}", glimpse) for way in ("left", "right", "side street")]
    endless = [Suggestion(f"do thing {n}", "70%, " + "and more " * 20) for n in range(16)]
    game = Scripted(*(reply(suggestions=each) for each in (wordy, endless[:9], endless)))
    async with play(game) as player:
        assert player.text.count("else police 6in6") == 5
        assert re.search("café.*lotto ticket.*fruit stand", player.row("go side street"))
        for count in (9, 16):
            assert player.app.screen.story.size.height >= 10
            await player.say("wait")
            assert player.text.count("70%") == count
        assert player.app.screen.story.size.height >= 10


async def test_on_a_tall_screen_notes_line_up_whether_or_not_they_have_odds(play):
    async with play(Scripted(), (160, 50)) as player:
        assert player.find("decent")[0] == player.find("teenagers")[0]


@pytest.mark.parametrize("size", [(80, 24), (160, 50), (60, 30)])
async def test_no_suggestion_loses_its_odds_or_its_stakes(play, size):
    async with play(Scripted(), size) as player:
        region = player.app.screen.suggestions.region
        shown = " ".join(player.rows[region.y : region.bottom]).replace(",", "").split()
        for number, (command, note, _) in enumerate(SUGGESTIONS, 1):
            assert f"{number} {command}" in player.text
            for word in note.replace(",", "").split():
                shown.remove(word)
        assert player.app.screen.story.size.height >= 10


async def test_a_suggestion_is_taken_by_number_or_click_and_echoed_as_its_command(play):
    game = Scripted()
    async with play(game) as player:
        await player.say("4")
        await player.click("go right")
        assert game.heard == ["4", "7"]
        assert "> chant" in player.text
        assert "> go right" in player.text


async def test_clicks_examine_things_or_finish_a_command_and_never_take_the_focus(play):
    game = Scripted(reply(SCENE), reply("He stirs."))
    async with play(game) as player:
        assert player.style("geezer").underline
        assert not player.style("dozes").underline
        await player.click("stall, and")
        await player.click("dozes")
        await player.rattle("nick")
        await player.click("wallet is")
        assert game.heard == ["examine watch stall"]
        assert player.typed == "nick geezer's wallet"


async def test_things_in_a_street_left_behind_are_no_longer_offered(play):
    onward = reply(("system", "Wet Lane"), "Puddles.", street="Wet Lane", things=())
    async with play(Scripted(reply(SCENE), onward)) as player:
        await player.say("go left")
        assert "WET LANE ━" in player.text
        assert not player.style("geezer").underline


async def test_speech_dice_hints_and_reports_differ_without_colour(play):
    told = reply(
        "Story.",
        ("speech", "Speech."),
        ("roll", "Nick = 8 · d10 rolls 4 · got it"),
        ("hint", "Hint."),
        ("system", "Report."),
    )
    async with play(Scripted(told)) as player:
        marks = {
            player.row(word).strip()[0] for word in ("Story", "Speech", "rolls", "Hint", "Report")
        }
        assert len(marks) == 5
        assert "Nick = 8 · d10 rolls 4 · got it" in player.words


async def test_a_long_reply_is_read_from_its_top_and_enter_reads_on(play):
    game = Scripted(reply("Rain."), reply(*(f"Verse {n}." for n in range(1, 21))))
    async with play(game) as player:
        await player.say("chant")
        assert "> chant" in player.text
        assert "Verse 20." not in player.text
        assert re.search(r"▼ \d+ more lines", player.text)
        await player.press("enter")
        assert "Verse 20." in player.text
        assert "▼" not in player.text
        assert game.heard == ["chant"]
        await player.press("pageup")
        assert "Verse 1." in player.text


def verses(count):
    return reply(*(f"Verse {n}." for n in range(1, count + 1)))


async def test_a_command_typed_over_unread_text_skips_none_of_it(play):
    game = Scripted(verses(30), reply("First answer."), reply("Second answer."))
    async with play(game) as player:
        seen = player.text
        for line in ("wait", "chant", ""):
            await player.say(line)
            seen += player.text
        assert game.heard[:2] == ["wait", "chant"]
        assert all(f"Verse {n}." in seen for n in range(1, 31))
        assert "First answer." in seen
        assert "Second answer." in player.text


async def test_scrolling_back_over_what_was_read_does_not_hold_up_the_next_reply(play):
    async with play(Scripted(verses(30), reply("An answer."))) as player:
        await player.press("pagedown", "pagedown", "pageup", "pageup")
        await player.say("wait")
        assert "An answer." in player.text


@pytest.mark.parametrize(("count", "keys"), [(90, ()), (30, ("f6",))])
async def test_far_behind_or_against_the_clock_the_story_skips_and_says_so(play, count, keys):
    async with play(Scripted(verses(count), reply("An answer."))) as player:
        await player.press(*keys)
        await player.say("wait")
        assert "An answer." in player.text
        assert "some unread" in player.text


async def test_escape_leaves_at_once_unless_that_would_lose_the_run(play, library):
    async with play(library.new(seed="any")) as player:
        await player.press("escape")
        assert "CONTINUE" in player.text
    library.saving = False
    async with play(Scripted()) as player:
        await player.press("escape")
        assert "Press Esc again to lose this run" in player.text
        await player.press("x", "backspace", "escape")
        assert "STADIUM" in player.text
        await player.press("escape")
        assert "NEW JIB" in player.text


async def test_help_on_the_pitch_is_about_the_pitch(play, library):
    async with play(library.new("bowl")) as player:
        await player.press("f1")
        assert "blitz" in player.text
        assert "nick wallet" not in player.text


async def test_the_story_wraps_again_on_a_resize_and_can_be_selected_and_copied(play):
    async with play(Scripted(reply(SCENE))) as player:
        assert SCENE in player.text
        await player.resize(50, 24)
        assert SCENE not in player.text
        assert SCENE in player.words
        x, y = player.find("dozes")
        await player.pilot.mouse_down(offset=(x, y))
        await player.pilot.hover(offset=(x + 11, y))
        await player.pilot.mouse_up(offset=(x + 11, y))
        await player.press("ctrl+c")
        assert player.app.clipboard.startswith("dozes by")
        assert player.app.is_running


async def test_only_the_newest_paragraphs_are_kept(play):
    game = Scripted(*(reply(f"Turn {n}.") for n in range(601)))
    async with play(game) as player:
        story, heights = player.app.screen.story, []
        for _ in range(2):
            for _ in range(300):
                player.app.screen.submit("wait")
            await player.settle()
            heights.append(story.virtual_size.height)
        assert "Turn 600." in player.text
        assert heights[0] == heights[1]


async def test_side_panels_come_with_width_and_f2_shows_the_same_without_them(play):
    panels = ("a gilt clock", "186", "Pie in the Eye", "DEPARTURES", "19:30", "80%")
    async with play(Scripted()) as player:
        assert not any(fact in player.text for fact in panels)
        await player.press("f2")
        assert all(fact in player.text for fact in panels)
        await player.press("escape")
        for size in ((120, 30), (160, 50)):
            await player.resize(*size)
            assert all(fact in player.text for fact in panels)


async def test_help_and_the_sheet_open_and_close_and_leave_the_typing_alone(play):
    game = Scripted()
    async with play(game) as player:
        await player.rattle("thr")
        await player.click("F1 help")
        assert "HOW TO PLAY" in player.text
        await player.press("f1", "f3")
        assert "All about your sheet." in player.text
        await player.press("escape", "o", "w", "enter")
        assert game.heard == ["throw"]


async def test_the_sheet_sets_the_boors_knacks_and_sums_as_tables(play, library):
    async with play(library.new(seed="any"), (160, 50)) as player:
        await player.press("f3")
        for title in ("ATTRIBUTES ━", "KNACKS ━", "CHECKS ━"):
            assert title in player.text


async def test_a_command_quoted_in_a_hint_can_be_clicked_into_the_prompt(play):
    game = Scripted(reply(("hint", "Try “odds chant”, or `verbs`.")))
    async with play(game) as player:
        await player.click("odds chant")
        assert player.typed == "odds chant"
        await player.click("verbs")
        assert player.typed == "verbs"
        assert game.heard == []


async def test_a_mode_with_no_board_of_its_own_is_drawn_from_the_common_fields(play):
    local = View(
        mode="somewhere new",
        title="The Dog and Bailiff",
        status=("in debt",),
        question="What'll it be?",
        suggestions=(Suggestion("buy pint", "costs 2"),),
    )
    async with play(Scripted(reply(), reply(view=local), reply()), (160, 50)) as player:
        await player.say("board")
        for fact in ("THE DOG AND BAILIFF", "in debt", "What'll it be?", "1 buy pint", "costs 2"):
            assert fact in player.text
        assert "STADIUM" not in player.text
        assert "DEPARTURES" not in player.text
        await player.say("leave")
        assert "STADIUM" in player.text
        assert "BAILIFF" not in player.text


async def test_the_timer_is_optional_shows_splits_and_is_remembered(play, library):
    async with play(Scripted(), (160, 50)) as player:
        assert "1:23.4" not in player.text
        await player.press("f6")
        assert "+4.0" in player.row("1:23.4")
        assert re.search(r"10 blocks +−2.5 +0:20.0", player.text)
        assert re.search(r"Aboard +1:39.0", player.text)
    assert library.settings()["timer"] is True


async def test_restarting_takes_two_presses_and_clears_the_story(play):
    game = Scripted()
    async with play(game) as player:
        await player.press("f5")
        await player.say("wait")
        await player.press("f5")
        assert game.heard == ["wait"]
        await player.press("f5")
        assert game.heard == ["wait", "(restart)"]
        assert "From the top." in player.text
        assert "Rain." not in player.text


async def test_an_unranked_run_says_so(play):
    async with play(Scripted(reply(), reply(ranked=False))) as player:
        assert "unranked" not in player.text
        await player.say("undo")
        assert "unranked" in player.text


async def test_a_tiny_terminal_still_takes_commands(play):
    game = Scripted()
    async with play(game, (20, 6)) as player:
        await player.say("wait")
        for key in ("f1", "f2", "f3", "f4"):
            await player.press(key, "escape")
        await player.resize(80, 24)
        assert game.heard == ["wait"]
        assert "> wait" in player.text


async def test_the_vocabulary_is_loaded_with_no_key_pressed(play):
    session = Scripted()
    async with play(session):
        assert await asyncio.wait_for(session.warmed.wait(), 20)

from adventure.bowl.pitch import NAMED, X, Y
from tests.bowl.street import PUSH, Street
from tests.bowl.table import Table
from tests.ui.tui.player import Scripted, reply


def scene():
    street = Street()
    street.ours("d10", ball=True), street.ours("b12")
    street.theirs("c13"), street.theirs("f16", state="prone"), street.theirs("g20", state="stunned")
    return street


def showing(street):
    return Scripted(reply("Play.", view=Table.of(street).mode.view()))


async def click(player, square):
    left, top = player.find(" 1  2  3  4 ")
    await player.pilot.click(offset=(left + 3 * X[NAMED[square]] + 1, top + 1 + Y[NAMED[square]]))
    await player.settle()


async def test_the_whole_street_fits_80_by_24_with_no_meaning_in_colour_alone(play):
    async with play(showing(scene())) as player:
        rows = {row[0]: row for row in player.rows[2:9]}
        assert list(rows) == list("abcdefg")
        assert player.rows[1].rstrip().endswith("25 26")
        for square, mark in {
            "d10": "(●)",
            "b12": "(3)",
            "c13": "[2]",
            "f16": "└3┘",
            "g20": "┌4┐",
        }.items():
            assert rows[square[0]].index(mark) == 1 + 3 * X[NAMED[square]]
        assert "(●) 2 with the ball" in player.text
        assert "end turn" in player.text


async def test_keys_pick_a_player_show_the_odds_and_commit(play):
    session = showing(scene())
    async with play(session) as player:
        await player.press("tab", "tab", "tab")
        assert "67" in player.rows[2]
        await player.press("left")
        assert "(3) move b11 · 67%, dodge 3+" in player.words
        await player.press("right", "right", "down")
        assert "(3) block [2] · 33% floored, 33% you fall" in player.words
        assert session.heard == []
        await player.press("tab", "enter")
        assert session.heard == ["(3) blitz [2]"]


async def test_one_click_shows_the_odds_and_a_second_commits(play):
    session = showing(scene())
    async with play(session) as player:
        await click(player, "d10")
        await click(player, "e11")
        assert session.heard == []
        await click(player, "e11")
        assert session.heard == ["(2) move e11"]


async def test_clicking_a_team_mate_twice_picks_him_and_never_throws_the_ball(play):
    session = showing(scene())
    async with play(session) as player:
        for square in ("d10", "b12"):
            await click(player, square)
        await player.click("pass to 3 off the top wall")
        assert "% caught" in player.words
        await player.click("pick him")
        await click(player, "b12")
        assert session.heard == []
        assert "67" in player.rows[2]


async def test_a_push_is_answered_on_the_street(play):
    street = scene()
    street.order(street.game.sides[0][2], "block", "c13", block=PUSH)
    session = showing(street)
    async with play(session) as player:
        assert player.text.count(" ? ") == 3
        await click(player, "d14")
        await click(player, "d14")
        assert session.heard == ["push d14"]


async def test_escape_lets_go_and_a_wide_terminal_gains_the_team_sheets(play):
    async with play(showing(scene()), size=(140, 40)) as player:
        assert "┌4┐ P6, move 6 str 3 agi 3 arm 8 stunned" in player.words
        await player.press("tab")
        assert " + " in player.rows[3]
        await player.press("escape")
        assert " + " not in player.rows[3]


async def test_a_real_match_starts_from_the_team_table(play, library):
    async with play(library.new("bowl", "test")) as player:
        assert "the Ballet School" in player.text
        await player.say("build miners")
        await player.say("hire 2 hewers")
        assert "hewer 2/6 70,000" in player.words
        await player.say("play dockers")
        await player.say("yes")
        assert "DOCKERS → 0–0" in player.text
        assert "F2 teams" in player.text
        await player.press("f2")
        assert "TEAMS" in player.rows[0]


async def test_the_first_turn_and_its_lesson_fit_the_screen(play, library):
    async with play(library.new("bowl", "dusty-bus-619")) as player:
        for line in ("play dockers", "we want the ball", "ok let's go"):
            await player.say(line)
        assert "A number alone takes a suggestion." in player.words
        assert "guards the pick-up" in player.words
        assert "▼" not in player.text

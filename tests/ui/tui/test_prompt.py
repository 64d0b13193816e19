from textual import events

from tests.ui.tui.player import Scripted


async def test_lines_typed_ahead_stay_apart_and_keep_their_corrections(play):
    game = Scripted()
    async with play(game) as player:
        await player.rattle("north\rtake lamb\bp\rjunk\x15nick wal\t\rsouth")
        assert game.heard == ["north", "take lamp", "nick wallet"]
        assert player.typed == "south"


async def test_history_goes_back_and_returns_to_what_was_being_typed(play):
    async with play(Scripted()) as player:
        await player.rattle("look\rchant\rchant\rdra")
        seen = []
        for key in ("up", "up", "up", "down", "down"):
            await player.press(key)
            seen.append(player.typed)
        assert seen == ["chant", "look", "look", "chant", "dra"]


async def test_a_completion_shows_in_line_and_is_only_sent_once_taken(play):
    game = Scripted()
    async with play(game) as player:
        await player.rattle("ni")
        assert "> nick wallet" in player.text
        await player.rattle("\rni\t\t\rni")
        await player.press("right", "enter")
        assert game.heard == ["ni", "nick watch", "nick wallet"]


async def test_a_paste_keeps_every_line_waits_for_enter_and_is_declared(play):
    game = Scripted()
    async with play(game) as player:
        player.app.post_message(events.Paste("take stone\r\n\r\ngo \x1bleft\n"))
        await player.settle()
        assert game.heard == []
        await player.rattle("\rlook\r")
        assert game.heard == ["take stone. go  left", "look"]
        assert game.pasted == [True, False]


async def test_a_huge_paste_is_refused_by_the_game_and_does_not_flood_the_story(play, library):
    async with play(library.new(seed="any")) as player:
        player.app.post_message(events.Paste("chant " * 200_000))
        await player.press("enter")
        assert player.app.screen.reply.error == "too_long"
        assert player.text.count("chant") < 50


async def test_escape_clears_the_line_before_it_leaves(play):
    async with play(Scripted()) as player:
        await player.rattle("nick")
        await player.press("escape")
        assert player.typed == ""
        await player.press("escape")
        assert "NEW JIB" in player.text

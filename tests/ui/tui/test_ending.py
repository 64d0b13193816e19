import re
import time

import pytest

from adventure.reply import Ending, Entry, Suggestion
from adventure.session.records import Par, Place, Result
from adventure.ui.tui import art
from tests.ui.tui.player import Scripted, play_out, reply

HOME = Ending(
    "train",
    score=400,
    title="Aboard",
    headline="Local man returns with clock",
    haul=(Entry("a gilt clock", 186), Entry("a hat", 164)),
    tales=(Entry("Pie in the Eye", 150),),
    take=350,
    share=80,
)
PAR = Par(score=650, tales=1)
CARD = "Boors daily, 2 January\nI got home."


async def test_the_count_waits_until_the_whole_ending_has_been_shown(play):
    last = reply(*(f"Mile {n}." for n in range(1, 26)), ending=HOME, suggestions=())
    game = Scripted(reply(), last)
    async with play(game) as player:
        await player.say("board")
        assert "Mile 1." in player.text
        await player.press("enter")
        assert "Mile 25." in player.text
        await player.press("enter")
        assert "FULL TIME" in player.text
        await player.press("escape")
        assert "Mile 25." in player.text
        assert game.heard == ["board"]


async def test_the_count_has_the_paper_the_sum_par_rank_and_a_card_to_copy(play):
    result = Result(83.45, 41, "", (Place("Daily, Score", 2, 9),), CARD, ("Pie in the Eye",), PAR)
    async with play(Scripted(reply(ending=HOME), result=result)) as player:
        await player.press("enter")
        for line in (
            "LOCAL MAN RETURNS WITH CLOCK",
            r"Take 350 \+ tales 150",
            "keeps 80%",
            "ABOARD ━+ score 400",
            "a gilt clock ·+ 186",
            r"Pie in the Eye \(new\) ·+ 150",
            "Par 650 ·+ 250 short",
            "1:23.4, 41 actions",
            "Daily, Score ·+ No. 2 of 9",
            "I got home.",
        ):
            assert re.search(line, player.text), line
        await player.press("y")
        assert player.app.clipboard == CARD


async def test_a_daily_shows_its_whole_card_and_names_another_go_as_practice(play):
    places = tuple(Place(f"Daily, {board}", 1, 1) for board in ("Score", "Any%", "Grand"))
    laden = HOME._replace(haul=HOME.haul * 12)
    game = Scripted(reply(ending=laden), result=Result(1, 1, "", places, CARD, (), PAR))
    game.is_daily = True
    async with play(game) as player:
        await player.press("enter")
        for words in (*CARD.splitlines(), "the computer", "fastest aboard", "fastest with 1,000"):
            assert words in player.text
        assert "practise (unranked)" in player.rows[-1]
        assert "same seed" not in player.text


async def test_a_score_of_nothing_gives_its_reason(play):
    stranded = HOME._replace(kind="stranded", score=0, share=0)
    async with play(Scripted(reply(ending=stranded))) as player:
        await player.press("enter")
        for words in ("scores only if", "The 500 he had made", "HAUL, LOST"):
            assert words in player.text


async def test_the_big_figures_count_up_to_the_score_even_on_a_busy_machine(play):
    async with play(Scripted(reply(ending=HOME))) as player:
        player.app.animation_level = "full"
        await player.press("enter")
        player.app.call_later(lambda: time.sleep(0.3))
        total = [line.plain for line in art.figures("400", "red")]
        for _ in range(100):
            await player.pilot.pause(0.05)
            if all(line in player.text for line in total):
                break
        assert total == ["█ █ █▀█ █▀█ ", "▀▀█ █ █ █ █ ", "  ▀ ▀▀▀ ▀▀▀ "]
        assert all(line in player.text for line in total)


async def test_carrying_on_is_offered_only_when_the_game_allows_it(play):
    nicked = Ending("arrested", 0, "Arrested")
    game = Scripted(
        reply(ending=nicked, suggestions=(Suggestion("carry on"),)),
        reply(ending=nicked, suggestions=()),
        result=Result(5, 2, "You took a move back."),
    )
    async with play(game) as player:
        await player.press("enter")
        assert "You took a move back." in player.text
        await player.click("carry on")
        await player.press("enter", "c")
        assert "carry on" not in player.rows[-1]
        assert game.heard == ["carry on"]


async def test_a_real_ending_leads_to_its_boards_and_to_the_same_seed_again(play, library):
    play_out(library.new())
    session = library.new(seed="any")
    score = play_out(session).ending.score
    async with play(session, (160, 50)) as player:
        await player.click(": the final score")
        assert f"score {score:,}" in player.text
        await player.press("f4")
        assert "► Seed any" in player.text
        await player.press("escape", "s")
        assert player.app.session.seed == "any"
        assert player.app.screen.reply.view.minute == 0
        assert "the final score" not in player.text


@pytest.mark.parametrize(("key", "shown"), [("n", "STADIUM ●"), ("t", "NEW JIB")])
async def test_an_ending_leads_to_a_new_jib_or_the_title(play, key, shown):
    game = Scripted(reply(ending=HOME))
    async with play(game) as player:
        await player.press("enter", key)
        assert shown in player.text
        assert game.closed

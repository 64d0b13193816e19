"""Text stays text, and colours can be read."""

import unicodedata
from pathlib import Path

import pytest
from rich.cells import cell_len
from textual.color import Color

from adventure.reply import Ending, Entry, Suggestion
from adventure.session.records import Place, Result
from adventure.ui import tui
from adventure.ui.tui.look import DARK, LIGHT
from tests.ui.tui.player import Scripted, reply

AWKWARD = "[/] [/ [b]x \x1b[2J\x9b\u2028\u202e"


def is_clean(text):
    return not any(unicodedata.category(c) in ("Cc", "Cf", "Zl") for c in text.replace("\n", ""))


async def test_markup_and_control_codes_are_shown_as_text_wherever_they_turn_up(play):
    told = reply(
        *((role, AWKWARD) for role in ("story", "speech", "roll", "hint", "system")),
        street=AWKWARD,
        boor=AWKWARD,
        status=(AWKWARD,),
        things=(AWKWARD,),
        pockets=(Entry(AWKWARD, 1),),
        suggestions=(Suggestion(AWKWARD, AWKWARD),),
        ending=Ending("train", 1, AWKWARD, AWKWARD, haul=(Entry(AWKWARD, 1),)),
    )
    game = Scripted(told, result=Result(1, 1, AWKWARD, (Place(AWKWARD, 1, 1),), AWKWARD))
    async with play(game, (160, 50)) as player:
        await player.say("[/")
        assert "> [/" in player.text
        for keys in ((), ("f2",), ("escape", "enter")):
            await player.press(*keys)
            assert "[/] [/ [b]x" in player.text
            assert is_clean(player.text)


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        linear = [
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
            for part in Color.parse(colour).normalized
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=lambda theme: theme.name)
def test_every_colour_of_text_stands_out_from_its_ground(theme):
    extra = theme.variables
    inks = [theme.foreground, theme.primary, theme.secondary, theme.accent, extra["faded"]]
    inks += [theme.success, theme.error]
    pairs = [(ink, paper) for ink in inks for paper in (theme.background, theme.surface)]
    pairs += [(extra[ink], extra["board"]) for ink in ("amber", "chalk", "soot", "siren")]
    pairs += [(extra["chalk"], extra["scarf"])]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


async def test_f7_repaints_the_story_in_the_other_theme_and_is_remembered(play):
    async with play(Scripted()) as player:
        assert player.style("Rain.").bgcolor.name == DARK.background
        await player.press("f7")
        assert player.style("Rain.").bgcolor.name == LIGHT.background
        assert player.style("Rain.").color.name == LIGHT.foreground
        assert player.style("70%").color.triplet.green < 128
    async with play() as player:
        assert player.app.theme == LIGHT.name


async def test_no_color_leaves_the_terminal_its_own_colours(play, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with play(Scripted(reply("Rain.", status=("POLICE",)))) as player:
        styles = [segment.style for strip in player.strips for segment in strip if segment.style]
        colours = {colour for style in styles for colour in (style.color, style.bgcolor) if colour}
        assert all(colour.is_default for colour in colours)
        assert "POLICE" in player.text


def test_nothing_is_drawn_with_a_character_that_terminals_may_make_wide():
    source = "".join(path.read_text("utf-8") for path in Path(tui.__file__).parent.rglob("*.py"))
    # Those below the astral planes that a terminal may show as emoji.
    emoji = set("▶◀▪▫◻◼◽◾☀☁☎☑☠☺♠♣♥♦⚠⚡⚪⚫⚽✔✖❤➡⬅⬆⬇⭐↔↕")
    assert {c for c in source if c > "~" and (cell_len(c) != 1 or c in emoji)} == set()

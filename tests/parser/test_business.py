"""Lines that the rules have no action for get the answer that was written for the scene."""

from pathlib import Path

import pytest

from adventure.catalog import business
from adventure.parser import Understood
from adventure.rules import arrivals
from adventure.rules.state import Item
from tests.parser.street import CATALOG
from tests.rules.support import WIN, Play

PACK = str(Path(__file__).parents[2] / "docs" / "example-pack")


@pytest.fixture
def play():
    play = Play(packs=(PACK,))
    play.meet("busker")
    return play


@pytest.mark.parametrize(
    "line",
    [
        "play accordion",
        "play",
        "squeeze the busker's accordion",
        "I'd like to play the accordion, please",
        "can I play his accordion?",
        "playing accordion",
        "play acordion",
    ],
)
def test_business_is_found_however_it_is_worded(play, line):
    before = play.mode.snapshot()
    assert "a window shuts" in play.do(line).text
    assert play.mode.snapshot() == before


@pytest.mark.parametrize(
    ("line", "verb"),
    [("examine accordion", "examine"), ("borrow cap", "nick"), ("play chess", "contest")],
)
def test_it_leaves_other_commands_alone(play, line, verb):
    assert play.parser.peek(line, play.mode).actions[0].verb == verb


def test_it_must_account_for_every_real_thing_named(play):
    play.carry("knife")
    assert play.preview("fix accordion with knife").action.verb != "business"


def test_helping_somebody_pleases_him_once(play):
    before = play.chance("patter busker")
    play.do("help him mend the accordion")
    assert "a thumb on the puncture" in play.text
    assert play.modifiers("patter busker")["impression"] == 2
    assert play.chance("patter busker") > before
    assert not play.preview("mend accordion").acts


def test_a_line_that_means_a_command_is_shown_as_that_command(play):
    reading = play.parser.peek("accompany him", play.mode)
    assert reading.corrected == "sing with busker"
    assert reading.guessed


def test_loot_has_its_business_only_once_it_is_his(play):
    assert play.preview("count the cap").action.verb != "business"
    play.load(nick=WIN).do("nick cap", "count the cap")
    assert play.text == "The large coin is a washer."


def test_the_street_has_no_business_with_a_man_whom_the_police_have_stopped(play):
    play.change(lambda: arrivals.summon(play.jib, "called"))
    assert play.preview("play accordion").action.verb != "business"
    assert not play.preview("surrender").acts


def _commands():
    for file in business.files(CATALOG):
        folder, _, kind = file.rpartition("/")
        tables = business.business(CATALOG, file) if folder == "forms" else {}
        for table, entries in tables.items():
            if meant := {each.means for each in entries.values() if each.means and not each.when}:
                yield pytest.param(kind, table, sorted(meant), id=f"{kind}/{table}")


@pytest.mark.parametrize(("kind", "table", "commands"), list(_commands()))
def test_what_business_means_is_a_plain_command_in_its_street(kind, table, commands):
    play = Play()
    form, _, loot = table.partition("/")
    play.meet(kind, **({} if form == business.ANY else {"form": form}))
    if loot:
        play.boor.items.append(Item(id="stolen", key=f"{kind}/{table}"))
    play.mode.forget()
    for command in commands:
        reading = play.parser.peek(command, play.mode)
        assert isinstance(reading, Understood), command
        assert reading.corrected is None, command
        assert reading.actions[0].verb not in ("business", "improvise", "say"), command


def _told(kind, form, line):
    play = Play()
    play.meet(kind, form=form)
    reading = play.parser.peek(line, play.mode)
    actions = reading.actions if isinstance(reading, Understood) else ()
    return [each.words.rpartition(".")[2] for each in actions if each.verb == "business"]


@pytest.mark.parametrize(
    ("kind", "form", "line", "key"),
    [
        ("ice_cream", "glacier", "borrow the pickaxe", "axe"),
        ("ice_cream", "glacier", "borrow the rope", "belay"),
        ("crowd", "mothers", "hum the right lullaby", "lullaby"),
        ("market", "castle", "take a spoon", "spoons"),
        ("cafe", "table_football", "are you any good?", "secret"),
    ],
)
def test_the_entry_that_fits_is_told(kind, form, line, key):
    assert _told(kind, form, line) == [key]


@pytest.mark.parametrize(
    ("kind", "form", "line"),
    [
        ("market", "castle", "nick the spoons"),
        ("cafe", "table_football", "any good museums?"),
        ("party", "divorce", "cheer her up"),
        ("geezer", "statue", "ask him if I can take a photo of the statue"),
        ("punter", "referee", "describe the man in the beard"),
    ],
)
def test_one_word_in_common_is_not_enough(kind, form, line):
    assert not _told(kind, form, line)


def test_the_command_that_follows_it_is_still_done(play):
    readings = play.parser.read("I squeeze the accordion and nick the cap", play.mode)
    assert [each.actions[0].verb for each in readings][-1] == "nick"

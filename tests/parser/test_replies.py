"""What nobody foresaw is taken in character, and a question about a scene gets its story."""

import pytest

from adventure.actions import Action
from adventure.catalog.book import Book
from adventure.catalog.replies import replies
from tests.parser.street import CATALOG
from tests.parser.test_newcomers import stopped, street, surrounded
from tests.rules.support import LOSE, WIN

HOLE = replies(CATALOG, "forms/geezer")["hole"]


def at_the_hole(**wanted):
    play = street()
    play.geezer = play.meet("geezer", form="hole", **wanted)
    return play


def is_one_of(lines, play):
    return any(line.text in play.text for line in lines)


@pytest.mark.parametrize(
    ("line", "lines"),
    [
        ("ask the geezer if he knows Dennis", HOLE.asked),
        ("ask the geezer for a biscuit", HOLE.requested),
        ("tell the geezer he is an idiot", HOLE.insulted),
        ("I am a bishop", HOLE.told),
        ("recite a limerick", HOLE.watching),
        ("who sent the council?", HOLE.explains),
    ],
)
def test_a_mark_has_his_own_way_of_taking_it_and_it_costs_nothing(line, lines):
    play = at_the_hole()
    assert not play.preview(line).acts
    assert is_one_of(lines, play.do(line))


def test_his_story_is_told_once():
    play = at_the_hole().do("who sent the council?", "when did the council come?")
    assert play.told[:2] == ["talk.quoted", "talk.explains"]
    assert not is_one_of(HOLE.explains, play)


def test_a_man_who_has_caught_him_makes_no_small_talk():
    play = at_the_hole()
    play.geezer.done.append("caught")
    assert not is_one_of(HOLE.asked, play.do("ask the geezer if he knows Dennis"))


@pytest.mark.parametrize(("face", "setup"), [(WIN, "distracted"), (LOSE, "wary")])
def test_a_tale_told_to_a_mark_is_heard_in_character_and_rolled_for(face, setup):
    play = at_the_hole().load(patter=face).do("tell the geezer I am a bishop")
    assert is_one_of(HOLE.told, play)
    assert play.geezer.setup == setup


@pytest.mark.parametrize("line", ["tell everyone I am a bishop", "is the pipe really too narrow"])
def test_what_is_said_to_nobody_risks_no_heat(line):
    assert not at_the_hole().preview(line).acts


@pytest.mark.parametrize("trouble", [stopped, surrounded])
def test_a_question_does_not_use_up_the_one_try_at_patter(trouble):
    play = trouble().do("who sent you lot?")
    assert not play.rolls("patter")
    assert play.preview("patter").acts


def test_the_head_waiter_is_not_taken_for_his_duchess():
    play = street()
    play.meet("grand_cafe", form="head_waiter")
    cafe = play.jib.things[-1].id
    for whom, told in (("duchess", ["talk.intercepted", "talk.chat"]), ("waiter", ["talk.chat"])):
        heard = play.mode.apply(play.mode.preview(Action("talk", f"{cafe}/~{whom}")))
        assert [each.key for each in heard] == told


def test_every_mark_who_can_be_spoken_to_has_every_reply():
    book = Book(CATALOG)
    marks = [key for key in CATALOG.names("things") if book.kind(key).grades]
    people = [
        key for key in marks if {"person"} == {"person", "character"} & {*book.kind(key).tags}
    ]
    lacking = [
        (kind, form, field)
        for kind in people
        for form in book.forms(kind)
        for field, lines in replies(CATALOG, f"forms/{kind}")[form]
        if not lines
    ]
    assert len(people) > 20
    assert lacking == []

"""What nobody foresaw is taken in character, and a question about a scene gets its story."""

import re

import pytest

from adventure.actions import Action
from adventure.catalog.book import Book
from adventure.catalog.questions import questions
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


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("where are you from?", "two streets|born and bred"),
        ("ask the geezer where he is from", "two streets|born and bred"),
        ("what's your name?", "the name|a name"),
        ("could you give me a lift?", "not going your way"),
        ("do you like trombones?", "in moderation|take it or leave it"),
    ],
)
def test_small_talk_gets_an_answer_to_what_was_asked(line, told):
    play = at_the_hole()
    assert not play.preview(line).acts
    assert re.search(told, play.do(line).text, re.IGNORECASE)


def test_a_favour_is_turned_down_and_gets_no_story():
    assert is_one_of(HOLE.requested, at_the_hole().do("could one of you vouch for me?"))


@pytest.mark.parametrize("line", ["is there a lighthouse?", "is Tuesday a holiday?"])
def test_a_question_for_nobody_is_not_put_to_a_bystander(line):
    assert at_the_hole().do(line).told == ["talk.unanswered"]


def test_you_is_whoever_he_is_talking_to():
    play = street("punter")
    geezer = play.meet("geezer", form="hole")
    play.parser.memory.dealt_with = geezer.id
    assert play.preview("do you know Dennis?").action.target == geezer.id


@pytest.mark.parametrize("file", ["small_talk", "evasions", "unanswered"])
def test_small_talk_has_no_word_too_short_to_be_matched(file):
    groups = (group for each in questions(CATALOG, file).values() for group in each.has)
    assert [phrase for group in groups for phrase in group if re.search(r"\b\w\b", phrase)] == []


def test_a_failure_on_his_favourite_subject_is_answered_and_costs_only_the_try():
    play = at_the_hole().load(patter=LOSE)
    form, before = play.jib.form(play.geezer), play.chance("nick geezer")
    play.do(f"ask the geezer about {form.hobby[0]}")
    assert is_one_of(form.talk, play)
    assert (play.state.heat, play.chance("nick geezer")) == (0, before)
    assert play.refusal("distract geezer") == "distract.spent"


def test_telling_a_mark_who_won_is_only_conversation():
    assert not at_the_hole().preview("tell the geezer who won").acts


def test_somebody_in_the_prose_of_a_heap_replies_in_character():
    play = street()
    play.meet("stones", form="sculpture")
    play.do("tell the critic it is only a pile of bricks")
    assert is_one_of(replies(CATALOG, "forms/stones")["sculpture"].told, play)

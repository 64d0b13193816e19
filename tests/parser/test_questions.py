"""Questions put to the game are answered, and cost nothing."""

import pytest

from adventure.actions import Action
from adventure.catalog import questions
from adventure.parser.thesaurus import stems_of
from tests.parser.street import CATALOG
from tests.parser.test_newcomers import stopped, street


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("what's a lorry", "truck"),
        ("what does nick mean?", "steal"),
        ("I'm guessing nick means steal?", "quick grab"),
        ("what are elbows for", "knack"),
        ("what on earth is 4in6", "four chances in six"),
        ("what's a marrow show", "squash"),
        ("how do I get the cops off my back", "Heat falls"),
        ("is there anywhere I can get healed?", "Injuries last"),
        ("do I get any xp for that?", "no experience points"),
        ("what if I miss the train", "four trains"),
        ("are there any guards about?", "not a policeman"),
        ("what would make him look away?", "Distract"),
        ("how much stuff do I have so far?", "Cash"),
    ],
)
def test_a_question_is_answered(line, told):
    assert told in street().do(line).text


def test_the_answer_follows_the_state_of_play():
    play = street()
    assert "not jinxed" in play.do("am I cursed now?").text
    play.boor.jinxed = True
    assert "Yes, you are jinxed" in play.do("am I cursed now?").text


def test_a_word_is_explained_but_the_thing_itself_is_looked_at():
    play = street("punter")
    assert play.preview("what's a punter").action.verb == "define"
    assert play.preview("what is the punter").action.verb == "examine"


@pytest.mark.parametrize("line", ["since when did I have a knife??", "how much is a bribe?"])
def test_a_question_about_himself_does_not_spend_his_patter(line):
    assert not stopped().preview(line).acts


def test_asking_what_two_crimes_are_commits_neither():
    play = street("punter")
    (reading,) = play.parser.read("what's the difference between nick and work?", play.mode)
    assert reading.actions == (Action("help", words="theft"),)


def test_no_word_has_two_meanings():
    terms = [stems_of(term) for key in questions.meanings(CATALOG) for term in key.split(",")]
    assert len(terms) == len(set(terms))


def test_every_command_that_a_question_means_is_understood():
    play = street()
    for question in questions.questions(CATALOG, "jib").values():
        if question.means and not question.target:
            assert play.parser.peek(question.means, play.mode).corrected is None


def test_a_question_may_be_about_a_thing():
    play = street("punter", "souvenirs")
    asked = play.parser.peek("how do I get the wallet without being caught?", play.mode)
    assert asked.actions == (Action("odds", words="nick wallet"),)
    swag = play.carry("C")
    play.mode.forget()
    asked = play.parser.peek(f"what would I get for my {play.jib.name(swag).bare}?", play.mode)
    assert (asked.actions[0][:2], asked.doubted) == (("sell", swag.id), True)


def test_a_question_that_reads_as_a_deed_is_doubted():
    play = street("punter")
    assert play.parser.peek("do I have to nick the wallet?", play.mode).doubted


def test_what_is_worth_nicking_is_told_without_a_hint():
    assert street("punter", "geezer").do("what's worth nicking here?").told == ["look.loot"] * 2
    assert street().do("what's worth nicking here?").told == ["look.no_pickings"]

"""What people type before they have learnt the game's own words, tried against the real game."""

import pytest

from adventure.actions import Action
from adventure.mode import Answer
from adventure.parser import Misread, command_for
from adventure.parser.words import plural
from adventure.rules import arrivals
from tests.parser.street import CATALOG, GEEZER, Street, noun, said
from tests.rules.support import Play


def street(*kinds, carrying=()):
    play = Play()
    for goods in carrying:
        play.carry(goods)
    for kind in kinds:
        play.meet(kind)
    return play


def stopped():
    play = street()
    play.change(lambda: arrivals.summon(play.jib, "called"))
    play.parser.notice(play.happenings)
    assert play.jib.danger == "police"
    return play


def surrounded():
    play = street("crowd")
    play.change(lambda: arrivals.provoke(play.jib, play.jib.things[0]))
    assert play.jib.danger == "crowd"
    return play


@pytest.mark.parametrize(
    ("line", "verb"),
    [
        ("officer, I haven't done anything", "patter"),
        ("tell the police he fell over", "patter"),
        ("say lovely evening for it", "patter"),
        ("demand a lawyer", "patter"),
        ("sorry", "patter"),
        ("pretend to be a policeman", "patter"),
        ("give the police directions", "patter"),
        ("finish him", "fight"),
        ("bribe him with 50", "bribe"),
        ("walk away slowly", "slink"),
    ],
)
def test_the_police_are_answered_in_plain_words(line, verb):
    assert stopped().preview(line).action.verb == verb


def test_a_crowd_can_be_talked_to_but_not_paid():
    play = surrounded()
    assert play.preview("tell them I love it here").action[:2] == ("patter", play.jib.crowd.id)
    assert play.refusal("offer them money") == "gestures.buy_off"


@pytest.mark.parametrize(
    ("line", "deck"),
    [
        ("apologise", "gestures.sorry"),
        ("call for help", "gestures.scream"),
        ("talk to the clouds", "gestures.address_at"),
        ("feed the clouds", "gestures.treat_at"),
        ("eat the pavement", "gestures.eat_at"),
        ("jump in the gutter", "gestures.enter_at"),
        ("throw the door at the geezer", "gestures.unowned_at"),
        ("do a wheelie", "gestures.stunt"),
        ("pretend to be a waiter", "talk.watching"),
        ("show my tattoos", "gestures.strut"),
        ("buy a round for everyone", "gestures.round"),
        ("shout into the tunnel", "gestures.scream"),
        ("have my knife sharpened", "talk.business"),
        ("hide the knife", "gestures.cover_at"),
        ("wave my knife at the geezer", "talk.threatened"),
        ("tell the geezer to get lost", "talk.insulted"),
    ],
)
def test_a_whim_is_answered_in_kind_and_costs_nothing(line, deck):
    play = street("geezer", carrying=("knife",))
    before = play.mode.snapshot()
    assert play.do(line).told[-1] == deck
    assert play.mode.snapshot() == before


@pytest.mark.parametrize(
    ("line", "way"), [("limp to the right", "right"), ("roll on down the side street", "side")]
)
def test_any_gait_takes_a_street(line, way):
    assert street().preview(line).action == Action("go", way)


def test_ramming_a_man_does_not_leave_the_street():
    assert street("geezer").preview("ram the geezer").action.verb == "mug"


def test_a_challenge_is_the_drinking_contest():
    play = street("seedy_bar")
    assert play.preview("challenge the bar to a drinking contest").action.words == "#contest"


def test_scenery_agrees_with_its_verb():
    assert "clouds smells" not in street().do("smell the clouds").text


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("am I nearly there yet", Action("where")),
        ("which way is quickest?", Action("ways")),
        ("what are my options", Action("look")),
        ("how much is a bribe?", Action("explain", words="bribe")),
        ("can I still make the train?", Action("where")),
        ("old chant at crowd", Action("old_chant", "crowd")),
        ("headbutt the geezer", Action("fight", "geezer", words="bare")),
        ("why are your trousers off?", Action("ask", words="trousers off")),
        ("Rudd, where are you from?", Action("ask", "rudd", words="from")),
        ("say goodbye to Rudd", Action("farewell", "rudd")),
        ("what letter is on the geezer", Action("examine", "geezer", words="letter")),
        ("wait a minute", Action("wait")),
        ("yank the wallet off the geezer", Action("nick", "wallet", "geezer")),
        ("would Maureen like the wallet", Action("examine", "wallet", words="Maureen")),
    ],
)
def test_a_whole_sentence_is_understood(line, action):
    assert Street().actions(line) == [action]


def test_help_police_is_the_page_even_with_police_about():
    police = noun("police", "the police", "police", "person police", "they")
    assert Street(police).actions("help police") == [Action("help", words="police")]


@pytest.mark.parametrize(
    ("line", "word", "need"),
    [
        ("call a cab", "cab", "transport"),
        ("find a doctor", "doctor", "doctor"),
        ("show passport", "passport", "papers"),
        ("buy smokes", "smokes", "tobacco"),
    ],
)
def test_what_is_sought_and_absent_is_still_named(line, word, need):
    reading = Street().one(line)
    assert isinstance(reading, Misread)
    assert reading.events[0].tags == {f"sought:{need}"}
    assert word in said(reading)


def test_all_of_something_owned_is_no_guess_if_there_is_only_one():
    reading = Street().one("take all the wallets")
    assert (reading.actions, reading.guessed) == ((Action("take", "wallet"),), False)


def test_hitting_a_mans_scenery_is_a_guess():
    dummy = noun("geezer/dummy", "the dummy", "dummy", "scenery", owner="geezer")
    assert Street(GEEZER, dummy).one("punch the dummy").guessed
    assert not Street(GEEZER, dummy).one("punch the geezer").guessed


def test_scenery_goes_by_the_word_that_was_typed():
    place = Street(noun("place/hedges", "the hedges", "hedges, peacock", "scenery"))
    usual = place.preview
    place.preview = lambda action: usual(action)._replace(acts=False)
    assert place.actions("pet the peacock") == [Action("pet", "~peacock", words="pet")]


def test_patter_alone_is_not_tried_on_a_bin():
    assert street("knife_bin").refusal("patter") == "refuse.nobody"


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("what happened", "#story"),
        ("what does it do?", "#sample"),
        ("what is the old chant?", "#chant"),
        ("tell me about the chant", "#chant"),
    ],
)
def test_a_question_on_offer_may_be_put_in_other_words(line, key):
    offered = {
        "#story": "ask what happened",
        "#sample": "ask what it does",
        "#chant": "ask about the Old Chant",
    }
    answers = tuple(Answer((label,), Action("answer", words=k)) for k, label in offered.items())
    assert Street(answers=answers).actions(line) == [Action("answer", words=key)]


def test_scratching_the_cards_is_not_their_name():
    cards = noun("cards", "some scratch cards", "cards", "held ticket")
    assert Street(cards).actions("scratch the cards") == [Action("redeem", "cards")]


@pytest.mark.parametrize(
    ("action", "command"),
    [
        (Action("fight", "geezer", words="bare"), "punch geezer"),
        (Action("patter", "rudd", words="sorry"), "apologise to Rudd"),
        (Action("help", words="heat"), "help heat"),
        (Action("take", "stone", count=3), "take 3 stones"),
    ],
)
def test_a_command_is_worded_in_english(action, command):
    assert command_for(CATALOG, action, Street().scope()) == command


def test_plurals():
    words = ("knife", "watch", "cherry", "pie", "cards", "my bottle")
    assert " ".join(map(plural, words)) == "knives watches cherries pies cards my bottles"

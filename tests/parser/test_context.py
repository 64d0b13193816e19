"""The story so far, and the trouble he is in, settle what a command means."""

import pytest

from adventure.actions import Action, Refusal
from adventure.events import Event
from adventure.parser import Misread
from adventure.reply import Passage
from adventure.rules import items
from tests.parser.street import CAFE, GEEZER, Street, noun, said
from tests.parser.test_newcomers import stopped, street, surrounded

FAN = noun("fan", "a fan", "fan", "person", "he")
PUNTER = noun("punter", "a punter", "punter", "person", "he")
SHOP = noun("shop", "a pipe shop", "shop", "person")


def tell(place, name, *passages):
    told = [Passage(role="story", text=text) for text in passages]
    place.parser.notice([Event("street.name", {"street": name})], told)
    return place


def forecourt():
    scene = "A boy gathers cushions. A punter sighs. His pie has fallen. A fan blows a trombone."
    return tell(Street(FAN, PUNTER), "Gate", scene)


@pytest.mark.parametrize(
    ("line", "target"),
    [
        ("talk to the man with the pie", "punter"),
        ("help the man with his pie", "punter"),
        ("talk to the bloke playing the trombone", "fan"),
        ("talk to the boy", "~boy"),
        ("examine the instrument", "~trombone"),
    ],
)
def test_a_thing_is_known_by_how_it_was_described(line, target):
    assert forecourt().actions(line)[0].target == target


@pytest.mark.parametrize("whom", ["fan", "punter"])
def test_the_man_is_whoever_was_last_examined(whom):
    place = forecourt()
    place.read(f"examine {whom}")
    reading = place.one("hit the man")
    assert (reading.actions[0].target, reading.guessed) == (whom, False)


def test_with_nothing_to_go_on_the_game_still_asks():
    assert forecourt().one("hit the man").error == "ambiguous"


def test_any_shop_has_a_guy_in_it_who_is_not_hit_on_a_guess():
    reading = Street(SHOP).one("hit the guy")
    assert (reading.actions[0].target, reading.guessed) == ("shop", True)


def test_what_was_in_an_earlier_street_is_absent():
    place = tell(Street(CAFE), "Corso", "A notary holds up some pearls.")
    assert place.actions("steal the pearls") == [Action("nick", "~pearls")]
    tell(place, "Folly", "Builders are putting up a ruin.")
    assert place.one("steal the pearls").events[0].key == "parser.left_behind"
    assert place.actions("remember the pearls")[0].target == "~pearls"
    assert place.actions("examine the ruin") == [Action("examine", "~ruin")]


def test_money_that_is_stolen_is_somebody_elses():
    cash = noun("cash", "your cash", "cash, money", "held")
    notes = noun("notes", "some banknotes", "banknotes", "loot money", owner="geezer")
    place = Street(GEEZER, cash, notes)
    usual = place.preview

    def preview(action):
        if action == Action("nick", "cash"):
            raise Refusal("refuse.not_that")
        return usual(action)

    place.preview = preview
    assert place.actions("examine money") == [Action("examine", "cash")]
    assert place.actions("steal money") == [Action("nick", "notes")]


@pytest.mark.parametrize(("line", "word"), [("take key", "key"), ("coffee", "coffee")])
def test_an_absent_thing_is_not_taken_for_a_verb(line, word):
    reading = Street().one(line)
    assert isinstance(reading, Misread)
    assert reading.events[0].key in ("parser.absent_noun", "parser.sought")
    assert word in said(reading)


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("pick up a couple of stones", Action("take", "stone", count=2)),
        ("sing louder than the crowd", Action("chant", "crowd")),
        ("what's my score", Action("condition")),
        ("am I still drunk?", Action("condition")),
        ("where's Rudd gone?", Action("examine", "rudd", words="whereabouts")),
        ("wish the geezer happy birthday", Action("talk", "geezer")),
    ],
)
def test_a_turn_of_phrase(line, action):
    assert Street().actions(line) == [action]


@pytest.mark.parametrize(
    ("line", "deck"),
    [
        ("how do I get a taxi", "talk.explained"),
        ("where can I sell this", "talk.explained"),
        ("get my shoes shined", "talk.no_service"),
        ("help put out the fire", "gestures.assisted"),
        ("is anyone watching me", "talk.condition"),
    ],
)
def test_a_common_wish_has_its_own_answer(line, deck):
    assert street("geezer").do(line).told == [deck]


def test_looking_through_the_bins_is_a_search():
    assert street("bins").preview("look through the bins").action.verb == "search"


def test_a_claim_made_to_the_police_is_patter():
    assert stopped().preview("I'm a police officer too").action.verb == "patter"


def test_their_heads_are_the_crowds():
    play = surrounded()
    action = play.preview("kick their heads in").action
    assert (action.verb, action.target) == ("fight", play.jib.crowd.id)


def test_he_can_drink_from_the_ground_with_his_arms_full():
    play = street()
    play.carry("stone", 6)
    play.change(lambda: items.put_down(play.jib, items.make(play.jib, "lager", "lorry", 2)))
    play.do("drink lager")
    assert play.boor.drunk_until > play.state.minute
    assert sum(item.count for item in play.jib.carried("missile")) == play.count("stone") == 6
    assert {item.key: item.count for item in play.state.street.ground} == {"lager": 1, "bottle": 1}

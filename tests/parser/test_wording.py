"""Whatever the game offers can be typed back."""

import pytest

from adventure.actions import Action
from adventure.narration.sums import phrase
from adventure.parser import command_for, phrases
from adventure.parser.grammar import language
from tests.parser.street import CATALOG, COPPERS, STALLS, USUAL, WINE, Street, noun

TWINS = (
    noun("empty", "a bottle", "bottle", "loose"),
    noun("waiter", "a waiter", "waiter", "person", "he"),
    noun("tips", "a fat wallet", "wallet", "loot", owner="waiter"),
    noun("sale", "a can of beer", "beer, can", "for_sale drink"),
)


def busy_street():
    return Street(*USUAL, *COPPERS, *STALLS, *TWINS, WINE)


def test_every_phrase_names_just_its_noun():
    street = busy_street()
    for noun_id, words in phrases(street.here).items():
        assert street.actions(f"x {words}") == [Action("examine", noun_id)]


@pytest.mark.parametrize(
    ("action", "command"),
    [
        (Action("look"), "look"),
        (Action("go", "left"), "go left"),
        (Action("nick", "tips"), "nick waiter's wallet"),
        (Action("buy", "sale"), "buy beer"),
        (Action("drink", "can"), "drink beer"),
        (Action("examine", "can"), "examine my beer"),
        (Action("throw", "copper2", "bottle"), "throw bottle at copper 2"),
        (Action("give", "rudd", "hat"), "give hat to Rudd"),
        (Action("chant"), "chant"),
        (Action("keep_chanting"), "keep chanting"),
        (Action("ask", "geezer", words="horses"), "ask geezer about horses"),
        (Action("talk", "geezer"), "talk to geezer"),
        (Action("threaten", "geezer"), "threaten geezer"),
        (Action("assist", actor="rudd"), "Rudd, help"),
        (Action("kick", "table", words="boot"), "boot table"),
    ],
)
def test_an_action_is_worded_plainly_and_reads_back(action, command):
    street = busy_street()
    assert command_for(CATALOG, action, street.here) == command
    assert street.actions(command) == [action]


@pytest.mark.parametrize(
    ("prefix", "first"),
    [
        ("ni", "nick"),
        ("Nick w", "Nick wallet"),
        ("drop h", "drop hat"),
        ("throw bottle at cr", "throw bottle at crowd"),
        ("look. go si", "look. go side street"),
        ("somers", "somersault"),
    ],
)
def test_completion(prefix, first):
    street = Street()
    assert street.parser.complete(prefix, street.here)[0] == first


def test_the_list_of_verbs_shows_how_each_is_used():
    street = Street()
    listed = " ".join(phrase(CATALOG, event) for event in street.parser.verbs(street.here))
    for usage in ("nick THING", "throw ITEM at THING", "ask THING about WORDS", "undo", "dance"):
        assert usage in listed


def test_a_verb_is_worded_by_the_phrase_that_the_list_of_verbs_gives():
    spoken = language(CATALOG, "jib")
    for verb, senses in spoken.senses.items():
        if any(each.rule.group for each in senses):
            assert spoken.main.by_verb[verb][0].rule.group, verb

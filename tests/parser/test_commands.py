"""Whole commands, against a small street."""

import pytest

from adventure.actions import Action, Missing
from adventure.events import Event
from adventure.mode import Answer
from adventure.parser import Misread, ParserMemory
from adventure.reply import Passage
from tests.parser.street import (
    BOTTLE,
    COPPERS,
    GEEZER,
    RUDD,
    STALLS,
    USUAL,
    WALLET,
    WINE,
    Street,
    noun,
    said,
)

NICK = Action("nick", "wallet")
LOB = Action("throw", "crowd", "bottle")
GIFT = Action("give", "rudd", "can")


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("l", Action("look")),
        ("i", Action("inventory")),
        ("z", Action("wait")),
        ("x the fat wallet", Action("examine", "wallet")),
        ("wallet", Action("examine", "wallet")),
        ("x CAFÉ", Action("examine", "cafe")),
        ("x cafe\u0301", Action("examine", "cafe")),
        ("x sky", Action("examine", "~sky")),
        ("x old man", Action("examine", "geezer")),
        ("x his face", Action("examine", "geezer")),
        ("half-inch wallet", NICK),
        ("swipe the geezer’s billfold", NICK),
        ("pinch geezers wallet", NICK),
        ("nick wallet from geezer", Action("nick", "wallet", "geezer")),
        ("relieve geezer of his wallet", Action("nick", "wallet", "geezer")),
        ("pick the geezer's pocket", Action("nick", "geezer")),
        ("I want to very quietly nick the bloody wallet, please", NICK),
        ("try nicking the wallet", NICK),
        ("lob a bottle at the mob", LOB),
        ("pelt crowd with bottle", LOB),
        ("throw three bottles at crowd", LOB._replace(count=3)),
        ("throw 2 of the bottles at the locals", LOB._replace(count=2)),
        ("throw bottles at crowd", LOB._replace(count=4)),
        ("throw bottle at", Action("throw", using="bottle")),
        ("give beer to rudd", GIFT),
        ("give rudd the beer", GIFT),
        ("hand my mate some booze", GIFT),
        ("pick stone up", Action("take", "stone")),
        ("put the hat on", Action("wear", "hat")),
        ("take hat off", Action("remove", "hat")),
        ("nut geezer", Action("fight", "geezer", words="bare")),
        ("hit geezer in the face", Action("fight", "geezer")),
        ("deck geezer with my fist", Action("fight", "geezer")),
        ("hit geezer with bottle", Action("fight", "geezer", "bottle")),
        ("leg it", Action("run")),
        ("west", Action("go", "left")),
        ("turn right", Action("go", "right")),
        ("take the side street", Action("go", "side")),
        ("go down the left street", Action("go", "left")),
        ("take the road on the right", Action("go", "right")),
        ("I'd like a pie, please", Action("buy", "pie")),
        ("what does heat mean?", Action("define", words="heat")),
        ('yell "Oi" at geezer', Action("say", "geezer", words="Oi")),
        ("reach into the geezer's pocket", Action("nick", "geezer")),
        ("follow me", Action("lead", words="follow me")),
        ("give rudd a big hug", Action("hug", "rudd", words="hug")),
        ("hey rudd, sing", Action("chant", actor="rudd")),
        ("outsing the mob", Action("chant", "crowd")),
        ("n", Action("go")),
        ("go to the station", Action("go")),
        ("south", Action("backtrack")),
        ("how far is it to the station?", Action("where")),
        ("what can I do", Action("verbs")),
        ("what should I do now?", Action("hint")),
        ("?", Action("help")),
        ("ask geezer about Big Duke", Action("ask", "geezer", words="Big Duke")),
        ("say Nice Hat to geezer", Action("say", "geezer", words="Nice Hat")),
        ('"Evening."', Action("say", words="Evening.")),
        ("please chant We Really Mean It", Action("chant", words="We Really Mean It")),
        ("sing a song", Action("chant")),
        ("name Zoë the {x}", Action("name", words="Zoë the {x}")),
        ("save ../x", Action("save", words="../x")),
        ("save a", Action("save", words="a")),
        ("odds nick wallet", Action("odds", words="nick wallet")),
        ("pay geezer 20 quid", Action("pay", "geezer", count=20)),
        ("help rudd", Action("assist", "rudd")),
        ("rudd, help", Action("assist", actor="rudd")),
        ("rudd nick wallet", NICK._replace(actor="rudd")),
        ("ask rudd to nick the wallet", NICK._replace(actor="rudd")),
        ("rudd, hello", Action("talk", "rudd")),
        ("waltz with rudd", Action("dance", "rudd", words="waltz")),
        ("throw up", Action("vomit", words="throw up")),
        ("turn table on", Action("switch", "table", words="turn on")),
        ("pour beer over geezer", Action("pour", "geezer", "can", "pour")),
        ("scratch my head", Action("scratch", words="scratch")),
    ],
)
def test_a_command_means_its_action(line, action):
    reading = Street().one(line)
    assert (reading.actions, reading.corrected) == ((action,), None)


@pytest.mark.parametrize(
    ("line", "verbs"),
    [
        ("take stone and throw it at crowd", ["take", "throw"]),
        ("nick wallet, go left; look", ["nick", "go", "look"]),
        ("chant and then run", ["chant", "run"]),
        ("save. quit", ["save", "quit"]),
        ('say "Right. Who wants it?" then run', ["say", "run"]),
        ("ask geezer about horses then nick wallet", ["ask", "nick"]),
        ("drop hat, can and bottle", ["drop"] * 3),
        ("go and look", ["look"]),
        ("right, go left", ["go"]),
        ("go right, nick wallet", ["go", "nick"]),
        ("go left, right, left", ["go"] * 3),
    ],
)
def test_a_line_is_cut_into_its_commands(line, verbs):
    assert [action.verb for action in Street().actions(line)] == verbs


def test_each_command_of_a_chain_sees_the_scope_the_last_one_left():
    street = Street(RUDD)
    readings = street.parser.read("go left. nick wallet", street)
    next(readings)
    street.here = Street(GEEZER, WALLET).here
    assert next(readings).actions == (NICK,)


def test_all_covers_what_the_verb_is_for():
    assert Street().actions("take all") == [Action("take", "stone", count=6)]
    assert Street().actions("drop everything but the hat and beer") == [
        Action("drop", "bottle", count=4)
    ]
    assert Street().one("hit everyone").error == "refused"
    assert Street(GEEZER, WALLET).one("take all").error == "refused"


def test_the_rules_choose_between_nouns():
    loose = noun("empty", "a bottle", "bottle", "loose")
    assert Street(loose, WINE).actions("drop bottle") == [Action("drop", "wine")]
    assert Street(loose, BOTTLE).actions("take bottle") == [Action("take", "empty")]


def test_scenery_loses_a_tie():
    painted = noun("painted", "a wallet", "wallet", "scenery")
    assert Street(painted, GEEZER, WALLET).actions("x wallet") == [Action("examine", "wallet")]


def test_one_mans_wallet_is_never_taken_for_anothers():
    waiter = noun("waiter", "a waiter", "waiter", "person", "he")
    assert Street(waiter, GEEZER, WALLET).actions("nick waiter's wallet")[0].target == "waiter"


@pytest.mark.parametrize("answer", ["2", "second", "the last one", "copper 2", "at copper 2"])
def test_a_question_is_answered_by_number(answer):
    street = Street(BOTTLE, *COPPERS)
    asked = street.one("throw bottle at copper")
    assert [each.command for each in asked.answers] == [
        "throw bottle at copper 1",
        "throw bottle at copper 2",
    ]
    assert street.actions(answer) == [Action("throw", "copper2", "bottle")]


@pytest.mark.parametrize(
    ("answer", "actions"),
    [
        ("watch", [Action("examine", "watch_stall")]),
        ("the fruit one", [Action("examine", "fruit_stall")]),
        ("friut", [Action("examine", "fruit_stall")]),
        ("both", [Action("examine", "watch_stall"), Action("examine", "fruit_stall")]),
        ("go left", [Action("go", "left")]),
    ],
)
def test_a_question_is_answered_by_word_or_walked_away_from(answer, actions):
    street = Street(*STALLS)
    assert street.one("x stall").error == "ambiguous"
    assert street.actions(answer) == actions
    assert street.parser.memory.question is None


@pytest.mark.parametrize(("answer", "target"), [("at the mob", "crowd"), ("table", "table")])
def test_a_missing_noun_is_asked_for_and_survives_a_save(answer, target):
    street = Street()
    missing = Missing("parser.no_again", "target", ("geezer", "crowd"))
    asked = street.parser.ask(missing, Action("throw", using="bottle", count=2), street)
    assert (asked.error, asked.answers[0].command) == ("incomplete", "throw 2 bottles at geezer")
    street.parser.memory = ParserMemory.model_validate_json(street.parser.memory.model_dump_json())
    assert street.actions(answer) == [Action("throw", target, "bottle", count=2)]


def test_pronouns_follow_the_story_and_the_player():
    street = Street()
    street.parser.notice([Event("any", about="geezer"), Event("any", about="wallet")])
    assert street.actions("show it to him") == [Action("show", "geezer", "wallet")]
    street.read("x hat")
    assert street.actions("wear it") == [Action("wear", "hat")]


def test_a_pronoun_that_lands_on_a_friend_is_a_guess():
    assert Street(RUDD).one("hit him").guessed
    assert Street(RUDD).one("hit man").error == "unknown_noun"


def test_words_of_the_prose_can_be_named():
    street = Street()
    street.parser.notice([], [Passage("story", "A woman takes in her yellow canaries.")])
    assert street.actions("x the yellow canary") == [Action("examine", "~canaries")]
    assert street.one("x yellow qqq").error == "unknown_noun"


@pytest.mark.parametrize(
    "line", ["I'm in. Lead on", "say im in lead on", "aye", "yes please", "lead"]
)
def test_an_awaited_answer_comes_before_any_verb(line):
    reply = Action("answer", words="join")
    street = Street(answers=(Answer(("I'm in. Lead on!", "yes", "lead"), reply),))
    assert street.actions(line) == [reply]


@pytest.mark.parametrize(
    ("line", "corrected"),
    [
        ("nick walet", "nick wallet"),
        ("nickwallet", "nick wallet"),
        ("nic kwallet", "nick wallet"),
        ("nick wal let", "nick wallet"),
        ("thorw botle at corwd", "throw bottle at crowd"),
        ("exmaine geez", "examine geezer"),
        ("chnat Up The Ort", "chant Up The Ort"),
        ("look. nick walet", "look. nick wallet"),
    ],
)
def test_mended_spelling_is_shown_and_marked_as_a_guess(line, corrected):
    reading = Street().read(line)[-1]
    assert (reading.corrected, reading.guessed) == (corrected, True)


def test_repeating_a_guess_is_still_a_guess():
    street = Street()
    street.read("nick walet")
    assert street.one("again").guessed


@pytest.mark.parametrize(
    ("line", "error", "word"),
    [
        ("asdf", "unknown_verb", "asdf"),
        ("blah", "unknown_verb", "blah"),
        ("qqq wallet", "unknown_verb", "qqq"),
        ("please qqq", "unknown_verb", "qqq"),
        ("rudd, qqq", "unknown_verb", "qqq"),
        ("nick qqq wallet", "unknown_noun", "qqq"),
        ("nick wallet qqq", "unknown_noun", "qqq"),
        ("please nick the qqq quickly", "unknown_noun", "qqq"),
        ("dance qqq", "unknown_noun", "qqq"),
        ("wait qqq", "unknown_noun", "qqq"),
        ("drop hat and qqq", "unknown_noun", "qqq"),
        ("throw 0 bottles", "unknown_noun", "0"),
        ("throw -2 bottles", "unknown_noun", "-2"),
        ("x cat", "unknown_noun", "cat"),
    ],
)
def test_an_unknown_word_is_named_and_never_swallowed(line, error, word):
    reading = Street().one(line)
    assert reading.error == error
    assert f"“{word}”" in said(reading)


def test_spelling_is_mended_only_from_what_is_here():
    assert Street(RUDD).one("nick walet").error == "unknown_noun"


def test_the_second_error_in_a_row_brings_a_hint():
    street = Street()
    hinted = [
        isinstance(reading, Misread) and reading.events[-1].key == "parser.hint"
        for line in ("asdf", "qqq", "look", "asdf")
        for reading in street.read(line)
    ]
    assert hinted == [False, True, False, False]


def test_again_skips_errors_and_meta_verbs():
    street = Street()
    for line in ("nick wallet", "asdf", "help"):
        street.read(line)
    assert street.actions("g. g") == [NICK, NICK]


def test_oops_keeps_the_rest_of_the_line():
    street = Street()
    street.read("throw bottle at qqq then run")
    assert street.actions("oops crowd") == [LOB, Action("run")]
    assert street.one("oops crowd").error == "refused"


def test_peeking_leaves_the_memory_alone():
    street = Street(*USUAL, *STALLS)
    street.read("x stall")
    before = street.parser.memory.model_dump()
    assert street.parser.peek("nick wallet", street).actions == (NICK,)
    assert street.parser.memory.model_dump() == before


def test_limits_are_refused_and_a_long_chant_is_not():
    assert Street().one("x " + "fat " * 60).error == "too_long"
    assert Street().read("z. " * 60)[-1].error == "too_long"
    assert Street().actions("chant " + "la " * 60) == [Action("chant", words=("la " * 60).strip())]

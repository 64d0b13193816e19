"""What someone who has never played is told, and what they are likely to type."""

import re

import pytest

from adventure.bowl.pitch import distance
from adventure.catalog.prose import decks
from adventure.session.library import Library
from tests.bowl.street import BOOK, POW, PUSH, Street, where
from tests.bowl.table import CATALOG, Table

ON_SCREEN = """blitz, pass, hand-off, foul, re-rolls, strength, agility, armour, str, agi, arm,
end zone, halfway, down, stunned, confused, knocked out, turnover, touchdown, touchback, potions,
fan factor, extra step, pick-up, follow up, stand-off, backfire, both fall, floored, cut out,
move, marked, white line, cobbles, formation, kick-off, injury"""
TERMS = [
    *re.split(r",\s", ON_SCREEN),
    *(skill.name for skill in BOOK.skills.values()),
    *(potion.name for potion in BOOK.potions.values()),
    *(position.title for team in BOOK.teams.values() for position in team.positions.values()),
]


@pytest.fixture
def session(tmp_path):
    session = Library(tmp_path).new("bowl", "dusty-bus-619")
    session.start()
    yield session
    session.close()


def said(session, *lines):
    replies = [session.submit(line) for line in lines]
    assert [reply.error for reply in replies] == [None] * len(lines), lines
    return "\n".join(passage.text for passage in replies[-1].passages)


def kick_off(session):
    said(session, "play dockers", "we want the ball", "ok let's go")


def test_every_term_can_be_looked_up_and_asking_never_plays(session):
    kick_off(session)
    before = session.game.snapshot
    for term in TERMS:
        page = said(session, f"help {term}")
        assert "no page" not in page, term
        assert said(session, f"what is a {term}?") == page
    assert session.game.snapshot == before
    assert said(session, "how does the blitz work").startswith("Blitz: one player a turn")
    assert (
        said(session, "what's sure hands") == "Sure Hands, the skill: rolls a failed pick-up again."
    )


def test_help_is_about_this_game_but_the_common_pages_remain(session):
    assert "Higher is safer" in said(session, "what is armour")
    assert "The Sewer Boys" in said(session, "what is the score")
    assert "theft" not in said(session, "rules")
    assert "save" in said(session, "help saves")


def test_verbs_lists_what_works_at_the_moment(session):
    assert "blitz 5" not in said(session, "verbs")
    said(session, "play dockers", "receive")
    assert "“ready”" in said(session, "commands")
    listed = said(session, "ready", "verbs")
    assert "“3 blitz 5”" in listed
    assert not re.search("ready|hire|formation", listed)


def test_auto_alone_gets_through_a_whole_match(session):
    for _ in range(200):
        if not session.game.ending:
            said(session, "auto")
    assert session.game.ending.kind == "match"


def test_every_lesson_fits_two_lines_of_a_small_screen():
    lessons = decks(CATALOG, "bowl_hints").values()
    assert max(len(each.plain) for each in lessons if each.role == "hint") <= 150


@pytest.mark.parametrize("seed", ["a", "b"])
def test_suggestions_give_reasons_and_never_forget_a_loose_ball(seed):
    table, loose = Table.new(seed), 0
    while not table.mode.ending():
        view = table.mode.view()
        if view.phase == "turn" and not view.question:
            assert all(re.search("[a-z]", each.note) for each in view.suggestions)
            ready = [piece.number for piece in view.pieces if piece.ready]
            if any(view.ball in view.planner.reach(number) for number in ready):
                loose += 1
                assert any(
                    view.ball_square in each.action.using.split() for each in view.suggestions
                )
        table.say(view.suggestions[0].command)
    assert loose


def loose_ball():
    street = Street()
    street.drop_ball("d4")
    return street, street.ours("d5"), street.ours("d7", "sure_hands"), street.ours("b6")


def test_the_best_man_is_sent_for_the_ball():
    street, _, handy, _ = loose_ball()
    action = Table.of(street).preview("pick up the ball").action
    assert (action.actor, action.target) == (str(handy.id), "d4")


@pytest.mark.parametrize(
    ("line", "verb", "target"),
    [
        ("2 grab the ball and run to d8", "move", "d8"),
        ("pick up the ball and run to c6", "move", "c6"),
        ("2 pick up the ball and go forward 2", "move", "d6"),
        ("2 get the ball and pass to 4", "pass", "b6"),
        ("2 go and get the ball", "move", "d4"),
    ],
)
def test_both_halves_of_an_order_are_carried_out(line, verb, target):
    action = Table.of(loose_ball()[0]).preview(line).action
    assert (action.verb, action.target) == (verb, target)
    assert "d4" in action.using.split()


@pytest.mark.parametrize(
    "line",
    [
        "2 move c5 and 4 move b8",
        "2 move c5, 4 move b8",
        "2 and 4 forward",
        "2 move c5 and end turn",
        "2 move c5, 4 blitz 1",
        "2 blitz 1 and follow",
        "2 blitz 1 and run to d8",
    ],
)
def test_two_orders_are_refused_whole(line):
    assert "One order at a time" in Table.of(loose_ball()[0]).refusal(line)


def test_running_for_a_distant_end_zone_goes_as_far_as_is_safe():
    street = Street()
    runner = street.ours("d12", ball=True)
    assert "cannot make the end zone" in Table.of(street).say("2 run for the end zone")
    assert where(runner)[1:] == "18"


def test_a_detour_is_given_as_the_reason_he_cannot_score():
    street = Street()
    street.ours("a18", ball=True), street.theirs("a19"), street.theirs("b19")
    assert "way round" in Table.of(street).refusal("score")


def test_a_run_with_the_ball_says_how_many_could_reach_him():
    street = Street()
    street.ours("d5", ball=True), street.theirs("d17"), street.theirs("c15", state="stunned")
    table = Table.of(street)
    assert table.preview("2 d8").stakes[0].facts["text"] == "100%, out of their reach"
    assert table.preview("2 d9").stakes[0].facts["text"] == "100%, but within reach of 1 of theirs"
    assert table.say("x d9").endswith("P3 [2].")


def test_protecting_the_ball_moves_only_those_who_need_no_roll():
    street = Street()
    carrier, free, marked = street.ours("d10", ball=True), street.ours("b6"), street.ours("f13")
    street.theirs("f14")
    table = Table.of(street)
    table.say("everyone protect the ball carrier")
    assert (distance(free.at, carrier.at), where(carrier), where(marked)) == (1, "d10", "f13")
    assert "without a roll" in table.refusal("protect the ball")


def blocked(*faces):
    street = Street()
    hitter, victim = street.ours("b10", st=2 + len(faces)), street.theirs("b11")
    street.order(hitter, "block", victim, block=faces)
    return Table.of(street)


@pytest.mark.parametrize(
    ("line", "square"),
    [("straight back", "b12"), ("push him back", "b12"), ("down", "c12"), ("to the wall", "a12")],
)
def test_a_push_can_be_answered_with_a_direction(line, square):
    assert blocked(PUSH).preview(line).action.target == square


def test_every_answer_gets_a_reply():
    table = blocked(POW, PUSH)
    assert "P3 goes back and down." in table.say("knock him down")
    assert "P3 [2] goes to c12." in table.say("c12")
    assert "Your assistant says" in table.say("auto")


def test_the_map_shows_everyone_and_fits_a_narrow_screen(session):
    kick_off(session)
    rows = said(session, "map").split("\n")
    assert max(map(len, rows)) <= 74
    assert rows[4].startswith("d ·  ●  · (1) ·  · (2)")
    assert len(re.findall(r"[(\[]\d[)\]]", "".join(rows[1:8]))) == 14


def test_what_happened_tells_every_move_of_their_turn(session):
    kick_off(session)
    before = session.view.pieces
    recap = said(session, "end turn", "what happened")
    moved = [
        now for was, now in zip(before, session.view.pieces, strict=True) if was.spot != now.spot
    ]
    assert "Their turn:" in recap
    assert moved
    assert all(piece.name in recap for piece in moved)

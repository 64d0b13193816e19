"""The coach's habits, and a seeded sample of the long runs in benchmarks/bowl.py."""

from collections import Counter
from contextlib import suppress
from itertools import product

import pytest

from adventure.actions import Refusal
from adventure.bowl import coach, teams
from adventure.bowl.forecast import forecast
from adventure.bowl.pitch import NAMES, X, distance
from adventure.bowl.sparring import at_random, chaser, play_out, start_match
from adventure.dice import Dice
from tests.bowl.legality import assert_legal
from tests.bowl.street import BOOK, Street

PAIRINGS = list(product(BOOK.teams, repeat=2))


def ready_match(home, away, seed):
    drafts = (teams.ready_made(BOOK, team) for team in (home, away))
    return start_match(BOOK, *drafts, f"{seed} {home} {away}")


def odd_team(team, seed):
    """Anything legal, starting with the dearest player, whom no ready-made team has."""
    roster, dice = BOOK.teams[team], Dice(seed)
    draft = teams.buy(roster, teams.Draft(team), list(roster.positions)[-1])
    for _ in range(60):
        with suppress(Refusal):
            draft = teams.buy(roster, draft, dice.pick([*roster.positions, "reroll"], "hire"))
    return draft


@pytest.mark.parametrize(("home", "away"), PAIRINGS)
def test_every_pairing_stays_legal(home, away):
    for bot in (coach.decide, at_random):
        game = start_match(BOOK, odd_team(home, away), teams.ready_made(BOOK, away), home + away)
        for _ in play_out(game, bot, coach.decide):
            assert_legal(game)


def record(opponent):
    results = Counter()
    for number, pairing in enumerate(PAIRINGS):
        game, side = ready_match(*pairing, "record"), number % 2
        bots = (opponent, coach.decide) if side else (coach.decide, opponent)
        for _ in play_out(game, *bots):
            pass
        results[{side: "won", 1 - side: "lost", None: "drawn"}[game.match.winner]] += 1
    return results


def test_it_beats_a_random_player():
    assert record(at_random)["won"] >= 0.95 * len(PAIRINGS)


def test_it_beats_a_bot_that_runs_at_the_ball_and_then_at_the_line():
    results = record(chaser)
    assert results["won"] >= max(3 * results["lost"], len(PAIRINGS) // 2)


def test_the_running_bot_is_a_real_opponent():
    game = ready_match("sewer", "dockers", "chaser")
    for _ in play_out(game, chaser, at_random):
        pass
    assert game.match.winner == 0


def test_it_stands_a_man_up_before_it_risks_a_block():
    street = Street()
    fallen = street.ours("f3", state="prone")
    street.ours("d10", st=4), street.theirs("d11", ball=True)
    advice = coach.advise(street.game)
    block = next(index for index, order in enumerate(advice) if order.verb in ("block", "blitz"))
    assert fallen.id in [order.who for order in advice[:block]]
    assert all(forecast(street.game, order).chance == 1 for order in advice[:block])


def test_it_goes_for_a_loose_ball_with_its_surest_hands():
    street = Street()
    street.ours("c8")
    sure = street.ours("e8", "sure_hands")
    street.drop_ball("d11")
    fetches = [order for order in coach.advise(street.game) if street.match.ball in order.path]
    assert [order.who for order in fetches] == [sure.id]


def test_it_scores_when_it_can():
    street = Street()
    street.ours("d21", ball=True)
    assert X[coach.decide(street.game).path[-1]] == 25


def test_it_puts_guards_round_its_carrier():
    street = Street()
    carrier = street.ours("d8", ball=True)
    guards = [street.ours(square) for square in ("b9", "f9", "c10", "e10")]
    street.theirs("d17"), street.theirs("b17")
    while street.match.side == 0:
        street.give(coach.decide(street.game))
    assert X[carrier.at] > 7
    assert sum(distance(guard.at, carrier.at) == 1 for guard in guards) >= 3


def test_it_blitzes_a_carrier_into_the_wall():
    street = Street()
    street.ours("d10", "block"), street.theirs("a10", ball=True)
    (blitz,) = [order for order in coach.advise(street.game) if order.verb == "blitz"]
    assert (NAMES[blitz.square], forecast(street.game, blitz).meets) == ("a10", "wall")


def test_it_passes_off_the_wall_over_a_good_interceptor():
    street = Street()
    street.match.teams[0].turn = 8
    street.ours("a15", "pass", ball=True, ag=5, ma=3)
    street.ours("a24", "catch", ag=4)
    for square in ("a22", "c22", "e22", "g22"):
        street.theirs(square, "catch", ag=4)
    (throw,) = [order for order in coach.advise(street.game) if order.verb == "pass"]
    assert throw.how == "top"

"""The alley in a jib. After a change of wording, BOORS_REGOLD=1 rewrites the golden transcripts."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from adventure import modes
from adventure.dice import Roll
from adventure.mode import Setup
from adventure.modes.bowl.match import MatchMode
from adventure.modes.bowl.match_state import MatchState
from adventure.rules import alley, city, streets
from adventure.rules.state import Visit
from tests.bowl.street import Street, where
from tests.bowl.table import CATALOG, Table
from tests.rules.support import Play

SITE = city.Site("alley@1", "alley", "dockers_v_miners")
GOLDEN = Path(__file__).with_name("golden")


class Alley(Table):
    """A sober Boor called Kev with 50 cash, outside the boards. No raid unless it is loaded."""

    def __init__(self, seed="test", rudd=False):
        self.play = play = Play(seed=seed, name="Kev")
        self.state = play.state
        play.state.rudd.along = rudd
        play.change(lambda: city.build(play.jib, SITE))
        super().__init__(play.mode, seed)

    def transcript(self, *lines):
        """Then first suggestions to the end. The rest of the jib's prose is left out."""
        told, lines = [], list(lines)
        while lines or self.state.visit:
            line = lines.pop(0) if lines else self.suggested[0]
            happenings = [
                each
                for each in self.happen(line)
                if (each.odds.name if isinstance(each, Roll) else each.key).startswith(OURS)
            ]
            told += [f"> {line}", *(passage.text for passage in self.narrator.tell(happenings))]
        state = self.state
        facts = {
            "minute": state.minute,
            "cash": state.boor.cash,
            "injuries": state.boor.injuries,
            "tales": state.tales,
            "danger": self.mode.alarm(),
        }
        return "\n".join([*told, str(facts), ""])


OURS = ("bowl", "alley", "deeds")


def assert_golden(name, transcript):
    if os.environ.get("BOORS_REGOLD"):
        (GOLDEN / f"{name}.txt").write_text(transcript, encoding="utf-8")
    assert transcript == (GOLDEN / f"{name}.txt").read_text(encoding="utf-8")


def test_a_winning_bet():
    game = Alley("alley 1")
    assert_golden("bet", game.transcript("enter alley", "bet 30", "watch", "skip"))
    assert (game.state.boor.cash, game.state.minute, game.state.tales) == (80, 20, ["bowl_bet"])


@pytest.mark.parametrize("ortland_won", [True, False])
def test_a_bet_is_told_by_its_own_result_and_not_by_ortlands(ortland_won):
    game = Alley("alley 1")
    game.state.city.won = ortland_won
    told = game.transcript("enter alley", "bet 30", "watch", "skip")
    assert "The bookmaker pays you" in " ".join(told.split())


def test_a_substitute_who_scores():
    game = Alley("alley 5", rudd=True)
    assert_golden("substitution", game.transcript("enter alley", "play"))
    assert (game.state.boor.cash, game.state.minute) == (200, 20)
    assert game.state.tales == ["bowl_won", "bowl_scored"]


def test_bottles_bring_a_raid_and_the_stake_is_lost():
    game = Alley("alley 1")
    game.play.load(police=3)
    lines = ("bet 30 on the dockers", "throw a bottle at clinker", "throw at 4", "skip")
    assert_golden("raid", game.transcript(*lines))
    assert (game.state.boor.cash, game.mode.alarm()) == (20, "police")


def test_without_the_bottles_the_same_roll_brings_no_raid():
    game = Alley()
    game.play.load(police=3)
    game.transcript("bet 30", "skip")
    assert game.mode.alarm() == ""


@pytest.mark.parametrize(
    ("line", "reason"),
    [("bet 51", "you have 50"), ("bet 101", "up to 100"), ("bet 10 on the miners", "closed")],
)
def test_bets_that_are_not_taken(line, reason):
    assert reason in Alley().refusal(line)


def test_there_is_one_game_a_jib():
    game = Alley()
    game.transcript("bet", "skip")
    assert game.play.jib.thing_that_is("alley") is None
    game.play.change(lambda: city.build(game.play.jib, SITE))
    assert "over" in game.refusal("join game")


def test_a_spectator_gives_no_orders_and_has_three_bottles():
    game = Alley()
    game.say("enter alley"), game.say("just watch")
    assert "only watching" in game.refusal("1 move d16")
    for _ in range(3):
        game.say(game.suggested[-1])
    assert "run out" in game.refusal("throw at 1")


def test_a_substitute_controls_only_himself_and_rudd():
    game = Alley(rudd=True)
    game.say("join game")
    ready = [
        (piece.name, piece.stats, piece.skills) for piece in game.mode.view().pieces if piece.ready
    ]
    assert ready == [("Rudd", (4, 4, 2, 9), ("Trousers",)), ("Kev", (6, 3, 3, 8), ())]
    assert "does not take orders" in game.refusal("1 forward")
    assert game.preview("move me to c15").action == game.preview("kev c15").action


def test_drink_injuries_and_a_belt_come_onto_the_street():
    game = Alley(rudd=True)
    game.state.boor.drunk_until, game.state.boor.injuries = 30, 2
    game.state.flags.append("rudd_belted")
    game.say("join game")
    ready = [(piece.stats, piece.skills) for piece in game.mode.view().pieces if piece.ready]
    assert ready == [((4, 4, 2, 9), ()), ((6, 3, 2, 6), ("Thick Skull",))]


@pytest.mark.parametrize(
    ("damage", "critical"), [("knocked_out", False), ("hurt", True), ("left_for_dead", True)]
)
def test_injuries_carry_back_into_the_jib(damage, critical):
    play = Play()
    play.state.visit = Visit(fixture="dockers_v_miners", playing=True)
    play.change(lambda: alley.leave(play.jib, alley.Result("lost", False, damage, "hurt")))
    assert (play.boor.injuries, play.boor.critical, play.state.rudd.injuries) == (1, critical, 1)


def test_a_jib_saved_in_the_middle_of_the_match_plays_on_the_same():
    game = Alley()
    game.say("join game"), game.say(game.suggested[0])
    copy = Table(modes.create(Setup(seed="test")))
    copy.mode.restore(game.mode.snapshot())
    assert copy.mode.view() == game.mode.view()
    game.happen("end turn"), copy.happen("end turn")
    assert copy.mode.snapshot() == game.mode.snapshot()


def has_alley(seed, **setup):
    mode = modes.create(Setup(seed=str(seed), **setup))
    mode.begin()
    for stretch in range(mode.jib.state.city.distance // 10):
        mode.jib.state.stretch = stretch
        if "alley" in city.kinds_down(mode.jib, "side"):
            return True
    return False


def test_about_one_city_in_three_has_a_game_and_all_do_when_asked():
    assert 35 <= sum(has_alley(seed) for seed in range(150)) <= 65
    assert all(has_alley(seed, alley=True) for seed in range(20))


def test_asked_for_the_game_shows_down_the_first_side_street():
    for seed in ["grim-pigeon-460", *map(str, range(25))]:
        mode = modes.create(Setup(seed=seed, alley=True))
        mode.begin()
        kinds = city.kinds_down(mode.jib, "side")
        assert kinds[0] == "alley"
        assert city.landmarks(mode.jib).get(0, "alley") in kinds
        assert "a game" in streets.glimpse(mode.jib, "side") or mode.jib.twisted("blind")


def test_going_on_is_confirmed_first_with_its_terms():
    game = Alley()
    (asked,) = game.narrator.tell([game.preview("play").warning])
    assert "20 minutes" in asked.text
    assert "a draw nothing" in asked.text


def test_a_stunned_substitute_is_told_so_and_coaches_the_rest():
    street = Street()
    boor, mate = street.ours("d10", state="stunned"), street.ours("d5", ball=True)
    street.match.side = 1
    table = Table(MatchMode(CATALOG, MatchState("test", street.match, (boor.id,))))
    assert "you can still shout" in table.say("end turn")
    table.say("3 move d7")
    assert where(mate) == "d7"
    table.say("end turn")
    assert "does not take orders" in table.refusal("3 forward")


def test_verbs_lists_only_what_a_spectator_can_do():
    game = Alley()
    game.say("bet 10")
    listed = game.narrator.tell(game.mode.manual("verbs", ""))[0].text
    assert "throw at" in listed
    assert "blitz" not in listed


def test_a_jib_does_not_load_street_bowl_until_a_match_starts():
    script = (
        "import sys; from adventure import modes, mode;"
        "game = modes.create(mode.Setup(seed='x', alley=True)); game.begin(); game.view();"
        "print([name for name in sys.modules if 'bowl' in name])"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout == "[]\n"

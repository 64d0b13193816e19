import pytest

from adventure import modes
from adventure.bowl.pitch import NAMED, X, Y
from adventure.catalog.prose import decks
from adventure.dice import Dice
from adventure.events import Event
from adventure.mode import Setup
from adventure.modes.bowl.story import ALWAYS_REMARKED, SOMETIMES_REMARKED
from tests.bowl.street import Street
from tests.bowl.table import CATALOG, Table


@pytest.mark.parametrize("team", ["dockers", "slaughtermen", "miners", "sewer", "ballet"])
def test_a_match_played_by_suggestions_saves_at_every_decision_and_replays(team):
    table, dice = Table.new(team), Dice(team)
    table.say(f"play {team}")
    while not table.mode.ending():
        view = table.mode.view()
        chosen = dice.pick(view.suggestions[:2], "pick")
        assert table.preview(chosen.command).action == chosen.action
        table.say(chosen.command)
        saved = table.mode.snapshot()
        table.mode = modes.create(Setup(mode="bowl", seed=team))
        table.mode.restore(saved)
        assert table.mode.snapshot() == saved
    assert table.mode.ending().kind == "match"
    assert "over" in table.refusal("end turn")
    replay = Table.new(team).mode
    for action in table.log:
        replay.apply(replay.preview(action))
    assert replay.snapshot() == saved


def test_building_a_team():
    table = Table.new()
    table.say("build the dockers")
    assert "need seven" in table.refusal("start")
    table.say("hire 6 stevedores"), table.say("buy a re-roll"), table.say("hire crane")
    assert "you have 60,000" in table.refusal("hire ganger")
    assert "Bone-head: needs 2+" in table.say("x crane")
    assert "Stevedore: have 6/6" in table.say("look")
    table.say("sack crane")
    assert "110,000 to spend" in table.say("hire ganger")
    assert table.preview("play miners").warning
    table.say("start v miners")
    view = table.mode.view()
    positions = [piece.position for piece in view.pieces if piece.side == 0]
    assert positions == ["Stevedore"] * 6 + ["Ganger"]
    assert [(side.name, side.rerolls) for side in view.sides] == [
        ("the Dockers", 1),
        ("the Miners", 0),
    ]


def test_following_the_first_suggestion_builds_a_legal_team():
    table = Table.new()
    table.say("build ballet")
    for _ in range(8):
        table.say(table.suggested[0])
    assert table.mode.view().pieces


def test_the_first_turn_teaches_the_game_and_nothing_is_taught_twice():
    table, hints = Table.new(), []
    while not table.mode.ending():
        happenings = table.happen(table.suggested[0])
        hints += [
            each.key for each in happenings if isinstance(each, Event) and "hints" in each.key
        ]
    assert {f"bowl_hints.{key}" for key in ("setup", "orders", "zones", "blocks", "die")} <= set(
        hints
    )
    assert len(hints) == len(set(hints))


def test_the_computers_turn_is_told_in_one_paragraph():
    table = Table.new()
    while table.mode.view().phase != "turn" or table.mode.view().question:
        table.say(table.suggested[0])
    keys = [event.key for event in table.happen("end turn")]
    assert keys.count("bowl.report") == 1


def test_auto_plays_out_this_turn_and_no_more():
    street = Street()
    runner = street.ours("d5", ball=True)
    table = Table.of(street)
    table.say("auto")
    assert X[runner.at] > 4
    assert (street.match.side, street.match.teams[0].turn, table.mode.automatic()) == (0, 2, None)


def test_the_planner_shows_reach_and_orders_without_changing_anything():
    street = Street()
    street.ours("d5", ball=True), street.ours("d9"), street.theirs("d4")
    mode = Table.of(street).mode
    before, planner = mode.snapshot(), mode.view().planner

    def spot(name):
        return X[NAMED[name]], Y[NAMED[name]]

    reach = planner.reach(2)
    assert (reach[spot("d6")], reach[spot("b12")]) == ("67%", "56%")
    assert [aim.command for aim in planner.aims(2, spot("d9"))] == [
        "(2) hand to (3)",
        "(2) pass to (3)",
        "(2) pass to (3) off the top wall",
    ]
    assert planner.aims(2, spot("d4"))[0].note == "33% floored, 33% you fall, 1 die"
    assert mode.snapshot() == before


def test_the_commentator_has_something_for_everything_he_notices():
    remarks = decks(CATALOG, "bowl_chimney")
    assert [key for key in ALWAYS_REMARKED + SOMETIMES_REMARKED if not remarks[key].lines] == []

import pytest

from adventure import modes
from adventure.bots.season import CAREERS, steps
from adventure.mode import Setup
from adventure.rules import city, verbs
from tests.season.support import Season


def test_six_cities_one_boor_and_an_ending_that_adds_them_up_less_the_debt():
    season, cities, boors = Season(name="Pat"), [], set()
    season.state.debt = 0
    for number in range(6):
        state = season.state.jib
        cities.append(state.city.name)
        boors.add((state.boor.name, state.boor.age, state.boor.home, state.boor.sheet.origin))
        assert season.mode.ending() is None
        season.state.debt = 70 * (number == 5)
        season.come_home(take=100).do(*["set off"] * (number < 5))
    ending = season.mode.ending()
    assert (len(set(cities)), [boor[0] for boor in boors]) == (6, ["Pat"])
    assert (ending.kind, ending.score, ending.take) == ("season", 530, 600)
    assert "season.last" in season.told
    assert season.refusal("set off") == "season.finished"


def test_death_ends_the_season_with_what_was_banked():
    season = Season()
    season.state.debt = 0
    season.come_home(take=100).do("set off").come_home("dead", take=900)
    assert season.mode.ending().score == 100
    assert "coffin" in season.text


def test_winnings_are_banked_once_wherever_the_season_is_saved():
    season = Season().end_jib(take=500)
    assert season.refusal("chant") == "season.jib_over"
    at_full_time = season.mode.snapshot()
    at_home = season.do("go home").mode.snapshot()
    for snapshot, lines in ((at_full_time, ["go home"]), (at_home, [])):
        resumed = Season()
        resumed.mode.restore(snapshot)
        assert resumed.do(*lines).mode.snapshot() == at_home
        assert (resumed.do("go home").state.bank, len(resumed.state.results)) == (500, 1)


@pytest.mark.parametrize("setup", [Setup(seed="test"), Setup(seed="2027-01-02", daily=True)])
def test_a_seasons_progress_never_reaches_a_daily_or_a_ranked_seed(setup):
    def opening():
        mode = modes.create(setup)
        mode.begin()
        return mode.snapshot(), mode.view()

    fresh = opening()
    Season(setup.seed).flush(history=30).do("learn hands", "learn nut", "buy gloves", "set off")
    assert opening() == fresh


@pytest.mark.parametrize("career", CAREERS)
def test_a_bots_season_replays_from_its_actions_with_a_save_at_every_evening(career):
    played, replayed = Season(career), Season(career)
    for step in steps(played.mode, CAREERS[career]._replace(spends=True)):
        assert played.mode.view().suggestions
        played.narrator.tell(played.mode.apply(step))
        replayed.mode.apply(replayed.mode.preview(step.action))
        if replayed.mode.away is None:
            replayed.mode.restore(replayed.mode.snapshot())
    assert played.state.sheet.pips
    assert replayed.mode.ending() == played.mode.ending()
    assert replayed.state == played.state


def test_a_later_jib_tells_fresh_lines_first_and_old_ones_when_they_run_out():
    season, openings = Season(), []
    for _ in range(5):
        openings.append(season.come_home().do("set off").text)
    assert len({text.partition("Fixture")[0] for text in openings}) == 5
    assert season.narrator.memory.tellings["opening.weather"] == 1


def test_the_alley_plays_inside_a_season_and_saves_with_it():
    season = Season()
    site = city.Site("alley@1", "alley", "dockers_v_miners")
    verbs.change(season.jib, lambda: city.build(season.jib, site))
    season.do("enter alley", "just watch")
    assert season.mode.view().mode == "bowl"
    resumed = Season()
    resumed.mode.restore(season.mode.snapshot())
    for mode in (season.mode, resumed.mode):
        while mode.view().mode == "bowl":
            mode.apply(mode.preview(mode.automatic() or mode.view().suggestions[0].action))
    assert season.state.jib.minute > 0
    assert resumed.state == season.state

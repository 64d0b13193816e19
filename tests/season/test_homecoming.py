import pytest

from adventure.catalog.deeds import Outcome
from adventure.rules import checks, outcomes, verbs
from adventure.rules.season import learning
from adventure.rules.season.state import Study
from tests.rules.support import LOSE, WIN
from tests.season.support import Season


def owing(debt=1000, take=2000):
    season = Season()
    season.state.debt = debt
    return season.come_home(take=take)


def knack(season, key):
    return season.mode.pub.levels.knacks.get(key, 0)


def test_getting_home_banks_the_take_heals_him_and_lowers_vs_arrest_to_five_at_best():
    season, needed = Season(), []
    season.state.debt = 0
    for number in range(5):
        season.state.jib.boor.injuries, season.state.jib.boor.coat = 2, False
        season.come_home(take=100).do("set off")
        boor = season.state.jib.boor
        assert (boor.injuries, boor.coat) == (0, number < 4), "the final takes his coat"
        needed.append(boor.save_needs)
    assert (needed, season.state.bank) == ([8, 7, 6, 5, 5], 500)


def test_history_is_one_for_getting_home_and_one_for_every_three_tales_of_the_season():
    season = Season().come_home(tales=5)
    assert season.state.history == 1
    assert season.do("tell the story", "boast").state.history == 2
    season.do("set off").come_home("stranded", tales=1).do("set off")
    assert season.state.jib.away.history == 3


def test_the_story_grows_with_each_telling_and_is_about_what_he_did():
    season = Season()
    season.state.jib.tally["wrong_bus"] = 1
    season.come_home().do("tell the story")
    assert "bus the wrong way" in season.text
    tellings = {season.text, season.do("boast").text, season.do("boast").text}
    assert len(tellings) == 3
    assert season.do("boast").told == ["retelling.worn_out"]


def test_an_arrest_costs_the_take_and_a_fine_which_duke_lends_if_need_be():
    season = owing(debt=0, take=100).do("set off").come_home("arrested", take=900)
    fine = season.mode.pub.terms.fine
    assert (season.state.bank, season.state.debt) == (0, fine - 100)
    assert (season.state.results[-1].score, season.state.save_needs) == (0, 8)


@pytest.mark.parametrize(
    ("line", "debt", "due"),
    [
        ("pay duke", 800, 0),
        ("pay", 800, 0),
        ("pay big duke 50", 950, 150),
        ("give 300 to duke", 700, 0),
        ("pay 1500", 0, 0),
        ("pay it all", 0, 0),
    ],
)
def test_paying_duke(line, debt, due):
    state = owing().do(line).state
    assert (state.debt, state.bank, state.evening.due) == (debt, 1000 + debt, due)


def test_duke_asks_for_half_the_bank_at_most_and_cannot_be_paid_more_than_all_of_it():
    season = owing(take=30)
    assert season.state.evening.due == 15
    assert season.refusal("pay duke 31") == "local.cannot_pay"
    assert season.do("pay it all").state.debt == 970


def test_a_dodge_that_works_costs_nothing_but_is_harder_next_time():
    season = owing()
    first = season.preview("dodge duke").odds.bonus
    season.roll("dodge duke", WIN).do("set off")
    assert (season.state.debt, season.state.bank) == (1000, 2000)
    assert season.come_home().preview("dodge duke").odds.bonus == first - 2


@pytest.mark.parametrize("at_the_door", [True, False])
def test_being_caught_costs_interest_and_a_thumb_for_one_fixture(at_the_door):
    season = owing()
    if at_the_door:
        season.state.bank = 199
        assert season.preview("set off").warning
        season.roll("set off", LOSE)
    else:
        season.roll("dodge duke", LOSE).do("set off")
    assert (season.state.debt, checks.perk(season.jib, "throw")) == (1250, -2)
    assert checks.perk(season.come_home().do("pay", "set off").jib, "throw") == 0


def test_setting_off_pays_duke_if_the_bank_can():
    state = owing().do("set off").state
    assert (state.debt, state.bank, state.thumb) == (800, 1800, False)


def test_spending_dukes_money_asks_first():
    season = owing(debt=5000, take=1100)
    assert season.preview("buy gloves").warning
    assert not season.preview("buy pies").warning


def test_kit_lasts_while_he_keeps_hold_of_it_and_drink_is_for_one_jib():
    season = Season().flush().do("buy rum", "buy gloves", "buy loudhailer")
    assert season.refusal("buy gloves") == "local.got_one"
    season.do("set off", "drop loudhailer").come_home()
    assert list(season.state.kit) == ["kid_gloves"]
    bank, price = season.state.bank, season.mode.book.local.wares["kid_gloves"].price
    assert season.do("sell gloves").state.bank == bank + price // 2


def test_a_known_knack_rises_at_once_at_the_printed_price():
    season = Season().flush(history=20)
    while knack(season, "timing") < 5:
        season.do("improve timing")
    history = season.state.history
    assert (knack(season.do("learn timing"), "timing"), season.state.history) == (6, history - 2)
    season.state.history = 1
    assert season.refusal("learn timing") == "local.no_history"
    assert season.refusal("learn old chant") == "local.needs_teacher"


def test_raising_an_attribute_lifts_the_knacks_that_rest_on_it():
    season = Season().flush(history=20)
    before = knack(season, "elbows")
    assert knack(season.do("learn beef"), "elbows") == before + 1


@pytest.mark.parametrize(
    ("queue", "days"),
    [
        ({"the_nut": 1}, 10),
        ({"taste": 1}, 60),
        ({"the_big_job": 1}, 120),
        ({"the_big_job": 2}, 60),
        ({"taste": 4}, 15),
        ({"the_big_job": 1, "the_nut": 1}, 30),
    ],
)
def test_learning_times(queue, days):
    """Of the last in the queue. Only the first is learnt at the focused rate."""
    rules, key = Season().mode.book.knacks, list(queue)[-1]
    studies = {name: Study(pips=count) for name, count in queue.items()}
    assert key not in learning.study(rules, studies, days - 1)
    assert learning.study(rules, studies, 1)[key] == queue[key]


def test_a_difficult_knack_is_ready_when_he_was_told_it_would_be():
    season = Season().flush(history=2).do("learn taste")
    assert "fixture 3 of 6, Bad Orsp" in season.text
    assert not knack(season.do("set off"), "taste")
    season.come_home().do("set off")
    assert (season.state.jib.city.name, bool(knack(season, "taste"))) == ("Bad Orsp", True)


def test_a_knack_that_cannot_be_learnt_by_the_final_asks_first():
    assert Season().flush(history=3, fixtures=5).preview("learn big job").warning


def test_training_turns_the_result_of_a_check_into_pips_once_an_evening():
    season = Season().flush()
    needs = season.preview("train stamina").odds.bonus
    season.roll("train stamina", needs - 2)
    assert (season.state.sheet.pips, season.state.history) == ({"stamina": 2}, 0)
    assert season.refusal("train timing") == "local.trained_already"


def test_rudd_comes_when_invited_and_his_knack_grows_when_he_gets_home():
    season = Season().flush().do("take rudd along", "set off")
    assert season.state.jib.rudd.along
    before = checks.rudds_knack(season.jib)
    season.come_home().do("set off")
    assert "last_rudd_home" in season.state.jib.flags
    assert checks.rudds_knack(season.jib) == before + 1


@pytest.mark.parametrize(("bailed", "comes"), [(True, True), (False, False)])
def test_rudd_remembers_who_bailed_him(bailed, comes):
    season = Season()
    season.state.debt = 0
    season.state.jib.cast["rudd"], season.state.jib.flags = [], ["rudd_nicked"]
    assert season.come_home(take=5000).refusal("invite rudd") == "local.rudd_away"
    season.do(*["bail rudd"] * bailed, "set off")
    assert season.state.jib.flags.count("last_rudd_nicked") == 1
    assert (season.come_home().refusal("invite rudd") is None) == comes


def test_the_old_chant_stays_learnt_and_the_teller_remembers_a_broken_promise():
    season = Season()
    season.state.jib.cast["fortune_teller"] = []
    lesson = Outcome(does="old_chant promise")
    verbs.change(season.jib, lambda: outcomes.carry_out(season.jib, lesson))
    season.come_home().do("set off").come_home().do("set off")
    flags = set(season.state.jib.flags)
    assert {"old_chant", "knows_teller", "last_promise_broken"} <= flags
    assert "promised" not in flags
    assert knack(season, "the_old_chant")


@pytest.mark.parametrize("menu", ["", "shop", "learn", "train"])
def test_every_suggestion_and_thing_can_be_typed_back(menu):
    season = owing(take=50_000)
    season.state.history = 30
    view = season.do("buy rum", *[menu] * bool(menu)).mode.view()
    assert 1 < len(view.suggestions) <= 9
    assert bool(view.question) == bool(menu)
    for suggestion in view.suggestions:
        assert season.preview(suggestion.command).action == suggestion.action
    for thing in view.things + view.carrying:
        assert season.do(f"examine {thing}").told[0] == "local.seen"


def test_every_knack_can_be_named_as_the_sheet_names_it():
    season = Season().flush()
    for key, each in season.mode.book.knacks.knacks.items():
        assert season.preview(f"examine {each.name}").action.target == f"knack:{key}"


@pytest.mark.parametrize(
    "line",
    [
        *("look", "sheet", "i", "fixtures", "talk to maureen", "dance", "kick duke"),
        *("nick suitcase", "pay arthur 50", "dodge rudd", "give gloves to rudd", "go home"),
    ],
)
def test_idle_commands_are_answered_and_change_nothing(line):
    season = owing()
    before = season.mode.snapshot()
    assert season.do(line).text
    assert season.mode.snapshot() == before

from itertools import count

import pytest

from adventure import modes
from adventure.bots.bot import Bot, begin
from adventure.bots.plans import average, chance
from adventure.bots.policies import POLICIES, STYLES
from adventure.catalog.loader import open_catalog
from adventure.dice import Modifier, over, under
from adventure.mode import Setup
from adventure.modes.jib import open_book
from adventure.rules import city, distraction, verbs
from adventure.rules.jib import Jib

BOOK = open_book(open_catalog())


@pytest.mark.parametrize("policy", POLICIES)
def test_every_policy_plays_a_jib_and_a_daily_to_the_end(policy):
    for setup in (Setup(seed=policy), Setup(seed=policy, daily=True)):
        jib = begin(BOOK, setup)
        result = Bot(POLICIES[policy]).play(jib)
        assert result.ending == jib.state.ending
        assert result.score == 0 or result.ending == "train"


@pytest.mark.parametrize("style", STYLES)
def test_a_player_who_copies_a_bot_gets_its_score_in_as_many_commands(style):
    setup = Setup(seed="copycat")
    result = Bot(STYLES[style]).play(begin(BOOK, setup))
    mode, bot, commands = modes.create(setup), Bot(STYLES[style]), 0
    mode.begin()
    while not mode.ending():
        mode.apply(mode.preview(bot.choose(mode.jib).step.action))
        commands += 1
    assert (mode.ending().score, commands) == (result.score, result.commands)


def with_other_secrets(jib):
    """The same screen, with other dice to come and other worths in other people's pockets."""
    state = jib.state.model_copy(deep=True)
    twin = Jib(BOOK, state)
    twin.dice = None
    for item in state.boor.items + state.street.ground:
        item.prize = 999 - item.prize
    for thing in state.street.things:
        for item in thing.loot:
            item.worth, item.prize = 5000 - item.worth if item.worth else 0, 999
    return twin


@pytest.mark.parametrize("style", [*STYLES, "allrounder"])
def test_a_bot_chooses_the_same_whatever_is_hidden_from_a_player(style, monkeypatch):
    kinds_down = city.kinds_down

    def beyond_the_glimpse(jib, turning):
        kinds = kinds_down(jib, turning)
        return kinds if "tipped_off" in jib.state.street.once else [kinds[0], "cafe", "sod"]

    for seed in "abc":
        jib, bot = begin(BOOK, Setup(seed=seed)), Bot(POLICIES[style])
        while not jib.state.ending:
            blind = Bot(bot.policy)
            blind.examined = set(bot.examined)
            with monkeypatch.context() as patch:
                patch.setattr(city, "kinds_down", beyond_the_glimpse)
                patch.setattr(city, "gate_is_watched", None)
                patch.setattr(city, "encounter_number", None)
                guess = blind.choose(with_other_secrets(jib)).step.action
            step = bot.choose(jib).step
            assert guess == step.action
            verbs.apply(jib, step)


def test_a_bot_plays_on_a_weakness_only_after_spending_a_command_to_examine_it():
    hooks = 0
    for seed in count():
        jib, bot, looked = begin(BOOK, Setup(seed=str(seed))), Bot(STYLES["dipper"]), set()
        while not jib.state.ending:
            plan = bot.choose(jib)
            action = plan.step.action
            if action.verb == "examine":
                assert distraction.distractable(jib, jib.thing(action.target))
                looked.add(action.target)
            elif plan.lead and plan.lead.why == "hook":
                assert action.target in looked
                hooks += 1
            verbs.apply(jib, plan.step)
        if hooks >= 10 or seed == 20:
            break
    assert hooks >= 10


@pytest.mark.parametrize("edge", [-1, 0, 1, 2])
@pytest.mark.parametrize("bonus", [-12, -2, 0, 3, 12])
def test_a_bots_sums_agree_with_the_exact_odds(edge, bonus):
    base, more = Modifier("base", 6), Modifier("more", bonus)
    for odds, improved in (
        (under("nick", [base], edge), under("nick", [base, more], edge)),
        (over("save", 20, 14, [base], edge), over("save", 20, 14, [base, more], edge)),
    ):
        assert chance(odds, bonus) == pytest.approx(float(improved.chance))


@pytest.mark.parametrize(
    ("notation", "mean"), [("7", 7), ("3d6", 10.5), ("d66+50", 88.5), ("d20x100", 1050)]
)
def test_the_average_of_printed_dice(notation, mean):
    assert average(notation) == mean

import pytest

from adventure.actions import Action, Refusal
from adventure.catalog.prose import deck
from adventure.rules import rudd
from tests.cast.scenes import RUDDS_FATES, SOUR, WARM, belted, betrayed
from tests.cast.stage import Stage


def mood(stage):
    stage.jib.forget()
    return next(tag for tag in stage.jib.tags() if tag.startswith("temper:")).partition(":")[2]


def test_joining_his_fight_brings_him_and_the_regulars():
    stage = Stage().at_pub().do("join his fight")
    assert stage.state.rudd.along
    assert stage.jib.thing(stage.state.fight.foe).kind == "regulars"


@pytest.mark.parametrize(("lure", "choice"), [("beer", "a drink"), ("smoke", "a smoke")])
def test_he_is_led_off_by_what_is_carried(lure, choice):
    stage = Stage().holding(lure).at_pub().do(f"offer him {choice}")
    assert (stage.state.rudd.along, stage.count(lure), stage.boor.cash) == (True, 0, 100)


@pytest.mark.parametrize("command", ["buy him a pint", "buy rudd a beer"])
def test_a_pint_bought_there_costs_the_printed_four(command):
    stage = Stage().at_pub().do(command)
    assert (stage.state.rudd.along, stage.count("beer"), stage.boor.cash) == (True, 0, 96)


def test_no_pint_is_offered_without_the_money_or_on_a_dry_day():
    skint, dry = Stage(), Stage()
    skint.boor.cash, dry.state.city.twist = 3, "dry_day"
    for stage in (skint, dry):
        assert "buy him a pint" not in stage.at_pub().choices
        assert stage.choices[-1] == "leave him to it"


@pytest.mark.parametrize("fate", ["left", "wandered", "dismissed", "stormed"])
def test_a_second_meeting_is_its_own_scene_and_wipes_the_slate(fate):
    stage = RUDDS_FATES[fate]().further_on().at_pub()
    assert "say you missed him" in stage.choices
    stage.do("say you missed him")
    assert stage.state.rudd.along
    assert not [flag for flag in stage.state.flags if flag.startswith("rudd_")]


def test_passing_a_pub_he_wants_a_pint():
    stage = Stage().with_rudd()
    stage.state.rudd.thirst = 2
    assert stage.at_pub().choices[-1] == "march him past"
    assert stage.do("buy him a pint").state.rudd.thirst == 0


def test_he_offers_thirty_topics_a_few_at_a_time():
    stage, asked = Stage().with_rudd().do("talk to rudd"), set()
    while fresh := [each for each in stage.choices if each.startswith("ask") and each not in asked]:
        assert len(stage.choices) <= 6
        asked.add(fresh[0])
        assert stage.do(fresh[0]).text
    assert len(asked) >= 30


def test_he_has_two_remarks_on_every_feature_and_encounter():
    book = Stage().jib.book
    conditions = [line.when for line in deck(book.catalog, "rudd.remark").lines]
    kinds = (*book.tables.features, *book.tables.encounters)
    assert [kind for kind in kinds if conditions.count((f"kind:{kind}",)) < 2] == []


def test_the_belt_is_lost_a_different_way_each_time():
    stage = Stage().with_rudd()
    assert len({stage.do("ask rudd about his belt").text for _ in range(8)}) == 8


def test_asking_about_the_belt_leads_to_one_in_any_street():
    stage = Stage().with_rudd().do("talk to rudd", "ask about his belt", "hunt for a belt")
    stage.do("give belt to rudd")
    assert "rudd_belted" in stage.state.flags
    assert stage.count("belt") == 0


@pytest.mark.parametrize("order", ["help", "chant", "nick geezer", "distract geezer"])
@pytest.mark.parametrize(
    ("set_up", "trousers", "told"),
    [
        (lambda: Stage().with_rudd(), 3, "rudd.obeys"),
        (lambda: Stage().with_rudd(), 2, "rudd.bungles"),
        (belted, 1, "rudd.obeys"),
        (lambda: Stage().with_rudd(SOUR), 3, "rudd.refuses"),
    ],
)
def test_an_order_is_obeyed_bungled_or_refused(order, set_up, trousers, told):
    stage = set_up().load(trousers=trousers)
    stage.meet("geezer")
    assert stage.do(f"rudd, {order}").told[0] == told


def test_kindness_cannot_be_farmed():
    stage = Stage().with_rudd()
    for _ in range(5):
        stage.holding("beer").do("flatter rudd", "give beer to rudd", "apologise to rudd")
    assert stage.state.rudd.temper == 1


def test_an_apology_works_once_and_after_that_it_takes_a_drink():
    stage = Stage().with_rudd().do("insult rudd")
    assert mood(stage) == "sour"
    assert mood(stage.do("apologise to rudd")) == "fair"
    assert mood(stage.do("insult rudd", "apologise to rudd")) == "sour"
    assert mood(stage.holding("beer").do("give beer to rudd")) == "fair"


def test_once_betrayed_he_is_never_warm():
    stage = betrayed().holding("belt", "smoke")
    assert mood(stage.do("give belt to rudd", "give smoke to rudd")) == "fair"


def test_a_friend_goes_one_street_longer_without_a_drink():
    def streets_lasted(stage):
        while stage.state.rudd.along:
            stage.change(lambda: rudd.grow_thirsty(stage.jib))
        return stage.state.rudd.thirst

    assert streets_lasted(Stage().with_rudd(WARM)) == streets_lasted(Stage().with_rudd()) + 1


@pytest.mark.parametrize("fate", RUDDS_FATES)
@pytest.mark.parametrize("kind", ["train", "stranded", "arrested", "hospital", "dead"])
def test_he_has_an_ending_however_the_jib_ends(fate, kind):
    assert RUDDS_FATES[fate]().end(kind).script[-1] != f"(ending: {kind})"


def test_one_gift_does_not_use_up_giving():
    stage = Stage().with_rudd().holding("smoke").do("give smoke to rudd")
    with pytest.raises(Refusal, match=r"refuse\.not_held"):
        stage.mode.preview(Action("give", "rudd", "knife"))

import json
from collections import Counter

import pytest

from adventure.bots.bot import Result
from adventure.bots.policies import POLICIES
from adventure.bots.simulate import play, summarise
from adventure.bots.targets import targets
from adventure.ui import simulation


def result(ending="train", score=1000, commands=50, fights=0, distance=70, **earned):
    return Result(ending, score, commands, fights, distance, Counter(earned), Counter(), ())


def test_a_summary_counts_every_jib_but_credits_only_those_that_got_home():
    summary = summarise(
        "dipper",
        [
            result(score=900, commands=40, distance=30, dipper=300, any=100),
            result(score=300, commands=90, distance=50, fights=3),
            result("arrested", 0, commands=10, bruiser=5000),
        ],
    )
    assert summary[1:6] == (3, pytest.approx(2 / 3), 400, 40, 1)
    assert summary.earned == {"dipper": 0.75, "bruiser": 0, "gobshite": 0, "any": 0.25}
    assert (summary.short_walk_score, summary.long_walk_score) == (600, None)


def test_targets_name_what_is_missed():
    def jibs(home, **fields):
        return [result(**fields)] * home + [result("arrested", **{**fields, "score": 0})] * (
            10 - home
        )

    played = {name: jibs(4, score=500) for name in POLICIES} | {
        "dipper": jibs(8, dipper=1),
        "bruiser": jibs(7, fights=2, bruiser=1),
        "gobshite": jibs(9, gobshite=1),
    }

    def missed(**changed):
        found = {name: summarise(name, each) for name, each in (played | changed).items()}
        return [target.aim for target in targets(found) if not target.met]

    assert missed() == []
    assert missed(gobshite=jibs(10, gobshite=1)) == ["gobshite gets home, %"]
    assert missed(dipper=jibs(8, bruiser=1)) == ["dipper earns his own way, %"]
    assert missed(stay_put=jibs(5)) == ["weakest style over best trick, stay_put"]


def test_the_histogram_keeps_nothing_apart_from_a_little():
    rows = [row.split() for row in simulation.histogram([0, 0, 1, 500, 1001, 0, 0])]
    assert rows == [
        ["0", "4", "#" * 40],
        ["1", "to", "500", "2", "#" * 20],
        ["501", "to", "1,000", "0"],
        ["1,001", "to", "1,500", "1", "#" * 10],
    ]


def test_the_cores_together_report_what_one_would(capsys):
    assert simulation.run("bruiser", 12, "cores", as_json=True) == 0
    alone = [play(("bruiser", f"cores-{n}")).score for n in range(1, 13)]
    assert json.loads(capsys.readouterr().out)["mean_score"] == pytest.approx(sum(alone) / 12)


def test_all_prints_every_policy_and_a_verdict_on_each_target_in_80_columns(capsys):
    simulation.run("all", 2, "all", as_json=False)
    lines = capsys.readouterr().out.splitlines()
    first_words = Counter(line.split()[0] for line in lines if line)
    assert all(first_words[name] == 1 for name in POLICIES)
    assert first_words["met"] + first_words["MISSED"] == 14
    assert max(map(len, lines)) <= 80

import pytest

from adventure.actions import Refusal
from adventure.bowl import teams
from adventure.bowl.teams import Draft, Rulebook
from adventure.catalog.loader import Catalog, ContentError
from tests.bowl.street import BOOK

PRINTED = {
    "dockers": (100, "6 50 6338, 1 70 6338, 2 70 8237, 2 90 7338, 1 140 5529"),
    "slaughtermen": (120, "6 50 5339, 2 40 6237, 1 70 5338, 2 80 4429, 2 80 6339, 1 110 4519"),
    "miners": (100, "6 70 4329, 1 80 6338, 1 80 5339, 1 90 5328"),
    "sewer": (120, "6 50 7337, 1 70 7337, 2 80 9247, 1 90 7338, 1 150 6528"),
    "ballet": (100, "6 70 6348, 1 90 6348, 2 90 8347, 1 100 7348"),
}
"""The doubled price of a re-roll, then each position's halved limit, cost and four stats."""


def test_the_rosters_keep_the_printed_numbers():
    found = {
        key: (
            roster.reroll // 1000,
            ", ".join(
                f"{each.limit} {each.cost // 1000} {''.join(map(str, each.stats))}"
                for each in roster.positions.values()
            ),
        )
        for key, roster in BOOK.teams.items()
    }
    assert found == PRINTED


def bought(*purchases):
    draft = Draft("dockers")
    for item, count in purchases:
        draft = teams.buy(BOOK.teams["dockers"], draft, item, count)
    return draft


def test_the_whole_600_000_may_be_spent():
    draft = bought(("stevedore", 6), ("crane", 1), ("reroll", 1), ("fan", 6))
    assert teams.money_left(BOOK.teams["dockers"], draft) == 0
    team = teams.new_match(BOOK, draft, teams.ready_made(BOOK, "miners")).teams[0]
    assert (team.rerolls, team.fan_factor) == (1, 6)


@pytest.mark.parametrize(
    ("purchases", "refusal"),
    [
        ([("stevedore", 7)], "limit"),
        ([("slinger", 1), ("slinger", 1)], "limit"),
        ([("fan", 10)], "limit"),
        ([("stevedore", 6), ("ganger", 2), ("crane", 1)], "too_dear"),
        ([("reroll", 3)], "no_seven"),
    ],
)
def test_what_cannot_be_bought(purchases, refusal):
    with pytest.raises(Refusal, match=refusal):
        bought(*purchases)


def test_six_is_not_a_team():
    with pytest.raises(Refusal, match="short_handed"):
        teams.check_complete(BOOK.teams["dockers"], bought(("stevedore", 6)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('teams.dockers.positions.runner.skills = "dodeg"', "no such skill: dodeg"),
        ('teams.dockers.ready = "crane"', "not a legal team"),
        ("potions.stout.face = 5", "each face"),
        ("formations.silly = [[5, 0], [40, 0]]", "formation"),
    ],
)
def test_a_packs_mistake_is_named(tmp_path, text, cause):
    (tmp_path / "bowl.toml").write_text(text)
    with pytest.raises(ContentError, match=cause):
        Catalog((str(tmp_path),)).load("bowl", Rulebook)

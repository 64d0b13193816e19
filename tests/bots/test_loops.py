import pytest

from adventure.bots.bot import begin
from adventure.bots.loops import find_loop
from adventure.catalog.loader import open_catalog
from adventure.mode import Setup
from adventure.modes.jib import open_book
from adventure.rules import encounters, items, streets, verbs

KINDS = [
    kind for kind in open_catalog().names("things") if kind not in ("police", "train", "alley")
]


def street_of(kinds, *, packs=(), rudd=False):
    """A Boor with money and a bit of everything, in a street of these things and a fence."""
    jib = begin(open_book(open_catalog(packs)), Setup(seed=" ".join(kinds)))

    def dress():
        streets.set_down(jib, "test")
        jib.state.boor.cash = 300
        for key in ("knife", "wine", "pie", "smoke", "stone", "church_flyer"):
            items.pocket(jib, items.make(jib, key, "test"))
        for grade in "CBA":
            items.pocket(jib, items.find(jib, grade, grade))
        for kind in (*kinds, "souvenirs", *["rudd"] * rudd):
            encounters.stage(jib, kind)
        jib.state.rudd.along = rudd

    verbs.change(jib, dress)
    return jib


@pytest.mark.parametrize("kind", KINDS)
def test_no_street_pays_without_limit(kind):
    assert find_loop(street_of([kind], rudd=KINDS.index(kind) % 2 == 1), tries=250) is None


TAP = """
[deeds.tap]
verbs = "kick"
again = true
chance = 2
won = { cash = "1" }
"""
TRADE = """
[deeds.stock]
verbs = "buy"
again = true
costs = 20
gives = { pie = "1" }
[deeds.flog]
verbs = "sell"
again = true
takes = "pie"
cash = "21"
"""


@pytest.mark.parametrize("planted", [TAP, TRADE], ids=["one step", "two steps, one at a loss"])
def test_the_search_finds_a_planted_loop(planted, tmp_path):
    (tmp_path / "things").mkdir()
    (tmp_path / "things" / "bins.toml").write_text(planted)
    loop = find_loop(street_of(["bins"], packs=(str(tmp_path),)), tries=250)
    assert loop is not None
    assert loop.action.words in ("#tap", "#flog")

from fractions import Fraction

import pytest

from adventure.catalog.loader import Catalog
from adventure.dice import Modifier, Roll, over, under
from adventure.events import Event, Name
from adventure.narration.narrator import Narrator, NarratorMemory
from adventure.narration.slots import fill
from adventure.narration.sums import odds_line, percent, roll_line
from benchmarks import prose

DECKS = """
[walk]
plain = "You walk."
lines = ["One.", "Two.", { when = "drunk", text = "Hic." }, { when = "later", text = "Again." }]
[no]
repeats = true
lines = ["No.", "Never.", { when = "drunk", text = "Nope." }]
"""


@pytest.fixture
def narrator(tmp_path):
    (tmp_path / "prose").mkdir()
    (tmp_path / "prose" / "test.toml").write_text(DECKS)
    return Narrator(Catalog((str(tmp_path),)), "seed", NarratorMemory())


def tell(narrator, key, times, *tags):
    return narrator.tell([Event(f"test.{key}", tags=frozenset(tags))] * times)


def test_the_most_specific_line_comes_first_and_none_is_told_twice(narrator):
    passages = tell(narrator, "walk", 5, "drunk")
    assert [passages[0].text, passages[2].text] == ["Hic.", "Again."]
    assert {passages[1].text, passages[3].text} == {"One.", "Two."}
    assert passages[4] == ("system", "You walk.")


def test_a_deck_that_repeats_takes_turns_among_its_most_specific_lines(narrator):
    assert (
        sorted(passage.text for passage in tell(narrator, "no", 4)) == ["Never."] * 2 + ["No."] * 2
    )
    assert {passage.text for passage in tell(narrator, "no", 3, "drunk")} == {"Nope."}


def test_lines_from_earlier_runs_wait_for_fresher_ones(narrator):
    first = tell(narrator, "walk", 1)
    again = Narrator(narrator.catalog, "seed", NarratorMemory(), set(narrator.memory.told))
    assert tell(again, "walk", 1) != first


@pytest.mark.parametrize(
    ("name", "told"),
    [
        (Name("an old man", "he"), "The old man turns. He has seen an old man."),
        (Name("some pearls", "they"), "The pearls turn. They have seen some pearls."),
        (Name("Rudd", "he"), "Rudd turns. He has seen Rudd."),
    ],
)
def test_names_bring_their_articles_and_agreement(name, told):
    assert fill("{x.the} turn{x.s}. {x.he} {x.has} seen {x.a}.", {"x": name}) == told


def test_a_players_braces_are_not_slots():
    assert fill("You sing {words}", {"words": "{words} {city}"}) == "You sing {words} {city}"


def test_only_a_certainty_is_shown_as_one():
    chances = (Fraction(0), Fraction(1, 8000), Fraction(7, 16), Fraction(7999, 8000), Fraction(1))
    assert [percent(chance) for chance in chances] == ["0%", "1%", "44%", "99%", "100%"]


def test_a_roll_shows_its_sum_its_dice_and_its_result():
    check = under("nick", [Modifier("nick", 10), Modifier("grab", -2)])
    line = roll_line(Catalog(), Roll(check, (4,), 4, 4, True))
    assert line == "Nick 10, grab −2 = 8 · d10 rolls 4 · got it"
    save = over("save", 20, 9, [Modifier("heat", -3)], edge=1)
    assert (
        odds_line(Catalog(), save)
        == "Vs Arrest, Heat −3 · d20 with Advantage needs 9+ · 70% (279/400)"
    )


def test_no_sentence_is_told_twice_in_a_jib_and_most_of_a_fifth_is_new():
    results = [prose.fifth_jib(player, remembered=False) for player in range(9)]
    assert [twice for _, twice in results if twice] == []
    assert sum(share for share, _ in results) / len(results) >= 0.6


@pytest.mark.parametrize(("n", "told"), [(1, "1 block, 1 minute"), (21, "21 blocks, 21 minutes")])
def test_one_block_is_singular(n, told):
    assert fill("{n} blocks, {n} minutes", {"n": n}) == told

"""`boors check` passes what we ship, and names the file, key and cause of a fault in a pack."""

import re
import shutil
from pathlib import Path

import pytest

from adventure import modes
from adventure.catalog import prose
from adventure.catalog.loader import Catalog
from adventure.checker import check
from adventure.checker.files import recorded
from adventure.mode import Setup
from adventure.rules import city

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "docs" / "example-pack"
THING, FORM = "things/busker.toml", "forms/busker.toml"
BUSINESS = "business/forms/busker.toml"


@pytest.fixture
def pack(tmp_path):
    return shutil.copytree(EXAMPLE, tmp_path / "pack")


def test_the_shipped_content_and_the_example_pack_are_sound():
    assert check((str(EXAMPLE),)) == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('[nobody]\nasked = "No idea."', "unknown subject `nobody`"),
        ('[accordion]\nshouted = "What?"', "accordion.shouted"),
        ('[accordion]\nasked = "Ask {thing}."', "nothing fills the slot {thing}"),
    ],
)
def test_a_fault_in_replies_is_found(pack, text, fault):
    (pack / "replies" / "forms").mkdir(parents=True)
    (pack / "replies" / "forms" / "busker.toml").write_text(text)
    (found,) = check((str(pack),))
    assert fault in found


def test_a_packs_feature_turns_up_in_the_streets():
    jibs = [modes.create(Setup(seed=str(n), packs=(str(EXAMPLE),))).jib for n in range(20)]
    assert any("busker" in city.kinds_down(jib, "left") for jib in jibs)


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        (THING, "grades =", "grade =", "grade: Extra inputs"),
        (THING, "[deeds.duet]", "[deeds.duet", "line"),
        (THING, 'cash = "d66"', 'cash = "lots"', "deeds.duet.won.cash: String should match"),
        (
            THING,
            'cash = "d66"',
            'gives = { harp = "1" }',
            "deeds.duet.won.gives: unknown goods `harp`",
        ),
        (THING, 'opens = "request"', 'opens = "encore"', "unknown node `encore`"),
        (THING, 'choices = "anthem leave"', 'choices = "anthem"', "nodes.request: dead end"),
        (THING, 'verbs = "chant"', 'verbs = "yodle"', "deeds.duet.verbs: unknown verb `yodle`"),
        (THING, 'verbs = "chant"\n', "", "deeds.duet: unreachable"),
        (FORM, "{loot.a}", "{swag}", "accordion.scene.1: nothing fills the slot {swag}"),
        (FORM, "{loot.a}", "{loot.an}", "a name has no form `an`"),
        (FORM, "an accordion", "a sackbut", "`sackbut` has no description"),
        ("prose/street.toml", '"drunk"', '"drunkk"', "unknown tag `drunkk`"),
        ("prose/street.toml", '"drunk"', '"light:day light:night"', "can never all hold"),
        ("prose/street.toml", "[wait]", "[loiter]", "loiter: unreachable"),
        (BUSINESS, "[accordion]", "[acordion]", "unknown subject `acordion`"),
        (BUSINESS, "pleases = true", 'when = "sober"', "unknown tag `sober`"),
        (BUSINESS, "pleases = true", 'means = "wait"', "give `say` or `means`"),
        ("tables.toml", '"busker"', '"buskr", "busker"', "features: unknown thing `buskr`"),
    ],
)
def test_a_fault_is_named_by_file_key_and_cause(pack, file, old, new, fault):
    text = (pack / file).read_text("utf-8")
    assert old in text
    (pack / file).write_text(text.replace(old, new), "utf-8")
    assert any(str(pack / file) in found and fault in found for found in check((str(pack),)))


def test_a_file_that_the_game_would_never_read_is_reported(pack):
    (pack / "tables.toml").rename(pack / "table.toml")
    assert any("table.toml: the game reads no file" in found for found in check((str(pack),)))


def test_a_pack_saved_by_a_windows_editor_loads(pack):
    for file in pack.rglob("*.toml"):
        file.write_text(file.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert check((str(pack),)) == []


def test_every_deck_that_the_source_names_exists():
    catalog = Catalog()
    source = "".join(file.read_text("utf-8") for file in (ROOT / "adventure").rglob("*.py"))
    named = re.findall(r'(?:tell|Event|Refusal|refusal|Missing|stake)\(\s*"(\w+)\.(\w+)"', source)
    assert len(named) > 200
    assert [key for key in named if key[1] not in prose.decks(catalog, key[0])] == []


def test_every_flag_and_tally_that_the_rules_record_is_listed_for_authors():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "adventure/rules").rglob("*.py"))
    listed = recorded(Catalog())
    assert set(re.findall(r'jib\.flag\("(\w+)"\)', source)) <= set(listed.flags)
    assert set(re.findall(r'jib\.count\("(\w+)"\)', source)) <= set(listed.tallies)

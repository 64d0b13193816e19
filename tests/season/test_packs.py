import pytest

from adventure.checker import check
from tests.season.support import Season

KNACK = '[knacks.shins]\nname = "Shins"\nabout = "+1 a level to a fight."\nwords = ["shins"]\n'


def test_a_pack_can_add_a_knack_without_any_python(tmp_path):
    (tmp_path / "knacks.toml").write_text(KNACK + 'attributes = "beef"\nlends.melee = 1\n')
    season = Season(packs=(str(tmp_path),)).flush(history=1).do("learn shins", "set off")
    assert "Shins" in dict(season.preview("mug punter").odds.modifiers)


@pytest.mark.parametrize(
    ("file", "text", "fault"),
    [
        ("knacks", KNACK + 'attributes = "beaf"', "unknown attribute `beaf`"),
        ("knacks", KNACK + 'attributes = "beef"\nbase = "nick"\nadds = 2', "cannot add 2"),
        ("season", '[fixtures.grubnitz]\nweather = "sleet"', "unknown weather `sleet`"),
    ],
)
def test_the_checker_names_a_fault_in_the_sheet_or_the_season(tmp_path, file, text, fault):
    (tmp_path / f"{file}.toml").write_text(text)
    assert any(fault in line and f"{file}.toml" in line for line in check((str(tmp_path),)))

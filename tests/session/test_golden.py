from adventure.storage.versions import RULES
from tests.session import catalogue

ADVICE = "Change RULES in adventure/storage/versions.py, then run: python -m scripts.regenerate"


def test_the_catalogue_is_of_these_rules_and_every_mode():
    rules, entries = catalogue.read()
    assert rules == RULES, "Run: python -m scripts.regenerate"
    assert {entry["setup"].get("mode", "jib") for entry in entries} == {"jib", "season", "bowl"}
    assert len(entries) >= 50


def test_no_outcome_has_changed_without_the_rules_version():
    for entry in catalogue.read()[1]:
        try:
            found = catalogue.outcome(entry["setup"], entry["log"])
        except Exception as error:
            found = error
        assert found == entry["outcome"], f"{entry['setup']} plays differently. {ADVICE}"

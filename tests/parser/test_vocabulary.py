"""The vocabulary, against what real players typed and against the prose that answers it."""

from collections import Counter

import pytest

from adventure.catalog import vocabulary
from adventure.catalog.loader import Catalog, ContentError
from adventure.catalog.prose import decks
from adventure.parser.grammar import Language, language
from tests.parser.players import fate, rows, understood
from tests.parser.street import CATALOG


def test_every_verb_phrase_that_players_typed_is_known():
    assert [phrase for phrase, *_ in rows("player-verbs.tsv") if not understood(phrase)] == []


def test_real_typos_are_mended_or_offered():
    assert [
        typed for typed, meant in rows("player-typos.tsv") if fate(typed, meant) == "missed"
    ] == []


def test_no_family_holds_a_tenth_of_the_verbs():
    sizes = Counter({name: len(rule.say) for name, rule in vocabulary.families(CATALOG).items()})
    assert max(sizes.values()) < sizes.total() / 10


def test_every_family_is_answered_with_and_without_an_object():
    wanted = {f"{name}{end}" for name in vocabulary.families(CATALOG) for end in ("", "_at")}
    answers = decks(CATALOG, "gestures")
    assert wanted - {name for name, deck in answers.items() if deck.plain and deck.repeats} == set()


@pytest.mark.parametrize("name", [name for name in CATALOG.names("vocabulary") if name != "common"])
def test_every_phrase_and_frame_can_be_spelt_out(name):
    spoken = language(CATALOG, name)
    for grammar in (spoken.core, spoken.families):
        for first in grammar.openers:
            assert first.isalnum(), first
            assert grammar.phrases(first)
        assert all(grammar.frames(sense.rule.then) for sense in grammar.senses)


def test_a_core_verb_does_not_load_the_families():
    spoken = Language(CATALOG, "jib")
    assert spoken.core.match(("nick", "wallet"))
    assert "families" not in vars(spoken)


def pack(folder, text):
    (folder / "vocabulary").mkdir()
    (folder / "vocabulary" / "jib.toml").write_text(text)
    return Catalog((str(folder),))


def test_a_pack_adds_a_way_to_say_a_verb(tmp_path):
    catalog = pack(tmp_path, '[[verbs.nick]]\nsay = "tea leaf"\nthen = ["T"]')
    (match,) = Language(catalog, "jib").core.match(("tea", "leaf", "wallet"))
    assert match.sense.verb == "nick"


def test_a_bad_frame_names_its_file_and_cause(tmp_path):
    catalog = pack(tmp_path, '[[verbs.nick]]\nsay = "tea leaf"\nthen = ["THING"]')
    with pytest.raises(ContentError, match=r"jib\.toml: verbs\.nick.*`THING` is neither a slot"):
        Language(catalog, "jib")

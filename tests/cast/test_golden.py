"""After a deliberate change, `python -m tests.cast.scenes` rewrites the transcripts."""

from functools import cache

import pytest

from adventure.catalog.prose import deck
from adventure.narration.slots import fill
from tests.cast.scenes import GOLDEN, SCENES
from tests.cast.stage import STAND_INS, Stage


@cache
def played(name):
    return SCENES[name]()


def was_told(line):
    return any(fill(line.text, STAND_INS) in played(name).script for name in SCENES)


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_reads_as_it_did(name):
    assert played(name).transcript == (GOLDEN / f"{name}.txt").read_text(encoding="utf-8")


def test_no_transcript_outlives_its_scene():
    assert {path.stem for path in GOLDEN.iterdir()} == set(SCENES)


@pytest.mark.parametrize("key", ["rudd.ending", "teller.ending"])
def test_the_scenes_cover_every_ending(key):
    lines = deck(Stage().jib.book.catalog, key).lines
    assert [line.text for line in lines if not was_told(line)] == []


def test_the_scenes_cover_every_branch_of_the_fortune_tellers():
    deeds = Stage().jib.book.kind("fortune_teller").deeds
    done = {key for name in SCENES for key in played(name).state.cast.get("fortune_teller", ())}
    assert done == set(deeds)
    results = [result for deed in deeds.values() for result in (deed.won, deed.lost) if result]
    assert [result for result in results if not any(map(was_told, result.say))] == []

import pytest

from adventure import modes
from adventure.bots.advice import advise, as_typed, next_step, par
from adventure.mode import Setup
from adventure.narration.narrator import Narrator, NarratorMemory
from adventure.parser import Parser, ParserMemory, Understood


@pytest.mark.parametrize("seed", [f"hint-{n}" for n in range(12)])
def test_typing_each_hint_as_it_stands_does_what_it_meant_and_ends_the_jib(seed):
    mode = modes.create(Setup(seed=seed))
    mode.begin()
    catalog = mode.book.catalog
    parser, narrator = Parser(catalog, ParserMemory()), Narrator(catalog, seed, NarratorMemory())
    for _ in range(200):
        if mode.ending():
            break
        before = mode.snapshot()
        voice, plain, *_ = narrator.tell(advise(mode))
        assert mode.snapshot() == before
        meant = next_step(mode).step
        command = as_typed(mode, meant).command
        assert plain.text.startswith(f"Try: {command}")
        assert voice.text not in plain.text
        reading = parser.peek(command, mode)
        assert isinstance(reading, Understood), command
        typed = mode.preview(reading.actions[0])
        assert typed.acts, command
        assert (typed.action.target, typed.odds) == (meant.action.target, meant.odds), command
        mode.apply(typed)
    assert mode.ending()
    assert advise(mode) == []


@pytest.mark.parametrize(("mode", "advised"), [("season", True), ("bowl", False)])
def test_there_is_advice_at_a_fixture_but_none_at_street_bowl(mode, advised):
    game = modes.create(Setup(mode=mode, seed="indoors"))
    game.begin()
    assert bool(advise(game)) == advised


def test_par_is_what_following_every_hint_scores_and_is_still_set_when_that_fails():
    outcomes = set()
    for seed in range(60):
        setup = Setup(seed=f"par-{seed}")
        mode = modes.create(setup)
        mode.begin()
        while not mode.ending():
            mode.apply(next_step(mode).step)
        score = mode.ending().score
        assert par(setup).score == score if score else par(setup).score > 0
        outcomes.add(bool(score))
        if len(outcomes) == 2:
            return
    pytest.fail("the adviser always got home, or never did")

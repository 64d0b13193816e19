"""Whole jibs, played at random."""

import random
import re
from collections import defaultdict

import pytest

from adventure import modes
from adventure.actions import Action, Refusal
from adventure.catalog import vocabulary
from adventure.dice import Roll
from adventure.mode import Setup
from adventure.narration.narrator import Narrator, NarratorMemory
from adventure.parser import Parser, ParserMemory, Understood

BATCHES, JIBS, LONGEST = 8, 250, 400
UNFILLED = re.compile(r"[{}_]")


def start(number):
    mode = modes.create(Setup(seed=f"soak {number}", daily=number % 4 == 0))
    narrator = Narrator(mode.book.catalog, str(number), NarratorMemory())
    return mode, narrator, random.Random(number)


def read(narrator, happenings):
    for passage in narrator.tell(happenings):
        assert not UNFILLED.search(passage.text), passage
    return happenings


def act(mode, narrator, action):
    happenings = read(narrator, mode.apply(mode.preview(action)))
    while move := mode.automatic():
        read(narrator, mode.apply(mode.preview(move)))
    return happenings


@pytest.mark.parametrize("batch", range(BATCHES))
def test_random_suggestions_reach_an_ending_and_the_dice_keep_to_the_odds_shown(batch):
    surprise, variance = defaultdict(float), defaultdict(float)
    for number in range(batch * JIBS, (batch + 1) * JIBS):
        mode, narrator, chooser = start(number)
        read(narrator, mode.begin())
        for _ in range(LONGEST):
            action = chooser.choice(mode.view().suggestions).action
            shown = mode.preview(action).odds
            rolls = [each for each in act(mode, narrator, action) if isinstance(each, Roll)]
            if made := next(
                (roll for roll in rolls if shown and roll.odds.name == shown.name), None
            ):
                assert made.odds.chance == shown.chance, (number, action)
            for roll in rolls:
                surprise[roll.odds.name] += roll.success - roll.odds.chance
                variance[roll.odds.name] += roll.odds.chance * (1 - roll.odds.chance)
            if mode.ending():
                break
        assert mode.ending(), number
    assert {"nick", "patter", "save", "throw", "melee", "police"} <= surprise.keys()
    for name, total in surprise.items():
        assert abs(total) <= 4.5 * variance[name] ** 0.5 + 1, name


def test_whatever_the_view_lists_can_be_typed_back():
    for number in range(40):
        mode, narrator, chooser = start(number)
        parser = Parser(mode.book.catalog, ParserMemory())
        mode.begin()
        while not mode.ending():
            view = mode.view()
            if view.mode == "jib":
                commands = [each.command for each in view.suggestions]
                assert len(set(commands)) == len(commands), (number, commands)
                for noun in (*view.things, *view.carrying):
                    assert isinstance(parser.peek(f"examine {noun}", mode), Understood), (
                        number,
                        noun,
                    )
            act(mode, narrator, chooser.choice(view.suggestions).action)


@pytest.mark.parametrize("batch", range(2))
def test_any_verb_on_any_noun_is_done_or_refused_and_only_acting_changes_anything(batch):
    for number in range(batch * 40, (batch + 1) * 40):
        mode, narrator, chooser = start(number)
        catalog = mode.book.catalog
        # An order reaches the rules as its own verb, with an actor.
        own = {*vocabulary.verbs(catalog, "jib").verbs, *vocabulary.idioms(catalog, "jib")}
        verbs = sorted(own - {"order"}) * 6 + [*vocabulary.families(catalog)]
        mode.begin()
        for step in range(250):
            if mode.ending():
                break
            nouns = [noun.id for noun in mode.scope().nouns if "scenery" not in noun.tags] + [
                ""
            ] * 6
            nouns += (
                [chooser.choice(mode.scope().nouns).id, "~canary"] if mode.scope().nouns else []
            )
            action = Action(
                chooser.choice(verbs),
                chooser.choice(nouns),
                chooser.choice(["", "", chooser.choice(nouns)]),
                chooser.choice(["", "", "football"]),
                chooser.choice([0, 0, 0, 3]),
                "rudd" if step % 9 == 0 else "",
                chooser.choice(["", "", "tell him about the match", "say “Look out!”"]),
            )
            if step % 12 == 0:
                action = chooser.choice(mode.view().suggestions).action
            before = mode.snapshot()
            try:
                preview = mode.preview(action)
            except Refusal as refusal:
                read(narrator, [mode.explain(refusal)])
                assert mode.snapshot() == before, (number, action)
                continue
            assert mode.snapshot() == before, (number, action)
            if not preview.acts:
                act(mode, narrator, action)
                assert mode.snapshot() == before, (number, action)
                continue
            act(mode, narrator, action)
            after = mode.snapshot()
            # A replay has only the logged action, and a reloaded game only the snapshot.
            mode.restore(before)
            act(mode, narrator, preview.action)
            assert mode.snapshot() == after, (number, action, preview.action)

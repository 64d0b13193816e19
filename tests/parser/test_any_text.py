"""No text crashes the parser, or makes it name something that is not there."""

from hypothesis import given, settings
from hypothesis import strategies as st

from adventure.parser import Misread
from tests.parser.street import COPPERS, STALLS, USUAL, Street, said

WORDS = """x take throw give drop nick chant say tell ask rudd to at with and , . then all except
    it him my his the a second one 2 0 both of for bottle copper stall wallet geezer's walet
    watch oops g please quickly dance up on qqq " ' - face save go left not"""
salad = st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join)
lines = st.one_of(st.text(max_size=60), salad, st.tuples(salad, st.text(max_size=6)).map("".join))


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.lists(lines, min_size=1, max_size=4))
def test_any_lines_get_a_reading(typed):
    street = Street(*USUAL, *COPPERS, *STALLS)
    ids = {"", *(noun.id for noun in street.here.nouns)}
    for line in typed:
        assert all(each.startswith(line) for each in street.parser.complete(line, street.here))
        readings = street.read(line)
        assert readings
        for reading in readings:
            if isinstance(reading, Misread):
                assert reading is readings[-1]
                assert said(reading)
                continue
            assert reading.actions
            for action in reading.actions:
                named = (action.target, action.using, action.actor)
                assert all(each in ids or each.startswith("~") for each in named)

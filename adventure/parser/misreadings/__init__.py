"""Readings that the grammar cannot tell from another: `save the drowning man` names no file."""

from adventure.parser.command import Thought
from adventure.parser.misreadings import enquiry, going, pages, speech, things

MISREADINGS: tuple[Thought, ...] = (
    going.errand,
    pages.rescue,
    going.one_move,
    speech.a_request,
    speech.a_song,
    speech.reported,
    speech.only_the_words,
    speech.no_forbearance,
    things.taking_his_time,
    enquiry.beyond_a_page,
    speech.said_and_done,
    pages.no_file,
    things.lifting,
    things.getting_it_out,
    things.hospitality,
    going.joining_in,
    pages.how_to,
    going.a_charge,
    going.passing_it_up,
    going.by_stealth,
    speech.a_plea,
    enquiry.asking_after,
    things.more_than_a_look,
    enquiry.beyond_a_look,
    going.other_than_a_walk,
)
"""The first that has a better reading gives it."""

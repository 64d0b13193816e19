"""The Chant: Advantage for as long as it lasts, and the attention that it draws."""

from adventure.actions import Action, Preview, Refusal
from adventure.rules import checks, crowds, strain
from adventure.rules.jib import Jib
from adventure.rules.offers import glance, offer, stake
from adventure.rules.state import Chant, Thing

LONGEST_WORDS = 200


def _rival(jib: Jib, action: Action) -> Thing | None:
    """Whoever this chant is a contest with."""
    if jib.state.fight or jib.danger in ("police", "chase", "gate"):
        return None
    named = jib.thing(action.target)
    if named and (named.crowd or jib.is_a(named, "enemy")) and not named.down:
        return named
    crowd = jib.crowd
    return crowd if crowd and jib.danger == "crowd" and "chant" not in crowd.done else None


def chant(jib: Jib, action: Action) -> Preview:
    state = jib.state
    if action.verb == "old_chant" and "old_chant" not in state.flags:
        raise Refusal("chant.unknown")
    strain.need_voice(jib)
    song: Chant = "old" if action.verb == "old_chant" else state.chant or "plain"
    held = state.chant_held or action.verb == "keep_chanting"
    words, rival = action.words[:LONGEST_WORDS], _rival(jib, action)
    if not rival and (song, held) == (state.chant, state.chant_held):
        return glance(action, lambda: _verse(jib, song, words, action.said))
    odds = crowds.out_chant_odds(jib, rival, song) if rival else None

    def run() -> None:
        if song != state.chanted:
            jib.count("chants")
        state.chant_kept &= bool(state.chant)
        state.chant, state.chant_held, state.lively = song, held, True
        state.chanted = "old" if "old" in (song, state.chanted) else song
        _verse(jib, song, words, action.said)
        if song == "old" and (dog := jib.thing_that_is("dog")) and "howled" not in dog.done:
            jib.mark_done(dog, "howled")
            jib.tell("chant.dogs", dog)
            jib.count("dogs")
        if rival and odds:
            crowds.out_chant(jib, rival, odds)
        else:
            jib.tell("chant.effect", tags=["held"] * held)

    adds = checks.edge(jib, song=song) > checks.edge(jib)
    gain = stake("stakes.out_chant" if rival else "stakes.advantage" if adds else "stakes.joy")
    resolved = Action(action.verb, rival.id if rival else "", words=words)
    heat = [] if state.chanted else [stake("stakes.heat", n=jib.tuning.heat_chant)]
    return offer(jib, resolved, run, gain, *heat, odds=odds)


def _verse(jib: Jib, song: Chant, words: str, said: str) -> None:
    if words:
        jib.tell("chant.own_words", words=words)
    elif song == "old":
        jib.tell("chant.old_verse")
    elif " about " not in said:  # No stock verse is about what he says it is.
        jib.tell("chant.verse", hometown=jib.book.homes[jib.state.boor.home].chant)
    jib.tell("chant.sung")


def stop(jib: Jib, action: Action) -> Preview:
    if not jib.state.chant:
        raise Refusal("chant.silent")

    def run() -> None:
        jib.state.chant, jib.state.chant_held = "", False
        jib.tell("chant.stopped")

    return offer(jib, Action("stop_chanting"), run)

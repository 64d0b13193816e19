"""How far a reading can be trusted, and so whether to look for a better one."""

from adventure.actions import Action, Missing
from adventure.parser import asides
from adventure.parser.asides import Weight
from adventure.parser.context import left_behind
from adventure.parser.mending import Outcome
from adventure.parser.reader import Reader
from adventure.parser.results import Failure, Parse, Result
from adventure.parser.sentences import is_a_question
from adventure.parser.words import JOINS, cut
from adventure.parser.wrapping import (
    as_an_order,
    gives_a_reason,
)


def falls_short(outcome: Outcome, reader: Reader) -> bool:
    result = outcome.result
    if isinstance(result, Failure):
        return not result.final or asides.weigh(result, reader) == Weight.CHATTER
    if result.actions[0].verb in reader.language.sets["of_words"] and not result.chatter:
        return outcome.respelt or is_wasted_breath(result, reader)
    return outcome.respelt or not is_a_fair_guess(result, reader)


def is_a_fair_guess(parse: Parse, reader: Reader) -> bool:
    """Whether something comes of it that the line may well have asked for."""
    action, language = parse.actions[0], reader.language
    if action.verb in language.common.verbs or action in reader.answers.values():
        return action.verb not in ("yes", "no") or action in reader.answers.values()
    if asides.weigh(parse, reader) < Weight.MEANT or asides.is_improvised(action, reader):
        return False
    if left_behind(action, reader.lookup) or is_refused_in_passing(parse, reader):
        return False
    if not reader.lookup.possible(action):
        words = cut(parse.text).words
        plain = len(words) < 3 or not JOINS.isdisjoint(words)
        plain |= action.verb in language.sets["thefts"] and reader.names.has_tag(
            action.target, "loot"
        )
        return plain or bool(action.actor) or (action.verb == "give" and bool(reader.mode.alarm()))
    # `Yoink! The jar is mine` goes on to say what.
    if isinstance(reader.lookup.preview(action), Missing) and "!" in parse.text[: parse.end]:
        return False
    gesture = action.verb in language.families.by_verb or action.verb == "threaten"
    return asides.acts(parse, reader) or bool(action.actor) or not (gesture or parse.loose)


def is_wasted_breath(result: Result, reader: Reader) -> bool:
    """`bring it on`, to those who are already coming, is more than an insult."""
    taunts = isinstance(result, Parse) and result.actions[0].verb in reader.language.sets["taunts"]
    return taunts and bool(reader.mode.alarm()) and not asides.acts(result, reader)


def is_refused_in_passing(parse: Parse, reader: Reader) -> bool:
    """`come on mate, I'll get you a beer` is not over when he will not come."""
    action, words = parse.actions[0], cut(parse.text).words
    urged = "," in words[2:] and (action.actor or action.verb == "lead")
    return bool(urged) and not reader.lookup.acts(action)


def is_a_deed(outcome: Outcome, reader: Reader) -> bool:
    """It does something in its own right, and not only by being taken for patter or a ploy."""
    result = outcome.result
    if isinstance(result, Failure) or result.chatter or not asides.acts(result, reader):
        return False
    spoken = result.actions[0].verb in reader.language.sets["of_words"]
    came_to = reader.lookup.comes_to(result.actions[0])
    return spoken or came_to not in ("patter", "distract", "business")


def is_another_command(outcome: Outcome, reader: Reader) -> bool:
    """After a no: `no, I drop it`, but not `no, I'll live with it`."""
    result = outcome.result
    if isinstance(result, Failure) or result.chatter:
        return False
    verb, sets = result.actions[0].verb, reader.language.sets
    return is_a_deed(outcome, reader) or verb in (*sets["plain"], *sets["informing"])


def is_idle(outcome: Outcome, reader: Reader) -> bool:
    """Whether it only passes the time, so that a hint of something more is worth asking about."""
    result = outcome.result
    verb = result.actions[0].verb if isinstance(result, Parse) else ""
    slight = verb == "business" or verb in reader.language.families.by_verb
    return not is_a_deed(outcome, reader) and (
        slight or falls_short(outcome._replace(respelt=False), reader)
    )


def is_a_plea(outcome: Outcome, reader: Reader) -> bool:
    """A request to whoever has stopped him, which may have an offer in it."""
    asks = isinstance(outcome.result, Parse) and outcome.result.actions[0].verb == "ask"
    return asks and bool(reader.mode.alarm())


def is_a_command(outcome: Outcome, reader: Reader, moves_only: bool) -> bool:
    result, sets = outcome.result, reader.language.sets
    if isinstance(result, Failure) or result.loose or asides.weigh(result, reader) < Weight.MEANT:
        return False
    action = result.actions[0]
    if action.verb in sets["keeping"]:
        return not action.words and action.verb == "undo"
    if moves_only or outcome.respelt:
        return asides.acts(result, reader) and action.verb not in sets["of_words"]
    return _is_worth_doing(action, result, reader)


def _is_worth_doing(action: Action, parse: Parse, reader: Reader) -> bool:
    """A gesture or a word is no better than the whole sentence that it came from."""
    idle = (*reader.language.families.by_verb, *reader.language.sets["of_words"], "talk")
    return asides.acts(parse, reader) or action.verb not in idle


def stands_first(text: str, whole: Outcome, reader: Reader) -> bool:
    """Whether the first thing in a line is wanted, whatever follows."""
    result, typed, sets = whole.result, cut(text), reader.language.sets
    if typed.words[0] in (*sets["telling"], *sets["quoting"]):
        return True
    if isinstance(result, Failure):
        return not reader.lookup.all_english(typed)
    if is_a_question(typed, reader.language):
        return result.actions[0].verb in sets["answering"] and not result.chatter
    if gives_a_reason(text, reader):
        return False
    if as_an_order(text, reader):
        return True
    return reader.language.is_verb(typed.words[0]) and is_a_deed(whole, reader)


def only_sets_off(result: Result, reader: Reader) -> bool:
    if isinstance(result, Failure) or reader.mode.alarm():
        return False
    action = result.actions[0]
    if action.verb == "go" and action.target:
        return "there" in cut(result.text).words
    return reader.lookup.comes_to(action) == "go"

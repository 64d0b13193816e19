"""Tells a command from the talk around it: `sweet, grab the medal while he is down`."""

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import islice

from adventure.actions import Action
from adventure.parser.chains import first_of_chain
from adventure.parser.names import Fit
from adventure.parser.reader import Reader
from adventure.parser.results import Failure, Result
from adventure.parser.sentences import PURPOSE, forswears, wants_a_fact
from adventure.parser.words import QUOTES, Clause, cut, words_of

MOST_TRIED = 3
_BREAK = re.compile(r"[,.;!?]+\s*(?:and\s|but\s|so\s)?|\s(?:and|but|so|-+|[—–])\s", re.IGNORECASE)
_THEN = re.compile(r"\bthen\b", re.IGNORECASE)


class Weight(IntEnum):
    CHATTER = 0
    """A remark, an exclamation, or English that is no command."""
    FILLER = 1
    """Something done that only a stock line would answer."""
    MEANT = 2


def is_in_steps(text: str) -> bool:
    return bool(_THEN.search(text.rstrip(" .!").removesuffix("then")))


def begins_a_sentence(part: str, text: str) -> bool:
    return text.endswith(part) and text.removesuffix(part).rstrip().endswith((".", "!", "?"))


def weigh(result: Result, reader: Reader) -> Weight:
    if isinstance(result, Failure):
        return Weight.CHATTER if _is_talk(result, reader) else Weight.MEANT
    action, sets = result.actions[0], reader.language.sets
    if action in reader.answers.values():
        return Weight.MEANT
    named = action.target and not reader.names.is_scenery(action.target) and action.verb == "thank"
    if result.chatter or (action.verb in sets["exclaiming"] and not (action.actor or named)):
        return Weight.CHATTER
    if action.actor or not is_improvised(action, reader):
        return Weight.MEANT
    # Put on for a mark it is a distraction, but with trouble waiting it is only a stretch.
    return Weight.MEANT if acts(result, reader) and not reader.mode.alarm() else Weight.FILLER


def acts(result: Result, reader: Reader) -> bool:
    if isinstance(result, Failure) or result.actions[0].verb in reader.language.common.verbs:
        return False
    return reader.lookup.acts(result.actions[0])


def _is_talk(failure: Failure, reader: Reader) -> bool:
    """A word that is not known has to be reported, whatever else the line says."""
    words, sets = failure.clause.words, reader.language.sets
    earnest = not words or words[0] in (*sets["in_earnest"], *sets["going"], *sets["handing"])
    verbless = failure.kind == "which" and not reader.language.is_verb(words[0])
    return not (earnest or (failure.final and not verbless)) and reader.lookup.all_english(
        failure.clause
    )


def is_improvised(action: Action, reader: Reader) -> bool:
    if action.verb in reader.language.senses:
        return action.verb == "improvise" or (action.verb, action.words) == ("use", "put")
    senses = reader.language.families.by_verb.get(action.verb, ())
    verb = action.words.partition(" ")[0]
    return any(each.rule.fits and verb not in each.rule.fits for each in senses)


def after_the_talk(text: str, weight: Weight, reader: Reader) -> Iterator[str]:
    """What follows each break in the line. Filler that has a sentence to itself is meant."""
    for gap in islice(_BREAK.finditer(text), MOST_TRIED):
        before, after = text[: gap.start()], text[gap.end() :]
        if any(mark in before for mark in QUOTES) or not cut(after).words:
            return
        if PURPOSE.match(text, gap.end()):
            return
        if gap[0].strip() == "and" and wants_a_fact(cut(text), reader.language):
            return
        # What follows `Rudd,` is for Rudd to do.
        if gap[0][0] == "," and reader.lookup.real(words_of(before), Fit.LISTED):
            return
        if weight == Weight.FILLER and (gap[0][0] in ".;" or _THEN.search(before + after[:5])):
            return
        yield after


def before_the_talk(text: str, reader: Reader) -> Iterator[str]:
    """The command without a reason or a comment that follows it."""
    clause, sets = cut(text), reader.language.sets
    words, rest = clause.words, text[clause.end :].lstrip()
    if forswears(clause):
        return

    def is_a_purpose(at: int) -> bool:
        named = clause.has_article(at) or reader.lookup.real(words[at : at + 1], Fit.KIND)
        return words[at] in reader.lookup.english.verbs and not named

    breaks = (
        at
        for at, word in enumerate(words[:-1])
        if word == ","
        or (word in sets["reasoning"] and at > (word == "for"))
        or (word == "to" and at > 1 and is_a_purpose(at + 1))
    )
    for at in islice(breaks, MOST_TRIED):
        if not reader.lookup.all_english(clause.after(at)):
            continue
        if _is_a_reason_in_passing(clause, at, reader):
            yield clause.replaced(at, at + 2, "")
        else:
            yield f"{clause.typed(0, at)}. {rest}" if rest else clause.typed(0, at)


def _is_a_reason_in_passing(clause: Clause, at: int, reader: Reader) -> bool:
    """In `wear the hat for luck and go left`, a command follows the two words of the reason."""
    words = clause.words
    if words[at] != "for" or clause.has_article(at + 1) or reader.lookup.is_idle(words[at + 1]):
        return False
    return at + 2 == len(first_of_chain(clause, reader.lookup).words) < len(words)

"""Finds the thing on offer that a sentence is about, though it is put in other words."""

from itertools import filterfalse, pairwise, takewhile

from adventure.actions import Action
from adventure.parser.names import Fit
from adventure.parser.padding import padding
from adventure.parser.reader import Reader
from adventure.parser.results import Parse
from adventure.parser.sentences import denies, forswears
from adventure.parser.words import Clause, Words, singular

ROOT = 5
"""The letters that `drinking` must share with `drink`."""


def is_plainly(action: Action, words: Words, reader: Reader) -> bool:
    """`toss in a coin and wish` needs no asking, since he has used the offer's own word."""
    label = next((phrase for phrase, each in reader.answers.items() if each == action), ())
    own = label[-1:] if label and not reader.lookup.real(label[-1:], Fit.SCENERY) else ()
    return not set(own).isdisjoint(words) and not reader.lookup.is_risky(action)


def offered(words: Words, reader: Reader, by_name: bool = False) -> Action | None:
    """`challenge them to a drinking contest` is `bet on a drinking contest`.

    With `by_name`, it is enough to name the thing that the offer is about.
    """
    reasons = reader.language.sets["reasoning"]
    idle = reader.language.function_words.union(reader.language.sets["small"])

    def roots(phrase: Words) -> set[str]:
        return {singular(word)[:ROOT] for word in phrase if word not in idle}

    # A `fortune teller` is no fortune.
    people = (
        pair
        for pair in pairwise(words)
        if any("person" in each.tags for each in reader.lookup.real(pair, Fit.LISTED))
    )
    # `before they change their minds` is no wish to get changed.
    words = tuple(takewhile(lambda word: word == "for" or word not in reasons, words))
    typed, shared = roots(words) - roots(sum(people, ())), dict[Action, int]()
    named_here = (reader.names.literal((word,)) for word in words if by_name)
    things = {
        noun.id
        for nouns in named_here
        for fit, noun in nouns
        if fit <= Fit.LISTED and noun.tags.isdisjoint(("person", "animal"))
    }
    for phrase, action in reader.answers.items():
        common = len(typed & roots(phrase))
        if not common and action.target not in things:
            continue
        nouns = phrase[1:] if reader.language.is_verb(phrase[0]) and phrase[1:] else phrase
        nouns = tuple(word for word in nouns if word not in idle and not word.endswith("ed"))
        wanted = by_name and action.verb in ("wear", "buy", "take", "bet")
        names = (
            wanted
            or action.target in things
            or action.verb == "answer"
            or not reader.lookup.real(nouns[-1:])
        )
        named = by_name and action.verb != "answer" and action.target in things
        if common > 1 or named or (names and roots(nouns) and roots(nouns) <= typed):
            shared[action] = max(common, shared.get(action, 0))
    best = [action for action, common in shared.items() if common == max(shared.values())]
    if len(best) != 1:
        return None
    # To name the police car is not to ask for its lamp.
    return best[0] if shared[best[0]] or not reader.lookup.is_risky(best[0]) else None


def offer_in(clause: Clause, reader: Reader) -> Parse | None:
    """Something on offer, in part or in other words. `sorry, I must dash` is a no."""
    language, lookup, words = reader.language, reader.lookup, clause.words
    telling = set(words) - language.function_words - padding(language).words
    actions = {action for said, action in reader.answers.items() if telling <= set(said)}
    asked = words[0] in language.sets["questioning"]
    # `am I hurt?` is a question, though `I am hurt` may be a claim for damages.
    if asked:
        harmless = filterfalse(lookup.is_risky, actions)
        actions = {each for each in harmless if each.verb in ("answer", "ask")}
    if telling and len(actions) == 1 and not forswears(clause):
        return Parse(tuple(actions), clause.text, clause.end, guessed=True)
    denied = denies(clause, language)
    pays = any({"held", "loot"} <= noun.tags for w in words for noun in lookup.real((w,)))
    # `that lorry is a trap` and `wave to the lorry` want none of its beer.
    gesture = language.is_verb(words[0]) and words[0] not in language.core.openers
    by_name = not (gesture or words[0] in (*language.sets["determiner"], "no"))
    action = None if asked or denied or pays else offered(words, reader, by_name)
    if not action and words[0] in language.sets["declining"]:
        action = reader.answers.get(("no",))
    doubted = bool(action and not is_plainly(action, words, reader))
    return action and Parse((action,), clause.text, clause.end, guessed=True, doubted=doubted)

"""Takes the answer written for a line in this street, where the rules have none of their own."""

from itertools import pairwise

from adventure.actions import Action, Preview
from adventure.mode import Cue
from adventure.parser.cue_search import LEAVE, CueSearch, first_command
from adventure.parser.misreadings.pages import has_a_page
from adventure.parser.patience import Patience
from adventure.parser.reader import Reader
from adventure.parser.results import Parse, Result
from adventure.parser.thesaurus import stems_of
from adventure.parser.words import MAX_WORDS, Clause, Words, cut

SEARCH = 10
"""The patience that it takes to search the cues, beyond that for each word."""


def cued(result: Result, typed: Clause, reader: Reader, patience: Patience) -> Parse | None:
    parse = result if isinstance(result, Parse) else None
    if not 0 < len(typed.words) <= MAX_WORDS or (parse and _stands(parse, typed, reader)):
        return None
    further_on = "go" in typed.words and reader.lookup.glimpsed(typed.words[-1:])
    if further_on or not patience.spend(SEARCH + len(typed.words)):
        return None
    # `reach into her bag and take the wallet` must not end at the bag.
    two = first_command(typed.words, reader.language) != typed.words
    if two and not (parse and _sequel(parse)):
        return None
    cue = CueSearch(reader, typed, result).best()
    if cue is None:
        return None
    if isinstance(cue.result, Action):
        if parse and (parse.text == typed.text or two or _goes_on(parse, cue)):
            return Parse((cue.result,), parse.text, parse.end)
        return Parse((cue.result,), typed.text, typed.end)
    meant = reader.shown_as(cue.result, typed)
    if meant is None or meant.loose:
        return None
    # A stray yes must not buy anything.
    return meant._replace(doubted=bool(parse and parse.actions[0].verb == "yes"))


def _goes_on(parse: Parse, cue: Cue) -> bool:
    """Whether a deed follows, of which the cue has made nothing. Talk would only be an echo."""
    rest, covered = _sequel(parse), stems_of(" ".join(("say tell", *cue.verbs, *cue.nouns)))
    return bool(rest) and set(rest).isdisjoint(covered)


def _sequel(parse: Parse) -> Words:
    return stems_of(parse.text[parse.end : cut(parse.text).end])


def _stands(parse: Parse, typed: Clause, reader: Reader) -> bool:
    """Whether the rules have a real answer, which no cue may take the place of."""
    action, language, words = parse.actions[0], reader.language, typed.words
    if action.actor or parse.actions[1:] or action in reader.answers.values():
        return not parse.doubted
    if _is_about_his_own_affairs(action, words, reader):
        return True
    if action.verb in ("examine", "look"):
        return _is_a_plain_look(action, words, reader)
    if action.verb in language.sets["informing"] or action.verb in language.common.verbs:
        # `help carry wardrobe` has no page, but any words at all may name a save.
        a_title = not action.words or (len(words) < 3 and has_a_page(action.words, reader))
        may_be_more = action.verb in ("yes", "no") or (words[0] == "help" and not a_title)
        his_own = words[0] in language.sets["questioning"] and not {"i", "my", "we"}.isdisjoint(
            words
        )
        his_own = (his_own and set(words[:2]) not in LEAVE) or words[:2] == ("how", "far")
        return (parse.text == typed.text or (his_own and action.verb != "help")) and not may_be_more
    preview = reader.lookup.preview(action)
    return isinstance(preview, Preview) and preview.acts and _is_meant(parse, preview, reader)


def _is_about_his_own_affairs(action: Action, words: Words, reader: Reader) -> bool:
    """The man he has felled is no mattress, and a cab fare is not the price of an apple."""
    if action.verb == "haggle":
        return "fare" in words or reader.names.has_tag(reader.memory.dealt_with, "ride")
    return action.words == "fallen" and not reader.lookup.real(words[-1:])


def _is_a_plain_look(action: Action, words: Words, reader: Reader) -> bool:
    if action.words == "price" and reader.names.has_tag(action.target, "loot"):
        return True
    if action.verb == "look" and words[0] in reader.language.sets["questioning"]:
        return True
    sizes_up = not {"study", "observe", "size", "check", "at"}.isdisjoint(words[:6])
    if sizes_up and reader.names.has_tag(action.target, "person") and not action.words:
        return True
    by_name = words[0] in ("x", "l", "examine", "inspect") or ("look", "at") in pairwise(words[:4])
    by_name = by_name or "describe" in words[:3]
    return by_name or len(words) == 1 or (words[0] in ("what", "whats") and len(words) < 4)


def _is_meant(parse: Parse, preview: Preview, reader: Reader) -> bool:
    """Whether what it comes to was asked for, or is only the best that the rules can do."""
    action, came_to, sets = parse.actions[0], preview.action, reader.language.sets
    changed = came_to.verb != action.verb
    if changed and came_to.verb in ("distract", "patter"):
        aimless = came_to.verb == "distract" and not came_to.words
        return action.verb in sets["of_words"] and not aimless
    means = "" if action.verb in (*sets["thefts"], "fight") else action.using
    target = action.target if changed and parse.guessed else ""
    return not any(map(reader.names.is_scenery, (means, target)))

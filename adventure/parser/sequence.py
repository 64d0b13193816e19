"""Which parts of a line are passed over, because they only lead up to a command or trail it."""

from adventure.actions import Action, Missing, Preview, Refusal
from adventure.parser.asides import Weight, acts, weigh
from adventure.parser.padding import padding
from adventure.parser.reader import Reader
from adventure.parser.results import Failure, Parse, Result
from adventure.parser.sentences import is_a_question
from adventure.parser.words import QUOTES, Words, cut, words_of

_THE_SAME = (("it",), ("that",))
_WEIGHTY = ("in_earnest", "going", "handing", "telling", "quoting")


def is_a_lead_in(parse: Parse, reader: Reader, *, in_prose: bool) -> bool:
    """Whether it only gets him there: `go over to the stall and ask the price`."""
    action, goes_on = parse.actions[0], cut(parse.text[parse.end :]).words
    if goes_on and _only_opens(parse, reader):
        return True
    talks = in_prose or (goes_on and parse.chatter)
    if talks and (_is_a_flourish(parse, reader) or _is_a_preface(parse, reader)):
        return True
    if not (goes_on and parse.text[: parse.end].endswith(" and")):
        return False
    if action.verb == "enter" and reader.names.has_tag(action.target, "person"):
        return True  # What he goes in for can be done from the doorway.
    if acts(parse, reader):
        # In `link arms and sing`, the arms are no attempt at patter.
        earnest = _is_a_gesture(action, reader) and goes_on[0] in reader.language.core.openers
        if action.verb in ("ride", "board", "enter") and goes_on[0] in ("pay", "buy"):
            return True  # To get on a bus is to dodge the fare.
        return earnest and reader.lookup.comes_to(action) in ("patter", "run")
    carries = action.verb == "take" and reader.names.has_tag(action.target, "held")
    approaches = action.verb in ("go", "enter", "slink") and reader.lookup.possible(action)
    return carries or approaches or (action == Action("enter") and not reader.mode.alarm())


def _is_a_flourish(parse: Parse, reader: Reader) -> bool:
    """In `I raise my hands and say sorry`, the hands need no answer of their own."""
    action, language = parse.actions[0], reader.language
    verb = cut(parse.text[parse.end :]).words[0]
    joined = parse.text[: parse.end].endswith((" and", ","))
    reaches = action.verb == "business" and verb in language.sets["thefts"]
    weighty = (*(each for name in _WEIGHTY for each in language.sets[name]), "help")
    slight = reaches or (_is_a_gesture(action, reader) and verb in weighty)
    return joined and slight and not acts(parse, reader)


def _is_a_preface(parse: Parse, reader: Reader) -> bool:
    """Nothing is spent on `I need a drink, so`, `I lie low and`, or a groan before a question."""
    action, before, rest = parse.actions[0], parse.text[: parse.end], cut(parse.text[parse.end :])
    if parse.chatter:
        leads_up = is_a_question(rest, reader.language) or not reader.mode.alarm()
        leads_up |= rest.words[0] in reader.language.sets["turning"] and not rest.words[1:]
        return leads_up and acts(parse, reader) and before.endswith((".", "!", "?"))
    if not before.endswith((" and", ",")):
        return False
    sets = reader.language.sets
    wishes = not set(words_of(before)).isdisjoint(sets["craving"])
    moves = not set(rest.words[:3]).isdisjoint((*sets["going"], "so", "off"))
    fetches = action.verb == "take" and reader.names.has_tag(action.target, "friend")
    return fetches or (moves and (wishes or action == Action("wait")))


def _is_a_gesture(action: Action, reader: Reader) -> bool:
    return action.verb in reader.language.families.by_verb or action.verb == "improvise"


def _only_opens(parse: Parse, reader: Reader) -> bool:
    """`Fifty quid?`, `I'm staying put,` or a hello before a question."""
    action, first = parse.actions[0], cut(parse.text).words[0]
    if action.verb == "examine":
        return parse.chatter and bool(action.count)
    if action.verb == "wait":
        return first == "stay" and parse.text[: parse.end].endswith((",", " and"))
    if action.verb != "talk" or first not in reader.language.sets["calling"]:
        return False
    return is_a_question(cut(parse.text[parse.end :]), reader.language) and not acts(parse, reader)


def is_an_afterthought(result: Result, typed: str, done: str, last: Action, reader: Reader) -> bool:
    """Whether it only adds colour to the command before it: `sprint left and lose the cops`."""
    weight, sets, words = weigh(result, reader), reader.language.sets, cut(typed).words
    if done.endswith(",") and _gives_no_order(result, words, reader):
        return True
    hails = words[0] in sets["vocative"] and words[1:2] in ((), (",",)) and done.endswith(",")
    if hails or (isinstance(result, Failure) and all(map(reader.lookup.is_idle, words))):
        return True
    # `What does nick mean? Is it stealing?` has had its answer.
    guesses = words[0] == "like" or (words[0] in ("is", "does") and words[1:2] in _THE_SAME)
    guesses = guesses or (words[0] == "how" and words[-1] == "it" and acts(result, reader))
    answers = isinstance(result, Parse) and result.actions[0].verb in sets["answering"]
    repeats = isinstance(result, Parse) and result.actions[0] == last
    if last.verb in ("define", "explain") and (guesses or repeats):
        return repeats or not answers
    if done.rstrip().endswith(" and") and not acts(result, reader):
        curious = words[0] == "see" and not set(words[1:2]).isdisjoint((*sets["asking"], "if"))
        if curious or (isinstance(result, Parse) and result.actions[0].verb == "where"):
            return "where" not in words and "time" not in words
    if (
        isinstance(result, Parse)
        and result.chatter
        and not (done.endswith("then") and result.actions[0].verb == "examine")
        and not is_a_question(cut(typed), reader.language)
    ):
        return not typed.lstrip().startswith(tuple(QUOTES))
    apart = done.rstrip().lower().endswith((".", ";", "then"))
    if not apart and isinstance(result, Parse) and _says_how_he_goes(result, last, reader):
        return True
    if apart and (weight > Weight.CHATTER or isinstance(result, Failure)):
        return False
    if weight < Weight.MEANT:
        # `at the family` is the end of the sentence before.
        trails = done.rstrip().endswith(tuple(QUOTES))
        return trails or not acts(result, reader) or bool(reader.mode.alarm())
    if not isinstance(result, Parse):
        return False
    # `that's a ripoff, I'll give you half` is one haggle.
    action, said_twice = result.actions[0], reader.language.sets["said_twice"]
    speech = reader.language.sets["of_words"]
    if action.verb == last.verb == "run" and done.rstrip().endswith("!"):
        return True
    again = action == last or (action.verb in said_twice and last.verb in said_twice)
    one_breath = again and done.rstrip().endswith(",") and last.verb in ("say", "patter")
    return again and (not acts(result, reader) or (one_breath and action.verb in speech))


def _gives_no_order(result: Result, words: Words, reader: Reader) -> bool:
    """`for the man I hit` and `in a loud voice` are detail, whatever verb can be found in them."""
    aimed = isinstance(result, Parse) and reader.names.has_tag(result.actions[0].target, "way")
    detail = words[0] in reader.language.prepositions and bool(words[2:]) and not aimed
    return detail or (bool(words[1:]) and words in padding(reader.language).anywhere)


def _says_how_he_goes(parse: Parse, last: Action, reader: Reader) -> bool:
    """`hang a left and sprint` is one street, where `go left and go right` is two."""
    if last.verb not in ("go", "run", "slink"):
        return False
    # Nor is `duck into an alley and lose them` a way to lose his swag.
    if last.verb != "go" and cut(parse.text).words[0] in ("lose", "lay", "lie"):
        return True
    action = parse.actions[0]
    return not reader.names.has_tag(action.target, "way") and reader.lookup.comes_to(action) == "go"


def only_elaborates(result: Result, typed: str, last: Preview | Refusal, reader: Reader) -> bool:
    """In prose, what follows a deed is often more about it: `I take the bottle and keep it`."""
    if not (isinstance(last, Preview) and last.acts) or is_a_question(cut(typed), reader.language):
        return False
    moved = last.action.verb in ("go", "backtrack", "ride")
    if isinstance(result, Failure):
        earnest = cut(typed).words[0] in reader.language.sets["in_earnest"] and not moved
        return not earnest and reader.lookup.all_english(result.clause)
    action, preview = result.actions[0], reader.lookup.preview(result.actions[0])
    if action.verb in reader.language.common.verbs:
        # `save it for later`, and `tips and all`.
        return bool(action.words) or result.end < cut(typed).end
    if isinstance(preview, Preview) and preview.acts:
        return _is_more_of_the_same(action, preview.action, last.action, cut(typed).words, reader)
    if action.verb == last.action.verb and action.target in ("", last.action.target):
        return True
    if _is_a_gesture(action, reader) and not reader.names.has_tag(action.target, "person"):
        return True
    refused = not isinstance(preview, Preview | Missing)
    aimless = action.target in ("", last.action.target) or reader.names.has_tag(
        action.target, "held"
    )
    return (refused and (moved or aimless)) or (moved and action.verb != "examine")


def _is_more_of_the_same(
    action: Action, came_to: Action, last: Action, words: Words, reader: Reader
) -> bool:
    if last.verb in ("go", "backtrack"):
        # In `go right and get it`, he cannot have meant anything that the new street brings.
        unseen = words[1:2] == ("it",) and not reader.names.has_tag(action.target, "held")
        aside = came_to.verb == "distract" != action.verb and _is_a_gesture(action, reader)
        return unseen or aside or came_to.verb in ("go", "backtrack", "wait")
    # `I crack it open and neck it` is one drink.
    twice = came_to.verb == last.verb and (last.verb == "slink" or words[1:] == ("it",))
    return action == last or twice

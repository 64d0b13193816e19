"""The best reading of one command: as typed, mended, freed from talk, or by its drift."""

from itertools import chain

from adventure.actions import Action
from adventure.events import Event
from adventure.parser import asides
from adventure.parser.asides import Weight
from adventure.parser.binding import Failure, Parse
from adventure.parser.context import left_behind
from adventure.parser.cues import cued
from adventure.parser.drift import drift_of
from adventure.parser.intent import as_meant
from adventure.parser.mending import Mender, Outcome
from adventure.parser.padding import padding
from adventure.parser.patience import Patience
from adventure.parser.questions import answered
from adventure.parser.reader import Reader
from adventure.parser.readings import Misread
from adventure.parser.remarks import Remark
from adventure.parser.words import MAX_WORDS, cut, words_of


def meaning(text: str, reader: Reader, patience: Patience) -> Outcome | Misread:
    """In what comes back, `respelt` is set only if the text has changed."""
    text = _without_interjection(text, reader)
    whole = _considered(text, reader, patience)
    one_word = not (cut(text).words and words_of(text)[1:])
    if isinstance(whole, Misread) or one_word or not _falls_short(whole, reader):
        return whole
    if better := _without_the_talk(text, whole, reader, patience):
        return better
    result, typed = whole.result, cut(text)
    if len(typed.words) > MAX_WORDS or _is_a_fair_guess(whole, reader):
        return whole
    if isinstance(result, Failure) and not reader.lookup.all_english(result.clause):
        return whole
    reply = _reply_to_a_character(text, reader) or drift_of(typed, reader, patience)
    return Outcome(reply) if reply else whole


def yes_or_no(line: str, reader: Reader) -> str:
    """`nah, I'll live with it` is a no, but `no, take her picture` is another command."""
    said = _opening_reply(line, reader)
    if said == "no" and len(words_of(line)) > 1:
        outcome = meaning(line, reader, Patience())
        if isinstance(outcome, Outcome) and _is_a_command(outcome, reader, moves_only=True):
            return ""
    return said


def _opening_reply(line: str, reader: Reader) -> str:
    words, language = words_of(line), reader.language
    while words[1:] and words[0] in language.sets["hesitating"]:
        words = words[1:]
    if words in (("go", "on"), ("go", "on", "then")):
        return "yes"
    phrases = language.core.phrases(words[0]) if words else {}
    for length in range(min(len(words), 5), 0, -1):
        for sense in phrases.get(words[:length], ()):
            # `ok`, with more to follow, only clears the throat.
            leads_on = words[length:] and words[:length] in padding(language).interjections
            if sense.verb in ("yes", "no") and not (leads_on and words[length:] != ("then",)):
                return sense.verb
    return "yes" if words[1:] and words[0] in ("ok", "okay") and _agrees(words[1:], reader) else ""


def _agrees(words: tuple[str, ...], reader: Reader) -> bool:
    return _opening_reply(" ".join(words), reader) == "yes"


def _reply_to_a_character(text: str, reader: Reader) -> Parse | None:
    action = reader.mode.view().question and reader.answers.get((_opening_reply(text, reader),))
    return Parse((action,), text, len(text), guessed=True, doubted=True) if action else None


def _falls_short(outcome: Outcome, reader: Reader) -> bool:
    result = outcome.result
    if isinstance(result, Failure):
        return not result.final
    if outcome.respelt or result.loose or left_behind(result.actions[0], reader.lookup):
        return True
    return _comes_to_nothing(result, reader) or _is_refused_in_passing(result, reader)


def _comes_to_nothing(parse: Parse, reader: Reader) -> bool:
    action = parse.actions[0]
    gesture = action.verb in reader.language.families.by_verb or action.verb == "threaten"
    idle = gesture and not action.actor and not asides.acts(parse, reader)
    return idle or asides.weigh(parse, reader) < Weight.MEANT


def _is_refused_in_passing(parse: Parse, reader: Reader) -> bool:
    """`come on mate, I'll get you a beer` is not over when he will not come."""
    action = parse.actions[0]
    urged = "," in parse.text and (action.actor or action.verb == "lead")
    return bool(urged) and not reader.lookup.possible(action)


def _is_a_fair_guess(outcome: Outcome, reader: Reader) -> bool:
    result = outcome.result
    if isinstance(result, Failure) or _comes_to_nothing(result, reader):
        return False
    if asides.acts(result, reader) or result.actions[0].verb in reader.language.sets["looking"]:
        return True
    return not (
        result.loose
        or left_behind(result.actions[0], reader.lookup)
        or _is_refused_in_passing(result, reader)
    )


def _without_the_talk(
    text: str, whole: Outcome, reader: Reader, patience: Patience
) -> Outcome | None:
    weight = asides.weigh(whole.result, reader)
    # A protest to the police is worth more than any look or question inside it.
    moves_only = weight == Weight.CHATTER and asides.acts(whole.result, reader)
    if isinstance(whole.result, Parse) and _is_refused_in_passing(whole.result, reader):
        weight, moves_only = Weight.CHATTER, True
    later = asides.after_the_talk(text, weight) if weight < Weight.MEANT else ()
    for part in chain(later, asides.before_the_talk(text, reader)):
        if patience.left <= 0:
            break
        outcome = _considered(part, reader, patience)
        if isinstance(outcome, Misread):
            continue
        if isinstance(outcome.result, Parse) and _is_a_command(outcome, reader, moves_only):
            return outcome._replace(result=outcome.result._replace(shown=True))
        worth_a_guess = weight < Weight.MEANT and not asides.acts(whole.result, reader)
        if worth_a_guess and (drift := drift_of(cut(part), reader, patience)):
            return Outcome(drift)
    return None


def _is_a_command(outcome: Outcome, reader: Reader, moves_only: bool) -> bool:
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


def _considered(text: str, reader: Reader, patience: Patience) -> Outcome | Misread:
    outcome = _outcome(text, reader, patience)
    if isinstance(outcome, Misread):
        return outcome
    result, typed = outcome.result, cut(text)
    if isinstance(result, Parse):
        result = as_meant(result, cut(result.text) if outcome.respelt else typed, reader)
    if typed.words:
        result = answered(result, typed, reader) or cued(result, typed, reader, patience) or result
    if isinstance(result, Parse) and _is_an_opening_remark(result, text, reader):
        result = result._replace(chatter=True)
    respelt = outcome.respelt and isinstance(result, Parse) and result.text != text
    return Outcome(result, respelt, outcome.near)


def _is_an_opening_remark(parse: Parse, text: str, reader: Reader) -> bool:
    """`no time, hurry on` does not ask the time."""
    reworded = parse.text != text and parse.text[: parse.end].endswith(",")
    stated = reworded and cut(text).words[0] in reader.language.sets["stating"]
    return stated and not asides.acts(parse, reader)


def _outcome(text: str, reader: Reader, patience: Patience) -> Outcome | Misread:
    """Reads a command, or the one that AGAIN or OOPS stands for."""
    outcome = _attempt(text, reader, patience)
    parse = outcome.result
    if isinstance(parse, Failure) or parse.actions[0].verb not in ("again", "oops"):
        return outcome
    verb, words = parse.actions[0].verb, parse.actions[0].words
    reader.memory.forget_question()
    slip = reader.memory.slip
    if verb == "again" and reader.memory.last:
        again = _attempt(reader.memory.last, reader, patience)
    elif verb == "oops" and slip and words:
        again = _attempt(slip.filled(words), reader, patience)
    else:
        key = "parser.no_again" if verb == "again" else "parser.no_oops"
        return Misread("refused", (Event(key),))
    result = again.result
    if isinstance(result, Failure):
        return again
    if result.actions[0].verb in ("again", "oops"):
        return Misread("refused", (Event("parser.no_oops"),))
    result = result._replace(guessed=result.guessed or outcome.respelt)
    if rest := parse.text[parse.end :]:
        result = result._replace(text=f"{result.text}. {rest}")
    return again._replace(result=result)


def _attempt(text: str, reader: Reader, patience: Patience) -> Outcome:
    result = _without_vocative(text, reader) or reader.read(text)
    patience.spend(len(cut(text).words))
    if isinstance(result, Parse):
        return Outcome(Mender(reader, patience).tighten(result) if result.loose else result)
    opening = result.clause.words[:1]
    remarks = (*reader.language.sets["stating"], *reader.language.sets["questioning"])
    # `this is boring` asks for no choice between things.
    if (
        result.kind == "which"
        and opening[0] in remarks
        and (remark := Remark(reader, result.clause, result).parse())
    ):
        return Outcome(remark)
    if result.final or not opening:
        return Outcome(result)
    return Mender(reader, patience).mend(result)


def _without_interjection(text: str, reader: Reader) -> str:
    """`fine, left` fines nobody, and `wait where's my watch` passes no time."""
    clause, sets = cut(text), reader.language.sets
    words = clause.words
    if "," in words[1:4] and words[: words.index(",")] in padding(reader.language).interjections:
        return text[clause.spans[words.index(",")][1] :]
    following = next((at for at in (1, 2) if words[at:] and words[at] != ","), 0)
    if (
        following
        and words[0] == "wait"
        and words[following] in (*sets["subjects"], *sets["questioning"])
    ):
        return text[clause.spans[following][0] :]
    return text


def _without_vocative(text: str, reader: Reader) -> Parse | None:
    """`what are you looking at, pal` is a set phrase, and `hit him, Rudd` an order."""
    clause = cut(text)
    words = clause.words
    marked = words[-2:-1] == (",",)
    # With no comma, only a question's last word is safely a form of address.
    asked = words[3:] and words[0] in reader.language.sets["questioning"]
    if not (marked or (asked and words[-1] in reader.language.sets["familiar"])):
        return None
    if words[0] in ("say", "chant", "sing", "name"):
        return None
    command, called = clause.typed(0, len(words) - 1 - marked), words[-1]
    friend = any("friend" in each.noun.tags for each in reader.names.literal((called,)))
    if friend and clause.words[0] not in ("lets", "come"):
        return reader.instead(f"{called}, {command}", clause)
    if friend or called in reader.language.sets["vocative"]:
        return reader.instead(command.replace("come on", "go") if friend else command, clause)
    return None

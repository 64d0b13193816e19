"""The best reading of one command: as typed, mended, freed from talk, or by its drift."""

from adventure.parser import asides, judging
from adventure.parser.asides import Weight
from adventure.parser.attempt import attempt
from adventure.parser.cues import cued
from adventure.parser.diversions import as_a_diversion
from adventure.parser.drift import answer_in, drift_across, drift_of, with_its_turning
from adventure.parser.intent import as_meant
from adventure.parser.mending import Outcome
from adventure.parser.names import Fit
from adventure.parser.patience import Patience
from adventure.parser.preamble import correction, without_preamble
from adventure.parser.questions import answered
from adventure.parser.reader import Reader
from adventure.parser.readings import Misread
from adventure.parser.replies import may_be_an_answer, opening_reply, reply_to_a_character
from adventure.parser.results import Failure, Parse
from adventure.parser.sentences import is_a_question
from adventure.parser.words import MAX_WORDS, cut, words_of
from adventure.parser.wrapping import as_an_order, narrated_later

LONGEST_EXCLAMATION = 4


def meaning(text: str, reader: Reader, patience: Patience) -> Outcome | Misread:
    """In what comes back, `respelt` is set only if the text has changed."""
    if corrected := _redirected(text, reader, patience):
        return Outcome(corrected)
    text = without_preamble(text, reader)
    outcome = _best(text, reader, patience)
    if isinstance(outcome, Misread):
        return outcome
    if ploy := as_a_diversion(outcome.result, text, reader):
        return Outcome(ploy)
    if judging.only_sets_off(outcome.result, reader):
        aimed = not asides.is_in_steps(text) and with_its_turning(text, reader)
        return Outcome(aimed) if aimed else outcome
    return outcome


def _redirected(text: str, reader: Reader, patience: Patience) -> Parse | None:
    """`no, I meant the fan` is the last command again, with the fan for its target."""
    meant, last = correction(text, reader), reader.memory.last
    named = reader.lookup.real(words_of(meant.partition(",")[0]), Fit.KIND) if meant else ()
    if len(named) != 1 or not last or correction(last, reader):
        return None
    before = meaning(last, reader, patience)
    if not isinstance(before, Outcome) or not isinstance(before.result, Parse):
        return None
    action = before.result.actions[0]
    if not action.target or action.said or action.verb == "business" or "held" in named[0].tags:
        return None
    return Parse((action._replace(target=named[0].id),), text, len(text), doubted=True)


def _best(text: str, reader: Reader, patience: Patience) -> Outcome | Misread:
    whole = _considered(text, reader, patience)
    if isinstance(whole, Misread) or not (cut(text).words and words_of(text)[1:]):
        return whole
    if may_be_an_answer(whole.result, reader) and (answer := answer_in(text, reader)):
        return Outcome(answer)
    one_thing = not asides.is_in_steps(text)
    aimless = one_thing and not judging.is_a_deed(whole, reader)
    if aimless and (way := drift_across(text, reader, patience, sure=True)):
        return Outcome(way)
    if point := _the_point(text, whole, reader, patience):
        return point
    best = whole
    if judging.falls_short(whole, reader):
        best = (
            _as_narrated(text, reader, patience)
            or _without_the_talk(text, whole, reader, patience)
            or _by_its_drift(text, whole, reader, patience)
            or whole
        )
    idle = one_thing and (judging.is_idle(best, reader) or judging.is_a_plea(best, reader))
    hinted = idle and drift_across(text, reader, patience, sure=False)
    return Outcome(hinted) if hinted else best


def _the_point(text: str, whole: Outcome, reader: Reader, patience: Patience) -> Outcome | None:
    """In `Blasted dice. I kick the bin`, what comes before he says what he does is only talk."""
    parts = [*narrated_later(text, reader)]
    if not parts or judging.stands_first(text, whole, reader):
        return None
    for start, order in parts:
        heard = reader.having_heard(words_of(text[:start]))
        outcome = meaning(order, heard, patience) if patience.left > 0 else None
        if not isinstance(outcome, Outcome) or not isinstance(outcome.result, Parse):
            continue
        action = outcome.result.actions[0]
        idle = outcome.result.chatter or not reader.lookup.possible(action)
        if judging.is_a_deed(outcome, reader) or not (idle or reader.mode.alarm()):
            return outcome._replace(result=outcome.result._replace(shown=True, later=True))
    return None


def _as_narrated(text: str, reader: Reader, patience: Patience) -> Outcome | None:
    """`I bandage my wound` is done, and not said."""
    order = as_an_order(text, reader) if patience.left > 0 else ""
    outcome = meaning(order, reader, patience) if order else None
    if not isinstance(outcome, Outcome):
        return None
    if isinstance(outcome.result, Parse):
        return None if outcome.result.chatter else outcome
    return None if is_a_question(cut(text), reader.language) else outcome


def _by_its_drift(text: str, whole: Outcome, reader: Reader, patience: Patience) -> Outcome | None:
    result, typed = whole.result, cut(text)
    looks = typed.words[0] in reader.language.sets["seeing"] and isinstance(result, Parse)
    if looks or len(typed.words) > MAX_WORDS or not reader.lookup.all_english(typed):
        return None
    # `I was only running for my train` is an excuse, and no attempt to run.
    excuse = not set(typed.words).isdisjoint(reader.language.sets["subjects"])
    if excuse and isinstance(result, Parse) and result.chatter and reader.mode.alarm():
        return None
    fair = isinstance(result, Parse) and judging.is_a_fair_guess(result, reader)
    fair = fair and not judging.is_wasted_breath(result, reader)
    reply = None if fair else reply_to_a_character(text, reader)
    drift = reply or drift_of(typed, reader, patience, only_sure=fair)
    # A bet that is refused is not to be made some other way.
    verb = drift and drift.actions[0].verb
    same = isinstance(result, Parse) and result.actions[0].verb == verb != "nick" and not fair
    # Nor is `grab the jar on my way to the station` only a walk.
    lesser = verb == "go" and judging.is_a_deed(whole, reader)
    return Outcome(drift) if drift and not (same or lesser) else None


def yes_or_no(line: str, reader: Reader) -> str:
    """`nah, I'll live with it` is a no, but `no, take her picture` is another command."""
    said, words = opening_reply(line, reader), words_of(line)
    keeps = said == "no" and not set(words).isdisjoint(reader.language.sets["holding"])
    keeps = keeps and {"his", "her", "their"}.isdisjoint(words)
    outcome = None if said == "yes" or keeps or not words[1:] else meaning(line, reader, Patience())
    if not isinstance(outcome, Outcome) or isinstance(outcome.result, Failure):
        return said
    if said:
        return "" if judging.is_another_command(outcome, reader) else said
    asks = is_a_question(cut(line), reader.language)
    return "unclear" if outcome.result.chatter and not asks else ""


def _without_the_talk(
    text: str, whole: Outcome, reader: Reader, patience: Patience
) -> Outcome | None:
    weight = asides.weigh(whole.result, reader)
    # A protest to the police is worth more than any look or question inside it.
    moves_only = weight == Weight.CHATTER and asides.acts(whole.result, reader)
    if isinstance(whole.result, Parse) and judging.is_refused_in_passing(whole.result, reader):
        weight, moves_only = Weight.CHATTER, True
    after = [*asides.after_the_talk(text, weight, reader)] if weight < Weight.MEANT else []
    parts = [*after, *asides.before_the_talk(text, reader)]
    stated = weight == Weight.CHATTER and not is_a_question(cut(text), reader.language)
    reader = reader.having_heard(cut(text).words) if parts else reader
    for part in parts:
        bare = without_preamble(part, reader)
        order = as_an_order(bare, reader) or bare
        outcome = _considered(order, reader, patience) if patience.left > 0 else None
        if not isinstance(outcome, Outcome) or isinstance(outcome.result, Failure):
            continue
        # `I'm broke. How do I get money?`
        informs = outcome.result.actions[0].verb == "explain" and not reader.mode.alarm()
        asks = stated and (informs or not moves_only) and part != text
        asks = asks and is_a_question(cut(bare), reader.language)
        afresh = stated and not moves_only and asides.begins_a_sentence(part, text)
        afresh = afresh and not outcome.result.chatter
        if asks or afresh or judging.is_a_command(outcome, reader, moves_only):
            return outcome._replace(result=outcome.result._replace(shown=True, later=part in after))
    if weight == Weight.MEANT or (moves_only and reader.mode.alarm()):
        return None
    drifts = (drift_of(cut(part), reader, patience) for part in parts if cut(part).words)
    return next((Outcome(drift) for drift in drifts if drift), None)


def _considered(text: str, reader: Reader, patience: Patience) -> Outcome | Misread:
    outcome = attempt(text, reader, patience)
    if isinstance(outcome, Misread):
        return outcome
    result, typed = outcome.result, cut(text)
    if isinstance(result, Parse):
        result = as_meant(result, cut(result.text) if outcome.respelt else typed, reader)
    if typed.words:
        result = answered(result, typed, reader) or cued(result, typed, reader, patience) or result
    if isinstance(result, Parse) and _is_an_opening_remark(result, text, reader):
        result = result._replace(chatter=True)
    if isinstance(result, Parse) and isinstance(outcome.result, Parse) and outcome.result.misspelt:
        result = result._replace(misspelt=True, guessed=True)
    respelt = outcome.respelt and isinstance(result, Parse) and result.text != text
    return Outcome(result, respelt, outcome.near)


def _is_an_opening_remark(parse: Parse, text: str, reader: Reader) -> bool:
    """`no time, hurry on` does not ask the time, nor does `Get in! Am I late?` get in anything."""
    more = parse.text[: parse.end].endswith(",") or "," in cut(text).words[1:]
    stated = more and cut(text).words[0] in reader.language.sets["stating"]
    typed = cut(text)
    exclaimed = text[: typed.end].endswith(("!", "?")) and not typed.words[LONGEST_EXCLAMATION:]
    slight = parse.actions[0].verb in ("business", "why", *reader.language.families.by_verb)
    leads_up = exclaimed and slight and bool(words_of(text[typed.end :])[2:])
    return (stated or leads_up) and not asides.acts(parse, reader)

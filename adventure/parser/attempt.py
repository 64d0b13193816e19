"""Reads one command, mending it if need be, or the one that AGAIN or OOPS stands for."""

from adventure.events import Event
from adventure.parser.mending import Mender, Outcome
from adventure.parser.patience import Patience
from adventure.parser.reader import Reader
from adventure.parser.readings import Misread
from adventure.parser.remarks import Remark
from adventure.parser.results import Failure, Parse
from adventure.parser.words import cut


def attempt(text: str, reader: Reader, patience: Patience) -> Outcome | Misread:
    outcome = _mended(text, reader, patience)
    parse = outcome.result
    if isinstance(parse, Failure) or parse.actions[0].verb not in ("again", "oops"):
        return outcome
    verb, words = parse.actions[0].verb, parse.actions[0].words
    reader.memory.forget_question()
    slip = reader.memory.slip
    if verb == "again" and reader.memory.last:
        again = _mended(reader.memory.last, reader, patience)
    elif verb == "oops" and slip and words:
        again = _mended(slip.filled(words), reader, patience)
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


def _mended(text: str, reader: Reader, patience: Patience) -> Outcome:
    result = _without_vocative(text, reader) or reader.read(text)
    patience.spend(len(cut(text).words))
    # `the stuff in the market` stuffs nothing.
    if isinstance(result, Parse) and cut(text).has_article(0) and cut(text).words[2:]:
        everyday = result.actions[0].verb in reader.language.families.by_verb
        result = Failure("verb", cut(text)) if everyday else result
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
    together = words[0] in ("lets", "come", *reader.language.sets["fleeing"])
    if friend and not together:
        order = reader.instead(f"{called}, {command}", clause)
        # `high five, Rudd` takes two.
        everyday = order and order.actions[0].verb in reader.language.families.by_verb
        shared = order and everyday and not reader.lookup.acts(order.actions[0])
        return (shared and reader.instead(f"{command} {called}", clause)) or order
    if friend or called in (*reader.language.sets["vocative"], *reader.language.sets["abusive"]):
        return reader.instead(command.replace("come on", "go") if friend else command, clause)
    return None

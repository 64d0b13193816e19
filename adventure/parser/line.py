"""Reads a line, a command at a time, with AGAIN and OOPS."""

from collections.abc import Iterator
from functools import cache

from adventure.actions import Action
from adventure.catalog.loader import Catalog
from adventure.events import Event
from adventure.mode import Mode
from adventure.parser.binding import Failure, Parse
from adventure.parser.complaints import complain, complain_of_absence
from adventure.parser.context import left_behind
from adventure.parser.cues import cued
from adventure.parser.grammar import language
from adventure.parser.intent import as_meant
from adventure.parser.memory import ParserMemory
from adventure.parser.mending import Mender, Outcome
from adventure.parser.names import phrases
from adventure.parser.padding import padding
from adventure.parser.patience import Patience
from adventure.parser.reader import Reader, reader_for
from adventure.parser.readings import Misread, Reading, Understood
from adventure.parser.remarks import Remark
from adventure.parser.words import cut, words_of

MAX_COMMANDS = 40


def read_line(line: str, catalog: Catalog, mode: Mode, memory: ParserMemory) -> Iterator[Reading]:
    if glance := _glance(line, catalog, mode, memory):
        yield glance
        return
    done, rest = "", "help" if line.strip() == "?" else line
    mended, patience = False, Patience()
    for _ in range(MAX_COMMANDS):
        reader = reader_for(catalog, mode, memory)
        outcome = _outcome(rest, reader, patience)
        if isinstance(outcome, Misread):
            yield outcome
            return
        result, respelt, near = outcome
        memory.forget_question()
        if isinstance(result, Parse):
            result = as_meant(result, cut(result.text if respelt else rest), reader)
        result = cued(result, cut(rest), reader, patience) or result
        if isinstance(result, Failure):
            yield complain(result, near, reader)
            return
        if gone := left_behind(result.actions[0], reader.lookup):
            yield complain_of_absence(gone, reader)
            return
        respelt = result.shown or (respelt and result.text != rest)
        mended |= respelt
        corrected = " ".join(f"{done} {result.text}".split()) if mended else None
        _remember(result, rest if respelt else result.text, reader)
        doubted = result.doubted or _is_enquiry(rest, reader)
        yield Understood(result.actions, corrected, result.guessed or respelt, doubted)
        done, rest = done + result.text[: result.end], result.text[result.end :]
        if not rest or not cut(rest).words:
            return
    yield Misread("too_long", (Event("parser.too_many_commands", {"limit": MAX_COMMANDS}),))


def agreement(line: str, catalog: Catalog, mode: Mode, memory: ParserMemory) -> str:
    reader = reader_for(catalog, mode, memory.model_copy(update={"question": None}))
    words = words_of(line.lower().removesuffix("then"))
    if words[-2:] in (("go", "on"), ("go", "ahead")) and words[:-2] in (
        (),
        ("yes",),
        ("yeah",),
        ("ok",),
    ):
        return "yes"
    result = _attempt(line, reader, Patience()).result
    if "," in line and (isinstance(result, Failure) or result.guessed):
        result = reader.read(line.partition(",")[0])  # `no, better not`
    verb = result.actions[0].verb if isinstance(result, Parse) else ""
    return verb if verb in ("yes", "no") else ""


def _glance(line: str, catalog: Catalog, mode: Mode, memory: ParserMemory) -> Understood | None:
    """`look` and `i` are the commonest lines, and need no search unless they could be more."""
    scope = mode.scope()
    reading = _glances(catalog, scope.grammar).get(line)
    if not reading or memory.question or memory.errors or memory.slip or scope.answers:
        return None
    if line in phrases(scope).words:
        return None
    memory.last = line
    return reading


@cache
def _glances(catalog: Catalog, grammar: str) -> dict[str, Understood]:
    known = language(catalog, grammar)
    return {
        word: Understood((Action(senses[0].verb),))
        for word in known.sets["glances"]
        if (senses := known.core.phrases(word).get((word,)))
    }


def _is_enquiry(text: str, reader: Reader) -> bool:
    """`can I bribe them?` may want only an answer."""
    clause = cut(text)
    return text[: clause.end].endswith("?") and clause.words[0] in reader.language.sets["enquiring"]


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


def _remember(parse: Parse, typed: str, reader: Reader) -> None:
    memory = reader.memory
    if memory.errors or memory.slip:
        memory.errors, memory.slip = 0, None
    action = parse.actions[-1]
    if action.verb == "undo" or action.verb not in reader.language.common.verbs:
        # A respelt command is kept as typed, so that repeating it is still a guess.
        last = typed[: parse.end if typed is parse.text else cut(typed).end].strip()
        if last != memory.last:
            memory.last = last
    for noun_id in (action.actor, action.using, action.target):
        if noun_id:
            memory.mention(noun_id.partition("/~")[0])
    if action.target:
        memory.dealt_with = action.target.partition("/")[0]


def _attempt(text: str, reader: Reader, patience: Patience) -> Outcome:
    text = _without_interjection(text, reader)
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

"""Reads a line, a command at a time."""

from collections.abc import Iterator
from functools import cache

from adventure.actions import Action
from adventure.catalog.loader import Catalog
from adventure.events import Event
from adventure.mode import Mode
from adventure.parser import sentences
from adventure.parser.complaints import complain, complain_of_absence
from adventure.parser.context import left_behind
from adventure.parser.grammar import language
from adventure.parser.intent import is_beyond_doubt
from adventure.parser.meaning import meaning, yes_or_no
from adventure.parser.memory import ParserMemory
from adventure.parser.names import phrases
from adventure.parser.padding import padding
from adventure.parser.patience import Patience
from adventure.parser.preamble import without_preamble
from adventure.parser.reader import Reader, reader_for
from adventure.parser.readings import Misread, Reading, Understood
from adventure.parser.results import Failure, Parse
from adventure.parser.sequence import is_a_lead_in, is_an_afterthought, only_elaborates
from adventure.parser.words import cut, words_of
from adventure.parser.wrapping import is_prose

MAX_COMMANDS = 40
MAX_LINE_WORDS = 120
"""No command is begun after this many."""
ALWAYS_READ = 4
"""After so many commands, a line ends at the first that there is no patience left to mend."""


def read_line(line: str, catalog: Catalog, mode: Mode, memory: ParserMemory) -> Iterator[Reading]:
    if glance := _glance(line, catalog, mode, memory):
        yield glance
        return
    done, rest = "", "help" if line.strip() == "?" else line
    mended, patience, last, came_to = False, Patience(), None, None
    for count in range(1, MAX_COMMANDS + 1):
        reader = reader_for(catalog, mode, memory)
        outcome = meaning(rest, reader, patience)
        if isinstance(outcome, Misread):
            yield outcome
            return
        result, respelt, near = outcome
        memory.forget_question()
        passed_over = last is not None and is_an_afterthought(result, rest, done, last, reader)
        if came_to and not done.lower().rstrip().endswith("then"):
            passed_over = passed_over or only_elaborates(result, rest, came_to, reader)
        weary = count > ALWAYS_READ and patience.left <= 0
        if weary and (isinstance(result, Failure) or respelt or result.guessed or result.loose):
            break
        if isinstance(result, Failure):
            if not passed_over:
                yield complain(result, near, reader)
            return
        goes_on = bool(cut(result.text[result.end :]).words) and is_prose(line, reader)
        if is_a_lead_in(result, reader, in_prose=goes_on):
            _remember(result, result.text, reader)
        elif not passed_over:
            if gone := left_behind(result.actions[0], reader.lookup):
                yield complain_of_absence(gone, reader)
                return
            mended |= respelt or result.shown
            corrected = " ".join(f"{done} {result.text}".split()) if mended else None
            _remember(result, rest if respelt or result.guessed else result.text, reader)
            typed = without_preamble(rest, reader)
            inferred = bool(result.shown or respelt or done)
            doubted = result.doubted or _is_enquiry(result, typed, reader)
            doubted |= inferred and _walks_unasked(result, typed, reader)
            doubted |= _loses_time_by_the_way(result, reader)
            doubted |= bool(last and result.shown and reader.lookup.is_risky(result.actions[0]))
            guessed = (result.guessed or respelt) and not is_beyond_doubt(result, rest, reader)
            came_to = reader.lookup.preview(result.actions[-1]) if goes_on else None
            yield Understood(result.actions, corrected, guessed, doubted, result.misspelt)
            last = result.actions[-1]
        done, rest = done + result.text[: result.end], result.text[result.end :]
        if not rest or not cut(rest).words:
            return
        if len(done.split()) >= MAX_LINE_WORDS:
            break
    refusal = Event("parser.too_many_commands", {"limit": MAX_COMMANDS, "words": MAX_LINE_WORDS})
    yield Misread("too_long", (refusal,))


def agreement(line: str, catalog: Catalog, mode: Mode, memory: ParserMemory) -> str:
    reader = reader_for(catalog, mode, memory.model_copy(update={"question": None}))
    return yes_or_no(line, reader)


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


def _is_enquiry(parse: Parse, typed: str, reader: Reader) -> bool:
    """`can I bribe them?` and `do I have to tip?` may want only an answer."""
    clause, sets = cut(parse.text if parse.later else typed), reader.language.sets
    if parse.actions[0].verb in ("answer", "ask", "redeem"):
        return False
    if sentences.opening(clause, reader.language) in sets["enquiring"]:
        return sentences.has_a_question_mark(clause)
    spoken = parse.actions[0].verb in (*sets["of_words"], "talk", "chant")
    return sentences.is_a_question(clause, reader.language) and not spoken


def _walks_unasked(parse: Parse, typed: str, reader: Reader) -> bool:
    """A street cannot be had again, so he leaves it on a guess only if he spoke of going."""
    if parse.misspelt or reader.lookup.comes_to(parse.actions[0]) != "go":
        return False
    words, sets = words_of(typed), reader.language.sets
    stems = {*words, *filter(None, map(padding(reader.language).stem, words))}
    spoke_of_it = not stems.isdisjoint((*sets["going"], *sets["turning"], *sets["bound"]))
    lost = "there" in words and not parse.actions[0].target
    return lost or typed.rstrip().endswith("?") or not (spoke_of_it or len(words) < 2)


def _loses_time_by_the_way(parse: Parse, reader: Reader) -> bool:
    """`barge into the café` is no wish to leave it, and no bus comes for being waited for."""
    action = parse.actions[0]
    if action.verb == "wait":
        return parse.guessed and bool(action.target or action.words)
    aimed = action.target and not reader.names.has_tag(action.target, "way")
    return bool(aimed) and action.verb == "barge" and reader.lookup.comes_to(action) == "go"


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

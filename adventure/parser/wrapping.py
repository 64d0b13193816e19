"""Takes a command out of the sentence around it: `oh wow, I think I'll grab the hat`."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from adventure.parser.names import Fit
from adventure.parser.padding import longest, padding
from adventure.parser.reader import Reader
from adventure.parser.words import QUOTES, Clause, cut, words_of

MOST_INTERJECTIONS = 3
MOST_TRIED = 3
_NARRATOR = re.compile(r"\b(?:i|we|let(?=['’]?s\b| me\b))\b|\blets\b", re.IGNORECASE)
_SINGLY_QUOTED = re.compile(r"(?<![\w'])['‘](?=\w)(?!em\b)(.{1,200}?)(?<=[\w!?.,])['’](?!\w)")
_EMPHASIS = re.compile(r"(?<!turn)(?<!the) right(?= (under|through|past|up to|in the)\b)")
_VERBATIM = re.compile(r'["“]|\b(say|chant|sing|name)\b', re.IGNORECASE)
_FRAME = re.compile(
    r"""\s*(?: (?:oh,?\ )? go\ on,?\ then(?:\ \w+)?[,.!]\ +(?=\w)
    | (?:(?:sorry|ok|okay|right|so),?\ )? (?:gm|dm|ooc|out\ of\ character) [:,]\ *
    | (?:\w+\ ){1,3} (?:check|roll|handling) :\ +
    | (?:meta|rules|quick)\ question[:,]\ +
    | i\ (?:have|need|want|got)\ to\ (?:ask|know) [:,]\ +
    | (?:(?:remind|tell)\ me|i\ (?:just\ )?want\ to\ know) ,?\ (?=(?:what|who|where|how|why)\b))""",
    re.IGNORECASE | re.VERBOSE,
)
_ATTRIBUTION = re.compile(r'(?<=["”]),? I (?:say|shout|yell|ask|mutter|whisper)\b', re.IGNORECASE)
_CORRECTION = re.compile(r"\s*(?:(?:no|sorry|oops)[ ,!.]+)?i meant (?:to )?(?=\w)", re.IGNORECASE)


def without_interjections(text: str, reader: Reader) -> str:
    """`fine, left` fines nobody, and `wait where's my watch` passes no time."""
    # With no slip to mend, `no, I meant the pub` is a new command.
    if not reader.memory.slip and (meant := _CORRECTION.match(text)):
        return text[meant.end() :]
    for _ in range(MOST_INTERJECTIONS):
        if (framed := _FRAME.match(text)) and not reader.mode.view().question:
            text = text[framed.end() :]
    text = _SINGLY_QUOTED.sub(r'"\1"', text)
    text = _ATTRIBUTION.sub("", text, count=1)
    if " and " in text and not _VERBATIM.search(text):
        text = _without_lead_in(cut(text), reader)
    if "right" in text and not _VERBATIM.search(text):
        text = _EMPHASIS.sub("", text)
    for _ in range(MOST_INTERJECTIONS):
        start = _end_of_interjection(cut(text), reader)
        if not start or not cut(text[start:]).words:
            break
        text = text[start:]
    return text


def _without_lead_in(clause: Clause, reader: Reader) -> str:
    """`haul off and hit him` hauls nothing."""
    lead_ins = padding(reader.language).lead_ins
    for at in range(len(clause.words) - 2):
        length = longest(clause.words[:-1], at, lead_ins)
        if length and reader.language.is_verb(clause.words[at + length]):
            return clause.replaced(at, at + length, "")
    return clause.text


def _end_of_interjection(clause: Clause, reader: Reader) -> int:
    words, sets = clause.words, reader.language.sets
    if not words:
        return 0
    if words[0] in sets["clearing"]:
        following = next((at for at in (1, 2) if words[at:] and words[at] not in (",", "so")), 0)
        if following and words[following] in (*sets["subjects"], *sets["questioning"], "lets"):
            return clause.spans[following][0]
    if "," not in words and clause.end == len(clause.text):
        return 0
    if call := _end_of_a_call(clause, reader):
        return call
    length = 0
    while more := longest(words, length, padding(reader.language).interjections):
        length += more
    if length and words[length : length + 1] == (",",):
        return clause.spans[length][1]
    # `wait. look` is two commands, and `oops. bottle` may mend one.
    is_a_command = words in (("wait",), ("hang", "on")) or (
        words == ("oops",) and reader.memory.slip
    )
    return clause.end if length == len(words) and not is_a_command else 0


def _end_of_a_call(clause: Clause, reader: Reader) -> int:
    """`Miss, you dropped this` misses nothing. Of `hey kids, ...`, the kids are still needed."""
    words, language = clause.words, reader.language
    comma = words.index(",") if "," in words[:5] else 0
    hey = words[0] in language.sets["calling"]
    talk = (*language.sets["stating"], *language.sets["questioning"])
    remark = comma == 1 and words[2] in talk and words[0] not in language.core.openers
    if not (remark or (hey and comma > 1)) or words[0] in talk:
        return 0
    if reader.lookup.real(words[hey:comma], Fit.KIND):
        return clause.spans[0][1] * hey
    hails = words[comma - 1] in language.sets["vocative"] and language.is_verb(words[comma - 1])
    return clause.spans[comma][1] * hails


def is_prose(text: str, reader: Reader) -> bool:
    """Whether it is written as people talk, and not as a list of commands."""
    words, sets = words_of(text), reader.language.sets
    personal = not set(words).isdisjoint(sets["narrators"])
    return personal or "!" in text or "?" in text or not reader.language.is_verb(words[0])


def narrated_later(text: str, reader: Reader) -> Iterator[tuple[int, str]]:
    """Each `I do this` after the first words of a line: where it begins, and it as an order."""
    found = (each for each in _NARRATOR.finditer(text) if words_of(text[: each.start()]))
    for narrator in islice(found, MOST_TRIED):
        before = text[: narrator.start()]
        if sum(map(before.count, QUOTES)) % 2 == 0 and _leads_up(before, reader):
            order = as_an_order(text[narrator.start() :], reader)
            yield from [(narrator.start(), order)] * bool(order)


def _leads_up(before: str, reader: Reader) -> bool:
    """`in the confusion I go` tells of a deed, and `the thing that I want` does not."""
    words, language = words_of(before), reader.language
    if before.rstrip(QUOTES + " ")[-1] in ",.;:!?-—" or words[-1] in ("so", "but", "mean", "guess"):
        return True
    sentence = words_of(re.split(r"[.!?]", before)[-1])
    opens = not set(sentence[:1]).isdisjoint((*language.prepositions, *language.sets["setting"]))
    return opens and words[-1] != "and" and words[-1] not in language.sets["questioning"]


def gives_a_reason(text: str, reader: Reader) -> bool:
    """`I need a disguise, so let's...`"""
    words = cut(text).words
    wants = words[0] in reader.language.sets["narrators"] and "need" in words[:3]
    return wants or any(pair == (",", "so") for pair in pairwise(words))


def as_an_order(text: str, reader: Reader) -> str:
    """`while he is busy I squelch off` is `squelch off`. Nothing, if he is only talking."""
    clause, sets, pad = cut(text), reader.language.sets, padding(reader.language)
    words, at = clause.words, 0

    def is_a_verb(word: str) -> bool:
        return word in reader.lookup.english.verbs or word in reader.language.core.openers

    if words and words[0] in sets["subordinate"]:
        at = next((at for at, word in enumerate(words) if word in ("i", "ill")), 0)
    at += words[:1] == ("were",) and "'" in clause.typed(0, 1).replace("’", "'")
    while length := longest(words, at, pad.narrating):
        at += length
    # `I helpfully pass it a pie`
    at += 0 < at < len(words) - 1 and words[at].endswith("ly") and not is_a_verb(words[at])
    if not 0 < at < len(words) or words[at - 1] in sets["subordinate"]:
        return ""
    verb, rest = words[at], text[clause.spans[at][1] :]
    doing = not {"im", "were"}.isdisjoint(words[max(at - 2, 0) : at])
    doing = doing or words[at - 1] == "be"
    if doing and words[at - 1] not in ("to", "gonna"):
        stem = pad.stem(verb) if verb.endswith("ing") and not reader.mode.alarm() else None
        return f"{stem}{rest}" if stem in (*sets["in_earnest"], *sets["going"]) else ""
    light = verb in ("do", "have") and words[at + 1 :] and clause.has_article(at + 1)
    states = verb in sets["stative"] and not (light and words[at - 1 : at + 1] != ("i", "have"))
    return text[clause.spans[at][0] :] if is_a_verb(verb) and not states else ""

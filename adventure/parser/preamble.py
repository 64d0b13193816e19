"""Clears away what comes before a command, and is no part of it: `oh wow, GM, ...`."""

import re

from adventure.parser.english import SUFFIXES, stripped
from adventure.parser.names import Fit
from adventure.parser.padding import longest, padding
from adventure.parser.reader import Reader
from adventure.parser.words import Clause, Words, cut, words_of

MOST_CLEARED = 4
_SINGLY_QUOTED = re.compile(r"(?<![\w'])['‘](?=\w)(?!em\b)(.{1,200}?)(?<=[\w!?.,])['’](?!\w)")
_EMPHASIS = re.compile(r"(?<!turn)(?<!the) right(?= (under|through|past|up to|in the|over)\b)")
_VERBATIM = re.compile(r'["“]|\b(say|chant|sing|name)\b', re.IGNORECASE)
_HEADING = re.compile(r"\s*(?:(?:\w+ ){1,3}(?:check|roll|handling)|plan \w|step \w+): +", re.I)
_FOOTING = re.compile(r"(?<=[.!,]) *(?:insight|perception|stealth) (?:check|roll)\W*$", re.I)
_TOGETHER = re.compile(r"^(\W*let['’]?s [^.!?,]+), *rudd\b", re.IGNORECASE)
_ATTRIBUTED = re.compile(
    r"""\s*(?P<words>["“][^"“”]+["”]) ,?\ I\ (?:say|shout|yell|ask|mutter|whisper|reply|cry|call)\b
    (?:\ \w+ly)? (?:\ (?:at|to)(?P<whom>(?:\ (?!and\b)[\w'’]+){1,4}))? (?:,\ \w+ing\b[^.!?]*)?""",
    re.IGNORECASE | re.VERBOSE,
)
_TAG = re.compile(r"(?<=\w), *(?:right|yeah|eh|huh|no|innit|isn['’]?t it) *\?", re.IGNORECASE)
_A_MANNER = r"(?:in|with) (?:an?|my) [\w ]{0,30}?(?:voice|accent|tone|whisper|smile|grin|wink)"
_MANNER = re.compile(rf"(?<=\w), {_A_MANNER}, ")
_VOICE = re.compile(rf"(?i)^\s*{_A_MANNER},? (?=i )")
_MEANWHILE = re.compile(r" (?:while|whilst) (?=I )")
_NAME_CALLING = re.compile(r"(?i)(?<=\w), you (?:\w+ )?(?:sod|git|idiot|fool|muppet|beauty)(?=,)")
_SECOND_QUESTION = re.compile(r"(?i)^(\W*(?:wh|how)[^,.?]+), and (?=wh|how)")
_CORRECTION = re.compile(
    r"\s*(?:(?:no|sorry|oops|wait)[ ,!.]+){0,3}i meant (?:to )?(?=\w)", re.IGNORECASE
)


def without_preamble(text: str, reader: Reader) -> str:
    """`fine, left` fines nobody, and `wait where's my watch` passes no time."""
    if meant := correction(text, reader):
        return meant
    # A long line is searched again for each of its commands, so the cheap tests come first.
    if ":" in text:
        text = _HEADING.sub("", text, count=1)
    if "'" in text or "‘" in text:
        text = _SINGLY_QUOTED.sub(r'"\1"', text)
    if text.count(",") > 1 and not _VERBATIM.search(text):
        text = _MANNER.sub(" ", _NAME_CALLING.sub("", text), count=1)
    text = _VOICE.sub("", text)
    if ", and " in text:
        text = _SECOND_QUESTION.sub(r"\1? ", text, count=1)
    text = _TOGETHER.sub(r"\1", _FOOTING.sub("", text))
    if spoken := _ATTRIBUTED.match(text):
        whom = f"say to{spoken['whom']} " if spoken["whom"] else ""
        text = f"{whom}{spoken['words']}{text[spoken.end() :]}"
    if ("right" in text or "?" in text) and not _VERBATIM.search(text):
        text = _TAG.sub("?", _EMPHASIS.sub("", text))
    for _ in range(MOST_CLEARED):
        clause = cut(text)
        if not clause.words:
            break
        plainer = (
            _rephrased(clause, reader)
            or _in_the_first_person(clause, reader)
            or text[_end_of_interjection(clause, reader) :]
        )
        if plainer == text or not cut(plainer).words:
            break
        text = plainer
    if " and " in text and not _VERBATIM.search(text.partition(" and ")[0]):
        text = _without_lead_in(cut(text), reader)
    if text.startswith("Rudd,"):
        text = _MEANWHILE.sub(" then ", text)
    return text


def correction(text: str, reader: Reader) -> str:
    """What follows `no, I meant`. After a slip, it is for OOPS to deal with."""
    meant = None if reader.memory.slip else _CORRECTION.match(text)
    return text[meant.end() :] if meant else ""


def _rephrased(clause: Clause, reader: Reader) -> str:
    """`I don't suppose there's a bus` is `is there a bus`."""
    if not clause.words[2:] or clause.words in reader.answers:
        return ""
    written = padding(reader.language).rephrased
    length = longest(clause.words[:-1], 0, written)
    rest = clause.around(0, length)[1].lstrip(" ,:") if length else ""
    return rest and f"{written[clause.words[:length]]} {rest}".lstrip()


def _in_the_first_person(clause: Clause, reader: Reader) -> str:
    """`Terry drags himself in` is `I drag myself in`, if he is Terry."""
    words, start = clause.words, _length_of_his_name(clause.words, reader)
    if not 0 < start < len(words):
        return ""
    if words[start] == "and":  # `Terry and Rudd go left`
        return clause.replaced(0, start + 2, "we") if words[start + 2 :] else ""
    text = clause.text
    for at in reversed(range(start, len(words))):
        if mine := _my_word(words[:at] if at > start else ("and",), words[at:], reader):
            text = text[: clause.spans[at][0]] + mine + text[clause.spans[at][1] :]
    return f"I{text[clause.spans[start - 1][1] :]}" if text != clause.text else ""


def _length_of_his_name(words: Words, reader: Reader) -> int:
    """Two Dinners Tony is also Tony, but `two drinks` is not about him."""
    name, first = words_of(reader.scope.player), words[0]
    if words[: len(name)] == name:
        return len(name)
    if first not in (name[0], name[-1]) or reader.names.literal((first,)):
        return 0
    return not (first in reader.language.core.openers or reader.lookup.number(first))


def _my_word(before: Words, words: Words, reader: Reader) -> str:
    word, lookup = words[0], reader.lookup
    if word == "his":
        return "my" * any(map(lookup.thesaurus.is_limb, words[1:2]))
    if (before[-1], word) == ("so", "he"):
        return "I"
    if (before[-1] == "and" or before[-2:] == ("so", "he")) and word.endswith("s"):
        stems = (each for each in stripped(word, SUFFIXES) if each in lookup.english.verbs)
        return {"is": "am", "goes": "go", "does": "do", "has": "have"}.get(word) or next(stems, "")
    return "myself" * (word == "himself")


def _without_lead_in(clause: Clause, reader: Reader) -> str:
    """`haul off and hit him` hauls nothing."""
    lead_ins = padding(reader.language).lead_ins
    for at in range(len(clause.words) - 2):
        if _VERBATIM.search(clause.text, 0, clause.spans[at][0]):
            break
        length = longest(clause.words[:-1], at, lead_ins)
        if length and reader.language.is_verb(clause.words[at + length]):
            return clause.replaced(at, at + length, "")
    return clause.text


def _end_of_interjection(clause: Clause, reader: Reader) -> int:
    words, sets = clause.words, reader.language.sets
    if not words[1:] and clause.end == len(clause.text):
        return 0
    if call := _end_of_a_call(clause, reader):
        return call
    interjections, length = padding(reader.language).interjections, 0
    # A clause ends at `then`, even in `go on then, ...`.
    if clause.text[clause.end :].startswith((",", ".", "!")) and (*words, "then") in interjections:
        return clause.end + 1
    while more := longest(words, length, interjections):
        length += more
    if length and words[length : length + 1] == (",",):
        return clause.spans[length][1]
    cleared = length or (words[0] in sets["clearing"]) * (1 + (words[1:2] in ((",",), ("so",))))
    begins = (*sets["subjects"], *sets["narrators"], *sets["questioning"])
    cleared += bool(cleared) and words[cleared : cleared + 1] == ("now",)
    if cleared and words[cleared:] and words[cleared] in begins:
        return clause.spans[cleared][0]
    # `wait. look` is two commands, and `oops. bottle` may mend one.
    is_a_command = words in (("wait",), ("hang", "on"), ("go", "on")) or (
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

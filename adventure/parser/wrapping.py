"""Takes a command out of the sentence around it: `oh wow, I think I'll grab the hat`."""

import re

from adventure.parser.padding import longest, padding
from adventure.parser.reader import Reader
from adventure.parser.words import Clause, cut

MOST_INTERJECTIONS = 3
_EMPHASIS = re.compile(r"(?<!turn)(?<!the) right(?= (under|through|past|up to|in the)\b)")
_VERBATIM = re.compile(r'["“]|\b(say|chant|sing|name)\b', re.IGNORECASE)
_FRAME = re.compile(
    r"""\s*(?: go\ on,?\ then[,.!]\ +(?=\w)
    | (?:sorry,?\ )? (?:gm|dm|ooc|out\ of\ character) [:,]\ *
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
    text = _ATTRIBUTION.sub("", text, count=1)
    if "right" in text and not _VERBATIM.search(text):
        text = _EMPHASIS.sub("", text)
    for _ in range(MOST_INTERJECTIONS):
        start = _end_of_interjection(cut(text), reader)
        if not start or not cut(text[start:]).words:
            break
        text = text[start:]
    return text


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


def as_an_order(text: str, reader: Reader) -> str:
    """`while he is busy I squelch off` is `squelch off`. Nothing, if he is only talking."""
    clause, sets, pad = cut(text), reader.language.sets, padding(reader.language)
    words, at = clause.words, 0
    if words and words[0] in sets["subordinate"]:
        at = next((at for at, word in enumerate(words) if word in ("i", "ill")), 0)
    at += words[:1] == ("were",) and "'" in clause.typed(0, 1).replace("’", "'")
    while length := longest(words, at, pad.narrating):
        at += length
    if not 0 < at < len(words) or words[at - 1] in sets["subordinate"]:
        return ""
    verb, rest = words[at], text[clause.spans[at][1] :]
    doing = not {"im", "were"}.isdisjoint(words[max(at - 2, 0) : at])
    if doing and words[at - 1] not in ("to", "gonna"):
        stem = pad.stem(verb) if verb.endswith("ing") and not reader.mode.alarm() else None
        return f"{stem}{rest}" if stem in (*sets["in_earnest"], *sets["going"]) else ""
    is_verb = verb in reader.lookup.english.verbs or verb in reader.language.core.openers
    light = verb in ("do", "have") and words[at + 1 :] and clause.has_article(at + 1)
    states = verb in sets["stative"] and not (light and words[at - 1 : at + 1] != ("i", "have"))
    return text[clause.spans[at][0] :] if is_verb and not states else ""

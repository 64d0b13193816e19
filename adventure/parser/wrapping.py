"""Takes a command out of the sentence around it: `I think I'll grab the hat`."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from adventure.parser.padding import longest, padding
from adventure.parser.reader import Reader
from adventure.parser.sentences import PURPOSE
from adventure.parser.words import QUOTES, cut, words_of

MOST_TRIED = 3
_NARRATOR = re.compile(r"\b(?:i|we|let(?=['’]?s\b| me\b))\b|\blets\b", re.IGNORECASE)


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
        aside = sum(map(before.count, QUOTES)) % 2 or PURPOSE.match(text, len(before))
        if not aside and _leads_up(before, reader):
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
        # `I'm walking here!` is a protest.
        protests = words[at + 1 :] == ("here",) or reader.mode.alarm()
        stem = pad.stem(verb) if verb.endswith("ing") and not protests else None
        return f"{stem}{rest}" if stem in (*sets["in_earnest"], *sets["going"]) else ""
    light = verb in ("do", "have") and words[at + 1 :] and clause.has_article(at + 1)
    states = verb in sets["stative"] and not (light and words[at - 1 : at + 1] != ("i", "have"))
    return text[clause.spans[at][0] :] if is_a_verb(verb) and not states else ""

"""Tells whether a line answers a question that the game or a character has put."""

import re

from adventure.actions import Preview
from adventure.parser import asides
from adventure.parser.padding import padding
from adventure.parser.reader import Reader
from adventure.parser.results import Failure, Parse, Result
from adventure.parser.words import Words, words_of


def may_be_an_answer(result: Result, reader: Reader) -> bool:
    """A plain command is obeyed, whatever a character is waiting to hear."""
    if not reader.answers or not reader.mode.view().question:
        return False
    if isinstance(result, Failure):
        return not result.final or result.kind == "which"
    action, sets = result.actions[0], reader.language.sets
    if action in reader.answers.values():
        return result.guessed and action.verb != "answer"
    if action.verb in reader.language.common.verbs:
        return action.verb in ("yes", "no")
    preview = reader.lookup.preview(action)
    came_to = preview.action if isinstance(preview, Preview) else action
    if action.verb == "ask" and came_to.words.startswith("#") and not came_to.said:
        return False  # It has a scripted reply of its own.
    treats = action.verb == "give" and reader.names.has_tag(action.using, "for_sale")
    if treats or action.verb in sets["of_words"] or result.guessed or result.loose:
        return True
    return action.verb not in sets["plain"] and not asides.acts(result, reader)


def opening_reply(line: str, reader: Reader) -> str:
    """A yes or a no that begins the line, or is the whole of a later part of it."""
    later = (part for part in re.split(r"[,.!?]", line)[1:4] if len(words_of(part)) < 3)
    return next(filter(None, (_reply(each, reader) for each in (line, *later))), "")


def _reply(line: str, reader: Reader) -> str:
    words, language = words_of(line), reader.language
    while words[1:] and words[0] in language.sets["hesitating"] and not _is_known(words, reader):
        words = words[1:]
    if words in (("go", "on"), ("please",)) or words[:3] == ("go", "on", "then"):
        return "yes"
    phrases = language.core.phrases(words[0]) if words else {}
    for length in range(min(len(words), 5), 0, -1):
        for sense in phrases.get(words[:length], ()):
            # `ok`, with more to follow, only clears the throat.
            hedges = words[:length] in padding(language).interjections and sense.verb == "yes"
            leads_on = words[length:] and (hedges or words[:length] == ("never",))
            if sense.verb in ("yes", "no") and not (leads_on and words[length:] != ("then",)):
                return sense.verb
    return _reply(" ".join(words[1:]), reader) if words[:1] in (("ok",), ("okay",)) else ""


def _is_known(words: Words, reader: Reader) -> bool:
    return words in reader.language.core.phrases(words[0])


def reply_to_a_character(text: str, reader: Reader) -> Parse | None:
    action = reader.mode.view().question and reader.answers.get((opening_reply(text, reader),))
    return Parse((action,), text, len(text), guessed=True, doubted=True) if action else None

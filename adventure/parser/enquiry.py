"""Questions about the street, which get its story where a look would not answer them."""

from adventure.actions import Action
from adventure.parser.binding import Parse
from adventure.parser.command import Command
from adventure.parser.names import ITEM, Fit
from adventure.parser.reader import Reader
from adventure.parser.retelling import quoted
from adventure.parser.sentences import is_a_question
from adventure.parser.words import Clause


def put_aloud(typed: Clause, reader: Reader, listener: str = "") -> Parse | None:
    if "ask" not in reader.language.senses:
        return None
    whole = typed.text[: typed.end].strip()
    action = Action("ask", listener, words=whole.strip('"“” .'), said=quoted("ask", whole))
    return Parse((action,), typed.text, typed.end, guessed=True, chatter=True)


def beyond_a_look(command: Command) -> Parse | None:
    """`who is the geezer` is a look at him, but `what is the geezer writing` is not."""
    action, words, lookup = command.action, command.typed.words, command.lookup
    if (
        action.verb != "examine"
        or action.words
        or not is_a_question(command.typed, lookup.language)
    ):
        return None
    noun = command.reader.names.by_id.get(action.target)
    if command.target_is(*ITEM, "way", "self") or command.reader.mode.alarm():
        return None
    telling = [word for word in words[1:] if not lookup.is_idle(word)]
    more = [word for word in telling if noun not in lookup.real((word,), Fit.LOOSELY)]
    if not (more if noun else telling[1:]) and "doing" not in words:
        return None
    listener = noun.owner or noun.id if noun and command.target_is("person") else ""
    return put_aloud(command.typed, command.reader, listener)

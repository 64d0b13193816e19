"""Questions about the street, which get its story where a look would not answer them."""

from itertools import filterfalse

from adventure.actions import Action
from adventure.parser.command import Command
from adventure.parser.names import ITEM, Fit
from adventure.parser.reader import Reader
from adventure.parser.results import Parse
from adventure.parser.retelling import quoted
from adventure.parser.sentences import is_a_question, opening, wants_a_fact
from adventure.parser.words import Clause

YOU = frozenset({"you", "your", "youre"})


def put_aloud(typed: Clause, reader: Reader, whom: str = "") -> Parse | None:
    if "ask" not in reader.language.senses:
        return None
    whole = typed.text[: typed.end].strip()
    action = Action("ask", whom, words=whole.strip('"“” .'), said=quoted("ask", whole))
    return Parse((action,), typed.text, typed.end, guessed=True, chatter=True)


def listener(typed: Clause, reader: Reader) -> str:
    """Who `you` is: whoever the line calls by name, or else whoever he is dealing with."""
    lookup, words = reader.lookup, typed.words
    ends = (words[:1], words[-1:]) if "," in words[-3:] else (words[:1],)
    noun = next((noun for end in ends for noun in lookup.addressee(end)), None)
    telling = filterfalse(lookup.is_idle, words)
    named = (each for word in telling for each in lookup.real((word,), Fit.PARTLY))
    if not noun and not any("person" in each.tags for each in named):
        noun = reader.names.by_id.get(reader.memory.dealt_with)
    return noun.owner or noun.id if noun and "person" in noun.tags else ""


def beyond_a_look(command: Command) -> Parse | None:
    """`who is the geezer` is a look at him, but `what is the geezer writing` is not."""
    action, words, lookup = command.action, command.typed.words, command.lookup
    if action.verb != "examine" or not wants_a_fact(command.typed, lookup.language):
        return None
    if YOU.intersection(words[:4]):
        return put_aloud(command.typed, command.reader, listener(command.typed, command.reader))
    if action.words:  # `is it magic` is about no stall, though a stall is `it`.
        return put_aloud(command.typed, command.reader) if words[:2] == ("is", "it") else None
    noun = command.reader.names.by_id.get(action.target)
    if command.target_is(*ITEM, "way", "self") or command.reader.mode.alarm():
        return None
    telling = [word for word in words[1:] if not lookup.is_idle(word)]
    more = [word for word in telling if noun not in lookup.real((word,), Fit.LOOSELY)]
    if not (more if noun else telling[1:]) and "doing" not in words:
        return None
    whom = noun.owner or noun.id if noun and command.target_is("person") else ""
    return put_aloud(command.typed, command.reader, whom)


def beyond_a_page(command: Command) -> Parse | None:
    """`how does decimal time work` is for the stall that keeps it, and no page of help."""
    words, lookup = command.typed.words, command.lookup
    if command.action.verb != "help" or words[0] not in ("what", "whats", "how"):
        return None
    own = not {"i", "we", "my", "this"}.isdisjoint(words)
    telling = [word for word in words[1:] if not lookup.is_idle(word)]
    here = [noun for word in telling for noun in lookup.real((word,), Fit.LOOSELY)]
    scenic = any(noun.tags.isdisjoint((*ITEM, "way", "self", "police", "crowd")) for noun in here)
    return put_aloud(command.typed, command.reader) if scenic and not own else None


def asking_after(command: Command) -> Parse | None:
    """A name on a banner cannot be looked at, nor the song that a fortune teller has spoken of."""
    if command.action.verb == "ask":
        return _addressed(command)
    first, name = command.typed.words[0], command.typed.words[-1]
    only_a_name = first in ("who", "whos") and name in command.lookup.names_told
    in_reply = first in command.sets["questioning"] and command.reader.mode.view().question
    asks = (only_a_name and command.target_is("scenery")) or (
        in_reply and command.action.target.startswith("~")
    )
    return command.instead(Action("ask", words=name)) if asks else None


def _addressed(command: Command) -> Parse | None:
    """A question about `you`, or one as curt as `got a light?`, is for somebody in particular."""
    action, typed = command.action, command.typed
    stopped = command.reader.mode.alarm()
    if action.target or stopped or not is_a_question(typed, command.lookup.language):
        return None
    first = opening(typed, command.lookup.language)
    formal = first in (*command.sets["questioning"], *command.sets["telling"])
    whom = "" if formal and YOU.isdisjoint(typed.words) else listener(typed, command.reader)
    return command.parse._replace(actions=(action._replace(target=whom),)) if whom else None

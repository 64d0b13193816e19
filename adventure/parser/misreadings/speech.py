"""Where the words of a song or a remark begin and end."""

import re
from itertools import pairwise

from adventure.actions import Action
from adventure.parser.command import THEM, Command
from adventure.parser.names import Fit
from adventure.parser.results import Parse
from adventure.parser.retelling import quoted, retold
from adventure.parser.sentences import asks_a_favour
from adventure.parser.words import cut, singular, words_of

_DELIVERY = re.compile(
    r"(?i) (as loud(ly)? as|louder than|at the top of|to (distract|drown|annoy|wind))\b.*"
)
_REPORTED = re.compile(r"(?i)(?:back )?(?:(?:at|to) ([\w ]{1,30}?) )?that (?!is |was )(?=\w+\W+\w)")
_AUDIENCE = re.compile(r"(?i) (?:at|to) ((?:the |that |those )[\w ]{1,30}|him|her|them)$")


def a_song(command: Command) -> Parse | None:
    """`sing a rude song` is not the words of one, and `sing her a lullaby` is no chant."""
    action, words = command.action, set(command.typed.words[1:])
    if action.verb != "chant" or not command.clause.words[1:] or '"' in command.typed.text:
        return None
    old = action._replace(verb="old_chant", words="", said="")
    if ("old", "chant") in pairwise(command.typed.words) and command.lookup.acts(old):
        return command.parse._replace(actions=(old,))
    said = retold(command.clause.typed(0, len(command.clause.words)), command.lookup)
    croons = not {command.typed.words[0], *words}.isdisjoint(command.sets["crooning"])
    if croons and not command.reader.mode.alarm():
        named = (noun for word in words for noun in command.lookup.real((word,), Fit.KIND))
        whom = action.target or min((n.id for n in named if "person" in n.tags), default="")
        return command.instead(Action("improvise", whom, said=said))
    lyrics = cut(action.words).words
    if lyrics and lyrics[0] in THEM and all(map(command.lookup.is_idle, lyrics)):
        return command.parse._replace(actions=(action._replace(words=""),))
    if not set(lyrics).isdisjoint((*command.sets["songs"], *command.sets["crooning"])):
        return command.parse._replace(actions=(action._replace(words="", said=said),))
    if lyrics[:1] == ("about",):
        return command.parse._replace(actions=(action._replace(words="", said=said),))
    return None


def only_the_words(command: Command) -> Parse | None:
    """In `yell USA at the crowd as loud as I can`, only one word is yelled."""
    action = command.action
    verb = command.clause.words[0]
    spoken = action.verb == "say" and verb in command.sets["quoting"]
    if not (spoken or action.verb == "chant") or '"' in command.typed.text:
        return None
    words = _DELIVERY.sub("", action.words)
    audience = _AUDIENCE.search(words)
    called = words_of(audience[1]) if audience else ()
    listeners = command.lookup.addressee(called)
    if called and not listeners and singular(called[-1]) in command.lookup.thesaurus.people:
        listeners = command.lookup.real(called[-1:], Fit.TOLD)
    words = words[: audience.start()] if audience and listeners else words
    if words == action.words or not words:
        return None
    whom = action.target or (listeners[0].id if listeners else "")
    said = quoted(verb, words) if spoken else ""
    return command.parse._replace(actions=(action._replace(target=whom, words=words, said=said),))


def reported(command: Command) -> Parse | None:
    """`yell back at the fan that he stinks` gives the gist of it, and not the words."""
    action, clause = command.action, command.clause
    told = _REPORTED.match(action.words) if action.verb in ("say", "chant") else None
    if not told or clause.words[0] not in command.sets["quoting"] or '"' in clause.text:
        return None
    whom = next((each.id for each in command.lookup.addressee(words_of(told[1] or ""))), "")
    said = retold(clause.typed(0, len(clause.words)), command.lookup)
    spoken = Action("say", action.target or whom, words=action.words[told.end() :], said=said)
    return command.parse._replace(actions=(spoken,))


def no_forbearance(command: Command) -> Parse | None:
    """`don't nick it` holds back, but `don't worry, mister` and `I don't care` are said."""
    words, sets = command.clause.words, command.sets
    if command.action.verb != "refrain" or words[0] != "dont" or not words[1:]:
        return None
    if words[1] in (*sets["in_earnest"], *sets["going"], "do"):
        return None
    return _aloud(command)


def _aloud(command: Command) -> Parse:
    text, end = command.typed.text, command.typed.end
    spoken = Action("say", words=text[:end].strip(), said=quoted("say", text[:end]))
    return Parse((spoken,), text, end, chatter=True)


def said_and_done(command: Command) -> Parse | None:
    """`say excuse me and squeeze through` stops speaking at the `and`."""
    action, text = command.action, command.parse.text
    if action.verb != "say" or not action.words or '"' in text or " and " not in action.words:
        return None
    words, _, rest = action.words.rpartition(" and ")
    then = command.reader.read(rest) if cut(rest).words[1:] else None
    if (
        not isinstance(then, Parse)
        or then.loose
        or then.actions[0].verb in command.sets["of_words"]
    ):
        return None
    if not command.lookup.acts(then.actions[0]):
        return None
    spoken = action._replace(words=words, said=quoted("say", words))
    return command.parse._replace(actions=(spoken,), end=text.rindex(rest))


def a_plea(command: Command) -> Parse | None:
    """With trouble waiting, `relax guys, I'm one of you` is said and not done."""
    action, text = command.action, command.typed.text
    if action.verb == "promise" and action.words and command.reader.mode.alarm():
        return _aloud(command)
    everyday = action.verb in command.reader.language.families.by_verb
    called = not set(command.typed.words[1:]).isdisjoint(command.sets["hailing"])
    if not (
        called
        and (everyday or action.verb in ("patter", "talk", "examine"))
        and command.reader.mode.alarm()
    ):
        return None
    if '"' in text or (action.verb != "patter" and "," not in text):
        return None
    return _aloud(command)


def a_request(command: Command) -> Parse | None:
    """`will you paint my portrait` is for the painter to do."""
    typed, company = command.typed, command.reader.memory.dealt_with
    if not asks_a_favour(typed, command.reader.language) or command.reader.mode.alarm():
        return None
    if (
        command.action.verb in command.reader.language.common.verbs
        or not command.reader.names.has_tag(company, "person")
    ):
        return None
    said = quoted("ask", typed.typed(0, len(typed.words)))
    wish = Action("ask", company, words=f"to {typed.typed(2, len(typed.words))}", said=said)
    return Parse((wish,), typed.text, typed.end, guessed=True)

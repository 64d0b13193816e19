"""Readings that the grammar cannot tell from another: `save the drowning man` names no file."""

from adventure.actions import Action, Preview
from adventure.catalog.prose import decks
from adventure.mode import Noun
from adventure.parser.binding import Parse
from adventure.parser.command import Command, Thought
from adventure.parser.enquiry import beyond_a_look
from adventure.parser.lookup import SELF
from adventure.parser.names import Fit, settle
from adventure.parser.offered import offered
from adventure.parser.reader import Reader
from adventure.parser.retelling import quoted, retold
from adventure.parser.words import cut, singular

THEM = ("him", "her", "them")
LONGEST_TITLE = 2
"""`help the old guy order dinner` is too long to be asking for the page on orders."""


def _rescue(command: Command) -> Parse | None:
    """`save the drowning man` is a rescue. `save man` names a file, and `help police` a page."""
    action, lookup = command.action, command.lookup
    if action.verb not in command.sets["rescuing"] or "assist" not in lookup.language.senses:
        return None
    clause = cut(command.parse.text)
    words, typed = cut(action.words).words, action.words.lower().split()
    if not words or clause.words[0] != action.verb or {"as", "game"} & set(clause.words):
        return None
    definite = "the" in typed[:2] or (action.verb == "help" and lookup.find(words))
    a_title = (
        action.verb == "help"
        and len(words) <= LONGEST_TITLE
        and has_a_page(action.words, command.reader)
    )
    if typed[0] not in THEM and (a_title or not definite):
        return None
    found = next(filter(None, map(lookup.find, (words, words[:1], words[-1:]))), None)
    if found is None or found.every:
        return None
    return command.instead(Action("assist", settle(found.candidates)[0].id))._replace(
        end=clause.end
    )


def has_a_page(topic: str, reader: Reader) -> bool:
    words = cut(topic).words
    asked, pages = {*words, *map(singular, words)}, decks(reader.language.catalog, "help")
    return any(name in asked or not asked.isdisjoint(page.tags) for name, page in pages.items())


def _one_move(command: Command) -> Parse | None:
    """`ignore the cat and go left` is one move, unless getting by is a job in itself."""
    parse, verb = command.parse, command.action.verb
    before, rest = parse.text[: parse.end], parse.text[parse.end :]
    setting_off = verb == "go" or (verb == "run" and not command.reader.mode.alarm())
    if setting_off and not command.action.target and not before.lower().endswith("then"):
        return _with_a_turning(command)
    # `wait till his back is turned and grab it` does not spend ten minutes.
    if verb == "wait" and command.action.words and before.lower().endswith((" and", ",")):
        return command.reader.instead(rest, cut(rest)._replace(end=len(rest)))
    if verb not in command.sets["passing"] or not before.lower().endswith((" and", ",", "&")):
        return None
    passing = command.preview
    if not isinstance(passing, Preview) or (passing.acts and passing.action.verb != "go"):
        return None
    onward = command.reader.read(rest)
    moves = isinstance(onward, Parse) and onward.actions[0].verb in ("go", "run", "carry_on")
    if not isinstance(onward, Parse) or not (moves or verb in ("slink", "no")):
        return None
    before = f"{before} " if onward.text[:1].strip() else before
    return onward._replace(text=before + onward.text, end=len(before) + onward.end)


def _with_a_turning(command: Command) -> Parse | None:
    """`let's get going, left` is one move, and `go and see the goat` no move until it is found."""
    parse, reader = command.parse, command.reader
    before, rest = parse.text[: parse.end], parse.text[parse.end :]
    onward = reader.read(rest) if cut(rest).words else None
    if not isinstance(onward, Parse):
        return None
    chosen = onward.actions[0].verb == "go" and reader.names.has_tag(
        onward.actions[0].target, "way"
    )
    if not (chosen or (command.clause.words[-1] == "go" and before.lower().endswith(" and"))):
        return None
    if reader.names.has_tag(onward.actions[0].target, "way"):
        onward = onward._replace(actions=(Action("go", onward.actions[0].target),))
    return onward._replace(text=f"{before} {onward.text}", end=len(before) + 1 + onward.end)


def _a_song(command: Command) -> Parse | None:
    """`sing a rude song` is not the words of one, and `sing her a lullaby` is no chant."""
    action, words = command.action, set(command.typed.words[1:])
    if action.verb != "chant" or not command.clause.words[1:] or '"' in command.typed.text:
        return None
    said = retold(command.clause.typed(0, len(command.clause.words)), command.lookup)
    if not words.isdisjoint(command.sets["crooning"]) and not command.reader.mode.alarm():
        named = (noun for word in words for noun in command.lookup.real((word,), Fit.KIND))
        whom = action.target or min((n.id for n in named if "person" in n.tags), default="")
        return command.instead(Action("improvise", whom, said=said))
    lyrics = cut(action.words).words
    if lyrics and lyrics[0] in THEM and all(map(command.lookup.is_idle, lyrics)):
        return command.parse._replace(actions=(action._replace(words=""),))
    if not set(lyrics).isdisjoint((*command.sets["songs"], *command.sets["crooning"])):
        return command.parse._replace(actions=(action._replace(words="", said=said),))
    return None


def _said_and_done(command: Command) -> Parse | None:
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


def _no_file(command: Command) -> Parse | None:
    """`load a crate onto my lap` opens no save, and `help, officer` no page."""
    action, typed = command.action, command.typed
    if action.verb == "load" and typed.words[1:] and typed.has_article(1):
        verb = "improvise"
    elif action.verb == "help" and typed.words[1:2] == (",",) and command.reader.mode.alarm():
        verb = "patter"
    else:
        return None
    whole = typed.typed(0, len(typed.words))
    said = retold(whole, command.lookup) if verb == "improvise" else quoted("say", whole)
    return (
        command.instead(Action(verb, said=said)) if verb in command.reader.language.senses else None
    )


def _lifting(command: Command) -> Parse | None:
    """Whatever the verb, to get loot out of somewhere is to nick it."""
    action, words = command.action, command.clause.words
    away = not {"out", "from", "off"}.isdisjoint(words) and command.target_is("loot")
    everyday = action.verb in command.reader.language.families.by_verb
    if (action.verb, words[-1]) == ("take", "it") and command.target_is("trader"):
        return command.instead(Action("nick", action.target))
    misread = everyday or action.verb in ("give", "remove", "insult", "fight", "patter")
    if away and misread and not command.target_is("held"):
        lifted = command.instead(Action("nick", action.target, action.using))
        return lifted._replace(
            guessed=command.parse.guessed or words[0] not in command.sets["lifting"]
        )
    return None


def _joining_in(command: Command) -> Parse | None:
    """`join the party` is never a way of barging through it."""
    if (command.action.verb, command.action.words) != ("enter", "join"):
        return None
    barges = isinstance(command.preview, Preview) and command.preview.action.verb == "barge"
    return command.instead(Action("dance", command.action.target)) if barges else None


def _how_to(command: Command) -> Parse | None:
    """`how do I get the seal?` has no page, but the attempt has stakes that can be shown."""
    words, action = command.typed.words, command.action
    if (
        action.verb != "help"
        or words[0] != "how"
        or not action.words
        or has_a_page(action.words, command.reader)
    ):
        return None
    attempt = command.reader.instead(action.words, command.typed)
    return attempt and attempt._replace(guessed=True, doubted=True)


def _a_charge(command: Command) -> Parse | None:
    """He can charge through the police, but to charge a Crowd is to fight it."""
    charges = not {"charge", "rush", "ram"}.isdisjoint(command.typed.words[:3])
    if command.action.verb != "barge" or not charges or "through" in command.typed.words:
        return None
    blow = command.lookup.preview(Action("fight"))
    foe = blow.action.target if isinstance(blow, Preview) else ""
    return (
        command.instead(Action("fight", foe))
        if command.reader.names.has_tag(foe, "crowd")
        else None
    )


def _by_stealth(command: Command) -> Parse | None:
    """`roll away quietly` is no charge at the police."""
    quiet = not set(command.typed.words).isdisjoint(command.sets["stealthy"])
    if command.action.verb not in ("run", "go") or not (quiet and command.reader.mode.alarm()):
        return None
    return command.instead(Action("slink")) if command.lookup.possible(Action("slink")) else None


def _a_plea(command: Command) -> Parse | None:
    """With trouble waiting, `relax guys, I'm one of you` is said and not done."""
    action, text = command.action, command.typed.text
    everyday = action.verb in command.reader.language.families.by_verb
    called = not set(command.typed.words[1:]).isdisjoint(command.sets["hailing"])
    if not (
        called
        and (everyday or action.verb in ("patter", "talk", "examine"))
        and command.reader.mode.alarm()
    ):
        return None
    if action.verb != "patter" and "," not in text:
        return None
    whole = text[: command.typed.end].strip()
    spoken = Action("say", words=whole, said=quoted("say", whole))
    return Parse((spoken,), text, command.typed.end, chatter=True)


def _asking_after(command: Command) -> Parse | None:
    """A name on a banner cannot be looked at, nor the song that a fortune teller has spoken of."""
    first, name = command.typed.words[0], command.typed.words[-1]
    only_a_name = first in ("who", "whos") and name in command.lookup.names_told
    in_reply = first in command.sets["questioning"] and command.reader.mode.view().question
    asks = (only_a_name and command.target_is("scenery")) or (
        in_reply and command.action.target.startswith("~")
    )
    return command.instead(Action("ask", words=name)) if asks else None


def _more_than_a_look(command: Command) -> Parse | None:
    """`go and see the watches` is a walk, and `pint of lager, please` an order."""
    action, words = command.action, command.typed.words
    if action.verb == "search" and command.target_is("way"):
        return command.instead(Action("go", action.target))
    if action.verb != "examine":
        return None
    if words[0] == "check" and action.words and not command.target_is("person", "self"):
        return command.instead(Action("search", action.target))
    if command.parse.chatter and command.typed.text.lower().startswith("and "):
        last = cut(command.reader.memory.last).words[:1]
        again = last and last[0] in command.sets["in_earnest"] and f"{last[0]} {' '.join(words)}"
        return command.reader.shown_as(again, command.typed) if again else None
    if action.target in SELF and command.lookup.thesaurus.is_limb(words[-1]):
        return command.instead(action._replace(words=words[-1]))
    eager = (
        words[0] in ("go", "lets", "try", "get", "chase")
        or {"want", "see"} <= set(words)
        or "go" in words
    )
    noun = command.reader.names.by_id.get(action.target)
    if (
        words[0] == "admire"
        and noun
        and command.reader.names.has_tag(noun.owner, "person")
        and command.target_is("scenery")
    ):
        return command.instead(Action("flatter", noun.owner))
    if (eager or words[0] == "see") and command.target_is("way"):
        return command.instead(Action("go", action.target), doubted=not eager)
    if action.words == "whereabouts" and (hunt := offered(words, command.reader)):
        return command.instead(hunt, doubted=True)
    polite = "please" in words and not command.reader.language.is_verb(words[0])
    return (
        command.instead(action._replace(verb="buy"))
        if polite and command.target_is("for_sale")
        else None
    )


def _other_than_a_walk(command: Command) -> Parse | None:
    """`go up the ladder`; `go on, then` to a question; and `station, please` to a cabby."""
    action, typed, reader = command.action, command.typed, command.reader
    if action.verb != "go" or command.target_is("way"):
        return None
    if action.words == "there":
        return command.instead(Action("go", next(reversed(reader.memory.mentioned), "")))
    if action.target and typed.words[1:2] == ("up",) and "to" not in typed.words:
        return command.instead(Action("climb", action.target, words="climb"))
    if " on then" in typed.text.lower() and reader.mode.view().question:
        agreed = reader.answers.get(("yes",), action)
        return Parse((agreed,), typed.text, len(typed.text), guessed=True, doubted=True)
    if typed.words[0] in ("station", "to") and "station" in typed.words and (cab := _cab(reader)):
        return command.instead(Action("ride", cab.id), doubted=True)
    return None


def _errand(command: Command) -> Parse | None:
    """`go get that ticket` is a walk, if the ticket can be seen only down a turning."""
    if command.target_is("way") or command.is_named_outright():
        return None
    return command.reader.going(command.lookup.errand(command.typed.words), command.typed)


def _cab(reader: Reader) -> Noun | None:
    return next((noun for noun in reader.scope.nouns if "ride" in noun.tags), None)


MISREADINGS: tuple[Thought, ...] = (
    _errand,
    _rescue,
    _one_move,
    _a_song,
    _said_and_done,
    _no_file,
    _lifting,
    _joining_in,
    _how_to,
    _a_charge,
    _by_stealth,
    _a_plea,
    _asking_after,
    _more_than_a_look,
    beyond_a_look,
    _other_than_a_walk,
)

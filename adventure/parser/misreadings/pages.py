"""`help`, `save` and `load`, where they are about the street and not the game."""

from adventure.actions import Action
from adventure.catalog.prose import decks
from adventure.parser.command import THEM, Command
from adventure.parser.names import settle
from adventure.parser.reader import Reader
from adventure.parser.results import Parse
from adventure.parser.retelling import quoted, retold
from adventure.parser.words import cut, singular

LONGEST_TITLE = 2
"""`help the old guy order dinner` is too long to be asking for the page on orders."""


def rescue(command: Command) -> Parse | None:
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
    if {typed[0], typed[-1]}.isdisjoint(THEM) and (a_title or not definite):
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


def no_file(command: Command) -> Parse | None:
    """`load a crate onto my lap` opens no save, and `help, officer` no page."""
    action, typed = command.action, command.clause
    heaves = typed.words[1:] and (typed.has_article(1) or typed.words[1] in ("up", "my"))
    keeps = typed.words[-2:] == ("for", "later") and typed.words[3:] and "game" not in typed.words
    if (action.verb == "load" and heaves) or (action.verb == "save" and keeps):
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


def how_to(command: Command) -> Parse | None:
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

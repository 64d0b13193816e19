"""Handling and looking that come to a theft, a purchase or a walk."""

import re
from itertools import pairwise

from adventure.actions import Action
from adventure.parser.command import Command
from adventure.parser.lookup import SELF
from adventure.parser.offered import offered
from adventure.parser.results import Parse
from adventure.parser.retelling import retold
from adventure.parser.words import cut

_CONTINUING = re.compile(r"(?i)(?:and|now|next),? ")


def lifting(command: Command) -> Parse | None:
    """Whatever the verb, to get loot out of somewhere is to nick it."""
    action, words = command.action, command.clause.words
    away = not set(words).isdisjoint(command.sets["spiriting"]) and command.target_is("loot")
    everyday = action.verb in command.reader.language.families.by_verb
    if (action.verb, words[-1]) == ("take", "it") and command.target_is("trader"):
        return command.instead(Action("nick", action.target))
    misread = everyday or action.verb in ("give", "remove", "insult", "fight", "patter", "use")
    if away and misread and not command.target_is("held"):
        lifted = command.instead(Action("nick", action.target, action.using))
        return lifted._replace(
            guessed=command.parse.guessed or words[0] not in command.sets["lifting"]
        )
    return None


def getting_it_out(command: Command) -> Parse | None:
    """To `get my camera out` is no way out."""
    clause = command.clause
    if command.action.verb != "leave" or clause.words[-1] != "out" or not command.target_is("held"):
        return None
    said = retold(clause.typed(0, len(clause.words)), command.lookup)
    return command.instead(Action("improvise", said=said))


def hospitality(command: Command) -> Parse | None:
    """`have a pie`, before the police, is meant for them."""
    action, nouns = command.action, command.reader.names.nouns
    police = next((noun.id for noun in nouns if "police" in noun.tags), "")
    offers = action.verb in ("eat", "drink") and command.typed.words[0] == "have"
    if not (offers and police and command.target_is("held") and command.reader.mode.alarm()):
        return None
    return command.instead(Action("give", police, action.target), doubted=True)


def taking_his_time(command: Command) -> Parse | None:
    """To `rob him slowly and carefully` is to work him."""
    noun, words = command.reader.names.by_id.get(command.action.target), command.typed.words
    slow = not set(words).isdisjoint(command.sets["unhurried"]) or ("my", "time") in pairwise(words)
    if command.action.verb not in ("nick", "take") or not (slow and noun):
        return None
    work = Action("work", noun.owner or noun.id)
    return command.instead(work, doubted=True) if command.lookup.acts(work) else None


def for_a_price(command: Command) -> Parse | None:
    """To `get` what is for sale is to buy it, and so is `I'll take a beer, please`."""
    ordered = {"get", "please", "ill", "thanks"}.intersection(command.typed.words)
    wanted = command.action.verb == "take" and (ordered or command.action.count)
    buy = command.action._replace(verb="buy")
    return command.instead(buy) if wanted and command.target_is("for_sale") else None


def more_than_a_look(command: Command) -> Parse | None:
    """`go and see the watches` is a walk, and `pint of lager, please` an order."""
    action, words = command.action, command.typed.words
    if action.verb == "search" and command.target_is("way"):
        return command.instead(Action("go", action.target))
    if action.verb != "examine":
        return None
    if words[0] == "check" and action.words and not command.target_is("person", "self"):
        return command.instead(Action("search", action.target))
    if command.parse.chatter and _CONTINUING.match(command.typed.text):
        return _the_same_again(command)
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


def _the_same_again(command: Command) -> Parse | None:
    """`and the hat` and `now the watch` take the verb of the last command."""
    verbs = cut(command.reader.memory.last).words
    verb = next((word for word in verbs if word in command.sets["in_earnest"]), "")
    verb = verb or "nick" * (command.target_is("loot") and not command.target_is("held"))
    noun = command.reader.names.phrase(command.action.target)
    return command.reader.shown_as(f"{verb} {noun}", command.typed) if verb else None

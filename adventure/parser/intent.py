"""Second thoughts about a command that parsed, where its plain reading is not what was meant."""

from adventure.actions import Action, Missing, Preview
from adventure.parser.command import Command, Thought
from adventure.parser.heading import way_in
from adventure.parser.lookup import SELF
from adventure.parser.misreadings import MISREADINGS
from adventure.parser.misreadings.things import for_a_price
from adventure.parser.names import ITEM, Fit
from adventure.parser.offered import is_plainly, offered
from adventure.parser.preamble import without_preamble
from adventure.parser.reader import Reader
from adventure.parser.results import Parse
from adventure.parser.retelling import in_full, retold, told_back
from adventure.parser.sentences import denies
from adventure.parser.words import Clause, cut, words_of
from adventure.parser.wrapping import as_an_order


def as_meant(parse: Parse, typed: Clause, reader: Reader) -> Parse:
    def rethink(parse: Parse, *thoughts: Thought) -> Parse:
        command = Command(parse, typed, reader)
        return next(filter(None, (thought(command) for thought in thoughts)), parse)

    language = reader.language
    if len(parse.actions) > 1 or parse.actions[0].actor or typed.words in reader.answers:
        return parse
    if typed.words[1:] or parse.actions[0].verb not in language.sets["plain"]:
        parse = rethink(parse, *MISREADINGS)
    verb = parse.actions[0].verb
    if verb in language.sets["plain"] or verb in language.common.verbs:
        return parse
    parse = rethink(rethink(parse, _in_his_words), _to_whom, for_a_price)
    return rethink(parse, _in_earnest, _flight, _onward, _no_theft, _on_offer)


def is_beyond_doubt(parse: Parse, text: str, reader: Reader) -> bool:
    """He typed the crime and its object, whatever else was guessed: `nick the hat he dropped`."""
    as_typed = parse.text[: parse.end].strip(" .")
    text = as_typed if parse.later and as_typed in text else without_preamble(text, reader)
    typed = cut(as_an_order(text, reader) or text)
    command = Command(parse, typed, reader)
    action, senses = command.action, reader.language.core.phrases(typed.words[0])
    verbs = {each.verb for size in (1, 2) for each in senses.get(typed.words[:size], ())}
    verbs |= {"take", "nick"} if verbs & {"take", "nick"} else set()
    if parse.misspelt or action.verb not in verbs or typed.words[0] in command.sets["holding"]:
        return False
    came_to = command.preview.action if isinstance(command.preview, Preview) else action
    if action.verb in ("take", "nick") and came_to.verb == "nick":
        named = (command.lookup.real((word,), Fit.PARTLY) for word in typed.words[1:])
        loot = [each for each in named if each and "loot" in each[0].tags]
        return bool(loot) and [noun.id for noun in loot[-1]] == [action.target]
    if action.verb == "fight":
        return bool(reader.mode.alarm()) and reader.names.has_tag(came_to.target, "crowd")
    return action.verb == "throw" and came_to.target.startswith(("~", "place/"))


# What the rules need and the command has left unsaid.


def _in_his_words(command: Command) -> Parse:
    clause = in_full(command.clause, command.typed, command.lookup)
    said = command.action.said or told_back(command.action, clause, command.lookup)
    return command.parse._replace(actions=(command.action._replace(said=said),))


def _to_whom(command: Command) -> Parse | None:
    """Words with no address are for whoever he is dealing with, or last heard of."""
    action, memory = command.action, command.reader.memory
    spoken = action.said and action.verb in (*command.sets["spoken"], "say")
    to_all = command.clause.words[1:2] in (("everyone",), ("everybody",))
    if action.verb == "say" and to_all and not command.reader.mode.alarm():
        return command.parse._replace(actions=(action._replace(target=""),))
    if action == Action("haggle", count=action.count, said=action.said) and memory.dealt_with:
        walked = command.reader.names.has_tag(memory.dealt_with, "way")
        dealer = action._replace(target=memory.dealt_with)
        return None if walked else command.parse._replace(actions=(dealer,))
    named = (
        noun for word in command.clause.words for noun in command.lookup.real((word,), Fit.NAME)
    )
    friend = next((noun.id for noun in named if "friend" in noun.tags), "") if spoken else ""
    if friend and action.verb == "say" and not action.target:
        return command.instead(action._replace(target=friend))
    greets = action.verb == "talk" and command.clause.words[1:] and memory.dealt_with
    if action.target or not (
        spoken or greets or {"his", "her", "their", "him", "them"} & set(command.clause.words)
    ):
        return None
    preview, company = command.preview, command.reader.names.by_id.get(memory.dealt_with)
    if isinstance(preview, Missing):
        near = [memory.dealt_with, *reversed(memory.mentioned), *preview.options]
        whom = next((each for each in near if each in preview.options), "")
        meant = command.instead(action._replace(target=whom))
        return meant._replace(guessed=command.parse.guessed or whom != memory.dealt_with)
    unheard = isinstance(preview, Preview) and action.verb == "say" and not preview.action.target
    treats = action.verb == "give" and action.using
    reported = action.said.startswith("ask") and not action.said.endswith("”")
    asks = action.verb == "ask" and reported and not _names_anybody(command)
    goes_on = treats or asks or (unheard and action.said.endswith("”"))
    if goes_on and company and "person" in company.tags:
        return command.instead(action._replace(target=company.id))
    return None


def _names_anybody(command: Command) -> bool:
    """A question about somebody else, or a thing of theirs, may be for them."""
    lookup, words = command.lookup, command.clause.words[1:]
    return any(lookup.real((word,), Fit.TOLD) for word in words if not lookup.is_idle(word))


# If something comes of it, it stands. If not, there may be a better reading.


def _in_earnest(command: Command) -> Parse | None:
    """It counts as a guess if it has turned into something else: `get cap` may wreck a party."""
    action, preview = command.action, command.preview
    if not (isinstance(preview, Preview) and preview.acts):
        return None
    verbs = {action.verb, preview.action.verb}
    kinds = (set(command.sets[kind]) for kind in ("thefts", "blows", "taunts"))
    alike = len(verbs) == 1 or any(verbs <= kind for kind in kinds)
    # He can rob a cab, but to `steal` one would be something else.
    alike &= not (
        command.typed.words[0] == "steal"
        and command.typed.words[-1] in command.lookup.thesaurus.sought
    )
    # `put the money in my pocket` may have meant his own.
    alike &= command.typed.words[0] != "put"
    # A go at a wallet, or at a jeweller's glass, need not be a blow at its owner.
    alike &= not (action.verb == "fight" and command.target_is("loot", "glass"))
    # `the coin out of Mum's card` may be no coin of theirs.
    alike &= not (action.verb == "nick" and action.words and not command.is_named_outright())
    # To throw it to a man is not to throw it at him.
    alike &= action.verb != "throw" or "to" not in command.clause.words
    return (
        command.parse
        if alike and action.words != "demand"
        else command.parse._replace(guessed=True)
    )


def _flight(command: Command) -> Parse | None:
    """In trouble he cannot choose his turning, but `leg it left` is still running away."""
    flees = command.action.verb == "go" and not set(command.typed.words).isdisjoint(
        command.sets["fleeing"]
    )
    return command.instead(Action("run")) if flees and command.reader.mode.alarm() else None


def _onward(command: Command) -> Parse | None:
    """`follow the dog` means the one that is here, and `head for the grand cafe` the one ahead."""
    first, *rest = command.clause.words
    if first not in command.sets["going"] or command.action.verb == "ride":
        return None
    if command.action.verb == "go" and command.target_is("way"):
        return None
    # The bar that is here will answer to `pub`, unless there is a pub in sight.
    noun = command.reader.names.by_id.get(command.action.target)
    nicknamed = (
        noun and rest and command.action.verb == "go" and rest[-1] not in words_of(noun.name.text)
    )
    if (command.is_named_outright() and not nicknamed) or (noun and "inside" in rest):
        return None
    return command.reader.going(way_in(tuple(rest), command.lookup), command.typed)


def _no_theft(command: Command) -> Parse | None:
    """`clutch my leg` and `hold the ladder` are no thefts."""
    action, typed = command.action, command.typed
    if (
        action.verb not in command.sets["thefts"]
        or "improvise" not in command.reader.language.senses
    ):
        return None
    portable = command.target_is(*ITEM)
    holding = command.clause.words[0] in command.sets["holding"] and action.target and not portable
    holding = holding and typed.words[-1] not in command.lookup.thesaurus.sought
    if not (holding or action.target in SELF):
        return None
    whole = typed if typed.words[0] == command.clause.words[0] else command.clause
    said = retold(whole.typed(0, len(whole.words)), command.lookup)
    return command.instead(Action("improvise", action.target * bool(holding), said=said))


def _on_offer(command: Command) -> Parse | None:
    action, words = command.action, command.clause.words
    if action.verb in ("examine", "read") or words[0] in command.sets["questioning"]:
        return None
    if denies(command.clause, command.reader.language):
        return None
    other = offered(words, command.reader)
    if other and (action.verb, other.verb) == ("ask", "talk"):
        return None
    if not other or other.verb == action.verb:
        return None
    return command.instead(other, doubted=not is_plainly(other, words, command.reader))

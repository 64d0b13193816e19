"""Ways of getting about that look like other commands, or like two of them."""

from adventure.actions import Action, Preview
from adventure.mode import Noun
from adventure.parser import heading
from adventure.parser.command import Command
from adventure.parser.names import ITEM
from adventure.parser.reader import Reader
from adventure.parser.results import Parse
from adventure.parser.words import cut, words_of


def errand(command: Command) -> Parse | None:
    """`go get that ticket` is a walk, if the ticket can be seen only down a turning."""
    if command.target_is("way") or command.is_named_outright():
        return None
    return command.reader.going(heading.errand(command.typed.words, command.lookup), command.typed)


def one_move(command: Command) -> Parse | None:
    """`ignore the cat and go left` is one move, unless getting by is a job in itself."""
    parse, verb = command.parse, command.action.verb
    before, rest = parse.text[: parse.end], parse.text[parse.end :]
    setting_off = verb == "go" or (verb in ("run", "barge") and not command.reader.mode.alarm())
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
    # He has somewhere in mind, and it is not to be settled by whichever street comes first.
    unsettled = parse._replace(doubted=True) if cut(rest).words[:1] == ("go",) else None
    if not isinstance(onward, Parse):
        return unsettled
    chosen = onward.actions[0].verb == "go" and reader.names.has_tag(
        onward.actions[0].target, "way"
    )
    if not (chosen or (command.clause.words[-1] == "go" and before.lower().endswith(" and"))):
        return unsettled
    if reader.names.has_tag(onward.actions[0].target, "way"):
        onward = onward._replace(actions=(Action("go", onward.actions[0].target),))
    return onward._replace(text=f"{before} {onward.text}", end=len(before) + 1 + onward.end)


def joining_in(command: Command) -> Parse | None:
    """`join the party` is never a way of barging through it."""
    if (command.action.verb, command.action.words) != ("enter", "join"):
        return None
    barges = isinstance(command.preview, Preview) and command.preview.action.verb == "barge"
    return command.instead(Action("dance", command.action.target)) if barges else None


def a_charge(command: Command) -> Parse | None:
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


def passing_it_up(command: Command) -> Parse | None:
    """`I'll pass`, to an offer, is a no and not a walk."""
    declined = command.reader.mode.view().question and command.reader.answers.get(("no",))
    if command.action.verb != "avoid" or command.clause.words != ("pass",) or not declined:
        return None
    return command.parse._replace(actions=(declined,))


def by_stealth(command: Command) -> Parse | None:
    """`roll away quietly` is no charge at the police."""
    quiet = not set(words_of(command.typed.text)).isdisjoint(command.sets["stealthy"])
    slips = command.action.verb == "under" or (quiet and command.action.verb in ("run", "go"))
    if not (slips and command.reader.mode.alarm()):
        return None
    return command.instead(Action("slink")) if command.lookup.possible(Action("slink")) else None


def other_than_a_walk(command: Command) -> Parse | None:
    """`go up the ladder`; `go on, then` to a question; and `station, please` to a cabby."""
    action, typed, reader = command.action, command.typed, command.reader
    if action.verb != "go" or command.target_is("way"):
        return None
    if action.words == "there":
        mentioned = filter(reader.names.__contains__, reversed(reader.memory.mentioned))
        places = (each for each in mentioned if not reader.names.has_tag(each, *ITEM))
        return command.instead(Action("go", next(places, "")))
    if action.target and typed.words[1:2] == ("up",) and "to" not in typed.words:
        return command.instead(Action("climb", action.target, words="climb"))
    if " on then" in typed.text.lower() and reader.mode.view().question:
        agreed = reader.answers.get(("yes",), action)
        return Parse((agreed,), typed.text, len(typed.text), guessed=True, doubted=True)
    if typed.words[0] in ("station", "to") and "station" in typed.words and (cab := _cab(reader)):
        return command.instead(Action("ride", cab.id), doubted=True)
    return None


def _cab(reader: Reader) -> Noun | None:
    return next((noun for noun in reader.scope.nouns if "ride" in noun.tags), None)

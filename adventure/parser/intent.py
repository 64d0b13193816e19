"""Second thoughts about a command that parsed, where its plain reading is not what was meant."""

from adventure.actions import Action, Preview
from adventure.catalog.prose import decks
from adventure.parser.binding import Parse, preview_of
from adventure.parser.names import settle
from adventure.parser.reader import Reader
from adventure.parser.words import cut, singular


def as_meant(parse: Parse, reader: Reader) -> Parse:
    action, sets = parse.actions[0], reader.language.sets
    if action.words and action.verb in sets["rescuing"] and "assist" in reader.language.senses:
        return _in_the_street(parse, reader) or parse
    if action.verb in sets["passing"] and parse.end < len(parse.text):
        return _one_move(parse, reader) or parse
    if (action.verb, action.words) == ("enter", "join"):
        return _joining_in(parse, reader) or parse
    return parse


def _joining_in(parse: Parse, reader: Reader) -> Parse | None:
    """`join the party` is never a way of barging through it."""
    entering = preview_of(reader.mode, parse.actions[0])
    if not isinstance(entering, Preview) or entering.action.verb != "barge":
        return None
    return parse._replace(actions=(Action("dance", parse.actions[0].target),), guessed=True)


def _in_the_street(parse: Parse, reader: Reader) -> Parse | None:
    """`save the drowning man` is a rescue. `save man` names a file, and `help police` a page."""
    action, clause = parse.actions[0], cut(parse.text)
    words, typed = cut(action.words).words, action.words.lower().split()
    if not words or clause.words[0] != action.verb or {"as", "game"} & set(clause.words):
        return None
    if "the" not in typed[:2] and typed not in (["him"], ["her"], ["them"]):
        return None
    if action.verb == "help":
        pages = decks(reader.language.catalog, "help")
        asked = {*words, *map(singular, words)}
        if any(name in asked or not asked.isdisjoint(page.tags) for name, page in pages.items()):
            return None
    found = reader.lookup.find(words) or reader.lookup.find(words[-1:])
    if found is None or found.every:
        return None
    helped = Action("assist", settle(found.candidates)[0].id)
    return Parse((helped,), parse.text, clause.end, guessed=True)


def _one_move(parse: Parse, reader: Reader) -> Parse | None:
    """`ignore the cat and go left` is one move, unless getting by is a job in itself."""
    before, rest = parse.text[: parse.end], parse.text[parse.end :]
    if not before.lower().endswith((" and", ",", "&")):
        return None
    passing = preview_of(reader.mode, parse.actions[0])
    if not isinstance(passing, Preview) or passing.action.verb != "go":
        return None
    onward = reader.read(rest)
    if not isinstance(onward, Parse) or onward.actions[0].verb not in ("go", "run", "carry_on"):
        return None
    before = f"{before} " if onward.text[:1].strip() else before
    return onward._replace(text=before + onward.text, end=len(before) + onward.end)

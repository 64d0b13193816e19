"""Second thoughts about a command that parsed, where its plain reading is not what was meant."""

from adventure.actions import Action, Missing, Preview
from adventure.catalog.prose import decks
from adventure.parser.binding import Parse, preview_of
from adventure.parser.lookup import SELF
from adventure.parser.names import Fit, settle
from adventure.parser.offered import offered
from adventure.parser.reader import Reader
from adventure.parser.retelling import quoted, retold
from adventure.parser.words import Clause, cut, singular


def as_meant(parse: Parse, typed: Clause, reader: Reader) -> Parse:
    """`typed` is the command before any padding was taken off it."""
    action, sets = parse.actions[0], reader.language.sets
    if action.words and action.verb in sets["rescuing"] and "assist" in reader.language.senses:
        parse = _in_the_street(parse, reader) or parse
    elif action.verb in sets["passing"] and parse.end < len(parse.text):
        parse = _one_move(parse, reader) or parse
    elif (action.verb, action.words) == ("enter", "join"):
        parse = _joining_in(parse, reader) or parse
    elif action.verb == "examine" and action.target and cut(parse.text).words[0] in ("who", "whos"):
        parse = _who_is(parse, reader) or parse
    elif (
        typed.words[0] in ("what", "whats")
        and typed.words[-1] in sets["slang"]
        and " the " not in typed.text
    ):
        parse = parse._replace(actions=(Action("help", words="slang"),))
    elif action.verb in ("examine", "go"):
        parse = _on_his_way(parse, typed, reader) or parse
    action = parse.actions[0]
    if action.verb in sets["plain"] or action.verb in reader.language.common.verbs or action.actor:
        return parse
    if len(parse.actions) > 1:
        return parse
    return _weighed(_to_whom(_in_his_words(parse, reader), reader), reader)


def _in_his_words(parse: Parse, reader: Reader) -> Parse:
    action, language = parse.actions[0], reader.language
    everyday = action.verb in language.families.by_verb
    if (
        action.said
        or action.words.startswith("#")
        or not (everyday or action.verb in language.sets["retold"])
    ):
        return parse
    clause = cut(parse.text[: parse.end])
    verb, whole = clause.words[0], clause.typed(0, len(clause.words))
    if verb == "say" == action.verb:
        said = quoted("say", action.words)
    elif verb in language.sets["questioning"] or (
        action.verb == "ask" and "," in clause.words[:3] and "?" in parse.text
    ):
        said = quoted("ask", whole)
    elif (
        verb in language.sets["stating"]
        or "," in clause.words[:4]
        or {"you", "your", "yours"} & set(clause.words)
    ):
        said = quoted("say", whole)
    elif verb in reader.lookup.english.verbs or (everyday and language.is_verb(verb)):
        by_name = (
            verb == action.verb
            and not (action.words or action.using)
            and verb in language.sets["unsaid"]
        )
        bare = (
            by_name or len(clause.words) == 1 or not (action.target or action.words or action.using)
        )
        said = "" if bare and not everyday else retold(whole, reader.lookup)
    else:
        said = ""
    return parse._replace(actions=(action._replace(said=said),))


def _to_whom(parse: Parse, reader: Reader) -> Parse:
    """Words with no address are for whoever he is dealing with, or last heard of."""
    action, memory = parse.actions[0], reader.memory
    spoken = action.said and action.verb in (*reader.language.sets["spoken"], "say")
    his = not {"his", "her", "their"}.isdisjoint(cut(parse.text).words)
    if action.target or not (spoken or his):
        return parse
    preview = preview_of(reader.mode, action)
    if isinstance(preview, Missing):
        near = [memory.dealt_with, *reversed(memory.mentioned), *preview.options]
        whom = next((each for each in near if each in preview.options), "")
    elif isinstance(preview, Preview) and not preview.action.target and action.verb == "say":
        noun = reader.names.by_id.get(memory.dealt_with)
        whom = noun.id if noun and "person" in noun.tags else ""
    else:
        return parse
    return parse._replace(actions=(action._replace(target=whom),), guessed=True)


def _weighed(parse: Parse, reader: Reader) -> Parse:
    """Asks the rules what would come of it. If nothing, there may be a better reading."""
    action, sets = parse.actions[0], reader.language.sets
    preview, typed = preview_of(reader.mode, action), cut(parse.text[: parse.end])
    if isinstance(preview, Preview) and preview.acts:
        # `get cap` must not turn into wrecking the party that it is lying in.
        verbs = {action.verb, preview.action.verb}
        alike = len(verbs) == 1 or any(
            verbs <= set(sets[kind]) for kind in ("thefts", "blows", "taunts")
        )
        return parse._replace(guessed=parse.guessed or not alike or action.words == "demand")
    first, rest = typed.words[0], typed.words[1:]
    if first in sets["fleeing"] and action.verb == "go" and reader.mode.alarm():
        return parse._replace(actions=(Action("run"),), guessed=True)
    # `follow the dog` means the one that is here, and `head for the grand cafe` the one ahead.
    named = [word for word in rest if word not in reader.language.function_words]
    here = len(named) == 1 and reader.lookup.real(tuple(named), Fit.PARTLY)
    ahead = first in sets["going"] and not here
    way = reader.lookup.way_in(rest) if ahead and action.verb != "ride" else None
    if way and (action.verb, action.target) != ("go", way.id):
        return parse._replace(actions=(Action("go", way.id),), guessed=True)
    if (
        action.target in SELF
        and action.verb in sets["thefts"]
        and "improvise" in reader.language.senses
    ):
        said = retold(typed.typed(0, len(typed.words)), reader.lookup)
        return parse._replace(actions=(Action("improvise", said=said),))
    asked = action.verb in sets["looking"] or first in sets["questioning"]
    other = None if asked else offered(typed.words, reader)
    if other and (other.verb != action.verb or not isinstance(preview, Preview)):
        return parse._replace(actions=(other,), guessed=True, doubted=True)
    return parse


def _on_his_way(parse: Parse, typed: Clause, reader: Reader) -> Parse | None:
    """`go and look at the watches` is a walk, and `station, please` to a cabby is a ride."""
    action, nouns = parse.actions[0], reader.names.by_id
    way, company = nouns.get(action.target), nouns.get(reader.memory.dealt_with)
    if action.verb == "examine" and way and "way" in way.tags and typed.words[0] in ("go", "lets"):
        return parse._replace(actions=(Action("go", way.id),), guessed=True)
    if (
        action.verb == "go"
        and way
        and "way" not in way.tags
        and typed.words[1:2] == ("up",)
        and "to" not in typed.words
    ):
        return parse._replace(actions=(Action("climb", way.id, words="climb"),))
    if action == Action("go") and reader.mode.view().question and " on then" in typed.text.lower():
        agreed = reader.answers.get(("yes",), action)
        return Parse((agreed,), typed.text, len(typed.text), guessed=True, doubted=True)
    if (
        action.verb == "examine"
        and way
        and "for_sale" in way.tags
        and "please" in typed.words
        and not reader.language.is_verb(typed.words[0])
    ):
        return parse._replace(actions=(action._replace(verb="buy"),))
    if typed.words[0] in ("station", "to") and "station" in typed.words:
        cab = company or next((noun for noun in nouns.values() if "ride" in noun.tags), None)
        if cab and "ride" in cab.tags:
            return parse._replace(actions=(Action("ride", cab.id),), guessed=True, doubted=True)
    return None


def _who_is(parse: Parse, reader: Reader) -> Parse | None:
    """Somebody who is only a name cannot be looked at, but can be asked after."""
    name = cut(parse.text).words[-1]
    named = reader.lookup.real((name,), Fit.PARTLY)
    if named or name not in reader.lookup.names_told or parse.actions[0].target[0] == "~":
        return None
    return parse._replace(actions=(Action("ask", words=name),))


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
    named = action.verb == "help" and reader.lookup.find(words)
    if not named and "the" not in typed[:2] and typed[0] not in ("him", "her", "them"):
        return None
    if action.verb == "help" and typed[0] not in ("him", "her", "them"):
        pages = decks(reader.language.catalog, "help")
        asked = {*words, *map(singular, words)}
        if any(name in asked or not asked.isdisjoint(page.tags) for name, page in pages.items()):
            return None
    found = next(filter(None, map(reader.lookup.find, (words, words[:1], words[-1:]))), None)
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
    if not isinstance(passing, Preview) or (passing.acts and passing.action.verb != "go"):
        return None
    onward = reader.read(rest)
    if not isinstance(onward, Parse) or onward.actions[0].verb not in ("go", "run", "carry_on"):
        return None
    before = f"{before} " if onward.text[:1].strip() else before
    return onward._replace(text=before + onward.text, end=len(before) + onward.end)

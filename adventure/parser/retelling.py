"""A command in the second person, so that its answer can begin with what the player did."""

from adventure.actions import Action
from adventure.parser.lookup import Lookup
from adventure.parser.names import Fit
from adventure.parser.sentences import is_a_question
from adventure.parser.words import Clause, Words, cut

LONGEST = 160
"""Letters that are told back. Anything longer is answered without them."""


def told_back(action: Action, clause: Clause, lookup: Lookup) -> str:
    """What he did or said, or nothing where the rules' own lines say it as well."""
    language, words = lookup.language, clause.words
    everyday = action.verb in language.families.by_verb
    if action.words.startswith("#") or not (everyday or action.verb in language.sets["retold"]):
        return ""
    verb, whole, addressed = words[0], clause.typed(0, len(words)), "," in words[:4]
    if action.verb == "say" and verb in language.sets["quoting"]:
        return quoted(verb, action.words)
    if (verb in language.sets["questioning"] and is_a_question(clause, language)) or (
        addressed and "?" in clause.text
    ):
        return quoted("ask", whole)
    if verb in language.sets["stating"] or addressed or {"you", "your", "yours"} & set(words):
        return quoted("say", whole)
    if action.verb == "approve":
        return quoted("say", whole)
    if everyday:
        return retold(whole, lookup) if language.is_verb(verb) else ""
    detailed = bool(action.words or action.using) or action.verb == "improvise"
    by_name = verb == action.verb and verb in language.sets["unsaid"]
    worth_telling = words[1:] and (detailed or (action.target and not by_name))
    return retold(whole, lookup) if worth_telling and verb in lookup.english.verbs else ""


def in_full(clause: Clause, typed: Clause, lookup: Lookup) -> Clause:
    """A preposition that the grammar had no use for is still part of the sentence."""
    if clause.words[0] not in typed.words[:4]:
        return clause
    whole = typed.after(typed.words.index(clause.words[0]))
    dropped = set(whole.words) - set(clause.words)
    return whole if dropped and dropped <= lookup.language.prepositions else clause


def retold(text: str, lookup: Lookup) -> str:
    """`Show my scar to punter` is `show your scar to the punter`."""
    clause = cut(text.lower() if text.isupper() else text)
    yours, parts, end = lookup.language.common.retold, [], clause.spans[0][0]
    for at, (word, (start, stop)) in enumerate(zip(clause.words, clause.spans, strict=True)):
        gap, typed = clause.text[end:start], clause.text[start:stop]
        before = clause.words[at - 1] if at else ""
        if not at:
            typed = typed.lower()
        elif word in ("am", "was") and before in ("i", "we"):
            typed = "are" if word == "am" else "were"
        elif word == "me" and at == 1 and clause.words[2:3] in ((), (",",), ("im",), ("i",)):
            typed = "yourself"
        elif word in yours and ("'" in typed or "’" in typed or not lookup.english.knows(word)):
            typed = yours[word]
        elif word in lookup.names_told:
            typed = lookup.names_told[word]
        elif gap.isspace() and _wants_article(clause, at, lookup):
            typed = f"the {typed}"
        parts += [gap, typed]
        end = stop
    said = " ".join("".join(parts).replace('"', "").split())
    return said if len(said) <= LONGEST else ""


def quoted(verb: str, text: str) -> str:
    """`say “I'm Bruno.”`"""
    words = " ".join(text.strip(' "“”,').split())
    stop = "" if words.endswith((".", "!", "?")) else "?" if verb == "ask" else "."
    return f"{verb} “{words[:1].upper()}{words[1:]}{stop}”" if 0 < len(words) <= LONGEST else ""


def _wants_article(clause: Clause, at: int, lookup: Lookup) -> bool:
    words, language = clause.words, lookup.language
    if (
        clause.has_article(at - 1)
        or (at > 1 and words[at - 1] not in language.prepositions)
        or words[at] in (language.function_words)
    ):
        return False
    if clause.typed(at, at + 1).istitle() and clause.text[:1].islower():
        return False
    if words[at].removesuffix("s") in language.sets["never_scenery"]:
        return False
    if words[at].startswith(("some", "any", "every", "people")) or _is_bare(words, at):
        return False
    found = lookup.find(words[at : at + 2]) or lookup.find(words[at : at + 1])
    if found is None or found.limb:
        handed = words[at + 1 : at + 2] == ("to",)
        return found is None and at == 1 and handed and words[at] in lookup.english.things
    fit, noun = min(found.candidates, key=lambda candidate: candidate.fit)
    is_verb = words[at - 1] == "to" and (at > 2 or words[at + 1 :]) and language.is_verb(words[at])
    solid = lookup.english.is_thing(words[at]) or (fit <= Fit.KIND and noun.id[0] != "~")
    return solid and not is_verb and noun.name.the != noun.name.bare


def _is_bare(words: Words, at: int) -> bool:
    """`play chess` and `a tin of beans`, but not `out of the bin`."""
    return words[at - 1] == "play" or (
        words[at - 1] == "of" and words[at - 2] not in ("out", "off")
    )

"""The grammar run backwards: commands for actions, the list of verbs, and completion."""

from collections.abc import Iterator
from functools import cache

from adventure.actions import Action
from adventure.catalog.loader import Catalog
from adventure.catalog.vocabulary import Rule
from adventure.events import Event, holds
from adventure.mode import Scope
from adventure.parser.grammar import Grammar, Language, Slot, language
from adventure.parser.names import phrases
from adventure.parser.words import cut, plural

GAP = "\0"
"""Stands in an action for the noun that a question is about."""
MAX_COMPLETIONS = 20


def command_for(catalog: Catalog, action: Action, scope: Scope) -> str:
    """The plainest command that means this action when typed back."""
    for answer in scope.answers:
        if answer.action == action and answer.phrases:
            return answer.phrases[0]
    names = phrases(scope)
    spoken = language(catalog, scope.grammar)
    # Only an idiom can imply words, so a suggestion is worded without reading them.
    grammar = spoken.core if action.words or action.verb not in spoken.main.by_verb else spoken.main
    implied = any(action.words == each.rule.words for each in grammar.by_verb.get(action.verb, ()))
    given = (action.target, action.using, action.words and not implied, action.count)
    kinds = "".join(kind for kind, value in zip("TUWN", given, strict=True) if value)
    if action.verb in grammar.by_verb:
        words = action.words if implied else ""
        parts, rule = _template(grammar, action.verb, kinds, bool(action.actor), words)
    else:
        parts = (action.words or action.verb, *(["T"] if action.target else ()))
        parts, rule = (*parts, *(["with", "U"] if action.using else ())), None
    values = {"W": action.words, "A": action.words, "N": str(action.count)}
    if action.target:
        values["T"] = names.shown(action.target, rule.prefer_target if rule else ())
    if action.using:
        values["U"] = names.shown(action.using, rule.prefer_using if rule else ())
    if action.count > 1 and "N" not in parts:
        counted = "U" if action.using else "T"
        values[counted] = f"{action.count} {plural(values.get(counted, ''))}"
    command = " ".join(values.get(part, part) for part in parts)
    return f"{names.shown(action.actor)}, {command}" if action.actor else command


@cache
def _template(
    grammar: Grammar, verb: str, kinds: str, ordered: bool, implied: str
) -> tuple[tuple[str, ...], Rule | None]:
    """The first of a verb's frames that has room for the most of these slots, and no others."""
    best: tuple[int, tuple[str, ...], Rule | None] = (-1, (verb,), None)
    for _, rule, _ in grammar.by_verb[verb]:
        if rule.target or rule.words != implied or (rule.order and not ordered):
            continue
        for frame in rule.then:
            parts = _plainest(grammar, f"{rule.say[0]} {frame}")
            slots = {part.replace("A", "W") for part in parts if part.isupper()}
            if "W" in parts and "W" not in kinds:
                parts, slots = parts[:-1], slots - {"W"}
            if slots <= set(kinds) and len(slots) > best[0]:
                best = (len(slots), parts, rule)
    return best[1:]


def _plainest(grammar: Grammar, pattern: str) -> tuple[str, ...]:
    firsts = [p[0] if p[0].isupper() else grammar.choices(p)[0] for p in pattern.split()]
    return tuple(filter(None, firsts))


def verb_list(spoken: Language) -> list[Event]:
    """One line for each group of verbs, and one for the everyday ones."""
    groups: dict[str, list[str]] = {}
    for _, rule, _ in spoken.main.senses:
        if rule.group:
            frame = "W" if "W" in rule.then else rule.then[0]
            parts = _plainest(spoken.main, f"{rule.say[0]} {frame}")
            usage = " ".join(spoken.common.placeholders.get(part, part) for part in parts)
            groups.setdefault(rule.group, []).append(usage)
    events = [
        Event("parser.verb_group", {"group": group, "verbs": " · ".join(usages)})
        for group, usages in groups.items()
    ]
    if families := [sense.verb for sense in spoken.families.senses]:
        events.append(Event("parser.verb_families", {"verbs": ", ".join(families[::9])}))
    return [*events, Event("parser.verb_tricks")]


def completions(spoken: Language, prefix: str, scope: Scope) -> list[str]:
    """Whole lines that begin with what has been typed, the likeliest first."""
    start = max(
        prefix.rfind(mark) + len(mark) if mark in prefix else 0 for mark in (". ", " then ")
    )
    typed = prefix[start:].lstrip().lower()
    if not typed or len(typed) > 80:
        return []
    lines = (line for line in _continuations(spoken, typed, scope) if line.startswith(typed))
    found = [prefix + line[len(typed) :] for line in dict.fromkeys(lines) if line != typed]
    return found[:MAX_COMPLETIONS]


def _continuations(spoken: Language, typed: str, scope: Scope) -> Iterator[str]:
    yield from (answer.phrases[0].lower() for answer in scope.answers if answer.phrases)
    listed = [sense.rule for sense in spoken.main.senses if sense.rule.group]
    yield from (" ".join(_plainest(spoken.main, rule.say[0])) for rule in listed)
    names = phrases(scope)
    if " " not in typed:
        yield from sorted(spoken.staples)
        yield from (names[noun.id] for noun in scope.nouns if "scenery" not in noun.tags)
        if len(typed) > 2 and not spoken.is_verb(typed):
            yield from spoken.core.openers
            yield from spoken.families.openers
        return
    # A noun may begin after any word, and be several words long.
    for at in (at + 1 for at, letter in enumerate(typed) if letter == " "):
        words = (*cut(typed[:at]).words, "?")
        if words[0] == "?":
            continue
        matches = spoken.core.match(words) or spoken.families.match(words)
        for match in matches:
            slot, start, _ = match.slots[-1] if match.slots else (Slot(""), 0, 0)
            if slot.kind in ("T", "U") and start == len(words) - 1:
                rule = match.sense.rule
                prefer = rule.prefer_target if slot.kind == "T" else rule.prefer_using
                nouns = [n for n in scope.nouns if not slot.tags or n.tags & set(slot.tags)]
                nouns.sort(
                    key=lambda noun: (
                        [not holds((tag,), noun.tags) for tag in prefer],
                        not noun.tags.isdisjoint(("scenery", "way", "me", "self")),
                    )
                )
                yield from (typed[:at] + names.phrase(noun.id, prefer) for noun in nouns)
                if match.fixed > 1 or len(match.slots) == 1:
                    break

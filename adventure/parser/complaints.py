"""Says what was wrong with a command, and what would work."""

from adventure.actions import Action, Missing
from adventure.events import Event, Fact
from adventure.mode import Noun
from adventure.parser.heading import way_in
from adventure.parser.memory import Gap
from adventure.parser.padding import padding
from adventure.parser.reader import Reader
from adventure.parser.readings import Misread
from adventure.parser.results import Failure
from adventure.parser.wording import GAP, command_for
from adventure.parser.words import MAX_WORDS, singular
from adventure.reply import Error, Suggestion

MAX_QUOTED = 40
MAX_OFFERED = 9
MAX_LISTED = 8
ERRORS_BEFORE_HINT = 2

COMPLAINTS: dict[str, tuple[Error, str]] = {
    "verb": ("unknown_verb", "parser.unknown_verb"),
    "noun": ("unknown_noun", "parser.unknown_noun"),
    "extra": ("unknown_noun", "parser.extra_words"),
    "pronoun": ("unknown_noun", "parser.unclear_pronoun"),
    "nothing": ("refused", "parser.nothing_to"),
    "one_at_a_time": ("refused", "parser.one_at_a_time"),
    "not_here": ("refused", "parser.not_here"),
}


def complain(failure: Failure, near: str, reader: Reader) -> Misread:
    """Also notes in the memory what an answer or OOPS would fill in."""
    clause, memory = failure.clause, reader.memory
    if failure.kind == "long":
        return Misread("too_long", (Event("parser.too_many_words", {"limit": MAX_WORDS}),))
    if not clause.words:
        return Misread("unknown_verb", (Event("parser.empty", {"example": _example(reader)}),))
    before, after = clause.around(failure.start, failure.stop)
    typed = clause.typed(failure.start, failure.stop)
    if failure.kind == "which":
        ids = tuple(noun.id for noun in failure.options[:MAX_OFFERED])
        rest_of_command = clause.text[clause.spans[failure.stop - 1][1] : clause.spans[-1][1]]
        gap = Gap(before=before.lstrip(), after=rest_of_command, options=ids, closed=True)
        *others, last = (reader.names[noun_id] for noun_id in ids)
        question = Event("parser.which", {"others": ", ".join(others), "last": last})
        return _asking("ambiguous", question, gap, reader)
    error, key = COMPLAINTS[failure.kind]
    facts: dict[str, Fact] = {"word": _quoted(typed), "example": _example(reader)}
    tags: frozenset[str] = frozenset()
    if failure.kind == "extra":
        facts["understood"] = _quoted(clause.typed(0, failure.start))
    elif failure.kind == "not_here" and (way := way_in(clause.words[1:], reader.lookup, True)):
        key, facts["example"] = "parser.not_yet", _going(way, reader)
    elif failure.kind == "noun":
        # A hot dog is not a dog.
        pair = clause.words[max(failure.start - 1, 1) : failure.start + 1]
        start = failure.start - (len(pair) == 2 and pair in reader.lookup.thesaurus.synonyms)
        stop = _end_of_name(failure, reader)
        start += clause.words[start] in reader.language.common.possessives and start + 1 < stop
        facts["word"] = _quoted(clause.typed(start, stop))
        facts["things"], stem = _things(reader), singular(clause.words[stop - 1])
        if way := reader.lookup.glimpsed(clause.words[failure.start : failure.stop]):
            key, near = "parser.further_on", ""
            facts["example"] = _going(way, reader)
        elif need := reader.lookup.thesaurus.sought.get(stem):
            key, tags = "parser.sought", frozenset({f"sought:{need}"})
        elif _is_fragment(failure, reader):
            key, facts["understood"] = "parser.lost", _quoted(clause.typed(0, 1))
        elif clause.words[0] in ("buy", "order", "purchase"):
            key = "parser.not_sold"
        elif stem in reader.lookup.thesaurus.words:
            key = "parser.absent_noun"
    elif failure.kind == "verb" and reader.lookup.knows(clause.words[0]):
        key = "parser.no_verb"
    elif failure.kind == "verb" and reader.language.is_verb(clause.words[0]):
        key = "parser.half_a_verb"
    elif failure.kind == "verb" and len(clause.words) == 1:
        # `coffee` alone is a thing that is wanted, and no attempt at a verb.
        facts["things"], stem = _things(reader), singular(clause.words[0])
        if need := reader.lookup.thesaurus.sought.get(stem):
            key, tags = "parser.sought", frozenset({f"sought:{need}"})
        elif stem in reader.lookup.thesaurus.words:
            key = "parser.absent_noun"
    events = [Event(key, facts, tags)]
    if not failure.final:
        memory.slip = Gap(before=before, after=after)
        memory.errors += 1
        if near:
            events.append(Event("parser.near", {"near": near}))
        if memory.errors >= ERRORS_BEFORE_HINT:
            events.append(Event("parser.hint", {"example": _example(reader, memory.errors - 1)}))
    return Misread(error, tuple(events))


def complain_of_absence(word: str, reader: Reader) -> Misread:
    facts = {"word": _quoted(word), "things": _things(reader), "example": _example(reader)}
    if need := reader.lookup.thesaurus.sought.get(singular(word)):
        event = Event("parser.sought", facts, frozenset({f"sought:{need}"}))
    else:
        event = Event("parser.left_behind", facts)
    return Misread("refused", (event,))


def _going(way: Noun, reader: Reader) -> str:
    reader.memory.mention(way.id)  # So that `go there` can follow.
    return command_for(reader.language.catalog, Action("go", way.id), reader.scope)


def _end_of_name(failure: Failure, reader: Reader) -> int:
    """`drinking` is half of a name in `enter drinking contest`."""
    words, stop = failure.clause.words, failure.stop
    idle = reader.language.function_words.union(
        reader.language.sets["small"], padding(reader.language).words
    )
    while stop < len(words) and words[stop] not in idle:
        if singular(words[stop]) in reader.names.words:
            break
        stop += 1
    return stop


def _is_fragment(failure: Failure, reader: Reader) -> bool:
    """Whether the words at fault are a piece of a sentence, and could be the name of nothing."""
    sets = reader.language.sets
    blamed = failure.clause.words[failure.start : failure.stop]
    return not all(
        set(blamed).isdisjoint(sets[name])
        for name in ("small", "grammatical", "subordinate", "questioning")
    )


def ask_for(missing: Missing, action: Action, reader: Reader) -> Misread:
    holed = action._replace(target=GAP) if missing.slot == "target" else action._replace(using=GAP)
    command = command_for(reader.language.catalog, holed, reader.scope)
    before, found, after = command.partition(GAP)
    gap = Gap(
        before=before if found else f"{before} ", after=after, options=missing.options[:MAX_OFFERED]
    )
    return _asking("incomplete", reader.mode.explain(missing), gap, reader)


def _asking(error: Error, question: Event, gap: Gap, reader: Reader) -> Misread:
    reader.memory.question = gap
    answers = [Suggestion(gap.filled(reader.names.phrase(noun_id))) for noun_id in gap.options]
    return Misread(error, (question,), question, tuple(answers))


def _quoted(typed: str) -> str:
    return typed if len(typed) <= MAX_QUOTED else f"{typed[:MAX_QUOTED]}…"


def _example(reader: Reader, place: int = 0) -> str:
    commands = [suggestion.command for suggestion in reader.mode.view().suggestions] or ["help"]
    return commands[place % len(commands)]


def _things(reader: Reader) -> str:
    passed_over = {"scenery", "way", "me", "self", "for_sale"}
    nouns = [n for n in reader.scope.nouns if passed_over.isdisjoint({n.id, *n.tags})]
    nouns.sort(key=lambda noun: ("held" in noun.tags, "person" not in noun.tags))
    listed = (nouns or reader.scope.nouns)[:MAX_LISTED]
    return ", ".join(reader.names.shown(noun.id) for noun in listed) or "—"

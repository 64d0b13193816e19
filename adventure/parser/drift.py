"""Gets the drift of a line that would come to nothing, from the words that stand out in it."""

from collections.abc import Iterator
from itertools import takewhile

from adventure.catalog.word_lists import Drift, drifts
from adventure.parser import heading
from adventure.parser.keywords import Keywords, filled
from adventure.parser.patience import Patience
from adventure.parser.reader import Reader
from adventure.parser.results import Parse
from adventure.parser.sentences import denies
from adventure.parser.words import MAX_WORDS, Clause, Words, words_of

FEWEST_WORDS = 3


def drift_of(
    typed: Clause, reader: Reader, patience: Patience, only_sure: bool = False
) -> Parse | None:
    """The first drift that fits and can be done here: `scarper to the right` is `go right`."""
    sets, words = reader.language.sets, typed.words
    asks = words[0] in sets["questioning"] and words[0] not in (*sets["enquiring"], "have", "do")
    if asks or denies(typed, reader.language) or not patience.spend(len(words)):
        return None
    for drift in _fitting(words, reader):
        on_offer = not drift.answering or words_of(drift.means) in reader.answers
        if not on_offer or (only_sure and not drift.sure):
            continue
        command = (reader.mode.alarm() or not drift.stopped) and filled(
            drift.means, {"T": drift.target, "U": drift.using}, words, reader
        )
        parse = command and patience.spend(len(words)) and reader.instead(command, typed)
        if parse and not parse.loose and reader.lookup.acts(parse.actions[0]):
            return parse._replace(shown=True, guessed=parse.guessed or not drift.sure)
    return None


def drift_across(text: str, reader: Reader, patience: Patience, *, sure: bool) -> Parse | None:
    """`Did you say badger? I go that way` takes the turning with the badger in it."""
    length = len(words_of(text))
    if not FEWEST_WORDS <= length <= MAX_WORDS or not patience.spend(length):
        return None
    words, shunned = heading.wanted_and_shunned(text, reader.lookup)
    for drift in _fitting(words, reader):
        wanted = (
            drift.anywhere and drift.sure == sure and drift.stopped == bool(reader.mode.alarm())
        )
        slots = {"T": drift.target, "U": drift.using}
        command = wanted and filled(drift.means, slots, words, reader, shunned)
        parse = reader.read(command) if command else None
        if isinstance(parse, Parse) and reader.lookup.acts(parse.actions[0]):
            return parse._replace(shown=True, later=True, doubted=not sure)
    return None


def with_its_turning(text: str, reader: Reader) -> Parse | None:
    """`Moving on, I'll take a right` is one move, and so is `let's go, I smell sausages`."""
    if not FEWEST_WORDS < len(words_of(text)) <= MAX_WORDS:
        return None
    words, shunned = heading.wanted_and_shunned(text, reader.lookup)
    way = heading.way_meant(words, reader.lookup) or heading.other_way(shunned, reader.lookup)
    parse = way and reader.read(f"go {reader.names[way.id]}")
    return parse._replace(shown=True, later=True) if isinstance(parse, Parse) else None


def answer_in(text: str, reader: Reader) -> Parse | None:
    """`lure him away with a pint`, while Rudd is waiting to hear what you will do."""
    words = words_of(text)[:MAX_WORDS]
    denied = not set(words).isdisjoint(reader.language.sets["negating"])
    asks = (words[0] in reader.language.sets["asking"] and words[0] != "tell") or text[-1] == "?"
    # `deal, have the brooch` is a payment, and no promise of one.
    offers_swag = filled("T", {"T": ("held", "loot")}, words, reader)
    for drift in () if offers_swag else _matching(words, reader):
        action = None if denied and not drift.sure else reader.answers.get(words_of(drift.means))
        # `what was the fight about?` does not join it.
        waited_for = drift.answering and action and action.verb == "answer"
        if action and waited_for and not (asks and reader.lookup.is_risky(action)):
            return Parse((action,), drift.means, len(drift.means), not drift.sure, shown=True)
    return None


def _fitting(words: Words, reader: Reader) -> Iterator[Drift]:
    # What he tells somebody is not what he does, nor is what he does it without.
    reporting = (*reader.language.sets["reporting"], "without")
    return _matching((*words[:1], *takewhile(lambda w: w not in reporting, words[1:])), reader)


def _matching(words: Words, reader: Reader) -> Iterator[Drift]:
    weigh = Keywords(words).weight
    written = drifts(reader.language.catalog, reader.scope.grammar)
    return (drift for drift in written.values() if weigh(drift.has))

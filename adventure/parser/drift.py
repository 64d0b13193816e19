"""Gets the drift of a line that would come to nothing, from the words that stand out in it."""

from collections.abc import Iterator

from adventure.actions import Preview
from adventure.catalog.word_lists import Drift, drifts
from adventure.events import holds
from adventure.parser.binding import Parse
from adventure.parser.keywords import Keywords
from adventure.parser.names import Fit, settle
from adventure.parser.patience import Patience
from adventure.parser.reader import Reader
from adventure.parser.words import MAX_WORDS, Clause, Words, words_of

IN_SIGHT = ("glimpsed",)
"""In place of tags: the way down which something that the line names can be seen."""


def drift_of(
    typed: Clause, reader: Reader, patience: Patience, only_sure: bool = False
) -> Parse | None:
    """The first drift that fits and can be done here: `scarper to the right` is `go right`."""
    sets, words = reader.language.sets, typed.words
    asks = words[0] in sets["questioning"] and words[0] not in (*sets["enquiring"], "have", "do")
    if asks or not set(words).isdisjoint(sets["negating"]) or not patience.spend(len(words)):
        return None
    for drift in _fitting(words, reader):
        on_offer = not drift.answering or words_of(drift.means) in reader.answers
        if not on_offer or (only_sure and not drift.sure):
            continue
        command = (reader.mode.alarm() or not drift.stopped) and _command(drift, words, reader)
        parse = command and patience.spend(len(words)) and reader.instead(command, typed)
        if parse and not parse.loose:
            preview = reader.lookup.preview(parse.actions[0])
            if isinstance(preview, Preview) and preview.acts:
                return parse._replace(shown=True, guessed=parse.guessed or not drift.sure)
    return None


def answer_in(text: str, reader: Reader) -> Parse | None:
    """`lure him away with a pint`, while Rudd is waiting to hear what you will do."""
    words = words_of(text)[:MAX_WORDS]
    denied = not set(words).isdisjoint(reader.language.sets["negating"])
    asks = words[0] in reader.language.sets["asking"] and words[0] != "tell"
    for drift in () if denied else _fitting(words, reader):
        action = reader.answers.get(words_of(drift.means))
        # `what was the fight about?` does not join it.
        waited_for = drift.answering and action and action.verb == "answer"
        if action and waited_for and not (asks and reader.lookup.is_risky(action)):
            return Parse((action,), drift.means, len(drift.means), not drift.sure, shown=True)
    return None


def _fitting(words: Words, reader: Reader) -> Iterator[Drift]:
    weigh = Keywords(words).weight
    written = drifts(reader.language.catalog, reader.scope.grammar)
    return (drift for drift in written.values() if weigh(drift.has))


def _command(drift: Drift, words: Words, reader: Reader) -> str:
    wanted = {"T": drift.target, "U": drift.using}
    parts = [
        _named(wanted[part], words, reader) if part in wanted else part
        for part in drift.means.split()
    ]
    return " ".join(parts) if all(parts) else ""


def _named(tags: Words, words: Words, reader: Reader) -> str:
    """What to call the first thing in the line that has these tags."""
    lookup = reader.lookup
    telling = [word for word in words if not lookup.is_idle(word)]
    for word in (*telling, *filter(reader.language.common.pronouns.__contains__, words)):
        found = lookup.find((word,))
        named = [
            each
            for each in (found.candidates if found and not found.limb else ())
            if each.fit <= Fit.KIND and holds(tags, each.noun.tags)
        ]
        # The waiter's wallet is no other man's.
        before = lookup.real(words[: words.index(word)][-1:], Fit.PARTLY) if named else []
        owners = {noun.id for noun in before if "person" in noun.tags}
        named = [each for each in named if not owners or each.noun.owner in ("", *owners)]
        if named:
            return reader.names.phrase(settle(named)[0].id, tags)
    unseen = tuple(word for word in telling[1:] or telling if not lookup.real((word,), Fit.PARTLY))
    way = lookup.glimpsed(unseen, partly=True) if tags == IN_SIGHT else None
    return reader.names[way.id] if way else ""

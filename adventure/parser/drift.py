"""Gets the drift of a line that would come to nothing, from the words that stand out in it."""

from adventure.actions import Preview
from adventure.catalog.word_lists import Drift, drifts
from adventure.events import holds
from adventure.parser.binding import Parse
from adventure.parser.keywords import Keywords
from adventure.parser.names import Fit, settle
from adventure.parser.patience import Patience
from adventure.parser.reader import Reader
from adventure.parser.words import Clause, Words

IN_SIGHT = ("glimpsed",)
"""In place of tags: the way down which something that the line names can be seen."""


def drift_of(typed: Clause, reader: Reader, patience: Patience) -> Parse | None:
    """The first drift that fits and can be done here: `scarper to the right` is `go right`."""
    sets, words = reader.language.sets, typed.words
    asks = words[0] in sets["questioning"] and words[0] not in sets["enquiring"]
    if asks or not set(words).isdisjoint(sets["negating"]) or not patience.spend(len(words)):
        return None
    weigh = Keywords(words).weight
    for drift in drifts(reader.language.catalog, reader.scope.grammar).values():
        fits = weigh(drift.has) and (reader.mode.alarm() or not drift.stopped)
        command = fits and _command(drift, words, reader)
        parse = command and patience.spend(len(words)) and reader.instead(command, typed)
        if parse and not parse.loose:
            preview = reader.lookup.preview(parse.actions[0])
            if isinstance(preview, Preview) and preview.acts:
                return parse._replace(shown=True, guessed=parse.guessed or not drift.sure)
    return None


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

"""Questions that are put to the game, and not to anybody in it."""

from functools import cache
from itertools import pairwise

from adventure.actions import Action
from adventure.catalog import questions as written
from adventure.catalog.loader import Catalog
from adventure.parser import sentences
from adventure.parser.keywords import Keywords, filled
from adventure.parser.misreadings import enquiry
from adventure.parser.reader import Reader
from adventure.parser.results import Parse, Result
from adventure.parser.thesaurus import stems_of
from adventure.parser.words import Clause, Words, singular

BEYOND_DOUBT = 5
"""The words of a question that must match for it to be answered and not acted on."""


def answered(result: Result, typed: Clause, reader: Reader) -> Parse | None:
    sets, catalog, grammar = reader.language.sets, reader.language.catalog, reader.scope.grammar
    opening = sentences.opening(typed, reader.language)
    asks = opening in sets["wondering"] or sentences.is_a_question(typed, reader.language)
    questions = written.questions(catalog, grammar) if asks or opening == "ask" else {}
    waited_for = isinstance(result, Parse) and result.actions[0] in reader.answers.values()
    if not questions or waited_for:
        return None
    weigh = Keywords(typed.words).weight
    weights = {key: weigh(question.has) for key, question in questions.items()}
    chat = _small_talk(typed, reader, max(weights.values())) if asks else None
    if asks and not chat and (term := _term(typed, reader)):
        return Parse((Action("define", words=term),), typed.text, typed.end)
    if asks and _has_an_answer(result, reader, max(weights.values()) >= BEYOND_DOUBT):
        return None
    fitting = sorted(filter(weights.get, weights), key=lambda key: -weights[key])
    for question in (questions[key] for key in fitting if questions[key].target):
        command = filled(question.means, {"T": question.target}, typed.words, reader)
        if parse := command and reader.instead(command, typed):
            return parse._replace(doubted=True)
    if not asks or _verb(result) == "odds":
        return None
    if chat:
        return _put_to_whoever_is_there(chat, result, typed, reader)
    key = next((key for key in fitting if not questions[key].target), "")
    if not key or _is_put_to_somebody(result, typed, reader):
        return None
    if means := questions[key].means:
        return reader.instead(means, typed)
    return Parse((Action("explain", words=key),), typed.text, typed.end)


def _has_an_answer(result: Result, reader: Reader, well_known: bool) -> bool:
    """`can I nick the wallet?` has stakes to show, unless it is a well-known question."""
    if not isinstance(result, Parse):
        return False
    action = result.actions[0]
    if action.verb == "explain":
        return True
    if action.verb in (*reader.language.common.verbs, *reader.language.sets["of_words"]):
        return action.verb in reader.language.sets["keeping"]
    return reader.lookup.acts(action) and not well_known


def _small_talk(typed: Clause, reader: Reader, to_beat: int) -> written.Question | None:
    """One of the things that anybody is asked, if it is that more than a question for the game."""
    common = written.questions(reader.language.catalog, "small_talk").values()
    if reader.mode.alarm() or not common:
        return None
    weigh = Keywords(tuple(word for word in typed.words if word[1:])).weight
    best = max(common, key=lambda question: weigh(question.has))
    return best if weigh(best.has) > min(to_beat, 1 if "you" in typed.words else to_beat) else None


def _put_to_whoever_is_there(
    chat: written.Question, result: Result, typed: Clause, reader: Reader
) -> Parse | None:
    """A question that says more than the small talk does may have business of its own."""
    known = {stem for group in chat.has for phrase in group for stem in stems_of(phrase)}
    more = any(singular(w) not in known for w in typed.words if not reader.lookup.is_idle(w))
    if _verb(result) == "talk" or (more and _verb(result) == "ask"):
        return None
    if isinstance(result, Parse) and _verb(result) == "ask" and result.actions[0].target:
        return result
    parse = enquiry.put_aloud(typed, reader, enquiry.listener(typed, reader))
    return parse and parse._replace(chatter=False)


def _verb(result: Result) -> str:
    return result.actions[0].verb if isinstance(result, Parse) else ""


def _is_put_to_somebody(result: Result, typed: Clause, reader: Reader) -> bool:
    if _verb(result) not in ("ask", "say", "talk"):
        return False
    words = set(typed.words)
    personal = words & enquiry.YOU and not words & {"i", "im", "my", "how"}
    return bool(personal or reader.lookup.addressee(typed.words[:1]))


def _term(typed: Clause, reader: Reader) -> str:
    """`what's a punter` is about the word, and `what's the punter` about the man."""
    framing = reader.language.sets["defining"]
    if typed.words[0] not in framing and typed.words[1:]:
        # `I'm guessing nick means steal?`
        guessed = (singular(word) for word, then in pairwise(typed.words) if then == "means")
        return terms(reader.language.catalog).get((next(guessed, ""),), "")
    inside = [at for at, word in enumerate(typed.words) if word not in framing]
    if not inside:
        return ""
    words = typed.words[inside[0] : inside[-1] + 1]
    pointed = f" the {typed.typed(inside[0], inside[0] + 1)}".lower() in typed.text.lower()
    pointed = pointed or not typed.words[1:]
    if pointed and "mean" not in typed.words and reader.names.literal(words):
        return ""
    known, stems = terms(reader.language.catalog), tuple(map(singular, words))
    # A `marrow show` is explained by its marrow.
    compound = len(words) == 2 and typed.has_article(inside[0]) and not pointed
    inner = (known.get((stem,)) for stem in reversed(stems) if "mean" in typed.words)
    return (
        known.get(stems)
        or next(filter(None, inner), "")
        or (known.get(stems[:1], "") if compound else "")
    )


@cache
def terms(catalog: Catalog) -> dict[Words, str]:
    return {stems_of(term): key for key in written.meanings(catalog) for term in key.split(",")}

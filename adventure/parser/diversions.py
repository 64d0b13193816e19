"""Whatever he says is meant to distract somebody is a distraction, however it is done."""

from adventure.actions import Action
from adventure.catalog.word_lists import padding
from adventure.parser.keywords import Keywords, filled
from adventure.parser.reader import Reader
from adventure.parser.results import Parse, Result
from adventure.parser.retelling import quoted, retold
from adventure.parser.sentences import denies, is_a_question, wants_a_fact
from adventure.parser.words import MAX_WORDS, cut, words_of
from adventure.parser.wrapping import as_an_order

SHORTEST = 3
"""The words of `sing to distract`."""


def as_a_diversion(result: Result, text: str, reader: Reader) -> Parse | None:
    """`mime a header to distract him`, where the mime alone would come to nothing."""
    typed, lookup, language = cut(text), reader.lookup, reader.language
    if not SHORTEST <= len(typed.words) <= MAX_WORDS:
        return None
    if not Keywords(typed.words[1:]).weight((padding(language.catalog).diverting,)):
        return None
    if wants_a_fact(typed, language) or denies(typed, language) or not lookup.all_english(typed):
        return None
    action = result.actions[0] if isinstance(result, Parse) else Action("")
    if action.actor or (action.verb and lookup.comes_to(action) not in ("", "go", "business")):
        return None
    named = filled("T", {"T": ("person", "!friend")}, typed.words, reader)
    mark = next((noun.id for noun in lookup.real(words_of(named))), "")
    deed = cut(as_an_order(text, reader) or text)
    whole = deed.typed(0, len(deed.words))
    said = retold(whole, lookup) if lookup.english.is_verb(deed.words[0]) else quoted("say", whole)
    ploy = Action("distract", mark, words=whole, said=said)
    if not lookup.acts(ploy):
        return None
    return Parse((ploy,), text, typed.end, doubted=is_a_question(typed, language))

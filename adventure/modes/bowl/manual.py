"""Looks up Street Bowl's words: the glossary, and every skill, potion, position and team."""

from functools import cache
from itertools import pairwise

from adventure.actions import Action
from adventure.bowl.teams import open_rulebook
from adventure.catalog.loader import Catalog
from adventure.catalog.prose import decks
from adventure.events import Event, Fact
from adventure.modes.bowl.lexicon import lexicon
from adventure.parser.words import singular


def definition(catalog: Catalog, text: str) -> Action | None:
    """`what is a blitz?` is a request for help, and must never be taken for an order."""
    known = lexicon(catalog)
    words = known.words(text)
    if not known.has(words[:1], "asking") or "the" in words:
        return None
    framing = (*known.sets["asking"], "is", "are", "a", "an", "does", "mean")
    term = "".join(word for word in words if word not in framing)
    return page(catalog, words[1:]) if {term, singular(term)} & _entries(catalog).keys() else None


def page(catalog: Catalog, words: list[str]) -> Action | None:
    """Help on whichever term the words have in them."""
    return Action("help", words=" ".join(words)) if _find(catalog, words) else None


def consult(catalog: Catalog, verb: str, words: str, moment: str) -> list[Event]:
    """The answer to `help` or `verbs`. `moment` names the list of what can be typed now."""
    if verb == "verbs":
        return [Event(f"bowl_hints.verbs_{moment}"), Event("bowl_hints.verbs_always")]
    if not words:
        return [Event("help.bowl"), Event("bowl_hints.topics")]
    return _find(catalog, lexicon(catalog).words(words))


def _find(catalog: Catalog, words: list[str]) -> list[Event]:
    """The longest run of words that is a term, so that `sure hands` is not a hand-off."""
    entries = _entries(catalog)
    pairs = [one + other for one, other in pairwise(words)]
    triples = [pair + word for pair, word in zip(pairs, words[2:], strict=False)]
    for term in (*triples, *pairs, *words):
        for form in (term, singular(term)):
            if form in entries:
                return entries[form].copy()
    return []


@cache
def _entries(catalog: Catalog) -> dict[str, list[Event]]:
    book, entries = open_rulebook(catalog), dict[str, list[Event]]()

    def enter(term: str, key: str, **facts: Fact) -> None:
        entries.setdefault("".join(lexicon(catalog).words(term)), []).append(Event(key, facts))

    def skills(keys: tuple[str, ...]) -> str:
        return "".join(f" {book.skills[key].name}: {book.skills[key].does}." for key in keys)

    for name, deck in decks(catalog, "bowl_terms").items():
        for term in (name, *deck.tags):
            enter(term, f"bowl_terms.{name}")
    for skill in book.skills.values():
        enter(skill.name, "bowl_notes.about_skill", name=skill.name, does=skill.does)
    for key, potion in book.potions.items():
        enter(potion.name, f"bowl_notes.about_{key}", name=potion.name)
    for team in book.teams.values():
        for position in team.positions.values():
            stats = dict(zip(("ma", "st", "ag", "av"), position.stats, strict=True))
            about = {"name": position.title, "team": team.name, "skills": skills(position.skills)}
            enter(position.title, "bowl_notes.about_position", **about, **stats)
    return entries

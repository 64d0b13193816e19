"""People and things that only the prose mentions, and the marks that they belong to."""

import re
from functools import cache

from adventure.actions import Action
from adventure.catalog.book import Book
from adventure.catalog.things import Form
from adventure.events import Name
from adventure.rules import parts, topics
from adventure.rules.jib import Jib
from adventure.rules.state import Thing

DEALINGS = frozenset(
    {"talk", "ask", "say", "flatter", "insult", "threaten", "patter", "distract", "lecture"}
    | {"give", "show", "photograph", "nick", "work", "mug", "fight", "throw"}
)
PEACEMAKING = ("patter", "flatter", "say", "ask")
PANES = ("window", "windows", "glass", "pane", "display")
_HE_OR_SHE = r"(?i)\b(s?he)\b"
_SUBJECT = r"\b(?:[Aa]n?|[Tt]he|[Hh]is|[Hh]er|[Tt]heir) (\w+)|(?<=[a-z,] )([A-Z]\w+)|\b(\w{7,})"


def redirected(jib: Jib, action: Action) -> Action:
    """The action aimed at the thing whose description has the word that it was aimed at."""
    if jib.danger == "crowd" and jib.crowd and action.verb in (*PEACEMAKING, "throw"):
        # The poets are part of their café, until they get up and come for him.
        source = jib.thing(action.target)
        if "roused" in source.done if source else adult(jib, action.target):
            return action._replace(target=jib.crowd.id)
    driver = jib.thing(action.actor)
    if driver and jib.is_a(driver, "ride") and action.verb in ("ride", "go"):
        return Action("ride", driver.id)
    if not action.target.startswith(parts.MENTIONED):
        return action
    if action.verb in ("nick", "take") and (source := jib.thing(action.using)):
        return Action(action.verb, source.id)
    word, owner = parts.word(action.target), None
    if action.verb in ("smash", "throw") and word in PANES:
        owner = jib.thing_that_is("glass")
    elif action.verb in DEALINGS and (pronoun := _listed(jib, word)):
        # The geezer may speak of his nurse, but he is not her.
        other_sex = {"he": "she", "she": "he"}.get(pronoun)
        people = (
            thing
            for thing in reversed(jib.things)
            if jib.is_a(thing, "person") and jib.name(thing).pronoun != other_sex
        )
        sought = re.compile(rf"\b{re.escape(word)}\b", re.IGNORECASE)
        owner = next((each for each in people if sought.search(_description(jib.form(each)))), None)
    return action._replace(target=owner.id) if owner else action


def concerned(jib: Jib, words: str) -> Thing | None:
    """Whoever these words have most to do with, if they have to do with anybody."""
    said = topics.roots(words)

    def bearing(thing: Thing) -> int:
        names, subjects = _roots(jib.book, thing.kind, thing.form)
        return len(said & names) + 2 * len(said & subjects)

    about = [each for each in jib.things if not jib.is_a(each, "character") and not each.down]
    return max(filter(bearing, about), key=bearing, default=None)


def touches(jib: Jib, thing: Thing, words: str) -> bool:
    """Whether the words pick up on something that it has been described as busy with."""
    return not topics.roots(words).isdisjoint(_roots(jib.book, thing.kind, thing.form)[1])


@cache
def _roots(book: Book, kind: str, key: str) -> tuple[set[str], set[str]]:
    """Those of its own names, and those of the other nouns in its prose."""
    form = book.forms(kind)[key]
    loot = [word for goods in form.loot.values() for word in goods.words]
    names = topics.roots(" ".join((form.name, *book.kind(kind).words, *form.words, *loot)))
    nouns = ["".join(found) for found in re.findall(_SUBJECT, _description(form))]
    subjects = topics.roots(" ".join((*nouns, *form.parts))) - names
    return names, subjects | topics.roots(" ".join(form.hobby))


def adult(jib: Jib, noun: str) -> Name | None:
    """What to call this piece of scenery, if it is a grown person."""
    word, owner = parts.word(noun), jib.thing(noun)
    pronoun = "either" if word.istitle() else _listed(jib, word)
    if not pronoun or (owner and jib.is_a(owner, "young")):
        return None
    if pronoun == "either":
        pronoun = he_or_she(_description(jib.form(owner)) if owner else "") or "he"
    name = word if word.istitle() else f"the {word}"
    return Name(name, "she" if pronoun == "she" else "he" if pronoun == "he" else "they")


def he_or_she(text: str) -> str:
    """Whichever the text uses first."""
    told = re.search(_HE_OR_SHE, text)
    return told[1].lower() if told else ""


def is_a_child(jib: Jib, noun: str) -> bool:
    return parts.is_scenery(jib, noun) and bool(
        topics.match(parts.word(noun), jib.book.topics["young"])
    )


def is_a_beast(jib: Jib, noun: str) -> bool:
    sorts = jib.book.words.sorts
    return bool(topics.match(parts.word(noun), (*sorts["animal"], *sorts["bird"])))


def _listed(jib: Jib, word: str) -> str:
    """The heading that the vocabulary has this person under, or `they` for several."""
    people = jib.book.words.people
    singulars = {word.removesuffix("s"), word.removesuffix("es"), word.replace("men", "man")}
    for pronoun, words in people.items():
        if word in words:
            return pronoun
    return "they" if any(singulars.intersection(words) for words in people.values()) else ""


def _description(form: Form) -> str:
    return " ".join(line.text for line in (*form.look, *form.scene, *form.talk))

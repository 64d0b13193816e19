"""People whom the prose mentions. They are part of the mark that they belong to."""

import re

from adventure.actions import Action
from adventure.catalog import word_lists
from adventure.events import Name
from adventure.rules import looking
from adventure.rules.jib import Jib
from adventure.rules.state import Thing

DEALINGS = frozenset(
    {"talk", "ask", "say", "flatter", "insult", "threaten", "patter", "distract", "lecture"}
    | {"give", "show", "photograph", "nick", "work", "mug", "fight", "throw"}
)
PEACEMAKING = ("patter", "flatter", "say", "ask")
PANES = ("window", "windows", "glass", "pane", "display")
_HE_OR_SHE = re.compile(r"\b(s?he)\b", re.IGNORECASE)


def redirected(jib: Jib, action: Action) -> Action:
    """The action aimed at the thing whose description has the word that it was aimed at."""
    if jib.danger == "crowd" and jib.crowd and action.verb in PEACEMAKING:
        # The poets are part of their café, until they get up and come for him.
        source = jib.thing(action.target)
        if source and "roused" in source.done:
            return action._replace(target=jib.crowd.id)
    driver = jib.thing(action.actor)
    if driver and jib.is_a(driver, "ride") and action.verb in ("ride", "go"):
        return Action("ride", driver.id)
    if not action.target.startswith(looking.MENTIONED):
        return action
    word, owner = looking.scenery_word(action.target), None
    if action.verb in ("smash", "throw") and word in PANES:
        owner = jib.thing_that_is("glass")
    elif action.verb in DEALINGS and _listed(jib, word):
        # The geezer may speak of his nurse, but he is not her.
        other_sex = {"he": "she", "she": "he"}.get(_listed(jib, word))
        people = (
            thing
            for thing in reversed(jib.things)
            if jib.is_a(thing, "person") and jib.name(thing).pronoun != other_sex
        )
        owner = next((thing for thing in people if _mentions(jib, thing, word)), None)
    return action._replace(target=owner.id) if owner else action


def adult(jib: Jib, noun: str) -> Name | None:
    """What to call this piece of scenery, if it is a grown person."""
    word, owner = looking.scenery_word(noun), jib.thing(noun)
    pronoun = _listed(jib, word)
    if not pronoun or (owner and jib.is_a(owner, "young")):
        return None
    if pronoun == "either":
        told = _HE_OR_SHE.search(_description(jib, owner)) if owner else None
        pronoun = told[1].lower() if told else "he"
    return Name(f"the {word}", "she" if pronoun == "she" else "he" if pronoun == "he" else "they")


def _listed(jib: Jib, word: str) -> str:
    """The heading that the vocabulary has this person under, or `they` for several."""
    people = word_lists.nouns(jib.book.catalog).people
    singulars = {word.removesuffix("s"), word.removesuffix("es"), word.replace("men", "man")}
    for pronoun, words in people.items():
        if word in words:
            return pronoun
    return "they" if any(singulars.intersection(words) for words in people.values()) else ""


def _description(jib: Jib, thing: Thing) -> str:
    form = jib.form(thing)
    return " ".join(line.text for line in (*form.look, *form.scene, *form.talk))


def _mentions(jib: Jib, thing: Thing, word: str) -> bool:
    return bool(re.search(rf"\b{re.escape(word)}\b", _description(jib, thing), re.IGNORECASE))

"""Second thoughts about who or what is meant, once the verb is known."""

from adventure.actions import Action, Missing, Preview, Refusal
from adventure.mode import Noun
from adventure.parser.grammar import Filled
from adventure.parser.lookup import FOES, Lookup
from adventure.parser.names import ITEM, Found, is_peopled, scenery
from adventure.parser.words import singular


def as_audience(found: Found) -> Found:
    """Spoken to, `everyone` is the crowd, or else the first who will listen."""
    people = [each for each in found.candidates if found.every and "person" in each.noun.tags]
    foes = [each for each in found.candidates if found.every and each.noun.tags & FOES]
    return Found((foes or people)[:1]) if foes or people else found


def whoever_else(action: Action, filled: Filled, noun: Noun, lookup: Lookup) -> str:
    """If the last thing mentioned will not do, `hit them` means the trouble, or the last people."""
    deaf = action.verb in lookup.language.sets["spoken"] and not noun.tags & {"person", "animal"}
    source = action.using if filled.slot.kind == "T" and action.verb in ("nick", "take") else ""
    if lookup.names.has_tag(source, "person") and source not in (noun.id, noun.owner):
        return source  # `lift it off him` robs him, whatever was last called `it`.
    if action.verb in lookup.language.sets["in_earnest"] and noun.tags.isdisjoint(ITEM):
        aimed = filling(action, filled, noun)
        mentioned = filter(None, map(lookup.names.by_id.get, reversed(lookup.memory.mentioned)))
        items = (each for each in mentioned if not each.tags.isdisjoint(("held", "loose")))
        fitting = (each.id for each in items if lookup.acts(filling(action, filled, each)))
        if noun.name.pronoun == "it" and not lookup.acts(aimed) and (item := next(fitting, "")):
            return item  # `eat it`, at the stall that has just sold it.
    if filled.slot.kind != "T" or (not deaf and lookup.possible(filling(action, filled, noun))):
        return ""
    if not lookup.mode.alarm():
        spoken_of = filter(None, map(lookup.names.by_id.get, reversed(lookup.memory.mentioned)))
        people = (each for each in spoken_of if _may_stand_in(each, noun))
        return next(
            (each.id for each in people if lookup.possible(filling(action, filled, each))), ""
        )
    # An everyday verb picks no target for itself, so a kick goes where a punch would.
    aimed = Action("fight") if action.verb == "kick" else action._replace(target="")
    preview = lookup.preview(aimed)
    return next(iter(preview.options), "") if isinstance(preview, Missing) else _aim(preview)


def _may_stand_in(other: Noun, noun: Noun) -> bool:
    """A café has people in it to be `them`, and any other man is likelier than Rudd to be hit."""
    if "friend" in noun.tags:
        return "person" in other.tags and other.name.pronoun in ("he", "it")
    return is_peopled(other) and "person" not in noun.tags and noun.name.pronoun == "they"


def _aim(preview: Preview | Refusal) -> str:
    return preview.action.target if isinstance(preview, Preview) else ""


def as_typed(noun: Noun, word: str, action: Action, filled: Filled, lookup: Lookup) -> Noun:
    """It is the peacock that is stroked and not its hedge, and the soprano and not her café."""
    if not noun.tags.isdisjoint((*ITEM, "way", "self")):
        return noun
    somebody = singular(word) in lookup.thesaurus.people or word in lookup.names_told
    if "scenery" in noun.tags and noun.id[0] != "~" and (word in noun.words[1:] or somebody):
        owner = noun.owner
    elif somebody and "scenery" not in noun.tags and noun.name.pronoun in ("it", "they"):
        owner = noun.id
    else:
        return noun
    mention = scenery(lookup.names_told.get(word, word))
    meant = mention._replace(id=f"{owner}/{mention.id}") if owner else mention
    plain, other = (lookup.preview(filling(action, filled, each)) for each in (noun, meant))
    idle = not (isinstance(plain, Missing) or (isinstance(plain, Preview) and plain.acts))
    return meant if idle and isinstance(other, Preview) and not other.acts else noun


def filling(action: Action, filled: Filled, noun: Noun) -> Action:
    if filled.slot.kind == "T":
        return action._replace(target=noun.id)
    return action._replace(using=noun.id)

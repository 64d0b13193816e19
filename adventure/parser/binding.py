"""Fills the slots of a grammar match with nouns, and asks the rules when there is a choice."""

from typing import NamedTuple

from adventure.actions import Action, Missing, Preview, Refusal
from adventure.events import holds
from adventure.mode import Noun
from adventure.parser.context import is_somebody_else, likeliest_of
from adventure.parser.grammar import Filled, Match
from adventure.parser.lookup import FOES, SELF, Lookup
from adventure.parser.names import ITEM, Candidate, Fit, Found, is_peopled, scenery, settle
from adventure.parser.words import JOINS, QUOTES, Clause, Words, singular, words_of

FIELDS = {"T": "target", "U": "using"}


class Parse(NamedTuple):
    actions: tuple[Action, ...]
    text: str
    end: int
    """Where in the text the next command begins."""
    guessed: bool = False
    loose: bool = False
    """It is a stretch, so other readings are worth a look."""
    doubted: bool = False
    shown: bool = False
    """Its text is a rewording, which the player should see."""
    misspelt: bool = False
    chatter: bool = False
    """It had no verb of the game's, and is only a remark or the name of something."""


class Failure(NamedTuple):
    kind: str
    """verb, noun, extra, pronoun, which, nothing, one_at_a_time, not_here or long."""
    clause: Clause
    start: int = 0
    stop: int = 1
    """The words at fault."""
    options: tuple[Noun, ...] = ()

    @property
    def final(self) -> bool:
        """Every word was understood, so rewording the command would not help."""
        return self.kind not in ("verb", "noun", "extra", "pronoun")


class Draft(NamedTuple):
    """A match whose every slot refers to something."""

    match: Match
    action: Action
    nouns: tuple[tuple[Filled, list[Found]], ...]
    end: int

    @property
    def looseness(self) -> int:
        """Nothing if each noun went by a name of its own."""
        if not self.nouns:
            return 0
        fits = [
            min(c.fit for c in f.candidates) for _, fs in self.nouns for f in fs if f.candidates
        ]
        worst = max(fits, default=Fit.NAME)
        return 0 if worst < Fit.LOOSELY else worst

    @property
    def rank(self) -> tuple[int, int]:
        """The likeliest is least. Any real noun is likelier than the same words as free text."""
        free = any(filled.slot.kind in "WA" for filled in self.match.slots)
        return -self.match.fixed, max(2 * self.looseness, free * (2 * Fit.LOOSELY + 1))


def draft(match: Match, clause: Clause, lookup: Lookup, actor: str) -> Draft | Failure | None:
    """None means that the rule does not apply after all: `take T:way` to a wallet."""
    sense = match.sense
    words = " ".join(match.phrase) if sense.family else sense.rule.words
    count, end = 0, clause.end
    nouns = []
    failure = None
    for filled in match.slots:
        slot, start, stop = filled
        if slot.kind in "WA" and not _begins_well(clause.words[start:], slot.tags, lookup):
            return None
        if slot.kind == "W":
            words, end = _rest_of_line(clause, start)
        elif slot.kind == "A":
            words = words or clause.typed(start, stop)
        elif slot.kind == "N":
            count = stop - start == 1 and (lookup.number(clause.words[start]) or 0)
            # `give one to Rudd` is no sum of money.
            if not count or clause.words[start : start + 2] == ("one", "to"):
                return None
        elif slot.kind in FIELDS:
            # In `is that wallet real`, `that` is no pronoun.
            pointing = clause.words[stop - 1] in lookup.language.sets["determiner"]
            if (
                pointing
                and clause.words[stop:]
                and lookup.names.literal(clause.words[stop : stop + 1])
            ):
                return None
            found = lookup.find_all(clause.words[start:stop])
            if found and stop - start == 1 and sense.verb in lookup.language.sets["attending"]:
                found = [_as_the_story_has_it(found[0], clause.words[start], lookup)]
            if sense.rule.afar and not slot.tags and _is_absent(found, sense.verb):
                vague = sense.verb == "go" and clause.words[stop - 1] in ("place", "one", "thing")
                way = lookup.glimpsed(clause.words[start:stop], partly=vague)
                found = [Found([Candidate(Fit.KIND, way)])] if way else found
            if found and slot.tags:
                found = [_having(each, slot.tags) for each in found]
            if slot.tags and not (found and all(each.candidates for each in found)):
                return None
            if found:
                nouns.append((filled, found))
            else:
                failure = failure or _blame(clause, start, stop, lookup)
    implied = lookup.names.literal(words_of(sense.rule.target)) if sense.rule.target else []
    if sense.rule.target and not implied:
        return Failure("not_here", clause, 0, len(clause.words))
    action = Action(sense.verb, settle(implied)[0].id if implied else "", "", words, count, actor)
    return failure or Draft(match, action, tuple(nouns), end)


def _as_the_story_has_it(found: Found, word: str, lookup: Lookup) -> Found:
    """To look at or speak to `the citizen`, he need not choose between two shops."""
    if found.every or found.vague or singular(word) not in lookup.thesaurus.people:
        return found
    real = [each.noun for each in found.candidates if "scenery" not in each.noun.tags]
    if not real or any(each.fit == Fit.SYNONYM for each in found.candidates):
        return found
    if not all(is_somebody_else(noun, word, lookup) for noun in real):
        return found
    parts = [each for each in found.candidates if "scenery" in each.noun.tags]
    return Found(parts or [Candidate(Fit.SCENERY, scenery(word))])


def _begins_well(words: Words, names: tuple[str, ...], lookup: Lookup) -> bool:
    sets = lookup.language.sets
    return all((bool(words) and words[0] in sets[n.lstrip("!")]) != (n[0] == "!") for n in names)


def _is_absent(found: list[Found] | None, verb: str) -> bool:
    """To a man on the move, a stall down the street is likelier than a kiosk beside him."""
    if not found or any(each.noun.id[0] == "~" for each in found[0].candidates):
        return True
    return verb in ("go", "enter") and all(
        "scenery" in noun.tags or (verb == "go" and fit == Fit.SYNONYM and "way" not in noun.tags)
        for fit, noun in found[0].candidates
    )


def _having(found: Found, tags: tuple[str, ...]) -> Found:
    fitting = [c for c in found.candidates if any(holds((tag,), c.noun.tags) for tag in tags)]
    # A real thing that lacks the tag is not passed over for a vaguer one that has it.
    best = min((c.fit for c in found.candidates if c.fit != Fit.SCENERY), default=Fit.SCENERY)
    return found._replace(candidates=[c for c in fitting if c.fit <= best])


def _rest_of_line(clause: Clause, start: int) -> tuple[str, int]:
    """The player's own words, untouched, and where they end."""
    text, begins = clause.text, clause.spans[start - 1][1]
    rest = text[begins:]
    if start == len(clause.words):
        following = rest.split(maxsplit=1)
        chained = not following or following[0].lower() in ("then", "and", "&", ".", ",", ";")
        if chained or not rest[0].isspace():
            return "", clause.end
    words = rest.lstrip(" \t,:")
    if words[:1] in QUOTES:
        for at, letter in enumerate(words[1:], 1):
            if letter in QUOTES:
                return words[1:at], len(text) - len(words) + at + 1
    return words.strip().lstrip(QUOTES), len(text)


def _blame(clause: Clause, start: int, stop: int, lookup: Lookup) -> Failure:
    """Points at the word that means nothing here or, if each does, at the whole phrase."""
    words = clause.words
    for at in range(start, stop):
        if not lookup.knows(words[at]):
            return Failure("noun", clause, at, at + 1)
    if stop - start == 1 and words[start] in lookup.language.common.pronouns:
        return Failure("pronoun", clause, start, stop)
    while words[start] in JOINS and start + 1 < stop:
        start += 1
    return Failure("noun", clause, start, stop)


def bind(draft: Draft, clause: Clause, lookup: Lookup) -> Parse | Failure:
    """Narrows each slot to one noun, or to several for a list or ALL."""
    rule = draft.match.sense.rule
    prefer = {"T": rule.prefer_target, "U": rule.prefer_using}
    nouns = [(filled, found) for filled, found in draft.nouns if not _idle(draft, filled, found)]
    guessed = False
    if draft.action.verb in (*lookup.language.sets["spoken"], "say", "order"):
        heard = [(filled, list(map(_as_audience, listed))) for filled, listed in nouns]
        nouns, guessed = heard, heard != nouns
    # Each slot is judged with the likeliest noun standing in the other.
    action = draft.action
    for filled, listed in nouns:
        if listed[0].candidates:
            likeliest = settle(listed[0].candidates, prefer[filled.slot.kind])[0]
            action = _with(action, filled, likeliest)
    actions = [action]
    for filled, listed in nouns:
        chosen: list[tuple[Noun, int]] = []
        for found in listed:
            if found.every and (rule.all or len(found.candidates) != 1):
                if not rule.all:
                    return Failure("one_at_a_time", clause, filled.start, filled.stop)
                covered = _every(found, rule.all, action, filled, lookup)
                if not covered and "both" in clause.words and len(found.candidates) == 2:
                    covered = [(each.noun, 0) for each in found.candidates]
                if covered or not (found.some_kind and found.candidates):
                    chosen += covered
                    continue
                guessed = len(found.candidates) > 1
            options, displaced = _choose(found, prefer[filled.slot.kind], action, filled, lookup)
            noun = options[0]
            if len(options) > 1:
                start, stop = _part_of_list(clause, filled, listed.index(found), len(listed))
                told = clause.words if len(listed) == 1 else ()
                meant = likeliest_of(options, clause.words[start:stop], told, lookup)
                if meant is None:
                    return Failure("which", clause, start, stop, tuple(options))
                noun = meant
                displaced = lookup.memory.dealt_with not in (noun.id, noun.owner or noun.id)
            guessed |= is_peopled(noun) and found.candidates[0].fit == Fit.TOLD
            guessed |= displaced or (found.vague and "friend" in noun.tags)
            # Hitting a shop's dummy, or kicking a ball at a man, may not mean what it comes to.
            source = filled.slot.kind == "U" and action.verb in ("take", "nick")
            if "scenery" in noun.tags and not source:
                guessed |= bool(noun.owner) or filled.slot.kind == "U" or noun.id[0] == "~"
            pocket = singular(clause.words[-1]) == "pocket"
            if (found.vague or pocket) and action.verb == "nick" and "scenery" in noun.tags:
                noun = lookup.names.by_id.get(noun.owner, noun)
            if found.vague and (other := _whoever_else(action, filled, noun, lookup)):
                noun, guessed = lookup.names.by_id.get(other, noun), True
            # In the heat of it, `hit them again` must not mean police who have only just come.
            anew = "police" in noun.tags and noun.id != lookup.memory.dealt_with
            guessed |= anew and found.vague and words_of(lookup.memory.last)[:1] == clause.words[:1]
            if action.verb not in (*lookup.language.sets["looking"], "order") and len(listed) == 1:
                noun = _as_typed(noun, clause.words[filled.stop - 1], action, filled, lookup)
            lot = found.every or (found.plural and "held" in noun.tags and bool(rule.all))
            chosen.append((noun, found.number or (noun.count if lot and noun.count > 1 else 0)))
        if not chosen:
            return Failure("nothing", clause, 0, 1)
        if len(chosen) > 1 and len(actions) > 1:
            return Failure("one_at_a_time", clause, filled.start, filled.stop)
        actions = [
            _with(each, filled, noun)._replace(count=count or each.count)
            for each in actions
            for noun, count in chosen
        ]
    if draft.match.sense.family and action.using and not action.target:
        actions = [each._replace(target=each.using, using="") for each in actions]
    # `follow me` and `throw a coin in the fountain` (whose coins are its own) are idioms.
    odd = action.target in SELF or action.target == action.using != ""
    return Parse(tuple(actions), clause.text, draft.end, guessed, odd or bool(draft.looseness))


def _as_audience(found: Found) -> Found:
    """Spoken to, `everyone` is the crowd, or else the first who will listen."""
    people = [each for each in found.candidates if found.every and "person" in each.noun.tags]
    foes = [each for each in found.candidates if found.every and each.noun.tags & FOES]
    return Found((foes or people)[:1]) if foes or people else found


def _whoever_else(action: Action, filled: Filled, noun: Noun, lookup: Lookup) -> str:
    """If the last thing mentioned will not do, `hit them` means the trouble, or the last people."""
    deaf = action.verb in lookup.language.sets["spoken"] and not noun.tags & {"person", "animal"}
    if filled.slot.kind != "T" or (not deaf and lookup.possible(_with(action, filled, noun))):
        return ""
    if not lookup.mode.alarm():
        spoken_of = filter(None, map(lookup.names.by_id.get, reversed(lookup.memory.mentioned)))
        people = (each for each in spoken_of if _may_stand_in(each, noun))
        return next(
            (each.id for each in people if lookup.possible(_with(action, filled, each))), ""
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


def _as_typed(noun: Noun, word: str, action: Action, filled: Filled, lookup: Lookup) -> Noun:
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
    plain, other = (lookup.preview(_with(action, filled, each)) for each in (noun, meant))
    idle = not (isinstance(plain, Missing) or (isinstance(plain, Preview) and plain.acts))
    return meant if idle and isinstance(other, Preview) and not other.acts else noun


def _idle(draft: Draft, filled: Filled, found: list[Found]) -> bool:
    """A limb is how a thing is done, as in `wave hand` and `hit him with my fist`."""
    means = filled.slot.kind == "U" and len(draft.nouns) > 1
    return found[0].limb and (means or draft.match.sense.family)


def _with(action: Action, filled: Filled, noun: Noun) -> Action:
    if filled.slot.kind == "T":
        return action._replace(target=noun.id)
    return action._replace(using=noun.id)


def _choose(
    found: Found, prefer: tuple[str, ...], action: Action, filled: Filled, lookup: Lookup
) -> tuple[list[Noun], bool]:
    """The nouns still in question, and whether the rules turned down a likelier one."""
    likeliest = settle(found.candidates, prefer)
    if len(found.candidates) == 1 or (
        len(likeliest) == 1 and lookup.possible(_with(action, filled, likeliest[0]))
    ):
        return likeliest, False
    allowed = [c for c in found.candidates if lookup.possible(_with(action, filled, c.noun))]
    if any("scenery" not in noun.tags for noun in likeliest):
        allowed = [each for each in allowed if "scenery" not in each.noun.tags]
    if not allowed:
        return likeliest[:1], False
    options = _obvious(settle(allowed, prefer), lookup)
    if options[0] in likeliest:
        return options, False
    # `sell watch` is refused for the watch, and is no offer of something else to the watch stall.
    if isinstance(lookup.preview(_with(action, filled, options[0])), Missing):
        ranked = {noun.id: fit for fit, noun in found.candidates}
        if ranked[likeliest[0].id] < ranked[options[0].id] or likeliest[0].owner == options[0].id:
            return likeliest[:1], False
    return options, True


def _obvious(options: list[Noun], lookup: Lookup) -> list[Noun]:
    """The trouble before any bystander, and the stones before their heap."""
    foes = [noun for noun in options if noun.tags & FOES]
    if foes and options[1:] and lookup.mode.alarm():
        return foes
    rest = [noun for noun in options if "loose" not in noun.tags]
    if len(options) == 2 and len(rest) == 1 and rest[0].tags.isdisjoint(("person", "loot", "held")):
        return [noun for noun in options if noun not in rest]
    return options


def _every(
    found: Found, covers: tuple[str, ...], action: Action, filled: Filled, lookup: Lookup
) -> list[tuple[Noun, int]]:
    """What the verb is for and the rules allow or, failing that, one thing for them to refuse."""
    other = action.using if filled.slot.kind == "T" else action.target
    covered = [n for _, n in found.candidates if holds(covers, n.tags) and n.id != other]
    allowed = [noun for noun in covered if lookup.possible(_with(action, filled, noun))]
    return [(noun, noun.count if noun.count > 1 else 0) for noun in allowed or covered[:1]]


def _part_of_list(clause: Clause, filled: Filled, place: int, length: int) -> tuple[int, int]:
    if length == 1:
        return filled.start, filled.stop
    parts, start = [], filled.start
    for at in range(filled.start, filled.stop + 1):
        if at == filled.stop or clause.words[at] in JOINS:
            if at > start:
                parts.append((start, at))
            start = at + 1
    return parts[place]

"""Narrows a draft to one noun a slot, and asks the rules when there is a choice."""

from adventure.actions import Action, Missing
from adventure.events import holds
from adventure.mode import Noun
from adventure.parser.context import likeliest_of
from adventure.parser.drafts import Draft
from adventure.parser.grammar import Filled
from adventure.parser.lookup import FOES, SELF, Lookup
from adventure.parser.names import Fit, Found, is_peopled, settle
from adventure.parser.referents import as_audience, as_typed, filling, whoever_else
from adventure.parser.results import Failure, Parse
from adventure.parser.words import JOINS, Clause, singular, words_of


def bind(draft: Draft, clause: Clause, lookup: Lookup) -> Parse | Failure:
    """Narrows each slot to one noun, or to several for a list or ALL."""
    rule = draft.match.sense.rule
    prefer = {"T": rule.prefer_target, "U": rule.prefer_using}
    nouns = [(filled, found) for filled, found in draft.nouns if not _idle(draft, filled, found)]
    guessed = False
    if draft.action.verb in (*lookup.language.sets["spoken"], "say", "order"):
        heard = [(filled, list(map(as_audience, listed))) for filled, listed in nouns]
        nouns, guessed = heard, heard != nouns
    # Each slot is judged with the likeliest noun standing in the other.
    action = draft.action
    for filled, listed in nouns:
        if listed[0].candidates:
            likeliest = settle(listed[0].candidates, prefer[filled.slot.kind])[0]
            action = filling(action, filled, likeliest)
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
            # The `jar of money` may not be the money that he has.
            guessed |= {"held", "loot"} <= noun.tags and bool(draft.looseness)
            guessed |= is_peopled(noun) and found.candidates[0].fit == Fit.TOLD
            guessed |= displaced or (found.vague and "friend" in noun.tags)
            # Hitting a shop's dummy, or kicking a ball at a man, may not mean what it comes to.
            source = filled.slot.kind == "U" and action.verb in ("take", "nick")
            if "scenery" in noun.tags and not source:
                guessed |= bool(noun.owner) or filled.slot.kind == "U" or noun.id[0] == "~"
            pocket = singular(clause.words[-1]) == "pocket"
            if (found.vague or pocket) and action.verb == "nick" and "scenery" in noun.tags:
                noun = lookup.names.by_id.get(noun.owner, noun)
            if found.vague and (other := whoever_else(action, filled, noun, lookup)):
                noun, guessed = lookup.names.by_id.get(other, noun), True
            # In the heat of it, `hit them again` must not mean police who have only just come.
            anew = "police" in noun.tags and noun.id != lookup.memory.dealt_with
            guessed |= anew and found.vague and words_of(lookup.memory.last)[:1] == clause.words[:1]
            if action.verb not in (*lookup.language.sets["looking"], "order") and len(listed) == 1:
                noun = as_typed(noun, clause.words[filled.stop - 1], action, filled, lookup)
            lot = found.every or (found.plural and "held" in noun.tags and bool(rule.all))
            chosen.append((noun, found.number or (noun.count if lot and noun.count > 1 else 0)))
        if not chosen:
            return Failure("nothing", clause, 0, 1)
        if len(chosen) > 1 and len(actions) > 1:
            return Failure("one_at_a_time", clause, filled.start, filled.stop)
        actions = [
            filling(each, filled, noun)._replace(count=count or each.count)
            for each in actions
            for noun, count in chosen
        ]
    if draft.match.sense.family and action.using and not action.target:
        actions = [each._replace(target=each.using, using="") for each in actions]
    # `follow me` and `throw a coin in the fountain` (whose coins are its own) are idioms.
    odd = action.target in SELF or action.target == action.using != ""
    return Parse(tuple(actions), clause.text, draft.end, guessed, odd or bool(draft.looseness))


def _idle(draft: Draft, filled: Filled, found: list[Found]) -> bool:
    """A limb is how a thing is done, as in `wave hand` and `hit him with my fist`."""
    means = filled.slot.kind == "U" and len(draft.nouns) > 1
    return found[0].limb and (means or draft.match.sense.family)


def _choose(
    found: Found, prefer: tuple[str, ...], action: Action, filled: Filled, lookup: Lookup
) -> tuple[list[Noun], bool]:
    """The nouns still in question, and whether the rules turned down a likelier one."""
    likeliest = settle(found.candidates, prefer)
    if len(found.candidates) == 1 or (
        len(likeliest) == 1 and lookup.possible(filling(action, filled, likeliest[0]))
    ):
        return likeliest, False
    allowed = [c for c in found.candidates if lookup.possible(filling(action, filled, c.noun))]
    if any("scenery" not in noun.tags for noun in likeliest):
        allowed = [each for each in allowed if "scenery" not in each.noun.tags]
    if not allowed:
        return likeliest[:1], False
    options = _obvious(settle(allowed, prefer), lookup)
    if options[0] in likeliest:
        return options, False
    # `sell watch` is refused for the watch, and is no offer of something else to the watch stall.
    if isinstance(lookup.preview(filling(action, filled, options[0])), Missing):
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
    allowed = [noun for noun in covered if lookup.possible(filling(action, filled, noun))]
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

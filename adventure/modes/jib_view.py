"""What a front end is shown of a jib, and of how it ended."""

from adventure.actions import Action, Preview
from adventure.catalog.prose import label
from adventure.mode import Scope
from adventure.narration.narrator import Narrator, NarratorMemory
from adventure.narration.slots import fill
from adventure.narration.sums import note
from adventure.parser import command_for, phrases
from adventure.reply import Ending, Entry, JibView, Suggestion
from adventure.rules import deeds, looking, options, score, situation, strain
from adventure.rules.jib import Jib
from adventure.rules.offers import trains_in_reach

UNLISTED = frozenset({"scenery", "way", "self", "held"})


def view(jib: Jib, scope: Scope) -> JibView:
    state, book = jib.state, jib.book
    boor, typed = state.boor, phrases(scope)
    trains = situation.trains(book, state)
    in_reach = trains_in_reach(jib)
    leaves, share = next(iter(in_reach or trains[-1:]), (state.minute, 0))
    street = book.places(state.street.district)[state.street.place].name
    return JibView(
        mode="jib",
        title=f"{state.city.name} · {street}",
        status=_status(jib),
        suggestions=tuple(suggestion(jib, scope, each) for each in options.suggested(jib)),
        question=_question(jib),
        things=tuple(typed[noun.id] for noun in scope.nouns if noun.tags.isdisjoint(UNLISTED)),
        carrying=tuple(typed[item.id] for item in boor.items),
        city=state.city.name,
        street=street,
        clock=situation.clock(book, state.minute),
        minute=state.minute,
        train_in=leaves - state.minute,
        train_share=share,
        blocks=state.blocks,
        distance=max(state.city.distance, state.blocks),
        cash=boor.cash,
        take=situation.take(state),
        tale_points=score.tale_points(jib),
        heat=state.heat,
        max_heat=jib.tuning.max_heat,
        injuries=boor.injuries,
        chanting=bool(state.chant),
        danger=bool(jib.danger) and not state.ending,
        boor=boor.name,
        pockets=tuple(
            Entry(looking.listing(jib, item, priced=False), item.worth or None)
            for item in boor.items
        ),
        tales=_tales(jib),
        trains=tuple(Entry(situation.clock(book, minute), share) for minute, share in trains),
        out_of_reach=len(trains) - len(in_reach),
        critical=boor.critical,
        over=state.ending is not None,
    )


def suggestion(jib: Jib, scope: Scope, preview: Preview) -> Suggestion:
    action, catalog = preview.action, jib.book.catalog
    command = deed_wording(jib, scope, action) or command_for(catalog, action, scope)
    return Suggestion(command, note(catalog, preview), action)


def deed_wording(jib: Jib, scope: Scope, action: Action) -> str:
    thing = jib.thing(action.target)
    if not (thing and action.words.startswith(deeds.BY_KEY)):
        return ""
    deed = jib.kind(thing).deeds.get(action.words.removeprefix(deeds.BY_KEY))
    if deed is None:
        return ""
    spoken = action._replace(words=next(iter(deed.topic), ""))
    return deed.label or command_for(jib.book.catalog, spoken, scope)


def _question(jib: Jib) -> str | None:
    thing = jib.thing(jib.state.talk[0]) if jib.state.talk else None
    if thing is None or jib.state.talk is None:
        return None
    return fill(
        jib.kind(thing).nodes[jib.state.talk[1]].question, situation.facts(jib.book, jib.state)
    )


def _status(jib: Jib) -> tuple[str, ...]:
    state, boor = jib.state, jib.state.boor
    shown = {
        f"danger.{jib.danger}": bool(jib.danger) and not state.ending,
        "too_far": not state.ending and not trains_in_reach(jib),
        "chanting": state.chant == "plain",
        "old_chanting": state.chant == "old",
        "elated": state.city.won and state.minute < jib.printed.win_minutes,
        "drunk": situation.drunk(state),
        "hurt": boor.injuries > 0 and not boor.critical,
        "critical": boor.critical,
        "jinxed": boor.jinxed,
        "no_coat": not boor.coat,
        "juice": boor.juice > 0,
        "with_rudd": state.rudd.along,
        "promised": "promised" in state.flags,
    } | strain.statuses(jib)
    return tuple(label(jib.book.catalog, key) for key, on in shown.items() if on)


def _tales(jib: Jib) -> tuple[Entry, ...]:
    tales = (jib.book.tales[key] for key in jib.state.tales)
    return tuple(Entry(tale.title, tale.points) for tale in tales)


def ending(jib: Jib) -> Ending | None:
    state, catalog = jib.state, jib.book.catalog
    if state.ending is None:
        return None
    haul = [Entry(jib.name(item).text, item.worth) for item in situation.swag(state)]
    if gained := state.boor.cash - state.boor.start_cash:
        haul.append(Entry(label(catalog, "cash_gained" if gained > 0 else "cash_spent"), gained))
    news = jib.event("ending.headline", tags=score.front_page(jib))
    headline = Narrator(catalog, state.seed, NarratorMemory()).tell([news])
    return Ending(
        kind=state.ending,
        score=score.score(jib),
        title=label(catalog, f"ending.{state.ending}"),
        headline=headline[0].text,
        haul=tuple(haul),
        tales=_tales(jib),
        tale_keys=tuple(state.tales),
        take=situation.take(state),
        share=score.share(jib) if state.ending == "train" else 0,
        minute=state.minute,
    )

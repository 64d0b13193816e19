"""What changes nothing at the local: looking round, the accounts, the sheet and the table."""

from functools import partial

from adventure.actions import Action, Preview
from adventure.catalog.prose import label
from adventure.events import Event, Fact
from adventure.rules import scene_order, sheet
from adventure.rules.offers import glance
from adventure.rules.season import learning, syllabus
from adventure.rules.season.pub import KNACK, WARE, Pub


def examine(pub: Pub, action: Action) -> Preview:
    return glance(action._replace(verb="examine"), partial(_examine, pub, action.target))


def _examine(pub: Pub, noun: str) -> None:
    local, word = pub.book.local, noun.removeprefix("~")
    if not noun:
        pub.tell("local.look")
    elif noun.startswith(KNACK):
        syllabus.describe(pub, noun.removeprefix(KNACK))
    elif noun.startswith(WARE):
        key = noun.removeprefix(WARE)
        ware = local.wares[key]
        pub.tell("local.seen", lines=pub.book.goods[key].look, about=noun)
        pub.tell("local.ware", what=pub.name(noun), n=ware.price, effect=ware.effect)
    elif noun in local.fittings:
        pub.tell("local.seen", lines=local.fittings[noun].look, about=noun)
    else:
        pub.tell("local.only_mentioned", word=word)


def inventory(pub: Pub, action: Action) -> Preview:
    def run() -> None:
        pub.tell("local.accounts")
        for key in pub.state.kit:
            name, effect = pub.name(WARE + key), pub.book.local.wares[key].effect
            pub.tell("sheet.burden", title=name, effect=effect)

    return glance(action, run)


def show_sheet(pub: Pub, action: Action) -> Preview:
    def run() -> None:
        state, season = pub.state, pub.season
        pub.tell("local.who", needs=state.save_needs)
        pub.happenings += sheet.listing(pub.book, pub.levels, learning.timetable(pub))
        pub.tell("sheet.speed", n=scene_order.speed_factor(pub.levels))
        for trouble in (season.troubles[key] for key in state.troubles):
            pub.tell("sheet.burden", title=trouble.title, effect=trouble.effect)
        if state.thumb:
            pub.tell("sheet.burden", title=season.thumb.title, effect=season.thumb.effect)

    return glance(action, run)


def table(pub: Pub, action: Action) -> Preview:
    """The results so far, and the fixtures to come."""

    def run() -> None:
        fixtures = pub.season.fixtures
        for number, result in enumerate(pub.state.results, 1):
            how = label(pub.book.catalog, f"ending.{result.ending}")
            place = fixtures[result.fixture].title
            pub.tell("local.result", number=number, place=place, how=how, n=result.score)
        for number, key in enumerate(pub.to_play, len(pub.state.results) + 1):
            fixture = fixtures[key]
            pub.tell("local.to_come", number=number, place=fixture.title, effect=fixture.effect)
        pub.tell("local.standing", n=pub.score)

    return glance(action, run)


def gesture(pub: Pub, action: Action) -> Preview:
    """Everyday verbs are answered, and change nothing."""
    noun = action.target
    facts: dict[str, Fact] = {"verb": action.words or action.verb}
    event = pub.event(f"gestures.{action.verb}_at" if noun else f"gestures.{action.verb}")
    tags = {"home"}
    if noun:
        fitting = pub.book.local.fittings.get(noun)
        tags.update(f"is:{tag}" for tag in (fitting.tags if fitting else ("thing",)))
        facts |= {"thing": pub.name(noun), "heads": 1}
    told = Event(event.key, {**event.facts, **facts}, frozenset(tags))
    return glance(action, lambda: pub.happenings.append(told))

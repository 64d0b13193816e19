"""The sheet, for those who ask: in a street or at the local."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from adventure.actions import Action, Preview
from adventure.catalog.book import Book
from adventure.catalog.deeds import Skill
from adventure.catalog.prose import label
from adventure.events import Event
from adventure.rules import checks, knacks, police, scene_order, strain
from adventure.rules.jib import Jib
from adventure.rules.offers import glance
from adventure.rules.state import Away

SEPARATOR = " · "
MOMENTS: dict[Skill, tuple[str, ...]] = {
    "nick": ("pocket", "stall", "table"),
    "patter": ("pocket", "crowd"),
    "legging": ("crowd",),
}
"""The sums that are worth showing."""


def level_of(levels: knacks.Levels, key: str) -> str:
    level = levels.attributes.get(key) or levels.knacks[key]
    return f"{levels.name(key)} {level}"


def studying(book: Book, key: str, number: int) -> Event:
    """A knack that will be ready for this fixture, or for none if it is 0."""
    what, fixtures = book.knacks.knacks[key].name, list(book.season.fixtures.values())
    if not number:
        return Event("sheet.studying_late", {"what": what})
    place = fixtures[number - 1].title
    return Event("sheet.studying", {"what": what, "n": number, "of": len(fixtures), "place": place})


def listing(book: Book, levels: knacks.Levels, studies: dict[str, int]) -> Iterator[Event]:
    attributes = [level_of(levels, key) for key in levels.attributes]
    first, second = map(levels.name, levels.primaries)
    yield Event(
        "sheet.attributes", {"what": SEPARATOR.join(attributes), "one": first, "other": second}
    )
    yield Event(
        "sheet.knacks", {"what": SEPARATOR.join(map(partial(level_of, levels), levels.knacks))}
    )
    for key, number in studies.items():
        yield studying(book, key, number)
    for skill in get_args(Skill):
        for moment in MOMENTS[skill]:
            pick = levels.pick(skill, moment)
            terms = " + ".join(f"{name} {value}" for name, value in pick.terms)
            what = label(book.catalog, f"sheet.{skill}.{moment}")
            yield Event("sheet.sum", {"what": what, "n": pick.total, "terms": terms})


def sheet(jib: Jib, action: Action) -> Preview:
    return glance(action, partial(_tell, jib))


def _tell(jib: Jib) -> None:
    state, levels = jib.state, knacks.of(jib.book, jib.state)
    background = jib.book.backgrounds[state.boor.background]
    jib.tell("look.who", title=background.title, effect=background.effect)
    if state.boor.debt:
        jib.tell("look.debt")
    if state.city.twist:
        day = jib.book.twists[state.city.twist]
        jib.tell("opening.twist", title=day.title, effect=day.effect)
    nick, patter, legging = (checks.check(jib, skill, None).bonus for skill in get_args(Skill))
    jib.tell("look.skills", nick=nick, patter=patter, legging=legging)
    save = police.save_odds(jib)
    jib.tell("look.save", needs=save.needs, bonus=f"{save.bonus:+}", n=round(100 * save.chance))
    jib.happenings += listing(jib.book, levels, state.away.studies if state.away else {})
    if state.away:
        _tell_season(jib, state.away, levels)
    jib.tell("sheet.how")


def _tell_season(jib: Jib, away: Away, levels: knacks.Levels) -> None:
    season = jib.book.season
    troubles = [season.troubles[key] for key in away.troubles] + [season.thumb] * away.thumb
    for each in (season.fixtures[away.fixture], *troubles):
        jib.tell("sheet.burden", title=each.title, effect=each.effect)
    if away.instalment:
        jib.tell("sheet.instalment", n=away.instalment)
    jib.tell("sheet.speed", n=scene_order.speed_factor(levels) + checks.perk(jib, "speed"))
    strains = {*strain.penalties(jib, "nick"), *strain.penalties(jib, "patter")}
    for name, value in sorted(strains):
        if value:
            jib.tell(f"sheet.{name}", n=-value)
    jib.tell("sheet.history", n=away.history)

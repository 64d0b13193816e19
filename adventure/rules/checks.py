"""What the Boor attempts: the modifiers that count, the dice he gets, and the roll."""

from adventure.catalog.deeds import Skill
from adventure.catalog.things import Stat
from adventure.dice import Modifier, Odds, Roll, under
from adventure.rules import flukes, knacks, scene_order, situation, strain
from adventure.rules.jib import Jib
from adventure.rules.state import Chant, Thing

WHOLE = 4


def perks(jib: Jib, stat: Stat) -> list[Modifier]:
    """What his background, his kit, his knacks and the city add to a number."""
    boor, twist = jib.state.boor, jib.state.city.twist
    found = []
    if bonus := jib.book.backgrounds[boor.background].bonuses.get(stat):
        found.append(Modifier(boor.background, bonus))
    for item in boor.items:
        goods = jib.goods(item)
        if stat in goods.bonuses and (item.worn or "wear" not in goods.tags):
            found.append(Modifier(item.key, goods.bonuses[stat]))
    if twist and (bonus := jib.book.twists[twist].bonuses.get(stat)):
        found.append(Modifier(twist, bonus))
    if jib.state.away:
        found += _season_perks(jib, stat)
    return found


def _season_perks(jib: Jib, stat: Stat) -> list[Modifier]:
    away, season = jib.state.away, jib.book.season
    assert away is not None
    sources = [season.fixtures[away.fixture], *(season.troubles[key] for key in away.troubles)]
    sources += [season.thumb] * away.thumb
    found = [Modifier(each.title, each.bonuses[stat]) for each in sources if stat in each.bonuses]
    lent = knacks.of(jib.book, jib.state).lent.get(stat, ())
    return [*lent, *found, *scene_order.opening(jib, stat)]


def perk(jib: Jib, stat: Stat) -> int:
    return sum(modifier.value for modifier in perks(jib, stat))


def edge(jib: Jib, *, favoured: bool = False, hindered: bool = False, song: Chant = "") -> int:
    """Advantage never stacks, and Disadvantage takes one die off it.

    `song` is a chant that the attempt itself strikes up.
    """
    state, song = jib.state, song or jib.state.chant
    elated = state.city.won and state.minute < jib.printed.win_minutes
    best = 2 if song == "old" else int(favoured or elated or bool(song))
    return best - (hindered or state.boor.jinxed)


def check(jib: Jib, skill: Skill, thing: Thing | None, *extras: Modifier, song: Chant = "") -> Odds:
    """The odds of a Nick, Patter or Legging It check, made on this thing."""
    state = jib.state
    moment = (jib.kind(thing).moment if thing else "") or knacks.NO_MOMENT
    pick = knacks.of(jib.book, state).pick(skill, moment)
    modifiers = [Modifier("knack", pick.total), *perks(jib, skill), *strain.penalties(jib, skill)]
    if situation.drunk(state):
        birthday = state.boor.background == "birthday"
        drink = (jib.tuning.birthday_drunk if birthday else jib.tuning.drunk)[skill]
        modifiers.append(Modifier("drunk", min(drink + perk(jib, "steady"), max(drink, 0))))
    if skill == "patter" and thing:
        modifiers.append(Modifier("impression", thing.impression))
    if song and state.chant and state.chant_kept:
        modifiers.append(Modifier("kept_up", jib.book.knacks.kept_up))
    odds = under(skill, [*modifiers, rudds_help(jib), *extras], edge(jib, song=song))
    return odds._replace(parts=pick.terms)


def attempt(jib: Jib, odds: Odds, subject: str) -> Roll:
    """Every roll that the Boor makes for himself comes through here, and spends a jinx."""
    jib.state.boor.jinxed = False
    roll = jib.roll(odds, subject)
    if odds.name == "patter" and roll.success:
        jib.count("patters")
    if odds.name == "legging":
        strain.tire(jib)
    if odds.parts:
        jib.state.rudd.helping = False
        if roll.kept == odds.sides:
            flukes.befall(jib, roll, subject)
    return roll


def quarters(roll: Roll) -> int:
    """How many quarters of a prize that divides a check wins: 0, −1 and −2 are near misses."""
    return min(max(roll.total + WHOLE - 1, 0), WHOLE)


def rudds_knack(jib: Jib) -> int:
    """The level of the one knack that he adds. It grows on every jib that he gets home from."""
    return jib.tuning.rudd_help + (jib.state.away.rudd_levels if jib.state.away else 0)


def rudds_help(jib: Jib) -> Modifier:
    return Modifier("rudd", rudds_knack(jib) if jib.state.rudd.helping else 0)

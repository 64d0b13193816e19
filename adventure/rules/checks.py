"""What the Boor attempts: the modifiers that count, the dice he gets, and the roll."""

from adventure.catalog.deeds import Skill
from adventure.catalog.things import Stat
from adventure.dice import Modifier, Odds, Roll, under
from adventure.rules import situation
from adventure.rules.jib import Jib
from adventure.rules.state import Chant, Thing

WHOLE = 4


def perks(jib: Jib, stat: Stat) -> list[Modifier]:
    """What his background, his kit and the day's twist add to a number."""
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
    return found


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
    modifiers = [Modifier("knack", jib.tuning.skills[skill]), *perks(jib, skill)]
    if situation.drunk(jib.state):
        birthday = jib.state.boor.background == "birthday"
        table = jib.tuning.birthday_drunk if birthday else jib.tuning.drunk
        modifiers.append(Modifier("drunk", table[skill]))
    if skill == "patter" and thing:
        modifiers.append(Modifier("impression", thing.impression))
    return under(skill, [*modifiers, *extras], edge(jib, song=song))


def attempt(jib: Jib, odds: Odds, subject: str) -> Roll:
    """Every roll that the Boor makes for himself comes through here, and spends a jinx."""
    jib.state.boor.jinxed = False
    roll = jib.roll(odds, subject)
    if odds.name == "patter" and roll.success:
        jib.count("patters")
    return roll


def quarters(roll: Roll) -> int:
    """How many quarters of a prize that divides a check wins: 0, −1 and −2 are near misses."""
    return min(max(roll.total + WHOLE - 1, 0), WHOLE)


def rudds_help(jib: Jib) -> Modifier:
    return Modifier("rudd", jib.tuning.rudd_help if jib.state.rudd.helping else 0)

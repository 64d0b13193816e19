"""Speed factor, in a season: the slower side declares first and the faster acts first."""

from adventure.catalog.things import Stat
from adventure.dice import Dice, Modifier
from adventure.rules import knacks
from adventure.rules.jib import Jib
from adventure.rules.state import Away, Thing

SCENES = ("fight", "crowd", "police", "gate")
UNREAD = "unread"
"""In place of an intent, when the other side is the quicker."""


def _opponent(jib: Jib) -> Thing | None:
    if jib.state.ending or jib.danger not in SCENES:
        return None
    if jib.state.fight:
        return jib.thing(jib.state.fight.foe)
    return jib.crowd if jib.danger == "crowd" else jib.police


def declare(jib: Jib, away: Away, speed: int) -> None:
    """Each new opponent declares once. Ties go to the Boor."""
    season, foe = jib.book.season, _opponent(jib)
    scene = f"{foe.id} {foe.heads}" if foe else ""
    if scene == away.scene:
        return
    away.scene, away.intent = scene, ""
    if foe is None:
        return
    dice, numbers = Dice(jib.state.seed), season.strain
    theirs = dice.roll(numbers.police_speed if foe.police else numbers.local_speed, "speed", scene)
    if theirs > speed:
        away.intent = UNREAD
        jib.tell("away.too_quick", foe)
        jib.tell("away.slower")
        return
    fitting = [key for key, intent in season.intents.items() if jib.danger in intent.against]
    away.intent = dice.pick(fitting, "intent", scene)
    intent = season.intents[away.intent]
    jib.tell("away.declared", foe, lines=intent.tell)
    jib.tell("away.opening", effect=intent.effect)


def opening(jib: Jib, stat: Stat) -> list[Modifier]:
    """What reading them adds to this number, or what failing to takes off it."""
    away, season = jib.state.away, jib.book.season
    if not (away and away.intent):
        return []
    if away.intent == UNREAD:
        return [Modifier("wrong_footed", season.strain.slower.get(stat, 0))]
    intent = season.intents[away.intent]
    return [Modifier(intent.title, intent.bonuses.get(stat, 0))]


def speed_factor(levels: knacks.Levels) -> int:
    return (levels.attributes["beef"] + levels.attributes["nous"]) // 2

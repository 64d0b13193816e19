"""How a jib ends, and what it was worth."""

from adventure.dice import Dice
from adventure.events import holds
from adventure.reply import EndingKind
from adventure.rules import checks, situation
from adventure.rules.jib import Jib
from adventure.rules.state import Thing

PHOTOS_SHOWN = 3


def tale_points(jib: Jib) -> int:
    points = sum(jib.book.tales[key].points for key in jib.state.tales)
    return points * (100 + checks.perk(jib, "tales")) // 100


def share(jib: Jib) -> int:
    """The percentage that the next train keeps."""
    left = situation.trains(jib.book, jib.state)
    return left[0][1] if left else 0


def score(jib: Jib) -> int:
    if jib.state.ending != "train":
        return 0
    return (situation.take(jib.state) + tale_points(jib)) * share(jib) // 100


def finish(jib: Jib, kind: EndingKind) -> None:
    state = jib.state
    state.ending, state.fight, state.talk = kind, None, None
    if kind == "train":
        if "promised" in state.flags and "old_chant" in state.tales:
            state.tales.remove("old_chant")
            jib.tell("score.forfeit")
        if holds(jib.book.backgrounds[state.boor.background].story, jib.tags()):
            jib.count("story")
        tags = jib.tags()
        for key, tale in jib.book.tales.items():
            if tale.aboard and holds(tale.aboard, tags):
                jib.earn(key)
    _tell_epilogue(jib)


def _tell_epilogue(jib: Jib) -> None:
    state = jib.state
    jib.tell("ending.send_off")
    if state.ending == "train":
        jib.tell("ending.journey")
        best = situation.swag(state)[:1]
        worn = [item for item in situation.swag(state)[1:] if item.worn][:1]
        for item in best:
            jib.tell("ending.best", None, item)
        for item in worn:
            jib.tell("ending.worn", None, item)
    if "rudd" in state.cast:
        jib.tell("rudd.ending")
    if "fortune_teller" in state.cast:
        jib.tell("teller.ending")
    if state.ending != "dead":
        jib.tell("backgrounds.ending")
    for kind, form in state.photos[-PHOTOS_SHOWN:]:
        jib.tell("ending.photo", Thing(id="", kind=kind, form=form))
    jib.tell("ending.paper")
    jib.tell("ending.headline", tags=front_page(jib))
    jib.tell("ending.report", tags=front_page(jib))
    jib.tell("ending.quote")
    for tale in _retold(jib)[-1:]:
        jib.tell("ending.boast", boast=jib.book.tales[tale].boast)


def _retold(jib: Jib) -> list[str]:
    """One tale for the paper and, if there is another, one for the pub."""
    state = jib.state
    return Dice(state.seed).draw(state.tales, 2, "retold") if state.ending == "train" else []


def front_page(jib: Jib) -> list[str]:
    return [f"lead:{tale}" for tale in _retold(jib)[:1]]

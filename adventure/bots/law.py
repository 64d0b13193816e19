"""Plans for facing the police, for a chase, and for a cabby who wants his fare."""

from collections.abc import Iterator

from adventure.actions import Action
from adventure.bots import brawls
from adventure.bots.outlook import Outlook
from adventure.bots.plans import Lead, Plan, chance, offered, staked
from adventure.rules import police
from adventure.rules.state import Thing


def meeting(view: Outlook, officers: Thing) -> Iterator[Plan]:
    jib, gate = view.jib, view.danger == "gate"
    arrest = police.collar_stake(jib).key == "stakes.arrest"
    lose = -(view.prospect if arrest else view.collar())
    win = view.tale("saves") + (view.tale("gate") if gate else 0)
    slink, brazen = offered(jib, Action("slink")), offered(jib, Action("brazen"))
    assert slink is not None
    assert brazen is not None
    yield Plan(slink, "slink", "any", win, lose)
    if back := offered(jib, Action("backtrack")):
        yield Plan(back, "backtrack", sure=-view.time(staked(back, "stakes.minutes")))
    if view.policy.bruiser:
        yield from brawls.fight(view, officers)
    if view.policy.prepares:
        # At the gate the save follows at once, with no chance to slink.
        save = Plan(brazen if gate else slink, "slink", "any", win, lose)
        yield from (save._replace(lead=lead) for lead in _softeners(view))


def _softeners(view: Outlook) -> Iterator[Lead]:
    jib = view.jib
    if patter := offered(jib, Action("patter")):
        swing = staked(patter, "stakes.swing")
        tales = view.tale("police_patter") + view.tale("patters")
        yield Lead(patter, "sweet_talk", swing, -swing, tales)
    gifts = jib.carried("bribe") or [
        item for item in jib.carried("loot") if item.worth >= jib.tuning.bribe_cash
    ]
    for using, worth in [("", 0), *((gift.id, gift.worth) for gift in gifts[:1])]:
        if bribe := offered(jib, Action("bribe", using=using)):
            cost = worth + view.cash(staked(bribe, "stakes.cash")) - view.tale("bribes")
            yield Lead(bribe, "bribe", jib.tuning.police_bribe, sure=-cost)


def chase(view: Outlook) -> Iterator[Plan]:
    jib = view.jib
    escape = view.tale("outran")
    for action in (Action("go"), Action("slink")):
        if not (preview := offered(jib, action)):
            continue
        if preview.odds is None:
            arrest = not view.lives or jib.carried("A")
            caught = view.fails(view.state.heat) * (view.prospect if arrest else view.collar())
            yield Plan(preview, "station", sure=-caught)
            continue
        fails = 1 - chance(preview.odds)
        badly = 1 - chance(preview.odds, jib.tuning.chase_collar - 1)
        lose = -view.collar() * (badly + (fails - badly) / 4) / (fails or 1)
        sure = -view.time(staked(preview, "stakes.minutes"))
        yield Plan(preview, "flee" if action.verb == "go" else "lie_low", "any", escape, lose, sure)


def fare(view: Outlook) -> Iterator[Plan]:
    jib, owed = view.jib, view.state.fare
    if pay := offered(jib, Action("pay")):
        swag = jib.held(pay.action.using)
        cost = view.cash(staked(pay, "stakes.cash")) + (swag.worth if swag else 0)
        yield Plan(pay, "pay", sure=-cost)
    if haggle := offered(jib, Action("haggle")):
        yield Plan(haggle, "haggle", "gobshite", -owed / 2, -owed)
    if run := offered(jib, Action("run")):
        heat = staked(run, "stakes.heat")
        lose = -view.police(staked(run, "stakes.else_police"), heat)
        yield Plan(run, "runner", "any", view.tale("fares_dodged"), lose, -view.heat(heat))

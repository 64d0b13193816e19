"""Plans for a mark: grab, work, cadge, mug or smash, with or without a distraction first."""

from collections.abc import Iterator

from adventure.actions import Action, Preview
from adventure.bots.outlook import Outlook
from adventure.bots.plans import FUSS, Lead, Plan, average, chance, offered, staked
from adventure.bots.policies import Way
from adventure.catalog.things import Goods
from adventure.rules import distraction, loot, throwing, verbs
from adventure.rules.state import Thing


def plans(view: Outlook, mark: Thing) -> Iterator[Plan]:
    direct = list(_thefts(view, mark))
    talks = view.policy.gobshite and view.jib.is_a(mark, "person")
    if talks and mark.grade == "A":
        direct += _con(view, mark)
    elif talks:
        yield from _cadge(view, mark)
    yield from direct
    improvable = [plan for plan in direct if plan.win + plan.sure > 3 * FUSS]
    if improvable and view.policy.prepares:
        for lead in _set_ups(view, mark):
            yield from (plan._replace(lead=lead) for plan in improvable)
    if view.policy.bruiser:
        yield from _force(view, mark)


def use_of(view: Outlook, goods: Goods) -> float:
    """What one of these is worth to have, when it is not loot."""
    jib = view.jib
    if goods.prize:
        return average(goods.count) * average(goods.prize) / goods.prize_odds + view.tale("lottery")
    if goods.weapon:
        return 0 if jib.carried("weapon") else 25 * view.turns * view.policy.bruiser
    if "missile" in goods.tags:
        return 4 * goods.hardness * min(view.turns, 3) * view.policy.bruiser
    if "vehicle" in goods.tags:
        return view.tale("scooter") if view.state.blocks else 0
    if goods.grade:
        return view.loot(goods.grade) + 15 * view.turns * min(goods.bonuses.values(), default=0)
    return goods.price / 2


def _prize(view: Outlook, mark: Thing) -> float:
    shown = loot.on_show(view.jib, mark)
    if shown and not shown[0].grade:
        return use_of(view, view.jib.goods(shown[0]))
    return view.loot(mark.grade)


def _stolen(view: Outlook, mark: Thing) -> float:
    return view.tale("thefts") + (view.tale("rich_haul") if mark.grade == "A" else 0)


def _mob(view: Outlook, mark: Thing) -> float:
    """The worth of the Crowd that he brings down on himself, if this mark has one."""
    return view.crowd if view.jib.kind(mark).mob else 0


def _thefts(view: Outlook, mark: Thing) -> Iterator[Plan]:
    jib, kind = view.jib, view.jib.kind(mark)
    # Looting a street that he has cleared with his fists is the Bruiser's way.
    way: Way = "bruiser" if mark.unguarded and view.policy.bruiser else "dipper"
    appetite, prize = view.policy.appetite(way), _prize(view, mark)
    if appetite * prize + _stolen(view, mark) <= FUSS:
        return
    if not (grab := offered(jib, Action("nick", mark.id))):
        return
    heat = staked(grab, "stakes.heat")
    blame = heat or jib.tuning.heat_failure
    win = appetite * prize + _stolen(view, mark) - view.heat(heat, prize)
    juice = 0 if mark.grade == "A" else view.juice()
    win += juice + view.crowd * kind.touchy / 6
    if mark.setup == "hooked":
        win += view.tale("hooked_thefts")
    lose = view.tale("caught") - view.heat(blame) + view.juice(-view.state.boor.juice)
    delay = view.time(kind.caught.minutes) if kind.caught else 0
    lose += _mob(view, mark) - delay
    called = view.police(staked(grab, "stakes.else_police"), blame)
    why = "plunder" if mark.unguarded else "grab"
    if mark.grade == "A":
        why = "rich"
    yield Plan(grab, why, way, win, lose - called, -view.stir, subject=mark.id)
    if mark.grade != "C" and (work := offered(jib, Action("work", mark.id))):
        second = chance(work.odds, 1 - jib.tuning.second_item) / (chance(work.odds) or 1)
        police = staked(work, "stakes.police")
        win += appetite * second * view.loot("B") - view.police(police, heat, prize)
        sure = -view.stir - view.time(staked(work, "stakes.minutes"))
        yield Plan(work, "work", way, win, lose - view.police(police, blame), sure, subject=mark.id)


def _cadge(view: Outlook, mark: Thing) -> Iterator[Plan]:
    jib, blame = view.jib, view.jib.tuning.heat_failure
    cash = view.policy.gobshite * view.loot(mark.grade) * jib.tuning.cadge_share / 100
    win = cash + view.tale("cadges") + view.tale("patters")
    preview = offered(jib, Action("patter", mark.id)) if win > 2 * FUSS else None
    if preview and any(stake.key == "stakes.cadge" for stake in preview.stakes):
        lose = -view.heat(blame) - view.police(staked(preview, "stakes.else_police"), blame)
        yield Plan(preview, "cadge", "gobshite", win, lose, -view.stir, subject=mark.id)


def _con(view: Outlook, mark: Thing) -> Iterator[Plan]:
    if preview := offered(view.jib, Action("patter", mark.id)):
        prize, heat = _prize(view, mark), staked(preview, "stakes.heat")
        win = view.policy.gobshite * prize + view.tale("cons") - view.heat(heat, prize)
        lose = -view.heat(heat) - view.police(staked(preview, "stakes.else_police"), heat)
        yield Plan(preview, "con", "gobshite", win, lose, -view.stir, subject=mark.id)


def _force(view: Outlook, mark: Thing) -> Iterator[Plan]:
    jib = view.jib
    attempts = {"muggings": Action("mug", mark.id)}
    if jib.is_a(mark, "glass") and (missile := throwing.best_missile(jib)):
        attempts["smashes"] = Action("smash", mark.id, missile.id, count=missile.count)
    for tally, action in attempts.items():
        if preview := offered(jib, action):
            prize = _prize(view, mark)
            heat, police = staked(preview, "stakes.heat"), staked(preview, "stakes.police")
            win = view.policy.bruiser * prize + view.tale(tally) + _stolen(view, mark)
            win -= view.heat(heat, prize) + view.police(police, heat, prize)
            lose = -view.heat(heat) - view.police(police, heat)
            sure = _mob(view, mark) - view.stir
            yield Plan(preview, action.verb, "bruiser", win, lose, sure, subject=mark.id)


def _set_ups(view: Outlook, mark: Thing) -> Iterator[Lead]:
    jib, tuning = view.jib, view.jib.tuning
    if not distraction.distractable(jib, mark):
        return
    lectures = view.state.boor.background == "sterling"
    if lectures and (lecture := offered(jib, Action("lecture", mark.id))):
        yield Lead(lecture, "lecture", tuning.hooked, sure=view.tale("lectures"))
    if not (plain := offered(jib, Action("distract", mark.id))):
        return
    lose, tale = -view.heat(tuning.heat_failure), view.tale("hooked_thefts")
    yield Lead(plain, "distract", tuning.distracted, tuning.wary, view.tale("patters"), lose)
    hooked = Lead(plain, "hook", tuning.hooked, tuning.wary, tale + view.tale("patters"), lose)
    if mark.id not in view.examined:
        # Looking is weighed as the attempt that it leads to, so it borrows that one's odds.
        look = verbs.preview(jib, Action("examine", mark.id))._replace(odds=plain.odds)
        yield hooked._replace(preview=look, why="examine", sure=-FUSS)
    elif hook := _play_on_weakness(view, mark):
        yield hooked._replace(preview=hook)


def _play_on_weakness(view: Outlook, mark: Thing) -> Preview | None:
    jib, form = view.jib, view.jib.form(mark)
    match form.weakness:
        case "hobby" | "football":
            topic = form.hobby[0] if form.weakness == "hobby" else "football"
            return offered(jib, Action("ask", mark.id, words=topic))
        case "flattery":
            return offered(jib, Action("flatter", mark.id))
        case "photograph":
            return offered(jib, Action("photograph", mark.id))
        case "trousers":
            return offered(jib, Action("distract", mark.id, actor="rudd"))
        case "drink" | "food" if treats := jib.carried(form.weakness):
            return offered(jib, Action("give", mark.id, treats[0].id))
    return None

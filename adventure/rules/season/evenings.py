"""Coming home from a fixture, setting off for the next, and the end of the season."""

from collections import Counter

from adventure.actions import Action, Preview
from adventure.events import Event
from adventure.mode import Setup
from adventure.rules import score, situation
from adventure.rules.jib import Jib
from adventure.rules.season import company, duke, fixtures, learning
from adventure.rules.season.pub import Pub, deal
from adventure.rules.season.state import Evening


def begin(pub: Pub, setup: Setup) -> None:
    pub.tell("season.opening")
    pub.tell("season.terms", n=len(pub.season.fixtures))
    pub.tell("season.primer")
    fixtures.set_out(pub, setup)


def full_time(pub: Pub) -> None:
    """Told once, as a jib ends. Nothing is banked until he goes home, unless he never will."""
    state = pub.state.jib
    jib = Jib(pub.book, state)
    if state.ending == "dead":
        come_home(pub)
    elif state.ending == "train":
        points, share = score.tale_points(jib), score.share(jib)
        pub.tell("season.full_time", points=points, share=share, n=score.score(jib))
    else:
        pub.tell("season.no_score")


def come_home(pub: Pub) -> None:
    state, needed = pub.state, pub.state.save_needs
    untold = fixtures.bank(pub)
    if state.jib.ending == "dead" or not pub.to_play:
        state.over = True
        _tell_epilogue(pub)
        return
    state.evening = evening = Evening(untold=untold)
    pub.tell("local.heading")
    pub.tell("local.arrive")
    pub.tell("local.progress")
    if state.jib.ending == "train":
        pub.tell("local.counted", tags=["pieces"] if situation.swag(state.jib) else [])
        pub.tell("local.banked", n=pub.terms.home_points)
    if state.save_needs < needed:
        pub.tell("local.wiser", needs=state.save_needs, n=needed)
    if state.jib.ending == "arrested":
        duke.fine(pub)
    evening.due = duke.demand(pub)
    if state.debt:
        pub.tell("local.duke", about="duke", tags=["due"] if evening.due else [])
    if evening.due:
        pub.tell("local.demand", spare=state.bank - evening.due)


def leave(pub: Pub, setup: Setup) -> Preview:
    evening, reckoning = pub.evening, duke.at_the_door(pub)

    def run() -> None:
        company.enter_history(pub)
        if reckoning:
            reckoning.run()
        if pub.rudd_inside:
            pub.state.rudd_temper = min(pub.state.rudd_temper, 0) - pub.book.tuning.rudd_mood
            pub.tell("local.rudd_left")
        pub.tell("local.month")
        learning.pass_the_month(pub)
        fixtures.set_out(pub, setup, with_rudd="invited" in evening.done)

    place = Event("local.stake_off", {"place": pub.season.fixtures[pub.to_play[0]].title})
    facts = {"due": evening.due, "n": duke.interest(pub)}
    if reckoning and reckoning.odds:
        warning = Event("local.warn_duke", facts)
        return deal(Action("leave"), run, *reckoning.stakes, odds=reckoning.odds, warning=warning)
    if reckoning:
        return deal(Action("leave"), run, place, Event("local.stake_door", facts))
    return deal(Action("leave"), run, place)


def verdict(pub: Pub) -> list[str]:
    """Tags for how the season went, and the kind of Boor that it made him."""
    results, tales = pub.state.results, pub.book.tales
    missed = sum(result.ending != "train" for result in results)
    if not missed:
        form = "unbeaten"
    elif 2 * missed < len(results):
        form = "patchy"
    else:
        form = "dismal"
    styles = Counter(tales[key].style for result in results for key in result.tales)
    del styles["any"]
    return [f"form:{form}", *(f"style:{style}" for style, _ in styles.most_common(1))]


def _tell_epilogue(pub: Pub) -> None:
    tags = verdict(pub)
    best = max(pub.state.results, key=lambda result: result.best_worth)
    pub.tell("season.over")
    pub.tell("season.cup", tags=tags)
    pub.tell("season.form", tags=tags)
    if best.best:
        place = pub.season.fixtures[best.fixture].title
        pub.tell("season.keepsake", prize=pub.book.item(best.best).called, place=place)
    for deck in ("season.duke", "season.rudd", "season.teller", "season.after", "season.last"):
        pub.tell(deck, tags=tags)

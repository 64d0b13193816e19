"""What there is to learn: one knack to a line, with its price and what it would change."""

from collections.abc import Iterable

from adventure.actions import Action, Preview
from adventure.catalog.prose import label
from adventure.events import Event
from adventure.rules import knacks, sheet
from adventure.rules.offers import glance
from adventure.rules.season import learning
from adventure.rules.season.pub import Pub


def shortlist(pub: Pub, keys: Iterable[str]) -> None:
    pub.tell("local.to_spend")
    for key in keys:
        describe(pub, key)


def everything(pub: Pub, action: Action) -> Preview:
    def run() -> None:
        rules = pub.book.knacks
        for key in (*rules.knacks, *rules.attributes):
            if learning.can_learn(pub, key):
                describe(pub, key)
        pub.tell("local.points_left")

    return glance(action, run)


def describe(pub: Pub, key: str) -> None:
    rules, before = pub.book.knacks, pub.levels
    count, price = learning.next_step(pub, key)
    raised = pub.state.sheet.model_copy(deep=True)
    begun = pub.state.studies.get(key)
    knacks.add_pips(raised, key, count + (begun.pips if begun else 0))
    after = knacks.read(pub.book, raised)
    about = (rules.attributes.get(key) or rules.knacks[key]).about
    gains = ", ".join(_gains(pub, before, after))
    deck = "local.to_raise" if learning.is_known(pub, key) else "local.to_learn"
    pub.tell(deck, what=before.name(key), level=after.rank(key).level, n=price, does=about)
    # A support's own words say where it counts. What a base or an attribute adds takes a sum.
    if gains and (key in rules.attributes or not learning.is_known(pub, key)):
        pub.happenings.append(Event("local.gains", {"what": gains}))
    if begun:
        learning.tell_study(pub, key)


def _gains(pub: Pub, before: knacks.Levels, after: knacks.Levels) -> Iterable[str]:
    for skill, moments in sheet.MOMENTS.items():
        most = max(after.pick(skill, at).total - before.pick(skill, at).total for at in moments)
        if most:
            yield f"{label(pub.book.catalog, f'sheet.{skill}')} +{most}"

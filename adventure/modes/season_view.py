"""What the player can refer to at the local, what he is shown there, and how a season ended."""

from adventure.actions import Preview
from adventure.catalog.prose import label
from adventure.events import Event
from adventure.mode import Noun, Scope, Setup
from adventure.narration.narrator import Narrator, NarratorMemory
from adventure.narration.sums import note, phrase
from adventure.parser import command_for, phrases
from adventure.reply import Ending, Entry, HomeView, Suggestion
from adventure.rules.season import evenings, shop, verbs
from adventure.rules.season.pub import KNACK, WARE, Pub

UNLISTED = frozenset({"scenery", "self", "held", "knack"})


def scope(pub: Pub) -> Scope:
    book = pub.book
    nouns = [
        Noun(key, each.called, each.words, frozenset(each.tags))
        for key, each in book.local.fittings.items()
    ]
    for keys, tag in ((pub.state.kit, "held"), (shop.stock(pub), "for_sale")):
        for key in keys:
            goods = book.goods[key]
            nouns.append(Noun(WARE + key, goods.called, goods.words, frozenset({tag})))
    taught = {key: knack.words for key, knack in book.knacks.knacks.items()}
    born = {key: (each.name.lower(),) for key, each in book.knacks.attributes.items()}
    for key, words in (taught | born).items():
        nouns.append(Noun(KNACK + key, pub.name(KNACK + key), words, frozenset({"knack"})))
    return Scope("home", tuple(nouns))


def view(pub: Pub, scope: Scope, setup: Setup) -> HomeView:
    state, catalog, typed = pub.state, pub.book.catalog, phrases(scope)
    menu = state.evening.menu if state.evening else ""
    scores = {result.fixture: result.score for result in state.results}
    shown = {
        "sore_thumb": state.thumb,
        "rudd_coming": bool(state.evening and "invited" in state.evening.done),
        "rudd_inside": pub.rudd_inside and not state.over,
    }
    return HomeView(
        mode="home",
        title=phrase(catalog, Event("season.over" if state.over else "local.heading")),
        status=tuple(label(catalog, key) for key, on in shown.items() if on),
        suggestions=tuple(_suggestion(pub, scope, each) for each in verbs.suggested(pub, setup)),
        question=phrase(catalog, Event(f"local.ask_{menu}")) if menu else None,
        things=tuple(typed[noun.id] for noun in scope.nouns if noun.tags.isdisjoint(UNLISTED)),
        carrying=tuple(typed[WARE + key] for key in state.kit),
        boor=state.jib.boor.name,
        bank=state.bank,
        debt=state.debt,
        due=state.evening.due if state.evening else 0,
        history=state.history,
        score=sum(scores.values()),
        fixtures=tuple(
            Entry(fixture.title, scores.get(key)) for key, fixture in pub.season.fixtures.items()
        ),
    )


def _suggestion(pub: Pub, scope: Scope, preview: Preview) -> Suggestion:
    action, catalog = preview.action, pub.book.catalog
    return Suggestion(command_for(catalog, action, scope), note(catalog, preview), action)


def ending(pub: Pub) -> Ending:
    state, catalog, fixtures = pub.state, pub.book.catalog, pub.season.fixtures
    haul = [Entry(fixtures[result.fixture].title, result.score) for result in state.results]
    if state.debt:
        haul.append(Entry(label(catalog, "owed_to_duke"), -state.debt))
    headline = pub.event("season.headline", tags=evenings.verdict(pub))
    return Ending(
        kind="season",
        score=pub.score,
        title=label(catalog, "ending.season"),
        headline=Narrator(catalog, state.seed, NarratorMemory()).tell([headline])[0].text,
        haul=tuple(haul),
        tale_keys=tuple(dict.fromkeys(key for result in state.results for key in result.tales)),
        take=sum(result.take for result in state.results),
        minute=sum(result.minute for result in state.results),
    )

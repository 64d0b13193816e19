"""Before a match: choosing a ready-made team, or building one."""

from contextlib import suppress

from adventure.actions import Action, Refusal
from adventure.bowl import teams
from adventure.bowl.teams import MOST_EXTRAS, Draft, Roster
from adventure.bowl_view import BowlView
from adventure.catalog.loader import Catalog
from adventure.events import Event, Fact
from adventure.modes.bowl.lexicon import MOST_WORDS, as_number, lexicon
from adventure.modes.bowl.wording import line
from adventure.narration.sums import phrase
from adventure.parser.words import singular
from adventure.reply import Suggestion


def _first(keys: list[str]) -> str:
    return keys[0] if keys else ""


class Clubhouse:
    """`draft` is the team being built, if one is."""

    def __init__(self, catalog: Catalog, draft: Draft | None) -> None:
        self.catalog = catalog
        self.book = teams.open_rulebook(catalog)
        self.draft = draft

    def note(self, key: str, **facts: Fact) -> str:
        return phrase(self.catalog, Event(f"bowl_notes.{key}", facts))

    def read(self, text: str) -> Action | None:
        """`play` and `build` name a team in `target`; any chosen opponent goes in `using`."""
        known = lexicon(self.catalog)
        words, goods = known.words(text), self.goods()
        clubs = self.clubs()
        opener = next((word for word in words if word not in known.sets["filler"]), "")
        counted = as_number(opener) is not None and len(words) > 1
        ours = counted or opener in clubs or opener in known.verbs or singular(opener) in goods
        if len(words) > MOST_WORDS or not ours:
            return None
        words = [known.mend(word, [*clubs, *goods]) for word in words]
        verb, versus = known.verb(words), known.has(words, "versus")
        named = list(dict.fromkeys(clubs[word] for word in words if word in clubs))
        items = [goods[each] for word in words for each in (word, singular(word)) if each in goods]
        team, item = _first(named), _first(items)
        opponent = _first(named[::-1] if versus else named[1:])
        if verb == "auto":
            return self.view().suggestions[0].action
        if verb in ("look", "teams"):
            return Action(verb, team or item)
        if verb in ("hire", "sack") or items:
            count = next((n for word in words if (n := as_number(word)) is not None), 1)
            return Action("sack" if verb == "sack" else "hire", item, count=count)
        if self.draft and verb in ("ready", "end") and team in ("", opponent, self.draft.team):
            return Action("ready", using=opponent)
        return Action("build" if verb == "build" else "play", team, opponent)

    def changed(self, action: Action) -> Draft:
        """The draft after hiring or sacking."""
        if self.draft is None:
            raise Refusal("bowl_no.pick_team")
        roster, item, bought = self.book.teams[self.draft.team], action.target, self.draft.bought
        if not item or action.count < 1:
            raise Refusal("bowl_no.hire_what", items=", ".join([*roster.positions, *MOST_EXTRAS]))
        if action.verb == "hire":
            return teams.buy(roster, self.draft, item, action.count)
        if bought.count(item) < action.count:
            raise Refusal("bowl_no.none_to_sack", have=bought.count(item))
        kept = bought[::-1]
        for _ in range(action.count):
            kept.remove(item)
        return Draft(self.draft.team, kept[::-1])

    def summary(self, draft: Draft) -> str:
        roster = self.book.teams[draft.team]
        bought = ", ".join(f"{draft.bought.count(i)} {i}" for i in dict.fromkeys(draft.bought))
        return self.note(
            "draft",
            team=roster.name,
            players=len(teams.hired(roster, draft)),
            bought=bought or self.note("none"),
            left=teams.money_left(roster, draft),
        )

    def describe(self, subject: str = "") -> list[Event]:
        """A position's skills, or a roster, or with neither in mind the list of teams."""
        draft = Draft(subject) if subject in self.book.teams else self.draft
        if draft is None:
            return [line(f"{each.name}: {each.blurb}.") for each in self.book.teams.values()]
        roster = self.book.teams[draft.team]
        headings, *rows = self._roster_table(roster, draft)
        told = []
        for item, *cells in rows:
            if subject in (item, draft.team, ""):
                facts = (f"{h} {cell}" for h, cell in zip(headings[1:], cells, strict=True) if cell)
                told.append(line(f"{item}: {', '.join(facts)}."))
        for key in roster.positions[subject].skills if subject in roster.positions else ():
            skill = self.book.skills[key]
            told.append(line(self.note("skill", name=skill.name, does=skill.does)))
        return told

    def view(self) -> BowlView:
        if self.draft is None:
            offers = [
                Suggestion(f"play {key}", roster.blurb, Action("play", key))
                for key, roster in self.book.teams.items()
            ]
            first = next(iter(self.book.teams))
            offers.append(Suggestion(f"build {first}", self.note("build"), Action("build", first)))
            return BowlView(
                mode="bowl",
                phase="teams",
                title=self.note("title"),
                question=self.note("ask_team"),
                suggestions=tuple(offers),
                table=self._teams_table(),
            )
        roster, offers = self.book.teams[self.draft.team], []
        with suppress(Refusal):
            teams.check_complete(roster, self.draft)
            offers.append(Suggestion("start", self.note("start"), Action("ready")))
        for item in (*roster.positions, *MOST_EXTRAS):
            with suppress(Refusal):
                teams.buy(roster, self.draft, item)
                cost = f"{teams.price(roster, item):,}"
                offers.append(Suggestion(f"hire {item}", cost, Action("hire", item, count=1)))
        players, left = len(teams.hired(roster, self.draft)), teams.money_left(roster, self.draft)
        return BowlView(
            mode="bowl",
            phase="build",
            title=self.note("building", team=roster.name, players=players, left=left),
            suggestions=tuple(offers),
            table=self._roster_table(roster, self.draft),
        )

    def clubs(self) -> dict[str, str]:
        return {word: key for key, team in self.book.teams.items() for word in (key, *team.words)}

    def goods(self) -> dict[str, str]:
        if self.draft is None:
            return {}
        sets = lexicon(self.catalog).sets
        extras = {word: item for item in MOST_EXTRAS for word in sets[f"{item}_item"]}
        return {key: key for key in self.book.teams[self.draft.team].positions} | extras

    def _teams_table(self) -> tuple[tuple[str, ...], ...]:
        rows = [tuple(self.note("team_headings").split("|"))]
        for key, roster in self.book.teams.items():
            draft = teams.ready_made(self.book, key)
            players = teams.hired(roster, draft)
            means = [sum(each.stats[stat] for each in players) / len(players) for stat in range(4)]
            counts = str(len(players)), str(draft.bought.count("reroll"))
            rows.append((roster.name, *(f"{mean:.1f}" for mean in means), *counts))
        return (*rows, tuple(self.note("team_footings").split("|")))

    def _roster_table(self, roster: Roster, draft: Draft) -> tuple[tuple[str, ...], ...]:
        rows = [tuple(self.note("roster_headings").split("|"))]
        for item in (*roster.positions, *MOST_EXTRAS):
            if position := roster.positions.get(item):
                limit, stats = position.limit, [str(stat) for stat in position.stats]
                about = ", ".join(self.book.skills[skill].name for skill in position.skills)
            else:
                limit, stats, about = MOST_EXTRAS[item], [""] * 4, self.note(f"about_{item}")
            have = f"{draft.bought.count(item)}/{limit}"
            rows.append((item, have, f"{teams.price(roster, item):,}", *stats, about))
        return tuple(rows)

"""Street Bowl by itself: pick or build a team, and play a full match against the computer."""

from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter

from adventure.actions import Action, Preview, Refusal
from adventure.bowl import teams
from adventure.bowl.teams import Draft
from adventure.bowl_view import BowlView
from adventure.catalog.loader import Catalog
from adventure.dice import Dice
from adventure.events import Event, Happening
from adventure.mode import Mode, Scope, Setup
from adventure.modes.bowl import manual
from adventure.modes.bowl.club_talk import ClubTalk
from adventure.modes.bowl.clubhouse import Clubhouse
from adventure.modes.bowl.interpreter import REPLY
from adventure.modes.bowl.lexicon import GRAMMAR
from adventure.modes.bowl.match import MatchMode
from adventure.modes.bowl.match_state import MatchState
from adventure.modes.bowl.wording import line
from adventure.reply import Ending


@dataclass(slots=True)
class BowlState:
    draft: Draft | None = None
    playing: MatchState | None = None


@cache
def _codec() -> TypeAdapter[BowlState]:
    return TypeAdapter(BowlState)


class BowlMode(Mode):
    def __init__(self, catalog: Catalog, setup: Setup) -> None:
        self.catalog = catalog
        self.seed = setup.seed
        self.clubhouse = Clubhouse(catalog, None)
        self.playing: MatchMode | None = None
        self._happenings: list[Happening] = []

    def begin(self) -> list[Happening]:
        return [Event("bowl.opening"), Event("bowl_chimney.welcome"), Event("bowl_hints.teams")]

    def snapshot(self) -> str:
        state = BowlState(self.clubhouse.draft, self.playing.state if self.playing else None)
        return _codec().dump_json(state).decode()

    def restore(self, snapshot: str) -> None:
        state = _codec().validate_json(snapshot)
        self.clubhouse.draft = state.draft
        self.playing = MatchMode(self.catalog, state.playing) if state.playing else None

    def scope(self) -> Scope:
        return Scope(GRAMMAR)

    def shorthand(self, text: str) -> Action | None:
        if self.playing:
            return self.playing.shorthand(text)
        return ClubTalk(self.clubhouse).read(text)

    def manual(self, verb: str, words: str) -> list[Event]:
        if self.playing:
            return self.playing.manual(verb, words)
        return manual.consult(self.catalog, verb, words, self.clubhouse.view().phase)

    def automatic(self) -> Action | None:
        return self.playing.automatic() if self.playing else None

    def preview(self, action: Action) -> Preview:
        if self.playing:
            return self.playing.preview(action)
        if action.words and action.verb != "help":
            action = self.shorthand(f"{action.verb} {action.words}") or Action(action.verb)
        book, draft = self.clubhouse.book, self.clubhouse.draft
        if told := self._telling(action):
            return Preview(action, lambda: self._happenings.extend(told), acts=False)
        if action.verb in ("hire", "sack"):
            changed = self.clubhouse.changed(action)
            return Preview(action, lambda: self._redraft(changed))
        if action.verb == "ready" and draft:
            teams.check_complete(book.teams[draft.team], draft)
            return Preview(action, lambda: self._kick_off(draft, action.using))
        if action.verb not in ("play", "build") or not action.target:
            raise Refusal("bowl_no.in_build" if draft else "bowl_no.pick_team")
        warning = Event("bowl_notes.ask_discard") if draft and draft.bought else None
        if action.verb == "build":
            return Preview(action, lambda: self._build(action.target), warning=warning)
        ready = teams.ready_made(book, action.target)
        return Preview(action, lambda: self._kick_off(ready, action.using), warning=warning)

    def _telling(self, action: Action) -> list[Event]:
        """What comes of an action that only asks."""
        if action.verb == REPLY:
            return ClubTalk(self.clubhouse).tell(action)
        return self.clubhouse.describe(action.target) if action.verb in ("look", "teams") else []

    def apply(self, preview: Preview) -> list[Happening]:
        if self.playing:
            return self.playing.apply(preview)
        self._happenings = []
        preview.run()
        return self._happenings

    def view(self) -> BowlView:
        return self.playing.view() if self.playing else self.clubhouse.view()

    def ending(self) -> Ending | None:
        return self.playing.ending() if self.playing else None

    def _build(self, team: str) -> None:
        self.clubhouse.draft = Draft(team)
        self._happenings += [*self.clubhouse.describe(), Event("bowl_hints.build")]

    def _redraft(self, draft: Draft) -> None:
        self.clubhouse.draft = draft
        self._happenings.append(line(self.clubhouse.summary(draft)))

    def _kick_off(self, home: Draft, opponent: str) -> None:
        book = self.clubhouse.book
        others = [key for key in book.teams if key != home.team]
        away = teams.ready_made(book, opponent or Dice(self.seed).pick(others, "opponent"))
        self.clubhouse.draft = None
        self.playing = MatchMode(
            self.catalog, MatchState(self.seed, teams.new_match(book, home, away))
        )
        names = {"home": book.teams[home.team].name, "away": book.teams[away.team].name}
        self._happenings += [
            Event("bowl.fixture", names),
            Event("bowl_chimney.visitors", {}, frozenset({f"team:{away.team}"})),
            *self.playing.begin(),
        ]

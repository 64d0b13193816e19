"""A season as a mode of the Session. It holds the present jib, so that the two save as one."""

from dataclasses import replace

from adventure.actions import Action, Preview, Refusal
from adventure.catalog.loader import Catalog
from adventure.events import Event, Happening
from adventure.mode import Answer, Cue, Mode, Scope, Setup
from adventure.modes import season_view
from adventure.modes.jib import JibMode, open_book
from adventure.narration.sums import phrase
from adventure.reply import Ending, Suggestion, View
from adventure.rules.season import evenings, fixtures, verbs
from adventure.rules.season.pub import Pub
from adventure.rules.season.state import SeasonState

GO_HOME = Action("go")
HOMEWARD = ("go", "carry_on", "leave", "board", "enter", "wait", "run")


class SeasonMode(Mode):
    def __init__(self, catalog: Catalog, setup: Setup) -> None:
        self.catalog = catalog
        self.setup = setup
        self.book = open_book(catalog)
        self._use(fixtures.new_season(self.book, setup))

    def _use(self, state: SeasonState) -> None:
        self.state = state
        self.pub = Pub(self.book, state)
        at_home = state.evening is not None or state.over
        self.away = None if at_home else JibMode(self.catalog, self.setup, state.jib)
        """The jib being played, if he is at a fixture."""
        self._scope: Scope | None = None
        self._view: View | None = None

    def _changed(self) -> list[Happening]:
        told = self.pub.happenings
        self._use(self.state)
        return told

    def begin(self) -> list[Happening]:
        evenings.begin(self.pub, self.setup)
        return self._changed()

    def snapshot(self) -> str:
        return self.state.model_dump_json(exclude_defaults=True)

    def restore(self, snapshot: str) -> None:
        self._use(SeasonState.model_validate_json(snapshot))

    @property
    def _full_time(self) -> bool:
        """The jib is over, and has not yet been banked."""
        return self.away is not None and self.state.jib.ending is not None

    def scope(self) -> Scope:
        if self.away and self._full_time:
            return self.away.scope()._replace(answers=(Answer((self._go_home,), GO_HOME),))
        if self.away:
            return self.away.scope()
        if self._scope is None:
            self._scope = season_view.scope(self.pub)
        return self._scope

    @property
    def _go_home(self) -> str:
        return phrase(self.catalog, Event("season.go_home"))

    def preview(self, action: Action) -> Preview:
        if self.away is None:
            return verbs.preview(self.pub, action, self.setup)
        if self._full_time and action.verb in HOMEWARD:
            return Preview(GO_HOME, lambda: evenings.come_home(self.pub))
        try:
            return self.away.preview(action)
        except Refusal:
            if self._full_time:
                raise Refusal("season.jib_over") from None
            raise

    def apply(self, preview: Preview) -> list[Happening]:
        if self.away is None or (self._full_time and preview.acts):
            told = verbs.apply(self.pub, preview)
            return self._changed() if preview.acts else told
        told = self.away.apply(preview)
        if preview.acts and self._full_time:
            self.pub.happenings = []
            evenings.full_time(self.pub)
            return told + self._changed()
        return told

    def view(self) -> View:
        if self.away and self._full_time:
            onward = Suggestion(self._go_home, action=GO_HOME)
            return replace(self.away.view(), suggestions=(onward,))
        if self.away:
            return self.away.view()
        if self._view is None:
            self._view = season_view.view(self.pub, self.scope(), self.setup)
        return self._view

    def ending(self) -> Ending | None:
        return season_view.ending(self.pub) if self.state.over else None

    def explain(self, refusal: Refusal) -> Event:
        if self.away:
            return self.away.explain(refusal)
        event = self.pub.event(refusal.key)
        return event._replace(facts={**event.facts, **refusal.facts})

    def shorthand(self, text: str) -> Action | None:
        return self.away.shorthand(text) if self.away else None

    def sights(self) -> list[tuple[str, str]]:
        return self.away.sights() if self.away else []

    def cues(self) -> tuple[Cue, ...]:
        return self.away.cues() if self.away else ()

    def manual(self, verb: str, words: str) -> list[Event]:
        return self.away.manual(verb, words) if self.away else []

    def wording(self, action: Action) -> str:
        return self.away.wording(action) if self.away else ""

    def automatic(self) -> Action | None:
        return self.away.automatic() if self.away else None

    def alarm(self) -> str:
        """A chain of commands also stops where one part of the season gives way to the next."""
        if self.away is None:
            return "home"
        return "full time" if self._full_time else self.away.alarm()

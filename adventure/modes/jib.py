"""A jib as a mode of the Session."""

from functools import cache, partial

from adventure.actions import Action, Preview, Refusal
from adventure.catalog.book import Book
from adventure.catalog.loader import Catalog
from adventure.events import Event, Happening
from adventure.mode import Cue, Mode, Scope, Setup
from adventure.modes import jib_scope, jib_view
from adventure.reply import Ending, View
from adventure.rules import start, verbs
from adventure.rules.jib import Jib
from adventure.rules.state import JibState

open_book = cache(Book)


class JibMode(Mode):
    def __init__(self, catalog: Catalog, setup: Setup, state: JibState | None = None) -> None:
        self.setup = setup
        self.book = open_book(catalog)
        self._use(state or start.new_state(self.book, setup))

    def _use(self, state: JibState) -> None:
        self.jib = Jib(self.book, state)
        self.forget()
        self.match = self._open_match()

    def _open_match(self) -> Mode | None:
        """The game in the alley, while he is at it. Most jibs never import Street Bowl."""
        if self.jib.state.visit is None:
            return None
        from adventure.modes.bowl.alley import open_alley

        return open_alley(self.jib, self.jib.state.visit)

    def forget(self) -> None:
        self._scope: Scope | None = None
        self._sights: list[tuple[str, str]] | None = None
        self._cues: tuple[Cue, ...] | None = None
        self._view: View | None = None
        self._seen: dict[Action, list[Happening]] = {}

    def begin(self) -> list[Happening]:
        self.forget()
        return verbs.change(self.jib, partial(start.begin, self.jib, self.setup))

    def snapshot(self) -> str:
        return self.jib.state.model_dump_json(exclude_defaults=True)

    def restore(self, snapshot: str) -> None:
        self._use(JibState.model_validate_json(snapshot))

    def scope(self) -> Scope:
        if self.match:
            return self.match.scope()
        if self._scope is None:
            self._scope = jib_scope.scope(self.jib)
        return self._scope

    def sights(self) -> list[tuple[str, str]]:
        if self._sights is None:
            self._sights = [] if self.match else jib_scope.sights(self.jib)
        return self._sights

    def cues(self) -> tuple[Cue, ...]:
        if self._cues is None:
            self._cues = () if self.match else tuple(jib_scope.cues(self.jib))
        return self._cues

    def preview(self, action: Action) -> Preview:
        return self.match.preview(action) if self.match else verbs.preview(self.jib, action)

    def shorthand(self, text: str) -> Action | None:
        return self.match.shorthand(text) if self.match else None

    def manual(self, verb: str, words: str) -> list[Event]:
        return self.match.manual(verb, words) if self.match else []

    def wording(self, action: Action) -> str:
        return "" if self.match else jib_view.deed_wording(self.jib, self.scope(), action)

    def automatic(self) -> Action | None:
        return self.match.automatic() if self.match else None

    def apply(self, preview: Preview) -> list[Happening]:
        action = preview.action
        if preview.acts:
            self.forget()
        elif not (self.match or action.words):
            # Looking shows the same until something changes. Free text would fill this for ever.
            if action not in self._seen:
                self._seen[action] = verbs.apply(self.jib, preview)
            return self._seen[action].copy()
        told = self.match.apply(preview) if self.match else verbs.apply(self.jib, preview)
        if bool(self.match) != bool(self.jib.state.visit):
            self.match = self._open_match()
            told = told + self.match.begin() if self.match else told
        return told

    def view(self) -> View:
        if self.match:
            return self.match.view()
        if self._view is None:
            self._view = jib_view.view(self.jib, self.scope())
        return self._view

    def ending(self) -> Ending | None:
        return jib_view.ending(self.jib)

    def explain(self, refusal: Refusal) -> Event:
        return self.jib.explain(refusal)

    def alarm(self) -> str:
        return self.jib.danger

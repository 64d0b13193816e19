"""A match in progress, as a mode. `BowlMode` holds one, and so does a jib's alley."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from pydantic import TypeAdapter

from adventure.actions import Action, Preview, Refusal
from adventure.bowl import coach, engine, orders
from adventure.bowl.game import Game
from adventure.bowl.pitch import NAMED, to_goal
from adventure.bowl.state import NOBODY, Call, Match, Order, Player
from adventure.bowl.teams import open_rulebook
from adventure.bowl_view import BowlView
from adventure.catalog.loader import Catalog
from adventure.dice import Dice, Roll
from adventure.events import Event, Happening
from adventure.mode import Mode, Scope
from adventure.modes.bowl import errands, manual, street_map
from adventure.modes.bowl.board import Dugout
from adventure.modes.bowl.intent import resolve
from adventure.modes.bowl.look import Describer, line
from adventure.modes.bowl.notation import Notation, action_for
from adventure.modes.bowl.words import GRAMMAR, lexicon
from adventure.reply import Ending, Suggestion

TURN_LESSONS = (
    "orders",
    "turnover",
    "blocks",
    "zones",
    "terms",
    "passing",
    "risk",
    "walls",
    "auto",
)
"""One is taught at each decision of the player's first turns."""
LOOKING = ("look", "teams", "map", "recap")
TURNS_RECALLED = 3
LONG_REPORT = 150
"""Characters. After more than this, a lesson would fall off a small screen."""


@dataclass(slots=True)
class MatchState:
    seed: str
    match: Match
    guests: tuple[int, ...] = ()
    """The Boor and Rudd, if they have gone on. Then only they take orders."""
    shouting: bool = False
    """No guest can move this turn, so the whole side takes orders."""
    delegated: bool = False
    """The computer is playing the rest of the player's turn."""
    untold: list[Call] = field(default_factory=list)
    """The computer's turn so far, which is reported in one piece."""
    recent: list[Call] = field(default_factory=list)
    remarked: bool = False
    taught: list[str] = field(default_factory=list)


@cache
def _codec() -> TypeAdapter[MatchState]:
    return TypeAdapter(MatchState)


def load_state(snapshot: str) -> MatchState:
    return _codec().validate_json(snapshot)


class MatchMode(Mode):
    def __init__(self, catalog: Catalog, state: MatchState) -> None:
        self.catalog = catalog
        self._take_up(state)

    def _take_up(self, state: MatchState) -> None:
        self.state, self.match = state, state.match
        dice = Dice(state.seed, self.match.dice)
        self.game = Game(open_rulebook(self.catalog), self.match, dice)
        self.words = Describer(self.catalog, self.game)
        me = state.guests[0] if state.guests else NOBODY
        self.notation = Notation(self.game, lexicon(self.catalog), me)
        self._happenings: list[Happening] = []

    def begin(self) -> list[Happening]:
        engine.start(self.game)
        return self.narrate(watched=False)

    def snapshot(self) -> str:
        return _codec().dump_json(self.state).decode()

    def restore(self, snapshot: str) -> None:
        self._take_up(load_state(snapshot))

    def scope(self) -> Scope:
        return Scope(GRAMMAR)

    def shorthand(self, text: str) -> Action | None:
        return manual.question(self.catalog, text) or self.notation.read(text)

    def manual(self, verb: str, words: str) -> list[Event]:
        return manual.consult(self.catalog, verb, words, self.moment())

    def moment(self) -> str:
        """Names the list of orders that work now."""
        if self.match.question:
            return "question"
        return "substitute" if self.alone() else self.match.phase

    def alone(self) -> tuple[int, ...]:
        """The guests, while only they take orders."""
        shouting = self.state.shouting and self.match.phase == "turn"
        return () if shouting else self.state.guests

    def automatic(self) -> Action | None:
        if self.match.phase == "over" or self.players_move():
            return None
        return action_for(coach.advise(self.game, self.squad())[0])

    def players_move(self) -> bool:
        match, guests = self.match, self.alone()
        if match.decider != 0 or self.state.delegated:
            return False
        if not guests:
            return True
        if match.question:
            step = match.question.step
            return match.phase == "turn" and (step.who in guests or step.other in guests)
        return match.phase == "turn" and any(p.id in guests for p in orders.actors(self.game))

    def takes_orders(self) -> bool:
        """Whether the player has anyone to move now."""
        return self.players_move()

    def squad(self) -> Sequence[Player]:
        """Who takes orders from whoever is deciding."""
        side, guests = self.game.sides[self.match.side], self.alone()
        if not guests or self.match.side != 0:
            return side
        mine = self.players_move()
        return [player for player in side if (player.id in guests) == mine]

    def preview(self, action: Action) -> Preview:
        if action.verb == "help":
            page = self.manual(action.verb, action.words)
            return Preview(action, lambda: self._happenings.extend(page), acts=False)
        if action.words or action.verb in ("fetch", "score"):
            # The parser mended the verb, and left the rest as it was typed.
            return self.preview(self.shorthand(f"{action.verb} {action.words}") or Action("look"))
        if action.verb in LOOKING:
            return Preview(action, lambda: self._happenings.extend(self._look(action)), acts=False)
        if self.match.phase == "over":
            raise Refusal("bowl_no.over")
        if action.verb == "auto" and (self.match.question or self.match.phase != "turn"):
            advice = coach.decide(self.game)
            told = Event("bowl.assistant", {"answer": self.notation.write(advice)})
            return Preview(action_for(advice), lambda: self._give(advice, told))
        if action.verb == "guard":
            return self._preview_guard(action)
        handing_over = action.verb == "end" and self.alone() and self.players_move()
        if action.verb == "auto" or handing_over:
            orders.check_moment(self.game, "end")
            return Preview(action, self.delegate, stakes=(Event("bowl_notes.order_auto"),))
        order = resolve(self.game, action, self.squad())
        stakes: tuple[Event, ...] = ()
        if self.players_move() and (odds := self.words.odds(order, rolls=True, exact=True)):
            stakes = (Event("bowl_notes.line", {"text": odds}),)
        logged = action if order.verb == "done" else action_for(order)
        excuses = []
        if action.target == "goalward" and to_goal(order.path[-1], self.match.side):
            excuses = [Event("bowl.falls_short", {"who": self.game.players[order.who].name})]
        return Preview(logged, lambda: self._give(order, *excuses), stakes=stakes)

    def _guards(self, actor: str = "") -> list[Player]:
        """Even a substitute can get his side to stand near the ball."""
        side = self.game.sides[0]
        if actor:
            return [player for player in side if str(player.id) == actor]
        return [player for player in side if player.id not in self.alone()]

    def _preview_guard(self, action: Action) -> Preview:
        orders.check_moment(self.game, "move")
        guards = self._guards(action.actor)
        if not errands.guard(self.game, guards):
            raise Refusal("bowl_no.no_guards")

        def run() -> None:
            while self.match.side == 0 and self.match.phase == "turn" and not self.match.question:
                if (order := errands.guard(self.game, guards)) is None:
                    break
                engine.give(self.game, order)
            self._happenings += self.narrate(watched=False)

        return Preview(action, run, stakes=(Event("bowl_notes.order_guard"),))

    def apply(self, preview: Preview) -> list[Happening]:
        self._happenings = []
        preview.run()
        return self._happenings

    def suggestions(self, dugout: Dugout) -> list[Suggestion]:
        if not self.players_move():
            return []
        offers, match, carrier = dugout.suggestions(), self.match, self.game.carrier
        if match.question or match.phase != "turn":
            return offers
        has_run = carrier and carrier.side == 0 and (carrier.done or carrier.id == match.active)
        if has_run and errands.guard(self.game, self._guards()):
            note = self.words.note("order_guard")
            offers.insert(-1, Suggestion("protect the ball", note, Action("guard")))
        if self.alone():
            offers[-1] = offers[-1]._replace(note=self.words.note("order_rest"))
        return offers

    def view(self) -> BowlView:
        dugout = Dugout(self.words, self.notation, self.squad() if self.takes_orders() else ())
        return dugout.view(self.suggestions(dugout))

    def ending(self) -> Ending | None:
        if self.match.phase != "over":
            return None
        title = self.words.note(f"title_{self.result()}")
        return Ending("match", self.match.teams[0].score, title, self.words.score())

    def result(self) -> str:
        return {0: "won", 1: "lost", None: "drawn"}[self.match.winner]

    def _look(self, action: Action) -> Sequence[Happening]:
        if action.verb == "map":
            return [line(street_map.draw(self.view()))]
        if action.verb == "recap":
            return self.words.recap(self.state.recent)
        if action.target in NAMED:
            return self.words.square(NAMED[action.target])
        if action.verb == "teams":
            return self.words.teams()
        players = [self.game.players[int(each)] for each in action.target.split()]
        return [
            told for each in players for told in self.words.examine(each)
        ] or self.words.position()

    def delegate(self) -> None:
        self.state.delegated = True

    def _give(self, order: Order, *preamble: Event) -> None:
        match, watched = self.match, not self.players_move()
        whose = "bowl.theirs" if match.side else "bowl.ours"
        lead = self.words.say(whose) if watched and match.phase == "turn" else ""
        answered = [self.words.answered(order)] if match.question and not watched else []
        self._happenings += preamble
        engine.give(self.game, order)
        if not watched and order.verb in ("formation", "place"):
            self._happenings.append(self.words.line_up(0))
        if not self.game.calls:
            self._happenings += answered
        self._happenings += self.narrate(watched, lead)

    def _recall(self, calls: list[Call]) -> None:
        recent = self.state.recent + calls
        turns = [index for index, call in enumerate(recent) if call.key == "turn"]
        self.state.recent = recent[turns[-TURNS_RECALLED] if turns[TURNS_RECALLED - 1 :] else 0 :]

    def narrate(self, watched: bool, lead: str = "") -> list[Happening]:
        """Tell what the rules have called. What the player only watches waits for a pause."""
        state, match = self.state, self.match
        calls: list[Call | Roll] = self.game.calls
        self.game.calls = []
        new_turn = any(isinstance(call, Call) and call.key == "turn" for call in calls)
        if new_turn or match.phase not in ("turn", "closing"):
            state.delegated = False
        if new_turn and state.guests:
            fit = any(self.game.players[guest].able for guest in state.guests)
            state.shouting = match.side == 0 and not fit
        fresh = [call for call in calls if isinstance(call, Call)]
        self._recall(fresh)
        if watched:
            state.untold += fresh
            if not (new_turn or self.players_move() or match.phase == "over"):
                return []
            calls, state.untold = list(state.untold), []
        told = self.words.report(calls, watched, lead)
        lesson = self._lesson(new_turn, told)
        # A small screen has no room for both small talk and a lesson, or two whole turns.
        chatty = not (
            state.remarked or lesson or (watched and new_turn and not self.players_move())
        )
        if remark := self.words.remark(calls, chatty, state.guests):
            told.append(remark)
        elif new_turn and watched and chatty:
            told.append(Event("bowl_chimney.lull"))
        state.remarked = not new_turn and (state.remarked or remark is not None)
        if match.phase == "over":
            tags = frozenset({self.result()})
            told.append(Event("bowl_chimney.full_time", {"team": match.teams[0].name}, tags))
        elif self.players_move():
            told += [self.words.new_turn()] * new_turn
            told += lesson
        return told

    def lessons(self) -> Sequence[str]:
        match = self.match
        if match.question:
            return (match.question.kind,)
        return TURN_LESSONS if match.phase == "turn" else (match.phase,)

    def _lesson(self, new_turn: bool, report: Sequence[Happening]) -> list[Happening]:
        match = self.match
        if match.phase == "over" or not self.players_move():
            return []
        if new_turn and self.state.shouting:
            return [Event("bowl.sidelined")]
        length = sum(len(str(e.facts.get("text", ""))) for e in report if isinstance(e, Event))
        can_wait = match.phase == "turn" and not match.question and "orders" in self.state.taught
        if can_wait and length > LONG_REPORT:
            return []
        due = [each for each in self.lessons() if each not in self.state.taught][:1]
        self.state.taught += due
        return [Event(f"bowl_hints.{each}") for each in due]

"""A match in progress, as a mode. `BowlMode` holds one, and so does a jib's alley."""

from collections.abc import Sequence

from adventure.actions import Action, Preview, Refusal
from adventure.bowl import coach, engine, orders
from adventure.bowl.game import Game
from adventure.bowl.pitch import NAMED, to_goal
from adventure.bowl.state import NOBODY, Order, Player
from adventure.bowl.teams import open_rulebook
from adventure.bowl_view import BowlView
from adventure.catalog.loader import Catalog
from adventure.dice import Dice
from adventure.events import Event, Happening
from adventure.mode import Mode, Scope
from adventure.modes.bowl import errands, look, manual, notes, questions, story, street_map, telling
from adventure.modes.bowl.dugout import Dugout
from adventure.modes.bowl.intent import resolve
from adventure.modes.bowl.interpreter import REPLY
from adventure.modes.bowl.lexicon import GRAMMAR, lexicon
from adventure.modes.bowl.match_state import MatchState, dump_state, load_state
from adventure.modes.bowl.notation import Notation
from adventure.modes.bowl.nouns import Nouns
from adventure.modes.bowl.touchline import Touchline
from adventure.modes.bowl.wording import Wording, line
from adventure.modes.bowl.writing import action_for, command_for
from adventure.narration.sums import note
from adventure.reply import Ending, Suggestion

LOOKING = ("look", "teams", "map", "recap")


class MatchMode(Mode):
    def __init__(self, catalog: Catalog, state: MatchState) -> None:
        self.catalog = catalog
        self._take_up(state)

    def _take_up(self, state: MatchState) -> None:
        self.state, self.match = state, state.match
        dice = Dice(state.seed, self.match.dice)
        self.game = Game(open_rulebook(self.catalog), self.match, dice)
        self.words = Wording(self.catalog, self.game)
        me = state.guests[0] if state.guests else NOBODY
        self.notation = Notation(Nouns(self.game, lexicon(self.catalog), me))
        self._happenings: list[Happening] = []

    def begin(self) -> list[Happening]:
        engine.start(self.game)
        return self.narrate(watched=False)

    def snapshot(self) -> str:
        return dump_state(self.state)

    def restore(self, snapshot: str) -> None:
        self._take_up(load_state(snapshot))

    def scope(self) -> Scope:
        return Scope(GRAMMAR)

    def shorthand(self, text: str) -> Action | None:
        return self._touchline().read(text)

    def read_notation(self, text: str) -> Action | None:
        return self.notation.read(text)

    def _touchline(self) -> Touchline:
        squad = self.squad() if self.takes_orders() else ()
        return Touchline(self.words, self.notation.nouns, self.read_notation, squad, self.tags())

    def tags(self) -> set[str]:
        """What the phrasebook may ask about the match, beyond its position."""
        tags = {"match", self.moment()}
        return tags | {"guest"} if self.state.guests else tags

    def manual(self, verb: str, words: str) -> list[Event]:
        return manual.consult(self.catalog, verb, words, self.moment())

    def moment(self) -> str:
        """Names the list of orders that work now."""
        if self.match.question:
            return "question"
        return "substitute" if self.lone_guests() else self.match.phase

    def lone_guests(self) -> tuple[int, ...]:
        """The guests, while only they take orders."""
        shouting = self.state.shouting and self.match.phase == "turn"
        return () if shouting else self.state.guests

    def automatic(self) -> Action | None:
        if self.match.phase == "over" or self.players_move():
            return None
        return action_for(coach.advise(self.game, self.squad())[0])

    def players_move(self) -> bool:
        """Whether the match is waiting for the player, and not for the computer."""
        match, guests = self.match, self.lone_guests()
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
        side, guests = self.game.sides[self.match.side], self.lone_guests()
        if not guests or self.match.side != 0:
            return side
        mine = self.players_move()
        return [player for player in side if (player.id in guests) == mine]

    def preview(self, action: Action) -> Preview:
        if action.verb == "help":
            page = self.manual(action.verb, action.words)
            return Preview(action, lambda: self._happenings.extend(page), acts=False)
        if action.verb == REPLY:
            words = self._touchline().tell(action)
            return Preview(action, lambda: self._happenings.extend(words), acts=False)
        if action.said:
            return self._offer(action)
        if action.words or action.verb in ("fetch", "score"):
            # The parser mended the verb, and left the rest as it was typed.
            return self.preview(self.shorthand(f"{action.verb} {action.words}") or Action("look"))
        if action.verb in LOOKING:
            return Preview(action, lambda: self._happenings.extend(self._look(action)), acts=False)
        if self.match.phase == "over":
            raise Refusal("bowl_no.over")
        if action.verb == "auto" and (self.match.question or self.match.phase != "turn"):
            advice = coach.decide(self.game)
            told = Event("bowl.assistant", {"answer": command_for(self.words, advice)})
            return Preview(action_for(advice), lambda: self._give(advice, told))
        if action.verb == "guard":
            return self._preview_guard(action)
        handing_over = action.verb == "end" and self.lone_guests() and self.players_move()
        if action.verb == "auto" or handing_over:
            orders.check_moment(self.game, "end")
            return Preview(action, self.delegate, stakes=(Event("bowl_notes.order_auto"),))
        return self._preview_order(action)

    def _offer(self, guess: Action) -> Preview:
        """A guess carries the command that it would be, and waits for a yes."""
        preview = self.preview(guess._replace(said=""))
        stakes = note(self.catalog, preview)
        facts = {"command": guess.said, "note": stakes and f" ({stakes})"}
        return preview._replace(warning=Event("bowl_replies.offer", facts))

    def _preview_order(self, action: Action) -> Preview:
        order = resolve(self.game, action, self.squad())
        stakes: tuple[Event, ...] = ()
        if self.players_move() and (
            odds := notes.for_order(self.words, order, rolls=True, exact=True)
        ):
            stakes = (line(odds),)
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
        return [player for player in side if player.id not in self.lone_guests()]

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
            why = self.words.note("order_guard")
            offers.insert(-1, Suggestion("protect the ball", why, Action("guard")))
        if self.lone_guests():
            offers[-1] = offers[-1]._replace(note=self.words.note("order_rest"))
        return offers

    def view(self) -> BowlView:
        dugout = Dugout(self.words, self.notation, self.squad() if self.takes_orders() else ())
        return dugout.view(self.suggestions(dugout))

    def ending(self) -> Ending | None:
        if self.match.phase != "over":
            return None
        title = self.words.note(f"title_{telling.result(self.match)}")
        return Ending("match", self.match.teams[0].score, title, look.score(self.words))

    def _look(self, action: Action) -> Sequence[Happening]:
        if action.verb == "map":
            return [line(street_map.draw(self.view()))]
        if action.verb == "recap":
            return story.recap(self.words, self.state.recent)
        if action.target in NAMED:
            return look.examine_square(self.words, NAMED[action.target])
        if action.verb == "teams":
            return look.teams(self.words)
        if not action.target:
            return look.position(self.words)
        players = [self.game.players[int(each)] for each in action.target.split()]
        return [told for player in players for told in look.examine(self.words, player)]

    def delegate(self) -> None:
        self.state.delegated = True

    def _give(self, order: Order, *preamble: Event) -> None:
        match, watched = self.match, not self.players_move()
        whose = "bowl.theirs" if match.side else "bowl.ours"
        lead = self.words.say(whose) if watched and match.phase == "turn" else ""
        answered = [questions.answered(self.words, order)] if match.question and not watched else []
        self._happenings += preamble
        engine.give(self.game, order)
        if not watched and order.verb in ("formation", "place"):
            self._happenings.append(look.line_up(self.words, 0))
        if not self.game.calls:
            self._happenings += answered
        self._happenings += self.narrate(watched, lead)

    def narrate(self, watched: bool, lead: str = "") -> list[Happening]:
        """Take what the rules have called, settle who gives the next order, and tell it."""
        state, match = self.state, self.match
        calls, self.game.calls = self.game.calls, []
        new_turn = telling.opens_a_turn(calls)
        if new_turn or match.phase not in ("turn", "closing"):
            state.delegated = False
        if new_turn and state.guests:
            fit = any(self.game.players[guest].able for guest in state.guests)
            state.shouting = match.side == 0 and not fit
        return telling.tell(
            self.words,
            state,
            calls,
            watched=watched,
            lead=lead,
            players_move=self.players_move(),
            lessons=self.lessons(),
        )

    def lessons(self) -> Sequence[str]:
        match = self.match
        if match.question:
            return (match.question.kind,)
        return telling.TURN_LESSONS if match.phase == "turn" else (match.phase,)

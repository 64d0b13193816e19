"""The end of a level match inside a jib, watched from the boards or played as a substitute."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from adventure.actions import Action, Preview, Refusal
from adventure.bowl import engine, harm, odds, pitch, teams
from adventure.bowl.coach import carrying
from adventure.bowl.paths import routes
from adventure.bowl.state import FIELDED, TURNS_A_HALF, Order, Player, Step
from adventure.events import Event, Happening
from adventure.modes.bowl import telling
from adventure.modes.bowl.dugout import Dugout
from adventure.modes.bowl.intent import resolve
from adventure.modes.bowl.interpreter import REPLY
from adventure.modes.bowl.match import LOOKING, MatchMode
from adventure.modes.bowl.match_state import MatchState, load_state
from adventure.modes.bowl.wording import line
from adventure.narration.sums import percent
from adventure.reply import Suggestion
from adventure.rules import alley, situation, verbs
from adventure.rules.jib import Jib
from adventure.rules.state import Visit

TURNS_LEFT = 3
SUBSTITUTE_LESSONS = ("substitute", "team_mates", "zones", "terms")
TAMENESS = {"guard": 1, "end": 2, "hand": 3, "pass": 3}
"""How far down a guest's suggestions each verb goes, when he has the ball."""
DAMAGE: dict[str, alley.Damage] = {
    "ko": "knocked_out",
    "badly_hurt": "hurt",
    "seriously_injured": "hurt",
    "dead": "left_for_dead",
}


def open_alley(jib: Jib, visit: Visit) -> "AlleyMode":
    state = load_state(visit.match) if visit.match else _new_state(jib, visit)
    return (AlleyMode if visit.playing else TerraceMode)(jib, visit, state)


def _new_state(jib: Jib, visit: Visit) -> MatchState:
    book = teams.open_rulebook(jib.book.catalog)
    home, away = (teams.ready_made(book, team) for team in visit.fixture.split("_v_"))
    match = teams.new_match(book, home, away)
    substitutes = []
    if visit.playing:
        substitutes = [_boor, _rudd] if jib.state.rudd.along else [_boor]
    guests = tuple(FIELDED - 1 - index for index in range(len(substitutes)))
    for guest, substitute in zip(guests, substitutes, strict=True):
        match.players[guest] = substitute(jib, guest)
    match.half, match.kicker = 2, 1
    for team in match.teams:
        team.score, team.turn = 1, TURNS_A_HALF - TURNS_LEFT
    return MatchState(f"{jib.state.seed}|alley", match, guests)


def _boor(jib: Jib, place: int) -> Player:
    """An ordinary lineman. Drink costs him agility and spares him pain; injuries wear him thin."""
    boor, drunk = jib.state.boor, situation.drunk(jib.state)
    limping = boor.critical or boor.background == "broken_foot"
    stats = (5 if limping else 6, 3, 2 if drunk else 3, max(8 - boor.injuries, 5))
    skills = ("thick_skull",) if drunk else ()
    return Player(place, 0, place + 1, boor.name, _title(jib), *stats, skills)


def _rudd(jib: Jib, place: int) -> Player:
    skills = () if "rudd_belted" in jib.state.flags else ("trousers",)
    stats = (4, 4, 2, max(9 - jib.state.rudd.injuries, 5))
    return Player(place, 0, place + 1, "Rudd", _title(jib), *stats, skills)


def _title(jib: Jib) -> str:
    return teams.open_rulebook(jib.book.catalog).substitute


def _tameness(suggestion: Suggestion) -> int:
    return TAMENESS.get(suggestion.action.verb, 0) if suggestion.action else 0


class AlleyMode(MatchMode):
    def __init__(self, jib: Jib, visit: Visit, state: MatchState) -> None:
        self.jib = jib
        self.visit = visit
        super().__init__(jib.book.catalog, state)

    def begin(self) -> list[Happening]:
        game = self.game
        carrier = game.players[self.state.guests[0] if self.state.guests else 0]
        for players, squares in zip(game.sides, game.book.late_on, strict=True):
            others = [each for each in players[:FIELDED] if each is not carrier]
            others = game.dice.draw(others, len(others), "late_on")
            line_up = [carrier, *others] if players is game.sides[0] else others
            for player, (square, state) in zip(line_up, squares.items(), strict=True):
                game.put(player, pitch.NAMED[square], state)
        game.hold(carrier)
        self.match.side = 1
        game.plan(Step("next_turn"))
        engine.run(game)
        told = [Event("bowl_chimney.alley", {}, frozenset({"boor"} if self.visit.playing else ()))]
        return self._keep([*told, *self.narrate(watched=False)])

    def suggestions(self, dugout: Dugout) -> list[Suggestion]:
        """The coach would have him give it to a proper player. He did not come on for that."""
        offers, carrier = super().suggestions(dugout), self.game.carrier
        if self.match.question or carrier is None:
            return offers
        if not (carrier.able and carrier.id in self.lone_guests() and carrier in dugout.squad):
            return offers
        run = carrying.best_play(self.game, carrier, routes(self.game, carrier), greedy=True)
        if run.order.path:
            offers.insert(0, dugout.suggestion(run.order))
        if self.match.active != carrier.id:
            offers += map(dugout.suggestion, self._heroics(carrier, dugout.squad))
        return sorted(dict.fromkeys(offers), key=_tameness)

    def _heroics(self, carrier: Player, squad: Sequence[Player]) -> list[Order]:
        """Running straight on, and hitting a man who is in the way."""
        actions = [Action("move", "forward")]
        if rivals := self.game.around(carrier.at, 1):
            actions.append(Action("hit", pitch.NAMES[rivals[0].at]))
        found = []
        for action in actions:
            with suppress(Refusal):
                found.append(resolve(self.game, action._replace(actor=str(carrier.id)), squad))
        return found

    def tags(self) -> set[str]:
        return super().tags() | {"alley"} | ({"bet"} if self.visit.stake else set())

    def lessons(self) -> Sequence[str]:
        return super().lessons() if self.match.question else SUBSTITUTE_LESSONS

    def apply(self, preview: Preview) -> list[Happening]:
        return self._keep(super().apply(preview))

    def _keep(self, told: list[Happening]) -> list[Happening]:
        """The match is saved inside the jib until it ends, and then only its result is."""
        if self.match.phase != "over":
            self.visit.match = self.snapshot()
            return told
        guests = [self.game.players[guest] for guest in self.state.guests]
        damage: list[alley.Damage] = [*(DAMAGE.get(guest.state, "") for guest in guests), "", ""]
        scored = bool(guests) and guests[0].touchdowns > 0
        result = alley.Result(telling.result(self.match), scored, damage[0], damage[1])
        return told + verbs.change(self.jib, partial(alley.leave, self.jib, result))


class TerraceMode(AlleyMode):
    """The computer plays both sides, and stops before each turn for the crowd to have its say."""

    def players_move(self) -> bool:
        paused = self.match.phase == "turn" and not self.match.question
        return paused and not (self.state.delegated or self.visit.hurried)

    def takes_orders(self) -> bool:
        return False

    def lessons(self) -> Sequence[str]:
        return ("watching",)

    def moment(self) -> str:
        return "watching"

    def read_notation(self, text: str) -> Action | None:
        lexicon = self.notation.lexicon
        words = lexicon.words(text)
        if lexicon.verb(words[:1]) not in ("pass", "hit") and not lexicon.has(words[:1], "missile"):
            return super().read_notation(text)
        nouns = [word for word in words[1:] if word not in lexicon.sets["missile"]]
        aimed = super().read_notation(" ".join(["hit", *nouns]))
        return Action("bottle", aimed.target if aimed else "")

    def preview(self, action: Action) -> Preview:
        if (
            not self.players_move()
            or action.words
            or action.said
            or action.verb in (*LOOKING, REPLY)
        ):
            return super().preview(action)
        if action.verb == "end":
            return Preview(action, self.delegate, stakes=(Event("bowl_notes.order_watch"),))
        if action.verb in ("auto", "leave"):
            return Preview(action, self._hurry, stakes=(Event("bowl_notes.order_skip"),))
        if action.verb != "bottle":
            raise Refusal("bowl_no.watching")
        if self.visit.bottles >= self.jib.tuning.alley.bottles:
            raise Refusal("bowl_no.no_bottles")
        square = pitch.NAMED.get(action.target)
        target = None if square is None else self.game.grid[square]
        if target is None or target.state != "standing":
            raise Refusal("bowl_no.bottle_whom")
        terms = line(self._bottle_odds(target))
        return Preview(action, partial(self._throw, target), stakes=(terms,), risky=True)

    def suggestions(self, dugout: Dugout) -> list[Suggestion]:
        offers = [
            Suggestion("watch", self.words.note("order_watch"), Action("end")),
            Suggestion("skip", self.words.note("order_skip"), Action("auto")),
        ]
        rivals = [each for each in self.game.fielded(1) if each.state == "standing"]
        if rivals and self.visit.bottles < self.jib.tuning.alley.bottles:
            nearest = min(rivals, key=lambda each: pitch.distance(each.at, self.match.ball))
            throw = Action("bottle", pitch.NAMES[nearest.at])
            offers.append(
                Suggestion(f"throw at {nearest.number}", self._bottle_odds(nearest), throw)
            )
        return offers

    def _bottle_odds(self, target: Player) -> str:
        chance = percent(odds.chance(odds.fans_need(harm.fans_range(target.at))))
        police = alley.raid_chances(self.jib, self.visit.bottles + 1)
        return self.words.note("order_bottle", chance=chance, police=police)

    def _hurry(self) -> None:
        self.visit.hurried = True

    def _throw(self, target: Player) -> None:
        self.visit.bottles += 1
        harm.fans_throw(self.game, target, "boor")
        engine.run(self.game)
        self._happenings += self.narrate(watched=False)

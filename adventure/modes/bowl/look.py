"""The position, the odds and the questions, in words."""

from fractions import Fraction

from adventure.bowl import ball, odds, pitch
from adventure.bowl.forecast import Forecast, forecast
from adventure.bowl.paths import routes
from adventure.bowl.pitch import NAMED, NAMES, NOWHERE, to_goal
from adventure.bowl.state import NOBODY, TURNS_A_HALF, Order, Player, Question
from adventure.catalog.prose import label
from adventure.events import Event, Fact
from adventure.modes.bowl.errands import NEAR
from adventure.modes.bowl.story import Commentary, shirt
from adventure.narration.sums import percent


def line(text: str) -> Event:
    return Event("bowl_notes.line", {"text": text})


def _receiving(player: Player, mate: Player) -> str:
    if mate.able and to_goal(mate.at, mate.side) <= mate.steps_left:
        return "why_scorer"
    if to_goal(mate.at, mate.side) < to_goal(player.at, player.side):
        return "why_upfield"
    return "why_faster" if mate.ma > player.ma else "why_fresh" if mate.able else "why_other"


class Describer(Commentary):
    def note(self, key: str, **facts: Fact) -> str:
        return self.say(f"bowl_notes.{key}", **facts)

    def score(self) -> str:
        home, away = self.game.match.teams
        return self.note(
            "score", home=home.name, ours=home.score, away=away.name, theirs=away.score
        )

    def clock(self) -> str:
        match = self.game.match
        turn = max(match.teams[match.side].turn, 1)
        return self.note("clock", half=match.half, turn=turn, turns=TURNS_A_HALF)

    def ball(self) -> str:
        carrier, square = self.game.carrier, self.game.match.ball
        if square == NOWHERE:
            return ""
        if carrier is None:
            return self.note("ball_loose", square=NAMES[square])
        left = to_goal(square, carrier.side)
        return self.note("ball_held", who=shirt(carrier), square=NAMES[square], left=left)

    def headline(self) -> Event:
        return line(" ".join(filter(None, (self.clock(), self.score(), self.ball()))))

    def new_turn(self) -> Event:
        """The headline, cut down to one line of a small screen."""
        home, away = self.game.match.teams
        clock = self.note("turn", turn=home.turn, ours=home.score, theirs=away.score)
        return line(f"{clock} {self.ball()}")

    def line_up(self, side: int) -> Event:
        fielded = sorted(self.game.fielded(side), key=lambda player: player.at)
        players = "; ".join(map(self._whereabouts, fielded)) or self.note("not_out")
        team, column = self.game.match.teams[side].name, pitch.GOAL[side] + 1
        return line(self.note("side", team=team, column=column, players=players))

    def position(self) -> list[Event]:
        match, told = self.game.match, [self.headline(), self.line_up(0), self.line_up(1)]
        if match.phase == "turn":
            unspent = ", ".join(self.unspent()) or self.note("none")
            told.append(line(self.note("unspent", unspent=unspent)))
        return told

    def unspent(self) -> tuple[str, ...]:
        spent = self.game.match.spent
        actions = [each for each in ("blitz", "pass", "hand", "foul") if each not in spent]
        return tuple(self.note(f"name_{each}") for each in actions)

    def teams(self) -> list[Event]:
        told = []
        for team, players in zip(self.game.match.teams, self.game.sides, strict=True):
            stock = {"rerolls": team.rerolls, "potions": team.potions, "fans": team.fan_factor}
            told.append(line(self.note("team", team=team.name, **stock)))
            told += [line(self._card(player)) for player in players]
        return told

    def examine(self, player: Player) -> list[Event]:
        game = self.game
        skills = [game.book.skills[skill] for skill in player.skills]
        text = [self._card(player), *(self.note("skill", name=s.name, does=s.does) for s in skills)]
        if player.at != NOWHERE:
            if rivals := [each for each in game.around(player.at, 1 - player.side) if each.alert]:
                text.append(self.note("marked", rivals=", ".join(map(shirt, rivals))))
            if game.match.phase == "turn" and player.side == game.match.side and player.able:
                safe = [at for at, route in routes(game, player).items() if route.chance == 1]
                span = {"first": pitch.X[min(safe)] + 1, "last": pitch.X[max(safe)] + 1}
                key = "reach" if len(safe) > 1 else "pinned"
                text.append(self.note(key, steps=player.steps_left, **span))
        return [line(" ".join(text))]

    def square(self, square: int) -> list[Event]:
        hunters = ", ".join(map(shirt, self.hunters(square)))
        return [
            line(self.note("exposed" if hunters else "clear", square=NAMES[square], who=hunters))
        ]

    def hunters(self, square: int) -> list[Player]:
        """The opponents who are near enough to blitz a man here on their next turn."""
        return [
            rival
            for rival in self.game.fielded(1)
            if rival.state != "stunned"
            and pitch.distance(rival.at, square) <= rival.steps_left + rival.moved
        ]

    def answered(self, order: Order) -> Event:
        """An answer in a sentence, to be made before it is given."""
        question, players = self.game.match.question, self.game.players
        assert question is not None
        step = question.step
        if question.kind == "die":
            detail = self._option(question, order.how)
            return Event("bowl.chose_die", {"detail": detail[0].upper() + detail[1:]})
        if question.kind == "push":
            facts = {"who": shirt(players[step.chain[-1]]), "square": order.how}
            return Event("bowl.chose_push", facts)
        if order.how in ("follow", "stay"):
            facts = {"who": shirt(players[step.who]), "square": NAMES[step.square]}
            return Event(f"bowl.chose_{order.how}", facts)
        return Event("bowl.chose")

    def state(self, player: Player) -> str:
        confused = player.confused and player.state == "standing"
        return label(self.catalog, f"bowl.{'confused' if confused else player.state}")

    def _whereabouts(self, player: Player) -> str:
        marks = [] if player.alert else [self.state(player)]
        if player.done and player.side == self.game.match.side:
            marks.append(self.note("acted"))
        square = [NAMES[player.at]] if player.at != NOWHERE else []
        return " ".join([shirt(player), ", ".join(square + marks)])

    def _card(self, player: Player) -> str:
        skills = [self.game.book.skills[skill].name for skill in player.skills]
        stats = {"ma": player.ma, "st": player.st, "ag": player.ag, "av": player.av}
        return self.note(
            "card",
            who=self._whereabouts(player),
            position=", ".join([player.position, *skills]),
            **stats,
        )

    def odds(self, order: Order, rolls: bool = False, exact: bool = False) -> str:
        """The note beside a command. `rolls` lists its dice, and `exact` adds fractions."""
        game, verb = self.game, order.verb
        if game.match.question:
            return self._option(game.match.question, order.how)
        if order.who == NOBODY or verb == "place":
            return self.note(f"formation_{order.how}" if order.how else f"order_{verb}")
        seen, player = forecast(game, order), game.players[order.who]

        def shown(chance: Fraction) -> str:
            return percent(chance) + f" ({chance})" * (exact and chance.denominator > 1)

        parts = [self.note(self._gain(order, player), chance=shown(seen.chance))]
        if why := self._why(order, player, seen, rolls):
            parts.append(why)
        if seen.backfire:
            parts.append(self.note("backfire", chance=shown(seen.backfire)))
        if seen.meets:
            parts.append(self.note(f"meets_{seen.meets}"))
        if seen.intercepted:
            parts.append(self.note("intercepted", chance=shown(seen.intercepted)))
        if rolls:
            parts += self._hurdles(seen)
            if seen.dice:
                key = (
                    "dice_one"
                    if seen.dice == 1
                    else "dice_ours"
                    if seen.dice > 0
                    else "dice_theirs"
                )
                parts.append(self.note(key, dice=abs(seen.dice)))
        return ", ".join(parts)

    def _gain(self, order: Order, player: Player) -> str:
        game = self.game
        if order.verb != "move":
            empty = order.verb == "pass" and game.grid[order.square] is None
            return "gain_throw" if empty else f"gain_{order.verb}"
        end = order.path[-1] if order.path else player.at
        fetches = game.carrier is None and game.match.ball in order.path
        if (game.carrier is player or fetches) and not to_goal(end, player.side):
            return "gain_score"
        return "gain_fetch" if fetches else "gain_move"

    def _why(self, order: Order, player: Player, seen: Forecast, rolls: bool) -> str:
        """What an order is for, or what it leaves him open to, where its odds do not say."""
        game, ball = self.game, self.game.match.ball
        end = order.path[-1] if order.path else player.at
        if order.verb in ("pass", "hand") and (mate := game.grid[order.square]):
            return "" if rolls or mate.side != player.side else self.note(_receiving(player, mate))
        if order.verb != "move":
            return ""
        if game.carrier is None and ball in order.path:
            skills = [game.book.skills[each.skill].name for each in seen.hurdles if each.skill]
            return "" if rolls else "".join(skills[-1:])
        if game.carrier is player:
            hunters = len(self.hunters(end))
            key = "why_exposed" if hunters else "why_clear"
            return self.note(key, n=hunters) if to_goal(end, player.side) else ""
        return "" if rolls else self.note(self._post(player, end))

    def _post(self, player: Player, end: int) -> str:
        game, ball = self.game, self.game.match.ball
        carrier, gap = game.carrier, pitch.distance(end, ball)
        if end == player.at:
            return "why_stand"
        if gap == 1 and carrier and carrier.side != player.side:
            return "why_mark"
        if gap <= NEAR and (carrier is None or carrier.side == player.side):
            return "why_guard" if carrier else "why_cover"
        for rival in game.around(end, 1 - player.side):
            mates = [each for each in game.around(rival.at, player.side) if each is not player]
            if rival.alert and any(each.able for each in mates):
                return "why_assist"
        if carrier is None:
            return "why_chase" if gap < pitch.distance(player.at, ball) else "why_room"
        if carrier.side == player.side:
            return "why_escort"
        goal_side = to_goal(end, carrier.side) < to_goal(ball, carrier.side)
        return "why_screen" if goal_side else "why_chase"

    def _hurdles(self, seen: Forecast) -> list[str]:
        rolls = [
            self.note("hurdle", roll=label(self.catalog, f"bowl.{name}"), needs=needs).lower()
            for name, needs, _ in seen.hurdles
        ]
        skills = dict.fromkeys(hurdle.skill for hurdle in seen.hurdles if hurdle.skill)
        return rolls + [self.note("aided", skill=self.game.book.skills[s].name) for s in skills]

    def question(self) -> str | None:
        game, question = self.game, self.game.match.question
        if question is None:
            return None
        step, players = question.step, game.players
        facts: dict[str, Fact] = {"potions": game.match.teams[question.side].potions}
        if question.kind in ("reroll", "reroll_dice", "die", "follow", "intercept"):
            facts["who"] = shirt(players[step.who])
        if question.kind in ("reroll_dice", "die"):
            facts["other"] = shirt(players[step.other])
        elif question.kind == "push":
            facts["who"] = shirt(players[step.chain[-1]])
        elif question.kind == "follow":
            facts["square"] = NAMES[step.square]
        elif question.kind == "reroll":
            facts["roll"] = label(self.catalog, f"bowl.{question.about}").lower()
        return self.note(f"ask_{question.kind}", **facts)

    def _option(self, question: Question, option: str) -> str:
        game, step = self.game, question.step
        if option in NAMED:
            return self._push(question, NAMED[option])
        if option.isdigit():
            player = game.players[int(option)]
            if question.kind == "intercept":
                chance = odds.chance(
                    ball.interception_needs(game, player), "catch" in player.skills
                )
                return f"{player.name}, {percent(chance)}"
            return f"{player.name}, {player.position}"
        if option in ("reroll", "pro"):
            player = game.players[step.who]
            chance = Fraction(1, 2) if option == "pro" or "loner" in player.skills else Fraction(1)
            if step.rule == "block_result":
                clash = odds.Clash.between(player, game.players[step.other])
                chance *= odds.block_chances(step.needs, clash)["defender_down"]
                gain = self.note("gain_block", chance=percent(chance))
            else:
                gain = percent(chance * odds.chance(step.needs))
            return self.note(f"option_{option}", gain=gain, left=game.match.teams[0].rerolls)
        if question.kind == "die":
            attacker, defender = game.players[step.who], game.players[step.other]
            return self.note(f"option_{option}", who=attacker.name, other=defender.name)
        return self.note(f"option_{option}")

    def _push(self, question: Question, square: int) -> str:
        game = self.game
        pushed = game.players[question.step.chain[-1]]
        if other := game.grid[square]:
            return self.note("push_chain", who=shirt(other))
        if game.carrier is pushed and not to_goal(square, pushed.side):
            return self.note("push_scores")
        if square == game.match.ball:
            return self.note("push_ball")
        return self.note("push_wall") if pitch.Y[square] in (0, pitch.WIDTH - 1) else ""

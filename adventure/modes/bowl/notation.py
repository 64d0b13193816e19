"""Reads `3 blitz 5` and `pass to 2 off the wall` as actions, and writes orders back that way.

In an action, `actor` is a player's id, `target` a square or an answer, and `using` holds the wall
and the squares to go by.
"""

import re
from dataclasses import dataclass, field
from functools import partial

from adventure.actions import Action, Refusal
from adventure.bowl import pitch
from adventure.bowl.game import Game
from adventure.bowl.pitch import NAMED, NAMES, NOWHERE
from adventure.bowl.state import NOBODY, Order, Player
from adventure.modes.bowl.answers import answer
from adventure.modes.bowl.story import number_of
from adventure.modes.bowl.words import MOST_WORDS, Lexicon, as_number

HERE = "here"
"""In place of squares to go by: he does it from where he stands."""
ABOUT_PLAYERS = {"touchback": "give", "intercept": "intercept", "potion": "dose"}
"""The questions that are answered with a player, and how that is said."""
SQUARE = re.compile(r"([a-z])(\d+)|(\d+)([a-z])")
BREAK = re.compile(r"[.;] |\bthen\b", re.IGNORECASE)
AT_OPPONENTS = ("block", "blitz", "hit", "foul")
MOVES = ("", "move", "fetch", "score")
NO_NOUNS = ("end", "auto", "ready", "teams", "leave", "map", "recap")
LIFTS = ("pick", "get", "stand")
DEEDS = (*AT_OPPONENTS, "pass", "hand", "score")
SEQUELS = {
    "move": (*DEEDS, "fetch"),
    "fetch": (*DEEDS, "move"),
    "stand": (*DEEDS, "fetch", "move"),
}
"""What may follow a verb in the one order, as in `get the ball and run to d8`."""


@dataclass
class Parts:
    verb: str = ""
    actor: str = ""
    nouns: list[str] = field(default_factory=list)
    via: list[str] = field(default_factory=list)
    side: int | None = None


class Notation:
    def __init__(self, game: Game, lexicon: Lexicon, me: int = NOBODY) -> None:
        """`me` is the player that the Boor is, if he has gone on."""
        self.game = game
        self.lexicon = lexicon
        # The Boor's name is the player's own, and must not get in the way of any other word.
        self.named = {
            word: player
            for player in game.players
            for word in lexicon.words(player.name)
            if word.isalpha() and word not in lexicon.known and word not in lexicon.meta
        }
        self.me = None if me == NOBODY else game.players[me]
        if self.me:
            self.named |= dict.fromkeys(lexicon.sets["self"], self.me)

    def read(self, text: str) -> Action | None:
        """None unless it opens like an order, which leaves `save` and the rest to the parser."""
        words = self.lexicon.words(text)
        if not words or len(words) > MOST_WORDS or (len(words) == 1 and words[0].isdigit()):
            return None
        if option := answer(self.game, self.lexicon, self.named, words):
            return Action("answer", option)
        sets = self.lexicon.sets
        if self.lexicon.has(words[:3], "recap") and words[0] in (*sets["asking"], "recap"):
            return Action("recap")
        agrees = all(word in sets["assent"] or self._is_filler(word) for word in words)
        if self.game.match.phase == "setup" and agrees and self.lexicon.has(words, "assent"):
            return Action("ready")
        opener = next((word for word in words if not self._is_filler(word)), "")
        if not (opener in self.lexicon.verbs or self._is_noun(opener) or self._heading([opener])):
            return None
        if sum(bool(self.lexicon.words(part)) for part in BREAK.split(text)) > 1:
            raise Refusal("bowl_no.one_at_a_time")
        if self.lexicon.verbs.get(opener) == "look":
            words += [
                sets[side][0] for mark, side in (("(", "ours"), ("[", "theirs")) if mark in text
            ]
        names = [*self.named, *self.game.book.formations]
        return self._action([self.lexicon.mend(word, names) for word in words])

    def _is_filler(self, word: str) -> bool:
        return word in self.lexicon.sets["filler"] and word not in self.named

    def _is_noun(self, word: str) -> bool:
        return word in self.named or as_number(word) is not None or bool(SQUARE.fullmatch(word))

    def _action(self, words: list[str]) -> Action:
        parts, phase = self._parts(words), self.game.match.phase
        verb = "foul" if parts.verb == "kick" and phase == "turn" else parts.verb
        if verb == "end" and parts.actor:
            return Action("done", actor=str(self._player(parts.actor, 0).id))
        if verb == "kick" and phase == "setup":
            return Action("ready")
        if verb in NO_NOUNS:
            return Action(verb)
        if verb == "guard" and phase == "setup":
            verb = "formation"
        if verb == "guard":
            return Action(verb, actor=str(self._player(parts.actor, 0).id) if parts.actor else "")
        if verb == "formation":
            return Action(verb, next((w for w in words if w in self.game.book.formations), ""))
        lone_noun = not verb and len(words) == 1 and not self._heading(words)
        asks_score = verb == "score" and not parts.actor and not self._we_have_it()
        if verb == "look" or lone_noun or asks_score:
            return Action("look", self._subjects(parts))
        actor = self._actor(verb, parts, words)
        if verb == "fetch" and (carrier := self.game.carrier):
            if carrier.side == 0:
                raise Refusal("bowl_no.pass_self", who=carrier.name)
            verb, parts.nouns = "hit", [NAMES[carrier.at]]
        elif verb == "fetch" and (parts.nouns or self.lexicon.has(words, "forward")):
            verb, parts.via = "move", [*parts.via, *self._loose_ball()]
        target = self._target(verb, parts, words, actor)
        if verb in MOVES:
            hits = not verb and target in NAMED and self.game.grid[NAMED[target]]
            verb = {"setup": "place", "aim": "kick"}.get(phase, "hit" if hits else "move")
        walls = [wall for wall in (*pitch.WALLS, "wall") if self.lexicon.has(words, wall)]
        via = [self._square(noun, 0) for noun in parts.nouns + parts.via]
        using = " ".join(walls[: verb == "pass"] + via)
        return Action(verb, target, using, actor=str(actor.id) if actor else "")

    def _actor(self, verb: str, parts: Parts, words: list[str]) -> Player | None:
        """Of two players the first acts. One alone is moved, but is hit or passed to."""
        if not parts.actor and parts.nouns and not SQUARE.fullmatch(parts.nouns[0]):
            moved = verb in (*MOVES, "stand", "place") and parts.side != 1
            # In `forward 3`, the number counts squares.
            counts = self._heading(words) and words[-1] == parts.nouns[0]
            if len(parts.nouns) > 1 or (moved and not counts):
                parts.actor = parts.nouns.pop(0)
        if parts.actor:
            return self._player(parts.actor, 0)
        return None if verb in ("pass", "hand", "score") else self.me

    def _target(self, verb: str, parts: Parts, words: list[str], actor: Player | None) -> str:
        """A square, or `goal`, `goalward` or `forward`, which leave the square to be chosen."""
        has, match = self.lexicon.has, self.game.match
        friendly = verb in ("pass", "hand") or match.phase == "setup"
        if verb == "score":
            return "goal"
        if verb != "fetch" and not parts.nouns and has(words, "goal"):
            return "goalward"
        heading = self._heading(words) if verb in ("", "move") else None
        if heading and not any(map(SQUARE.fullmatch, parts.nouns)):
            squares = as_number(parts.nouns.pop()) if parts.nouns else None
            return self._paced(actor, parts.via, heading, squares)
        if verb == "fetch" or (not parts.nouns and has(words, "ball") and not friendly):
            return "" if match.ball == NOWHERE else NAMES[match.ball]
        side = parts.side if parts.side is not None and not parts.actor else int(not friendly)
        return self._square(parts.nouns.pop(), side) if parts.nouns else ""

    def _heading(self, words: list[str]) -> pitch.Heading | None:
        has = partial(self.lexicon.has, _without_particles(words))
        heading = has("forward") - has("backward"), has("southward") - has("northward")
        return heading if any(heading) else None

    def _paced(
        self, actor: Player | None, via: list[str], heading: pitch.Heading, squares: int | None
    ) -> str:
        if heading == (1, 0) and squares is None:
            return "forward"
        if actor is None or actor.at == NOWHERE:
            return ""
        steps = 1 if squares is None else squares
        start = NAMED[self._square(via[-1], 0)] if via else actor.at
        square = pitch.beside(start, (heading[0] * steps, heading[1] * steps))
        if square == NOWHERE:
            raise Refusal("bowl_no.off_the_street", who=actor.name)
        return NAMES[square]

    def _parts(self, words: list[str]) -> Parts:
        parts, sets, before = Parts(), self.lexicon.sets, ""
        joined = False
        for word in words:
            if joined and not self._is_filler(word) and word not in self.lexicon.verbs:
                if not self._heading([word]):
                    raise Refusal("bowl_no.one_at_a_time")
                joined = False
            if word in sets["ours"] or word in sets["theirs"]:
                parts.side = int(word in sets["theirs"])
            if self._is_noun(word):
                square = bool(SQUARE.fullmatch(word))
                if square and before == "waypoint":
                    parts.via.append(word)
                    continue
                first = not (parts.verb or parts.actor or parts.nouns)
                if first and square and len(words) > 1 and (mine := self._mine_on(word)):
                    parts.actor = str(mine.number)
                elif not square and (first or before == "agent"):
                    parts.actor = word
                else:
                    parts.nouns.append(word)
                before = ""
            elif word in self.lexicon.verbs:
                self._add_verb(parts, word, joined)
                joined = False
            elif word == "and":
                joined = bool(parts.verb or parts.actor)
            elif word in self.lexicon.known or word in self.game.book.formations:
                kinds = [kind for kind in ("agent", "waypoint") if word in sets[kind]]
                before = kinds[0] if kinds else "" if word == "to" else before
            else:
                raise Refusal("bowl_no.word", word=word[:30])
        return parts

    def _mine_on(self, square: str) -> Player | None:
        player = self.game.grid[NAMED[self._square(square, 0)]]
        return player if player and player.side == 0 else None

    def _add_verb(self, parts: Parts, word: str, joined: bool) -> None:
        """In `3 move c12 and pass to 2`, the move is only the way there. No verb is ever dropped
        that could have begun a second order."""
        verb = self.lexicon.verbs[word]
        if parts.verb and verb not in SEQUELS.get(parts.verb, ()):
            if joined or (parts.nouns and word not in self.lexicon.sets["goal"]):
                raise Refusal("bowl_no.one_at_a_time")
            return
        if parts.verb and parts.nouns and not (parts.actor or SQUARE.fullmatch(parts.nouns[0])):
            parts.actor = parts.nouns.pop(0)
        if parts.verb or parts.actor:
            if parts.verb and not all(map(SQUARE.fullmatch, parts.nouns)):
                raise Refusal("bowl_no.one_at_a_time")
            parts.via, parts.nouns = parts.via + parts.nouns, []
        if parts.verb == "fetch":
            parts.via += self._loose_ball()
        parts.verb = verb

    def _loose_ball(self) -> list[str]:
        ball = self.game.match.ball
        return [] if self.game.carrier or ball == NOWHERE else [NAMES[ball]]

    def _we_have_it(self) -> bool:
        return self.game.carrier is not None and self.game.carrier.side == 0

    def _subjects(self, parts: Parts) -> str:
        """The ids of whoever is being looked at. A bare number is worn on both sides,
        and an empty square stands for itself."""
        found: list[Player] = []
        for noun in filter(None, [parts.actor, *parts.nouns]):
            if SQUARE.fullmatch(noun):
                square = self._square(noun, 0)
                if (occupant := self.game.grid[NAMED[square]]) is None:
                    return square
                found.append(occupant)
            elif noun in self.named or parts.side is not None:
                found.append(self._player(noun, parts.side or 0))
            else:
                wearers = [each for each in self.game.players if str(each.number) == noun]
                found += wearers or [self._player(noun, 0)]
        return " ".join(str(player.id) for player in found)

    def _player(self, noun: str, side: int) -> Player:
        if noun in self.named:
            return self.named[noun]
        for player in self.game.sides[side]:
            if player.number == as_number(noun):
                return player
        raise Refusal("bowl_no.no_such_player", team=self.game.match.teams[side].name, shirt=noun)

    def _square(self, noun: str, side: int) -> str:
        if found := SQUARE.fullmatch(noun):
            name = f"{found[1] or found[4]}{(found[2] or found[3]).lstrip('0')}"
            if name not in NAMED:
                raise Refusal("bowl_no.no_such_square", square=noun[:30])
            return name
        player = self._player(noun, side)
        if player.at == NOWHERE:
            raise Refusal("bowl_no.off_street", who=player.name)
        return NAMES[player.at]

    def write(self, order: Order, start: int = NOWHERE) -> str:
        """The command for an order. `start` is the square to act from, where that needs saying."""
        game, verb = self.game, order.verb
        if question := game.match.question:
            if order.how.isdigit():
                return f"{ABOUT_PLAYERS[question.kind]} {number_of(game.players[int(order.how)])}"
            words = self.lexicon.sets.get(f"answer_{order.how}")
            return words[0] if words else f"push {order.how}"
        if order.who == NOBODY:
            noun = NAMES[order.square] if verb == "kick" else "turn" * (verb == "end") or order.how
            return f"{verb} {noun}".strip()
        number = number_of(game.players[order.who])
        if verb == "move":
            return f"{number} move {NAMES[order.path[-1]]}" if order.path else f"{number} stand"
        other = game.grid[order.square]
        by_number = other and verb != "place" and (verb != "pass" or other.side == 0)
        target = number_of(other) if other and by_number else NAMES[order.square]
        return (
            f"{number} {verb}{' to' * (verb in ('pass', 'hand'))} {target}"
            + (f" off the {order.how} wall" if order.how else "")
            + (f" from {NAMES[start]}" if start != NOWHERE else "")
        )


def _without_particles(words: list[str]) -> list[str]:
    """The `up` of `pick it up and run` is no direction."""
    lifting = "and" in words and words[0] != "up" and any(word in LIFTS for word in words)
    return words[words.index("and") :] if lifting else words


def action_for(order: Order) -> Action:
    """An order in full, as the log keeps it: nothing is left to be chosen again."""
    if order.verb in ("answer", "formation"):
        return Action(order.verb, order.how)
    actor = "" if order.who == NOBODY else str(order.who)
    if order.verb == "move" and not order.path:
        return Action("stand", actor=actor)
    square = order.path[-1] if order.verb == "move" else order.square
    route = [NAMES[each] for each in order.path] or [HERE] * bool(actor)
    using = " ".join([order.how, *route]).strip()
    return Action(order.verb, "" if square == NOWHERE else NAMES[square], using, actor=actor)

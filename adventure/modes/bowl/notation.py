"""Reads `3 blitz 5` and `pass to 2 off the wall` as actions.

In an action, `actor` is a player's id, `target` a square or an answer, and `using` holds the wall
and the squares to go by.
"""

import re

from adventure.actions import Action, Refusal
from adventure.bowl import pitch
from adventure.bowl.pitch import NAMED, NAMES, NOWHERE
from adventure.bowl.state import Player
from adventure.modes.bowl.lexicon import as_number
from adventure.modes.bowl.nouns import Nouns, is_square
from adventure.modes.bowl.sentence import Parts, cut_up, heading

BREAK = re.compile(r"[.;] |\bthen\b", re.IGNORECASE)
BRACKETS = {"(": "ours", "[": "theirs"}
"""The board puts each side's numbers in its own kind, so `look [2]` means `their 2`."""
MOVES = ("", "move", "fetch", "score")
NO_NOUNS = ("end", "auto", "ready", "teams", "leave", "map", "recap")


class Notation:
    def __init__(self, nouns: Nouns) -> None:
        self.nouns = nouns
        self.game = nouns.game
        self.lexicon = nouns.lexicon

    def read(self, text: str) -> Action | None:
        """None unless it opens like an order."""
        words = self.lexicon.words(text)
        sets = self.lexicon.sets
        agrees = all(word in sets["assent"] or self.nouns.is_filler(word) for word in words)
        if self.game.match.phase == "setup" and agrees and self.lexicon.has(words, "assent"):
            return Action("ready")
        opener = next((word for word in words if not self.nouns.is_filler(word)), "")
        known = opener in self.lexicon.verbs or self.nouns.is_noun(opener)
        if not (known or heading(self.lexicon, [opener])):
            return None
        if len([part for part in BREAK.split(text) if self.lexicon.words(part)]) > 1:
            raise Refusal("bowl_no.one_at_a_time")
        if self.lexicon.verbs.get(opener) == "look":
            words += [sets[side][0] for bracket, side in BRACKETS.items() if bracket in text]
        names = [*self.nouns.named, *self.game.book.formations]
        return self._action([self.lexicon.mend(word, names) for word in words])

    def _action(self, words: list[str]) -> Action:
        parts, phase = cut_up(self.nouns, words), self.game.match.phase
        verb = "foul" if parts.verb == "kick" and phase == "turn" else parts.verb
        if verb == "end" and parts.actor:
            return Action("done", actor=self._actor_id(parts))
        if verb == "kick" and phase == "setup":
            return Action("ready")
        if verb in NO_NOUNS:
            return Action(verb)
        if verb == "guard" and phase == "setup":
            verb = "formation"
        if verb == "guard":
            return Action(verb, actor=self._actor_id(parts))
        if verb == "formation":
            return Action(verb, next((w for w in words if w in self.game.book.formations), ""))
        lone_noun = not verb and len(words) == 1 and not heading(self.lexicon, words)
        asks_score = verb == "score" and not parts.actor and not self._we_have_it()
        if verb == "look" or lone_noun or asks_score:
            return Action("look", self._subjects(parts))
        return self._order(verb, parts, words)

    def _actor_id(self, parts: Parts) -> str:
        return str(self.nouns.player(parts.actor, 0).id) if parts.actor else ""

    def _order(self, verb: str, parts: Parts, words: list[str]) -> Action:
        """Something for one player to do, or the kick."""
        phase = self.game.match.phase
        actor = self._actor(verb, parts, words)
        rivals = [noun for noun in parts.nouns if noun in self.nouns.named]
        if verb == "fetch" and any(self.nouns.named[noun].side for noun in rivals):
            verb = "hit"
        elif verb == "fetch" and (carrier := self.game.carrier):
            if carrier.side == 0:
                raise Refusal("bowl_no.pass_self", who=carrier.name)
            verb, parts.nouns = "hit", [NAMES[carrier.at]]
        elif verb == "fetch" and (parts.nouns or self.lexicon.has(words, "forward")):
            verb, parts.via = "move", [*parts.via, *self.nouns.loose_ball()]
        target = self._target(verb, parts, words, actor)
        if verb in MOVES:
            hits = not verb and target in NAMED and self.game.grid[NAMED[target]]
            verb = {"setup": "place", "aim": "kick"}.get(phase, "hit" if hits else "move")
        using = [self.nouns.square(noun, 0) for noun in parts.nouns + parts.via]
        walls = [wall for wall in (*pitch.WALLS, "wall") if self.lexicon.has(words, wall)]
        if verb == "pass" and walls:
            using.insert(0, walls[0])
        return Action(verb, target, " ".join(using), actor=str(actor.id) if actor else "")

    def _actor(self, verb: str, parts: Parts, words: list[str]) -> Player | None:
        """Of two players the first acts. One alone is moved, but is hit or passed to."""
        if not parts.actor and parts.nouns and not is_square(parts.nouns[0]):
            moved = verb in (*MOVES, "stand", "place") and parts.side != 1
            # In `forward 3`, the number counts squares.
            counts = heading(self.lexicon, words) and words[-1] == parts.nouns[0]
            if len(parts.nouns) > 1 or (moved and not counts):
                parts.actor = parts.nouns.pop(0)
        if parts.actor:
            return self.nouns.player(parts.actor, 0)
        return None if verb in ("pass", "hand", "score") else self.nouns.me

    def _target(self, verb: str, parts: Parts, words: list[str], actor: Player | None) -> str:
        """A square, or `goal`, `goalward` or `forward`, which leave the square to be chosen."""
        has, match = self.lexicon.has, self.game.match
        friendly = verb in ("pass", "hand") or match.phase == "setup"
        if verb == "score":
            return "goal"
        if verb != "fetch" and not parts.nouns and has(words, "goal"):
            return "goalward"
        way = heading(self.lexicon, words) if verb in ("", "move") else None
        if way and not any(map(is_square, parts.nouns)):
            squares = as_number(parts.nouns.pop()) if parts.nouns else None
            return self._paced(actor, parts.via, way, squares)
        if verb == "fetch" or (not parts.nouns and has(words, "ball") and not friendly):
            return "" if match.ball == NOWHERE else NAMES[match.ball]
        side = 0 if friendly else 1
        if parts.side is not None and not parts.actor:
            side = parts.side
        return self.nouns.square(parts.nouns.pop(), side) if parts.nouns else ""

    def _paced(
        self, actor: Player | None, via: list[str], way: pitch.Heading, squares: int | None
    ) -> str:
        if way == (1, 0) and squares is None:
            return "forward"
        if actor is None or actor.at == NOWHERE:
            return ""
        steps = 1 if squares is None else squares
        start = NAMED[self.nouns.square(via[-1], 0)] if via else actor.at
        square = pitch.beside(start, (way[0] * steps, way[1] * steps))
        if square == NOWHERE:
            raise Refusal("bowl_no.off_the_street", who=actor.name)
        return NAMES[square]

    def _we_have_it(self) -> bool:
        return self.game.carrier is not None and self.game.carrier.side == 0

    def _subjects(self, parts: Parts) -> str:
        """The ids of whoever is being looked at. A bare number is worn on both sides,
        and an empty square stands for itself."""
        found: list[Player] = []
        for noun in filter(None, [parts.actor, *parts.nouns]):
            if is_square(noun):
                square = self.nouns.square(noun, 0)
                if (occupant := self.game.grid[NAMED[square]]) is None:
                    return square
                found.append(occupant)
            elif noun in self.nouns.named or parts.side is not None:
                found.append(self.nouns.player(noun, parts.side or 0))
            else:
                wearers = [each for each in self.game.players if str(each.number) == noun]
                found += wearers or [self.nouns.player(noun, 0)]
        return " ".join(str(player.id) for player in found)

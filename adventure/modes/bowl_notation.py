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
from adventure.bowl.state import NOBODY, Order, Player, Question
from adventure.modes.bowl_words import MOST_WORDS, Lexicon, as_number

HERE = "here"
"""In place of squares to go by: he does it from where he stands."""
ABOUT_PLAYERS = {"touchback": "give", "intercept": "intercept", "potion": "dose"}
"""The questions that are answered with a player, and how that is said."""
SQUARE = re.compile(r"([a-z])(\d+)|(\d+)([a-z])")
BREAK = re.compile(r"[.;] |\bthen\b", re.IGNORECASE)
AT_OPPONENTS = ("block", "blitz", "hit", "foul")
MOVES = ("", "move", "fetch", "score")
NO_NOUNS = ("end", "auto", "ready", "teams", "leave")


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
        question = self.game.match.question
        if question and (option := self._answer(question, words)):
            return Action("answer", option)
        opener = next((word for word in words if not self._is_filler(word)), "")
        if not (opener in self.lexicon.verbs or self._is_noun(opener) or self._heading([opener])):
            return None
        if sum(bool(self.lexicon.words(part)) for part in BREAK.split(text)) > 1:
            raise Refusal("bowl_no.one_at_a_time")
        names = [*self.named, *self.game.book.formations]
        return self._action([self.lexicon.mend(word, names) for word in words])

    def _is_filler(self, word: str) -> bool:
        return word in self.lexicon.sets["filler"] and word not in self.named

    def _is_noun(self, word: str) -> bool:
        return word in self.named or as_number(word) is not None or bool(SQUARE.fullmatch(word))

    def _answer(self, question: Question, words: list[str]) -> str:
        sets = self.lexicon.sets
        meanings: dict[str, str] = {}
        for option in question.options:
            if option.isdigit():
                player = self.game.players[int(option)]
                said = [str(player.number), *(n for n, p in self.named.items() if p is player)]
            else:
                said = list(sets.get(f"answer_{option}", (option,)))
            meanings |= dict.fromkeys(said, option)
        chosen = [meanings[word] for word in words if word in meanings]
        spare = (*sets["filler"], *sets["answering"], *sets["ball"], "down")
        return chosen[0] if chosen and all(w in meanings or w in spare for w in words) else ""

    def _action(self, words: list[str]) -> Action:
        parts, phase = self._parts(words), self.game.match.phase
        verb = "foul" if parts.verb == "kick" and phase == "turn" else parts.verb
        if verb == "end" and parts.actor:
            return Action("done", actor=str(self._player(parts.actor, 0).id))
        if verb in NO_NOUNS:
            return Action(verb)
        if verb == "formation":
            return Action(verb, next((w for w in words if w in self.game.book.formations), ""))
        lone_noun = not verb and len(words) == 1 and not self._heading(words)
        asks_score = verb == "score" and not parts.actor and not self._we_have_it()
        if verb == "look" or lone_noun or asks_score:
            return Action("look", self._subjects(parts))
        actor = self._actor(verb, parts, words)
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
        """A square, or `goal` or `forward`, which leave the square to be chosen."""
        has, match = self.lexicon.has, self.game.match
        friendly = verb in ("pass", "hand") or match.phase == "setup"
        if verb == "fetch" or (not parts.nouns and has(words, "ball") and not friendly):
            return "" if match.ball == NOWHERE else NAMES[match.ball]
        if verb == "score" or (not parts.nouns and has(words, "goal")):
            return "goal"
        heading = self._heading(words) if verb in MOVES else None
        if heading and not any(map(SQUARE.fullmatch, parts.nouns)):
            return self._paced(
                actor, heading, as_number(parts.nouns.pop()) if parts.nouns else None
            )
        side = parts.side if parts.side is not None and not parts.actor else int(not friendly)
        return self._square(parts.nouns.pop(), side) if parts.nouns else ""

    def _heading(self, words: list[str]) -> pitch.Heading | None:
        has = partial(self.lexicon.has, words)
        heading = has("forward") - has("backward"), has("southward") - has("northward")
        return heading if any(heading) else None

    def _paced(self, actor: Player | None, heading: pitch.Heading, squares: int | None) -> str:
        if heading == (1, 0) and squares is None:
            return "forward"
        if actor is None or actor.at == NOWHERE:
            return ""
        steps = 1 if squares is None else squares
        square = pitch.beside(actor.at, (heading[0] * steps, heading[1] * steps))
        if square == NOWHERE:
            raise Refusal("bowl_no.off_the_street", who=actor.name)
        return NAMES[square]

    def _parts(self, words: list[str]) -> Parts:
        parts, sets, before = Parts(), self.lexicon.sets, ""
        for word in words:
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
            elif word in self.lexicon.verbs and (not parts.verb or self._overrides(parts, word)):
                parts.verb = self.lexicon.verbs[word]
                parts.via += parts.nouns if parts.actor else []
                parts.nouns = [] if parts.actor else parts.nouns
            elif word in self.lexicon.known or word in self.game.book.formations:
                kinds = [kind for kind in ("agent", "waypoint") if word in sets[kind]]
                before = kinds[0] if kinds else "" if word == "to" else before
            else:
                raise Refusal("bowl_no.word", word=word[:30])
        return parts

    def _mine_on(self, square: str) -> Player | None:
        player = self.game.grid[NAMED[self._square(square, 0)]]
        return player if player and player.side == 0 else None

    def _overrides(self, parts: Parts, word: str) -> bool:
        """In `3 move c12 and pass to 2`, the move is only the way there."""
        deed = self.lexicon.verbs[word] in (*AT_OPPONENTS, "pass", "hand", "score")
        return deed and parts.verb == "move"

    def _we_have_it(self) -> bool:
        return self.game.carrier is not None and self.game.carrier.side == 0

    def _subjects(self, parts: Parts) -> str:
        """The ids of whoever is being looked at. A bare number is worn on both sides."""
        found: list[Player] = []
        for noun in filter(None, [parts.actor, *parts.nouns]):
            if SQUARE.fullmatch(noun):
                square = self._square(noun, 0)
                if (occupant := self.game.grid[NAMED[square]]) is None:
                    raise Refusal("bowl_no.nobody_there", square=square)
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
                return f"{ABOUT_PLAYERS[question.kind]} {game.players[int(order.how)].number}"
            words = self.lexicon.sets.get(f"answer_{order.how}")
            return words[0] if words else f"push {order.how}"
        if order.who == NOBODY:
            noun = NAMES[order.square] if verb == "kick" else "turn" * (verb == "end") or order.how
            return f"{verb} {noun}".strip()
        number = game.players[order.who].number
        if verb == "move":
            return f"{number} move {NAMES[order.path[-1]]}" if order.path else f"{number} stand"
        other = game.grid[order.square]
        by_number = other and verb != "place" and (verb != "pass" or other.side == 0)
        target = other.number if other and by_number else NAMES[order.square]
        return (
            f"{number} {verb}{' to' * (verb in ('pass', 'hand'))} {target}"
            + (f" off the {order.how} wall" if order.how else "")
            + (f" from {NAMES[start]}" if start != NOWHERE else "")
        )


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

"""Sorts the words of one order into who acts, the verb, its nouns and the way there."""

from dataclasses import dataclass, field

from adventure.actions import Refusal
from adventure.bowl.pitch import Heading
from adventure.modes.bowl.lexicon import Lexicon
from adventure.modes.bowl.nouns import Nouns, is_square

AT_OPPONENTS = ("block", "blitz", "hit", "foul")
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
    """Set by `my` or `their`."""


def cut_up(nouns: Nouns, words: list[str]) -> Parts:
    parts, lexicon, sets = Parts(), nouns.lexicon, nouns.lexicon.sets
    role = ""  # What a preposition has made of the next noun.
    after_and = False
    for word in words:
        if after_and and not nouns.is_filler(word) and word not in lexicon.verbs:
            if not heading(lexicon, [word]):
                raise Refusal("bowl_no.one_at_a_time")
            after_and = False
        if word in sets["theirs"]:
            parts.side = 1
        elif word in sets["ours"]:
            parts.side = 0
        if role == "waypoint" and is_square(word):
            parts.via.append(word)
        elif nouns.is_noun(word):
            _add_noun(nouns, parts, word, role, alone=len(words) == 1)
            role = ""
        elif word in lexicon.verbs:
            _add_verb(nouns, parts, word, after_and)
            after_and = False
        elif word == "and":
            after_and = bool(parts.verb or parts.actor)
        elif word in sets["agent"]:
            role = "agent"
        elif word in sets["waypoint"]:
            role = "waypoint"
        elif word == "to":
            role = ""
        elif word not in lexicon.known and word not in nouns.game.book.formations:
            raise Refusal("bowl_no.word", word=word[:30])
    return parts


def _add_noun(nouns: Nouns, parts: Parts, word: str, role: str, *, alone: bool) -> None:
    """An order may open with who acts, or with the square that he stands on."""
    first = not (parts.verb or parts.actor or parts.nouns)
    if not is_square(word) and (first or role == "agent"):
        parts.actor = word
    elif first and not alone and (player := nouns.occupant(word)) and player.side == 0:
        parts.actor = str(player.number)
    else:
        parts.nouns.append(word)


def _add_verb(nouns: Nouns, parts: Parts, word: str, after_and: bool) -> None:
    """In `3 move c12 and pass to 2`, the move is only the way there. No verb is ever dropped
    that could have begun a second order."""
    verb = nouns.lexicon.verbs[word]
    if parts.verb and verb not in SEQUELS.get(parts.verb, ()):
        if after_and or (parts.nouns and word not in nouns.lexicon.sets["goal"]):
            raise Refusal("bowl_no.one_at_a_time")
        return
    if parts.verb and parts.nouns and not (parts.actor or is_square(parts.nouns[0])):
        parts.actor = parts.nouns.pop(0)
    if parts.verb or parts.actor:
        if parts.verb and not all(map(is_square, parts.nouns)):
            raise Refusal("bowl_no.one_at_a_time")
        parts.via, parts.nouns = parts.via + parts.nouns, []
    if parts.verb == "fetch":
        parts.via += nouns.loose_ball()
    parts.verb = verb


def heading(lexicon: Lexicon, words: list[str]) -> Heading | None:
    """The direction that the words give, if they give one."""
    words = _without_particles(words)

    def axis(positive: str, negative: str) -> int:
        return int(lexicon.has(words, positive)) - int(lexicon.has(words, negative))

    found = axis("forward", "backward"), axis("southward", "northward")
    return found if any(found) else None


def _without_particles(words: list[str]) -> list[str]:
    """The `up` of `pick it up and run` is no direction."""
    lifting = "and" in words and words[0] != "up" and any(word in LIFTS for word in words)
    return words[words.index("and") :] if lifting else words

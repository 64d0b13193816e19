"""Turns what happened in a match into a short report, and a word from the man on the chimney."""

from collections.abc import Sequence

from adventure.bowl.game import Game
from adventure.bowl.pitch import NAMES, NOWHERE
from adventure.bowl.state import NOBODY, Call
from adventure.dice import Roll
from adventure.events import Event, Fact, Happening
from adventure.modes.bowl.wording import Wording, number_of, shirt

ALWAYS_REMARKED = (
    *("forfeit", "touchdown", "heart", "dead", "half_time", "potion", "crowd", "intercepts"),
    *("seriously_injured", "badly_hurt", "boor_hit", "fans_hit", "trousers", "white_line"),
)
SOMETIMES_REMARKED = (
    *("regenerated", "ko", "wall_pass", "fumbles", "fans_miss", "boor_miss", "foul", "wall_down"),
    *("both_down", "attacker_down", "trips", "tripped", "drops", "muffs", "pass", "bone_head"),
    *("really_stupid", "wild_animal", "wall", "throw_in", "rebound", "touchback", "hands"),
    *("kick", "floored", "picks_up", "carries"),
)
"""Both in order of interest. He has one remark a turn for these lesser things."""
ROUTINE = ("runs", "rises", "skill", "dice", "nothing", "frenzy", "reroll")
"""Left out of the report of a turn that the player only watched."""


def _without_echoes(calls: Sequence[Call | Roll]) -> list[Call | Roll]:
    """A run is worth telling only if it is not at once overtaken, or already told as a pick-up."""
    kept: list[Call | Roll] = []
    for call in calls:
        last = kept[-1] if kept else None
        if isinstance(call, Call) and isinstance(last, Call) and call.key == "carries":
            if last.key == "picks_up" and last.square == call.square:
                continue
            if last.key == "carries" and last.who == call.who:
                kept.pop()
        kept.append(call)
    return kept


def _paragraph(sentences: list[str]) -> list[Happening]:
    return [Event("bowl.report", {"text": " ".join(sentences)})] if sentences else []


def report(
    words: Wording, calls: Sequence[Call | Roll], watched: bool, lead: str = ""
) -> list[Happening]:
    """The dice, and then everything else as one paragraph, which `lead` opens."""
    told: list[Happening] = []
    sentences: list[str] = []
    for call in _without_echoes(calls):
        if isinstance(call, Roll):
            told.append(call)
        elif call.key == "turn" or (watched and _routine(words.game, call)):
            continue
        elif call.key == "dice":
            faces = ", ".join(words.label(f) for f in call.detail.split())
            told += _paragraph(sentences)
            told.append(Event("bowl.dice", {**_facts(words.game, call), "detail": faces}))
            sentences = []
        else:
            sentence = _sentence(words, call)
            if sentence not in sentences[-2:]:
                sentences.append(sentence)
    moved = [call for call in calls if isinstance(call, Call) and call.key == "runs"]
    if moved and watched and not sentences:
        runners = [words.game.players[call.who] for call in moved]
        ends = {number_of(each): NAMES[each.at] for each in runners if each.at != NOWHERE}
        moves = ", ".join(words.say("bowl.went", who=w, square=s) for w, s in ends.items())
        sentences = [words.say("bowl.quiet", moves=moves)]
    if lead and sentences:
        sentences.insert(0, lead)
    return told + _paragraph(sentences)


def _sentence(words: Wording, call: Call) -> str:
    key = f"{call.key}_{call.detail}" if call.key in ("toss", "potion") else call.key
    if key == "floored" and words.game.players[call.who].side == 0:
        key = "floored_ours"
    return words.say(f"bowl.{key}", **_facts(words.game, call))


def recap(words: Wording, calls: Sequence[Call]) -> list[Happening]:
    """Every move of the last turns, a paragraph to each."""
    turns: list[tuple[str, list[Call]]] = [("", [])]
    for call in calls:
        if call.key == "turn":
            turns.append((words.say("bowl.theirs" if call.side else "bowl.ours"), []))
        elif call.key != "dice":
            turns[-1][1].append(call)
    told = [each for lead, turn in turns for each in report(words, turn, watched=False, lead=lead)]
    return told or [Event("bowl.nothing_yet")]


def _routine(game: Game, call: Call) -> bool:
    """The player is always told when his own men, or the ball, have been moved."""
    if call.key in ("pushed", "shunted"):
        return game.players[call.who].side == 1 and call.who != game.match.carrier
    return call.key in ROUTINE


def remark(
    words: Wording, calls: Sequence[Call | Roll], chatty: bool, guests: Sequence[int]
) -> Event | None:
    """`guests` are the Boor and Rudd, who have lines of their own."""
    by_key = {call.key: call for call in calls if isinstance(call, Call)}
    keys = ALWAYS_REMARKED + SOMETIMES_REMARKED if chatty else ALWAYS_REMARKED
    call = next((by_key[key] for key in keys if key in by_key), None)
    if call is None:
        return None
    players, match = words.game.players, words.game.match
    side = call.side if call.who == NOBODY else players[call.who].side
    tags = {f"team:{match.teams[side].key}"} if side != NOBODY else set()
    tags |= {tag for tag, guest in zip(("boor", "rudd"), guests, strict=False) if guest == call.who}
    if call.who != NOBODY and "trousers" in players[call.who].skills:
        tags.add("trousers")
    if call.key == "potion":
        tags.add(f"potion:{call.detail}")
    facts = _facts(words.game, call)
    for slot, who in (("who", call.who), ("other", call.other)):
        if who != NOBODY:
            facts[slot] = players[who].name
    return Event(f"bowl_chimney.{call.key}", facts, frozenset(tags))


def _facts(game: Game, call: Call) -> dict[str, Fact]:
    facts: dict[str, Fact] = {"detail": call.detail}
    side = call.side
    if call.square != NOWHERE:
        facts["square"] = facts["other"] = NAMES[call.square]
    if call.who != NOBODY:
        facts["who"], side = shirt(game.players[call.who]), game.players[call.who].side
    if call.other != NOBODY:
        facts["other"] = shirt(game.players[call.other])
    if side != NOBODY:
        facts["team"] = game.match.teams[side].name
    if call.key == "skill":
        facts["detail"] = game.book.skills[call.detail].name
    elif call.key == "potion":
        facts["detail"] = game.book.potions[call.detail].name
    return facts

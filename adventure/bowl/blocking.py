"""Blocks: the dice, the push, the wall and the follow-up."""

from adventure.bowl import harm, odds
from adventure.bowl.game import Ask, Game
from adventure.bowl.pitch import NAMED, NAMES, NOWHERE, behind, distance
from adventure.bowl.state import NOBODY, Player, Question, Step


def dice_for(game: Game, attacker: Player, square: int, defender: Player, dauntless: bool) -> int:
    ours, theirs = harm.assists(game, attacker, square, defender)
    return odds.block_dice((defender.st if dauntless else attacker.st) + ours, defender.st + theirs)


def daunted_needs(attacker: Player, defender: Player) -> int:
    """What Dauntless needs, or 0 where it has no part to play."""
    gap = defender.st - attacker.st
    return odds.dauntless_needs(gap) if "dauntless" in attacker.skills and 0 < gap < 6 else 0


def push_room(game: Game, pusher: int, pushed: int) -> tuple[list[int], str]:
    """The empty squares behind a player. With none, what he meets: crowd, wall or chain."""
    squares, edge = behind(pusher, pushed)
    empty = [square for square in squares if game.grid[square] is None]
    return (empty, "") if empty else (list(squares), edge or "chain")


def block(game: Game, step: Step) -> None:
    attacker, defender = game.players[step.who], game.players[step.other]
    needs = daunted_needs(attacker, defender)
    dauntless = bool(needs) and game.test(step, "dauntless", needs)
    dice = dice_for(game, attacker, attacker.at, defender, dauntless)
    if step.how == "frenzy":
        game.call("frenzy", attacker, defender)
    rolled = Step("block_result", step.who, step.other, how=step.how, needs=dice)
    game.then(_roll_dice(game, rolled))


def block_result(game: Game, step: Step) -> None:
    """The attacker may re-roll, and then the stronger side picks. `needs` counts the dice."""
    attacker = game.players[step.who]
    shown = _meanings(game, step)
    if step.answer in shown:
        _resolve(game, step, step.answer)
    elif step.answer:
        again = game.buys_reroll(attacker, step.answer)
        settled = step._replace(rule="pick_die", answer="")
        game.then(_roll_dice(game, settled) if again else settled)
    elif not (offers := game.rerolls(attacker)) or shown == ("defender_down",):
        pick_die(game, step._replace(rule="pick_die"))
    elif step.needs > 0 or len(shown) == 1:
        raise Ask(Question("die", attacker.side, (*shown, *offers), step))
    else:
        raise Ask(Question("reroll_dice", attacker.side, (*offers, "accept"), step))


def pick_die(game: Game, step: Step) -> None:
    picker = game.players[step.who if step.needs > 0 else step.other]
    _resolve(game, step, game.choose(step, "die", picker.side, _meanings(game, step)))


def push(game: Game, step: Step) -> None:
    """Find room for the last man in the chain. `how` says whether the first man falls."""
    line = [game.players[each] for each in (step.who, *step.chain)]
    attacker, defender, last = line[0], line[1], line[-1]
    squares, meets = push_room(game, line[-2].at, last.at)
    squares = [square for square in squares if all(square != each.at for each in line)]
    if meets == "wall" or (meets == "chain" and not squares):
        _into_wall(game, attacker, defender, last, falls=step.how == "falls")
        return
    square = NOWHERE
    if meets != "crowd":
        options = tuple(NAMES[each] for each in squares)
        square = NAMED[game.choose(step, "push", game.match.side, options)]
    if meets == "chain":
        game.then(step._replace(chain=(*step.chain, game.occupant(square).id), answer=""))
        return
    vacated = defender.at
    if meets == "crowd":
        game.then(Step("crowd", last.id, attacker.id, last.at))
    elif game.match.ball == square:
        game.spill(square)
    for player in reversed(line[1:]):
        left = player.at
        game.put(player, square, "reserve" if square == NOWHERE else None)
        if player is not defender or (square != NOWHERE and step.how != "falls"):
            game.call("pushed" if player is defender else "shunted", player, attacker)
        square = left
    if step.how == "falls" and defender.at != NOWHERE:
        game.then(Step("fall", defender.id, attacker.id))
    game.then(Step("follow", attacker.id, defender.id, vacated))


def follow(game: Game, step: Step) -> None:
    attacker = game.players[step.who]
    options = ("follow",) if "frenzy" in attacker.skills else ("follow", "stay")
    if game.choose(step, "follow", attacker.side, options) == "follow":
        game.put(attacker, step.square)


def fall(game: Game, step: Step) -> None:
    defender, attacker = game.players[step.who], game.players[step.other]
    game.call("floored", defender, attacker)
    harm.knock_down(game, defender, attacker)


def crowd(game: Game, step: Step) -> None:
    player, match = game.players[step.who], game.match
    game.call("crowd", player, game.players[step.other])
    if game.carrier is player:
        match.carrier = NOBODY
        match.turnover |= player.side == match.side
        game.then(Step("throw_in", square=step.square))
    harm.injure(game, player)


def frenzy(game: Game, step: Step) -> None:
    attacker, defender = game.players[step.who], game.players[step.other]
    if defender.state != "standing" or distance(attacker.at, defender.at) > 1:
        return
    again = Step("block", step.who, step.other, how="frenzy")
    if game.match.action == "block":
        game.plan(again)
    elif attacker.steps_left:
        game.plan(Step("exert", step.who), again)


def _roll_dice(game: Game, step: Step) -> Step:
    attacker, defender = game.players[step.who], game.players[step.other]
    faces = tuple(game.die("block", attacker) for _ in range(abs(step.needs)))
    clash = odds.Clash.between(attacker, defender)
    game.call("dice", attacker, defender, " ".join(map(clash.meaning, faces)))
    return step._replace(faces=faces)


def _meanings(game: Game, step: Step) -> tuple[str, ...]:
    clash = odds.Clash.between(game.players[step.who], game.players[step.other])
    meanings = dict.fromkeys(map(clash.meaning, sorted(step.faces, reverse=True)))
    return tuple(sorted(meanings, key=odds.rank))


def _resolve(game: Game, step: Step, result: str) -> None:
    attacker, defender = game.players[step.who], game.players[step.other]
    if result in ("push", "defender_down"):
        if result == "push" and "frenzy" in attacker.skills and step.how != "frenzy":
            game.plan(Step("frenzy", step.who, step.other))
        fate = "stands" if result == "push" else "falls"
        game.then(Step("push", step.who, how=fate, chain=(step.other,)))
    elif result == "dropped":
        fall(game, Step("fall", step.other, step.who))
    else:
        game.call(result, attacker, defender)
        if result == "both_down":
            harm.knock_down(game, defender, attacker)
        if result != "nothing":
            harm.knock_down(game, attacker, defender)


def _into_wall(game: Game, attacker: Player, defender: Player, last: Player, falls: bool) -> None:
    """The wall stops the whole chain where it stands."""
    if falls and last is defender:
        game.call("wall_down", defender, attacker)
        harm.knock_down(game, defender, attacker, wall=True)
        return
    game.call("wall", last, attacker)
    harm.hit_wall(game, last)
    if falls:
        fall(game, Step("fall", defender.id, attacker.id))

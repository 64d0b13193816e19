"""Falling over: cobbles, walls, armour, injury, fouls and the fans who punish them."""

from adventure.bowl import odds
from adventure.bowl.game import Game
from adventure.bowl.pitch import GOAL, NOWHERE, WIDTH, Band, band, half_of, square_at
from adventure.bowl.state import Condition, Player, Step
from adventure.dice import Modifier, Roll

COBBLES = Modifier("cobbles", 1)
WALL = Modifier("wall", 1)
MIGHTY_BLOW = Modifier("mighty_blow", 1)


def knock_down(game: Game, player: Player, by: Player | None = None, wall: bool = False) -> None:
    """`by` is whoever felled him in a block."""
    _floor(game, player)
    mighty = by is not None and "mighty_blow" in by.skills
    wound(game, player, (COBBLES, WALL) if wall else (COBBLES,), mighty)


def hit_wall(game: Game, player: Player) -> None:
    """He keeps his feet unless the wall gets through his armour."""
    if _armour_roll(game, player, (WALL,), mighty=False).success:
        game.call("wall_fells", player)
        if player.state == "standing":
            _floor(game, player)
        injure(game, player)


def injure(game: Game, player: Player, modifiers: tuple[Modifier, ...] = ()) -> None:
    """A player who is already off the street is in the crowd, where a stun means the reserves."""
    faces = (game.die("injury", player), game.die("injury", player))
    needs = next(n for n in range(2, 13) if odds.injury_result(n, player.skills) != "stunned")
    chance = odds.two_dice("injury", needs, modifiers)
    total = sum(faces) + chance.bonus
    result = odds.injury_result(total, player.skills)
    result = result or odds.casualty(game.die("casualty", player))
    game.calls.append(Roll(chance, faces, sum(faces), total, result != "stunned", f"bowl.{result}"))
    if result == "stunned" and player.at == NOWHERE:
        game.call("kept", player)
        return
    game.call(result, player)
    if result == "stunned":
        stun(game, player)
        return
    remove(game, player, result)
    if result != "ko" and "regeneration" in player.skills:
        game.then(Step("regenerate", player.id))


def stun(game: Game, player: Player) -> None:
    game.put(player, player.at, "stunned")
    player.waking = False


def remove(game: Game, player: Player, state: Condition) -> None:
    """He leaves the ball behind, and a casualty leaves his potion too."""
    if game.carrier is player:
        game.spill(player.at)
    game.put(player, NOWHERE, state)
    if state != "ko" and player.sober:
        player.st, player.ag, player.skills = player.sober
        player.potion, player.sober = "", None


def regenerate(game: Game, step: Step) -> None:
    if game.test(step, "regeneration", odds.EVENS):
        game.put(game.players[step.who], NOWHERE, "reserve")
        game.call("regenerated", game.players[step.who])


def assists(game: Game, player: Player, square: int, opponent: Player) -> tuple[int, int]:
    """Helpers for each of the two, with `player` on `square`, where he may not be yet."""
    his_zone = 1 if opponent.alert else 0
    ours = sum(
        mate is not player and mate.alert and game.marked[mate.side][mate.at] == his_zone
        for mate in game.around(opponent.at, player.side)
    )
    theirs = 0
    for helper in game.around(square, opponent.side):
        if helper is not opponent and helper.alert:
            markers = game.around(helper.at, player.side)
            if not any(each.alert and each is not player for each in markers):
                theirs += 1
    return ours, theirs


def foul_modifiers(game: Game, player: Player, square: int, victim: Player) -> tuple[Modifier, ...]:
    ours, theirs = assists(game, player, square, victim)
    return (Modifier("assists", ours - theirs),) if ours != theirs else ()


def fans_range(square: int) -> Band:
    """From the middle of the nearer end, which is never out of range."""
    found = band(square_at(GOAL[1 - half_of(square)], WIDTH // 2), square)
    assert found is not None
    return found


def foul(game: Game, step: Step) -> None:
    player, victim = game.players[step.who], game.occupant(step.square)
    game.call("foul", player, victim)
    wound(game, victim, foul_modifiers(game, player, player.at, victim), mighty=False)
    needs = odds.spotting_needs(game.match.teams[victim.side].fan_factor)
    if game.roll("spotted", player, needs) >= needs:
        fans_throw(game, player, "fans")


def fans_throw(game: Game, target: Player, thrower: str) -> None:
    needs = odds.fans_need(fans_range(target.at))
    hit = game.roll("bottles", target, needs) >= needs
    game.call(f"{thrower}_hit" if hit else f"{thrower}_miss", target)
    if hit:
        knock_down(game, target)


def _floor(game: Game, player: Player) -> None:
    game.put(player, player.at, "prone")
    game.spill(player.at)
    if player.side == game.match.side:
        game.match.turnover = True


def wound(game: Game, player: Player, modifiers: tuple[Modifier, ...], mighty: bool) -> None:
    roll = _armour_roll(game, player, modifiers, mighty)
    if roll.success:
        unspent = mighty and MIGHTY_BLOW not in roll.odds.modifiers
        injure(game, player, (MIGHTY_BLOW,) if unspent else ())


def _armour_roll(game: Game, player: Player, modifiers: tuple[Modifier, ...], mighty: bool) -> Roll:
    faces = (game.die("armour", player), game.die("armour", player))
    chance = odds.armour(player.av, modifiers)
    # Mighty Blow is spent here only if it makes the difference, and is otherwise kept for injury.
    if mighty and sum(faces) + chance.bonus == player.av:
        chance = odds.armour(player.av, (*modifiers, MIGHTY_BLOW))
    total = sum(faces) + chance.bonus
    roll = Roll(chance, faces, sum(faces), total, total > player.av)
    game.calls.append(roll)
    return roll

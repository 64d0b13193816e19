"""Starting and finishing an action, and each step between."""

from adventure.bowl import harm, odds
from adventure.bowl.game import Game
from adventure.bowl.pitch import CROSS_LINES, X
from adventure.bowl.state import NOBODY, Player, Step

ONCE_A_TURN = ("blitz", "pass", "hand", "foul")
FAILINGS = ("bone_head", "really_stupid", "wild_animal", "trousers")
"""Skills that must be rolled for before each action."""


def failing_needs(game: Game, player: Player, failing: str, action: str) -> int:
    if failing == "really_stupid":
        mates = game.around(player.at, player.side)
        minded = any(each.state == "standing" and failing not in each.skills for each in mates)
        return 2 if minded else 4
    if failing == "wild_animal":
        return 2 if action in ("block", "blitz") else 4
    return 3 if failing == "trousers" else 2


def dodge_roll(game: Game, player: Player, start: int, end: int) -> tuple[int, bool]:
    """What leaving `start` needs, and whether the Dodge skill would be allowed."""
    modifier = 1 if "stunty" in player.skills else 1 - game.marked[player.side][end]
    skills = [
        skill
        for marker in game.around(start, 1 - player.side)
        if marker.alert
        for skill in marker.skills
    ]
    if "prehensile_tail" in skills:
        modifier -= 1
    return odds.agility(player.ag, modifier), "tackle" not in skills


def handling_needs(game: Game, player: Player, square: int, modifier: int) -> int:
    """Picking up, catching and intercepting."""
    return odds.agility(player.ag, modifier - game.marked[player.side][square])


def tempted(player: Player, square: int) -> bool:
    """Whether he must roll to resist a white line here."""
    return "fixated" in player.skills and X[square] in CROSS_LINES


def tempted_setting_off(game: Game, player: Player) -> bool:
    """Only the square that his action starts on counts, however many orders the action takes."""
    first_step = game.match.active != player.id or not game.match.strayed
    return first_step and tempted(player, player.at)


def declare(game: Game, step: Step) -> None:
    """A player who is already moving may turn his Move into one of the once-a-turn actions."""
    match, player = game.match, game.players[step.who]
    if step.how in ONCE_A_TURN:
        match.spent += (step.how,)
    if match.active != player.id:
        match.active, match.strayed = player.id, False
        failings = [each for each in FAILINGS if each in player.skills]
        game.plan(*(Step("concentrate", player.id, how=each) for each in failings))
    match.action = step.how


def concentrate(game: Game, step: Step) -> None:
    player = game.players[step.who]
    passed = game.test(step, step.how, failing_needs(game, player, step.how, game.match.action))
    if step.how != "wild_animal":
        game.confuse(player, not passed)
    if not passed:
        game.call(step.how, player)
        game.abandon(player)


def rise(game: Game, step: Step) -> None:
    player = game.players[step.who]
    player.moved += player.rising
    game.put(player, player.at, "standing")
    game.call("rises", player)


def jump_up(game: Game, step: Step) -> None:
    player = game.players[step.who]
    if game.test(step, "jump_up", odds.agility(player.ag, 2)):
        rise(game, step)
    else:
        game.call("stays_down", player)
        game.abandon(player)


def stride(game: Game, step: Step) -> None:
    player, match = game.players[step.who], game.match
    start = player.at
    if match.ball == step.square:
        game.then(Step("pick_up", player.id))
    if game.marked[player.side][start]:
        needs, slippery = dodge_roll(game, player, start, step.square)
        game.then(Step("dodge", player.id, how="dodge" if slippery else "", needs=needs))
    match.strayed = True
    game.put(player, step.square)
    exert(game, step)


def arrive(game: Game, step: Step) -> None:
    player = game.players[step.who]
    game.call("carries" if game.carrier is player else "runs", player)


def exert(game: Game, step: Step) -> None:
    """Spend one square of movement, on a step or on the block of a blitz."""
    player = game.players[step.who]
    player.moved += 1
    if player.moved > player.ma:
        game.then(Step("go_for_it", player.id))


def go_for_it(game: Game, step: Step) -> None:
    if not game.test(step, "go_for_it", odds.GO_FOR_IT):
        game.call("trips", game.players[step.who])
        harm.knock_down(game, game.players[step.who])


def dodge(game: Game, step: Step) -> None:
    player = game.players[step.who]
    if player.state == "standing" and not game.test(step, "dodge", step.needs, step.how):
        game.call("tripped", player)
        harm.knock_down(game, player)


def pick_up(game: Game, step: Step) -> None:
    player = game.players[step.who]
    if player.state != "standing":
        return
    if game.test(step, "pick_up", handling_needs(game, player, player.at, 1), "sure_hands"):
        game.hold(player)
        game.call("picks_up", player)
    else:
        game.call("muffs", player)
        game.spill(player.at)
        game.match.turnover = True


def white_line(game: Game, step: Step) -> None:
    player = game.players[step.who]
    if game.test(step, "white_line", odds.WHITE_LINE):
        return
    game.call("white_line", player)
    if game.carrier is player:
        game.match.turnover = True
        game.spill(player.at)
    harm.stun(game, player)
    game.abandon(player)


def finish(game: Game, step: Step) -> None:
    match = game.match
    if match.active == NOBODY:
        return
    player = game.players[match.active]
    player.done, match.active = True, NOBODY
    if match.strayed and player.state == "standing" and tempted(player, player.at):
        game.then(Step("white_line", player.id))

"""The clock: the toss, potions, setting up, kick-offs, turns, touchdowns and halves."""

from adventure.actions import Refusal
from adventure.bowl import ball, harm, odds, pitch
from adventure.bowl.game import Ask, Game
from adventure.bowl.pitch import NOWHERE, X, Y
from adventure.bowl.state import FIELDED, NOBODY, TURNS_A_HALF, Call, Player, Question, Step

DOSABLE = ("badly_hurt", "seriously_injured")


def toss(game: Game, step: Step) -> None:
    match = game.match
    chosen = game.choose(step, "toss", match.side, ("receive", "kick"))
    game.calls.append(Call("toss", detail=chosen, side=match.side))
    match.kicker = match.first_kicker = match.side if chosen == "kick" else 1 - match.side
    new_drive(game, step)


def new_drive(game: Game, step: Step) -> None:
    match = game.match
    match.phase, match.ball, match.carrier = "break", NOWHERE, NOBODY
    for player in game.players:
        if player.state == "ko" and game.die("wake", player) >= odds.EVENS:
            game.call("wakes", player)
            player.state = "reserve"
        if player.at != NOWHERE:
            game.put(player, NOWHERE, "reserve")
        player.confused = False
    sides = (match.kicker, 1 - match.kicker)
    game.then(*(Step("potions", other=side) for side in sides), Step("line_up"))


def potions(game: Game, step: Step) -> None:
    """`other` is the side, and `chain` those who have had their dose at this kick-off."""
    team = game.match.teams[step.other]
    patients = [
        str(player.id)
        for player in game.sides[step.other]
        if player.state in DOSABLE and player.id not in step.chain
    ]
    if not (team.potions and patients) or step.answer == "keep":
        return
    if not step.answer:
        raise Ask(Question("potion", step.other, (*patients, "keep"), step))
    team.potions -= 1
    _dose(game, game.players[int(step.answer)])
    game.then(step._replace(answer="", chain=(*step.chain, int(step.answer))))


def available(game: Game, side: int) -> list[Player]:
    return [player for player in game.sides[side] if player.state in ("reserve", "standing")]


def line_up(game: Game, step: Step) -> None:
    match = game.match
    match.forfeited = tuple(side for side in (0, 1) if not available(game, side))
    if match.forfeited:
        match.phase = "over"
        game.calls.extend(Call("forfeit", side=side) for side in match.forfeited)
    else:
        match.phase, match.side = "setup", match.kicker
        form_up(game, match.side, "guard")


def form_up(game: Game, side: int, formation: str) -> None:
    """The toughest go at the front and the surest hands at the back."""
    for player in game.fielded(side):
        game.put(player, NOWHERE, "reserve")
    squad = available(game, side)[:FIELDED]
    *front, back = game.book.formations[formation]
    handler = max(squad, key=handling)
    rest = sorted((p for p in squad if p is not handler), key=lambda p: (-p.st, -p.av, p.ma))
    places = [*front[: len(rest)], back if rest else front[0]]
    for player, (depth, row) in zip([*rest, handler], places, strict=True):
        column = pitch.SCRIMMAGE[side] - depth * pitch.FORWARD[side]
        game.put(player, pitch.square_at(column, row), "standing")


def handling(player: Player) -> tuple[int, int]:
    """Ranks ball-handlers: by their hands, and then by their speed."""
    ball_skills = sum(skill in player.skills for skill in ("sure_hands", "pass"))
    return player.ag + ball_skills, player.ma


def place(game: Game, player: Player, square: int) -> None:
    """Whoever was there takes his old place, on the street or off it."""
    displaced, old = game.grid[square], player.at
    game.put(player, NOWHERE, "reserve")
    if displaced and displaced is not player:
        game.put(displaced, old, "reserve" if old == NOWHERE else "standing")
    game.put(player, square, "standing")


def check_set_up(game: Game, side: int) -> None:
    squares = [player.at for player in game.fielded(side)]
    line = pitch.SCRIMMAGE[side]
    if not any(X[square] == line and Y[square] in pitch.CENTRE_ROWS for square in squares):
        raise Refusal("bowl_no.scrimmage", column=line + 1)
    for rows in pitch.WIDE_ZONES:
        if sum(Y[square] in rows for square in squares) > 1:
            raise Refusal("bowl_no.wide_zone", one=pitch.ROWS[rows[0]], other=pitch.ROWS[rows[1]])


def ready(game: Game) -> None:
    match = game.match
    if match.side == match.kicker:
        match.side = 1 - match.kicker
        form_up(game, match.side, "attack")
    else:
        match.phase, match.side = "aim", match.kicker


def kick_off(game: Game, square: int) -> None:
    match = game.match
    match.phase, match.ball = "kickoff", square
    game.calls.append(Call("kick", square=square, side=match.kicker))
    game.plan(Step("next_turn"))
    ball.fly(game, ball.any_heading(game, "kick"), game.dice.die(6, "kick"))


def next_turn(game: Game, step: Step) -> None:
    match = game.match
    match.side = 1 - match.side
    team = match.teams[match.side]
    if team.turn >= TURNS_A_HALF:
        _end_half(game)
        return
    team.turn += 1
    match.phase, match.turnover, match.spent, match.active = "turn", False, (), NOBODY
    for player in game.players:
        player.done, player.moved, player.used = False, 0, ()
        player.waking = player.state == "stunned" and player.side == match.side
    game.calls.append(Call("turn", detail=str(team.turn), side=match.side))


def close_turn(game: Game) -> None:
    match = game.match
    if match.turnover:
        game.calls.append(Call("turnover", side=match.side))
    match.phase = "closing"
    match.plan.clear()
    game.plan(Step("finish"), Step("upkeep"), Step("next_turn"))


def upkeep(game: Game, step: Step) -> None:
    for player in game.fielded(game.match.side):
        if player.waking and player.state == "stunned":
            game.put(player, player.at, "prone")
        if "weak_heart" in player.skills and game.roll("heart", player, odds.HEART) < odds.HEART:
            game.call("heart", player)
            harm.remove(game, player, "dead")


def touchdown(game: Game, scorer: Player) -> None:
    match = game.match
    team = match.teams[scorer.side]
    team.score += 1
    scorer.touchdowns += 1
    if scorer.side != match.side:
        team.turn = min(team.turn + 1, TURNS_A_HALF)
    score = "–".join(str(each.score) for each in match.teams)
    game.call("touchdown", scorer, detail=score)
    owed = [Step("upkeep")] if match.phase == "turn" else []
    match.phase, match.ball, match.carrier, match.active = "break", NOWHERE, NOBODY, NOBODY
    match.kicker = scorer.side
    match.plan.clear()
    game.plan(*owed, Step("restart"))


def restart(game: Game, step: Step) -> None:
    if game.match.teams[1 - game.match.kicker].turn < TURNS_A_HALF:
        new_drive(game, step)
    else:
        _end_half(game)


def _end_half(game: Game) -> None:
    match = game.match
    if match.half == 2:
        match.phase = "over"
        game.calls.append(Call("full_time"))
        return
    match.half, match.kicker, match.phase = 2, 1 - match.first_kicker, "break"
    for team in match.teams:
        team.turn, team.rerolls = 0, team.reroll_stock
    game.calls.append(Call("half_time"))
    game.then(Step("new_drive"))


def _dose(game: Game, player: Player) -> None:
    face = game.die("potion", player, 8)
    key, potion = next((key, each) for key, each in game.book.potions.items() if each.face == face)
    game.call("potion", player, detail=key)
    if potion.fate == "dead":
        player.state = "dead"
    elif potion.fate == "cured":
        player.state, player.potion = "reserve", key
        player.sober = (player.st, player.ag, player.skills)
        player.st += potion.st
        player.ag = min(max(player.ag + potion.ag, 1), 6)
        player.skills = tuple(dict.fromkeys(player.skills + potion.skills))

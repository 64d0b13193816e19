"""What must be true of a match after every order. The benchmark checks it too."""

from adventure.bowl.pitch import AROUND, NOWHERE, SQUARES

ON_STREET = ("standing", "prone", "stunned")


def assert_legal(game):
    match = game.match
    fielded = [player for player in match.players if player.at != NOWHERE]
    assert len({player.at for player in fielded}) == len(fielded), "two players share a square"
    assert sum(each is not None for each in game.grid) == len(fielded)
    for player in match.players:
        assert (player.at != NOWHERE) == (player.state in ON_STREET)
        assert player.at == NOWHERE or game.grid[player.at] is player
        assert player.moved <= player.ma + 3
        assert 1 <= player.ag <= 6
    for side, team in enumerate(match.teams):
        assert sum(player.side == side for player in fielded) <= 7
        assert 0 <= team.turn <= 8
        assert 0 <= team.rerolls <= team.reroll_stock
        assert team.potions >= 0
        zones = [0] * len(SQUARES)
        for rival in fielded:
            if rival.side != side and rival.state == "standing" and not rival.confused:
                for square in AROUND[rival.at]:
                    zones[square] += 1
        assert zones == game.marked[side]
    assert len(set(match.spent)) == len(match.spent), "a once-a-turn action was taken twice"
    if match.phase == "setup":
        assert all(player.state == "standing" for player in fielded)
    if match.phase == "turn" and not match.question:
        assert not any((match.agenda, match.plan, match.spilled, match.turnover))
        assert match.ball in SQUARES, "the ball is stranded"
        assert game.grid[match.ball] is game.carrier
        assert game.carrier is None or game.carrier.state == "standing"
    if match.phase == "over" and not match.forfeited:
        assert match.half == 2
        assert [team.turn for team in match.teams] == [8, 8]

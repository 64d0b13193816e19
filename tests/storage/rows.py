from adventure.storage.leaderboard import LoggedRow


def row(run_id, seed="any", mode="jib", **fields):
    """A plausible result that was never played."""
    usual = {
        "name": "Keith",
        "ending": "train",
        "score": 100,
        "take": 100,
        "actions": 1,
        "ranked": True,
        "finished": "2031-03-14T12:00:00Z",
        "log": [["board"]],
    }
    return LoggedRow(run_id=run_id, seed=seed, setup={"seed": seed, "mode": mode}, **usual | fields)

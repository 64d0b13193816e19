"""How a run compares: its splits against the best, and its places on the boards."""

from functools import lru_cache
from itertools import zip_longest

from adventure.catalog.loader import Catalog
from adventure.events import Event
from adventure.mode import Setup
from adventure.narration.sums import phrase
from adventure.session.keeper import Keeper
from adventure.session.library import Library
from adventure.session.records import Par, Place, Result, Split
from adventure.storage import boards, splits
from adventure.storage.files import StorageError
from adventure.storage.leaderboard import Row
from adventure.storage.run import Run


def best_splits(library: Library, run: Run) -> list[float]:
    if run.first or not run.distance:
        return []
    earlier = boards.own_attempts(_rows(library), run.setup.seed)
    best = boards.fastest(row for row in earlier if row.run_id != run.run_id)
    return best[0].splits if best else []


def splits_against(run: Run, best: list[float]) -> list[Split]:
    names = splits.names(run.distance)
    return [Split(*each) for each in zip_longest(names, run.splits, best)][: len(names)]


def result(keeper: Keeper, catalog: Catalog) -> Result | None:
    run, ending = keeper.run, keeper.game.ending
    if ending is None:
        return None
    return Result(
        seconds=keeper.stopwatch.seconds,
        actions=len(keeper.game.log),
        unranked=run.unranked and phrase(catalog, Event(f"unranked.{run.unranked}")),
        places=() if run.unranked else _places(_rows(keeper.library), run.run_id),
        card=keeper.card(ending),
        new_tales=keeper.new_tales,
        par=_par(run.setup),
    )


@lru_cache(maxsize=1)
def _par(setup: Setup) -> Par | None:
    from adventure.bots.advice import par

    played = par(setup) if setup.mode == "jib" else None
    return played and Par(played.score, len(played.tales))


def _places(rows: list[Row], run_id: str) -> tuple[Place, ...]:
    return tuple(
        Place(f"{contest.title}, {board.title}", place, len(board.rows))
        for contest in boards.contests(rows)
        if any(row.run_id == run_id for row in contest.rows)
        for board in contest.boards()
        for place, row in enumerate(board.rows, 1)
        if row.run_id == run_id
    )


def _rows(library: Library) -> list[Row]:
    """A leaderboard that cannot be read is no reason to stop a game."""
    try:
        return library.rows() if library.saving else []
    except StorageError:
        return []

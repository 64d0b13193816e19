"""The marks on the way to the train, at which a run is timed."""

SPLIT_BLOCKS = 10


def names(distance: int) -> list[str]:
    if not distance:
        return []
    on_the_way = range(SPLIT_BLOCKS, distance, SPLIT_BLOCKS)
    return [*(f"{blocks} blocks" for blocks in on_the_way), "Station", "Aboard"]


def passed(distance: int, blocks_left: int, aboard: bool) -> int:
    """How many of the marks are behind the Boor."""
    if blocks_left <= 0:
        marks = len(names(distance))
        return marks if aboard else marks - 1
    return max(distance - blocks_left, 0) // SPLIT_BLOCKS

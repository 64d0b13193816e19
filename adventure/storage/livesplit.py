"""A LiveSplit file of a player's times on one seed."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from adventure.storage.boards import fastest
from adventure.storage.leaderboard import Row
from adventure.storage.splits import names


def encode(attempts: Sequence[Row], started: int) -> bytes:
    """Attempts at one seed, of which at least one was typed and got aboard."""

    def add(parent: Element, tag: str, text: object = "", /, **attributes: str) -> Element:
        child = SubElement(parent, tag, attributes)
        child.text = str(text)
        return child

    best = fastest(attempts)[0]
    typed = [row for row in attempts if row.typed]
    run = Element("Run", version="1.7.0")
    add(run, "GameIcon")
    add(run, "GameName", "Boors")
    add(run, "CategoryName", f"Any% ({best.seed})")
    add(run, "Offset", "00:00:00")
    add(run, "AttemptCount", max(started, len(typed)))
    history = add(run, "AttemptHistory")
    for number, row in enumerate(typed, 1):
        attempt = add(history, "Attempt", id=str(number))
        if row.ending == "train":
            add(attempt, "RealTime", _stamp(row.seconds))
    segments = add(run, "Segments")
    for index, (name, time) in enumerate(zip(names(best.distance), best.splits, strict=False)):
        alone = {
            number: max(row.splits[index] - (row.splits[index - 1] if index else 0), 0)
            for number, row in enumerate(typed, 1)
            if index < len(row.splits)
        }
        segment = add(segments, "Segment")
        add(segment, "Name", name)
        add(segment, "Icon")
        personal_best = add(add(segment, "SplitTimes"), "SplitTime", name="Personal Best")
        add(personal_best, "RealTime", _stamp(time))
        add(add(segment, "BestSegmentTime"), "RealTime", _stamp(min(alone.values())))
        times = add(segment, "SegmentHistory")
        for number, seconds in alone.items():
            add(add(times, "Time", id=str(number)), "RealTime", _stamp(seconds))
    indent(run)
    return bytes(tostring(run, encoding="UTF-8", xml_declaration=True)) + b"\n"


def _stamp(seconds: float) -> str:
    whole, milliseconds = divmod(round(seconds * 1000), 1000)
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}.{milliseconds:03}0000"

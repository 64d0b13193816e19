"""Plays today's game and writes the README's pictures to docs/images/.

python -m scripts.screenshots
python -m scripts.screenshots --all FOLDER    # every screen, at two sizes, in both themes
"""

import argparse
import asyncio
from collections.abc import AsyncIterator
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from adventure.reply import JibView, Reply
from adventure.session import Library
from adventure.session.session import Session
from adventure.ui.tui.app import BoorsApp
from adventure.ui.tui.play import PlayScreen
from scripts.svg import picture

IMAGES = Path(__file__).parents[1] / "docs" / "images"
README = {
    ("title", (100, 32), "dark"): "title",
    ("play", (150, 42), "dark"): "play",
    ("play", (80, 24), "light"): "play-small",
    ("ending", (80, 24), "light"): "ending",
    ("bowl", (80, 24), "dark"): "street-bowl",
}
Look = tuple[tuple[int, int], str]


def choice(reply: Reply) -> str:
    """A modest player: the safer grabs while the Heat is low, and otherwise the way home."""
    view = reply.view
    if isinstance(view, JibView) and not view.danger and not view.question:
        for command, note, _ in view.suggestions:
            if command.startswith("nick") and note[:2] >= "60" and view.heat < 2:
                return command
        for command, _, _ in view.suggestions:
            if command in ("board", "go station", "go left"):
                return command
    return view.suggestions[0].command


def finish(session: Session) -> list[tuple[str, Reply]]:
    steps = [("", session.start())]
    while not steps[-1][1].ending and len(steps) < 200:
        command = choice(steps[-1][1])
        steps.append((command, session.submit(command)))
    session.close()
    return steps


def good_day() -> tuple[str, list[str], int]:
    """A seed that ends aboard, its commands, and a theft on the way that is worth a picture."""
    for number in range(1, 200):
        seed = f"away day {number}"
        steps = finish(Library(saving=False).new(seed=seed))
        ending = steps[-1][1].ending
        thefts = [
            index
            for index, (command, reply) in enumerate(steps)
            if command.startswith("nick")
            and steps[index - 1][0].startswith("go")
            and len(steps[index - 1][1].passages) < 5
            and isinstance(view := reply.view, JibView)
            and view.tales
            and len(view.pockets) > 3
            and len(view.suggestions) > 6
            and reply.rolls[0].success
        ]
        if ending and ending.kind == "train" and thefts:
            return seed, [command for command, _ in steps[1:]], thefts[0]
    raise SystemExit("No seed gave a day worth a picture.")


async def tour(look: Look, day: tuple[str, list[str], int]) -> AsyncIterator[tuple[str, str]]:
    """Each screen's name and picture."""
    (size, theme), (seed, commands, moment) = look, day
    with TemporaryDirectory() as folder:
        library = Library(folder)
        library.remember(theme=theme)
        for session in (library.new(), library.new(), library.new(seed=seed), library.daily()):
            finish(session)
        begun = library.new(seed="rain")
        begun.submit("go left")
        begun.close()
        app = BoorsApp(library)
        app.animation_level = "none"
        async with app.run_test(size=size) as pilot:

            async def shot(name: str, *keys: str) -> tuple[str, str]:
                await pilot.press(*keys)
                await app.workers.wait_for_complete()
                await pilot.pause()
                return name, picture(app)

            async def play(lines: list[str]) -> None:
                await pilot.pause()
                assert isinstance(app.screen, PlayScreen)
                for line in lines:
                    app.screen.submit(line)

            yield await shot("title")
            for name, key in zip(("new", "daily", "saves", "scrapbook"), "ndlt", strict=True):
                yield await shot(name, key)
                await pilot.press("escape")
            yield await shot("scores", "s")
            yield await shot("replay", "enter", *["right"] * 5)
            app.play(lambda: library.new(seed=seed))
            yield await shot("opening")
            await play(commands[:moment])
            yield await shot("play")
            for name, key in (("help", "f1"), ("pockets", "f2"), ("sheet", "f3")):
                yield await shot(name, key)
                await pilot.press("escape")
            await play(commands[moment:])
            yield await shot("aboard", "f6")
            yield await shot("ending", "pagedown", "pagedown", "pagedown", "enter")
            app.play(lambda: library.new("bowl", seed))
            await play(["1"] * 8)
            yield await shot("bowl", "f6")


async def write(wanted: dict[Look, dict[str, str] | None], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    day = good_day()
    for look, names in wanted.items():
        async for screen, svg in tour(look, day):
            name = names.get(screen) if names else f"{screen}-{look[0][0]}-{look[1]}"
            if name:
                (folder / f"{name}.svg").write_text(svg, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="write every screen there")
    everything = parser.parse_args().all
    wanted: dict[Look, dict[str, str] | None] = {}
    if everything:
        wanted = dict.fromkeys(product([(80, 24), (160, 50)], ["dark", "light"]))
    else:
        for (screen, size, theme), name in README.items():
            wanted[size, theme] = {**(wanted.get((size, theme)) or {}), screen: name}
    asyncio.run(write(wanted, everything or IMAGES))


if __name__ == "__main__":
    main()

"""The command line's grammar. docs/commands.md describes it."""

import argparse
import sys
from collections.abc import Callable, Collection, Sequence
from datetime import date
from pathlib import Path
from typing import NoReturn

from adventure.storage.text import MAX_NAME, MAX_SEED, one_line

D36 = [10 * tens + units for tens in (1, 2, 3) for units in range(1, 7)]
MAX_RUNS = 1_000_000
DEFAULTS = {"plain": False, "json": False, "name": "", "no_save": False, "data_dir": None}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {one_line(message)} (see {self.prog} --help)\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        from adventure.storage.versions import FORMAT, RULES

        print(f"Boors {version('boors')}, rules {RULES}, save format {FORMAT}")
        parser.exit()


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    shared = _shared_options()
    top = _Parser(
        prog="boors",
        description="Rob, chant and brawl from the stadium to the train. "
        "With no command, opens the title screen.",
        parents=[shared],
    )
    top.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    words = sys.argv[1:] if argv is None else argv
    # Each command's parser takes a moment to build, so one that is named first is built alone.
    for name in [words[0]] if words and words[0] in COMMANDS else COMMANDS:
        about, add_options = COMMANDS[name]
        add_options(commands.add_parser(name, help=about, description=about, parents=[shared]))

    arguments = argparse.Namespace(**DEFAULTS | vars(top.parse_args(words)))
    if arguments.plain and arguments.json:
        top.error("choose one of --plain and --json")
    if arguments.json and not arguments.command:
        top.error("--json needs a command, as in: boors play --json")
    if arguments.command == "simulate":
        from adventure.bots.policies import POLICIES

        if arguments.policy not in ("all", *POLICIES):
            choices = ", ".join(POLICIES)
            commands.choices["simulate"].error(
                f"no policy {arguments.policy!r}; choose from {choices}"
            )
    return arguments


def _shared_options() -> _Parser:
    """These have no defaults here, so that they may come before the command or after it."""
    shared = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    shared.add_argument("--plain", action="store_true", help="scrolling lines, no full screen")
    shared.add_argument("--json", action="store_true", help="JSON, for bots and scripts")
    shared.add_argument("--name", type=_text(0, MAX_NAME), metavar="TEXT", help="your Boor's name")
    shared.add_argument("--no-save", action="store_true", help="leave the data folder alone")
    shared.add_argument("--data-dir", metavar="DIR", help="where saves and scores are kept")
    return shared


def _seed_option(parser: argparse.ArgumentParser) -> None:
    about = "any text; case and outer spaces do not matter"
    parser.add_argument("--seed", type=_text(1, MAX_SEED), metavar="TEXT", help=about)


def _play_options(play: argparse.ArgumentParser) -> None:
    _seed_option(play)
    practice = play.add_argument_group("practice options, which make the run unranked")
    d36, d20 = _number(D36, "11-16, 21-26 or 31-36"), _number(range(1, 21), "1 to 20")
    practice.add_argument("--background", type=d36, metavar="D36", help="play this background")
    practice.add_argument("--feature", type=d36, metavar="D36", help="open with this feature")
    practice.add_argument("--encounter", type=d20, metavar="D20", help="open with this encounter")
    practice.add_argument("--alley", action="store_true", help="Street Bowl down the side street")
    practice.add_argument(
        "--pack", action="append", default=[], metavar="FOLDER", help="add a content pack"
    )


def _daily_options(daily: argparse.ArgumentParser) -> None:
    daily.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="practise a past one")
    daily.add_argument("--status", action="store_true", help="show the streak and past results")


def _load_options(load: argparse.ArgumentParser) -> None:
    load.add_argument("save", nargs="?", metavar="NAME_OR_FILE", help="default: the last played")


def _replay_options(replay: argparse.ArgumentParser) -> None:
    replay.add_argument("run", metavar="RUN_OR_FILE", help="a run's id, a save's name, or a file")
    replay.add_argument("--text", type=Path, metavar="FILE", help="write its story out instead")


def _simulate_options(simulate: argparse.ArgumentParser) -> None:
    simulate.add_argument("--policy", default="all", metavar="NAME", help="default: all of them")
    runs = _number(range(1, MAX_RUNS + 1), f"1 to {MAX_RUNS:,}")
    simulate.add_argument("--runs", type=runs, default=200, metavar="N", help="default: 200")
    _seed_option(simulate)


def _check_options(check: argparse.ArgumentParser) -> None:
    check.add_argument("folders", nargs="*", metavar="FOLDER")


def _scores_options(scores: argparse.ArgumentParser) -> None:
    shared = _shared_options()
    _seed_option(scores)
    tasks = scores.add_subparsers(dest="task", metavar="TASK")
    tasks.add_parser("verify", help="replay every row", parents=[shared])
    merge = tasks.add_parser("merge", help="join a friend's leaderboard", parents=[shared])
    merge.add_argument("file", type=Path, metavar="FILE")
    export = tasks.add_parser("export", help="write CSV or LiveSplit splits", parents=[shared])
    _seed_option(export)
    formats = export.add_mutually_exclusive_group(required=True)
    formats.add_argument("--csv", type=Path, metavar="FILE", help="every row")
    formats.add_argument("--lss", type=Path, metavar="FILE", help="your splits on one seed")


def _text(shortest: int, longest: int) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not shortest <= len(text.strip()) <= longest:
            raise argparse.ArgumentTypeError(f"must be {shortest} to {longest} characters long")
        return text

    return read


def _number(allowed: Collection[int], in_words: str) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.strip().isdecimal() and len(text) < 20 and int(text) in allowed):
            raise argparse.ArgumentTypeError(f"{text!r} is not one of {in_words}")
        return int(text)

    return read


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date like 2027-01-31") from None


COMMANDS: dict[str, tuple[str, Callable[[argparse.ArgumentParser], None]]] = {
    "play": ("start a new jib", _play_options),
    "daily": ("play today's challenge, or resume it", _daily_options),
    "season": ("play the six-fixture season, or resume it", _seed_option),
    "bowl": ("play a Street Bowl match", _seed_option),
    "load": ("resume a save", _load_options),
    "saves": ("list the saves", lambda _: None),
    "scores": ("show, verify, merge or export the boards", _scores_options),
    "replay": ("watch a run", _replay_options),
    "scrapbook": ("list the tales, earned and not", lambda _: None),
    "simulate": ("have bots play, and report how they did", _simulate_options),
    "check": ("validate the shipped content, or a pack", _check_options),
}

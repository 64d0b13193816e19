"""The `boors` command. It imports only what the command in hand needs."""

import gc
import io
import os
import sys
from collections.abc import Sequence

from adventure.cli import commands
from adventure.cli.arguments import parse
from adventure.storage.files import StorageError
from adventure.storage.text import one_line
from adventure.ui.launching import travel_light

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    travel_light()
    try:
        arguments = parse(argv)
        code = commands.run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone. Without this, Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        from adventure.catalog.loader import ContentError

        if not isinstance(error, StorageError | ContentError | OSError):
            raise
        print(f"boors: {one_line(str(error))}", file=sys.stderr)
        return 1
    finally:
        gc.enable()
    return code

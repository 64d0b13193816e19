"""Runs `boors`, in this process or in one of its own."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from adventure.cli import main

BOORS = [sys.executable, "-m", "adventure"]


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


def boors(*arguments, lines=()):
    out, err = io.StringIO(), io.StringIO()
    typed = io.StringIO("".join(f"{line}\n" for line in lines))
    with (
        patch("sys.stdin", typed),
        patch("signal.signal"),
        patch("gc.freeze"),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            code = main([*map(str, arguments)])
        except SystemExit as leaving:
            code = leaving.code
    return Ran(code, out.getvalue(), err.getvalue())


def spawn(*arguments, **environment):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*BOORS, *arguments], env=os.environ | environment, **pipes)

"""Every measure of speed, one after another: python -m benchmarks"""

import os
import subprocess
import sys

SUITES = ("tui", "plain", "storage", "runs", "parser", "advice", "bowl speed")

# Without cached bytecode, a launch would mostly time the compiler.
environment = {
    name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"
}
for suite in SUITES:
    print(f"\n== {suite}", flush=True)
    name, *arguments = suite.split()
    command = [sys.executable, "-m", f"benchmarks.{name}", *arguments]
    subprocess.run(command, env=environment, check=True)

"""Times a hint and a par.

Run from the repository: python -m benchmarks.advice
"""

from statistics import median, quantiles
from time import process_time

from adventure.bots.advice import advise, next_step, par
from adventure.catalog.loader import open_catalog
from adventure.mode import Setup
from adventure.modes.jib import JibMode

SEEDS = 100


def main() -> None:
    hints, pars = [], []
    for number in range(SEEDS):
        setup = Setup(seed=f"timing-{number}")
        mode = JibMode(open_catalog(), setup)
        mode.begin()
        while not mode.ending():
            start = process_time()
            advise(mode)
            hints.append(process_time() - start)
            mode.apply(next_step(mode).step)
        start = process_time()
        par(setup)
        pars.append(process_time() - start)
    for name, times in (("hint", hints), ("par", pars)):
        middle, slow = 1000 * median(times), 1000 * quantiles(times, n=10)[-1]
        print(f"{name}: median {middle:.1f} ms of CPU, nine in ten within {slow:.1f} ms")
    print(f"a par costs {median(pars) / median(hints):.0f} hints")


if __name__ == "__main__":
    main()

"""Make every product with options combined at random, and check the written files.

python benchmarks/soak.py [CASES] [FIRST_SEED] [--cores N] [--product NAME ...] [--keep FOLDER]

A case follows from its seed and the installed fonts. One that is cleanly refused doesn't count.
Every board and gon in a PDF is measured, but for puzzles. Type, overlaps and margins are checked
on at most six pages of each PDF, picked by the seed, and text over art on one of those in every
third PDF. Other formats are read back.

It also checks that a case ends without a crash or a warning from Python, and that a board is fair
where that is promised, by the win rates that kitgen reports. With version 1.1, `10000 200000` took
25 to 40 minutes on two cores, and about 1 combination in 120 was refused. It left no known fault,
but other seeds may find one in some thousands of cases.
"""

import argparse
import os
import signal
import sys
import time
from contextlib import closing, suppress
from functools import partial
from itertools import count
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))  # for its readers of ink

from soaking.cases import PLANS, product_for, without_recipe
from soaking.totals import fault_report, progress, totals
from soaking.trial import tried
from soaking.workers import outcomes, usable_cores

PROGRESS_SECONDS = 30


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?", type=int, default=10_000)
    parser.add_argument("first_seed", nargs="?", type=int, default=0)
    parser.add_argument("--cores", type=int, default=len(usable_cores()))
    parser.add_argument("--product", nargs="+", default=[*PLANS], choices=PLANS, metavar="NAME")
    parser.add_argument("--keep", type=Path, help="a folder for each case's files")
    return parser.parse_args()


def main() -> None:
    given = arguments()
    if missing := without_recipe():
        sys.exit(f"benchmarks/soaking has no recipe for: {', '.join(missing)}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    seeds = (seed for seed in count(given.first_seed) if product_for(seed) in given.product)
    trial = partial(tried, keep=given.keep and given.keep.resolve())
    coming = outcomes(trial, seeds, given.cases, usable_cores()[-given.cores :])
    seen, shown = [], time.monotonic()
    with suppress(KeyboardInterrupt), closing(coming):
        for outcome in coming:
            seen.append(outcome)
            if outcome.faults:
                print(fault_report(outcome), flush=True)
            if time.monotonic() > shown + PROGRESS_SECONDS:
                shown = time.monotonic()
                print(progress(seen), file=sys.stderr, flush=True)
    print(totals(seen))
    sys.exit(sum(not (each.refusal or each.faults) for each in seen) < given.cases)


if __name__ == "__main__":
    main()

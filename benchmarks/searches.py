"""Time the commands that search or simulate for long, in yardsticks, and print a table.

python benchmarks/searches.py

The engines are compiled beforehand, and speed.py explains the yardstick. waits.py times strict
starts. Version 1.1:

    Command                               Seeds  Median  Worst  Result
    board --variant splits                30     2       5      All proven fair
      with --crossings 30                 30     2       4      All proven fair
      with --crossings 20                 3      1       1      None; it warns without a search
    playtest entanglement --variant open  3      6       7      Good to 2 points
      with --players 4                    3      7       10     Good to 2 points, look-ahead to 6
"""

import json
import os
import sys
import tempfile
from statistics import median

from speed import KITGEN, YARDSTICK, timed

CASES = (  # a command, and its seeds
    ("board --variant splits", 30),
    ("board --variant splits --crossings 30", 30),
    ("board --variant splits --crossings 20", 3),
    ("playtest entanglement --variant open", 3),
    ("playtest entanglement --variant open --players 4", 3),
)


def kitgen(line: str, seed: int) -> tuple[float, dict]:
    """Its time in yardsticks, and what it says."""
    yardstick = timed([sys.executable, "-c", YARDSTICK]).seconds
    run = timed([KITGEN, *f"{line} --seed {seed} --paper A4 -o out.pdf --json".split()])
    return run.seconds / yardstick, json.loads(run.output)


def outcome(reports: list[dict]) -> str:
    if "boards" in reports[0]:
        return f"{sum(report['boards'][0]['fair'] for report in reports)} proven fair"
    careful, looking = (
        max(margin for report in reports for margin in report["by_player"][kind]["win_margins"])
        for kind in ("careful", "look-ahead")
    )
    return f"Careful play good to {100 * careful:.1f} points, look-ahead to {100 * looking:.1f}"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        kitgen("board --crossings 20 --starts strict", 0)  # compiles the engines, once for good
        print("| Command | Seeds | Median | Worst | Result |")
        for line, seeds in CASES:
            times, reports = zip(*(kitgen(line, seed) for seed in range(seeds)), strict=True)
            figures = f"{seeds} | {median(times):.1f} | {max(times):.1f}"
            print(f"| `{line}` | {figures} | {outcome(list(reports))} |", flush=True)


if __name__ == "__main__":
    main()

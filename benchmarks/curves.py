"""Time boards from drawings, scribbles and shapes as whole commands, and measure their ink.

python benchmarks/curves.py [--drawings 100] [--rounds 3]

The drawings are splines through random points, with 22 to 40 crossings. A drawing aims at the
middle floors of docs/figures.md, and a scribble at those of the next denser column. A shape goes
by its crossings for each 374 cm² of its area. Version 1.1, on A4, in the yardsticks of speed.py:

    Boards                            Median         Worst
    100 drawings                      1.8            6
    Scribbles of 30, 53, 80; 9 each   1.5, 1.9, 2.5  3.1
    12 shapes for 2, 3 and 4 players  1.6            3.4

All drawings kept their crossings and met the lowest floors, and at least 98 the middle ones.
A curve's area and its shape overlapped by 0.78 to 0.86 of their union.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path
from statistics import median

from kitgen.generator.entanglement.shapes import SHAPE_NAMES
from speed import KITGEN, YARDSTICK, timed

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
from drawn import overlap, rough_scribble, walk_of, write_svg
from ink import svg_doodle


def yardsticks(flags: str, seed: int) -> float:
    yardstick = timed([sys.executable, "-c", YARDSTICK]).seconds
    command = f"board {flags} --seed {seed} --paper A4 -o b.svg -o b.json"
    return timed([KITGEN, *command.split()]).seconds / yardstick


def report(what: str, times: list[float], finding: str) -> None:
    print(f"{what}: median {median(times):.1f}, worst {max(times):.1f} yardsticks; {finding}")


def drawings(count: int) -> None:
    times, lowest, middle = [], 0, 0
    for seed in range(count):
        points = rough_scribble(seed)
        crossings = len(walk_of(points)) // 2
        write_svg("d.svg", points)
        times.append(yardsticks("--from d.svg", seed))
        ink = svg_doodle("b.svg")
        lowest += not ink.illegibilities(crossings, crossings / 100)
        middle += not ink.illegibilities(crossings, crossings / 60)
    report(f"{count} drawings", times, f"{lowest} meet the lowest floors, {middle} the middle ones")


def scribbles(rounds: int) -> None:
    for crossings in (30, 53, 80):
        flags = f"--look scribble --crossings {crossings}"
        report(flags, [yardsticks(flags, seed) for seed in range(3 * rounds)], "")


def shapes(rounds: int) -> None:
    times, overlaps = [], []
    for name in SHAPE_NAMES:
        for seed in range(rounds):
            times.append(yardsticks(f"--shape {name} --players {2 + seed % 3}", seed))
            overlaps.append(overlap("b.json"))
    report("shapes", times, f"overlaps of {min(overlaps):.2f} to {max(overlaps):.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--drawings", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        shapes(given.rounds)
        scribbles(given.rounds)
        drawings(given.drawings)

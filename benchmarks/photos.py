"""How often `--from` reads the right tangle in simulated photos, and what a photo costs.

    python benchmarks/photos.py [--count 200] [--first 0] [--megapixels 3] [--keep FOLDER]
    python benchmarks/photos.py --cost [--rounds 3] [--first 0]

tests/photographing.py makes the photos. Each is read as the command reads it, and comes out:

    right    the tangle that was drawn, unaided
    asked    refused, with the spots in doubt ringed
    refused  for any other cause
    wrong    another tangle, even if there was a warning

`--cost` runs the whole command on photos of 12 and 50 megapixels, and on the same line as an SVG.
speed.py says what a yardstick is.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command has it; must precede numpy
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from kitgen.app import InputError, make
from photographing import photograph, same_tangle, traits_of
from speed import KITGEN, YARDSTICK, timed

OUTCOMES = ("right", "asked", "refused", "wrong")
LARGE = (12, 50)  # megapixels


def outcome(seed: int, megapixels: float, keep: Path | None) -> tuple[str, str]:
    """One of `OUTCOMES`, and what went amiss."""
    photo = photograph(seed, megapixels)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "photo.jpg")
        path.write_bytes(photo.data)
        try:
            doodle = make("board", from_=str(path)).options.curves.drawing
        except InputError as error:
            is_asked = any(problem.code == "unclear" for problem in error.problems)
            cause = error.problems[0].cause.replace(str(path), path.name)
            result = "asked" if is_asked else "refused", cause
        else:
            if same_tangle(photo.line, doodle._line.points):
                return "right", ""
            result = "wrong", f"It read {doodle.crossings} crossings."
    if keep:
        keep.mkdir(parents=True, exist_ok=True)
        (keep / f"{result[0]}-{seed}.jpg").write_bytes(photo.data)
    return result


def count_outcomes(seeds: range, megapixels: float, keep: Path | None) -> None:
    total, by_trait = Counter(), {}
    with ProcessPoolExecutor() as pool:
        results = pool.map(partial(outcome, megapixels=megapixels, keep=keep), seeds)
        for seed, (result, cause) in zip(seeds, results, strict=True):
            traits = traits_of(seed)
            if cause:
                print(f"{seed} {result}:", *traits.values(), "|", cause, flush=True)
            tens = min(30, traits["crossings"] // 10 * 10)
            traits["crossings"] = f"{tens} to {40 if tens == 30 else tens + 9}"
            total[result] += 1
            for trait, value in traits.items():
                by_trait.setdefault(trait, {}).setdefault(value, Counter())[result] += 1
    print(f"{'':24}", *(f"{name:>7}" for name in OUTCOMES))
    for trait, tallies in by_trait.items():
        for value, tally in sorted(tallies.items()):
            print(f"{trait:12}{value!s:12}", *(f"{tally[name]:7}" for name in OUTCOMES))
    print(f"{f'All {len(seeds)}':24}", *(f"{total[name]:7}" for name in OUTCOMES))


def write_inputs(seed: int, folder: Path) -> None:
    for megapixels in LARGE:
        photo = photograph(seed, megapixels)
        (folder / f"{megapixels}.jpg").write_bytes(photo.data)
    points = " ".join(f"{1000 * at.real:.2f},{1000 * at.imag:.2f}" for at in photo.line[:-1])
    (folder / "line.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 750 1000">'
        f'<polygon points="{points}" fill="none" stroke="black"/></svg>'
    )


def measure_cost(seed: int, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with ProcessPoolExecutor(1) as pool:  # or a command would inherit this peak of memory
            pool.submit(write_inputs, seed, folder).result()
        commands = {"yardstick": [sys.executable, "-c", YARDSTICK]}
        for file in ("line.svg", *(f"{megapixels}.jpg" for megapixels in LARGE)):
            files = "--from", str(folder / file), "-o", str(folder / "board.pdf")
            commands[file] = [KITGEN, "board", "--seed", "1", *files]
        runs = [{key: timed(line) for key, line in commands.items()} for _ in range(rounds)]
    print(f"A yardstick is {median(run['yardstick'].seconds for run in runs):.2f} s.")
    print("| Input | Yardsticks | More than the SVG | Peak MB |")
    for file in list(commands)[1:]:
        own, svg = (
            median(run[key].seconds / run["yardstick"].seconds for run in runs)
            for key in (file, "line.svg")
        )
        peak = max(run[file].megabytes for run in runs)
        print(f"| {file} | {own:.1f} | {own - svg:.1f} | {peak:.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--megapixels", type=float, default=3)
    parser.add_argument("--keep", type=Path, help="a folder for the photos that aren't read right")
    parser.add_argument("--cost", action="store_true", help="time and memory instead")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    if options.cost:
        measure_cost(options.first, options.rounds)
    else:
        seeds = range(options.first, options.first + options.count)
        count_outcomes(seeds, options.megapixels, options.keep)


if __name__ == "__main__":
    main()

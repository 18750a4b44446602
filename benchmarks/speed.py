"""Time kitgen beside the yardstick and its peers, as whole processes in turn, and print ratios.

    xvfb-run python benchmarks/speed.py [--rounds 7] [--peers FOLDER] [--large] [--beside COMMIT]

The peers are under the GPL, so they are installed into FOLDER, an environment of their own.
plink needs a display.

A yardstick is the time that Python takes, in the same run, to import numpy, shapely, click,
reportlab's canvas, scipy.interpolate and scipy.optimize. The main command is
`kitgen board --players 3 --crossings 30`. Version 1.1, in 5 rounds:

    Work                                               Median  Range
    The main command, in yardsticks                    1.2     1.1 to 1.2
    A further board on one core, in yardsticks         0.2     0.19 to 0.21
    The default Entagon kit, in yardsticks             1.5     1.4 to 1.6
    Solving an opening on one core, in yardsticks      3       2 to 7
    The main command as SVG / spherogram and plink     2.2     2.0 to 2.6
    Tiles of 36 gons / protograf                       0.5     0.5 to 0.6
    --help / importing click                           1.0     1.0 to 1.1
    300 crossings / 30                                 5       2 to 10
    180 gons / 18                                      2.4     2.3 to 2.4
    100 boards / 10                                    4.5     4.0 to 4.8
    100 boards on one core / on two                    1.8     1.8 to 1.9
    Keen Entagon games a second, one core, with start  104     102 to 105

Three quarters of a board's time go to imports, by `python -X importtime`. Released seeds depend on
scipy, so the knot peer stays quicker, but it isn't drawn to be played on. In the median of five
drawings scaled to one frame, its crossings lie 11 mm apart to our 22, its tightest bend has a
radius of 2 mm to our 10, and its smallest angle is 88° to our 67°. Its figures are rough, since
straight lines bridge the gaps at its underpasses.
"""

import argparse
import compileall
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
import venv
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "tests"))  # for its reader of ink
KITGEN = str(Path(sys.executable).with_name("kitgen"))
YARDSTICK = (
    "import numpy, shapely, click, reportlab.pdfgen.canvas, scipy.interpolate, scipy.optimize"
)
MAIN = "board --players 3 --crossings 30"


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes


def timed(command: list[str], one_core: bool = False) -> Run:
    confine = (
        (lambda: os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})) if one_core else None
    )
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, stdout=output, stderr=subprocess.DEVNULL, preexec_fn=confine
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            sys.exit(f"Failed: {' '.join(command)}")
        output.seek(0)
        return Run(seconds, usage.ru_maxrss / 1000, output.read())


def one_round(seed: int, peers: str | None, large: bool) -> dict[str, Run]:
    def kitgen(line: str, suffix: str = "pdf", one_core: bool = False) -> Run:
        return timed(
            [
                KITGEN,
                *line.split(),
                "--seed",
                str(seed),
                "--paper",
                "A1" if "crossings 300" in line else "A4",
                "-o",
                f"out.{suffix}",
            ],
            one_core,
        )

    kitgen("board", "json")
    runs = {
        "yardstick": timed([sys.executable, "-c", YARDSTICK]),
        "board": kitgen(MAIN),
        "svg": kitgen(MAIN, "svg"),
        "kit": kitgen("entagon"),
        "tiles": kitgen("entagon --gons 36 --only tiles"),
        "solve": timed([KITGEN, "solve", "out.json"], one_core=True),
        "book": kitgen("puzzles --book --count 130"),
        "help": timed([KITGEN, "--help"]),
        "click": timed([sys.executable, "-c", "import click"]),
        "300 crossings": kitgen("board --players 3 --crossings 300"),
        "18 gons": kitgen("entagon --gons 18"),
        "180 gons": kitgen("entagon --gons 180"),
        "10 boards": kitgen(f"{MAIN} --count 10"),
        "100 boards": kitgen(f"{MAIN} --count 100"),
        "10 on one core": kitgen(f"{MAIN} --count 10", one_core=True),
        "100 on one core": kitgen(f"{MAIN} --count 100", one_core=True),
        "games": timed(
            [KITGEN, "playtest", "entagon", "--players", "3", "--games", "500"], one_core=True
        ),
    }
    if large:
        runs["300 boards"] = kitgen(f"{MAIN} --count 300")
        runs["300 on one core"] = kitgen(f"{MAIN} --count 300", one_core=True)
        runs["1000 boards"] = kitgen(f"{MAIN} --count 1000")
    if peers:
        runs |= {
            name: timed([peers, str(HERE / "peers" / f"{name}.py")])
            for name in ("knot", "triangles")
        }
    return runs


def unpacked(commit: str, folder: Path) -> list[str]:
    """The command that runs kitgen as it was at `commit`, with today's libraries."""
    archive = subprocess.check_output(["git", "-C", HERE.parent, "archive", commit])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / "kitgen", filter="data")
    compileall.compile_dir(folder, quiet=1)
    return ["env", f"PYTHONPATH={folder}", sys.executable, "-m", "kitgen.app"]


def beside(programs: dict[str, list[str]], seed: int) -> dict[str, Run]:
    """One board, and a batch on one core, by each program. They take turns to go first."""
    runs = {}
    for count in (1, 40):
        line = f"{MAIN} --count {count} --seed {seed} --paper A4 -o out.pdf".split()
        for name, program in sorted(programs.items(), reverse=bool(seed % 2)):
            runs[f"{count} {name}"] = timed([*program, *line], one_core=count > 1)
    return runs


def over(first: str, second: str) -> Callable[[dict[str, float]], float]:
    return lambda seconds: seconds[first] / seconds[second]


RATIOS = (
    ("The main command / yardstick", over("board", "yardstick")),
    ("The same as SVG / spherogram and plink", over("svg", "knot")),
    (
        "A further board on one core / yardstick",
        lambda s: (s["100 on one core"] - s["10 on one core"]) / 90 / s["yardstick"],
    ),
    ("The main command / an earlier commit's", over("1 now", "1 then")),
    (
        "A further board / an earlier commit's",
        lambda s: (s["40 now"] - s["1 now"]) / (s["40 then"] - s["1 then"]),
    ),
    ("The default Entagon kit / yardstick", over("kit", "yardstick")),
    ("Tiles of 36 gons / protograf", over("tiles", "triangles")),
    ("Solving an opening / yardstick", over("solve", "yardstick")),
    ("A book of 130 puzzles, with its cover / yardstick", over("book", "yardstick")),
    ("`--help` / importing click", over("help", "click")),
    ("300 crossings / 30", over("300 crossings", "board")),
    ("180 gons / 18", over("180 gons", "18 gons")),
    ("100 boards / 10", over("100 boards", "10 boards")),
    ("1,000 boards / 100", over("1000 boards", "100 boards")),
    ("100 boards on one core / on two", over("100 on one core", "100 boards")),
    ("300 boards on one core / on two", over("300 on one core", "300 boards")),
    ("Entagon games a second on one core", lambda s: 500 / s["games"]),
)


def legibility(knots: list[bytes], boards: list[Path]) -> None:
    """The peer's knots are scaled to fill the same frame as our boards."""
    import numpy as np
    from ink import Doodle, as_cubics, svg_doodle

    def closed(arcs: list) -> np.ndarray:
        """plink leaves a gap at each underpass, which a straight piece bridges."""
        pieces = [np.array(arc, float).view(complex)[:, 0] for arc in arcs]
        ring = [pieces[0][:1]]
        for piece, following in zip(pieces, pieces[1:] + pieces[:1], strict=True):
            ring += [piece[1:], np.linspace(piece[-1], following[0], 4)[1:]]
        return np.concatenate(ring)

    curves = [closed(json.loads(knot)) for knot in knots]
    fits = [
        max(
            min(176 / np.ptp(at.real), 240 / np.ptp(at.imag)),
            min(176 / np.ptp(at.imag), 240 / np.ptp(at.real)),
        )
        for at in curves
    ]
    theirs = [Doodle(as_cubics(at * fit), (210, 297)) for at, fit in zip(curves, fits, strict=True)]
    for name, doodles in (
        ("kitgen", list(map(svg_doodle, boards))),
        ("spherogram and plink", theirs),
    ):
        print(
            f"{name}, with {[len(d.nodes) for d in doodles]} crossings. Medians:",
            ", ".join(
                f"{key} {median(d.figures[key] for d in doodles):.1f}" for key in doodles[0].figures
            ),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--peers", type=Path, help="the peers' environment; made if it is missing")
    parser.add_argument(
        "--large", action="store_true", help="also 300 and 1,000 boards, in the first round"
    )
    parser.add_argument("--beside", help="a commit to compare the latest one with")
    options = parser.parse_args()
    peers = options.peers and str(options.peers.resolve() / "bin" / "python")
    if peers and not options.peers.exists():
        venv.create(options.peers, with_pip=True)
        subprocess.run(
            [peers, "-m", "pip", "install", "-q", "spherogram", "plink", "protograf"], check=True
        )
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        timed([KITGEN, "puzzles", "--count", "1"])  # compiles the solver, once for good
        commits = {"now": "HEAD", "then": options.beside} if options.beside else {}
        programs = {name: unpacked(commit, Path(folder, name)) for name, commit in commits.items()}
        rounds, boards = [], []
        for seed in range(options.rounds):
            rounds.append(one_round(seed, peers, options.large and seed == 0))
            rounds[-1] |= beside(programs, seed)
            boards.append(Path("out.svg").rename(f"board-{seed}.svg"))
        seconds = [{name: run.seconds for name, run in runs.items()} for runs in rounds]
        print(f"A yardstick is {median(s['yardstick'] for s in seconds):.2f} s.")
        print("| Work | Median | Range |")
        for name, ratio in RATIOS:
            if found := [value for s in seconds if (value := _if_measured(ratio, s))]:
                spread = f"{min(found):.2f} to {max(found):.2f}"
                print(f"| {name} | {median(found):.2f} | {spread} |")
        for name in ("board", "kit", "solve", "book", "1000 boards"):
            if peaks := [runs[name].megabytes for runs in rounds if name in runs]:
                print(f"Peak memory of {name}: {max(peaks):.0f} MB")
        if peers:
            legibility([runs["knot"].output for runs in rounds], boards)


def _if_measured(
    ratio: Callable[[dict[str, float]], float], seconds: dict[str, float]
) -> float | None:
    try:
        return ratio(seconds)
    except KeyError:
        return None


if __name__ == "__main__":
    main()

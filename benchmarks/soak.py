"""Make boards of all sizes, papers and player counts, and every deck size, and check each file.

python benchmarks/soak.py [BOARDS] [FIRST_SEED]
"""

import contextlib
import io
import json
import os
import signal
import sys
import tempfile
import time
from pathlib import Path
from random import Random

os.environ["OPENBLAS_NUM_THREADS"] = "1"
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))  # for its reader of ink

import numpy as np
from ink import Svg, ink_margin, paths, pictures, points, svg_doodle
from kitgen.app.cli import run
from kitgen.app.workers import on_all_cores
from kitgen.print import Paper
from kitgen.print.paper import SIZES

HANG_SECONDS = 120
PAPERS = ("A4",) * 8 + ("Letter",) * 8 + (*SIZES, "300x400mm", "200x200mm", "180x360mm")


def kitgen(line: str) -> dict:
    signal.alarm(HANG_SECONDS)
    with (
        contextlib.redirect_stdout(io.StringIO()) as out,
        contextlib.redirect_stderr(io.StringIO()),
    ):
        run([*line.split(), "--json"])
    signal.alarm(0)
    return json.loads(out.getvalue())


def board_line(seed: int) -> str:
    rng = Random(seed)
    paper = rng.choice(PAPERS)
    most = min(500, int(120 * _sheets(paper)))
    # A sixth lie at the ends of the ranges and of the floors' columns, where boards are hardest.
    edges = [
        size
        for size in (6, 7, 20, 25, most, int(40 * _sheets(paper)), int(80 * _sheets(paper)))
        if size <= most
    ]
    crossings = (
        rng.choice(edges) if rng.random() < 1 / 6 else round(6 * (most / 6) ** rng.random() ** 0.7)
    )
    variant = rng.choice(("classic",) * 27 + ("splits", "open", "fork"))
    turned = " --landscape" * (rng.random() < 0.25)
    return (
        f"board --players {rng.randint(2, 4)} --crossings {crossings} --variant {variant} "
        f"--seed {seed} --paper {paper}{turned}"
    )


def _sheets(name: str) -> float:
    paper = Paper.named(name)
    return {"Letter": 1, "A5": 0.5}.get(name, paper.width * paper.height / (210 * 297))


def board_faults(line: str) -> dict:
    (board,) = kitgen(f"{line} -o b.svg")["boards"]
    faults = svg_doodle("b.svg").faults(
        board["crossings"], _sheets(line.split("--paper ")[1].split()[0])
    )
    promised = board["crossings"] >= {"open": 999, "splits": 26}.get(board["variant"], 20)
    return faults | ({"unfair": board["win_rates"]} if promised and not board["fair"] else {})


def deck_line(gons: int) -> str:
    rng = Random(gons)
    choices = {
        "paper": "A4 Letter A3",
        "build": "flap pair dots bands",
        "backs": "separate duplex fold none",
        "ink": "full low",
    }
    flags = " ".join(f"--{name} {rng.choice(values.split())}" for name, values in choices.items())
    players = rng.randint(2, 3 if gons == 10 else 4)
    return f"entagon --gons {gons} --players {players} --seed {gons} {flags}"


def deck_faults(line: str) -> dict:
    facts = kitgen(f"{line} -o k.svg -o k.pdf")
    gons = [gon for name in facts["files"][:-1] for gon in Svg(name).by_class("gon")]
    gons.sort(key=lambda gon: int(gon.get("id").removeprefix("gon-")))
    corners = np.array([points(paths(gon)[0]) for gon in gons])
    checks = {
        "kinds": [gon.get("class") for gon in gons]
        == [f"gon {gon['kind']}" for gon in facts["deck"]],
        "sides": np.abs(np.abs(corners - np.roll(corners, 1, axis=1)) - 70).max() < 0.05,
        "margin": min(map(ink_margin, pictures("k.pdf"))) >= 6,
    }
    return {name: "wrong" for name, holds in checks.items() if not holds}


def check(line: str) -> tuple[str, dict, float]:
    def hang(*_: object) -> None:
        raise RuntimeError("hangs")

    signal.signal(signal.SIGALRM, hang)
    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        try:
            faults = (board_faults if line.startswith("board") else deck_faults)(line)
        except (Exception, SystemExit) as error:
            faults = {"failed": repr(error)}
    return line, faults, time.perf_counter() - start


def main(boards: int = 5000, first_seed: int = 0) -> None:
    lines = [
        *map(board_line, range(first_seed, first_seed + boards)),
        *map(deck_line, range(10, 181, 2)),
    ]
    failures, slowest = 0, (0.0, "")
    for line, faults, seconds in on_all_cores(check, [(line,) for line in lines]):
        slowest = max(slowest, (seconds, line))
        if faults:
            failures += 1
            print(f"kitgen {line}: {faults}", flush=True)
    print(f"{boards} boards and {len(lines) - boards} decks: {failures} with faults.")
    print("Slowest, with its check: {:.0f} s for kitgen {}".format(*slowest))
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""The waits that a newcomer could meet, in the yardsticks of speed.py, beside their targets.

python benchmarks/waits.py [--seeds 5]

It takes about a minute and a half. Commands are timed whole, and the median of the seeds counts.
The page is `kitgen serve` on loopback. For each first use it starts afresh with numba's cache
empty, and is asked as soon as it has shown a preview, sooner than anyone could click. The same is
then timed with the cache full, and the difference is the wait for the compiler.
"""

import argparse
import base64
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from serving import Site
from speed import KITGEN, MAIN, YARDSTICK, timed

STRICT = "board --variant splits --starts strict"
BOARD = {"crossings": "30", "seed": "1", "paper": "A4"}  # the largest that the solver takes whole


def seconds_of(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def command(line: str, seed: int = 1, suffix: str = "pdf") -> float:
    return timed([KITGEN, *f"{line} --seed {seed} --paper A4 -o out.{suffix}".split()]).seconds


def yardstick() -> float:
    return timed([sys.executable, "-c", YARDSTICK]).seconds


def made(site: Site, product: str, options: dict[str, str], **more: Any) -> str:
    """Order it and wait for it. The result is its job's path."""
    order = {"product": product, "options": options, **more}
    path = f"/api/jobs/{site.ask('POST', '/api/jobs', order)['id']}"
    while (status := site.ask("GET", path))["state"] != "done":
        assert status["state"] != "failed", status
    return path


@contextmanager
def page(cache: str) -> Iterator[tuple[Site, str]]:
    """A new server that has shown its first preview, and the path of that job."""
    environment = os.environ | {"NUMBA_CACHE_DIR": cache, "PYTHONUNBUFFERED": "1"}
    line = [KITGEN, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            assert server.stdout
            site = Site(int(re.findall(r":(\d+)", server.stdout.readline())[0]))
            job = made(site, "board", BOARD)
            site.ask("GET", f"{job}/pages/1.png")
            yield site, job
        finally:
            server.terminate()


def in_a_game(what: str, site: Site, job: str) -> None:
    game = {"board": site.ask("GET", f"{job}/boards/0")["board"], "moves": []}
    site.ask("POST", f"/api/game/{what}", game)


def puzzles(site: Site, _job: str) -> None:
    made(site, "puzzles", {"seed": "1", "level": "hard"})


def who_wins(site: Site, job: str) -> None:
    data = base64.b64encode(site.ask("GET", f"{job}/file")).decode()
    made(site, "solve", {}, uploads={"saved": {"name": "board.pdf", "data": data}})


FIRST_USES = {
    "The first hint": partial(in_a_game, "hint"),
    "The computer's first move": partial(in_a_game, "computer"),
    "The first sheet of hard puzzles": puzzles,
    "The first Who wins?": who_wins,
}


def first_use(use: Callable[[Site, str], None], cache: str) -> tuple[float, float]:
    """The seconds from the start to the preview, and from there to the answer."""
    began = time.perf_counter()
    with page(cache) as (site, job):
        return time.perf_counter() - began, seconds_of(partial(use, site, job))


def row(work: str, yardsticks: float, target: str) -> None:
    print(f"| {work} | {yardsticks:.2f} | {target} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    seeds = range(parser.parse_args().seeds)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["NUMBA_CACHE_DIR"] = full = str(Path(folder, "full"))
        command("board --crossings 20 --starts strict")  # these two fill the cache
        timed([KITGEN, "solve", "out.pdf"])
        print("| Work | Yardsticks | Target |\n|---|---|---|")
        for line, target in (MAIN, "1.0"), (STRICT, "5"):
            row(f"`{line}`", median(command(line, seed) / yardstick() for seed in seeds), target)

        unit = median(yardstick() for _ in range(3))
        as_command = command("entagon", suffix="dxf") / unit
        with page(full) as (site, _):
            in_page = seconds_of(
                partial(made, site, "entagon", {"seed": "1", "paper": "A4"}, format="dxf")
            )
        row("Entagon as DXF in the page", in_page / unit, f"{as_command:.2f}, as a command")

        previews = []
        for name, use in FIRST_USES.items():
            preview, cold = first_use(use, tempfile.mkdtemp(dir=folder))
            _, warm = first_use(use, full)
            previews.append(preview)
            row(name, cold / unit, f"{warm / unit:.2f}, as with a full cache")
        row("From the start to the first preview, while compiling", median(previews) / unit, "4")


if __name__ == "__main__":
    main()

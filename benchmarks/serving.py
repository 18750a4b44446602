"""A room full of people at one `kitgen serve`, on loopback. Memory is read from Linux's /proc.

The visitors share the server's cores. Times are in the yardsticks of speed.py, and memory counts
shared pages once (PSS).

python benchmarks/serving.py [--requests 1000]
"""

import argparse
import json
import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from statistics import median
from typing import Any

YARDSTICK = (
    "import numpy, shapely, click, reportlab.pdfgen.canvas, scipy.interpolate, scipy.optimize"
)
VISITORS = 30
HEAVY = {"count": "30", "crossings": "120", "paper": "A4"}
# What the long run orders in turn: mostly boards, as a room would.
MIX = (
    *[("board", {"players": str(players)}) for players in (2, 3, 4, 2)],
    ("board", {"shape": "cat", "names": "Ada, Ben"}),
    ("board", {"count": "6", "per_page": "2", "length": "short"}),
    ("puzzles", {"count": "2", "level": "easy"}),
    ("entagon", {"build": "bands"}),
)


class Site:
    def __init__(self, port: int) -> None:
        self.port = port
        self.requests = 0
        self.seeds = count(1)

    def sent(self, method: str, path: str, body: Any = None) -> HTTPConnection:
        self.requests += 1
        connection = HTTPConnection("127.0.0.1", self.port, timeout=600)
        headers = {"Content-Type": "application/json"}
        connection.request(method, path, body and json.dumps(body), headers)
        return connection

    def ask(self, method: str, path: str, body: Any = None, statuses: tuple = (200, 202)) -> Any:
        connection = self.sent(method, path, body)
        response = connection.getresponse()
        data = response.read()
        connection.close()
        assert response.status in statuses, (path, response.status, data)
        return json.loads(data) if "json" in response.headers["Content-Type"] else data

    def order(self, product: str, options: dict[str, str]) -> dict[str, Any]:
        body = {"product": product, "options": {"seed": str(next(self.seeds))} | options}
        return self.ask("POST", "/api/jobs", body, (202, 503))

    def visit(self, product: str, options: dict[str, str]) -> tuple[str, bytes]:
        """As the page does it: order, wait, and fetch the first page's picture."""
        job = f"/api/jobs/{self.order(product, options)['id']}"
        while (status := self.ask("GET", job))["state"] in ("queued", "working"):
            pass
        assert status["state"] == "done", status
        return job, self.ask("GET", f"{job}/pages/1.png")


def timed(work: Callable[[], Any]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


@contextmanager
def sampled(probe: Callable[[], Any], every: float = 0.5) -> Iterator[list[Any]]:
    """What `probe` gives, again and again while the block runs."""
    samples, is_over = [], threading.Event()

    def sample() -> None:
        while not is_over.is_set():
            samples.append(probe())
            is_over.wait(every)

    with ThreadPoolExecutor(1) as thread:
        sampling = thread.submit(sample)
        try:
            yield samples
        finally:
            is_over.set()
        sampling.result()


def megabytes(pid: int, parents: dict[int, int]) -> float:
    """Of a process and all below it. A page that several share is counted once (PSS)."""
    total = 0.0
    with suppress(OSError, TypeError):  # it has just ended
        account = Path(f"/proc/{pid}/smaps_rollup").read_text()
        total = int(re.search(r"Pss: *([0-9]+)", account)[1]) * 1024 / 1e6
    return total + sum(megabytes(child, parents) for child in parents if parents[child] == pid)


def all_parents() -> dict[int, int]:
    parents = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            parents[int(path.parent.name)] = int(path.read_text().rpartition(")")[2].split()[1])
    return parents


def player(site: Site) -> Callable[[], dict[str, float]]:
    """Somebody in mid game, who times the home page, a move, and the computer's move."""
    job, _ = site.visit("board", {})
    game = {"board": site.ask("GET", f"{job}/boards/0")["board"], "moves": []}
    for _ in range(2):
        steps = site.ask("POST", "/api/game/computer", game)["steps"]
        game["moves"] = [step["code"] for step in steps]
    return lambda: {
        "the home page": timed(lambda: site.ask("GET", "/")),
        "a move": timed(lambda: site.ask("POST", "/api/game/position", game)),
        "the computer's move": timed(lambda: site.ask("POST", "/api/game/computer", game)),
    }


def rush(site: Site) -> None:
    with ThreadPoolExecutor(VISITORS) as visitors:
        pictures = set(visitors.map(lambda _: site.visit("board", {})[1], range(VISITORS)))
    assert len(pictures) == VISITORS, "two visitors got the same board"


def abandon(site: Site) -> None:
    """Order sixteen long jobs, and never ask after them."""
    for _ in range(16):
        site.order("board", HEAVY)
    time.sleep(0.5)


def overfill(site: Site) -> tuple[float, str]:
    """How long the refusal takes, and its words."""
    jobs = []
    while True:
        start = time.perf_counter()
        reply = site.order("board", {"count": "3", "crossings": "120", "paper": "A4"})
        if reply.get("busy"):
            seconds = time.perf_counter() - start
            for job in jobs:
                site.ask("DELETE", f"/api/jobs/{job}")
            return seconds, reply["error"]
        jobs.append(reply["id"])


def keep_busy(site: Site, requests: int) -> int:
    """Six visitors make, see and download things. Gives the jobs done."""
    turns, goal = count(), site.requests + requests

    def visitor(_: int) -> None:
        while site.requests < goal:
            job, _ = site.visit(*MIX[next(turns) % len(MIX)])
            site.ask("GET", f"{job}/file")

    with ThreadPoolExecutor(6) as visitors:
        list(visitors.map(visitor, range(6)))
    return next(turns)


def measure(site: Site, pid: int, requests: int) -> None:
    probe = player(site)
    yardstick = median(
        timed(lambda: subprocess.run([sys.executable, "-c", YARDSTICK], check=True))
        for _ in range(5)
    )
    print(f"A yardstick is {yardstick:.2f} s. The load is {os.getloadavg()[0]:.1f}.")
    print("| Work | Target | Yardsticks |\n|---|---|---|")

    def row(work: str, target: str, seconds: float) -> None:
        print(f"| {work} | {target} | {seconds / yardstick:.2f} |", flush=True)

    def slowest(when: str, samples: list[dict[str, float]]) -> None:
        for name in samples[0]:
            row(f"{when}, {name} at its slowest", "at most 0.5", max(s[name] for s in samples))

    with sampled(lambda: megabytes(pid, all_parents()), every=0.25) as memory:
        with sampled(probe) as samples:
            seconds = timed(lambda: rush(site))
        row(f"{VISITORS} visitors each get a new board and its picture", "at most 10", seconds)
        slowest("Meanwhile", samples)

        with sampled(probe) as samples:
            abandon(site)
            seconds = timed(lambda: site.visit("board", {}))
            time.sleep(6)  # until the last is dropped
        slowest("After abandoned jobs", samples)
        row("After abandoned jobs, a new board", "", seconds)

        seconds, words = overfill(site)
        row("A full queue's refusal", "at once", seconds)
        jobs = keep_busy(site, requests)
    print(f"The refusal says: {words}")
    print(
        f"Server and workers held at most {max(memory):.0f} MB, and {memory[-1]:.0f} MB at the end "
        f"(target: under 1,000), over {site.requests:,} requests. The last {requests:,} were for "
        f"{jobs} mixed jobs. The load is {os.getloadavg()[0]:.1f}."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=1000)
    requests = parser.parse_args().requests
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    command = [sys.executable, "-m", "kitgen.app", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r":([0-9]+)/", server.stdout.readline())[1])
            measure(Site(port), server.pid, requests)
        finally:
            server.terminate()

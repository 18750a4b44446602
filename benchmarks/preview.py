"""How much longer a warm server takes to send a new board than the generator takes to make it.

python benchmarks/preview.py
"""

import os
import re
import subprocess
import sys
import time
from statistics import median
from urllib.request import urlopen

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from kitgen.generator.entanglement import make_board
from kitgen.layouts.entanglement import board_spec
from kitgen.print import Paper


def overhead(address: str, seed: int) -> float:
    start = time.perf_counter()
    for route in ("board", "board/1.svg"):
        urlopen(f"{address}api/{route}?players=3&crossings=30&paper=A4&seed={seed}").read()
    served = time.perf_counter()
    make_board(board_spec(Paper(), 3, 30), seed)
    return 1000 * ((served - start) - (time.perf_counter() - served))


if __name__ == "__main__":
    command = [sys.executable, "-m", "kitgen.app", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http\S+", server.stdout.readline())[0]
            warm = [overhead(address, seed) for seed in range(25)][5:]
        finally:
            server.terminate()
    print(f"Median {median(warm):.0f} ms, from {min(warm):.0f} to {max(warm):.0f}")

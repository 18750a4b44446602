"""The bias of finished boards in fresh simulations, in points.

python benchmarks/fairness.py

A careful player picks at random among the moves that leave it a further move, and spends a Split
only when it would otherwise be stuck. A look-ahead player tries each careful move in 12 careful
games, and takes the one that won most. A board's bias is its worst seat's distance from an equal
share of the wins.

kitgen races up to 12 choices of starts, and plays the best in 5,000 to 12,000 fresh games, or up
to 80,000 for strict starts and for Splits under 40 crossings. It accepts them if the bias plus
four standard errors is at most 4 points, or 3 if strict; for look-ahead play with Splits, three
standard errors. This script plays finished boards for 2, 3 and 4 players another 20,000 times
each. The median and the worst bias, with version 2.0 for strict Splits and 1.1 for the rest:

    Variant  Starts  Crossings  Proven fair  Careful     Look-ahead
    classic  fair    20         150 of 150   1.2, 3.1
    classic  fair    30         150 of 150   1.2, 3.0
    classic  strict  30         15 of 15     1.1, 1.8    0.8, 1.6
    fork     fair    30         30 of 30     1.2, 2.3
    splits   fair    30         30 of 30     2.3, 3.8
    splits   fair    40         30 of 30     1.6, 3.3
    splits   strict  40         6 of 6       1.4, 2.1    1.6, 2.1
    splits   fair    20         0 of 15      12.9, 17.8
    open     fair    30         2 of 30      8.2, 26.8

With Splits on a small board, and in open net on any, nearly every segment gets marked. Their
number and the order of play then decide, wherever the seats start.
"""

from collections.abc import Sequence
from statistics import median

from kitgen.app.workers import on_all_cores
from kitgen.generator.entanglement import BoardSpec, make_board, playtest
from kitgen.generator.entanglement.board import bias

GAMES = 20_000
FRESH_SEED = 10**9
CASES = (  # variant, starts, crossings, boards for each player count
    ("classic", "fair", 20, 50),
    ("classic", "fair", 30, 50),
    ("classic", "strict", 30, 5),
    ("fork", "fair", 30, 10),
    ("splits", "fair", 30, 10),
    ("splits", "fair", 40, 10),
    ("splits", "strict", 40, 2),
    ("splits", "fair", 20, 5),
    ("open", "fair", 30, 10),
)
COLUMNS = (
    "Variant",
    "Starts",
    "Crossings",
    "Proven fair",
    "Careful: median, worst",
    "Look-ahead: median, worst",
)


def biases(spec: BoardSpec, seed: int) -> tuple[bool, float, float]:
    """Whether the board was proven fair, and its bias among careful and look-ahead players."""
    board = make_board(spec, seed)

    def points(player: str) -> float:
        return 100 * bias(playtest(board, player, GAMES, FRESH_SEED).win_rates)

    # Only strict starts promise anything about look-ahead play, which is slow.
    look_ahead = points("look-ahead") if spec.starts == "strict" else 0.0
    return board.fair, points("careful"), look_ahead


def median_and_worst(points: Sequence[float]) -> str:
    return f"{median(points):.1f}, {max(points):.1f}" if any(points) else ""


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    print_row(*COLUMNS)
    print("|---" * len(COLUMNS) + "|")
    for variant, starts, crossings, boards in CASES:
        specs = [BoardSpec(players, crossings, variant, starts) for players in (2, 3, 4)]
        jobs = [(spec, seed) for spec in specs for seed in range(boards)]
        fair, careful, look_ahead = zip(*on_all_cores(biases, jobs), strict=True)
        proven = f"{sum(fair)} of {len(jobs)}"
        figures = median_and_worst(careful), median_and_worst(look_ahead)
        print_row(variant, starts, crossings, proven, *figures)


if __name__ == "__main__":
    main()

"""The bias of finished boards in fresh simulations, in points.

python benchmarks/fairness.py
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

"""The bias of finished boards in fresh simulations, in points.

python benchmarks/fairness.py
"""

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
    ("splits", "fair", 20, 5),
    ("open", "fair", 30, 10),
)


def biases(spec: BoardSpec, seed: int) -> tuple[bool, float, float]:
    board = make_board(spec, seed)
    ahead = (
        playtest(board, "look-ahead", GAMES, FRESH_SEED).win_rates
        if spec.starts == "strict"
        else ()
    )
    return (
        board.fair,
        100 * bias(playtest(board, "careful", GAMES, FRESH_SEED).win_rates),
        100 * bias(ahead),
    )


def main() -> None:
    print(
        "| Variant | Starts | Crossings | Proven fair | Careful: median, worst | Look-ahead: median, worst |"
    )
    print("|---" * 6 + "|")
    for variant, starts, crossings, boards in CASES:
        jobs = [
            (BoardSpec(players, crossings, variant, starts), seed)
            for players in (2, 3, 4)
            for seed in range(boards)
        ]
        fair, *found = zip(*on_all_cores(biases, jobs), strict=True)
        careful, ahead = (
            f"{median(points):.1f}, {max(points):.1f}" if any(points) else "" for points in found
        )
        print(
            f"| {variant} | {starts} | {crossings} | {sum(fair)} of {len(jobs)} | {careful} | {ahead} |",
            flush=True,
        )


if __name__ == "__main__":
    main()

"""Moves for each player against crossings: the figures behind the default crossings, and their plot.

python benchmarks/game_length.py [PLOT.png]
"""

import sys
from pathlib import Path

import numpy as np
from kitgen.app.workers import on_all_cores
from kitgen.generator.entanglement import BoardSpec, make_board, playtest
from kitgen.generator.entanglement.spec import TUNED_CROSSINGS
from kitgen.layouts.entanglement.drawing import seat_outline
from kitgen.layouts.style import BOLD, INK, RULE, SEAT_COLOURS, SMALL, SOFT_INK
from kitgen.layouts.typeset import label
from kitgen.print import Page, to_png
from kitgen.print.page import Shape
from kitgen.print.shapes import filled, line, stroked

SIZES = (20, 30, 40, 50, 60, 70)
BOARDS, GAMES = 40, 1000


def moves_each(players: int, crossings: int, seed: int) -> float:
    board = make_board(BoardSpec(players, crossings), seed)
    return playtest(board, "careful", GAMES, seed).mean_moves[0] / players


def plot(means: dict[int, np.ndarray]) -> Page:
    def at(crossings: float, moves: float) -> complex:
        return complex(16 + 2.2 * (crossings - 18), 84 - 1.85 * moves)

    shapes: list[Shape] = [
        label("Moves for each player, in simulated careful play", 6 + 7j, font=BOLD)
    ]
    for moves in range(0, 41, 10):
        shapes += [
            stroked(RULE, 0.15, line(at(18, moves), at(72, moves))),
            label(str(moves), at(17, moves) + 1j, SMALL, align="right"),
        ]
    shapes += [label(str(size), at(size, 0) + 4j, SMALL, align="centre") for size in SIZES]
    shapes.append(
        label(
            "crossings; rings mark the defaults",
            at(45, 0) + 9j,
            SMALL,
            colour=SOFT_INK,
            align="centre",
        )
    )
    for seat, (players, row) in enumerate(means.items()):
        points, default = (
            [at(*pair) for pair in zip(SIZES, row, strict=True)],
            TUNED_CROSSINGS["normal"][players],
        )
        shapes += [
            stroked(SEAT_COLOURS[seat], 0.5, line(*points)),
            filled(SEAT_COLOURS[seat], *(seat_outline(seat, point, 1) for point in points)),
            stroked(INK, 0.3, seat_outline(0, at(default, np.interp(default, SIZES, row)), 2.6)),
            label(f"{players} players", points[-1] + 3 + 1j, SMALL, BOLD, SEAT_COLOURS[seat]),
        ]
    return Page(152, 97, tuple(shapes))


def main() -> None:
    means = {}
    for players in (2, 3, 4):
        jobs = [(players, size, seed) for size in SIZES for seed in range(BOARDS)]
        moves = np.reshape(list(on_all_cores(moves_each, jobs)), (len(SIZES), BOARDS))
        means[players], margins = moves.mean(axis=1), 1.96 * moves.std(axis=1, ddof=1) / BOARDS**0.5
        print(
            players,
            "players:",
            ", ".join(
                f"{n}: {m:.1f} ± {e:.1f}"
                for n, m, e in zip(SIZES, means[players], margins, strict=True)
            ),
        )
    for length, tuned in TUNED_CROSSINGS.items():
        wanted = np.interp(tuned[2], SIZES, means[2])
        matching = {
            players: round(float(np.interp(wanted, row, SIZES))) for players, row in means.items()
        }
        print(f"{length}: {wanted:.1f} moves each take {matching}; the defaults are {tuned}")
    if sys.argv[1:]:
        Path(sys.argv[1]).write_bytes(to_png(plot(means), 150))


if __name__ == "__main__":
    main()

"""Moves for each player against crossings: the figures behind the defaults, and their plot.

python benchmarks/game_length.py [PLOT.png]

It plays 40 boards of each size 1,000 times, so the means are good to 0.5 moves. The designer
suggests about 30 crossings for two, and the defaults give three and four players as many moves:

    --length  Crossings for 2, 3, 4 players
    short     20, 28, 36
    normal    30, 42, 53
    long      40, 55, 69
"""

import sys
from pathlib import Path

import numpy as np
from kitgen.app.workers import on_all_cores
from kitgen.generator.entanglement import BoardSpec, make_board, playtest
from kitgen.generator.entanglement.spec import TUNED_CROSSINGS
from kitgen.generator.rates import Z_95
from kitgen.layouts.entanglement.drawing import seat_outline
from kitgen.layouts.style import BOLD, INK, RULE, SEAT_COLOURS, SMALL, SOFT_INK
from kitgen.layouts.typeset import label
from kitgen.print import Page, to_png
from kitgen.print.page import Shape
from kitgen.print.shapes import filled, line, stroked

SIZES = (20, 30, 40, 50, 60, 70)
BOARDS = 40  # of each size
GAMES = 1000  # on each board

# The plot, in millimetres.
PAGE_SIZE = (152, 97)
TITLE_START = complex(6, 7)
ORIGIN = complex(16, 84)
MM_PER_CROSSING = 2.2
MM_PER_MOVE = 1.85
TO_BASELINE = 1j  # from the middle of a line of small text
BELOW_AXIS = 4j
BELOW_TICKS = 9j
AFTER_LINE = 3
DOT_RADIUS = 1
RING_RADIUS = 2.6

LEFT_CROSSINGS, RIGHT_CROSSINGS = 18, 72
GRID_MOVES = range(0, 41, 10)
DPI = 150


def moves_each(players: int, crossings: int, seed: int) -> float:
    board = make_board(BoardSpec(players, crossings), seed)
    mean, _ = playtest(board, "careful", GAMES, seed).mean_moves
    return mean / players


def at(crossings: float, moves: float) -> complex:
    return ORIGIN + complex(MM_PER_CROSSING * (crossings - LEFT_CROSSINGS), -MM_PER_MOVE * moves)


def axes() -> list[Shape]:
    title = "Moves for each player, in simulated careful play"
    shapes: list[Shape] = [label(title, TITLE_START, font=BOLD)]
    for moves in GRID_MOVES:
        grid_line = line(at(LEFT_CROSSINGS, moves), at(RIGHT_CROSSINGS, moves))
        tick_end = at(LEFT_CROSSINGS - 1, moves) + TO_BASELINE
        shapes += [
            stroked(RULE, 0.15, grid_line),
            label(str(moves), tick_end, SMALL, align="right"),
        ]
    shapes += [label(str(size), at(size, 0) + BELOW_AXIS, SMALL, align="centre") for size in SIZES]
    caption = "crossings; rings mark the defaults"
    caption_middle = at((LEFT_CROSSINGS + RIGHT_CROSSINGS) / 2, 0) + BELOW_TICKS
    shapes.append(label(caption, caption_middle, SMALL, colour=SOFT_INK, align="centre"))
    return shapes


def series(style: int, players: int, means: np.ndarray) -> list[Shape]:
    """The line for one number of players, in the colour and marks of the seat `style`."""
    colour = SEAT_COLOURS[style]
    points = [at(size, mean) for size, mean in zip(SIZES, means, strict=True)]
    default = TUNED_CROSSINGS["normal"][players]
    at_default = at(default, np.interp(default, SIZES, means))
    return [
        stroked(colour, 0.5, line(*points)),
        filled(colour, *(seat_outline(style, point, DOT_RADIUS) for point in points)),
        stroked(INK, 0.3, seat_outline(0, at_default, RING_RADIUS)),
        label(f"{players} players", points[-1] + AFTER_LINE + TO_BASELINE, SMALL, BOLD, colour),
    ]


def plot(means: dict[int, np.ndarray]) -> Page:
    shapes = axes()
    for style, (players, row) in enumerate(means.items()):
        shapes += series(style, players, row)
    return Page(*PAGE_SIZE, tuple(shapes))


def measured(players: int) -> np.ndarray:
    """The mean moves of a player on each size of board. Prints them with their margins."""
    jobs = [(players, size, seed) for size in SIZES for seed in range(BOARDS)]
    moves = np.reshape(list(on_all_cores(moves_each, jobs)), (len(SIZES), BOARDS))
    means = moves.mean(axis=1)
    margins = Z_95 * moves.std(axis=1, ddof=1) / BOARDS**0.5
    rows = zip(SIZES, means, margins, strict=True)
    figures = [f"{size}: {mean:.1f} ± {margin:.1f}" for size, mean, margin in rows]
    print(players, "players:", ", ".join(figures))
    return means


def main() -> None:
    means = {players: measured(players) for players in (2, 3, 4)}
    for length, tuned in TUNED_CROSSINGS.items():
        wanted = np.interp(tuned[2], SIZES, means[2])
        matching = {
            players: round(float(np.interp(wanted, row, SIZES))) for players, row in means.items()
        }
        print(f"{length}: {wanted:.1f} moves each take {matching}; the defaults are {tuned}")
    if sys.argv[1:]:
        Path(sys.argv[1]).write_bytes(to_png(plot(means), DPI))


if __name__ == "__main__":
    main()

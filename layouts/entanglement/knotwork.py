"""A plaited border of one closed line, which goes over and under itself in turn.

The line runs diagonally through a lattice, and bounces off walls. Its stops are the points whose
coordinates have an odd sum: each is a crossing, unless a wall stands there.
"""

from __future__ import annotations

from functools import lru_cache

from ...print.page import Contour, Step
from ...print.shapes import line

LEVEL, UPRIGHT = 1, 1j  # the directions of walls
HANDLE = 0.3  # of a diagonal step; rounds a bounce
KNOT_LENGTH = 6  # steps between the walls that part a wide band into knots

Walls = dict[complex, complex]  # the direction of the wall at each stop that has one
Visit = tuple[complex, complex, complex]  # a stop, with the directions into it and out of it


@lru_cache(maxsize=8)
def plait(across: int, down: int, band: int) -> tuple[Contour, tuple[complex, ...]]:
    """The line and its crossings, in a `band` inside a rectangle. All are in lattice steps.

    `across` and `down` are even.
    """
    stops = [
        complex(x, y)
        for x in range(across + 1)
        for y in range(1 - x % 2, down + 1, 2)
        if min(x, y, across - x, down - y) <= band
    ]
    walls = {stop: wall for stop in stops if (wall := _wall(stop, across, down, band))}
    crossings = [stop for stop in stops if stop not in walls]
    crossings.sort(key=lambda stop: abs(stop - complex(across / 2, down)))
    while True:
        visits = _walk(walls)
        passed = [stop for stop, _, _ in visits if stop not in walls]
        if len(passed) == 2 * len(crossings):
            return _contour(visits), tuple(crossings)
        # A wall where two separate lines cross joins them into one.
        joint = next(stop for stop in crossings if passed.count(stop) == 1)
        crossings.remove(joint)
        walls[joint] = LEVEL


def overpasses(crossings: tuple[complex, ...], width: float) -> list[Contour]:
    """The two edges of the upper ribbon at each crossing, for ribbons of `width`."""
    edges = []
    for stop in crossings:
        along = (1 + 1j if stop.real % 2 else 1 - 1j) * width / 8**0.5
        edges += [
            line(stop + side - along, stop + side + along) for side in (1j * along, -1j * along)
        ]
    return edges


def _wall(stop: complex, across: int, down: int, band: int) -> complex | None:
    """The band's two edges, and in a band of 4 the short walls that make knots of it."""
    x, y = min(stop.real, across - stop.real), min(stop.imag, down - stop.imag)
    depth, along = sorted((x, y))
    lengthwise = LEVEL if y < x else UPRIGHT
    if depth in (0, band):
        return lengthwise
    side = across if y < x else down
    is_between_knots = along % KNOT_LENGTH == 1 and band < along < side / 2 - 1
    if band == 4 and depth == 2 and is_between_knots:
        return UPRIGHT if y < x else LEVEL
    return None


def _walk(walls: Walls) -> list[Visit]:
    """Once round the line that passes the top left corner."""
    first = 1 + 0j, 1 - 1j
    stop, into = first
    visits: list[Visit] = []
    while not visits or (stop, into) != first:
        out = walls[stop] ** 2 * into.conjugate() if stop in walls else into
        visits.append((stop, into, out))
        stop, into = stop + out, out
    return visits


def _contour(visits: list[Visit]) -> Contour:
    steps: list[Step] = []
    for stop, into, out in visits:
        start, end = stop - into / 2, stop + out / 2
        if into != out:
            steps.append((start + HANDLE * into, end - HANDLE * out, end))
        elif steps and len(steps[-1]) == 1:
            steps[-1] = (end,)
        else:
            steps.append((end,))
    return Contour(steps[-1][-1], tuple(steps), True)

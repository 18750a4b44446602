"""Cut lines for pieces that lie side by side, and the room that they take."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product

from .page import Page, Path, Shape, leaves, placed
from .shapes import flattened, line, marked

GRID_MM = 0.001  # corners this close are one

# Each corner's neighbours. They are a dict's keys, since a set's order would change the file.
Sides = dict[complex, dict[complex, None]]


def shared_cuts(outlines: Iterable[Sequence[complex]]) -> list[Path]:
    """Every side of `outlines` exactly once, in paths that are as long and straight as can be."""
    runs = _straight_runs(_sides(outlines))
    return [marked("cut", line(*chain)) for chain in _chains(runs)]


def extent(shapes: Iterable[Shape]) -> tuple[complex, complex] | None:
    """The top left and bottom right corners of the box round all cuts, if there are any."""
    paths = (shape for shape in leaves(shapes, "cut") if isinstance(shape, Path))
    points = [point for path in paths for each in path.contours for point in flattened(each)]
    if not points:
        return None
    across, down = [point.real for point in points], [point.imag for point in points]
    return complex(min(across), min(down)), complex(max(across), max(down))


def trimmed(page: Page) -> Page:
    """`page`, no larger than its cuts."""
    low, high = extent(page.shapes) or (0j, complex(page.width, page.height))
    width, height = round((high - low).real, 3), round((high - low).imag, 3)
    return replace(page, width=width, height=height, shapes=tuple(placed(page.shapes, -low)))


def _sides(outlines: Iterable[Sequence[complex]]) -> Sides:
    corners: dict[tuple[int, int], complex] = {}

    def snapped(point: complex) -> complex:
        x, y = round(point.real / GRID_MM), round(point.imag / GRID_MM)
        for right, down in product((0, -1, 1), repeat=2):
            if (x + right, y + down) in corners:
                return corners[x + right, y + down]
        corners[x, y] = point
        return point

    sides: Sides = defaultdict(dict)
    for outline in outlines:
        points = [snapped(point) for point in outline]
        for start, end in pairwise([*points, points[0]]):
            sides[start][end] = None
            sides[end][start] = None
    return sides


def _straight_runs(sides: Sides) -> list[list[complex]]:
    """The two ends of each run of sides in one line. It uses `sides` up."""

    def run_from(corner: complex, towards: complex) -> complex:
        while ahead := [end for end in sides[corner] if _is_ahead(end - corner, towards)]:
            del sides[corner][ahead[0]]
            del sides[ahead[0]][corner]
            corner = ahead[0]
        return corner

    runs = []
    for corner, neighbours in sides.items():
        while neighbours:
            direction = next(iter(neighbours)) - corner
            runs.append([run_from(corner, -direction), run_from(corner, direction)])
    return runs


def _chains(runs: list[list[complex]]) -> Iterator[list[complex]]:
    """Runs that meet end to end, joined. It uses `runs` up."""
    while runs:
        chain = runs.pop()
        for _end in range(2):
            while run := next((run for run in runs if chain[-1] in run), None):
                runs.remove(run)
                chain.append(run[1] if run[0] == chain[-1] else run[0])
            chain.reverse()
        yield chain


def _is_ahead(step: complex, direction: complex) -> bool:
    return abs(step / abs(step) - direction / abs(direction)) < 1e-3

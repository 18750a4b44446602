"""Cut lines for pieces that lie side by side."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .page import Path
from .shapes import line, marked

GRID_MM = 0.001  # corners this close are one


def shared_cuts(outlines: Iterable[Sequence[complex]]) -> list[Path]:
    """Every side exactly once, joined into straight runs, and runs that meet end to end into longer paths."""
    corners: dict[tuple[int, int], complex] = {}

    def snapped(point: complex) -> complex:
        x, y = round(point.real / GRID_MM), round(point.imag / GRID_MM)
        near = (corners.get((x + dx, y + dy)) for dx in (0, -1, 1) for dy in (0, -1, 1))
        return next((found for found in near if found is not None), None) or corners.setdefault(
            (x, y), point
        )

    joins: dict[complex, dict[complex, None]] = {}  # ordered, so that the result is
    for outline in outlines:
        points = [snapped(point) for point in outline]
        for a, b in zip(points, points[1:] + points[:1], strict=True):
            joins.setdefault(a, {})[b] = joins.setdefault(b, {})[a] = None

    def run_from(start: complex, towards: complex) -> complex:
        """Take the sides that go straight on from `start`, and return where they end."""
        while (
            ahead := next((p for p in joins[start] if _is_ahead(p - start, towards)), None)
        ) is not None:
            del joins[start][ahead], joins[ahead][start]
            start = ahead
        return start

    runs = []
    for corner, neighbours in joins.items():
        while neighbours:
            direction = next(iter(neighbours)) - corner
            runs.append([run_from(corner, -direction), run_from(corner, direction)])
    paths = []
    while runs:
        path = runs.pop()
        for _ in range(2):
            while run := next((run for run in runs if path[-1] in run), None):
                runs.remove(run)
                path.append(run[1] if run[0] == path[-1] else run[0])
            path.reverse()
        paths.append(marked("cut", line(*path)))
    return paths


def _is_ahead(step: complex, direction: complex) -> bool:
    return abs(step / abs(step) - direction / abs(direction)) < 1e-3

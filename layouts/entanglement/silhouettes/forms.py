"""Everyday forms as shapely areas. Points are complex, and paths are as `points_along` reads."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
import shapely
from shapely.affinity import scale

from ....generator.entanglement.shapes import WIDTH, points_along
from ....print.page import degrees

Area = Any  # a shapely polygon, or several
MIDDLE = WIDTH / 2

_HEART = (
    "0 -.5, .25 -1.15 1 -.95 1 -.3, 1 .25 .4 .65 0 1, -.4 .65 -1 .25 -1 -.3,"
    "-1 -.95 -.25 -1.15 0 -.5"
)


def patch(points: Iterable[complex], rounding: float = 0) -> Area:
    """The area within `points`, with tips of the radius `rounding`."""
    area: Area = shapely.polygons(_pairs(points))
    area = area if area.is_valid else area.buffer(0)
    return area.buffer(-rounding).buffer(rounding, quad_segs=6) if rounding else area


def blob(path: str, rounding: float = 0) -> Area:
    """The area within `path`."""
    return patch(points_along(path), rounding)


def band(path: str | Iterable[complex], width: float) -> Area:
    """A brush stroke along `path`, with round ends."""
    points = points_along(path) if isinstance(path, str) else path
    return shapely.buffer(shapely.linestrings(_pairs(points)), width / 2, quad_segs=6)


def oval(centre: complex, across: float, down: float | None = None, turn: float = 0) -> Area:
    """An ellipse with the radii `across` and `down`, turned clockwise; or a disc."""
    down = down or across
    angles = np.linspace(0, 2 * np.pi, int(20 * max(across, down) ** 0.5), endpoint=False)
    return patch(centre + degrees(turn) * (across * np.cos(angles) + 1j * down * np.sin(angles)))


def leaf(foot: complex, tip: complex, width: float, bend: float = 0) -> Area:
    """Pointed at both ends, and bowed by `bend` to the right of the way from `foot` to `tip`."""
    along = np.linspace(0, 1, 21)
    bulge = 4 * along * (1 - along) * 1j * (tip - foot) / abs(tip - foot)
    spine = foot + along * (tip - foot) + bend * bulge
    return patch([*(spine + bulge * width / 2), *(spine - bulge * width / 2)[-2:0:-1]])


def little_star(centre: complex, radius: float, turn: float = 0) -> Area:
    """A star with five soft tips."""
    tips = (
        centre + radius * (0.56 if k % 2 else 1.15) * degrees(turn - 90 + 36 * k) for k in range(10)
    )
    return patch(tips, radius * 0.12)


def sparkle(centre: complex, radius: float) -> Area:
    """A twinkle with four tips."""
    angles = np.linspace(0, 2 * np.pi, 40, endpoint=False)
    return patch(centre + radius * (0.8 * np.cos(angles) ** 3 + 1j * np.sin(angles) ** 3))


def little_heart(centre: complex, radius: float, turn: float = 0) -> Area:
    """A heart twice `radius` wide."""
    return patch(centre + radius * degrees(turn) * point for point in points_along(_HEART))


def cloud(centre: complex, radius: float) -> Area:
    """A cloud twice `radius` wide."""
    puffs = (
        (-0.68 + 0.1j, 0.32),
        (-0.18 - 0.16j, 0.44),
        (0.34 - 0.04j, 0.34),
        (0.73 + 0.15j, 0.27),
    )
    base = band([centre + radius * (x + 0.2j) for x in (-0.66, 0.7)], 0.44 * radius)
    return shapely.union_all([base, *(oval(centre + radius * at, radius * r) for at, r in puffs)])


def wave(left: complex, length: float, height: float, crests: float) -> list[complex]:
    """Points of a wavy line that runs to the right."""
    along = np.linspace(0, 1, int(20 * crests) + 1)
    return (left + length * along - 0.5j * height * np.cos(2 * np.pi * crests * along)).tolist()


def both(area: Area, axis: float = MIDDLE) -> Area:
    """`area` and its mirror image."""
    return area | scale(area, -1, 1, origin=(axis, 0))


def smoothed(area: Area) -> Area:
    """`area` with its many small corners cut off, which would show on a poster."""
    parts = []
    for part in shapely.get_parts(area):
        rings = [shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(part)]
        rim, *holes = (_corners_cut(_corners_cut(ring)) for ring in rings)
        parts.append(shapely.Polygon(rim, holes).simplify(0.015, preserve_topology=False))
    return shapely.MultiPolygon(parts)


def _corners_cut(ring: np.ndarray) -> np.ndarray:
    step = np.roll(ring, -1, axis=0) - ring
    return np.stack([ring + step / 4, ring + 3 * step / 4], axis=1).reshape(-1, 2)


def _pairs(points: Iterable[complex]) -> np.ndarray:
    listed = points if isinstance(points, np.ndarray) else list(points)
    return np.array(listed, dtype=complex).view(float).reshape(-1, 2)

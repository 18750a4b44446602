"""The built-in outlines. They are as plump as cookie cutters, so that a curve can fill them.

Each is drawn in about the millimetres that it has on A4, with y down. Its picture leaves room for
the thin things that a sheet adds, such as a stem or a tail. Plain arithmetic makes the points, so
that no library's version changes a seed's board.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ..checks import one_of, require
from .outline import Outline, rounded

WIDTH = 192  # of every picture
STEP = 2.5  # between the points of a ring, before its corners are rounded
PIECES = 16  # straight pieces that stand in for one Bézier curve


class _Design(NamedTuple):
    path: str  # as `points_along` reads it
    height: float = 226
    rounding: float = 4  # about how far along the ring a corner is spread
    axis: float | None = WIDTH / 2  # the path is the right half, mirrored at this x; or it is whole


_DESIGNS = {
    "circle": _Design("96 15, 144.6 15 184 54.4 184 103, 184 151.6 144.6 191 96 191", 206),
    "heart": _Design(
        "96 36, 106 13 122 2 142 2, 172 2 190.5 28 190.5 64, 190.5 124 140 168 96 200", 200
    ),
    "star": _Design(
        "96 -1, 111 8 123 29 131 52, 155 54 180 59 193 69, 190 87 172 107 154 122,"
        "160 146 162 173 157 190, 139 191 116 179 96 166",
        192,
        rounding=6,
    ),
    "fir-tree": _Design(
        "96 17, 123 30 140 60 167 81, 162 88 156 90 149 91, 158 110 170 128 184 141,"
        "179 148 173 150 165 151, 172 168 181 183 192 196, 176 211 130 211 96 211",
    ),
    "egg": _Design("96 2, 144 2 182 76 182 134, 182 186 144 219 96 219"),
    "pumpkin": _Design(
        "96 40, 106 31 122 30 134 38, 170 32 190.5 72 190.5 120, 190.5 170 168 208 134 203,"
        "122 212 106 212 96 208",
        212,
        rounding=3,
    ),
    "fish": _Design(
        "2 114, 10 64 40 28 78 28, 110 28 132 52 143 82, 153 62 170 48 191 44,"
        "192 72 190 96 185 114, 190 132 192 156 191 184, 170 180 153 166 143 146,"
        "132 176 110 200 78 200, 40 200 10 164 2 114",
        rounding=5,
        axis=None,
    ),
    "cat": _Design(
        "86 23, 94 23 102 24 109 26, 120 14 136 4 151 0, 157 16 157 36 153 53,"
        "168 80 163 112 134 128, 150 143 158 164 158 186, 158 210 146 222 124 222, 86 222",
        axis=86,
    ),
    "rocket": _Design(
        "96 0, 142 18 162 58 162 104, 162 112 162 118 161 124, 181 134 192 164 188 206,"
        "176 194 160 186 142 184, 128 189 112 190 96 190"
    ),
    "island": _Design(
        "92 47, 114 46 122 60 140 58, 166 54 184 72 181 96, 180 110 172 116 178 130,"
        "190 154 186 178 168 190, 156 198 152 213 128 214, 108 215 102 204 86 208,"
        "62 216 46 210 38 196, 30 184 8 184 6 158, 5 140 17 134 13 118, 4 88 18 64 44 61,"
        "64 59 70 48 92 47",
        axis=None,
    ),
    "balloon": _Design("96 2, 146 2 181 38 181 86, 181 140 136 188 96 195"),
    "ghost": _Design(
        "96 2, 140 2 163 36 164 84, 174 80 186 76 190 86, 194 102 180 122 168 132,"
        "169 160 176 186 181 212, 172 228 152 226 140 208, 130 220 126 222 118 222,"
        "110 222 104 218 96 208"
    ),
}

SHAPE_NAMES = tuple(_DESIGNS)


def shape_named(name: str) -> Outline:
    """The built-in outline called `name`, one of `SHAPE_NAMES`."""
    require(one_of("shape", name, SHAPE_NAMES))
    return _outline(name)


def points_along(path: str) -> list[complex]:
    """Points along `path`, whose steps are parted by commas.

    A step is `x y` for the start or a straight line, or three such pairs for a cubic Bézier.
    """
    points: list[complex] = []
    for step in path.split(","):
        numbers = [float(word) for word in step.split()]
        *handles, end = map(complex, numbers[::2], numbers[1::2])
        if handles:
            start, (first, second) = points[-1], handles
            for t, u in ((k / PIECES, 1 - k / PIECES) for k in range(1, PIECES)):
                points.append(u**3 * start + 3 * u * t * (u * first + t * second) + t**3 * end)
        points.append(end)
    return points


@cache
def _outline(name: str) -> Outline:
    path, height, rounding, axis = _DESIGNS[name]
    points = points_along(path)
    if axis is not None:
        points += [2 * axis - point.conjugate() for point in reversed(points[:-1])]
    ring = _blurred(_evenly_spaced(points), rounding / STEP)
    return Outline((tuple(map(rounded, ring)),), WIDTH, height, name)


def _evenly_spaced(loop: Sequence[complex]) -> list[complex]:
    """Points about `STEP` apart along `loop`, which ends where it begins."""
    length = sum(abs(end - start) for start, end in pairwise(loop))
    count = round(length / STEP)
    points: list[complex] = []
    travelled = 0.0
    for start, end in pairwise(loop):
        piece = abs(end - start)
        while len(points) < count and (ahead := len(points) * length / count - travelled) < piece:
            points.append(start + (end - start) * ahead / piece)
        travelled += piece
    return points


def _blurred(ring: Sequence[complex], spread: float) -> list[complex]:
    """Each point as a mean of its neighbours, by a bell curve `spread` points wide."""
    reach = math.ceil(3 * spread)
    weights = {k: math.exp(-0.5 * (k / spread) ** 2) for k in range(-reach, reach + 1)}
    total = sum(weights.values())
    return [
        sum(weight * ring[(index + k) % len(ring)] for k, weight in weights.items()) / total
        for index in range(len(ring))
    ]

"""Contours for everyday shapes, and paths made of them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from .bitmap import Bitmap
from .page import Contour, Motion, Path, Picture, Role, Step, degrees


def filled(colour: str, *contours: Contour) -> Path:
    """`contours` filled with `colour`."""
    return Path(contours, fill=colour)


def stroked(colour: str, width: float, *contours: Contour, fill: str | None = None) -> Path:
    """`contours` drawn with a pen `width` mm wide, over an optional `fill`."""
    return Path(contours, fill, colour, width)


def pictured(bitmap: Bitmap, outline: Contour) -> Path:
    """`outline` filled with the middle of `bitmap`, upright and just large enough to cover it."""
    points = flattened(outline)
    across, down = [point.real for point in points], [point.imag for point in points]
    low, high = complex(min(across), min(down)), complex(max(across), max(down))
    pixel = max((high - low).real / bitmap.width, (high - low).imag / bitmap.height)
    width, height = pixel * bitmap.width, pixel * bitmap.height
    top_left = (low + high - complex(width, height)) / 2
    motion = Motion(top_left, by=(width + height) / 2, skew=(width - height) / 2)
    return Path((outline,), fill="#ffffff", picture=Picture(bitmap, motion))


def marked(role: Role, *contours: Contour) -> Path:
    """`contours` as cuts, folds or magnets' places, which the writers draw with that role's pen."""
    return Path(contours, role=role)


def line(*points: complex) -> Contour:
    """Straight from each of `points` to the next."""
    return Contour(points[0], tuple([(point,) for point in points[1:]]))


def polygon(points: Iterable[complex]) -> Contour:
    """Straight from each of `points` to the next, and back to the first."""
    start, *rest = points
    return Contour(start, tuple([(point,) for point in rest]), True)


def regular(centre: complex, radius: float, corners: int, first: float = -90) -> list[complex]:
    """The corners of a regular polygon, clockwise from the angle `first`."""
    return [centre + radius * degrees(first + 360 * k / corners) for k in range(corners)]


def star(centre: complex, outer: float, inner: float, points: int, first: float = -90) -> Contour:
    """A star whose tips lie on the radius `outer`, the first at the angle `first`."""
    return polygon(
        centre + (inner if k % 2 else outer) * degrees(first + 180 * k / points)
        for k in range(2 * points)
    )


def rectangle(corner: complex, width: float, height: float, rounding: float = 0) -> Contour:
    """A rectangle from its top left `corner`, with corners of the radius `rounding`."""
    if not rounding:
        return polygon(
            [corner, corner + width, corner + complex(width, height), corner + 1j * height]
        )
    near, right, bottom = rounding, width - rounding, height - rounding
    centres = (
        complex(right, near),
        complex(right, bottom),
        complex(near, bottom),
        complex(near, near),
    )
    steps: list[Step] = []
    for quarter, centre in enumerate(centres):
        bend = arc(corner + centre, rounding, 90 * quarter - 90, 90)
        steps += [(bend.start,), *bend.steps]
    return Contour(corner + near, tuple(steps), True)


def arc(centre: complex, radius: float, first: float, sweep: float) -> Contour:
    """Part of a circle, from the angle `first`. Angles are degrees, clockwise from the right."""
    count = max(1, math.ceil(abs(sweep) / 90))
    turn = degrees(sweep / count)
    handle = 4j / 3 * math.tan(math.radians(sweep / count) / 4)
    arm = start = radius * degrees(first)
    steps = []
    for _ in range(count):
        steps.append(
            (centre + arm * (1 + handle), centre + arm * turn * (1 - handle), centre + arm * turn)
        )
        arm *= turn
    return Contour(centre + start, tuple(steps))


_ROUND = arc(0, 1, 0, 360).steps


def circle(centre: complex, radius: float) -> Contour:
    """A circle of four Béziers."""
    steps = [(centre + radius * a, centre + radius * b, centre + radius * c) for a, b, c in _ROUND]
    return Contour(centre + radius, tuple(steps), True)


def bezier(cubics: Sequence[Sequence[complex]], closed: bool = False) -> Contour:
    """One stroke from pieces of four points, each beginning where the last ends."""
    return Contour(cubics[0][0], tuple([tuple(cubic[1:]) for cubic in cubics]), closed)


def point_on(cubic: Sequence[complex], t: float) -> complex:
    """The point of a cubic Bézier at `t`, from 0 to 1."""
    u = 1 - t
    return u**3 * cubic[0] + 3 * u * u * t * cubic[1] + 3 * u * t * t * cubic[2] + t**3 * cubic[3]


def flattened(contour: Contour, step: float = 0.25) -> list[complex]:
    """Points along `contour`, about `step` apart where it curves."""
    points = [contour.start]
    for piece in contour.steps:
        if len(piece) == 3:
            cubic = (points[-1], *piece)
            count = max(3, math.ceil(sum(abs(cubic[k + 1] - cubic[k]) for k in range(3)) / step))
            points += [point_on(cubic, k / count) for k in range(1, count)]
        points.append(piece[-1])
    return points


def blend(first: str, second: str, share: float) -> str:
    """The colour `share` of the way from `first` to `second`."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()

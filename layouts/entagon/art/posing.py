"""Choosing how a galaxy stands, so that it looks solid and shows the gons that matter."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence

from ....generator.entagon.play.galaxy import Galaxy
from ....generator.entagon.play.solid import Vector, centre, cross, minus
from .occlusion import area, layers
from .viewpoint import Lens, Viewpoint, dot, normal, stepped, turned, unit

STANCES = 8  # ways to lie on the table that are tried
SPINS = range(14, 360, 30)  # off the axes of symmetry, from which a solid looks flat
TILTS = {22: 0.0, 40: 0.25, 64: 0.9}  # each with what it loses by looking like a plan
FLAT_TILT = 42
EXAMINED = 6  # views whose hidden parts are worked out, unless none of them can be painted
FULL_FACE = math.sqrt(3) / 4  # the area of a gon that is seen squarely
READABLE = 0.55  # of that; a gon that shows more is no better
EDGE_ON = 0.14  # a gon that shows less is a mere smear
MATTERS = 12  # a gon that must face the reader counts as so many others


def best_viewpoint(galaxy: Galaxy, facing: Collection[int] = ()) -> Viewpoint:
    """A view of `galaxy` as it rests on a table, with as many of `facing` in sight as can be."""
    corners = {gon: [galaxy.points[k] for k in face] for gon, face in galaxy.faces.items()}
    normals = {gon: normal(each) for gon, each in corners.items()}
    if galaxy.is_flat:
        top = next((gon for gon in facing if gon in corners), min(corners))
        a, b, _ = corners[top]
        return Viewpoint(normals[top], turned(minus(b, a), normals[top], -72), FLAT_TILT)
    points = corners_in_use(galaxy)

    def worth(view: Viewpoint, shown: dict[int, float]) -> float:
        total = -TILTS[int(view.tilt)]
        for gon, share in shown.items():
            gain = math.sqrt(min(share, READABLE) / READABLE) if share > EDGE_ON else -0.3
            total += gain * (MATTERS if gon in facing else 1)
        return total

    def at_best(view: Viewpoint) -> float:
        to_eye = view.to_eye
        shares = {gon: dot(each, to_eye) - 0.05 for gon, each in normals.items()}
        return worth(view, {gon: share for gon, share in shares.items() if share > 0})

    views = sorted(_views(points, list(normals.values())), key=at_best, reverse=True)
    examined: list[tuple[bool, float, Viewpoint]] = []
    for view in views:
        lens = Lens(view, points)
        seen = {gon: [*map(lens.corner, each)] for gon, each in corners.items()}
        found = layers({gon: each for gon, each in seen.items() if area([c.at for c in each]) > 0})
        shown = {gon: size / FULL_FACE for gon, size in found.visible.items()}
        examined.append((found.is_exact, worth(view, shown), view))
        if len(examined) >= EXAMINED * (1 + len(facing)) and max(examined)[0]:
            break
    return max(examined)[2]


def corners_in_use(galaxy: Galaxy) -> list[Vector]:
    """Its points, without those of tips that have been removed."""
    return [galaxy.points[k] for k in sorted({k for face in galaxy.faces.values() for k in face})]


def _views(points: Sequence[Vector], normals: Sequence[Vector]) -> Iterator[Viewpoint]:
    stances: list[Vector] = []
    for down in normals[:: max(1, len(normals) // (2 * STANCES))]:
        up = stepped((0, 0, 0), _toppled(points, down), -1)
        if len(stances) < STANCES and all(dot(up, other) < 0.99 for other in stances):
            stances.append(up)
    for up in stances:
        offsets = (cross(up, minus(point, points[0])) for point in points)
        level = unit(max(offsets, key=lambda each: round(math.hypot(*each), 6)))
        for spin in SPINS:
            yield from (Viewpoint(up, turned(level, up, spin), tilt) for tilt in TILTS)


def _toppled(points: Sequence[Vector], down: Vector) -> Vector:
    """The direction to the table, once a solid that is set `down` has tipped onto three corners."""
    first = max(points, key=lambda point: dot(point, down))
    inwards = stepped(minus(centre(points), first), (0.011, 0.017, 0.029))  # never quite balanced
    down, second = _tipped(points, first, down, unit(cross(down, inwards)), inwards)
    return _tipped(points, first, down, unit(minus(second, first)), inwards)[0]


def _tipped(
    points: Sequence[Vector], pivot: Vector, down: Vector, axis: Vector, inwards: Vector
) -> tuple[Vector, Vector]:
    """Tip a solid about `axis` until another corner lands: the new way down, and that corner."""
    onward = cross(axis, down)
    sense = math.copysign(1, dot(onward, inwards))

    def fall(point: Vector) -> float:
        offset = minus(point, pivot)
        return math.degrees(math.atan2(abs(dot(offset, down)), sense * dot(offset, onward)))

    off_axis = (point for point in points if math.hypot(*cross(minus(point, pivot), axis)) > 1e-6)
    landing = min(off_axis, key=fall)
    return turned(down, axis, sense * fall(landing)), landing

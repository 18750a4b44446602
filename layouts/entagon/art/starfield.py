"""The space behind everything on a face: a nebula, stars and a constellation."""

from __future__ import annotations

import math
from random import Random
from typing import NamedTuple

from ....generator.entagon.triangle import OUTWARD
from ....print.page import Contour, Shape, degrees
from ....print.shapes import blend, circle, filled, line, polygon, star, stroked
from ...style import WHITE
from .brush import SPACE, STARLIGHT, STEEL, Brush
from .triangle import TO_RIM_MM, depth, random_point, triangle

CLOUDS = 9
CLOUD_RADIUS_MM = 30  # of the largest, besides the core
CORE_RADIUS_MM = 2
CLOUD_DRIFT_DEGREES = 14  # from the ripples of one cloud to those of the next
RIPPLES = (2, 3, 5, 7)  # how often each goes round a cloud's edge

FAINT_STARS = 24  # of each colour
CLEAR_OF_RIM_MM = 5  # for a nebula's heart and a bright star

CONSTELLATION_STARS = 6  # at most
CONSTELLATION_TRIES = 30
CONSTELLATION_STEPS_MM = (4, 7.5)
CONSTELLATION_BEND_DEGREES = 75
CONSTELLATION_SPACING_MM = 3.9
CONSTELLATION_CLEARANCE_MM = 4.5  # from the rim


class _Ray(NamedTuple):
    """A line from a nebula's heart, along which each cloud has a point."""

    direction: complex
    to_rim: float
    swell: complex  # its real part is how far a cloud bulges here, as a share of its radius
    meets_corner: bool


def nebula(
    brush: Brush, rng: Random, colour: str, centred: bool, reach: float = TO_RIM_MM
) -> list[Shape]:
    """Nested clouds on dark space, each a shade lighter. Line art has only their frame."""
    if brush.black or (brush.low_ink and reach > TO_RIM_MM):  # a frame would be taken for the cut
        return []
    if brush.low_ink:
        frame_width = 0.25
        just_inside_rim = TO_RIM_MM - 0.12
        return [stroked(STEEL, frame_width, polygon(triangle(just_inside_rim)))]
    heart = 0 if centred else random_point(rng, CLEAR_OF_RIM_MM)
    rays = _rays(heart, rng, reach)
    shapes: list[Shape] = [filled(SPACE, polygon(triangle(reach)))]
    for layer in range(CLOUDS):
        radius = CLOUD_RADIUS_MM * (1 - layer / CLOUDS) ** 1.15 + CORE_RADIUS_MM
        drift = degrees(CLOUD_DRIFT_DEGREES * layer)
        tint = blend(SPACE, colour, ((layer + 1) / CLOUDS) ** 1.3)
        shapes.append(filled(tint, _cloud(heart, rays, radius, drift)))
    return shapes


def _rays(heart: complex, rng: Random, reach: float) -> list[_Ray]:
    """A ray every five degrees and one to each corner, in order round the `heart`."""
    to_corners = [(corner - heart) / abs(corner - heart) for corner in triangle(reach)]
    directions = [degrees(angle) for angle in range(2, 360, 5)] + to_corners
    directions.sort(key=lambda direction: math.atan2(direction.imag, direction.real))
    ripples = []
    for order in RIPPLES:
        height = rng.uniform(0.1, 0.3) / order**0.6
        ripples.append((order, height * degrees(rng.uniform(0, 360))))
    rays = []
    for direction in directions:
        swell = sum(ripple * direction**order for order, ripple in ripples)
        rays.append(
            _Ray(direction, _to_rim(heart, direction, reach), swell, direction in to_corners)
        )
    return rays


def _to_rim(start: complex, direction: complex, reach: float) -> float:
    """How far a rim at `reach` is from `start` in `direction`."""
    distances = []
    for outward in OUTWARD:
        approach = (direction / outward).real
        if approach > 1e-6:
            distances.append((reach - (start / outward).real) / approach)
    return min(distances)


def _cloud(heart: complex, rays: list[_Ray], radius: float, drift: complex) -> Contour:
    """One cloud's outline. It stops at the rim, so nothing needs clipping."""
    reaches = [radius * (1 + (ray.swell * drift).real) for ray in rays]
    cut_off = [reach > ray.to_rim for reach, ray in zip(reaches, rays, strict=True)]
    points = []
    for index, ray in enumerate(rays):
        if not cut_off[index]:
            points.append(heart + ray.direction * reaches[index])
            continue
        # Amid a straight run along the rim, a point would only make the file larger.
        amid_run = cut_off[index - 2] and cut_off[index - 1] and cut_off[(index + 1) % len(rays)]
        if ray.meets_corner or not amid_run:
            points.append(heart + ray.direction * ray.to_rim)
    return polygon(points)


def stars(brush: Brush, rng: Random, bright: int) -> list[Shape]:
    """Many faint stars, and `bright` ones that sparkle."""
    shapes: list[Shape] = []
    colours = (STEEL,) if brush.low_ink else STARLIGHT
    for colour in () if brush.black else colours:  # black specks would look like dirt
        shapes.append(filled(colour, *(_faint_star(rng) for _ in range(FAINT_STARS))))
    for _ in range(bright):
        size = rng.uniform(0.9, 2.1)
        at = random_point(rng, CLEAR_OF_RIM_MM)
        sparkle = star(at, outer=size, inner=size * 0.2, points=4, first=rng.uniform(0, 90))
        colour = STEEL if brush.low_ink else rng.choice(STARLIGHT)
        shapes.append(filled(colour, sparkle))
    return shapes


def _faint_star(rng: Random) -> Contour:
    at = random_point(rng, clearance=0.8)
    radius = 0.11 + 0.26 * rng.random() ** 3  # most are tiny
    return circle(at, radius)


def constellation(brush: Brush, rng: Random) -> list[Shape]:
    """A faint figure that makes each empty sector a place of its own."""
    points = [random_point(rng, 2 * CONSTELLATION_CLEARANCE_MM)]
    heading = degrees(rng.uniform(0, 360))
    for _ in range(CONSTELLATION_TRIES):
        heading *= degrees(rng.uniform(-CONSTELLATION_BEND_DEGREES, CONSTELLATION_BEND_DEGREES))
        ahead = points[-1] + heading * rng.uniform(*CONSTELLATION_STEPS_MM)
        if len(points) < CONSTELLATION_STARS and _has_room(ahead, points):
            points.append(ahead)
    dots = [circle(point, radius=rng.uniform(0.32, 0.55)) for point in points]
    figure = stroked(STEEL, 0.13, line(*points))
    return [figure, filled(brush.colour(WHITE, on_white=STEEL), *dots)]


def _has_room(point: complex, others: list[complex]) -> bool:
    if depth(point) <= CONSTELLATION_CLEARANCE_MM:
        return False
    return all(abs(point - other) > CONSTELLATION_SPACING_MM for other in others)

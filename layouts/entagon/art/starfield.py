"""What fills a gon around its emblem: nebula, stars, asteroid belts and red edges.

All is drawn for a 70 mm gon, inside its rim, about the origin.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random

from ....generator.entagon.builds.build import OUTWARD
from ....print.page import Contour, Path, Shape, degrees
from ....print.shapes import blend, circle, filled, line, polygon, regular, star, stroked
from ...style import WHITE
from .brush import DUST, RED, ROCK, ROCK_LIGHT, ROCK_SHADE, SPACE, STARLIGHT, STEEL, Brush

REACH = 18.7  # from the centre to the rim
RED_MM = 2.7
BELT_MM = 13.0  # the same at the middle of every side, so that any two belts line up


def triangle(inradius: float) -> list[complex]:
    """Corners, with side 0 at the bottom."""
    return regular(0, 2 * inradius, 3)


def depth(point: complex) -> float:
    """How far inside the rim `point` is."""
    return REACH - max((point / out).real for out in OUTWARD)


def _anywhere(rng: Random, clearance: float) -> complex:
    low, high = sorted((rng.random(), rng.random()))
    return (
        -2
        * (REACH - clearance)
        * (low * OUTWARD[0] + (high - low) * OUTWARD[1] + (1 - high) * OUTWARD[2])
    )


def nebula(brush: Brush, rng: Random, colour: str, centred: bool) -> list[Shape]:
    """Nested clouds, each a shade lighter. Their rays are cut off at the rim, so nothing needs clipping."""
    if brush.low_ink:
        return [stroked(STEEL, 0.25, polygon(triangle(REACH - 0.12)))]
    heart, layers = 0 if centred else _anywhere(rng, 5), 9
    to_corners = [(corner - heart) / abs(corner - heart) for corner in triangle(REACH)]
    rays = [degrees(angle) for angle in range(2, 360, 5)] + to_corners
    rays.sort(key=lambda ray: math.atan2(ray.imag, ray.real))
    limits = [
        min(
            (REACH - (heart / out).real) / (ray / out).real
            for out in OUTWARD
            if (ray / out).real > 1e-6
        )
        for ray in rays
    ]
    waves = [
        (order, rng.uniform(0.1, 0.3) / order**0.6 * degrees(rng.uniform(0, 360)))
        for order in (2, 3, 5, 7)
    ]
    shapes: list[Shape] = [filled(SPACE, polygon(triangle(REACH)))]
    swells = [sum(wave * ray**order for order, wave in waves) for ray in rays]
    for layer in range(layers):
        size, drift = 30 * (1 - layer / layers) ** 1.15 + 2, degrees(14 * layer)
        free = [size * (1 + (swell * drift).real) for swell in swells]
        walled = [reach > limit for reach, limit in zip(free, limits, strict=True)]
        cloud = [
            heart + ray * (limits[k] if walled[k] else free[k])
            for k, ray in enumerate(rays)
            if ray in to_corners
            or not (walled[k - 2] and walled[k - 1] and walled[k] and walled[k + 1 - len(rays)])
        ]
        shapes.append(filled(blend(SPACE, colour, ((layer + 1) / layers) ** 1.3), polygon(cloud)))
    return shapes


def stars(brush: Brush, rng: Random, bright: int) -> list[Shape]:
    shapes: list[Shape] = []
    for colour in (STEEL,) if brush.low_ink else STARLIGHT:
        dots = (circle(_anywhere(rng, 0.8), 0.11 + 0.26 * rng.random() ** 3) for _ in range(24))
        shapes.append(filled(colour, *dots))
    for _ in range(bright):
        size = rng.uniform(0.9, 2.1)
        sparkle = star(_anywhere(rng, 5), size, size * 0.2, 4, rng.uniform(0, 90))
        shapes.append(filled(STEEL if brush.low_ink else rng.choice(STARLIGHT), sparkle))
    return shapes


def red_edges() -> list[Shape]:
    """The white teeth say "red" in grey too."""
    frame = Path((polygon(triangle(REACH)), polygon(reversed(triangle(REACH - RED_MM)))), fill=RED)
    tooth = (complex(REACH - 0.55, -0.85), complex(REACH - 0.55, 0.85), REACH - RED_MM + 0.55)
    teeth = (
        polygon((point + 3.4j * k) * out for point in tooth)
        for out in OUTWARD
        for k in range(-8, 9)
    )
    return [frame, filled(WHITE, *teeth)]


def belt(brush: Brush, rng: Random, sides: Sequence[int], hub: float) -> list[Shape]:
    """Arms from the centre to the middle of `sides`. Rocks keep out of the radius `hub`."""
    shapes: list[Shape] = []
    for share, tint in ((1, 0.3), (0.78, 0.42), (0.5, 0.54)):
        band = _arms(sides, share * BELT_MM / 2)
        shapes += (brush.solid if share == 1 else brush.shade)(blend(SPACE, DUST, tint), band)
    rocks = (
        [] if hub else [(complex(rng.uniform(-1, 1), rng.uniform(-1, 1)), rng.uniform(3.7, 4.5))]
    )
    for radius in [2.9 - 2.45 * (k / 50) ** 0.55 for k in range(50)]:
        for side in sides:
            for _ in range(6):
                across = rng.uniform(-1, 1) * (BELT_MM / 2 - radius - 0.3)
                at = complex(rng.uniform(-4, REACH - radius - 0.25), across) * OUTWARD[side]
                inside = (at / OUTWARD[side]).real > 0 or abs(at) < BELT_MM / 2 - radius
                if (
                    inside
                    and abs(at) > hub
                    and all(abs(at - other) > radius + size + 0.35 for other, size in rocks)
                ):
                    rocks.append((at, radius))
                    break
    return shapes + boulders(
        brush, rng, [rock for rock in rocks if rock[1] > 0.8 or not brush.low_ink]
    )


def _arms(sides: Sequence[int], half: float) -> Contour:
    points = []
    for side in sorted(sides):
        points += [complex(REACH, -half) * OUTWARD[side], complex(REACH, half) * OUTWARD[side]]
        gap = next(step for step in (1, 2, 3) if (side + step) % 3 in sides) * 120
        if gap == 120:
            points.append(half / math.sin(math.pi / 3) * OUTWARD[side] * degrees(60))
        else:
            points += [half * OUTWARD[side] * degrees(angle) for angle in range(90, gap - 89, 10)]
    return polygon(points)


def boulders(brush: Brush, rng: Random, rocks: Sequence[tuple[complex, float]]) -> list[Shape]:
    """Faceted rocks, each given by its centre and radius."""
    bodies, lit, shaded, craters = [], [], [], []
    light = degrees(rng.uniform(0, 360))
    for at, radius in rocks:
        count = 5 if radius < 0.9 else 8
        rim = [
            at
            + light
            * radius
            * rng.uniform(0.8, 1)
            * degrees(360 * (k + rng.uniform(-0.25, 0.25)) / count)
            for k in range(count)
        ]
        bodies.append(polygon(rim))
        if count > 5:
            lit.append(
                polygon(
                    [
                        rim[-1],
                        rim[0],
                        rim[1],
                        at + 0.3 * radius * light * degrees(40),
                        at + 0.3 * radius * light * degrees(-70),
                    ]
                )
            )
            shaded.append(
                polygon(
                    [
                        *rim[2:7],
                        at - 0.45 * radius * light * degrees(35),
                        at - 0.4 * radius * light * degrees(-45),
                    ]
                )
            )
        if radius > 1.9:
            craters += [
                circle(at + 0.42 * radius * light * degrees(a), s * radius)
                for a, s in ((95, 0.15), (-150, 0.11))
            ]
    shapes = [
        *brush.solid(ROCK, *bodies),
        *brush.shade(ROCK_LIGHT, *lit),
        *brush.shade(ROCK_SHADE, *shaded),
    ]
    return shapes + (brush.solid(ROCK_SHADE, *craters) if craters else [])


def constellation(brush: Brush, rng: Random) -> list[Shape]:
    """A faint figure that makes each empty sector a place of its own."""
    at, heading = _anywhere(rng, 9), degrees(rng.uniform(0, 360))
    points = [at]
    for _ in range(30):
        heading *= degrees(rng.uniform(-75, 75))
        ahead = points[-1] + heading * rng.uniform(4, 7.5)
        if (
            len(points) < 6
            and depth(ahead) > 4.5
            and all(abs(ahead - point) > 3.9 for point in points)
        ):
            points.append(ahead)
    colour = STEEL if brush.low_ink else WHITE
    dots = filled(colour, *(circle(point, rng.uniform(0.32, 0.55)) for point in points))
    return [stroked(STEEL, 0.13, line(*points)), dots]

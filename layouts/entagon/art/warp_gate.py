"""The emblem of a warp gate: round, and the same from all three sides."""

from __future__ import annotations

from random import Random

from ....print.page import Contour, Shape, degrees
from ....print.shapes import arc, blend, circle, filled, polygon
from ...style import WHITE
from .brush import CYAN, DEEP_VIOLET, DUSK, HULL, STEEL, VIOLET, Brush
from .triangle import TO_CORNERS, towards_each_corner

# Radii.
GATE_MM = 12.0
MOUTH_MM = GATE_MM - 2
GLOW_MM = GATE_MM + 2.8
LAMPS_MM = GATE_MM - 1
CORE_MM = 1.8
CORE_GLOW_MM = 2.6
BEACON_MM = 0.85

GLOW_RINGS = 4
GLOW_RING_MM = 0.7
MOUTH_RINGS = 6
MOUTH_RING_MM = 1.05

# Pointing right.
PYLON = (10.5 - 2.7j, 15 - 2.1j, 20.5, 15 + 2.1j, 10.5 + 2.7j)
PYLON_LIT_HALF = (*PYLON[:3], 10.5)
TO_BEACON_MM = 14.4

SPIRAL_START_MM = 1
SPIRAL_LENGTH_MM = 8.8
SPIRAL_STEPS = 16
# The widths of all the spiral's arms added up, at the centre.
HAZE_DEGREES = 150
STREAK_DEGREES = 55


def warp_gate(brush: Brush, rng: Random) -> list[Shape]:
    """A ring on three pylons, round a whirl that `rng` varies."""
    return [
        *_glow(brush),
        *brush.solid(STEEL, *towards_each_corner(PYLON)),
        *brush.shade(HULL, *towards_each_corner(PYLON_LIT_HALF)),
        *brush.solid(HULL, circle(0, GATE_MM)),
        *_mouth(brush),
        *_whirl(brush, rng),
        *brush.shade(blend(CYAN, WHITE, 0.6), circle(0, CORE_GLOW_MM)),
        *brush.solid(WHITE, circle(0, CORE_MM)),
        *_lights(brush),
    ]


def _glow(brush: Brush) -> list[Shape]:
    shapes: list[Shape] = []
    for ring in range(GLOW_RINGS):
        colour = blend(DUSK, VIOLET, 0.2 + 0.22 * ring)
        shapes += brush.shade(colour, circle(0, GLOW_MM - GLOW_RING_MM * ring))
    return shapes


def _mouth(brush: Brush) -> list[Shape]:
    shapes = brush.solid(DEEP_VIOLET, circle(0, MOUTH_MM))
    for ring in range(1, MOUTH_RINGS + 1):
        colour = blend(DEEP_VIOLET, VIOLET, ring / MOUTH_RINGS)
        shapes += brush.shade(colour, circle(0, MOUTH_MM - MOUTH_RING_MM * ring))
    return shapes


def _whirl(brush: Brush, rng: Random) -> list[Shape]:
    """Spiral arms, each a bright streak in a wider haze."""
    arms = rng.choice((3, 6, 6, 9))
    twist = rng.choice((-1, 1)) * rng.uniform(150, 230)
    first = rng.uniform(0, 120)
    starts = [first + 360 * arm / arms for arm in range(arms)]
    hazes = [_spiral(start, twist, HAZE_DEGREES / arms) for start in starts]
    streaks = [_spiral(start, twist, STREAK_DEGREES / arms) for start in starts]
    if brush.black:
        return [filled(WHITE, *hazes)]
    return [
        *brush.shade(blend(VIOLET, CYAN, 0.55), *hazes),
        *brush.solid(blend(CYAN, WHITE, 0.45), *streaks),
    ]


def _spiral(start: float, twist: float, girth: float) -> Contour:
    """An arm that tapers outwards from `girth` to nothing. All three are degrees."""
    spine = []
    flank = []
    for step in range(SPIRAL_STEPS + 1):
        along = step / SPIRAL_STEPS
        at = (SPIRAL_START_MM + SPIRAL_LENGTH_MM * along) * degrees(start + twist * along)
        spine.append(at)
        flank.append(at * degrees(girth * (1 - along)))
    return polygon([*flank, *reversed(spine)])


def _lights(brush: Brush) -> list[Shape]:
    lamps = [arc(0, LAMPS_MM, first=angle + 7, sweep=16) for angle in range(0, 360, 30)]
    beacons = [circle(TO_BEACON_MM * direction, BEACON_MM) for direction in TO_CORNERS]
    return [*brush.line(VIOLET, 0.7, *lamps), *brush.solid(CYAN, *beacons)]

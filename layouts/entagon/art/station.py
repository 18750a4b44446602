"""The emblem of a station: angular, and the same from all three sides."""

from __future__ import annotations

from itertools import product
from random import Random

from ....print.page import Contour, Shape, degrees
from ....print.shapes import blend, circle, line, polygon, regular
from ...style import GOLD, WHITE
from .brush import HULL, LAMPLIGHT, PANEL, SPACE, STEEL, Brush
from .triangle import TO_CORNERS, towards_each_corner

# Pointing right.
MAST_MM = 24
MAST = (-0.7j, MAST_MM - 0.25j, MAST_MM + 0.25j, 0.7j)
SPOKE = (-0.7j, 7.6 - 0.7j, 7.6 + 0.7j, 0.7j)

# A solar wing lies to each hand of each mast.
WING_NEAR_MM = 12.2
WING_FAR_MM = 21.0
WING_ROOT_MM = 1  # from the mast's axis
WING_SPANS_MM = (4.0, 4.6)

# Radii.
RING_MM = 9.6
RING_OUTSIDE_MM = RING_MM + 1.2
RING_SHADOW_MM = RING_MM - 1.4
RING_INSIDE_MM = RING_MM - 2.3
HUB_MM = 4.3
DOCK_MM = 2.5
DOCK_LIGHT_MM = 1.7
MAST_LIGHT_MM = 0.7
WINDOW_MM = 0.42

TO_WALLS = [degrees(angle) for angle in range(0, 360, 60)]
WINDOWS = [8.25 + 1.55j * place for place in range(-2, 3)]  # of the wall on the right


def station(brush: Brush, rng: Random) -> list[Shape]:
    """A six-sided ring on three masts. `rng` varies its wings and which windows are lit."""
    return [
        *brush.solid(STEEL, *towards_each_corner(MAST)),
        *_wings(brush, rng),
        *_ring(brush),
        *_hub(brush),
        *_windows(brush, rng),
    ]


def _hexagon(radius: float) -> Contour:
    return polygon(regular(0, radius, 6))


def _wings(brush: Brush, rng: Random) -> list[Shape]:
    cells = rng.choice((3, 4))
    span = rng.uniform(*WING_SPANS_MM)
    near, far, root = WING_NEAR_MM, WING_FAR_MM, WING_ROOT_MM
    # Points are pairs of how far along the mast, and how far from it.
    outline = [(near, root), (far, root), (far, span), (near, span)]
    ribs = [near + (far - near) * cell / cells for cell in range(1, cells)]
    seams = [[(rib, root), (rib, span)] for rib in ribs]
    midway = (root + span) / 2
    seams.append([(near, midway), (far, midway)])

    wings = []
    grid = []
    for mast, hand in product(TO_CORNERS, (1j, -1j)):
        wings.append(polygon(_on_wing(outline, mast, hand)))
        grid += [line(*_on_wing(seam, mast, hand)) for seam in seams]
    return brush.solid(PANEL, *wings) + brush.line(blend(PANEL, WHITE, 0.7), 0.22, *wings, *grid)


def _on_wing(points: list[tuple[float, float]], mast: complex, hand: complex) -> list[complex]:
    return [mast * (along + hand * across) for along, across in points]


def _ring(brush: Brush) -> list[Shape]:
    spokes = [polygon(point * 1j * wall for point in SPOKE) for wall in TO_WALLS]
    return [
        *brush.solid(HULL, _hexagon(RING_OUTSIDE_MM)),
        *brush.shade(blend(HULL, STEEL, 0.6), _hexagon(RING_SHADOW_MM)),
        *brush.solid(SPACE, _hexagon(RING_INSIDE_MM)),
        *brush.solid(STEEL, *spokes),
    ]


def _hub(brush: Brush) -> list[Shape]:
    mast_lights = [circle(MAST_MM * mast, MAST_LIGHT_MM) for mast in TO_CORNERS]
    return [
        *brush.solid(HULL, _hexagon(HUB_MM)),
        *brush.solid(SPACE, circle(0, DOCK_MM)),
        *brush.solid(GOLD, circle(0, DOCK_LIGHT_MM), *mast_lights),
    ]


def _windows(brush: Brush, rng: Random) -> list[Shape]:
    """The same one or two are dark on every wall."""
    dark_ones = rng.sample(WINDOWS, rng.choice((1, 2)))
    dark = []
    lit = []
    for wall, window in product(TO_WALLS, WINDOWS):
        pane = circle(window * wall, WINDOW_MM)
        if window in dark_ones:
            dark.append(pane)
        else:
            lit.append(pane)
    return brush.solid(SPACE, *dark) + brush.solid(LAMPLIGHT, *lit)

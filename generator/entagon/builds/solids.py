"""The printed parts as solids: a gon, a ship, and a piece for trying the fit of a rod.

Each stands on the bed at z = 0, with y away from whoever looks down on it. Side 0 of a gon is the
nearest. Import this only to make a mesh, since it loads manifold3d.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise, product

from manifold3d import CrossSection, Manifold, OpType

from . import plastic as sizes
from .plastic import LETTER_WIDTH_PER_HEIGHT, PLATE_MM, RELIEF_MM, Plastic, Sign
from .rod_pocket import WALL_MM, RodPocket

THIRDS_DEGREES = (0, 120, 240)
CIRCLE_FACETS = 64
# Smaller details are slivers left by cutting solids, and break when a file rounds them.
FINEST_MM = 0.002

# The strokes of a letter that reaches from -1 to 1 both ways.
NORTH = (-1 - 1j, -1 + 1j, 1 - 1j, 1 + 1j)
SOUTH_TOP = (1 + 0.75j, 0.5 + 1j, -0.5 + 1j, -1 + 0.7j, -1 + 0.3j, -0.5 + 0.05j)
SOUTH = (*SOUTH_TOP, *(-point for point in reversed(SOUTH_TOP)))
STROKE_PER_HEIGHT = 0.18

# The horseshoe magnet on a warning sign whose inradius is 1. Its poles point down.
HORSESHOE_RADII = (0.3, 0.66)
HORSESHOE_BEND = 0.16  # the height of the centre of its bend
HORSESHOE_CUTS = ((-0.2, 0.16), (-0.72, -0.4))  # (bottom, top) of its legs, and of its poles

FIT_WALL_MM = 2.0  # between the pockets of the fit test
FIT_LEDGE_MM = 5.0  # the depth of the ledge that carries its dots
RIDGE_MM = 1.3  # three lines of a 0.4 mm nozzle
DOT_RADIUS_MM = 0.7
DOT_PITCH_MM = 2.0
PUSH_HOLE_RADIUS_MM = 1.0  # takes a toothpick's point, to push a tight rod out again


def gon_solid(plastic: Plastic) -> Manifold:
    """One gon, face down about the origin, with four closed hollows. It must have `has_room`."""
    pocket = plastic.pocket
    to_side = (0, -plastic.core_inradius, 0)
    rim = _along_x(pocket.rim_section, plastic.rim_length).translate(to_side)
    body = Manifold.batch_hull(_on_each_side(rim)) - _tray(plastic)
    length, depth = plastic.housing.real, plastic.housing.imag
    housing = Manifold.cube((length, depth, pocket.height)).translate((-length / 2, 0, 0))
    at_side = housing.translate(to_side) + _pole_letters(plastic)
    if plastic.sign:
        at_side += _warning_sign(plastic.sign)
    boss = _cylinder(sizes.BOSS_RADIUS_MM, 0, sizes.BOSS_HEIGHT_MM)
    well = _cylinder(sizes.WELL_RADIUS_MM, WALL_MM, sizes.WELL_CEILING_MM)
    well -= _cylinder(sizes.PEG_RADIUS_MM, 0, sizes.BOSS_HEIGHT_MM)
    hollows = [well, *_on_each_side(_hollow(pocket).translate(to_side))]
    return _tidied(_union([body, boss, *_on_each_side(at_side)]) - _union(hollows))


def ship_solid(outline: Sequence[complex], pocket: RodPocket) -> Manifold:
    """A ship with this convex `outline`, and a rod along x under its origin.

    It is as high as a gon, so that one pause serves both. Steel attracts either pole, so it has
    no letters.
    """
    plate = CrossSection.hull_points([(point.real, point.imag) for point in outline])
    return _tidied(plate.extrude(pocket.height) - _hollow(pocket))


def fit_test_solid(pockets: Sequence[RodPocket]) -> Manifold:
    """A row of `pockets` as they are at the pause, with one dot at the first, two at the next...

    A ridge behind them is as high as a gon, so that the print reaches both of a gon's pauses.
    """
    length = max(pocket.length for pocket in pockets) + 2 * FIT_WALL_MM
    cells = []
    left = 0.0
    for dots, pocket in enumerate(pockets, 1):
        width = pocket.radius + pocket.depth + FIT_WALL_MM
        width = max(width, (dots + 1) * DOT_PITCH_MM)
        cells.append(_fit_cell(pocket, dots, width, length).translate((left, 0, 0)))
        left += width - FIT_WALL_MM / 4  # cells overlap, so that they become one piece
    return _tidied(_union(cells))


def _fit_cell(pocket: RodPocket, dots: int, width: float, length: float) -> Manifold:
    block = Manifold.cube((width, length, pocket.ceiling))
    ledge = Manifold.cube((width, length + FIT_LEDGE_MM, PLATE_MM)).translate((0, -FIT_LEDGE_MM, 0))
    ridge = Manifold.cube((width, RIDGE_MM, pocket.height)).translate((0, length - RIDGE_MM, 0))
    dot = _cylinder(DOT_RADIUS_MM, 0, PLATE_MM + RELIEF_MM)
    first_dot = (width - (dots - 1) * DOT_PITCH_MM) / 2
    row = [
        dot.translate((first_dot + place * DOT_PITCH_MM, -FIT_LEDGE_MM / 2, 0))
        for place in range(dots)
    ]
    hollow = _hollow(pocket) + _cylinder(PUSH_HOLE_RADIUS_MM, 0, pocket.axis_height)
    axis = (FIT_WALL_MM / 2 + pocket.radius, length / 2, 0)
    return _union([block, ledge, ridge, *row]) - hollow.rotate((0, 0, -90)).translate(axis)


def _tray(plastic: Plastic) -> Manifold:
    """The space over the plate, inside the rim."""
    sides = CrossSection.circle(2 * plastic.tray_inradius, 3).rotate(90)
    corners = CrossSection.circle(2 * plastic.tray_to_corner, 3).rotate(-90)
    return (sides ^ corners).extrude(plastic.pocket.height).translate((0, 0, PLATE_MM))


def _pole_letters(plastic: Plastic) -> Manifold:
    """N and S at the ends of side 0's pocket. Seen from above, north points clockwise."""
    height = plastic.letter_height
    assert height is not None
    centre = plastic.letter_centre(height)
    north = _letter(NORTH, height).translate((-centre.real, -centre.imag))
    south = _letter(SOUTH, height).translate((centre.real, -centre.imag))
    return (north + south).extrude(PLATE_MM + RELIEF_MM)


def _letter(strokes: Sequence[complex], height: float) -> CrossSection:
    pen_radius = height * STROKE_PER_HEIGHT / 2
    pen = CrossSection.circle(pen_radius, 8)
    half_width = height * LETTER_WIDTH_PER_HEIGHT / 2 - pen_radius
    half_height = height / 2 - pen_radius
    dabs = [pen.translate((at.real * half_width, at.imag * half_height)) for at in strokes]
    lines = [CrossSection.batch_hull(list(ends)) for ends in pairwise(dabs)]
    return CrossSection.batch_boolean(lines, OpType.Add)


def _warning_sign(sign: Sign) -> Manifold:
    """A raised triangle with a horseshoe magnet sunk into it, in the corner opposite side 0."""
    inner, outer = HORSESHOE_RADII
    ring = CrossSection.circle(outer, 24) - CrossSection.circle(inner, 24)
    bend = ring ^ CrossSection.square((2 * outer, outer)).translate((-outer, 0))
    magnet = bend.translate((0, HORSESHOE_BEND))
    for (bottom, top), left in product(HORSESHOE_CUTS, (-outer, inner)):
        magnet += CrossSection.square((outer - inner, top - bottom)).translate((left, bottom))
    face = CrossSection.circle(2, 3).rotate(90) - magnet
    placed = face.scale((sign.inradius, sign.inradius)).translate((0, sign.distance))
    return placed.extrude(PLATE_MM + RELIEF_MM)


def _hollow(pocket: RodPocket) -> Manifold:
    return _along_x(pocket.section, pocket.length)


def _along_x(section: Sequence[complex], length: float) -> Manifold:
    """A bar with this convex `section`, whose outward direction becomes -y."""
    ends = (-length / 2, length / 2)
    return Manifold.hull_points([(x, -point.real, point.imag) for x in ends for point in section])


def _cylinder(radius: float, bottom: float, top: float) -> Manifold:
    """Its facets lie outside the `radius`."""
    to_corners = radius / math.cos(math.pi / CIRCLE_FACETS)
    cylinder = Manifold.cylinder(top - bottom, to_corners, to_corners, CIRCLE_FACETS)
    return cylinder.translate((0, 0, bottom))


def _on_each_side(solid: Manifold) -> list[Manifold]:
    return [solid.rotate((0, 0, angle)) for angle in THIRDS_DEGREES]


def _union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def _tidied(solid: Manifold) -> Manifold:
    return solid.as_original().simplify(FINEST_MM)

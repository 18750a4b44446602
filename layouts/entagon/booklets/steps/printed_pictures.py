"""The build guide's pictures of a 3D-printed gon, drawn from the sizes that it is printed with."""

from __future__ import annotations

import math

from .....generator.entagon.builds import plastic as sizes
from .....generator.entagon.builds.plastic import Plastic
from .....generator.entagon.builds.rod_pocket import WALL_MM, RodPocket
from .....generator.entagon.triangle import inradius_of
from .....print.page import Shape, Text, outlined, placed
from .....print.shapes import circle, filled, line, polygon, rectangle, stroked
from ....fitting import usual_width
from ....flow import arrow
from ....i18n import tr
from ....pictures import as_artwork, enlarged_to_read
from ....style import ACCENT, BLACK, BOLD, INK, SMALL, SOFT_INK, WASH, WHITE
from ....typeset import CAP_HEIGHT, Block, centred, label
from ...art.printed_solid import PLASTIC, printed_tetrahedron
from ...art.sticker import blunt_triangle
from ...art.triangle import on_each_side
from .job import PICTURE_WIDTH_MM, STEP_WIDTH_MM, step_picture

NOT_YET_PRINTED = WASH
STEEL = "#4a5268"
ROD = WHITE
EDGE_MM = 0.2  # of outlines, on the page

FROM_ABOVE_MM = 52  # the height of a gon seen from above
SMALL_GON_MM = 31  # the same, where less must be seen
TETRAHEDRON_MM = 36  # its side
STICK_ROD = 11 + 4.6j  # the length and the width of a rod, as drawn
SECTION_WIDTH_MM = 76  # with its labels
SECTION_MM = 14  # a gon's thickness, as drawn
WORD_ON_ROD = 0.85  # of its diameter
BESIDE_ARROW = -1 + 0.5j


@step_picture
def marking() -> Block:
    """A stick of rods, and one drawn off its end with a dot."""
    length, width = STICK_ROD.real, STICK_ROD.imag
    level = 5j
    stick_end = 3 * length
    loose = stick_end + 13 + length / 2 + level
    shapes: list[Shape] = []
    for place in range(3):
        middle = (place + 0.5) * length + level
        shapes += placed(_rod(length, width, is_marked=place == 2), middle, by=-1)
    shapes += [
        arrow(stick_end + 2 + level, stick_end + 11 + level),
        *placed(_rod(length, width), loose, by=-1),
        label(tr("the inked end is N"), loose + length / 2 + 7j, SMALL, align="right"),
    ]
    return Block(shapes, height=14)


@step_picture
def at_washer_pause(plastic: Plastic) -> Block:
    """The washer in its well, from above."""
    well = stroked(SOFT_INK, EDGE_MM, circle(0, sizes.WELL_RADIUS_MM), fill=WHITE)
    washer = filled(STEEL, circle(0, sizes.WASHER_DIAMETER_MM / 2))
    hole = filled(WHITE, circle(0, sizes.WASHER_HOLE_MM / 2))
    peg = filled(PLASTIC, circle(0, sizes.PEG_RADIUS_MM))
    return _from_above(plastic, [well, washer, hole, peg], SMALL_GON_MM)


@step_picture
def at_rod_pause(plastic: Plastic) -> Block:
    """The three rods in their pockets, from above."""
    pocket = plastic.pocket
    rod = placed(_rod(pocket.rod_length, pocket.rod_diameter), 1j * plastic.core_inradius)
    return _from_above(plastic, on_each_side(rod), FROM_ABOVE_MM)


@enlarged_to_read(SECTION_WIDTH_MM, widest=STEP_WIDTH_MM)
def section(plastic: Plastic) -> Block:
    """A cut through the middle of one side at the second pause, with a rod rolling in."""
    pocket = plastic.pocket
    scale = SECTION_MM / pocket.height
    axis_on_bed = 31 + 21j
    inner_wall = -plastic.housing.imag
    plate_end = inner_wall - pocket.height / 2

    def at(point: complex) -> complex:
        return axis_on_bed + scale * point.conjugate()

    def body(top: float) -> list[complex]:
        rim = [point for point in pocket.rim_section if point.imag <= top]
        inside = [complex(inner_wall, top), complex(inner_wall, sizes.PLATE_MM)]
        plate = [complex(plate_end, sizes.PLATE_MM), plate_end]
        return [*rim, complex(_rim_at(pocket, top), top), *inside, *plate]

    seat = at(1j * (WALL_MM + pocket.rod_diameter / 2))
    mouth = at(complex(-pocket.depth, pocket.height + pocket.radius))
    beside = at(pocket.rim_radius).real + 2
    roof_level = at(1j * pocket.ceiling).imag
    shapes: list[Shape] = [
        stroked(SOFT_INK, EDGE_MM / 2, polygon(map(at, body(pocket.height))), fill=NOT_YET_PRINTED),
        stroked(SOFT_INK, EDGE_MM, polygon(map(at, body(pocket.ceiling))), fill=PLASTIC),
        stroked(SOFT_INK, EDGE_MM, polygon(map(at, pocket.section)), fill=WHITE),
        filled(INK, circle(seat, scale * pocket.rod_diameter / 2)),
        _rod_name(seat, scale * pocket.rod_diameter, mouth),
        arrow(mouth, seat + 0.42 * (mouth - seat), ACCENT),
        stroked(INK, 0.5, line(at(plate_end), at(pocket.rim_radius))),
        label(tr("roof, still to come"), complex(beside - 2, roof_level - 1.5), SMALL),
        label(tr("face, on the bed"), complex(beside, axis_on_bed.imag + 0.8), SMALL),
    ]
    return Block(shapes, height=24)


def _rod_name(seat: complex, diameter: float, mouth: complex) -> Shape:
    """The word "rod": on the rod if it fits, or else at the tail of the arrow to it."""
    name = tr("rod")
    if usual_width(name, SMALL, BOLD) <= WORD_ON_ROD * diameter:
        return centred(name, seat, SMALL, BOLD, WHITE)
    return label(name, mouth + BESIDE_ARROW, SMALL, BOLD, align="right")


@step_picture
def fit_test(pockets: int) -> Block:
    """The fit test from above, with so many pockets."""
    cell, length, ledge, ridge = 12, 17, 6, 1.3
    shapes: list[Shape] = [
        stroked(SOFT_INK, EDGE_MM, rectangle(1j, pockets * cell, length + ledge), fill=WASH),
        stroked(SOFT_INK, EDGE_MM, rectangle(1j, pockets * cell, length), fill=PLASTIC),
        stroked(SOFT_INK, EDGE_MM, rectangle(1j, pockets * cell, ridge), fill=PLASTIC),
    ]
    for place in range(pockets):
        middle = (place + 0.5) * cell
        shapes.append(stroked(SOFT_INK, EDGE_MM, rectangle(middle - 4 + 3j, 8, 13), fill=WHITE))
        shapes.append(stroked(SOFT_INK, EDGE_MM, circle(middle - 2 + 9.5j, 1)))
        first_dot = complex(middle - 1.2 * place, 1 + length + ledge / 2)
        shapes += [filled(INK, circle(first_dot + 2.4 * dot, 0.8)) for dot in range(place + 1)]
    return Block(shapes, height=length + ledge + 2)


@step_picture
def tetrahedron(plastic: Plastic) -> Block:
    """Four gons that hold each other."""
    centre = complex(PICTURE_WIDTH_MM / 2, 0.62 * TETRAHEDRON_MM)
    shapes = placed(printed_tetrahedron(plastic), centre, TETRAHEDRON_MM / plastic.side)
    return Block(shapes, 1.1 * TETRAHEDRON_MM)


@step_picture
def with_sticker(plastic: Plastic, sticker: list[Shape]) -> Block:
    """The face of a gon, with a `sticker` that is drawn about the origin at its true size."""
    return _fitted(plastic, [_outline(plastic), *as_artwork(sticker)], SMALL_GON_MM)


def _rim_at(pocket: RodPocket, height: float) -> float:
    return math.sqrt(max(0.0, pocket.rim_radius**2 - (height - pocket.axis_height) ** 2))


def _rod(length: float, diameter: float, is_marked: bool = True) -> list[Shape]:
    """A level rod, centred on the origin, with its inked end at the left."""
    corner = complex(-length / 2, -diameter / 2)
    shapes: list[Shape] = [stroked(INK, EDGE_MM, rectangle(corner, length, diameter), fill=ROD)]
    if is_marked:
        shapes.append(filled(INK, rectangle(corner, length / 4, diameter)))
    return shapes


def _outline(plastic: Plastic) -> Shape:
    corners = blunt_triangle(
        inradius_of(plastic.side), plastic.to_corner(plastic.pocket.rim_radius)
    )
    return stroked(SOFT_INK, EDGE_MM, polygon(corners), fill=PLASTIC)


def _from_above(plastic: Plastic, contents: list[Shape], height: float) -> Block:
    tray = polygon(blunt_triangle(plastic.tray_inradius, plastic.tray_to_corner))
    shapes = [
        _outline(plastic),
        stroked(SOFT_INK, EDGE_MM, tray, fill=WASH),
        stroked(SOFT_INK, EDGE_MM, circle(0, sizes.BOSS_RADIUS_MM), fill=PLASTIC),
        *on_each_side(_housing(plastic)),
        *contents,
    ]
    return _fitted(plastic, shapes, height)


def _housing(plastic: Plastic) -> list[Shape]:
    """The block on side 0, with its open pocket and its letters."""
    pocket = plastic.pocket
    axis = 1j * plastic.core_inradius
    length, depth = plastic.housing.real, plastic.housing.imag
    block = rectangle(axis - length / 2 - 1j * depth, length, depth)
    mouth_corner = axis - pocket.length / 2 - 1j * pocket.depth
    mouth = rectangle(mouth_corner, pocket.length, pocket.depth + pocket.lip)
    return [
        stroked(SOFT_INK, EDGE_MM, block, fill=PLASTIC),
        stroked(SOFT_INK, EDGE_MM, mouth, fill=WASH),
        *_letters(plastic),
    ]


def _letters(plastic: Plastic) -> list[Shape]:
    """N and S, upright as seen from outside their side. North points clockwise."""
    height = plastic.letter_height
    assert height is not None
    south = plastic.letter_centre(height)
    size = 1.3 * height
    places = {"N": -south.conjugate(), "S": south}
    return [
        outlined(
            Text(at + size * complex(-BLACK.width(pole), CAP_HEIGHT) / 2, pole, BLACK, size, INK)
        )
        for pole, at in places.items()
    ]


def _fitted(plastic: Plastic, shapes: list[Shape], height: float) -> Block:
    to_top = plastic.to_corner(plastic.pocket.rim_radius)
    scale = height / (to_top + inradius_of(plastic.side))
    return Block(placed(shapes, complex(PICTURE_WIDTH_MM / 2, to_top * scale), scale), height + 1)

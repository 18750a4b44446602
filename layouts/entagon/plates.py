"""The print jobs of a 3D-printed kit: which parts share the bed, and where the gons lie."""

from __future__ import annotations

import math
from typing import NamedTuple

from ...generator.entagon.builds.plastic import BED_MM, Plastic
from ...generator.entagon.triangle import inradius_of
from ...print.mesh import Place

FIT_TEST = "fit-test"  # this and the next are parts of file names
SHIPS_PLATE = "ships"

TRIAL_GONS = 4  # a tetrahedron, to try before more is printed
BETWEEN_RIMS_MM = 2.0  # their feet, which spread on the bed, are further apart
EDGE_MM = 3.0  # leaves room for a skirt


class GonPlate(NamedTuple):
    """One print job of so many `gons`. Its `name` is a part of its file's name."""

    name: str
    gons: int


def gon_plates(plastic: Plastic, gons: int) -> list[GonPlate]:
    """A few gons to try, and then full plates."""
    across, rows = _grid(plastic)
    full = across * rows
    first = min(TRIAL_GONS, full, gons)
    counts = [first, *(min(full, gons - done) for done in range(first, gons, full))]
    return [GonPlate(f"plate-{number}", count) for number, count in enumerate(counts, 1)]


def gon_places(plastic: Plastic, gons: int) -> tuple[Place, ...]:
    """The places of so many gons on one plate, centred on the bed.

    Neighbours lie side to side as they do in play. Their rods then draw each other under the lips
    of the open pockets. Shifted along each other, they would push each other out.
    """
    across, _ = _grid(plastic)
    cell = _cell_inradius(plastic)
    places = []
    for index in range(gons):
        row, column = divmod(index, across)
        is_turned = (row + column) % 2 == 1
        centre = complex(column * math.sqrt(3), 3 * row + is_turned) * cell
        places.append(Place(centre, is_turned))
    centres = [place.at for place in places]
    furthest = complex(max(at.real for at in centres), max(at.imag for at in centres))
    to_middle = (complex(BED_MM, BED_MM) - furthest) / 2
    if gons == 1:  # its tip is further from its centre than its side is
        to_middle -= 1j * (_to_tip(plastic) - inradius_of(plastic.side)) / 2
    return tuple(place._replace(at=place.at + to_middle) for place in places)


def _grid(plastic: Plastic) -> tuple[int, int]:
    """How many gons fit in a row, and how many rows on the bed."""
    room = BED_MM - 2 * EDGE_MM
    cell = _cell_inradius(plastic)
    width = 2 * (_to_tip(plastic) + inradius_of(plastic.side)) / math.sqrt(3)
    across = 1 + math.floor((room - width) / (cell * math.sqrt(3)))
    rows = math.floor((room + BETWEEN_RIMS_MM) / (3 * cell))
    return (across, rows) if across > 1 and rows else (1, 1)


def _cell_inradius(plastic: Plastic) -> float:
    """The inradius of the triangles that tile the bed, each with a gon in its middle."""
    return inradius_of(plastic.side) + BETWEEN_RIMS_MM / 2


def _to_tip(plastic: Plastic) -> float:
    return plastic.to_corner(plastic.pocket.rim_radius)

"""Places for parts on a 3D printer's bed."""

from __future__ import annotations

import math
from itertools import product

import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from .errors import N_, PrintError, Problem
from .mesh import Mesh, Model, Place

GAP_MM = 4.0  # parts stay apart, even if their first layers spread
EDGE_MM = 2.0  # few beds are usable to their very edge
STEP_MM = 3.0  # between the places that are tried


def arranged(model: Model) -> list[Place]:
    """Places at which the parts lie apart, about the middle of the bed.

    Raises `PrintError` if there is no room for a part.
    """
    moves: list[complex] = []
    taken: BaseGeometry = shapely.Polygon()
    for mesh in model.meshes:
        shadow = shapely.multipoints([(x, y) for x, y, _ in mesh.points]).convex_hull
        move = _first_free_place(mesh, shadow, taken, model.bed - 2 * EDGE_MM)
        moves.append(move)
        taken = taken.union(translate(shadow, move.real, move.imag))
    left, front, right, back = taken.bounds
    to_middle = complex(model.bed - left - right, model.bed - front - back) / 2
    return [Place(move + to_middle) for move in moves]


def _first_free_place(
    mesh: Mesh, shadow: BaseGeometry, taken: BaseGeometry, room: float
) -> complex:
    left, front, right, back = shadow.bounds
    columns = range(math.floor((room - (right - left)) / STEP_MM) + 1)
    rows = range(math.floor((room - (back - front)) / STEP_MM) + 1)
    for row, column in product(rows, columns):
        move = complex(column * STEP_MM - left, row * STEP_MM - front)
        if not taken.dwithin(translate(shadow, move.real, move.imag), GAP_MM):
            return move
    cause = N_("The bed has no room for the part {name}.")
    raise PrintError.of(Problem("bed", cause, N_("Write it to a file of its own."), name=mesh.name))

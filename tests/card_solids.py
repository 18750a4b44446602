"""Whole galaxies, put together from card gons as they are printed. Lengths are millimetres.

A gon's own frame has its centre at the origin and its back in the plane z = 0, facing +z. Side 0
is towards -y.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import magpylib
import numpy as np
from kitgen.generator.entagon.play.galaxy import Galaxy
from manifold3d import Manifold
from scipy.optimize import least_squares
from scipy.spatial.distance import pdist
from scipy.spatial.transform import Rotation

X, Y, Z = np.eye(3)
SIDE_TURNS = Rotation.from_euler("z", [[0], [120], [240]], degrees=True).as_matrix()
CREVICE = np.radians(350)
TOUCHING_MM3 = 1e-3


class Joint(NamedTuple):
    gons: tuple[int, int]
    sides: tuple[int, int]
    angle: float  # inside the solid


class Solid(NamedTuple):
    """Gons on the faces of a heap of tetrahedra with sides of 1."""

    turns: np.ndarray  # a matrix for each gon, from its own frame
    centres: np.ndarray
    joints: list[Joint]
    crevices: list[Joint]

    @property
    def name(self):
        angles = sorted(round(np.degrees(joint.angle)) for joint in self.joints + self.crevices)
        counts = (f"{angles.count(angle)}x{angle}" for angle in dict.fromkeys(angles))
        return f"{len(self.turns)} gons: {' '.join(counts)}"


@cache
def solids():
    """The flat galaxy, and every shape of up to 12 gons but for mirror images."""
    found = layer = [Galaxy(0, 1)]
    for _ in range(5):
        grown = {}
        for galaxy in layer:
            for gon in filter(galaxy.has_room_over, galaxy.faces):
                count = len(galaxy.faces)
                larger = galaxy.grown(gon, 0, (count, count + 1), (1, 2))
                grown.setdefault(tuple(np.sort(pdist(larger.points)).round(4)), larger)
        layer = list(grown.values())
        found = found + layer
    return [_solid(galaxy) for galaxy in found]


def _solid(galaxy):
    turns, centres = [], []
    for gon in sorted(galaxy.faces):
        a, b, c = (np.array(galaxy.points[corner]) for corner in galaxy.faces[gon])
        inwards = -unit(np.cross(b - a, c - a))
        away_from_side = unit(c - (a + b) / 2)
        turns.append(np.column_stack([np.cross(away_from_side, inwards), away_from_side, inwards]))
        centres.append((a + b + c) / 3)
    joints = []
    for (start, end), (gon, _) in galaxy.along.items():
        if start < end:
            gons = gon, galaxy.along[end, start][0]
            middle = np.add(galaxy.points[start], galaxy.points[end]) / 2
            sides = [
                int(np.argmax(SIDE_TURNS @ -Y @ turns[each].T @ (middle - centres[each])))
                for each in gons
            ]
            cells = sum({start, end} <= cell for cell in galaxy.cells)
            joints.append(Joint(gons, tuple(sides), cells * np.arccos(1 / 3)))
    crevices = [joint for joint in joints if joint.angle > CREVICE]
    others = [joint for joint in joints if joint.angle < CREVICE]
    return Solid(np.array(turns), np.array(centres), others, crevices)


def unit(vector):
    return vector / np.linalg.norm(vector, axis=-1, keepdims=True)


class Pose(NamedTuple):
    """Where each gon of a solid lies."""

    turns: np.ndarray
    centres: np.ndarray

    def direction(self, gon, vector, side=0):
        """`vector`, given as if `side` were side 0."""
        return np.einsum("...ij,...jk,...k->...i", self.turns[gon], SIDE_TURNS[side], vector)

    def point(self, gon, point, side=0):
        return self.centres[gon] + self.direction(gon, point, side)

    def outwards(self, joint):
        """Away from the solid, halfway between the joint's two gons."""
        bend = (np.pi - joint.angle) / 2
        own = -np.sin(bend) * Y - np.cos(bend) * Z
        ends = zip(joint.gons, joint.sides, strict=True)
        return unit(sum(self.direction(gon, own, side) for gon, side in ends))


def concentric(solid, side, depth=0.0):
    """Each gon in the middle of a face of `side` mm, with its back `depth` inside it."""
    return Pose(solid.turns, side * solid.centres + depth * solid.turns[:, :, 2])


def settled(start, misfit, bends=()):
    """The pose near `start`, and the further angles, with the least `misfit(pose, angles)`."""
    count = len(start.turns)
    per_radian = 30  # so that a turn counts like the shift that it gives a side

    def unpacked(values):
        moves = values[: 6 * count].reshape(count, 6)
        turns = Rotation.from_rotvec(moves[:, :3] / per_radian).as_matrix() @ start.turns
        angles = np.ravel(bends) + values[6 * count :] / 5
        return Pose(turns, start.centres + moves[:, 3:]), angles.reshape(np.shape(bends))

    def residuals(values):
        return np.concatenate([np.ravel(misfit(*unpacked(values))), 0.01 * values])

    guess = np.zeros(6 * count + np.size(bends))
    return unpacked(least_squares(residuals, guess, method="lm", ftol=1e-3).x)


def slab(outline, low, high):
    """The corners of a convex outline of complex points, raised from `low` to `high`."""
    return np.array([(at.real, at.imag, z) for at in outline for z in (low, high)])


def puck(centre, diameter, low, high):
    rim = np.exp(2j * np.pi * np.arange(16) / 16) * diameter / 2 / np.cos(np.pi / 16)
    return slab(centre + rim, low, high)


def collisions(solid, parts):
    """The pairs of gons whose convex parts overlap, but for those across a crevice."""
    bodies = [sum(map(Manifold.hull_points, own), Manifold()) for own in parts]
    exempt = {frozenset(crevice.gons) for crevice in solid.crevices}
    return [
        (first, second)
        for first, second in combinations(range(len(bodies)), 2)
        if {first, second} not in exempt
        and (bodies[first] ^ bodies[second]).volume() > TOUCHING_MM3
    ]


def magnet(centre, north, diameter, thickness):
    turn = Rotation.align_vectors([north], [Z])[0]
    size = np.array([diameter, thickness]) / 1000
    return magpylib.magnet.Cylinder(np.array(centre) / 1000, turn, size, polarization=(0, 0, 1.2))


def force_on(targets, sources):
    forces, _ = magpylib.getFT(sources, targets, meshing=40, squeeze=False)
    return forces.reshape(-1, 3).sum(axis=0)

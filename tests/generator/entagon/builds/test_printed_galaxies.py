"""Whole solids of 3D-printed gons, put together from the STL file that is written."""

from functools import cache
from itertools import combinations

import magpylib
import numpy as np
import pytest
from kitgen.generator.entagon import Build
from kitgen.generator.entagon.builds.plastic import Plastic
from kitgen.generator.entagon.builds.rod_pocket import PLAY_MM, RodPocket
from kitgen.generator.entagon.play.galaxy import Galaxy
from manifold3d import Manifold
from printed_parts import USUAL, overlap, parts_of
from scipy.optimize import least_squares
from scipy.spatial.transform import Rotation

MOST_GONS = 12
TOUCH_MM = 0.02  # the gap that is aimed at between two rims
FINGER_MM = 12  # across
NOTHING_MM3 = 1e-6
CREVICE_DEGREES = 353


def shape_of(galaxy):
    """The same for solids that are turned, but not for mirror images."""
    points = np.array(galaxy.points)
    points -= points.mean(axis=0)
    views = []
    for face in galaxy.faces.values():
        for a, b, c in (face[turn:] + face[:turn] for turn in range(3)):
            along, across = points[b] - points[a], points[c] - points[a]
            seen = points @ np.array([along, across, np.cross(along, across)]).T
            views.append(sorted(map(tuple, seen.round(5).tolist())))
    return tuple(min(views))


@cache
def galaxies():
    """Every shape that play can reach with up to 12 gons, the flat galaxy first."""
    found = newest = [Galaxy(0, 1)]
    for gons in range(2, MOST_GONS, 2):
        grown = {}
        for galaxy in newest:
            for gon in filter(galaxy.has_room_over, galaxy.faces):
                larger = galaxy.grown(gon, 0, (gons, gons + 1), (0, 0))
                grown.setdefault(shape_of(larger), larger)
        newest = list(grown.values())
        found = found + newest
    return found


def unit(vector):
    return vector / np.linalg.norm(vector)


class Built:
    """A galaxy of printed gons. Each stays parallel to its face, and moves until its rims touch."""

    def __init__(self, galaxy, plastic):
        self.plastic = plastic
        self.hull = parts_of(plastic)["gon"].solid.hull()  # holds the gon, so it errs safely
        self.axis = np.array([0, 0, plastic.pocket.axis_height])
        self.surface = np.array(self.hull.to_mesh64().vert_properties) - self.axis
        points = np.array(galaxy.points) * plastic.core_inradius * 12**0.5
        self.gons = range(len(galaxy.faces))
        self.at_tips = {gon for tip in galaxy.tips.values() for gon in tip}
        self.corners = np.array([points[list(galaxy.faces[gon])] for gon in self.gons])
        self.turns = np.array([self._turn(*corners) for corners in self.corners])
        self.normals = -self.turns[:, :, 2]  # a gon is printed face down
        self.joints = [
            (gon, side, other, other_side)
            for gon in self.gons
            for side, (other, other_side) in enumerate(galaxy.across(gon))
            if gon < other
        ]
        self.shifts = self._settled()
        self.solids = [self.placed(gon) for gon in self.gons]

    @staticmethod
    def _turn(a, b, c):
        x = unit(a - b)
        y = unit(c - (a + b) / 2)
        return np.array([x, y, np.cross(x, y)]).T

    def ends(self, gon, side):
        return self.corners[gon, side], self.corners[gon, (side + 1) % 3]

    def along(self, gon, side):
        start, end = self.ends(gon, side)
        return unit(end - start)

    def inwards(self, gon, side):
        return unit(self.corners[gon].mean(axis=0) - sum(self.ends(gon, side)) / 2)

    def degrees(self, gon, side, other, other_side):
        """Between two gons, inside the solid."""
        theirs = self.inwards(other, other_side)
        angle = np.arctan2(-theirs @ self.normals[gon], theirs @ self.inwards(gon, side))
        return round(np.degrees(angle)) % 360

    def _settled(self):
        ours, sides, theirs, their_sides = np.array(self.joints).T
        along = np.array([self.along(*end) for end in zip(ours, sides, strict=True)])

        def about_side(gons, sides):
            middles = [sum(self.ends(*end)) / 2 for end in zip(gons, sides, strict=True)]
            centres = self.corners[gons].mean(axis=1) - middles
            return self.surface @ self.turns[gons].transpose(0, 2, 1) + centres[:, None]

        our_points, their_points = about_side(ours, sides), about_side(theirs, their_sides)

        def gaps_and_slips(shifts):
            apart = shifts[theirs] - shifts[ours]
            slips = (apart * along).sum(axis=1)
            across = apart - slips[:, None] * along
            distances = np.linalg.norm(across, axis=1)
            self.contacts = across / distances[:, None]
            our_reach = (our_points @ self.contacts[:, :, None]).max(axis=(1, 2))
            their_reach = -(their_points @ self.contacts[:, :, None]).min(axis=(1, 2))
            return distances - our_reach - their_reach, slips

        # It starts as near as it can to every joint being even, with both gons turned alike.
        rows = np.zeros((len(ours), 3, len(self.gons), 3))
        wanted = []
        for index, joint in enumerate(self.joints):
            gon, side, other, other_side = joint
            rows[index, :, other], rows[index, :, gon] = np.eye(3), -np.eye(3)
            parting = self.inwards(other, other_side) - self.inwards(gon, side)
            parting += (self.normals[other] - self.normals[gon]) * (self.degrees(*joint) == 0)
            wanted.append(unit(parting) * 2 * self.plastic.pocket.rim_radius)
        start = np.linalg.lstsq(rows.reshape(3 * len(ours), -1), np.ravel(wanted))[0]
        # On the flat galaxy's exact symmetry the search can stall, as a processor's rounding falls.
        start += np.random.default_rng(0).normal(scale=1e-6, size=len(start))

        def misfit(flat):
            gaps, slips = gaps_and_slips(flat.reshape(-1, 3))
            return np.concatenate([500 * (gaps - TOUCH_MM), slips**3, 1e-3 * (flat - start)])

        shifts = least_squares(misfit, start, ftol=1e-2).x.reshape(-1, 3)
        self.gaps, self.slips = gaps_and_slips(shifts)
        return shifts

    def placed(self, gon, moved=0):
        turn = self.turns[gon]
        origin = self.corners[gon].mean(axis=0) + self.shifts[gon] - turn @ self.axis + moved
        return self.hull.transform(np.column_stack([turn, origin]))

    def middle(self, gon, side):
        return sum(self.ends(gon, side)) / 2 + self.shifts[gon]

    def rod(self, gon, side, moved=0):
        """`moved` from the middle of its pocket. North points clockwise as seen on the back."""
        pocket = self.plastic.pocket
        turn, _ = Rotation.align_vectors([self.along(gon, side)], [[0, 0, 1]])
        return magpylib.magnet.Cylinder(
            position=(self.middle(gon, side) + moved) / 1000,
            orientation=turn,
            dimension=(pocket.rod_diameter / 1000, pocket.rod_length / 1000),
            polarization=(0, 0, 1.2),
        )

    def pull(self, index):
        """The newtons with which all three rods of one gon hold the other's, across the joint.

        The joint's two rods draw each other as near as their pockets let them.
        """
        gon, side, other, other_side = self.joints[index]
        slide = np.clip(self.slips[index], -PLAY_MM, PLAY_MM) * self.along(gon, side)
        nearer = (PLAY_MM * self.contacts[index] + slide) / 2
        ours = [self.rod(gon, each, nearer * (each == side)) for each in range(3)]
        theirs = self.rod(other, other_side, -nearer)
        force, _ = magpylib.getFT(magpylib.Collection(ours), theirs, meshing=40)
        return -force @ self.contacts[index]

    @property
    def has_crevice(self):
        return any(self.degrees(*joint) == CREVICE_DEGREES for joint in self.joints)


@cache
def all_built(plastic):
    solids = [Built(galaxy, plastic) for galaxy in galaxies()]
    return [solid for solid in solids if not solid.has_crevice]


def weight_of(plastic):
    """In newtons: solid PLA, three rods and the washer."""
    rod = np.pi / 4 * plastic.pocket.rod_diameter**2 * plastic.pocket.rod_length
    washer = np.pi / 4 * (12**2 - 4.3**2) * 1.0
    milligrams = 1.24 * parts_of(plastic)["gon"].solid.volume() + 7.5 * 3 * rod + 7.85 * washer
    return milligrams * 9.81e-6


def test_the_proof_covers_every_size_of_solid_and_every_angle_of_play():
    solids = all_built(USUAL)
    assert [len(solid.gons) for solid in solids] == [2, 4, 6, 8] + [10] * 4 + [12] * 9
    assert len(galaxies()) == len(solids) + 1  # five tetrahedra round one edge: the crevice
    angles = {solid.degrees(*joint) for solid in solids for joint in solid.joints}
    assert angles == {0, 71, 141, 212, 282}


@pytest.mark.parametrize("plastic", [USUAL, Plastic(52, RodPocket(6, 5))], ids=["usual", "stout"])
def test_every_solid_closes_with_its_rims_touching_and_no_collision(plastic):
    for solid in all_built(plastic):
        assert np.abs(solid.gaps).max() < 0.05
        for first, second in combinations(solid.solids, 2):
            assert overlap(first, second) < NOTHING_MM3


def test_a_fingertip_reaches_every_joint_from_outside():
    finger = Manifold.cylinder(300, FINGER_MM / 2, FINGER_MM / 2, 12).translate((0, 0, FINGER_MM))
    for solid in all_built(USUAL):
        for gon, side, other, other_side in solid.joints:
            outwards = solid.normals[gon] + solid.normals[other]
            if len(solid.gons) == 2:
                outwards = -solid.inwards(gon, side)
            x, z = solid.along(gon, side), unit(outwards)
            groove = (solid.middle(gon, side) + solid.middle(other, other_side)) / 2
            reaching = finger.transform(np.column_stack([x, np.cross(z, x), z, groove]))
            assert max(overlap(reaching, each) for each in solid.solids) < NOTHING_MM3


def test_any_gon_at_a_tip_can_be_the_last_to_go_in_and_the_first_to_come_out():
    for solid in all_built(USUAL)[1:]:
        for gon in solid.at_tips:
            away = [
                contact if gon == other else -contact
                for (first, _, other, _), contact in zip(solid.joints, solid.contacts, strict=True)
                if gon in (first, other)
            ]
            way = unit(np.linalg.lstsq(np.array(away), np.ones(3), rcond=1e-3)[0])
            swept = Manifold.batch_hull([solid.solids[gon], solid.placed(gon, 200 * way)])
            others = (solid.solids[other] for other in solid.gons if other != gon)
            assert max(overlap(swept, other) for other in others) < NOTHING_MM3


@cache
def weakest_pull(plastic):
    solids = all_built(plastic)
    return min(solid.pull(index) for solid in solids for index in range(len(solid.joints)))


def test_every_joint_holds_five_times_a_gons_weight():
    assert weakest_pull(USUAL) >= 5 * weight_of(USUAL)


def test_the_warning_of_a_weak_joint_goes_by_the_same_force_and_weight():
    method = Build("printed").method
    assert method.plastic == USUAL
    assert 0.95 < method.weakest_joint / weakest_pull(USUAL) <= 1
    assert method.weight == pytest.approx(weight_of(USUAL), rel=0.01)

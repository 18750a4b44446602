"""The forces between gons, calculated with magpylib from the markings as they are printed.

A gon's frame: its back is the plane z = 0 and faces +z, side 0 is the x axis, and the gon lies
towards +y.
"""

from itertools import product
from pathlib import Path

import magpylib
import numpy as np
import pytest
from ink import (
    Svg,
    middle,
    paths,
    points,
)
from scipy.spatial.transform import Rotation

ANGLES = (70.5, 141.1, 211.6, 282.1, 352.6)  # inside the solid, between two gons
WEIGHT = 0.04  # of a gon, in newtons
CARD, TAPE = 1.5, 0.25
INRADIUS = 70 / 12**0.5
UP = np.array([0, 0, 1.0])


def markings(svg):
    """The circles, with diameter and pole, and the centre lines, about the first back's centre."""
    corners = points(paths(svg.by_class("back")[0])[0])
    centre, to_apex = (
        corners.mean(),
        (corners[0] - corners.mean()) / abs(corners[0] - corners.mean()),
    )
    local = [
        (path.get("d"), ((points(path) - centre) / to_apex * -1j).conj())
        for path in paths(svg.by_id("magnets"))
    ]
    letters = [
        (middle(at), "C" not in data)
        for data, at in local
        if len(at) in (4, 19) and np.ptp(at.real) < 6
    ]
    discs = [
        (
            middle(at),
            np.ptp(at[::3].real).round(1),
            min(letters, key=lambda letter: abs(letter[0] - middle(at)))[1],
        )
        for data, at in local
        if data.endswith("Z")
    ]
    return discs, [at for _, at in local if len(at) == 2], letters


def magnet(at, axis, diameter=5, thickness=2):
    turn = Rotation.align_vectors([axis], [UP])[0]
    size = np.array([diameter, thickness]) / 1000
    return magpylib.magnet.Cylinder(np.array(at) / 1000, turn, size, polarization=(0, 0, 1.2))


def force_on(targets, sources):
    return magpylib.getFT(sources, targets, meshing=60, squeeze=False)[0].reshape(-1, 3).sum(axis=0)


def facing(point, angle, hinge_z=0.0):
    """Where a point of the second gon goes, with its side 0 joined to the first's at `angle`."""
    x, y, z = np.array(point) - hinge_z * UP
    return Rotation.from_euler("x", angle, degrees=True).apply([-x, y, -z]) + hinge_z * UP


def by_side(at, side):
    """`at`, measured from the centre, in the frame in which `side` is the x axis."""
    return at * np.exp(2j * np.pi * side / 3) + 1j * INRADIUS


@pytest.fixture
def printed(kitgen):
    def read(flags):
        kitgen(f"entagon --pick 1 {flags} -o t.svg")
        return markings(Svg("t-2.svg"))

    return read


def sunken(discs, side):
    """Flush with the face, so standing half a millimetre out of the back."""
    return [
        ((by_side(at, side).real, by_side(at, side).imag, 1 - CARD), UP if north else -UP, d)
        for at, d, north in discs
    ]


@pytest.mark.parametrize("size", ["5x2", "8x2"])
def test_sunken_pairs_attract_on_any_two_sides_at_every_angle_of_play(printed, size):
    discs = printed(f"--magnets pair --magnet-size {size}")[0]
    assert [d for _, d, _ in discs] == [int(size[0])] * 7
    for ours, theirs, angle in product(range(3), range(3), ANGLES):
        hinge = 0 if angle < 180 else -CARD  # the cards touch at the edge on the narrow side
        first = [magnet(*disc) for disc in sunken(discs, ours)]
        second = [
            magnet(facing(at, angle, hinge), facing(axis, angle), d)
            for at, axis, d in sunken(discs, theirs)
        ]
        apart = Rotation.from_euler("x", angle / 2, degrees=True).apply(UP)
        assert force_on(second, first) @ apart < -5 * WEIGHT, (ours, theirs, angle)


def test_sunken_pairs_hold_a_flat_galaxy_against_its_centre_magnets(printed):
    discs = printed("--magnets pair")[0]
    first = [magnet(*disc) for disc in sunken(discs, 0)]
    for side in range(3):
        second = [
            magnet(facing(at, 0, 0.5 + TAPE), facing(axis, 0), d)
            for at, axis, d in sunken(discs, side)
        ]
        assert force_on(second, first)[2] < -50 * WEIGHT


def test_the_calculation_sees_that_like_poles_all_round_repel(printed):
    discs = sunken([(at, d, True) for at, d, _ in printed("--magnets pair")[0]], 0)
    second = [magnet(facing(at, 180), facing(axis, 180), d) for at, axis, d in discs]
    assert force_on(second, [magnet(*disc) for disc in discs])[1] < 0


@pytest.fixture
def flaps(printed, kitgen):
    """Each side's centre line and pole, the disc's reach from the jig, and the centre magnet."""
    (centre,), lines, letters = printed("--magnets flap")
    kitgen("entagon --only guide -o g.svg")
    svg = next(
        svg for svg in map(Svg, sorted(Path().glob("g-*.svg"))) if svg.by_id("jig") is not None
    )
    disc, edge = points(paths(svg.by_id("magnets"))[0]), points(paths(svg.by_id("jig"))[1])
    reach = middle(disc).real - edge[0].real
    assert np.ptp(disc.real) == pytest.approx(5, abs=0.01) and reach == pytest.approx(
        2 + 2.5, abs=0.01
    )
    sides = []
    for side in range(3):
        end = min((by_side(line, side)[1] for line in lines), key=lambda at: at.imag)
        north = min(letters, key=lambda letter: abs(by_side(letter[0], side) - end))[1]
        sides.append((end.real, UP if north else -UP))
    return sides, reach, centre


def flapped(flaps, side, bend):
    """A gon's four magnets, that of `side` first, with the flaps bent back by `bend` degrees."""
    sides, reach, (centre, _, north) = flaps
    hinge, middle_of_gon, found = (
        Rotation.from_euler("x", -bend, degrees=True),
        np.array([0, INRADIUS, 0]),
        [],
    )
    for step in range(3):
        x, pole = sides[(side + step) % 3]
        turn = Rotation.from_euler("z", -120 * step, degrees=True)
        found.append(
            (
                turn.apply(hinge.apply([x, -reach, 0]) - middle_of_gon) + middle_of_gon,
                turn.apply(hinge.apply(pole)),
            )
        )
    return [*found, (middle_of_gon + np.array([centre.real, centre.imag, 1]), UP if north else -UP)]


def test_flaps_that_lie_on_each_other_attract_on_any_two_sides_at_every_angle_of_play(flaps):
    for ours, theirs, angle in product(range(3), range(3), ANGLES):
        bend = (180 - angle) / 2  # the two hinges share the turn
        first, second = flapped(flaps, ours, bend), flapped(flaps, theirs, bend)
        second = [(facing(at, angle), facing(axis, angle)) for at, axis in second]
        across = Rotation.from_euler("x", -bend, degrees=True).apply(UP)
        shift = (first[0][0] - second[0][0]) * (0, 1, 1) + across * (2 + 2 * TAPE)
        pull = force_on(
            [magnet(at + shift, axis) for at, axis in second], [magnet(*disc) for disc in first]
        )
        assert pull @ across < -25 * WEIGHT, (ours, theirs, angle)


def test_flaps_hold_a_flat_galaxy_against_its_centre_magnets(flaps):
    """The flaps wrap round the rim and overlap. Opened by 1 mm more, it must pull itself shut."""
    first, reach, centre = flapped(flaps, 0, 90), flaps[1], np.array([0, INRADIUS, 0])
    second = []
    for index, (at, axis) in enumerate(first):
        at, axis = facing(at, 0) + (2 * reach + 1) * UP, facing(axis, 0)
        outwards = (at - centre) * (1, 1, 0) / INRADIUS if index < 3 else 0
        second.append(magnet(at + outwards * (2 + 2 * TAPE), axis))
    assert force_on(second, [magnet(*disc) for disc in first])[2] < -25 * WEIGHT

"""Every galaxy of up to 12 gons closes, can be reached and holds, in each card build."""

import numpy as np
import pytest
import shapely
from card_solids import (
    X,
    Y,
    Z,
    collisions,
    concentric,
    force_on,
    magnet,
    puck,
    settled,
    slab,
    solids,
    unit,
)
from kitgen.generator.entagon import Build
from manifold3d import Manifold
from printed_marks import shared_sheets

# What the shopping lists ask for, in millimetres.
BOARD, THIN_CARD, DISC = 1.5, 0.25, 2.0
DUCT_TAPE, PACKING_TAPE, PAPER, DOT = 0.25, 0.05, 0.1, 1.0
WEIGHT = 0.046  # newtons: board, paper, tape and up to seven discs
FINGERTIP = 7  # radius
ASIDE = np.radians(25)
SLID = 0.8  # two discs in flaps lie this far out of line, which clears a flap's tip in a hollow


@pytest.fixture
def sheets(kitgen):
    return lambda build: shared_sheets(kitgen, f"--build {build}")


def test_the_solids_are_all_the_heaps_of_up_to_five_tetrahedra():
    sizes = [len(solid.turns) for solid in solids()]
    assert [sizes.count(gons) for gons in (2, 4, 6, 8, 10, 12)] == [1, 1, 1, 1, 3, 7]
    angles = {round(np.degrees(joint.angle)) for solid in solids() for joint in solid.joints}
    assert angles == {0, 71, 141, 212, 282}
    assert sum(len(solid.crevices) for solid in solids()) == 1


def ends(joint):
    return zip(joint.gons, joint.sides, strict=True)


def way_out(solid, pose, joint):
    """Halfway between its gons; but at the mouth of a crevice it leans aside, as the guide says."""
    for gon, side in ends(joint):
        if any(gon in crevice.gons for crevice in solid.crevices):
            return pose.direction(gon, np.sin(ASIDE) * Z - np.cos(ASIDE) * Y, side)
    return pose.outwards(joint)


def blocked(solid, pose, parts, inradius, height, outwards=1):
    """The joints that a fingertip can't come down on from afar, to `height` above them."""
    whole = sum((Manifold.hull_points(part) for own in parts for part in own), Manifold())
    ball = np.array(Manifold.sphere(FINGERTIP, 12).to_mesh().vert_properties)
    found = []
    for joint in solid.joints:
        root = np.mean([pose.point(gon, -inradius * Y, side) for gon, side in ends(joint)], axis=0)
        away = outwards * way_out(solid, pose, joint)
        stops = [ball + root + distance * away for distance in (height + FINGERTIP, 300)]
        if (Manifold.hull_points(np.concatenate(stops)) ^ whole).volume() > 0:
            found.append(joint)
    return found


def with_fins(solid, panel, fin, inradius, card, fin_thickness, gap):
    """Each side's fin stands halfway between its two gons, back to back with the other's."""
    pose = concentric(solid, np.sqrt(12) * (inradius + gap))
    parts = [[pose.point(gon, slab(panel, -card, 0))] for gon in range(len(solid.turns))]
    for joint in solid.joints:
        for gon, side in ends(joint):
            along, up = pose.direction(gon, X, side), way_out(solid, pose, joint)
            frame = np.array([along, up, np.cross(along, up)])
            root = pose.point(gon, -(inradius + gap) * Y, side)
            parts[gon].append(root + slab(fin, 0, fin_thickness) @ frame)
    return pose, parts


def outline(polygon):
    return shapely.get_coordinates(polygon.convex_hull).view(complex)[:, 0]


def tabbed(printed):
    """The panel, and side 0's tab with its fold on the x axis."""
    below_fold = shapely.box(-200, -200, 200, -printed.inradius - 0.01)
    tab = outline(printed.piece & below_fold)
    triangle = shapely.Polygon(printed.corners.view(float).reshape(-1, 2))
    return outline(printed.piece & triangle), (tab + 1j * printed.inradius).conj()


@pytest.mark.parametrize("side", [40, 70, 120])
def test_tabs_clear_each_other_and_stand_outside_every_solid(sheets, side):
    printed = sheets(f"bands --side {side}")
    panel, tab = tabbed(printed)
    assert np.ptp(tab.imag) == pytest.approx(8, abs=0.05)
    for solid in solids():
        pose, parts = with_fins(solid, panel, tab, printed.inradius, THIN_CARD, THIN_CARD, gap=0.35)
        assert collisions(solid, parts) == [], solid.name
        if side >= 70:
            assert blocked(solid, pose, parts, printed.inradius, height=8.5) == [], solid.name


def test_the_proof_sees_square_tabs_collide_and_an_inner_joint_out_of_reach(sheets):
    printed = sheets("bands")
    square = np.array([-35, 35, 35 + 8j, -35 + 8j])
    hollow = next(solid for solid in solids() if "282" in solid.name)
    pose, parts = with_fins(hollow, printed.corners, square, printed.inradius, 0.25, 0.25, 0.35)
    assert collisions(hollow, parts)
    from_inside = blocked(hollow, pose, parts, printed.inradius, height=8.5, outwards=-1)
    assert from_inside == hollow.joints


def test_the_slits_of_any_two_tabs_line_up(sheets):
    printed = sheets("bands")
    slit_ends = np.array([shapely.get_coordinates(fold) for fold in printed.folds])
    to_centre = np.linalg.norm(slit_ends, axis=2)
    assert to_centre.shape == (3, 2) and np.ptp(to_centre) < 0.01
    assert all(printed.piece.exterior.distance(shapely.Point(*at)) < 0.02 for at in slit_ends[:, 0])


@pytest.mark.parametrize("side", [40, 70])
def test_flaps_with_dots_clear_each_other_and_stand_outside_every_solid(sheets, side):
    printed = sheets(f"dots --side {side}")
    width, on_card = printed.box
    reach = printed.jig.fold - on_card
    flap = np.array([-1, 1, 1, -1]) * width / 2 + np.array([0, 0, 1j, 1j]) * reach
    hook, loop = printed.dot_signs
    assert hook == pytest.approx(-loop.conjugate(), abs=0.01)  # joined sides run opposite ways
    for solid in solids():
        thickness = 2 * DUCT_TAPE + DOT
        pose, parts = with_fins(
            solid, printed.corners, flap, printed.inradius, BOARD, thickness, gap=2.5
        )
        assert collisions(solid, parts) == [], solid.name
        if side >= 70:
            assert blocked(solid, pose, parts, printed.inradius + 2.5, reach + 0.5) == []


def weakest_pull(solid, pose, magnets, apart):
    """`magnets` has those of each gon, and `apart` the way that a joint's first gon would leave."""
    return min(
        -force_on(magnets[joint.gons[0]], magnets[joint.gons[1]]) @ apart(place, joint)
        for place, joint in enumerate(solid.joints)
    )


def as_arrays(solid):
    gons, sides, angles = map(np.array, zip(*solid.joints, strict=True))
    return gons, sides, angles


def sunk_pose(solid, printed, gap):
    """Ridges meet at the backs' edges and hollows at the faces', each `gap` apart if it can be."""
    gons, sides, angles = as_arrays(solid)
    bends = (np.pi - angles)[:, None] / 2
    level = np.where(angles < np.pi, PACKING_TAPE, -BOARD - PACKING_TAPE - PAPER)[:, None]
    meeting = -printed.inradius * Y + level * Z + gap / 2 * (np.sin(bends) * Z - np.cos(bends) * Y)

    def misfit(pose, _):
        return [
            pose.point(gons[:, 0], meeting + along * X, sides[:, 0])
            - pose.point(gons[:, 1], meeting - along * X, sides[:, 1])
            for along in (-35, 35)
        ]

    return settled(concentric(solid, 72, depth=BOARD / 2), misfit)[0]


def sunk_parts(solid, pose, printed):
    card = slab(printed.corners, -BOARD - PACKING_TAPE - PAPER, PACKING_TAPE)
    top = DISC - BOARD + PACKING_TAPE
    own = [card, *(puck(disc.at, disc.diameter, -BOARD, top) for disc in printed.discs)]
    return [[pose.point(gon, part) for part in own] for gon in range(len(solid.turns))]


def sunk_magnets(pose, gon, discs):
    return [
        magnet(
            pose.point(gon, np.array([at.real, at.imag, DISC / 2 - BOARD])),
            pose.direction(gon, Z if is_north_up else -Z),
            diameter,
            DISC,
        )
        for at, diameter, is_north_up in discs
    ]


def test_sunk_pairs_close_and_hold_every_solid(sheets):
    printed = sheets("pair")
    discs = printed.discs
    pulls = []
    for solid in solids()[1:]:
        for gap in (0.3, 0.7, 1.05):
            pose = sunk_pose(solid, printed, gap)
            parts = sunk_parts(solid, pose, printed)
            if not collisions(solid, parts):
                break
        else:
            pytest.fail(f"{solid.name} doesn't close")
        assert blocked(solid, pose, parts, printed.inradius, height=8) == [], solid.name
        magnets = [sunk_magnets(pose, gon, discs) for gon in range(len(solid.turns))]

        def apart(_, joint, pose=pose):
            return unit(pose.centres[joint.gons[0]] - pose.centres[joint.gons[1]])

        pulls.append(weakest_pull(solid, pose, magnets, apart))
    assert min(pulls) > 5 * WEIGHT
    assert Build("pair").method.weakest_joint == pytest.approx(min(pulls), rel=0.15)


def test_sunk_pairs_hold_a_flat_galaxy_against_its_centre_magnets(sheets):
    printed = sheets("pair")
    flat = solids()[0]
    pose = concentric(flat, 70, depth=-(DISC - BOARD + PACKING_TAPE))
    assert collisions(flat, sunk_parts(flat, pose, printed)) == []

    def pull(discs):
        first, second = (sunk_magnets(pose, gon, discs) for gon in (0, 1))
        return force_on(first, second) @ pose.direction(0, Z)

    assert pull(printed.discs) > 3 * 5 * WEIGHT
    assert pull([disc._replace(is_north_up=True) for disc in printed.discs]) < 0


def flap_axes(bends):
    """Along a flap that is bent towards the back by `bends`, and out of its back."""
    cos, sin = np.cos(bends)[..., None], np.sin(bends)[..., None]
    return sin * Z - cos * Y, cos * Z + sin * Y


def test_flaps_close_and_hold_every_solid(sheets):
    printed = sheets("flap")
    jig, inradius = printed.jig, printed.inradius
    width, on_card = printed.box
    to_disc, reach = jig.disc - on_card, jig.fold - on_card
    (centre,) = printed.discs
    assert printed.is_north_at(-1j * inradius) and centre.is_north_up
    stacked = DISC + 2 * DUCT_TAPE + 0.05
    tape = slab(np.array([-1, 1, 1, -1]) * width / 2 + [0, 0, 1j * reach, 1j * reach], 0, DUCT_TAPE)
    disc = puck(1j * to_disc, jig.diameter, -DISC - DUCT_TAPE, 0)
    on_back = [slab(printed.corners, -BOARD, 0), puck(0, centre.diameter, 0, DISC + PACKING_TAPE)]

    def disc_of(pose, gon, side, bend):
        along, north = flap_axes(bend)
        at = -inradius * Y + to_disc * along - DISC / 2 * north
        return pose.point(gon, at, side), pose.direction(gon, north, side)

    pulls = []
    for solid in solids():
        gons, sides, angles = as_arrays(solid)

        def misfit(pose, bends, gons=gons, sides=sides, is_deep=angles > 1.5 * np.pi):
            (first, north), (second, other_north) = (
                disc_of(pose, gons[:, end], sides[:, end], bends[:, end]) for end in (0, 1)
            )
            along = pose.direction(gons[:, 0], flap_axes(bends[:, 0])[0], sides[:, 0])
            uneven = is_deep * (bends[:, 0] - bends[:, 1])  # in a deep hollow they must share
            apart = first - second - stacked * north + SLID * along
            return np.column_stack([apart, 5 * (north - other_north), uneven])

        start = concentric(solid, 70 + np.sqrt(12) * 5, depth=0 if angles.any() else -to_disc)
        pose, bends = settled(start, misfit, np.outer(np.pi - angles, [0.5, 0.5]))
        parts = [[pose.point(gon, part) for part in on_back] for gon in range(len(solid.turns))]
        magnets = [
            [magnet(pose.point(gon, DISC / 2 * Z), pose.direction(gon, Z), centre.diameter, DISC)]
            for gon in range(len(solid.turns))
        ]
        norths = []
        in_crevice = {gon for crevice in solid.crevices for gon in crevice.gons}
        for joint, both_bends in zip(solid.joints, bends, strict=True):
            for (gon, side), bend in zip(ends(joint), both_bends, strict=True):
                frame = np.array([X, *flap_axes(bend)])
                # Across the mouth of a crevice, the soft tips of two flaps brush each other.
                rigid = [disc] if in_crevice.intersection(joint.gons) else [disc, tape]
                parts[gon] += [pose.point(gon, at @ frame - inradius * Y, side) for at in rigid]
                at, north = disc_of(pose, gon, side, bend)
                magnets[gon].append(magnet(at, north, jig.diameter, DISC))
            norths.append(north)
        assert collisions(solid, parts) == [], solid.name
        assert blocked(solid, pose, parts, inradius, height=8) == [], solid.name
        pulls.append(weakest_pull(solid, pose, magnets, lambda place, _, n=norths: n[place]))
    assert min(pulls) > 5 * WEIGHT

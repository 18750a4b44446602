"""The 3D-printed parts one by one, read back from their STL files."""

from functools import cache
from itertools import combinations

import magpylib
import numpy as np
import pytest
import shapely
from kitgen.generator.entagon.builds.forces import Magnet, force_on, magnet_grams
from kitgen.generator.entagon.builds.plastic import (
    LONGEST_SIDE_MM,
    ROD_DIAMETERS_MM,
    ROD_LENGTHS_MM,
    Plastic,
)
from kitgen.generator.entagon.builds.rod_pocket import RodPocket
from kitgen.layouts.entagon.models import kit_models
from kitgen.print import to_3mf
from manifold3d import Manifold
from printed_parts import USUAL, overlap, parts_of, pauses_in, placed_parts, read_strictly, rod

LEAST_WALL_MM = 0.8
LAYER_MM = 0.2
NOZZLE_MM = 0.4
LONGEST_BRIDGE_MM = 10
NOTHING_MM3 = 1e-6
SHIPS = [f"ship-{seat}" for seat in (1, 2, 3, 4)]
WASHER = Manifold.cylinder(1.1, 6, 6, 48) - Manifold.cylinder(
    1.1, 2.15, 2.15, 48
)  # at its thickest


def smallest_for(pocket):
    gons = (Plastic(tenths / 10, pocket) for tenths in range(300, 1800))
    return next(gon for gon in gons if gon.can_be_printed)


# The corners of the allowed sizes, and rods that leave the least and the most room under a roof.
POCKETS = [RodPocket(across, long) for across in ROD_DIAMETERS_MM for long in ROD_LENGTHS_MM]
EXTREMES = [
    USUAL,
    *map(smallest_for, [*POCKETS, RodPocket(4.05, 10), RodPocket(4.06, 10)]),
    *(Plastic(LONGEST_SIDE_MM, pocket) for pocket in (POCKETS[0], POCKETS[-1])),
]
at_every_extreme = pytest.mark.parametrize(
    "plastic",
    EXTREMES,
    ids=lambda gon: f"{gon.side:g}-{gon.pocket.rod_diameter:g}x{gon.pocket.rod_length:g}",
)


def printed_up_to(solid, pause):
    """A slicer names a pause by the top of the layer after it."""
    return solid.trim_by_plane((0, 0, -1), -(pause - LAYER_MM - 0.001))


def way_in(pocket, diameter, length):
    """All that a rod passes through: down from above, and along the shaft into its seat."""
    seated = rod(diameter, length).translate((0, 0, pocket.axis_height))
    at_mouth = seated.translate((0, 2 * diameter, 2 * diameter))
    return Manifold.batch_hull([seated, at_mouth])


@at_every_extreme
def test_every_magnet_and_washer_is_enclosed_by_a_wall_of_at_least_0_8_mm(plastic):
    for name, count in {"gon": 4, **dict.fromkeys(SHIPS, 1)}.items():
        outside, *hollows = parts_of(plastic)[name].shells()
        assert len(hollows) == count
        air = Manifold.cube((400, 400, 40), True) - outside
        for index, hollow in enumerate(hollows):
            for other in (air, *hollows[:index]):
                assert hollow.min_gap(other, 1) >= LEAST_WALL_MM


@at_every_extreme
def test_parts_lie_flat_and_print_without_supports(plastic):
    for name, part in parts_of(plastic).items():
        corners = part.facets["corners"].astype(float)
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        areas = np.linalg.norm(normals, axis=1) / 2
        downwards = -normals[:, 2] / (2 * areas)
        on_bed = corners[:, :, 2].max(axis=1) == 0
        assert corners[:, :, 2].min() == 0
        assert areas[on_bed].sum() > 0.7 * part.solid.project().area()
        steep = (downwards > np.sin(np.radians(45.5))) & ~on_bed & (areas > 1e-3)
        assert (downwards[steep] > 0.9999).all(), name  # what is left are level roofs
        roofs = corners[steep]
        for height in np.unique(roofs[:, 0, 2].round(2)):
            level = shapely.polygons(roofs[roofs[:, 0, 2].round(2) == height, :, :2])
            bridges = shapely.union_all(shapely.buffer(level, 0.01))
            assert 2 * shapely.maximum_inscribed_circle(bridges).length < LONGEST_BRIDGE_MM


@at_every_extreme
def test_the_parts_of_every_plate_lie_apart_on_the_bed(plastic):
    models = [model for _, model in kit_models(plastic, 42, 4, "", "")]
    assert sum(len(model.meshes) for model in models) == 1 + 42 + 4
    for model in {(model.meshes[0].name, model.places): model for model in models}.values():
        parts = placed_parts(read_strictly(to_3mf(model)))
        shadows = [shapely.multipoints(points[:, :2]).convex_hull for _, points in parts]
        assert shapely.box(2, 2, 178, 178).contains(shapely.union_all(shadows))
        assert all(one.distance(other) > 1.99 for one, other in combinations(shadows, 2))


def test_no_rod_on_a_plate_is_pushed_out_of_its_open_pocket_by_a_neighbour():
    _, full = list(kit_models(USUAL, 42, 0, "", ""))[2]
    sides = [-1j * np.exp(2j * np.pi * third / 3) for third in range(3)]
    gons = [[(at, -side if turned else side) for side in sides] for at, turned in full.places]

    def magnet(centre, outwards):
        at, north = centre + outwards * USUAL.core_inradius, -1j * outwards
        return Magnet((at.real, at.imag, 0), (north.real, north.imag, 0), 4, 10)

    weight = magnet_grams(4, 10) * 9.81e-3
    for gon in gons[:2]:  # one with a single neighbour, and one with three
        others = [magnet(*each) for other in gons if other is not gon for each in other]
        for centre, outwards in gon:
            x, y, _ = np.sum([force_on(magnet(centre, outwards), each) for each in others], axis=0)
            assert (complex(x, y) / outwards).real > -weight / 10


@pytest.mark.parametrize("layer", [0.07, 0.1, 0.15, 0.2, 0.25, 0.3])
@pytest.mark.parametrize("first_layer", [0.2, 0.25, 0.35])
def test_with_any_layers_the_files_pause_while_the_hollows_are_open(first_layer, layer):
    """A slicer cuts each layer at its middle, and pauses before the first that reaches a height."""
    tops = first_layer + layer * np.arange(100)
    _, *hollows = parts_of(USUAL)["gon"].shells()
    well, pocket, *_ = sorted((each.bounding_box()[2::3] for each in hollows), key=max)
    for (height, _), (floor, ceiling), thickness in zip(
        usual_pauses(), (well, pocket), (1.1, 4), strict=True
    ):
        next_top = tops[tops >= height][0]
        assert next_top - 1.5 * layer < ceiling
        printed_floor = tops[tops - layer / 2 < floor][-1]
        assert printed_floor + thickness < next_top  # the nozzle clears what was put in


@cache
def usual_pauses():
    return pauses_in(to_3mf(dict(kit_models(USUAL, 1, 0, "", ""))["plate-1"]))


@at_every_extreme
def test_the_fit_test_is_high_enough_to_reach_both_pauses(plastic):
    assert parts_of(plastic)["fit-test"].points[:, 2].max() > plastic.pauses.rods + LAYER_MM


@at_every_extreme
def test_rods_go_in_at_the_pause_and_stay_below_the_nozzle(plastic):
    pocket, pause = plastic.pocket, plastic.pauses.rods
    path = way_in(pocket, pocket.rod_diameter + 0.2, pocket.rod_length + 0.2)
    at_side = path.translate((0, -plastic.core_inradius, 0))
    paths = [("gon", at_side.rotate((0, 0, angle))) for angle in (0, 120, 240)]
    for name, each in [*paths, *((ship, path) for ship in SHIPS)]:
        solid = parts_of(plastic)[name].solid
        assert overlap(each, printed_up_to(solid, pause)) < NOTHING_MM3
        assert overlap(each, printed_up_to(solid, pause + LAYER_MM)) > 1  # the next layer shuts it
    assert pocket.axis_height + pocket.rod_diameter / 2 < pause - LAYER_MM


@at_every_extreme
def test_the_washer_drops_in_at_its_pause(plastic):
    gon, pause = parts_of(plastic)["gon"].solid, plastic.pauses.washers
    lying = WASHER.translate((0, 0, 0.86))
    falling = WASHER.scale((1, 1, 20)).translate((0, 0, 0.86))
    assert overlap(lying, gon) < NOTHING_MM3
    assert overlap(falling, printed_up_to(gon, pause)) < NOTHING_MM3
    assert overlap(falling, printed_up_to(gon, pause + LAYER_MM)) > 1


def test_a_sealed_rod_cannot_roll_back_up_its_shaft():
    seated = rod(4, 10).translate((0, -USUAL.core_inradius, USUAL.pocket.axis_height))
    gon = parts_of(USUAL)["gon"].solid
    for rise in np.arange(-0.5, 1, 0.1):
        assert overlap(seated.translate((0, 0.6, rise)), gon) > 0.01


@at_every_extreme
def test_n_and_s_stand_free_beside_each_pocket_with_north_clockwise(plastic):
    gon = parts_of(plastic)["gon"].solid
    for angle in (0, 120, 240):
        turned = gon.rotate((0, 0, angle))
        islands = turned.slice(1.2).decompose()
        seen_from_above = [each for each in islands if (each ^ turned.slice(1.6)).is_empty()]
        unbroken = [each for each in seen_from_above if each.num_contour() == 1]  # unlike a sign
        letters = [shapely.Polygon(each.to_polygons()[0]) for each in unbroken]
        assert len(letters) == 6
        at_front = [each for each in letters if -each.centroid.y * 3**0.5 > abs(each.centroid.x)]
        left, right = sorted(at_front, key=lambda letter: letter.centroid.x)
        assert left.centroid.x < -plastic.pocket.length / 2 < plastic.pocket.length / 2
        assert right.centroid.x > plastic.pocket.length / 2
        assert strokes_crossed(left) == (3, 1)  # N
        assert strokes_crossed(right) == (1, 3)  # S


@pytest.mark.parametrize("plastic", [USUAL, Plastic(64, USUAL.pocket), *EXTREMES[-2:]], ids=str)
def test_a_warning_sign_stands_free_in_each_corner_of_the_back(plastic):
    islands = parts_of(plastic)["gon"].solid.slice(1.2).decompose()
    signs = [each for each in islands if each.hull().simplify(0.01).num_vert() == 3]
    assert len(signs) == 3
    for sign in signs:
        outline, *sunk = sorted(map(shapely.Polygon, sign.to_polygons()), key=lambda it: -it.area)
        assert len(sunk) == 3  # a horseshoe and its two poles
        assert min(outline.exterior.distance(each) for each in sunk) > NOZZLE_MM
        assert not any(each.buffer(-NOZZLE_MM).is_empty for each in sunk)


def strokes_crossed(letter):
    """By a level and by an upright line through its middle."""
    x, y = letter.centroid.coords[0]
    lines = ([(x - 9, y), (x + 9, y)], [(x, y - 9), (x, y + 9)])
    return tuple(shapely.get_num_geometries(letter & shapely.LineString(ends)) for ends in lines)


def test_a_back_does_not_show_which_way_round_its_gon_is():
    gon = parts_of(USUAL)["gon"].solid
    assert (gon - gon.rotate((0, 0, 120))).volume() < 1


def test_the_fit_test_has_open_pockets_that_grow_with_their_dots():
    (piece,) = parts_of(USUAL)["fit-test"].shells()
    dots = sorted(each.bounds()[0] for each in piece.slice(1.2).decompose() if each.area() < 3)
    in_rows = np.split(dots, np.flatnonzero(np.diff(dots) > 2.1) + 1)
    assert [len(row) for row in in_rows] == [1, 2, 3, 4]
    holes = [ring for ring in piece.slice(3).to_polygons() if not shapely.LinearRing(ring).is_ccw]
    holes.sort(key=lambda ring: ring[:, 0].min())
    assert [np.ptp(ring[:, 1]) for ring in holes] == pytest.approx([10.1, 10.3, 10.5, 10.7], 1e-3)
    for row, ring, trial in zip(in_rows, holes, USUAL.trials, strict=True):
        assert ring[:, 0].min() < np.mean(row) < ring[:, 0].max()
        pocket = trial.pocket
        path = way_in(pocket, pocket.rod_diameter, pocket.rod_length).rotate((0, 0, -90))
        seat = (ring[:, 0].min() + pocket.radius, ring[:, 1].min() + pocket.length / 2, 0)
        assert overlap(path.translate(seat), piece) < NOTHING_MM3


@at_every_extreme
def test_the_filament_is_reckoned_to_within_eight_per_cent(plastic):
    grams = parts_of(plastic)["gon"].solid.volume() * 1.24e-3
    assert plastic.filament_grams == pytest.approx(grams, rel=0.08 if plastic.side < 70 else 0.02)


def pull_on_washer(depth):
    """Newtons on a washer whose middle is `depth` mm under a usual rod's axis.

    The steel is cut into cubes of 1 mm, each magnetised by the rod and by all the others.
    """
    susceptibility = 100  # mild steel has several times more
    grid = np.arange(-5.5, 6)
    cubes = np.array([(x, y, 0) for x in grid for y in grid if 2.15 < np.hypot(x, y) < 6]) / 1000
    source = magpylib.magnet.Cylinder(dimension=(0.004, 0.01), polarization=(0, 0, 1.2))
    source.rotate_from_angax(90, "y").move((0, 0, depth / 1000))
    apart = (cubes[:, None] - cubes).reshape(-1, 3)
    fields = [
        magpylib.magnet.Cuboid(dimension=(0.001,) * 3, magnetization=1e6 * axis).getH(apart) / 1e6
        for axis in np.eye(3)
    ]
    count = len(cubes)
    coupling = np.reshape(fields, (3, count, count, 3)).transpose(1, 3, 2, 0)
    system = np.eye(3 * count) / susceptibility - coupling.reshape(3 * count, -1)
    moments = np.linalg.solve(system, source.getH(cubes).ravel()) * 1e-9
    step = np.array([0, 0, 1e-6])
    gradient = (source.getB(cubes + step) - source.getB(cubes - step)).ravel() / 2e-6
    return moments @ gradient


def test_a_ship_stays_on_any_slope():
    friction = 0.3  # plastic on paper, at the least
    sticker_mm = 0.15
    _, *hollows = parts_of(USUAL)["gon"].shells()
    _, _, floor, _, _, ceiling = min(
        hollows, key=lambda each: each.bounding_box()[5]
    ).bounding_box()
    depth = USUAL.pocket.axis_height + sticker_mm + floor + 0.5  # the rod draws the washer up to it
    pull = pull_on_washer(depth)
    assert ceiling - floor > 1
    for ship in SHIPS:
        weight = (parts_of(USUAL)[ship].solid.volume() * 1.24 + 943) * 9.81e-6
        slopes = np.radians(np.arange(181))
        assert (friction * (pull + weight * np.cos(slopes)) > weight * np.sin(slopes)).all()

"""The stickers against the plastic that they go on."""

from pathlib import Path

import pytest
import shapely
from ink import Svg, paths, points
from kitgen.generator.entagon import Build
from printed_parts import parts_of
from shapely.affinity import rotate, translate


def about_origin(shape):
    return translate(shape, -shape.centroid.x, -shape.centroid.y)


def flat_of(part, height):
    return about_origin(
        shapely.MultiPoint(part.points[part.points[:, 2] == height, :2]).convex_hull
    )


def ground_of(group):
    return about_origin(shapely.Polygon([(at.real, at.imag) for at in points(paths(group)[0])]))


def best_overhang(sticker, flat):
    return min((rotate(sticker, angle, (0, 0)) - flat).area for angle in range(0, 120, 15))


@pytest.mark.parametrize(("side", "rod"), [(70, (4, 10)), (43, (3, 5)), (150, (6, 20))])
def test_stickers_fit_the_flat_of_their_parts_with_a_thin_bare_edge(kitgen, side, rod):
    options = f"--side {side} --magnet-size {rod[0]}x{rod[1]} --gons 12 --players 4 --ink low"
    kitgen(f"entagon --build printed --seed 1 {options} --only tiles -o s.svg")
    sheets = [Svg(path) for path in sorted(Path().glob("s*.svg"))]
    plastic = Build("printed", side, *rod).method.plastic
    parts = parts_of(plastic)
    gons = [gon for sheet in sheets for gon in sheet.by_class("gon")]
    assert sorted(int(gon.get("id").removeprefix("gon-")) for gon in gons) == [*range(1, 13)]
    face = flat_of(parts["gon"], 0)
    for gon in gons:
        assert best_overhang(ground_of(gon), face.buffer(-0.5)) == 0
        assert ground_of(gon).area > face.buffer(-0.7).area
    ships = [ship for sheet in sheets for ship in sheet.by_class("ship")]
    tops = [flat_of(parts[f"ship-{seat}"], 0) for seat in (1, 2, 3, 4)]
    assert len(ships) == 4
    for ship, top in zip(ships, tops, strict=True):
        assert best_overhang(ground_of(ship), top) == 0


def test_the_shopping_list_has_the_sheets_that_are_printed_and_enough_filament(kitgen):
    facts = kitgen("entagon --build printed --side 80 --ink low --only tiles -o s.svg --json").json
    amounts = {item["item"].split()[0]: item["amount"] for item in facts["shopping_list"]}
    assert amounts["white"] == f"{len(facts['files'])} sheets"
    parts = parts_of(Build("printed", 80).method.plastic)
    counts = {"gon": 42, "ship-1": 1, "ship-2": 1, "fit-test": 1}
    grams = sum(count * parts[name].solid.volume() for name, count in counts.items()) * 1.24e-3
    assert 1.1 * grams < int(amounts["PLA"].removesuffix(" g")) < 1.2 * grams


def test_a_picked_gon_gets_its_sticker_alone(kitgen):
    kitgen("entagon --build printed --seed 1 --pick 17 -o s.svg")
    assert [gon.get("id") for gon in Svg("s.svg").by_class("gon")] == ["gon-17"]
    assert not Svg("s.svg").by_class("ship")

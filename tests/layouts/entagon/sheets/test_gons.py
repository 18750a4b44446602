from itertools import combinations, pairwise

import ezdxf
import numpy as np
import pikepdf
import pytest
import shapely
from ink import (
    Svg,
    contours,
    ink_margin,
    paths,
    pdf_outlines,
    pdf_texts,
    pictures,
    points,
    xy,
)

TILES = "entagon --only tiles --seed 1"
PLACES = f"{TILES} --ink low"  # where only the places of the gons matter, and not their art


def corners(group):
    return points(paths(group)[0])


def facts_of(group, deck):
    return deck[int(group.get("id").removeprefix("gon-")) - 1]


def sides(group):
    return np.abs(corners(group) - np.roll(corners(group), 1))


def cut_lines(svg):
    return [
        shapely.LineString(xy(np.array(pair)))
        for part in contours(svg.by_id("cut"))
        for pair in pairwise(part)
    ]


@pytest.mark.parametrize(("paper", "least"), [("A4", 21), ("Letter", 18)])
def test_a_sheet_holds_its_gons_at_true_size_with_rulers_along_both_axes(kitgen, paper, least):
    deck = kitgen(f"{TILES} --paper {paper} -o t.svg -o t.pdf --json").json["deck"]
    svg = Svg("t-1.svg")
    gons = svg.by_class("gon")
    assert len(gons) >= least
    assert all(gon.get("class") == f"gon {facts_of(gon, deck)['kind']}" for gon in gons)
    assert np.abs(np.array([sides(gon) for gon in gons]) - 70).max() < 0.01
    spans = sorted(
        (np.abs(xy(np.diff(corners(ruler))))[0].round(2).tolist())
        for ruler in svg.by_class("ruler")
    )
    assert spans == [[0, 100], [100, 0]]
    assert any("sheet 1 of" in text for text in svg.texts())
    grounds = [
        outline.at[:3]
        for outline in pdf_outlines("t.pdf")
        if outline.is_filled and np.ptp(outline.at.real) > 60
    ]
    printed = np.concatenate(grounds)
    assert max(np.abs(printed - corner).min() for gon in gons for corner in corners(gon)) < 0.01


def test_each_side_is_cut_exactly_once_in_long_lines(kitgen):
    kitgen(f"{PLACES} -o t.svg")
    svg = Svg("t-1.svg")
    lines, gons = cut_lines(svg), svg.by_class("gon")
    for gon in gons:
        for centre in (corners(gon) + np.roll(corners(gon), 1)) / 2:
            assert (
                sum(line.distance(shapely.Point(centre.real, centre.imag)) < 0.01 for line in lines)
                == 1
            )
    distinct = {
        np.round(centre, 1)
        for gon in gons
        for centre in (corners(gon) + np.roll(corners(gon), 1)) / 2
    }
    assert sum(line.length for line in lines) == pytest.approx(70 * len(distinct), abs=0.1)
    assert len(lines) <= 16


def test_art_keeps_out_of_the_rim_and_no_two_gons_are_alike(kitgen):
    kitgen(f"{TILES} -o t.svg --backs none")
    arts = set()
    for gon in Svg("t-1.svg").by_class("gon") + Svg("t-2.svg").by_class("gon"):
        inside = shapely.Polygon(xy(corners(gon))).buffer(-1.49)
        assert inside.contains(shapely.MultiPoint(xy(np.concatenate(contours(gon)[1:]))))
        arts.add(
            tuple(np.round(np.abs(np.concatenate(contours(gon)[2:9]) - corners(gon).mean()), 1))
        )
    assert len(arts) == 42


def test_belts_reach_the_middle_of_their_sides_and_red_edges_show_in_grey(kitgen):
    deck = kitgen(f"{TILES} --gons 18 -o t.svg -o t.pdf --json").json["deck"]
    picture = np.asarray(pictures("t.pdf", 254, [0])[0]).astype(int)  # ten pixels to the millimetre

    def colours(at):
        return picture[(at.imag * 10).astype(int), (at.real * 10).astype(int)]

    for gon in Svg("t-1.svg").by_class("gon"):
        facts, at = facts_of(gon, deck), corners(gon)
        for side in range(3):
            a, b = at[(side + 1) % 3], at[(side + 2) % 3]
            inward = (at.mean() - (a + b) / 2) / abs(at.mean() - (a + b) / 2)
            red, green, blue = np.median(
                colours(a + (b - a) * np.linspace(0.44, 0.56, 30) + 1.8 * inward), axis=0
            )
            assert (red > green > blue) == (side in facts["asteroid_sides"])
            grey = colours(a + (b - a) * np.linspace(0.22, 0.38, 60) + 2.8 * inward) @ (
                0.299,
                0.587,
                0.114,
            )
            assert (grey.mean() > 110) == facts["red"]


def test_low_ink_takes_at_most_a_quarter(kitgen):
    def ink(style):
        kitgen(f"{TILES} --backs none --ink {style} -o t.pdf")
        return sum((255 - np.asarray(picture)).sum() for picture in pictures("t.pdf"))

    assert ink("low") <= ink("full") / 4


@pytest.mark.parametrize("build", ["flap", "pair", "dots"])
def test_backs_are_all_alike(kitgen, build):
    kitgen(f"{TILES} --build {build} -o t.svg")
    backs = Svg("t-2.svg").by_class("back") + Svg("t-4.svg").by_class("back")
    radii = np.array(
        [np.abs(np.concatenate(contours(back)) - corners(back).mean()) for back in backs]
    )
    assert len(backs) == 42 and np.ptp(radii, axis=0).max() < 0.01


def assert_behind(faces, backs, seen_from_front):
    assert len(faces) == len(backs) > 0
    for face, back in zip(faces, backs, strict=True):
        assert (
            max(np.abs(seen_from_front(corners(back)) - corner).min() for corner in corners(face))
            < 0.01
        )


@pytest.mark.parametrize(
    ("flip", "offset"), [("long", 0), ("short", 0), ("long", 1.5 - 2j), ("short", -1 + 0.5j)]
)
def test_duplex_backs_line_up_with_faces_on_full_and_part_filled_sheets(kitgen, flip, offset):
    line = f"{PLACES} --gons 26 --backs duplex --flip {flip} --offset {offset.real} {offset.imag}"
    kitgen(f"{line} -o t.svg -o t.pdf")
    turned = {
        "long": lambda z: 210 - (z - offset).conj(),
        "short": lambda z: (z - offset).conj() + 297j,
    }[flip]
    for front in (1, 3):
        assert_behind(
            Svg(f"t-{front}.svg").by_class("gon"),
            Svg(f"t-{front + 1}.svg").by_class("back"),
            turned,
        )
    with pikepdf.open("t.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == f"/DuplexFlip{flip.title()}Edge"
    assert min(map(ink_margin, pictures("t.pdf"))) >= 6.7


def test_in_a_duplex_kit_nothing_lands_on_the_back_of_a_cut_sheet(kitgen):
    kitgen("entagon --gons 18 --backs duplex --only tiles,tokens,rules -o k.pdf")
    texts = pdf_texts("k.pdf")
    assert "Tokens, ships" in texts[2] and texts[3] == ""


@pytest.mark.parametrize("paper", ["A4", "Letter", "A3"])
def test_folded_backs_land_on_their_faces(kitgen, paper):
    kitgen(f"{PLACES} --backs fold --paper {paper} -o t.svg")
    svg = Svg("t-1.svg")
    a, b = corners(svg.by_id("fold"))
    assert_behind(
        svg.by_class("gon"),
        svg.by_class("back"),
        lambda z: a + ((z - a) / (b - a)).conj() * (b - a),
    )


def test_a_printer_that_shrinks_one_axis_prints_true_gons(kitgen):
    kitgen(f"{PLACES} --scale 98 100.5 -o t.svg")
    for gon in Svg("t-1.svg").by_class("gon"):
        printed = corners(gon).real * 0.98 + 1.005j * corners(gon).imag
        assert np.abs(printed - np.roll(printed, 1)) == pytest.approx([70] * 3, abs=0.01)


def test_after_the_kerf_gons_and_pockets_are_true(kitgen):
    kitgen(f"{PLACES} --gons 10 --kerf 0.4 --pockets --build pair --backs none -o t.svg")
    svg = Svg("t-1.svg")
    burnt = shapely.MultiLineString(cut_lines(svg)).buffer(0.2, join_style="mitre")
    pieces = [shapely.Polygon(ring) for ring in burnt.interiors]
    assert [piece.length / 3 for piece in pieces] == pytest.approx([70] * 10, abs=0.02)
    holes = [
        part
        for part in contours(Svg("t-2.svg").by_id("cut"))
        if np.ptp(part.real) < 10 > np.ptp(part.imag)
    ]
    assert [np.ptp(hole.real) + 0.4 for hole in holes] == pytest.approx([5.1] * 70, abs=0.01)


@pytest.mark.parametrize(
    "flags", ["", "--registration", "--backs fold", "--side 45 --paper Letter", "--paper A5"]
)
def test_nothing_else_lies_on_a_gon(kitgen, flags):
    kitgen(f"{PLACES} --gons 60 {flags} -o t.svg")
    for svg in (Svg("t-1.svg"), Svg("t-2.svg")):
        pieces = svg.by_class("gon") + svg.by_class("back")
        own = {path for piece in pieces for path in paths(piece)}
        furniture = [
            shapely.MultiPoint(xy(points(path))).convex_hull
            for path in paths(svg.by_id("engrave"))
            if path not in own
            and path not in paths(svg.by_id("registration") if "regis" in flags else svg.root[0])
        ]
        triangles = [shapely.Polygon(xy(corners(piece))) for piece in pieces]
        assert shapely.union_all(triangles).distance(shapely.GeometryCollection(furniture)) > 1
        assert all(a.intersection(b).area < 0.2 for a, b in combinations(triangles, 2))
        assert (svg.by_id("registration") is not None) == ("regis" in flags)


def test_cutting_files_have_named_layers_and_only_plain_paths(kitgen):
    kitgen(f"{TILES} --pick 1,2,9 --backs fold --ink low -o t.svg -o t.dxf")
    svg, dxf = Svg("t.svg"), ezdxf.readfile("t.dxf")
    assert svg.root.get("viewBox") == "0 0 210 297" and svg.size == (210, 297)
    assert [layer.get("id") for layer in svg.root if layer.tag.endswith("}g")] == [
        "engrave",
        "magnets",
        "fold",
        "cut",
    ]
    assert {element.tag.split("}")[1] for element in svg.root.iter()} <= {
        "svg",
        "title",
        "desc",
        "defs",
        "g",
        "path",
    }
    assert not any("transform" in element.attrib for element in svg.root.iter())
    assert dxf.units == ezdxf.units.MM and not dxf.audit().has_errors
    assert {entity.dxf.layer for entity in dxf.modelspace()} == {
        "CUT",
        "FOLD",
        "ENGRAVE",
        "MAGNETS",
    }
    cuts = [
        np.array([complex(x, 297 - y) for x, y in line.get_points("xy")])
        for line in dxf.modelspace().query("*[layer=='CUT']")
    ]
    assert np.abs(np.concatenate(cuts) - np.concatenate(contours(svg.by_id("cut")))).max() < 0.005


def test_a_picked_gon_is_the_same_gon(kitgen):
    kitgen(f"{TILES} --backs none -o deck.json -o all.svg")
    kitgen("print deck.json --pick 3,17 -o two.svg")
    two = Svg("two.svg")
    assert [gon.get("id") for gon in two.by_class("gon")] == ["gon-3", "gon-17"]
    first, again = (
        np.abs(np.concatenate(contours(gon)) - corners(gon).mean())
        for gon in (Svg("all-1.svg").by_id("gon-17"), two.by_id("gon-17"))
    )
    assert np.abs(first - again).max() < 0.01

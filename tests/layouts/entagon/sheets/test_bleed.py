from pathlib import Path

import numpy as np
import pikepdf
import pytest
import shapely
from ink import MM, Svg, paths, pictures, points, polyline, xy
from ink import as_cubics as cubics

KIT = "entagon --seed 1 --pick 1,2,4,14 --only tiles,tokens"


def outlines(svg):
    for path in paths(svg.by_id("cut")):
        if path.get("d").endswith("Z"):
            at = points(path)
            yield shapely.Polygon(xy(polyline(cubics(at)) if "C" in path.get("d") else at))


@pytest.mark.parametrize("build", ["flap", "bands", "printed"])
def test_pieces_stand_apart_and_ink_runs_past_every_cut(kitgen, build):
    files = kitgen(f"{KIT} --build {build} --bleed 3mm -o t.pdf -o t.svg --json").json["files"]
    sheets = [Svg(name) for name in files if name.endswith("svg")]
    for svg, picture in zip(sheets, pictures("t.pdf", 127), strict=True):
        pieces = list(outlines(svg))
        assert pieces
        first, second = shapely.STRtree(pieces).query(pieces, "dwithin", 5.99)
        assert (first == second).all()
        is_inked = np.asarray(picture).min(axis=2) < 245
        for piece in pieces:
            ring = piece.buffer(2.6).exterior.interpolate(np.linspace(0, 1, 200), normalized=True)
            x, y = ((shapely.get_coordinates(ring) + 3) * 5).astype(int).T
            assert is_inked[y, x].mean() > 0.9  # but for the ticks


def test_a_white_outline_lies_just_outside_a_dark_gon(kitgen):
    kitgen("entagon --seed 1 --pick 1 --only tiles --bleed 3mm -o t.pdf -o t.svg")
    (gon,) = outlines(Svg(min(Path().glob("t*.svg"))))
    lightness = np.asarray(pictures("t.pdf", 254)[0]).min(axis=2)

    def share_of_white(beyond):
        ring = gon.buffer(beyond).exterior.interpolate(np.linspace(0, 1, 200), normalized=True)
        x, y = ((shapely.get_coordinates(ring) + 3) * 10).astype(int).T
        return (lightness[y, x] > 160).mean()

    assert share_of_white(0.25) > 0.9
    assert share_of_white(-0.25) < 0.05


def test_every_page_has_its_boxes_and_gons_keep_their_size(kitgen):
    kitgen(f"{KIT} --bleed 0.125in --paper Letter -o t.pdf -o t.svg")
    with pikepdf.open("t.pdf") as pdf:
        for page in pdf.pages:
            trim, bleed, media = (
                MM * np.array([*page.obj[box]], float)
                for box in ("/TrimBox", "/BleedBox", "/MediaBox")
            )
            assert trim[2:] - trim[:2] == pytest.approx([215.9, 279.4], abs=0.01)
            assert bleed - trim == pytest.approx([-3.175, -3.175, 3.175, 3.175], abs=0.01)
            assert media == pytest.approx(bleed)
    assert [gon.length / 3 for gon in outlines(Svg("t-1.svg"))] == pytest.approx([70] * 4, abs=0.01)


def test_a_bleed_out_of_range_is_refused_and_a_cricut_says_that_it_has_its_own(kitgen, refused):
    assert "0 to 6.5 mm" in refused(f"{KIT} --bleed 3cm")
    line = "entagon --seed 1 --pick 1 --cutter cricut --bleed 3 -o t.pdf"
    assert "--bleed is unused" in kitgen(line).err

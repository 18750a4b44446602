from itertools import pairwise

import numpy as np
import pytest
import shapely
from ink import Svg, contours, pdf_texts, pictures, xy
from printed_marks import Sheets


def strokes(svg, layer):
    """A layer's lines, parted wherever they meet another."""
    if svg.by_id(layer) is None:
        return []
    lines = [xy(np.array(pair)) for part in contours(svg.by_id(layer)) for pair in pairwise(part)]
    return list(shapely.linestrings(lines))


def scissor_cuts(svg):
    """On a sheet of gons every line counts for each gon that it passes. Tokens go by strips."""
    lines = strokes(svg, "cut")
    if svg.by_class("gon"):
        long = [line for line in lines if line.length > 50]
        return len(lines) - len(long) + sum(round(line.length / 97.7) for line in long)
    pieces = shapely.get_parts(shapely.node(shapely.MultiLineString(lines)))
    ends = [shapely.get_coordinates(piece) for piece in pieces]
    steps = [pair for at in ends for pair in pairwise(at)]
    levels = {round(start[1], 1) for start, end in steps if abs(start[1] - end[1]) < 0.01}
    return len(levels) + sum(abs(start[1] - end[1]) > 0.01 for start, end in steps)


@pytest.mark.parametrize(("players", "paper"), [(2, "A4"), (4, "A4"), (4, "Letter")])
def test_a_short_deck_takes_at_most_an_hour_and_no_longer_than_its_guide_says(
    kitgen, players, paper
):
    line = f"entagon --build bands --length short --players {players} --paper {paper} --ink low"
    report = kitgen(f"{line} --only tiles,tokens -o b.svg --json").json
    sheets = [Svg(file) for file in report["files"]]
    folds = sum(len(strokes(svg, "fold")) for svg in sheets)
    assert folds == 3 * len(report["deck"]) + 4
    minutes = (5 * sum(map(scissor_cuts, sheets)) + 4 * folds) / 60
    kitgen(f"{line} --only guide -o g.pdf")
    said = int(pdf_texts("g.pdf")[0].split("About ")[1].split(" minutes")[0])
    assert 30 < minutes <= said <= 60
    needs = " ".join(item["item"] for item in report["shopping_list"])
    assert not any(word in needs for word in ("glue", "tape", "magnet", "putty"))


@pytest.mark.parametrize("side", [40, 70])
def test_a_ships_stem_fits_under_a_band_and_the_ship_lies_on_its_gon(kitgen, side):
    sheets = Sheets(kitgen, f"--build bands --side {side}")
    tokens = next(page for page in sheets.pages if page.by_class("ship"))
    widths = [fold.length for fold in strokes(tokens, "fold")]
    assert len(widths) == 4 and max(widths) < sheets.folds[0].length - 4
    half, bottom = max(widths) / 2, -sheets.inradius + 0.02
    assert sheets.piece.contains(shapely.box(-half, bottom, half, bottom + 2 * half))


def test_nothing_on_a_tab_or_a_patterned_back_tells_two_gons_apart(kitgen):
    kitgen("entagon --build bands --backs duplex --only tiles --gons 10 --seed 1 -o b.svg -o b.pdf")
    for gon in Svg("b-1.svg").by_class("gon"):
        ground, *art = contours(gon)
        assert shapely.Polygon(xy(ground)).contains(shapely.MultiPoint(xy(np.concatenate(art))))
    (picture,) = pictures("b.pdf", 508, [1])  # twenty pixels to the millimetre, for thin lines
    grey = np.asarray(picture.convert("L"), float)
    spots = np.random.default_rng(1).uniform(-0.17, 0.17, (2000, 2)).view(complex)[:, 0]
    seen = []
    for back in Svg("b-2.svg").by_class("back"):
        corners = contours(back)[0]
        for corner in corners:
            at = 20 * (corners.mean() + 2 * spots * (corner - corners.mean()))
            seen.append(grey[at.imag.astype(int), at.real.astype(int)])
    assert np.corrcoef(seen).min() > 0.85 and np.std(seen[0]) > 60

"""The built-in outlines, the letters, and the pictures behind a curve that fills them."""

import io
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
import shapely
from kitgen.generator.entanglement.outline import Outline
from kitgen.generator.entanglement.shapes import SHAPE_NAMES, shape_named
from kitgen.generator.errors import GameError
from kitgen.layouts.entanglement.drawing import CURVE, CURVE_DOT_MM
from kitgen.layouts.entanglement.letters import letter_outline
from kitgen.layouts.entanglement.silhouettes import silhouette
from kitgen.print import Page, PrintError, to_png
from kitgen.print.monochrome import in_black
from kitgen.print.page import Path, leaves
from PIL import Image

FRAME = (192, 226)
FRAME_AREA = FRAME[0] * FRAME[1]
DPI = 20
RING = Outline.around(shapely.Point(0, 0).buffer(5) - shapely.Point(1, 0).buffer(2))
PICTURES = [*SHAPE_NAMES, "7", "Ä", "10", ""]


@cache
def fitted(name):
    if not name:
        return RING.fitted(*FRAME)
    return (shape_named if name in SHAPE_NAMES else letter_outline)(name).fitted(*FRAME)


@cache
def picture(name, is_black=False):
    outline = fitted(name)
    return Page(outline.width, outline.height, tuple(silhouette(outline, is_black)))


def share_wider_than(area, width):
    return area.simplify(0.2).buffer(-width / 2).buffer(width / 2).area / area.area


def points_of(paths):
    return np.array([at for path in paths for contour in path.contours for at in contour.points])


@pytest.mark.parametrize("name", SHAPE_NAMES)
def test_a_built_in_outline_is_one_plump_ring(name):
    outline = fitted(name)
    (ring,), (body,) = outline.rings, outline.parts
    assert outline.name == name
    assert len(ring) <= 400
    assert shapely.box(0, 0, outline.width, outline.height).contains(body)
    assert body.area / FRAME_AREA >= (0.45 if name == "star" else 0.55)
    assert body.buffer(-55 / 2).geom_type == "Polygon"  # no neck parts it
    assert share_wider_than(body, 45) > 0.94


@pytest.mark.parametrize("name", ["dog", "", None, ["cat"]])
def test_an_unknown_shape_is_refused_with_the_choices(name):
    with pytest.raises(GameError, match="fir-tree"):
        shape_named(name)


@pytest.mark.parametrize("is_black", [False, True])
@pytest.mark.parametrize("name", PICTURES)
def test_ink_stays_within_the_picture(name, is_black):
    outline = fitted(name)
    paths = list(leaves(picture(name, is_black).shapes))
    assert paths
    for path in paths:
        assert isinstance(path, Path)  # no words
        assert not path.dash
        points, pen = points_of([path]), path.width / 2 if path.stroke else 0
        assert min(points.real.min(), points.imag.min()) >= pen - 1e-6
        assert points.real.max() <= outline.width - pen + 1e-6
        assert points.imag.max() <= outline.height - pen + 1e-6


@pytest.mark.parametrize("name", PICTURES)
def test_the_curve_stands_out_everywhere_in_grey(name):
    outline = fitted(name)
    grey = np.asarray(Image.open(io.BytesIO(to_png(picture(name), DPI))).convert("L")) / 255
    y, x = (np.indices(grey.shape) + 0.5) * outline.width / grey.shape[1]
    under_curve = grey[shapely.contains_xy(outline.parts[0].buffer(-1.5), x, y)]
    curve = np.asarray(Image.new("RGB", (1, 1), CURVE).convert("L")).item() / 255
    assert under_curve.min() > curve + 0.12
    assert 0.88 < under_curve.mean() < 0.97  # little ink, yet a tint


@pytest.mark.parametrize(("name", "factor"), [("pumpkin", 3), ("island", 0.47), ("10", 1)])
def test_in_black_only_lines_finer_than_the_dots_lie_on_the_body(name, factor):
    outline = fitted(name).scaled(factor)
    body = outline.parts[0].buffer(-0.3)
    page = in_black(Page(outline.width, outline.height, tuple(silhouette(outline, True))))
    paths = list(leaves(page.shapes))
    blank = max(k for k, path in enumerate(paths) if path.fill == "#ffffff" and not path.stroke)
    *features, rim = paths[blank + 1 :]
    assert bool(features) == (factor >= 1)  # they would crowd a small board
    assert all(path.fill == "#ffffff" and path.width < CURVE_DOT_MM for path in features)
    assert (rim.stroke, rim.fill) == ("#000000", None)
    points = points_of([rim])
    assert not shapely.contains_xy(body, points.real, points.imag).any()


@pytest.mark.parametrize("factor", [0.47, 3])
def test_the_details_scale_with_the_outline(factor):
    outline = fitted("cat")
    usual, scaled = (points_of(leaves(silhouette(outline.scaled(by)))) for by in (1, factor))
    assert abs(scaled).max() == pytest.approx(abs(usual).max() * factor, rel=1e-3)


def test_a_stranger_with_a_built_in_name_gets_the_plain_tint():
    assert silhouette(replace(RING, name="cat")) == silhouette(RING)


@pytest.mark.parametrize("text", "148AGWe")
def test_a_letter_is_fat_and_keeps_its_counters(text):
    (body,) = fitted(text).parts
    assert len(body.interiors) == (2 if text == "8" else text in "4Ae")
    for counter in body.interiors:
        assert not shapely.Polygon(counter).buffer(-9).is_empty
    assert share_wider_than(body, 56) > (0.75 if text == "W" else 0.9)


@pytest.mark.parametrize(("text", "parts"), [("i", 2), ("Ñ", 2), ("N\u0303", 2), ("Ä", 3)])
def test_accents_are_further_parts(text, parts):
    assert len(letter_outline(text).parts) == parts


@pytest.mark.parametrize(("text", "counters"), [("10", 1), ("11", 0), ("12", 0), ("40", 2)])
def test_two_digits_are_joined_widely_enough_for_a_curve(text, counters):
    outline = fitted(text)
    (body,) = outline.parts
    assert outline.name == text
    assert len(body.interiors) >= counters
    widest = max(shapely.get_parts(body.buffer(-15)), key=lambda part: part.area)
    assert widest.buffer(15).area > 0.9 * body.area


@pytest.mark.parametrize("text", ["", " ", "?", "AB", "1A", "100", "猫", "²", 7, None])
def test_other_text_is_refused(text):
    with pytest.raises(PrintError) as refusal:
        letter_outline(text)
    assert refusal.value.option == "shape"

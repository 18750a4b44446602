"""The shape in a picture is what a person sees there, or else the picture is refused."""

import io

import numpy as np
import pytest
import shapely
from kitgen.app.files.drawings.limits import DrawingError
from kitgen.app.files.photo_shapes import outline_in
from photographing import evenly, snap, traits_of
from PIL import Image, ImageDraw, ImageFont, ImageOps
from shapely.affinity import scale, translate

# In millimetres on a page.
FINGERS = (
    [(72, 205), (32, 160)],
    [(77, 150), (64, 86)],
    [(100, 150), (100, 72)],
    [(121, 150), (134, 82)],
    [(137, 165), (166, 114)],
)
PALM = shapely.Polygon(
    [(67, 146), (132, 142), (148, 168), (147, 205), (135, 242), (77, 242), (60, 205)]
)
LIMBS = shapely.union_all([PALM, shapely.MultiLineString(FINGERS).buffer(9.5)])
STAR = shapely.Polygon(
    [
        (105 + radius * np.sin(step * np.pi / 5), 150 - radius * np.cos(step * np.pi / 5))
        for step, radius in enumerate((80, 42) * 5)
    ]
)
HOUSE = shapely.Polygon([(40, 250), (40, 130), (105, 70), (170, 130), (170, 250)])
RING = shapely.Point(105, 150).buffer(70) - shapely.Point(105, 150).buffer(30)


def points_of(line):
    return shapely.get_coordinates(line) @ (1, 1j)


def hand(wrist=255):
    """Its area, and the line that is traced round it, which is open at the `wrist`."""
    area = (LIMBS | shapely.box(76, 220, 136, wrist)).buffer(2).buffer(-2)
    line = shapely.line_merge(area.exterior & shapely.box(0, 0, 210, wrist - 0.5))
    return area & shapely.box(0, 0, 210, 294), evenly(points_of(line))


def photo(strokes=(), filled=(), seed=0, **traits):
    return snap(list(strokes), traits_of(seed, **traits), seed, 1.9, filled)[0]


def graphic(area, colour, ground, kind="PNG"):
    image = Image.new("RGBA", (630, 891), ground)
    for ring, paint in ((area.exterior, colour), *((hole, ground) for hole in area.interiors)):
        ImageDraw.Draw(image).polygon((3 * shapely.get_coordinates(ring)).ravel().tolist(), paint)
    file = io.BytesIO()
    image.convert("RGBA" if kind == "PNG" else "RGB").reduce(2).save(file, kind)
    return Image.open(file)


def mismatch(image, expected):
    """The share of `expected` that differs, at the same size and place."""
    (part,) = outline_in(image).parts
    assert len(part.interiors) == len(expected.interiors)
    factor = (expected.area / part.area) ** 0.5
    part = scale(part, factor, factor)
    part = translate(part, *np.subtract(expected.centroid.coords[0], part.centroid.coords[0]))
    return (part ^ expected).area / expected.area


@pytest.mark.parametrize(
    ("area", "colour", "ground", "kind"),
    [
        (STAR, "black", "white", "JPEG"),
        (RING, "red", "gold", "JPEG"),
        (STAR, "white", "navy", "PNG"),
        (RING, "white", (0, 0, 0, 0), "PNG"),
    ],
)
def test_a_logo_gives_its_shape_on_any_ground(area, colour, ground, kind):
    assert mismatch(graphic(area, colour, ground, kind), area) < 0.03


def test_the_words_under_a_logo_and_the_tile_behind_it_are_left_out():
    image = graphic(STAR, "white", "navy")
    ImageDraw.Draw(image).text((60, 340), "Star Club", "white", font_size=46)
    assert mismatch(ImageOps.expand(image, 30, "white"), STAR) < 0.03


@pytest.mark.parametrize("wrist", [255, 320], ids=["on the page", "off the page"])
def test_a_traced_hand_is_closed_at_the_wrist_and_seen_from_above(wrist):
    area, line = hand(wrist)
    traits = {"pen": "biro", "paper": "ruled", "shadow": "hard", "table": "oak", "slant": 30}
    assert mismatch(photo([line], name=wrist < 297, **traits), area) < 0.15


def test_sides_drawn_with_a_ruler_are_not_taken_for_the_rules_of_the_paper():
    line = evenly(points_of(HOUSE.exterior))
    assert mismatch(photo([line], seed=2, pen="felt", paper="plain", table="oak"), HOUSE) < 0.06


def test_a_silhouette_is_told_from_a_shadow_and_from_the_table():
    traits = {"pen": "felt", "colour": "black", "shadow": "hard", "table": "walnut"}
    assert mismatch(photo(filled=[points_of(STAR.exterior)], seed=3, **traits), STAR) < 0.08


def writing():
    image = Image.new("RGB", (600, 800), "white")
    words = "The quick brown fox jumps over it\n" * 20
    ImageDraw.Draw(image).text((40, 40), words, "black", ImageFont.load_default(30))
    return image


def clutter():
    colours = np.random.default_rng(0).integers(0, 255, (9, 12, 3), np.uint8)
    return Image.fromarray(colours).resize((400, 300))


def wave():
    along = np.linspace(0, 1, 400)
    return photo([30 + 150 * along + 150j + 50j * np.sin(9 * along)], pen="felt", paper="plain")


NO_SHAPE = {
    "blank": lambda: Image.new("RGB", (300, 200), "white"),
    "clear": lambda: Image.new("RGBA", (300, 200)),
    "one pixel": lambda: Image.new("RGB", (1, 1)),
    "an empty page": lambda: photo(seed=6, paper="ruled", table="white"),
    "an open line": wave,
    "writing": writing,
    "clutter": clutter,
}


@pytest.mark.parametrize("name", NO_SHAPE)
def test_a_picture_with_no_clear_figure_is_refused_with_what_to_bring(name):
    with pytest.raises(DrawingError) as caught:
        outline_in(NO_SHAPE[name]())
    assert "one figure on a plain background" in caught.value.way_out

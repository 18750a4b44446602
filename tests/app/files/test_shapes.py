"""The shape in an SVG file is what a person sees there."""

import base64
import io
import math

import numpy as np
import pytest
import resvg_py
import shapely
from kitgen.app.errors import InputError
from kitgen.app.files.drawings import read_outline, rendering
from PIL import Image, ImageDraw
from shapely.affinity import translate

SQUARE = '<rect x="10" y="10" width="60" height="60"/>'
TRIANGLE = '<path d="M50 10 90 90H10z"/>'
DISC = '<circle cx="50" cy="50" r="40" fill="teal"/>'
PAGE = '<rect width="100" height="100" fill="{}"/>'
GRADIENT = '<linearGradient id="g"><stop stop-color="red"/>{}</linearGradient>'
TO_BLUE = GRADIENT.format('<stop offset="1" stop-color="blue"/>')
RULES = "".join(f'<path d="M0 {y}H100M{y} 0V100" stroke="#9cf"/>' for y in range(5, 99, 9))
A_SQUARE = shapely.box(0, 0, 60, 60)
A_TRIANGLE = shapely.Polygon([(40, 0), (80, 80), (0, 80)])
A_DISC = shapely.Point(40, 40).buffer(40)


@pytest.fixture(autouse=True)
def few_pixels(monkeypatch):
    monkeypatch.setattr(rendering, "PIXELS", 300)


def svg(body, page='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {page}>{body}</svg>'.encode()


def assert_shows(data, expected):
    (part,) = read_outline(data, "a.svg").parts
    part = translate(part, *np.subtract(expected.centroid.coords[0], part.centroid.coords[0]))
    assert (part ^ expected).area < 0.04 * expected.area
    assert len(part.interiors) == len(expected.interiors)


def embedded(picture):
    file = io.BytesIO()
    picture.save(file, "PNG")
    link = "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()
    return f'<image width="100" height="100" href="{link}"/>'


SEEN = {
    "plain": (SQUARE, A_SQUARE),
    "as large as the page": (PAGE.format("red"), shapely.box(0, 0, 100, 100)),
    "white on black": (PAGE.format("#000") + f'<g fill="#fff">{TRIANGLE}</g>', A_TRIANGLE),
    "white on nothing": (f'<g fill="#fff">{TRIANGLE}</g>', A_TRIANGLE),
    "cut out of the page": ('<path d="M0 0h100v100H0zM10 10v60h60V10z"/>', A_SQUARE),
    "on a gradient": (TO_BLUE + PAGE.format("url(#g)") + TRIANGLE, A_TRIANGLE),
    "on sky and grass": (
        PAGE.format("skyblue") + '<rect y="70.1" width="100" height="30" fill="green"/>' + DISC,
        A_DISC,
    ),
    "on squared paper": (RULES + TRIANGLE, A_TRIANGLE),
    "in a frame": (
        '<rect x="1" y="1" width="98" height="98" rx="6" fill="#ffc" stroke="red"/>' + TRIANGLE,
        A_TRIANGLE,
    ),
    "a scrap off the page": (TRIANGLE + '<rect x="120" width="200" height="99"/>', A_TRIANGLE),
    "all off the page": (f'<g transform="translate(-500)">{TRIANGLE}</g>', A_TRIANGLE),
    "a marker": (
        '<marker id="m" markerWidth="2" refY="1" markerHeight="2" orient="auto">'
        '<path d="M0 0 1 1 0 2z"/></marker>'
        '<path d="M50 90V50" stroke="red" stroke-width="30" marker-end="url(#m)"/>',
        shapely.box(15, 30, 45, 70) | shapely.Polygon([(0, 30), (30, 0), (60, 30)]),
    ),
    "transform-origin": (
        '<path d="M10 10H90L50 90z" transform="rotate(180)" transform-origin="50 50"/>'
        '<rect x="40" y="60" width="20" height="20"/>',
        A_TRIANGLE,
    ),
    "a clip by shares": (
        '<clipPath id="c" clipPathUnits="objectBoundingBox"><path d="M.5 0 1 1H0z"/></clipPath>'
        '<rect x="10" y="10" width="80" height="80" clip-path="url(#c)"/>',
        A_TRIANGLE,
    ),
    "a nested page": ('<svg width="60" height="60"><circle r="99"/></svg>', A_SQUARE),
    "a gradient that ends in nothing": (
        GRADIENT.format('<stop offset=".75"/><stop offset=".75" stop-opacity="0"/>')
        + '<rect width="80" height="60" fill="url(#g)"/>',
        A_SQUARE,
    ),
    "a near-white cut-out": (
        DISC + '<circle cx="50" cy="50" r="15" fill="#fafafa"/>',
        A_DISC - shapely.Point(40, 40).buffer(15),
    ),
    "white among colours": (
        DISC + '<circle cx="50" cy="60" r="20" fill="#fff"/><path d="M40 20h20l-9 15" fill="red"/>',
        A_DISC,
    ),
    "an eye": (DISC + '<circle cx="40" cy="40" r="5" fill="#fff"/>', A_DISC),
    "an arch is no background": (
        '<path d="M2 98V22A20 20 0 0 1 22 2H78A20 20 0 0 1 98 22V98z"/>'
        '<circle cx="40" cy="40" r="5" fill="#fff"/>',
        shapely.box(20, 20, 76, 76).buffer(20) | shapely.box(0, 20, 96, 96),
    ),
    "an outline": (
        '<circle cx="50" cy="50" r="37" fill="none" stroke="red" stroke-width="6"/>',
        A_DISC,
    ),
    "an outline with a gap": (
        '<path d="M44 10H70V70H10V10H38" fill="none" stroke="red" stroke-width=".4"/>',
        A_SQUARE,
    ),
    "a box and its lid": ('<path d="M9 9h60v15H9zM9 29h60v40H9z"/>', A_SQUARE),
    "invalid values": (
        '<g stroke-width="20"><path d="M10 40H70" stroke="red" stroke-width="null" fill="null" '
        'transform="null" opacity="undefined"/></g>',
        shapely.box(0, 0, 60, 20),
    ),
}


@pytest.mark.parametrize("name", SEEN)
def test_the_shape_is_what_a_person_sees(name):
    body, expected = SEEN[name]
    assert_shows(svg(body), expected)


@pytest.mark.parametrize("page", ["", 'viewBox="-900 -900 2000 2000"', 'width="9in" height="5in"'])
def test_a_shape_is_as_exact_on_any_page(page):
    assert_shows(svg(TRIANGLE, page), A_TRIANGLE)


def test_far_parts_stay_apart_and_legs_are_not_webbed():
    body = '<path d="M5 5H60V90H45V50H37V90H5z" fill="none" stroke="red" stroke-width=".4"/>'
    large, small = read_outline(svg(body + '<circle cx="88" cy="20" r="9"/>'), "a.svg").parts
    assert large.area == pytest.approx(55 * 85 - 8 * 40, rel=0.04)
    assert small.area == pytest.approx(81 * math.pi, rel=0.06)


def test_a_photo_is_left_out_and_a_cut_out_picture_is_a_shape():
    photo = embedded(Image.linear_gradient("L"))
    assert_shows(svg(photo + TRIANGLE), A_TRIANGLE)
    with pytest.raises(InputError, match="only a photo"):
        read_outline(svg(photo), "a.svg")
    cut_out = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(cut_out).ellipse((40, 40, 360, 360), "red")
    assert_shows(svg(embedded(cut_out)), A_DISC)


@pytest.mark.parametrize(
    "link",
    [
        '<image href="{path}" width="100" height="100"/>',
        '<image xmlns:a="http://www.w3.org/1999/xlink" a:href="{name}" width="100" height="100"/>',
        '<image href="#{name}" width="100" height="100"/>',
        '<filter id="f"><feImage href="{path}"/></filter>'
        '<rect width="100" height="100" filter="url(#f)"/>',
    ],
)
def test_no_linked_file_is_loaded(link, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("disc.svg", "#disc.svg"):
        (tmp_path / name).write_bytes(svg(DISC))
    link = link.format(path=tmp_path / "disc.svg", name="disc.svg")
    unguarded = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg(link).decode())))
    assert np.asarray(unguarded)[50, 50, 3] == 255  # left to itself, resvg loads it
    assert_shows(svg(link + TRIANGLE), A_TRIANGLE)


def markers(levels):
    zigzag = '<path d="M0 0' + " 1 1 0 1" * 10 + '" stroke="red" marker-mid="url(#m{})"/>'
    nested = (f'<marker id="m{n}">{zigzag.format(n + 1)}</marker>' for n in range(levels))
    return "".join(nested) + zigzag.format(0)


@pytest.mark.parametrize(
    ("body", "limit", "value"),
    [
        (markers(9), "MOST_MEMORY", 50_000_000),
        (
            '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="999999"/></filter>'
            f'<g filter="url(#f)">{SQUARE}</g>',
            "MOST_SECONDS",
            0.2,
        ),
    ],
    ids=["memory", "time"],
)
def test_a_small_file_that_asks_for_endless_work_is_refused(body, limit, value, monkeypatch):
    monkeypatch.setattr(rendering, limit, value)
    with pytest.raises(InputError, match="too much detail"):
        read_outline(svg(body), "a.svg")


def test_an_intricate_shape_has_few_points(monkeypatch):
    monkeypatch.setattr(rendering, "PIXELS", 1000)
    turn = np.linspace(0, 2 * np.pi, 6000)
    rim = 50 + 50j + (44 + np.sin(110 * turn)) * np.exp(1j * turn)
    points = " ".join(f"{point.real:.3f},{point.imag:.3f}" for point in rim)
    outline = read_outline(svg(f'<polygon points="{points}"/>'), "a.svg")
    assert 200 < len(outline.rings[0]) <= 1500
    assert outline.width == pytest.approx(90, abs=0.5)

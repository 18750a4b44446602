"""Users' SVG files, read as strokes and as silhouettes."""

import gzip
import math
import random
import re
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
import shapely
from damage import damaged
from kitgen.app.errors import InputError
from kitgen.app.files.drawings import MOST_BYTES, paths, read_outline, read_strokes, rendering
from kitgen.app.files.drawings.paths import subpaths_of

LINE = '<path d="M10 10 20 30 40 10"/>'
LINE_POINTS = (10 + 10j, 20 + 30j, 40 + 10j)
TURN = np.linspace(0, 2 * np.pi, 241)
TREFOIL = 50 + 50j + 12 * np.exp(1j * TURN) + 26 * np.exp(-2j * TURN)
SQUARE = '<rect x="10" y="10" width="60" height="60"/>'
ILLUSTRATOR = """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns_ai "adobe">]>
<svg xmlns:i="&ns_ai;" viewBox="0 0 100 100"><style><![CDATA[
.st0{fill:none;stroke:#000} /* } */ g .st1, #gone{display:none} @media print{.st0{display:none}}
]]></style><switch><foreignObject requiredExtensions="&ns_ai;"><i:pgf/></foreignObject>
<g><path class="st0" d="M10 10 20 30 40 10"/><circle class="st0 st1" r="9"/></g></switch></svg>"""
FIGMA = """<svg width="100" height="100" fill="none"><g clip-path="url(#clip)">
<rect width="100" height="100" fill="white"/><path d="M10 10L20 30L40 10" stroke="black"/></g>
<defs><clipPath id="clip"><rect width="100" height="100"/></clipPath></defs></svg>"""


def svg(body):
    return f'<svg viewBox="0 0 100 100">{body}</svg>'.encode()


def strokes(body):
    return read_strokes(svg(body), "a.svg").strokes


def xy(points):
    return np.column_stack((np.real(points), np.imag(points)))


def path_data(*rings):
    return "".join("M" + " ".join(f"{x:.3f},{y:.3f}" for x, y in ring) + "Z" for ring in rings)


def crossings(stroke):
    points = xy(stroke)
    steps = shapely.linestrings(np.stack((points[:-1], points[1:]), axis=1))
    return shapely.STRtree(steps).query(steps, "crosses").shape[1] // 2


def distance(one, other):
    return shapely.LineString(xy(one)).hausdorff_distance(shapely.LineString(xy(other)))


def sides(centre, half_width):
    heading = np.gradient(centre)
    offset = 1j * half_width * heading / abs(heading)
    return centre + offset, (centre - offset)[::-1]


@pytest.mark.parametrize(
    ("body", "points"),
    [
        (
            '<path d="m1 1 2 0h1v2H1V2l-1-1.5.5.5"/>',
            (1 + 1j, 3 + 1j, 4 + 1j, 4 + 3j, 1 + 3j, 1 + 2j, 0.5j, 0.5 + 1j),
        ),
        ('<polygon points="0,0 4,0 4-3"/>', (0, 4, 4 - 3j, 0)),
        ('<rect x="1" width="2" height="3%"/>', (1, 3, 3 + 3j, 1 + 3j, 1)),
        ('<line x2="1in" y2="72pt"/>', (0, 96 + 96j)),
        (
            '<g transform="translate(-500)"><line x2="1" transform="rotate(90 1 0) scale(2)"/></g>',
            (-499 - 1j, -499 + 1j),
        ),
        ('<line y2="1" transform="matrix(1 0 0 2 3 4),skewX(45)"/>', (3 + 4j, 4 + 6j)),
        ('<svg x="5" width="20" height="10" viewBox="0 0 1 1"><line x2="1"/></svg>', (10, 20)),
        (
            '<symbol id="s" viewBox="0 0 1 1"><line x2="1"/></symbol>'
            '<use xlink:href="#s" y="2" width="8" height="8"/>',
            (2j, 8 + 2j),
        ),
        (
            '<line x2="1" stroke-width="2"/><line x1="1" x2="2" y2="1" stroke-width="3"/>',
            (0, 1, 2 + 1j),
        ),
    ],
)
def test_shapes_units_and_transforms(body, points):
    assert strokes(body) == (pytest.approx(points),)


@pytest.mark.parametrize(
    "body",
    [
        '<circle cx="9" cy="0" r="9"/>',
        '<ellipse cx="9" rx="9" ry="9"/>',
        '<path d="M0 0a1 1 0 0118 0A9 9 30 0 1 9 9a9 9 0 0 1-9-9z"/>',
        '<path d="M0 0A9 9 0 1 0 9-9 9 9 0 0 0 0 0"/>',
        '<path d="M0 0A9 9 0 1 1 0 1e-6z"/>',
    ],
)
def test_arcs_are_round_and_finely_flattened(body):
    (stroke,) = map(np.array, strokes(body))
    assert stroke[0] == stroke[-1]
    assert abs(np.diff(stroke)).sum() == pytest.approx(18 * math.pi, rel=1e-4)
    assert abs(abs((stroke[1:] + stroke[:-1]) / 2 - 9) - 9).max() < 18 / 20_000


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("M0 0c0 9 9 9 9 0s9-9 9 0", "M0 0C0 9 9 9 9 0C9-9 18-9 18 0"),
        ("M0 0q3 9 6 0s4 4 6 0", "M0 0C2 6 4 6 6 0C6 0 10 4 12 0"),
        ("M0 0q3 9 6 0t6 0", "M0 0C2 6 4 6 6 0C8-6 10-6 12 0"),
    ],
)
def test_smooth_curves_mirror_their_handles(short, long):
    assert distance(*(strokes(f'<path d="{data}"/>')[0] for data in (short, long))) < 1e-3


@pytest.mark.parametrize(
    "data",
    [
        ILLUSTRATOR.encode(),
        ILLUSTRATOR.encode("utf-16"),
        ("\n" + ILLUSTRATOR).encode("utf-8-sig"),
        FIGMA.encode(),
        gzip.compress(FIGMA.encode()),
        f"<svg><title>Ñot</title>{LINE}</svg>".encode("latin-1"),
        b'<s:svg><s:path d="M10 10 20 30 40 10"/></s:svg>',
        svg('<rect width="100%" height="100%" fill="#eee"/>' + LINE),
        svg('<path d="M1 1H99V99H1z" fill="none" stroke="red"/>' + LINE),
        svg("".join(f'<path d="M0 {y}H100M{y} 0V100"/>' for y in range(5, 99, 9)) + LINE),
        svg(f'<g opacity="0">{SQUARE}</g><g style="visibility:hidden">{SQUARE}</g>{LINE}'),
        svg(f"<defs>{SQUARE}</defs><marker>{SQUARE}</marker><text>Hi</text><image/>{LINE}"),
        svg(f'<g transform="scale(0 1)">{SQUARE}</g><g fill="none">{SQUARE}</g>{LINE}'),
        svg(SQUARE + LINE.replace("<path", '<path id="curve"')),
    ],
    ids=range(14),
)
def test_only_the_drawing_is_read_however_it_was_saved(data):
    assert read_strokes(data, "a.svg") == ((LINE_POINTS,), ())


@pytest.mark.parametrize("value", ["null", "undefined", "NaN", "1 2 x", "", "-1(2) scale(2)"])
def test_invalid_values_are_ignored_as_in_a_browser(value):
    keys = ["stroke-width", "fill", "stroke", "opacity", "stroke-opacity", "transform"]
    attributes = " ".join(f'{key}="{value}"' for key in keys)
    style = ";".join(f"{key}:{value}" for key in keys)
    body = LINE.replace("<path", f'<path {attributes} style="{style}"')
    body += f'<path d="{value}"/><circle r="{value}"/><use x="{value}"/>'
    data = svg(f'<g fill="none" stroke="red">{body}</g>')
    assert read_strokes(data, "a.svg") == ((LINE_POINTS,), ())


@pytest.mark.parametrize("error", ["L NaN 4 L 9 9", "H", "h z", "A1 1 0 0", "C1 2 3"])
def test_a_path_ends_at_its_first_error_as_in_a_browser(error):
    assert strokes(f'<path d="M10 10 20 30 40 10{error}"/>') == (LINE_POINTS,)


@pytest.mark.parametrize("data", ["L1 1 5 5", "S1 2 3 4", "h5", "z"])
def test_a_path_that_begins_with_no_move_is_ignored(data):
    assert strokes(f'<path d="{data}"/>{LINE}') == (LINE_POINTS,)


def test_an_arc_that_is_all_but_straight_is_a_line():
    assert strokes('<path d="M10 10 20 30A1e10 1e10 0 0 0 40 10"/>') == (LINE_POINTS,)


def test_other_files_are_never_loaded(tmp_path):
    other = tmp_path / "other.svg"
    other.write_bytes(svg(f'<g id="a">{SQUARE}</g>'))
    doctype = f'<!DOCTYPE svg [<!ENTITY other SYSTEM "{other.as_uri()}">]>'
    data = doctype.encode() + svg(f'&other;<use href="{other}#a"/>{LINE}')
    assert read_strokes(data, "a.svg").strokes == (LINE_POINTS,)


@pytest.mark.parametrize("paint", ['fill="#111"', "", 'fill="red" stroke="red"'])
def test_a_pressure_pens_outline_gives_its_centre_line(paint):
    centre = TREFOIL[:-5]
    outline = np.roll(np.concatenate(sides(centre, 0.8 + 0.4 * np.sin(5 * TURN[:-5]))), 77)
    (stroke,), doubts = read_strokes(svg(f'<path {paint} d="{path_data(xy(outline))}"/>'), "a.svg")
    assert (crossings(stroke), doubts) == (3, ())
    assert distance(stroke, centre) < 1.6  # the pen's width, at its ends
    assert shapely.LineString(xy(centre)).distance(shapely.points(xy(stroke))).max() < 0.2


def test_a_closed_strokes_two_rims_give_one_line():
    (stroke,) = strokes(f'<path fill="red" d="{path_data(*map(xy, sides(TREFOIL, 1)))}"/>')
    assert (crossings(stroke), stroke[0]) == (3, stroke[-1])
    assert distance(stroke, TREFOIL) < 0.3


def test_a_bare_closed_line_is_not_taken_for_an_outline():
    (stroke,) = strokes(f'<path d="{path_data(xy(TREFOIL))}"/>')
    assert stroke == pytest.approx(TREFOIL, abs=1e-3)


def test_merged_ink_is_followed_through_its_crossings():
    ink = shapely.LineString(xy(TREFOIL)).buffer(1.2)
    data = path_data(*(rim.coords for rim in shapely.get_rings(ink)))
    (stroke,) = strokes(f'<path d="{data}"/>')
    assert (crossings(stroke), stroke[0]) == (3, stroke[-1])
    assert distance(stroke, TREFOIL) < 0.5


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        ('<circle r="9" fill="red"/>', "filled shapes"),
        ('<path d="M0 0 5 5" fill="none" stroke="#FFF"/>', "colour of its background"),
    ],
)
def test_what_is_left_out_is_mentioned(extra, words):
    found, (doubt,) = read_strokes(svg(LINE + extra), "a.svg")
    assert (found, doubt.option) == ((LINE_POINTS,), "from")
    assert words in doubt.cause


def copies(levels, each):
    uses = (f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * each + "</g>" for n in range(levels))
    return svg(f'<defs><g id="a0">{LINE}</g>{"".join(uses)}</defs><use href="#a{levels}"/>')


def entities(levels):
    nested = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(levels))
    return f'<!DOCTYPE svg [<!ENTITY e0 "">{nested}]><svg a="&e{levels};"/>'.encode()


REFUSALS = {
    "is empty": b"",
    "is a PostScript": b"%!PS",
    "is a web page": b"<!DOCTYPE html><html>",
    "neither a picture nor": b"hello",
    "at line 3": b"\n<svg>\n<g></svg>",
    "only a photo": svg('<image href="data:image/png;base64,AAAA"/>'),
    "only text": svg("<text>A</text>"),
    "shows no drawing": svg(""),
    "limit of 5 MB": b" " * (MOST_BYTES + 1),
    "unpacks to more": gzip.compress(b" " * (MOST_BYTES + 1)),
    "more than 200,000 points": svg(f'<polyline points="{"1,2 " * 200_001}"/>'),
    "more than 100 levels": svg("<g>" * 101 + "</g>" * 101),
    "nested more than": copies(60, 1),
    "has more than": copies(9, 10),
    "copy of itself": svg('<g id="a"><use href="#a"/></g>'),
    "expand past 5 MB": entities(9),
    "holds itself": b'<!DOCTYPE svg [<!ENTITY a "&a;">]><svg>&a;</svg>',
    "far too large": svg('<path d="M0 0L1e999 4"/>'),
    "(line 2)": svg('\n<circle r="1e14" transform="scale(1e14)"/>'),
}


@pytest.mark.parametrize("words", REFUSALS)
@pytest.mark.parametrize(("read", "option"), [(read_strokes, "from"), (read_outline, "shape")])
def test_a_refusal_names_the_file_the_cause_and_the_way_out(read, option, words):
    with pytest.raises(InputError) as refusal:
        read(REFUSALS[words], "{my}.svg")
    (problem,) = refusal.value.problems
    assert problem.cause.startswith("{my}.svg ") and words in problem.cause
    assert problem.option == option and problem.way_out
    assert (problem.code == "not-svg") == problem.cause.endswith("an SVG drawing.")


def test_a_line_is_no_shape_and_a_shape_with_holes_is_no_line():
    with pytest.raises(InputError, match="no area to fill"):
        read_outline(svg('<path d="M0 0 40 50 80 0" fill="none" stroke="red"/>'), "a.svg")
    with pytest.raises(InputError, match="filled area with holes"):
        strokes('<path d="M0 0h60v60H0zM10 10v5h5v-5z"/>')


@pytest.mark.parametrize("read", [read_strokes, read_outline])
def test_random_damage_gives_a_result_or_a_message(read, monkeypatch):
    monkeypatch.setattr(rendering, "PIXELS", 100)
    shapes = svg(
        '<g transform="rotate(9 1 2)"><path id="p" d="M9 9a20 9 5 1 0 30 0q9-9 0-20z" fill="red"/>'
        '<use href="#p" x="5" stroke="rgb(1,2,3)" stroke-width="2"/></g>'
    )
    rng = random.Random(1)
    refusals = 0
    for data in (ILLUSTRATOR.encode(), FIGMA.encode(), shapes) * 15:
        try:
            read(damaged(data, rng), "a.svg")
        except InputError as error:
            assert "a.svg" in str(error)
            refusals += 1
    assert 5 < refusals < 45


def test_importing_the_reader_loads_no_geometry():
    script = "import sys, kitgen.app.files.drawings; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "scipy", "shapely"} & set(loaded)


def test_the_quick_way_through_a_polyline_reads_what_svgelements_reads(monkeypatch):
    chance = random.Random(1)
    numbers = ["0", "0", "12", "-3.5", "+.5", "1e2", "2E-1"]
    gaps = [*[" ", ","] * 9, " , ", "\n", "L", " L ", "", "l", "Z", "."]

    def path():
        count = chance.randint(2, 8)
        data = "".join(chance.choice(numbers) + chance.choice(gaps) for _ in range(count))
        return f"M{data[:-1]}{chance.choice(['', 'Z', ' z '])}"

    def read(data):
        element = SimpleNamespace(tag="path", attributes={"d": data})
        return subpaths_of(element, 9 + 9j), paths.count_points(element)

    quick = {data: read(data) for data in (path() for _ in range(2000))}
    assert sum(bool(paths.POLYLINE.fullmatch(data)) for data in quick) > 200
    monkeypatch.setattr(paths, "POLYLINE", re.compile(""))
    assert quick == {data: read(data) for data in quick}


def test_a_smooth_curve_mirrors_only_a_handle_of_its_own_kind():
    def last_handle(data):
        (subpath,) = subpaths_of(SimpleNamespace(tag="path", attributes={"d": data}), 9 + 9j)
        return subpath.segments[-1][0]

    assert last_handle("M0 0C0 3 3 3 3 0S6 -3 6 0") == 3 - 3j
    assert last_handle("M0 0C0 3 3 3 3 0T6 0") == last_handle("M0 0Q3 3 3 0S6 -3 6 0") == 3

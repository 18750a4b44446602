"""From a picture to the line that was drawn, or to the spots in doubt."""

import pickle
from contextlib import suppress
from itertools import product

import numpy as np
import pytest
from kitgen.app.files.drawings.limits import DrawingError
from kitgen.app.files.photo_lines import trace
from kitgen.generator.entanglement.doodle import Doodle
from photographing import passes_of, photograph, same_tangle
from PIL import Image, ImageDraw

SIDE = 1600
TURN = np.linspace(0, 2 * np.pi, 1201)
MIDDLE = 800 + 600j
TREFOIL = MIDDLE + 160 * (np.exp(1j * TURN) + 2 * np.exp(-2j * TURN))
EIGHT = MIDDLE + 600 * np.cos(TURN) + 300j * np.sin(2 * TURN)


def drawn(*strokes, width=7, paper=None):
    image = paper or Image.new("RGB", (SIDE, 1200), "white")
    pen = ImageDraw.Draw(image)
    for stroke in strokes:
        along = np.append(0, abs(np.diff(stroke)).cumsum())
        for point in np.interp(np.arange(0, along[-1]), along, stroke):
            pen.circle((point.real, point.imag), width / 2, "navy")
    return image


def lines_of(tracing):
    """For each set of choices that gives a single line."""
    lines = []
    for choices in product(*(range(len(spot.readings)) for spot in tracing.spots)):
        with suppress(DrawingError):
            lines.append(tracing.line(choices))
    return lines


def only_spot(tracing, kind, place):
    (spot,) = tracing.spots
    assert spot.kind == kind
    assert abs(spot.at - place / SIDE) < spot.radius < 0.1
    return spot


@pytest.mark.parametrize(
    ("seed", "pen", "colour", "paper", "ends"),
    [
        (1, "biro", "blue", "ruled", "overshoot"),
        (2, "pencil", "graphite", "squared", "miss"),
        (3, "crayon", "yellow", "sheet", "meet"),
    ],
)
def test_a_photo_gives_the_tangle_that_was_drawn(seed, pen, colour, paper, ends):
    traits = {"pen": pen, "colour": colour, "paper": paper, "ends": ends}
    photo = photograph(seed, 2, crossings=14, strokes=3, name=True, slant=20, **traits)
    line = pickle.loads(pickle.dumps(trace(photo.image))).line()
    assert same_tangle(line, photo.line)
    assert Doodle((line,)).crossings == 14
    assert abs(np.array(line)[:, None] - photo.line).min(axis=1).max() < 0.006


def test_lines_that_touch_can_be_read_as_apart_or_as_crossing():
    waist = MIDDLE + 600 * np.cos(TURN) + 1j * np.sin(TURN) * (2 + 700 * np.cos(TURN) ** 2)
    tracing = trace(drawn(waist))
    spot = only_spot(tracing, "touch", MIDDLE)
    assert sorted(Doodle((line,)).crossings for line in lines_of(tracing)) == [0, 1, 2]
    assert len(spot.readings) == 5  # two part the line in two, and are refused


def test_a_sharp_bend_that_reaches_just_over_a_line_can_be_read_as_crossing_it_twice():
    corners = [4j, 60 - 400j, 500 - 400j, 500, -500, -500 - 400j, -60 - 400j, 4j]
    notch = MIDDLE + np.array(corners)
    tracing = trace(drawn(notch, width=12))
    only_spot(tracing, "touch", MIDDLE - 30j)
    assert sorted(Doodle((line,)).crossings for line in lines_of(tracing)) == [0, 1, 2]
    assert any(same_tangle(line, notch) for line in lines_of(tracing))


@pytest.mark.parametrize(("right", "left"), [((45, -45), (200, 160)), ((60, 0), (210, 150))])
def test_two_unlike_corners_tip_to_tip_are_not_taken_for_a_crossing(right, left):
    a, b, c, d = 400 * np.exp(1j * np.radians([*right, *left]))
    below, above = [a.real + 450j, d.real + 450j], [c.real - 450j, b.real - 450j]
    corners = MIDDLE + np.array([2, a, *below, d, -2, c, *above, b, 2])
    tracing = trace(drawn(corners))
    only_spot(tracing, "touch", MIDDLE)
    assert any(same_tangle(line, corners) for line in lines_of(tracing))


def test_three_lines_through_a_point_can_pass_on_either_side():
    rose = MIDDLE + 250 * (np.exp(1j * TURN) + np.exp(-2j * TURN))
    tracing = trace(drawn(rose))
    only_spot(tracing, "three", MIDDLE)
    one, other = tracing.line([0]), tracing.line([1])
    assert Doodle((one,)).crossings == Doodle((other,)).crossings == 3
    assert same_tangle(one, TREFOIL) != same_tangle(other, TREFOIL)


def test_a_wide_gap_is_not_closed_unasked():
    tracing = trace(drawn(TREFOIL[20:-20]))
    only_spot(tracing, "gap", TREFOIL[0])
    assert same_tangle(tracing.line([0]), TREFOIL)


def test_a_crossing_that_is_left_blank_is_asked_about():
    tracing = trace(drawn(EIGHT[305:895], np.append(EIGHT[905:], EIGHT[:295])))
    only_spot(tracing, "gap", MIDDLE)
    assert sorted(len(passes_of(line)) // 2 for line in lines_of(tracing)) == [0, 1]


def test_a_loop_that_the_ink_fills_is_asked_about():
    ring = MIDDLE + 400 * np.exp(1j * TURN)
    curl = ring[0] + 14 * (np.exp(1j * TURN) - 1)
    tracing = trace(drawn(ring, curl, width=20))
    only_spot(tracing, "touch", ring[0])
    assert {Doodle((each,)).crossings for each in lines_of(tracing)} == {0, 1}


def test_a_spike_that_may_hide_a_thin_loop_is_asked_about():
    drop = MIDDLE + 500 * np.cos(TURN) + 400j * np.sin(TURN) * np.sin(TURN / 2) ** 2
    tracing = trace(drawn(drop))
    only_spot(tracing, "touch", drop[0])
    assert [Doodle((each,)).crossings for each in lines_of(tracing)] == [0, 1]


def test_ends_that_cross_and_stick_out_add_no_crossing():
    start = TREFOIL[0] + np.array([40 + 40j, 0])
    stop = TREFOIL[0] + np.array([0, 40 - 40j])
    assert same_tangle(trace(drawn(np.concatenate([start, TREFOIL, stop]))).line(), TREFOIL)


def test_a_name_with_loops_is_left_out_even_inside_the_line():
    letter = 22 * np.exp(1j * TURN)
    word = 1050 + 600j + 30 * TURN + 25 * np.exp(5j * TURN)
    assert same_tangle(trace(drawn(EIGHT, 1000 + 600j + letter, word)).line(), EIGHT)


def test_a_line_drawn_with_a_ruler_is_not_taken_for_the_papers_rules():
    star = MIDDLE + 550 * np.exp(0.8j * np.pi * np.arange(6) + 0.1j)
    assert same_tangle(trace(drawn(star, width=4)).line(), star)


@pytest.mark.parametrize("apart", [300, 680])
def test_a_second_line_is_not_dropped_in_silence(apart):
    ring = 450 + 600j + 320 * np.exp(1j * TURN)
    with pytest.raises(DrawingError, match="more than one line"):
        trace(drawn(ring, ring + apart))


def page_of_text():
    image = Image.new("RGB", (1200, 1600), "white")
    text = "Do good people go abroad by boat, or do 808 of them stay?\n" * 30
    ImageDraw.Draw(image).text((60, 60), text, "black", font_size=38)
    return image


def noise(side):
    pixels = np.random.default_rng(0).integers(0, 256, (side, side, 3), np.uint8)
    return Image.fromarray(pixels)


@pytest.mark.parametrize(
    "picture",
    [
        lambda: Image.new("L", (400, 100), 255),
        lambda: Image.new("RGB", (1, 900)),
        lambda: drawn(MIDDLE + 500 * np.exp(0.5j * TURN)),
        lambda: noise(200),
        page_of_text,
    ],
    ids=["blank", "sliver", "arc", "noise", "text"],
)
def test_a_picture_of_anything_else_is_told_what_to_draw(picture):
    with pytest.raises(DrawingError, match="No closed line") as refusal:
        trace(picture())
    assert "Draw one long line" in refusal.value.way_out

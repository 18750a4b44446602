"""A line in a thick pen gives the tangle that was drawn, or a refusal that shows the spot."""

import re

import numpy as np
import pytest
import shapely
from drawn import is_same_walk, walk_of
from ink import xy
from kitgen.app.errors import InputError
from kitgen.app.files.drawings import read_strokes

TURN = np.linspace(0, 2 * np.pi, 2400, endpoint=False)
KNOT = 35 * np.exp(1j * TURN) + 70 * np.exp(-2j * TURN)  # 3 crossings, about 200 mm wide
LINE = '<path d="M0 50H100" fill="none" stroke="red"/>'


def with_loop(radius, seed):
    """The knot with a small loop on one of its three tips, and where that is."""
    rng = np.random.default_rng(seed)
    middle = int(rng.choice([800, 1600]) + rng.integers(-60, 60))
    along = np.append(0, abs(np.diff(KNOT)).cumsum())
    turn = np.pi * (1 + np.tanh((along - along[middle]) / radius / rng.uniform(0.9, 1.4)))
    heading = np.exp(1j * np.angle(KNOT[middle + 1] - KNOT[middle]))
    loop = np.sin(turn) + rng.choice([1j, -1j]) * (1 - np.cos(turn))
    return KNOT + heading * radius * loop, KNOT[middle]


def sides(line, width):
    offset = 0.5j * width * np.exp(1j * np.angle(np.gradient(line)))
    return line + offset, (line - offset)[::-1]


def ribbon(line, width):
    pressure = 1 + 0.2 * np.sin(9 * TURN[:-9])
    return [np.concatenate(sides(line[:-9], width * pressure))]


def merged(line, width):
    ink = shapely.LinearRing(xy(line)).buffer(width / 2)
    return [np.array(rim.coords) @ [1, 1j] for rim in shapely.get_rings(ink)]


def filled(rings):
    data = "".join("M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in xy(ring)) + "Z" for ring in rings)
    return f'<path fill="navy" d="{data}"/>'


def read(body):
    return read_strokes(f"<svg>{body}</svg>".encode(), "a.svg").strokes


def refusal(body):
    with pytest.raises(InputError) as caught:
        read(body)
    (problem,) = caught.value.problems
    assert problem.values["picture"].startswith(b"\x89PNG")
    return problem.cause


def share_across(cause):
    return int(re.search(r"(\d+)% across", cause)[1]) / 100


@pytest.mark.parametrize("width", [1, 3, 6])
@pytest.mark.parametrize("radius", [1.5, 3, 5])
@pytest.mark.parametrize("saved_as", [ribbon, sides])
def test_a_pens_outline_keeps_a_small_loop(saved_as, radius, width):
    line, _ = with_loop(radius, seed=int(10 * radius + width))
    (stroke,) = map(np.array, read(filled(saved_as(line, width))))
    assert len(walk_of(line)) == 8
    assert is_same_walk(walk_of(stroke[:-1]), walk_of(line))


@pytest.mark.parametrize(("radius", "width"), [(1, 2), (1.5, 6), (3, 4), (4, 6)])
def test_a_loop_that_merged_ink_hides_is_shown(radius, width):
    line, spot = with_loop(radius, seed=width)
    cause = refusal(filled(merged(line, width)))
    assert "runs together" in cause
    assert share_across(cause) == pytest.approx(
        (spot - line.real.min()).real / np.ptp(line.real), abs=0.06
    )


def test_a_loop_that_shows_in_merged_ink_is_kept():
    line, _ = with_loop(12, seed=1)
    (stroke,) = map(np.array, read(filled(merged(line, 1.5))))
    assert is_same_walk(walk_of(stroke[:-1]), walk_of(line))


@pytest.mark.parametrize("apart", [-0.4, 0.1, 0.8])
@pytest.mark.parametrize("sharpness", [4, 40])
def test_lines_that_touch_in_merged_ink_are_not_taken_to_cross(sharpness, apart):
    height = 1.5 * apart + 70 * (1 - np.exp(-sharpness * np.cos(TURN) ** 2))
    waisted = 100 * np.cos(TURN) + 1j * np.sin(TURN) * height
    assert "in the middle" in refusal(filled(merged(waisted, 3)))


def test_the_outline_of_a_pen_is_never_taken_for_the_line():
    one, other = sides(KNOT[:-9], 2)
    one[1000:1010] += 40  # the sides part, so they can't be followed
    assert "runs together" in refusal(filled([np.concatenate([one, other])]))


def test_a_loop_that_is_a_blot_of_its_own_is_shown():
    curl = 103 + 50j + 1.5 * np.exp(1.1j * TURN[::40])
    assert "on the right" in refusal(LINE + filled([np.concatenate(sides(curl, 4))]))
    assert len(read(LINE + '<circle cx="100" cy="50" r="3" fill="red"/>')) == 1


def test_what_an_eraser_hides_is_shown_and_a_knots_pale_rim_is_no_eraser():
    across = '<path d="M20 0V90" fill="none" stroke="{}" stroke-width="{}"/>'
    assert "painted over on the left" in refusal(LINE + across.format("#fff", 5))
    assert len(read(LINE + across.format("#fff", 5) + across.format("red", 1))) == 2

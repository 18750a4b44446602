"""Strokes become one closed line, whatever an app or a hand did to them."""

import numpy as np
import pytest
from kitgen.generator.entanglement.doodle.census import census
from kitgen.generator.entanglement.doodle.loop import closed_loop, polygon_closed
from kitgen.generator.entanglement.doodle.places import place_in
from kitgen.generator.errors import GameError

CROSSINGS = 7  # of a 3:2 Lissajous figure
CIRCLE = np.exp(2j * np.pi * np.linspace(0, 1, 200))


def figure(start=0.0, stop=1.0, count=600):
    """Part of a figure of 190 by 230, about a metre and a half long, from a clear spot."""
    turn = 2 * np.pi * (np.linspace(start, stop, count) + 0.04)
    return 95 * np.sin(3 * turn) + 115j * np.sin(2 * turn)


def noise(count, seed=0):
    return np.random.default_rng(seed).normal(size=(count, 2)) @ [1, 1j]


def pieces(count, points):
    return [figure(n / count, (n + 1) / count, points) for n in range(count)]


def shuffled(strokes):
    rng = np.random.default_rng(1)
    return [strokes[n][:: rng.choice([1, -1])] for n in rng.permutation(len(strokes))]


def sketched(strokes):
    offsets = iter(0.5 * noise(4 * len(strokes)).reshape(-1, 2))
    return [each + np.linspace(*next(offsets), len(each)) for each in strokes for _ in range(2)]


def crossings(loop):
    return len(census([np.append(loop.points, loop.points[0])]).places)


def causes(loop):
    return [doubt.cause for doubt in loop.doubts]


def refusal(strokes):
    with pytest.raises(GameError) as caught:
        closed_loop(strokes)
    assert caught.value.option == "from"
    assert all(problem.way_out for problem in caught.value.problems)
    return str(caught.value)


@pytest.mark.parametrize("unit", [1e-6, 1, 1e6])
@pytest.mark.parametrize("repeats_start", [True, False])
def test_a_clean_line_comes_back_unmoved(unit, repeats_start):
    line = (figure() + 500) * unit
    loop = closed_loop([line if repeats_start else line[:-1]])
    assert loop.points == pytest.approx(line[:-1], rel=1e-9)
    assert loop.doubts == ()


def test_a_list_of_corners_keeps_them():
    star = np.exp(0.8j * np.pi * np.arange(5))
    loop = closed_loop([polygon_closed(tuple(star))])
    assert loop.points == pytest.approx(star)
    assert crossings(loop) == 5


def test_a_tiny_clean_loop_is_kept():
    limacon = 60 * (CIRCLE + 0.505 * CIRCLE**2)  # its inner loop is under a millimetre long
    assert crossings(closed_loop([limacon])) == 1


DAMAGE = {
    "copy": [figure(), figure()],
    "reversed copy": [figure(), figure()[::-1]],
    "shadow": [figure(), figure(count=450) + 1.5 + 1.5j],
    "halo of an open line": [figure(0, 0.995), figure(0, 0.995, 500)],
    "retraced in part": [figure(), figure(0.5, 0.3, 100) + 1.5],
    "twice round": [figure(0, 2, 1200) + np.linspace(0, 3, 1200)],
    "twice round and closed": [figure(0, 2, 1199)],
    "sketched pieces": sketched(pieces(16, 30)),
    "sketched whole": sketched([figure()]),
    "two pens": [figure(0, 0.5), figure(0, -0.499)],
    "long overlaps": [figure(0, 0.6), figure(0.5, 1.05) + 1],
    "dozens of pieces": shuffled(pieces(40, 15)),
    "a thousand pieces": shuffled(pieces(1000, 2)),
    "broken at a crossing": shuffled([figure(-0.04, 0.46), figure(0.46, 0.96)]),
    "gap": [figure(0, 0.992)],
    "overshoot": [figure(0, 1.008) + np.linspace(0, 1, 600)],
    "pixels": [figure(count=3000).round()],
    "dust": [figure(), [900, 900.2], [5j]],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_changes_no_crossing(damage):
    loop = closed_loop(DAMAGE[damage])
    steps = abs(loop.points - np.roll(loop.points, 1))
    assert crossings(loop) == CROSSINGS
    assert steps.min() > 0
    assert steps.sum() == pytest.approx(abs(np.diff(figure())).sum(), rel=0.015)
    assert damage == "pixels" or loop.doubts == ()


def test_a_bridge_is_smooth():
    points = closed_loop([100 * CIRCLE[:-5]]).points
    assert abs(points) == pytest.approx(100, abs=0.1)
    assert abs(points - np.roll(points, 1)).max() < 3.2


def test_ends_that_cross_make_a_corner():
    square = [[-8, 200, 200 + 200j], [200 + 200j, 200j, -8j]]
    loop = closed_loop(square)
    assert set(loop.points.round(6)) == {0, 200, 200 + 200j, 200j}


def test_a_hook_at_pen_down_goes():
    line = 100 * CIRCLE[:-2]
    loop = closed_loop([[100.4 + 1.5j, 100.3 + 0.5j, *line]])
    assert abs(loop.points) == pytest.approx(100, abs=0.05)


def loop_at(share, radius, count=3000):
    """The figure, with a small loop that far along it."""
    line = figure(count=count)
    middle = int(share * count)
    along = np.append(0, abs(np.diff(line)).cumsum())
    turn = np.pi * (1 + np.tanh((along - along[middle]) / radius))
    heading = np.exp(1j * np.angle(line[middle + 1] - line[middle]))
    return line + heading * radius * 1j * (1 - np.exp(1j * turn))


def beside_a_loop(seed):
    """A shaky line that runs back along itself, just where it has a small loop."""
    line = loop_at(0.2, 2)
    back = figure(count=3000)[640:560:-1]
    line = np.concatenate(
        [line[:640], back, back[::-1] - 9 * np.sin(np.linspace(0, np.pi, 80)), line[641:]]
    )
    return line + 0.3 * noise(len(line), seed)


def pass_of_a_hairpin(reach):
    """A circle whose top is pushed down to its bottom, and `reach` beyond."""
    line = 100 * np.exp(2j * np.pi * np.linspace(0, 1, 900))
    return line + 1j * (200 + reach) * np.exp(-((line.real / 30) ** 2)) * (line.imag < 0)


@pytest.mark.parametrize(
    ("strokes", "words"),
    [
        ([figure(-0.037, 0.957)], "gap in the middle (50% across, 50% down)"),
        (
            [[-15, 200, 200 + 200j], [200 + 200j, -8 + 200j, -8 - 30j, -30j, 5j]],
            "loose end crosses the line at the top left",
        ),
        ([beside_a_loop(1)], "so shaky on the left"),
        ([100 * CIRCLE, 100 + 3 * CIRCLE], "small loop on the right"),
        ([figure(), loop_at(0.2, 1.2)[300:900]], "small loop"),
        ([pass_of_a_hairpin(1), pass_of_a_hairpin(-1)], "drawn twice at the bottom"),
    ],
)
def test_a_crossing_that_mending_would_add_or_lose_is_refused_with_a_picture(strokes, words):
    with pytest.raises(GameError) as caught:
        closed_loop(strokes)
    (problem,) = caught.value.problems
    assert words in problem.cause
    assert problem.values["picture"].startswith(b"\x89PNG")


def test_a_dashed_line_crosses_itself_between_its_dashes():
    dashes = [figure((n + 0.06) / 150 - 0.04, (n + 0.94) / 150 - 0.04, 9) for n in range(150)]
    assert crossings(closed_loop(dashes)) == CROSSINGS


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("radius", "jitter"), [(0, 0.3), (1.5, 0.05), (2, 0.15), (4, 0.5)])
def test_jitter_goes_and_a_small_loop_stays(radius, jitter, seed):
    line = loop_at(0.2, radius) if radius else figure(count=3000)
    loop = closed_loop([line + jitter * noise(3000, seed)])
    assert (crossings(loop), loop.doubts) == (CROSSINGS + bool(radius), ())


def test_tremor_is_stilled():
    turn = np.linspace(0, 2 * np.pi, 2000)
    loop = closed_loop([(100 + 0.4 * np.sin(120 * turn)) * np.exp(1j * turn)])
    assert abs(loop.points).std() < 0.05


def test_a_speck_is_reported():
    loop = closed_loop([100 * CIRCLE, [-1, 1]])
    assert causes(loop) == ["A small mark in the middle (50% across, 50% down) was left out."]


@pytest.mark.parametrize(
    ("strokes", "words"),
    [
        ([], "no line"),
        ([[1j], [2, 2]], "no line"),
        (
            [100 * CIRCLE, 9 * CIRCLE - 60],
            "separate loop or scrawl on the left (20% across, 50% down)",
        ),
        ([100 * CIRCLE, [0, 50]], "loose stroke begins in the middle (50% across, 50% down)"),
        (
            [CIRCLE[:150]],
            "one end is on the right (100% across, 50% down) and the other at the top",
        ),
        ([noise(20_000)], "too many crossings: a board has at most 500. It is densest in the mid"),
        ([noise(150)], "too many crossings"),
        ([figure(0, 100, 20_000)], "too many crossings"),
    ],
)
def test_refusals_say_where(strokes, words):
    assert words in refusal(strokes)


def test_places():
    box = np.array([0, 200 + 100j])
    assert place_in(40 + 10j, box) == "at the top left (20% across, 10% down)"
    assert place_in(300 + 100j, box) == "at the bottom right (100% across, 100% down)"
    assert place_in(1j, np.array([1j])) == "in the middle (50% across, 50% down)"

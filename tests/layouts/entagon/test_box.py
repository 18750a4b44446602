import re

import numpy as np
import pikepdf
import pytest
import shapely
from ink import pdf_outlines, pdf_texts, xy
from kitgen.generator.entagon import Build
from shapely.ops import polygonize

FOLDS = 6  # on each half
WARNING = "Swallowed magnets"


def panels(page):
    """What the cut and the folds part a half into, as it is read: x along the ring of walls."""
    *folds, cut = (each.at * 1j for each in pdf_outlines("b.pdf", page)[-FOLDS - 1 :])
    lines = [shapely.LinearRing(xy(cut)), *(shapely.LineString(xy(fold)) for fold in folds)]
    found = list(polygonize(shapely.union_all(lines, grid_size=0.01)))
    assert len(found) == FOLDS + 1
    return found


def folded(page):
    """Each panel's corners in space, with every fold at a right angle, the print outside."""
    flat = panels(page)
    walls = sorted(flat, key=lambda panel: -panel.area)[:3]
    long_wall = next(
        wall
        for wall in walls
        if sum(wall.intersection(other).length > 1 for other in walls if other is not wall) == 2
    )
    left, top, *_ = long_wall.bounds
    start = np.eye(4)
    start[:2, 3] = -left, -top
    motions, queue = {long_wall: start}, [long_wall]
    for panel in queue:
        for other in flat:
            if other not in motions and (fold := panel.intersection(other)).length > 1:
                pivot = np.array([*fold.centroid.coords[0], 0])
                x0, y0, x1, y1 = fold.bounds
                across = np.array([1.0, 0, 0] if y1 - y0 > x1 - x0 else [0, 1.0, 0])
                across *= np.sign(across @ ([*other.centroid.coords[0], 0] - pivot))
                away = np.array([0, 0, 1.0])
                turn = np.eye(4)
                turn[:3, :3] += np.outer(away - across, across) - np.outer(across + away, away)
                turn[:3, 3] = pivot - turn[:3, :3] @ pivot
                motions[other] = motions[panel] @ turn
                queue.append(other)
    assert len(motions) == len(flat)
    return [
        np.array([(motion @ (x, y, 0, 1))[:3] for x, y in panel.exterior.coords])
        for panel, motion in motions.items()
    ]


def inner_size():
    """Fold both halves, join them, and measure the box: width, height and depth."""
    front, back = folded(0), folded(1)
    size = np.vstack(front).max(axis=0)
    back = [panel * (-1, 1, -1) + size * (1, 0, 1) for panel in back]
    whole, tabs = [], []
    for panel in front + back:
        low, high = panel.min(axis=0), panel.max(axis=0)
        assert (low > -0.05).all() and (high < size + 0.05).all()
        (axis,) = np.flatnonzero(high - low < 0.05)
        face = axis, round(low[axis] / size[axis], 2)
        is_whole = np.allclose(np.delete(high - low, axis), np.delete(size, axis), atol=0.05)
        (whole if is_whole else tabs).append(face)
    assert sorted(whole) == [(axis, end) for axis in range(3) for end in (0, 1)]
    assert len(tabs) == 8 and set(tabs) == set(whole)  # each face has a tab behind it
    return size


@pytest.mark.parametrize(
    ("build", "paper", "gon_mm"),
    [("flap", "A4", 3.9), ("flap", "Letter", 3.9), ("pair", "Letter", 2.5), ("dots", "A4", 2.7)],
)
def test_the_box_folds_shut_round_a_row_of_gons_under_the_cards(kitgen, build, paper, gon_mm):
    kitgen(f"entagon --only box --players 4 --build {build} --paper {paper} --ink low -o b.pdf")
    width, height, depth = inner_size()
    flap = Build(build).method.flap
    tall = 70 * 3**0.5 / 2 + (flap.reach if flap else 0)
    cards_and_rules = 4 * 1.6 + 3
    room = height - cards_and_rules
    in_a_row = width >= 42 * gon_mm and depth >= 70 and room >= tall
    in_piles = depth >= tall and width // 70 * (room // gon_mm) >= 42
    assert in_a_row or in_piles
    assert width >= 108 and depth >= 297 / 4
    assert (WARNING in pdf_texts("b.pdf")[1]) == (build != "dots")


def test_the_box_for_bands_holds_gons_with_their_tabs_and_has_no_warning(kitgen):
    kitgen("entagon --only box --build bands --ink black -o b.pdf")
    width, height, depth = inner_size()
    assert width >= 84 and depth >= 69 and height >= 42 * 0.5 + 10
    text = " ".join(pdf_texts("b.pdf"))
    assert "magnet" not in text and "Age 8+" in text


@pytest.mark.parametrize(
    ("flags", "gons", "gon_mm"),
    [("--build printed", 42, 5.9), ("--gons 90", 90, 3.9), ("--paper A5", 42, 3.9)],
)
def test_a_bulky_game_gets_a_label_and_the_size_to_buy(kitgen, flags, gons, gon_mm):
    kitgen(f"entagon --only box --ink low {flags} -o b.pdf")
    (text,) = pdf_texts("b.pdf")
    size = np.array(re.search(r"(\d+) × (\d+) × (\d+) mm", text).groups(), float)
    assert size.prod() > gons * gon_mm * 70 * 61
    assert text.count(WARNING) == 2 and "go to hospital" in text and "Age 14+" in text


def test_the_box_comes_only_when_named_and_keeps_its_backs_blank(kitgen):
    kitgen("entagon --gons 12 --ink low --only box --backs duplex -o b.pdf")
    assert [bool(text) for text in pdf_texts("b.pdf")] == [True, False, True, False]
    kitgen("entagon --gons 12 --ink low -o k.pdf")
    with pikepdf.open("k.pdf") as pdf, pdf.open_outline() as outline:
        assert not [mark for mark in outline.root if mark.title.startswith("Box")]

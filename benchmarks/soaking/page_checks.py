"""What holds for every page: its size, its margins, and text that is legible and in the clear."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import shapely
from ink import xy
from legibility import MM_PER_POINT, TOUCH_EMS, TOUCH_MM, Run
from proofreading import HAIR_MM, HALF_COVERED, SMALLEST_PT, WORD, over_art
from pypdfium2 import raw

from . import pdf
from .pdf import Page

EDGES = ("top", "right", "bottom", "left")
PAPER_SHADE = 240  # of 255; a pale tint is ink too
ROUNDING_PT = 0.005
FEWEST_TICKS = 20
TALLEST_TICK_MM = 4


def size_faults(sizes: list[tuple[float, float]], width: float, height: float) -> Iterator[str]:
    """Each page must be of that paper, whichever way round."""
    for number, size in enumerate(sizes, 1):
        if not np.allclose(sorted(size), sorted((width, height)), atol=0.05):
            yield f"page size: page {number} is {size[0]:.1f} x {size[1]:.1f} mm"


def margin_faults(page: Page, margins: tuple[float, ...]) -> Iterator[str]:
    """Only the four strips are rendered."""
    top, right, bottom, left = (edge - HAIR_MM for edge in margins)
    strips = (
        (0, 0, page.width, top),
        (page.width - right, 0, right, page.height),
        (0, page.height - bottom, page.width, bottom),
        (0, 0, left, page.height),
    )
    for edge, strip in zip(EDGES, strips, strict=True):
        if (shades := page.shades(*strip)).min(initial=255) < PAPER_SHADE:
            down, across = np.argwhere(shades < PAPER_SHADE)[0] / pdf.PIXELS_PER_MM
            yield f"ink in the margin: {edge}, at {strip[0] + across:.1f}, {strip[1] + down:.1f} mm"


def text_faults(page: Page) -> Iterator[str]:
    if not page.texts:
        return
    points = np.array([pdf.type_points(text) for text in page.texts])
    for index in np.flatnonzero(points < SMALLEST_PT - ROUNDING_PT):
        if words := page.words(page.texts[index]):
            yield f"small type: {points[index]:.2f} pt, {words!r}"
    corners = np.array([pdf.corners_of(text) for text in page.texts])
    touch = np.maximum(TOUCH_MM, TOUCH_EMS * MM_PER_POINT * points)
    outlines = shapely.polygons(np.stack([corners.real, corners.imag], axis=-1))
    boxes = shapely.buffer(outlines, -touch / 2, join_style="mitre")
    tree = shapely.STRtree(boxes)
    for one, other in tree.query(boxes, "intersects").T:
        pair = page.texts[one], page.texts[other]
        if one < other and _share_ink(page, pair, outlines[one] & outlines[other]):
            yield "text over text: {!r} and {!r}".format(*map(page.words, pair))
    for ruler, ticks in _rulers(page):
        for index in tree.query(ticks, "intersects"):
            if _share_ink(page, (ruler, page.texts[index]), outlines[index]):
                yield f"text over a ruler: {page.words(page.texts[index])!r}"


def _share_ink(page: Page, pair: tuple, overlap: shapely.Polygon) -> bool:
    """A tall accent raises the box of a whole line, so each object is rendered by itself."""
    left, bottom, right, top = overlap.bounds
    window = left, page.height - top, right - left, top - bottom
    everything = [*page.texts, *(path for path, _ in page.paths)]
    inks = []
    for each in pair:
        _show(everything, False)
        _show([each], True)
        inks.append(page.shades(*window) < HALF_COVERED)
    _show(everything, True)
    return bool(np.any(inks[0] & inks[1]))


def _show(objects: list, is_shown: bool) -> None:
    for each in objects:
        raw.FPDFPageObj_SetIsActive(each, is_shown)


def _rulers(page: Page) -> Iterator[tuple[object, shapely.MultiLineString]]:
    """The ticks of each: a path of many short, straight strokes in a row."""
    for path, count in page.paths:
        if count >= 2 * FEWEST_TICKS and pdf.steps_of(path, 6) == "mlmlml":
            left, bottom, right, top = pdf.box_of(path)
            is_a_row = min(right - left, top - bottom) < TALLEST_TICK_MM
            if is_a_row and pdf.steps_of(path, count) == "ml" * (count // 2):
                ends = xy(pdf.points_of(path, count)).reshape(-1, 2, 2)
                yield path, shapely.multilinestrings(ends)


def art_faults(page: Page) -> Iterator[str]:
    """Words on a line or on the edge of a picture. It is slow, and hides the page's objects."""
    runs = (Run(page.words(text), 0, tuple(pdf.box_of(text))) for text in page.texts)
    for words in over_art(page.page, [run for run in runs if WORD.search(run.text)]):
        yield f"text over art: {words!r}"

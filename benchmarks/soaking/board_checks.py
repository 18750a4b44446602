"""Hold the boards' ink to the floors in docs/figures.md, and their starts to what is promised."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely
from ink import Doodle, as_cubics
from kitgen.generator.entanglement.shapes import SHAPE_NAMES

from . import pdf
from .case import USUAL_MARGIN_MM, margins, read_paper
from .pdf import Page

A4_MM2, A5_MM2 = 210 * 297, 148 * 210
PAGE_SHARE = 0.6
COLUMNS = (40, 80, 120)  # the most crossings on a sheet, for each column of floors
VOID_MM, VOID_FROM = 60, 25
FAIR_FROM = {"classic": 20, "fork": 20, "splits": 26, "open": np.inf}
MOST_BIAS = {"fair": 0.04, "strict": 0.03}
FEWEST_CURVE_POINTS = 40
ON_NODE_MM = 0.3


def curves_on(page: Page) -> list[tuple[Any, np.ndarray]]:
    """Each board's path and points. Unlike a picture's, they are written to a thousandth."""
    found = []
    for path, count in page.paths:
        if count < FEWEST_CURVE_POINTS or pdf.is_filled(path) or pdf.steps_of(path, 2) != "mc":
            continue
        hundredths = 100 * pdf.own_points(path, 20).view(float)
        if np.abs(hundredths - hundredths.round()).max() > 0.08:
            found.append((path, pdf.points_of(path, count)))
    return found


def board_faults(
    pages: list[Page], given: dict[str, Any], reported: list[dict] | None, is_reprint: bool
) -> Iterator[str]:
    """`reported` is what kitgen says of each board, if it does."""
    paper = read_paper(given)
    is_poster = "tile" in given or "sheets" in given
    curves = (
        list(_posters(pages))
        if is_poster
        else [(page, at) for page in pages for _, at in curves_on(page)]
    )
    counts = []
    for page, at in curves:
        doodle = Doodle(as_cubics(at), (paper.width, paper.height))
        counts.append(len(doodle.nodes))
        for name, value in _misses(doodle, given, is_reprint).items():
            yield f"floor: {name} is {value:.3f} on page {page.number}"
        if not is_poster and given.get("starts") != "free" and _starts_on(page, doodle) < 2:
            yield f"starts: not marked on the nodes of page {page.number}"
    if given.get("blank"):
        wanted = []
    elif reported is None:
        wanted = counts or ["some"]
    else:
        wanted = [board["crossings"] for board in reported]
    if "crossings" in given:
        wanted = [given["crossings"]] * len(wanted)
    if sorted(counts) != sorted(wanted):
        yield f"crossings: {counts} in the ink, and {wanted} wanted"


def _posters(pages: list[Page]) -> Iterator[tuple[Page, np.ndarray]]:
    """The pieces show the curve cropped, so it is taken from the map, at the size it was drawn."""
    for page in pages:
        for path, at in curves_on(page):
            if abs(at[0] - at[-1]) < 0.01 and pdf.steps_of(path, len(at)).count("m") == 1:
                yield page, at / abs(pdf.matrix_of(path)[0])


def _starts_on(page: Page, doodle: Doodle) -> int:
    """How many nodes lie under the middle of a figure."""
    boxes = np.array([pdf.box_of(text) for text in page.texts])
    middles = (boxes[:, :2] + boxes[:, 2:]).view(complex) / 2
    heights = (boxes[:, 3] - boxes[:, 1])[:, None]
    return int((np.abs(middles - doodle.nodes) < ON_NODE_MM * heights).any(axis=0).sum())


def _misses(doodle: Doodle, given: dict[str, Any], is_reprint: bool) -> dict[str, float]:
    crossings, paper = len(doodle.nodes), read_paper(given)
    if is_reprint or "from" in given:
        return doodle.illegibilities(crossings, crossings / COLUMNS[-1])
    per_page = int(given.get("per_page", 1))
    area = paper.width * paper.height
    sheets = area / per_page / A4_MM2
    sheets = max(sheets, round(sheets, 1)) if per_page == 1 and area >= A5_MM2 else sheets
    is_scribble = given.get("look") == "scribble"
    is_usual = per_page == 1 and area >= A5_MM2 and max(margins(given)) <= USUAL_MARGIN_MM
    # Less room than usual counts as less paper. Only the ink tells how much: it errs a little low.
    if "shape" in given:
        room = min(sheets, shapely.Polygon(doodle.outline).area / PAGE_SHARE / A4_MM2)
    elif is_usual and not is_scribble:
        room = sheets
    else:
        room = min(sheets, doodle.page_share * area / PAGE_SHARE / A4_MM2)
    column = min(2, int(np.searchsorted(COLUMNS, crossings / room)) + is_scribble)
    misses = doodle.illegibilities(crossings, crossings / (COLUMNS[column] - 1))
    if "shape" in given:
        return misses
    if crossings >= VOID_FROM and doodle.void > VOID_MM * max(sheets, round(sheets, 1)) ** 0.5:
        misses["void"] = doodle.void
    if is_scribble:
        return misses
    if is_usual and doodle.page_share < PAGE_SHARE:
        misses["page_share"] = doodle.page_share
    return misses | doodle.necks()


def fairness_faults(
    given: dict[str, Any], reported: list[dict], warnings: list[str]
) -> Iterator[str]:
    """By kitgen's own games; benchmarks/fairness.py plays boards anew."""
    starts = given.get("starts", "fair")
    if starts == "free" or given.get("blank"):
        return
    may_fail = "from" in given or given.get("shape", SHAPE_NAMES[0]) not in SHAPE_NAMES
    for board in reported:
        rates = np.array(board.get("win_rates", [1]))
        if board["fair"]:
            if np.abs(rates - 1 / len(rates)).max() > MOST_BIAS[starts]:
                yield f"unfair: called fair with win rates of {rates}"
        elif board["crossings"] >= FAIR_FROM[given.get("variant", "classic")] and not may_fail:
            yield f"unfair: {board['crossings']} crossings, with win rates of {rates}"
        elif not any("proven fair" in warning for warning in warnings):
            yield "unfair: and no warning says so"

"""What a drawing is drawn on: a background, a frame, and ruled or squared lines."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise
from statistics import median

from .coordinates import Box
from .document import Element
from .figures import Figure, Picture
from .paths import Subpath
from .styles import WHITE

BACKGROUND_SHARE = 0.9  # of the page's width and height
RULE_SHARE = 0.75  # of the page's width or height
FEWEST_RULES = 5
SLACK = 0.01  # of a length, for what is meant to be straight or equal
MOST_BOX_SEGMENTS = 24  # four sides, and four round corners of up to five curves


def off_the_paper(picture: Picture) -> tuple[list[Figure], str | None]:
    """The figures of the drawing itself, and the colour of the background if there is one."""
    figures = []
    colour = None
    for figure in picture.figures:
        kept = [each for each in figure.subpaths if not _is_page(each, figure, picture.page)]
        if len(kept) == len(figure.subpaths):
            figures.append(figure)
        elif kept:  # a figure that is cut out of its background
            figures.append(replace(figure, subpaths=kept, is_even_odd=True))
        elif figure.fill and len(figure.subpaths) == 1 and not figures:
            colour = figure.fill
    if len(figures) > 1 and _is_backing(figures[0], figures[1:]):
        figures, colour = figures[1:], WHITE
    return _without_rules(figures, picture.page), colour


def papers_in(picture: Picture) -> set[Element]:
    """The frames, rules and white sheets that a drawing has. A sheet of colour may be its shape."""
    drawing = {figure.element for figure in off_the_paper(picture)[0]}

    def is_sheet_of_colour(figure: Figure) -> bool:
        is_sheet = any(_is_page(each, figure, picture.page) for each in figure.subpaths)
        return is_sheet and figure.fill not in (None, WHITE)

    papers = {figure.element for figure in picture.figures if not is_sheet_of_colour(figure)}
    return papers - drawing if drawing else set()


def box_of(figures: list[Figure]) -> Box:
    """A box that holds one figure or more."""
    subpaths = (subpath for figure in figures for subpath in figure.subpaths)
    return Box.around(point for subpath in subpaths for point in subpath.points)


def _is_page(subpath: Subpath, figure: Figure, page: Box) -> bool:
    is_rectangle = _is_rectangle(subpath, figure)
    return is_rectangle and Box.around(subpath.points).covers(page, BACKGROUND_SHARE)


def _is_backing(figure: Figure, rest: list[Figure]) -> bool:
    """Whether it is a white sheet under all the rest, wherever the page may be."""
    is_white_sheet = figure.fill == WHITE and not figure.stroke and len(figure.subpaths) == 1
    if not (is_white_sheet and _is_rectangle(figure.subpaths[0], figure)):
        return False
    return box_of([figure]).covers(box_of(rest), BACKGROUND_SHARE)


def _is_rectangle(subpath: Subpath, figure: Figure) -> bool:
    if not 3 <= len(subpath.segments) <= MOST_BOX_SEGMENTS:
        return False
    points = subpath.points
    box = Box.around(points)
    if figure.element.tag == "rect" and len(subpath.segments) > 4:
        return any(len(segment) == 1 for segment in subpath.segments)  # rounded, but no disc
    steps = pairwise([*points, points[0]])
    area = abs(sum(((one - points[0]).conjugate() * (two - one)).imag for one, two in steps)) / 2
    return abs(area - box.width * box.height) < SLACK * area


def _without_rules(figures: list[Figure], page: Box) -> list[Figure]:
    """Long, straight lines go if many are evenly spaced. The margin's line goes with them."""
    rows, columns = {}, {}
    for subpath in (subpath for figure in figures for subpath in figure.subpaths):
        if len(subpath.segments) > MOST_BOX_SEGMENTS:
            continue
        box = Box.around(subpath.points)
        if box.width > RULE_SHARE * page.width and box.height < SLACK * box.width:
            rows[id(subpath)] = box.top
        elif box.height > RULE_SHARE * page.height and box.width < SLACK * box.height:
            columns[id(subpath)] = box.left
    if not (_are_even(set(rows.values())) or _are_even(set(columns.values()))):
        return figures
    rules = rows | columns
    unruled = (
        replace(figure, subpaths=[each for each in figure.subpaths if id(each) not in rules])
        for figure in figures
    )
    return [figure for figure in unruled if figure.subpaths] or figures


def _are_even(places: set[float]) -> bool:
    if len(places) < FEWEST_RULES:
        return False
    gaps = [after - before for before, after in pairwise(sorted(places))]
    usual = median(gaps)
    return sum(abs(gap - usual) < 5 * SLACK * usual for gap in gaps) >= FEWEST_RULES - 1

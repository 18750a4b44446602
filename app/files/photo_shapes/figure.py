"""Picks the figure from all the marks on a page, and closes it where it was left open."""

from __future__ import annotations

import numpy as np
from scipy import ndimage
from skimage.graph import MCP_Geometric

from ..drawings.masks import Mask, cropped, filled, grown, hull_of, labels
from ..drawings.tracing import SPECK

# As shares of the picture's size:
SAME_GROUP = 0.025  # between the marks of one figure
SMALLEST_FIGURE = 0.15
# As shares of the figure's size:
GAPS = (0.012, 0.03, 0.06)  # that a pen leaves by mistake
WIDEST_OPENING = 0.6  # as at the wrist of a traced hand
LINE_REACH = 0.025  # from what an outline goes round, to its far side
SMALLEST_FACE = 0.02

LARGEST_LETTER = 0.12  # of the largest part of a logo; the toes of a paw are larger
FEWEST_LETTERS = 3
RIVAL = 0.3  # of the hull of the largest group; a name or a heading has less
MOST_GROUPS = 12  # that are weighed
MOST_PIECES = 15  # that make up most of an outline; writing has more
MOST_FACES = 80  # squared paper has more
# Of the marks must lie on or in what they enclose:
CLOSED = 0.85  # the rest may be whiskers or a tail
CLOSED_BY_US = 0.95


def figure_among(lines: Mask, solids: Mask) -> Mask | None:
    """The marks of the one figure, closed but for small gaps. None if there is no such figure."""
    marks = _main_group(lines | solids)
    if marks is None:
        return None
    size = max(cropped(marks).shape)
    solids = solids & marks
    if _is_writing(marks):
        return None
    for gap in GAPS:
        reach = gap * size / 2
        wall = grown(marks, reach)
        figure = _filled_in(marks, solids, wall, reach, CLOSED)
        if figure is None and (bridge := _bridge(marks, wall, size)) is not None:
            wall |= grown(bridge, reach)
            figure = _filled_in(marks | bridge, solids, wall, reach, CLOSED_BY_US)
        if figure is not None:
            return figure
    return None


def without_wording(marks: Mask) -> Mask:
    """Without a row of small parts beside the large ones, as a club's name is under its badge."""
    parts, _ = labels(marks)
    areas = np.bincount(parts[marks], minlength=2)
    is_letter = (areas < LARGEST_LETTER * areas.max()) & (areas > SPECK * areas.max())
    if is_letter.sum() < FEWEST_LETTERS:
        return marks
    badge = (areas >= LARGEST_LETTER * areas.max())[parts]
    return marks if hull_of(is_letter[parts]).intersects(hull_of(badge)) else badge


def _main_group(marks: Mask) -> Mask | None:
    """The marks that lie close together and span the most, with any others among them."""
    groups, count = labels(ndimage.maximum_filter(marks, round(SAME_GROUP * max(marks.shape))))
    if not count:
        return None
    largest = 1 + np.argsort(-np.bincount(groups[marks])[1:])[:MOST_GROUPS]
    hulls = {number: hull_of(marks & (groups == number)) for number in largest}
    main = max(hulls.values(), key=lambda hull: hull.area)
    kept = [
        number
        for number, hull in hulls.items()
        if hull.area >= RIVAL * main.area or main.contains(hull)
    ]
    group = marks & np.isin(groups, kept)
    return group if max(cropped(group).shape) > SMALLEST_FIGURE * max(marks.shape) else None


def _is_writing(marks: Mask) -> bool:
    pieces, _ = labels(ndimage.maximum_filter(marks, 3))
    amounts = np.sort(np.bincount(pieces[marks]))
    return bool(amounts[-MOST_PIECES:].sum() < CLOSED * amounts.sum())


def _filled_in(marks: Mask, solids: Mask, wall: Mask, reach: float, share: float) -> Mask | None:
    """`marks` with all that their `wall` goes round, if that accounts for this `share` of them."""
    size = max(cropped(marks).shape)
    faces, _ = labels(filled(wall) & ~wall & ~filled(solids))  # a hole in a solid is meant
    is_face = np.bincount(faces.ravel()) > (SMALLEST_FACE * size) ** 2
    is_face[0] = False
    inside = grown(is_face[faces], reach + 1)
    is_explained = grown(inside | solids, LINE_REACH * size)
    if is_face.sum() > MOST_FACES or is_explained[marks].mean() < share:
        return None
    return marks | inside


def _bridge(marks: Mask, wall: Mask, size: int) -> Mask | None:
    """A straight line between the two ends of the longest line, if they face each other."""
    pieces, _ = labels(wall)
    piece = pieces == np.bincount(pieces[marks]).argmax()
    on_line = np.argwhere(piece & marks)
    paths = MCP_Geometric(np.where(piece, 1.0, -1.0))
    # From anywhere on a line, the furthest point is an end.
    ends = [on_line[0]]
    for _ in range(2):
        distances, _ = paths.find_costs([ends[-1]])
        ends.append(on_line[distances[tuple(on_line.T)].argmax()])
    _, start, stop = ends
    way = np.linspace(start, stop, 2 * size).round().astype(int)
    middle = way[len(way) // 5 : -len(way) // 5]
    if np.linalg.norm(stop - start) > WIDEST_OPENING * size or marks[tuple(middle.T)].any():
        return None
    bridge = np.zeros_like(marks)
    bridge[tuple(way.T)] = True
    return grown(bridge, 1)

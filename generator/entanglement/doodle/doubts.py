"""Warnings for all that was done to a drawing which its maker might not expect."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
import shapely
from scipy.spatial import KDTree

from ...errors import Problem
from ...words import phrase
from ..curve.plane import from_xy, xy
from .census import census
from .doubles import BESIDE
from .polylines import SAME_POINT, evenly, extent

DUST = 1.0  # mm; a smaller speck is not worth a word
BRIDGE_WIDTH = 0.1  # mm; smoothing may have moved a short bridge a little

Placing = Callable[[complex], str]


def about_jitter(
    drawn: Sequence[np.ndarray], steady: Sequence[np.ndarray], place: Placing
) -> Iterator[Problem]:
    """If smoothing changed the number of crossings."""
    if all(before is after for before, after in zip(drawn, steady, strict=True)):
        return
    before, after = census(drawn), census(steady)
    lost = len(before.places) - len(after.places)
    way_out = "If you meant the line as it was, draw it larger there."
    if lost > 0 or (not before.complete and len(before.places)):
        yield Problem(
            "from",
            "The line is shaky: smoothing it took {count} for jitter, the first {place}.",
            way_out,
            count=_crossings(lost) if before.complete else phrase("countless tiny crossings"),
            place=place(_first_unmatched(before.places, after.places)),
        )
    elif lost < 0:
        yield Problem(
            "from",
            "The line is shaky: smoothing it added {count}, the first {place}.",
            way_out,
            count=_crossings(-lost),
            place=place(_first_unmatched(after.places, before.places)),
        )


def about_bridges(
    bridges: Sequence[np.ndarray], crossings: np.ndarray, place: Placing
) -> Iterator[Problem]:
    """If some of the crossings lie where nothing was drawn."""
    if not bridges:
        return
    tree = shapely.STRtree([shapely.LineString(xy(bridge)) for bridge in bridges])
    on_bridges, _ = tree.query(shapely.points(xy(crossings)), "dwithin", BRIDGE_WIDTH)
    if len(on_bridges):
        yield Problem(
            "from",
            "Closing a gap {place} crossed the line, which added {count}.",
            "If that is wrong, close the gap in the drawing.",
            count=_crossings(len(set(on_bridges))),
            place=place(crossings.item(on_bridges[0])),
        )


def about_scraps(
    scraps: Sequence[np.ndarray], ring: np.ndarray, place: Placing
) -> Iterator[Problem]:
    """If the ends that were cut off crossed the line or themselves. Each is given tip first."""
    if not scraps:
        return
    line = shapely.LineString(xy(ring))
    lost: list[complex] = []
    for scrap in scraps:
        shared = shapely.get_coordinates(line.intersection(shapely.LineString(xy(scrap))))
        lost += [point for point in from_xy(shared) if abs(point - scrap[-1]) > SAME_POINT]
        lost += census([scrap]).places.tolist()
    if lost:
        yield Problem(
            "from",
            "Trimming a loose end {place} removed {count}.",
            "If that is wrong, let the ends meet in a clear spot.",
            count=_crossings(len(lost)),
            place=place(lost[0]),
        )


def about_specks(
    specks: Sequence[np.ndarray], ring: np.ndarray, place: Placing
) -> Iterator[Problem]:
    """If marks that can be seen were left out, other than those that are part of the line."""
    marks = np.array([speck.mean() for speck in specks if extent(speck) > DUST])
    if not len(marks):
        return
    distances, _ = KDTree(xy(evenly(ring, 1))).query(xy(marks))
    marks = marks[np.asarray(distances) > BESIDE / 2]
    if len(marks):
        yield Problem(
            "from",
            "A small mark {place} was left out."
            if len(marks) == 1
            else "{count} small marks were left out, the first {place}.",
            "Only the one long line makes the board.",
            count=len(marks),
            place=place(marks[0]),
        )


def _crossings(count: int) -> str:
    return phrase("1 crossing" if count == 1 else "{count} crossings", count=count)


def _first_unmatched(more: np.ndarray, fewer: np.ndarray) -> complex:
    """The first of `more` that is not the nearest to one of `fewer`."""
    unmatched = np.ones(len(more), bool)
    unmatched[KDTree(xy(more)).query(xy(fewer))[1]] = False
    return complex(more[unmatched.argmax()])

"""A digit, a letter or a number of two digits, blown up like a birthday balloon.

A *counter* is a hole in a letter, such as that of an O.
"""

from __future__ import annotations

import unicodedata
from functools import lru_cache
from typing import Any

from ...generator.entanglement.outline import Outline
from ...generator.i18n import N_
from ...print.checks import expect, require
from ...print.page import Contour
from ...print.shapes import flattened
from ..style import BLACK

# In about the millimetres that it has on A4.
WIDTH, HEIGHT = 192, 226
MARGIN = 1.5
PAIR_HEIGHT = 208  # two digits any taller look like sticks
# How much each side of a stroke may be thickened; the most that closes no gap is used.
GROWTHS = (8, 7, 6, 5, 4, 3, 2, 1)
NARROWEST_GAP = 9
NARROWEST_COUNTER, NARROWEST_PAIRED_COUNTER = 24, 17
# For rounding corners; the largest that erases no stroke is used.
CORNER_RADII = (20, 16, 12, 8, 4, 1)
NOTCH_RADIUS = 2.5
JOINT = 46  # the least height over which two digits are joined
TOLERANCE = 0.04

MOST_STRETCH = 1.6  # sideways
MOST_ROUNDED_OFF = 0.07  # of the area
FLATTENING_EM = 0.008
DIGITS = frozenset("0123456789")


def letter_outline(text: str) -> Outline:
    """The outline of one digit or letter, or of two digits joined. Accents are further parts."""
    text = unicodedata.normalize("NFC", text) if isinstance(text, str) else text
    way_out = N_("Use one letter or digit, or a number of two digits.")
    require(expect(is_lettering(text), "shape", text, way_out))
    return _outline(text)


def is_lettering(text: object) -> bool:
    """Whether `text` has a `letter_outline`."""
    if not isinstance(text, str):
        return False
    if len(text) == 2:
        return DIGITS.issuperset(text)
    is_one = len(text) == 1 and (text.isalpha() or text in DIGITS)
    return is_one and BLACK.has(text) and bool(BLACK.outline(text))


@lru_cache(maxsize=128)
def digit_pair(text: str) -> tuple[Any, Any]:
    """The two overlapping polygons of a number of two digits, where its outline has them."""
    from shapely.affinity import translate

    glyphs = [_glyph(digit) for digit in text]
    shares = [0.8 if digit == "1" else 1 for digit in text]
    room = WIDTH + 14  # what is left after a usual overlap about fills the picture
    first, second = (
        _blown_up(glyph, room * share / sum(shares), PAIR_HEIGHT, NARROWEST_PAIRED_COUNTER)
        for glyph, share in zip(glyphs, shares, strict=True)
    )
    second = translate(second, first.bounds[2] - second.bounds[0])
    while _joint(first, second) < JOINT and second.bounds[0] > first.centroid.x:
        second = translate(second, -1.5)
    whole = (first | second).bounds
    first, second = (_fitted(part, whole, WIDTH, PAIR_HEIGHT) for part in (first, second))
    return first, second


@lru_cache(maxsize=128)
def _outline(text: str) -> Outline:
    import shapely

    if len(text) == 2:
        area = _without_specks(_filleted(shapely.union_all(digit_pair(text))))
    else:
        glyph = _glyph(text)
        left, top, right, bottom = glyph.bounds
        width = min(WIDTH, MOST_STRETCH * HEIGHT * (right - left) / (bottom - top))
        area = _blown_up(glyph, width, HEIGHT, NARROWEST_COUNTER)
    rings = shapely.get_rings(shapely.get_parts(area.simplify(TOLERANCE)))
    points = (tuple(complex(x, y) for x, y in ring.coords[:-1]) for ring in rings)
    return Outline(tuple(points), WIDTH, HEIGHT, text)


def _glyph(letter: str) -> Any:
    """The letter as the font has it, in ems."""
    import shapely

    contours = (flattened(Contour(*contour), FLATTENING_EM) for contour in BLACK.outline(letter))
    polygons = [shapely.Polygon([(at.real, at.imag) for at in points]) for points in contours]
    polygons.sort(key=lambda polygon: -polygon.area)
    area = shapely.Polygon()
    for polygon in polygons:
        is_hole = polygon.exterior.is_ccw != polygons[0].exterior.is_ccw
        polygon = shapely.make_valid(polygon, method="structure", keep_collapsed=False)
        area = area - polygon if is_hole and area.covers(polygon) else area | polygon
    return area


def _blown_up(glyph: Any, width: float, height: float, narrowest_counter: float) -> Any:
    """`glyph` fat and round, `width` by `height` in the middle of the picture."""
    import shapely
    from shapely.affinity import translate

    glyph = _fitted(glyph, glyph.bounds, width - 2 * GROWTHS[2], height - 2 * GROWTHS[2])
    body, *accents = sorted(shapely.get_parts(glyph), key=lambda part: -part.area)
    solid = shapely.Polygon(body.exterior)
    growth = next((growth for growth in GROWTHS if _stays_open(solid, growth)), 0)
    fat = _filleted(solid.buffer(growth))
    for ring in body.interiors:
        counter = shapely.Polygon(ring)
        radius = shapely.maximum_inscribed_circle(counter, 0.2).length
        shrinking = max(-NOTCH_RADIUS, min(growth, radius - narrowest_counter / 2))
        rounding = (radius - shrinking) / 2
        fat -= counter.buffer(-shrinking - rounding).buffer(rounding)
    parts = [_rounded(fat)]
    for accent in accents:
        away = accent.centroid.y - body.centroid.y
        moved = translate(accent, 0, growth if away > 0 else -growth)
        parts.append(_rounded(moved.buffer(1)) - fat.buffer(NOTCH_RADIUS))
    area = shapely.union_all(parts)
    return _fitted(area, area.bounds, width, height)


def _stays_open(solid: Any, growth: float) -> bool:
    """Whether no mouth, such as that of a G, gets too narrow."""
    return not solid.buffer(growth + NARROWEST_GAP / 2, quad_segs=4).interiors


def _rounded(area: Any) -> Any:
    import shapely

    for radius in CORNER_RADII:
        core = area.buffer(-radius)
        is_whole = isinstance(core, shapely.Polygon) and _holes(core) == _holes(area)
        if is_whole and (rounded := core.buffer(radius)).area > (1 - MOST_ROUNDED_OFF) * area.area:
            return rounded
    return area


def _holes(area: Any) -> int:
    import shapely

    return int(shapely.get_num_interior_rings(area))


def _filleted(area: Any) -> Any:
    return area.buffer(NOTCH_RADIUS).buffer(-NOTCH_RADIUS)


def _without_specks(area: Any) -> Any:
    """`area` without the tiny holes that are left where two digits meet."""
    import shapely

    holes = [ring for ring in area.interiors if shapely.Polygon(ring).area > NARROWEST_GAP**2]
    return shapely.Polygon(area.exterior, holes)


def _joint(first: Any, second: Any) -> float:
    """The height of the tallest overlap."""
    import shapely

    overlaps = (part.bounds for part in shapely.get_parts(first & second) if part.area)
    return max((bottom - top for _, top, _, bottom in overlaps), default=0)


def _fitted(area: Any, bounds: tuple[float, ...], width: float, height: float) -> Any:
    """`area` stretched so that `bounds` fill `width` by `height` in the middle of the picture."""
    from shapely.affinity import affine_transform

    left, top, right, bottom = bounds
    across, down = (width - 2 * MARGIN) / (right - left), (height - 2 * MARGIN) / (bottom - top)
    x, y = (WIDTH - across * (left + right)) / 2, (HEIGHT - down * (top + bottom)) / 2
    return affine_transform(area, (across, 0, 0, down, x, y))

"""Paints the picture behind a curve, so that nothing hides the curve or could be taken for it.

Lengths are about millimetres on A4.
"""

from __future__ import annotations

from collections.abc import Sequence

import shapely

from ....print.monochrome import BLACK, WHITE
from ....print.page import Contour, Shape
from ....print.shapes import blend, filled, line, polygon, stroked
from .forms import Area

RED, PINK, ORANGE, YELLOW = "#ff5a4d", "#ff5c9e", "#ff9a26", "#ffd12e"
GREEN, LEAF, TEAL, BLUE = "#5fd04a", "#4fb860", "#22cfc0", "#38b6ff"
VIOLET, BROWN, PLUM = "#a56bff", "#b97a45", "#8a4a8f"
BERRY, RUST = "#e0206a", "#d4600f"

# Lightness in grey, where paper has 1 and the curve 0.68. Nothing under the curve is below DEEP.
FAINT, PALE, SOFT, DEEP = 0.955, 0.925, 0.875, 0.82

RIM = 3.2  # so much wider than the curve that it reads as an edge
RIM_PEN, PROP_PEN, FEATURE_PEN = 0.9, 0.5, 0.2  # in black
THICKEST_FEATURE_MM = 0.3  # finer than the curve's dots, which may not grow on a poster
SMALLEST_FEATURED_UNIT = 0.75  # in black, details would crowd the curve of a smaller board
TOLERANCE = 0.015  # stays smooth on a poster


def tint(colour: str, lightness: float) -> str:
    """`colour`, thinned with white until it has `lightness`."""
    red, green, blue = bytes.fromhex(colour[1:])
    own = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
    return colour if own >= lightness else blend(colour, WHITE, (lightness - own) / (1 - own))


class Canvas:
    """A picture of `width` by `height` round a `body`, which the curve fills.

    Props lie behind the body, so they may be strong. On it there are only pale areas. In black it
    is a colouring book's page, whose solid lines differ from the dotted curve.
    """

    def __init__(
        self, body: Area, width: float, height: float, is_black: bool, unit: float
    ) -> None:
        """`unit` is the millimetres on paper for each unit of the picture."""
        self._feature_pen = min(FEATURE_PEN, THICKEST_FEATURE_MM / unit)
        self._has_room_for_features = unit >= SMALLEST_FEATURED_UNIT
        self.body, self.width, self.height, self.is_black = body, width, height, is_black
        shapely.prepare(body)
        self._inner = body  # within the rim
        self._behind: list[Shape] = []
        self._on_body: list[Shape] = []

    def ground(self, colour: str, lightness: float = PALE, area: Area | None = None) -> None:
        """Tint the body, or an `area` of it, with a deeper rim."""
        tinted: Area = self.body if area is None else area & self.body
        if not self.is_black:
            rim = tint(colour, max(DEEP, lightness - 0.085))
            self._on_body.append(filled(rim, *_contours(tinted)))
            self._inner = tinted.buffer(-RIM)
            self._on_body.append(filled(tint(colour, lightness), *_contours(self._inner)))

    def inlay(self, colour: str, lightness: float, *areas: Area) -> None:
        """Like `wash`, but it leaves the body's rim uncovered."""
        if not self.is_black:
            self.wash(colour, lightness, shapely.union_all(areas) & self._inner)

    def wash(self, colour: str, lightness: float, *areas: Area) -> None:
        """A pattern on the body, which is left out in black."""
        if not self.is_black:
            self.feature(colour, lightness, *areas)

    def feature(self, colour: str, lightness: float, *areas: Area) -> None:
        """A telling detail on the body. In black it has a fine line round it."""
        contours = _contours(*(_clipped(area, self.body) for area in self._merged(areas)))
        if not self.is_black:
            self._on_body.append(filled(tint(colour, max(DEEP, lightness)), *contours))
        elif self._has_room_for_features:
            self._on_body.append(stroked(BLACK, self._feature_pen, *contours, fill=WHITE))

    def prop(self, colour: str, *areas: Area) -> None:
        """A thing behind the body. In black it is white, with a line round it."""
        contours = _contours(*(self._within(area, PROP_PEN / 2) for area in self._merged(areas)))
        if self.is_black:
            self._behind.append(stroked(BLACK, PROP_PEN, *contours, fill=WHITE))
        else:
            self._behind.append(filled(colour, *contours))

    def sliver(self, colour: str, *areas: Area) -> None:
        """A prop too thin to have a line round it. In black it is solid."""
        contours = _contours(*(self._within(area, 0) for area in areas))
        self._behind.append(filled(BLACK if self.is_black else colour, *contours))

    def lines(self, colour: str, width: float, *strokes: Sequence[complex]) -> None:
        """Pen strokes behind the body. They aren't clipped, so keep them within the picture."""
        colour, width = (BLACK, 0.7 * width) if self.is_black else (colour, width)
        self._behind.append(stroked(colour, width, *(line(*points) for points in strokes)))

    def backdrop(self, colour: str, *areas: Area) -> None:
        """A prop that is left out in black."""
        if not self.is_black:
            self.prop(colour, *areas)

    def shapes(self) -> list[Shape]:
        """All that was painted, the lowest first."""
        shapes = [*self._behind, *self._on_body]
        if self.is_black:
            # The line runs outside the body, clear of the curve's dots.
            rim = _contours(self._within(self.body.buffer(RIM_PEN / 2, quad_segs=4), RIM_PEN / 2))
            blank = filled(WHITE, *_contours(self.body))
            shapes = [*self._behind, blank, *self._on_body, stroked(BLACK, RIM_PEN, *rim)]
        return [shape for shape in shapes if getattr(shape, "contours", ())]

    def _merged(self, areas: tuple[Area, ...]) -> tuple[Area, ...]:
        """Fills merge by themselves; only a line round them needs their union."""
        return (shapely.union_all(areas),) if self.is_black else areas

    def _within(self, area: Area, margin: float) -> Area:
        left, top, right, bottom = area.bounds
        if min(left, top, self.width - right, self.height - bottom) >= margin:
            return area
        return area & shapely.box(margin, margin, self.width - margin, self.height - margin)


def _clipped(area: Area, body: Area) -> Area:
    return area if body.covers(area) else area & body


def _contours(*areas: Area) -> list[Contour]:
    """The rings of `areas`, with the holes running the other way round."""
    simple = shapely.orient_polygons(shapely.simplify(areas, TOLERANCE, preserve_topology=False))
    rings = shapely.get_rings(shapely.get_parts(simple))
    points = (shapely.get_coordinates(ring)[:-1].view(complex).ravel().tolist() for ring in rings)
    return [polygon(ring) for ring in points if ring]

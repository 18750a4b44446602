"""The pen's centre lines in a picture, however its program saved them."""

from __future__ import annotations

import numpy as np
import shapely

from ....generator.entanglement.doodle.places import shown
from ....generator.i18n import N_
from . import areas
from .figures import Figure, Picture
from .limits import DrawingError, Unclear, too_intricate
from .paper import off_the_paper
from .polylines import Line, as_xy, chained, closed, flattened, length_of, size_of
from .ribbons import centre_of_band, centre_of_ribbon, check_no_ribbon
from .skeleton import centre_lines
from .styles import WHITE

Doubt = tuple[str, str]  # a cause and a way out

SHEET_CURVE_ID = "curve"
SAME_POINT = 1e-6  # of the drawing's size
SPECK = 0.02  # likewise
BLOT = 0.2  # likewise; a larger solid is no stroke of a pen
DOT_RIM = 1.1  # in lengths of a string round it
SMALLEST_SIZE = 1e-12
MOST_OUTLINE_SAMPLES = 200_000
MOST_FILLED_LINES = 2_000
MOST_RUBBING = 500_000_000  # the points of the ink times those of the erasers
OUTER_RINGS_TRIED = 5
PROBES = 20
PROBE_SHARES = np.linspace(0, 1, 5)
THICKEST_INK = 0.06  # of its own size; anything thicker is a shape, not a line

SAVE_AS_LINE = N_(
    "Draw it with a plain pen or pencil tool, and save it without outlining or tracing the stroke."
)
ERASED = (
    N_("{name} has lines in the colour of its background, which were left out."),
    N_("If they belong to the line, give them its colour."),
)
RUBBED_OUT = (
    N_("Part of the line in {name} is painted over {place}, but is still in the file."),
    N_("Delete that part instead, and draw it again."),
)
SOLIDS_LEFT_OUT = (
    N_("{name} has filled shapes beside its lines, which were left out."),
    N_("If they belong to the line, draw them with a pen."),
)
RIMS_TAKEN = (
    N_("{name} has filled shapes and no lines, so their edges were taken as the line."),
    N_("If that isn't what you meant, draw the line with a pen."),
)
UNCLEAR = (
    N_("The ink in {name} runs together {place}, so it isn't clear how the line goes there."),
    N_("Draw it with more room there, or with a thinner pen."),
)


def strokes_in(picture: Picture) -> tuple[tuple[tuple[complex, ...], ...], list[Doubt]]:
    """The strokes in the order of drawing, and what is doubtful about them."""
    figures, doubts = _inked_figures(picture)
    lines_of = _long_enough(figures) if figures else {}
    size = size_of([line for lines in lines_of.values() for line in lines]) if lines_of else 0
    if size < SMALLEST_SIZE:
        raise picture.blank()
    tracer = _Tracer(lines_of, size)
    try:
        strokes = chained(tracer.centre_lines(), SAME_POINT * size)
    except Unclear as unclear:
        drawn = [line for lines in lines_of.values() for line in lines]
        raise DrawingError(*UNCLEAR, **shown(drawn, unclear.spot)) from None
    return tuple(tuple(stroke.tolist()) for stroke in strokes), doubts + tracer.doubts


def _long_enough(figures: list[Figure]) -> dict[Figure, list[Line]]:
    """The lines of each figure that has any of two points or more."""
    return {
        figure: kept
        for figure, lines in flattened(figures).items()
        if (kept := [line for line in lines if len(line) > 1])
    }


def _inked_figures(picture: Picture) -> tuple[list[Figure], list[Doubt]]:
    for figure in picture.figures:
        element = figure.element
        if element.tag == "path" and element.attributes.get("id") == SHEET_CURVE_ID:
            return [figure], []
    figures, background = off_the_paper(picture)
    unseen = {None, background or WHITE}
    inked = [figure for figure in figures if not {figure.fill, figure.stroke} <= unseen]
    if 0 < len(inked) < len(figures):
        _check_not_rubbed_out(figures, set(inked))
        return inked, [ERASED]
    return figures, []


def _check_not_rubbed_out(figures: list[Figure], inked: set[Figure]) -> None:
    """Refuse an eraser's mark on the line, which hides what would still be in the board.

    A pale rim beneath a later stroke, as in the picture of a knot, hides nothing of the kind.
    """
    lines_of = _long_enough(figures)
    figures = list(lines_of)
    paths = np.array([shapely.MultiLineString([*map(as_xy, lines_of[each])]) for each in figures])
    is_ink = np.array([figure in inked for figure in figures], bool)
    points = shapely.get_num_coordinates(paths)
    if points[is_ink].sum() * points[~is_ink].sum() > MOST_RUBBING:
        raise too_intricate()
    tree = shapely.STRtree(paths[is_ink])
    for number in np.flatnonzero(~is_ink).tolist():
        figure, mark = figures[number], paths[number]
        if figure.fill and not figure.is_bare and len(lines_of[figure][0]) > 2:
            mark = shapely.Polygon(as_xy(closed(lines_of[figure][0])))
        reach = figure.stroke_width / 2 if figure.stroke else 0
        touched = np.flatnonzero(is_ink)[tree.query(mark, "dwithin", reach)]
        under, over = paths[touched[touched < number]], paths[touched[touched > number]]
        probes = shapely.line_interpolate_point(paths[number], PROBE_SHARES, normalized=True)
        if len(under) and not shapely.dwithin(probes, over[:, None], reach).all(axis=1).any():
            spot = complex(*shapely.shortest_line(under[0], mark).coords[0])
            drawn = [line for lines in lines_of.values() for line in lines]
            raise DrawingError(*RUBBED_OUT, **shown(drawn, spot))


class _Tracer:
    def __init__(self, lines_of: dict[Figure, list[Line]], size: float) -> None:
        self.lines_of = lines_of
        self.size = size
        self.doubts: list[Doubt] = []
        self.solids: list[Line] = []
        self.outlined = {figure for figure in lines_of if self._may_be_outline(figure)}
        outlines = [line for each in lines_of if each in self.outlined for line in lines_of[each]]
        if len(outlines) > MOST_FILLED_LINES:
            raise too_intricate()
        self.finest_step = sum(map(length_of, outlines)) / MOST_OUTLINE_SAMPLES

    def centre_lines(self) -> list[Line]:
        strokes = []
        for figure, lines in self.lines_of.items():
            strokes += self._within(figure, lines) if figure in self.outlined else lines
        if not strokes:
            self._doubt(RIMS_TAKEN)
            return [closed(line) for line in self.solids]
        self._check_blots(strokes)
        if sum(map(length_of, self.solids)) > 4 * SPECK * self.size:
            self._doubt(SOLIDS_LEFT_OUT)
        return strokes

    def _check_blots(self, strokes: list[Line]) -> None:
        """Refuse a blot at the end of a stroke, unless it is a plain dot. It may be a loop."""
        blots = [
            line for line in self.solids if len(line) > 3 and size_of([line]) < BLOT * self.size
        ]
        if not blots:
            return
        tips = shapely.multipoints(as_xy(np.concatenate([stroke[[0, -1]] for stroke in strokes])))
        shapely.prepare(tips)
        for blot in blots:
            hull = shapely.LineString(as_xy(blot)).convex_hull
            is_dot = length_of(closed(blot)) < DOT_RIM * hull.length
            if not is_dot and shapely.dwithin(tips, hull, SPECK * self.size):
                raise Unclear(blot.mean())

    def _may_be_outline(self, figure: Figure) -> bool:
        """Whether the ink is the figure's fill. Some pens add a stroke of the same colour."""
        if figure.is_bare and figure.stroke:
            return False
        if figure.is_bare:
            return any(len(line) > 3 and self._ends_meet(line) for line in self.lines_of[figure])
        has_area = any(len(line) > 2 for line in self.lines_of[figure])
        return bool(has_area and figure.fill and figure.stroke in (None, figure.fill))

    def _ends_meet(self, line: Line) -> bool:
        return abs(line[0] - line[-1]) <= SPECK * size_of([line])

    def _within(self, figure: Figure, lines: list[Line]) -> list[Line]:
        """The strokes that a filled figure stands for."""
        # Dots, such as the round caps that some pens add as circles, say nothing of the line.
        smallest = SPECK * size_of(lines)
        large = [line for line in lines if size_of([line]) >= smallest] or lines
        if len(large) == 2:
            band = centre_of_band(large[0], large[1], self.finest_step)
            if band is not None:
                return [band]
        if not _has_holes(large):
            centres = [centre_of_ribbon(line, self.finest_step) for line in large]
            found = [centre for centre in centres if centre is not None]
            if len(found) == len(large):
                return found
        if len(lines) > 1 and (recovered := self._recovered(figure, lines)):
            return recovered
        check_no_ribbon(large)
        if figure.is_bare or figure.stroke:
            return lines
        self.solids += lines
        return []

    def _recovered(self, figure: Figure, lines: list[Line]) -> list[Line]:
        """The lines in an area with holes; none if the figure is something else."""
        rims = [areas.simplified(line, self.size) for line in lines]
        areas.check_workable(rims)
        if not _has_holes(rims):
            return []
        parts = areas.polygons_in(areas.filled(rims, figure.is_even_odd))
        if not any(part.interiors for part in parts):
            return []
        strokes = []
        for part in (part for part in parts if areas.extent_of(part) > SPECK * self.size):
            is_thin = areas.thickness_of(part) < THICKEST_INK * areas.extent_of(part)
            centres = centre_lines(part) if is_thin else None
            if centres is None and (part.interiors or len(parts) == 1):
                cause = N_(
                    "{name} holds a filled area with holes, in which no line can be followed."
                )
                raise DrawingError(cause, SAVE_AS_LINE)
            if centres is None:
                self._doubt(SOLIDS_LEFT_OUT)
            strokes += centres or []
        return strokes

    def _doubt(self, doubt: Doubt) -> None:
        if doubt not in self.doubts:
            self.doubts.append(doubt)


def _has_holes(lines: list[Line]) -> bool:
    """Whether a smaller line lies inside one of the largest, as the rim of a hole does."""
    rings = [shapely.Polygon(as_xy(line)) for line in lines if len(line) > 3]
    if len(rings) < 2:
        return False
    rings.sort(key=lambda ring: -ring.area)
    # A few points of each are enough, and that stays quick however tangled the lines are.
    probes = [
        shapely.get_coordinates(ring)[:: 1 + len(ring.exterior.coords) // PROBES] for ring in rings
    ]
    shapely.prepare(rings)
    return any(
        shapely.intersects_xy(outer, *probe.T).all()
        for index, outer in enumerate(rings[:OUTER_RINGS_TRIED])
        for probe in probes[index + 1 :]
    )

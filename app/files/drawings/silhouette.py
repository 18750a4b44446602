"""The area that a person sees as the figure in a picture."""

from __future__ import annotations

from itertools import groupby

import shapely
from shapely.errors import GEOSException

from . import areas
from .areas import Area
from .figures import Clip, Figure, Picture
from .limits import DrawingError, too_intricate
from .paper import box_of, off_the_paper
from .polylines import Line, as_line, chained, flattened, size_of
from .styles import BLACK, WHITE

MOST_POINTS = 1_500
MOST_PARTS = 50
MOST_PEN_WIDTHS = 500
MOST_OVERLAYS = 500  # each works on all that is painted so far
SMALLEST_SIZE = 1e-12
# As shares of the picture's size:
FINEST_PEN = 0.001
WIDEST_GAP = 0.03  # between the strokes that enclose an area
WIDEST_SLIT = 0.012
WIDEST_JOINT = 0.05  # between two parts of one figure
LINE_ART = 0.045  # a band that is thinner is a drawn line, not a figure
THINNEST_FIGURE = 0.02
# As shares of the area within the figure's rim:
SMALL_HOLE = 0.03
SPECK = 0.001


def silhouette_of(picture: Picture) -> Area:
    """The shapely area that is painted, without background, details or slits."""
    figures, background = off_the_paper(picture)
    if not (figures or picture.passed_over):  # the figure may be a plain square
        figures = [figure for figure in picture.figures if figure.fill != WHITE or figure.stroke]
        background = None
    if not figures or box_of(figures).size < SMALLEST_SIZE:
        raise picture.blank()
    try:
        painted = _Canvas().painted(figures, _erasing_colour(figures, background))
        parts = _tidied(painted) if painted.area else []
    except GEOSException:
        raise too_intricate() from None
    area = shapely.MultiPolygon(parts)
    if not parts or areas.thickness_of(parts[0]) < THINNEST_FIGURE * areas.extent_of(parts[0]):
        way_out = "Close its outline all the way round, or fill it with a colour."
        raise DrawingError("{name} has no area to fill, only lines.", way_out)
    return _simplified(area)


def _erasing_colour(figures: list[Figure], background: str | None) -> str | None:
    """In a picture of one ink, the paper's colour cuts away. Among many, it is one more colour."""
    paper = background or WHITE
    inks = {colour for figure in figures for colour in (figure.fill, figure.stroke)} - {None, paper}
    begins_with_paper = figures[0].fill == paper and not background
    return paper if len(inks) == 1 and not begins_with_paper else None


class _Canvas:
    def __init__(self) -> None:
        self.windows: dict[Clip, Area] = {}
        self.overlays = 0

    def painted(self, figures: list[Figure], erasing: str | None) -> Area:
        """What `figures` cover, when those in the colour `erasing` take away from it."""
        lines_of = flattened(figures)
        size = size_of([line for lines in lines_of.values() for line in lines])
        area = shapely.Polygon()
        if size < SMALLEST_SIZE:
            return area

        def manner(figure: Figure) -> tuple[bool, tuple[Clip, ...]]:
            return {figure.fill, figure.stroke} <= {erasing, None}, figure.clips

        layers = [
            (erases, clips, _Layer({figure: lines_of[figure] for figure in run}, size))
            for (erases, clips), run in groupby(figures, manner)
        ]
        areas.check_workable([line for *_, layer in layers for line in layer.lines])
        for erases, clips, layer in layers:
            self.overlays += 1
            if self.overlays > MOST_OVERLAYS:
                raise too_intricate()
            paint = layer.area(encloses=not erases)
            for clip in clips:
                paint = shapely.MultiPolygon(areas.polygons_in(paint & self._window(clip)))
            area = area - paint if erases else area | paint
        return area

    def _window(self, clip: Clip) -> Area:
        if clip not in self.windows:
            erasing = BLACK if clip.hides_under_black else None
            self.windows[clip] = self.painted(clip.figures, erasing)
        return self.windows[clip]


class _Layer:
    """Figures that follow each other and can be painted in any order."""

    def __init__(self, lines_of: dict[Figure, list[Line]], size: float) -> None:
        self.size = size
        self.fills: list[tuple[Figure, list[Line]]] = []
        loose: list[tuple[float, list[Line]]] = []
        for figure, lines in lines_of.items():
            lines = [line for line in lines if len(line) > 1]
            if figure.fill and any(len(line) > 2 for line in lines):
                self.fills.append((figure, lines))
            elif figure.stroke or figure.is_bare:
                loose.append((figure.stroke_width, lines))
        # Tiny segments, each with its own width, are one stroke.
        if len(loose) > MOST_PEN_WIDTHS:
            all_lines = [line for _, lines in loose for line in lines]
            mean_width = sum(width for width, _ in loose) / len(loose)
            loose = [(mean_width, chained(all_lines, areas.DETAIL * size))]
        if len(self.fills) + sum(len(lines) for _, lines in loose) > areas.MOST_LINES:
            raise too_intricate()
        self.fills = [(figure, self._simplified(lines)) for figure, lines in self.fills]
        self.strokes = [(width, self._simplified(lines)) for width, lines in loose]
        self.lines = [line for _, lines in (*self.fills, *self.strokes) for line in lines]

    def area(self, encloses: bool) -> Area:
        """What is painted. With `encloses`, so is whatever the unfilled strokes go round."""
        paint = [areas.filled(lines, figure.is_even_odd) for figure, lines in self.fills]
        paint += [self._ink(each.stroke_width, lines) for each, lines in self.fills if each.stroke]
        ink = shapely.union_all([self._ink(width, lines) for width, lines in self.strokes])
        if encloses and ink.area:
            paint += _enclosed_by(ink)
        return shapely.MultiPolygon(areas.polygons_in(shapely.union_all([ink, *paint])))

    def _simplified(self, lines: list[Line]) -> list[Line]:
        if len(lines) > areas.MOST_LINES:
            raise too_intricate()
        return [areas.simplified(line, self.size) for line in lines]

    def _ink(self, width: float, lines: list[Line]) -> Area:
        width = min(max(width, FINEST_PEN * self.size), self.size)
        pieces = [piece for line in lines for piece in areas.pieces_of(line)]
        return shapely.union_all(shapely.buffer(pieces, width / 2, quad_segs=12))


def _enclosed_by(ink: Area) -> list[Area]:
    """The areas that lines go round, even where the lines don't quite meet."""
    reach = WIDEST_GAP * areas.extent_of(ink) / 2
    solid = shapely.union_all([shapely.Polygon(part.exterior) for part in areas.polygons_in(ink)])
    # A little more on the way back, so that the area overlaps the ink.
    behind_gaps = [hole.buffer(1.02 * reach) for hole in areas.holes_in(_grown(solid, reach))]
    return [solid, *behind_gaps]


def _grown(area: Area, reach: float) -> Area:
    """Edge by edge, since growing a crowded area in one go can take minutes."""
    rims = shapely.get_rings(areas.polygons_in(area))
    pieces = [piece for rim in rims for piece in areas.pieces_of(as_line(rim.coords))]
    return shapely.union_all([area, *shapely.buffer(pieces, reach)])


def _tidied(painted: Area) -> list[Area]:
    """The parts worth keeping, the largest first."""
    parts = areas.polygons_in(painted)
    lines = [part for part in parts if areas.thickness_of(part) < LINE_ART * areas.extent_of(part)]
    if lines:
        painted = shapely.union_all([*parts, *_enclosed_by(shapely.MultiPolygon(lines))])
    size = areas.extent_of(painted)
    parts = areas.polygons_in(painted)
    smallest_hole = SMALL_HOLE * sum(shapely.Polygon(part.exterior).area for part in parts)
    plain = shapely.union_all([_without_holes(part, smallest_hole) for part in parts])
    # Closing a slit can leave a new hole behind it.
    parts = areas.polygons_in(_closed_up(plain, WIDEST_SLIT * size))
    # A pupil lay in the hole of its eye, and is now part of the face.
    parts = _main_parts([_without_holes(part, smallest_hole) for part in parts])
    return _main_parts([*parts, *_bridges(parts, WIDEST_JOINT * size)])


def _closed_up(area: Area, gap: float) -> Area:
    """With every slit filled that is narrower than `gap`."""
    return area | _grown(area, gap / 2).buffer(-gap / 2)


def _without_holes(part: Area, smallest: float) -> Area:
    holes = [hole.exterior for hole in areas.holes_in(part) if hole.area > smallest]
    return shapely.Polygon(part.exterior, holes)


def _main_parts(pieces: list[Area]) -> list[Area]:
    parts = sorted(areas.polygons_in(shapely.union_all(pieces)), key=lambda part: -part.area)
    return [part for part in parts[:MOST_PARTS] if part.area > SPECK * parts[0].area]


def _bridges(parts: list[Area], gap: float) -> list[Area]:
    """What fills the gaps between parts, such as a head and a body, but no part's own bays."""
    if len(parts) < 2:
        return []
    whole = shapely.MultiPolygon(parts)
    # Rounding leaves slivers along every rim, which would link all fillings into one.
    overlap = 10 * areas.DETAIL * areas.extent_of(whole)
    fillings = areas.polygons_in(_closed_up(whole, gap) - _grown(whole, overlap))
    bridges = (filling.buffer(2 * overlap) for filling in fillings)
    return [bridge for bridge in bridges if shapely.intersects(bridge, parts).sum() > 1]


def _simplified(area: Area) -> Area:
    size = areas.extent_of(area)
    error = areas.DETAIL * size
    simple = area.simplify(error)
    while shapely.get_num_coordinates(simple) > MOST_POINTS and error < size:
        error *= 1.5
        simple = simple.simplify(error)
    return simple

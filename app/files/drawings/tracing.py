"""From pixels to an outline. Nothing here knows what kind of file they came from.

`figure_in` tells the figure from its background, and `outline_of` makes one plain area of it.
"""

from __future__ import annotations

import contourpy
import numpy as np
import shapely
from scipy import ndimage

from .areas import Area
from .masks import Mask, closed, cropped, depth, filled, grown, labels, nearest_in, without_lines

# In levels of a colour, of which there are 255:
FAINTEST = 20  # what is closer to its background passes for it
SHARP_STEP = 6  # from one pixel to the next; a gradient's steps are smaller
OPAQUE = 250

PAGE_SHARE = 0.9  # of each side, that a background covers
RECTANGLE_SHARE = 0.95  # of its box, which allows for round corners
LOPSIDED = 0.005  # of that box; a house or an arch is no rectangle
RIM_INSET = 0.02  # of a background's size: where its colour is taken, within any border
PALE_SHARE = 0.1  # of what is painted; if less shows on white, the figure itself is white
INNER_EDGES = 0.003  # of a figure's pixels; with more, it has several colours

# As shares of the figure's size:
THICKEST_LINE = 0.13  # a thinner wall is a drawn outline, and what it goes round is filled
GAPS = (0.03, 0.06, 0.12)  # in an outline; each is closed as narrowly as it can be
WIDEST_SLIT = 0.012
WIDEST_JOINT = 0.1  # between two parts of one figure
THINNEST_FIGURE = 0.05  # at its thickest
# As shares of the figure's area:
SMALL_HOLE = 0.03
SPECK = 0.002

WALL_SHARE = 0.5  # of a pocket's rim
POCKET_WIDTH = 1.5  # in widths of its mouth; a narrower one is a bay, as between two legs
MOST_PARTS = 50
MOST_POINTS = 1_500
BLUR = 1.5  # pixels; it takes the stairs out of the outline
TOLERANCE = 0.15  # pixels


def figure_in(pixels: np.ndarray, is_page: bool) -> tuple[Mask, bool]:
    """What stands out in rows of RGBA pixels, and whether it does so from a painted background.

    Only a whole page can have one of those. Otherwise the background is white.
    """
    alpha = pixels[..., 3:].astype(np.float32)
    colours = 255 + (pixels[..., :3] - np.float32(255)) * alpha / 255
    painted = alpha[..., 0] > FAINTEST
    sheet = filled(painted)  # a figure may be cut out of it
    if is_page and _covers_page(sheet):
        figure = _without_frame(sheet & ~_background(colours, painted))
        if figure.any() and (sheet != figure).any():
            return figure, True
    figure = colours.min(axis=2) < 255 - FAINTEST
    if not is_rectangle(painted) and filled(figure).sum() < PALE_SHARE * painted.sum():
        return painted, False
    if _has_several_colours(colours, figure):  # then white is one more, as on a penguin
        figure |= filled(figure) & (alpha[..., 0] > OPAQUE)
    return figure, False


def is_rectangle(mask: Mask) -> bool:
    """Whether it fills the upright box round it, but for four like corners."""
    if not mask.any():
        return False
    mask = cropped(mask)
    unlike = (mask != mask[::-1]) | (mask != mask[:, ::-1])
    return bool(mask.mean() > RECTANGLE_SHARE and unlike.mean() < LOPSIDED)


def outline_of(figure: Mask) -> Area | None:
    """The figure as a shapely area in pixels, or None if it is only lines that enclose nothing."""
    figure = cropped(figure)
    size = max(figure.shape)
    figure = np.pad(figure, round(max(*GAPS, WIDEST_JOINT) * size * 0.6) + 8)
    figure = _outlines_filled(figure, size)
    figure = _without_small_holes(closed(figure, WIDEST_SLIT * size / 2))
    figure = _joined(_main_parts(figure), WIDEST_JOINT * size / 2)
    figure = _without_small_holes(figure)
    if 2 * depth(figure).max() < THINNEST_FIGURE * size:
        return None
    return _traced(figure)


def _covers_page(painted: Mask) -> bool:
    return is_rectangle(painted) and _spans(cropped(painted), painted)


def _spans(part: np.ndarray, page: np.ndarray) -> bool:
    return bool(min(np.divide(part.shape, page.shape)) >= PAGE_SHARE)


def _background(colours: np.ndarray, painted: Mask) -> Mask:
    """All that runs on from the corners with no edge between, and all else of such a colour."""
    patches, _ = labels(painted & ~_edges(colours))
    inset = RIM_INSET * min(painted.shape)
    inner = (depth(np.pad(painted, 1))[1:-1, 1:-1] > inset) & (patches > 0)
    if not inner.any():
        return np.zeros_like(painted)
    # A figure may reach the rim too, but seldom a corner.
    down, across = np.nonzero(inner)
    corners = [pick(down + way * across) for way in (1, -1) for pick in (np.argmin, np.argmax)]
    shades = colours[down[corners], across[corners]]
    background = np.isin(patches, patches[down[corners], across[corners]])
    # Where two backgrounds meet, their edge is no figure.
    background = closed(ndimage.binary_dilation(background), 2)
    for shade in np.unique(shades, axis=0):
        background |= abs(colours - shade).max(axis=2) <= FAINTEST
    return background


def _without_frame(figure: Mask) -> Mask:
    """Without the border of its background."""
    parts, _ = labels(figure)
    for number, box in enumerate(ndimage.find_objects(parts), 1):
        if _spans(parts[box], parts):
            part = parts == number
            if part.mean() < 1 - PAGE_SHARE and is_rectangle(filled(part)):
                return figure & ~part
    return figure


def _edges(colours: np.ndarray) -> Mask:
    """The pixels on both sides of a sharp change of colour."""
    spread = ndimage.morphological_gradient(colours, size=(3, 3, 1))
    return spread.max(axis=2) > 2 * SHARP_STEP


def _has_several_colours(colours: np.ndarray, figure: Mask) -> bool:
    inner = ndimage.binary_erosion(figure, iterations=3)
    return bool((_edges(colours) & inner).sum() > INNER_EDGES * figure.sum())


def _outlines_filled(figure: Mask, size: int) -> Mask:
    """With all that drawn lines go round, even where their ends don't meet."""
    walls = None
    for gap in (0, *GAPS):
        distances, faces_line = walls = walls or _walls(figure, size)
        reach = gap * size / 2
        pockets = _pockets(distances, faces_line, reach)
        holes = filled(figure) & ~figure
        if gap:
            pockets &= ~holes  # those that are still there are meant
        if pockets.any():
            figure = _filled_to_gaps(figure, pockets, reach) & ~holes if gap else figure | pockets
            walls = None
    return figure


def _walls(figure: Mask, size: int) -> tuple[np.ndarray, Mask]:
    """How far each pixel is from the figure, and whether that is only a line there."""
    lines = figure & ~without_lines(figure, THICKEST_LINE * size / 2)
    distances, nearest = nearest_in(figure)
    return distances, lines[nearest]


def _filled_to_gaps(figure: Mask, pockets: Mask, reach: float) -> Mask:
    """With `pockets` grown to their walls, and smooth where they bulge out between two ends."""
    whole = filled(figure | grown(pockets, reach + 1))
    mouths = np.logical_and(whole & ~figure, ndimage.binary_dilation(~whole))
    return whole | (closed(whole, reach) & grown(mouths, reach))


def _pockets(distances: np.ndarray, faces_line: Mask, reach: float) -> Mask:
    """The roomy places from which a disc of this radius can't escape, mostly because of lines."""
    free = distances > reach
    parts, count = labels(free)
    rims = np.logical_and(free, distances <= reach + 1.5)
    walls = np.bincount(parts[rims], faces_line[rims], count + 1)
    is_pocket = np.greater(walls, WALL_SHARE * np.bincount(parts[rims], None, count + 1))
    is_pocket &= np.isin(np.arange(count + 1), parts[distances > POCKET_WIDTH * reach])
    is_pocket[[0, parts[0, 0]]] = False
    return is_pocket[parts]


def _without_small_holes(figure: Mask) -> Mask:
    spaces, _ = labels(~figure)
    areas = np.bincount(spaces.ravel())
    outside = spaces[0, 0]
    stays = areas > SMALL_HOLE * (figure.size - areas[outside])
    stays[0], stays[outside] = False, True
    return ~stays[spaces]


def _main_parts(figure: Mask) -> Mask:
    parts, _ = labels(figure)
    areas = np.bincount(parts.ravel())
    areas[0] = 0
    largest = np.argsort(-areas, kind="stable")[:MOST_PARTS]
    return np.isin(parts, largest[areas[largest] > SPECK * areas.max()])


def _joined(figure: Mask, reach: float) -> Mask:
    """With the gaps between its parts filled, but no part's own bays."""
    parts, count = labels(figure)
    if count < 2:
        return figure
    # Whole pixels leave crumbs along every rim, which would link all fillings into one.
    fillings, count = labels(closed(figure, reach) & (depth(~figure) > 1.5))
    owners = parts[nearest_in(figure)[1]]
    is_filling = fillings > 0
    touches = np.unique(np.stack([fillings[is_filling], owners[is_filling]]), axis=1)[0]
    bridges = (np.bincount(touches, None, count + 1) > 1)[fillings]
    return figure | ndimage.binary_dilation(bridges, iterations=2)


def _traced(figure: Mask) -> Area:
    shade = ndimage.gaussian_filter(figure.astype(float), BLUR)
    contours = contourpy.contour_generator(z=shade, fill_type="OuterOffset")
    polygons = []
    for points, offsets in zip(*contours.filled(0.5, 2), strict=True):
        rim, *holes = np.split(points, offsets[1:-1])
        polygons.append(shapely.Polygon(rim, holes))
    polygons.sort(key=lambda polygon: -polygon.area)
    area = shapely.MultiPolygon(polygons[:MOST_PARTS])
    tolerance = TOLERANCE
    while True:
        area = area.simplify(tolerance)
        if shapely.get_num_coordinates(area) <= MOST_POINTS or tolerance > max(figure.shape):
            return area
        tolerance *= 1.5

"""What a photographed figure lies on: a page, or else a table or a wall of one colour."""

from __future__ import annotations

from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image, ImageDraw
from scipy import ndimage

from ..drawings.areas import Area
from ..drawings.masks import Mask, filled, hull_of, labels, without_lines

# As natural logarithms of a ratio of light:
DEEPEST_SHADOW = 1.0
BRIGHTEST_PATCH = 0.5
MOST_TINT = 0.25  # between two of red, green and blue

SMALLEST_PAGE = 0.15  # of the picture
LARGE_PAGE = 0.25
LARGEST_FIGURE = 0.85  # of the surface
PAGE_SHARE = 0.85  # of the hull round a page; the rest may be under a thumb or in deep shadow
FOUR_SIDED = 0.93  # of a hull lies between four of its corners
PLAIN_RIM = 0.9  # of the picture's rim, if that shows a table
# As shares of the picture's size:
STRAIGHT = 0.015  # by which the edge of a page may bend
PAGE_RIM = 0.012  # is left out, with the page's own shadow
WIDEST_LINE = 0.012

FOCAL_LENGTH = 0.9  # of a phone's usual lens, likewise
MOST_SKEW = 0.15  # the cosine at a corner of what is taken for a rectangle


class Surface(NamedTuple):
    """Where it is, the `solids` that are cut out or painted on it, and a page's `corners`."""

    mask: Mask
    solids: Mask
    corners: np.ndarray | None
    is_paper: bool

    def may_be(self, area: Area) -> bool:
        """Whether `area` may be just the paper: its pattern, or its edge on a table as pale."""
        if area.area > LARGEST_FIGURE * self.mask.sum():
            return True
        hull = area.convex_hull.simplify(STRAIGHT * max(self.mask.shape))
        is_plain = area.area > PAGE_SHARE * hull.area
        is_large = area.area > LARGE_PAGE * self.mask.size
        quads = map(shapely.Polygon, combinations(shapely.get_coordinates(hull), 4))
        is_four_sided = any(quad.area > FOUR_SIDED * hull.area for quad in quads)
        return self.corners is None and is_plain and is_large and is_four_sided

    def from_above(self, area: Area) -> Area:
        """`area` without the slant of the view, if the whole page is there to tell it."""
        if self.corners is None:
            return area
        height, width = self.mask.shape

        def rays(points: np.ndarray) -> np.ndarray:
            depths = np.full(len(points), FOCAL_LENGTH * max(width, height))
            return np.column_stack([points - (width / 2, height / 2), depths])

        # Opposite sides meet in the direction in which they run.
        corners = rays(self.corners)
        sides = np.cross(corners, np.roll(corners, -1, axis=0))
        ways = np.cross(sides[:2], sides[2:])
        ways /= np.linalg.norm(ways, axis=1, keepdims=True)
        if abs(ways[0] @ ways[1]) > MOST_SKEW:
            return area
        across = ways[abs(ways[:, 0]).argmax()]
        normal = np.cross(*ways)
        across, normal = across * np.sign(across[0]), normal * np.sign(normal[2])
        axes = np.column_stack([across, np.cross(normal, across)])

        def on_page(points: np.ndarray) -> np.ndarray:
            seen = rays(points)
            return seen @ axes * (seen[:, 2] / (seen @ normal))[:, None]

        return shapely.transform(area, on_page)


def surface_in(colours: np.ndarray) -> Surface | None:
    """None if the picture shows neither a page nor a plain ground."""
    light = np.log(ndimage.gaussian_filter(colours, (1, 1, 0)) + 4)
    brightness = light.min(axis=2)
    is_bright = brightness >= np.quantile(brightness, 0.9)
    paper = np.median(light[is_bright], axis=0)
    is_like = _is_like(light, paper)
    if (page := _page(is_like)) is not None:
        return _surface(page, is_like, is_paper=True)
    rim = np.ones_like(is_like)
    rim[3:-3, 3:-3] = False
    light = np.log(np.exp(light) + 20)  # or the noise of a dark table would pass for colour
    is_like = _is_like(light, np.median(light[rim], axis=0))
    if is_like[rim].mean() < PLAIN_RIM:
        return None
    return _surface(np.ones_like(is_like), is_like, is_paper=False)


def corners_of(mask: Mask) -> np.ndarray:
    """Those of the hull round it, as rows of x and y."""
    hull = hull_of(mask).simplify(STRAIGHT * max(mask.shape))
    return shapely.get_coordinates(hull)[:-1]


def _is_like(light: np.ndarray, colour: np.ndarray) -> Mask:
    """Where that colour shows, in the light or in shadow."""
    change = light - colour
    most, least = change.max(axis=2), change.min(axis=2)
    return (most - least < MOST_TINT) & (least > -DEEPEST_SHADOW) & (most < BRIGHTEST_PATCH)


def _page(is_like: Mask) -> Mask | None:
    """The largest stretch of paper, if its edges are straight and at most four."""
    reach = round(WIDEST_LINE * max(is_like.shape))
    speckless = ndimage.minimum_filter(is_like, 3)
    parts, count = labels(ndimage.maximum_filter(speckless, reach))
    if not count:
        return None
    paper = is_like & (parts == 1 + np.bincount(parts[parts > 0])[1:].argmax())
    corners = corners_of(paper)
    if len(corners) < 4:
        return None
    page = Image.new("1", paper.shape[::-1])
    ImageDraw.Draw(page).polygon(shapely.get_coordinates(hull_of(paper)).ravel().tolist(), 1)
    page = np.asarray(page)
    edges = _edges_within(corners, paper)
    is_whole = filled(paper).sum() > PAGE_SHARE * page.sum()
    return page if is_whole and edges <= 4 and page.mean() > SMALLEST_PAGE else None


def _edges_within(corners: np.ndarray, picture: Mask) -> int:
    """How many sides of a polygon don't just run along the picture's rim."""
    middles = (corners + np.roll(corners, 1, axis=0)) / 2
    return int(_are_within(middles, picture, 2 * PAGE_RIM * max(picture.shape)).sum())


def _are_within(points: np.ndarray, picture: Mask, margin: float) -> np.ndarray:
    """Which of them are clear of the picture's rim."""
    return np.minimum(points, picture.shape[::-1] - points).min(axis=1) > margin


def _surface(whole: Mask, is_like: Mask, is_paper: bool) -> Surface:
    size = max(whole.shape)
    inset = round(PAGE_RIM * size)
    mask = np.asarray(ndimage.minimum_filter(whole, 2 * inset + 1, mode="constant"), bool)
    unlike = mask & ~is_like
    thick = without_lines(unlike, WIDEST_LINE * size / 2)
    # What reaches in from the rim is a thumb, a deep shadow or the table.
    parts, _ = labels(thick)
    solids = thick & ~np.isin(parts, parts[ndimage.maximum_filter(~mask, 7)])
    corners = corners_of(whole)
    is_all_there = len(corners) == 4 and _are_within(corners, whole, margin=1).all()
    return Surface(mask, solids, corners if is_all_there else None, is_paper)

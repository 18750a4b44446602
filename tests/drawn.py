"""Drawings to try, and measures of boards that know nothing of the code that made them."""

import json
from pathlib import Path

import numpy as np
import shapely
from ink import polyline, xy
from scipy.interpolate import CubicSpline


def rough_scribble(seed, fewest=22, most=40):
    """A spline through random points: full of cusps, slivers and flat crossings."""
    rng = np.random.default_rng(seed)
    while True:
        knots = rng.random(2 * rng.integers(8, most // 2 + 6)).view(complex)
        spline = CubicSpline(range(len(knots) + 1), np.append(knots, knots[0]), bc_type="periodic")
        at = spline(np.arange(900) * len(knots) / 900)
        at = np.round(190 * at.real / np.ptp(at.real) + 235j * at.imag / np.ptp(at.imag), 2)
        at = at[at != np.roll(at, 1)]
        if fewest <= len(walk_of(at)) // 2 <= most:
            return at


def walk_of(points):
    """The crossings of a closed polyline, in the order in which it passes them."""
    points = points + 1e-6 * np.exp(1j * np.arange(len(points)))  # or one may lie on a corner
    pieces = shapely.linestrings(np.stack([xy(points), xy(np.roll(points, -1))], axis=1))
    pairs = shapely.STRtree(pieces).query(pieces, "crosses")
    pairs = pairs[:, pairs[0] < pairs[1]]
    nodes = shapely.intersection(*pieces[pairs])
    along = pairs + shapely.line_locate_point(pieces[pairs], nodes, normalized=True)
    return (np.argsort(along.T.ravel()) // 2).tolist()


def is_same_walk(one, other):
    """Whatever the nodes' numbers, and wherever each begins."""

    def returns(walk):
        twice = 2 * walk
        return "".join(chr(twice.index(node, at + 1) - at) for at, node in enumerate(walk))

    return len(one) == len(other) and any(
        returns(one) in 2 * returns(walk) for walk in (other, other[::-1])
    )


def write_svg(path, *strokes, closed=True):
    tag = "polygon" if closed else "polyline"
    elements = "".join(
        f'<{tag} fill="none" stroke="red" points="'
        + " ".join(f"{point.real:.2f},{point.imag:.2f}" for point in stroke)
        + '"/>'
        for stroke in strokes
    )
    Path(path).write_text(f'<svg xmlns="http://www.w3.org/2000/svg">{elements}</svg>')


def saved_shape(path):
    """The ink and the outline in a saved board, as shapely has them."""
    board = json.loads(Path(path).read_text("utf-8"))
    cubics = np.array([cubic for segment in board["segments"] for cubic in segment["cubics"]])
    ink = shapely.LinearRing(xy(polyline(cubics.view(complex))))
    rings = [shapely.LinearRing(np.reshape(ring, (-1, 2))) for ring in board["outline"]["rings"]]
    return ink, shapely.build_area(shapely.MultiLineString(rings))


def overlap(path):
    """Of what the curve encloses and the outline, as a share of their union."""
    ink, outline = saved_shape(path)
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.node(ink))))
    enclosed = shapely.union_all(faces)
    return (enclosed & outline).area / (enclosed | outline).area

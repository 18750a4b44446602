"""A first, rough tangle: the strand of a random scaffold, with a few curls added."""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.random import Generator

from .scaffold import Scaffold, random_scaffold, scaffold_in
from .tangle import Tangle

if TYPE_CHECKING:
    from .region import Region

ToWall = Callable[[complex], float]  # how far inside its room a point lies

SWING_REACH = 0.42  # under half the way to a neighbour, so that arcs round two points never meet
SWING_STEP = 1.05  # radians between the knots of an arc

CURL_SHARE = (0.05, 0.13)  # of the crossings; a curl is no move, so more would shorten the game
CURL_SCATTER = (-0.5, 0.8)  # curls more or less, so that small boards differ too
FEWEST_HOST_SIDES = 4  # a smaller face has no room for a curl
# In spacings: the side of the square that each crossing has to itself.
CURL_SIZE = 0.2
WALL_GIVE = 0.15  # the frame yields a little when the curve is relaxed
PROBE_REACH = 0.4  # how far beside a segment its room is measured
ROOM_SCATTER = 0.2
BULGE_COST = 0.1
# In curl sizes.
CURL_NECK = 0.4  # from the segment to the curl's node
CURL_KNOTS = ((0.5, 0.7), (0.35, 1.4), (-0.35, 1.4), (-0.5, 0.7))  # ahead of that node, and aside


class _CurlSite(NamedTuple):
    """One side of one segment. Sites sort by their merit."""

    merit: float
    segment: int
    sign: int  # +1 for the side that a turn by +90° points to, -1 for the other
    face: int


def random_tangle(crossings: int, width: float, height: float, rng: Generator) -> Tangle | None:
    """One strand with exactly `crossings` crossings, or None if this try leads to none.

    No node is the only way between two parts of the line, unless one part is a curl.
    """
    curls = _curl_count(crossings, rng)
    scaffold = random_scaffold(crossings - curls, width, height, rng)
    if scaffold is None:
        return None
    tangle = _along_strand(scaffold)
    return tangle if add_curls(tangle, curls, width * height, walls(width, height), rng) else None


def tangle_in(region: Region, crossings: int, rng: Generator) -> Tangle | None:
    """Like `random_tangle`, within `region`."""
    curls = _curl_count(crossings, rng)
    scaffold = scaffold_in(region, crossings - curls, rng)
    if scaffold is None:
        return None

    def to_rim(point: complex) -> float:
        return region.depth(np.array([point]))[0][0]

    tangle = _along_strand(scaffold, region.depth(np.array(scaffold.points))[0])
    return tangle if add_curls(tangle, curls, region.area, to_rim, rng) else None


def walls(width: float, height: float) -> ToWall:
    """A function that says how far inside a frame of this size a point lies."""
    return lambda point: min(point.real, point.imag, width - point.real, height - point.imag)


def _curl_count(crossings: int, rng: Generator) -> int:
    return max(0, round(crossings * rng.uniform(*CURL_SHARE) + rng.uniform(*CURL_SCATTER)))


def _along_strand(scaffold: Scaffold, to_rim: np.ndarray | None = None) -> Tangle:
    """A node in the middle of each edge, and an arc round a point from each to the next.

    No arc reaches further than its point's distance `to_rim`.
    """
    points = scaffold.points
    to_nearest = [
        min(abs(points[other] - points[point]) for other in ring)
        for point, ring in enumerate(scaffold.around)
    ]
    node_of: dict[frozenset[int], int] = {}
    tangle = Tangle([], [], [])
    for step in scaffold.strands()[0]:
        hub = points[step.head]
        edge = frozenset((step.tail, step.head))
        if edge not in node_of:
            node_of[edge] = len(tangle.nodes)
            tangle.nodes.append((points[step.tail] + hub) / 2)
        tangle.stops.append(node_of[edge])

        come = points[step.tail] - hub
        go = points[scaffold.after(step).head] - hub
        swing = (step.turn * cmath.phase(go / come)) % math.tau
        knots = max(1, round(swing / SWING_STEP))
        room = to_nearest[step.head] if knots > 1 else min(abs(come), abs(go))
        if to_rim is not None:
            room = min(room, to_rim[step.head] / SWING_REACH)
        turns = [step.turn * swing * knot / (knots + 1) for knot in range(1, knots + 1)]
        arc = [cmath.rect(SWING_REACH * room, cmath.phase(come) + turn) for turn in turns]
        tangle.bends.append([hub + offset for offset in arc])
    return tangle


def add_curls(tangle: Tangle, curls: int, area: float, to_wall: ToWall, rng: Generator) -> bool:
    """Put small loops on `tangle`, and say whether all found room.

    Each reaches into a roomy face of its own, or an empty part of the rim.
    """
    sides, areas = tangle.faces()
    if len(areas) != len(tangle.nodes) + 2:  # Euler's formula
        return False
    outside = int(areas.argmin())
    spacing = math.sqrt(area / len(tangle.nodes))
    ways = tangle.ways()
    sites = _curl_sites(ways, sides, outside, to_wall, spacing, rng)

    sign_of_segment: dict[int, int] = {}
    filled_faces: set[int] = set()
    for site in sorted(sites, reverse=True):
        if len(sign_of_segment) == curls:
            break
        if site.segment in sign_of_segment or site.face in filled_faces:
            continue
        sign_of_segment[site.segment] = site.sign
        if site.face != outside:
            filled_faces.add(site.face)
    # From the back, since a curl renumbers the segments after it.
    for segment, sign in sorted(sign_of_segment.items(), reverse=True):
        _add_curl(tangle, segment, ways[segment], sign, CURL_SIZE * spacing)
    return len(sign_of_segment) == curls


def _curl_sites(
    ways: list[list[complex]],
    sides: np.ndarray,
    outside: int,
    to_wall: ToWall,
    spacing: float,
    rng: Generator,
) -> list[_CurlSite]:
    """Every side of a segment that could take a curl. Its merit is its room, and some luck."""
    side_counts = np.bincount(sides.ravel())
    knots = np.array([knot for way in ways for knot in way[1:]])
    sites = []
    for segment, way in enumerate(ways):
        middle, ahead = _middle_and_heading(way)
        bend = ((middle - way[0]).conjugate() * (way[-1] - middle)).imag
        for side, sign in enumerate((1, -1)):
            face = sides[segment, side]
            bulges_into_face = sign * bend < 0
            if side_counts[face] < FEWEST_HOST_SIDES or (face == outside and bulges_into_face):
                continue
            probe = middle + sign * PROBE_REACH * 1j * spacing * ahead / abs(ahead)
            to_curve = np.abs(knots - probe).min()
            room = min(to_wall(probe) + WALL_GIVE * spacing, to_curve) / spacing
            merit = room + rng.uniform(0, ROOM_SCATTER) - BULGE_COST * bulges_into_face
            sites.append(_CurlSite(merit, segment, sign, face))
    return sites


def _add_curl(tangle: Tangle, segment: int, way: list[complex], sign: int, size: float) -> None:
    """Make three segments of one: up to a new node, round a loop, and on from that node."""
    middle, ahead = _middle_and_heading(way)
    ahead *= size / abs(ahead)
    aside = sign * 1j * ahead
    node = middle + CURL_NECK * aside
    loop = [node + along * ahead + across * aside for along, across in CURL_KNOTS]
    half = len(way) // 2
    before = way[1:half] or [(way[0] + middle) / 2]
    after = way[half + 1 : -1] or [(middle + way[-1]) / 2]
    tangle.stops[segment + 1 : segment + 1] = [len(tangle.nodes)] * 2
    tangle.bends[segment : segment + 1] = [before, loop, after]
    tangle.nodes.append(node)


def _middle_and_heading(way: list[complex]) -> tuple[complex, complex]:
    half = len(way) // 2
    return way[half], way[half + 1] - way[half - 1]

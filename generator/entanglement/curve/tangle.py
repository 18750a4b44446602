"""A tangle: which node follows which along the curve, with a rough sketch of the way between them."""

from __future__ import annotations

import cmath
import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from .scaffold import Scaffold, random_scaffold

CURL_SHARE = (
    0.05,
    0.13,
)  # of the crossings; a curl is no move, so more would only shorten the game


@dataclass
class Tangle:
    nodes: list[complex]
    stops: list[int]  # the node at which each segment begins; it ends where the next begins
    bends: list[list[complex]]  # the knots inside each segment

    def way(self, segment: int) -> list[complex]:
        """A segment's knots from node to node."""
        end = self.stops[(segment + 1) % len(self.stops)]
        return [self.nodes[self.stops[segment]], *self.bends[segment], self.nodes[end]]

    def faces(self) -> tuple[np.ndarray, np.ndarray]:
        """The face on either side of each segment, shape (segments, 2), and each face's area.

        Side 0 is where a rising angle points. The outside is the one face of negative area.
        """
        ways = [self.way(segment) for segment in range(len(self.stops))]
        leaving: list[list[tuple[float, int]]] = [
            [] for _ in self.nodes
        ]  # dart 2s runs along segment s, 2s+1 back
        for segment, way in enumerate(ways):
            leaving[self.stops[segment]].append((cmath.phase(way[1] - way[0]), 2 * segment))
            leaving[self.stops[(segment + 1) % len(ways)]].append(
                (cmath.phase(way[-2] - way[-1]), 2 * segment + 1)
            )
        following = {}
        for darts in leaving:
            darts.sort()
            for k, (_, dart) in enumerate(darts):
                following[dart ^ 1] = darts[k - 1][1]
        swept = [sum((a.conjugate() * b).imag for a, b in pairwise(way)) / 2 for way in ways]
        face_of, areas = [-1] * len(following), []
        for dart in range(len(following)):
            if face_of[dart] < 0:
                areas.append(0.0)
            while face_of[dart] < 0:
                face_of[dart] = len(areas) - 1
                areas[-1] += -swept[dart // 2] if dart % 2 else swept[dart // 2]
                dart = following[dart]
        return np.reshape(face_of, (-1, 2)), np.array(areas)


def random_tangle(crossings: int, width: float, height: float, rng: Generator) -> Tangle | None:
    """One strand with exactly `crossings` crossings, in which no node cuts off more than a curl."""
    curls = max(0, round(crossings * rng.uniform(*CURL_SHARE) + rng.uniform(-0.5, 0.8)))
    scaffold = random_scaffold(crossings - curls, width, height, rng)
    if scaffold is None:
        return None
    tangle = _sketch(scaffold)
    return tangle if _add_curls(tangle, curls, width, height, rng) else None


def _sketch(scaffold: Scaffold) -> Tangle:
    at = scaffold.points
    # Under half the way to the nearest neighbour, so that arcs round different points never meet.
    reach = [
        0.42 * min(abs(at[other] - at[point]) for other in ring)
        for point, ring in enumerate(scaffold.around)
    ]
    node_of: dict[frozenset[int], int] = {}
    tangle = Tangle([], [], [])
    for step in scaffold.strands()[0]:
        hub, edge = at[step.head], frozenset((step.tail, step.head))
        if edge not in node_of:
            node_of[edge] = len(tangle.nodes)
            tangle.nodes.append((at[step.tail] + hub) / 2)
        come, go = at[step.tail] - hub, at[scaffold.after(step).head] - hub
        swing = (step.turn * cmath.phase(go / come)) % math.tau
        count = max(1, round(swing / 1.05))
        radius = reach[step.head] if count > 1 else min(abs(come), abs(go)) * 0.42
        turns = (step.turn * swing * (k + 1) / (count + 1) for k in range(count))
        tangle.stops.append(node_of[edge])
        tangle.bends.append([hub + cmath.rect(radius, cmath.phase(come) + turn) for turn in turns])
    return tangle


def _add_curls(tangle: Tangle, curls: int, width: float, height: float, rng: Generator) -> bool:
    """Put small loops on long segments, each reaching into a roomy face of its own or an empty part of the rim."""
    sides, areas = tangle.faces()
    if len(areas) != len(tangle.nodes) + 2:
        return False
    outside, corners = areas.argmin(), np.bincount(sides.ravel())
    spacing = math.sqrt(width * height / len(tangle.nodes))
    ways = [tangle.way(segment) for segment in range(len(tangle.stops))]
    knots = np.array([knot for way in ways for knot in way[1:]])
    offers = []
    for segment, way in enumerate(ways):
        middle = len(way) // 2
        ahead = way[middle + 1] - way[middle - 1]
        for side, sign in enumerate((1, -1)):
            face, probe = (
                sides[segment, side],
                way[middle] + sign * 0.4j * spacing * ahead / abs(ahead),
            )
            bulges_into_face = (
                sign * ((way[middle] - way[0]).conjugate() * (way[-1] - way[middle])).imag < 0
            )
            if corners[face] >= 4 and not (face == outside and bulges_into_face):
                wall = (
                    min(probe.real, probe.imag, width - probe.real, height - probe.imag)
                    + 0.15 * spacing
                )
                room = min(wall, np.abs(knots - probe).min()) / spacing
                offers.append(
                    (room + rng.uniform(0, 0.2) - 0.1 * bulges_into_face, segment, sign, face)
                )
    chosen: dict[int, int] = {}
    filled: set[int] = set()
    for _, segment, sign, face in sorted(offers, reverse=True):
        if len(chosen) < curls and segment not in chosen and face not in filled:
            chosen[segment] = sign
            if face != outside:
                filled.add(face)
    for segment in sorted(chosen, reverse=True):
        _curl(tangle, segment, ways[segment], chosen[segment], 0.2 * spacing)
    return len(chosen) == curls


def _curl(tangle: Tangle, segment: int, way: list[complex], sign: int, size: float) -> None:
    middle = len(way) // 2
    ahead = way[middle + 1] - way[middle - 1]
    ahead *= size / abs(ahead)
    aside = sign * 1j * ahead
    node = way[middle] + 0.4 * aside
    loop = [
        node + x * ahead + y * aside
        for x, y in ((0.5, 0.7), (0.35, 1.4), (-0.35, 1.4), (-0.5, 0.7))
    ]
    before = way[1:middle] or [(way[0] + way[middle]) / 2]
    after = way[middle + 1 : -1] or [(way[middle] + way[-1]) / 2]
    tangle.stops[segment + 1 : segment + 1] = [len(tangle.nodes)] * 2
    tangle.bends[segment : segment + 1] = [before, loop, after]
    tangle.nodes.append(node)

"""A tangle: which node follows which along the curve, with a rough way between them."""

from __future__ import annotations

import cmath
from dataclasses import dataclass
from itertools import compress, pairwise

import numpy as np

NO_FACE = -1


@dataclass
class Tangle:
    """A closed curve, given by the knots that it passes."""

    nodes: list[complex]
    stops: list[int]  # the node at which each segment begins; it ends where the next begins
    bends: list[list[complex]]  # the knots inside each segment

    def end(self, segment: int) -> int:
        """The node at which `segment` ends."""
        return self.stops[(segment + 1) % len(self.stops)]

    def ends(self) -> list[tuple[int, int]]:
        """The nodes at which each segment begins and ends."""
        return [(start, self.end(segment)) for segment, start in enumerate(self.stops)]

    def outline(self) -> list[int]:
        """The nodes on the curve's outer edge, but for those of curls."""
        sides, areas = self.faces()
        is_outer = (sides == areas.argmin()).any(axis=1)
        outer = {node for ends in compress(self.ends(), is_outer) for node in ends}
        return sorted(outer - {start for start, end in self.ends() if start == end})

    def ways(self) -> list[list[complex]]:
        """Each segment's knots, from node to node."""
        return [
            [self.nodes[start], *self.bends[segment], self.nodes[self.end(segment)]]
            for segment, start in enumerate(self.stops)
        ]

    def faces(self) -> tuple[np.ndarray, np.ndarray]:
        """The face on either side of each segment, shape (segments, 2), and each face's area.

        Side 0 lies at +90° to the segment. The outside is the one face of negative area.
        """
        ways = self.ways()
        following = self._darts_round_faces(ways)
        swept = [_swept_area(way) for way in ways]
        face_of = [NO_FACE] * len(following)
        areas = []
        for dart in range(len(following)):
            if face_of[dart] != NO_FACE:
                continue
            area = 0.0
            while face_of[dart] == NO_FACE:
                face_of[dart] = len(areas)
                segment, backwards = divmod(dart, 2)
                area += -swept[segment] if backwards else swept[segment]
                dart = following[dart]
            areas.append(area)
        return np.reshape(face_of, (-1, 2)), np.array(areas)

    def _darts_round_faces(self, ways: list[list[complex]]) -> dict[int, int]:
        """For each dart, the next one round the same face.

        A dart is a segment with a direction: dart 2s runs along segment s, and 2s + 1 runs back.
        """
        leaving: list[list[tuple[float, int]]] = [[] for _ in self.nodes]
        for segment, way in enumerate(ways):
            leaving[self.stops[segment]].append((cmath.phase(way[1] - way[0]), 2 * segment))
            leaving[self.end(segment)].append((cmath.phase(way[-2] - way[-1]), 2 * segment + 1))
        following = {}
        for at_node in leaving:
            darts = [dart for _, dart in sorted(at_node)]
            for place, dart in enumerate(darts):
                arriving = dart ^ 1
                following[arriving] = darts[place - 1]
        return following


def _swept_area(way: list[complex]) -> float:
    """The signed area that a line from the origin sweeps as it follows `way`."""
    return sum((point.conjugate() * following).imag for point, following in pairwise(way)) / 2

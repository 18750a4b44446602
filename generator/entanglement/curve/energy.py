"""How far a curve is from a calm, legible doodle, as one number with its gradient.

Lengths here are in spacings: the side of the square that each crossing has to itself. A gradient is a complex
number whose parts are the derivatives by x and by y.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.fft import fft, ifft
from scipy.spatial import KDTree

from .plane import xy
from .spline import cubics_through, evaluate, knot_layout
from .tangle import Tangle

SAMPLES = 2  # per piece of the spline
SKIN = 0.3  # neighbour lists reach this much further than needed, so that they last for many steps
SHALLOW_COS = 0.32  # crossings flatter than 71° are pushed open

# Weights, found by looking at many boards and counting the rejected ones.
SWERVE, JERK = 1.0, 3.0  # of the pen, moving one knot per beat
SPRING, WOBBLE, KINK = 0.04, 0.15, 0.2  # of the line's curvature
AREA, ANGLE, GAP, CLEARANCE, WALL = 1.2, 20.0, 60.0, 60.0, 3.0


@dataclass(frozen=True)
class Goal:
    width: float
    height: float
    node_gap: float
    clearance: float
    radius: float
    sides: np.ndarray  # the two faces beside each segment
    areas: np.ndarray  # what each face should measure; 0 for the outside


class Strain:
    """Callable on the tangle's distinct points. A hand draws with little swerve and jerk, so both cost strain."""

    def __init__(self, tangle: Tangle, goal: Goal, mind_bends: bool) -> None:
        self.goal, self.mind_bends = goal, mind_bends
        self.points, self.order, firsts = knot_layout(tangle)
        count, self.nodes = len(self.order), len(tangle.nodes)
        # The spline is linear in its knots and the same all the way round, so it is a convolution.
        impulse = cubics_through(np.eye(1, count)[0].astype(complex))
        self.response = np.array(
            fft(np.vstack([evaluate(impulse, SAMPLES, d).T for d in range(3)]))
        )
        self.adjoint = self.response.conj()
        ripple = 2 - 2 * np.cos(
            np.arange(count) * 2 * np.pi / count
        )  # the spectrum of a second difference
        self.stiffness = SWERVE * ripple**2 + JERK * ripple**3
        segment = np.repeat(np.arange(len(firsts)), np.diff(firsts, append=count))
        self.left, self.right = goal.sides[np.tile(segment, SAMPLES)].T
        self.area_weight = np.divide(
            AREA, goal.areas**2, out=np.zeros(len(goal.areas)), where=goal.areas > 0
        )
        self.passes = firsts[np.argsort(tangle.stops, kind="stable")].reshape(-1, 2).T
        self.along = (np.arange(count) + np.arange(SAMPLES)[:, None] / SAMPLES).ravel()
        in_turn = np.argsort(self.along)
        self.following = np.roll(in_turn, -1)[np.argsort(in_turn)]
        self.preceding = np.argsort(self.following)
        marks = np.append(firsts, count)
        nearest = np.rint(np.interp(self.along, marks, np.arange(len(marks)))).astype(int)
        self.nearest_node = np.array(tangle.stops)[nearest % len(firsts)]
        self.listed_at = np.full(SAMPLES * count, np.inf, complex)

    def __call__(self, points: np.ndarray) -> tuple[float, np.ndarray]:
        spectrum = np.asarray(fft(points[self.order]))
        curve = np.asarray(ifft(self.response * spectrum)).reshape(3, -1)
        pull = np.zeros_like(curve)
        if np.abs(curve[0] - self.listed_at).max() > SKIN / 2:
            self._list_neighbours(curve[0], points[: self.nodes])
        total = (
            self._areas(curve[0], pull[0])
            + self._angles(curve[1], pull[1])
            + self._walls(curve[0], pull[0])
        )
        total += _keep_apart(curve[0], pull[0], self.pairs, self.wanted, self.weight)
        if self.mind_bends:
            total += self._bends(curve, pull)
        stiff = self.stiffness * spectrum
        total += (spectrum.conj() * stiff).real.sum() / len(spectrum)
        back = np.asarray(fft(pull.reshape(3 * SAMPLES, -1)))
        at_knots = np.asarray(ifft((self.adjoint * back).sum(axis=0) + 2 * stiff))
        gradient = np.zeros_like(points)
        np.add.at(gradient, self.order, at_knots)
        return total, gradient

    def _list_neighbours(self, samples: np.ndarray, nodes: np.ndarray) -> None:
        goal, count = self.goal, len(self.order)
        i, j = _pairs_within(samples, goal.clearance + SKIN)
        apart = np.abs(self.along[i] - self.along[j])
        strangers = (self.nearest_node[i] != self.nearest_node[j]) & (
            np.minimum(apart, count - apart) > 2
        )
        node_pairs = self.passes[0][_pairs_within(nodes, goal.node_gap + SKIN)]
        self.pairs = np.hstack([[i[strangers], j[strangers]], node_pairs])
        sizes = [strangers.sum(), node_pairs.shape[1]]
        self.wanted, self.weight = (
            np.repeat([goal.clearance, goal.node_gap], sizes),
            np.repeat([CLEARANCE, GAP], sizes),
        )
        self.listed_at = samples

    def _areas(self, at: np.ndarray, pull: np.ndarray) -> float:
        """Each face presses towards its share of the page."""
        faces, following = len(self.goal.areas), at[self.following]
        swept = np.imag(at.conj() * following) / 2
        excess = (
            np.bincount(self.left, swept, faces)
            - np.bincount(self.right, swept, faces)
            - self.goal.areas
        )
        pressure = self.area_weight * excess
        push = 1j * (pressure[self.left] - pressure[self.right])
        pull += (push * at)[self.preceding] - push * following
        return (pressure * excess).sum()

    def _angles(self, velocity: np.ndarray, pull: np.ndarray) -> float:
        both = velocity[self.passes]
        speed = np.abs(both)
        heading = both / speed
        cos = (heading[0].conj() * heading[1]).real
        excess = cos - np.minimum(np.maximum(cos, -SHALLOW_COS), SHALLOW_COS)
        pull[self.passes] += 2 * ANGLE * excess * (heading[::-1] - cos * heading) / speed
        return ANGLE * (excess * excess).sum()

    def _walls(self, at: np.ndarray, pull: np.ndarray) -> float:
        beyond = np.minimum(at.view(float), 0).view(complex)
        beyond += np.maximum((at - complex(self.goal.width, self.goal.height)).view(float), 0).view(
            complex
        )
        pull += 2 * WALL * beyond
        return WALL * np.square(beyond.view(float)).sum()

    def _bends(self, curve: np.ndarray, pull: np.ndarray) -> float:
        """Round arcs cost least: curvature should be small, change slowly and stay under the limit."""
        _, velocity, swerve = curve
        speed = np.abs(velocity)
        cube = speed * speed * speed
        curvature = (velocity.conj() * swerve).imag / cube
        change = curvature[self.following] - curvature
        limit = 1 / self.goal.radius
        excess = curvature - np.minimum(np.maximum(curvature, -limit), limit)
        slope = (
            2
            * (SPRING * curvature + WOBBLE * (change[self.preceding] - change) + KINK * excess)
            / cube
        )
        pull[1] += slope * (-1j * swerve - 3 * curvature * speed * velocity)
        pull[2] += slope * 1j * velocity
        return (
            SPRING * curvature * curvature + WOBBLE * change * change + KINK * excess * excess
        ).sum()


def _pairs_within(points: np.ndarray, reach: float) -> np.ndarray:
    return KDTree(xy(points)).query_pairs(reach, output_type="ndarray").T


def _keep_apart(
    at: np.ndarray, pull: np.ndarray, pairs: np.ndarray, wanted: np.ndarray, weight: np.ndarray
) -> float:
    offset = at[pairs[0]] - at[pairs[1]]
    distance = np.abs(offset) + 1e-9
    close = np.flatnonzero(distance < wanted)
    lack = wanted[close] - distance[close]
    strength = weight[close] * lack
    force = 2 * strength * offset[close] / distance[close]
    np.subtract.at(pull, pairs[0, close], force)
    np.add.at(pull, pairs[1, close], force)
    return (strength * lack).sum()

"""How far a curve is from a calm, legible one, as one number with its gradient.

Lengths here are in spacings: the side of the square that each crossing has to itself. A gradient
is a complex number whose parts are the derivatives by x and by y. Each term returns its energy,
and adds its gradient by the samples to the array `slope` that it is given.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from scipy.fft import fft, ifft
from scipy.spatial import KDTree

from .floors import RIM_CLEARANCE_MM
from .plane import xy
from .spline import cubics_through, evaluate, knot_layout, passes_of
from .tangle import Tangle

if TYPE_CHECKING:
    from .region import Region

SAMPLES = 2  # per piece of the spline
POSITION, VELOCITY, ACCELERATION = DERIVATIVES = range(3)
SKIN = 0.3  # neighbour lists reach this much further than needed, so that they last for many steps
SHALLOW_COS = 0.32  # crossings flatter than 71° are pushed open
ADJACENT_KNOTS = 2  # samples this near along the curve are meant to be close

# The weights of the terms, found by looking at many boards and counting the rejected ones.
SWERVE = 1.0  # the second difference of the knots: the acceleration of a pen
JERK = 3.0  # the change in that acceleration
SPRING = 0.04  # curvature
WOBBLE = 0.15  # the change in curvature
KINK = 0.2  # curvature beyond the limit
AREA = 1.2  # a face that misses its share of the page
ANGLE = 20.0  # a shallow crossing
GAP = 60.0  # two nodes too close
CLEARANCE = 60.0  # two lines too close
WALL = 3.0  # a line outside the frame
RIM = 60.0  # a line outside its region, which unlike a frame is not stretched to fit
RIM_GAP = 0.07  # beyond the room for the ink


@dataclass(frozen=True)
class Goal:
    """The frame that a curve should fill, and what it should measure there."""

    width: float
    height: float
    node_gap: float
    clearance: float
    radius: float
    sides: np.ndarray  # the two faces beside each segment
    areas: np.ndarray  # what each face should measure; 0 for the outside
    region: Region | None = None  # within the frame


class Energy:
    """The energy of a tangle's spline, as a function of its distinct points.

    The curve is sampled at every knot, then halfway after every knot. So the first samples have
    the indexes of their knots. Without `with_bends`, curvature costs nothing.
    """

    def __init__(self, tangle: Tangle, goal: Goal, with_bends: bool) -> None:
        self.goal = goal
        self.with_bends = with_bends
        self.points, self.order, firsts = knot_layout(tangle)
        self.node_count = len(tangle.nodes)
        self.passes = passes_of(tangle.stops, firsts)
        knots = len(self.order)

        self.response = _spline_response(knots)
        self.adjoint = self.response.conj()
        # A hand draws with little acceleration and jerk. Both are quickest to sum after an FFT.
        second_difference = 2 - 2 * np.cos(np.arange(knots) * 2 * np.pi / knots)
        self.stiffness = SWERVE * second_difference**2 + JERK * second_difference**3

        segment_of_knot = np.repeat(np.arange(len(firsts)), np.diff(firsts, append=knots))
        self.left_face, self.right_face = goal.sides[np.tile(segment_of_knot, SAMPLES)].T
        self.area_weight = np.zeros(len(goal.areas))
        np.divide(AREA, goal.areas**2, out=self.area_weight, where=goal.areas > 0)

        # For each sample: how many knots along the curve it lies, and what lies next to it.
        self.along = (np.arange(knots) + np.arange(SAMPLES)[:, None] / SAMPLES).ravel()
        in_turn = np.argsort(self.along)
        self.following = np.roll(in_turn, -1)[np.argsort(in_turn)]
        self.preceding = np.argsort(self.following)
        stop_knots = np.append(firsts, knots)
        stops_along = np.interp(self.along, stop_knots, np.arange(len(stop_knots)))
        nearest_stop = np.rint(stops_along).astype(int) % len(firsts)
        self.nearest_node = np.array(tangle.stops)[nearest_stop]

        # Where the samples lay when their neighbours were listed. Infinity forces a first list.
        self.listed_at = np.full(SAMPLES * knots, np.inf, complex)

    def __call__(self, points: np.ndarray) -> tuple[float, np.ndarray]:
        """The energy of the spline through `points`, and its gradient by each of them."""
        spectrum = np.asarray(fft(points[self.order]))
        curve = np.asarray(ifft(self.response * spectrum)).reshape(len(DERIVATIVES), -1)
        samples = curve[POSITION]
        if np.abs(samples - self.listed_at).max() > SKIN / 2:
            self._list_neighbours(samples, points[: self.node_count])

        slope = np.zeros_like(curve)
        total = self._areas(samples, slope[POSITION])
        total += self._angles(curve[VELOCITY], slope[VELOCITY])
        total += (self._rim if self.goal.region else self._walls)(samples, slope[POSITION])
        total += self._crowding(samples, slope[POSITION])
        if self.with_bends:
            total += self._bends(curve, slope)
        stiff_spectrum = self.stiffness * spectrum
        total += (spectrum.conj() * stiff_spectrum).real.sum() / len(spectrum)

        # Back from the samples to the knots, and from those to the points: a node is two knots.
        slope_spectra = np.asarray(fft(slope.reshape(len(DERIVATIVES) * SAMPLES, -1)))
        knot_spectrum = (self.adjoint * slope_spectra).sum(axis=0) + 2 * stiff_spectrum
        gradient = np.zeros_like(points)
        np.add.at(gradient, self.order, np.asarray(ifft(knot_spectrum)))
        return total, gradient

    def _list_neighbours(self, samples: np.ndarray, nodes: np.ndarray) -> None:
        """List the pairs of samples that may come too close, with the gap that each pair wants."""
        goal = self.goal
        one, other = _pairs_within(samples, goal.clearance + SKIN)
        one_way = np.abs(self.along[one] - self.along[other])
        knots_apart = np.minimum(one_way, len(self.order) - one_way)
        at_different_nodes = self.nearest_node[one] != self.nearest_node[other]
        unrelated = at_different_nodes & (knots_apart > ADJACENT_KNOTS)
        line_pairs = [one[unrelated], other[unrelated]]
        node_pairs = self.passes[0][_pairs_within(nodes, goal.node_gap + SKIN)]

        counts = [unrelated.sum(), node_pairs.shape[1]]
        self.pairs = np.hstack([line_pairs, node_pairs])
        self.pair_gaps = np.repeat([goal.clearance, goal.node_gap], counts)
        self.pair_weights = np.repeat([CLEARANCE, GAP], counts)
        self.listed_at = samples

    def _areas(self, samples: np.ndarray, slope: np.ndarray) -> float:
        """Each face pushes its sides out, or pulls them in, towards its share of the page."""
        faces = len(self.goal.areas)
        following = samples[self.following]
        swept = np.imag(samples.conj() * following) / 2
        on_the_left = np.bincount(self.left_face, swept, faces)
        on_the_right = np.bincount(self.right_face, swept, faces)
        excess = on_the_left - on_the_right - self.goal.areas
        pressure = self.area_weight * excess
        push = 1j * (pressure[self.left_face] - pressure[self.right_face])
        slope += (push * samples)[self.preceding] - push * following
        return (pressure * excess).sum()

    def _angles(self, velocity: np.ndarray, slope: np.ndarray) -> float:
        """Where two strands cross at a shallow angle, they are turned apart."""
        at_passes = velocity[self.passes]
        speed = np.abs(at_passes)
        heading = at_passes / speed
        cos = (heading[0].conj() * heading[1]).real
        excess = _beyond(cos, SHALLOW_COS)
        slope[self.passes] += 2 * ANGLE * excess * (heading[::-1] - cos * heading) / speed
        return ANGLE * (excess * excess).sum()

    def _walls(self, samples: np.ndarray, slope: np.ndarray) -> float:
        """What leaves the frame is pushed back. Seen as floats, x and y are treated alike."""
        from_far_corner = samples - complex(self.goal.width, self.goal.height)
        outside = np.minimum(samples.view(float), 0).view(complex)
        outside += np.maximum(from_far_corner.view(float), 0).view(complex)
        slope += 2 * WALL * outside
        return WALL * np.square(outside.view(float)).sum()

    def _rim(self, samples: np.ndarray, slope: np.ndarray) -> float:
        """What leaves the region is pushed back."""
        region = self.goal.region
        assert region
        depth, inwards = region.depth(samples * region.spacing)
        lack = np.maximum(RIM_GAP + (RIM_CLEARANCE_MM - depth) / region.spacing, 0)
        slope -= 2 * RIM * lack * inwards
        return RIM * (lack * lack).sum()

    def _crowding(self, samples: np.ndarray, slope: np.ndarray) -> float:
        """Lines, and nodes, that are too close push each other away."""
        offset = samples[self.pairs[0]] - samples[self.pairs[1]]
        distance = np.abs(offset) + 1e-9  # never 0, for the division
        close = np.flatnonzero(distance < self.pair_gaps)
        lack = self.pair_gaps[close] - distance[close]
        strength = self.pair_weights[close] * lack
        force = 2 * strength * offset[close] / distance[close]
        np.subtract.at(slope, self.pairs[0, close], force)
        np.add.at(slope, self.pairs[1, close], force)
        return (strength * lack).sum()

    def _bends(self, curve: np.ndarray, slope: np.ndarray) -> float:
        """Round arcs cost least: curvature should be small, change slowly and keep its limit."""
        velocity = curve[VELOCITY]
        acceleration = curve[ACCELERATION]
        speed = np.abs(velocity)
        speed_cubed = speed * speed * speed
        curvature = (velocity.conj() * acceleration).imag / speed_cubed
        change = curvature[self.following] - curvature
        excess = _beyond(curvature, 1 / self.goal.radius)

        unevenness = change[self.preceding] - change
        by_curvature = 2 * (SPRING * curvature + WOBBLE * unevenness + KINK * excess)
        factor = by_curvature / speed_cubed
        slope[VELOCITY] += factor * (-1j * acceleration - 3 * curvature * speed * velocity)
        slope[ACCELERATION] += factor * 1j * velocity
        costs = SPRING * curvature * curvature + WOBBLE * change * change + KINK * excess * excess
        return costs.sum()


def _spline_response(knots: int) -> np.ndarray:
    """The spectra that turn the knots' spectrum into those of the samples and their derivatives.

    The spline is linear in its knots and the same all the way round, so it is a convolution.
    """
    impulse = cubics_through(np.eye(1, knots)[0].astype(complex))
    rows = [evaluate(impulse, SAMPLES, derivative).T for derivative in DERIVATIVES]
    return np.array(fft(np.vstack(rows)))


def _beyond(values: np.ndarray, limit: float) -> np.ndarray:
    """How far each value lies outside -`limit` to `limit`, with its sign. `np.clip` is slower."""
    return values - np.minimum(np.maximum(values, -limit), limit)


def _pairs_within(points: np.ndarray, reach: float) -> np.ndarray:
    return KDTree(xy(points)).query_pairs(reach, output_type="ndarray").T

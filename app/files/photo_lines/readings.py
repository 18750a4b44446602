"""The ways in which the line may run at a spot."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, islice, product

import numpy as np

from ....generator.entanglement.doodle.census import census
from ..drawings.limits import DrawingError
from ..drawings.polylines import Line
from .thinning import Arm
from .tracing import Kind, Points, Reading, Spot, Tracing, several_lines

MOST_READINGS = 8
MOST_TRIED = 500  # sets of choices, in search of one that gives a single line
SHARES = np.linspace(0, 1, 24)  # of the way along a link
LOOP_LEAN = 2.5  # how far a cubic's handles pass each other; from 0.5 on, it has a loop

Pairs = list[tuple[Arm, Arm]]


def spot_between(arms: list[Arm], kind: Kind, width: float) -> Spot:
    """With the ways to join `arms` in pairs, those first that bend least."""
    middle = complex(np.mean([arm.point for arm in arms]))
    radius = max(abs(arm.point - middle) for arm in arms) + width
    pairings = sorted(_pairings(arms), key=lambda pairs: sum(a.bending(b) for a, b in pairs))
    readings = [reading for pairs in pairings[:MOST_READINGS] for reading in _drawn(pairs, radius)]
    if kind == "touch":
        apart = [pairs for pairs in pairings if not len(census(_chords(pairs)).places)]
        readings.insert(2, _crossing_twice(apart[0], radius))
        # A sharp bend that reaches over a line is not the pairing that bends least.
        readings += [_crossing_twice(pairs, radius) for pairs in apart[1:2]]
    return Spot(middle, float(radius), kind, tuple(readings[:MOST_READINGS]))


def blot_spot(arms: list[Arm], tip: complex, width: float) -> Spot:
    """The line goes out to `tip` and back, either plainly or round a loop."""
    start, stop = (arm.point for arm in arms)
    foot = (start + stop) / 2
    out = foot + (tip - foot) / 0.75  # a cubic gets so far towards its handles
    t, s = SHARES, 1 - SHARES
    curves = [
        s**3 * start + 3 * s * t * (out + (s - t) * lean * (stop - start)) + t**3 * stop
        for lean in (-0.2, LOOP_LEAN)
    ]
    middle = complex(foot + tip) / 2
    radius = max(abs(point - middle) for point in (start, stop, tip)) + width
    return Spot(
        middle, float(radius), "touch", tuple((_link(arms[0], arms[1], c),) for c in curves)
    )


def _pairings(arms: list[Arm]) -> Iterator[Pairs]:
    if not arms:
        yield []
    for index in range(1, len(arms)):
        for rest in _pairings(arms[1:index] + arms[index + 1 :]):
            yield [(arms[0], arms[index]), *rest]


def _drawn(pairs: Pairs, radius: float) -> list[Reading]:
    """Straight links. Where three all cross each other, the first can pass on either side."""
    first, *rest = chords = _chords(pairs)
    if len(pairs) != 3 or len(census(chords).places) != 3:
        return [_bowed(pairs, 0)]
    aside = _aside(census(rest).places[0], first)
    room = np.copysign(radius / 3, aside)
    return [_bowed(pairs, aside - room), _bowed(pairs, aside + room)]


def _crossing_twice(pairs: Pairs, radius: float) -> Reading:
    """Of two lines that seem only to touch, one may reach a little over the other."""
    first, second = _chords(pairs)
    aside = _aside(second.mean(), first)
    return _bowed(pairs, aside + np.copysign(radius / 4, aside))


def _chords(pairs: Pairs) -> list[Line]:
    return [np.array([one.point, other.point]) for one, other in pairs]


def _aside(point: complex, chord: Line) -> float:
    along = chord[1] - chord[0]
    return ((point - chord[0]) / along).imag * abs(along)


def _bowed(pairs: Pairs, aside: float) -> Reading:
    """Straight links, but for the middle of the first, which is moved `aside`."""
    lines = [start + (stop - start) * SHARES for start, stop in _chords(pairs)]
    normal = 1j * np.exp(1j * np.angle(lines[0][-1] - lines[0][0]))
    lines[0] += aside * normal * np.sin(np.pi * SHARES)
    return tuple(_link(*pair, line) for pair, line in zip(pairs, lines, strict=True))


def _link(one: Arm, other: Arm, line: Line) -> Points:
    """With the very points of the arms as its ends, by which `Tracing.line` finds it."""
    return (complex(one.point), *line[1:-1].tolist(), complex(other.point))


def with_single_line_first(tracing: Tracing) -> Tracing:
    """With the readings reordered so that the first ones give one line, if any do."""
    for choices in islice(_choices(tracing.spots), MOST_TRIED):
        with suppress(DrawingError):
            tracing.line(choices)
            spots = [
                replace(spot, readings=tuple(dict.fromkeys((spot.readings[at], *spot.readings))))
                for spot, at in zip(tracing.spots, choices, strict=True)
            ]
            return replace(tracing, spots=tuple(spots))
    raise several_lines()


def _choices(spots: tuple[Spot, ...]) -> Iterator[list[int]]:
    """All of them, those first that keep the likeliest reading at most spots."""
    for count in range(len(spots) + 1):
        for changed in combinations(range(len(spots)), count):
            for others in product(*(range(1, len(spots[at].readings)) for at in changed)):
                chosen = dict(zip(changed, others, strict=True))
                yield [chosen.get(at, 0) for at in range(len(spots))]

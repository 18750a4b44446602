"""From the strokes of a drawing to one closed line."""

import itertools
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import numpy as np

from ...checks import require
from ...errors import GameError, Problem
from ...i18n import N_, Nn_
from ..board import CROSSINGS
from .census import census, densest
from .jitter import TooShaky, steadied
from .joining import WIDEST_GAP, Chain, Repairs, in_runs, joined, plainly_joined
from .places import picture_of, place_in, shown
from .polylines import SAME_POINT, StrokeSet, evenly, extent, length
from .repair_checks import (
    crossing_in_gap,
    crossing_in_offcut,
    loop_left_out,
    loop_lost_in_retracing,
    passes_disagree,
    specks_left_out,
)
from .retracing import originals, without_copies

# Lengths are in millimetres of the drawing, enlarged to fill these sides.
SHORT_SIDE, LONG_SIDE = 190.0, 230.0
MAIN_INK = 0.99  # the share of the ink that sets the scale, so that a far speck doesn't
LARGEST_SPECK = 4.0
LARGEST_MARK = 12.0  # such as an eye, which is no part of the line
MOST_INK = 60_000.0  # several times what the densest board has
MOST_STROKES = 2_000  # of those that don't plainly join
MOST_CROSSINGS = CROSSINGS[1]
DENSITY_SAMPLES = 100_000
POLYGON_SIDE = 10.0  # a line with steps so long is a list of corners


class Loop(NamedTuple):
    """A closed line, which doesn't repeat its first point, and warnings about how it was made."""

    points: np.ndarray
    doubts: tuple[Problem, ...]


def closed_loop(strokes: Sequence[Sequence[complex]]) -> Loop:
    """The one closed line that `strokes` draw, in their own coordinates, or a `GameError`."""
    drawn = [np.asarray(stroke, complex) for stroke in strokes if len(stroke) > 1]
    centre, scale = _frame(drawn)
    drawn = [(stroke - centre) * scale for stroke in drawn]
    reading = _read(drawn)
    show = partial(shown, drawn)
    ring, crossings = reading.ring, reading.crossings
    changes = itertools.chain(
        crossing_in_gap(reading.repairs.bridges, crossings, show),
        crossing_in_offcut(reading.repairs.offcuts, ring, show),
        loop_left_out(reading.specks, ring, show),
        loop_lost_in_retracing(reading.strokes, crossings, show),
        passes_disagree(crossings, _crossings_read_backwards(drawn, reading), show),
    )
    require(next(changes, None))
    doubts = specks_left_out(reading.specks, ring, partial(place_in, points=np.concatenate(drawn)))
    return Loop(ring[:-1] / scale + centre, tuple(doubts))


class _Reading(NamedTuple):
    ring: np.ndarray
    crossings: np.ndarray
    strokes: list[np.ndarray]  # steadied, and not yet joined
    specks: list[np.ndarray]
    repairs: Repairs


def _read(drawn: list[np.ndarray]) -> _Reading:
    repairs = Repairs()
    strokes = without_copies(in_runs(list(itertools.compress(drawn, StrokeSet(drawn).lengths > 0))))
    # Jitter makes a stroke seem long, so for now each counts as the distance between its ends.
    _refuse_too_much_ink(strokes, sum(abs(stroke[-1] - stroke[0]) for stroke in strokes), drawn)
    strokes, specks = _lines_and_specks(plainly_joined(strokes, repairs))
    if len(strokes) > MOST_STROKES:
        raise _too_dense(_spread_along(strokes), drawn)
    try:
        strokes = steadied(strokes)
    except TooShaky as shaky:
        cause = N_("The line is so shaky {place} that it isn't clear how often it crosses.")
        way_out = N_("Draw it larger there, or more smoothly.")
        raise GameError.of(
            Problem("from", cause, way_out, code="unclear-line", **shown(drawn, shaky.spot))
        ) from None
    _refuse_too_much_ink(strokes, sum(map(length, strokes)), drawn)
    chains = _best_reading(strokes, repairs)
    crossings = census([chain.points for chain in chains])
    if len(crossings.places) > MOST_CROSSINGS or not crossings.complete:
        raise _too_dense(crossings.places if crossings.complete else _spread_along(strokes), drawn)
    marks = [chain.points for chain in chains if extent(chain.points) <= LARGEST_MARK]
    if len(marks) < len(chains):
        specks += marks
        chains = [chain for chain in chains if extent(chain.points) > LARGEST_MARK]
    ring = _only_ring(chains, drawn)
    return _Reading(ring, census([ring]).places, strokes, specks, repairs)


def _crossings_read_backwards(drawn: list[np.ndarray], first: _Reading) -> np.ndarray:
    """The crossings that the drawing has when it is read from its end.

    Where the line was drawn twice, that keeps the last pass in place of the first.
    """
    if len(drawn) > 1 and sum(map(length, drawn)) > length(first.ring) + 2 * LARGEST_MARK:
        with suppress(GameError):
            return _read([stroke[::-1] for stroke in drawn[::-1]]).crossings
    return first.crossings


def polygon_closed(points: tuple[complex, ...]) -> tuple[complex, ...]:
    """Adds the last side to a list of corners, which needn't repeat its first."""
    if len(points) < 3:
        return points
    corners = np.array(points)
    _, scale = _frame([corners])
    sides = abs(np.diff(corners)) * scale
    gap = abs(corners[-1] - corners[0]) * scale
    is_polygon = np.median(sides) >= POLYGON_SIDE and WIDEST_GAP < gap < 1.5 * sides.max()
    return (*points, points[0]) if is_polygon else points


def _frame(strokes: Sequence[np.ndarray]) -> tuple[complex, float]:
    """The middle of the drawing, and the millimetres in one of its units."""
    if not strokes:
        raise _nothing_drawn()
    lengths = StrokeSet(strokes).lengths
    if not lengths.any():
        raise _nothing_drawn()
    rising = np.sort(lengths)
    shortest = rising[np.searchsorted(np.cumsum(rising), (1 - MAIN_INK) * rising.sum())]
    main = np.concatenate(
        [strokes[number] for number in np.flatnonzero(lengths >= shortest).tolist()]
    )
    across, down = np.real(main), np.imag(main)
    short, long = sorted([float(np.ptp(across)), float(np.ptp(down))])
    centre = complex(across.min() + across.max(), down.min() + down.max()) / 2
    return centre, 1 / max(short / SHORT_SIDE, long / LONG_SIDE)


def _lines_and_specks(strokes: Sequence[np.ndarray]) -> tuple[list[np.ndarray], list[np.ndarray]]:
    lines, specks = [], []
    for stroke in strokes:
        (lines if extent(stroke) > LARGEST_SPECK else specks).append(stroke)
    if not lines:
        raise _nothing_drawn()
    return lines, specks


def _best_reading(strokes: Sequence[np.ndarray], repairs: Repairs) -> list[Chain]:
    """Joins the strokes that don't repeat others, into one closed chain if any choice allows it."""
    readings = []
    for kept in originals(strokes):
        tried = Repairs()
        chains = joined([strokes[number] for number in kept], tried)
        readings.append((chains, tried))
        if len(chains) == 1 and chains[0].closed:
            break
    chains, tried = readings[-1]
    repairs.bridges += tried.bridges
    repairs.offcuts += tried.offcuts
    return chains


def _refuse_too_much_ink(
    strokes: Sequence[np.ndarray], ink: float, drawn: Sequence[np.ndarray]
) -> None:
    """Refuses far more `ink` than a board has, before the work that grows with it."""
    if ink > MOST_INK:
        raise _too_dense(_spread_along(strokes), drawn)


def _spread_along(strokes: Sequence[np.ndarray]) -> np.ndarray:
    """Points spread along all strokes, to find where they are densest."""
    shares = np.linspace(0, 1, 3 + DENSITY_SAMPLES // len(strokes))
    return StrokeSet(strokes).at_shares(shares[1:-1]).ravel()


def _only_ring(chains: Sequence[Chain], drawn: Sequence[np.ndarray]) -> np.ndarray:
    """The points of the one closed chain. Anything else is refused."""
    place = partial(place_in, points=np.concatenate(drawn))
    main, *others = sorted(chains, key=lambda chain: -length(chain.points))
    loops = [chain.points for chain in others if chain.closed]
    loose = [chain.points for chain in others if not chain.closed]
    problems = []
    if not main.closed:
        problems.append(
            Problem(
                "from",
                N_("The line is not closed: one end is {start} and the other {stop}."),
                N_("Draw on until the two ends meet."),
                code="unclear-line",
                start=place(main.points[0]),
                stop=place(main.points[-1]),
                picture=picture_of(drawn, main.points[0], main.points[-1]),
            )
        )
    if loops:
        problems.append(
            Problem(
                "from",
                Nn_(
                    "There is a separate loop or scrawl {place}.",
                    "There are {count} separate loops, the longest {place}.",
                    len(loops),
                ),
                N_(
                    "A board is one line: rub out the rest, or draw it all without lifting the pen."
                ),
                code="unclear-line",
                count=len(loops),
                **shown(drawn, evenly(loops[0], 1).mean()),
            )
        )
    if loose:
        problems.append(
            Problem(
                "from",
                Nn_(
                    "A loose stroke begins {start} and ends {stop}.",
                    "There are {count} loose strokes; the longest begins {start} and ends {stop}.",
                    len(loose),
                ),
                N_("Rub out what isn't part of the line, and join up what is."),
                code="unclear-line",
                count=len(loose),
                start=place(loose[0][0]),
                stop=place(loose[0][-1]),
                picture=picture_of(drawn, loose[0][0], loose[0][-1]),
            )
        )
    if problems:
        raise GameError.of(*problems)
    if _is_flat(main.points):
        raise _nothing_drawn()
    return main.points


def _is_flat(ring: np.ndarray) -> bool:
    """Whether the line only goes straight out and back."""
    offsets = ring - ring[0]
    farthest = offsets[abs(offsets).argmax()]
    return bool(abs(np.imag(offsets * np.conj(farthest))).max() <= SAME_POINT * abs(farthest))


def _nothing_drawn() -> GameError:
    return GameError.of(
        Problem(
            "from",
            N_("The drawing has no line to follow."),
            N_("Draw one long line that crosses itself often and ends where it began."),
            code="unclear-line",
        )
    )


def _too_dense(crowd: np.ndarray, drawn: Sequence[np.ndarray]) -> GameError:
    return GameError.of(
        Problem(
            "from",
            N_(
                "The drawing has too many crossings: a board has at most {most}."
                " It is densest {place}."
            ),
            N_("Draw a looser line, and go along it only once."),
            code="too-large",
            most=MOST_CROSSINGS,
            place=place_in(densest(crowd), np.concatenate(drawn)),
        )
    )

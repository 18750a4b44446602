"""From the strokes of a drawing to one closed line."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from ...errors import GameError, Problem
from ..spec import CROSSINGS
from .census import census, densest
from .doubles import originals, without_twins
from .doubts import Placing, about_bridges, about_jitter, about_scraps, about_specks
from .jitter import steadied
from .joining import WIDEST_GAP, Chain, Repairs, in_runs, joined, plainly_joined
from .places import place_in
from .polylines import SAME_POINT, Bundle, evenly, extent, length, without_repeats

# Lengths are in millimetres of the drawing, enlarged to fill these sides.
SHORT_SIDE, LONG_SIDE = 190.0, 230.0
MAIN_INK = 0.99  # the share that sets the scale, so that a far speck doesn't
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
    everything = np.concatenate(drawn)

    def place(point: complex) -> str:
        return place_in(point, everything)

    repairs = Repairs()
    drawn = without_twins(in_runs(list(compress(drawn, Bundle(drawn).lengths > 0))))
    # Jitter makes a stroke seem long, so until that is gone only the span of its ends counts.
    _refuse_a_thicket(drawn, sum(abs(stroke[-1] - stroke[0]) for stroke in drawn), place)
    drawn, specks = _lines_and_specks(plainly_joined(drawn, repairs))
    if len(drawn) > MOST_STROKES:
        raise _too_dense(_spread_along(drawn), place)
    steady = [steadied(stroke) for stroke in drawn]
    _refuse_a_thicket(steady, sum(map(length, steady)), place)
    kept, chains = _best_reading(steady, repairs)
    drawn, steady = [drawn[number] for number in kept], [steady[number] for number in kept]
    crossings = census([chain.points for chain in chains])
    if len(crossings.places) > MOST_CROSSINGS or not crossings.complete:
        raise _too_dense(crossings.places if crossings.complete else _spread_along(steady), place)
    marks = [chain.points for chain in chains if extent(chain.points) <= LARGEST_MARK]
    if len(marks) < len(chains):
        specks += marks
        chains = [chain for chain in chains if extent(chain.points) > LARGEST_MARK]
    ring = _only_ring(chains, place)
    doubts = (
        *about_jitter(drawn, steady, place),
        *about_bridges(repairs.bridges, crossings.places, place),
        *about_scraps(repairs.scraps, ring, place),
        *about_specks(specks, ring, place),
    )
    return Loop(ring[:-1] / scale + centre, doubts)


def _frame(strokes: Sequence[np.ndarray]) -> tuple[complex, float]:
    """The middle of the drawing, and the millimetres in one of its units."""
    if not strokes:
        raise _nothing_drawn()
    lengths = Bundle(strokes).lengths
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


def _best_reading(strokes: Sequence[np.ndarray], repairs: Repairs) -> tuple[list[int], list[Chain]]:
    """Which strokes are no doubles, and their chains: one closed chain, if any reading gives it."""
    readings = []
    for kept in originals(strokes):
        tried = Repairs()
        chains = joined(_polygon_closed([strokes[number] for number in kept], tried), tried)
        readings.append((kept, chains, tried))
        if len(chains) == 1 and chains[0].closed:
            break
    kept, chains, tried = readings[-1]
    repairs.bridges += tried.bridges
    repairs.scraps += tried.scraps
    return kept, chains


def _polygon_closed(strokes: list[np.ndarray], repairs: Repairs) -> list[np.ndarray]:
    """Adds the last side to a lone list of corners, which needn't repeat its first."""
    if len(strokes) > 1 or len(strokes[0]) < 3:
        return strokes
    corners = strokes[0]
    sides = abs(np.diff(corners))
    gap = abs(corners[-1] - corners[0])
    if np.median(sides) < POLYGON_SIDE or not WIDEST_GAP < gap < 1.5 * sides.max():
        return strokes
    repairs.bridges.append(corners[[-1, 0]])
    return [without_repeats(np.append(corners, corners[0]))]


def _refuse_a_thicket(strokes: Sequence[np.ndarray], ink: float, place: Placing) -> None:
    """Refuses far more `ink` than a board has, before the work that grows with it."""
    if ink > MOST_INK:
        raise _too_dense(_spread_along(strokes), place)


def _spread_along(strokes: Sequence[np.ndarray]) -> np.ndarray:
    shares = np.linspace(0, 1, 3 + DENSITY_SAMPLES // len(strokes))
    return Bundle(strokes).at_shares(shares[1:-1]).ravel()


def _only_ring(chains: Sequence[Chain], place: Placing) -> np.ndarray:
    """The points of the one closed chain. Anything else is refused."""
    main, *others = sorted(chains, key=lambda chain: -length(chain.points))
    loops = [chain.points for chain in others if chain.closed]
    loose = [chain.points for chain in others if not chain.closed]
    problems = []
    if not main.closed:
        problems.append(
            Problem(
                "from",
                "The line is not closed: one end is {start} and the other {stop}.",
                "Draw on until the two ends meet.",
                start=place(main.points[0]),
                stop=place(main.points[-1]),
            )
        )
    if loops:
        problems.append(
            Problem(
                "from",
                "There is a separate loop or scrawl {place}."
                if len(loops) == 1
                else "There are {count} separate loops, the longest {place}.",
                "A board is one line: rub out the rest, or draw it all without lifting the pen.",
                count=len(loops),
                place=place(evenly(loops[0], 1).mean()),
            )
        )
    if loose:
        problems.append(
            Problem(
                "from",
                "A loose stroke begins {start} and ends {stop}."
                if len(loose) == 1
                else "There are {count} loose strokes; the longest begins {start} and ends {stop}.",
                "Rub out what isn't part of the line, and join up what is.",
                count=len(loose),
                start=place(loose[0][0]),
                stop=place(loose[0][-1]),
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
            "The drawing has no line to follow.",
            "Draw one long line that crosses itself often and ends where it began.",
        )
    )


def _too_dense(crowd: np.ndarray, place: Placing) -> GameError:
    return GameError.of(
        Problem(
            "from",
            "The drawing has too many crossings: a board has at most {most}."
            " It is densest {place}.",
            "Draw a looser line, and go along it only once.",
            most=MOST_CROSSINGS,
            place=place(densest(crowd)),
        )
    )

"""A board as plain data for saving, and the checks that a saved one must pass.

A `Board` checks its own structure. A saved one must also be of a size that kitgen makes, and its
ink must cross at its nodes alone.
"""

from __future__ import annotations

from typing import Any

from ..checks import PLAYERS, instance, require
from ..errors import GameError, Problem
from ..i18n import N_, Nn_
from ..records import as_kind, field, items
from .board import CROSSINGS, Board, Cubic, Segment
from .outline import Outline
from .play.variants import VARIANTS

SAVED_SIDES_MM = (10, 2000)
MOST_CUBICS = 12 * CROSSINGS[1]
LONGEST_CURVE_MM = 200_000
MOST_CROWDING = 800_000  # the sum of the squares of the millimetres of line in each small cell
# How far a point may lie outside the frame, as a share of it.
INK_SLACK = 0.002
HANDLE_SLACK = 0.2


def board_to_record(board: Board) -> dict[str, Any]:
    """`board` as lists, numbers and text, from which `board_from_record` makes it again."""
    require(instance("board", board, Board))
    return {
        "players": board.players,
        "variant": board.variant,
        "width": board.width,
        "height": board.height,
        "starts": list(board.starts),
        "win_rates": list(board.win_rates),
        "fair": board.fair,
        "segments": [_segment_to_record(segment) for segment in board.segments],
    } | ({"outline": _outline_to_record(board.outline)} if board.outline else {})


def board_from_record(record: Any) -> Board:
    """The board in `record`. Raises `GameError` with the cause of the first thing that is wrong."""
    segments = tuple(map(_segment_from_record, items(record, "segments", dict)))
    width = field(record, "width", float)
    height = field(record, "height", float)
    players = field(record, "players", int)
    variant = field(record, "variant", str)
    starts = items(record, "starts", int)
    win_rates = items(record, "win_rates", float)
    fair = field(record, "fair", bool)

    cause = Nn_(
        "It is for {players} player, not {limits[0]} to {limits[1]}.",
        "It is for {players} players, not {limits[0]} to {limits[1]}.",
        players,
    )
    _require(_within(players, PLAYERS), cause, players=players, limits=PLAYERS)
    _require(variant in VARIANTS, N_("The variant {variant!r} is unknown."), variant=variant)
    crossings = len(segments) // 2
    cause = Nn_(
        "It has {crossings} crossing, not {limits[0]} to {limits[1]}.",
        "It has {crossings} crossings, not {limits[0]} to {limits[1]}.",
        crossings,
    )
    _require(_within(crossings, CROSSINGS), cause, crossings=crossings, limits=CROSSINGS)
    _require(all(node >= 0 for node in starts), N_("The starts aren't one crossing for each seat."))
    has_size = _within(width, SAVED_SIDES_MM) and _within(height, SAVED_SIDES_MM)
    _require(has_size, N_("Its size is out of range."))
    pieces = sum(len(segment.cubics) for segment in segments)
    _require(pieces <= MOST_CUBICS, N_("The curve has more than {most} pieces."), most=MOST_CUBICS)

    try:
        outline = _outline_from_record(record, width, height) if "outline" in record else None
        board = Board(width, height, segments, players, variant, starts, win_rates, fair, outline)
        _check_ink(board)
    except GameError as error:
        # Its option and its way out are for one who builds a board, not one who opens a file.
        first = error.problems[0]
        raise GameError.of(
            Problem(None, first.templates[0], code="damaged", **first.values)
        ) from None
    return board


def _outline_to_record(outline: Outline) -> dict[str, Any]:
    return {"name": outline.name, "rings": [_as_numbers(ring) for ring in outline.rings]}


def _outline_from_record(board: Any, width: float, height: float) -> Outline:
    record = field(board, "outline", dict)
    rings = []
    for ring in items(record, "rings", list):
        numbers = [as_kind(number, float, "rings") for number in ring]
        is_ring = len(numbers) >= 6 and len(numbers) % 2 == 0
        _require(
            is_ring, N_("A ring of the outline should have an x and a y for 3 points or more.")
        )
        rings.append(tuple(map(complex, numbers[::2], numbers[1::2])))
    _require(rings, N_("The outline has no ring."))
    outline = Outline(tuple(rings), width, height, field(record, "name", str))
    _require(outline.parts, N_("The outline encloses nothing."))
    return outline


def _segment_to_record(segment: Segment) -> dict[str, Any]:
    cubics = [_as_numbers(cubic) for cubic in segment.cubics]
    return {"start": segment.start, "end": segment.end, "cubics": cubics}


def _segment_from_record(record: dict[str, Any]) -> Segment:
    start = field(record, "start", int)
    end = field(record, "end", int)
    cubics = tuple(map(_cubic_from_numbers, items(record, "cubics", list)))
    _require(start >= 0 and end >= 0, N_("The segments don't pass every crossing twice."))
    _require(cubics, N_("A segment has no curve."))
    return Segment(start, end, cubics)


def _as_numbers(points: tuple[complex, ...]) -> list[float]:
    return [part for point in points for part in (point.real, point.imag)]


def _cubic_from_numbers(numbers: list[Any]) -> Cubic:
    _require(len(numbers) == 8, N_("A piece of the curve should have 8 numbers."))
    x0, y0, x1, y1, x2, y2, x3, y3 = (as_kind(number, float, "cubics") for number in numbers)
    return complex(x0, y0), complex(x1, y1), complex(x2, y2), complex(x3, y3)


def _check_ink(board: Board) -> None:
    from .curve.legibility import figures_of

    def overhang(point: complex) -> float:
        across = abs(point.real / board.width - 0.5)
        down = abs(point.imag / board.height - 0.5)
        return max(across, down) - 0.5

    for segment in board.segments:
        for cubic in segment.cubics:
            # The middle of a piece stands for its ink; the handles may reach a little further.
            middle = (cubic[0] + 3 * cubic[1] + 3 * cubic[2] + cubic[3]) / 8
            is_inside = overhang(middle) <= INK_SLACK and max(map(overhang, cubic)) <= HANDLE_SLACK
            _require(is_inside, N_("The curve leaves its frame."))
    _check_density(board)
    figures_of(board)  # refuses a curve with stray crossings


def _check_density(board: Board) -> None:
    """Measuring a curve costs as much as it is long and crowded, so that is bounded first."""
    import numpy as np

    from .curve.legibility import PER_PIECE, REACH_MM
    from .curve.spline import trace
    from .doodle.census import census

    cubics = np.array([cubic for segment in board.segments for cubic in segment.cubics])
    line, travelled = trace(cubics, PER_PIECE)
    _require(travelled[-1] <= LONGEST_CURVE_MM, N_("The curve is far too long."))
    each_mm = np.interp(np.arange(0, travelled[-1]), travelled, line)
    _, ink_mm = np.unique(np.round(each_mm / REACH_MM), return_counts=True)
    crossings = census([line])
    is_loose = crossings.complete and len(crossings.places) <= 2 * CROSSINGS[1]
    _require(is_loose and (ink_mm**2).sum() <= MOST_CROWDING, N_("The curve is far too crowded."))


def _within(value: float, limits: tuple[int, int]) -> bool:
    return limits[0] <= value <= limits[1]


def _require(holds: object, cause: str, /, **values: Any) -> None:
    if not holds:
        raise GameError.of(Problem(None, cause, code="damaged", **values))

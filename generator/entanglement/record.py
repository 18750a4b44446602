"""A board as plain data for saving, and the checks that a saved one must pass."""

from __future__ import annotations

from collections import Counter
from typing import Any

from ..checks import PLAYERS
from ..errors import GameError
from ..records import as_kind, field, items
from .board import Board, Cubic, Segment
from .curve.floors import DENSE, Floors
from .spec import CROSSINGS, VARIANTS

LARGEST_FRAME_MM = 2000
MOST_CUBICS = 12 * CROSSINGS[1]


def board_to_record(board: Board) -> dict[str, Any]:
    return {
        "players": board.players,
        "variant": board.variant,
        "width": board.width,
        "height": board.height,
        "starts": list(board.starts),
        "win_rates": list(board.win_rates),
        "fair": board.fair,
        "segments": [
            {
                "start": segment.start,
                "end": segment.end,
                "cubics": [
                    [part for z in cubic for part in (z.real, z.imag)] for cubic in segment.cubics
                ],
            }
            for segment in board.segments
        ],
    }


def board_from_record(record: Any) -> Board:
    """Raises `GameError` with the first thing that is wrong."""
    segments = tuple(
        Segment(
            field(item, "start", int),
            field(item, "end", int),
            tuple(map(_cubic, items(item, "cubics", list))),
        )
        for item in items(record, "segments", dict)
    )
    board = Board(
        field(record, "width", float),
        field(record, "height", float),
        segments,
        field(record, "players", int),
        field(record, "variant", str),
        items(record, "starts", int),
        items(record, "win_rates", float),
        field(record, "fair", bool),
    )
    _check_game(board)
    _check_curve(board)
    return board


def shortfall(board: Board) -> str | None:
    """Why `board` would be illegible at its size, or None if it meets the lowest floors."""
    figures = _figures(board)
    names = {"node_gap": "nodes would be", "clearance": "lines would be"}
    for name, subject in names.items():
        if getattr(figures, name) < getattr(DENSE, name):
            return f"{subject} {getattr(figures, name):.1f} mm apart, and need {getattr(DENSE, name):g}"
    if (
        figures.radius < DENSE.radius
        or figures.face_width < DENSE.face_width
        or figures.angle < DENSE.angle
    ):
        return "its bends and gaps would be too tight for a felt pen"
    return None


def _figures(board: Board) -> Floors:
    from .curve.legibility import measure

    figures = measure(board.segments)
    if figures is None:
        raise GameError("the curve doesn't cross itself at its nodes, and only there")
    return figures


def _cubic(numbers: list[Any]) -> Cubic:
    if len(numbers) != 8:
        raise GameError("a piece of the curve should have 8 numbers")
    x0, y0, x1, y1, x2, y2, x3, y3 = (as_kind(number, float, "cubics") for number in numbers)
    return complex(x0, y0), complex(x1, y1), complex(x2, y2), complex(x3, y3)


def _require(holds: object, cause: str) -> None:
    if not holds:
        raise GameError(cause)


def _check_game(board: Board) -> None:
    _require(
        PLAYERS[0] <= board.players <= PLAYERS[1], f"it is for {board.players} players, not 2 to 4"
    )
    _require(board.variant in VARIANTS, f"the variant {board.variant!r} is unknown")
    _require(
        CROSSINGS[0] <= board.crossings <= CROSSINGS[1],
        f"it has {board.crossings} crossings, not 6 to 500",
    )
    visits = Counter(segment.start for segment in board.segments)
    _require(
        visits == dict.fromkeys(range(board.crossings), 2),
        "the segments don't pass every node twice",
    )
    starts = set(board.starts) & visits.keys()
    _require(
        len(starts) == len(board.starts) in (0, board.players),
        "the starts aren't one node for each seat",
    )
    rates = board.win_rates
    _require(
        len(rates) in (0, board.players) and all(0 <= r <= 1 for r in rates),
        "the win rates aren't shares",
    )


def _check_curve(board: Board) -> None:
    _require(
        all(10 <= side <= LARGEST_FRAME_MM for side in (board.width, board.height)),
        "its size is out of range",
    )
    _require(all(segment.cubics for segment in board.segments), "a segment has no curve")
    cubics = [cubic for segment in board.segments for cubic in segment.cubics]
    _require(len(cubics) <= MOST_CUBICS, f"the curve has more than {MOST_CUBICS} pieces")
    _require(
        all(cubics[k - 1][3] == cubic[0] for k, cubic in enumerate(cubics)), "the curve has a gap"
    )
    for number, segment in enumerate(board.segments, 1):
        _require(
            segment.end == board.segments[number % len(board.segments)].start,
            f"segment {number} leads nowhere",
        )
        _require(
            segment.cubics[0][0] == board.nodes[segment.start], f"segment {number} misses its node"
        )
    for cubic in cubics:
        # The middle of a piece stands for its ink; the handles may reach a little further.
        for point, slack in (
            ((cubic[0] + 3 * cubic[1] + 3 * cubic[2] + cubic[3]) / 8, 0.002),
            *((z, 0.2) for z in cubic),
        ):
            inside = (
                max(abs(point.real / board.width - 0.5), abs(point.imag / board.height - 0.5))
                <= 0.5 + slack
            )
            _require(inside, "the curve leaves its frame")
    _figures(board)

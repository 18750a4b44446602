"""A board in ink: its curve, nodes, starts and segment numbers, and the moves that were played on it."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import accumulate, pairwise

from ...generator.entanglement import Board, Game, Segment
from ...print.page import Contour, Group, Path, Shape
from ...print.shapes import (
    bezier,
    blend,
    circle,
    filled,
    flattened,
    polygon,
    regular,
    star,
    stroked,
)
from ..style import INK, SEAT_COLOURS, SOFT_INK, WHITE
from ..typeset import centred

CURVE = "#9db0c9"  # pale under any pen, yet a third darker than paper, which a photocopier keeps
CURVE_MM = 0.85
NODE_MM = 1.35
START_MM = 3.5


def weight(board: Board) -> float:
    """The size of lines and dots against those of 30 crossings on A4."""
    return min(
        2.0, max(0.62, (math.sqrt(board.width * board.height / board.crossings) / 36) ** 0.6)
    )


def seat_outline(seat: int, at: complex, radius: float) -> Contour:
    """A circle, a square, a diamond or a star. Each is symmetric, so its box is centred on `at`."""
    if seat == 0:
        return circle(at, radius * 0.92)
    if seat == 3:
        return star(at, radius * 1.25, radius * 0.76, 6)
    return polygon(regular(at, radius * 1.16, 4, 45 if seat == 1 else 0))


def seat_mark(seat: int, at: complex, radius: float, id: str | None = None) -> list[Shape]:
    outline = Path(
        (seat_outline(seat, at, radius),), SEAT_COLOURS[seat], WHITE, radius * 0.1, id=id
    )
    return [outline, centred(str(seat + 1), at, radius * 1.25, colour=WHITE)]


def curve(board: Board, id: str | None = None) -> Shape:
    cubics = [cubic for segment in board.segments for cubic in segment.cubics]
    return Path((bezier(cubics, closed=True),), None, CURVE, CURVE_MM * weight(board), id=id)


def nodes(board: Board) -> Shape:
    size = weight(board)
    return stroked(
        SOFT_INK, 0.4 * size, *(circle(at, NODE_MM * size) for at in board.nodes), fill=WHITE
    )


def starts(board: Board) -> list[Shape]:
    radius = START_MM * weight(board)
    marks = (
        seat_mark(seat, board.nodes[node], radius, f"start-{seat + 1}")
        for seat, node in enumerate(board.starts)
    )
    return [shape for mark in marks for shape in mark]


def midway(segment: Segment, share: float = 0.5) -> complex:
    """The point halfway along `segment`, or at another `share` of its length."""
    points = flattened(bezier(segment.cubics), 1.0)
    travelled = list(accumulate((abs(b - a) for a, b in pairwise(points)), initial=0))
    return min(
        zip(points, travelled, strict=True), key=lambda stop: abs(stop[1] - share * travelled[-1])
    )[0]


def tag(
    text: str,
    at: complex,
    size: float,
    ink: str = INK,
    ground: str = WHITE,
    edge: str | None = None,
) -> Shape:
    """A number or letter on a disc that hides the line behind it."""
    disc = circle(at, size * (0.92 if len(text) > 2 else 0.72))
    return Group(
        (
            stroked(edge, size * 0.09, disc, fill=ground) if edge else filled(ground, disc),
            centred(text, at, size, colour=ink),
        )
    )


def numbers(board: Board) -> list[Shape]:
    """A curl is no move, so its number isn't printed."""
    size = 2.9 * weight(board)
    return [
        tag(str(n), midway(s), size, SOFT_INK)
        for n, s in enumerate(board.segments, 1)
        if not s.is_curl
    ]


def pen(seat: int, segments: Iterable[Segment], size: float) -> list[Shape]:
    """Seat 1 draws a solid line, seat 2 a hollow one, and the others dashes, so that nets differ in grey."""
    contours, colour = tuple(bezier(segment.cubics) for segment in segments), SEAT_COLOURS[seat]
    if not contours:
        return []
    if seat == 1:
        return [
            stroked(blend(colour, INK, 0.2), 2.3 * size, *contours),
            stroked(WHITE, 0.9 * size, *contours),
        ]
    dash = {2: (2.6 * size, 2.8 * size), 3: (0.1, 2.6 * size)}.get(seat, ())
    return [Path(contours, None, colour, 1.8 * size, dash)]


def position(game: Game) -> list[Shape]:
    """The board with every seat's net drawn in, and its mark where it stands."""
    board, size = game.board, weight(game.board)
    shapes = [curve(board)]
    for seat in range(board.players):
        shapes += pen(
            seat,
            (board.segments[move.segment] for mover, move in game.history if mover == seat),
            size,
        )
    shapes.append(nodes(board))
    standing = [(seat, node) for seat, heads in enumerate(game.heads) for node in heads]
    for head in dict.fromkeys(standing):
        sharing = [other for other in dict.fromkeys(standing) if other[1] == head[1]]
        aside = (sharing.index(head) - (len(sharing) - 1) / 2) * 1.5 * START_MM * size
        shapes += seat_mark(head[0], board.nodes[head[1]] + aside, START_MM * size * 1.1)
    return shapes


def line_of_play(game: Game, since: int) -> list[Shape]:
    """`game`, with its moves after the first `since` numbered in turn."""
    size = max(2.7, 3.5 * weight(game.board))
    played = [
        (seat, midway(game.board.segments[move.segment])) for seat, move in game.history[since:]
    ]
    steps = [
        tag(str(n), at, size, edge=SEAT_COLOURS[seat]) for n, (seat, at) in enumerate(played, 1)
    ]
    return [*position(game), *steps]

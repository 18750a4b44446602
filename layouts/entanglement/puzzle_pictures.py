"""What the pictures of puzzles and answers show, at the size of the board that they are given.

Every mark has a shape of its own, so that it holds in black.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise

from ...generator.entanglement import Board, Game, Move
from ...generator.entanglement.solving.base import Cut
from ...generator.entanglement.solving.kinds import TrailPuzzle
from ...print.page import Contour, Group, Shape, Step
from ...print.shapes import bezier, circle, filled, flattened, line, polygon, regular, star, stroked
from ..style import GOLD, INK, RULE, SEAT_COLOURS, WHITE
from . import drawing

HAIRLINE_MM = 0.17
FREE_DOTS_WEIGHT = 1.45  # in black, what is left must stand out from the hairlines
COUNTER_RADIUS_MM = 1.15
STAR_RADIUS_MM = 2.1
CROSS_ARM_MM = 1.3
MARK_EDGE_MM = 0.3
TRAIL_PEN_MM = 0.85
CORNER_MM = 2.8  # a trail begins to turn this far from a node, so that two turns there don't touch
TRAIL_STEP_MM = 0.5
ARROW_MM = 2.4


def own_counter(at: complex) -> Shape:
    """The mark on a segment that is left for the reader."""
    return filled(SEAT_COLOURS[0], circle(at, COUNTER_RADIUS_MM))


def rivals_counter(at: complex) -> Shape:
    """The mark on a segment that is left for the rival."""
    square = polygon(regular(at, 1.3 * COUNTER_RADIUS_MM, 4, 45))
    return stroked(SEAT_COLOURS[1], 1.5 * MARK_EDGE_MM, square, fill=WHITE)


def odd_star(at: complex) -> Shape:
    """The mark on a node with an odd number of free segments."""
    return stroked(INK, MARK_EDGE_MM, star(at, STAR_RADIUS_MM, STAR_RADIUS_MM / 2, 5), fill=GOLD)


def cross(at: complex) -> Shape:
    """The mark on a segment that a trail leaves out."""
    arms = (CROSS_ARM_MM * (1 + 1j), CROSS_ARM_MM * (1 - 1j))
    return stroked(SEAT_COLOURS[1], 2 * MARK_EDGE_MM, *(line(at - arm, at + arm) for arm in arms))


def hairline(*contours: Contour) -> Shape:
    """Segments that were marked before the puzzle began, as its answer shows them."""
    return stroked(RULE, HAIRLINE_MM, *contours)


def trail_question(game: Game, dotted: bool) -> list[Shape]:
    """The reader's mark, and the segments that are taken, in the rival's pen."""
    board = game.board
    taken = drawing.pen(1, _contours(board, sorted(game.marked)), drawing.weight(board))
    return [drawing.curve(board, dotted=dotted), *taken, drawing.nodes(board), *_readers_mark(game)]


def cut_answer(game: Game, moves: Sequence[Move], cut: Cut, dotted: bool) -> list[Shape]:
    """`moves` up to `cut`, the reader's with numbers, and a counter on each segment left."""
    board = game.board
    played = moves[: cut.plies]
    end = game.after(played)
    shapes = _ground(game, end.marked, dotted)
    for seat in (1, 0):
        traced = _contours(board, (move.segment for move in played[seat::2]))
        shapes += drawing.pen(seat, traced, drawing.weight(board))
    return [
        *shapes,
        drawing.nodes(board),
        *drawing.heads(end, game.to_move, pawns=True),
        Group(tuple(map(own_counter, _middles(board, cut.own))), classes="own"),
        Group(tuple(map(rivals_counter, _middles(board, cut.rivals))), classes="rivals"),
        *drawing.move_numbers(end, len(game.history), game.to_move, step=2),
    ]


def trail_answer(game: Game, puzzle: TrailPuzzle, dotted: bool) -> list[Shape]:
    """The trail as one stroke, with the odd nodes and the segments that it leaves out."""
    board = game.board
    stretches = [_stretch(board, move) for move in puzzle.line]
    tip = stretches[-1][-1]
    back = stretches[-1][-3] - tip
    back *= ARROW_MM / abs(back)
    corners = (tip - back / 3, tip + back * (0.67 + 0.5j), tip + back * (0.67 - 0.5j))
    trail = stroked(SEAT_COLOURS[0], TRAIL_PEN_MM, _one_stroke(board, puzzle.line, stretches))
    return [
        *_ground(game, game.marked | {move.segment for move in puzzle.line}, dotted),
        Group((trail,), classes="trail"),
        filled(SEAT_COLOURS[0], polygon(corners)),
        Group(tuple(odd_star(board.nodes[node]) for node in puzzle.odd_nodes), classes="odd"),
        Group(tuple(map(cross, _middles(board, puzzle.left_out))), classes="left-out"),
        *_readers_mark(game),
    ]


def _ground(game: Game, used: frozenset[int], dotted: bool) -> list[Shape]:
    """What was marked before, faintly, and the segments that aren't `used` in the end."""
    board = game.board
    size = FREE_DOTS_WEIGHT if dotted else drawing.weight(board)
    free = _contours(board, (index for index in range(len(board.segments)) if index not in used))
    return [
        hairline(*_contours(board, sorted(game.marked))),
        *(drawing.unmarked(contour, size, dotted) for contour in free),
    ]


def _readers_mark(game: Game) -> list[Shape]:
    radius = drawing.START_RADIUS_MM * drawing.weight(game.board) * drawing.HEAD_SCALE
    return drawing.pawn_mark(0, game.board.nodes[game.heads[game.to_move][0]], radius)


def _contours(board: Board, segments: Iterable[int]) -> list[Contour]:
    return [bezier(board.segments[index].cubics) for index in segments]


def _middles(board: Board, segments: Iterable[int]) -> list[complex]:
    return [drawing.midway(board.segments[index]) for index in segments]


def _stretch(board: Board, move: Move) -> list[complex]:
    """Points along `move`, but for those near its two nodes."""
    segment = board.segments[move.segment]
    points = flattened(bezier(segment.cubics), TRAIL_STEP_MM)
    if move.origin != segment.start:
        points.reverse()
    first, last = points[0], points[-1]
    corner = min(CORNER_MM, sum(abs(b - a) for a, b in pairwise(points)) / 4)
    inner = [at for at in points if min(abs(at - first), abs(at - last)) >= corner]
    return inner if len(inner) > 2 else points


def _one_stroke(board: Board, moves: Sequence[Move], stretches: list[list[complex]]) -> Contour:
    """`stretches` joined by round corners, which show how the trail goes on at each node."""
    start = pen = board.nodes[moves[0].origin]
    steps: list[Step] = []
    for move, (first, *rest) in zip(moves, stretches, strict=True):
        node = board.nodes[move.origin]
        steps += [((pen + node) / 2, (first + node) / 2, first), *((at,) for at in rest)]
        pen = rest[-1]
    return Contour(start, tuple(steps))

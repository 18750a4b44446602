"""What the pictures of puzzles and answers show, at the size of the board that they are given.

Every mark has a shape of its own, so that it holds in black.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...generator.entanglement import Board, Game, Move
from ...generator.entanglement.solving.base import Cut
from ...generator.entanglement.solving.kinds import TrailPuzzle
from ...print.page import Contour, Group, Shape
from ...print.shapes import bezier, circle, filled, line, polygon, regular, star, stroked
from ..style import GOLD, INK, RULE, SEAT_COLOURS, WHITE
from . import drawing

HAIRLINE_MM = 0.17
OLD_LINE_MM = 0.58  # between a hairline and a move
FREE_DOTS_WEIGHT = 1.6  # in black, what can be traced must stand out, on a copy too
COUNTER_RADIUS_MM = 1.15
STAR_RADIUS_MM = 2.1
CROSS_ARM_MM = 1.3
MARK_EDGE_MM = 0.3
TRAIL_WEIGHT = 0.75  # of a pen, so that the rings and numbers on a trail stand out
TRAIL_NUMBER_MM = 2.4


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


def old_line(*contours: Contour) -> Shape:
    """The reader's segments from before the puzzle began, where a Split may start."""
    return stroked(SEAT_COLOURS[0], OLD_LINE_MM, *contours)


def free_line(contour: Contour, size: float, dotted: bool) -> Shape:
    """Unmarked segments, at the weight `size` unless they are `dotted`."""
    return drawing.unmarked(contour, FREE_DOTS_WEIGHT if dotted else size, dotted)


def question(game: Game, dotted: bool) -> list[Shape]:
    """Both players' lines and marks."""
    return [_curve(game.board, dotted), *drawing.played(game, game.to_move, pawns=True)]


def trail_question(game: Game, dotted: bool) -> list[Shape]:
    """The reader's mark, and the segments that are blocked."""
    return [*_trail_ground(game, dotted), drawing.nodes(game.board), *_readers_mark(game)]


def cut_answer(game: Game, moves: Sequence[Move], cut: Cut, dotted: bool) -> list[Shape]:
    """`moves` up to `cut`, the reader's with numbers, and a counter on each segment left."""
    board = game.board
    played = moves[: cut.plies]
    end = game.after(played)
    shapes = _ground(game, end.marked, dotted)
    if played[0].split:
        own = (move.segment for seat, move in game.history if seat == game.to_move)
        shapes.append(Group((old_line(*_contours(board, own)),), classes="old-line"))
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
    """The question with its trail numbered, the odd nodes, and the segments that are left out."""
    board = game.board
    size = drawing.weight(board)
    segments = [move.segment for move in puzzle.line]
    stars = [board.nodes[node] for node in puzzle.odd_nodes]
    crosses = _middles(board, puzzle.left_out)
    marks = [(at, STAR_RADIUS_MM) for at in (*stars, *crosses)]
    marks += [(at, drawing.NODE_RADIUS_MM * size) for at in board.nodes]
    marks.append((board.nodes[puzzle.line[0].origin], drawing.START_RADIUS_MM * size))
    numbers = drawing.numbers_along(board, ((0, each) for each in segments), TRAIL_NUMBER_MM, marks)
    trail = drawing.pen(0, _contours(board, segments), TRAIL_WEIGHT * size)
    return [
        *_trail_ground(game, dotted),
        Group(tuple(trail), classes="trail"),
        drawing.nodes(board),
        Group(tuple(map(odd_star, stars)), classes="odd"),
        Group(tuple(map(cross, crosses)), classes="left-out"),
        *_readers_mark(game),
        Group(tuple(numbers), classes="count"),
    ]


def _curve(board: Board, dotted: bool) -> Shape:
    return free_line(drawing.whole_curve(board), drawing.weight(board), dotted)


def _trail_ground(game: Game, dotted: bool) -> list[Shape]:
    """The curve, with the blocked segments in the rival's pen."""
    board = game.board
    blocked = drawing.pen(1, _contours(board, sorted(game.marked)), drawing.weight(board))
    return [_curve(board, dotted), *blocked]


def _ground(game: Game, used: frozenset[int], dotted: bool) -> list[Shape]:
    """What was marked before, faintly, and the segments that aren't `used` in the end."""
    board = game.board
    free = _contours(board, (index for index in range(len(board.segments)) if index not in used))
    return [
        hairline(*_contours(board, sorted(game.marked))),
        *(free_line(contour, drawing.weight(board), dotted) for contour in free),
    ]


def _readers_mark(game: Game) -> list[Shape]:
    radius = drawing.START_RADIUS_MM * drawing.weight(game.board) * drawing.HEAD_SCALE
    return drawing.pawn_mark(0, game.board.nodes[game.heads[game.to_move][0]], radius)


def _contours(board: Board, segments: Iterable[int]) -> list[Contour]:
    return [bezier(board.segments[index].cubics) for index in segments]


def _middles(board: Board, segments: Iterable[int]) -> list[complex]:
    return [drawing.midway(board.segments[index]) for index in segments]

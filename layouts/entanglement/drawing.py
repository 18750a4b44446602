"""A board in ink: its curve, nodes, starts and numbers, and the moves that were played on it.

Everything is drawn at the board's own size. `blocks` fits it into a room.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, pairwise

from ...generator.entanglement import Board, Game, Segment
from ...print.checks import instance, require
from ...print.errors import Problem
from ...print.page import Contour, Group, Path, Shape
from ...print.shapes import (
    arc,
    bezier,
    blend,
    circle,
    filled,
    flattened,
    polygon,
    rectangle,
    regular,
    star,
    stroked,
)
from ..style import GOLD, INK, SEAT_COLOURS, SOFT_INK, WHITE
from ..typeset import centred, smallest

CURVE = "#9db0c9"  # pale under any pen, yet a third darker than paper, which a photocopier keeps

USUAL_SPACING_MM = 36  # between 30 crossings on A4, where the weight is 1
LIGHTEST, HEAVIEST = 0.62, 2.0
WEIGHT_GROWTH = 0.6  # the exponent: ink grows more slowly than the spacing

# At a weight of 1.
CURVE_MM = 0.85
CURVE_DOT_MM, CURVE_DOT_GAP_MM = 0.36, 0.85  # no finer on a dense board: a copier must keep them
NODE_RADIUS_MM = 1.35
NODE_EDGE_MM = 0.4
START_RADIUS_MM = 3.5
PEN_MM = 1.8
HOLLOW_PEN_MM, HOLLOW_CORE_MM = 2.3, 0.9
DASH_MM, DASH_GAP_MM = 2.6, 2.8
DOT_GAP_MM = 2.6
SEGMENT_NUMBER_MM = 2.9
DIGIT_EMS = 0.55
MOVE_NUMBER_MM = 3.5
OFFER_LETTER_MM = 4.4

# At any weight.
DOT_MM = 0.1  # a dash so short that only its round ends show
SMALLEST_MOVE_NUMBER_MM = 2.7
HALO_MM = 2.0
FLATTENING_MM = 1.0

SEAT_NUMBER_SIZE = 1.25  # in radii of the seat's mark
HEAD_SCALE = 1.1  # a head's mark is this much larger than a start's
HEAD_STEP = 2.1  # radii between the marks of seats that share a node
SHARED_RING = 1.25  # in radii of the pawns that it holds
MOVE_NUMBER_PLACES = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)  # shares of a segment, best first
TAG_RADIUS, WIDE_TAG_RADIUS = 0.72, 0.92  # ems: for up to two digits, and for more


def undrawable(option: str, board: object) -> Problem | None:
    """The problem with `board`, unless it is a `Board` with a curve."""
    if not isinstance(board, Board):
        return instance(option, board, Board)
    if board.has_curve:
        return None
    cause = "This board is a bare graph, with no curve to draw."
    return Problem(option, cause, "Give each segment its cubics.", code="bad-board")


def weight(board: Board) -> float:
    """The size of lines and dots against those of 30 crossings on A4."""
    area = board.outline.parts[0].area if board.outline else board.width * board.height
    spacing = math.sqrt(area / board.crossings)
    return min(HEAVIEST, max(LIGHTEST, (spacing / USUAL_SPACING_MM) ** WEIGHT_GROWTH))


def seat_outline(seat: int, at: complex, radius: float) -> Contour:
    """A circle, a square, a diamond or a star, which all look about as large.

    Each is symmetric, so its box is centred on `at`.
    """
    if seat == 0:
        return circle(at, radius * 0.92)
    if seat == 3:
        return star(at, radius * 1.25, radius * 0.76, 6)
    turn = 45 if seat == 1 else 0
    return polygon(regular(at, radius * 1.16, 4, turn))


def seat_mark(seat: int, at: complex, radius: float, id: str | None = None) -> list[Shape]:
    """The seat's outline in its colour, with its number inside."""
    number = centred(str(seat + 1), at, radius * SEAT_NUMBER_SIZE, colour=WHITE)
    return [_seat_ground(seat, at, radius, id), number]


def pawn_mark(seat: int, at: complex, radius: float) -> list[Shape]:
    """The seat's mark with a little figure for its number, for pictures that number the moves."""
    head = circle(at - 0.3j * radius, 0.25 * radius)
    shoulders = arc(at + 0.48j * radius, 0.45 * radius, 180, 180)._replace(closed=True)
    return [_seat_ground(seat, at, radius), filled(WHITE, head, shoulders)]


def _seat_ground(seat: int, at: complex, radius: float, id: str | None = None) -> Shape:
    outline = seat_outline(seat, at, radius)
    return Path((outline,), fill=SEAT_COLOURS[seat], stroke=WHITE, width=radius * 0.1, id=id)


def curve(board: Board, id: str | None = None, dotted: bool = False) -> Shape:
    """The whole curve. In black it is `dotted`, to let a pencil show."""
    return unmarked(whole_curve(board), weight(board), dotted, id)


def whole_curve(board: Board) -> Contour:
    """All segments as one closed path."""
    return bezier([cubic for segment in board.segments for cubic in segment.cubics], closed=True)


def halo(board: Board) -> Shape:
    """Blank paper on both sides of the curve."""
    assert board.outline
    import shapely

    from ...generator.entanglement.curve.legibility import ink_of

    lane = ink_of(board.segments).buffer(HALO_MM, quad_segs=3).simplify(0.05)
    within = shapely.orient_polygons(lane & board.outline.parts[0])
    rings = shapely.get_rings(shapely.get_parts(within))
    return filled(WHITE, *(polygon(complex(*xy) for xy in ring.coords[:-1]) for ring in rings))


def unmarked(contour: Contour, size: float, dotted: bool, id: str | None = None) -> Shape:
    """`contour` as a line that nobody has traced, at the weight `size`."""
    if dotted:
        size = max(1, size)
        dash = (DOT_MM, CURVE_DOT_GAP_MM * size)
        return Path((contour,), stroke=INK, width=CURVE_DOT_MM * size, dash=dash, id=id)
    return Path((contour,), stroke=CURVE, width=CURVE_MM * size, id=id)


def nodes(board: Board) -> Shape:
    """A small ring on every node."""
    return rings(board.nodes, weight(board))


def rings(places: Iterable[complex], size: float) -> Shape:
    """A node's ring on each of `places`, at the weight `size`."""
    circles = [circle(at, NODE_RADIUS_MM * size) for at in places]
    return stroked(SOFT_INK, NODE_EDGE_MM * size, *circles, fill=WHITE)


def starts(board: Board) -> list[Shape]:
    """Each seat's mark on its start; none if the players choose."""
    radius = START_RADIUS_MM * weight(board)
    shapes = []
    for seat, node in enumerate(board.starts):
        shapes += seat_mark(seat, board.nodes[node], radius, f"start-{seat + 1}")
    return shapes


def midway(segment: Segment, share: float = 0.5) -> complex:
    """The point halfway along `segment`, or at another `share` of its length."""
    points = flattened(bezier(segment.cubics), FLATTENING_MM)
    steps = (abs(following - point) for point, following in pairwise(points))
    travelled = list(accumulate(steps, initial=0))
    wanted = share * travelled[-1]
    misses = [abs(distance - wanted) for distance in travelled]
    return points[misses.index(min(misses))]


def segment_numbers(board: Board) -> list[Shape]:
    """Each segment's number, from 1. A curl is no move, so its number isn't printed."""
    size = max(SEGMENT_NUMBER_MM * weight(board), smallest().label)

    def place(number: int, segment: Segment) -> complex:
        """The segment's middle, moved inwards if the number would reach into the margin."""
        at, half = midway(segment), size * DIGIT_EMS * len(str(number)) / 2
        return complex(min(max(at.real, half), board.width - half), at.imag)

    return [
        _tag(str(number), place(number, segment), size, SOFT_INK)
        for number, segment in enumerate(board.segments, 1)
        if not segment.is_curl
    ]


def offer_letters(board: Board, offers: Mapping[str, int]) -> list[Shape]:
    """Each letter of `offers` on its segment."""
    size = OFFER_LETTER_MM * weight(board)
    return [
        _tag(letter, midway(board.segments[segment]), size, ground=GOLD, edge=INK)
        for letter, segment in offers.items()
    ]


def move_numbers(game: Game, after: int, reader: int = 0, step: int = 1) -> list[Shape]:
    """Numbers from 1 on the moves after the first `after`, each ringed in its seat's colour.

    With a `step` of 2, only one of two players' moves are counted.
    """
    board = game.board
    seats = _seats_from(reader, board)
    head_radius = START_RADIUS_MM * weight(board) * HEAD_SCALE
    taken = [(at, head_radius) for _, at in _head_places(game, reader)]
    moves = [(seats.index(seat), move.segment) for seat, move in game.history[after::step]]
    size = max(SMALLEST_MOVE_NUMBER_MM, MOVE_NUMBER_MM * weight(board))
    return numbers_along(board, moves, size, taken)


def numbers_along(
    board: Board,
    moves: Iterable[tuple[int, int]],
    size: float,
    marks: Iterable[tuple[complex, float]],
) -> list[Shape]:
    """Numbers from 1 on `moves`, each a seat and a segment.

    They keep clear of `marks`, each a centre and a radius.
    """
    taken = list(marks)
    shapes = []
    for number, (seat, segment) in enumerate(moves, 1):
        at = _clear_place(board.segments[segment], size * TAG_RADIUS, taken)
        taken.append((at, size * TAG_RADIUS))
        shapes.append(_tag(str(number), at, size, edge=SEAT_COLOURS[seat]))
    return shapes


def _clear_place(segment: Segment, radius: float, taken: list[tuple[complex, float]]) -> complex:
    """Where on `segment` a disc covers least of those `taken`, each a centre and a radius."""
    overlaps = {}
    for share in MOVE_NUMBER_PLACES:
        at = midway(segment, share)
        overlaps[at] = max(radius + other - abs(at - centre) for centre, other in taken)
        if overlaps[at] <= 0:
            break
    return min(overlaps, key=lambda at: overlaps[at])


def position(game: Game, reader: int = 0, dotted: bool = False, pawns: bool = False) -> list[Shape]:
    """The board with every seat's net drawn in, and its mark where it stands.

    The seat `reader` has the first seat's pen and mark, and the others follow in turn. With
    `pawns`, the marks have no numbers.
    """
    require(undrawable("game", game.board))
    return [curve(game.board, dotted=dotted), *played(game, reader, pawns)]


def played(game: Game, reader: int, pawns: bool) -> list[Shape]:
    """All of a `position` but its curve."""
    board = game.board
    size = weight(board)
    shapes = []
    for shown_as, seat in enumerate(_seats_from(reader, board)):
        traced = [board.segments[move.segment] for mover, move in game.history if mover == seat]
        shapes += pen(shown_as, [bezier(segment.cubics) for segment in traced], size)
    return [*shapes, nodes(board), *heads(game, reader, pawns)]


def heads(game: Game, reader: int, pawns: bool) -> list[Shape]:
    """Each seat's mark where it stands. The arguments are those of `position`."""
    mark = pawn_mark if pawns else seat_mark
    radius = START_RADIUS_MM * weight(game.board) * HEAD_SCALE
    places = _head_places(game, reader)
    shapes = [shape for seat, at in places for shape in mark(seat, at, radius)]
    if pawns and len({node for own in game.heads for node in own}) == 1:
        return [_shared_ring(places[0][1], places[-1][1], SHARED_RING * radius), *shapes]
    return shapes


def _shared_ring(left: complex, right: complex, radius: float) -> Shape:
    """A node's ring, drawn out to hold the marks that stand on it."""
    corner, width = left - radius * (1 + 1j), abs(right - left) + 2 * radius
    outline = rectangle(corner, width, 2 * radius, radius)
    return stroked(SOFT_INK, NODE_EDGE_MM * LIGHTEST, outline, fill=WHITE)


def _seats_from(reader: int, board: Board) -> list[int]:
    return [(reader + step) % board.players for step in range(board.players)]


def _head_places(game: Game, reader: int) -> list[tuple[int, complex]]:
    """Each head's seat as it is shown, and its mark's centre. Those on one node go side by side."""
    board = game.board
    standing = [game.heads[seat] for seat in _seats_from(reader, board)]
    step = HEAD_STEP * START_RADIUS_MM * weight(board)
    places = []
    for seat, own_heads in enumerate(standing):
        for node in dict.fromkeys(own_heads):
            sharing = [other for other, theirs in enumerate(standing) if node in theirs]
            steps_aside = sharing.index(seat) - (len(sharing) - 1) / 2
            places.append((seat, board.nodes[node] + steps_aside * step))
    return places


def pen(seat: int, contours: Sequence[Contour], size: float) -> list[Shape]:
    """A solid line, a hollow one, dashes or dots, so that the nets differ in black too."""
    if not contours:
        return []
    colour = SEAT_COLOURS[seat]
    if seat == 1:
        return [
            stroked(blend(colour, INK, 0.2), HOLLOW_PEN_MM * size, *contours),
            stroked(WHITE, HOLLOW_CORE_MM * size, *contours),
        ]
    dashes = {0: (), 2: (DASH_MM * size, DASH_GAP_MM * size), 3: (DOT_MM, DOT_GAP_MM * size)}
    return [Path(tuple(contours), stroke=colour, width=PEN_MM * size, dash=dashes[seat])]


def _tag(
    text: str,
    at: complex,
    size: float,
    ink: str = INK,
    ground: str = WHITE,
    edge: str | None = None,
) -> Shape:
    """A number or letter on a disc that hides the line behind it."""
    size = max(size, smallest().label)
    radius = size * (WIDE_TAG_RADIUS if len(text) > 2 else TAG_RADIUS)
    outline = circle(at, radius)
    disc = stroked(edge, size * 0.09, outline, fill=ground) if edge else filled(ground, outline)
    return Group((disc, centred(text, at, size, colour=ink)))

"""Keys to a board's lines and marks: small samples, each beside its name.

They tell the players apart by shape, so that they hold in black too. Make them inside `set_for`.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable

from ...print.page import Contour, Shape, placed
from ...print.shapes import bezier, line
from ..flow import GAP, WIDTH, stack
from ..i18n import tr
from ..style import BOLD, Sheet
from ..typeset import CAP_HEIGHT, Block, label
from . import drawing, puzzle_pictures
from .blocks import unshrunk
from .write_in import instruction_size

# A sample, in millimetres on paper.
SAMPLE_WIDTH, SAMPLE_HEIGHT = 11.0, 6.5
WEIGHT = 0.7  # as on a small board
LEFT = complex(1, SAMPLE_HEIGHT / 2)
RIGHT = LEFT + SAMPLE_WIDTH - 2
CENTRE = (LEFT + RIGHT) / 2
CROSSING_ARM = 3.6 + 2.4j
CURL_NODE = CENTRE + 1.7j
CURL_HANDLE = 8.5 - 6.6j  # from the node; the other is its mirror image
CURL_TAIL = 3.4 + 1.5j

# In a booklet's units.
NAME_GAP = 1.5  # after a sample
NARROWEST_GAP, WIDEST_GAP = 4, 14  # between entries

Entries = Callable[[Sheet], list[Block]]
Unmarked = Callable[[Contour, float, bool], Shape]  # as `drawing.unmarked`


def of_board(sheet: Sheet) -> Block:
    """A crossing, a segment and a curl."""
    return _rows(
        _entry(_crossing(sheet), tr("Crossing"), sheet),
        _entry(_segment(sheet, drawing.unmarked), tr("Segment"), sheet),
        _entry(_curl(sheet, drawing.unmarked), tr("Curl: no move"), sheet),
    )


def of_entries(parts: Iterable[Entries], sheet: Sheet) -> Block:
    """The entries of each of `parts`, once."""
    return _rows(*(entry for part in dict.fromkeys(parts) for entry in part(sheet)))


def rivals(sheet: Sheet) -> list[Block]:
    """Entries for the reader and the rival."""
    return [_entry(_player(0), tr("You"), sheet), _entry(_player(1), tr("Your rival"), sheet)]


def lone_reader(sheet: Sheet) -> list[Block]:
    """An entry for a reader who has no line yet."""
    radius = drawing.START_RADIUS_MM * drawing.HEAD_SCALE * WEIGHT
    return [_entry(drawing.pawn_mark(0, RIGHT - radius / 2, radius), tr("You"), sheet)]


def blocked(sheet: Sheet) -> list[Block]:
    """An entry for the segments that a trail can't take."""
    return [_entry(drawing.pen(1, [line(LEFT, RIGHT)], WEIGHT), tr("Blocked"), sheet)]


def free_lines(sheet: Sheet) -> list[Block]:
    """Entries for a puzzle's unmarked segments and curls."""
    return [
        _entry(_segment(sheet, puzzle_pictures.free_line), tr("Unmarked"), sheet),
        _entry(_curl(sheet, puzzle_pictures.free_line), tr("Curl: no move"), sheet),
    ]


def marked_before(sheet: Sheet) -> list[Block]:
    """An entry for the lines that an answer shows only faintly."""
    return [_entry([puzzle_pictures.hairline(line(LEFT, RIGHT))], tr("Marked before"), sheet)]


def old_line(sheet: Sheet) -> list[Block]:
    """An entry for the line from which a Split may start."""
    sample = puzzle_pictures.old_line(line(LEFT, RIGHT))
    return [_entry([sample], tr("Your line before the Split"), sheet)]


def counters(sheet: Sheet) -> list[Block]:
    """Entries for the segments that each player has left."""
    return [
        _entry(_marked(puzzle_pictures.own_counter, sheet), tr("Left for you"), sheet),
        _entry(_marked(puzzle_pictures.rivals_counter, sheet), tr("Left for your rival"), sheet),
    ]


def trail_marks(sheet: Sheet) -> list[Block]:
    """Entries for the marks that prove a trail the longest."""
    return [
        _entry([puzzle_pictures.odd_star(CENTRE)], tr("1 or 3 unmarked segments meet"), sheet),
        _entry(_marked(puzzle_pictures.cross, sheet), tr("Left out"), sheet),
    ]


def of_seats(sheet: Sheet) -> Block:
    """The two seats of a solved game."""
    return _rows(
        *(_entry(_player(seat), tr("Seat {seat}", seat=seat + 1), sheet) for seat in range(2))
    )


def _player(seat: int) -> list[Shape]:
    radius = drawing.START_RADIUS_MM * drawing.HEAD_SCALE * WEIGHT
    head = complex(SAMPLE_WIDTH - radius, LEFT.imag)
    return [*drawing.pen(seat, [line(LEFT, head)], WEIGHT), *drawing.pawn_mark(seat, head, radius)]


def _crossing(sheet: Sheet) -> list[Shape]:
    arms = (CROSSING_ARM, CROSSING_ARM.conjugate())
    strands = (line(CENTRE - arm, CENTRE + arm) for arm in arms)
    return [
        *(drawing.unmarked(strand, WEIGHT, sheet.is_black) for strand in strands),
        drawing.rings([CENTRE], WEIGHT),
    ]


def _segment(sheet: Sheet, unmarked: Unmarked) -> list[Shape]:
    strand = line(LEFT, RIGHT)
    return [unmarked(strand, WEIGHT, sheet.is_black), drawing.rings([LEFT, RIGHT], WEIGHT)]


def _marked(mark: Callable[[complex], Shape], sheet: Sheet) -> list[Shape]:
    return [puzzle_pictures.free_line(line(LEFT, RIGHT), WEIGHT, sheet.is_black), mark(CENTRE)]


def _curl(sheet: Sheet, unmarked: Unmarked) -> list[Shape]:
    node = CURL_NODE
    loop = bezier([(node, node + CURL_HANDLE, node - CURL_HANDLE.conjugate(), node)])
    tails = line(node - CURL_TAIL.conjugate(), node, node + CURL_TAIL)
    return [
        *(unmarked(strand, WEIGHT, sheet.is_black) for strand in (loop, tails)),
        drawing.rings([node], WEIGHT),
    ]


def _entry(sample: list[Shape], name: str, sheet: Sheet) -> Block:
    picture = unshrunk(Block(sample, SAMPLE_HEIGHT, SAMPLE_WIDTH), sheet)
    size = instruction_size()
    start = complex(picture.width + NAME_GAP, (picture.height + CAP_HEIGHT * size) / 2)
    width = start.real + size * BOLD.width(name)
    return Block([*picture.shapes, label(name, start, size, BOLD)], picture.height, width)


def _rows(*entries: Block) -> Block:
    """One row of `entries` if they fit, or else the rows of each half."""
    spare = WIDTH - sum(entry.width for entry in entries)
    gaps = len(entries) - 1
    if gaps and spare < NARROWEST_GAP * gaps:
        half = math.ceil(len(entries) / 2)
        return stack(_rows(*entries[:half]), _rows(*entries[half:]), gap=GAP / 2)
    gap = min(WIDEST_GAP, spare / max(1, gaps))
    shapes: list[Shape] = []
    left = 0.0
    for entry in entries:
        shapes += placed(entry.shapes, left)
        left += entry.width + gap
    return Block(shapes, entries[0].height)

"""A tournament's own pages: who sits where in each round, and the standings."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from ...print import Page
from ...print.page import Shape, placed
from ...print.shapes import line, stroked
from ..fitting import least_width, usual_width, whole_rows
from ..flow import (
    GAP,
    GUTTER,
    WIDTH,
    column_width,
    flow,
    heading,
    masthead,
    prose,
    room,
    set_for,
    stack,
)
from ..i18n import dotted, tr, tr_plural
from ..own_words import least_height, own_words
from ..style import BLACK, BODY, BOLD, INK, REGULAR, RULE, SEAT_COLOURS, SMALL, SOFT_INK, Sheet
from ..typeset import CAP_HEIGHT, Block, label, smallest
from .drawing import SEAT_NUMBER_SIZE, seat_mark

Round = Sequence[Sequence[str]]  # the names at each table, in the order of play

# Millimetres on A4.
HEAD_HEIGHT = 6.0
GRID_PEN = 0.2
HEAD_PEN = 0.35
PADDING = 1.5
LOWEST_ROW_EMS = 1.65  # keeps accents and tails off the rules

PLAN_ROW_HEIGHT = 6.6
PLAN_NAME_SIZE = 4.0
TABLE_NUMBER_WIDTH = 12.0  # at least
BETWEEN_NAMES = 4.0
MARK_RADIUS = 2.2

STANDINGS_ROW_HEIGHTS = (6.0, 9.0)  # room to write in; rows close up to save a page
NAMES_WIDTH = 52.0  # at least
WIDEST_BOX = 24.0
TABLE_HINT_SIZE = 2.3


def caption(round_number: int, table_number: int) -> str:
    """What stands over a game's board."""
    return tr("Round {round}, table {table}", round=round_number, table=table_number)


def plan_pages(rounds: Sequence[Round], sheet: Sheet) -> list[Page]:
    """Each round's tables with their players. A round that fits on one page is never split."""
    sheet = sheet.upright
    entrants = sum(map(len, rounds[0]))
    facts = dotted(
        tr_plural("{count} player", "{count} players", entrants),
        tr_plural("{count} round", "{count} rounds", len(rounds)),
    )
    advice = tr("Find your name, and go to that table. *Player 1* begins.")
    with set_for(sheet):
        blocks = [stack(masthead(tr("Who sits where"), facts, sheet), prose(advice))]
        above = blocks[0].height + GAP
        for number, tables in enumerate(rounds, 1):
            blocks += _round_blocks(number, tables, sheet, above if number == 1 else 0)
        return flow(blocks, sheet, tr("Who sits where"))


def standings_pages(entrants: Sequence[str], rounds: Sequence[Round], sheet: Sheet) -> list[Page]:
    """A row for each entrant, with a box for each round that names their table."""
    sheet = sheet.upright
    table_numbers = [
        {name: number for number, names in enumerate(tables, 1) for name in names}
        for tables in rounds
    ]
    advice = tr(
        "The small number in a box is that player's table. At any table only the winner scores. "
        "Most points wins, and players with equal points share their place."
    )
    with set_for(sheet):
        title = masthead(tr("Standings"), tr("Write 1 for a win, and 0 for a loss."), sheet)
        blocks = [stack(title, prose(advice))]
        first_room = room(sheet) - blocks[0].height - GAP - _head_height()
        lowest, highest = map(_row_height, STANDINGS_ROW_HEIGHTS)
        height = min(highest, max(lowest, first_room / (len(entrants) + 0.1)))
        height = max(height, _room_for(entrants, sheet, NAMES_WIDTH - PADDING))
        first, later = first_room // height, (room(sheet) - _head_height()) // height
        for part in _parts(len(entrants), int(first), int(later)):
            names = [entrants[index] for index in part]
            blocks.append(_standings(names, table_numbers, height, sheet))
        return flow(blocks, sheet, tr("Standings"))


def _row_height(usual: float) -> float:
    """The `usual` height of a row, or more where small paper makes the type grow."""
    return max(usual, LOWEST_ROW_EMS * smallest().label)


def _head_height() -> float:
    return _row_height(HEAD_HEIGHT)


def _room_for(names: Iterable[str], sheet: Sheet, width: float) -> float:
    """The height of a row that holds the longest of `names`."""
    return least_height(names, sheet.font or REGULAR, width) + 4 * GRID_PEN


def _parts(count: int, first: int, later: int) -> Iterator[range]:
    """`range(count)` in parts: one of up to `first` items, and then some of up to `later`."""
    yield range(min(first, count))
    for start in range(first, count, later):
        yield range(start, min(start + later, count))


def _round_blocks(number: int, tables: Round, sheet: Sheet, above: float) -> Iterator[Block]:
    """A block for each page of one round. Pairs stand in two columns."""
    seats = max(map(len, tables))
    are_pairs = len(tables[0]) == 2
    across, columns = (2, 2) if are_pairs else (1, seats)
    title = heading(tr("Round {number}", number=number))
    free = room(sheet) - title.height - GAP - _head_height() - PADDING
    width = column_width(across)
    name_room = _name_room(columns, width)
    row_height = max(_row_height(PLAN_ROW_HEIGHT), _room_for(chain(*tables), sheet, name_room))
    # The one table of three among pairs takes further rows.
    spare_rows = len(_further_seat(columns, width)) if columns < seats else 0
    first, later = (
        across * (int(height // row_height) - spare_rows) for height in (free - above, free)
    )
    for part in _parts(len(tables), first, later):
        rows = math.ceil(len(part) / across)
        halves = [part[start : start + rows] for start in range(0, len(part), rows)]
        lists = [_table_list(half, tables, columns, width, row_height, sheet) for half in halves]
        shapes = [
            shape
            for index, block in enumerate(lists)
            for shape in placed(block.shapes, index * (width + GUTTER))
        ]
        yield stack(title, Block(shapes, max(block.height for block in lists) + PADDING))


def _table_list(
    part: range, tables: Round, columns: int, width: float, row_height: float, sheet: Sheet
) -> Block:
    """The tables of `part` under a head for `columns` seats. A further seat goes below."""
    indent = _table_number_width()
    step = (width - indent) / columns
    name_room = _name_room(columns, width)
    shapes: list[Shape] = [
        label(tr("Table"), _baseline(0, 0, _head_height(), SMALL), SMALL, BOLD),
        _rule(_head_height(), width, INK, HEAD_PEN),
    ]
    for seat in range(columns):
        shapes += _seat_head(seat, indent + seat * step, step - PADDING)
    top = _head_height()
    for index in part:
        at = _baseline(0, top, row_height, PLAN_NAME_SIZE)
        shapes.append(label(str(index + 1), at, PLAN_NAME_SIZE, BLACK))
        for seat, name in enumerate(tables[index]):
            column = min(seat, columns - 1)
            if seat > column:
                at = _baseline(0, top + row_height, row_height, PLAN_NAME_SIZE)
                shapes.append(label(str(index + 1), at, PLAN_NAME_SIZE, BLACK))
                for words, span in _further_seat(columns, width):
                    top += row_height
                    at = _baseline(indent, top, row_height, SMALL)
                    if words:
                        shapes.append(label(words, at, SMALL, BOLD, SEAT_COLOURS[seat], width=span))
            at = _baseline(indent + column * step, top, row_height, PLAN_NAME_SIZE)
            shapes += _name(name, at, PLAN_NAME_SIZE, sheet, name_room, top, row_height)
        top += row_height
        shapes.append(_rule(top, width, RULE, GRID_PEN))
    return Block(shapes, top)


def _table_number_width() -> float:
    return max(TABLE_NUMBER_WIDTH, usual_width(tr("Table"), SMALL, BOLD) + PADDING)


def _name_room(columns: int, width: float) -> float:
    """The width of one name, in a list of tables that has `columns` seats across `width`."""
    return (width - _table_number_width()) / columns - BETWEEN_NAMES


def _further_seat(columns: int, width: float) -> list[tuple[str, float]]:
    """The rows that announce a third player at a table of pairs: each one's text and width.

    The player's name goes in the last row.
    """
    words = tr("also here, as Player {number}:", number=columns + 1)
    across = width - _table_number_width()
    beside_name = _name_room(columns, width)
    if least_width(words, BOLD) <= beside_name:
        return [(words, beside_name)]
    return [(row, across) for row in (*whole_rows(words, across, BOLD), "")]


def _seat_head(seat: int, left: float, width: float) -> list[Shape]:
    """The seat's name, after its mark as on the boards if there is room for both."""
    name, height = _seat_name(seat), _head_height()
    radius = max(MARK_RADIUS, smallest().label / SEAT_NUMBER_SIZE)
    indent = 2 * radius + PADDING
    mark = seat_mark(seat, complex(left + radius, height / 2), radius)
    if indent + least_width(name, BOLD) > width:
        indent, mark = 0, []
    at = _baseline(left + indent, 0, height, SMALL)
    return [*mark, label(name, at, SMALL, BOLD, SEAT_COLOURS[seat], width=width - indent)]


def _seat_name(seat: int) -> str:
    return tr("Player {number}", number=seat + 1)


def _standings(
    names: Sequence[str], table_numbers: Sequence[dict[str, int]], height: float, sheet: Sheet
) -> Block:
    rounds = len(table_numbers)
    heads = [tr("Round {number}", number=number + 1) for number in range(rounds)]
    step = min(WIDEST_BOX, (WIDTH - NAMES_WIDTH) / (rounds + 2))
    totals = [tr("Points"), tr("Rank")]
    total_widths = [max(step, least_width(head, BOLD) + PADDING) for head in totals]
    step = min(step, (WIDTH - NAMES_WIDTH - sum(total_widths)) / rounds)
    if usual_width(heads[-1], SMALL, BOLD) > step - PADDING:
        heads = [str(number + 1) for number in range(rounds)]
    heads += totals
    widths = [*[step] * rounds, *total_widths]
    lefts = [WIDTH - sum(widths[column:]) for column in range(len(heads))]
    bottom = _head_height() + height * len(names)
    shapes: list[Shape] = [label(tr("Name"), _baseline(0, 0, _head_height(), SMALL), SMALL, BOLD)]
    for column, (head, left, width) in enumerate(zip(heads, lefts, widths, strict=True)):
        at = _baseline(left + width / 2, 0, _head_height(), SMALL)
        shapes.append(label(head, at, SMALL, BOLD, align="centre", width=width - PADDING))
        colour, pen = (INK, HEAD_PEN) if column == rounds else (RULE, GRID_PEN)
        shapes.append(stroked(colour, pen, line(complex(left, 0), complex(left, bottom))))
    hint_size = max(TABLE_HINT_SIZE, smallest().label)
    for row, name in enumerate(names):
        top = _head_height() + row * height
        at = _baseline(0, top, height, BODY)
        shapes += _name(name, at, BODY, sheet, lefts[0] - PADDING, top, height)
        for left, numbers in zip(lefts, table_numbers, strict=False):
            at = complex(left + PADDING / 2, top + PADDING / 2 + hint_size)
            shapes.append(label(str(numbers[name]), at, hint_size, colour=SOFT_INK))
        shapes.append(_rule(top + height, WIDTH, RULE, GRID_PEN))
    return Block([*shapes, _rule(_head_height(), WIDTH, INK, HEAD_PEN)], bottom)


def _name(
    name: str, at: complex, size: float, sheet: Sheet, width: float, top: float, height: float
) -> list[Shape]:
    between_rules = top + 2 * GRID_PEN, top + height - 2 * GRID_PEN
    return own_words(name, at, size, sheet.font or REGULAR, INK, width, between_rules)


def _baseline(left: float, top: float, height: float, size: float) -> complex:
    """Where text of `size` begins, to stand in the middle of a row."""
    return complex(left, top + (height + CAP_HEIGHT * max(size, smallest().label)) / 2)


def _rule(level: float, width: float, colour: str, pen: float) -> Shape:
    return stroked(colour, pen, line(complex(0, level), complex(width, level)))

"""A tournament whose rounds are printed all at once: who sits where, and the table of scores."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from ...print import Page
from ...print.page import Shape, placed
from ...print.shapes import line, stroked
from ..fitting import least_width, usual_width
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
from ..style import BLACK, BODY, BOLD, INK, RULE, SEAT_COLOURS, SMALL, SOFT_INK, Sheet
from ..typeset import LEADING, Block, label, plain_rows, smallest
from .drawing import SEAT_NUMBER_SIZE, seat_mark
from .name_rows import GRID_PEN, PADDING, baseline, legible_height, name_in_row, room_for, rule

Round = Sequence[Sequence[str]]  # the names at each table, in the order of play

# Millimetres on A4.
HEAD_HEIGHT = 6.0
HEAD_PEN = 0.35

PLAN_ROW_HEIGHT = 6.6
PLAN_NAME_SIZE = 4.0
TABLE_NUMBER_WIDTH = 12.0  # at least
BETWEEN_NAMES = 4.0
MARK_RADIUS = 2.2

STANDINGS_ROW_HEIGHTS = (6.0, 9.0)  # room to write in; rows close up to save a page
NAMES_WIDTH = 40.0  # at least
RIVALS_WIDTH = 30.0  # a longer list takes what the boxes can spare, and then further rows
NARROW_BOX = 8.0
WIDEST_BOX = 18.0
TABLE_HINT_SIZE = 2.3


def caption(round_number: int, table_number: int) -> str:
    """What stands over a game's board."""
    return tr("Round {round}, table {table}", round=round_number, table=table_number)


def spare_caption(number: int) -> str:
    """What stands over a spare board for the final. They count from 1."""
    return tr("Final: spare board {number}", number=number)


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
    """The teacher's table of scores: a numbered row for each entrant, and a box for each round."""
    sheet = sheet.upright
    rows = _score_rows(entrants, rounds)
    tie_break = tr(
        "*Tie-break*, only for those who share the lead: add up the points of their rivals, "
        "whose row numbers are listed. Rivals with 2, 0 and 1 points give 3. "
        "The highest sum wins."
    )
    if max(map(len, rounds[0])) > 2:
        tie_break += " " + tr("One rival counts in each round: the one who moves next.")
    advice = (
        tr(
            "The small number in a box is that player's table. At any table only the winner "
            "scores. Most points wins."
        ),
        tie_break,
        tr(
            "*Still level?* They play a final on the spare boards: in pairs drawn by lot, "
            "until one is left. Copy a board if you need more."
        ),
    )
    with set_for(sheet):
        title = masthead(tr("Scores"), tr("Write 1 for a win, and 0 for a loss."), sheet)
        blocks = [stack(title, prose(*advice))]
        heads = _score_heads(rows)
        names_width, rivals_width = heads[1][1], heads[-2][1]
        first_room = room(sheet) - blocks[0].height - GAP - _head_height()
        lowest, highest = map(legible_height, STANDINGS_ROW_HEIGHTS)
        rival_rows = max(len(_rival_rows(row, rivals_width)) for row in rows)
        height = max(
            min(highest, max(lowest, first_room / (len(entrants) + 0.1))),
            room_for(entrants, sheet, names_width - PADDING),
            rival_rows * LEADING * _rivals_size() + PADDING,
        )
        first, later = first_room // height, (room(sheet) - _head_height()) // height
        for part in _parts(len(entrants), max(0, int(first)), int(later)):
            if part:
                blocks.append(_score_table([rows[index] for index in part], heads, height, sheet))
        return flow(blocks, sheet, tr("Scores"))


def _head_height() -> float:
    return legible_height(HEAD_HEIGHT)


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
    row_height = max(legible_height(PLAN_ROW_HEIGHT), room_for(chain(*tables), sheet, name_room))
    # The one table of three among pairs takes a further row.
    spare_rows = seats - columns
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
        label(tr("Table"), baseline(0, 0, _head_height(), SMALL), SMALL, BOLD),
        rule(_head_height(), width, INK, HEAD_PEN),
    ]
    for seat in range(columns):
        shapes += _seat_head(seat, indent + seat * step, step - PADDING)
    top = _head_height()
    for index in part:
        at = baseline(0, top, row_height, PLAN_NAME_SIZE)
        shapes.append(label(str(index + 1), at, PLAN_NAME_SIZE, BLACK))
        for seat, name in enumerate(tables[index]):
            left = indent + seat * step
            if seat == columns:  # no column is this seat's, so it has a head of its own
                top += row_height
                head_width = min(step, _seat_head_width(seat) + BETWEEN_NAMES)
                head = _seat_head(seat, indent, head_width - PADDING)
                shapes += placed(head, 1j * (top + (row_height - _head_height()) / 2))
                left = indent + head_width
            shapes += name_in_row(name, left, top, name_room, row_height, PLAN_NAME_SIZE, sheet)
        top += row_height
        shapes.append(rule(top, width, RULE, GRID_PEN))
    return Block(shapes, top)


def _table_number_width() -> float:
    return max(TABLE_NUMBER_WIDTH, usual_width(tr("Table"), SMALL, BOLD) + PADDING)


def _name_room(columns: int, width: float) -> float:
    """The width of one name, in a list of tables that has `columns` seats across `width`."""
    return (width - _table_number_width()) / columns - BETWEEN_NAMES


def _mark_radius() -> float:
    return max(MARK_RADIUS, smallest().label / SEAT_NUMBER_SIZE)


def _seat_head_width(seat: int) -> float:
    return 2 * _mark_radius() + PADDING + usual_width(_seat_name(seat), SMALL, BOLD)


def _seat_head(seat: int, left: float, width: float) -> list[Shape]:
    """The seat's name, after its mark as on the boards if there is room for both."""
    name, height = _seat_name(seat), _head_height()
    radius = _mark_radius()
    indent = 2 * radius + PADDING
    mark = seat_mark(seat, complex(left + radius, height / 2), radius)
    if indent + least_width(name, BOLD) > width:
        indent, mark = 0, []
    at = baseline(left + indent, 0, height, SMALL)
    return [*mark, label(name, at, SMALL, BOLD, SEAT_COLOURS[seat], width=width - indent)]


def _seat_name(seat: int) -> str:
    return tr("Player {number}", number=seat + 1)


class _ScoreRow(NamedTuple):
    number: int
    name: str
    tables: list[int]  # in each round
    rivals: list[int]  # the row of the one who counts for the tie-break, in each round


def _score_rows(entrants: Sequence[str], rounds: Sequence[Round]) -> list[_ScoreRow]:
    rows = {name: _ScoreRow(number, name, [], []) for number, name in enumerate(entrants, 1)}
    for tables in rounds:
        for table, names in enumerate(tables, 1):
            for name, rival in pairwise((*names, names[0])):
                rows[name].tables.append(table)
                rows[name].rivals.append(rows[rival].number)
    return list(rows.values())


def _rivals_size() -> float:
    return max(SMALL, smallest().label)


def _rivals_text(row: _ScoreRow) -> str:
    return ", ".join(map(str, row.rivals))


def _rival_rows(row: _ScoreRow, width: float) -> list[str]:
    return plain_rows(_rivals_text(row), width - PADDING, _rivals_size())


def _score_heads(rows: Sequence[_ScoreRow]) -> list[tuple[str, float]]:
    """Each column's head and width: number, name, the rounds, points, rivals and tie-break."""
    rounds = len(rows[0].tables)
    number_width = usual_width(str(len(rows)), SMALL, BOLD) + 2 * PADDING
    listed = max(usual_width(_rivals_text(row), SMALL) for row in rows) + 2 * PADDING
    points, (rivals, least), tie_break = (
        (head, usual_width(head, SMALL, BOLD) + 2 * PADDING)
        for head in (tr("Points"), tr("Rivals"), tr("Tie-break"))
    )
    spare = WIDTH - number_width - NAMES_WIDTH - rounds * NARROW_BOX - points[1] - tie_break[1]
    totals = [points, (rivals, max(least, min(listed, max(RIVALS_WIDTH, spare)))), tie_break]
    free = WIDTH - number_width - sum(width for _, width in totals)
    step = min(WIDEST_BOX, (free - NAMES_WIDTH) / rounds)
    heads = [tr("Round {number}", number=number + 1) for number in range(rounds)]
    if usual_width(heads[-1], SMALL, BOLD) > step - PADDING:
        heads = [str(number + 1) for number in range(rounds)]
    boxes = [(head, step) for head in heads]
    return [("", number_width), (tr("Name"), free - rounds * step), *boxes, *totals]


def _score_table(
    rows: Sequence[_ScoreRow], heads: Sequence[tuple[str, float]], height: float, sheet: Sheet
) -> Block:
    lefts = list(accumulate((width for _, width in heads[:-1]), initial=0.0))
    bottom = _head_height() + height * len(rows)
    (name_head, names_width), rivals_width = heads[1], heads[-2][1]
    at = baseline(lefts[1], 0, _head_height(), SMALL)
    shapes: list[Shape] = [label(name_head, at, SMALL, BOLD)]
    for left, (head, width) in zip(lefts[2:], heads[2:], strict=True):
        at = baseline(left + width / 2, 0, _head_height(), SMALL)
        shapes.append(label(head, at, SMALL, BOLD, align="centre"))
        colour, pen = (INK, HEAD_PEN) if left in lefts[-3:-1] else (RULE, GRID_PEN)
        shapes.append(stroked(colour, pen, line(complex(left, 0), complex(left, bottom))))
    hint_size = max(TABLE_HINT_SIZE, smallest().label)
    for index, row in enumerate(rows):
        top = _head_height() + index * height
        shapes.append(label(str(row.number), baseline(0, top, height, BODY), SMALL, BOLD))
        shapes += name_in_row(row.name, lefts[1], top, names_width - PADDING, height, BODY, sheet)
        for left, table in zip(lefts[2:], row.tables, strict=False):
            at = complex(left + PADDING / 2, top + PADDING / 2 + hint_size)
            shapes.append(label(str(table), at, hint_size, colour=SOFT_INK))
        lines = _rival_rows(row, rivals_width)
        for number, text in enumerate(lines):
            drop = (number - (len(lines) - 1) / 2) * LEADING * _rivals_size()
            at = baseline(lefts[-2] + rivals_width / 2, top + drop, height, SMALL)
            shapes.append(label(text, at, SMALL, align="centre"))
        shapes.append(rule(top + height, WIDTH, RULE, GRID_PEN))
    return Block([*shapes, rule(_head_height(), WIDTH, INK, HEAD_PEN)], bottom)

"""One round of a Swiss tournament: who sits where, with a box to tick each winner."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...print import Page
from ...print.page import Path, Shape, placed
from ...print.shapes import filled, rectangle, stroked
from ..flow import (
    GAP,
    column_width,
    columns,
    columns_that_fit,
    flow,
    grid,
    heading,
    masthead,
    prose,
    room,
    set_for,
    stack,
)
from ..i18n import dotted, tr
from ..style import ACCENT, BLACK, INK, RULE, SOFT_INK, SUBHEADING, WHITE, Sheet
from ..typeset import Block, centred, label, smallest
from .drawing import SEAT_NUMBER_SIZE, seat_mark
from .name_rows import GRID_PEN, PADDING, baseline, legible_height, name_in_row, room_for, rule
from .tournament import caption

# Millimetres on A4.
SEAT_HEIGHTS = (13.0, 12.0, 11.0, 10.0, 9.0, 8.0, 7.0)  # the first that needs no further page
NAME_SHARE = 0.56  # of a seat's height
NUMBER_WIDTH = 16.0
NUMBER_SIZE = 9.5
MARK_RADIUS = 2.2
TICK_BOX = 4.6
CARD_ROUNDING = 2.0
CARD_PEN, PLAY_OFF_PEN = 0.35, 0.9
FRIENDLY_DASH = (1.6, 1.4)
LIST_ROW_HEIGHT = 6.6
LIST_COLUMN_EMS = 13


class Seating(NamedTuple):
    """One table of a round."""

    table: int
    names: tuple[str, ...]  # in the order of play
    is_friendly: bool = False


class Stage(NamedTuple):
    """How far the tournament has come."""

    round: int  # counts on through the play-off
    planned: int
    is_final: bool = False

    @property
    def is_play_off(self) -> bool:
        """Whether the planned rounds are over."""
        return self.round > self.planned


def round_caption(stage: Stage, table: Seating) -> str:
    """What stands over that table's board."""
    place = caption(stage.round, table.table)
    if table.is_friendly:
        return dotted(place, tr("Friendly game"))
    return dotted(place, _play_off_name(stage)) if stage.is_play_off else place


def round_pages(
    stage: Stage,
    tables: Sequence[Seating],
    free: Sequence[str],
    waiting: Sequence[str],
    sheet: Sheet,
) -> Iterator[Page]:
    """The tables, then those who are `free`, and the leaders who are `waiting` for a later round.

    Where the tables take several pages, a list by name follows them.
    """
    sheet = sheet.upright
    title = tr("Round {number} of {total}", number=stage.round, total=stage.planned)
    if stage.is_play_off:
        title = tr("Round {number}", number=stage.round)
    with set_for(sheet):
        advice = tr("Find your name, and go to that table. *Player 1* begins.")
        head = stack(masthead(title, tr("Who sits where"), sheet), prose(advice, _scoring(stage)))
        blocks = [head]
        for height in SEAT_HEIGHTS:
            blocks = [head, *_sections(stage, tables, free, waiting, height, sheet)]
            if stack(*blocks).height <= room(sheet):
                break
        else:
            blocks += _by_name(tables, sheet)
        pages = flow(blocks, sheet, title)
    yield from pages


def _play_off_name(stage: Stage) -> str:
    return tr("Final") if stage.is_final else tr("Play-off")


def _scoring(stage: Stage) -> str:
    if not stage.is_play_off:
        return tr(
            "Tick each table's winner. A win is one point. "
            "After round {last}, those who share the lead play off for first place.",
            last=stage.planned,
        )
    if stage.is_final:
        return tr("Tick the winner of the final. That game decides the tournament.")
    return tr("Tick each winner in the play-off. The winners go on, until one is left.")


def _sections(
    stage: Stage,
    tables: Sequence[Seating],
    free: Sequence[str],
    waiting: Sequence[str],
    height: float,
    sheet: Sheet,
) -> list[Block]:
    def cards(are_friendly: bool) -> list[Block]:
        chosen = [table for table in tables if table.is_friendly == are_friendly]
        return _cards(chosen, stage, height, sheet)

    counted = cards(are_friendly=False)
    sitting_out = tr("No game in this round")
    if stage.is_play_off:
        counted = _headed(_play_off_name(stage), counted)
    else:
        sitting_out = tr("A free round, worth one point")
    return [
        *counted,
        *_headed(tr("Already in the next round of the play-off"), _names(waiting, sheet)),
        *_headed(tr("Friendly games, just for fun"), cards(are_friendly=True)),
        *_headed(sitting_out, _names(free, sheet)),
    ]


def _headed(title: str, rows: list[Block]) -> list[Block]:
    """`rows` under a heading that stays with the first of them; nothing without rows."""
    return [stack(heading(title), rows[0], gap=GAP + PADDING), *rows[1:]] if rows else []


def _cards(tables: Sequence[Seating], stage: Stage, height: float, sheet: Sheet) -> list[Block]:
    across = 1 if stage.is_play_off and len(tables) == 1 else 2
    cards = [_card(table, stage, column_width(across), height, sheet) for table in tables]
    return grid(cards, across)


def _card(table: Seating, stage: Stage, width: float, seat_height: float, sheet: Sheet) -> Block:
    """The table's number, and a row for each seat. A friendly game has no winner to tick."""
    radius = max(MARK_RADIUS, smallest().label / SEAT_NUMBER_SIZE)
    mark_x = NUMBER_WIDTH + 2 * PADDING + radius
    name_left = mark_x + radius + 1.5 * PADDING
    box_left = width - TICK_BOX - 2 * PADDING
    name_width = box_left - PADDING - name_left
    size = NAME_SHARE * seat_height
    row = max(legible_height(seat_height), 2.6 * radius, room_for(table.names, sheet, name_width))
    height = row * len(table.names) + 2 * PADDING
    shapes = _card_frame(table, stage, width, height)
    for seat, name in enumerate(table.names):
        top = PADDING + seat * row
        middle = top + row / 2
        shapes += seat_mark(seat, complex(mark_x, middle), radius)
        shapes += name_in_row(name, name_left, top, name_width, row, size, sheet)
        if not table.is_friendly:
            box = rectangle(complex(box_left, middle - TICK_BOX / 2), TICK_BOX, TICK_BOX, 0.6)
            shapes.append(stroked(INK, CARD_PEN, box))
    return Block(shapes, height)


def _card_frame(table: Seating, stage: Stage, width: float, height: float) -> list[Shape]:
    """Heavy for the play-off and dashed for a friendly game, so that they differ in black too."""
    inset = PLAY_OFF_PEN / 2
    outline = rectangle(inset * (1 + 1j), width - 2 * inset, height - 2 * inset, CARD_ROUNDING)
    digits = str(table.table)
    size = min(NUMBER_SIZE, (NUMBER_WIDTH - 2 * PADDING) / BLACK.width(digits))
    middle = complex(NUMBER_WIDTH / 2 + inset, height / 2)
    if table.is_friendly:
        edge = Path((outline,), stroke=SOFT_INK, width=CARD_PEN, dash=FRIENDLY_DASH)
        return [edge, centred(digits, middle, size, BLACK, SOFT_INK)]
    if not stage.is_play_off:
        return [stroked(SOFT_INK, CARD_PEN, outline), centred(digits, middle, size, BLACK, ACCENT)]
    tab = rectangle(inset * (1 + 1j), NUMBER_WIDTH, height - 2 * inset, CARD_ROUNDING)
    number = centred(digits, middle, size, BLACK, WHITE)
    return [filled(ACCENT, tab), stroked(ACCENT, PLAY_OFF_PEN, outline), number]


def _names(names: Sequence[str], sheet: Sheet) -> list[Block]:
    across = columns_that_fit(3, LIST_COLUMN_EMS)
    width = column_width(across)
    height = max(legible_height(LIST_ROW_HEIGHT), room_for(names, sheet, width))
    size = NAME_SHARE * SEAT_HEIGHTS[3]
    cells = [Block(name_in_row(name, 0, 0, width, height, size, sheet), height) for name in names]
    return grid(cells, across)


def _by_name(tables: Sequence[Seating], sheet: Sheet) -> Iterator[Block]:
    """Each name with its table, down the columns in the order of the alphabet. A block a page."""
    entries = [(name, table.table) for table in tables for name in table.names]
    entries.sort(key=lambda entry: unicodedata.normalize("NFKD", entry[0]).casefold())
    title = heading(tr("Your table, by name"))
    across = columns_that_fit(3, LIST_COLUMN_EMS)
    width = column_width(across)
    name_width = width - NUMBER_WIDTH / 2 - PADDING
    names = (name for name, _ in entries)
    height = max(legible_height(LIST_ROW_HEIGHT), room_for(names, sheet, name_width))

    def column(part: Sequence[tuple[str, int]]) -> Block:
        shapes: list[Shape] = []
        for row, (name, table) in enumerate(part):
            at = baseline(width, 0, height, SUBHEADING)
            entry = [
                *name_in_row(name, 0, 0, name_width, height, SUBHEADING, sheet),
                label(str(table), at, SUBHEADING, BLACK, align="right"),
                rule(height, width, RULE, GRID_PEN),
            ]
            shapes += placed(entry, 1j * row * height)
        return Block(shapes, len(part) * height)

    per_page = across * int((room(sheet) - title.height - GAP) // height)
    for start in range(0, len(entries), per_page):
        page = entries[start : start + per_page]
        rows = math.ceil(len(page) / across)
        parts = (page[index * rows : (index + 1) * rows] for index in range(across))
        yield stack(title, columns(*map(column, parts)))

"""The standings for the wall: the leaders alone, as large as one page allows."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ...print import Page
from ...print.page import Shape, placed
from ...print.shapes import circle, stroked
from ..flow import GUTTER, WIDTH, booklet_page, masthead, room, set_for, stack
from ..i18n import tr, tr_plural
from ..own_words import own_words
from ..style import ACCENT, BLACK, BOLD, GOLD, INK, RULE, SOFT_INK, WASH, Sheet
from ..typeset import Block, centred, label
from .name_rows import baseline, rule
from .ornaments import GOLDEN, laurels

# Millimetres on A4.
TALLEST_ROW = 26.0
NAME_SHARE = 0.68  # of a row's height
MOST_COLUMNS = 4
PLACE_WIDTH = 34.0  # for the medal and the points, left of the names
MEDAL_RADIUS = 8.5
POINTS_SIZE = 5.6
LOWEST_PLACE = 27.0  # holds the medal and the points
AROUND_PLACE = 3.0
CHAMPION_HEIGHT = 62.0
CHEER_HEIGHT, CHEER_SIZE = 14.0, 7.5


class _Place(NamedTuple):
    """Those who have the same points."""

    number: int
    points: int
    names: list[str]


def leaders_page(
    leaders: Sequence[tuple[str, int]], rounds_played: int, champion: str | None, sheet: Sheet
) -> Page:
    """`leaders` are names with their points, best first. Equal points share a place.

    The `champion` stands alone above them. No place is skipped after a tie.
    """
    sheet = sheet.upright
    others = [(name, points) for name, points in leaders if name != champion]
    tied = groupby(others, key=lambda leader: leader[1])
    places = [
        _Place(number, points, [name for name, _ in group])
        for number, (points, group) in enumerate(tied, 2 if champion else 1)
    ]
    with set_for(sheet):
        after = tr_plural("After {count} round", "After {count} rounds", rounds_played)
        blocks = [masthead(tr("Standings"), after, sheet)]
        if champion:
            blocks.append(_champion(champion, sheet))
        if places:
            free = room(sheet) - sum(block.height for block in blocks) - CHEER_HEIGHT
            blocks += _places(places, free, sheet)
        content = stack(*blocks, _cheer(), gap=0)
    return booklet_page(content, sheet, tr("Standings"), tr("Standings"))


def _champion(name: str, sheet: Sheet) -> Block:
    middle = WIDTH / 2
    words = label(tr("First place"), middle + 19j, 12, BLACK, GOLDEN.words, "centre", 0.6 * WIDTH)
    shapes = [
        words,
        *laurels(words, GOLDEN),
        *own_words(name, middle + 48j, 24, sheet.font or BLACK, INK, WIDTH, (27, 58), "centre"),
    ]
    return Block(shapes, CHAMPION_HEIGHT)


def _cheer() -> Block:
    at = baseline(WIDTH / 2, AROUND_PLACE, CHEER_HEIGHT - AROUND_PLACE, CHEER_SIZE)
    words = label(tr("Well played, everybody!"), at, CHEER_SIZE, BOLD, ACCENT, "centre", WIDTH)
    return Block([words], CHEER_HEIGHT)


def _places(places: Sequence[_Place], free: float, sheet: Sheet) -> list[Block]:
    """In as many columns as give the largest names."""
    lowest = min(LOWEST_PLACE, free / len(places) / 2)
    free -= 2 * AROUND_PLACE * len(places)
    ems = sorted(sheet.name_font.width(name) for place in places for name in place.names)
    long_name = ems[int(0.8 * len(ems))]  # the few that are longer shrink or wrap by themselves

    def row_height(across: int) -> float:
        rows = [math.ceil(len(place.names) / across) for place in places]
        height = TALLEST_ROW
        while sum(max(lowest, count * height) for count in rows) > free and height > 1:
            height *= 0.98
        return height

    def name_size(across: int) -> float:
        return min(NAME_SHARE * row_height(across), _column_width(across) / long_name)

    across = max(range(1, MOST_COLUMNS + 1), key=name_size)
    height, size = row_height(across), name_size(across)
    return [_place(place, across, height, size, lowest, sheet) for place in places]


def _column_width(across: int) -> float:
    return (WIDTH - PLACE_WIDTH + GUTTER) / across - GUTTER


def _place(
    place: _Place, across: int, row_height: float, size: float, lowest: float, sheet: Sheet
) -> Block:
    rows = math.ceil(len(place.names) / across)
    height = max(lowest, rows * row_height)
    width = _column_width(across)
    shapes = _medal(place, min(1, height / LOWEST_PLACE))
    first_top = (height - rows * row_height) / 2
    for index, name in enumerate(place.names):
        column, row = divmod(index, rows)
        top = first_top + row * row_height
        at = baseline(PLACE_WIDTH + column * (width + GUTTER), top, row_height, size)
        shapes += own_words(name, at, size, sheet.name_font, INK, width, (top, top + row_height))
    ruled = [rule(0, WIDTH, RULE, 0.3), *placed(shapes, 1j * AROUND_PLACE)]
    return Block(ruled, height + 2 * AROUND_PLACE)


def _medal(place: _Place, scale: float) -> list[Shape]:
    """The place in a disc, over its points."""
    width = PLACE_WIDTH - GUTTER
    radius = scale * MEDAL_RADIUS
    centre = complex(width / 2, radius + 1)
    points = tr_plural("{count} point", "{count} points", place.points)
    at = baseline(width / 2, 2 * radius + 1, scale * LOWEST_PLACE - 2 * radius, POINTS_SIZE)
    return [
        stroked(INK, 0.5, circle(centre, radius), fill=GOLD if place.number == 1 else WASH),
        centred(str(place.number), centre, 1.4 * radius, BLACK),
        label(points, at, scale * POINTS_SIZE, BOLD, SOFT_INK, "centre", width),
    ]

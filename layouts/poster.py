"""A large page spread over small sheets, with overlap, marks to line them up by, and a map."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

from ..generator.checks import refusal
from ..generator.i18n import N_, Nn_
from ..print import Page, Paper, PrintError
from ..print.checks import instance, require
from ..print.errors import Problem
from ..print.page import Path, Shape, leaves, placed
from ..print.paper import SIDES_MM
from ..print.shapes import circle, filled, line, rectangle, stroked
from .flow import GAP, WIDTH, flow, heading, masthead, numbered_steps, room, set_for, stack
from .i18n import tr, tr_plural
from .imprint import command_line
from .ruler import ruler
from .style import ACCENT, BLACK, BOLD, HEADING, INK, SMALL, SOFT_INK, WHITE, Sheet
from .typeset import Block, centred, label, smallest

OVERLAP_MM = 10.0
FOOT_MM = 14.0
EDGE_MM = 1.0  # a cropped line's round end must stay out of the margin
FEWEST_PIECES, MOST_PIECES = 2, 64
CROSS_HAIRS_AT = (0.15, 0.85)  # shares of a seam's length
NAME_ABOVE_MM = 7.5  # the tail of a g then clears two rows of the command
# In a piece's footer, from its left end.
COUNT_AT_MM = 14
RULER_AT_MM = 38
RULERS_MM = (50, 30)  # the first that fits
LOWEST_MAP = 100  # in a booklet's units; with less room the map takes a page of its own

Sheets = int | tuple[int, int]  # so many, or a grid of so many by so many


class Piece(NamedTuple):
    """One small sheet of a poster."""

    row: int
    column: int

    @property
    def name(self) -> str:
        """Such as 1a; not A1, which is a paper size."""
        return f"{self.row + 1}{ascii_lowercase[self.column]}"


class Seam(NamedTuple):
    """The middle of an overlap. It is marked on both pieces, and cut on the upper one."""

    start: complex
    end: complex
    is_cut: bool


@dataclass(frozen=True)
class Tiling:
    """How `poster` is spread over `paper`."""

    poster: Paper
    paper: Paper

    @classmethod
    def best(cls, poster: Paper, tile: Paper) -> Tiling:
        """On `tile`, turned whichever way takes fewer sheets."""
        upright = tile.upright
        if upright.width >= poster.upright.width and upright.height >= poster.upright.height:
            cause = N_("{@tile:{tile}} is no smaller than {@paper:{poster}}.")
            way_out = N_("Use a larger {@paper}.")
            raise PrintError.of(
                Problem("tile", cause, way_out, code="conflict", tile=tile.name, poster=poster.name)
            )
        best = min(
            (cls(poster, paper) for paper in _ways_round(tile)), key=lambda way: len(way.pieces())
        )
        if len(best.pieces()) > MOST_PIECES:
            cause = N_("This poster takes more than {most} sheets.")
            raise PrintError.of(
                Problem(
                    "tile",
                    cause,
                    N_("Choose a larger size for {@tile}."),
                    code="too-large",
                    most=MOST_PIECES,
                )
            )
        return best

    @property
    def columns(self) -> int:
        """How many pieces lie side by side."""
        return math.ceil((self.poster.inner_width - OVERLAP_MM) / _largest_step(self.paper).real)

    @property
    def rows(self) -> int:
        """How many pieces lie one under the other."""
        return math.ceil((self.poster.inner_height - OVERLAP_MM) / _largest_step(self.paper).imag)

    def corner(self, row: int, column: int) -> complex:
        """Where a piece begins on the poster. It ends at the next one's corner plus the overlap."""
        x = column * (self.poster.inner_width - OVERLAP_MM) / self.columns
        y = row * (self.poster.inner_height - OVERLAP_MM) / self.rows
        return complex(x, y) + self.poster.inner_corner

    def pieces(self) -> list[Piece]:
        """All pieces, row by row."""
        return [Piece(row, column) for row in range(self.rows) for column in range(self.columns)]

    def seams(self, piece: Piece, size: complex) -> Iterator[Seam]:
        """Where `piece` meets its neighbours, measured from its own corner."""
        left = top = OVERLAP_MM / 2
        right, bottom = size.real - left, size.imag - top
        if piece.column > 0:
            yield Seam(complex(left, 0), complex(left, size.imag), is_cut=True)
        if piece.column < self.columns - 1:
            yield Seam(complex(right, 0), complex(right, size.imag), is_cut=False)
        if piece.row > 0:
            yield Seam(complex(0, top), complex(size.real, top), is_cut=True)
        if piece.row < self.rows - 1:
            yield Seam(complex(0, bottom), complex(size.real, bottom), is_cut=False)


def filling(paper: Paper, sheets: Sheets, landscape: bool = False) -> Tiling:
    """The poster that fills exactly `sheets` of `paper`, with the same margins.

    It is wider than high only with `landscape`. The sheets, and a grid of them, are turned the way
    that makes its shorter side longest. Raises `PrintError` if no poster takes that many.
    """
    counts = sheets if isinstance(sheets, tuple) else (sheets, 1)
    are_whole = len(counts) == 2 and all(isinstance(each, int) and each > 0 for each in counts)
    is_in_range = are_whole and FEWEST_PIECES <= math.prod(counts) <= MOST_PIECES
    require(instance("paper", paper, Paper))
    if not is_in_range:
        way_out = N_("Use {fewest} to {most} sheets, as a number or a pair of numbers.")
        raise PrintError.of(
            refusal("sheets", sheets, way_out, fewest=FEWEST_PIECES, most=MOST_PIECES)
        )
    if ways := _fillings(paper, sheets, landscape):
        return max(ways, key=lambda way: sorted((way.poster.width, way.poster.height)))
    total = math.prod(counts)
    cause = Nn_(
        "A poster on {sheets} sheet of {paper} would be longer than {longest:g} mm.",
        "A poster on {sheets} sheets of {paper} would be longer than {longest:g} mm.",
        total,
    )
    facts = {"sheets": "x".join(map(str, counts)).removesuffix("x1"), "paper": paper.name}
    if total * max(paper.width, paper.height) <= SIDES_MM[1]:
        cause = Nn_(
            "A poster on {sheets} sheet of {paper} would be narrower than {shortest:g} mm.",
            "A poster on {sheets} sheets of {paper} would be narrower than {shortest:g} mm.",
            total,
        )
        way_out = N_("Use {@sheets:4}, or larger paper.")
        raise PrintError.of(
            Problem("sheets", cause, way_out, code="too-few", shortest=SIDES_MM[0], **facts)
        )
    fewer = (
        each for each in range(total, FEWEST_PIECES - 1, -1) if _fillings(paper, each, landscape)
    )
    nearest = next(fewer, None)
    way_out = (
        N_("The nearest that works is {@sheets:{nearest}}.")
        if nearest
        else N_("Use smaller paper.")
    )
    raise PrintError.of(
        Problem(
            "sheets",
            cause,
            way_out,
            code="too-large",
            longest=SIDES_MM[1],
            nearest=nearest,
            **facts,
        )
    )


def _fillings(paper: Paper, sheets: Sheets, landscape: bool) -> list[Tiling]:
    if isinstance(sheets, tuple):
        grids = [sheets, sheets[::-1]]
    else:
        grids = [(each, sheets // each) for each in range(1, sheets + 1) if sheets % each == 0]
    ways = []
    for small, (columns, rows) in product(_ways_round(paper), grids):
        step = _largest_step(small)
        top, right, bottom, left = small.margins
        # Whole millimetres, and a hair less, so that no rounding asks for another sheet.
        width = math.floor(columns * step.real + OVERLAP_MM + left + right - 1e-6)
        height = math.floor(rows * step.imag + OVERLAP_MM + top + bottom - 1e-6)
        if landscape:
            height = min(height, width - 1)
        else:
            width = min(width, height)
        try:
            poster = Paper(min(width, SIDES_MM[1]), min(height, SIDES_MM[1]), small.margin)
        except PrintError:  # a single row of tiny sheets is lower than any paper
            continue
        way = Tiling(poster, small)
        if (way.columns, way.rows) == (columns, rows) and poster.landscape == landscape:
            ways.append(way)
    return ways


def _ways_round(paper: Paper) -> list[Paper]:
    """`paper` upright, and sideways too if its margins then leave room."""
    upright = paper.upright
    try:
        return [upright, Paper(upright.height, upright.width, upright.margin)]
    except PrintError:
        return [upright]


def _largest_step(paper: Paper) -> complex:
    """From one piece's corner on the poster to the next, across and down."""
    spare = OVERLAP_MM + 2 * EDGE_MM
    above_footer = paper.inner_height - FOOT_MM - 2
    return complex(paper.inner_width - spare, above_footer - spare)


def poster_pages(page: Page, sheet: Sheet, tile: Paper | Tiling) -> list[Page]:
    """The pieces of `page`, row by row, and then the map.

    `tile` is the paper of the pieces, or the tiling that `filling` gave for `sheet`'s paper.
    """
    require(
        instance("page", page, Page),
        instance("sheet", sheet, Sheet),
        None if isinstance(tile, Tiling) else instance("tile", tile, Paper),
    )
    tiling = tile if isinstance(tile, Tiling) else Tiling.best(sheet.paper, tile)
    small = replace(sheet, paper=tiling.paper)
    pieces = [_piece_page(page, small, tiling, piece) for piece in tiling.pieces()]
    with set_for(small.upright):
        return [*pieces, *_map_pages(page, small.upright, tiling)]


def _piece_page(page: Page, sheet: Sheet, tiling: Tiling, piece: Piece) -> Page:
    from ..print.crop import Window, cropped

    corner = tiling.corner(*piece)
    size = tiling.corner(piece.row + 1, piece.column + 1) + OVERLAP_MM * (1 + 1j) - corner
    art = placed(cropped(page.shapes, Window(corner, corner + size), EDGE_MM), -corner)
    for start, end, is_cut in tiling.seams(piece, size):
        art += [_cross_hairs(start + (end - start) * share) for share in CROSS_HAIRS_AT]
        if is_cut:
            art.append(Path((line(start, end),), dash=(1.5, 1.5), role="cut"))
    paper = sheet.paper
    inside_margin = paper.inner_corner + EDGE_MM * (1 + 1j)
    shapes = (*placed(art, inside_margin), *_footer(sheet, tiling, piece))
    bookmark = tr("{poster}, piece {name}", poster=page.bookmark, name=piece.name)
    return sheet.page(shapes, bookmark)


def _footer(sheet: Sheet, tiling: Tiling, piece: Piece) -> list[Shape]:
    paper = sheet.paper
    left = paper.margins.left + 0.3
    bottom = paper.height - paper.margins.bottom - 0.2
    name_at = complex(left, bottom - NAME_ABOVE_MM)
    count_at = name_at + COUNT_AT_MM
    ruler_at = name_at + RULER_AT_MM
    command_at = complex(left, bottom - 0.7)
    ruler_room = paper.width - paper.margins.right - 2 - ruler_at.real
    length = next((each for each in RULERS_MM if each <= ruler_room), RULERS_MM[-1])
    unsigned = replace(sheet, command="", note="")  # this gets covered, so the map has them
    pieces = tiling.pieces()
    count = tr("Piece {number} of {total}", number=pieces.index(piece) + 1, total=len(pieces))
    return [
        label(piece.name, name_at, HEADING * 1.5, BLACK, ACCENT, width=COUNT_AT_MM - 1),
        label(count, count_at, SMALL, BOLD, SOFT_INK, width=RULER_AT_MM - COUNT_AT_MM - 1),
        *placed([ruler(length)], ruler_at),
        *command_line(unsigned, command_at, paper.inner_width - 1),
    ]


def _cross_hairs(at: complex) -> Shape:
    arm = 3.5
    level, upright = line(at - arm, at + arm), line(at - 1j * arm, at + 1j * arm)
    return stroked(SOFT_INK, 0.15, circle(at, 1.8), level, upright)


def _map_pages(page: Page, sheet: Sheet, tiling: Tiling) -> list[Page]:
    subtitle = tr_plural(
        "{poster} on {count} sheet of {paper}",
        "{poster} on {count} sheets of {paper}",
        len(tiling.pieces()),
        poster=tiling.poster.name,
        paper=tiling.paper.name,
    )
    steps = numbered_steps(
        tr("Print every piece at *actual size*, and lay them out as below."),
        tr("Cut each piece along its *dashed lines*, at the left and the top."),
        tr(
            "Row by row, glue each piece over its neighbours, so that the halves of the "
            "*cross-hairs* meet. Then trim off the last row's footer."
        ),
    )
    text = stack(masthead(tr("Poster map"), subtitle), *steps)
    title = heading(tr("Where each piece goes"))
    whole_page = room(sheet) - title.height - 2 * GAP - 1
    under_text = whole_page - text.height
    picture = _map(page, tiling, under_text if under_text >= LOWEST_MAP else whole_page)
    return flow([text, stack(title, picture)], sheet, tr("Poster map"))


def _map(page: Page, tiling: Tiling, height: float) -> Block:
    """The poster's lines in small, under the outline and name of each piece."""
    scale = min(WIDTH / page.width, height / page.height)
    lines = (shape for shape in leaves(page.shapes) if isinstance(shape, Path) and shape.stroke)
    shapes = placed(lines, 0, scale)
    to_seam = OVERLAP_MM / 2 * (1 + 1j)
    for piece in tiling.pieces():
        low = scale * (tiling.corner(*piece) + to_seam)
        high = scale * (tiling.corner(piece.row + 1, piece.column + 1) + to_seam)
        size = high - low
        shapes.append(stroked(INK, 0.3, rectangle(low, size.real, size.imag)))
        middle = (low + high) / 2
        type_size = max(smallest().label, min(HEADING * 1.3, size.real / 2.2, size.imag / 1.5))
        ground = type_size * complex(BLACK.width(piece.name) + 0.3, 1.1)
        shapes.append(filled(WHITE, rectangle(middle - ground / 2, ground.real, ground.imag, 1)))
        shapes.append(centred(piece.name, middle, type_size, BLACK))
    left = (WIDTH - scale * page.width) / 2
    return Block(placed(shapes, left), scale * page.height)

"""A large page spread over small sheets, with overlap, marks to line them up by, and a map."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import NamedTuple

from ..print import Page, Paper, PrintError
from ..print.checks import instance, require
from ..print.errors import Problem
from ..print.page import Path, Shape, leaves, placed
from ..print.shapes import circle, line, rectangle, stroked
from .flow import WIDTH, flow, heading, masthead, numbered_steps, room, stack
from .imprint import command_code, command_line
from .ruler import ruler
from .style import ACCENT, BLACK, BOLD, HEADING, INK, SMALL, SOFT_INK, Sheet
from .typeset import Block, centred, label
from .words import tr, tr_plural

OVERLAP_MM = 10.0
FOOT_MM = 14.0
EDGE_MM = 1.0  # a cropped line's round end must stay out of the margin
MOST_PIECES = 64
CROSS_HAIRS_AT = (0.15, 0.85)  # shares of a seam's length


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
            cause = "{@tile:{tile}} is no smaller than {@paper:{poster}}."
            way_out = "Use a larger {@paper}."
            raise PrintError.of(Problem("tile", cause, way_out, tile=tile.name, poster=poster.name))
        sideways = Paper(upright.height, upright.width, upright.margin)
        best = min(cls(poster, upright), cls(poster, sideways), key=lambda way: len(way.pieces()))
        if len(best.pieces()) > MOST_PIECES:
            cause = "This poster takes more than {most} sheets."
            raise PrintError.of(Problem("tile", cause, "Use a larger {@tile}.", most=MOST_PIECES))
        return best

    @property
    def _largest_step(self) -> complex:
        spare = OVERLAP_MM + 2 * EDGE_MM
        above_footer = self.paper.inner_height - FOOT_MM - 2
        return complex(self.paper.inner_width - spare, above_footer - spare)

    @property
    def columns(self) -> int:
        """How many pieces lie side by side."""
        return math.ceil((self.poster.inner_width - OVERLAP_MM) / self._largest_step.real)

    @property
    def rows(self) -> int:
        """How many pieces lie one under the other."""
        return math.ceil((self.poster.inner_height - OVERLAP_MM) / self._largest_step.imag)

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


def poster_pages(page: Page, sheet: Sheet, tile: Paper) -> list[Page]:
    """The pieces of `page`, row by row, each on the paper `tile`, and then the map."""
    require(
        instance("page", page, Page),
        instance("sheet", sheet, Sheet),
        instance("tile", tile, Paper),
    )
    tiling = Tiling.best(sheet.paper, tile)
    small = replace(sheet, paper=tiling.paper)
    pieces = [_piece_page(page, small, tiling, piece) for piece in tiling.pieces()]
    return [*pieces, *_map_pages(page, small.upright, tiling)]


def _piece_page(page: Page, sheet: Sheet, tiling: Tiling, piece: Piece) -> Page:
    from ..print.crop import Window, cropped

    corner = tiling.corner(*piece)
    size = tiling.corner(piece.row + 1, piece.column + 1) + OVERLAP_MM * (1 + 1j) - corner
    art = placed(cropped(page.shapes, Window(corner, corner + size)), -corner)
    for start, end, is_cut in tiling.seams(piece, size):
        art += [_cross_hairs(start + (end - start) * share) for share in CROSS_HAIRS_AT]
        if is_cut:
            art.append(Path((line(start, end),), dash=(1.5, 1.5), role="cut"))
    paper = sheet.paper
    inside_margin = paper.inner_corner + EDGE_MM * (1 + 1j)
    shapes = (*placed(art, inside_margin), *_footer(sheet, tiling, piece))
    bookmark = tr("{poster}, piece {name}", poster=page.bookmark, name=piece.name)
    return Page(paper.width, paper.height, shapes, bookmark, sheet.command)


def _footer(sheet: Sheet, tiling: Tiling, piece: Piece) -> list[Shape]:
    paper = sheet.paper
    left = paper.margins.left + 0.3
    bottom = paper.height - paper.margins.bottom - 0.2
    name_at = complex(left, bottom - 5.5)
    count_at = name_at + 14
    ruler_at = name_at + 42
    command_at = complex(left, bottom - 0.7)
    code_corner = complex(paper.width - left - FOOT_MM, bottom - FOOT_MM)
    pieces = tiling.pieces()
    count = tr("Piece {number} of {total}", number=pieces.index(piece) + 1, total=len(pieces))
    return [
        label(piece.name, name_at, HEADING * 1.5, BLACK, ACCENT),
        label(count, count_at, SMALL, BOLD, SOFT_INK),
        *placed([ruler(50)], ruler_at),
        *command_line(sheet, command_at, paper.inner_width - FOOT_MM - 3),
        *command_code(sheet, code_corner, FOOT_MM),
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
    text = stack(masthead(tr("Poster map"), subtitle), *steps, heading(tr("Where each piece goes")))
    picture = _map(page, tiling, height=room(sheet) - text.height - 4)
    return flow([text, picture], sheet, tr("Poster map"))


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
        shapes.append(centred(piece.name, (low + high) / 2, HEADING * 1.3, BLACK))
    left = (WIDTH - scale * page.width) / 2
    return Block(placed(shapes, left), scale * page.height)

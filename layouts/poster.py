"""A large page spread over small sheets, with overlap, marks to line them up by, and a map."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from string import ascii_lowercase

from ..print import Page, Paper, PrintError
from ..print.page import Path, Shape, leaves, placed
from ..print.shapes import circle, line, rectangle, stroked
from .flow import WIDTH, flow, heading, masthead, numbered, prose, room, stack
from .imprint import command_code, command_line
from .ruler import ruler
from .style import ACCENT, BLACK, BOLD, HEADING, INK, SMALL, SOFT_INK, Sheet
from .typeset import Block, centred, label

OVERLAP_MM = 10.0
FOOT_MM = 14.0
EDGE_MM = 1.0  # a cropped line's round end must stay out of the margin
MOST_PIECES = 64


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
            raise PrintError(
                f"--tile {tile.name} is no smaller than --paper {poster.name}. Use a larger --paper.",
                "tile",
            )
        options = (
            cls(poster, upright),
            cls(poster, Paper(upright.height, upright.width, upright.margin)),
        )
        best = min(options, key=lambda tiling: tiling.rows * tiling.columns)
        if best.rows * best.columns > MOST_PIECES:
            raise PrintError(
                f"This poster takes more than {MOST_PIECES} sheets. Use a larger --tile.", "tile"
            )
        return best

    @property
    def _largest_step(self) -> complex:
        spare = OVERLAP_MM + 2 * EDGE_MM
        return complex(
            self.paper.inner_width - spare, self.paper.inner_height - FOOT_MM - 2 - spare
        )

    @property
    def columns(self) -> int:
        return math.ceil((self.poster.inner_width - OVERLAP_MM) / self._largest_step.real)

    @property
    def rows(self) -> int:
        return math.ceil((self.poster.inner_height - OVERLAP_MM) / self._largest_step.imag)

    def corner(self, row: float, column: float) -> complex:
        """Where a piece begins on the poster. It ends at the next one's corner plus the overlap."""
        x = column * (self.poster.inner_width - OVERLAP_MM) / self.columns
        return complex(
            x, row * (self.poster.inner_height - OVERLAP_MM) / self.rows
        ) + self.poster.margin * (1 + 1j)

    def pieces(self) -> list[tuple[int, int]]:
        return [(row, column) for row in range(self.rows) for column in range(self.columns)]


def poster_pages(page: Page, sheet: Sheet, tile: Paper) -> list[Page]:
    """The pieces of `page`, row by row, and then the map."""
    tiling = Tiling.best(sheet.paper, tile)
    pieces = [
        _piece(page, replace(sheet, paper=tiling.paper), tiling, *at) for at in tiling.pieces()
    ]
    return [*pieces, *_map(page, replace(sheet, paper=tile.upright), tiling)]


def _name(row: int, column: int) -> str:
    return f"{row + 1}{ascii_lowercase[column]}"  # not A1, which is a paper size


def _piece(page: Page, sheet: Sheet, tiling: Tiling, row: int, column: int) -> Page:
    from ..print.crop import cropped

    paper, low = sheet.paper, tiling.corner(row, column)
    size = tiling.corner(row + 1, column + 1) + OVERLAP_MM * (1 + 1j) - low
    art = placed(cropped(page.shapes, low, low + size), -low)
    seams = []  # each runs down the middle of an overlap, and is marked on both sheets
    for trimmed, x in ((True, OVERLAP_MM / 2), (False, size.real - OVERLAP_MM / 2)):
        if column != (0 if trimmed else tiling.columns - 1):
            seams.append((complex(x, 0), complex(x, size.imag), trimmed))
    for trimmed, y in ((True, OVERLAP_MM / 2), (False, size.imag - OVERLAP_MM / 2)):
        if row != (0 if trimmed else tiling.rows - 1):
            seams.append((complex(0, y), complex(size.real, y), trimmed))
    for start, end, trimmed in seams:
        art += [_target(start + (end - start) * share) for share in (0.15, 0.85)]
        if trimmed:
            art.append(Path((line(start, end),), dash=(1.5, 1.5), role="cut"))
    left, bottom = paper.margin + 0.3, paper.height - paper.margin - 0.2
    number = f"Piece {row * tiling.columns + column + 1} of {len(tiling.pieces())}"
    foot = [
        label(_name(row, column), complex(left, bottom - 5.5), HEADING * 1.5, BLACK, ACCENT),
        label(number, complex(left + 14, bottom - 5.5), SMALL, BOLD, SOFT_INK),
        *placed([ruler(50)], complex(left + 42, bottom - 5.5)),
        *command_line(sheet, complex(left, bottom - 0.7), paper.inner_width - FOOT_MM - 3),
        *command_code(sheet, complex(paper.width - left - FOOT_MM, bottom - FOOT_MM), FOOT_MM),
    ]
    shapes = (*placed(art, (paper.margin + EDGE_MM) * (1 + 1j)), *foot)
    return Page(
        paper.width,
        paper.height,
        shapes,
        f"{page.bookmark}, piece {_name(row, column)}",
        sheet.command,
    )


def _target(at: complex) -> Shape:
    return stroked(
        SOFT_INK, 0.15, circle(at, 1.8), line(at - 3.5, at + 3.5), line(at - 3.5j, at + 3.5j)
    )


def _map(page: Page, sheet: Sheet, tiling: Tiling) -> list[Page]:
    steps = (
        "Print every piece at *actual size*, and lay them out as below.",
        "Cut each piece along its *dashed lines*, at the left and the top.",
        "Row by row, glue each piece over its neighbours, so that the halves of the *cross-hairs* meet. "
        "Then trim off the last row's footer.",
    )
    text = stack(
        masthead(
            "Poster map",
            f"{tiling.poster.name} on {len(tiling.pieces())} sheets of {tiling.paper.name}",
        ),
        *(numbered(number, prose(step, width=WIDTH - 8)) for number, step in enumerate(steps, 1)),
        heading("Where each piece goes"),
    )
    scale = min(WIDTH / page.width, (room(sheet) - text.height - 4) / page.height)
    picture = placed((s for s in leaves(page.shapes) if isinstance(s, Path) and s.stroke), 0, scale)
    for row, column in tiling.pieces():
        low, high = (
            scale * (tiling.corner(row + k, column + k) + OVERLAP_MM * (0.5 + 0.5j)) for k in (0, 1)
        )
        picture.append(stroked(INK, 0.3, rectangle(low, (high - low).real, (high - low).imag)))
        picture.append(centred(_name(row, column), (low + high) / 2, HEADING * 1.3, BLACK))
    centre = (WIDTH - scale * page.width) / 2
    return flow([text, Block(placed(picture, centre), scale * page.height)], sheet, "Poster map")

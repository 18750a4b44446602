"""How a board sheet is divided: a header, a strip for each seat, a footer, and the curve."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Any

from ...generator import checks as game_checks
from ...generator.entanglement import Board, BoardSpec, Doodle, Outline
from ...generator.entanglement.board import SIDES
from ...generator.entanglement.curve.floors import DENSE
from ...generator.entanglement.spec import (
    CROSSINGS,
    PAPER_SHEETS,
    ample_crossings,
    crossings_in,
    crowded_drawing,
    curve_problems,
    game_problems,
    is_too_narrow,
    most_crossings,
    most_scribbled,
    outline_problem,
)
from ...generator.errors import Problem as GameProblem
from ...generator.i18n import N_, Nn_
from ...print import Paper
from ...print.checks import instance, require
from ...print.errors import Problem
from ...print.paper import SIZES
from ..typeset import is_full_size
from .blocks import scaled_to_fit
from .drawing import undrawable

A4_MM2 = 210 * 297
A4_INNER_MM2 = 196 * 283  # within the usual margin
PAGE_SHARE = 0.6  # of the page that the curve is meant to fill
SMALL_PAGE_SHARE = 0.56  # is enough on small paper, where the strips take more
WIDE_PAPER = 1.25  # width over height, from which the rules take fewer lines
SHRINKING, GROWTH = 1.1, 0.7  # exponents: how the lettering follows paper below and above A4

PER_PAGE = (1, 2, 4)
SMALLEST_SHEETS = 0.15  # of a board that shares its page: its strips must fit along it
COMFORTABLE_PER_SHEET = 110  # crossings, where kitgen chooses; the most would be slow to draw
LONGER_GAME = 1.7  # a thin shape may get up to this many times the crossings that were asked for

# On A4; larger paper scales them by `Frame.unit`.
HEADER_MM = 27.0
WIDE_HEADER_MM = 20.5
SEAT_MM = 10.0
BARE_SIDE_MM = 2.0
FOOTER_MM = 4.5

# On a smaller board, whose lettering can't shrink with it.
SMALL_UNIT = 0.66
TITLE_ROW_MM = 7.4
SMALL_RULES_MM = 14.6
WIDE_SMALL_RULES_MM = 12.4
RULES_FROM_MM2 = 0.38 * A4_INNER_MM2  # less room is all given to the curve
TINY_SIDE_MM = 140  # below it, rounding to a tenth of a sheet would promise too much
SMALL_FOOTER_MM = 5.4
GUTTER_MM = 4.0  # on each side of a line to cut along


@dataclass(frozen=True)
class Frame:
    """The room for one board on a page, called its cell, and for the curve within that.

    The rectangle that the curve fills is the *frame*. It depends only on the paper and the number
    of players, so that names and titles never change a board.
    """

    paper: Paper
    players: int
    per_page: int = 1

    @property
    def is_small(self) -> bool:
        """Whether the board has less than a sheet of A4 or Letter."""
        return self.per_page > 1 or not is_full_size(self.paper)

    @property
    def grid(self) -> tuple[int, int]:
        """The cells across and down."""
        halves = (2, 1) if self.paper.landscape else (1, 2)
        return {1: (1, 1), 2: halves, 4: (2, 2)}[self.per_page]

    @property
    def cell_width(self) -> float:
        """The width of one board's cell, between the margins or the gutters."""
        across, _ = self.grid
        return (self.paper.inner_width - 2 * GUTTER_MM * (across - 1)) / across

    @property
    def cell_height(self) -> float:
        """The height of one board's cell. The footer is outside it, and shared by the page."""
        _, down = self.grid
        return (self.paper.inner_height - self.footer - 2 * GUTTER_MM * (down - 1)) / down

    def cell_corner(self, place: int) -> complex:
        """The top left corner of a cell on the page, counting row by row from 0."""
        row, column = divmod(place, self.grid[0])
        steps = complex(column * self.cell_width, row * self.cell_height)
        return self.paper.inner_corner + steps + 2 * GUTTER_MM * complex(column, row)

    @property
    def unit(self) -> float:
        """The size of the strips against A4's. It grows slowly with the paper."""
        if self.is_small:
            return SMALL_UNIT
        linear = math.sqrt(self.paper.inner_width * self.paper.inner_height / A4_INNER_MM2)
        return linear ** (SHRINKING if linear < 1 else GROWTH)

    @property
    def header(self) -> float:
        """The height of the title and the rules."""
        if not self.is_small:
            is_wide = self.paper.width > WIDE_PAPER * self.paper.height
            return self.unit * (WIDE_HEADER_MM if is_wide else HEADER_MM)
        is_wide = self.cell_width > WIDE_PAPER * self.cell_height
        with_rules = TITLE_ROW_MM + (WIDE_SMALL_RULES_MM if is_wide else SMALL_RULES_MM)
        height = self.cell_height - with_rules - self.lane("top") - self.lane("bottom")
        is_large = self.cell_width * self.cell_height >= RULES_FROM_MM2
        has_room = is_large and self.width * height >= PAGE_SHARE * self._paper_area
        has_room = has_room and not is_too_narrow(self.width, height)
        return with_rules if has_room else TITLE_ROW_MM

    @property
    def footer(self) -> float:
        """The height of the page's command."""
        return SMALL_FOOTER_MM if self.is_small else self.unit * FOOTER_MM

    def lane(self, side: str) -> float:
        """The depth that is kept free along `side`: more where a seat has its strip."""
        has_seat = side in SIDES[self.players]
        bare = BARE_SIDE_MM if self.is_small else self.unit * BARE_SIDE_MM
        return self.unit * SEAT_MM if has_seat else bare

    @property
    def corner(self) -> complex:
        """The frame's top left corner in its cell."""
        return complex(self.lane("left"), self.header + self.lane("top"))

    @property
    def centre(self) -> complex:
        """The frame's middle in its cell."""
        return self.corner + complex(self.width, self.height) / 2

    @property
    def width(self) -> float:
        """The width left for the curve, to a hundredth of a millimetre."""
        return round(self.cell_width - self.lane("left") - self.lane("right"), 2)

    @property
    def height(self) -> float:
        """The height left for the curve, to a hundredth of a millimetre."""
        return round(self.cell_height - (self.header + self.lane("top") + self.lane("bottom")), 2)

    @property
    def sheets(self) -> float:
        """The board's paper, in A4 sheets. Letter counts as one; wide margins make it less."""
        share = SMALL_PAGE_SHARE if self.is_small and self.per_page == 1 else PAGE_SHARE
        area_by_frame = self.width * self.height / share
        sheets = min(self._paper_area, area_by_frame) / A4_MM2
        is_tiny = self.per_page > 1 or min(self.paper.width, self.paper.height) < TINY_SIDE_MM
        return max(sheets, round(sheets, 2 if is_tiny else 1))

    @property
    def _paper_area(self) -> float:
        return self.paper.width * self.paper.height / self.per_page

    def fitting(self, crossings: int, look: str = "net", shape: Outline | None = None) -> int:
        """`crossings`, or the nearest number that fits with ease."""
        if shape:
            outline = shape.fitted(self.width, self.height)
            possible = crossings_in(outline, self.sheets)
            if self.is_small or crossings not in possible:
                possible = crossings_in(outline, self.sheets, COMFORTABLE_PER_SHEET) or possible
            # A thin shape takes a finer net, but the game shouldn't get much longer for it.
            wanted = max(crossings, min(ample_crossings(outline), int(LONGER_GAME * crossings)))
            return max(possible.start, min(wanted, possible.stop - 1)) if possible else crossings
        if look != BoardSpec.look:
            return max(CROSSINGS[0], min(crossings, most_scribbled(self.sheets)))
        if not self.is_small and crossings <= most_crossings(self.sheets):
            return crossings
        return max(CROSSINGS[0], min(crossings, int(COMFORTABLE_PER_SHEET * self.sheets)))


def board_spec(
    paper: Paper,
    players: int = 2,
    crossings: int = 30,
    variant: str = "classic",
    starts: str = "fair",
    per_page: int = 1,
    *,
    look: str = "net",
    shape: Outline | None = None,
    drawing: Doodle | None = None,
) -> BoardSpec:
    """The spec of a board that fills its share of `paper`. Bad values raise `GameError`."""
    game_checks.require(*curve_problems(look, shape, drawing))
    crossings = drawing.crossings if drawing else crossings
    game_checks.require(
        game_checks.instance("paper", paper, Paper),
        *game_problems(players, crossings, variant, starts),
        per_page_problem(per_page),
    )
    frame = Frame(paper, players, per_page)
    if per_page > 1:
        game_checks.require(_crowding_problem(frame, 0 if shape else crossings, drawing))
    if shape:
        game_checks.require(_shape_problem(frame, shape, crossings))
    room = frame.width, frame.height, frame.sheets
    return BoardSpec(players, crossings, variant, starts, *room, look, shape, drawing)


def _shape_problem(frame: Frame, shape: Outline, crossings: int) -> GameProblem | None:
    """Why the shape won't take the crossings. Its way out names a paper that works."""

    def outline_in(room: Frame) -> tuple[Outline, float]:
        return shape.fitted(room.width, room.height), room.sheets

    outline, sheets = outline_in(frame)
    possible = crossings_in(outline, sheets)
    if crossings in possible:
        return None
    is_too_many = possible and crossings >= possible.stop
    wanted = crossings if is_too_many else ample_crossings(outline)
    for name in PAPER_SHEETS:
        width, height = sorted(SIZES[name], reverse=frame.paper.landscape)
        larger = replace(frame, paper=Paper(width, height, frame.paper.margin))
        if wanted in crossings_in(*outline_in(larger), COMFORTABLE_PER_SHEET):
            return outline_problem(outline, sheets, crossings, name)
    return outline_problem(outline, sheets, crossings)


def per_page_problem(per_page: object) -> GameProblem | None:
    """Why a page can't hold so many boards."""
    if game_checks.is_whole(per_page) and per_page in PER_PAGE:
        return None
    return game_checks.refusal("per_page", per_page, N_("Use 1, 2 or 4."))


def _crowding_problem(frame: Frame, crossings: int, drawing: Doodle | None) -> GameProblem | None:
    most = most_crossings(frame.sheets) if frame.sheets >= SMALLEST_SHEETS else 0
    if most and crossings <= most:
        return None
    if most and drawing:
        way_out = N_(
            "Draw it with fewer, lower the number for {@per_page}, or use a larger {@paper}."
        )
        return crowded_drawing(drawing, most, way_out)
    if most:
        cause = Nn_(
            "With {@per_page:{per_page}}, a board on {paper} holds at most {most} crossing.",
            "With {@per_page:{per_page}}, a board on {paper} holds at most {most} crossings.",
            most,
        )
        way_out = N_(
            "Use {@crossings:{most}} or fewer, a lower number for {@per_page}, "
            "or a larger {@paper}."
        )
    else:
        cause = N_("With {@per_page:{per_page}}, the boards on {paper} are too small to play on.")
        way_out = N_("Use a lower number for {@per_page}, or a larger {@paper}.")
    facts = {"per_page": frame.per_page, "paper": frame.paper.name, "most": most}
    return GameProblem("per_page", cause, way_out, code="no-room", **facts)


def fitted(board: Board, paper: Paper, per_page: int = 1) -> Board:
    """`board` as large as its sheet on `paper` allows, or `PrintError` if that is illegible."""
    require(undrawable("board", board), instance("paper", paper, Paper))
    frame = Frame(paper, board.players, per_page)
    scaled = scaled_to_fit(board, frame.width, frame.height)
    if scaled.width < board.width:
        require(_illegible(scaled, paper))
    return scaled


def _illegible(board: Board, paper: Paper) -> Problem | None:
    """The problem if `board` misses even the floors for the densest boards."""
    from ...generator.entanglement.curve.legibility import figures_of  # loads shapely

    def problem(cause: str, **values: Any) -> Problem:
        way_out = N_("Use a larger {@paper}.")
        if (board.width > board.height) != paper.landscape:
            way_out = N_("Use a larger {@paper}, or change {@landscape}.")
        return Problem("paper", cause, way_out, code="illegible", paper=paper.name, **values)

    figures = figures_of(board)
    if figures.node_gap < DENSE.node_gap:
        return problem(
            N_(
                "This board would be illegible on {paper}: crossings would be {gap:.1f} mm apart, "
                "and need {floor:g}."
            ),
            gap=figures.node_gap,
            floor=DENSE.node_gap,
        )
    if figures.clearance < DENSE.clearance:
        return problem(
            N_(
                "This board would be illegible on {paper}: lines would be {gap:.1f} mm apart, "
                "and need {floor:g}."
            ),
            gap=figures.clearance,
            floor=DENSE.clearance,
        )
    if (
        figures.radius < DENSE.radius
        or figures.face_width < DENSE.face_width
        or figures.angle < DENSE.angle
    ):
        return problem(
            N_(
                "This board would be illegible on {paper}: its bends and gaps would be too tight "
                "for a felt pen."
            )
        )
    return None

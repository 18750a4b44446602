"""How a board sheet is divided: a header, a strip for each seat, a footer, and the curve."""

from __future__ import annotations

import math
from dataclasses import dataclass

from ...generator import checks as game_checks
from ...generator.entanglement import Board, BoardSpec
from ...generator.entanglement.board import SIDES
from ...generator.entanglement.curve.floors import DENSE
from ...generator.entanglement.spec import game_problems
from ...print import Paper
from ...print.checks import instance, require
from ...print.errors import Problem
from .blocks import scaled_to_fit
from .drawing import undrawable

A4_MM2 = 210 * 297
A4_INNER_MM2 = 196 * 283  # within the usual margin
PAGE_SHARE = 0.6  # of the page that the curve is meant to fill
WIDE_PAPER = 1.25  # width over height, from which the rules take fewer lines
SHRINKING, GROWTH = 1.1, 0.7  # exponents: how the lettering follows paper below and above A4

# On A4; other paper scales them by `Frame.unit`.
HEADER_MM = 27.0
WIDE_HEADER_MM = 20.5
SEAT_MM = 10.0
BARE_SIDE_MM = 2.0
FOOTER_MM = 4.5


@dataclass(frozen=True)
class Frame:
    """The room for the curve on a sheet.

    It depends on the paper and the players alone, so that names and titles never change a board.
    """

    paper: Paper
    players: int

    @property
    def unit(self) -> float:
        """The size of the lettering against A4's. It shrinks with the paper, but grows slowly."""
        linear = math.sqrt(self.paper.inner_width * self.paper.inner_height / A4_INNER_MM2)
        return linear ** (SHRINKING if linear < 1 else GROWTH)

    @property
    def header(self) -> float:
        """The height of the title and the rules."""
        is_wide = self.paper.width > WIDE_PAPER * self.paper.height
        return self.unit * (WIDE_HEADER_MM if is_wide else HEADER_MM)

    def lane(self, side: str) -> float:
        """The depth that is kept free along `side`: more where a seat has its strip."""
        has_seat = side in SIDES[self.players]
        return self.unit * (SEAT_MM if has_seat else BARE_SIDE_MM)

    @property
    def corner(self) -> complex:
        """The frame's top left corner on the page."""
        left = self.lane("left") + self.paper.margin
        top = self.header + self.lane("top") + self.paper.margin
        return complex(left, top)

    @property
    def centre(self) -> complex:
        """The frame's middle on the page."""
        return self.corner + complex(self.width, self.height) / 2

    @property
    def width(self) -> float:
        """To a hundredth of a millimetre."""
        return round(self.paper.inner_width - self.lane("left") - self.lane("right"), 2)

    @property
    def height(self) -> float:
        """To a hundredth of a millimetre."""
        taken = self.header + self.lane("top") + self.lane("bottom") + self.unit * FOOTER_MM
        return round(self.paper.inner_height - taken, 2)

    @property
    def sheets(self) -> float:
        """The paper's area in A4 sheets, where Letter counts as one. A wide margin lessens it."""
        paper_area = self.paper.width * self.paper.height
        area_by_frame = self.width * self.height / PAGE_SHARE
        sheets = min(paper_area, area_by_frame) / A4_MM2
        return max(sheets, round(sheets, 1))


def board_spec(
    paper: Paper,
    players: int = 2,
    crossings: int = 30,
    variant: str = "classic",
    starts: str = "fair",
) -> BoardSpec:
    """The spec of a board that fills its sheet on `paper`. Bad values raise `GameError`."""
    game_checks.require(
        game_checks.instance("paper", paper, Paper),
        *game_problems(players, crossings, variant, starts),
    )
    frame = Frame(paper, players)
    return BoardSpec(players, crossings, variant, starts, frame.width, frame.height, frame.sheets)


def fitted(board: Board, paper: Paper) -> Board:
    """`board` as large as its sheet on `paper` allows, or `PrintError` if that is illegible."""
    require(undrawable("board", board), instance("paper", paper, Paper))
    frame = Frame(paper, board.players)
    scaled = scaled_to_fit(board, frame.width, frame.height)
    if scaled.width < board.width:
        require(_illegible(scaled, paper))
    return scaled


def _illegible(board: Board, paper: Paper) -> Problem | None:
    """The first of the lowest floors that `board` misses."""
    from ...generator.entanglement.curve.legibility import figures_of  # loads shapely

    def problem(cause: str, **values: float) -> Problem:
        return Problem("paper", cause, "Use a larger {@paper}.", paper=paper.name, **values)

    figures = figures_of(board)
    if figures.node_gap < DENSE.node_gap:
        return problem(
            "This board would be illegible on {paper}: nodes would be {gap:.1f} mm apart, "
            "and need {floor:g}.",
            gap=figures.node_gap,
            floor=DENSE.node_gap,
        )
    if figures.clearance < DENSE.clearance:
        return problem(
            "This board would be illegible on {paper}: lines would be {gap:.1f} mm apart, "
            "and need {floor:g}.",
            gap=figures.clearance,
            floor=DENSE.clearance,
        )
    if (
        figures.radius < DENSE.radius
        or figures.face_width < DENSE.face_width
        or figures.angle < DENSE.angle
    ):
        return problem(
            "This board would be illegible on {paper}: its bends and gaps would be too tight "
            "for a felt pen."
        )
    return None
